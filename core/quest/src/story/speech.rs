//! The queue of a chapter's narration, and its timing.

use grows_sim::dive::{Dive, Move, Nutrient, Protein, TaskKind};
use serde::Deserialize;

use super::Chapter;

/// A line is shown for this many game minutes (half a second each), plus one per `LETTERS_PER_MINUTE`.
const GLANCE_MINUTES: u32 = 3;
const LETTERS_PER_MINUTE: u32 = 8;
/// The faster pace for lines whose goal the player has already met.
const HURRIED_LETTERS_PER_MINUTE: u32 = 11;
/// A step's last line is shown for this long before the next step may begin.
const HEAD_START_MINUTES: u32 = 4;

/// An event that prompts an aside: a one-off remark by the narrator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Hit,
    Death,
    TooHard,
    Cold,
    FullPouch,
    NewGrid,
    /// The amoeba got out of its pen.
    Spill,
    /// A race was lost.
    Late,
    /// The secret was found. That it has been remarked on is the only record of this.
    Secret,
}

impl Occasion {
    pub(super) fn has_come(self, dive: &Dive) -> bool {
        let (cell, tally) = (dive.cell(), dive.tally());
        match self {
            Self::Hit => tally.hits > 0,
            Self::Death => cell.dead_steps == 0 && tally.deaths > tally.hatched,
            Self::TooHard => cell
                .task
                .is_some_and(|it| matches!(it.kind, TaskKind::TooHard { .. })),
            Self::Cold => cell.is_cold,
            // It tells the player to make a protein, so it waits until there is a button that will.
            Self::FullPouch => Protein::ALL.into_iter().any(|protein| {
                let is_full =
                    |it: &(Nutrient, u16)| cell.pouch[it.0 as usize] >= cell.pouch_capacity();
                protein.recipe().iter().any(is_full) && dive.check(&Move::Make(protein)).is_ok()
            }),
            Self::NewGrid => tally.grids_crossed > 0,
            Self::Spill | Self::Late | Self::Secret => false,
        }
    }
}

/// Identifies a line of a chapter's narration. It is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Saying {
    Line { step: u8, place: u8 },
    Hint { step: u8 },
    Aside(Occasion),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// The first is on screen.
    pub queue: Vec<Saying>,
    pub shown_minutes: u32,
    /// The asides already used. Each is shown once.
    pub remarked: Vec<Occasion>,
}

impl Speech {
    pub(super) fn now(&self) -> Option<Saying> {
        self.queue.first().copied()
    }

    pub(super) fn begin_step(&mut self, chapter: &Chapter, step: u8) {
        let places = 0..chapter.steps[usize::from(step)].line_lengths.len() as u8;
        self.queue
            .extend(places.map(|place| Saying::Line { step, place }));
    }

    /// Queues an aside straight after the current line, while it is still relevant.
    pub(super) fn remark(&mut self, chapter: &Chapter, occasion: Occasion) {
        if chapter.aside_lengths.contains_key(&occasion) && !self.remarked.contains(&occasion) {
            self.remarked.push(occasion);
            let next = self.queue.len().min(1);
            self.queue.insert(next, Saying::Aside(occasion));
        }
    }

    /// Called when a goal is met, so that asides do not delay the next step.
    pub(super) fn drop_asides(&mut self) {
        // The secret's is its reward, and so stays.
        let is_dropped = |it: &Saying| matches!(it, Saying::Aside(it) if *it != Occasion::Secret);
        if self.queue.first().is_some_and(is_dropped) {
            self.shown_minutes = 0;
        }
        self.queue.retain(|it| !is_dropped(it));
    }

    /// Whether the next step may begin without the narration lagging behind the action.
    pub(super) fn has_caught_up(&self) -> bool {
        match self.queue.len() {
            0 => true,
            1 => self.shown_minutes >= HEAD_START_MINUTES,
            _ => false,
        }
    }

    pub(super) fn pass_minute(&mut self, chapter: &Chapter, goals_met: u8) {
        let Some(saying) = self.now() else {
            return;
        };
        let pace = match saying {
            Saying::Line { step, .. } if step < goals_met => HURRIED_LETTERS_PER_MINUTE,
            _ => LETTERS_PER_MINUTE,
        };
        let found = chapter.sayings().find(|it| it.0 == saying);
        let letters = found.map_or(0, |it| it.1);
        self.shown_minutes = self.shown_minutes.saturating_add(1);
        if self.shown_minutes >= GLANCE_MINUTES + letters / pace {
            self.queue.remove(0);
            self.shown_minutes = 0;
        }
    }
}
