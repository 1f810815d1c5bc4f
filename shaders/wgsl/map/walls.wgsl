// The walls of one level that meet at a corner. Higher ones come later, and so pass over lower ones. Facts:
// for each of the three edges that lead from the corner, 0 if it has no such wall, or else its wear from 1 to
// 16.

const RIM_LEVEL = 8u;
// The halo must end inside the triangle.
const HALO_REACH = 0.288;

struct Varying {
    @builtin(position) position: vec4f,
    // From the corner, and then the place within the ground's patterns.
    @location(0) ways: vec4f,
    // How far along each walled edge.
    @location(1) alongs: vec3f,
    @location(2) @interpolate(flat, either) wears: vec3f,
    // Alpha holds the opacity.
    @location(3) @interpolate(flat, either) paint: vec4f,
    // Its half width in cells and in drawn pixels, the close-up blend, and its opacity.
    @location(4) @interpolate(flat, either) build: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, corner: Corner) -> Varying {
    let level = corner.facts.w >> 1u;
    // In a dive even the lowest walls must be visible, so they get a minimum width and brightness.
    let width = max(wall_half_width(select(f32(level), 3.0, level == RIM_LEVEL)), 0.045 * frame.immersion);
    let paint = max(palette.walls[level], vec4f(palette.walls[1].rgb * 1.15 * frame.immersion, 0.0));
    var out: Varying;
    if paint.a == 0.0 || (frame.view > VIEW_WALLS && level != RIM_LEVEL) {
        return out;
    }
    let v = step_to(index) - vec2f(0.5, 0.28867513);
    let place = place_of(corner.cell) + step_to(index) * f32(flip_of(corner));
    out.position = corner_position(corner, index);
    out.ways = vec4f(v, place + frame.pattern_origin);
    out.alongs = vec3f(-v.y, 0.5 * v.y - ROW_PITCH * v.x, 0.5 * v.y + ROW_PITCH * v.x) * vec3f(corner.facts.xyz > vec3u(0u));
    out.wears = (vec3f(corner.facts.xyz) - 1.0) / 15.0;
    out.paint = vec4f(paint.rgb, paint.a * frame.detail);
    // A wall thinner than a pixel is drawn a pixel wide and fainter, so that it does not sparkle.
    let width_px = width * frame.drawn_cell_px;
    out.build = vec4f(width, max(width_px, 0.5), smoothstep(24.0, 48.0, frame.cell_px), saturate(0.45 + width_px) * out.paint.a);
    return out;
}

// A tube of lit glass: a bright filament, a deeper colour around it, and a gleam at its skin.
fn glass(paint: vec3f, across: f32) -> vec3f {
    let deep = smoothstep(0.1, 0.85, across);
    let filament = falloff(across, 0.6);
    let tint = mix(vec3f(1.05) - vec3f(0.65, 0.39, 0.29) * deep, vec3f(1.12), saturate(across * 3.6 - 2.6));
    return mix(paint * tint, WHITE, 0.6 * paint.g * filament);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let along = max(max(in.alongs.x, in.alongs.y), max(in.alongs.z, 0.0));
    var distance = sqrt(max(dot(in.ways.xy, in.ways.xy) - along * along, 0.0));
    let own_wear = select(select(in.wears.x, in.wears.y, in.alongs.y == along), in.wears.z, in.alongs.z == along);
    let wear = select(max(in.wears.x, max(in.wears.y, in.wears.z)), own_wear, along > 0.0);
    let width = in.build.x;
    let close = in.build.z * f32(IS_CLOSE);
    var halo = 0.0;
    if IS_CLOSE {
        halo = falloff(max(distance - width, 0.0), HALO_REACH - width) * in.paint.a * close * 0.1;
    }
    if distance * frame.drawn_cell_px > in.build.y + 0.5 {
        return vec4f(in.paint.rgb * halo, 0.0);
    }
    var colour = in.paint.rgb;
    if IS_CLOSE {
        colour = mix(colour, glass(colour, saturate(distance / width)), close);
    }
    if wear > 0.0 {
        var dark: f32;
        if IS_CLOSE {
            let fine = pattern(in.ways.zw / 4.0);
            let crack_width = saturate(wear * 1.5 - fine.g + 0.4) * 0.22;
            dark = 0.92 * saturate((crack_width - fine.a) * frame.cell_px * 0.25);
            distance += wear * width * 0.45 * falloff(fine.a, 0.5) * close;
        } else {
            dark = 0.8 * saturate((0.04 + wear * 0.34 - pattern(in.ways.zw / 16.0).a) * frame.cell_px);
        }
        colour = mix(colour * (1.0 - 0.2 * wear), vec3f(0.02, 0.06, 0.1), dark);
    }
    return over(vec4f(in.paint.rgb * halo, 0.0), colour, coverage(distance * frame.drawn_cell_px - in.build.y) * in.build.w);
}
