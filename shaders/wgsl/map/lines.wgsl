// Thin lines: walls from afar, the outlines of hexagons, and those that hold a picked cell.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) along_across_px: vec2f,
    // Half a pixel more than half its length and half its width.
    @location(1) @interpolate(flat, either) reach_px: vec2f,
    @location(2) @interpolate(flat, either) paint: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, piece: Line) -> Varying {
    let rank = rank_of(piece);
    var half_width_px = max(0.3 + 1.5 * rank, (wall_half_width(f32(piece.facts.x)) - 0.05) * frame.cell_px);
    var paint = vec4f(colour_of(piece), 0.7) * opacity_of(piece) * mix(0.3, 1.0, rank);
    if piece.facts.z > 0u {
        let left = afterglow(piece);
        paint = vec4f(1.0, 0.95, 0.8, 0.5) * opacity_of(piece) * left * left * (1.0 - frame.detail);
    } else if piece.facts.w == OUTLINE {
        // A side lies over those of the levels below, so it need add only a little.
        half_width_px = 0.35 + 0.75 * rank;
        paint = vec4f(0.8, 0.82, 1.0, 0.6) * smoothstep(0.07, 0.25, rank) * (0.13 + 0.05 * rank);
    } else if piece.facts.w == PICKED {
        half_width_px = 0.7 + 2.6 * rank;
        paint = vec4f(GOLD, 1.0);
    }
    // Pieces meet at 60°, so each is lengthened a little to close the outer corner.
    let resolution = frame.stretched_share.x;
    let reach_px = vec2f(half_length_px(piece) + 0.3 * half_width_px, half_width_px) * resolution + 0.5;
    let corner_px = quad_corner(index) * reach_px;
    return Varying(to_clip(place_beside(piece, corner_px / resolution)), corner_px, reach_px, paint);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let inside = saturate(in.reach_px - abs(in.along_across_px));
    return in.paint * (inside.x * inside.y);
}
