//! A cell and its six neighbours packed a byte each into a `u64`, so that all are tested at once (SWAR).

use std::ops::Range;

use super::turn_context::CLAIMED;

/// A one in each byte of a word.
pub(super) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = 0x80 * EACH_BYTE;
/// The lowest bit of the byte that holds the neighbour in each direction. Eight entries spare a
/// bounds check.
const LANE_SHIFTS: [u8; 8] = [48, 24, 16, 32, 0, 8, 0, 0];
/// Set in the byte of a neighbour that is behind a wall.
pub(super) const WALLED: u8 = 0x80;
const SPARE_LANE: u64 = 0xFF << 56;

/// Masks of the neighbours that are, and are not, reachable past a cell's walls.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The top bit of each reachable neighbour's byte.
    within: u64,
    /// The top bit of all the remaining bytes.
    beyond: u64,
}

impl Reach {
    /// From the low byte of the cell's terrain.
    #[inline]
    pub(super) fn of(terrain_byte: u8) -> &'static Self {
        static REACHES: [Reach; 256] = {
            let mut reaches = [Reach {
                within: 0,
                beyond: TOP_BITS,
            }; 256];
            let mut entry = 0;
            while entry < 256 * 6 {
                let (blocked, way) = (entry / 6, entry % 6);
                if blocked >> way & 1 == 0 {
                    reaches[blocked].within ^= 0x80 << LANE_SHIFTS[way];
                    reaches[blocked].beyond ^= 0x80 << LANE_SHIFTS[way];
                }
                entry += 1;
            }
            reaches
        };
        &REACHES[usize::from(terrain_byte)]
    }
}

#[inline]
pub(super) fn lane_shift(way: u8) -> u8 {
    LANE_SHIFTS[usize::from(way & 7)]
}

/// A set of occupant values, stored as the bounds of two ranges. Adding a bound sets the top bit of each
/// byte at or above it, and a value is in the set if that happens for an odd number of bounds.
#[derive(Clone, Copy)]
pub(super) struct Occupants([u64; 4]);

impl Occupants {
    /// The ranges do not overlap, and lie below 128.
    pub(super) const fn within(ranges: [Range<u8>; 2]) -> Self {
        let (mut bounds, mut place) = ([0; 4], 0);
        while place < ranges.len() {
            bounds[2 * place] = (0x80 - ranges[place].start) as u64 * EACH_BYTE;
            bounds[2 * place + 1] = (0x80 - ranges[place].end) as u64 * EACH_BYTE;
            place += 1;
        }
        Self(bounds)
    }
}

/// Unclaimed occupant bytes: two from the row above, two from the row below and three from the cell's own.
/// The top byte is unused and may hold anything, since its carry falls off the word.
#[derive(Clone, Copy)]
pub(super) struct Surroundings(u64);

impl Surroundings {
    /// Takes the bytes at `index - stride`, `index - 1` and `index + stride - 1`. `None` if any of the seven
    /// cells is claimed.
    #[inline(always)]
    pub(super) fn from_rows(above: u16, beside: u32, below: u16) -> Option<Self> {
        let all = u64::from(above) | u64::from(below) << 16 | u64::from(beside) << 32;
        (all & (u64::from(CLAIMED) * EACH_BYTE) & !SPARE_LANE == 0).then_some(Self(all))
    }

    /// The neighbour at a [`lane_shift`], with [`WALLED`] set if it is out of reach.
    #[inline]
    pub(super) fn lane(self, reach: &Reach, shift: u8) -> u8 {
        (self.0 | reach.beyond).wrapping_shr(shift.into()) as u8
    }

    /// The top bit of the byte of each neighbour in reach that is of this level.
    #[inline]
    fn lanes_with(self, reach: &Reach, level: u8) -> u64 {
        let differences = self.0 ^ (u64::from(level) * EACH_BYTE);
        TOP_BITS.wrapping_sub(differences) & reach.within
    }

    #[inline]
    pub(super) fn ways_among(
        self,
        reach: &Reach,
        wanted: &Occupants,
    ) -> impl Iterator<Item = u8> + use<> {
        ways_from(0, self.lanes_among(reach, wanted))
    }

    #[inline]
    fn lanes_among(self, reach: &Reach, wanted: &Occupants) -> u64 {
        let passed = wanted.0.iter().map(|&bound| self.0.wrapping_add(bound));
        passed.fold(0, |odd, passed| odd ^ passed) & reach.within
    }

    /// The sixths of a turn from `head` to each of these that is in reach, the smallest turn first.
    #[inline]
    pub(super) fn turns_to(
        self,
        reach: &Reach,
        wanted: &Occupants,
        head: u8,
    ) -> impl Iterator<Item = u8> + use<> {
        /// For each set of turns, the first.
        const FIRSTS: [u8; 64] = {
            let (mut firsts, mut entry) = ([0; 64], 0);
            while entry < 64 * 6 {
                let (set, sixths) = (entry / 6, [3, 4, 2, 5, 1, 0][entry % 6]);
                if set >> sixths & 1 == 1 {
                    firsts[set] = sixths;
                }
                entry += 1;
            }
            firsts
        };
        let mut left = from_head(self.lanes_among(reach, wanted), head) as usize;
        std::iter::from_fn(move || {
            let sixths = (left != 0).then_some(FIRSTS[left % 64])?;
            left ^= 1 << sixths;
            Some(sixths)
        })
    }

    /// The directions in reach with this level, counting up from `head`.
    #[inline]
    pub(super) fn ways_with(
        self,
        reach: &Reach,
        level: u8,
        head: u8,
    ) -> impl Iterator<Item = u8> + use<> {
        ways_from(head, self.lanes_with(reach, level))
    }
}

/// The direction of each of these lanes, counting up from `head`.
#[inline(always)]
fn ways_from(head: u8, lanes: u64) -> impl Iterator<Item = u8> {
    let mut left = from_head(lanes, head);
    std::iter::from_fn(move || {
        let way = (left != 0).then(|| (head + left.trailing_zeros() as u8) % 6);
        left &= left.wrapping_sub(1);
        way
    })
}

/// Turns the top bits of lanes into a bit for each sixth of a turn from `head`.
#[inline(always)]
fn from_head(lanes: u64, head: u8) -> u64 {
    /// Multiplying by this gathers the lanes' low bits in a word's top six, by direction.
    const GATHER: u64 = {
        let (mut gather, mut way) = (0, 0);
        while way < 6 {
            gather |= 1 << (58 + way as u8 - LANE_SHIFTS[way]);
            way += 1;
        }
        gather
    };
    let ways = (lanes >> 7).wrapping_mul(GATHER) >> 58;
    (ways | ways << 6) >> head & 0x3F
}
