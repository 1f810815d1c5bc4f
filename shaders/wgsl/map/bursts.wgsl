// What is drawn around a creature: the ring of a combine, the shards of a shell or a kill, the spores of
// sickness, or the streaks of a chase.

struct Varying {
    @builtin(position) position: vec4f,
    // In body radii, with x ahead.
    @location(0) p: vec2f,
    @location(1) @interpolate(flat, either) colour: vec3f,
    // The ring's radius, how much of the burst is left, its shape, and a radius in pixels.
    @location(2) @interpolate(flat, either) state: vec4f,
}

const RING = 0.0;
const SHARDS = 1.0;
const STREAKS = 2.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32, creature: Sprite) -> Varying {
    let level = creature.facts.x;
    let shown = sign_of(creature);
    let t = frame.tick_fraction;
    var centre = centre_of(creature) + stride_of(creature);
    var radius = 1.1 * radius_of(level);
    var colour = mix(colour_of(creature, level), WHITE, 0.35);
    var progress = t;
    var shape = SHARDS;
    if creature.facts.z == HATCHED {
        radius *= mix(0.32, 0.96, smoothstep(0.0, 0.7, t));
    } else if creature.facts.z == COMBINED {
        progress = saturate((t - 0.35) / 0.65);
        shape = RING;
    } else if shown == KILLED {
        centre += heading(f32(creature.facts.w) * SIXTH_TURN) * 0.8;
        radius = 0.36;
        colour = vec3f(2.4, 0.3, 0.25);
    } else if is_sick(creature) {
        progress = 0.05 + 0.7 * fract(frame.seconds * 0.6 + creature.shares.y);
        colour = select(SICKLY, vec3f(1.7, 0.25, 1.9), shown == PLAGUED);
    } else {
        progress = 0.5;
        shape = STREAKS;
        colour = select(vec3f(0.9, 1.1, 1.3), vec3f(1.9, 0.5, 0.2), shown == CHASING);
    }
    let ring = mix(1.0, 2.3, progress * (2.0 - progress));
    let around = quad_corner(index) * (ring + 0.3) * f32(progress > 0.0);
    let p = select(around, quad_corner(index) * vec2f(1.4, 0.9) - vec2f(2.2, 0.0), shape == STREAKS);
    let px = radius * frame.cell_px;
    let fade = (1.0 - progress) * smoothstep(2.0, 10.0, px) * opacity_of(creature, level);
    let place = centre + turned_to(p * radius, heading(f32(creature.facts.y) * SIXTH_TURN));
    return Varying(to_clip(place), p, colour * fade, vec4f(ring, 1.0 - progress, shape, px));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let ring = abs(length(in.p) - in.state.x);
    let circular = mix(ring + 0.05, length(vec2f(ring, fold_six(in.p).y * 0.7)) - 0.06, in.state.z);
    // Three lines that taper away behind it, the middle one longest.
    let across = abs(in.p.y);
    let streak = min(across, abs(across - 0.55)) + 0.12 * (across - in.p.x) - 0.28;
    let is_streak = in.state.z == STREAKS;
    let distance = select(circular, streak, is_streak);
    let spark = coverage((distance - 0.12 * in.state.y) * in.state.w) + select(0.8, 0.0, is_streak) * falloff(max(distance, 0.0), 0.38);
    return vec4f(in.colour * spark, 0.0);
}
