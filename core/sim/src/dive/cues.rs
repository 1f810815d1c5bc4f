//! Recent events of the player's cell (cues, for effects and sound) and lifetime totals (for goals).

use super::{Dive, Nutrient, Point, Protein, StrikeKind, Upgrade};

const CUES_KEPT: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cue {
    /// A sequence number, starting from 1 when the world is made or loaded.
    pub number: u64,
    pub step: u64,
    pub at: Point,
    pub kind: CueKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CueKind {
    Absorbed(Nutrient),
    PouchFull(Nutrient),
    Engulfed { level: u8 },
    Diamond,
    Combined,
    Made(Protein),
    Bought(Upgrade),
    Laid,
    Gnawed,
    TooHard,
    Bumped,
    Warned(StrikeKind),
    Dodged(StrikeKind),
    Hit(StrikeKind),
    Shivered,
    Died,
    Reborn,
    NewGrid,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By [`Nutrient`], from any source.
    pub absorbed: [u32; 4],
    /// By [`Protein`].
    pub made: [u32; 4],
    /// Creatures engulfed, not counting rivals.
    pub engulfed: u32,
    pub rivals_engulfed: u32,
    /// The highest level of any creature engulfed.
    pub highest_engulfed: u8,
    pub combined: u32,
    pub diamonds: u32,
    pub eggs_laid: u32,
    pub hatched: u32,
    /// By level.
    pub walls_felled: [u32; 8],
    pub dodged: u32,
    pub hits: u32,
    pub deaths: u32,
    pub grids_crossed: u32,
    pub swum_units: u64,
    pub cold_steps: u32,
    /// Steps in which only a nearby creature kept the cell warm.
    pub huddled_steps: u32,
}

pub(super) fn count_one(counter: &mut u32) {
    *counter = counter.saturating_add(1);
}

impl Dive {
    /// The most recent cues, oldest first. They are neither hashed nor saved.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    pub(super) fn cue(&mut self, kind: CueKind, at: Point) {
        let number = self.cues.last().map_or(1, |last| last.number + 1);
        if self.cues.len() == CUES_KEPT {
            self.cues.remove(0);
        }
        self.cues.push(Cue {
            number,
            step: self.steps,
            at,
            kind,
        });
    }

    /// Adds a cue unless the same one was added in the last `gap_steps`.
    pub(super) fn cue_seldom(&mut self, kind: CueKind, at: Point, gap_steps: u64) {
        let is_recent = |it: &Cue| it.kind == kind && self.steps - it.step < gap_steps;
        if !self.cues.iter().any(is_recent) {
            self.cue(kind, at);
        }
    }
}
