//! Packs what a Classic creature sees and wishes into a *situation*, for many creatures at once.

use super::wishes::HEAD_SHIFT;
use crate::cells::{EMPTY, OFF_MAP};
use crate::simd::with_widest_vectors;
use crate::tick::occupant_grid::OccupantGrid;
use crate::tick::order::Turn;
use crate::{MAX_LEVEL, PREY_GAP};

// Bits 0 and 1: what is ahead of the creature. Anything else in its way is 0.
pub(super) const ROOM: u32 = 1;
pub(super) const PREY: u32 = 2;
pub(super) const WALL: u32 = 3;
// Bit positions. Between these two are the creature's wishes (see `wishes.rs`).
pub(super) const HAS_MATE: u32 = 2;
/// The turn must wait for a seam.
pub(super) const IS_DEFERRED: u32 = HEAD_SHIFT + 3;
pub(super) const SITUATIONS: usize = 2 << IS_DEFERRED;

/// Turns are taken this many at a time.
pub(in crate::tick) const CHUNK: usize = 64;
const VECTOR_LANES: usize = 8;

/// A lane for each turn of a chunk. The occupants of the three rows around it are a byte each.
#[repr(align(64))]
pub(in crate::tick) struct Situations {
    /// [`Turn::inputs`], and then the result.
    situations: [u32; CHUNK],
    beside: [u32; CHUNK],
    above: [u16; CHUNK],
    below: [u16; CHUNK],
}

impl Default for Situations {
    fn default() -> Self {
        Self {
            situations: [0; CHUNK],
            beside: [0; CHUNK],
            above: [0; CHUNK],
            below: [0; CHUNK],
        }
    }
}

impl Situations {
    #[inline]
    pub(super) fn of(&mut self, turns: &[Turn], level: u8, grid: &OccupantGrid) -> &[u32; CHUNK] {
        self.gather(turns, grid);
        with_widest_vectors(
            #[inline(always)]
            || {
                // Stale lanes fill the last vector, which spares a scalar loop for the rest.
                for lane in 0..turns.len().next_multiple_of(VECTOR_LANES).min(CHUNK) {
                    let across = u32::from(self.below[lane]) << 16 | u32::from(self.above[lane]);
                    self.situations[lane] = situation(
                        level.into(),
                        self.situations[lane],
                        across,
                        self.beside[lane],
                    );
                }
            },
        );
        &self.situations
    }

    #[inline(never)]
    fn gather(&mut self, turns: &[Turn], grid: &OccupantGrid) {
        for (lane, turn) in (0..CHUNK).zip(turns) {
            self.situations[lane] = turn.inputs;
            match grid.rows_around(turn.cell as usize) {
                Some(rows) => (self.above[lane], self.beside[lane], self.below[lane]) = rows,
                // This reads as claimed.
                None => self.above[lane] = u16::MAX,
            }
        }
    }
}

/// It has no tables or branches, so that it vectorises. From their lowest bytes, `across` has the neighbours in
/// directions 4, 5, 2 and 1, and `beside` has 3, the cell itself and 0.
#[inline(always)]
fn situation(level: u32, inputs: u32, across: u32, beside: u32) -> u32 {
    const EACH_BYTE: u32 = 0x0101_0101;
    const TOP_BITS: u32 = 0x80 * EACH_BYTE;
    let (blocked, wishes) = (inputs & 0x3F, inputs >> 16);
    // Each neighbour's wall, in the top bit of its byte. The cell itself and the spare byte count as walled.
    let walls_across = blocked.wrapping_mul(1 << 3 | 1 << 10 | 1 << 21 | 1 << 30) & TOP_BITS;
    let walls_beside = (blocked << 4 | blocked << 23) & 0x0080_0080 | 0x8000_8000;
    let is_claimed = (across | beside & 0x00FF_FFFF) & TOP_BITS != 0;

    let mate = (level + u32::from(level == MAX_LEVEL.into())) * EACH_BYTE;
    let mates = |cells: u32, walls: u32| {
        TOP_BITS.wrapping_sub((cells ^ mate) & !TOP_BITS) & !walls & TOP_BITS
    };
    let has_mate = mates(across, walls_across) | mates(beside, walls_beside) != 0;

    // A nibble for each heading: which byte is ahead, and whether it is one of those beside.
    let place = 0x0010_4236_u32 >> ((wishes >> HEAD_SHIFT << 2) & 31);
    let row = if place & 4 == 0 {
        across | walls_across
    } else {
        beside | walls_beside
    };
    let ahead = row >> ((place & 3) << 3) & 0xFF;
    let is_room = ahead == EMPTY.into();
    let is_prey = !is_room & (ahead.wrapping_add(PREY_GAP.into()) <= level);
    let is_wall = (ahead >= 0x80) & (ahead != 0x80 | u32::from(OFF_MAP));
    let sight = u32::from(is_room) * ROOM | u32::from(is_prey) * PREY | u32::from(is_wall) * WALL;
    wishes | sight | u32::from(has_mate) << HAS_MATE | u32::from(is_claimed) << IS_DEFERRED
}
