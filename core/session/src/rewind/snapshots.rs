//! Which snapshots are kept, and where, within the budgets.

use grows_save::{Contents, SaveError};

use super::index::Index;
use super::log::Log;
use super::packed::{Packed, Packing};
use super::snapshot_folder::Neighbours;
use super::{Moment, RewindStore, SnapshotFolder, Thumbnail};

/// This many thumbnails take about a tenth of the default memory budget.
const MOST_SNAPSHOTS: usize = 96;
pub(super) const LARGEST_THUMBNAIL_BYTES: u64 = 128 * 128 * 4;
/// A snapshot larger than 1 / this of the memory budget is written straight to disk.
const MEMORY_DIVISOR: u64 = 4;
const FIRST_GUESS_BYTES_PER_CELL: u64 = 8;
/// Added to every age in `thin`, so that the newest snapshots are not weighted without bound.
const YOUNGEST_AGE_MINUTES: f64 = 30.0;

/// The state of the history that affects which snapshots are evicted.
#[derive(Clone, Copy, Default)]
pub(super) struct SnapshotNeeds {
    /// A snapshot's age is its distance from this minute, before or after.
    pub focus_minute: u32,
    /// The log's start, unless that is minute 0. The first snapshot from there on cannot be remade, and must not
    /// be evicted.
    pub anchor_from: Option<Moment>,
    pub log_bytes: u64,
}

/// A summary of [`Snapshots`], sent back after each job.
pub(super) struct SnapshotList {
    pub thumbnails: Vec<(Moment, Thumbnail)>,
    /// Excludes the log.
    pub memory_bytes: u64,
    pub log_bytes: u64,
    pub disk_bytes: u64,
}

pub(super) struct Snapshots {
    pub needs: SnapshotNeeds,
    store: RewindStore,
    neighbours: Neighbours,
    /// Oldest first.
    all: Vec<Packed>,
    /// The size of the last snapshot attempted, used as the estimate for the next.
    last_bytes: Option<u64>,
    /// A write failed, so snapshots stay in memory until an index is written successfully.
    disk_has_failed: bool,
    index_bytes: u64,
}

impl Snapshots {
    pub(super) fn new(store: RewindStore) -> Self {
        let folder = store.snapshot_folder.as_ref();
        Self {
            neighbours: folder.map(SnapshotFolder::neighbours).unwrap_or_default(),
            store,
            all: Vec::new(),
            last_bytes: None,
            disk_has_failed: false,
            needs: SnapshotNeeds::default(),
            index_bytes: 0,
        }
    }

    pub(super) fn list(&self) -> SnapshotList {
        SnapshotList {
            thumbnails: Vec::from_iter(self.all.iter().map(|it| (it.moment, it.thumbnail.clone()))),
            memory_bytes: self.memory_bytes() - self.needs.log_bytes,
            log_bytes: self.needs.log_bytes,
            disk_bytes: self.disk_bytes(),
        }
    }

    pub(super) fn latest_by(&self, moment: Moment) -> Option<&Packed> {
        self.all.iter().rfind(|it| it.moment <= moment)
    }

    fn memory_bytes(&self) -> u64 {
        self.needs.log_bytes + self.all.iter().map(Packed::memory_bytes).sum::<u64>()
    }

    fn disk_bytes(&self) -> u64 {
        let own: u64 = self.all.iter().map(Packed::disk_bytes).sum();
        own + self.index_bytes + self.neighbours.bytes
    }

    /// Loads the listed snapshots whose files still exist.
    pub(super) fn load_index(&mut self, listed: &[(Moment, u32)]) {
        if let Some(folder) = &self.store.snapshot_folder {
            let found = |&(moment, checksum): &_| Packed::found(folder, moment, checksum).ok();
            self.all = Vec::from_iter(listed.iter().filter_map(found).take(MOST_SNAPSHOTS));
            self.index_bytes = folder.index_path().metadata().map_or(0, |it| it.len());
        }
    }

    /// Deletes files in this world's folder that are not part of this history, then enforces the budgets.
    pub(super) fn clear_foreign_snapshots(&mut self, keeps_index: bool) {
        if let Some(folder) = &self.store.snapshot_folder {
            let paths = (self.all.iter()).map(|it| folder.snapshot_path(it.moment, it.checksum));
            let index = keeps_index.then(|| folder.index_path());
            folder.remove_all_but(&Vec::from_iter(paths.chain(index)));
        }
        self.free_memory(0);
        self.free_disk(0);
    }

    pub(super) fn listed(&self) -> Vec<(Moment, u32)> {
        Vec::from_iter(self.all.iter().map(|it| (it.moment, it.checksum)))
    }

    pub(super) fn write_index(&mut self, index: &mut Index, log: &Log) {
        let Some(folder) = self.store.snapshot_folder.clone() else {
            return;
        };
        index.snapshots = self.listed();
        let written = index.encode(log).and_then(|bytes| {
            self.free_disk(bytes.len() as u64);
            folder.put(|file| file.write_all(&bytes).map(|()| Some(folder.index_path())))?;
            Ok(bytes.len() as u64)
        });
        match written {
            Ok(bytes) => (self.index_bytes, self.disk_has_failed) = (bytes, false),
            Err(cause) => self.handle_write_error(&cause.into()),
        }
    }

    /// Stores a snapshot, evicting others if necessary. Does nothing if it cannot fit.
    pub(super) fn keep(&mut self, contents: &mut Contents<'_>, moment: Moment) {
        // A retry knows the exact size, or that the disk cannot be used.
        for _ in 0..2 {
            match self.pack(contents, moment) {
                None => return,
                Some(Ok(Packing::TooLarge { bytes })) => self.last_bytes = Some(bytes),
                Some(Err(cause)) => self.handle_write_error(&cause),
                Some(Ok(Packing::Done(packed))) => {
                    self.last_bytes = Some(packed.bytes());
                    let place = self.all.partition_point(|it| it.moment < moment);
                    self.all.insert(place, packed);
                    if self.all.len() > MOST_SNAPSHOTS {
                        self.thin(|it| it.moment != moment);
                    }
                    return;
                }
            }
        }
    }

