//! The player's commands, on their way into the world and its log.

use std::ops::ControlFlow;

use grows_quest::Denial;
use grows_sim::{Applied, Command, CommandError, Tool};

use super::{Play, outdate};
use crate::game::Shared;
use crate::rewind::Moment;
use crate::text::refusals::RefusalPhrase;

/// A stroke or a lone command, which one undo takes back. No minute is played while one is open.
pub(super) struct Act {
    from: Moment,
    /// Logging gives up any future, so it waits until the act is sure to stand.
    unlogged: Vec<Command>,
    has_changed_world: bool,
    /// Told only if the whole act comes to nothing.
    refusal: Option<String>,
}

impl Play {
    /// The one way into the world, so that a quest vets and charges all that is done.
    pub(super) fn command(&mut self, command: &Command) -> Result<Applied, Denial> {
        match &mut self.run {
            Some(run) => run.apply(&mut self.world, command),
            None => Ok(self.world.apply(command)?),
        }
    }

    pub(super) fn apply(&mut self, commands: Vec<Command>, shared: &Shared) {
        self.catch_up(shared);
        let mut act = self.act.take().unwrap_or_else(|| {
            // Undoing a tool from the belt goes back to before the dive.
            if self.link.is_none() {
                self.past.bookmark(&self.world);
            }
            Act {
                from: self.past.now(),
                unlogged: Vec::new(),
                has_changed_world: false,
                refusal: None,
            }
        });
        let count_before = act.unlogged.len();
        for command in commands {
            match self.command(&command) {
                Ok(applied) if applied.changed > 0 => act.unlogged.push(command),
                Ok(_) => act.refusal = why_nothing_changed(&command).map(String::from),
                Err(cause) => drop(act.refusal.get_or_insert_with(|| why_refused(cause))),
            }
        }
        if act.unlogged.len() > count_before {
            act.has_changed_world = true;
            self.note_change_of_scenery();
            if let Some(watch) = &mut self.watch {
                watch.commands_applied(&self.world);
            }
            shared.change(outdate);
        }
        self.act = Some(act);
    }

    /// Brings the log level with the world.
    pub(super) fn log_act(&mut self) {
        if let Some(act) = &mut self.act {
            let is_new = act.from == self.past.now() && self.link.is_none();
            self.past.record(std::mem::take(&mut act.unlogged), is_new);
        }
    }

    pub(super) fn end_act(&mut self, shared: &Shared) {
        self.log_act();
        let Some(act) = self.act.take() else { return };
        if act.has_changed_world {
            self.reader.look_afresh();
            shared.change(|state| {
                state.news = None;
                outdate(state);
            });
            self.heed_chronicle(shared);
        } else if let Some(refusal) = act.refusal {
            shared.announce(|state| state.refuse(refusal));
        }
    }

    /// In a quest, or where there was no room for a snapshot to make this quick, the act stands.
    pub(super) fn take_back_act(&mut self, shared: &Shared) {
        self.act.take_if(|act| !act.has_changed_world);
        let Some(from) = self.act.as_ref().map(|act| act.from) else {
            return;
        };
        let is_quick = self.past.is_close_at_hand(from) && self.past.memory.allows_a_replay();
        let replay = (self.run.is_none() && is_quick).then(|| {
            self.past
                .begin_replay(&self.world, from, &mut |_| ControlFlow::Continue(()))
        });
        let Some(mut replay) = replay.flatten() else {
            return self.end_act(shared);
        };
        while !replay.has_arrived() {
            self.past.advance(&mut replay);
        }
        let was_logged = self.past.now() != from;
        self.act = None;
        self.arrive(replay);
        if was_logged {
            self.past.forget_future();
        }
        if let Some(watch) = &mut self.watch {
            watch.commands_applied(&self.world);
        }
        shared.change(outdate);
    }
}

fn why_nothing_changed(command: &Command) -> Option<RefusalPhrase> {
    match command {
        Command::SetSun { .. } | Command::SetMutation { .. } => None,
        Command::Brush { tool, .. } => Some(match tool {
            Tool::Warm => RefusalPhrase::Warm,
            Tool::Chill => RefusalPhrase::Chill,
            Tool::Rock(_) => RefusalPhrase::Rock,
            Tool::WeakenWall => RefusalPhrase::Weaken,
            Tool::Erase => RefusalPhrase::Erase,
            _ => RefusalPhrase::NoRoom,
        }),
        _ => Some(RefusalPhrase::NoRoom),
    }
}

pub(super) fn why_refused(denial: Denial) -> String {
    let cause = match denial {
        Denial::NotOffered => return RefusalPhrase::NotOffered.into(),
        Denial::InsideRing => return RefusalPhrase::InsideRing.into(),
        Denial::UsedUp => return RefusalPhrase::UsedUp.into(),
        Denial::TooDear => return RefusalPhrase::TooDear.into(),
        Denial::Over => return RefusalPhrase::Over.into(),
        Denial::World(cause) => cause,
    };
    match cause {
        CommandError::Classic => RefusalPhrase::Classic.into(),
        CommandError::OffMap => RefusalPhrase::OffMap.into(),
        CommandError::Lineage => RefusalPhrase::Lineage.into(),
        CommandError::TooManyLineages => RefusalPhrase::Lineages.into(),
        CommandError::TooManyColonies => RefusalPhrase::Colonies.into(),
        CommandError::TooManyFlies => RefusalPhrase::Flies.into(),
        _ => RefusalPhrase::Because.fill(&[("cause", &cause)]),
    }
}
