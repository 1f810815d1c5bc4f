//! A Wild creature's genes, lineage and last motive, in one word.

use super::lineages::{Lineages, MAX_LIVING};
use crate::{Genes, LineageId};

const LINEAGE_SLOT_SHIFT: u32 = 48;
const MOTIVE_SHIFT: u32 = 56;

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

/// Why a creature did its last [`Deed`](crate::Deed). Neither is hashed or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Newborn,
    Resting,
    Roaming,
    /// It turned because its way was barred.
    Blocked,
    Fleeing,
    /// It turned towards food.
    Chasing,
    /// It combined, being below its adult level.
    Growing,
    Hunting,
    /// It ate one of its kin.
    Starving,
    /// Its prey's armour held.
    Repelled,
    /// It ate amoeba.
    Grazing,
    /// It ate a diamond.
    Feasting,
    Breeding,
    /// It bumped a wall.
    Mining,
    /// It bumped a boulder.
    Smashing,
}

impl Motive {
    const ALL: [Self; 15] = {
        use Motive::*;
        [
            Newborn, Resting, Roaming, Blocked, Fleeing, Chasing, Growing, Hunting, Starving,
            Repelled, Grazing, Feasting, Breeding, Mining, Smashing,
        ]
    };
}

/// ```text
/// 63        56 55     48 47     0
/// [motive + 1] [lineage] [ genes ]
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Genome(u64);

impl Genome {
    pub(crate) fn new(lineage_slot: usize, genes: Genes) -> Self {
        Self((lineage_slot as u64) << LINEAGE_SLOT_SHIFT | genes.bits())
    }

    #[inline]
    pub(crate) fn genes(self) -> Genes {
        Genes::from_low_bits(self.0)
    }

    /// An index into the table of living lineages. Results never depend on which slot a lineage has.
    #[inline]
    pub(crate) fn lineage_slot(self) -> usize {
        (self.0 >> LINEAGE_SLOT_SHIFT) as usize % MAX_LIVING
    }

    pub(crate) fn moved_to(self, lineage_slot: usize) -> Self {
        Self(self.0 & !(0xFF << LINEAGE_SLOT_SHIFT) | (lineage_slot as u64) << LINEAGE_SLOT_SHIFT)
    }

    #[inline]
    pub(crate) fn motive(self) -> Option<Motive> {
        let place = ((self.0 >> MOTIVE_SHIFT) as usize).checked_sub(1)?;
        Motive::ALL.get(place).copied()
    }

    #[inline]
    pub(crate) fn because(self, motive: Motive) -> Self {
        Self(self.0 & ((1 << MOTIVE_SHIFT) - 1) | (motive as u64 + 1) << MOTIVE_SHIFT)
    }
}
