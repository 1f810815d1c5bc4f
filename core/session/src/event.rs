//! What a session reports once, as opposed to the state that its view shows.

use grows_quest::Denial;
use grows_sim::Tool;
use grows_threads::Panic;

use crate::{Happening, SeekWarning, SessionError};

#[derive(Debug)]
pub enum SessionEvent {
    Happened(Happening),
    Rejected(Rejection),
    /// A stroke has ended, having made so many changes and killed so many creatures.
    Edited {
        changed: u32,
        killed: u32,
    },
    /// Play went on after a rewind. The abandoned timeline, up to this minute, was written to a kept save.
    FutureKept {
        minute: u32,
    },
    /// A rewind could go no further back than this minute.
    RewindStoppedShort {
        minute: u32,
    },
    /// Nothing was done. Send [`crate::Message::ConfirmSeek`] to go ahead.
    SeekNeedsConfirming(SeekWarning),
    /// The clock has been paused, as the world would outgrow its share of memory.
    OutOfMemory,
    /// The simulation panicked, and its world is gone. Another can be opened.
    Failed(Panic),
}

#[derive(Debug)]
pub enum Rejection {
    Denied(Denial),
    /// The tool was allowed, but had nothing to change or no room. `None` for releasing a design.
    NoEffect(Option<Tool>),
    NothingToUndo,
    NothingToRedo,
    /// The world is already at the earliest minute that can be reached.
    AtEarliest {
        minute: u32,
    },
    /// A rewind needs memory for a second world, and there is too little.
    TooFullToRewind,
    /// The rewind needed to save the present first, and that failed.
    FutureNotKept(SessionError),
    /// No snapshot is left to replay from.
    HistoryLost,
}
