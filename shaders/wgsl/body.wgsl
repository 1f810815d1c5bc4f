// A Wild creature's body at rest, as its genes shape it. Lengths are in body radii: x ahead, y to its right.
//
// grows-scene also compiles this file as Rust, to draw portraits with no GPU. So it keeps to what the two
// languages share: no `var`, loops or swizzles, typed constants, and vectors written in full.

struct Body {
    colour: vec3f,
    energy: f32,
    px: f32,
    level: f32,
    // Each part, from 0 where it has none to 1.
    leaves: f32,
    fur: f32,
    trunk: f32,
    armour: f32,
    jaws: f32,
    eyes: f32,
    horn: f32,
    // The number of its coat, and a bit for each organ, as coats.wgsl and organs.wgsl read them.
    coat: f32,
    organs: f32,
    // Points at the light, or is zero for even light.
    light: vec2f,
}

// No part reaches further from the middle.
const BODY_REACH: f32 = 2.3;

// Points at the glint in each eye.
const GLINT: vec2f = vec2f(-0.26, 0.15);

// How far it reaches behind, ahead and to each side.
fn body_reach(body: Body) -> vec3f {
    let leaf = 1.18 + 1.18 * mix(sqrt(body.leaves), body.leaves, 0.6);
    let rosette = 1.2 + 1.12 * (1.3 * body.leaves - 0.4);
    let coat = max(1.42, 1.1 + 0.88 * body.fur * (0.6 + 0.4 * body.fur));
    let horns = select(0.0, 1.47 + 0.6 * body.horn * (0.45 + 0.55 * body.horn), body.horn > 0.0);
    let ears = 0.95 + 1.03 * body.trunk;
    let snout = max(0.72 + 1.64 * body.trunk, 1.06 + 0.72 * body.jaws);
    let sides = max(max(coat, rosette), max(horns, ears));
    let organs = organs_reach(body);
    return vec3f(max(max(1.8, leaf), max(coat, organs.x)), max(max(coat, snout), organs.y), max(sides, organs.z));
}

fn cover_of(distance: f32, body: Body) -> f32 {
    return coverage(distance * body.px);
}

// An early-out: whether a shape at this distance, with its outline, misses the pixel.
fn is_clear(distance: f32, body: Body) -> bool {
    return cover_of(distance - 0.045, body) <= 0.0;
}

// 0 where lines would be too thin to see.
fn fineness(body: Body) -> f32 {
    return smoothstep(4.0, 11.0, body.px);
}

// Paints a shape with a dark outline, to separate it from neighbours of the same colour.
fn outlined(under: vec4f, colour: vec3f, distance: f32, body: Body) -> vec4f {
    let line = cover_of(distance - 0.045, body) * fineness(body) * 0.8;
    return over(over(under, mix(INK, colour, 0.16), line), colour, cover_of(distance, body));
}

fn with_tail_and_feet(under: vec4f, p: vec2f, body: Body) -> vec4f {
    let behind = saturate((-p.x - 0.85) / 0.95);
    let tail = max(abs(p.y) - 0.24 * (1.0 - behind) * (1.0 - 0.4 * behind), p.x);
    let tailed = over(under, body.colour, cover_of(tail, body) * (1.0 - behind * behind) * 0.85);
    // Seen from a corner of the body: x points outward.
    let outward = seen_facing(fold_six(p), vec2f(ROW_PITCH, 0.5));
    let foot = length(outward - vec2f(1.12, 0.0)) - 0.17;
    return over(tailed, deepened(body.colour), cover_of(max(foot, p.x - 0.5), body));
}

// `p` is relative to the body's centre, with x along the leaf.
fn with_leaf(under: vec4f, p: vec2f, size: f32, body: Body) -> vec4f {
    let along = (p.x - 0.72) / (0.32 + 1.18 * size);
    if size <= 0.0 || along < 0.0 || along > 1.1 {
        return under;
    }
    let across = abs(p.y);
    let half_width = (0.42 + 1.2 * size) * along * (1.0 - along) * (1.15 - 0.3 * along);
    let green = mix(vec3f(0.1, 0.56, 0.2), vec3f(0.56, 0.92, 0.24), saturate(along * 1.1));
    let blade = green * select(1.0, 0.84, p.y > 0.0);
    let ribs = abs(fract((p.x - across * 1.1) * 3.4) - 0.5) / 4.6 - 0.004;
    let veins = max(cover_of(across - 0.03 * (1.0 - along), body), 0.45 * cover_of(ribs, body));
    let colour = mix(blade, vec3f(0.84, 1.0, 0.6), veins * fineness(body) * 0.75);
    return outlined(under, colour, (across - half_width) * 0.8, body);
}

