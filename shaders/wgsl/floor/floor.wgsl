// What every floor shares. The floor is all of the ground that has no sharp edge, and it is drawn
// at a fraction of the screen's resolution. `floor_colour` belongs to the mode or the view.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // As `open_water_at` gives it, and in w the share of the ripples that belong to the cells.
    @location(1) water: vec4f,
    @location(2) @interpolate(flat, either) paved: f32,
}

// The three cells around a place.
struct Nearby {
    // Each one's rock, and how near it is: 1 at its centre and 0 at another's.
    rocks: vec3u,
    weights: vec3f,
    warmth: f32,
    lushness: f32,
    // Of the one that holds the place.
    grain: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varying {
    let place = corner_within(index, beyond_map(1.0), frame.floor_bounds);
    return Varying(to_floor(place), place, vec4f(open_water_at(place), smoothstep(20.0, 48.0, frame.cell_px)), paved());
}

fn nearby(place: vec2f) -> Nearby {
    let row = place.y / ROW_PITCH;
    let axial = vec2f(place.x - row / 2.0, row);
    let base = frame.origin_cell + vec2i(floor(axial));
    let within = fract(axial);
    // Two triangles share the second and third cells.
    let beyond = within.x + within.y - 1.0;
    let weights = vec3f(abs(beyond), within - max(beyond, 0.0));
    let first = offset_of(base + i32(beyond > 0.0));
    let second = offset_of(base + vec2i(1, 0));
    let third = offset_of(base + vec2i(0, 1));
    let a = load_cell(first);
    let b = load_cell(second);
    let c = load_cell(third);
    let nearest = select(select(first, third, weights.z > weights.x), second, weights.y > max(weights.x, weights.z));
    let facts = vec3u(a.y, b.y, c.y);
    let warmth = dot(weights, vec3f(vec3u(a.x, b.x, c.x))) / 255.0;
    return Nearby(facts & vec3u(3u), weights, warmth, dot(weights, lushness_of(facts)), grain_of(nearest));
}

// Caustics in x and silt in y. The pattern is fixed to the map when close, and scales with the zoom when far.
fn water_light(in: Varying) -> vec2f {
    if frame.view != VIEW_EVERYTHING {
        return vec2f(0.0, 0.5);
    }
    var light = vec2f(0.0);
    if IS_CLOSE && in.water.w > 0.0 {
        light = caustics(in.place) * in.water.w;
    }
    if in.water.w < 1.0 {
        light += open_water(in.water.xyz).xy * vec2f(0.4, 1.0) * (1.0 - in.water.w);
    }
    return light;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    var detail = f32(READS_CELLS);
    if READS_CELLS && READS_SUMMARY {
        detail = frame.detail * saturate(-distance_to(frame.window_bounds, in.place) - 1.0);
    }
    var near: Nearby;
    if READS_CELLS {
        near = nearby(in.place);
    }
    let on_map = clamp(in.place, frame.map_bounds.xy + 0.5, frame.map_bounds.zw - 0.5);
    var far = vec4f(0.0);
    if READS_SUMMARY {
        far = summarised(on_map, WITH_TEMPERATURE);
    }
    let shade = 1.0 + 0.11 * (near.grain - 0.5) * in.paved * detail;
    return vec4f(floor_colour(on_map, near, far, water_light(in), detail) * shade + dither(in.position.xy), 0.0);
}
