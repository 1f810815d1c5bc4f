//! Covers a new map with hexagons (M2, M3).

use super::nesting::Nesting;
use crate::grid::Grid;
use crate::random::{Purpose, WyRand};
use crate::{Direction, Hex, Hexagon};

pub(crate) fn fill(grid: Grid, top_level: u8, seed: u64) -> Nesting {
    let mut nesting = Nesting::new(grid);
    if top_level > 0 {
        lay_lattice(&mut nesting, &grid, top_level);
        fill_gaps(&mut nesting, &grid, top_level, seed);
    }
    nesting.finish();
    nesting
}

fn lay_lattice(nesting: &mut Nesting, grid: &Grid, level: u8) {
    let middle = Hex::at(grid.width as i32 / 2, grid.height as i32 / 2);
    let stride = Hexagon::stride(level, Direction::ALL[0]);
    // No cell is further than this many strides from the middle.
    let reach = (grid.width + grid.height) as i32 / stride.length() + 1;
    for r in -reach..=reach {
        for q in -reach..=reach {
            let hexagon = Hexagon {
                level,
                centre: middle + Hex::new(q, r).times(stride),
            };
            if grid.contains(hexagon.centre) && nesting.fits(hexagon) {
                nesting.add(hexagon);
            }
        }
    }
}

fn fill_gaps(nesting: &mut Nesting, grid: &Grid, top_level: u8, seed: u64) {
    // Walking a shuffled list and skipping cells used since is the same as drawing unused cells uniformly.
    let unused = grid.hexes().filter(|&at| nesting.is_unused(at));
    let mut order: Vec<u32> = unused.map(|at| grid.index(at) as u32).collect();
    WyRand::keyed(seed, Purpose::Fill, 0).shuffle(&mut order);
    for centre in order.into_iter().map(|index| grid.hex(index as usize)) {
        let sizes = (0..=top_level).map(|level| Hexagon { level, centre });
        if let Some(largest) = sizes.take_while(|&hexagon| nesting.fits(hexagon)).last() {
            nesting.add(largest);
        }
    }
}
