// Creatures too small for any part to show.

@vertex
fn vertex(@builtin(vertex_index) index: u32, creature: Sprite) -> Varying {
    let level = creature.facts.x;
    let colour = mix(colour_of(creature, level), WHITE, pallor_of(0.0));
    let paint = vec4f(colour, 1.0) * opacity_of(creature, level) * f32(creature.facts.z < ABSORBED);
    return speck(index, centre_of(creature) + stride_of(creature), 1.04 * radius_of(level) * frame.cell_px, paint, glow_of(creature));
}
