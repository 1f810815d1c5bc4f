// A glowing dot, for something only a few pixels wide.

// In its radii.
const SPECK_EXTENT = 2.0;

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    // Premultiplied.
    @location(1) @interpolate(flat, either) paint: vec4f,
    // Half a pixel more than its radius, one over the light's reach, and the light's strength.
    @location(2) @interpolate(flat, either) build: vec3f,
}

fn speck(index: u32, centre: vec2f, radius_px: f32, paint: vec4f, glow: f32) -> Varying {
    let p = triangle_corner(index) * SPECK_EXTENT * radius_px * f32(paint.a > 0.0);
    return Varying(to_clip(centre + p / frame.cell_px), p, paint, vec3f(radius_px + 0.5, 0.38 / radius_px, glow));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let r = length(in.p);
    let cover = saturate(in.build.x - r);
    let light = falloff(r * in.build.y, 1.0) * in.build.z * (1.0 - cover);
    return in.paint * vec4f(vec3f(cover + light), cover + 0.5 * light);
}
