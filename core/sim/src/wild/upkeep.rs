//! What a body costs to keep (V3).

use crate::{Gene, Genes, MAX_LEVEL, Organ};

/// What each level adds.
const LEVEL_PRICE_PERCENT: u64 = 8;
/// This doubles with each level, so that giants eventually starve.
const GIANT_PRICE_PER_MILLE: u64 = 6;
// What a gene adds at its most. The price rises with its square.
const ARMOUR_PRICE_PERCENT: u32 = 80;
/// With free jaws, hunters would thin their prey too far in a hard winter.
const JAWS_PRICE_PERCENT: u32 = 70;
const FUR_PRICE_PERCENT: u32 = 40;
const HORN_PRICE_PERCENT: u32 = 30;
const EYES_PRICE_PERCENT: u32 = 20;
const PACE_PRICE_PERCENT: u32 = 15;
pub const ORGAN_PRICE_PERCENT: u32 = 6;

impl Genes {
    /// The share of the chill that reaches it, in sixteenths (V4, V8).
    #[inline]
    pub(crate) fn chill_exposure(self) -> u32 {
        (16 - u32::from(self.get(Gene::Fur))) << u32::from(self.has(Organ::Wings))
    }

    /// Its upkeep as a percentage of that of the plainest creature.
    #[inline]
    pub fn upkeep_percent(self) -> u32 {
        let price = |gene, most: u32| most * u32::from(self.get(gene)).pow(2);
        let parts = price(Gene::Armour, ARMOUR_PRICE_PERCENT)
            + price(Gene::Jaws, JAWS_PRICE_PERCENT)
            + price(Gene::Fur, FUR_PRICE_PERCENT)
            + price(Gene::Horn, HORN_PRICE_PERCENT)
            + price(Gene::Eyes, EYES_PRICE_PERCENT)
            + price(Gene::Restlessness, PACE_PRICE_PERCENT);
        let organs = ORGAN_PRICE_PERCENT * self.organs.bits().count_ones();
        100 + parts / u32::from(Gene::MAX).pow(2) + organs
    }
}

/// A level's upkeep as a percentage of the `upkeep` option.
pub(crate) fn level_upkeep_percent(level: u8) -> u64 {
    let above = level.clamp(1, MAX_LEVEL) - 1;
    100 + LEVEL_PRICE_PERCENT * u64::from(above) + (GIANT_PRICE_PER_MILLE << above) / 10
}
