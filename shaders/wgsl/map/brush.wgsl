// The outline of all cells within some steps of one. The first instance is a challenge's ring, and
// the second what a tool would touch.

// When zoomed out, a ring of this radius is added so that the brush shows around a finger.
const RING_PX = 26.0;

struct Varying {
    @builtin(position) position: vec4f,
    // From the middle cell's centre.
    @location(0) p: vec2f,
    // Its radius in steps, and 1 for a tool's.
    @location(1) @interpolate(flat, either) state: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varying {
    let outline = frame.outlines[instance];
    var out: Varying;
    out.p = quad_corner(index) * max(outline.z + 0.6 + 10.0 / frame.cell_px, (RING_PX + 10.0) / frame.cell_px) * f32(outline.z >= 0.0);
    out.position = to_clip(outline.xy + out.p);
    out.state = vec2f(outline.z, f32(instance));
    return out;
}

fn cell_distance(p: vec2f) -> f32 {
    let folded = fold_six(p);
    let beyond = folded - vec2f(0.5, min(folded.y, 0.28867513));
    return length(beyond) * sign(beyond.x);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let radius = in.state.x;
    let colour = mix(GOLD, WHITE, in.state.y);
    // By symmetry only a twelfth of the outline is needed: from one corner, along one side.
    let corner = vec2f(radius, 0.0);
    let side = vec2f(-0.5, ROW_PITCH);
    let from_corner = fold_six(in.p) - corner;
    let nearest = clamp(round(dot(from_corner, side)), 0.0, radius);
    let to_cell = cell_distance(from_corner - side * nearest);
    // Only the cells' outer edges belong to the outline.
    let outward = dot(from_corner, vec2f(ROW_PITCH, 0.5));
    let is_inner = radius > 0.0 && outward < 0.28867513 && from_corner.x < 0.25;
    let off_px = select(to_cell, min(-abs(to_cell), outward - 0.28867513), is_inner) * frame.cell_px;

    let half_width_px = clamp(frame.cell_px * 0.04, 1.0, 3.0);
    let is_small = 1.0 - smoothstep(0.5, 0.8, (radius + 0.5) * frame.cell_px / RING_PX);
    let off_ring_px = abs(length(in.p) * frame.cell_px - RING_PX);
    let shade = max(falloff(abs(off_px), 9.0), falloff(off_ring_px, 7.0) * is_small);
    let washed = over(vec4f(0.0, 0.0, 0.0, 0.65 * shade), colour, mix(0.04, 0.13, in.state.y) * coverage(off_px));
    return over(washed, colour, max(coverage(abs(off_px) - half_width_px), coverage(off_ring_px - 1.2) * is_small));
}
