//! The nearest prey and the nearest hunter that a creature can see (V6). Walls hide nothing.

use std::sync::LazyLock;

use super::blocks::Block;
use crate::grid::Grid;
use crate::{BLOCK_SIDE, Direction, Gene, Genes, Hex, PREY_GAP};

const SHORTEST_SIGHT_CELLS: u8 = 2;
const LONGEST_SIGHT_CELLS: u8 = 4;
const EYES_PER_CELL: u8 = 3;

impl Genes {
    /// How far off it sees prey and hunters.
    #[inline]
    pub fn sight_cells(self) -> u8 {
        (SHORTEST_SIGHT_CELLS + self.get(Gene::Eyes) / EYES_PER_CELL).min(LONGEST_SIGHT_CELLS)
    }
}

/// Twice the dot product, in the plane, of two offsets.
#[inline]
const fn alignment(one: Hex, other: Hex) -> i32 {
    2 * (one.q * other.q + one.r * other.r) + one.q * other.r + one.r * other.q
}

/// By heading, the offsets in sight: the nearest first, then those most ahead, then in row order.
static SEARCHES: LazyLock<[Vec<Hex>; 6]> = LazyLock::new(|| {
    Direction::ALL.map(|head| {
        let disc = Hex::default().disc(LONGEST_SIGHT_CELLS.into());
        let mut offsets = Vec::from_iter(disc.filter(|it| it.length() > 0));
        offsets.sort_by_key(|&it| (alignment(it, it), -alignment(it, head.step()), it.r, it.q));
        offsets
    })
});

/// Where a creature is, and how far it sees.
#[derive(Clone, Copy)]
pub(super) struct Watcher {
    pub at: Hex,
    pub level: u8,
    pub sight_cells: i32,
}

impl Watcher {
    /// The offset of the nearest creature that is small enough to eat.
    pub(super) fn nearest_prey(self, head: u8, grid: &Grid, occupants: &[u8]) -> Option<Hex> {
        let (largest, reach) = (self.level.checked_sub(PREY_GAP)?, self.sight_cells as usize);
        let in_sight = &SEARCHES[usize::from(head)][..3 * reach * (reach + 1)];
        let is_prey = |index: usize| occupants[index].wrapping_sub(1) < largest;
        (in_sight.iter().copied()).find(|&offset| grid.find(self.at + offset).is_some_and(is_prey))
    }

    /// The offset of the nearest creature that could eat it, of the largest hunter in each block around `own`.
    #[inline(always)]
    pub(super) fn nearest_hunter(self, blocks: &[Block], own: usize, stride: usize) -> Option<Hex> {
        const SIDE: i32 = BLOCK_SIDE as i32;
        let least = u16::from(self.level + PREY_GAP) << 4;
        let mut dangerous = 0_u32;
        for (row, first) in [own - stride - 1, own - 1, own + stride - 1]
            .into_iter()
            .enumerate()
        {
            for (column, block) in blocks[first..first + 3].iter().enumerate() {
                dangerous |= u32::from(block.hunter >= least) << (4 * row + column);
            }
        }
        let (left, top) = (
            (self.at.column() & -SIDE) - SIDE,
            (self.at.r & -SIDE) - SIDE,
        );
        let mut nearest: Option<Hex> = None;
        while dangerous != 0 {
            let place = dangerous.trailing_zeros() as usize;
            dangerous &= dangerous - 1;
            let (row, column) = (place / 4, place % 4);
            let hunter = i32::from(blocks[own + row * stride + column - stride - 1].hunter);
            let at = Hex::at(
                left + SIDE * column as i32 + (hunter & 3),
                top + SIDE * row as i32 + (hunter >> 2 & 3),
            );
            let offset = at - self.at;
            let is_nearer = nearest.is_none_or(|it| alignment(offset, offset) < alignment(it, it));
            if offset.length() <= self.sight_cells && is_nearer {
                nearest = Some(offset);
            }
        }
        nearest
    }
}
