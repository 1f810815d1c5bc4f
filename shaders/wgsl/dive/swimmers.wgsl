// The player's cell and its rivals: a quad each for what surrounds them, their bodies and their faces.

// In cells.
const SUCTION_REACH = 0.8;
const POUCH_SLOTS = 20.0;

// A pipeline draws one of these.
const SURROUNDINGS = 0u;
const BODY = 1u;
const FACE = 2u;

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) body: u32) -> Varying {
    let it = &bodies[body];
    var extent = (*it).extent;
    if PART == BODY {
        extent = (*it).widest + 0.2 + 0.16 * (*it).parts.w;
    } else if PART == FACE {
        extent = max(1.2 * (*it).face_radius, ((*it).bow + 0.55) * f32((*it).parts.z > 0.0));
    }
    var out: Varying;
    out.p = quad_corner(index) * extent;
    out.position = to_clip(bodies[body].centre + out.p * bodies[body].radius);
    out.body = body;
    return out;
}

// Streaks of water, drawn in.
fn suction(turn: f32, edge: f32, reach: f32, px: f32) -> f32 {
    let out = edge / reach;
    let around = turn * 18.0 / TAU + 0.8 * out;
    let luck = fract((floor(around) + 18.0) % 18.0 * 0.382);
    let along = fract(out * 0.8 + fract(frame.seconds * 1.7) * frame.liveliness + luck);
    let streak = coverage((abs(fract(around) - 0.5) * 0.35 * (1.0 + edge) - 0.03 * falloff(along, 0.7)) * px);
    let rings = falloff(abs(fract(out * 1.5 + fract(frame.seconds * 1.7) * frame.liveliness) - 0.5), 0.3);
    return (streak * falloff(along, 0.6) * 1.6 + 0.08 + 0.2 * rings) * smoothstep(0.0, 0.15, out) * (1.0 - smoothstep(0.55, 1.0, out));
}

// Beads around the face: five of each nutrient when the pouch is full.
fn with_pouch(under: vec4f, body: u32, p: vec2f, inset: f32, px: f32) -> vec4f {
    let slot = floor((bearing(p) / 24.0 * POUCH_SLOTS) % POUCH_SLOTS);
    let nutrient = u32(slot) & 3u;
    // The lowest places fill first.
    let turn_to_fill = f32((0x34201u >> (u32(slot) & ~3u)) & 15u);
    let size = saturate(bitcast<f32>(component(bitcast<vec4u>(bodies[body].pouch), nutrient)) * 5.0 - turn_to_fill);
    if size <= 0.0 {
        return under;
    }
    let way = heading((slot + 0.5) * TAU / POUCH_SLOTS);
    let bob = 0.025 * sin(bodies[body].sway + slot * 2.4);
    let reach = membrane_toward(body, way).x - inset;
    let radius = min(0.105, 0.125 * reach) * mix(0.6, 1.0, size);
    let bead = (p - way * (reach - 0.14 + bob)) / radius;
    return with_nutrient(under, bead, heading(slot + 6.0 * bob), nutrient, radius * px);
}

// Its light, the water that it draws in, and its whips.
fn surroundings(in: Varying, jelly: Jelly, membrane: f32, edge: f32) -> vec4f {
    let it = &bodies[in.body];
    let beyond = length(in.p) - membrane;
    let room = max((*it).extent - membrane, 0.1);
    let glow = falloff(max(beyond, 0.0), min(room, 0.65)) * (0.7 - 0.15 * frame.daylight) * smoothstep(-0.3, 0.0, edge);
    var result = vec4f(jelly.colour * glow, 0.3 * glow);
    if (*it).gape > 0.0 && edge > 0.0 {
        let reach = min(room, SUCTION_REACH / (*it).radius);
        result += vec4f(mix(jelly.colour, WHITE, 0.5), 0.3) * suction(bearing(in.p) * TAU / 24.0, beyond, reach, jelly.px) * 0.6;
    }
    if edge > -0.05 {
        result = mix(result, with_whips(result, in.p, (*it).stern, jelly), coverage(-edge * jelly.px));
    }
    return result;
}

// A coat's pattern, faint in the middle so that the face stays clear.
fn with_markings(under: vec4f, spoke: vec2f, edge: f32, coat: f32, jelly: Jelly) -> vec4f {
    if !MAY_HAVE_COAT || coat == 0.0 {
        return under;
    }
    let marked = coverage(max(markings(seen_facing(spoke, jelly.heading), coat), edge) * jelly.px);
    return over(under, deepened(jelly.colour) * 0.6, marked * mix(0.2, 0.85, smoothstep(0.4, 0.75, length(spoke))));
}

fn flesh(in: Varying, jelly: Jelly, membrane: f32, edge: f32) -> vec4f {
    let ahead = seen_facing(in.p, jelly.heading);
    let turn = atan2(ahead.y, ahead.x + 1e-6);
    var result = vec4f(0.0);
    if abs(edge - 0.17) < 0.25 {
        result = with_fringe(result, turn, edge, jelly) * coverage(-edge * jelly.px);
    }
    if edge < 0.1 {
        let spoke = in.p / membrane;
        result = with_plasm(result, spoke, edge, jelly);
        result = with_markings(result, spoke, edge, bodies[in.body].coat, jelly);
        result = with_pouch(result, in.body, in.p, 0.06 + 0.14 * jelly.membrane, jelly.px);
        result = with_membrane(result, spoke, turn, edge, jelly);
    }
    return result;
}

// A squashed body has a smaller face and drill, and a drill that is pushed in pushes the face back.
fn features(in: Varying, jelly: Jelly) -> vec4f {
    let it = &bodies[in.body];
    let size = (*it).face_radius;
    var shrunk = jelly;
    shrunk.px *= size;
    let pushed = saturate(jelly.drill * 20.0) * falloff((*it).room_ahead, 0.5);
    let face = Face(jelly.colour, shrunk.px, (*it).mood, (*it).gaze, (*it).eyes_open, (*it).gape);
    let drill = with_drill(vec4f(0.0), in.p / size, (*it).bow / size, (*it).room_ahead / size, (*it).drill_spin, shrunk);
    return with_face(drill, in.p / size - (*it).gaze * 0.14 + jelly.heading * 0.26 * pushed, face);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let it = &bodies[in.body];
    let px = (*it).radius * frame.cell_px;
    let open = openness(in.body, in.p, px);
    if open <= 0.0 {
        return vec4f(0.0);
    }
    let parts = (*it).parts;
    let jelly = Jelly((*it).colour, px, (*it).heading, (*it).sway, (*it).pace, parts.x, parts.y, parts.z, parts.w);
    var result: vec4f;
    if PART == FACE {
        result = features(in, jelly);
    } else {
        let r = length(in.p);
        let membrane = membrane_toward(in.body, in.p);
        let edge = (r - membrane.x) / length(vec2f(1.0, membrane.y / max(r, membrane.x)));
        if PART == BODY {
            result = flesh(in, jelly, membrane.x, edge);
        } else {
            result = surroundings(in, jelly, membrane.x, edge);
        }
    }
    return mix(result, vec4f(result.a), (*it).flash) * open;
}
