//! A Wild creature's *wishes*: the outcomes of rolling against its genes for one turn, as bits (V1).

use crate::creature::Body;
use crate::wild::genome::Genome;
use crate::{Gene, Genes};

/// A bit of [`Wishes`]. The first four index `INTERESTS` in `roaming.rs`, and the next five `PLANS`.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// To combine.
    Grow,
    Flee,
    Bite,
    /// To flee a predator on any side, or turn towards adjacent food.
    Notice,
    Bump,
    /// To move or spin rather than rest.
    Stir,
    /// To spin even if it could move.
    Spin,
    /// To make a bump damage a wall or boulder, rather than only chip off ore.
    Blow,
    Lay,
    /// To spin clockwise.
    SpinUp,
}

impl Wish {
    const fn bit(self, is_wished: bool) -> u16 {
        (is_wished as u16) << self as u32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Wishes(pub u16);

/// The heading is stored above the wishes.
const HEAD_SHIFT: u32 = Wish::SpinUp as u32 + 1;

impl Wishes {
    #[inline]
    pub(super) const fn has(self, wish: Wish) -> bool {
        self.0 >> wish as u32 & 1 == 1
    }

    /// The index into `OUTCOMES`: twice the heading, plus 1 if it would spin clockwise.
    #[inline]
    pub(super) fn bearing(self) -> usize {
        usize::from(self.0 >> Wish::SpinUp as u32) % 16
    }

    pub(super) fn spinning(self, is_up: bool) -> Self {
        Self(self.0 & !Wish::SpinUp.bit(true) | Wish::SpinUp.bit(is_up))
    }
}

/// A turn's random bits: a 4-bit roll for each gene, and above those the rolls that no gene affects.
#[derive(Clone, Copy)]
pub(super) struct TurnRolls(pub u64);

impl TurnRolls {
    /// From 0 to 15.
    #[inline]
    pub(super) fn roll(self, gene: Gene) -> u8 {
        Genes::from_low_bits(self.0).get(gene)
    }

    /// True with a probability of the gene's value / 16.
    #[inline]
    pub(super) fn passes(self, genes: Genes, gene: Gene) -> bool {
        self.roll(gene) < genes.get(gene)
    }

    /// Rolls all the [`HABITS`] at once (SWAR): gene + 15 + margin − roll carries out of its four bits if the
    /// roll passes, and one multiplication gathers the carries.
    #[inline(always)]
    fn habits(self, genes: Genes) -> u16 {
        const GATHER: u64 = {
            let (mut gather, mut place) = (0, 0);
            while place < HABITS.len() {
                let (gene, wish, _) = HABITS[place];
                gather |= 1 << (GATHERED_AT + wish as u32 - gene.shift() - 4);
                place += 1;
            }
            gather
        };
        let passed = |(lanes, margins, carries): (u64, u64, u64)| {
            ((genes.bits() & lanes) + margins - (self.0 & lanes)) & carries
        };
        let carries = passed(const { habit_lanes(0) }) | passed(const { habit_lanes(1) });
        (carries.wrapping_mul(GATHER) >> (GATHERED_AT + 1) << 1) as u16
    }

    #[inline(always)]
    pub(super) fn wishes(self, body: &Body<Genome>, max_energy: u64) -> Wishes {
        let genes = body.heredity.genes();
        let is_warm = body.energy * 100 >= max_energy * u64::from(genes.lay_warmth_percent());
        let barred = Wish::Lay.bit((body.level < 2) | !is_warm);
        Wishes(
            self.habits(genes)
                | RANDOM_WISHES[usize::from((self.0 >> 48) as u8)] & !barred
                | Wish::Grow.bit(body.level < genes.adult_level())
                | Wish::SpinUp.bit(self.0 >> 63 == 0)
                | u16::from(body.head()) << HEAD_SHIFT,
        )
    }
}

/// Each gene's wish, and a margin added to the gene. A margin of 1 gives even a gene of 0 a 1 in 16 chance.
const HABITS: [(Gene, Wish, u64); 5] = [
    (Gene::Caution, Wish::Flee, 0),
    (Gene::Jaws, Wish::Bite, 0),
    (Gene::Eyes, Wish::Notice, 0),
    (Gene::Horn, Wish::Bump, 1),
    (Gene::Restlessness, Wish::Stir, 1),
];
/// Puts the last of those wishes in a word's top bit.
const GATHERED_AT: u32 = 63 - Wish::Stir as u32;

/// The mask, addend and carry bits of the even or the odd genes. Taking alternate genes leaves room to carry.
const fn habit_lanes(parity: u32) -> (u64, u64, u64) {
    let (mut lanes, mut place) = ((0, 0, 0), 0);
    while place < HABITS.len() {
        let (gene, _, margin) = HABITS[place];
        if gene as u32 % 2 == parity {
            lanes.0 |= 15 << gene.shift();
            lanes.1 |= (15 + margin) << gene.shift();
            lanes.2 |= 16 << gene.shift();
        }
        place += 1;
    }
    lanes
}

/// The wishes that no gene affects, indexed by bits 48 to 55 of the draw.
static RANDOM_WISHES: [u16; 256] = {
    let (mut whims, mut byte) = ([0; 256], 0);
    while byte < 256 {
        whims[byte] = Wish::Spin.bit(byte & 0x03 == 0)
            | Wish::Lay.bit(byte & 0x0C == 0)
            | Wish::Blow.bit(byte & 0xF0 == 0);
        byte += 1;
    }
    whims
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Purpose, WyRand};

    #[test]
    fn habits_rolled_at_once_are_those_rolled_one_by_one() {
        let draws = WyRand::keyed(1, Purpose::Actions, 0);
        for trial in 0..5000 {
            let dice = TurnRolls(draws.draw_at(2 * trial));
            let genes = Genes::from_low_bits(draws.draw_at(2 * trial + 1));
            let singly = HABITS.map(|(gene, wish, margin)| {
                wish.bit(dice.roll(gene) < genes.get(gene) + margin as u8)
            });
            assert_eq!(dice.habits(genes), singly.iter().sum());
        }
    }
}
