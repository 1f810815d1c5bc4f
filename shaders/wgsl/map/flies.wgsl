struct Varying {
    @builtin(position) position: vec4f,
    // In its radii: x ahead, y to its right.
    @location(0) p: vec2f,
    // The radius in pixels, and its wings' spread or its lantern's brightness.
    @location(1) @interpolate(flat, either) state: vec2f,
    @location(2) @interpolate(flat, either) kind: u32,
}

const EXTENT = 1.25;
const CHITIN = vec3f(0.13, 0.07, 0.16);

@vertex
fn vertex(@builtin(vertex_index) index: u32, fly: Sprite) -> Varying {
    let facing = heading(f32(fly.facts.y) * SIXTH_TURN + 0.12 * wave(0.7, 0.0));
    var out: Varying;
    out.p = quad_corner(index) * EXTENT;
    out.position = to_clip(fly_centre(fly) + turned_to(out.p * fly_radius(), facing));
    out.state = vec2f(fly_radius() * frame.cell_px, fly_beat());
    out.kind = fly.facts.x;
    return out;
}

fn with_feelers(under: vec4f, p: vec2f, px: f32, colour: vec3f) -> vec4f {
    let ahead = p.x - 0.5;
    let stalk = max(abs(p.y - 0.05 - 1.1 * ahead * ahead) - 0.018, abs(ahead - 0.24) - 0.24);
    return over(under, colour, coverage(min(stalk, distance(p, vec2f(0.98, 0.31)) - 0.055) * px));
}

fn firefly(p: vec2f, px: f32, beat: f32) -> vec4f {
    let fire = palette.things[FIREFLY].rgb;
    let lantern = distance(p, vec2f(-0.42, 0.0));
    let belly = oval(p, vec2f(-0.38, 0.0), vec2f(1.0, 0.0), vec2f(0.54, 0.38));
    let bands = 0.14 * smoothstep(0.3, 0.5, abs(fract(p.x * 4.5 + p.y * p.y * 4.0) - 0.5));
    var result = over(vec4f(0.0), mix(fire, WHITE, falloff(lantern, 0.62) * 1.1 * beat) - bands * vec3f(0.0, 1.0, 2.0), coverage(belly * px));
    let axis = heading(2.7 - 0.9 * beat);
    let wing = oval(p, vec2f(0.2, 0.1) + axis * 0.5, axis, vec2f(0.52, 0.19));
    result = over(result, vec3f(1.0, 0.95, 0.85), coverage(wing * px) * (0.38 + 0.5 * falloff(max(-wing, 0.0), 0.06)));
    result = with_feelers(result, p, px, fire);
    let thorax = min(distance(p, vec2f(0.2, 0.0)) - 0.25, distance(p, vec2f(0.5, 0.0)) - 0.19);
    result = over(result, mix(CHITIN, vec3f(0.95, 0.28, 0.12), falloff(max(-thorax, 0.0), 0.2)), coverage(thorax * px));
    return over(result, WHITE, coverage((distance(p, vec2f(0.56, 0.1)) - 0.055) * px));
}

fn butterfly(p: vec2f, px: f32, beat: f32) -> vec4f {
    let violet = palette.things[BUTTERFLY].rgb;
    let flat = vec2f(p.x, p.y / beat);
    let fore = oval(flat, vec2f(0.32, 0.62), vec2f(0.55, 0.835), vec2f(0.68, 0.4));
    let hind = oval(flat, vec2f(-0.4, 0.46), vec2f(-0.66, 0.75), vec2f(0.5, 0.36));
    let wings = min(fore, hind);
    var scales = mix(vec3f(0.4, 1.0, 1.0), violet, smoothstep(0.15, 0.85, length(flat)));
    let fine = smoothstep(6.0, 14.0, px);
    let veins = abs(fract(atan2(flat.y, flat.x + 1e-6) * 2.9) - 0.5) * length(flat) / 2.9 - 0.004;
    let rim = max(1.0 - coverage((wings + 0.085) * px), 0.5 * coverage(veins * px));
    scales = mix(scales, violet * vec3f(0.2, 0.14, 0.45), rim * fine);
    let spots = min(distance(flat, vec2f(0.56, 0.9)) - 0.11, distance(flat, vec2f(-0.55, 0.62)) - 0.08);
    scales = mix(scales, WHITE, max(coverage(spots * px), 1.0 - coverage((wings + 0.025) * px)));
    let result = with_feelers(over(vec4f(0.0), scales, coverage(wings * px)), p, px, WHITE);
    let body = min(oval(p, vec2f(-0.08, 0.0), vec2f(1.0, 0.0), vec2f(0.52, 0.1)), distance(p, vec2f(0.46, 0.0)) - 0.11);
    return over(result, mix(CHITIN, violet, 0.6 * falloff(max(-body, 0.0), 0.06)), coverage(body * px));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let p = vec2f(in.p.x, abs(in.p.y));
    if in.kind == FIREFLY {
        return firefly(p, in.state.x, in.state.y);
    }
    return butterfly(p, in.state.x, in.state.y);
}
