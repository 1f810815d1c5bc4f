// A ring that turns beneath each creature that hunts the player's cell or is its prey.

@vertex
fn vertex(@builtin(vertex_index) index: u32, creature: Sprite, tile: Tile) -> Varying {
    let pose = pose_of(creature);
    let eaten = swallowed(offset_of(creature.cell));
    let centre = centre_of(creature) + pose.offset;
    let is_hunter = ((frame.hunter_levels >> pose.level) & 1u) == 1u;
    let radius = ring_radius(f32(pose.level)) * pose.scale * (1.0 - eaten);
    let turn = fract(frame.seconds * select(0.08, -0.04, is_hunter)) * frame.liveliness;
    // Distant rings are faded, since many bright ones would hide an attack's warning.
    let nearness = 1.0 - smoothstep(2.5, 7.0, distance(centre, frame.swimmer_centre));
    let opacity = mix(select(0.14, 0.55, is_hunter), 1.0, nearness) * smoothstep(12.0, 30.0, frame.cell_px);
    return stamp(index, tile, mix(centre, frame.swimmer_centre, eaten), heading(TAU * turn) * radius, vec3f(opacity, 0.0, 0.0));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return stamped(in) * in.state.y;
}
