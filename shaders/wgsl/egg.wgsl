// Where an egg lies, and how large it is drawn.
// Facts: level, place in the clutch, size of the clutch, and 1 if just laid. Shares: ripeness.

fn egg_centre(egg: Sprite) -> vec2f {
    let clutch = f32(egg.facts.z);
    return centre_of(egg) + heading(TAU * (f32(egg.facts.y) / clutch + egg.shares.y)) * (0.12 + 0.026 * clutch) * f32(clutch > 1.0);
}

fn egg_radius_px(egg: Sprite) -> f32 {
    let t = frame.tick_fraction;
    let grown = select(1.0, smoothstep(0.1, 0.7, t) + 0.4 * pulse(0.4, 1.0, t), egg.facts.w == 1u);
    return egg_radius(f32(egg.facts.x), f32(egg.facts.z), f32(frame.view == VIEW_EGGS), frame.cell_px) * grown * frame.cell_px;
}

fn egg_opacity(egg: Sprite) -> f32 {
    // Faded in a dive, where eggs could be mistaken for nutrients.
    let faded = select(1.0, DIMMED, is_dimmed(egg.heritage.x)) * (1.0 - 0.55 * frame.immersion);
    return frame.egg_opacity * saturate(egg_radius_px(egg)) * faded;
}
