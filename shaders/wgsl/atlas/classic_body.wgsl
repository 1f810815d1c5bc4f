// Classic's creatures: six-sided jellies with a face at the head and a tail behind.
//
// Level reads without colour: one to six pips, and for each further six levels spines, then a ring,
// then a second ring.

fn with_limbs(p: vec2f, px: f32, colour: vec3f, tier: u32) -> vec4f {
    let pale = mix(colour, WHITE, 0.3);
    let behind = saturate((-p.x - 0.85) / 1.15);
    let tail = max(abs(p.y) - 0.25 * (1.0 - behind) * (1.0 - 0.4 * behind), p.x);
    let tailed = over(vec4f(0.0), colour, coverage(tail * px) * (1.0 - behind * behind) * 0.85);

    // Seen from a corner of the body: x points outward.
    let outward = seen_facing(fold_six(p), vec2f(ROW_PITCH, 0.5));
    if tier == 0u {
        let foot = length(outward - vec2f(1.12, 0.0)) - 0.17;
        return over(tailed, colour * 0.85, coverage(foot * px) * f32(p.x < 0.5) * 0.9);
    }
    let spine = abs(outward.y) * 0.9 + (outward.x - 1.52) * 0.42;
    let r = length(p);
    let rings = min(abs(r - 1.33) + f32(tier < 2u), abs(r - 1.56) + f32(tier < 3u));
    return over(over(tailed, pale, coverage(spine * px) * 0.95), pale, coverage((rings - 0.035) * px) * 0.9);
}

fn skin(p: vec2f, colour: vec3f, depth: f32) -> vec3f {
    // Shading saturates a colour rather than greying it, which would make yellows muddy.
    let shade = colour * mix(colour, WHITE, 0.25) * vec3f(0.85, 0.8, 0.9);
    var jelly = mix(shade, colour, saturate(0.42 + 0.9 * RESTING_ENERGY));
    jelly += vec3f(0.75, 0.62, 0.55) * falloff(length(p + vec2f(0.1, 0.0)), 1.2) * (0.12 + 0.5 * RESTING_ENERGY);
    jelly = mix(jelly, shade, falloff(depth, 0.42) * 0.45);
    return mix(jelly, mix(colour, WHITE, 0.5), falloff(depth, 0.17));
}

fn with_face(jelly: vec3f, p: vec2f, px: f32, colour: vec3f, pips: f32) -> vec3f {
    let fine = smoothstep(6.0, 12.0, px);
    var face = with_pips(vec4f(jelly, 1.0), p, pips, px).rgb;

    let smile = max(abs(distance(p, vec2f(0.6, 0.0)) - 0.17) - 0.032, 0.67 - p.x);
    face = mix(face, INK, coverage(smile * px) * fine * 0.9);

    let eye = p - vec2f(CLASSIC_EYES.x, select(-CLASSIC_EYES.y, CLASSIC_EYES.y, p.y > 0.0));
    let white = length(eye) - CLASSIC_EYES.z;
    let pupil = eye - vec2f(0.075, 0.0);
    var ball = mix(vec3f(0.98, 0.98, 1.0), INK, coverage((length(pupil) - 0.2) * px));
    ball = mix(ball, WHITE, coverage((distance(pupil, vec2f(-0.082, 0.048)) - 0.065) * px) * fine);
    face = mix(face, colour * colour * 0.45, coverage((white - 0.04) * px) * 0.6 * fine);
    return mix(face, ball, coverage(white * px));
}

fn picture(p: vec2f, px: f32, shares: vec2f, level: u32, heritage: vec2u) -> vec4f {
    let colour = palette.levels[level].rgb;
    let body = body_distance(fold_six(p));
    let jelly = skin(p, colour, max(-body, 0.0));
    let faced = mix(jelly, with_face(jelly, p, px, colour, f32((level - 1u) % 6u + 1u)), smoothstep(3.0, 6.0, px));
    return over(with_limbs(p, px, colour, (level - 1u) / 6u) * smoothstep(2.5, 7.0, px), saturate(faced), coverage(body * px));
}
