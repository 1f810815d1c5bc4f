//! The order in which creatures act: by level, then by their cell's colour, `index % 7` (C9).

use super::surroundings::Reach;
use crate::MAX_LEVEL;
use crate::cells::Terrain;
use crate::creature::Body;
use crate::random::WyRand;

const COLOURS: usize = 7;
/// `COLOURS` rounded up to a power of two, so that indexing a batch needs only a shift.
const LEVEL_STRIDE: usize = 8;

pub(super) fn shuffled_colours(mut draws: WyRand) -> [usize; COLOURS] {
    let mut ranks = [0, 1, 2, 3, 4, 5, 6];
    draws.shuffle(&mut ranks);
    let mut colours = [0, 1, 2, 3, 4, 5, 6];
    colours.sort_unstable_by_key(|&colour| ranks[colour]);
    colours
}

/// `index % 7` without a division: the top three bits of the fractional part of `index / 7`.
#[inline]
fn colour_of(index: u32) -> u32 {
    index.wrapping_mul(u32::MAX / 7 + 1) >> 29
}

/// Which batch a creature's turn is in.
#[inline(always)]
pub(super) fn batch_of(level: u32, index: u32) -> u32 {
    level * LEVEL_STRIDE as u32 + colour_of(index)
}

/// The inputs of one creature's turn, precomputed because other turns cannot change them.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Turn {
    /// Counted from the start of the patch.
    pub cell: u32,
    /// Its place in the list of creatures.
    pub slot: u32,
    /// As [`Self::inputs_of`] packs them.
    pub inputs: u32,
}

impl Turn {
    #[inline(always)]
    pub(super) fn new(slot: usize, cell: usize, terrain: Terrain, wishes: u16) -> Self {
        Self {
            cell: cell as u32,
            slot: slot as u32,
            inputs: Self::inputs_of(terrain.into(), wishes.into()),
        }
    }

    #[inline(always)]
    pub(super) fn inputs_of(terrain: u32, wishes: u32) -> u32 {
        wishes << 16 | terrain
    }

    /// The outcomes of its random rolls, as bits that each mode defines in its `wishes.rs`.
    #[inline(always)]
    pub(super) fn wishes(&self) -> u16 {
        (self.inputs >> 16) as u16
    }

    #[inline(always)]
    pub(super) fn reach(&self) -> &'static Reach {
        Reach::of(self.inputs as u8)
    }
}

/// A bucket sort of turns by level and colour. The creatures themselves are not moved.
pub(super) struct Turns(Box<[Batch; 256]>);

/// The turns of creatures of one level and colour. They are independent, so their order does not matter.
#[derive(Default)]
#[repr(align(32))]
struct Batch {
    /// Those from `len` on are stale.
    turns: Box<[Turn]>,
    len: usize,
}

impl Default for Turns {
    fn default() -> Self {
        Self(Box::new(std::array::from_fn(|_| Batch::default())))
    }
}

impl Turns {
    #[inline(always)]
    pub(super) fn add(&mut self, batch: u32, turn: Turn) {
        let batch = &mut self.0[usize::from(batch as u8)];
        let len = batch.len;
        let place = match batch.turns.get_mut(len) {
            Some(place) => place,
            None => batch.grow(),
        };
        *place = turn;
        batch.len = len + 1;
    }

    /// Calls `prepare` on each creature and its slot, and adds any turn that it returns to the right batch.
    #[inline(always)]
    pub(super) fn list<H>(
        &mut self,
        creature_list: &mut [Body<H>],
        mut prepare: impl FnMut(&mut Body<H>, usize) -> Option<Turn>,
    ) {
        for (slot, body) in creature_list.iter_mut().enumerate() {
            if let Some(turn) = prepare(body, slot) {
                self.add(batch_of(body.level.into(), body.index), turn);
            }
        }
    }

    /// Calls `play` on each batch in order, with its level, and empties them.
    #[inline]
    pub(super) fn drain(&mut self, colours: [usize; COLOURS], mut play: impl FnMut(u8, &[Turn])) {
        for level in 1..=MAX_LEVEL {
            for colour in colours {
                let batch = &mut self.0[usize::from(level) * LEVEL_STRIDE + colour % LEVEL_STRIDE];
                if batch.len > 0 {
                    play(level, &batch.turns[..std::mem::take(&mut batch.len)]);
                }
            }
        }
    }
}

impl Batch {
    #[cold]
    /// Returns the first new place.
    fn grow(&mut self) -> &mut Turn {
        let room = std::iter::repeat_n(Turn::default(), self.len / 2 + 16);
        self.turns = self.turns.iter().copied().chain(room).collect();
        &mut self.turns[self.len]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    #[test]
    fn a_colour_is_the_remainder_all_over_the_largest_map() {
        let mut indices = 0..Grid::new(4096, 4096).len() as u32;
        assert!(indices.all(|index| colour_of(index) == index % 7));
    }
}
