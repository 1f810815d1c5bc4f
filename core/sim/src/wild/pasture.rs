//! The pasture of each block, which grazers eat down and the sun grows back (V3).

use crate::Hex;
use crate::grid::Grid;

/// Light and pasture are shared, and senses work, in square blocks with this many cells a side.
pub const BLOCK_SIDE: u32 = 4;
pub const FULL_PASTURE: u16 = u16::MAX;
/// What a new world begins with.
const FIRST_PASTURE: u16 = FULL_PASTURE / 2;
/// What a full block holds, in `sun_energy`.
const STORE: u32 = 165;
/// What a whole trunk takes in a meal from a full block, as a percentage of `sun_energy`.
const MOUTHFUL_PERCENT: u32 = 185;
/// The unit of food: amounts are in 256ths of `sun_energy`.
pub(crate) const FOOD_UNIT: u32 = 256;

/// Each block's fullness, in row order.
#[derive(Clone)]
pub(crate) struct Pasture {
    pub columns: usize,
    pub blocks: Vec<u16>,
}

impl Pasture {
    pub(super) fn new(grid: &Grid) -> Self {
        let [columns, rows] = [grid.width, grid.height].map(|it| it.div_ceil(BLOCK_SIDE) as usize);
        Self {
            columns,
            blocks: vec![FIRST_PASTURE; columns * rows],
        }
    }

    /// For a cell on the map.
    #[inline]
    pub(crate) fn at(&self, at: Hex) -> u16 {
        self.blocks[self.block_of(at)]
    }

    pub(super) fn at_mut(&mut self, at: Hex) -> &mut u16 {
        let block = self.block_of(at);
        &mut self.blocks[block]
    }

    #[inline]
    fn block_of(&self, at: Hex) -> usize {
        let [column, row] = [at.column(), at.r].map(|it| it as usize / BLOCK_SIDE as usize);
        row * self.columns + column
    }
}

/// Grazes and regrows a block for one meal, and returns the food that a whole trunk gets.
///
/// `mouthfuls` is the sum over its grazers, in 256ths of a whole trunk, and `regrowth` the most food that grows.
#[inline]
pub(crate) fn graze(fullness: &mut u16, mouthfuls: u32, regrowth: u32) -> u32 {
    let full = u32::from(*fullness);
    let mut meal = (MOUTHFUL_PERCENT * FOOD_UNIT / 100 * full) >> 16;
    if meal * mouthfuls > full * STORE {
        meal = full * STORE / mouthfuls;
    }
    // Growth is a third of its most on bare ground, peaks a little below half full, and stops when full.
    let share = full >> 8;
    let vigour = ((256 + 8 * share) * (256 - share) / 3) >> 8;
    let grown = (full * STORE + regrowth * vigour - meal * mouthfuls) / STORE;
    *fullness = grown.min(FULL_PASTURE.into()) as u16;
    meal
}
