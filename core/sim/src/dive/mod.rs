//! The player's cell (rules P in `docs/player/cell.md`).
//!
//! A [`Dive`] never touches the world directly. It reads a copy of its surroundings, a [`Sight`], and queues
//! its changes as [`Deed`]s for the next minute. So a clone can run ahead on another thread (client-side
//! prediction), and stays equal to the world's dive given the same moves and sights.

mod cold;
mod crowding;
mod cues;
mod dangers;
mod feeding;
mod gnawing;
mod landing;
mod link;
mod moves;
mod nutrient_field;
mod obstacles;
mod orbs;
mod plane;
mod recipes;
mod rivals;
mod sight;
mod stable_hash;
mod staging;
mod state;
mod swimmer;
mod swimming;

use std::sync::Arc;

pub use cold::MAX_CHILL;
pub use cues::{Cue, CueKind, Tally};
pub use dangers::{Strike, StrikeKind, WARNING_STEPS};
use grows_circles::{Circle, Index};
pub use grows_circles::{GridPlace, Point};
pub(crate) use link::Link;
pub use moves::{MAX_SWIM_STEPS, Mouth, Move, Refusal, Steering};
pub use orbs::{Mote, Rival};
pub use plane::{CELL_UNITS, ROW_UNITS};
pub use recipes::{EGG_PRICE, Nutrient, Protein, Upgrade};
pub use sight::{Neighbour, Sight};
pub(crate) use stable_hash::StableHash;
pub use staging::{CellStaging, Rules};
use swimmer::MAX_CELL_LEVEL;
pub use swimmer::{Mood, Standing, Swimmer, Task, TaskKind};

// Only saves need these.
pub use {
    nutrient_field::{Lair, NutrientField, Spring, Taken},
    orbs::{Mind, Nature, Orb},
    sight::{Deed, SeenCreature, SeenWall, Spot},
    state::DiveState,
};

use crate::Hex;

pub const STEPS_PER_SECOND: u32 = 64;
/// A game minute takes half a second while the player dives (P7).
pub const STEPS_PER_MINUTE: u32 = 32;
/// The spatial index's bucket size, wider than all but the largest cells. A grid of buckets is about a screen
/// long.
const BUCKET_UNITS: u32 = 2 * CELL_UNITS as u32;
/// The id of the player's cell in `orbs`. It is inserted first and never removed.
const CELL: usize = 0;

/// The player's cell, with the rivals and motes of nutrient around it.
#[derive(Clone, Debug)]
pub struct Dive {
    steps: u64,
    cell: Swimmer,
    rules: Rules,
    tally: Tally,
    orbs: Index<Orb>,
    nutrient_field: NutrientField,
    /// The cell's surroundings, with `deeds` already applied.
    sight: Arc<Sight>,
    minute_steps: u32,
    /// The deeds that the world had not yet carried out when `sight` was captured.
    deeds: Vec<Deed>,
    strike: Option<Strike>,
    /// The cooldown until the next strike may begin.
    truce_steps: u16,
    cues: Vec<Cue>,
}

impl Dive {
    fn new(at: Hex, seed: u64, sight: Arc<Sight>) -> Self {
        let cell = Swimmer::born(at.centre());
        let mut dive = Self {
            steps: 0,
            orbs: Index::new(BUCKET_UNITS, GridPlace::default()),
            rules: Rules::default(),
            tally: Tally::default(),
            nutrient_field: NutrientField::new(seed),
            sight,
            minute_steps: 0,
            deeds: Vec::new(),
            strike: None,
            truce_steps: 0,
            cues: Vec::new(),
            cell,
        };
        dive.orbs.insert(dive.body(), Orb::of_the_cell());
        dive
    }

    /// A clone with spare capacity in its lists, so that the next minute's steps seldom allocate.
    pub fn roomy_clone(&self) -> Self {
        const SPARE: usize = 12;
        let mut dive = self.clone();
        dive.orbs.reserve(SPARE);
        dive.nutrient_field.taken.reserve(SPARE);
        dive.deeds.reserve(SPARE);
        dive.cues.reserve(SPARE);
        dive
    }

    /// Plays a 64th of a second. It does nothing while the cell is asleep.
    pub fn step(&mut self, steering: Steering) {
        if !self.cell.is_awake {
            return;
        }
        self.steps += 1;
        self.minute_steps = self.minute_steps.saturating_add(1);
        self.mark_places();
        if self.cell.dead_steps > 0 {
            self.await_rebirth();
        } else {
            self.choose_mouth(steering);
            self.swim(steering);
            self.feed();
            self.work_at_task(steering);
            self.feel_the_cold();
            self.face_dangers();
        }
        self.move_rivals();
        self.let_motes_drift();
        self.settle();
    }

    /// Replaces the sight with a newer one, and reapplies the deeds that it does not include yet.
    pub fn look(&mut self, sight: Arc<Sight>) {
        let done = sight.deeds_done.saturating_sub(self.sight.deeds_done);
        self.deeds
            .drain(..done.min(self.deeds.len() as u64) as usize);
        if sight.minute != self.sight.minute {
            self.minute_steps = 0;
        }
        let last = std::mem::replace(&mut self.sight, sight);
        let sight = Arc::make_mut(&mut self.sight);
        sight.note_moves_since(&last);
        self.deeds.iter().for_each(|&deed| sight.foresee(deed));
        self.restock();
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The steps taken since the sight's minute last changed.
    pub fn minute_steps(&self) -> u32 {
        self.minute_steps
    }

    pub fn cell(&self) -> &Swimmer {
        &self.cell
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    fn body(&self) -> Circle {
        Circle {
            centre: self.cell.at,
            radius: self.cell.radius(),
        }
    }

    fn commit(&mut self, deed: Deed) {
        self.deeds.push(deed);
        Arc::make_mut(&mut self.sight).foresee(deed);
    }
}

/// Ignores cues, which are only output.
impl PartialEq for Dive {
    fn eq(&self, other: &Self) -> bool {
        self.state(0) == other.state(0)
    }
}
