// Where in the atlas a sprite's picture is. Mirrors `Tile` in grows-render.

const PAGE_PX = 1024.0;

struct Tile {
    // In texels: left, top, right and bottom.
    @location(4) bounds: vec4u,
    // The texel at the sprite's middle, its size (3 log₂ of its radius), and the page.
    @location(5) facts: vec4u,
}

// Texels in a radius of the sprite.
fn tile_px(tile: Tile) -> f32 {
    return exp2(f32(tile.facts.z) / 3.0);
}

// Readers inset by half a texel, so that filtering does not bleed in from the next tile.
fn tile_corner_px(index: u32, tile: Tile, inset_px: f32) -> vec2f {
    let corner = quad_corner(index);
    return vec2f(select(tile.bounds.xy, tile.bounds.zw, corner > vec2f(0.0))) - corner * inset_px;
}

// In radii from the sprite's middle.
fn from_middle(texel: vec2f, tile: Tile) -> vec2f {
    return (texel - vec2f(tile.facts.xy)) / tile_px(tile);
}
