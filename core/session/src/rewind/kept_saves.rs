//! Saves that autosave never overwrites: the player's manual save, and timelines abandoned by rewinding.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, io};

use grows_save::SavePlace;
use grows_save::files::{paths_in, remove_or_warn, unless_absent};

/// How many of the newest futures survive pruning. The one with the highest minute also survives.
pub const RECENT_FUTURES_KEPT: usize = 5;
/// Fewer recent ones are kept if they would take more than this, but always one.
const RECENT_FUTURES_BYTES: u64 = 256_000_000;
const OWN_STEM: &str = "own";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kept {
    /// Where the world was before the player went back. A later one has a higher number.
    Future(u64),
    /// The player's manual save.
    Own,
}

impl Kept {
    pub fn from_stem(stem: &str) -> Option<Self> {
        match stem {
            OWN_STEM => Some(Self::Own),
            number => number.parse().ok().map(Self::Future),
        }
    }

    pub fn stem(self) -> String {
        match self {
            Self::Own => OWN_STEM.to_owned(),
            Self::Future(number) => number.to_string(),
        }
    }
}

/// One world's folder of kept saves. Each save has a history index file beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptSaves {
    pub folder: PathBuf,
}

impl KeptSaves {
    pub fn path(&self, kept: Kept) -> PathBuf {
        self.folder.join(kept.stem()).with_extension("grows")
    }

    pub fn place(&self, kept: Kept) -> SavePlace {
        SavePlace::File(self.path(kept))
    }

    pub fn index_path(&self, kept: Kept) -> PathBuf {
        self.path(kept).with_extension("index")
    }

    /// The manual save first, then the futures, newest first.
    pub fn list(&self) -> Vec<Kept> {
        let named = |path: PathBuf| {
            Kept::from_stem(path.file_stem()?.to_str()?).filter(|&it| self.path(it) == path)
        };
        let mut all = Vec::from_iter(paths_in(&self.folder).filter_map(named));
        all.sort_by_key(|&it| Reverse(it));
        all
    }

    /// An id for a new future. It is based on the time, so that the id of a deleted one is not reused.
    pub fn next_future(&self) -> io::Result<u64> {
        fs::create_dir_all(&self.folder)?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let after_newest = self.futures().next().map_or(0, |it| it.saturating_add(1));
        Ok(after_newest.max(now.map_or(0, |it| it.as_micros() as u64)))
    }

    fn futures(&self) -> impl Iterator<Item = u64> + use<> {
        self.list().into_iter().filter_map(|kept| match kept {
            Kept::Future(number) => Some(number),
            Kept::Own => None,
        })
    }

    /// Deletes the oldest futures beyond the count and size limits. `added` and unreadable files are kept.
    pub fn prune(&self, added: u64) {
        let others = self.futures().filter(|&it| it != added).map(Kept::Future);
        let dated = |kept| Some((self.place(kept).preview().ok()?.minute, kept));
        let others = Vec::from_iter(others.filter_map(dated));
        let furthest = others.iter().max();
        let mut total_bytes = 0;
        for (rank, &(_, kept)) in others.iter().filter(|&it| Some(it) != furthest).enumerate() {
            total_bytes += self.path(kept).metadata().map_or(0, |it| it.len());
            // The `+ 1` counts `added`.
            if rank + 1 >= RECENT_FUTURES_KEPT || (rank > 0 && total_bytes > RECENT_FUTURES_BYTES) {
                self.remove_or_warn(kept);
            }
        }
    }

    pub fn remove(&self, kept: Kept) -> io::Result<()> {
        unless_absent(fs::remove_file(self.path(kept)))?;
        unless_absent(fs::remove_file(self.index_path(kept)))
    }

    pub(super) fn remove_or_warn(&self, kept: Kept) {
        remove_or_warn(&self.path(kept));
        remove_or_warn(&self.index_path(kept));
    }
}
