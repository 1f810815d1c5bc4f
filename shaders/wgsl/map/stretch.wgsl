// Stretches the map over the screen, when it was drawn smaller or in another format.

@group(0) @binding(7) var clamping: sampler;
@group(1) @binding(0) var drawn: texture_2d<f32>;

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varying {
    let corner = quad_corner(index);
    return Varying(vec4f(corner.x, -corner.y, 0.0, 1.0), (corner / 2.0 + 0.5) * frame.stretched_share);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let last = frame.stretched_share - 0.5 / frame.size_px;
    let rgb = textureSampleLevel(drawn, clamping, min(in.uv, last), 0.0).rgb;
    if TARGET_IS_LINEAR {
        return vec4f(select(pow((rgb + 0.055) / 1.055, vec3f(2.4)), rgb / 12.92, rgb < vec3f(0.04045)), 1.0);
    }
    return vec4f(rgb, 1.0);
}
