// Where the land ends, as four narrow rectangles, and from afar the map's rim.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) side: u32) -> Varying {
    let inland = 0.6 + 2.0 / frame.cell_px;
    let screen = screen_bounds();
    let place = clamp(corner_around(index, side, beyond_map(2.6), coast() + vec4f(inland, inland, -inland, -inland)), screen.xy, screen.zw);
    return varying_at(to_clip(place), place);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let offshore_px = distance_to(coast(), in.place) * frame.cell_px;
    let is_on_map = all(vec2u(cell_at(in.place)) < vec2u(frame.map_cells));
    let land = mix(coverage(offshore_px), f32(is_on_map), frame.detail);
    let far_rim = coverage(abs(offshore_px) - 1.3) * (1.0 - frame.detail);
    return over(vec4f(deep(in), 1.0) * (1.0 - land), palette.walls[8].rgb, far_rim);
}
