//! Whether a bite lands, and the rest that follows (V5, V8).

use crate::wild::habitat::MIDSUMMER;
use crate::world::Land;
use crate::{Gene, Genes, MOUTH_POINTS, Organ};

/// The chance for whole jaws.
const BITE_PERCENT: u32 = 92;
/// Smaller jaws have it in proportion to points × (points + this), so that a specialist does better.
const JAW_HEAD_START: u32 = 1;
/// What is left of it for each step of the prey's armour above the hunter's horn.
const PARRY_PERCENT: u32 = 85;
const VENOM_PERCENT: u32 = 140;
/// What spines or ink leave of it.
const DEFENCE_PERCENT: u32 = 60;
const LANTERN_PERCENT: u32 = 120;
/// This much armour stops venom, this much horn spines, and this much eyes ink.
const COUNTERING_STEPS: u8 = 12;
const VENOM_PROOF_ARMOUR: u8 = 6;
/// Prey lies low in winter. Otherwise skilled hunters eat it down just when it breeds least.
const MIDWINTER_PERCENT: i32 = 45;
const MIDSUMMER_PERCENT: i32 = 125;
/// A hunter rests this long for each full creature of level 1 that its prey was worth.
const REST_MINUTES_PER_UNIT: u64 = 3;
const LONGEST_REST_MINUTES: u64 = 240;

/// What the time of year multiplies every bite's chance by.
pub(super) fn season_percent(land: &Land) -> u32 {
    land.season().map_or(100, |_| {
        let range = MIDSUMMER_PERCENT - MIDWINTER_PERCENT;
        (MIDWINTER_PERCENT + range * (MIDSUMMER + land.summer()) / (2 * MIDSUMMER)) as u32
    })
}

/// In 65,536.
pub(super) fn bite_chance(hunter: Genes, prey: Genes, season_percent: u32) -> u32 {
    let excess_armour = prey
        .get(Gene::Armour)
        .saturating_sub(hunter.get(Gene::Horn));
    let lacks = |gene| hunter.get(gene) < COUNTERING_STEPS;
    let organs = [
        (
            hunter.has(Organ::Venom) && prey.get(Gene::Armour) < VENOM_PROOF_ARMOUR,
            VENOM_PERCENT,
        ),
        (
            prey.has(Organ::Spines) && lacks(Gene::Horn),
            DEFENCE_PERCENT,
        ),
        (prey.has(Organ::Ink) && lacks(Gene::Eyes), DEFENCE_PERCENT),
        (prey.has(Organ::Lantern), LANTERN_PERCENT),
    ];
    let percents = std::iter::repeat_n(PARRY_PERCENT, excess_armour.into())
        .chain(organs.into_iter().filter(|it| it.0).map(|it| it.1))
        .chain([season_percent]);
    let (jaws, most) = (u32::from(hunter.mouth().jaws), u32::from(MOUTH_POINTS));
    let whole = (BITE_PERCENT << 16) / 100 * jaws * (jaws + JAW_HEAD_START)
        / (most * (most + JAW_HEAD_START));
    percents.fold(whole, |chance, percent| chance * percent / 100)
}

pub(super) fn rest_minutes(prey_energy: u64, level_one_max: u64) -> u8 {
    (REST_MINUTES_PER_UNIT * prey_energy / level_one_max).min(LONGEST_REST_MINUTES) as u8
}
