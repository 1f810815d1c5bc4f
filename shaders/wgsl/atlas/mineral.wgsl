// A cut gem, seen from the side.
fn diamond(p: vec2f, px: f32) -> vec4f {
    let ice = palette.things[DIAMOND].rgb;
    let blue = ice * vec3f(0.25, 0.62, 1.0);
    let girdle = p.y + 0.24;
    let hull = max(max(-p.y - 0.72, (abs(p.x) - girdle * 0.95 - 1.0) * 0.72), (abs(p.x) + girdle * 0.86 - 1.0) * 0.76);
    // Facets fan out from the point, and zigzag around the crown.
    let fan = p.x / max(1.0 - girdle * 0.86, 0.02);
    let zigzag = abs(fract(p.x * 1.35 + 0.5) - 0.5) * 0.96 + girdle;
    let lower = select(select(0.55, 0.05, fan > 0.37), 0.85, fan < -0.37) - 0.25 * girdle;
    let upper = mix(0.5, 1.0, coverage(zigzag * px)) - 0.2 * p.x;
    let cut = min(abs(girdle), select(abs(zigzag) * 0.6, abs(abs(fan) - 0.37) * (1.0 - girdle * 0.86), girdle > 0.0));
    let fine = smoothstep(3.0, 9.0, px);
    var gem = mix(blue, ice, mix(0.95, select(upper, lower, girdle > 0.0), fine));
    gem = mix(gem, WHITE, coverage((min(cut, -hull - 0.02) - 0.018) * px) * fine * 0.8);

    let halo = vec4f(blue * falloff(length(p), DIAMOND_EXTENT) * 0.9, 0.0);
    let shadowed = over(halo, vec3f(0.0, 0.06, 0.2), coverage((hull - 0.06) * px - 0.6) * 0.7);
    return over(shadowed, gem, coverage(hull * px));
}

fn boulder(p: vec2f, px: f32, damage: f32, seed: f32) -> vec4f {
    // Seven planes, each set a little differently, cut the outline and the faces that slope to it.
    var hull = -9.0;
    var face = vec2f(0.0);
    for (var side = 0; side < 7; side++) {
        let luck = fract(seed * 53.0 + f32(side) * 0.618);
        let normal = heading((f32(side) + 0.55 * luck + seed * 7.0) * TAU / 7.0);
        let distance = dot(p, normal) - 0.8 - 0.13 * fract(luck * 7.0);
        face = select(face, normal, distance > hull);
        hull = max(hull, distance);
    }
    hull = max(hull, length(p) - 1.0);
    let grit = pattern(p * 0.11 + seed * vec2f(7.0, 13.0));
    let slope = 1.0 - coverage((hull + 0.36 + 0.2 * dot(p, LIGHT)) * px);
    let stone = palette.things[BOULDER].rgb;
    var colour = stone * (0.8 + 0.3 * grit.g + 0.1 * dot(p, LIGHT) + slope * (0.36 * dot(face, LIGHT) - 0.2));
    colour *= mix(WHITE, vec3f(0.85, 0.9, 1.1), slope * saturate(-dot(face, LIGHT)));

    // Cracks spread from where it was struck.
    let spread = saturate(damage * 2.6 - distance(p, heading(seed * 40.0) * 0.55) * 0.8);
    let crack = coverage((grit.a * 0.3 - (0.025 + 0.06 * damage) * spread) * px + 0.5) * saturate(spread * 6.0);
    colour = mix(colour, vec3f(0.06, 0.04, 0.07), crack * 0.9);
    let shadow = vec4f(0.0, 0.0, 0.0, 0.75 * falloff(max(length(p + LIGHT * 0.14) - 0.8, 0.0), 0.46));
    return over(over(shadow, stone * 0.15, coverage((hull - 0.04) * px)), colour, coverage(hull * px));
}

fn picture(p: vec2f, px: f32, shares: vec2f, kind: u32, heritage: vec2u) -> vec4f {
    if kind == DIAMOND {
        return diamond(p, px);
    }
    return boulder(p, px, shares.x, shares.y);
}