// A sprout at the back, which opens into a rosette.
fn with_leaves(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if body.leaves <= 0.0 {
        return under;
    }
    let back = vec2f(-p.x, abs(p.y));
    let size = sqrt(body.leaves);
    let outer = with_leaf(under, seen_facing(back, vec2f(-0.29, 0.957)), 1.6 * body.leaves - 0.85, body);
    let middle = with_leaf(outer, seen_facing(back, vec2f(0.324, 0.946)), 1.3 * body.leaves - 0.4, body);
    let inner = with_leaf(middle, seen_facing(back, vec2f(0.814, 0.581)), 1.15 * body.leaves - 0.17, body);
    return with_leaf(inner, back, mix(size, body.leaves, 0.6), body);
}

// One layer of curling tufts. `around` is the angle, in tufts.
fn with_coat(under: vec4f, r: f32, around: f32, depth: f32, pallor: f32, body: Body) -> vec4f {
    let curled = around + 1.5 * (r - 1.0) * (r - 1.0);
    let off_tuft = abs(fract(curled) - 0.5) * 2.0;
    let reach = 1.0 + depth * (1.0 - 0.5 * off_tuft * (0.5 + 0.5 * off_tuft));
    let tip = saturate((r - 0.95) / (depth + 0.05));
    let strands = abs(fract(curled * 3.0) - 0.5) * smoothstep(14.0, 30.0, body.px);
    let coat = mix(body.colour, SNOW, saturate(pallor + 0.55 * tip - 0.16 * off_tuft * fineness(body) - 0.2 * strands));
    let distance = (r - reach) / (1.0 + depth);
    let shadowed = mix(under, under * vec4f(0.72, 0.72, 0.8, 1.0), falloff(max(distance, 0.0), 0.14));
    return over(shadowed, coat, cover_of(distance, body));
}

fn with_fur(under: vec4f, p: vec2f, body: Body) -> vec4f {
    let r = length(p);
    if body.fur <= 0.0 || is_clear(r - 1.3 - body.fur, body) {
        return under;
    }
    // 22 tufts per turn, mirrored about the x axis.
    let around = atan2(abs(p.y), p.x + 1e-6) * 3.501409;
    let depth = body.fur * (0.6 + 0.4 * body.fur);
    let outer = with_coat(under, r, around, 0.04 + 0.88 * depth, 0.42, body);
    return with_coat(outer, r, around + 0.5, 0.02 + 0.56 * depth, 0.3, body);
}

// A pair that sweeps out from the temples and curls back.
fn with_horns(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if body.horn <= 0.0 || is_clear(0.78 - abs(p.y), body) {
        return under;
    }
    let size = body.horn * (0.45 + 0.55 * body.horn);
    let bend = 0.5 + 0.48 * size;
    let from_pivot = vec2f(p.x + 0.12 + bend, abs(p.y) - 0.78);
    let sweep = 1.0 + size;
    let along = atan2(from_pivot.y, from_pivot.x + 1e-6) / sweep;
    let half_width = (0.13 + 0.2 * size) * (1.0 - along * along);
    let across = length(from_pivot) - bend;
    let ridges = smoothstep(0.3, 0.5, abs(fract(along * (2.0 + 4.0 * size)) - 0.5)) * fineness(body);
    let ivory = mix(vec3f(0.93, 0.62, 0.22), vec3f(1.0, 0.96, 0.78), saturate(along * 1.1 - across * 1.6));
    let colour = ivory * (1.0 - 0.16 * ridges * (1.0 - along));
    return outlined(under, colour, max(abs(across) - half_width, -from_pivot.y), body);
}

