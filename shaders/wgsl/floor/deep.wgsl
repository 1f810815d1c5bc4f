// Open water, as four rectangles around the map. They start far enough out not to blur into the land.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) side: u32) -> Varying {
    let place = corner_around(index, side, frame.floor_bounds, beyond_map(1.0));
    return varying_at(to_floor(place), place);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return vec4f(deep(in), 0.0);
}
