use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use grows_save::zipped::{MOST_BYTES, MOST_ENTRIES};
use grows_save::{SaveError, SavePlace};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Entry;
use crate::{Library, Profile, profile_format};

/// Writes a backup, whose worlds will be imported in the order of `slots`. It fails rather than omit a save.
pub fn write(
    library: &Library,
    slots: &[u32],
    profile: &Profile,
    to: &File,
) -> Result<(), SaveError> {
    let files = files_of(library, slots);
    let lengths = files.iter().filter_map(|it| it.1.metadata().ok());
    // Refuse to write a backup too large to import. The margin is for the profile, names and zip headers.
    if files.len() + slots.len() >= MOST_ENTRIES
        || lengths.map(|it| it.len()).sum::<u64>() > MOST_BYTES - MOST_BYTES / 256
    {
        return Err(SaveError::ZipTooLarge);
    }
    // Saves are compressed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(BufWriter::new(to));
    zip.start_file(Entry::Profile.path(), options)?;
    profile_format::write(profile, &mut zip)?;
    for &slot in slots {
        zip.start_file(Entry::Name(slot).path(), options)?;
        zip.write_all(library.name(slot).as_bytes())?;
    }
    for (entry, path) in files {
        zip.start_file(entry.path(), options)?;
        io::copy(&mut File::open(path)?, &mut zip)?;
    }
    Ok(zip.finish()?.flush()?)
}

fn files_of(library: &Library, slots: &[u32]) -> Vec<(Entry, PathBuf)> {
    // A save that this version cannot read is included anyway, since a later version may read it.
    let best_file = |place: SavePlace| {
        let any = || place.fallback_path().filter(|_| !place.path().exists());
        let whole = place.whole_file().ok();
        whole.or_else(any).unwrap_or_else(|| place.path())
    };
    let mut files = Vec::new();
    for id in slots.iter().flat_map(|&slot| library.saves_of(slot)) {
        files.push((Entry::Save(id), best_file(library.place_of(id))));
        let index = Some(library.index_path(id)).filter(|it| it.is_file());
        files.extend(index.map(|path| (Entry::Index(id), path)));
    }
    let quests = library.quests_underway();
    files.extend(quests.map(|it| (Entry::Quest(it), best_file(library.quest_place(it)))));
    files
}
