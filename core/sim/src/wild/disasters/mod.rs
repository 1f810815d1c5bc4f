//! The player's disasters (D): how each begins, runs its course and is written up.

mod fire;
mod ice_age;
mod meteor;
mod plague;

use super::Wild;
use super::editor::{Outcome, WorldEditor};
use super::genes::keyed_enum;
use crate::world::Land;
use crate::{CommandError, EnergyLedger, Event, Hex};

pub use ice_age::FULL_ICE;

/// Of those that are under way at once.
pub(super) const MAX_DISASTERS: usize = 16;
const FADING_MINUTES: u32 = 10;

keyed_enum! {
    /// The order is that of the save format.
    Disaster {
        Meteor "meteor",
        Fire "fire",
        Plague "plague",
        IceAge "ice_age",
    }
}

impl Disaster {
    /// How far from its centre it strikes, for a brush of this radius. Fire and plague then spread further.
    pub const fn reach(self, radius: u8) -> u8 {
        match self {
            Self::Meteor => 3 * radius + 3,
            Self::Plague => 2 * radius + 2,
            Self::Fire => radius + 1,
            Self::IceAge => 3 * radius + 4,
        }
    }
}

/// A disaster that is under way. A meteor is over at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisasterState {
    pub kind: Disaster,
    pub at: Hex,
    pub reach: u8,
    pub began_at: u32,
    /// Of several of one kind, the oldest takes the whole toll.
    pub killed: u32,
}

impl WorldEditor<'_> {
    pub(super) fn begin_disaster(&mut self, kind: Disaster, at: Hex, radius: u8) -> Outcome {
        if self.wild.disasters.len() >= MAX_DISASTERS {
            return Err(CommandError::TooManyDisasters);
        }
        let (reach, began_at) = (kind.reach(radius), self.land.minute);
        let changed = match kind {
            Disaster::Meteor => self.strike_meteor(at, reach),
            Disaster::Fire => self.light_fire(at, reach),
            Disaster::Plague => self.infect(at, reach),
            Disaster::IceAge => self.advance_ice(at, reach, 0).max(1),
        };
        if changed == 0 {
            return Ok(0);
        }
        if kind != Disaster::Meteor {
            self.wild.disasters.push(DisasterState {
                kind,
                at,
                reach,
                began_at,
                killed: 0,
            });
        }
        self.killed += self.wild.record_losses(self.land);
        let event = match kind {
            Disaster::Meteor => Event::DisasterEnded {
                kind,
                killed: self.killed,
            },
            _ => Event::DisasterBegan { kind },
        };
        self.wild.chronicle.add(began_at, Some(at), event);
        self.wild.count_lineages(self.land);
        Ok(changed)
    }

    /// Plays a minute of each kind, and returns those that have ended.
    fn play_disasters(&mut self) -> Vec<DisasterState> {
        let has = |kind| self.wild.disasters.iter().any(|it| it.kind == kind);
        let (has_fire, has_plague) = (has(Disaster::Fire), has(Disaster::Plague));
        let burns = has_fire && self.spread_fire();
        let rages = has_plague && self.play_plague();
        self.wild.record_losses(self.land);
        let mut disasters = std::mem::take(&mut self.wild.disasters);
        let ended = disasters.extract_if(.., |it| match it.kind {
            Disaster::Meteor => true,
            Disaster::Fire => !burns,
            Disaster::Plague => !rages,
            Disaster::IceAge => !self.play_ice_age(it),
        });
        let ended = ended.collect();
        self.wild.disasters = disasters;
        ended
    }
}

impl Wild {
    pub(super) fn let_disasters_run(&mut self, land: &mut Land, ledger: &mut EnergyLedger) {
        if land.minute.is_multiple_of(FADING_MINUTES) {
            self.marks
                .fade(land.minute)
                .into_iter()
                .for_each(|at| self.feed_with_ash(at));
        }
        if self.disasters.is_empty() {
            return;
        }
        let mut editor = WorldEditor::new(self, land);
        let mut ended = editor.play_disasters();
        *ledger += editor.ledger;
        // Those of one kind that end together are told as one.
        ended.sort_by_key(|it| it.kind);
        ended.dedup_by_key(|it| it.kind);
        for DisasterState {
            kind, at, killed, ..
        } in ended
        {
            self.chronicle
                .add(land.minute, Some(at), Event::DisasterEnded { kind, killed });
        }
    }
}
