fn picture(p: vec2f, px: f32, shares: vec2f, standing: u32, heritage: vec2u) -> vec4f {
    if standing == HUNTER {
        return hunter_ring(p, px);
    }
    return prey_ring(p, px);
}
