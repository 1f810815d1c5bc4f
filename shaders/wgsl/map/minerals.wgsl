// Diamonds or boulders, from their tiles. A diamond bobs and glints.
// Facts: which it is, and 1 if it has just appeared. Shares: a boulder's damage.

@vertex
fn vertex(@builtin(vertex_index) index: u32, mineral: Sprite, tile: Tile) -> Varying {
    let arrival = select(1.0, frame.tick_fraction, mineral.facts.y == 1u);
    let eaten = swallowed(offset_of(mineral.cell));
    let grown = (mix(0.5, 1.0, smoothstep(0.0, 0.6, arrival)) + 0.2 * pulse(0.3, 1.0, arrival)) * (1.0 - eaten);
    let radius = select(boulder_radius(mineral.shares.x), diamond_radius(frame.cell_px), IS_DIAMOND);
    let centre = centre_of(mineral) + vec2f(0.0, 0.025 * wave(0.35, mineral.shares.y) * f32(IS_DIAMOND));
    let sweep = fract(frame.seconds * 0.3 + mineral.shares.y) * 7.0 - 2.0;
    let state = vec3f(frame.detail, 0.7 * (1.0 - arrival), sweep);
    return stamp(index, tile, mix(centre, frame.swimmer_centre, eaten), vec2f(radius * grown, 0.0), state);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    var result = stamped(in);
    var whiteness = in.state.z;
    if IS_DIAMOND {
        let p = in.uv_and_p.zw;
        let sweep = in.state.w;
        whiteness = max(whiteness, 0.75 * falloff(abs(p.x + 0.6 * p.y - sweep), 0.5) * saturate(result.a * 4.0 - 3.0));
        let star = abs(p - vec2f(-0.5, -0.62));
        let rays = falloff(sqrt(star.x) + sqrt(star.y), 1.15 * falloff(abs(sweep + 0.6), 1.2) + 1e-3) * 5.0;
        result = over(result, WHITE, saturate(rays) * saturate(frame.cell_px / 15.0 - 0.5));
    }
    return vec4f(mix(result.rgb, result.aaa, whiteness), result.a) * in.state.y;
}
