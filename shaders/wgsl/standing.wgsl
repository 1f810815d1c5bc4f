// The rings that tell hunters from prey, by shape as well as colour. Lengths are in radii of the ring.

fn hunter_ring(p: vec2f, px: f32) -> vec4f {
    let red = palette.standings[HUNTER].rgb;
    let r = length(p);
    let around = atan2(p.y, p.x + 1e-6) / TAU;
    let spikes = (r - 1.0 - 0.26 * saturate(1.0 - 3.2 * abs(fract(around * 12.0) - 0.5))) * 0.7;
    let ring = max(spikes, 0.9 - r);
    let floor = vec4f(red * 0.3, 0.5) * coverage(spikes * px) + vec4f(red * 0.3 * falloff(abs(r - 1.0), 0.45), 0.0);
    return over(floor, red, coverage(ring * px));
}

fn prey_ring(p: vec2f, px: f32) -> vec4f {
    let green = palette.standings[PREY].rgb;
    let r = length(p);
    let around = atan2(p.y, p.x + 1e-6) / TAU;
    let dash = length(vec2f(r - 1.0, max(abs(fract(around * 8.0) - 0.5) - 0.22, 0.0) * TAU / 8.0)) - 0.055;
    return over(vec4f(green * 0.2 * falloff(abs(r - 1.0), 0.4), 0.0), green, coverage(dash * px));
}
