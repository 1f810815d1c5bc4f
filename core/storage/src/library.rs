//! The player's worlds on disk: a numbered slot each, with its name and its kept saves beside it.
//!
//! Each quest in progress has a slot too, in a folder of its own.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use grows_quest::Quest;
use grows_save::files::{copy_atomically, paths_in, remove_or_warn, unless_absent};
use grows_save::{PART_PREFIX, Preview, SaveError, SavePlace};
use grows_session::{Kept, KeptSaves, SnapshotFolder};
use grows_text::t;
use tempfile::NamedTempFile;

use crate::names;

/// How long exported files are kept, since the app that receives one may not read it at once.
const OUTBOX_TIME: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveId {
    pub slot: u32,
    /// `None` for the autosave, which is the world as it was last played.
    pub kept: Option<Kept>,
}

impl SaveId {
    pub fn autosave(slot: u32) -> Self {
        Self { slot, kept: None }
    }

    /// Whether deleting this save also deletes `other`. Deleting the autosave deletes the whole world.
    pub fn covers(self, other: Self) -> bool {
        self == other || self == Self::autosave(other.slot)
    }
}

/// What the list of worlds shows of one save.
pub struct Listing {
    pub id: SaveId,
    pub name: String,
    pub saved_at: SystemTime,
    /// When the world was last played. Sorting by it groups a world's saves.
    pub played_at: SystemTime,
    pub preview: Result<Preview, SaveError>,
    /// Its thumbnail is read from here, and only once it is in view.
    pub place: SavePlace,
}

#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
    /// Separate from the worlds, so that the operating system's backups can exclude it.
    rewind_folder: PathBuf,
    quests_folder: PathBuf,
    outbox: PathBuf,
    started_at: SystemTime,
}

impl Library {
    pub fn new(storage_folder: &Path, cache_folder: &Path) -> Self {
        Self {
            folder: storage_folder.join("worlds"),
            rewind_folder: storage_folder.join("rewind"),
            quests_folder: storage_folder.join("quests"),
            outbox: cache_folder.join("outbox"),
            started_at: SystemTime::now(),
        }
    }

    pub fn place(&self, slot: u32) -> SavePlace {
        SavePlace::Slot {
            folder: self.folder.clone(),
            slot,
        }
    }

    pub fn place_of(&self, id: SaveId) -> SavePlace {
        match id.kept {
            Some(kept) => self.kept_saves(id.slot).place(kept),
            None => self.place(id.slot),
        }
    }

    /// The rewind index of a save, which need not exist.
    pub fn index_path(&self, id: SaveId) -> PathBuf {
        match id.kept {
            Some(kept) => self.kept_saves(id.slot).index_path(kept),
            None => self.snapshot_folder(id.slot).index_path(),
        }
    }

    pub fn quest_place(&self, quest: Quest) -> SavePlace {
        SavePlace::Slot {
            folder: self.quests_folder.join(&*quest.id()),
            slot: 1,
        }
    }

    pub fn snapshot_folder(&self, slot: u32) -> SnapshotFolder {
        SnapshotFolder {
            folder: self.rewind_folder.clone(),
            slot,
        }
    }

    pub fn kept_saves(&self, slot: u32) -> KeptSaves {
        KeptSaves {
            folder: self.folder.join(format!("{slot}.saves")),
        }
    }

    /// The autosave first.
    pub fn saves_of(&self, slot: u32) -> Vec<SaveId> {
        let autosave = self.place(slot).exists().then_some(None);
        let kept = self.kept_saves(slot).list().into_iter().map(Some);
        let all = autosave.into_iter().chain(kept);
        all.map(|kept| SaveId { slot, kept }).collect()
    }

    /// The lowest slot to try for a new world. If the folder is unreadable every slot looks free, so a number
    /// derived from the clock is used, which is far above any in use.
    pub fn lowest_safe_slot(&self) -> u32 {
        match self.place(1).path().try_exists() {
            Ok(_) => 1,
            Err(_) => (SystemTime::now().duration_since(UNIX_EPOCH))
                .map_or(1, |it| it.as_secs() as u32 / 2),
        }
    }

