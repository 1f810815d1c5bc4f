// The soft body of the player's cell or of a rival. Like body.wgsl, this is Rust as well as WGSL. Lengths are
// in its radii at rest, from its middle, with y down. `edge` is the signed distance to its membrane.

struct Jelly {
    colour: vec3f,
    px: f32,
    heading: vec2f,
    // The phase of all that sways, in radians.
    sway: f32,
    // From 0 at rest to 1 at full speed.
    pace: f32,
    // Each part, from 0 where it has none to 1.
    tail: f32,
    membrane: f32,
    drill: f32,
    spines: f32,
}

const TAIL_ORANGE: vec3f = vec3f(1.0, 0.6, 0.2);
const PLATE_BLUE: vec3f = vec3f(0.42, 0.78, 1.0);
const DRILL_MAGENTA: vec3f = vec3f(0.95, 0.35, 1.0);
const FROM_ABOVE: vec2f = vec2f(-0.5, -0.8660254);

// `p` is seen from the whip's root, with x along it.
fn with_whip(under: vec4f, p: vec2f, long: f32, phase: f32, jelly: Jelly) -> vec4f {
    let along = saturate(p.x / long);
    let swing = (0.1 + 0.13 * jelly.pace) * long * along;
    let turn = phase - along * (3.5 + 2.5 * long);
    let slope = swing * (3.5 / long + 2.5) * cos(turn);
    let across = (p.y - swing * sin(turn)) / sqrt(1.0 + slope * slope);
    let whip = max(length(vec2f(max(p.x - long, 0.0), across)) - 0.13 * (1.0 - 0.85 * along), -p.x);
    let colour = mix(jelly.colour, TAIL_ORANGE, saturate(jelly.tail * 8.0) * smoothstep(0.1, 0.45, along));
    let lined = over(under, INK, coverage((whip - 0.03) * jelly.px) * 0.45);
    return over(lined, mix(colour, SNOW, 0.4 * falloff(abs(across), 0.07)), coverage(whip * jelly.px));
}

// The flagella: one that lengthens with the speed upgrade, then two more. `stern` is the membrane's reach
// behind.
fn with_whips(under: vec4f, p: vec2f, stern: f32, jelly: Jelly) -> vec4f {
    let behind = seen_facing(p, -jelly.heading);
    if behind.x < 0.0 {
        return under;
    }
    let root = vec2f(stern - 0.12, 0.0);
    let middle = with_whip(under, behind - root, 0.62 + 0.75 * jelly.tail, jelly.sway * 4.0, jelly);
    if jelly.tail < 0.45 {
        return middle;
    }
    let aside = seen_facing(vec2f(behind.x, abs(behind.y)), vec2f(0.87, 0.493));
    return with_whip(middle, aside - root * 0.95, 0.2 + 0.8 * jelly.tail, jelly.sway * 4.0 + 2.0, jelly);
}

// Cilia, or a hunter's spines. `turn` is the angle from its heading.
fn with_fringe(under: vec4f, turn: f32, edge: f32, jelly: Jelly) -> vec4f {
    if jelly.spines > 0.0 {
        let off_spine = abs(fract(turn * 2.228169) - 0.5) * 0.45;
        let spine = (off_spine - 0.13 * (1.0 - edge / (0.3 * jelly.spines))) * 0.9;
        let lined = over(under, INK, coverage((spine - 0.035) * jelly.px) * 0.7);
        return over(lined, mix(jelly.colour, vec3f(1.0, 0.9, 0.7), saturate(edge * 3.0)), coverage(spine * jelly.px));
    }
    let along = saturate(edge / 0.17);
    let lean = 0.4 * sin(jelly.sway * 3.0 - abs(turn) * 4.0) + 0.7 * jelly.pace * sin(turn);
    let hair = abs(fract(turn * 5.092958 - lean * along * along) - 0.5) * 0.2 - 0.022 * (1.0 - 0.7 * along);
    let fade = (1.0 - along * along) * smoothstep(10.0, 24.0, jelly.px);
    return over(under, mix(jelly.colour, SNOW, 0.35), coverage(hair * jelly.px) * fade * 0.85);
}

