//! Saves. `docs/save-format.md` describes the file.

pub(crate) mod container;
mod error;
#[cfg(test)]
mod frozen;
mod place;
mod preview;
mod read;
mod replacement;
mod rows;
mod stored;
mod stored_dive;
mod stored_quest;
mod stored_wild;
pub(crate) mod transfer;
mod twin;
mod write;
pub mod zipped;

pub use container::MAGIC;
pub use error::SaveError;
use grows_quest::Run;
use grows_sim::{RULES_VERSION, World};
pub use place::SavePlace;
pub use preview::Preview;
pub(crate) use read::world as read_world;
pub(crate) use replacement::PART_PREFIX;
pub use replacement::{FileVersion, Replacement};
pub(crate) use stored_wild::Command as StoredCommand;
pub use write::Contents;

use crate::Viewpoint;
use crate::text::Phrase;

/// How the player left a world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Session {
    pub viewpoint: Viewpoint,
    pub paused: bool,
}

/// A world out of a save.
#[non_exhaustive]
pub struct Loaded {
    pub world: World,
    /// The chapter or challenge that the world is of.
    pub quest: Option<Run>,
    /// `None` if nobody has looked at this world yet.
    pub session: Option<Session>,
    /// The rules it was last played under. It plays on under today's.
    pub rules_version: u32,
    /// The newest save could not be read, and this is the one before.
    pub from_fallback: bool,
    /// Which of its timeline's saves this is.
    pub(crate) stamp: Option<u64>,
}

impl Loaded {
    pub(crate) fn fresh(world: World) -> Self {
        Self {
            world,
            quest: None,
            session: None,
            rules_version: RULES_VERSION,
            from_fallback: false,
            stamp: None,
        }
    }

    /// What the player should be told about this load, if anything.
    pub fn remark(&self) -> Option<String> {
        let remarks = [
            self.from_fallback.then_some(Phrase::LoadedFallback.text()),
            (self.rules_version < RULES_VERSION).then_some(Phrase::LoadedOlderRules.text()),
        ];
        remarks
            .into_iter()
            .flatten()
            .map(str::to_owned)
            .reduce(|one, other| one + " " + &other)
    }
}
