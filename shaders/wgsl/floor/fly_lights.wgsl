@vertex
fn vertex(@builtin(vertex_index) index: u32, fly: Sprite) -> Varying {
    let is_firefly = fly.facts.x == FIREFLY;
    let lantern = heading(f32(fly.facts.y) * SIXTH_TURN) * select(0.0, -0.42, is_firefly) * fly_radius();
    let tint = select(vec3f(0.64, 0.48, 0.8), vec3f(1.3, 0.94, 0.52) * fly_beat(), is_firefly);
    let light = vec4f(palette.things[fly.facts.x].rgb * tint, 1.0);
    return glow(index, fly_centre(fly) + lantern, select(2.6, 2.1, is_firefly) * fly_radius(), light);
}
