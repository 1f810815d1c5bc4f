//! Reading a zip file within stated limits: a backup, or saves that someone has zipped.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::rc::Rc;

use tempfile::{NamedTempFile, TempPath};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::container::read_up_to;
use crate::{SaveError, transfer};

pub const ZIP_MAGIC: [u8; 2] = *b"PK";
pub const MOST_ENTRIES: usize = 20_000;
/// The limit for the zip file, and for its unpacked contents.
pub const MOST_BYTES: u64 = 16 << 30;
/// More than the largest map takes with a creature and six eggs in every cell.
pub const LARGEST_SAVE_BYTES: u64 = 1 << 30;
/// The zip's directory is held in memory, so at most this much is read while opening it.
const LARGEST_LIST_BYTES: u64 = 8 << 20;

pub struct Zip(ZipArchive<LimitedFile>);

impl Zip {
    /// Checks the limits on entries and total size before anything is unpacked.
    pub fn open(file: File) -> Result<Self, SaveError> {
        let bytes_left = Rc::new(Cell::new(LARGEST_LIST_BYTES));
        let mut archive = ZipArchive::new(LimitedFile {
            file: BufReader::new(file),
            bytes_left: Rc::clone(&bytes_left),
        })?;
        bytes_left.set(u64::MAX);
        if archive.len() > MOST_ENTRIES {
            return Err(SaveError::ZipTooLarge);
        }
        let mut total_bytes = 0_u64;
        for number in 0..archive.len() {
            total_bytes = total_bytes.saturating_add(archive.by_index_raw(number)?.size());
        }
        match total_bytes {
            ..=MOST_BYTES => Ok(Self(archive)),
            _ => Err(SaveError::ZipTooLarge),
        }
    }

    /// The index and path of each file. The paths are never used to write to disk.
    pub fn entries(&self) -> Vec<(usize, String)> {
        let paths = (0..self.0.len()).filter_map(|number| {
            // Some of Windows' tools write backslashes.
            let path = self.0.name_for_index(number)?.ok()?.replace('\\', "/");
            Some((number, path))
        });
        paths.filter(|it| !it.1.ends_with('/')).collect()
    }

    /// Reads an entry, up to its declared size or `limit_bytes`, whichever is less.
    pub fn read(&mut self, number: usize, limit_bytes: u64) -> Result<impl Read, SaveError> {
        let entry = self.0.by_index(number)?;
        let limit_bytes = limit_bytes.min(entry.size());
        Ok(BufReader::new(entry.take(limit_bytes)))
    }
}

pub fn is_zip(path: &Path) -> bool {
    let start = || read_up_to(File::open(path)?, ZIP_MAGIC.len() as u32);
    path.is_file() && start().is_ok_and(|it| it == ZIP_MAGIC)
}

pub fn unpack_only_save(path: &Path) -> Result<TempPath, SaveError> {
    let mut zip = Zip::open(File::open(path)?)?;
    let mut found = None;
    for (number, _) in zip.entries() {
        let file = NamedTempFile::new()?;
        let copied = transfer::copy(zip.read(number, LARGEST_SAVE_BYTES)?, file.as_file(), None);
        match copied {
            Err(SaveError::Foreign) => {}
            _ if found.is_some() => return Err(SaveError::ZipHasSeveral),
            _ => found = Some(copied.map(|_| file.into_temp_path())),
        }
    }
    found.unwrap_or(Err(SaveError::ZipHasNothing))
}

impl From<ZipError> for SaveError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) if error.kind() == io::ErrorKind::FileTooLarge => Self::ZipTooLarge,
            ZipError::Io(error) => error.into(),
            other => Self::ZipUnreadable(other),
        }
    }
}

struct LimitedFile {
    file: BufReader<File>,
    bytes_left: Rc<Cell<u64>>,
}

impl Read for LimitedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        let left = self.bytes_left.get().checked_sub(count as u64);
        self.bytes_left.set(left.unwrap_or(0));
        left.map(|_| count)
            .ok_or(io::ErrorKind::FileTooLarge.into())
    }
}

impl Seek for LimitedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
