//! Writes a save in three steps: the history index, the world, then the snapshots still in memory.

use std::fs;

use grows_save::{Contents, SaveError, SavePlace};
use grows_threads::catch_panic;

use super::index::Index;
use super::log::Log;
use super::snapshots::Snapshots;
use super::{Kept, KeptSaves};
use crate::SessionError;

pub(super) struct SaveJob<'w> {
    pub contents: Contents<'w>,
    /// `None` for a world with no snapshot folder. The list of snapshots is yet to be filled in.
    pub history: Option<(Index, Log)>,
    pub kept_saves: Option<KeptSaves>,
}

impl SaveJob<'_> {
    /// Snapshots matter less than the world: they are written after it, and deleted if the disk is full.
    pub(super) fn write(
        mut self,
        place: &SavePlace,
        snapshots: &mut Snapshots,
    ) -> Result<(), SessionError> {
        making_room(snapshots, |snapshots| {
            // The index lists the old and the new save, so writing it first is safe against a crash in
            // between.
            if let Some((index, log)) = &mut self.history {
                ignoring_panics(|| snapshots.write_index(index, log));
            }
            place.replace_with(&mut self.contents)
        })?;
        if let Some(((index, _), kept_saves)) = self.history.zip(self.kept_saves) {
            let redundant = index.future.redundant_saves.into_iter().map(Kept::Future);
            redundant.for_each(|kept| kept_saves.remove_or_warn(kept));
        }
        ignoring_panics(|| while snapshots.move_oldest_to_disk() {});
        Ok(())
    }

    /// Writes it among the kept saves, and returns its number there.
    pub(super) fn write_as_future(
        mut self,
        snapshots: &mut Snapshots,
    ) -> Result<Option<u64>, SessionError> {
        let Some(kept_saves) = self.kept_saves else {
            return Ok(None);
        };
        let number = making_room(snapshots, |_| {
            let number = kept_saves.next_future()?;
            let place = kept_saves.place(Kept::Future(number));
            place.replace_with(&mut self.contents).map(|()| number)
        })?;
        if let Some((mut index, log)) = self.history {
            index.snapshots = snapshots.listed();
            let path = kept_saves.index_path(Kept::Future(number));
            if let Err(cause) = index.encode(&log).and_then(|bytes| fs::write(path, bytes)) {
                ::log::warn!("cannot keep the history: {cause}");
            }
        }
        kept_saves.prune(number);
        Ok(Some(number))
    }
}

/// If the disk is full, deletes the snapshots on it and tries once more.
fn making_room<T>(
    snapshots: &mut Snapshots,
    mut attempt: impl FnMut(&mut Snapshots) -> Result<T, SaveError>,
) -> Result<T, SessionError> {
    let outcome = catch_panic(|| match attempt(snapshots) {
        Err(SaveError::DiskFull) if snapshots.vacate_disk() => attempt(snapshots),
        outcome => outcome,
    });
    Ok(outcome??)
}

pub(super) fn ignoring_panics(work: impl FnOnce()) {
    if let Err(cause) = catch_panic(work) {
        ::log::error!("cannot keep the history: {cause}");
    }
}
