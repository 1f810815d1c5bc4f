//! What the flat arrays hold for each cell.

use crate::Direction;
use crate::grid::Grid;

/// An occupant byte is the level of the creature there, or one of these.
pub(crate) const EMPTY: u8 = 0;
/// Values from here up are not creatures, but a [`Thing`](crate::Thing) or the padding around the map.
pub(crate) const FIRST_THING: u8 = 0x20;
pub(crate) const OFF_MAP: u8 = 0x7F;

/// The most eggs that one cell holds (C10).
pub(crate) const MAX_EGGS: usize = 6;

/// A cell's kind of rock, its egg count, and a bit for each direction blocked by a wall or the map's edge.
///
/// ```text
/// 15  13 12   9 8    6 5       0
/// [ -  ] [rock] [eggs] [blocked]
/// ```
pub(crate) type Terrain = u16;

const EGGS_SHIFT: u32 = 6;
const ROCK_SHIFT: u32 = 9;
/// Padding counts as full of eggs, so that none is laid off the map.
const PADDING: Terrain = 7 << EGGS_SHIFT;

/// The bit fields of a [`Terrain`]. It is a bare integer so that its array can be allocated as lazy zero
/// pages.
pub(crate) trait TerrainFields {
    fn blocked(self) -> u8;
    fn eggs(self) -> u8;
    fn rock(self) -> u8;
    fn set_blocked(&mut self, way: Direction, is_blocked: bool);
    fn set_eggs(&mut self, count: u8);
    fn set_rock(&mut self, rock: u8);
}

impl TerrainFields for Terrain {
    #[inline]
    fn blocked(self) -> u8 {
        (self & 0x3F) as u8
    }

    #[inline]
    fn eggs(self) -> u8 {
        (self >> EGGS_SHIFT & 7) as u8
    }

    #[inline]
    fn rock(self) -> u8 {
        (self >> ROCK_SHIFT & 15) as u8
    }

    fn set_blocked(&mut self, way: Direction, is_blocked: bool) {
        *self = *self & !(1 << way.index()) | Self::from(is_blocked) << way.index();
    }

    fn set_eggs(&mut self, count: u8) {
        *self = *self & !(7 << EGGS_SHIFT) | Self::from(count) << EGGS_SHIFT;
    }

    fn set_rock(&mut self, rock: u8) {
        *self = *self & !(15 << ROCK_SHIFT) | Self::from(rock) << ROCK_SHIFT;
    }
}

/// Five bytes a cell, indexed by [`Grid`].
pub(crate) struct Cells {
    pub occupants: Vec<u8>,
    pub terrain: Vec<Terrain>,
    /// Energy above or below the baseline of the cell's rock (E2).
    pub ground_offsets: Vec<i16>,
}

impl Cells {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self {
            occupants: vec![EMPTY; grid.len()],
            terrain: vec![0; grid.len()],
            ground_offsets: vec![0; grid.len()],
        }
    }

    /// Adds a bit for each blocked direction of each cell.
    pub(crate) fn block(&mut self, blocked: &[u8]) {
        for (terrain, &ways) in self.terrain.iter_mut().zip(blocked) {
            *terrain |= Terrain::from(ways);
        }
    }

    /// Marks the padding and blocks every edge that leads to it (M4).
    pub(crate) fn close_rim(&mut self, grid: &Grid) {
        let mut padding_start = 0;
        let rows = (0..grid.height).map(|row| grid.row(row));
        for row in rows.chain(std::iter::once(grid.len()..grid.len())) {
            self.occupants[padding_start..row.start].fill(OFF_MAP);
            self.terrain[padding_start..row.start].fill(PADDING);
            padding_start = row.end;
        }
        let steps = grid.steps();
        for row in 0..grid.height {
            let is_outer = row == 0 || row == grid.height - 1;
            let stride = if is_outer {
                1
            } else {
                (grid.width as usize - 1).max(1)
            };
            for index in grid.row(row).step_by(stride) {
                for (way, step) in Direction::ALL.into_iter().zip(steps) {
                    if self.occupants[index.wrapping_add(step)] == OFF_MAP {
                        self.terrain[index].set_blocked(way, true);
                    }
                }
            }
        }
    }
}
