//! The small repeating texture behind ripples, silt, specks and cracks. See sea.wgsl.

use glam::{IVec2, Vec2};

pub(super) const PATTERN_PX: u32 = 256;

pub(super) fn texels() -> Vec<[u8; 4]> {
    (0..PATTERN_PX * PATTERN_PX)
        .map(|index| {
            let uv = Vec2::new((index % PATTERN_PX) as f32, (index / PATTERN_PX) as f32)
                / PATTERN_PX as f32;
            let clouds = 0.55 * cloud(uv, 4, 4) + 0.3 * cloud(uv, 9, 5) + 0.15 * cloud(uv, 20, 6);
            let [to_speck, ..] = distances_to_points(uv, 12, 7);
            let speck = to_speck * 3.5 + 0.22 * cloud(uv, 12, 9);
            let [shard, next_shard, ..] = distances_to_points(uv, 16, 8);
            [to_crest(uv), clouds, speck, next_shard - shard].map(|value| (value * 255.0) as u8)
        })
        .collect()
}

/// Hashes a square of a tiling grid to two numbers from 0 to 1.
fn hash_square(square: IVec2, period: i32, salt: u32) -> Vec2 {
    let wrapped = square.rem_euclid(IVec2::splat(period)).as_uvec2();
    let mut bits = wrapped.x | wrapped.y << 8 | salt << 16;
    for _ in 0..3 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    }
    Vec2::new((bits >> 20) as f32, (bits >> 8 & 0xfff) as f32) / 4096.0
}

fn cloud(uv: Vec2, period: i32, salt: u32) -> f32 {
    let at = uv * period as f32;
    let part = at - at.floor();
    let eased = part * part * (3.0 - 2.0 * part);
    let row = |y| {
        let [left, right] =
            [0, 1].map(|x| hash_square(at.floor().as_ivec2() + IVec2::new(x, y), period, salt).x);
        left + (right - left) * eased.x
    };
    row(0) * (1.0 - eased.y) + row(1) * eased.y
}

/// The distance to the nearest line of a caustic pattern, made from warped Worley noise.
fn to_crest(uv: Vec2) -> f32 {
    let sway = |x: f32, y: f32| (uv.dot(Vec2::new(x, y)) * std::f32::consts::TAU + x).sin();
    let warp = Vec2::new(
        sway(2.0, 5.0) + 0.5 * sway(-5.0, 9.0),
        sway(5.0, -3.0) + 0.5 * sway(10.0, 4.0),
    );
    let [nearest, others @ ..] = distances_to_points(uv + warp * 0.011, 8, 3);
    let crowding: f32 = others
        .iter()
        .map(|other| (-7.0 * (other - nearest)).exp())
        .sum();
    0.1 - crowding.ln() / 5.0
}

/// Worley noise: the sorted distances, in squares, to nine points scattered one to a square.
fn distances_to_points(uv: Vec2, period: i32, salt: u32) -> [f32; 9] {
    let at = uv * period as f32;
    let mut distances = std::array::from_fn(|around| {
        let around = around as i32;
        let square = at.floor().as_ivec2() + IVec2::new(around % 3 - 1, around / 3 - 1);
        at.distance(square.as_vec2() + 0.1 + 0.8 * hash_square(square, period, salt))
    });
    distances.sort_unstable_by(f32::total_cmp);
    distances
}
