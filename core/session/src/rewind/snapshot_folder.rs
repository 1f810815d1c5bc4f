//! The on-disk cache of rewind history. Any file in it may be lost or damaged.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use grows_save::files::{paths_in, remove_or_warn, unless_absent};

use super::Moment;

const SNAPSHOT_EXTENSION: &str = "snapshot";

/// One world's subfolder, named `slot`, of the `folder` that all worlds share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnapshotFolder {
    pub folder: PathBuf,
    pub slot: u32,
}

/// Other worlds' files, which count against the same disk budget.
#[derive(Default)]
pub(super) struct Neighbours {
    /// With their sizes, the oldest last.
    snapshots: Vec<(PathBuf, u64)>,
    pub bytes: u64,
}

impl SnapshotFolder {
    pub fn delete(&self) -> io::Result<()> {
        unless_absent(fs::remove_dir_all(self.own_folder()))
    }

    fn own_folder(&self) -> PathBuf {
        self.folder.join(self.slot.to_string())
    }

    pub fn index_path(&self) -> PathBuf {
        self.own_folder().join("index")
    }

    /// The checksum tells apart two timelines that reach the same moment.
    pub(super) fn snapshot_path(&self, moment: Moment, checksum: u32) -> PathBuf {
        let Moment { minute, commands } = moment;
        let name = format!("{minute}-{commands}-{checksum:08x}.{SNAPSHOT_EXTENSION}");
        self.own_folder().join(name)
    }

    /// The snapshots on disk, which are ordinary saves, by their minutes. Of one minute's, only the last is given.
    pub fn saves(&self) -> BTreeMap<u32, PathBuf> {
        let moment_of = |path: &Path| {
            let name = path.file_name()?.to_str()?;
            let mut parts = name.strip_suffix(SNAPSHOT_EXTENSION)?.split('-');
            let (minute, commands) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(Moment { minute, commands })
        };
        let files = paths_in(&self.own_folder()).filter_map(|it| Some((moment_of(&it)?, it)));
        let in_order = BTreeMap::from_iter(files).into_iter();
        in_order.map(|(at, path)| (at.minute, path)).collect()
    }

    /// Writes a temporary file and renames it to the path that `write` returns, or deletes it on `None`.
    /// There is no fsync: a file damaged by a power cut fails its checksum and is ignored.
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
    /// Returns whether there was one. Logs are never removed, so those worlds can still rewind, more slowly.
    pub(super) fn remove_oldest_snapshot(&mut self) -> bool {
        let Some((path, bytes)) = self.snapshots.pop() else {
            return false;
        };
        remove_or_warn(&path);
        self.bytes -= bytes;
        true
    }
}
