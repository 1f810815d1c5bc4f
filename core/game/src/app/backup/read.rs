//! Unpacking a zip file, which may hold anything at all, into checked temporary files.

use std::collections::HashMap;
use std::io::{self, Read, Seek};

use grows_quest::Quest;
use grows_sim::MINUTES_PER_DAY;
use tempfile::TempPath;

use super::Entry;
use crate::SavePlace;
use crate::app::arrival::Arrival;
use crate::app::library::{Library, SaveId};
use crate::app::profile::Profile;
use crate::app::{names, profile_format};
use crate::rewind::latest_minute_in;
use crate::save::SaveError;
use crate::save::container::read_up_to;
use crate::save::zipped::{MOST_BYTES, Zip, too_large};
use crate::text::Phrase;

const LARGEST_NAME_BYTES: u64 = 1024;
const LARGEST_PROFILE_BYTES: u64 = 16 << 20;
/// Twice what a log may take in memory, which is more than it takes once stored.
const LARGEST_INDEX_BYTES: u64 = 16 << 20;
/// Version 0.1 left a rewound world's future in its index alone.
const LONGEST_UNKEPT_FUTURE_MINUTES: u32 = 1000 * MINUTES_PER_DAY;
/// Of an app's own folder that was zipped whole: saves, but not ones that Load offers.
const SPARE_ENDINGS: [&str; 3] = [".previous", ".snapshot", ".part"];

/// What could be read of a backup, or of any zip file with saves in it.
#[derive(Default)]
pub(in crate::app) struct Backup {
    /// With the slots that they had, if they came from an app's folder.
    pub worlds: Vec<(Option<u32>, Arrival)>,
    pub quests: Vec<(Quest, Arrival)>,
    pub profile: Option<Profile>,
    /// Why each of the other saves could not be read.
    pub failures: Vec<String>,
}

impl Backup {
    pub(in crate::app) fn receive(library: &Library, from: impl Read) -> Result<Self, SaveError> {
        // The list of entries is at the end, and a shell's stream cannot seek.
        let mut copy = library.new_part()?;
        if io::copy(&mut from.take(MOST_BYTES + 1), copy.as_file_mut())? > MOST_BYTES {
            return Err(too_large());
        }
        copy.rewind()?;
        let mut unpacker = Unpacker {
            library,
            zip: Zip::open(copy.reopen()?)?,
            backup: Self::default(),
            numbers: HashMap::new(),
            places: HashMap::new(),
        };
        unpacker.unpack_all()?;
        let backup = unpacker.backup;
        if backup.worlds.is_empty() && backup.quests.is_empty() && backup.profile.is_none() {
            let cause = backup.failures.into_iter().next();
            return Err(SaveError::Zip(
                cause.unwrap_or(Phrase::ZipHasNothing.into()),
            ));
        }
        Ok(backup)
    }
}

struct Unpacker<'a> {
    library: &'a Library,
    zip: Zip,
    backup: Backup,
    /// The number in the zip file of each entry that is a backup's, by its plain path.
    numbers: HashMap<String, usize>,
    /// Where each slot's world is in `backup.worlds`.
    places: HashMap<u32, usize>,
}

