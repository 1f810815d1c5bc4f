//! A Wild creature's *wishes*: the outcomes of rolling against its genes for one turn, as bits (V1).

use crate::creature::Body;
use crate::laws::Laws;
use crate::wild::genome::Genome;
use crate::{Gene, Genes, Organ};

/// A bit of [`Wishes`].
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

    #[inline]
    pub(super) fn head(self) -> u32 {
        (self.0 >> HEAD_SHIFT).into()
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

    /// It has no tables or branches, so that it vectorises.
    #[inline(always)]
    pub(super) fn wishes(self, genes: Genes, stance: Stance) -> Wishes {
        let [head, course, level, is_warm] = stance.0.to_le_bytes();
        let steps = (self.roll(Gene::Restlessness) <= genes.get(Gene::Restlessness))
            | genes.has(Organ::Wings);
        let spare = self.roll(Gene::Stature);
        // Sixths of a turn clockwise, from its head to its goal.
        let turn = course.wrapping_sub(1).wrapping_sub(head);
        let sixths = if course == 0 {
            0
        } else {
            turn.min(turn.wrapping_add(6))
        };
        Wishes(
            u16::from(head) << HEAD_SHIFT
                | Wish::Stir.bit((course > 0) & ((sixths > 0) | steps))
                | Wish::Spin.bit(sixths > 0)
                | Wish::SpinUp.bit(if sixths > 0 { sixths <= 3 } else { spare >= 8 })
                | Wish::Grow.bit(level < genes.adult_level())
                | Wish::Flee.bit(self.passes(genes, Gene::Caution))
                | Wish::Bite.bit(genes.get(Gene::Jaws) > 0)
                | Wish::Chase.bit(self.passes(genes, Gene::Pursuit))
                | Wish::Bump.bit(self.roll(Gene::Horn) <= genes.get(Gene::Horn))
                | Wish::Blow.bit(self.roll(Gene::Thrift) == 0)
                | Wish::Lay.bit((level > 1) & (is_warm > 0) & spare.is_multiple_of(4))
                | Wish::Burrow.bit(genes.has(Organ::Claws)),
        )
    }
}

/// What a creature's wishes depend on besides its genes, in one vector lane. From the lowest byte: its head, its
/// [`Course::number`](crate::wild::genome::Course::number), its level, and whether it is warm enough to lay.
#[derive(Clone, Copy)]
pub(super) struct Stance(pub u32);

impl Stance {
    #[inline(always)]
    pub(super) fn of(body: &Body<Genome>, laws: &Laws) -> Self {
        let warmth_percent = body.heredity.genes().lay_warmth_percent();
        let is_warm = body.energy * 100 >= laws.max_energy(body.level) * u64::from(warmth_percent);
        let course = u32::from(body.heredity.course.number());
        Self(body.pose() & 0x00FF_0007 | course << 8 | u32::from(is_warm) << 24)
    }

    #[inline(always)]
    pub(super) fn level(self) -> u8 {
        (self.0 >> 16) as u8
    }
}
