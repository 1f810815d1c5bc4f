//! Unpacks an untrusted zip file into validated temporary files.

use std::collections::HashMap;
use std::io::{self, Read, Seek};

use grows_quest::Quest;
use grows_save::container::read_up_to;
use grows_save::zipped::{MOST_BYTES, Zip};
use grows_save::{Preview, SaveError, SavePlace};
use grows_session::latest_minute_in;
use grows_sim::MINUTES_PER_DAY;
use tempfile::TempPath;

use super::Entry;
use crate::{IncomingWorld, Library, Profile, SaveId, names, profile_format};

const LARGEST_NAME_BYTES: u64 = 1024;
const LARGEST_PROFILE_BYTES: u64 = 16 << 20;
/// Twice the log's memory limit. It is smaller on disk than in memory.
const LARGEST_INDEX_BYTES: u64 = 16 << 20;
/// How far an index may reach past its saves. Version 0.1 kept a rewound world's later minutes only there.
const LONGEST_UNKEPT_FUTURE_MINUTES: u32 = 1000 * MINUTES_PER_DAY;
/// Internal files that are skipped if the app's whole folder was zipped.
const SPARE_ENDINGS: [&str; 3] = [".previous", ".snapshot", ".part"];

/// What could be read of a backup, or of any zip file with saves in it.
#[derive(Default)]
pub struct Backup {
    /// With the slots that they had, if they came from an app's folder.
    pub worlds: Vec<(Option<u32>, IncomingWorld)>,
    pub quests: Vec<(Quest, IncomingWorld)>,
    pub profile: Option<Profile>,
    /// Why each of the other saves could not be read.
    pub failures: Vec<SaveError>,
}

impl Backup {
    pub fn receive(library: &Library, from: impl Read) -> Result<Self, SaveError> {
        // A zip's directory is at its end and the shell's stream cannot seek, so copy it to a file.
        let mut copy = library.new_part()?;
        if io::copy(&mut from.take(MOST_BYTES + 1), copy.as_file_mut())? > MOST_BYTES {
            return Err(SaveError::ZipTooLarge);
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
            return Err(cause.unwrap_or(SaveError::ZipHasNothing));
        }
        Ok(backup)
    }
}

struct Unpacker<'a> {
    library: &'a Library,
    zip: Zip,
    backup: Backup,
    /// The zip index of each recognised entry, keyed by `Entry::path`.
    numbers: HashMap<String, usize>,
    /// Where each slot's world is in `backup.worlds`.
    places: HashMap<u32, usize>,
}

impl Unpacker<'_> {
    fn unpack_all(&mut self) -> Result<(), SaveError> {
        let entries = Vec::from_iter(self.zip.entries().into_iter().map(|(number, path)| {
            // If two entries have the same backup path, the second is imported as a stand-alone save.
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
                Err(cause) => self.backup.failures.push(cause),
            }
        }
        for (&slot, &place) in &self.places {
            let saves = &mut self.backup.worlds[place].1.saves;
            let previews = saves.iter().filter_map(|it| preview_of(&it.file).ok());
            let saved_minute = previews.map(|it| it.minute).max().unwrap_or(0);
            let last_minute = saved_minute.saturating_add(LONGEST_UNKEPT_FUTURE_MINUTES);
            for save in saves {
                let kept = save.kept;
                let number = self
                    .numbers
                    .get(&Entry::Index(SaveId { slot, kept }).path());
                let index = number.and_then(|&it| unpack_index(self.library, &mut self.zip, it));
                // Opening a save replays up to its index's latest minute, so drop an index that claims too
                // many.
                save.index =
                    index.filter(|it| latest_minute_in(it).is_some_and(|it| it <= last_minute));
            }
        }
        Ok(())
    }

    fn receive(&mut self, number: usize, file_name: &str) -> Result<IncomingWorld, SaveError> {
        IncomingWorld::receive(self.library, file_name, self.zip.read(number, u64::MAX)?)
    }

    fn unpack_profile(&mut self, number: usize) -> Result<(), SaveError> {
        let file = self.zip.read(number, LARGEST_PROFILE_BYTES)?;
        self.backup.profile = Some(profile_format::read(file)?);
        Ok(())
    }

    fn unpack_loose(&mut self, number: usize, path: &str) -> Result<(), SaveError> {
        let incoming = self.receive(number, path)?;
        self.backup.worlds.push((None, incoming));
        Ok(())
    }

    fn unpack_quest(&mut self, number: usize, quest: Quest) -> Result<(), SaveError> {
        let mut incoming = self.receive(number, "")?;
        incoming.name = grows_text::quests::title(quest);
        match preview_of(&incoming.saves[0].file)?.quest {
            Some(saved) if saved == quest => self.backup.quests.push((quest, incoming)),
            _ => self.backup.worlds.push((None, incoming)),
        }
        Ok(())
    }

    fn unpack_save(&mut self, number: usize, id: SaveId) -> Result<(), SaveError> {
        let mut incoming = self.receive(number, "")?;
        incoming.saves[0].kept = id.kept;
        match self.places.get(&id.slot) {
            Some(&place) => self.backup.worlds[place].1.saves.extend(incoming.saves),
            None => {
                incoming.name = self.name_of(id.slot).unwrap_or(incoming.name);
                self.places.insert(id.slot, self.backup.worlds.len());
                self.backup.worlds.push((Some(id.slot), incoming));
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

fn preview_of(file: &TempPath) -> Result<Preview, SaveError> {
    SavePlace::File(file.to_path_buf()).preview()
}

fn unpack_index(library: &Library, zip: &mut Zip, number: usize) -> Option<TempPath> {
    let mut from = zip.read(number, LARGEST_INDEX_BYTES).ok()?;
    let mut part = library.new_part().ok()?;
    io::copy(&mut from, part.as_file_mut()).ok()?;
    Some(part.into_temp_path())
}