// `spoke` is `p` scaled so that the membrane is the unit circle.
fn with_plasm(under: vec4f, spoke: vec2f, edge: f32, jelly: Jelly) -> vec4f {
    let toward_light = dot(spoke, FROM_ABOVE);
    let r = length(spoke);
    let pale = mix(jelly.colour, SNOW, 0.55);
    let body = mix(mix(jelly.colour, SNOW, 0.55), deepened(jelly.colour) * vec3f(1.25, 1.35, 1.5), smoothstep(0.2, 1.0, r + 0.12 * toward_light));
    // Light that has passed through gathers on the far side.
    let lit = mix(body, pale, 0.7 * falloff(abs(r - 0.88), 0.3) * smoothstep(0.2, 0.9, -toward_light));
    let grid = seen_facing(spoke, heading(0.5 + 0.05 * sin(jelly.sway))) * 3.1;
    let luck = fract(sin(floor(grid.x) * 2.3 + floor(grid.y) * 4.1) * 7.7);
    let bubble = (length(vec2f(fract(grid.x), fract(grid.y)) - 0.5 - heading(luck * 20.0 + jelly.sway) * 0.16) - 0.26 * luck) / 3.1;
    let froth = coverage(bubble * jelly.px) * (0.15 + 0.5 * falloff(max(-bubble, 0.0), 0.04)) * smoothstep(0.45, 0.7, r);
    let lined = over(under, INK, coverage((edge - 0.03) * jelly.px - 1.0) * coverage(-edge * jelly.px) * 0.75);
    return over(lined, mix(lit, SNOW, froth), coverage(edge * jelly.px) * mix(0.98, 0.76, smoothstep(0.5, 0.9, r)));
}

// A bright skin, which the ranks of membrane thicken into plates, and the gleam on it.
fn with_membrane(under: vec4f, spoke: vec2f, turn: f32, edge: f32, jelly: Jelly) -> vec4f {
    let toward_light = dot(spoke, FROM_ABOVE);
    let plated = saturate(jelly.membrane * 20.0);
    let half_width = 0.042 + 0.01 * plated + 0.05 * jelly.membrane;
    let across = (edge + half_width) / half_width;
    let skin = mix(jelly.colour, SNOW, 0.72 + 0.25 * toward_light);
    let plate = mix(PLATE_BLUE * (0.92 + 0.08 * toward_light), SNOW, 0.9 * falloff(abs(across - 0.25), 1.0));
    let seam = coverage((abs(fract(turn * 2.546479) - 0.5) * 0.39 - 0.004 - 0.025 * across * across) * jelly.px);
    let colour = mix(skin, mix(plate, PLATE_BLUE * 0.4, seam), plated);
    let inner_glow = over(under, mix(jelly.colour, SNOW, 0.3), 0.6 * falloff(abs(edge + 2.0 * half_width), 0.14) * coverage(edge * jelly.px));
    let skinned = over(inner_glow, colour, coverage((abs(across) - 1.0) * half_width * jelly.px));
    let lit = seen_facing(spoke, vec2f(-0.6, -0.8));
    let arc = vec2f(length(spoke) - 0.83 + 1.6 * half_width, lit.y);
    let gleam = min(oval(arc, vec2f(0.0, -0.02), vec2f(1.0, 0.0), vec2f(0.05, 0.2)), length(arc - vec2f(0.0, -0.33)) - 0.04);
    return over(skinned, SNOW, coverage(max(gleam, -lit.x) * jelly.px) * 0.8);
}

// `bow` is how far ahead the membrane is. With no `room` beyond that, it is pushed back into the body.
fn with_drill(under: vec4f, p: vec2f, bow: f32, room: f32, spin: f32, jelly: Jelly) -> vec4f {
    if jelly.drill <= 0.0 {
        return under;
    }
    let long = 0.44 + 0.22 * jelly.drill;
    let tip = bow + min(room, long - 0.16);
    let ahead = seen_facing(p, jelly.heading);
    let back = (tip - ahead.x) / long;
    let thread = abs(fract(back * (3.0 + 2.0 * jelly.drill) + ahead.y * 2.6 + spin) - 0.5);
    let half_width = long * (0.3 + 0.16 * (0.5 - thread)) * back * (1.35 - 0.35 * back);
    let base = (back - 1.0) * long + ahead.y * ahead.y * 0.9;
    let cone = max(max((abs(ahead.y) - half_width) * 0.9, -back * long), base);
    let steel = mix(vec3f(0.95, 0.96, 1.0), vec3f(0.3, 0.3, 0.48), smoothstep(0.15, 0.45, thread));
    let collared = mix(steel, DRILL_MAGENTA, coverage((-base - 0.11) * jelly.px));
    let colour = collared * (1.0 - 0.3 * saturate(abs(ahead.y) / max(half_width, 0.01)));
    return over(over(under, INK, coverage((cone - 0.035) * jelly.px) * 0.8), colour, coverage(cone * jelly.px));
}
