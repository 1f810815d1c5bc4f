//! Tracks the "future": the part of the timeline after a rewound world, which playing on would discard.

use super::Moment;
use super::log::Log;

/// A rewind further than this first saves the future, and an undo further than this needs confirming.
pub const SHORT_JUMP_MINUTES: u32 = 60;
/// A rewind past more edits than this also saves the future first.
const SHORT_JUMP_ACTS: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Future {
    /// The furthest minute played that no kept save holds. Short rewinds do not lower it, so a run of them
    /// counts as one long rewind.
    pub furthest_minute: u32,
    pub kept_as: Option<u64>,
    /// Kept saves whose moment the world has reached again. They are deleted after the next save.
    pub redundant_saves: Vec<u64>,
}

impl Future {
    /// Whether the span from `from` to `latest` is long enough to be saved before it is discarded.
    pub(super) fn is_long(&self, from: Moment, latest: Moment, log: &Log) -> bool {
        let furthest_minute = self.furthest_minute.max(latest.minute);
        let acts = log.between(from, latest).iter().filter(|it| it.starts_act);
        furthest_minute.saturating_sub(from.minute) > SHORT_JUMP_MINUTES
            || acts.count() > SHORT_JUMP_ACTS
            // The number of edits before the log's start is unknown, so assume many.
            || from < log.start
    }

    /// Call when play resumes at `now` after a rewind. If the discarded span [`Self::is_long`], returns
    /// the number of its kept save. Otherwise that save is marked for deletion.
    pub(super) fn give_up(&mut self, now: Moment, latest: Moment, log: &Log) -> Option<u64> {
        if self.is_long(now, latest, log) {
            self.furthest_minute = now.minute;
            return self.kept_as.take();
        }
        self.furthest_minute = self.furthest_minute.max(latest.minute);
        self.redundant_saves.extend(self.kept_as.take());
        None
    }
}
