//! The folder in which worlds' pasts outlive the app. Any file in it may be lost or damaged.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Moment;
use crate::files::{paths_in, remove_or_warn, unless_absent};

const SNAPSHOT_EXTENSION: &str = "snapshot";

/// One world's place in a folder that all worlds share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub folder: PathBuf,
    pub slot: u32,
}

/// What other worlds keep in the folder.
#[derive(Default)]
pub(super) struct Neighbours {
    /// With their sizes, the oldest last.
    snapshots: Vec<(PathBuf, u64)>,
    pub bytes: u64,
}

impl Shelf {
    /// Forgets this world's past.
    pub fn delete(&self) -> io::Result<()> {
        unless_absent(fs::remove_dir_all(self.own_folder()))
    }

    fn own_folder(&self) -> PathBuf {
        self.folder.join(self.slot.to_string())
    }

    pub(crate) fn index_path(&self) -> PathBuf {
        self.own_folder().join("index")
    }

    /// The checksum tells apart two pasts that reached the same moment.
    pub(super) fn snapshot_path(&self, moment: Moment, checksum: u32) -> PathBuf {
        let Moment { minute, commands } = moment;
        let name = format!("{minute}-{commands}-{checksum:08x}.{SNAPSHOT_EXTENSION}");
        self.own_folder().join(name)
    }

    /// Writes a file, and puts it where `write` says, if anywhere. Nothing is left of a failure.
    ///
    /// It is not synced, since what a power cut damages is found by its checksums and done without.
    pub(super) fn put(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<Option<PathBuf>>,
    ) -> io::Result<()> {
        fs::create_dir_all(self.own_folder())?;
        let part = tempfile::TempPath::try_from_path(self.own_folder().join("part"))?;
        let mut file = BufWriter::new(File::create(&part)?);
        let path = write(&mut file)?;
        file.flush()?;
        path.map_or(Ok(()), |path| Ok(part.persist(path)?))
    }

    pub(super) fn remove_all_but(&self, wanted: &[PathBuf]) {
        for path in paths_in(&self.own_folder()).filter(|path| !wanted.contains(path)) {
            remove_or_warn(&path);
        }
    }

    pub(super) fn neighbours(&self) -> Neighbours {
        let slot_of = |path: &Path| path.file_name()?.to_str()?.parse::<u32>().ok();
        let mut files: Vec<_> = paths_in(&self.folder)
            .filter(|folder| slot_of(folder).is_some_and(|slot| slot != self.slot))
            .flat_map(|folder| paths_in(&folder))
            .filter_map(|path| Some((fs::metadata(&path).ok()?, path)))
            .collect();
        files.sort_by_key(|(facts, _)| std::cmp::Reverse(facts.modified().ok()));
        Neighbours {
            bytes: files.iter().map(|(facts, _)| facts.len()).sum(),
            snapshots: (files.into_iter())
                .filter(|(_, path)| path.extension().is_some_and(|it| it == SNAPSHOT_EXTENSION))
                .map(|(facts, path)| (path, facts.len()))
                .collect(),
        }
    }
}

impl Neighbours {
    /// Their logs stay, so they can still be rewound, if more slowly. Says whether there was one.
    pub(super) fn remove_oldest_snapshot(&mut self) -> bool {
        let Some((path, bytes)) = self.snapshots.pop() else {
            return false;
        };
        remove_or_warn(&path);
        self.bytes -= bytes;
        true
    }
}
