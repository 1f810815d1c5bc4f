//! What lies ahead of a world that has been rewound, and whether it is safe from being played over.

use super::Moment;
use super::log::Log;

/// Going back further than this keeps the future as a save, and an undo asks first.
pub(crate) const SHORT_JUMP_MINUTES: u32 = 60;
/// So does going back past more strokes than this, however little time they took.
const SHORT_JUMP_ACTS: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Future {
    /// The furthest minute that no kept future answers for. It outlasts short jumps back, so that
    /// many of them cannot add up to a long one unnoticed.
    pub furthest_minute: u32,
    /// The number of the kept save that holds the latest moment.
    pub kept_as: Option<u64>,
    /// Kept saves that the world has come back to. They go once it has been saved again.
    pub redundant_saves: Vec<u64>,
}

impl Future {
    /// Whether more than a short jump lies ahead of `from`.
    pub(super) fn is_long(&self, from: Moment, latest: Moment, log: &Log) -> bool {
        let furthest_minute = self.furthest_minute.max(latest.minute);
        let acts = log.between(from, latest).iter().filter(|it| it.starts_act);
        furthest_minute.saturating_sub(from.minute) > SHORT_JUMP_MINUTES
            || acts.count() > SHORT_JUMP_ACTS
            // Nothing says how much was done before the log began.
            || from < log.start
    }

    /// The world goes on from `now`. Returns the kept save that this leaves behind for good, if any.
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
