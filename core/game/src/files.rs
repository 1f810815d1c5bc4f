//! Small file operations that the app's folders share.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::save::{Replacement, SaveError};

/// A folder that cannot be listed has none.
pub(crate) fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// For a removal or a move: what was not there need not be removed or moved.
pub(crate) fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// For a file that does no harm by staying.
pub(crate) fn remove_or_warn(path: &Path) {
    if let Err(cause) = unless_absent(fs::remove_file(path)) {
        log::warn!("cannot remove {}: {cause}", path.display());
    }
}

/// Whenever it fails or is killed, `to` is whole: as it was, or as `from` is.
pub(crate) fn copy_atomically(from: &Path, to: &Path) -> Result<(), SaveError> {
    let mut from = File::open(from)?;
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    let replacement = Replacement::begin(to, &[])?;
    io::copy(&mut from, &mut replacement.file())?;
    replacement.commit()
}
