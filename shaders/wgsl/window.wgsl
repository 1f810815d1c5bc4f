// The cells in view, as a texture.

// A cell's temperature out of 255. Then its rock in the low four bits, amoeba above, and its lushness in the top two.
@group(0) @binding(4) var window: texture_2d<u32>;

// From the second numbers of some cells: 0 where the pasture is bare, and 1 where it is lush.
fn lushness_of(facts: vec3u) -> vec3f {
    return vec3f(facts >> vec3u(6u)) / 3.0;
}

fn load_cell(at: vec2i) -> vec2u {
    let texel = clamp(at, frame.window_cells.xy, frame.window_cells.zw - 1) - frame.window_cells.xy;
    return textureLoad(window, texel, 0).xy;
}

// The column and row of the cell that holds a place.
fn cell_at(place: vec2f) -> vec2i {
    let row = place.y / ROW_PITCH;
    let axial = vec2f(place.x - row / 2.0, row);
    let rest = axial - round(axial);
    let is_across = abs(rest.x) >= abs(rest.y);
    let nudge = select(vec2f(0.0, round(rest.y + rest.x / 2.0)), vec2f(round(rest.x + rest.y / 2.0), 0.0), is_across);
    return offset_of(frame.origin_cell + vec2i(round(axial) + nudge));
}

fn temperature_colour(temperature: f32) -> vec3f {
    let step = min(saturate(temperature) * 8.0, 7.999);
    let below = u32(step);
    return mix(palette.temperatures[below].rgb, palette.temperatures[below + 1u].rgb, fract(step));
}
