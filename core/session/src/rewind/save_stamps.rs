//! The random stamps by which loading matches a save to its moment in the history.

use std::hash::{BuildHasher, RandomState};

use super::Moment;

/// Enough for the current save, its fallback copy, and the save about to be written.
const SAVES_REMEMBERED: usize = 3;

/// Where the world was saved, with that save's stamp, oldest first.
#[derive(Clone, Default)]
pub(super) struct SaveStamps(pub Vec<(Moment, u64)>);

impl SaveStamps {
    /// Saving again at the same moment gives the same stamp.
    pub(super) fn stamp_for(&mut self, moment: Moment) -> u64 {
        let saves = &mut self.0;
        if saves.last().is_none_or(|save| save.0 != moment) {
            saves.push((moment, RandomState::new().hash_one(())));
            saves.drain(..saves.len().saturating_sub(SAVES_REMEMBERED));
        }
        saves[saves.len() - 1].1
    }

    pub(super) fn moment_of(&self, minute: u32, stamp: u64) -> Option<Moment> {
        let mut saves = self.0.iter();
        Some(saves.rfind(|it| (it.0.minute, it.1) == (minute, stamp))?.0)
    }

    pub(super) fn retain(&mut self, is_wanted: impl Fn(Moment) -> bool) {
        self.0.retain(|save| is_wanted(save.0));
    }
}
