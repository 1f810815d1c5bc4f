use std::io::Read;
use std::path::Path;

use grows_save::zipped::LARGEST_SAVE_BYTES;
use grows_save::{FileVersion, SaveError, SavePlace, transfer};
use grows_session::{Kept, kept_future_in};
use grows_text::t;
use tempfile::TempPath;

use crate::{Library, SaveId, move_into_place, names};

/// A world that has no slot yet.
pub struct IncomingWorld {
    pub name: String,
    pub saves: Vec<IncomingSave>,
}

/// A whole, checked save in a temporary file.
pub struct IncomingSave {
    pub kept: Option<Kept>,
    pub file: TempPath,
    pub index: Option<TempPath>,
}

impl IncomingWorld {
    /// Copies one save into a temporary file. Its name is the one embedded in it, or else the file's.
    pub fn receive(library: &Library, file_name: &str, from: impl Read) -> Result<Self, SaveError> {
        let mut from = from.take(LARGEST_SAVE_BYTES);
        let file = library.new_part()?;
        let copied = transfer::copy(&mut from, file.as_file(), None);
        let is_cut = from.limit() == 0;
        let name = copied.map_err(|cause| if is_cut { SaveError::TooLarge } else { cause })?;
        SavePlace::File(file.path().to_owned()).preview()?;
        let stem = Path::new(file_name).file_stem().and_then(|it| it.to_str());
        let mut candidates = [name.as_deref(), stem].into_iter().flatten();
        let name = candidates.find_map(names::salvage);
        Ok(Self {
            name: name.unwrap_or_else(|| names::suggestion(names::random_seed())),
            saves: vec![IncomingSave {
                kept: None,
                file: file.into_temp_path(),
                index: None,
            }],
        })
    }

    /// Copies a save, with its rewind index, as a new world.
    pub fn duplicate(library: &Library, id: SaveId) -> Result<Self, SaveError> {
        let name = library.name(id.slot);
        let copy_name = names::accept(&t!("name-of-copy", name = &name));
        let copy = |from: SaveId, kept| -> Result<IncomingSave, SaveError> {
            let file = library.new_part()?;
            library.place_of(from).export(None, file.as_file())?;
            let index = library.part_copied_from(&library.index_path(from));
            Ok(IncomingSave {
                kept,
                file: file.into_temp_path(),
                index: index.ok().map(|it| it.into_temp_path()),
            })
        };
        let mut saves = vec![copy(id, None)?];
        // The copied index may refer to a kept save for its later minutes, so copy that too.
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

    /// Whether every one of its saves has an identical file at one of `places`.
    pub fn is_among(&self, places: &[SavePlace]) -> bool {
        let length = |path: &Path| path.metadata().ok().map(|it| it.len());
        let is_same = |one: &Path, other: &Path| {
            length(one) == length(other)
                && FileVersion::of(one).is_ok_and(|it| FileVersion::of(other).ok() == Some(it))
        };
        (self.saves.iter()).all(|save| places.iter().any(|it| is_same(&save.file, &it.path())))
    }

    /// The slot must be free.
    pub fn move_to_slot(self, library: &Library, slot: u32) -> Result<(), SaveError> {
        library.rename(slot, &self.name)?;
        for IncomingSave { kept, file, index } in self.saves {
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
