//! Writing a save, with the index of its past before it and the snapshots after.

use std::fs;

use super::index::Index;
use super::log::Log;
use super::snapshots::Snapshots;
use super::{Kept, KeptSaves};
use crate::SavePlace;
use crate::save::{Contents, SaveError};
use crate::simulation::catching_panics;

pub(super) struct Filing<'w> {
    pub contents: Contents<'w>,
    /// `None` for a world with no shelf. The list of snapshots is yet to be filled in.
    pub past: Option<(Index, Log)>,
    pub kept_saves: Option<KeptSaves>,
}

impl Filing<'_> {
    /// The world matters more than its past, so snapshots follow it to disk, and make way for it.
    pub(super) fn write(
        mut self,
        place: &SavePlace,
        snapshots: &mut Snapshots,
    ) -> Result<(), String> {
        making_room(snapshots, |snapshots| {
            // The index goes first, so that whichever save survives a kill finds its past.
            if let Some((index, log)) = &mut self.past {
                at_no_risk_to_the_save(|| snapshots.write_index(index, log));
            }
            place.replace_with(&mut self.contents)
        })?;
        if let Some(((index, _), kept_saves)) = self.past.zip(self.kept_saves) {
            let redundant = index.future.redundant_saves.into_iter().map(Kept::Future);
            redundant.for_each(|kept| kept_saves.remove_or_warn(kept));
        }
        at_no_risk_to_the_save(|| while snapshots.shelve_oldest() {});
        Ok(())
    }

    /// Writes it among the kept saves, and returns its number there.
    pub(super) fn write_as_future(
        mut self,
        snapshots: &mut Snapshots,
    ) -> Result<Option<u64>, String> {
        let Some(kept_saves) = self.kept_saves else {
            return Ok(None);
        };
        let number = making_room(snapshots, |_| {
            let number = kept_saves.next_future()?;
            let place = kept_saves.place(Kept::Future(number));
            place.replace_with(&mut self.contents).map(|()| number)
        })?;
        if let Some((mut index, log)) = self.past {
            index.snapshots = snapshots.listed();
            let path = kept_saves.index_path(Kept::Future(number));
            if let Err(cause) = index.encode(&log).and_then(|bytes| fs::write(path, bytes)) {
                ::log::warn!("cannot keep the past: {cause}");
            }
        }
        kept_saves.prune(number);
        Ok(Some(number))
    }
}

/// Tries again after a full disk, if there are snapshots on it to give up.
fn making_room<T>(
    snapshots: &mut Snapshots,
    mut attempt: impl FnMut(&mut Snapshots) -> Result<T, SaveError>,
) -> Result<T, String> {
    let outcome = catching_panics(|| match attempt(snapshots) {
        Err(SaveError::DiskFull) if snapshots.vacate_disk() => attempt(snapshots),
        outcome => outcome,
    });
    outcome?.map_err(|cause| cause.to_string())
}

fn at_no_risk_to_the_save(work: impl FnOnce()) {
    if let Err(cause) = catching_panics(work) {
        ::log::error!("cannot keep the past: {cause}");
    }
}
