//! Worlds on their way into the library: imported, unpacked from a backup, or duplicated.

use std::io::Read;
use std::path::Path;

use tempfile::TempPath;

use super::library::{Library, SaveId, move_into_place};
use super::names;
use crate::SavePlace;
use crate::rewind::{Kept, kept_future_in};
use crate::save::zipped::LARGEST_SAVE_BYTES;
use crate::save::{FileVersion, SaveError, transfer};
use crate::text::Phrase;

/// A world that has no slot yet.
pub(super) struct Arrival {
    pub name: String,
    pub saves: Vec<ArrivingSave>,
}

/// A whole, checked save in a temporary file.
pub(super) struct ArrivingSave {
    pub kept: Option<Kept>,
    pub file: TempPath,
    pub index: Option<TempPath>,
}

impl Arrival {
    /// Copies in one save, under the name that it carries or else its file's.
    pub(super) fn receive(
        library: &Library,
        file_name: &str,
        from: impl Read,
    ) -> Result<Self, SaveError> {
        let mut from = from.take(LARGEST_SAVE_BYTES);
        let file = library.new_part()?;
        let name = transfer::copy(&mut from, file.as_file(), None).map_err(|cause| {
            match from.limit() {
                0 => SaveError::TooLarge,
                _ => cause,
            }
        })?;
        SavePlace::File(file.path().to_owned()).preview()?;
        let stem = Path::new(file_name).file_stem().and_then(|it| it.to_str());
        let name = [name.as_deref(), stem]
            .into_iter()
            .flatten()
            .find_map(names::salvage);
        Ok(Self {
            name: name.unwrap_or_else(|| names::suggestion(names::luck())),
            saves: vec![ArrivingSave {
                kept: None,
                file: file.into_temp_path(),
                index: None,
            }],
        })
    }

    /// A world of its own, with the same past.
    pub(super) fn duplicate(library: &Library, id: SaveId) -> Result<Self, SaveError> {
        let name = library.name(id.slot);
        let copy_name = names::accept(&Phrase::NameOfCopy.fill(&[("name", &name)]));
        let copy = |from: SaveId, kept| -> Result<ArrivingSave, SaveError> {
            let file = library.new_part()?;
            library.place_of(from).export(None, file.as_file())?;
            let index = library.part_copied_from(&library.index_path(from));
            Ok(ArrivingSave {
                kept,
                file: file.into_temp_path(),
                index: index.ok().map(|it| it.into_temp_path()),
            })
        };
        let mut saves = vec![copy(id, None)?];
        // The copy's timeline reaches as far, and counts on that save when it is played over.
        let kept = kept_future_in(&library.index_path(id));
        let future = SaveId { kept, ..id };
        if kept.is_some() && library.place_of(future).exists() {
            saves.push(copy(future, kept)?);
        }
        Ok(Self {
            name: copy_name.unwrap_or(name),
            saves,
        })
    }

    /// Whether each of its saves is at one of these places already.
    pub(super) fn is_among(&self, places: &[SavePlace]) -> bool {
        let length = |path: &Path| path.metadata().ok().map(|it| it.len());
        let is_same = |one: &Path, other: &Path| {
            length(one) == length(other)
                && FileVersion::of(one).is_ok_and(|it| FileVersion::of(other).ok() == Some(it))
        };
        (self.saves.iter()).all(|save| places.iter().any(|it| is_same(&save.file, &it.path())))
    }

    /// The slot must be free.
    pub(super) fn move_in(self, library: &Library, slot: u32) -> Result<(), SaveError> {
        library.rename(slot, &self.name)?;
        for ArrivingSave {
            kept, file, index, ..
        } in self.saves
        {
            let id = SaveId { slot, kept };
            move_into_place(&file, &library.place_of(id).path())?;
            if let Some(Err(cause)) = index.map(|it| move_into_place(&it, &library.index_path(id)))
            {
                log::warn!("cannot keep the past: {cause}");
            }
        }
        Ok(())
    }
}
