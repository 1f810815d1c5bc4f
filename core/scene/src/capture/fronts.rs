//! Finds the borders of territories (fronts), in the manner of marching squares.

use super::claims::{Claim, Claims};
use super::placed::Placed;
use super::region::Region;
use crate::palette::Badge;

/// A line reaches this share of a block inward from where its territory ends.
const LINE_REACH: f32 = 0.4;
/// Fronts are sorted into squares that are 2ⁿ blocks wide.
const SQUARE_POWER: u32 = 3;

/// Mirrors `Front` in fronts.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Front {
    block: [i16; 2],
    field: [i16; 4],
    facts: [u16; 2],
}

pub(super) fn trace(claims: &Claims) -> Placed<Front> {
    let [width, height] = [&claims.texels.columns, &claims.texels.rows].map(|it| it.len() as i32);
    let claim_at = |x: i32, y: i32| {
        claims.eased[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize]
    };
    let mut fronts = Vec::new();
    for (x, y) in (-1..height).flat_map(|y| (-1..width).map(move |x| (x, y))) {
        let four = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|it| claim_at(x + it.0, y + it.1));
        for (place, Claim { badge, .. }) in four.into_iter().enumerate() {
            if badge == Badge::NOBODY || four[..place].iter().any(|it| it.badge == badge) {
                continue;
            }
            let field = four.map(|it| {
                if it.badge == badge {
                    it.margin
                } else {
                    -it.margin
                }
            });
            let least = field.into_iter().fold(f32::MAX, f32::min);
            let greatest = field.into_iter().fold(f32::MIN, f32::max);
            if least < LINE_REACH * (greatest - least) {
                fronts.push(Front {
                    block: [x as i16, y as i16],
                    field: field.map(|it| (it * f32::from(i16::MAX)) as i16),
                    facts: [badge.bits(), claims.power as u16],
                });
            }
        }
    }
    let cells = claims.texels.scaled(1 << claims.power);
    Placed::new(fronts, &cells, claims.power + SQUARE_POWER, |front| {
        let [x, y] = front.block.map(|it| (i32::from(it) + 1) << claims.power);
        let Region { columns, rows } = &cells;
        (columns.start as i32 + x, rows.start as i32 + y)
    })
}
