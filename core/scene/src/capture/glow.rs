//! The colour of Classic's creatures when zoomed too far out to draw each one.

use crate::palette::level_colour;
use glam::{Vec2, Vec3};
use grows_sim::MAX_LEVEL;
use std::sync::LazyLock;

const STEPS_A_LEVEL: usize = 4;
const LEVEL_STEPS: usize = MAX_LEVEL as usize * STEPS_A_LEVEL + 1;
const DENSITY_STEPS: f32 = 256.0;

/// A lookup table by level and density. Computing each texel instead took a quarter of a capture's time.
static TABLE: LazyLock<Vec<[[u8; 4]; 256]>> = LazyLock::new(|| {
    let row = |level_step: usize| {
        std::array::from_fn(|density_step| {
            let share = (density_step as f32 / DENSITY_STEPS).powi(2);
            shade(
                level_step as f32 / STEPS_A_LEVEL as f32,
                share / (1.0 - share),
            )
        })
    };
    (0..LEVEL_STEPS).map(row).collect()
});

/// `sum` holds a density, and the density times the mean level.
#[inline]
pub(super) fn glow(sum: Vec2) -> [u8; 4] {
    let density = sum.x;
    if density == 0.0 {
        return [0; 4];
    }
    let level_step = (sum.y / density * STEPS_A_LEVEL as f32 + 0.5) as u8;
    let density_step = ((density / (density + 1.0)).sqrt() * DENSITY_STEPS + 0.5) as u8;
    TABLE[usize::from(level_step).min(LEVEL_STEPS - 1)][usize::from(density_step)]
}

/// The level's colour, brighter with density: steeply at first, so that lone creatures show.
fn shade(level: f32, density: f32) -> [u8; 4] {
    let [below, above] = [0, 1].map(|up| Vec3::from(level_colour(level as u8 + up).map(f32::from)));
    let colour = below.lerp(above, level.fract());
    let crowded = density * density;
    let brightness = 0.36 * (density / (density + 0.04)).sqrt() + 0.64 * crowded / (crowded + 0.5);
    // Dim light leans to violet, as dim orange would be brown.
    let dusk = Vec3::new(0.7, 0.35, 1.0).lerp(Vec3::ONE, brightness.powf(1.5));
    let lit = (colour * dusk + Vec3::Z * 128.0 * (1.0 - brightness)) * brightness;
    lit.extend(0.0).to_array().map(|channel| channel as u8)
}
