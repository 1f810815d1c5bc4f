use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::{Replacement, SaveError};

/// Empty if the folder cannot be listed.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// Treats "not found" as success.
pub fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

pub fn remove_or_warn(path: &Path) {
    if let Err(cause) = unless_absent(fs::remove_file(path)) {
        log::warn!("cannot remove {}: {cause}", path.display());
    }
}

/// Copies through a temporary file, so that even after a crash `to` is either the old file or the whole copy.
pub fn copy_atomically(from: &Path, to: &Path) -> Result<(), SaveError> {
    let mut from = File::open(from)?;
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    let replacement = Replacement::begin(to, &[])?;
    io::copy(&mut from, &mut replacement.file())?;
    replacement.commit()
}
