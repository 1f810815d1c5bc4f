// A Wild creature's rare organs. Like body.wgsl, this is Rust as well as WGSL.

// Each organ's bit in `Body.organs`. Mirrors `Organ` in grows-sim.
const VENOM: f32 = 1.0;
const SPINES: f32 = 2.0;
const INK_SACS: f32 = 4.0;
const LANTERN: f32 = 8.0;
const CLAWS: f32 = 16.0;
const WINGS: f32 = 32.0;
const HUMP: f32 = 64.0;
const ANTENNAE: f32 = 128.0;

// Each organ is behind a branch. With `select` instead, a phone's compiler runs out of registers.
fn has(organ: f32, body: Body) -> bool {
    return MAY_HAVE_ORGANS && fract(body.organs / organ / 2.0) >= 0.5;
}

// How far they reach behind, ahead and to each side.
fn organs_reach(body: Body) -> vec3f {
    let behind = select(0.0, 2.2, has(VENOM, body) || has(SPINES, body) || has(WINGS, body) || has(INK_SACS, body));
    let ahead = select(0.0, 2.2, has(LANTERN, body) || has(CLAWS, body) || has(ANTENNAE, body));
    return vec3f(behind, ahead, select(0.0, 2.05, body.organs > 0.0 && body.organs != HUMP && body.organs != VENOM));
}

fn with_wings(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(WINGS, body) {
        return under;
    }
    let side = vec2f(p.x, abs(p.y));
    let fore = oval(side, vec2f(-0.15, 1.3), vec2f(-0.34, 0.94), vec2f(0.68, 0.44));
    let hind = oval(side, vec2f(-0.95, 1.0), vec2f(-0.8, 0.6), vec2f(0.62, 0.33));
    let film = mix(mix(body.colour, SNOW, 0.45), vec3f(0.8, 0.95, 1.0), saturate(length(p) - 0.9));
    let eyespot = cover_of(length(side - vec2f(-0.26, 1.58)) - 0.14, body);
    return outlined(outlined(under, film * 0.86, hind, body), mix(film, deepened(body.colour), eyespot), fore, body);
}

// Around the back and the sides.
fn with_spines(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(SPINES, body) {
        return under;
    }
    let r = length(p);
    let turn = atan2(abs(p.y), 1e-6 - p.x) / 0.44;
    let off_spine = abs(turn - min(round(turn), 4.0)) * 0.44 * r;
    let colour = mix(SNOW, vec3f(0.95, 0.12, 0.2), saturate((r - 1.3) * 3.0));
    return outlined(under, colour, off_spine - 0.2 * (1.8 - r), body);
}

fn with_claws(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(CLAWS, body) {
        return under;
    }
    let hand = seen_facing(vec2f(p.x, abs(p.y)) - vec2f(0.8, 0.95), vec2f(0.8, 0.6));
    let finger = clamp(round(hand.y / 0.25), -1.0, 1.0) * 0.25;
    let talon = max(abs(hand.y - finger) - 0.19 * (0.88 - hand.x), -hand.x);
    return outlined(outlined(under, vec3f(1.0, 0.95, 0.8), talon, body), vec3f(0.86, 0.5, 0.45), length(hand) - 0.37, body);
}

// What lies under the body.
fn with_lower_organs(under: vec4f, p: vec2f, body: Body) -> vec4f {
    return with_claws(with_spines(with_wings(under, p, body), p, body), p, body);
}

// A glossy ball, such as a sac or a bulb. `p` is from its middle.
fn with_bulb(under: vec4f, p: vec2f, radius: f32, colour: vec3f, body: Body) -> vec4f {
    let gloss = falloff(length(p / radius - vec2f(0.25, -0.25)), 0.95);
    return outlined(under, mix(colour, SNOW, 0.85 * gloss), length(p) - radius, body);
}

// A stinger on a bulb of poison.
fn with_sting(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(VENOM, body) {
        return under;
    }
    let barb = max(abs(p.y) - 0.26 * (p.x + 2.0), p.x + 1.0);
    return with_bulb(outlined(under, SNOW, barb, body), p + vec2f(1.25, 0.0), 0.4, vec3f(0.55, 0.95, 0.0), body);
}

fn with_lantern(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(LANTERN, body) {
        return under;
    }
    let lamp = vec2f(1.55, -1.22);
    let lit = over(under, vec3f(1.0, 0.9, 0.4), 0.9 * falloff(length(p - lamp), 0.75));
    let stalk = max(abs(length(p - vec2f(1.22, -0.72)) - 0.58) - 0.06, max(p.y + 0.72, p.x - 1.55));
    return with_bulb(outlined(lit, deepened(body.colour), stalk, body), p - lamp, 0.3, vec3f(1.0, 0.92, 0.3), body);
}

fn with_antennae(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(ANTENNAE, body) {
        return under;
    }
    let side = vec2f(p.x, abs(p.y));
    let feeler = outlined(under, SNOW, off_line(side, vec2f(0.8, 0.3), vec2f(1.8, 0.62)) - 0.045, body);
    return with_bulb(feeler, side - vec2f(1.8, 0.62), 0.19, vec3f(1.0, 0.3, 0.65), body);
}

fn with_ink_sacs(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(INK_SACS, body) {
        return under;
    }
    return with_bulb(under, vec2f(p.x + 0.8, abs(p.y) - 0.92), 0.47, vec3f(0.2, 0.1, 0.62), body);
}

fn with_hump(under: vec4f, p: vec2f, body: Body) -> vec4f {
    if !has(HUMP, body) {
        return under;
    }
    return with_bulb(under, p + vec2f(0.62, 0.0), 0.62, vec3f(0.8, 0.56, 0.3), body);
}

// What lies over the body, but under its face.
fn with_upper_organs(under: vec4f, p: vec2f, body: Body) -> vec4f {
    let on_back = with_hump(with_sting(with_ink_sacs(under, p, body), p, body), p, body);
    return with_lantern(with_antennae(on_back, p, body), p, body);
}
