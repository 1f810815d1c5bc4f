//! When the next autosave is due.

use std::time::{Duration, Instant};

use grows_sim::Design;

use super::clerk::Chore;
use super::desk::Desk;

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

/// It goes by the frames' clock, and by the system's between frames, so it needs none to run out.
pub(super) struct AutosaveTimer {
    frame_time: Duration,
    frame_seen_at: Instant,
    due: Option<Duration>,
    /// What had been changed when it last looked.
    edits: u64,
    clock_ran: bool,
    sketch: Option<Design>,
}

impl Default for AutosaveTimer {
    fn default() -> Self {
        Self {
            frame_time: Duration::ZERO,
            frame_seen_at: Instant::now(),
            due: None,
            edits: 0,
            clock_ran: false,
            sketch: None,
        }
    }
}

impl AutosaveTimer {
    pub(super) fn note_frame(&mut self, now: Duration) {
        // A clock that starts anywhere, or jumps back, must not move the wait that is left.
        if self.frame_time.is_zero() || now < self.frame_time {
            self.due = self.time_left().map(|it| now.saturating_add(it));
        }
        (self.frame_time, self.frame_seen_at) = (now, Instant::now());
    }

    pub(super) fn due(&self) -> Option<Duration> {
        self.due
    }

    /// `None` if there is nothing to save.
    pub(super) fn time_left(&self) -> Option<Duration> {
        self.due.map(|due| due.saturating_sub(self.now()))
    }

    fn now(&self) -> Duration {
        self.frame_time.saturating_add(self.frame_seen_at.elapsed())
    }
}

impl Desk {
    pub(super) fn autosave(&mut self) {
        // What is saved now need not be saved again soon.
        self.watch_for_changes();
        self.autosave_timer.due = None;
        self.store_sketch();
        if !matches!(self.chores.back(), Some(Chore::Autosave)) {
            self.chores.push_back(Chore::Autosave);
        }
    }

    pub(super) fn autosave_if_due(&mut self) {
        if self.autosave_timer.time_left() == Some(Duration::ZERO) {
            self.autosave();
        }
    }

    /// Starts the timer if there is anything new to save.
    pub(super) fn watch_for_changes(&mut self) {
        let state = self.game.shared.lock();
        let (edits, clock_runs) = (state.edits, state.clock_runs());
        drop(state);
        let (sketch, timer) = (self.sketch_to_store(), &mut self.autosave_timer);
        let is_changed = (edits, &sketch) != (timer.edits, &timer.sketch);
        let has_stopped = timer.clock_ran && !clock_runs;
        (timer.edits, timer.clock_ran, timer.sketch) = (edits, clock_runs, sketch);
        if is_changed || has_stopped {
            self.autosave_within(SOON);
        } else if clock_runs {
            self.autosave_within(INTERVAL);
        }
    }

    pub(super) fn retry_saving_later(&mut self) {
        self.autosave_within(INTERVAL);
    }

    fn autosave_within(&mut self, wait: Wait) {
        let cells = self.current.as_ref().map_or(0, |it| it.cells);
        let wait = Duration::from_secs(wait.seconds + cells / wait.cells_per_second);
        let due = self.autosave_timer.now().saturating_add(wait);
        let earliest = self.autosave_timer.due.get_or_insert(due);
        *earliest = due.min(*earliest);
    }
}
