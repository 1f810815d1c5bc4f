// The amoeba, drawn as metaballs, one per cell. Facts: the terrain of each of a corner's three cells.

// Bits of a cell's terrain.
const IS_AMOEBA = 16u;
const IS_NEW = 32u;

struct Varying {
    @builtin(position) position: vec4f,
    // From the first cell before any turning, and then the place within the ground's patterns.
    @location(0) ways: vec4f,
    @location(1) @interpolate(flat, either) heights: vec3f,
    // The way to the light before any turning, and how close it is.
    @location(2) @interpolate(flat, either) view: vec3f,
    @location(3) @interpolate(flat, either) drifts: vec4f,
}

fn height_of(terrain: u32, cell: vec2i) -> f32 {
    let at = offset_of(cell);
    let grown = select(1.0, smoothstep(0.0, 1.0, frame.tick_fraction), (terrain & IS_NEW) != 0u);
    return grown * f32((terrain & IS_AMOEBA) != 0u && swallowed(at) == 0.0) * (1.0 + 0.1 * wave(0.45, grain_of(at)));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, corner: Corner) -> Varying {
    let flip = flip_of(corner);
    let place = place_of(corner.cell) + step_to(index) * f32(flip);
    return Varying(
        corner_position(corner, index),
        vec4f(step_to(index), (place + frame.pattern_origin) / 8.0),
        vec3f(
            height_of(corner.facts.x, corner.cell),
            height_of(corner.facts.y, corner.cell + vec2i(flip, 0)),
            height_of(corner.facts.z, corner.cell + vec2i(0, flip)),
        ),
        vec3f(LIGHT * f32(flip), smoothstep(7.0, 26.0, frame.cell_px)),
        vec4f(drift(vec2f(0.021, -0.016)), drift(vec2f(-0.006, 0.004))),
    );
}

// A metaball's height, with its slope in y and z. It is zero before a fourth cell's triangle begins.
fn bump(way: vec2f, height: f32) -> vec3f {
    let rest = saturate(1.0 - dot(way, way) / 0.75);
    return vec3f(rest, way) * (rest * height);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let bumps = bump(in.ways.xy, in.heights.x) + bump(in.ways.xy - step_to(1u), in.heights.y) + bump(in.ways.xy - step_to(2u), in.heights.z);
    let slope = bumps.yz * (-4.0 / 0.75);
    let flow = pattern(in.ways.zw + in.drifts.xy).g;
    let depth = bumps.x - (0.08 + 0.5 * flow);
    let cover = coverage(-depth / (length(slope) + 0.3) * frame.cell_px);

    let green = palette.things[AMOEBA].rgb;
    let close = in.view.z;
    let veins = falloff(pattern(in.ways.wz + (flow - 0.5) * 0.05 + in.drifts.zw).r, 0.5) * close;
    var jelly = green * mix(mix(vec3f(0.78, 0.84, 0.8), vec3f(0.22, 0.56, 0.6) + 0.3 * flow, close), vec3f(0.95), max(falloff(depth, 0.42), 0.55 * veins));
    jelly -= vec3f(0.3, 0.26, 0.3) * (dot(slope, in.view.xy) * close * falloff(abs(depth - 0.16), 0.3));
    jelly = mix(jelly, mix(green, WHITE, 0.55), falloff(depth, 0.12));
    let glow = green * (0.3 * sqrt(bumps.x) * saturate(1.0 + depth * 2.0));
    return over(vec4f(glow, 0.0), jelly, cover * 0.96) * frame.detail;
}
