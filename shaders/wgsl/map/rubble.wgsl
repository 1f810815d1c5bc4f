// One edge of a fallen wall, bursting into shards over three minutes.
// Facts: the wall's level, the edge's direction and its age in minutes.

struct Varying {
    @builtin(position) position: vec4f,
    // Across the edge, and along it.
    @location(0) p: vec2f,
    @location(1) @interpolate(flat, either) colour: vec4f,
    // How far the burst has gone, the shards' size and a seed.
    @location(2) @interpolate(flat, either) state: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, edge: Sprite) -> Varying {
    let facing = heading(f32(edge.facts.y) * SIXTH_TURN);
    let corner = quad_corner(index) * 0.9;
    let progress = (f32(edge.facts.z) + frame.tick_fraction) / 3.0;
    let paint = palette.walls[edge.facts.x];

    var out: Varying;
    out.position = to_clip(centre_of(edge) + facing / 2.0 + corner);
    out.p = seen_facing(corner, facing);
    let flash = mix(vec3f(1.0, 0.93, 0.7), paint.rgb, smoothstep(0.0, 0.7, progress));
    out.colour = vec4f(flash, paint.a * frame.detail);
    out.state = vec3f(progress, 0.03 + 0.45 * wall_half_width(f32(edge.facts.x)), edge.shares.y);
    return out;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let left = 1.0 - in.state.x;
    let flown = 1.0 - left * left;
    var cover = 0.0;
    for (var shard = 0; shard < 5; shard++) {
        let luck = fract(in.state.z * 37.0 + f32(shard) * 0.618);
        let start = vec2f(0.0, (f32(shard) - 2.0) * 0.12);
        let from_shard = in.p - start * (1.0 + flown) - vec2f((luck - 0.5) * 1.2 * flown, 0.0);
        let tumbled = abs(seen_facing(from_shard, heading(luck * 9.0 + flown * 3.0)));
        cover = max(cover, coverage((tumbled.x + 0.6 * tumbled.y - in.state.y * left) * frame.cell_px + 0.5));
    }
    let dust = in.colour.rgb * falloff(length(in.p), 0.5 + 0.4 * flown) * left * left * 0.4;
    return over(vec4f(dust, 0.0), in.colour.rgb, cover) * in.colour.a;
}
