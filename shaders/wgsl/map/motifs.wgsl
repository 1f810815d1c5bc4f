// A tuft, a flake, a cushion or a chip, in some of Wild's cells. There is an instance for each cell on the
// screen.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    // The radius in pixels, a number from 0 to 1, its swaying and its habitat.
    @location(1) @interpolate(flat, either) state: vec4f,
    @location(2) @interpolate(flat, either) ground: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varying {
    let columns = u32(frame.seen_cells.z - frame.seen_cells.x);
    let at = frame.seen_cells.xy + vec2i(vec2u(instance % columns, instance / columns));
    let grain = grain_of(at);
    var out: Varying;
    if grain > 0.36 {
        return out;
    }
    let cell = load_cell(at);
    let habitat = cell.y & 3u;
    let luck = fract(grain * 37.3);
    let lushness = lushness_of(vec3u(cell.y)).x;
    // Grazers crop the tufts and cushions, and leave flakes and chips.
    let radius = (0.19 + 0.2 * grain) * select(lushness, 1.0, (habitat & 1u) == 1u);
    let centre = place_of(vec2i(at.x - (at.y >> 1u), at.y)) + heading(grain * 90.0) * 0.16;
    out.p = quad_corner(index) * 0.98;
    out.position = to_clip(centre + turned_to(out.p * radius, heading(luck * 6.0 * f32(habitat > 0u))));
    out.state = vec4f(radius * frame.cell_px, luck, wave(0.25, luck * 3.0), f32(habitat));
    let warmth = f32(cell.x) / 255.0;
    let light = vec2f(0.04, 0.5);
    let lit = as_dived(habitat_floor(share_of(habitat), light, warmth, lushness), centre, warmth, light);
    out.ground = lit * smoothstep(14.0, 36.0, frame.cell_px);
    return out;
}

// Each motif is a colour that multiplies the ground. `p` is in motif radii, with y down.
fn meadow_motif(p: vec2f, px: f32, luck: f32, sway: f32) -> vec3f {
    if luck < 0.22 {
        let petal = length(fold_six(p) - vec2f(0.36, 0.0)) - 0.19;
        let flower = mix(WHITE, vec3f(5.2, 2.5, 5.2), coverage(petal * px));
        return mix(flower, vec3f(7.0, 2.7, 0.6), coverage((length(p) - 0.17) * px));
    }
    let height = 0.7 - p.y;
    let across = abs(p.x - 0.1 * height * height * sway);
    let middle = across - 0.15 * (1.0 - height / 1.6);
    let side = (abs(across - 0.16 - 0.45 * height * height) - 0.17 * (1.0 - height / 1.15)) * 0.8;
    return mix(WHITE, vec3f(1.65, 1.75, 1.2), coverage(max(min(middle, side), -height) * px));
}

fn frost_motif(p: vec2f, px: f32, sway: f32) -> vec3f {
    let arm = fold_six(p);
    let barb = max(abs(arm.x - 0.5 - 0.7 * arm.y) * 0.8, arm.y - 0.2);
    let flake = min(max(arm.y, arm.x - 0.88), barb) - 0.05;
    return mix(WHITE, vec3f(2.1, 1.85, 1.55) + 0.25 * sway, coverage(flake * px));
}

fn moss_motif(p: vec2f, px: f32) -> vec3f {
    let cushions = min(
        distance(p, vec2f(-0.35, 0.2)) - 0.5,
        min(distance(p, vec2f(0.5, 0.32)) - 0.32, distance(p, vec2f(0.22, -0.5)) - 0.36),
    );
    return mix(WHITE, vec3f(1.3, 1.35, 1.15) + vec3f(1.6, 0.5, 0.3) * saturate(-cushions * 2.5), coverage(cushions * px));
}

fn flint_motif(p: vec2f, px: f32) -> vec3f {
    let chip = max(abs(p.y) * 0.9 + p.x * 0.42 - 0.4, abs(p.y) * 0.7 - p.x * 0.7 - 0.5);
    return mix(WHITE, vec3f(mix(1.2, 1.8, coverage(p.y * px))), coverage(chip * px));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let px = in.state.x;
    var tint: vec3f;
    if in.state.w == 0.0 {
        tint = meadow_motif(in.p, px, in.state.y, in.state.z);
    } else if in.state.w == 1.0 {
        tint = frost_motif(in.p, px, in.state.z);
    } else if in.state.w == 2.0 {
        tint = moss_motif(in.p, px);
    } else {
        tint = flint_motif(in.p, px);
    }
    return vec4f(in.ground * (tint - 1.0), 0.0);
}
