// A corner of the hex grid, drawn as the triangle between its three cells' centres. Mirrors `Corner` in
// grows-scene.

struct Corner {
    // The first cell. The others lie a step to its right and a step down and right, unless it is turned.
    @location(0) cell: vec2i,
    // Three numbers whose meaning depends on the shader. Then twice a level, plus 1 if it is turned half way
    // round.
    @location(1) facts: vec4u,
}

fn flip_of(corner: Corner) -> i32 {
    return 1 - 2 * i32(corner.facts.w & 1u);
}

// The way from the first cell to one of the three, before any turning.
fn step_to(index: u32) -> vec2f {
    return vec2f(f32(index & 1u) + f32(index >> 1u) / 2.0, f32(index >> 1u) * ROW_PITCH);
}

fn corner_position(corner: Corner, index: u32) -> vec4f {
    // Computed from integer coordinates, so that adjacent triangles share exact vertices.
    return to_clip(place_of(corner.cell + vec2i(vec2u(index & 1u, index >> 1u)) * flip_of(corner)));
}