impl Unpacker<'_> {
    fn unpack_all(&mut self) -> Result<(), SaveError> {
        let entries = Vec::from_iter(self.zip.entries().into_iter().map(|(number, path)| {
            // If two folders have been zipped together, the second one's saves come in as loose ones.
            let is_first = |it: &Entry| *self.numbers.entry(it.path()).or_insert(number) == number;
            (number, Entry::at(&path).filter(is_first), path)
        }));
        for (number, entry, path) in entries {
            let is_spare = SPARE_ENDINGS.iter().any(|it| path.ends_with(it));
            let is_named_as_a_save = path.to_lowercase().ends_with(".grows");
            let outcome = match entry {
                Some(Entry::Name(_) | Entry::Index(_)) => Ok(()),
                Some(Entry::Profile) => self.unpack_profile(number),
                Some(Entry::Save(id)) => self.unpack_save(number, id),
                Some(Entry::Quest(quest)) => self.unpack_quest(number, quest),
                None if is_spare => Ok(()),
                None => self.unpack_loose(number, &path),
            };
            match outcome {
                Ok(()) => {}
                Err(SaveError::DiskFull) => return Err(SaveError::DiskFull),
                // Other files are often zipped with a save, and macOS adds one with the same ending.
                Err(SaveError::Foreign) if entry.is_none() => {}
                Err(_) if entry.is_none() && !is_named_as_a_save => {}
                Err(cause) => self.backup.failures.push(cause.to_string()),
            }
        }
        for (&slot, &place) in &self.places {
            let saves = &mut self.backup.worlds[place].1.saves;
            let minute_of = |file: &TempPath| SavePlace::File(file.to_path_buf()).preview().ok();
            let minutes = saves
                .iter()
                .filter_map(|it| Some(minute_of(&it.file)?.minute));
            let last_minute = minutes
                .max()
                .unwrap_or(0)
                .saturating_add(LONGEST_UNKEPT_FUTURE_MINUTES);
            for save in saves {
                let entry = Entry::Index(SaveId {
                    slot,
                    kept: save.kept,
                });
                let number = self.numbers.get(&entry.path());
                let index = number.and_then(|&it| unpack_index(self.library, &mut self.zip, it));
                // Opening a save replays any future that its index claims, so that must be a likely one.
                save.index =
                    index.filter(|it| latest_minute_in(it).is_some_and(|it| it <= last_minute));
            }
        }
        Ok(())
    }

    fn receive(&mut self, number: usize, file_name: &str) -> Result<Arrival, SaveError> {
        Arrival::receive(self.library, file_name, self.zip.read(number, u64::MAX)?)
    }

    fn unpack_profile(&mut self, number: usize) -> Result<(), SaveError> {
        let file = self.zip.read(number, LARGEST_PROFILE_BYTES)?;
        self.backup.profile = Some(profile_format::read(file)?);
        Ok(())
    }

    fn unpack_loose(&mut self, number: usize, path: &str) -> Result<(), SaveError> {
        let arrival = self.receive(number, path)?;
        self.backup.worlds.push((None, arrival));
        Ok(())
    }

    fn unpack_quest(&mut self, number: usize, quest: Quest) -> Result<(), SaveError> {
        let mut arrival = self.receive(number, "")?;
        arrival.name = quest.title().to_owned();
        match SavePlace::File(arrival.saves[0].file.to_path_buf())
            .preview()?
            .quest
        {
            Some(saved) if saved == quest => self.backup.quests.push((quest, arrival)),
            _ => self.backup.worlds.push((None, arrival)),
        }
        Ok(())
    }

    fn unpack_save(&mut self, number: usize, id: SaveId) -> Result<(), SaveError> {
        let mut arrival = self.receive(number, "")?;
        arrival.saves[0].kept = id.kept;
        match self.places.get(&id.slot) {
            Some(&place) => self.backup.worlds[place].1.saves.extend(arrival.saves),
            None => {
                arrival.name = self.name_of(id.slot).unwrap_or(arrival.name);
                self.places.insert(id.slot, self.backup.worlds.len());
                self.backup.worlds.push((Some(id.slot), arrival));
            }
        }
        Ok(())
    }

    fn name_of(&mut self, slot: u32) -> Option<String> {
        let number = *self.numbers.get(&Entry::Name(slot).path())?;
        let file = self.zip.read(number, LARGEST_NAME_BYTES).ok()?;
        let bytes = read_up_to(file, LARGEST_NAME_BYTES as u32).ok()?;
        names::salvage(&String::from_utf8_lossy(&bytes))
    }
}

fn unpack_index(library: &Library, zip: &mut Zip, number: usize) -> Option<TempPath> {
    let (mut from, mut part) = (
        zip.read(number, LARGEST_INDEX_BYTES).ok()?,
        library.new_part().ok()?,
    );
    io::copy(&mut from, part.as_file_mut()).ok()?;
    Some(part.into_temp_path())
}
