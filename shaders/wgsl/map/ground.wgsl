// The floor, stretched over the screen. Close up the map's part is paved with cells.

@group(0) @binding(7) var clamping: sampler;
@group(0) @binding(8) var paving: texture_2d<f32>;
@group(1) @binding(0) var floor_texture: texture_2d<f32>;

struct Varying {
    @builtin(position) position: vec4f,
    // In the floor's texture, and then in the paving's, which holds one cell of two rows.
    @location(0) uvs: vec4f,
    // What the paving's texel is multiplied by and added to, and how crisp the cells' temperatures are.
    @location(1) @interpolate(flat, either) shading: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) side: u32) -> Varying {
    // The map is one rectangle, and what lies around it is four.
    var place = corner_within(index, beyond_map(1.0), screen_bounds());
    if IS_OFFSHORE {
        place = corner_around(index, side, screen_bounds(), beyond_map(1.0));
    }
    let relief = paved() * select(1.0, 0.5, SHOWS_TEMPERATURE);
    let shading = vec3f(relief, 1.0 - relief / 2.0, smoothstep(5.0, 10.0, frame.cell_px) * frame.detail);
    return Varying(to_clip(place), vec4f(uv_in(frame.floor_bounds, place), place / vec2f(1.0, 2.0 * ROW_PITCH)), shading);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    var colour = textureSampleLevel(floor_texture, clamping, in.uvs.xy, 0.0).rgb;
    if SHOWS_TEMPERATURE {
        let place = in.uvs.zw * vec2f(1.0, 2.0 * ROW_PITCH);
        let is_held = all(place > frame.window_bounds.xy + 1.0) && all(place < frame.window_bounds.zw - 1.0);
        colour = mix(colour, temperature_colour(f32(load_cell(cell_at(place)).x) / 255.0), in.shading.z * f32(is_held));
    }
    if IS_CLOSE {
        // A negative mip bias keeps the grooves sharp.
        colour *= textureSampleBias(paving, repeating, in.uvs.zw, -0.45).r * in.shading.x + in.shading.y;
    }
    return vec4f(colour, 1.0);
}
