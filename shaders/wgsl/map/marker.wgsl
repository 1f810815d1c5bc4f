// A ring around what the player has picked or is being shown.

// In radii. The rest of the quad is for the ring's shadow.
const MARKER_EXTENT = 1.4;
// A ring larger than both of these marks an area, and is drawn thinner so as not to hide its cells.
const WIDEST_PICK_CELLS = 2.5;
const WIDEST_PICK_PX = 120.0;

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varying {
    var out: Varying;
    out.p = quad_corner(index) * MARKER_EXTENT;
    out.position = to_clip(frame.marker_centre + out.p * frame.marker_radius);
    return out;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let radius_px = frame.marker_radius * frame.cell_px;
    let off_ring = abs(length(in.p) - 1.0);
    // Four spokes tell it from the ring that flashes around a combine.
    let folded = abs(in.p);
    let off_spoke = length(folded - vec2f(clamp((folded.x + folded.y) / 2.0, 0.71, 0.92)));
    let is_pick = frame.marker_radius <= WIDEST_PICK_CELLS || radius_px <= WIDEST_PICK_PX;
    let off = select(off_ring, min(off_ring, off_spoke), is_pick);
    let half_width_px = clamp(radius_px * 0.055, 1.5, select(2.5, 5.0, is_pick));
    // The shadow keeps it in sight over bright ground.
    let shadow = vec4f(0.0, 0.0, 0.0, 0.7 * falloff(off, select(min(0.4, 10.0 / radius_px), 0.4, is_pick)));
    return over(shadow, WHITE, coverage(off * radius_px - half_width_px));
}
