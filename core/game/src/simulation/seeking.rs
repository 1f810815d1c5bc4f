//! Rewinding, a minute at a time, so that the camera, saves and cancelling never wait long.

use std::ops::ControlFlow;

use grows_sim::World;

use super::{Play, last_entry};
use crate::frame::Animation;
use crate::game::Shared;
use crate::reading::{Reader, Wish};
use crate::rewind::{Aim, Moment, Replay, SHORT_JUMP_MINUTES, SeekWarning};
use crate::save::Session;
use crate::serial;
use crate::state::State;
use crate::text::{self, Phrase};

const LONGEST_UNANNOUNCED_SECONDS: f64 = 3.0;

pub(super) struct Seek {
    ticket: u64,
    replay: Replay,
    /// For the player, on arrival.
    remark: Option<String>,
}

impl Play {
    pub(super) fn begin_seek(&mut self, aim: Aim, asks_first: bool, ticket: u64, shared: &Shared) {
        let is_wanted = || shared.lock().wants_seek(ticket);
        // A world that was still opening when this was asked may have opened diving.
        if let Some(ticket) = (self.link.as_ref().map(|it| it.ticket)).filter(|_| is_wanted()) {
            shared.announce(State::surface);
            self.surface(ticket, shared);
        }
        let mut refusal = None;
        if is_wanted() && self.run.is_none() {
            match self.prepare_seek(aim, asks_first, ticket, shared) {
                Ok(Some(seek)) => return self.seek = Some(seek),
                Ok(None) => {}
                Err(text) => refusal = Some(text),
            }
        }
        self.publish_timeline(shared);
        shared.announce(|state| {
            if let Some(text) = refusal.filter(|_| state.wants_seek(ticket)) {
                state.refuse(text);
            }
            state.end_seek();
        });
    }

    /// `None` if the world is there already, or the player is to be asked. An error is for the player.
    fn prepare_seek(
        &mut self,
        aim: Aim,
        asks_first: bool,
        ticket: u64,
        shared: &Shared,
    ) -> Result<Option<Seek>, String> {
        let target = self.past.find(aim).ok_or(match aim {
            Aim::AfterNextAct => Phrase::NothingToRedo,
            _ => Phrase::NothingToUndo,
        })?;
        let remark = matches!(aim, Aim::Minute(minute) if minute < target.minute)
            .then(|| Phrase::EarliestInReach.fill(&[("clock", &text::clock(target.minute))]));
        if target == self.past.now() {
            return remark.map_or(Ok(None), Err);
        }
        if !self.past.memory.allows_a_replay() {
            return Err(Phrase::TooFullToRewind.into());
        }
        if let Some(warning) = self.warning(aim, target).filter(|_| asks_first) {
            shared.announce(|state| state.warn_of_seek(ticket, warning));
            return Ok(None);
        }
        let mut watcher = |_| match shared.lock().wants_seek(ticket) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        if let Some(latest) = self.past.future_at_risk(target) {
            // The present is at most a short jump behind, and will do if that is far quicker.
            let is_quick = self.past.is_close_at_hand(latest);
            let moment = if is_quick { latest } else { self.past.now() };
            let session = shared.lock().session();
            self.keep_future(moment, session, &mut watcher)
                .map_err(|cause| Phrase::FutureNotKept.fill(&[("cause", &cause)]))?;
        }
        let replay = self.past.begin_replay(&self.world, target, &mut watcher);
        Ok(Some(Seek {
            ticket,
            replay: replay.ok_or(Phrase::RewindLost)?,
            remark,
        }))
    }

    fn warning(&self, aim: Aim, target: Moment) -> Option<SeekWarning> {
        let from_minute = self.past.now().minute;
        let seconds = (self.tick_cost).seconds_for(self.past.effort_to(target), &self.world);
        let is_slow = seconds > LONGEST_UNANNOUNCED_SECONDS;
        let is_long_undo =
            aim == Aim::BeforeLastAct && from_minute - target.minute > SHORT_JUMP_MINUTES;
        (is_slow || is_long_undo).then_some(SeekWarning {
            aim,
            from_minute,
            to_minute: target.minute,
            seconds: is_slow.then_some(seconds.ceil() as u32),
        })
    }

    /// Saves the world as it is at `moment` among the kept saves, or the present if that is lost.
    pub(super) fn keep_future(
        &mut self,
        moment: Moment,
        session: Session,
        watcher: &mut dyn FnMut(u8) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let needs_replay = moment != self.past.now() && self.past.memory.allows_a_replay();
        let replay = needs_replay.then(|| self.past.begin_replay(&self.world, moment, watcher));
        let Some(mut replay) = replay.flatten() else {
            return self.past.keep_future(&self.world, self.past.now(), session);
        };
        while !replay.has_arrived() {
            if watcher(replay.progress().percent).is_break() {
                return Err(String::new());
            }
            self.past.advance(&mut replay);
        }
        self.past.keep_future(replay.world(), moment, session)
    }

    pub(super) fn go_on_seeking(&mut self, shared: &Shared) {
        let Some(mut seek) = self.seek.take() else {
            return;
        };
        let progress = Some(seek.replay.progress());
        let (is_wanted, has_progressed) = shared.change(|state| {
            let is_wanted = state.wants_seek(seek.ticket);
            (
                is_wanted,
                is_wanted && std::mem::replace(&mut state.rewinding, progress) != progress,
            )
        });
        if has_progressed {
            shared.announce(|_| {});
        }
        if !is_wanted {
            self.publish_timeline(shared);
        } else if seek.replay.has_arrived() {
            let (left_at, left) = (self.past.now(), self.arrive(seek.replay));
            self.past.leave(left, left_at);
            self.show_arrival(seek.remark, shared);
        } else {
            self.past.advance(&mut seek.replay);
            self.seek = Some(seek);
        }
    }

    /// Returns the world that was left.
    pub(super) fn arrive(&mut self, replay: Replay) -> World {
        let left = std::mem::replace(&mut self.world, self.past.arrive(replay));
        self.revision = serial::unique();
        self.reader = Reader::of(&self.world);
        self.last_entry = last_entry(&self.world);
        left
    }

    /// All at once, so that no frame mixes the two times.
    fn show_arrival(&mut self, remark: Option<String>, shared: &Shared) {
        let wish = shared.lock().wish();
        let reading = self.read(Wish {
            probe: None,
            ..wish
        });
        shared.announce(|state| {
            state.lookout = state.lookout.map(|it| it.rewound_to(reading.minute));
            state.reading = Some(reading);
            state.animation = Animation::default();
            (state.remark, state.edits) = (remark, state.edits + 1);
            state.forget_pointers();
            state.end_seek();
        });
    }
}
