// A tongue of fire, which stays large enough to see however far out the view is.

struct Varying {
    @builtin(position) position: vec4f,
    // In its radii, from the middle of its base, with y up.
    @location(0) p: vec2f,
    // Its radius in pixels, the phase of its sway, and where it reads its noise.
    @location(1) @interpolate(flat, either) state: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, flame: Sprite) -> Varying {
    let scatter = scatter_of(flame);
    // It dies down over the last of its eight minutes.
    let age = flame.shares.x + frame.tick_fraction / 8.0;
    let vigour = (1.0 - 0.75 * smoothstep(0.4, 1.05, age)) * (0.9 + 0.2 * scatter.x * scatter.y + 0.08 * wave(2.7, scatter.x));
    let radius = max(0.62 * block_cells(flame), least_flame_px() / frame.cell_px) * vigour;
    let p = quad_corner(index) * vec2f(0.85, 1.4) + vec2f(0.0, 0.7);
    let place = centre_of(flame) + scatter * 0.2 * block_cells(flame) + vec2f(p.x, 0.25 - p.y) * radius;
    let phase = TAU * fract(frame.seconds * 1.9 + scatter.y * 3.0);
    return Varying(to_clip(place), p, vec4f(radius * frame.cell_px, phase, scatter * 5.0 - drift(vec2f(0.0, 0.45))));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let up = max(in.p.y, 0.0);
    let across = (in.p.x - 0.13 * up * sin(3.0 * up - in.state.y)) * (1.0 + 0.65 * up * up);
    let licks = pattern(in.p * vec2f(0.2, 0.09) + in.state.zw).g - 0.5;
    let heat = 0.72 - length(vec2f(across, in.p.y * 1.1 - 0.7 * up)) + 0.6 * licks * min(up, 1.0);
    let core = heat - 0.1 * up;
    let body = mix(vec3f(0.95, 0.17, 0.03), vec3f(1.0, 0.58, 0.05), smoothstep(0.02, 0.2, core));
    let colour = mix(body, vec3f(1.0, 0.96, 0.6), smoothstep(0.28, 0.5, core));
    return vec4f(colour, 0.9) * saturate(heat * min(in.state.x, 22.0));
}
