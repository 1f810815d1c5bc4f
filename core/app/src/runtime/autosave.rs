//! When the next autosave is due.

use std::time::{Duration, Instant};

use grows_session::Scheduling;
use grows_sim::Design;

use crate::features::designer::unkept_design;
use crate::framework::prelude::*;

/// While the clock runs, and after a save has failed.
const INTERVAL: Wait = Wait {
    seconds: 60,
    cells_per_second: 50_000,
};

/// After a change by the player, or the clock's stopping.
const SOON: Wait = Wait {
    seconds: 3,
    cells_per_second: 1_000_000,
};

/// Large saves are spaced out further, to spare the device's storage.
struct Wait {
    seconds: u64,
    cells_per_second: u64,
}

/// It goes by the frames' clock, and by the system's between frames, so it runs out even while nothing is drawn.
pub(crate) struct AutosaveTimer {
    frame_time: Duration,
    /// `None` under manual scheduling, where only frames move time on.
    frame_seen_at: Option<Instant>,
    due: Option<Duration>,
    /// This and the next two are what `watch` saw last.
    edits: u64,
    was_running: bool,
    sketch: Option<Design>,
}

impl AutosaveTimer {
    pub(crate) fn new(scheduling: Scheduling) -> Self {
        Self {
            frame_time: Duration::ZERO,
            frame_seen_at: (scheduling == Scheduling::Threads).then(Instant::now),
            due: None,
            edits: 0,
            was_running: false,
            sketch: None,
        }
    }

    pub(crate) fn note_frame(&mut self, now: Duration) {
        // The frames' clock may start at any value, or jump back. The time that is left stays the same.
        if self.frame_time.is_zero() || now < self.frame_time {
            self.due = self.time_left().map(|it| now.saturating_add(it));
        }
        (self.frame_time, self.frame_seen_at) = (now, self.frame_seen_at.map(|_| Instant::now()));
    }

    pub(crate) fn due(&self) -> Option<Duration> {
        self.due
    }

    /// `None` if there is nothing to save.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.due.map(|due| due.saturating_sub(self.now()))
    }

    /// Starts the timer if there is anything new to save.
    pub(crate) fn watch(&mut self, cx: &Context) {
        let (edits, is_running, sketch) =
            (cx.session.edits, cx.session.is_running, unkept_design(cx));
        let is_changed = (edits, &sketch) != (self.edits, &self.sketch);
        let has_stopped = self.was_running && !is_running;
        (self.edits, self.was_running, self.sketch) = (edits, is_running, sketch);
        if is_changed || has_stopped {
            self.save_within(SOON, cx);
        } else if is_running {
            self.save_within(INTERVAL, cx);
        }
    }

    /// For when a save is about to take in all the changes so far.
    pub(crate) fn reset(&mut self, cx: &Context) {
        self.watch(cx);
        self.due = None;
    }

    pub(crate) fn retry_later(&mut self, model: &Model) {
        self.save_within(INTERVAL, model);
    }

    fn save_within(&mut self, wait: Wait, model: &Model) {
        let cells = model.world.as_ref().map_or(0, |it| it.cells);
        let wait = Duration::from_secs(wait.seconds + cells / wait.cells_per_second);
        let due = self.now().saturating_add(wait);
        self.due = Some(self.due.map_or(due, |it| it.min(due)));
    }

    fn now(&self) -> Duration {
        self.frame_time
            .saturating_add(self.frame_seen_at.map_or(Duration::ZERO, |it| it.elapsed()))
    }
}
