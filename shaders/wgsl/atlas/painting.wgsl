// Paints a sprite's picture into its tile, once. `picture` belongs to the kind of sprite.

struct Varying {
    @builtin(position) position: vec4f,
    // In the sprite's radii.
    @location(0) p: vec2f,
    // Pixels in a radius, and the sprite's shares.
    @location(1) @interpolate(flat, either) state: vec3f,
    // Its first fact, and its heritage.
    @location(2) @interpolate(flat, either) facts: vec3u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite, tile: Tile) -> Varying {
    let texel = tile_corner_px(index, tile, 0.0);
    let position = vec4f((texel / PAGE_PX - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
    return Varying(position, from_middle(texel, tile), vec3f(tile_px(tile), sprite.shares), vec3u(sprite.facts.x, sprite.heritage));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return picture(in.p, in.state.x, in.state.yz, in.facts.x, in.facts.yz);
}
