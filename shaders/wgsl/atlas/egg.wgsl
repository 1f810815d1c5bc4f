// An egg: a pearl, with a ring that closes as it ripens.

fn picture(p: vec2f, px: f32, shares: vec2f, level: u32, heritage: vec2u) -> vec4f {
    let colour = select(palette.levels[level].rgb, colour_of_badge(heritage.x), level == 0u);
    let ripeness = shares.x;
    let r = length(p);
    let close = smoothstep(2.0, 5.0, px);
    var result = vec4f(colour * falloff(r, EGG_EXTENT) * (0.25 + 0.4 * ripeness), 0.0);

    let lit = falloff(distance(p, LIGHT * 0.4), 1.5);
    var pearl = mix(colour * 0.8, mix(colour, WHITE, 0.85), lit);
    pearl += vec3f(0.1, 0.3, 0.32) * smoothstep(0.35, 1.0, -dot(p, LIGHT));
    pearl = mix(pearl, WHITE, coverage((distance(p, LIGHT * 0.48) - 0.17) * px));
    result = over(result, mix(mix(colour, WHITE, 0.25), pearl, close), coverage((r - 1.0) * px));

    if close > 0.0 {
        let turn = 0.5 - atan2(p.x, p.y + 1e-6) / TAU;
        let ring = coverage((abs(r - 1.42) - 0.085) * px) * close;
        let ripe = saturate((ripeness - turn) * px * 9.0 + 1.0);
        result = over(result, mix(colour, WHITE, 0.35), ring * mix(0.14, 0.85, ripe));
    }
    return result;
}
