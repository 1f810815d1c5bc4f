//! Where a save lives, and how it is replaced without ever being lost.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::container::{MAGIC, SectionReader};
use super::{Contents, Loaded, Preview, Replacement, SaveError, read, stored, transfer};

/// Where a save lives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavePlace {
    /// One file, with nothing ever left beside it.
    File(PathBuf),
    /// A numbered save in an app's folder. The one before it is kept as a fallback.
    Slot { folder: PathBuf, slot: u32 },
}

/// A slot is three files, so only one writer may be moving them.
static SLOT_WRITER: Mutex<()> = Mutex::new(());

impl SavePlace {
    /// The file that holds the newest save.
    pub fn path(&self) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Slot { folder, slot } => folder.join(format!("{slot}.grows")),
        }
    }

    pub(crate) fn fallback_path(&self) -> Option<PathBuf> {
        matches!(self, Self::Slot { .. }).then(|| self.path().with_extension("previous"))
    }

    /// Whether there is anything here to load.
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

    /// Reads the summary and thumbnail, and nothing of the world.
    pub fn preview(&self) -> Result<Preview, SaveError> {
        Ok(self.read_either(Preview::read)?.0)
    }

    /// Writes a checked copy, with a name in it or none.
    pub(crate) fn export(&self, name: Option<&str>, to: &File) -> Result<(), SaveError> {
        self.read_either(move |save| {
            // A damaged save may have been copied in part before the fallback gets its turn.
            let mut to = to;
            to.rewind()?;
            to.set_len(0)?;
            transfer::copy(save, to, name)
        })
        .map(drop)
    }

    /// The file that holds the newest save whose checksums pass.
    pub(crate) fn whole_file(&self) -> Result<PathBuf, SaveError> {
        let (_, from_fallback) = self.read_either(read::verify)?;
        let fallback = self.fallback_path().filter(|_| from_fallback);
        Ok(fallback.unwrap_or_else(|| self.path()))
    }

    /// Two saves with one stamp are of the same moment of the same world.
    pub(crate) fn stamp(&self) -> Option<u64> {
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
        // One that is newer, or cannot be read just now, is whole. Playing on from the one
        // before would soon overwrite it.
        let fallback = self
            .fallback_path()
            .filter(|_| error.is_damage_or_absence());
        match fallback.map(|path| open(&path).and_then(read)) {
            Some(Ok(value)) => Ok((value, true)),
            _ => Err(error),
        }
    }

    /// Replaces the save here. Whenever it fails or is killed, the old or the new one is whole.
    pub fn save(&self, mut contents: Contents<'_>) -> Result<(), SaveError> {
        self.replace_with(&mut contents)
    }

    /// As [`Self::save`], leaving the contents for another try.
    pub(crate) fn replace_with(&self, contents: &mut Contents<'_>) -> Result<(), SaveError> {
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
                // One fixed name, so that what killed saves leave behind does not pile up.
                let sibling = tempfile::TempPath::try_from_path(path.with_extension("part"))?;
                let file = File::create(&sibling)?;
                contents.write(BufWriter::new(&file))?;
                file.sync_all()?;
                // A damaged save must not push out the good one behind it.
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
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(SaveError::Foreign);
    }
    Ok(BufReader::new(File::open(path)?))
}
