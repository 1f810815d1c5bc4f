//! The player's worlds on disk: a numbered slot each, with its name and its kept saves beside it.
//!
//! Each quest in progress has a slot too, in a folder of its own.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use grows_quest::Quest;
use grows_render::Picture;
use grows_sim::Mode;
use tempfile::NamedTempFile;

use super::{DeviceFacts, names};
use crate::files::{copy_atomically, paths_in, remove_or_warn, unless_absent};
use crate::rewind::Kept;
use crate::save::{PART_PREFIX, SaveError};
use crate::text::Phrase;
use crate::{KeptSaves, SavePlace, Shelf};

/// An app that was sent a file may not read it at once.
const OUTBOX_TIME: Duration = Duration::from_secs(24 * 60 * 60);

/// One of a world's saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SaveId {
    pub slot: u32,
    /// `None` for the autosave, which is the world as it was last played.
    pub kept: Option<Kept>,
}

impl SaveId {
    pub(super) fn autosave(slot: u32) -> Self {
        Self { slot, kept: None }
    }

    /// Deleting the autosave deletes the world, and so all of its saves.
    pub(super) fn covers(self, other: Self) -> bool {
        self == other || self == Self::autosave(other.slot)
    }
}

/// What the list of worlds shows of one save.
pub(super) struct Listing {
    pub id: SaveId,
    pub name: String,
    pub saved_at: SystemTime,
    /// When the world was last played, which puts its saves together in the list.
    pub played_at: SystemTime,
    /// Or why it cannot be read.
    pub preview: Result<Glimpse, String>,
}

pub(super) struct Glimpse {
    pub mode: Mode,
    pub columns: u32,
    pub rows: u32,
    pub minute: u32,
    pub creatures: u64,
    pub eggs: u64,
    pub thumbnail: Arc<Picture>,
}

pub(super) struct Library {
    folder: PathBuf,
    /// Apart from the worlds, so that the system's backups can leave it out.
    rewind_folder: PathBuf,
    quests_folder: PathBuf,
    outbox: PathBuf,
    started_at: SystemTime,
}

impl Library {
    pub(super) fn new(facts: &DeviceFacts) -> Self {
        Self {
            folder: Path::new(&facts.storage_folder).join("worlds"),
            rewind_folder: Path::new(&facts.storage_folder).join("rewind"),
            quests_folder: Path::new(&facts.storage_folder).join("quests"),
            outbox: Path::new(&facts.cache_folder).join("outbox"),
            started_at: SystemTime::now(),
        }
    }

    /// Where the world is autosaved.
    pub(super) fn place(&self, slot: u32) -> SavePlace {
        SavePlace::Slot {
            folder: self.folder.clone(),
            slot,
        }
    }

    pub(super) fn place_of(&self, id: SaveId) -> SavePlace {
        match id.kept {
            Some(kept) => self.kept_saves(id.slot).place(kept),
            None => self.place(id.slot),
        }
    }

    /// The log of what led to a save. There need be none.
    pub(super) fn index_path(&self, id: SaveId) -> PathBuf {
        match id.kept {
            Some(kept) => self.kept_saves(id.slot).index_path(kept),
            None => self.shelf(id.slot).index_path(),
        }
    }

    pub(super) fn quest_place(&self, quest: Quest) -> SavePlace {
        SavePlace::Slot {
            folder: self.quests_folder.join(quest.id()),
            slot: 1,
        }
    }

    pub(super) fn shelf(&self, slot: u32) -> Shelf {
        Shelf {
            folder: self.rewind_folder.clone(),
            slot,
        }
    }

    pub(super) fn kept_saves(&self, slot: u32) -> KeptSaves {
        KeptSaves {
            folder: self.folder.join(format!("{slot}.saves")),
        }
    }

    /// The autosave first.
    pub(super) fn saves_of(&self, slot: u32) -> Vec<SaveId> {
        let autosave = self.place(slot).exists().then_some(None);
        let kept = self.kept_saves(slot).list().into_iter().map(Some);
        Vec::from_iter(
            autosave
                .into_iter()
                .chain(kept)
                .map(|kept| SaveId { slot, kept }),
        )
    }

    /// While the folder cannot be read every slot looks free, so the clock gives one that none has.
    pub(super) fn lowest_safe_slot(&self) -> u32 {
        match self.place(1).path().try_exists() {
            Ok(_) => 1,
            Err(_) => (SystemTime::now().duration_since(UNIX_EPOCH))
                .map_or(1, |it| it.as_secs() as u32 / 2),
        }
    }

    pub(super) fn slots(&self) -> BTreeSet<u32> {
        let numbered = |path: PathBuf| path.file_stem()?.to_str()?.parse().ok();
        let mut slots = BTreeSet::from_iter(paths_in(&self.folder).filter_map(numbered));
        slots.retain(|&slot| !self.saves_of(slot).is_empty());
        slots
    }

    pub(super) fn quests_underway(&self) -> impl Iterator<Item = Quest> {
        let quests = Quest::chapters().chain(Quest::challenges());
        quests.filter(|&it| self.quest_place(it).exists())
    }

