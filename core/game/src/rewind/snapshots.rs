//! Which snapshots are kept, and where, within the budgets.

use super::index::Index;
use super::log::Log;
use super::packed::{Packed, Packing};
use super::shelf::Neighbours;
use super::{Moment, RewindStore, Shelf, Still};
use crate::save::{Contents, SaveError};

/// Their thumbnails then take a tenth of the memory.
const MOST_SNAPSHOTS: usize = 96;
pub(super) const LARGEST_STILL_BYTES: u64 = 128 * 128 * 4;
/// One that would take more than this share of the memory goes straight to the shelf.
const MEMORY_DIVISOR: u64 = 4;
const FIRST_GUESS_BYTES_PER_CELL: u64 = 8;
/// Keeps the very newest from seeming worth more than all the rest.
const YOUNGEST_AGE_MINUTES: f64 = 30.0;

/// What the rest of the past asks of its snapshots.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    /// Age is counted from here, either way.
    pub focus_minute: u32,
    /// The log does not reach minute 0, so nothing could remake the first snapshot after that.
    pub has_anchor: bool,
    pub log_bytes: u64,
}

/// What there was at some time.
pub(super) struct Catalogue {
    /// Oldest first.
    pub stills: Vec<(Moment, Still)>,
    /// Without the log's.
    pub memory_bytes: u64,
    pub log_bytes: u64,
    pub disk_bytes: u64,
}

pub(super) struct Snapshots {
    pub needs: Needs,
    store: RewindStore,
    neighbours: Neighbours,
    /// Oldest first.
    all: Vec<Packed>,
    /// Of the last one, whether or not it fitted.
    last_bytes: Option<u64>,
    /// Snapshots stay in memory until the shelf next takes an index.
    shelf_has_failed: bool,
    index_bytes: u64,
}

impl Snapshots {
    pub(super) fn new(store: RewindStore) -> Self {
        Self {
            neighbours: store
                .shelf
                .as_ref()
                .map(Shelf::neighbours)
                .unwrap_or_default(),
            store,
            all: Vec::new(),
            last_bytes: None,
            shelf_has_failed: false,
            needs: Needs::default(),
            index_bytes: 0,
        }
    }