    pub fn slots(&self) -> BTreeSet<u32> {
        let numbered = |path: PathBuf| path.file_stem()?.to_str()?.parse().ok();
        let mut slots = BTreeSet::from_iter(paths_in(&self.folder).filter_map(numbered));
        slots.retain(|&slot| !self.saves_of(slot).is_empty());
        slots
    }

    pub fn quests_underway(&self) -> impl Iterator<Item = Quest> {
        let quests =
            paths_in(&self.quests_folder).filter_map(|it| Quest::find(it.file_name()?.to_str()?));
        quests.filter(|&it| self.quest_place(it).exists())
    }

    /// Deletes temporary files left by an earlier run, and exports older than a day.
    pub fn sweep(&self) {
        let is_older = |path: &Path, age| {
            let time_since = |time| self.started_at.duration_since(time).ok();
            modified(path).and_then(time_since) > Some(age)
        };
        let is_part = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            (name.ends_with(".part") || name.starts_with(PART_PREFIX))
                && is_older(path, Duration::ZERO)
        };
        let files = paths_in(&self.folder).flat_map(|path| paths_in(&path).chain([path]));
        let exports = paths_in(&self.outbox).filter(|path| is_older(path, OUTBOX_TIME));
        (files.filter(is_part).chain(exports)).for_each(|path| remove_or_warn(&path));
    }

    pub fn listings(&self, slot: u32) -> Vec<Listing> {
        let (name, mut played_at) = (self.name(slot), None);
        Vec::from_iter(self.saves_of(slot).into_iter().map(|id| {
            let place = self.place_of(id);
            let files = [Some(place.path()), place.fallback_path()];
            let saved_at = files.iter().flatten().find_map(|it| modified(it));
            let saved_at = saved_at.unwrap_or(UNIX_EPOCH);
            Listing {
                id,
                name: name.clone(),
                saved_at,
                played_at: *played_at.get_or_insert(saved_at),
                preview: place.preview(),
                place,
            }
        }))
    }

    fn name_path(&self, slot: u32) -> PathBuf {
        self.place(slot).path().with_extension("name")
    }

    pub fn name(&self, slot: u32) -> String {
        let stored = fs::read_to_string(self.name_path(slot)).ok();
        let name = stored.and_then(|text| names::salvage(&text));
        name.unwrap_or_else(|| t!("numbered-world", number = &slot))
    }

    pub fn rename(&self, slot: u32, name: &str) -> Result<(), SaveError> {
        let mut file = self.new_part()?;
        file.write_all(name.as_bytes())?;
        file.as_file().sync_all()?;
        move_into_place(file.path(), &self.name_path(slot))
    }

    /// Copies the autosave to the world's manual save.
    pub fn keep_own_save(&self, slot: u32) -> Result<(), SaveError> {
        let own = SaveId {
            slot,
            kept: Some(Kept::Own),
        };
        copy_atomically(&self.place(slot).whole_file()?, &self.place_of(own).path())?;
        self.copy_index(SaveId::autosave(slot), own);
        Ok(())
    }

    /// Makes a kept save the world's autosave. The world must not be loaded.
    ///
    /// The old autosave becomes a kept future. Returns whether it did, which is not needed if the two were
    /// the same.
    pub fn restore(&self, slot: u32, kept: Kept) -> Result<bool, SaveError> {
        let (autosave, kept_saves) = (self.place(slot), self.kept_saves(slot));
        let (wanted, id) = (kept_saves.place(kept), |kept| SaveId { slot, kept });
        let stamp = autosave.stamp();
        if stamp.is_some() && stamp == wanted.stamp() && autosave.whole_file().is_ok() {
            return Ok(false);
        }
        // Do everything that can fail for lack of space or damage before moving any file.
        let mut source = wanted.whole_file()?;
        let copy = (kept == Kept::Own)
            .then(|| self.part_copied_from(&source))
            .transpose()?;
        source = copy.as_ref().map_or(source, |it| it.path().to_owned());
        let number = kept_saves.next_future()?;

        let is_set_aside = autosave.exists();
        if is_set_aside {
            let future = Kept::Future(number);
            self.copy_index(id(None), id(Some(future)));
            let newest = autosave.whole_file().unwrap_or_else(|_| autosave.path());
            unless_absent(fs::rename(newest, kept_saves.path(future)))?;
            File::open(&kept_saves.folder)?.sync_all()?;
        }
        move_into_place(&source, &autosave.path())?;
        self.copy_index(id(Some(kept)), id(None));
        if kept != Kept::Own {
            kept_saves.remove(kept)?;
        }
        kept_saves.prune(number);
        Ok(is_set_aside)
    }

    /// A failure is only logged: without its index a save still opens, but rewinds less far.
    fn copy_index(&self, from: SaveId, to: SaveId) {
        match copy_atomically(&self.index_path(from), &self.index_path(to)) {
            Err(cause) if !cause.is_absence() => log::warn!("cannot keep the past: {cause}"),
            _ => {}
        }
    }

    pub fn delete(&self, SaveId { slot, kept }: SaveId) -> io::Result<()> {
        let kept_saves = self.kept_saves(slot);
        if let Some(kept) = kept {
            return kept_saves.remove(kept);
        }
        unless_absent(fs::remove_dir_all(kept_saves.folder))?;
        remove(&self.place(slot), Some(self.name_path(slot)))?;
        self.snapshot_folder(slot).delete()
    }

    pub fn delete_quest(&self, quest: Quest) -> io::Result<()> {
        remove(&self.quest_place(quest), None)
    }

    /// Writes a copy, named after the world, to the folder of files for sharing.
    pub fn export(&self, id: SaveId) -> Result<PathBuf, SaveError> {
        let name = self.name(id.slot);
        let write = |file: &File| self.place_of(id).export(Some(&name), file);
        self.put_in_outbox(&names::file_name(&name), write)
    }

    pub fn put_in_outbox(
        &self,
        file_name: &str,
        write: impl FnOnce(&File) -> Result<(), SaveError>,
    ) -> Result<PathBuf, SaveError> {
        fs::create_dir_all(&self.outbox)?;
        let file = NamedTempFile::new_in(&self.outbox)?;
        let path = self.outbox.join(file_name);
        write(file.as_file())?;
        file.persist(&path).map_err(|refused| refused.error)?;
        Ok(path)
    }

    /// A temporary file in the worlds' folder, deleted on drop unless it is moved into place.
    pub(crate) fn new_part(&self) -> Result<NamedTempFile, SaveError> {
        fs::create_dir_all(&self.folder)?;
        Ok(NamedTempFile::with_suffix_in(".part", &self.folder)?)
    }

    pub(crate) fn part_copied_from(&self, path: &Path) -> Result<NamedTempFile, SaveError> {
        let (mut from, mut part) = (File::open(path)?, self.new_part()?);
        io::copy(&mut from, part.as_file_mut())?;
        part.as_file().sync_all()?;
        Ok(part)
    }
}

/// Renames a file, which the caller must have synced, and syncs its new folder.
pub fn move_into_place(file: &Path, path: &Path) -> Result<(), SaveError> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    fs::rename(file, path)?;
    Ok(File::open(folder)?.sync_all()?)
}

fn remove(place: &SavePlace, beside_it: Option<PathBuf>) -> io::Result<()> {
    // Delete the fallback first, so that an interruption cannot bring back an older save.
    let paths = [place.fallback_path(), Some(place.path()), beside_it];
    (paths.iter().flatten()).try_for_each(|path| unless_absent(fs::remove_file(path)))
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}

pub fn unix_seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |it| it.as_secs() as i64)
}
