// An ice age's snow on the ground, which settles in drifts and then covers everything thinly.

struct Varying {
    @builtin(position) position: vec4f,
    // As `open_water_at` gives it, so that the drifts keep their size on the screen.
    @location(0) at: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varying {
    let place = corner_within(index, beyond_map(1.0), frame.floor_bounds);
    return Varying(to_floor(place), open_water_at(place));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let ground = mix(pattern(in.at.xy), pattern(in.at.xy / 2.0), in.at.z);
    let depth = sqrt(frame.ice);
    let drifts = smoothstep(0.0, 0.3, ground.g + 0.12 * ground.a - 0.85 + 0.5 * depth);
    let snow = mix(vec3f(0.55, 0.74, 1.0), vec3f(0.86, 0.94, 1.0), drifts) * (0.78 + 0.22 * frame.daylight);
    // In a dive it is thinner, as the player must still find warm ground.
    return vec4f(snow, 1.0) * depth * (0.34 + 0.26 * drifts) * (1.0 - 0.5 * frame.immersion);
}
