// A round, soft light on the floor.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    // Premultiplied, at its middle.
    @location(1) @interpolate(flat, either) light: vec4f,
}

fn glow(index: u32, centre: vec2f, radius: f32, light: vec4f) -> Varying {
    // The last tenth is too faint to see.
    let p = triangle_corner(index) * 0.9;
    return Varying(to_floor(centre + p * radius), p, light);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return in.light * falloff(length(in.p), 1.0);
}
