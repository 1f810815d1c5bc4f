// The warning of an attack. Lengths are in radii of what it will hit.

// The fill, drawn beneath the cell so as not to hide its face. `strike` draws the lines above it.
fn strike_floor(p: vec2f, px: f32, red: vec3f, filled: f32) -> vec4f {
    let r = length(p);
    return over(over(vec4f(0.0), red * 0.7, coverage((r - 1.0) * px) * 0.35), red, coverage((r - filled) * px) * 0.6);
}

// `teeth` is how far they reach in from the rim, and `bolts` how jagged the rim is.
fn strike(p: vec2f, px: f32, red: vec3f, filled: f32, teeth: f32, bolts: f32) -> vec4f {
    let r = length(p);
    let zigzag = abs(fract(atan2(p.y, p.x + 1e-6) * 14.0 / TAU) - 0.5) * 2.0;
    let inside = coverage((r - 1.0) * px);
    let hot = mix(red, vec3f(1.0, 0.95, 0.75), smoothstep(0.85, 1.0, filled));
    var result = vec4f(red * 0.4 * falloff(abs(r - 1.0), 0.2), 0.0);
    result = over(result, red, coverage((r - filled) * px) * 0.6 * falloff(max(filled - r, 0.0), 0.22));
    result = over(result, mix(hot, WHITE, 0.4), coverage(abs(r - filled) * px - 1.5) * 0.9);
    if teeth > 0.0 {
        let tooth = (1.0 - teeth * (1.0 - 1.25 * zigzag) - r) * 0.6;
        result = over(over(result, INK, coverage(tooth * px - 1.5) * inside * 0.6), SNOW, coverage(tooth * px) * inside);
    }
    if bolts > 0.0 {
        let bolt = abs(r - 0.84 - bolts * (zigzag - 0.5)) * 0.75 - 0.022;
        result = over(result, palette.things[FIREFLY].rgb, coverage(bolt * px));
    }
    let rim = abs(r - 1.0) * px - max(0.04 * px, 0.04 * frame.cell_px);
    return over(over(result, INK, coverage(rim - 2.0) * 0.7), hot, coverage(rim));
}

// Chevrons from the attacker to its mark. `p` is in half lengths, and `wide` is its half width.
fn lane(p: vec2f, px: f32, red: vec3f, wide: f32) -> vec4f {
    let flow = fract(frame.seconds * 2.5) * frame.liveliness;
    let chevron = (abs(fract((p.x + abs(p.y) * 0.8) / (1.7 * wide) - flow) - 0.5) - 0.2) * 1.33 * wide;
    let shape = max(chevron, abs(p.y) - wide) * px;
    let fade = saturate((1.0 - abs(p.x)) / wide);
    return over(over(vec4f(0.0), INK, coverage(shape - 2.0) * 0.5), red, coverage(shape)) * fade;
}
