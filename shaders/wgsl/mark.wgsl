// A mark on the ground, or a block of them. Facts: its kind, n where the block is 2 to the n cells wide, how
// much of the block is marked out of 255, and 1 more than the direction of a step in progress. Shares: its age.

// Mirrors `MarkKind` in grows-sim, and then the two that grows-scene adds.
const FLAME = 0u;
const ASH = 1u;
const EMBERS = 2u;
const RIME = 3u;
const BONES = 4u;
const PLAGUE = 5u;
const SICKNESS = 6u;

const BONE_WHITE = vec3f(0.96, 0.93, 0.82);

fn block_cells(mark: Sprite) -> f32 {
    return f32(1u << mark.facts.y);
}

fn marked_share(mark: Sprite) -> f32 {
    return f32(mark.facts.z) / 255.0;
}

// The least radius of a flame, however far out the view is.
fn least_flame_px() -> f32 {
    return clamp(0.011 * min(frame.size_px.x, frame.size_px.y), 6.5, 12.0);
}

// 1 while it is fresh, and 0 when its time is up.
fn freshness(mark: Sprite) -> f32 {
    return 1.0 - smoothstep(0.35, 1.0, mark.shares.x);
}

// Two numbers from -1 to 1 that belong to its place.
fn scatter_of(mark: Sprite) -> vec2f {
    return vec2f(grain_of(mark.cell), grain_of(mark.cell.yx + 77)) * 2.0 - 1.0;
}

// An upright skull, about 1 in radius. Its outline ends within 1.2.
fn with_skull(under: vec4f, p: vec2f, px: f32) -> vec4f {
    let side = vec2f(abs(p.x), p.y);
    let jaw = length(max(abs(p - vec2f(0.0, 0.55)) - 0.26, vec2f(0.0))) - 0.17;
    let skull = min(length(p + vec2f(0.0, 0.18)) - 0.8, jaw);
    let socket = length(side - vec2f(0.34, -0.04)) - 0.24;
    let nose = max(side.x - 0.7 * (p.y - 0.2), p.y - 0.42);
    let teeth = max(abs(side.x - 0.15) - 0.035, 0.66 - p.y);
    let colour = mix(BONE_WHITE, INK, coverage(min(socket, min(nose, teeth)) * px));
    return over(over(under, INK, 0.85 * coverage((skull - 0.16) * px)), colour, coverage(skull * px));
}
