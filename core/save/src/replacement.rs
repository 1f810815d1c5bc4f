//! Atomic replacement of a file that the player named, refusing to overwrite the wrong kind of file.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::SaveError;
use crate::container::read_up_to;

/// Begins the name of a file that is still being written.
pub const PART_PREFIX: &str = ".grows-";

/// A file's length and checksum, or `None` if there was no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileVersion(Option<(u64, u32)>);

impl FileVersion {
    /// Goes by the contents, since dates are coarse and programs that sync folders change them.
    pub fn of(path: &Path) -> io::Result<Self> {
        // Skips special files: opening a named pipe would block for ever.
        if !path.is_file() {
            return Ok(Self(None));
        }
        let (mut file, mut hasher) = (BufReader::new(File::open(path)?), crc32fast::Hasher::new());
        let mut length = 0;
        while let piece @ [_, ..] = file.fill_buf()? {
            let count = piece.len();
            hasher.update(piece);
            file.consume(count);
            length += count as u64;
        }
        Ok(Self(Some((length, hasher.finalize()))))
    }

    pub fn checksum(self) -> Option<u32> {
        Some(self.0?.1)
    }
}

/// A new file beside an old one, which it replaces atomically. It vanishes unless it is committed.
pub struct Replacement {
    path: PathBuf,
    part: NamedTempFile,
}

impl Replacement {
    /// What is at `path` must be nothing, or a writable file that is empty or begins with
    /// `first_bytes`. Links are followed, and the old file's permissions are kept.
    pub fn begin(path: &Path, first_bytes: &[u8]) -> Result<Self, SaveError> {
        let old = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if let Some(old) = &old {
            let start = || read_up_to(File::open(path)?, first_bytes.len() as u32);
            if !old.is_file() || !first_bytes.starts_with(&start()?) {
                return Err(SaveError::InTheWay);
            }
            // A rename needs only the folder's permission, so the file's own is checked here.
            if old.permissions().readonly() {
                return Err(SaveError::ReadOnly);
            }
            File::options().append(true).open(path)?;
        }
        let path = resolved(path)?;
        let part = tempfile::Builder::new()
            .prefix(PART_PREFIX)
            .make_in(folder_of(&path), |name| File::create_new(name))?;
        if let Some(old) = old {
            // Best effort: only root may change the owner, and some file systems have no permissions.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(part.as_file(), None, Some(old.gid()));
                _ = fchown(part.as_file(), Some(old.uid()), None);
            }
            _ = part.as_file().set_permissions(old.permissions());
        }
        Ok(Self { path, part })
    }

    /// The destination, with symbolic links resolved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &File {
        self.part.as_file()
    }

    /// Fails if another program has changed the file from `expected`. A deletion passes, as nothing would be
    /// lost.
    pub fn check_unchanged(&self, expected: FileVersion) -> Result<(), SaveError> {
        let now = FileVersion::of(&self.path)?;
        (now == expected || now.0.is_none())
            .then_some(())
            .ok_or(SaveError::ChangedMeanwhile)
    }

    pub fn commit(self) -> Result<(), SaveError> {
        self.part.as_file().sync_all()?;
        (self.part.persist(&self.path)).map_err(|refused| refused.error)?;
        Ok(File::open(folder_of(&self.path))?.sync_all()?)
    }
}

/// The canonical path of a file that need not exist yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    match path.file_name() {
        Some(name) if !path.exists() => Ok(fs::canonicalize(folder_of(path))?.join(name)),
        _ => fs::canonicalize(path),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
