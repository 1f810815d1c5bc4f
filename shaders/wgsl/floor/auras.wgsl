@vertex
fn vertex(@builtin(vertex_index) index: u32, creature: Sprite) -> Varying {
    let level = creature.facts.x;
    let shown = f32(creature.facts.z < ABSORBED) * (1.0 - swallowed(offset_of(creature.cell)));
    let grown = select(1.0, smoothstep(0.0, 0.7, frame.tick_fraction), creature.facts.z == HATCHED);
    let light = aura_of(colour_of(creature, level)) * glow_of(creature) * opacity_of(creature, level);
    return glow(index, centre_of(creature) + stride_of(creature), 2.65 * radius_of(level) * shown * grown, light);
}
