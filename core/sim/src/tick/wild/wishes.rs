//! A Wild creature's *wishes*: the outcomes of rolling against its genes for one turn, as bits (V1).

use crate::creature::Body;
use crate::wild::genome::Genome;
use crate::{Gene, Genes, Organ};

/// A bit of [`Wishes`]. The first four index `INTERESTS` in `roaming.rs`, and the next six `PLANS`.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// To combine.
    Grow,
    Flee,
    Bite,
    /// To turn towards adjacent food.
    Chase,
    Bump,
    /// To move or spin rather than rest.
    Stir,
    /// To spin towards its goal.
    Spin,
    /// To make a bump damage a wall or boulder, rather than only chip off ore.
    Blow,
    Lay,
    /// To pass under a wall.
    Burrow,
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

/// A turn's random bits: a 4-bit roll for each gene. Those of thrift and stature serve other ends.
#[derive(Clone, Copy)]
pub(super) struct TurnRolls(pub u64);

impl TurnRolls {
    /// From 0 to 15.
    #[inline]
    pub(super) fn roll(self, gene: Gene) -> u8 {
        Genes::from_steps(self.0).get(gene)
    }

    /// True with a probability of the gene's value / 16.
    #[inline]
    pub(super) fn passes(self, genes: Genes, gene: Gene) -> bool {
        self.roll(gene) < genes.get(gene)
    }

    /// Sixteen bits, taken from the rolls of leaves, fur, trunk and armour.
    pub(super) fn for_biting(self) -> u32 {
        ((self.0 >> Gene::Leaves.shift()) as u16).into()
    }

    #[inline(always)]
    pub(super) fn wishes(self, body: &Body<Genome>, max_energy: u64) -> Wishes {
        let genes = body.heredity.genes();
        let is_warm = body.energy * 100 >= max_energy * u64::from(genes.lay_warmth_percent());
        let steps = (self.roll(Gene::Restlessness) <= genes.get(Gene::Restlessness))
            | genes.has(Organ::Wings);
        let spare = self.roll(Gene::Stature);
        let steering =
            STEERING[usize::from(body.heredity.course.number())][usize::from(body.head())];
        Wishes(
            steering[usize::from(steps) << 1 | usize::from(spare >> 3)]
                | Wish::Grow.bit(body.level < genes.adult_level())
                | Wish::Flee.bit(self.passes(genes, Gene::Caution))
                | Wish::Bite.bit(genes.get(Gene::Jaws) > 0)
                | Wish::Chase.bit(self.passes(genes, Gene::Pursuit))
                | Wish::Bump.bit(self.roll(Gene::Horn) <= genes.get(Gene::Horn))
                | Wish::Blow.bit(self.roll(Gene::Thrift) == 0)
                | Wish::Lay.bit((body.level > 1) & is_warm & spare.is_multiple_of(4))
                | Wish::Burrow.bit(genes.has(Organ::Claws)),
        )
    }
}

/// `STEERING[course][head][2 × whether it would step + a coin]` is the heading and the wishes to stir and spin.
static STEERING: [[[u16; 4]; 8]; 8] = {
    let (mut steering, mut entry) = ([[[0; 4]; 8]; 8], 0);
    while entry < 7 * 6 * 4 {
        let (course, head, steps, coin) =
            (entry / 24, entry / 4 % 6, entry & 2 != 0, entry & 1 == 1);
        let sixths = if course == 0 {
            0
        } else {
            (course + 5 - head) % 6
        };
        steering[course][head][entry % 4] = Wish::Stir.bit(course > 0 && (sixths > 0 || steps))
            | Wish::Spin.bit(sixths > 0)
            | Wish::SpinUp.bit(if sixths > 0 { sixths <= 3 } else { coin })
            | (head as u16) << HEAD_SHIFT;
        entry += 1;
    }
    steering
};
