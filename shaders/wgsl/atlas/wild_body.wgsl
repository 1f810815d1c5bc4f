// A Wild creature: the body that its genes give it, in its lineage's colour and an even light.

fn four_genes(bits: u32) -> vec4f {
    return vec4f((vec4u(bits) >> vec4u(0u, 4u, 8u, 12u)) & vec4u(15u)) / 15.0;
}

fn picture(p: vec2f, px: f32, shares: vec2f, level: u32, heritage: vec2u) -> vec4f {
    let parts = four_genes(heritage.y);
    let more = four_genes(heritage.y >> 16u);
    let colour = colour_of_badge(heritage.x);
    let coat = f32(heritage.y >> 28u);
    let organs = f32(heritage.x >> 16u);
    let body = Body(colour, RESTING_ENERGY, px, f32(level), parts.x, parts.y, parts.z, parts.w, more.x, more.y, more.z, coat, organs, vec2f(0.0));
    return with_body(vec4f(0.0), p, body);
}
