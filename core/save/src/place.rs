//! Where a save is stored, and its crash-safe replacement.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use grows_scene::Picture;

use crate::container::{MAGIC, SectionReader};
use crate::{Contents, Loaded, Preview, Replacement, SaveError, read, stored, transfer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavePlace {
    /// A single file, with no fallback copy.
    File(PathBuf),
    /// A numbered save in an app's folder. The one before it is kept as a fallback.
    Slot { folder: PathBuf, slot: u32 },
}

/// Saving to a slot renames three files in turn, so writers must not interleave.
static SLOT_WRITER: Mutex<()> = Mutex::new(());

impl SavePlace {
    /// The file that holds the newest save.
    pub fn path(&self) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Slot { folder, slot } => folder.join(format!("{slot}.grows")),
        }
    }

    pub fn fallback_path(&self) -> Option<PathBuf> {
        matches!(self, Self::Slot { .. }).then(|| self.path().with_extension("previous"))
    }

    pub fn exists(&self) -> bool {
        self.path().exists() || self.fallback_path().is_some_and(|path| path.exists())
    }

    /// Loads the world, from a slot's fallback if its newest save is missing or damaged.
    pub fn load(&self) -> Result<Loaded, SaveError> {
        let (loaded, from_fallback) = self.read_either(read::world)?;
        Ok(Loaded {
            from_fallback,
            ..loaded
        })
    }

    pub fn thumbnail(&self) -> Result<Picture, SaveError> {
        Ok(self.read_either(crate::read_thumbnail)?.0)
    }

    /// Reads the summary, and nothing of the world.
    pub fn preview(&self) -> Result<Preview, SaveError> {
        Ok(self.read_either(Preview::read)?.0)
    }

    /// Writes a copy with its checksums verified, and `name` embedded if given.
    pub fn export(&self, name: Option<&str>, to: &File) -> Result<(), SaveError> {
        self.read_either(move |save| {
            // Truncate first: a damaged save may have been partly copied before this retry with the fallback.
            let mut to = to;
            to.rewind()?;
            to.set_len(0)?;
            transfer::copy(save, to, name)
        })
        .map(drop)
    }

    /// The file that holds the newest save whose checksums pass.
    pub fn whole_file(&self) -> Result<PathBuf, SaveError> {
        let (_, from_fallback) = self.read_either(read::verify)?;
        let fallback = self.fallback_path().filter(|_| from_fallback);
        Ok(fallback.unwrap_or_else(|| self.path()))
    }

    /// The save's random id. Two saves with the same stamp hold the same moment of the same world.
    pub fn stamp(&self) -> Option<u64> {
        let find = |file| SectionReader::begin(file)?.find(stored::STAMP);
        Some(self.read_either(find).ok()?.0)
    }

    fn read_either<T>(
        &self,
        read: impl Fn(BufReader<File>) -> Result<T, SaveError> + Copy,
    ) -> Result<(T, bool), SaveError> {
        let error = match open(&self.path()).and_then(read) {
            Ok(value) => return Ok((value, false)),
            Err(error) => error,
        };
        // Fall back only after damage. A save that is too new or briefly unreadable is intact, and playing on
        // from the fallback would soon overwrite it.
        let may_fall_back = error.is_damage_or_absence();
        let fallback = self.fallback_path().filter(|_| may_fall_back);
        match fallback.map(|path| open(&path).and_then(read)) {
            Some(Ok(value)) => Ok((value, true)),
            _ => Err(error),
        }
    }

    /// Replaces the save atomically: after any failure or crash, the old or the new one is intact.
    pub fn save(&self, mut contents: Contents<'_>) -> Result<(), SaveError> {
        self.replace_with(&mut contents)
    }

    /// Like [`Self::save`], but borrows the contents so that the caller can retry.
    pub fn replace_with(&self, contents: &mut Contents<'_>) -> Result<(), SaveError> {
        match self {
            Self::File(path) => {
                let replacement = Replacement::begin(path, &MAGIC)?;
                contents.write(BufWriter::new(replacement.file()))?;
                replacement.commit()
            }
            Self::Slot { folder, .. } => {
                let _alone = SLOT_WRITER.lock().unwrap_or_else(PoisonError::into_inner);
                fs::create_dir_all(folder)?;
                let path = self.path();
                // A fixed name, so that temporary files from interrupted saves do not pile up.
                let sibling = tempfile::TempPath::try_from_path(path.with_extension("part"))?;
                let file = File::create(&sibling)?;
                contents.write(BufWriter::new(&file))?;
                file.sync_all()?;
                // A damaged save must not replace a good fallback.
                let old = open(&path).and_then(read::verify);
                let worth_keeping = !old.is_err_and(|error| error.is_damage_or_absence());
                if worth_keeping && let Some(fallback) = self.fallback_path() {
                    fs::rename(&path, fallback)?;
                }
                sibling.persist(&path).map_err(|refused| refused.error)?;
                Ok(File::open(folder)?.sync_all()?)
            }
        }
    }
}

fn open(path: &Path) -> Result<BufReader<File>, SaveError> {
    // Rejects special files: opening a named pipe would block for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(SaveError::Foreign);
    }
    Ok(BufReader::new(File::open(path)?))
}