fn with_skin(under: vec4f, p: vec2f, hull: f32, body: Body) -> vec4f {
    if is_clear(hull, body) {
        return under;
    }
    let toward_light = dot(p, body.light);
    let shade = deepened(body.colour);
    let lit = mix(shade, body.colour, saturate(0.5 + 0.8 * body.energy + 0.25 * toward_light));
    let glowing = mix(lit, SNOW, falloff(length(p), 1.2) * (0.1 + 0.3 * body.energy));
    let marked = mix(glowing, shade * 0.5, 0.85 * cover_of(markings(p, body.coat), body));
    let depth = max(-hull, 0.0);
    let rounded = mix(marked, shade, falloff(depth, 0.42) * saturate(0.45 - 0.6 * toward_light));
    let jelly = mix(rounded, mix(body.colour, SNOW, 0.45 + 0.3 * toward_light), falloff(depth, 0.15));
    // Fur grows out of the skin, with no line between.
    return mix(outlined(under, jelly, hull, body), over(under, jelly, cover_of(hull, body)), saturate(body.fur * 3.0));
}

// A riveted helmet, and then plates that close around the sides.
fn with_armour(under: vec4f, p: vec2f, hull: f32, body: Body) -> vec4f {
    let shell = hull - 0.04 - 0.2 * body.armour;
    if body.armour <= 0.0 || is_clear(shell, body) {
        return under;
    }
    let brow = p.x + 1.02 - 0.7 * body.armour + (0.1 + 1.2 * falloff(body.armour, 0.4)) * p.y * p.y;
    let cheeks = max(-hull - 0.06 - 0.08 * body.armour, p.x + 1.3 - 2.15 * body.armour);
    let plate = max(shell, min(brow, cheeks));
    let toward_light = dot(p, body.light);
    let steel = mix(vec3f(0.36, 0.42, 0.55), vec3f(0.84, 0.9, 0.98), saturate(0.45 + 0.36 * toward_light));
    // Tinted with the lineage's colour, or all armoured lineages would look grey.
    let bevelled = mix(mix(steel, body.colour, 0.24), SNOW, 0.55 * falloff(max(-plate, 0.0), 0.12));
    let outward = seen_facing(fold_six(p), vec2f(ROW_PITCH, 0.5));
    let seam = cover_of(max(abs(outward.y) - 0.018, -hull - 0.16), body);
    let rivet = cover_of(length(fold_six(p) - vec2f(0.97 + 0.09 * body.armour, 0.24)) - 0.05 * body.armour, body);
    let colour = mix(bevelled, vec3f(0.16, 0.19, 0.3), max(seam, rivet) * fineness(body) * 0.8);
    return outlined(under, colour, plate, body);
}

// Shows the level: one to six pips, plus a gold stud for every further six.
fn with_rank(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if p.x > 0.1 || length(p) > 1.15 {
        return under;
    }
    let studs = floor((body.level - 0.5) / 6.0);
    let pipped = with_pips(under, p, body.level - 6.0 * studs, body.px);
    if studs < 1.0 {
        return pipped;
    }
    let middle = (studs - 1.0) / 2.0;
    let stud = abs(p - vec2f(-0.2, (clamp(round(p.y / 0.3 + middle), 0.0, studs - 1.0) - middle) * 0.3));
    return outlined(pipped, GOLD, (stud.x * 0.8 + stud.y - 0.14) * 0.78, body);
}

// A smile, or a jutting maw full of teeth.
fn with_mouth(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if p.x < 0.2 {
        return under;
    }
    if body.jaws <= 0.0 {
        let smile = max(abs(length(p - vec2f(0.6, 0.0)) - 0.18) - 0.032, 0.67 - p.x);
        return over(under, INK, cover_of(smile, body) * fineness(body) * 0.9);
    }
    let wide = 0.24 + 0.66 * body.jaws;
    let long = 0.2 + 0.72 * body.jaws;
    let from_lip = vec2f(p.x - 0.68 + 0.14 * p.y * p.y, p.y);
    let bowl = (length(from_lip / vec2f(long, wide)) - 1.0) * min(long, wide);
    let maw = max(bowl, -from_lip.x);
    let chin = outlined(under, body.colour, max(bowl - 0.11, 0.2 - from_lip.x), body);
    let zigzag = abs(fract(p.y / (0.17 + 0.19 * body.jaws)) - 0.5) * 2.0;
    let upper = from_lip.x - long * 0.5 * (1.0 - zigzag);
    let lower = -bowl - long * 0.36 * zigzag;
    let throat = mix(vec3f(0.14, 0.0, 0.08), vec3f(0.72, 0.06, 0.2), saturate(from_lip.x / long));
    return outlined(chin, mix(throat, SNOW, cover_of(min(upper, lower) * 0.45, body)), maw, body);
}

