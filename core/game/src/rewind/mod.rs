//! A world's past: the commands that shaped it, and snapshots to replay them from.

mod filing;
mod future;
mod index;
mod keeper;
mod kept_saves;
mod log;
mod memory;
mod packed;
mod past;
mod replay;
mod scribe;
mod shelf;
mod snapshots;

use std::sync::Arc;

pub(crate) use future::SHORT_JUMP_MINUTES;
use grows_render::Picture;
pub(crate) use index::{kept_future_in, latest_minute_in};
pub use kept_saves::KeptSaves;
pub(crate) use kept_saves::{Kept, RECENT_FUTURES_KEPT};
pub(crate) use memory::WorldMemory;
pub(crate) use past::{Aim, Past};
pub(crate) use replay::Replay;
pub(crate) use scribe::Scribe;
pub use shelf::Shelf;

/// Where snapshots are kept, and how much room they may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RewindStore {
    /// Without one, the past lasts only as long as the world is in memory.
    pub shelf: Option<Shelf>,
    /// For snapshots, their thumbnails and the command log together.
    pub memory_bytes: u64,
    /// For all the worlds in the shelf's folder together.
    pub disk_bytes: u64,
    /// Without a folder for it, a future is lost once the world plays on from its past.
    pub kept_saves: Option<KeptSaves>,
    /// For the world, the second one that a rewind makes, and the copies that are being written.
    pub worlds_bytes: u64,
}

impl RewindStore {
    /// For a world that nobody will rewind.
    pub const NONE: Self = Self {
        shelf: None,
        memory_bytes: 0,
        disk_bytes: 0,
        kept_saves: None,
        worlds_bytes: u64::MAX,
    };
}

impl Default for RewindStore {
    fn default() -> Self {
        Self {
            memory_bytes: 64_000_000,
            disk_bytes: 512_000_000,
            ..Self::NONE
        }
    }
}

/// Where a rewind can go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeline {
    /// Above 0 when the past is unknown, as an import's may be. A rewind stops there.
    pub earliest_minute: u32,
    /// After a rewind, the minute that had been reached, until the clock moves or the player acts.
    pub future_minute: Option<u32>,
    pub can_undo: bool,
    /// Oldest first.
    pub stills: Vec<Still>,
    pub memory_bytes: u64,
    pub disk_bytes: u64,
}

impl Timeline {
    pub fn still_near(&self, minute: u32) -> Option<&Still> {
        (self.stills.iter()).min_by_key(|still| still.minute.abs_diff(minute))
    }
}

/// A snapshot's thumbnail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Still {
    pub minute: u32,
    /// No two pictures in one process share it.
    pub serial: u64,
    pub picture: Arc<Picture>,
}

/// A rewind under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rewinding {
    pub to_minute: u32,
    pub percent: u8,
}

/// A rewind or an undo that waits for the player's word, as it goes further or takes longer than
/// they may expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeekWarning {
    pub aim: Aim,
    pub from_minute: u32,
    pub to_minute: u32,
    /// `None` if it is quick.
    pub seconds: Option<u32>,
}

/// A point in a world's life, finer than a minute. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(crate) minute: u32,
    /// How many have been applied since the world was made.
    commands: u64,
}

impl Moment {
    /// The world as its settings make it.
    const ORIGIN: Self = Self {
        minute: 0,
        commands: 0,
    };
    const COMMANDS_AS_SLOW_AS_A_MINUTE: u64 = 16;

    /// What it costs to replay from `earlier`, in minutes.
    fn effort_since(self, earlier: Self) -> u64 {
        let commands = self.commands.saturating_sub(earlier.commands);
        u64::from(self.minute.saturating_sub(earlier.minute))
            + commands / Self::COMMANDS_AS_SLOW_AS_A_MINUTE
    }
}
