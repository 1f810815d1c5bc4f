fn floor_colour(place: vec2f, near: Nearby, far: vec4f, light: vec2f, detail: f32) -> vec3f {
    return temperature_colour(mix(far.a, near.warmth, detail));
}
