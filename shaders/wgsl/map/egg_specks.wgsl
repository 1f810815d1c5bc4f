// Eggs too small for a ring to show.

@vertex
fn vertex(@builtin(vertex_index) index: u32, egg: Sprite) -> Varying {
    let colour = select(palette.levels[egg.facts.x].rgb, colour_of_badge(egg.heritage.x), frame.is_wild == 1u);
    let paint = vec4f(mix(colour, WHITE, 0.25), 1.0) * egg_opacity(egg);
    return speck(index, egg_centre(egg), max(egg_radius_px(egg), 1.0), paint, 0.2 + 0.3 * egg.shares.x);
}
