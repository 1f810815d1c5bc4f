// The glow around high walls. Drawn first with max blending, so that joints are no brighter.

struct Varying {
    @builtin(position) position: vec4f,
    // Along and across, in reaches of the light.
    @location(0) p: vec2f,
    // Alpha holds half the line's length.
    @location(1) @interpolate(flat, either) glow: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, piece: Line) -> Varying {
    let rank = rank_of(piece);
    var reach_px = max(2.0 + 16.0 * rank * rank, min(0.42 * f32(piece.facts.x) - 0.2, 1.7) * frame.cell_px);
    var glow = colour_of(piece) * vec3f(0.45, 0.9, 1.0) * (0.1 + 0.3 * rank);
    if piece.facts.z > 0u {
        let left = afterglow(piece);
        glow = vec3f(1.0, 0.8, 0.45) * left * left * 0.7;
        reach_px *= 1.8 - 0.8 * left;
    }
    // A glow narrower than the floor's texels would alias, so it is widened and dimmed.
    let spread_px = max(reach_px, 1.8 * frame.floor_px);
    let half_length = half_length_px(piece) / spread_px;
    let p = quad_corner(index) * vec2f(half_length + 0.88, 0.88);
    return Varying(to_floor(place_beside(piece, p * spread_px)), p, vec4f(glow * opacity_of(piece) * smoothstep(0.25, 0.4, rank) * reach_px / spread_px, half_length));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return vec4f(in.glow.rgb * falloff(length(vec2f(max(abs(in.p.x) - in.glow.a, 0.0), in.p.y)), 1.0), 0.0);
}
