// The water: the light that plays on the pool's floor and on the deep beyond its rim.

// Red: distance to a ripple's crest. Green: clouds. Blue: specks. Alpha: distance to a crack.
@group(0) @binding(2) var patterns: texture_2d<f32>;
@group(0) @binding(3) var repeating: sampler;

fn pattern(uv: vec2f) -> vec4f {
    return textureSampleLevel(patterns, repeating, uv, 0.0);
}

fn drift(rate: vec2f) -> vec2f {
    return fract(rate * frame.seconds);
}

// Negative inside the rectangle.
fn distance_to(bounds: vec4f, place: vec2f) -> f32 {
    let beyond = max(bounds.xy - place, place - bounds.zw);
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0);
}

// Sunlight focused by ripples, and in y slow clouds of silt. Two samples.
fn caustics(place: vec2f) -> vec2f {
    let at = place + frame.pattern_origin;
    let swell = pattern(at / 32.0 + drift(vec2f(-0.004, 0.003)));
    let ripple = pattern(at.yx / 16.0 + (swell.gr - 0.5) * vec2f(0.1, 0.02) + drift(vec2f(0.006, 0.008)));
    let crest = falloff(ripple.r, 0.34) * (0.15 + 2.2 * swell.g * swell.g);
    return vec2f(crest + 0.3 * falloff(swell.r, 0.6), swell.g);
}

// Where to sample `open_water`, and in z the coarser octave's weight. Two octaves cross-fade with the zoom,
// so that the pattern keeps its size on screen.
fn open_water_at(place: vec2f) -> vec3f {
    let octave = log2(800.0 / frame.cell_px);
    return vec3f((place - frame.map_bounds.xy) / exp2(floor(octave)), smoothstep(0.0, 1.0, fract(octave)));
}

// Crests, clouds and specks for any zoom. Two samples.
fn open_water(at: vec3f) -> vec3f {
    let flow = drift(vec2f(0.002, -0.003));
    let fine = pattern(at.xy + flow);
    let coarse = pattern(at.xy / 2.0 + flow);
    return mix(
        vec3f(falloff(fine.r, 0.5), fine.g, falloff(fine.b, 0.36)),
        vec3f(falloff(coarse.r, 0.5), coarse.g, falloff(coarse.b, 0.36)),
        at.z,
    );
}