// Ears grow with the trunk, so that a grazer is recognisable from behind.
fn with_ears(under: vec4f, p: vec2f, body: Body) -> vec4f {
    let size = 0.72 * body.trunk - 0.08;
    if size <= 0.0 {
        return under;
    }
    let ear = length(vec2f((p.x + 0.18) * 0.88, abs(p.y) - 1.0 - size * 0.42)) - size;
    let lining = mix(body.colour, vec3f(1.0, 0.8, 0.85), 0.5);
    return outlined(under, mix(mix(deepened(body.colour), body.colour, 0.7), lining, cover_of(ear + 0.3 * size, body)), ear, body);
}

// It reaches out from the nose, and ends in a bell.
fn with_trunk(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if body.trunk <= 0.0 || p.x < 0.38 {
        return under;
    }
    let long = 0.02 + 1.42 * body.trunk;
    let ahead = clamp(p.x - 0.56, 0.0, long);
    let along = ahead / long;
    let half_width = (0.07 + 0.23 * body.trunk) * (1.0 - 0.35 * along + 0.65 * smoothstep(0.68, 1.0, along));
    let off_spine = vec2f((p.x - 0.56 - ahead) * 1.5, p.y);
    let wrinkles = smoothstep(0.32, 0.5, abs(fract((p.x - off_spine.y * off_spine.y * 1.6) * 5.5) - 0.5));
    let tube = mix(mix(body.colour, SNOW, 0.42), body.colour, saturate(abs(off_spine.y) / half_width));
    let hide = mix(tube, deepened(body.colour), wrinkles * fineness(body) * 0.6 * saturate(ahead * 6.0));
    let nostril = length(vec2f((p.x - 0.56 - long) * 1.9, off_spine.y)) - half_width * 0.62;
    let colour = mix(hide, deepened(body.colour) * 0.35, cover_of(nostril, body) * fineness(body));
    let trunked = outlined(under, colour, length(off_spine) - half_width, body);
    return mix(under, trunked, smoothstep(0.38, 0.58, p.x));
}

fn with_eyes(under: vec4f, p: vec2f, body: Body) -> vec4f {
    let eyes = wild_eyes(body.eyes);
    let size = eyes.z;
    let eye = p - vec2f(eyes.x, select(-eyes.y, eyes.y, p.y > 0.0));
    if is_clear(length(eye) - 1.2 * size, body) {
        return under;
    }
    let pupil = eye / size - vec2f(0.16, 0.0);
    let iris = mix(0.82, 0.6, sqrt(body.eyes));
    let ringed = mix(SNOW, deepened(body.colour) * 0.7, cover_of((length(pupil) - iris) * size, body));
    let dark = mix(ringed, INK, cover_of((length(pupil) - iris * (1.0 - 0.3 * body.eyes)) * size, body));
    let glint = cover_of((length(pupil - GLINT) - 0.2) * size, body);
    return outlined(under, mix(dark, SNOW, glint * fineness(body)), length(eye) - size, body);
}

// The whole creature at `p`, over a premultiplied colour.
fn with_body(under: vec4f, p: vec2f, body: Body) -> vec4f {
    let hull = body_distance(fold_six(p));
    let parts = smoothstep(1.8, 3.6, body.px);
    if parts <= 0.0 {
        return over(under, body.colour, cover_of(hull, body));
    }
    let behind = with_lower_organs(with_fur(with_leaves(with_tail_and_feet(under, p, body), p, body), p, body), p, body);
    let torso = with_armour(with_skin(with_horns(with_ears(behind, p, body), p, body), p, hull, body), p, hull, body);
    let whole = with_rank(with_eyes(with_trunk(with_mouth(with_upper_organs(torso, p, body), p, body), p, body), p, body), p, body);
    return mix(over(under, body.colour, cover_of(hull, body)), whole, parts);
}
