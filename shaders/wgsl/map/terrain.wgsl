// Wild's relief map when zoomed far out: shaded hills, with diamonds and boulders as grains. The hills are
// only decoration, but each habitat has its own ruggedness, which shows through a territory's colour.

const RUGGEDNESS = vec4f(0.55, 1.25, 0.25, 1.0);

struct Varying {
    @builtin(position) position: vec4f,
    // The place, and then where to sample the finer hills.
    @location(0) places: vec4f,
    // The weights of two octaves of hills, cross-faded by zoom. Then grains per cell, and their opacity.
    @location(1) @interpolate(flat, either) state: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varying {
    let place = corner_within(index, frame.map_bounds, screen_bounds());
    let octave = log2(170.0 / frame.cell_px);
    let coarse = smoothstep(0.0, 1.0, fract(octave));
    let grains = min(exp2(floor(log2(frame.cell_px / 1.1))), 1.0);
    let state = vec4f(vec2f(1.0 - coarse, 1.3 * coarse) * 4.6 * charted(), grains, charted());
    return Varying(to_clip(place), vec4f(place, (place - frame.map_bounds.xy) / exp2(floor(octave))), state);
}

// How steeply the hills face the light.
fn slope_at(uv: vec2f) -> f32 {
    return pattern(uv).g - pattern(uv + LIGHT / 170.0).g;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let slope = dot(vec2f(slope_at(in.places.zw), slope_at(in.places.zw / 2.0)), in.state.xy);
    let lit = slope * dot(summarised(in.places.xy, HABITATS), RUGGEDNESS);
    let hills = vec4f(vec3f(0.42, 0.4, 0.32) * max(lit, 0.0), saturate(-1.3 * lit));

    // Dithering: a grain is a diamond or a boulder with the same probability as a cell here.
    let roots = summarised(in.places.xy, WITH_TEMPERATURE).yz;
    let luck = grain_of(vec2i((in.places.xy - frame.map_bounds.xy) * in.state.z)) + 0.5 / 255.0;
    let is_diamond = luck < roots.x * roots.x;
    let grain = select(palette.things[BOULDER].rgb * (1.0 - 0.4 * fract(luck * 40.0)), palette.things[DIAMOND].rgb, is_diamond);
    return over(hills, grain, f32(luck < dot(roots, roots)) * in.state.w);
}
