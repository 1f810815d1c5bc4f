//! A Classic creature's *wishes*: the outcomes of its random rolls for one turn, as bits (C10).

use std::hint::select_unpredictable;

use crate::creature::Body;
use crate::laws::Laws;
use crate::random::WyRand;

// Bit positions. The three lowest bits are filled in by `choice.rs`.
pub(super) const SHUNS_LAYING: u32 = 3;
pub(super) const SHUNS_SPINNING: u32 = 4;
pub(super) const SHUNS_BUMPING: u32 = 5;
pub(super) const SPINS_UP: u32 = 6;
/// The heading is in the three bits from here.
pub(super) const HEAD_SHIFT: u32 = 7;

/// Tests three probabilities on one 64-bit draw at once (SWAR). Adding a chance's complement to a 16-bit
/// field carries out if the test fails. Adjacent fields are added separately, to leave room for the carries.
///
/// ```text
///  63      47  32 31  16 15  0
/// [up] ... [bump] [spin] [lay]
/// ```
#[derive(Clone, Copy)]
pub(super) struct Odds {
    draws: WyRand,
    lay_and_bump: u64,
    /// Replaces `lay_and_bump` for a creature too cold to lay, so that laying always fails.
    only_bump: u64,
    spin: u64,
}

impl Odds {
    pub(super) fn new(laws: &Laws, draws: WyRand) -> Self {
        let bump = laws.bump_chance.complement() << 32;
        Self {
            draws,
            lay_and_bump: bump | laws.lay_chance.complement(),
            only_bump: bump | 1 << 16,
            spin: laws.spin_chance.complement() << 16,
        }
    }

    #[inline(always)]
    pub(super) fn wishes(&self, body: &Body, laws: &Laws) -> u16 {
        /// Multiplying by this gathers bits 16, 32, 48 and 63 in the top four.
        const GATHER: u64 = 1 << 44 | 1 << 29 | 1 << 14 | 1;
        let draw = self.draws.draw_at(body.index.into());
        let is_warm = body.energy >= laws.energy_to_lay(body.level);
        let outer = (draw & 0xFFFF_0000_FFFF)
            + select_unpredictable(is_warm, self.lay_and_bump, self.only_bump);
        let inner = (draw & (1 << 63 | 0xFFFF_0000)) + self.spin;
        let carries = outer & (1 << 48 | 1 << 16) | inner & (1 << 63 | 1 << 32);
        ((carries.wrapping_mul(GATHER) >> 60) as u16) << SHUNS_LAYING
            | u16::from(body.head()) << HEAD_SHIFT
    }
}