    pub(super) fn catalogue(&self) -> Catalogue {
        Catalogue {
            stills: Vec::from_iter(self.all.iter().map(|it| (it.moment, it.still.clone()))),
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

    /// Takes up those of the listed files that are still there.
    pub(super) fn recall(&mut self, listed: &[(Moment, u32)]) {
        if let Some(shelf) = &self.store.shelf {
            let found = |&(moment, checksum): &_| Packed::found(shelf, moment, checksum).ok();
            self.all = Vec::from_iter(listed.iter().filter_map(found).take(MOST_SNAPSHOTS));
            self.index_bytes = shelf.index_path().metadata().map_or(0, |it| it.len());
        }
    }

    /// Clears the shelf of what belongs to another past, and comes within the budgets.
    pub(super) fn move_in(&mut self, keeps_index: bool) {
        if let Some(shelf) = &self.store.shelf {
            let paths = (self.all.iter()).map(|it| shelf.snapshot_path(it.moment, it.checksum));
            let index = keeps_index.then(|| shelf.index_path());
            shelf.remove_all_but(&Vec::from_iter(paths.chain(index)));
        }
        self.free_memory(0);
        self.free_disk(0);
    }

    /// As an index lists them.
    pub(super) fn listed(&self) -> Vec<(Moment, u32)> {
        Vec::from_iter(self.all.iter().map(|it| (it.moment, it.checksum)))
    }

    /// Lists the snapshots in an index, and puts it on the shelf.
    pub(super) fn write_index(&mut self, index: &mut Index, log: &Log) {
        let Some(shelf) = self.store.shelf.clone() else {
            return;
        };
        index.snapshots = self.listed();
        let written = index.encode(log).and_then(|bytes| {
            self.free_disk(bytes.len() as u64);
            shelf.put(|file| file.write_all(&bytes).map(|()| Some(shelf.index_path())))?;
            Ok(bytes.len() as u64)
        });
        match written {
            Ok(bytes) => (self.index_bytes, self.shelf_has_failed) = (bytes, false),
            Err(cause) => self.suffer(&cause.into()),
        }
    }

    /// Keeps the world if there is any room for it, at the cost of others.
    pub(super) fn keep(&mut self, contents: &mut Contents<'_>, moment: Moment) {
        // The second try knows the exact size, or that the shelf has failed.
        for _ in 0..2 {
            match self.pack(contents, moment) {
                None => return,
                Some(Ok(Packing::TooLarge { bytes })) => self.last_bytes = Some(bytes),
                Some(Err(cause)) => self.suffer(&cause),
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
        let memory_room =
            (self.store.memory_bytes).checked_sub(self.needs.log_bytes + LARGEST_STILL_BYTES)?;
        let guess =
            (contents.cells() * FIRST_GUESS_BYTES_PER_CELL).min(memory_room.max(self.disk_room()));
        let bytes = self.last_bytes.unwrap_or(guess);
        let limit_in = |room: u64| (bytes <= room).then(|| room.min(bytes + bytes / 8));

        if bytes > memory_room / MEMORY_DIVISOR
            && let Some(limit) = limit_in(self.disk_room())
            && self.free_memory(LARGEST_STILL_BYTES)
            && self.free_disk(limit)
            && let Some(shelf) = &self.store.shelf
        {
            return Some(Packed::on_shelf(contents, moment, limit, shelf));
        }
        match limit_in(memory_room) {
            Some(limit) if self.free_memory(limit + LARGEST_STILL_BYTES) => {
                Some(Packed::in_memory(contents, moment, limit))
            }
            _ => {
                // The world may shrink, so it is measured again now and then.
                self.last_bytes = Some(bytes - bytes / 16);
                None
            }
        }
    }

    fn disk_room(&self) -> u64 {
        if self.store.shelf.is_none() || self.shelf_has_failed {
            return 0;
        }
        self.store.disk_bytes.saturating_sub(self.index_bytes)
    }

    /// Says whether that much is now free.
    pub(super) fn free_memory(&mut self, bytes: u64) -> bool {
        while self.memory_bytes() + bytes > self.store.memory_bytes {
            if !(self.shelve_oldest() || self.thin(Packed::is_in_memory) || self.thin(|_| true)) {
                return false;
            }
        }
        true
    }

    /// Says whether that much is now free.
    fn free_disk(&mut self, bytes: u64) -> bool {
        while self.disk_bytes() + bytes > self.store.disk_bytes {
            if !(self.neighbours.remove_oldest_snapshot() || self.thin(|it| !it.is_in_memory())) {
                return false;
            }
        }
        true
    }

    /// Moves one from memory to the shelf, and says whether it could.
    pub(super) fn shelve_oldest(&mut self) -> bool {
        let Some(bytes) = self
            .all
            .iter()
            .find(|it| it.is_in_memory())
            .map(Packed::bytes)
        else {
            return false;
        };
        if bytes > self.disk_room() || !self.free_disk(bytes) {
            return false;
        }
        let oldest = self.all.iter_mut().find(|it| it.is_in_memory());
        let moved = oldest
            .zip(self.store.shelf.as_ref())
            .map(|(it, shelf)| it.move_to(shelf));
        if let Some(Err(cause)) = &moved {
            self.suffer(cause);
        }
        matches!(moved, Some(Ok(())))
    }

    /// A full disk gets back half of what was taken, and the budget stays there.
    fn suffer(&mut self, cause: &SaveError) {
        ::log::warn!("cannot keep the past: {cause}");
        if matches!(cause, SaveError::DiskFull) {
            self.store.disk_bytes = self.disk_bytes() / 2;
            self.free_disk(0);
        } else {
            self.shelf_has_failed = true;
        }
    }

    /// Gives up every snapshot on disk, and says whether there was any.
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

    /// Drops the one that leaves the smallest gap for its age, and says whether any could go.
    fn thin(&mut self, may_go: impl Fn(&Packed) -> bool) -> bool {
        let anchor = self.all.iter().position(|it| it.moment != Moment::ORIGIN);
        let anchor = anchor.filter(|_| self.needs.has_anchor);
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
