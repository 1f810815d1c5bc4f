//! Random draws that depend on the seed, a purpose, a minute and a place, and on nothing else.
//!
//! The generator is WyRand. Its state is a counter, so any draw can be reached directly, in any
//! order and on any thread.

use std::convert::Infallible;

use rand::{Rng, TryRng};

const INCREMENT: u64 = 0xA076_1D64_78BD_642F;
const SCRAMBLE: u64 = 0xE703_7ED1_A0B4_28DB;

/// Gives each use of randomness its own stream. Changing a number would change every world.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Fill = 1,
    Walls = 2,
    Rocks = 3,
    Start = 4,
    Colours = 5,
    Hatching = 6,
    Actions = 7,
    Heredity = 8,
    Founders = 9,
    Amoeba = 10,
    Outbreaks = 11,
    Treasure = 12,
    Tools = 13,
    Names = 14,
    Nutrients = 15,
    Rivals = 16,
    Sickness = 17,
    Instincts = 18,
    Climate = 19,
    Organs = 20,
    Continents = 21,
    Strains = 22,
    Disasters = 23,
    Plague = 24,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WyRand {
    state: u64,
}

impl WyRand {
    pub(crate) fn keyed(seed: u64, purpose: Purpose, minute: u32) -> Self {
        let world = Self { state: seed }.draw_at(0);
        let state = Self { state: world }.draw_at((purpose as u64) << 32 | u64::from(minute));
        Self { state }
    }

    /// The draw that would come after skipping `place` others.
    #[inline]
    pub(crate) fn draw_at(self, place: u64) -> u64 {
        let state = self.state.wrapping_add(place.wrapping_mul(INCREMENT));
        Self { state }.next_u64()
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

impl TryRng for WyRand {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.next_u64() as u32)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.state = self.state.wrapping_add(INCREMENT);
        let product = u128::from(self.state) * u128::from(self.state ^ SCRAMBLE);
        Ok((product >> 64) as u64 ^ product as u64)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand::rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

/// Maps 16 random bits onto the numbers below `bound`.
#[inline]
pub(crate) fn scale(bits: u16, bound: u32) -> u32 {
    (u32::from(bits) * bound) >> 16
}

/// A probability, tested against 16 random bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance(u32);

impl Chance {
    pub(crate) fn percent(percent: u64) -> Self {
        Self(((percent << 16) / 100) as u32)
    }

    #[inline]
    pub(crate) fn passes(self, bits: u16) -> bool {
        u32::from(bits) < self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values were computed independently, with big integers. Every save relies on them.
    #[test]
    fn draws_and_samples_match_their_vectors() {
        let draws = WyRand::keyed(42, Purpose::Actions, 1440);
        assert_eq!(
            [draws.draw_at(0), draws.draw_at(1 << 40)],
            [0x4ae202b58be7a9b9, 0xa5cfda6104ab4a14]
        );
        let mut stream = draws;
        assert_eq!(
            [6, 1000, u32::MAX].map(|bound| stream.below(bound)),
            [3, 391, 884578674]
        );
        let (mut stream, mut items) = (draws, [0, 1, 2, 3, 4]);
        stream.shuffle(&mut items);
        assert_eq!(items, [4, 3, 0, 1, 2]);
        assert_eq!(
            [0, 10_922, 10_923, u16::MAX].map(|bits| scale(bits, 6)),
            [0, 0, 1, 5]
        );
        let passes = |(percent, bits)| Chance::percent(percent).passes(bits);
        assert_eq!(
            [(0, 0), (30, 19_659), (30, 19_660), (100, u16::MAX)].map(passes),
            [false, true, false, true]
        );
    }
}
