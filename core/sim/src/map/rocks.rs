//! Paints regions of rock (E3) as a Voronoi diagram, with domain warping to make the borders irregular.

use crate::cells::{Terrain, TerrainFields};
use crate::grid::Grid;
use crate::random::{Purpose, WyRand, scale};

// Lengths are in sixteenths of a cell.
const CELL_WIDTH: i32 = 16;
const ROW_HEIGHT: i32 = 14;
const WIDEST_REGION: i32 = 64 * CELL_WIDTH;
const NARROWEST_REGION: i32 = 4 * CELL_WIDTH;

pub(crate) fn paint(grid: &Grid, terrain: &mut [Terrain], rock_count: usize, seed: u64) {
    if rock_count == 1 {
        return;
    }
    let longer_side = grid.width.max(grid.height) as i32 * CELL_WIDTH;
    let painter = Painter {
        draws: WyRand::keyed(seed, Purpose::Rocks, 0),
        region_shift: (longer_side / 4)
            .clamp(NARROWEST_REGION, WIDEST_REGION)
            .ilog2(),
    };
    for at in grid.hexes() {
        let (x, y) = (at.q * CELL_WIDTH + at.r * CELL_WIDTH / 2, at.r * ROW_HEIGHT);
        terrain[grid.index(at)].set_rock(scale(painter.rock_bits(x, y), rock_count as u32) as u8);
    }
}

struct Painter {
    draws: WyRand,
    /// A region is about two to this power wide.
    region_shift: u32,
}

impl Painter {
    fn draw(&self, layer: u32, x: i32, y: i32) -> u64 {
        let place = u64::from(layer) << 32 | u64::from(x as u16) << 16 | u64::from(y as u16);
        self.draws.draw_at(place)
    }

    /// The warp: 2D value noise with a wavelength of `2^shift` and an amplitude of half that.
    fn wander(&self, shift: u32, x: i32, y: i32) -> (i32, i32) {
        let size = 1i64 << shift;
        let (across, down) = (i64::from(x) & (size - 1), i64::from(y) & (size - 1));
        let (mut shift_x, mut shift_y) = (0, 0);
        for (right, weight_x) in [(0, size - across), (1, across)] {
            for (below, weight_y) in [(0, size - down), (1, down)] {
                let draw = self.draw(shift, (x >> shift) + right, (y >> shift) + below);
                shift_x += i64::from(draw as i16) * weight_x * weight_y;
                shift_y += i64::from((draw >> 16) as i16) * weight_x * weight_y;
            }
        }
        (
            (shift_x >> (16 + shift)) as i32,
            (shift_y >> (16 + shift)) as i32,
        )
    }

    /// Sixteen random bits that are the same throughout a region.
    fn rock_bits(&self, x: i32, y: i32) -> u16 {
        let shift = self.region_shift;
        let (coarse, fine) = (self.wander(shift - 1, x, y), self.wander(shift - 3, x, y));
        let (x, y) = (x + coarse.0 + fine.0, y + coarse.1 + fine.1);
        // Each site lies in the middle half of its square, so checking four squares is nearly exact.
        let half = 1 << (shift - 1);
        let (left, top) = ((x - half) >> shift, (y - half) >> shift);
        let sites = [
            (left, top),
            (left + 1, top),
            (left, top + 1),
            (left + 1, top + 1),
        ];
        let sites = sites.map(|(column, row)| {
            let draw = self.draw(0, column, row);
            let inset = |bits: u64| half / 2 + scale(bits as u16, half as u32) as i32;
            let (site_x, site_y) = (
                (column << shift) + inset(draw),
                (row << shift) + inset(draw >> 16),
            );
            (
                (site_x - x).pow(2) + (site_y - y).pow(2),
                (draw >> 32) as u16,
            )
        });
        sites.into_iter().fold((i32::MAX, 0), Ord::min).1
    }
}
