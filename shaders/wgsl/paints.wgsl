// The colours that all bodies share. Like body.wgsl, this is Rust as well as WGSL.

const INK: vec3f = vec3f(0.04, 0.03, 0.11);
const SNOW: vec3f = vec3f(1.0, 0.99, 0.97);
const GOLD: vec3f = vec3f(1.0, 0.8, 0.25);

// Shading saturates a colour rather than greying it, which would make yellows muddy.
fn deepened(colour: vec3f) -> vec3f {
    return colour * mix(colour, SNOW, 0.3) * vec3f(0.8, 0.72, 0.84);
}
