// Where creatures are sick, from too far to see them: a spore for everyday sickness, and a skull for the plague.

struct Varying {
    @builtin(position) position: vec4f,
    // In its radii.
    @location(0) p: vec2f,
    // Its radius in pixels, its opacity, and 1 for the plague.
    @location(1) @interpolate(flat, either) state: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, outbreak: Sprite) -> Varying {
    let is_plague = outbreak.facts.x == PLAGUE;
    let share = marked_share(outbreak);
    let block_px = block_cells(outbreak) * frame.cell_px;
    var radius_px = clamp(0.11 * block_px, 2.4, 4.0) * mix(0.5, 1.0, share);
    if is_plague {
        radius_px = clamp(0.2 * block_px, 9.0, 16.0) * mix(0.7, 1.0, saturate(share * 20.0));
    }
    radius_px *= 1.0 + 0.08 * wave(0.7, grain_of(outbreak.cell));
    let p = quad_corner(index) * 1.35;
    let opacity = 1.0 - smoothstep(8.0, 11.0, frame.cell_px);
    return Varying(to_clip(centre_of(outbreak) + p * radius_px / frame.cell_px), p, vec3f(radius_px, opacity, f32(is_plague)));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let px = in.state.x;
    if in.state.z > 0.0 {
        return with_skull(vec4f(0.0), in.p, px) * in.state.y;
    }
    // The dark rim parts it from a yellow or green territory.
    let r = length(in.p);
    return over(vec4f(INK, 1.0) * 0.7 * coverage((r - 1.15) * px), SICKLY * 1.1, coverage((r - 0.8) * px)) * in.state.y;
}
