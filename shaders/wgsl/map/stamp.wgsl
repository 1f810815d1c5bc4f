// Draws a sprite's atlas tile without warping.

@group(0) @binding(7) var clamping: sampler;
@group(1) @binding(1) var atlas: texture_2d_array<f32>;

struct Varying {
    @builtin(position) position: vec4f,
    // In the atlas, and then in the sprite's radii.
    @location(0) uv_and_p: vec4f,
    // The page, its opacity, how white it is, and a number whose meaning depends on the shader.
    @location(1) @interpolate(flat, either) state: vec4f,
}

// `axis` is the way that its x points, and as long as its radius.
fn stamp(index: u32, tile: Tile, centre: vec2f, axis: vec2f, state: vec3f) -> Varying {
    let texel = tile_corner_px(index, tile, 0.5);
    let p = from_middle(texel, tile);
    return Varying(to_clip(centre + turned_to(p, axis)), vec4f(texel / PAGE_PX, p), vec4f(f32(tile.facts.w), state));
}

fn stamped(in: Varying) -> vec4f {
    return textureSampleLevel(atlas, clamping, in.uv_and_p.xy, i32(in.state.x), 0.0);
}
