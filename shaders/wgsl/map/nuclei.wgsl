// The nucleus that wanders in each cell of amoeba.
// Facts: 1 if it has just appeared.

// The width of the bright ring around it, in cells.
const RING = 0.05;

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    // Its radius and opacity.
    @location(1) @interpolate(flat, either) state: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, cell: Sprite) -> Varying {
    let at = offset_of(cell.cell);
    let grain = grain_of(at);
    let wander = vec2f(wave(0.19, grain * 3.0), wave(0.23, grain * 7.0)) * 0.08 + heading(grain * 50.0) * 0.12;
    let grown = select(1.0, smoothstep(0.5, 1.0, frame.tick_fraction), cell.facts.x == 1u) * f32(swallowed(at) == 0.0);
    let radius = (0.06 + 0.1 * grain) * grown;
    let p = quad_corner(index) * (radius + RING);
    return Varying(to_clip(centre_of(cell) + wander + p), p, vec2f(radius, smoothstep(7.0, 26.0, frame.cell_px) * frame.detail * grown));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let green = palette.things[AMOEBA].rgb;
    let nucleus = length(in.p) - in.state.x;
    let core = mix(green * vec3f(0.15, 0.42, 0.5), mix(green, WHITE, 0.6), falloff(distance(in.p, LIGHT * 0.04), 0.12));
    let ringed = over(vec4f(0.0), mix(green, WHITE, 0.2), falloff(abs(nucleus), RING) * 0.7);
    return over(ringed, core, coverage(nucleus * frame.cell_px + 1.0) * 0.85) * in.state.y;
}
