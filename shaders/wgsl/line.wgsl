// A straight piece of a hexagon's side. Mirrors `Line` in grows-scene.

struct Line {
    @location(0) ends: vec4f,
    // Level, wear out of 255, for a fallen wall its age in minutes plus one, and its style.
    @location(1) facts: vec4u,
}

// Mirrors `Style` in grows-scene. A wall is 0.
const OUTLINE = 1u;
const PICKED = 2u;

// A wall's visual weight from 0 to 1, by its length on screen, so that every zoom shows a few distinct
// levels.
fn rank_of(piece: Line) -> f32 {
    return saturate((log2(frame.band_px * 0.577 / 11.0) + 1.4037 * f32(piece.facts.x)) / 4.0);
}

fn opacity_of(piece: Line) -> f32 {
    // From afar, Wild's walls give way to the fronts between territories.
    let gives_way = frame.is_wild == 1u && frame.view == VIEW_EVERYTHING;
    return smoothstep(0.0, 0.35, rank_of(piece)) * select(1.0, mix(0.4, 0.8, smoothstep(5.0, 20.0, frame.cell_px)), gives_way);
}

// The faintest walls on screen are tinted blue, like low walls seen close up.
fn colour_of(piece: Line) -> vec3f {
    let colour = palette.walls[piece.facts.x].rgb * mix(vec3f(0.15, 0.85, 1.15), WHITE, saturate(rank_of(piece) * 1.25));
    return colour * (1.0 - 0.6 * f32(piece.facts.y) / 255.0);
}

// Falls from 1 to 0 over the three minutes for which a fallen wall shows.
fn afterglow(piece: Line) -> f32 {
    return 1.0 - (f32(piece.facts.z) - 1.0 + frame.tick_fraction) / 3.0;
}

fn half_length_px(piece: Line) -> f32 {
    return distance(piece.ends.xy, piece.ends.zw) / 2.0 * frame.cell_px;
}

// The place this far along and across it from its middle.
fn place_beside(piece: Line, along_across_px: vec2f) -> vec2f {
    let middle = frame.lines_origin + (piece.ends.xy + piece.ends.zw) / 2.0;
    return middle + turned_to(along_across_px, normalize(piece.ends.zw - piece.ends.xy)) / frame.cell_px;
}
