//! Rewinding, a minute at a time, so that the camera, saves and cancelling never wait long.

use std::ops::ControlFlow;

use grows_save::SavedView;
use grows_sim::World;

use super::{LoadedWorld, last_entry, outdate};
use crate::frame::Animation;
use crate::rewind::{Moment, Replay};
use crate::shared::Shared;
use crate::state::{SeekRequest, State};
use crate::world_view::{ViewRequest, WorldViewBuilder};
use crate::{
    Rejection, SHORT_JUMP_MINUTES, SeekTarget, SeekWarning, SessionError, SessionEvent, serial,
};

const LONGEST_UNANNOUNCED_SECONDS: f64 = 3.0;

pub(super) struct Seek {
    request_id: u64,
    replay: Replay,
    /// The requested minute is out of reach, so the seek goes to the earliest reachable one.
    stops_short: bool,
}

impl LoadedWorld {
    pub(super) fn begin_seek(&mut self, request: SeekRequest, shared: &Shared) {
        let request_id = request.id;
        let is_wanted = || shared.lock().wants_seek(request_id);
        // If this was queued while the world was opening, the world may have opened in a dive. End that
        // first.
        if let Some(dive_id) = self.dive_id().filter(|_| is_wanted()) {
            shared.announce(State::surface);
            self.surface(dive_id, shared);
        }
        let mut refusal = None;
        if is_wanted() && self.run.is_none() {
            match self.prepare_seek(request, shared) {
                Ok(Some(seek)) => return self.seek = Some(seek),
                Ok(None) => {}
                Err(why) => refusal = Some(why),
            }
        }
        self.publish_timeline(shared);
        shared.announce(|state| {
            if let Some(why) = refusal.filter(|_| state.wants_seek(request_id)) {
                state.reject(why);
            }
            state.end_seek();
        });
    }

    /// `None` if no replay is needed, or the seek needs confirming.
    fn prepare_seek(
        &mut self,
        request: SeekRequest,
        shared: &Shared,
    ) -> Result<Option<Seek>, Rejection> {
        let (aim, request_id) = (request.aim, request.id);
        let target = self.history.find(aim).ok_or(match aim {
            SeekTarget::AfterNextEdit => Rejection::NothingToRedo,
            _ => Rejection::NothingToUndo,
        })?;
        let minute = target.minute;
        let stops_short = matches!(aim, SeekTarget::Minute(wanted) if wanted < minute);
        if target == self.history.now() {
            return match stops_short {
                true => Err(Rejection::AtEarliest { minute }),
                false => Ok(None),
            };
        }
        let now = self.history.now();
        self.recent_edits.check(self.revision, now);
        let edits = self.recent_edits.between(now, target);
        if edits.is_none() && !self.history.memory.allows_a_replay() {
            return Err(Rejection::TooFullToRewind);
        }
        if let Some(warning) = self
            .warning(aim, target)
            .filter(|_| request.asks_first && edits.is_none())
        {
            shared.announce(|state| state.warn_of_seek(request_id, warning));
            return Ok(None);
        }
        let mut watcher = |_| match shared.lock().wants_seek(request_id) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        if let Some(latest) = self.history.future_at_risk(target) {
            // If replaying to the latest moment would be slow, save the present: it is at most a short jump
            // behind.
            let is_quick = self.history.is_quick_to_reach(latest);
            let moment = if is_quick { latest } else { self.history.now() };
            let saved_view = shared.lock().saved_view();
            self.keep_future(moment, saved_view, &mut watcher)
                .map_err(Rejection::FutureNotKept)?;
        }
        if let Some(edits) = edits {
            self.recent_edits.swap(edits, target < now, &mut self.world);
            self.arrive_in_place(target);
            self.show_arrival(stops_short, shared);
            // The minimap and the territories scan the map, so they follow in a view of their own.
            self.view_builder.expire_caches();
            shared.change(outdate);
            return Ok(None);
        }
        let replay = self.history.begin_replay(&self.world, target, &mut watcher);
        Ok(Some(Seek {
            request_id,
            replay: replay.ok_or(Rejection::HistoryLost)?,
            stops_short,
        }))
    }

