// Small emblems, and the controls drawn over the world. Lengths are in each one's radii, with y down.

// A shape that shows on any ground, by its dark outline.
fn emblem(under: vec4f, colour: vec3f, distance: f32, px: f32) -> vec4f {
    return over(over(under, INK, coverage((distance - 0.13) * px) * 0.75), colour, coverage(distance * px));
}

fn heart_distance(p: vec2f) -> f32 {
    let folded = vec2f(abs(p.x), p.y);
    let lobe = seen_facing(folded - vec2f(0.42, -0.3), vec2f(0.7071068, -0.7071068));
    return max(length(vec2f(max(lobe.x, 0.0), lobe.y)) - 0.52, select(-1.0, lobe.y - 0.52, lobe.x < 0.0));
}

fn zed_distance(p: vec2f) -> f32 {
    let bars = off_line(vec2f(p.x, abs(p.y)), vec2f(-0.55, 0.65), vec2f(0.55, 0.65));
    return min(bars, off_line(p, vec2f(0.55, -0.65), vec2f(-0.55, 0.65))) - 0.17;
}

fn alarm(p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let board = max(max(p.y, abs(p.x) * ROW_PITCH - p.y * 0.5) - 0.62, length(p) - 1.1);
    let mark = min(off_line(p, vec2f(0.0, -0.5), vec2f(0.0, 0.0)), distance(p, vec2f(0.0, 0.34))) - 0.115;
    return over(emblem(vec4f(0.0), colour, board, px), SNOW, coverage(mark * px));
}

// A padlock, with a pip for each rank of drill that would open it.
fn padlock(p: vec2f, px: f32, colour: vec3f, pips: f32) -> vec4f {
    let shackle = max(abs(length(vec2f(p.x, min(p.y + 0.5, 0.0))) - 0.42) - 0.11, p.y);
    let block = length(max(abs(p - vec2f(0.0, 0.32)) - vec2f(0.66, 0.42), vec2f(0.0))) - 0.16;
    let rows = ceil(pips / 4.0);
    let row = clamp(round((p.y - 0.32) / 0.42 + (rows - 1.0) / 2.0), 0.0, rows - 1.0);
    let last = min(pips - 4.0 * row, 4.0) - 1.0;
    let column = clamp(round(p.x / 0.36 + last / 2.0), 0.0, last);
    let pip = distance(p, vec2f((column - last / 2.0) * 0.36, 0.32 + (row - (rows - 1.0) / 2.0) * 0.42)) - 0.135;
    return over(emblem(emblem(vec4f(0.0), SNOW, shackle, px), colour, block, px), INK, coverage(pip * px));
}

// A ring that closes clockwise from the top.
fn progress(p: vec2f, px: f32, colour: vec3f, share: f32) -> vec4f {
    let ring = abs(length(p) - 0.84) - 0.16;
    let done = saturate((share - 0.5 + atan2(p.x, p.y + 1e-6) / TAU) * px * 5.0);
    return emblem(vec4f(0.0), mix(mix(INK, colour, 0.25), mix(colour, WHITE, 0.25), done), ring, px);
}

fn health_bar(p: vec2f, px: f32, colour: vec3f, share: f32) -> vec4f {
    let bar = off_line(p, vec2f(-0.9, 0.0), vec2f(0.9, 0.0)) - 0.1;
    let track = over(vec4f(0.0), INK, coverage((bar - 0.06) * px) * 0.85);
    return over(track, colour, coverage(bar * px) * mix(0.22, 1.0, coverage((p.x + 1.0 - 2.0 * share) * px)));
}

// It points along x.
fn arrow(p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let dart = max(max((p.x + abs(p.y) * 1.9 - 1.15) * 0.466, (-p.x - abs(p.y) * 0.5 - 0.4) * 0.89), length(p) - 1.2);
    let paint = select(mix(colour, WHITE, 0.45), colour, p.y > 0.0);
    return emblem(vec4f(colour * 0.5 * falloff(length(p), 1.5), 0.0), paint, dart, px);
}

// A pool of light, with ripples that run to its middle.
fn goal(p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let r = length(p);
    let unit = min(0.06 * frame.cell_px + 1.0, 0.1 * px);
    let flow = fract(frame.seconds * 0.5) * frame.liveliness;
    let ripple = falloff(abs(fract(r * 2.0 + flow) - 0.5), 0.2) * r;
    let light = (0.1 + 0.22 * ripple) * coverage((r - 1.0) * px) + 0.45 * falloff(abs(r - 1.0) * px, min(7.0 * unit, 0.4 * px));
    let rim = abs(r - 1.0) * px - 0.55 * unit;
    let stud = fold_six(p) - vec2f(1.0, 0.0);
    let ring = min(rim, ((abs(stud.x) + stud.y) * px - 2.2 * unit) * 0.7);
    return over(vec4f(colour * light, 0.3 * light), mix(colour, WHITE, 0.3), coverage(ring));
}

// The rim of the floating stick, lit on the side along x by how hard it is pushed.
fn stick_base(p: vec2f, px: f32, push: f32) -> vec4f {
    let r = length(p);
    let lit = push * smoothstep(0.6, 0.95, p.x / max(r, 1e-3));
    let dish = over(vec4f(0.0), INK, coverage((r - 1.0) * px) * 0.28);
    return over(dish, WHITE, coverage((abs(r - 1.0) - 0.014 - 0.022 * lit) * px) * (0.4 + 0.55 * lit));
}

fn knob(p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let r = length(p);
    let shadow = vec4f(0.0, 0.0, 0.0, 0.4 * falloff(max(r - 0.9, 0.0), 0.5));
    return over(shadow, mix(colour, WHITE, 0.65 + 0.3 * dot(p, LIGHT)), coverage((r - 1.0) * px) * (0.5 + 0.4 * smoothstep(0.75, 1.0, r)));
}

// The marker behind the player's cell when it is too small to see.
fn beacon(p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let r = length(p);
    let spread = mix(0.4, fract(frame.seconds * 0.5), frame.liveliness);
    let ripple = coverage((abs(r - 1.0 - 0.42 * spread) - 0.04) * px) * (1.0 - spread);
    let disc = over(over(vec4f(0.0), colour, ripple), INK, coverage((r - 1.1) * px) * 0.85);
    return over(disc, SNOW, coverage((abs(r - 0.96) - 0.055) * px));
}

fn egg(p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let shaped = vec2f(p.x * (1.27 - 0.2 * p.y), p.y);
    let shell = (length(shaped) - 1.0) * 0.85;
    var paint = mix(mix(colour, WHITE, 0.45), SNOW, falloff(distance(p, LIGHT * 0.4), 1.7));
    let spots = min(min(distance(p, vec2f(0.34, -0.2)) - 0.2, distance(p, vec2f(-0.36, 0.3)) - 0.25), distance(p, vec2f(0.3, 0.6)) - 0.14);
    paint = mix(paint, deepened(colour), coverage(spots * px) * 0.85) * (1.0 - 0.25 * smoothstep(0.3, 1.0, -dot(p, LIGHT)));
    let glow = vec4f(colour * falloff(length(p), 1.5) * 1.8, 0.0);
    return over(over(glow, INK, coverage((shell - 0.06) * px) * 0.6), paint, coverage(shell * px));
}
