//! The saves of a world that autosave never replaces: the player's own, and futures left behind.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::SavePlace;
use crate::files::{paths_in, remove_or_warn, unless_absent};

/// The furthest one is kept as well.
pub(crate) const RECENT_FUTURES_KEPT: usize = 5;
/// Fewer recent ones are kept if they would take more than this, but always one.
const RECENT_FUTURES_BYTES: u64 = 256_000_000;
const OWN_STEM: &str = "own";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kept {
    /// Where the world was before the player went back. A later one has a higher number.
    Future(u64),
    /// What the player last saved.
    Own,
}

impl Kept {
    pub(crate) fn from_stem(stem: &str) -> Option<Self> {
        match stem {
            OWN_STEM => Some(Self::Own),
            number => number.parse().ok().map(Self::Future),
        }
    }

    pub(crate) fn stem(self) -> String {
        match self {
            Self::Own => OWN_STEM.to_owned(),
            Self::Future(number) => number.to_string(),
        }
    }
}

/// One world's folder of them. Each has the index of its past beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptSaves {
    pub folder: PathBuf,
}

impl KeptSaves {
    pub(crate) fn path(&self, kept: Kept) -> PathBuf {
        self.folder.join(kept.stem()).with_extension("grows")
    }

    pub(crate) fn place(&self, kept: Kept) -> SavePlace {
        SavePlace::File(self.path(kept))
    }

    pub(crate) fn index_path(&self, kept: Kept) -> PathBuf {
        self.path(kept).with_extension("index")
    }

    /// The player's own, and then the futures from the newest.
    pub(crate) fn list(&self) -> Vec<Kept> {
        let named = |path: PathBuf| {
            Kept::from_stem(path.file_stem()?.to_str()?).filter(|&it| self.path(it) == path)
        };
        let mut all = Vec::from_iter(paths_in(&self.folder).filter_map(named));
        all.sort_by_key(|&it| Reverse(it));
        all
    }

    /// A number for another future. It follows the clock, so that a deleted one's is not used again.
    pub(crate) fn next_future(&self) -> io::Result<u64> {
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

    /// Deletes the futures past the bound, now that `added` is one. Any that cannot be read stays.
    pub(crate) fn prune(&self, added: u64) {
        let others = self.futures().filter(|&it| it != added).map(Kept::Future);
        let dated = |kept| Some((self.place(kept).preview().ok()?.minute, kept));
        let others = Vec::from_iter(others.filter_map(dated));
        let furthest = others.iter().max();
        let mut total_bytes = 0;
        for (rank, &(_, kept)) in others.iter().filter(|&it| Some(it) != furthest).enumerate() {
            total_bytes += self.path(kept).metadata().map_or(0, |it| it.len());
            // The added one is the first of them.
            if rank + 1 >= RECENT_FUTURES_KEPT || (rank > 0 && total_bytes > RECENT_FUTURES_BYTES) {
                self.remove_or_warn(kept);
            }
        }
    }

    pub(crate) fn remove(&self, kept: Kept) -> io::Result<()> {
        unless_absent(fs::remove_file(self.path(kept)))?;
        unless_absent(fs::remove_file(self.index_path(kept)))
    }

    pub(super) fn remove_or_warn(&self, kept: Kept) {
        remove_or_warn(&self.path(kept));
        remove_or_warn(&self.index_path(kept));
    }
}
