// The shape of the player's cell or of a rival, as grows-scene computes it.

// Mirrors `SoftBody` in grows-scene. Lengths are in radii from `centre`, except the first two.
struct SoftBody {
    centre: vec2f,
    radius: f32,
    // Half the side of its quad.
    extent: f32,
    colour: vec3f,
    // How white it is.
    flash: f32,
    heading: vec2f,
    // The physics position, from which walls are measured.
    core: vec2f,
    // Tail, membrane, drill and spines.
    parts: vec4f,
    // How full its pouch is of each nutrient.
    pouch: vec4f,
    gaze: vec2f,
    face_radius: f32,
    mood: u32,
    eyes_open: f32,
    gape: f32,
    sway: f32,
    pace: f32,
    // How far the membrane is behind and ahead, and the way from there to a wall.
    stern: f32,
    bow: f32,
    room_ahead: f32,
    drill_spin: f32,
    // The membrane's greatest reach.
    widest: f32,
    // What it has taken from a creature: the number of a coat, seven parts at four bits each, and a bit for each organ.
    coat: f32,
    body_parts: u32,
    organs: u32,
    // Every 15 degrees, as shares of RAY_RANGE: the membrane from `centre`, and the nearest wall from `core`.
    rays: array<vec4u, 6>,
}

@group(0) @binding(9) var<uniform> bodies: array<SoftBody, 64>;

const RAY_RANGE = 4.0;

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    @location(1) @interpolate(flat, either) body: u32,
}

// Indexes by `select`, since some phones' drivers fail on dynamic indexing of a uniform vector.
fn component(four: vec4u, index: u32) -> u32 {
    let pair = select(four.xy, four.zw, (index & 2u) != 0u);
    return select(pair.x, pair.y, (index & 1u) != 0u);
}

// `number` is from 0 to 47.
fn ray(body: u32, number: f32) -> vec2f {
    let index = u32(select(number, number - 24.0, number >= 24.0));
    return unpack2x16unorm(component(bodies[body].rays[index >> 2u], index)) * RAY_RANGE;
}

// The angle of `p` in rays, offset by a full turn so that it is positive.
fn bearing(p: vec2f) -> f32 {
    return 24.0 + atan2(p.y, p.x + 1e-6) * 24.0 / TAU;
}

// How far the membrane is in the direction of `p`, and how fast that changes with the angle.
fn membrane_toward(body: u32, p: vec2f) -> vec2f {
    let nearest = round(bearing(p));
    let past = bearing(p) - nearest;
    let before = ray(body, nearest - 1.0).x;
    let here = ray(body, nearest).x;
    let after = ray(body, nearest + 1.0).x;
    let slope = (after - before) / 2.0;
    let bend = after + before - 2.0 * here;
    return vec2f(here + bend / 8.0 + past * (slope + past * bend / 2.0), (slope + past * bend) * 24.0 / TAU);
}

// 0 beyond a wall. Interpolating reciprocals joins two rays' ends with a straight line.
fn openness(body: u32, p: vec2f, px: f32) -> f32 {
    let way = p - bodies[body].core;
    let first = floor(bearing(way));
    let wall = 1.0 / mix(1.0 / ray(body, first).y, 1.0 / ray(body, first + 1.0).y, bearing(way) - first);
    return saturate((wall - length(way)) * min(px, 16.0));
}