    fn pack(
        &mut self,
        contents: &mut Contents<'_>,
        moment: Moment,
    ) -> Option<Result<Packing, SaveError>> {
        let memory_room = (self.store.memory_bytes)
            .checked_sub(self.needs.log_bytes + LARGEST_THUMBNAIL_BYTES)?;
        let guess =
            (contents.cells() * FIRST_GUESS_BYTES_PER_CELL).min(memory_room.max(self.disk_room()));
        let bytes = self.last_bytes.unwrap_or(guess);
        let limit_in = |room: u64| (bytes <= room).then(|| room.min(bytes + bytes / 8));

        if bytes > memory_room / MEMORY_DIVISOR
            && let Some(limit) = limit_in(self.disk_room())
            && self.free_memory(LARGEST_THUMBNAIL_BYTES)
            && self.free_disk(limit)
            && let Some(folder) = &self.store.snapshot_folder
        {
            return Some(Packed::on_disk(contents, moment, limit, folder));
        }
        match limit_in(memory_room) {
            Some(limit) if self.free_memory(limit + LARGEST_THUMBNAIL_BYTES) => {
                Some(Packed::in_memory(contents, moment, limit))
            }
            _ => {
                // Lower the estimate, so that packing is tried again later in case the world has shrunk.
                self.last_bytes = Some(bytes - bytes / 16);
                None
            }
        }
    }

    fn disk_room(&self) -> u64 {
        if self.store.snapshot_folder.is_none() || self.disk_has_failed {
            return 0;
        }
        self.store.disk_bytes.saturating_sub(self.index_bytes)
    }

    /// Moves snapshots to disk or drops them until `bytes` are free. Returns whether it succeeded.
    pub(super) fn free_memory(&mut self, bytes: u64) -> bool {
        while self.memory_bytes() + bytes > self.store.memory_bytes {
            let has_freed = self.move_oldest_to_disk() || self.thin(Packed::is_in_memory);
            if !has_freed && !self.thin(|_| true) {
                return false;
            }
        }
        true
    }

    /// Deletes snapshots, other worlds' first, until `bytes` are free. Returns whether it succeeded.
    fn free_disk(&mut self, bytes: u64) -> bool {
        while self.disk_bytes() + bytes > self.store.disk_bytes {
            if !(self.neighbours.remove_oldest_snapshot() || self.thin(|it| !it.is_in_memory())) {
                return false;
            }
        }
        true
    }

    pub(super) fn move_oldest_to_disk(&mut self) -> bool {
        let oldest = self.all.iter().find(|it| it.is_in_memory());
        let Some(bytes) = oldest.map(Packed::bytes) else {
            return false;
        };
        if bytes > self.disk_room() || !self.free_disk(bytes) {
            return false;
        }
        let oldest = self.all.iter_mut().find(|it| it.is_in_memory());
        let folder = self.store.snapshot_folder.as_ref();
        let moved = oldest.zip(folder).map(|(it, folder)| it.move_to(folder));
        if let Some(Err(cause)) = &moved {
            self.handle_write_error(cause);
        }
        matches!(moved, Some(Ok(())))
    }

    /// Handles a write error. A full disk halves the disk budget; any other error suspends writing to disk.
    fn handle_write_error(&mut self, cause: &SaveError) {
        ::log::warn!("cannot keep the history: {cause}");
        if matches!(cause, SaveError::DiskFull) {
            self.store.disk_bytes = self.disk_bytes() / 2;
            self.free_disk(0);
        } else {
            self.disk_has_failed = true;
        }
    }

    /// Deletes every world's snapshots from disk, and returns whether that freed anything.
    pub(super) fn vacate_disk(&mut self) -> bool {
        let taken_bytes = self.disk_bytes();
        while self.neighbours.remove_oldest_snapshot() {}
        self.discard(|it| !it.is_in_memory());
        self.store.disk_bytes = self.store.disk_bytes.min(taken_bytes / 2);
        self.disk_bytes() < taken_bytes
    }

    pub(super) fn discard(&mut self, is_unwanted: impl Fn(&Packed) -> bool) {
        let unwanted = self.all.extract_if(.., |it| is_unwanted(it));
        unwanted.for_each(Packed::discard);
    }

    /// Evicts the snapshot that leaves the smallest gap relative to its age, so that old history is sparser.
    /// Returns whether one was evicted.
    fn thin(&mut self, may_go: impl Fn(&Packed) -> bool) -> bool {
        let anchor = (self.needs.anchor_from)
            .and_then(|start| self.all.iter().position(|it| it.moment >= start));
        let loss = |place: usize| {
            let minute = self.all[place].moment.minute;
            let before = place.checked_sub(1).map(|it| self.all[it].moment.minute);
            let after = self.all.get(place + 1).map(|it| it.moment.minute);
            let after = after.or(Some(self.needs.focus_minute).filter(|&focus| focus >= minute));
            let age = f64::from(minute.abs_diff(self.needs.focus_minute)) + YOUNGEST_AGE_MINUTES;
            // The two ends of the timeline go last.
            (before.zip(after)).map_or(f64::MAX, |(before, after)| f64::from(after - before) / age)
        };
        let least_missed = (0..self.all.len())
            .filter(|&place| Some(place) != anchor && may_go(&self.all[place]))
            .min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
        least_missed
            .map(|place| self.all.remove(place).discard())
            .is_some()
    }
}
