// What all shaders share. Lengths are in cells unless their names say otherwise, and places are
// relative to the cell in the middle of the screen, which keeps them exact on the largest map.
// Colours are sRGB values, blended as they are.

// Mirrors `FrameUniform` in grows-render.
struct Frame {
    size_px: vec2f,
    centre: vec2f,
    origin_cell: vec2i,
    map_cells: vec2i,
    // Rectangles, as left, top, right, bottom.
    map_bounds: vec4f,
    window_bounds: vec4f,
    summary_bounds: vec4f,
    overview_bounds: vec4f,
    // All of the floor's texture, of which a frame may use only a part.
    floor_bounds: vec4f,
    // The cell texture's first column and row, and one past its last. Then the same for the screen.
    window_cells: vec4i,
    seen_cells: vec4i,
    // The centre and radius in steps of a challenge's ring, then of the brush. A negative radius hides it.
    outlines: array<vec4f, 2>,
    // Where the wall lines' own origin lies.
    lines_origin: vec2f,
    // Where the origin cell lies within the repeat of the ground's patterns.
    pattern_origin: vec2f,
    cell_px: f32,
    // 0 where only summaries are drawn, 1 where only cells are.
    detail: f32,
    summary_mip: f32,
    overview_mip: f32,
    tick_fraction: f32,
    // Wraps at 1000, so rates with up to three decimals run on unbroken.
    seconds: f32,
    daylight: f32,
    view: u32,
    // The cross-fade from the previous summary's glow to this one's, from 0 to 1.
    glow_fade: f32,
    // The width of a texel of the floor.
    floor_px: f32,
    egg_opacity: f32,
    // The brightness of Classic's glow when zoomed out.
    exposure: f32,
    // The zoom used for level of detail: less than `cell_px` on a very large screen.
    band_px: f32,
    // Zero when nothing is marked.
    marker_radius: f32,
    marker_centre: vec2f,
    // The share of the map's texture in use while the resolution is lowered.
    stretched_share: vec2f,
    // `cell_px` at that lowered resolution.
    drawn_cell_px: f32,
    is_wild: u32,
    // The tag of the one lineage that is not dimmed, or 0.
    highlight: u32,
    // -1 in midwinter and 1 in midsummer.
    summer: f32,
    // The mip levels that hold the territories.
    summary_territory_mip: i32,
    overview_territory_mip: i32,
    // How deep an ice age is, from 0 to 1.
    ice: f32,
    padding: f32,
    more_padding: vec2f,
    // The rest mirrors `Influence`. This is where the player's cell is.
    swimmer_centre: vec2f,
    // A bit for each level of creature that hunts it, and for each that it can eat.
    hunter_levels: u32,
    prey_levels: u32,
    // How far frost and pain close in from the screen's edge, from 0 to 1.
    chill: f32,
    pain: f32,
    // 1, or 0 when motion is reduced.
    liveliness: f32,
    emptied_count: u32,
    // The creature about to bite, the offset to its target, and the progress of its rearing and its lunge.
    biter: vec2f,
    bite_way: vec2f,
    rearing: f32,
    lunge: f32,
    // Ground below this temperature chills the cell. Zero when nobody dives.
    least_warmth: f32,
    // 1 while the player dives and the view is close.
    immersion: f32,
    // Cells whose creature or thing it has eaten since the scene was captured:
    // column, row, and how far it has been swallowed, from 1 to 256.
    emptied: array<vec4i, 16>,
}

