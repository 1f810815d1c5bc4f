// The colours that all bodies share. Like body.wgsl, this is Rust as well as WGSL.

const INK: vec3f = vec3f(0.04, 0.03, 0.11);
const SNOW: vec3f = vec3f(1.0, 0.99, 0.97);
const GOLD: vec3f = vec3f(1.0, 0.8, 0.25);

// Shading saturates a colour rather than greying it, which would make yellows muddy.
fn deepened(colour: vec3f) -> vec3f {
    return colour * mix(colour, SNOW, 0.3) * vec3f(0.8, 0.72, 0.84);
}

// One to six pips along a body's back, each as large as their number allows. Gold on ink reads on any
// colour or coat, and is not taken for eyes or teeth.
fn with_pips(under: vec4f, p: vec2f, count: f32, px: f32) -> vec4f {
    let size = 0.245 - 0.017 * count;
    let apart = 2.8 * size + 0.11;
    let middle = (count - 1.0) / 2.0;
    let nearest = clamp(round(atan2(p.y, 1e-6 - p.x) / apart + middle), 0.0, count - 1.0);
    let pip = length(p - heading((nearest - middle) * apart) * vec2f(-0.74, 0.74)) - size;
    let shown = smoothstep(3.0, 6.0, px);
    return over(over(under, INK, coverage((pip - 0.075) * px) * shown * 0.9), mix(GOLD, SNOW, 0.15), coverage((pip + 0.01) * px) * shown);
}
