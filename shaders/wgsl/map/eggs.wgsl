@vertex
fn vertex(@builtin(vertex_index) index: u32, egg: Sprite, tile: Tile) -> Varying {
    let radius = max(egg_radius_px(egg), 1.0) / frame.cell_px;
    return stamp(index, tile, egg_centre(egg), vec2f(radius, 0.0), vec3f(egg_opacity(egg), 0.0, 0.0));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return stamped(in) * in.state.y;
}