    fn warning(&self, aim: SeekTarget, target: Moment) -> Option<SeekWarning> {
        let from_minute = self.history.now().minute;
        let seconds = (self.tick_cost).seconds_for(self.history.effort_to(target), &self.world);
        let is_slow = seconds > LONGEST_UNANNOUNCED_SECONDS;
        let is_long_undo =
            aim == SeekTarget::BeforeLastEdit && from_minute - target.minute > SHORT_JUMP_MINUTES;
        (is_slow || is_long_undo).then_some(SeekWarning {
            aim,
            from_minute,
            to_minute: target.minute,
            seconds: is_slow.then_some(seconds.ceil() as u32),
        })
    }

    /// Writes the world at `moment` to a kept save. Saves the present instead if `moment` cannot be replayed.
    pub(super) fn keep_future(
        &mut self,
        moment: Moment,
        saved_view: SavedView,
        watcher: &mut dyn FnMut(u8) -> ControlFlow<()>,
    ) -> Result<(), SessionError> {
        let now = self.history.now();
        let needs_replay = moment != now && self.history.memory.allows_a_replay();
        let replay = needs_replay.then(|| self.history.begin_replay(&self.world, moment, watcher));
        let Some(mut replay) = replay.flatten() else {
            return self.history.keep_future(&self.world, now, saved_view);
        };
        while !replay.has_arrived() {
            if watcher(replay.progress().percent).is_break() {
                return Err(SessionError::Cancelled);
            }
            self.history.advance(&mut replay);
        }
        self.history.keep_future(replay.world(), moment, saved_view)
    }

    pub(super) fn go_on_seeking(&mut self, shared: &Shared) {
        let Some(mut seek) = self.seek.take() else {
            return;
        };
        let progress = Some(seek.replay.progress());
        let (is_wanted, has_progressed) = shared.change(|state| {
            let is_wanted = state.wants_seek(seek.request_id);
            let before = is_wanted.then(|| std::mem::replace(&mut state.rewinding, progress));
            (is_wanted, before.is_some_and(|it| it != progress))
        });
        if has_progressed {
            shared.announce(|_| {});
        }
        if !is_wanted {
            self.publish_timeline(shared);
        } else if seek.replay.has_arrived() {
            let (left_at, left) = (self.history.now(), self.arrive(seek.replay));
            self.history.leave(left, left_at);
            self.show_arrival(seek.stops_short, shared);
        } else {
            self.history.advance(&mut seek.replay);
            self.seek = Some(seek);
        }
    }

    /// Swaps in the replayed world, and returns the old one.
    pub(super) fn arrive(&mut self, replay: Replay) -> World {
        let left = std::mem::replace(&mut self.world, self.history.arrive(replay));
        self.revision = serial::unique();
        self.view_builder = WorldViewBuilder::of(&self.world);
        self.last_entry = last_entry(&self.world);
        left
    }

    /// Call once undo records have brought the world to `moment`.
    pub(super) fn arrive_in_place(&mut self, moment: Moment) {
        self.history.go_to(moment);
        self.revision = serial::unique();
        self.recent_edits.fits = Some((self.revision, moment));
        self.last_entry = last_entry(&self.world);
    }

    /// Publishes the rewound world under one lock, so that no frame mixes the two times.
    fn show_arrival(&mut self, stops_short: bool, shared: &Shared) {
        let request = shared.lock().request();
        let world_view = self.read(ViewRequest {
            pick: None,
            ..request
        });
        let minute = world_view.minute;
        shared.announce(|state| {
            if stops_short {
                state.report(SessionEvent::RewindStoppedShort { minute });
            }
            state.set_view(world_view);
            state.animation = Animation::default();
            state.edits += 1;
            state.clear_pick_and_markers();
            state.end_seek();
        });
    }
}
