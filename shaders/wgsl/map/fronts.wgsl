// The line where a territory ends: a quad for each lineage in each square of four blocks that it crosses.

// Mirrors `Front` in grows-scene.
struct Front {
    // The top left block, counted from the summary's first.
    @location(0) block: vec2i,
    // This lineage's signed margins in the four, in row order.
    @location(1) field: vec4f,
    // Its badge, and n where a block is 2 to the n cells wide.
    @location(2) facts: vec2u,
}

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) part: vec2f,
    @location(1) @interpolate(flat, either) field: vec4f,
    // Alpha holds the opacity.
    @location(2) @interpolate(flat, either) colour: vec4f,
    // The line's width in pixels, and how many of those go to a block.
    @location(3) @interpolate(flat, either) widths: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, front: Front) -> Varying {
    let cells = f32(1u << front.facts.y);
    let part = quad_corner(index) / 2.0 + 0.5;
    let place = frame.summary_bounds.xy + (vec2f(front.block) + 0.5 + part) * vec2f(1.0, ROW_PITCH) * cells;
    let block_px = cells * frame.cell_px;
    let line_px = clamp(block_px / 7.0, 1.0, 2.6);
    let colour = colour_of_badge(front.facts.x) * select(1.0, DIMMED, is_dimmed(front.facts.x));
    let opacity = max(1.0 - smoothstep(9.0, 20.0, frame.cell_px), 1.0 - frame.detail);
    return Varying(to_clip(place), part, front.field, vec4f(colour, opacity), vec2f(line_px, block_px / line_px));
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let front = front_between(in.field, in.part);
    return front_line(in.colour.rgb, front.x, front.y * in.widths.y, in.widths.x) * in.colour.a;
}
