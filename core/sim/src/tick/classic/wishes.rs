//! A Classic creature's *wishes*: the outcomes of its random rolls for one turn, as bits (C10).

use crate::laws::Laws;

// Bit positions. The three lowest bits are filled in by `choice.rs`.
pub(super) const SHUNS_LAYING: u32 = 3;
pub(super) const SHUNS_SPINNING: u32 = 4;
pub(super) const SHUNS_BUMPING: u32 = 5;
pub(super) const SPINS_UP: u32 = 6;
/// The heading is in the three bits from here.
pub(super) const HEAD_SHIFT: u32 = 7;

#[inline(always)]
pub(super) fn wishes(laws: &Laws, draw: u64, is_warm: bool, head: u32) -> u32 {
    let (low, high) = (draw as u32, (draw >> 32) as u32);
    let lays = is_warm & laws.lay_chance.passes(low as u16);
    u32::from(!lays) << SHUNS_LAYING
        | u32::from(!laws.spin_chance.passes((low >> 16) as u16)) << SHUNS_SPINNING
        | u32::from(!laws.bump_chance.passes(high as u16)) << SHUNS_BUMPING
        | (high >> 31) << SPINS_UP
        | head << HEAD_SHIFT
}
