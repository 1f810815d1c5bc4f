// The frost and damage vignettes.

struct Varying {
    @builtin(position) position: vec4f,
    // From the screen's middle, in its shorter side.
    @location(0) p: vec2f,
    // Where its rounded corners begin.
    @location(1) @interpolate(flat, either) straight: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) side: u32) -> Varying {
    let half = frame.size_px / min(frame.size_px.x, frame.size_px.y) / 2.0;
    let reach = max(0.28 * frame.chill, 0.2 * f32(frame.pain > 0.0));
    let clear = half - mix(reach, 0.3, 0.3);
    let p = corner_around(index, side, vec4f(-half, half), vec4f(-clear, clear));
    return Varying(vec4f(p / half * vec2f(1.0, -1.0), 0.0, 1.0), p, half - 0.3);
}

fn frosted(p: vec2f, inside: f32) -> vec4f {
    let coarse = pattern(p * 0.55);
    let fine = pattern(p.yx * 1.3);
    let rime = saturate(frame.chill - max(inside, -0.02) / (0.06 + 0.22 * coarse.g));
    let needles = falloff(coarse.a, 0.05 + 0.16 * rime) + 0.7 * falloff(fine.a, 0.3 * rime + 0.01);
    let frost = saturate(rime * (0.42 * rime + 0.5 * needles));
    return vec4f(mix(vec3f(0.5, 0.76, 1.0), WHITE, saturate(needles) * 0.7), 1.0) * frost;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let inside = 0.3 - length(max(abs(in.p) - in.straight, vec2f(0.0)));
    var under = vec4f(0.0);
    if IS_FROSTED {
        under = frosted(in.p, inside);
    }
    let pain = 0.62 * frame.pain * falloff(max(inside + 0.02, 0.0), 0.22);
    return over(under, palette.standings[HUNTER].rgb * vec3f(1.0, 0.3, 0.6), pain);
}
