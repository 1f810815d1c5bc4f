//! The sections that format 2 adds to a Wild world. A save may lack any of them.
//!
//! The order of these fields is the file format: never change it.

use grows_sim::{self as live, Diet, Intake};
use serde::{Deserialize, Serialize};

use crate::SaveError;
use crate::container::Tag;
use crate::stored_wild::{Direction, Genes};
use crate::twin::{Twin, twin_struct};

/// Each holds a `Vec<Sample>`, and they go on from the history in the Wild state.
pub(super) const HISTORY: Tag = *b"HIST";
/// Holds a `Vec<Welfare>`, one for each lineage.
pub(super) const WELFARE: Tag = *b"WELF";
/// Each holds a `Vec<u16>`: the fullness of some more blocks.
pub(super) const PASTURE: Tag = *b"GRAS";
/// Holds a `Vec<Condition>`, one for each creature in the next section of rows.
pub(super) const CONDITIONS: Tag = *b"COND";

/// With the most lineages, so many still fit a section.
pub(super) const SAMPLES_PER_SECTION: usize = 64;

#[derive(Serialize, Deserialize)]
pub(super) struct Welfare {
    yesterday: [u64; 6],
    today: [u64; 6],
    strain: Option<Strain>,
    sick: u64,
}

impl Welfare {
    pub(super) fn of(lineage: &live::Lineage) -> Self {
        Self {
            yesterday: lineage.diet.yesterday.0,
            today: lineage.diet.today.0,
            strain: Twin::of(&lineage.strain),
            sick: lineage.sick,
        }
    }

    pub(super) fn give_to(self, lineage: &mut live::Lineage) -> Result<(), SaveError> {
        lineage.diet = Diet {
            yesterday: Intake(self.yesterday),
            today: Intake(self.today),
        };
        (lineage.strain, lineage.sick) = (self.strain.live()?, self.sick);
        Ok(())
    }
}

twin_struct! { Strain {
    fits: Genes,
    began_at: u32,
    is_plague: bool,
}}

twin_struct! { Condition {
    goal: Option<Direction>,
    rest_minutes: u8,
    sick_meals: u8,
}}
