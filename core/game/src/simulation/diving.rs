//! Keeping the world's dive level with the one that frames step.

use std::sync::Arc;

use grows_sim::dive::Move;
use grows_sim::{Command, Hex};

use super::acting::why_refused;
use super::{Play, outdate};
use crate::diving::Handover;
use crate::game::Shared;
use crate::serial;

/// A dive under way.
pub(super) struct Link {
    pub ticket: u64,
    /// The world's revision at the last handover.
    handed_over: Option<u64>,
    needs_sight: bool,
}

impl Link {
    /// A dive that is taken up where it was saved has its sight already.
    pub(super) fn new(ticket: u64, needs_sight: bool) -> Self {
        Self {
            ticket,
            handed_over: None,
            needs_sight,
        }
    }
}

impl Play {
    pub(super) fn dive(&mut self, at: Option<Hex>, middle: Hex, ticket: u64, shared: &Shared) {
        self.past.bookmark(&self.world);
        let commands = match (at, self.world.dive().map(|it| it.cell().hex())) {
            (None, Some(around)) => vec![Command::Look { around }, Command::Cell(Move::Wake)],
            _ => vec![Command::Dive {
                at: at.unwrap_or_else(|| self.world.landing_near(middle)),
            }],
        };
        for (place, command) in commands.into_iter().enumerate() {
            if let Err(denial) = self.command(&command) {
                return shared.announce(|state| state.refuse_dive(ticket, why_refused(denial)));
            }
            self.past.record(vec![command], place == 0);
        }
        self.revision = serial::unique();
        self.link = Some(Link::new(ticket, false));
        self.publish(shared);
    }

    pub(super) fn surface(&mut self, ticket: u64, shared: &Shared) {
        if self.link.as_ref().is_some_and(|it| it.ticket == ticket) {
            self.catch_up(shared);
            self.link = None;
            self.lull();
            self.reader.look_afresh();
            self.publish(shared);
        }
    }

    /// A cell that nobody steers sleeps. A rewind into a dive leaves one awake until the clock moves.
    pub(super) fn lull(&mut self) {
        if self.link.is_none() && self.world.dive().is_some_and(|it| it.cell().is_awake) {
            self.play_moves(vec![Command::Cell(Move::Sleep)]);
        }
    }

    /// Comes before all else that changes the world, so that a look sees what the frames were shown.
    pub(super) fn catch_up(&mut self, shared: &Shared) {
        let backlog = shared.change(|state| {
            if state.has_moves_queued() {
                outdate(state);
            }
            state.backlog.take()
        });
        if !backlog.is_empty() {
            self.play_moves(backlog);
        }
    }

    fn play_moves(&mut self, mut commands: Vec<Command>) {
        commands.retain(|command| self.command(command).is_ok());
        self.past.record(commands, false);
        self.revision = serial::unique();
    }

    pub(super) fn note_change_of_scenery(&mut self) {
        self.revision = serial::unique();
        if let Some(link) = &mut self.link {
            link.needs_sight = true;
        }
    }

    /// `None` unless the world has changed since the last one.
    pub(super) fn handover(&mut self) -> Option<Handover> {
        let (link, dive) = self.link.as_mut().zip(self.world.dive())?;
        if link.handed_over.replace(self.revision) == Some(self.revision) {
            return None;
        }
        let needs_sight = std::mem::take(&mut link.needs_sight);
        Some(Handover {
            ticket: link.ticket,
            minute: self.world.minute(),
            dive: Arc::new(dive.roomy_clone()),
            sight: needs_sight.then(|| self.world.sight(dive.cell().hex())),
        })
    }
}