// Mirrors `PaletteUniform` in grows-render.
struct Palette {
    levels: array<vec4f, 25>,
    // Alpha holds the wall's opacity at this zoom.
    walls: array<vec4f, 9>,
    temperatures: array<vec4f, 9>,
    lineages: array<vec4f, 16>,
    // The ground of each habitat.
    habitats: array<vec4f, 4>,
    things: array<vec4f, 5>,
    nutrients: array<vec4f, 4>,
    standings: array<vec4f, 2>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<uniform> palette: Palette;

const VIEW_EVERYTHING = 0u;
const VIEW_WALLS = 1u;
const VIEW_TEMPERATURE = 2u;
const VIEW_EGGS = 3u;
const VIEW_CREATURES = 4u;

// The order of `palette.things`.
const AMOEBA = 0u;
const DIAMOND = 1u;
const BOULDER = 2u;
const FIREFLY = 3u;
const BUTTERFLY = 4u;

// The order of `palette.standings`.
const PREY = 0u;
const HUNTER = 1u;

// The opacity of the other lineages while one is highlighted.
const DIMMED = 0.2;

const SICKLY = vec3f(0.72, 0.86, 0.3);

const TAU = 6.2831853;
const SIXTH_TURN = 1.0471976;
const WHITE = vec3f(1.0);
// Points at the light, which is above the top left of the screen.
const LIGHT = vec2f(-0.5, -0.8660254);

fn to_clip(place: vec2f) -> vec4f {
    let px = (place - frame.centre) * frame.cell_px;
    return vec4f(px / frame.size_px * vec2f(2.0, -2.0), 0.0, 1.0);
}

fn uv_in(bounds: vec4f, place: vec2f) -> vec2f {
    return (place - bounds.xy) / (bounds.zw - bounds.xy);
}

// As `to_clip`, for what is drawn into the floor's texture.
fn to_floor(place: vec2f) -> vec4f {
    return vec4f((uv_in(frame.floor_bounds, place) - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
}

fn screen_bounds() -> vec4f {
    let half = frame.size_px / frame.cell_px / 2.0;
    return vec4f(frame.centre - half, frame.centre + half);
}

// The map, and this many texels of the floor more.
fn beyond_map(texels: f32) -> vec4f {
    return frame.map_bounds + vec4f(-1.0, -1.0, 1.0, 1.0) * texels * frame.floor_px / frame.cell_px;
}

// Breaks up the bands that eight bits leave in dark gradients.
fn dither(pixel: vec2f) -> f32 {
    return (fract(dot(pixel, vec2f(0.5, 0.25))) - 0.375) / 255.0;
}

// The corners of a square from -1 to 1, as a triangle strip.
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

// The corners of the triangle around a circle of radius 1. For a dot, it costs less than a square.
fn triangle_corner(index: u32) -> vec2f {
    return vec2f(3.4641016 * f32(index & 1u) + 1.7320508 * f32(index >> 1u) - 1.7320508, 3.0 * f32(index >> 1u) - 1.0);
}

// A corner of the part of `bounds` that lies within `limits`.
fn corner_within(index: u32, bounds: vec4f, limits: vec4f) -> vec2f {
    return clamp(select(bounds.xy, bounds.zw, quad_corner(index) > vec2f(0.0)), limits.xy, limits.zw);
}

// A vertex of one of the four rectangles that cover `outer` minus `hole`.
fn corner_around(index: u32, side: u32, outer: vec4f, hole: vec4f) -> vec2f {
    let inner = vec4f(hole.xy, max(hole.xy, hole.zw));
    let band = select(vec4f(outer.xyz, inner.y), vec4f(outer.x, inner.w, outer.zw), side == 1u);
    let flank = select(vec4f(outer.x, inner.yxw), vec4f(inner.zy, outer.z, inner.w), side == 3u);
    return corner_within(index, select(band, flank, side >= 2u), outer);
}

// The reverse of `seen_facing`.
fn turned_to(p: vec2f, facing: vec2f) -> vec2f {
    return seen_facing(p, facing * vec2f(1.0, -1.0));
}

// A sine wave of the ambient clock, with its phase in turns.
fn wave(hertz: f32, phase: f32) -> f32 {
    return sin(TAU * fract(frame.seconds * hertz + phase));
}

// A badge names a lineage: its colour in the low four bits, and its tag above.
fn colour_of_badge(badge: u32) -> vec3f {
    return palette.lineages[badge & 15u].rgb;
}

fn is_dimmed(badge: u32) -> bool {
    return frame.highlight != 0u && frame.highlight != ((badge >> 4u) & 0xfffu);
}

// A cell's column and row, from its axial coordinates.
fn offset_of(cell: vec2i) -> vec2i {
    return vec2i(cell.x + (cell.y >> 1u), cell.y);
}

// How far the player's cell has swallowed the contents of this column and row: 0 untouched, 1 gone.
fn swallowed(at: vec2i) -> f32 {
    var share = 0;
    for (var index = 0u; index < frame.emptied_count; index++) {
        share = select(share, frame.emptied[index].z, all(frame.emptied[index].xy == at));
    }
    return f32(share) / 256.0;
}

// The light that the player's cell sheds: 1 at its middle, and 0 some way off.
fn lamplight(place: vec2f) -> f32 {
    return falloff(distance(place, frame.swimmer_centre), 7.0);
}

fn wall_half_width(level: f32) -> f32 {
    return 0.022 + 0.19 * (1.0 - exp2(-0.42 * level));
}

// The centre of a cell, from its axial coordinates.
fn place_of(cell: vec2i) -> vec2f {
    let from_origin = vec2f(cell - frame.origin_cell);
    return vec2f(from_origin.x + from_origin.y / 2.0, from_origin.y * ROW_PITCH);
}

// Hashes a column and row to a number from 0 to 1.
fn grain_of(at: vec2i) -> f32 {
    var bits = u32(at.x & 0xffff) * 0x9e3779b1u + u32(at.y & 0xffff) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return f32(bits >> 24u) / 255.0;
}

// 0 while the ground is flat, and 1 once each cell is a paving stone.
fn paved() -> f32 {
    return frame.detail * smoothstep(10.0, 32.0, frame.cell_px) * select(1.0, 0.8, frame.is_wild == 1u);
}
