// An ice age's falling snow, which wraps around the screen.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) flake: u32) -> Varying {
    let number = i32(flake);
    let nearness = grain_of(vec2i(number, 1));
    // Whole thousandths, so that the fall runs on unbroken as the clock wraps.
    let fall = round(vec2f(-20.0, 35.0) * (1.0 + 1.5 * nearness)) / 1000.0 * frame.seconds;
    let start = vec2f(grain_of(vec2i(number, 2)) + 0.012 * wave(0.3, nearness * 9.0), grain_of(vec2i(number, 3)));
    let screen = frame.size_px / frame.cell_px;
    let at = fract(start + fall) - 0.5;
    let radius_px = min(frame.size_px.x, frame.size_px.y) * mix(0.0016, 0.0042, nearness * nearness) + 0.4;
    return speck(index, frame.centre + at * screen * 1.02, radius_px, vec4f(0.55 + 0.35 * nearness), 0.5);
}
