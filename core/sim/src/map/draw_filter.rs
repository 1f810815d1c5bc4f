//! Tells quickly that a random draw is not one of a few, as a Bloom filter with one hash does.

/// So about one draw in this many is wrongly suspected.
const BITS_PER_DRAW: usize = 256;

/// A power of two of words, indexed by the high half of a draw.
pub(super) struct DrawFilter(Vec<u64>);

impl DrawFilter {
    pub(super) fn of(draws: &[u64]) -> Self {
        let mut filter = Self(vec![
            0;
            (draws.len() * BITS_PER_DRAW / 64).next_power_of_two()
        ]);
        for &draw in draws {
            let word = filter.word_of(draw);
            filter.0[word] |= 1 << (draw >> 58);
        }
        filter
    }

    #[inline(always)]
    fn word_of(&self, draw: u64) -> usize {
        (draw >> 32) as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn may_have(&self, draw: u64) -> bool {
        self.0[self.word_of(draw)] >> (draw >> 58) & 1 == 1
    }
}
