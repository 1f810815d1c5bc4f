//! Reading a zip file within stated limits: a backup, or saves that someone has zipped.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::rc::Rc;

use tempfile::{NamedTempFile, TempPath};
use zip::ZipArchive;
use zip::result::ZipError;

use super::container::read_up_to;
use super::{SaveError, transfer};
use crate::text::{self, Phrase};

/// What every zip file begins with.
pub const ZIP_MAGIC: [u8; 2] = *b"PK";
pub(crate) const MOST_ENTRIES: usize = 20_000;
/// Of the zip file, and of all that is in it once unpacked.
pub(crate) const MOST_BYTES: u64 = 16 << 30;
/// More than the largest map takes with a creature and six eggs in every cell.
pub(crate) const LARGEST_SAVE_BYTES: u64 = 1 << 30;
/// The list of entries is held in memory, so only this much is read to find and parse it.
const LARGEST_LIST_BYTES: u64 = 8 << 20;

pub(crate) struct Zip(ZipArchive<Rationed>);

impl Zip {
    /// Refuses one that is past a limit before anything is unpacked.
    pub(crate) fn open(file: File) -> Result<Self, SaveError> {
        let bytes_left = Rc::new(Cell::new(LARGEST_LIST_BYTES));
        let mut archive = ZipArchive::new(Rationed {
            file: BufReader::new(file),
            bytes_left: Rc::clone(&bytes_left),
        })?;
        bytes_left.set(u64::MAX);
        if archive.len() > MOST_ENTRIES {
            return Err(too_large());
        }
        let mut total_bytes = 0_u64;
        for number in 0..archive.len() {
            total_bytes = total_bytes.saturating_add(archive.by_index_raw(number)?.size());
        }
        match total_bytes {
            ..=MOST_BYTES => Ok(Self(archive)),
            _ => Err(too_large()),
        }
    }

    /// The number and path of each file. Paths are only compared, and never written to.
    pub(crate) fn entries(&self) -> Vec<(usize, String)> {
        let paths = (0..self.0.len()).filter_map(|number| {
            // Some of Windows' tools write backslashes.
            Some((
                number,
                self.0.name_for_index(number)?.ok()?.replace('\\', "/"),
            ))
        });
        paths.filter(|it| !it.1.ends_with('/')).collect()
    }

    /// It ends at the size that the entry claims, or at `limit_bytes`.
    pub(crate) fn read(&mut self, number: usize, limit_bytes: u64) -> Result<impl Read, SaveError> {
        let entry = self.0.by_index(number)?;
        let limit_bytes = limit_bytes.min(entry.size());
        Ok(BufReader::new(entry.take(limit_bytes)))
    }
}

pub fn is_zip(path: &Path) -> bool {
    let start = || read_up_to(File::open(path)?, ZIP_MAGIC.len() as u32);
    path.is_file() && start().is_ok_and(|it| it == ZIP_MAGIC)
}

/// Unpacks the one save in a zip file to a temporary file.
pub fn unpack_only_save(path: &Path) -> Result<TempPath, SaveError> {
    let mut zip = Zip::open(File::open(path)?)?;
    let mut found = None;
    for (number, _) in zip.entries() {
        let file = NamedTempFile::new()?;
        let copied = transfer::copy(zip.read(number, LARGEST_SAVE_BYTES)?, file.as_file(), None);
        match copied {
            Err(SaveError::Foreign) => {}
            _ if found.is_some() => return Err(SaveError::Zip(Phrase::ZipHasSeveral.into())),
            _ => found = Some(copied.map(|_| file.into_temp_path())),
        }
    }
    found.unwrap_or_else(|| Err(SaveError::Zip(Phrase::ZipHasNothing.into())))
}

pub(crate) fn too_large() -> SaveError {
    SaveError::Zip(Phrase::ZipTooLarge.fill(&[
        ("files", &text::number(MOST_ENTRIES as u64)),
        ("gigabytes", &(MOST_BYTES >> 30)),
    ]))
}

impl From<ZipError> for SaveError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) if error.kind() == io::ErrorKind::FileTooLarge => too_large(),
            ZipError::Io(error) => error.into(),
            other => Self::Zip(Phrase::ZipUnreadable.fill(&[("cause", &other)])),
        }
    }
}

/// A file that fails once too much has been read of it.
struct Rationed {
    file: BufReader<File>,
    bytes_left: Rc<Cell<u64>>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        let left = self.bytes_left.get().checked_sub(count as u64);
        self.bytes_left.set(left.unwrap_or(0));
        left.map(|_| count)
            .ok_or(io::ErrorKind::FileTooLarge.into())
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
