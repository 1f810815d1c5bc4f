// Where a fly is, and how large it is drawn.
// Facts: which it is, its head, and 1 if it has come from the cell behind.

fn fly_centre(fly: Sprite) -> vec2f {
    return centre_of(fly) + heading(f32(fly.facts.y) * SIXTH_TURN) * f32(fly.facts.z) * (frame.tick_fraction - 1.0);
}

// There are few, and each can wreck a colony, so they show at any zoom: from afar, as sparks.
fn fly_radius() -> f32 {
    return max(0.5, clamp(2.0 + 1.3 * frame.cell_px, 2.4, 9.0) / frame.cell_px);
}

// Its wings' spread, or its lantern's brightness.
fn fly_beat() -> f32 {
    return 0.78 + 0.22 * wave(2.3, 0.25);
}
