//! The tiling texture that shades each cell as a rounded paving stone. It is one cell wide and two rows high.

use glam::Vec2;
use grows_scene::camera::ROW_PITCH;

pub(super) const PAVING_PX: u32 = 256;
pub(super) const PAVING_MIPS: u32 = 6;
/// Points at the light. Mirrors the constant in common.wgsl.
const LIGHT: Vec2 = Vec2::new(-0.5, -ROW_PITCH as f32);

/// One mip level, twice as high as it is wide. A value of 128 is flat ground.
pub(super) fn texels(mip: u32) -> Vec<u8> {
    let (width, pitch) = (PAVING_PX >> mip, ROW_PITCH as f32);
    Vec::from_iter((0..2 * width * width).map(|index| {
        let texel = Vec2::new((index % width) as f32, (index / width) as f32) + 0.5;
        let place = texel / width as f32 * Vec2::new(1.0, pitch);
        let size = Vec2::new(1.0, 2.0 * pitch);
        let [even, odd] = [place - (place / size).round() * size, place - size / 2.0];
        let from_centre = if even.length_squared() < odd.length_squared() {
            even
        } else {
            odd
        };
        (127.5 + 255.0 * relief(from_centre, width as f32)).round() as u8
    }))
}

fn relief(from_centre: Vec2, cell_px: f32) -> f32 {
    let folded = from_centre.abs();
    let to_edge = 0.5 - folded.x.max(folded.dot(Vec2::new(0.5, ROW_PITCH as f32)));
    let saturate = |share: f32| share.clamp(0.0, 1.0);
    let groove = saturate(0.5 - (to_edge - 0.016) * cell_px) * saturate(cell_px / 40.0);
    let bevel = saturate(1.0 - to_edge / 0.17).powi(2);
    let slope = from_centre.dot(LIGHT) * saturate(to_edge * cell_px * 0.6);
    slope * (0.1 + 0.6 * bevel) - 0.1 * bevel - 0.24 * groove
}