    /// Removes what an earlier process left half written, and exports that have had their time.
    pub(super) fn sweep(&self) {
        let is_older = |path: &Path, age| {
            let time_since = |time| self.started_at.duration_since(time).ok();
            modified(path)
                .and_then(time_since)
                .is_some_and(|it| it > age)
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

    pub(super) fn listings(&self, slot: u32) -> Vec<Listing> {
        let (name, mut played_at) = (self.name(slot), None);
        Vec::from_iter(self.saves_of(slot).into_iter().map(|id| {
            let place = self.place_of(id);
            let files = [Some(place.path()), place.fallback_path()];
            let saved_at = files.iter().flatten().find_map(|it| modified(it));
            let saved_at = saved_at.unwrap_or(UNIX_EPOCH);
            let preview = place.preview().map(|preview| Glimpse {
                mode: preview.mode,
                columns: preview.columns,
                rows: preview.rows,
                minute: preview.minute,
                creatures: preview.creatures,
                eggs: preview.eggs,
                thumbnail: Arc::new(preview.thumbnail),
            });
            Listing {
                id,
                name: name.clone(),
                saved_at,
                played_at: *played_at.get_or_insert(saved_at),
                preview: preview.map_err(|cause| cause.to_string()),
            }
        }))
    }

    fn name_path(&self, slot: u32) -> PathBuf {
        self.place(slot).path().with_extension("name")
    }

    pub(super) fn name(&self, slot: u32) -> String {
        let stored = fs::read_to_string(self.name_path(slot)).ok();
        let name = stored.and_then(|text| names::salvage(&text));
        name.unwrap_or_else(|| Phrase::NumberedWorld.fill(&[("number", &slot)]))
    }

    pub(super) fn rename(&self, slot: u32, name: &str) -> Result<(), SaveError> {
        let mut file = self.new_part()?;
        file.write_all(name.as_bytes())?;
        file.as_file().sync_all()?;
        move_into_place(file.path(), &self.name_path(slot))
    }

    /// Makes the autosave, as it stands, the player's own save too.
    pub(super) fn keep_own_save(&self, slot: u32) -> Result<(), SaveError> {
        let own = SaveId {
            slot,
            kept: Some(Kept::Own),
        };
        copy_atomically(&self.place(slot).whole_file()?, &self.place_of(own).path())?;
        self.copy_index(SaveId::autosave(slot), own);
        Ok(())
    }

    /// Makes a kept save the one that its world plays on from. The world must not be in memory.
    ///
    /// The autosave is kept as a future, and so trades places with a future that is restored. Says
    /// whether it was: there is no need if the two are the same.
    pub(super) fn restore(&self, slot: u32, kept: Kept) -> Result<bool, SaveError> {
        let (autosave, kept_saves) = (self.place(slot), self.kept_saves(slot));
        let (wanted, id) = (kept_saves.place(kept), |kept| SaveId { slot, kept });
        if autosave
            .stamp()
            .is_some_and(|it| Some(it) == wanted.stamp())
            && autosave.whole_file().is_ok()
        {
            return Ok(false);
        }
        // All that needs room or may be damaged comes before anything is moved.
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

    /// A save opens without its index, and only rewinds less far.
    fn copy_index(&self, from: SaveId, to: SaveId) {
        match copy_atomically(&self.index_path(from), &self.index_path(to)) {
            Err(cause) if !cause.is_absence() => log::warn!("cannot keep the past: {cause}"),
            _ => {}
        }
    }

    pub(super) fn delete(&self, SaveId { slot, kept }: SaveId) -> io::Result<()> {
        let kept_saves = self.kept_saves(slot);
        if let Some(kept) = kept {
            return kept_saves.remove(kept);
        }
        unless_absent(fs::remove_dir_all(kept_saves.folder))?;
        remove(&self.place(slot), Some(self.name_path(slot)))?;
        self.shelf(slot).delete()
    }

    pub(super) fn delete_quest(&self, quest: Quest) -> io::Result<()> {
        remove(&self.quest_place(quest), None)
    }

    /// Leaves a copy, named after the world, in the outbox.
    pub(super) fn export(&self, id: SaveId) -> Result<PathBuf, SaveError> {
        let name = self.name(id.slot);
        let write = |file: &File| self.place_of(id).export(Some(&name), file);
        self.put_in_outbox(&names::file_name(&name), write)
    }

    pub(super) fn put_in_outbox(
        &self,
        file_name: &str,
        write: impl FnOnce(&File) -> Result<(), SaveError>,
    ) -> Result<PathBuf, SaveError> {
        fs::create_dir_all(&self.outbox)?;
        let (file, path) = (
            NamedTempFile::new_in(&self.outbox)?,
            self.outbox.join(file_name),
        );
        write(file.as_file())?;
        file.persist(&path).map_err(|refused| refused.error)?;
        Ok(path)
    }

    /// A file among the worlds that vanishes unless it is moved into place.
    pub(super) fn new_part(&self) -> Result<NamedTempFile, SaveError> {
        fs::create_dir_all(&self.folder)?;
        Ok(NamedTempFile::with_suffix_in(".part", &self.folder)?)
    }

    pub(super) fn part_copied_from(&self, path: &Path) -> Result<NamedTempFile, SaveError> {
        let (mut from, mut part) = (File::open(path)?, self.new_part()?);
        io::copy(&mut from, part.as_file_mut())?;
        part.as_file().sync_all()?;
        Ok(part)
    }
}

/// The file must have been synced.
pub(super) fn move_into_place(file: &Path, path: &Path) -> Result<(), SaveError> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    fs::rename(file, path)?;
    Ok(File::open(folder)?.sync_all()?)
}

fn remove(place: &SavePlace, beside_it: Option<PathBuf>) -> io::Result<()> {
    // The fallback first, so that an older save never stands in for a deleted one.
    let paths = [place.fallback_path(), Some(place.path()), beside_it];
    (paths.iter().flatten()).try_for_each(|path| unless_absent(fs::remove_file(path)))
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}

pub(super) fn unix_seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |it| it.as_secs() as i64)
}
