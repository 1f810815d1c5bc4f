//! The shape of a soft body among walls.

use glam::Vec2;
use std::f32::consts::TAU;
use std::sync::LazyLock;

pub(super) const RAYS: usize = 24;
/// A body that is squashed on one side swells by up to this on the others.
const MOST_SWELLING: f32 = 1.15;

/// Lengths every 15 degrees, clockwise from +x.
pub(super) type Rays = [f32; RAYS];

pub(super) static WAYS: LazyLock<[Vec2; RAYS]> =
    LazyLock::new(|| std::array::from_fn(|ray| Vec2::from_angle(ray as f32 * TAU / RAYS as f32)));

pub(super) struct Membrane {
    /// The offset from the physics centre (the core) to the visual centre. The core can lie right by a wall.
    pub middle: Vec2,
    /// The membrane's distance from `middle` along each ray.
    pub reach: Rays,
}

impl Membrane {
    /// A body that would reach as far as `wanted` from its core, kept `gap` short of `walls`.
    pub(super) fn squashed(wanted: &Rays, walls: &Rays, gap: f32) -> Self {
        let cut = |swelling: f32| -> Rays {
            std::array::from_fn(|ray| (wanted[ray] * swelling + gap).min(walls[ray]))
        };
        let area = |rays: Rays| rays.iter().map(|reach| reach * reach).sum::<f32>();
        let lost = area(wanted.map(|reach| reach + gap)) / area(cut(1.0));
        let cut = cut(lost.sqrt().min(MOST_SWELLING));
        let corners: [Vec2; RAYS] = std::array::from_fn(|ray| WAYS[ray] * cut[ray]);
        let centroid = centroid(&corners);
        let middle = centroid.clamp_length_max(0.6 * toward(&cut, centroid));
        let mut reach = WAYS.map(|way| {
            let reach = distance_out(&corners, middle, way);
            (reach - gap).max(reach / 2.0)
        });
        // Smooth the outline, only ever inwards, so that it cannot cross a wall.
        for _ in 0..3 {
            reach = std::array::from_fn(|ray| {
                let beside = reach[(ray + 1) % RAYS].midpoint(reach[(ray + RAYS - 1) % RAYS]);
                reach[ray].min(reach[ray].midpoint(beside))
            });
        }
        Self { middle, reach }
    }

    pub(super) fn narrowest(&self) -> f32 {
        self.reach.into_iter().fold(f32::MAX, f32::min)
    }
}

/// The length between two rays, where a straight line joins their ends.
pub(super) fn toward(rays: &Rays, way: Vec2) -> f32 {
    let bearing = RAYS as f32 * (1.0 + way.to_angle() / TAU);
    let [before, after] = [0, 1].map(|step| rays[(bearing as usize + step) % RAYS].recip());
    (before + (after - before) * bearing.fract()).recip()
}

fn sides(corners: &[Vec2; RAYS]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..RAYS).map(|ray| (corners[ray], corners[(ray + 1) % RAYS]))
}

fn centroid(corners: &[Vec2; RAYS]) -> Vec2 {
    let (moment, area) = sides(corners).fold((Vec2::ZERO, 0.0), |(moment, area), (a, b)| {
        (moment + (a + b) * a.perp_dot(b), area + a.perp_dot(b))
    });
    moment / (3.0 * area).max(f32::MIN_POSITIVE)
}

/// How far it is from a point inside a polygon to its nearest side in a direction.
fn distance_out(corners: &[Vec2; RAYS], from: Vec2, way: Vec2) -> f32 {
    let crossings = sides(corners).filter_map(|(a, b)| {
        let [a, b] = [a - from, b - from];
        let [left, right] = [a.perp_dot(way), way.perp_dot(b)];
        (left >= 0.0 && right > 0.0).then(|| a.perp_dot(b) / (left + right))
    });
    crossings.reduce(f32::min).unwrap_or_default()
}
