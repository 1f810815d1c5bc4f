// How large things are. Like body.wgsl, this is Rust as well as WGSL: grows-scene sizes tiles by it.

// The share of its minute at which a creature that combines takes its new level.
const COMBINED_AT: f32 = 0.45;
// In their radii.
const EGG_EXTENT: f32 = 2.0;
const BOULDER_EXTENT: f32 = 1.36;
const DIAMOND_EXTENT: f32 = 1.5;
const RING_EXTENT: f32 = 1.38;

// In cells, as are the radii below.
fn wild_body_radius(level: f32) -> f32 {
    return 0.36 - 0.16 * exp2(-0.26 * (level - 1.0));
}

// At a middle distance bodies swell, so that their parts can still be told apart.
fn wild_radius(level: f32, cell_px: f32) -> f32 {
    return wild_body_radius(level) * (1.15 - 0.15 * smoothstep(30.0, 90.0, cell_px));
}

// Specks swell a little, to stay more than a pixel wide.
fn classic_radius(level: f32, cell_px: f32) -> f32 {
    return (0.44 - 0.2 * exp2(-0.26 * (level - 1.0))) * (1.0 + 0.35 * falloff(cell_px - 3.0, 9.0));
}

// `prominence` is 1 in the view of eggs.
fn egg_radius(level: f32, clutch: f32, prominence: f32, cell_px: f32) -> f32 {
    let swell = 1.0 + 0.7 * prominence * (1.0 - smoothstep(12.0, 50.0, cell_px));
    return (0.135 - 0.06 * exp2(-0.3 * level)) * (1.06 - 0.055 * clutch) * swell;
}

fn boulder_radius(damage: f32) -> f32 {
    return 0.5 - 0.07 * damage;
}

fn diamond_radius(cell_px: f32) -> f32 {
    return max(0.39, 2.8 / cell_px);
}

// Of the ring that marks a hunter or prey.
fn ring_radius(level: f32) -> f32 {
    return wild_body_radius(level) + 0.22;
}

// How far ahead the eyes are, how far to each side, and their radius, in body radii.
fn wild_eyes(gene: f32) -> vec3f {
    return vec3f(0.25 - 0.08 * gene, 0.35 + 0.25 * gene, 0.17 + 0.41 * gene);
}
