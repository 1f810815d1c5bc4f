// Life and ground averaged over blocks of cells. The whole-map overview is used outside the summary's bounds.

@group(0) @binding(5) var summary: texture_2d_array<f32>;
@group(0) @binding(6) var overview: texture_2d_array<f32>;
@group(0) @binding(7) var clamping: sampler;

// The layer of a summary whose alpha is temperature. The rest belongs to the mode.
const WITH_TEMPERATURE = 0;

fn is_summarised(place: vec2f) -> bool {
    let uv = uv_in(frame.summary_bounds, place);
    return !MAY_BE_OUTRUN || all(uv == saturate(uv));
}

fn summarised(place: vec2f, layer: i32) -> vec4f {
    if is_summarised(place) {
        return textureSampleLevel(summary, clamping, uv_in(frame.summary_bounds, place), layer, frame.summary_mip);
    }
    return textureSampleLevel(overview, clamping, uv_in(frame.overview_bounds, place), layer, frame.overview_mip);
}
