use grows_sim::Entry;

use super::diving::DIVING_SPEED;
use super::{State, Task};
use crate::pace::Pace;
use crate::stroke::Stroke;
use crate::{SessionEvent, Speed};

impl State {
    pub(super) fn set_paused(&mut self, paused: bool) {
        if let Some(opening) = &mut self.opening {
            opening.pause_chosen = true;
        }

        self.stopped_for.take_if(|_| !paused);
        if self.paused != paused {
            self.paused = paused;
            self.drop_thumbs();
            self.pace = Pace::default();
        }
    }

    pub(super) fn step(&mut self) {
        if self.may_change_world() {
            self.set_paused(true);
            self.stopped_for = None;
            self.queue(Task::Step);
        }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        if self.speed != speed {
            self.speed = speed;
            self.pace = Pace::default();
        }
    }

    pub(crate) fn allowed_speed(&self) -> Speed {
        if self.is_diving() {
            return DIVING_SPEED;
        }
        self.speed
            .min(self.options.speed_limit.unwrap_or(Speed::Fastest))
    }

    /// Pauses for a chronicle entry, and moves the camera to where it happened.
    pub(crate) fn stop_for(&mut self, entry: Entry) {
        if self.is_diving() {
            return;
        }
        self.set_paused(true);
        if let Some(at) = entry.at.filter(|_| !self.is_following()) {
            self.fly_to(at, None);
        }
        self.stopped_for = Some(entry);
    }

    pub(crate) fn stop_for_memory(&mut self) {
        self.set_paused(true);
        self.report(SessionEvent::OutOfMemory);
    }

    pub(crate) fn clock_runs(&self) -> bool {
        self.world_view.is_some()
            && self.opening.is_none()
            && self.rewinding.is_none()
            && !self.stroke.as_ref().is_some_and(Stroke::is_marking)
            && !(self.paused || self.ended || self.options.is_hidden)
    }

    pub(crate) fn runs_unpaced(&self) -> bool {
        self.clock_runs() && self.allowed_speed() == Speed::Fastest
    }

    pub(crate) fn minute_is_due(&self) -> bool {
        self.runs_unpaced() || (self.clock_runs() && self.pace.owes_a_minute())
    }
}
