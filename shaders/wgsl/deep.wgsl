// The open water beyond the map's rim. It is drawn on the floor, and again at full resolution along the
// coast.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) water: vec3f,
    // The colour of the shallows, and one over their width.
    @location(2) @interpolate(flat, either) shelf: vec4f,
}

// The map's bounds, averaging the half-cell offset of odd rows.
fn coast() -> vec4f {
    return frame.map_bounds + vec4f(0.25, 0.15, -0.25, -0.15);
}

fn varying_at(position: vec4f, place: vec2f) -> Varying {
    let size = frame.map_bounds.zw - frame.map_bounds.xy;
    let shelf = min(0.5 * max(size.x, size.y), 520.0 / frame.cell_px) + 2.0;
    let tint = mix(vec3f(0.04, 0.09, 0.27), vec3f(0.01, 0.21, 0.3), frame.daylight);
    return Varying(position, place, open_water_at(place), vec4f(tint, 1.0 / shelf));
}

fn deep(in: Varying) -> vec3f {
    let water = open_water(in.water);
    let offshore = max(distance_to(coast(), in.place), 0.0) * in.shelf.w;
    let shallows = exp2(-2.4 * offshore * (1.5 - water.y));
    let surf = 0.5 + 0.5 * wave(0.12, water.y * 1.2 - offshore * 4.0);
    let lit = shallows * (0.5 + 0.9 * water.x * (0.3 + water.y) + 0.25 * surf * surf * surf) + 0.7 * exp2(-26.0 * offshore);
    let specks = water.z * (0.4 + 0.6 * surf) * (1.3 - 0.4 * frame.daylight);
    return mix(vec3f(0.01, 0.016, 0.06), vec3f(0.04, 0.045, 0.16), water.y) + in.shelf.rgb * lit + vec3f(0.45, 0.95, 1.3) * specks + dither(in.position.xy);
}
