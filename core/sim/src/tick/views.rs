//! What the creatures of a batch see around them, a lane each, so that they choose in vectors.

use std::ops::Range;

use super::occupant_grid::OccupantGrid;
use super::order::Turn;
use crate::simd::with_widest_vectors;

/// Turns are taken this many at a time.
pub(super) const CHUNK: usize = 64;
const VECTOR_LANES: usize = 8;
const EACH_BYTE: u32 = 0x0101_0101;
const TOP_BITS: u32 = 0x80 * EACH_BYTE;

/// The occupants of the three rows around each turn of a chunk, a byte each.
#[repr(align(64))]
pub(super) struct Views {
    /// [`Turn::inputs`], and then the verdict.
    verdicts: [u32; CHUNK],
    beside: [u32; CHUNK],
    across: [u32; CHUNK],
}

impl Default for Views {
    fn default() -> Self {
        Self {
            verdicts: [0; CHUNK],
            beside: [0; CHUNK],
            across: [0; CHUNK],
        }
    }
}

impl Views {
    /// Gives `judge` each turn's view and wishes. To vectorise, it must be an inlined `move` closure
    /// with no tables or branches.
    #[inline(always)]
    pub(super) fn judge(
        &mut self,
        turns: &[Turn],
        grid: &OccupantGrid,
        judge: impl Fn(View, u32) -> u32,
    ) -> &[u32; CHUNK] {
        self.gather(turns, grid);
        let (views, count) = (&mut *self, turns.len());
        with_widest_vectors(
            #[inline(always)]
            move || {
                // Stale lanes fill the last vector, which spares a scalar loop for the rest.
                for lane in 0..count.next_multiple_of(VECTOR_LANES).min(CHUNK) {
                    let view = View::new(
                        [views.across[lane], views.beside[lane]],
                        views.verdicts[lane] & 0x3F,
                    );
                    views.verdicts[lane] = judge(view, views.verdicts[lane] >> 16);
                }
            },
        );
        &self.verdicts
    }

    #[inline(never)]
    fn gather(&mut self, turns: &[Turn], grid: &OccupantGrid) {
        for (lane, turn) in (0..CHUNK).zip(turns) {
            self.verdicts[lane] = turn.inputs;
            match grid.rows_around(turn.cell as usize) {
                Some((above, beside, below)) => {
                    (self.across[lane], self.beside[lane]) =
                        (u32::from(below) << 16 | u32::from(above), beside)
                }
                // This reads as claimed.
                None => self.across[lane] = u32::MAX,
            }
        }
    }
}

/// Seven occupants in two words. From their lowest bytes, the first has the neighbours in directions 4, 5, 2 and
/// 1, and the second has 3, the cell itself and 0.
#[derive(Clone, Copy)]
pub(super) struct View {
    occupants: [u32; 2],
    /// The top bit of each byte that is behind a wall, or is no neighbour.
    walls: [u32; 2],
}

impl View {
    #[inline(always)]
    fn new([across, beside]: [u32; 2], blocked: u32) -> Self {
        Self {
            occupants: [across, beside & 0x00FF_FFFF],
            walls: [
                (blocked << 3 | blocked << 10 | blocked << 21 | blocked << 30) & TOP_BITS,
                (blocked << 4 | blocked << 23) & TOP_BITS | 0x8000_8000,
            ],
        }
    }

    /// If so, the turn must wait for a seam, and nothing else here means anything.
    #[inline(always)]
    pub(super) fn is_claimed(self) -> bool {
        (self.occupants[0] | self.occupants[1]) & TOP_BITS != 0
    }

    /// The neighbour in a direction, with [`WALLED`](super::surroundings::WALLED) set if it is behind a wall.
    #[inline(always)]
    pub(super) fn towards(self, way: u32) -> u8 {
        /// A nibble for each direction: which of the eight bytes it is.
        const PLACES: u32 = 0x0010_4236;
        let place = PLACES >> ((way & 7) << 2);
        let [across, beside] = [0, 1].map(|word| self.occupants[word] | self.walls[word]);
        (if place & 4 == 0 { across } else { beside } >> ((place & 3) << 3)) as u8
    }

    /// Whether a neighbour in reach is in this range, which ends by 128.
    #[inline(always)]
    pub(super) fn has(self, wanted: Range<u8>) -> bool {
        // Adding this sets the top bit of each byte that is at or above the bound.
        let [start, end] = [wanted.start, wanted.end]
            .map(|bound| u32::from(0x80_u8.wrapping_sub(bound)) * EACH_BYTE);
        let found = |word: usize| {
            self.occupants[word].wrapping_add(start)
                & !(self.occupants[word].wrapping_add(end) | self.walls[word])
        };
        (found(0) | found(1)) & TOP_BITS != 0
    }
}
