// A Wild creature's coat pattern. Like body.wgsl, this is Rust as well as WGSL.

// Roughly the distance to the coat's dark markings. Mirrors the order of `Coat` in grows-sim.
fn markings(p: vec2f, coat: f32) -> f32 {
    let along = cos(p.x * 7.5);
    let across = cos(p.y * 7.5);
    let spotted = select(1.0, 0.9 - along - across, coat == 1.0);
    let striped = select(spotted, cos(p.x * 11.0 + 4.0 * abs(p.y)), coat == 2.0);
    let ringed = select(striped, cos(length(p) * 13.0), coat == 3.0);
    let pied = select(ringed, 7.0 * p.y + 1.2 * along, coat == 4.0);
    let chequered = select(pied, along * across, coat == 5.0);
    let rayed = select(chequered, 2.0 * length(p) - 7.5 * fold_six(p).y, coat == 6.0);
    return select(rayed, 7.0 * abs(p.y) - 2.0, coat == 7.0) / 7.5;
}
