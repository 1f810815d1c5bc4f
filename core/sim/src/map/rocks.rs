//! Paints regions of rock (E3) as a Voronoi diagram, with domain warping to make the borders irregular.

use super::continents::Continents;
use crate::cells::{Terrain, TerrainFields};
use crate::grid::Grid;
use crate::options::Key;
use crate::random::{Purpose, WyRand, scale};
use crate::{Habitat, Settings};

// Lengths are in sixteenths of a cell.
const CELL_WIDTH: i32 = 16;
const ROW_HEIGHT: i32 = 14;
const WIDEST_REGION: i32 = 64 * CELL_WIDTH;
const NARROWEST_REGION: i32 = 4 * CELL_WIDTH;

/// The climate belts of `ground=continents`, from north to south.
const BELTS: [Habitat; 4] = [
    Habitat::Frost,
    Habitat::Moss,
    Habitat::Meadow,
    Habitat::Flint,
];

pub(crate) fn paint(grid: &Grid, terrain: &mut [Terrain], settings: &Settings) {
    let rock_count = settings.rock_count() as u32;
    if rock_count == 1 {
        return;
    }
    let longer_side = grid.width.max(grid.height) as i32 * CELL_WIDTH;
    let continents = settings
        .has_continents()
        .then(|| Continents::new(grid, settings));
    let regions_across = if continents.as_ref().is_some_and(|it| it.count() > 1) {
        8
    } else {
        4
    };
    let painter = Painter {
        draws: WyRand::keyed(settings.number(Key::Seed), Purpose::Rocks, 0),
        region_shift: (longer_side / regions_across)
            .clamp(NARROWEST_REGION, WIDEST_REGION)
            .ilog2(),
    };
    // Neighbouring cells are mostly of one region, so its rock is kept.
    let mut last: Option<(RegionSite, u8)> = None;
    for at in grid.hexes() {
        let (x, y) = (at.q * CELL_WIDTH + at.r * CELL_WIDTH / 2, at.r * ROW_HEIGHT);
        let site = painter.site_nearest(x, y);
        let rock = match (last, &continents) {
            (Some((known, rock)), _) if known == site => rock,
            (_, Some(continents)) => painter.continental_rock(site, continents, grid, rock_count),
            (_, None) => scale(site.bits, rock_count) as u8,
        };
        terrain[grid.index(at)].set_rock(rock);
        last = Some((site, rock));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RegionSite {
    /// Random.
    bits: u16,
    x: i32,
    y: i32,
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

    /// Half of the regions have their belt's habitat, a quarter their continent's own rock, and the rest any.
    fn continental_rock(
        &self,
        site: RegionSite,
        continents: &Continents,
        grid: &Grid,
        rock_count: u32,
    ) -> u8 {
        let (column, row) = (site.x / CELL_WIDTH, site.y / ROW_HEIGHT);
        let continents_own = self.draw(1, continents.nearest(column, row) as i32, -1) as u16;
        let belt = (row * BELTS.len() as i32 / grid.height as i32).clamp(0, BELTS.len() as i32 - 1);
        let habitats = Habitat::ALL.len() as u32;
        let rock = match site.bits % 4 {
            0 => scale(site.bits, rock_count),
            1 => scale(continents_own, rock_count),
            _ => {
                BELTS[belt as usize] as u32
                    + habitats * scale(site.bits, (rock_count / habitats).max(1))
            }
        };
        (rock % rock_count) as u8
    }

    fn site_nearest(&self, x: i32, y: i32) -> RegionSite {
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
            let site = RegionSite {
                bits: (draw >> 32) as u16,
                x: site_x,
                y: site_y,
            };
            ((site_x - x).pow(2) + (site_y - y).pow(2), site)
        });
        sites.into_iter().fold(sites[0], Ord::min).1
    }
}
