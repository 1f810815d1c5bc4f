//! What a Wild creature has and a Classic one lacks: genes, a lineage and a condition.

use super::lineages::Lineages;
use crate::{Coat, Direction, Genes, LineageId, Organs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heritage {
    pub lineage: LineageId,
    /// The lineage's colour.
    pub colour: u8,
    pub genes: Genes,
}

impl Heritage {
    #[inline]
    pub(crate) fn of(genome: Option<Genome>, lineages: Option<&Lineages>) -> Option<Self> {
        Some(lineages?.heritage(genome?))
    }
}

/// What a creature carries from one minute to the next, but does not pass on. In Classic it is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    /// The way that it means to go (V6), or `None` to stay.
    pub goal: Option<Direction>,
    /// How long it will rest to digest its prey (V5).
    pub rest_minutes: u8,
    /// For how many more meals it will be sick (V7).
    pub sick_meals: u8,
}

/// Why a creature did its last [`Deed`](crate::Deed). Neither is hashed or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Newborn,
    Resting,
    Roaming,
    /// It made for better light or pasture.
    Foraging,
    /// It made for creatures that look like it.
    Herding,
    /// It made for prey some way off.
    Stalking,
    Fleeing,
    /// It turned because its way was barred.
    Blocked,
    /// It turned towards food beside it.
    Chasing,
    /// It combined, being below its adult level.
    Growing,
    Hunting,
    /// It ate one of its kin.
    Starving,
    /// Its prey got away.
    Repelled,
    Digesting,
    /// It ate amoeba.
    Grazing,
    /// It ate a diamond.
    Feasting,
    Breeding,
    /// It bumped a wall.
    Mining,
    /// It bumped a boulder.
    Smashing,
    /// It passed under a wall.
    Burrowing,
}

/// The way that a creature means to go, and why, in one byte: the reason above the direction plus 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Course(u8);

impl Course {
    const REASONS: [Motive; 5] = {
        use Motive::*;
        [Roaming, Foraging, Herding, Stalking, Fleeing]
    };
    pub(crate) const STAY: Self = Self(0);

    /// `reason` is one of [`Self::REASONS`].
    #[inline]
    pub(crate) const fn towards(way: u8, reason: Motive) -> Self {
        Self((reason as u8 - Motive::Roaming as u8) << 3 | (way + 1))
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// 0 to stay, or else the direction plus 1.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        self.0 & 7
    }

    fn reason(self) -> Motive {
        Self::REASONS[usize::from(self.0 >> 3) % Self::REASONS.len()]
    }
}

/// Sixteen bytes, which is why the fields of its [`Genes`] are spread out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Genome {
    steps: u64,
    lineage_slot: u16,
    organs: Organs,
    coat: Coat,
    motive: Option<Motive>,
    pub course: Course,
    pub rest_minutes: u8,
    pub sick_meals: u8,
}

impl Genome {
    pub(crate) fn new(lineage_slot: usize, genes: Genes) -> Self {
        Self::default().moved_to(lineage_slot).with_genes(genes)
    }

    #[inline]
    pub(crate) fn genes(self) -> Genes {
        let Self {
            steps,
            organs,
            coat,
            ..
        } = self;
        Genes {
            steps,
            organs,
            coat,
        }
    }

    pub(crate) fn with_genes(
        self,
        Genes {
            steps,
            organs,
            coat,
        }: Genes,
    ) -> Self {
        Self {
            steps,
            organs,
            coat,
            ..self
        }
    }

    /// An index into the table of living lineages. Results never depend on which slot a lineage has.
    #[inline]
    pub(crate) fn lineage_slot(self) -> usize {
        self.lineage_slot.into()
    }

    pub(crate) fn moved_to(self, lineage_slot: usize) -> Self {
        Self {
            lineage_slot: lineage_slot as u16,
            ..self
        }
    }

    #[inline]
    pub(crate) fn condition(self) -> Condition {
        Condition {
            goal: self.course.number().checked_sub(1).map(Direction::new),
            rest_minutes: self.rest_minutes,
            sick_meals: self.sick_meals,
        }
    }

    pub(crate) fn with_condition(self, condition: Condition) -> Self {
        let course = |way: Direction| Course::towards(way.index(), Motive::Roaming);
        Self {
            course: condition.goal.map_or(Course::STAY, course),
            rest_minutes: condition.rest_minutes,
            sick_meals: condition.sick_meals,
            ..self
        }
    }

    #[inline]
    pub(crate) fn motive(self) -> Option<Motive> {
        match self.motive? {
            Motive::Roaming => Some(self.course.reason()),
            other => Some(other),
        }
    }

    #[inline]
    pub(crate) fn set_motive(&mut self, motive: Motive) {
        self.motive = Some(motive);
    }

    /// For its egg, or for a copy that the player places.
    pub(crate) fn newborn(self) -> Self {
        let mut genome = Self::new(self.lineage_slot(), self.genes());
        genome.set_motive(Motive::Newborn);
        genome
    }
}
