// The ring of a combine, or the shards of a shell.

struct Varying {
    @builtin(position) position: vec4f,
    // In body radii.
    @location(0) p: vec2f,
    @location(1) @interpolate(flat, either) colour: vec3f,
    // The ring's radius, how much of the burst is left, 1 for shards, and a radius in pixels.
    @location(2) @interpolate(flat, either) state: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, creature: Sprite) -> Varying {
    let level = creature.facts.x;
    let is_shell = creature.facts.z == HATCHED;
    let progress = select(saturate((frame.tick_fraction - 0.35) / 0.65), frame.tick_fraction, is_shell);
    let radius = radius_of(level) * select(1.1, mix(0.35, 1.06, smoothstep(0.0, 0.7, progress)), is_shell);
    let ring = mix(1.0, 2.3, progress * (2.0 - progress));
    let p = quad_corner(index) * (ring + 0.3) * f32(progress > 0.0);
    let px = radius * frame.cell_px;
    let fade = (1.0 - progress) * smoothstep(2.0, 10.0, px) * opacity_of(creature, level);
    let colour = mix(colour_of(creature, level), WHITE, 0.35) * fade;
    return Varying(to_clip(centre_of(creature) + p * radius), p, colour, vec4f(ring, 1.0 - progress, f32(is_shell), px));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let ring = abs(length(in.p) - in.state.x);
    let distance = mix(ring + 0.05, length(vec2f(ring, fold_six(in.p).y * 0.7)) - 0.06, in.state.z);
    let spark = coverage((distance - 0.12 * in.state.y) * in.state.w) + 0.8 * falloff(max(distance, 0.0), 0.38);
    return vec4f(in.colour * spark, 0.0);
}
