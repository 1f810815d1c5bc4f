//! Writes a save, a picture or a table without harming what the user did not mean to replace.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use grows_save::zipped::ZIP_MAGIC;
use grows_save::{Contents, FileVersion, MAGIC, Replacement, SaveError, SavedView};
use grows_sim::World;

/// A kind of file, known by its first bytes.
pub(crate) struct Kind {
    pub name: &'static str,
    pub first_bytes: &'static [u8],
}

pub(crate) const SAVE: Kind = Kind {
    name: "a Grows save",
    first_bytes: &MAGIC,
};
pub(crate) const ZIP: Kind = Kind {
    name: "a zip file",
    first_bytes: &ZIP_MAGIC,
};
pub(crate) const PNG: Kind = Kind {
    name: "a PNG",
    first_bytes: b"\x89PNG",
};
pub(crate) const GIF: Kind = Kind {
    name: "a GIF",
    first_bytes: b"GIF8",
};

/// A place to write to, and what it held when it was named.
pub(crate) struct Output {
    pub as_typed: PathBuf,
    kind: &'static Kind,
    version: FileVersion,
}

/// A file that is written, and has yet to take the old one's place.
pub(crate) struct Staged<'a> {
    output: &'a Output,
    replacement: Replacement,
}

impl Output {
    /// Call it before reading the file, so that no later change by another program goes unseen.
    pub(crate) fn at(path: &Path, kind: &'static Kind) -> Result<Self> {
        let version = FileVersion::of(path);
        Ok(Self {
            as_typed: path.to_owned(),
            kind,
            version: version.with_context(|| format!("cannot read {}", path.display()))?,
        })
    }

    /// Fails now, leaving nothing behind, where writing later would be refused. Returns the file's
    /// one name, with every link followed.
    pub(crate) fn check(&self) -> Result<PathBuf> {
        Ok(self.begin()?.path().to_owned())
    }

    pub(crate) fn stage(&self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<Staged<'_>> {
        let replacement = self.begin()?;
        write(replacement.file()).map_err(|cause| self.failure(cause.into()))?;
        let unchanged = replacement.check_unchanged(self.version);
        unchanged.map_err(|cause| self.failure(cause))?;
        Ok(Staged {
            output: self,
            replacement,
        })
    }

    pub(crate) fn stage_bytes(&self, bytes: &[u8]) -> Result<Staged<'_>> {
        self.stage(|mut file| file.write_all(bytes))
    }

    pub(crate) fn stage_save(&self, world: &World, view: Option<SavedView>) -> Result<Staged<'_>> {
        self.stage(|file| Contents::of(world, view).write(BufWriter::new(file)))
    }

    fn begin(&self) -> Result<Replacement> {
        let begun = Replacement::begin(&self.as_typed, self.kind.first_bytes);
        begun.map_err(|cause| self.failure(cause))
    }

    fn failure(&self, cause: SaveError) -> anyhow::Error {
        let kind = self.kind.name;
        let cause = match cause {
            SaveError::InTheWay => {
                anyhow!("what is already there is not {kind}, so it was left alone")
            }
            other => other.into(),
        };
        cause.context(format!("cannot save to {}", self.as_typed.display()))
    }
}

impl Staged<'_> {
    pub(crate) fn commit(self) -> Result<()> {
        (self.replacement.commit()).map_err(|cause| self.output.failure(cause))
    }
}

/// Prints first, so that no file has changed if printing fails.
pub(crate) fn print_and_commit<'a>(
    print: impl FnOnce() -> Result<()>,
    staged: impl IntoIterator<Item = Staged<'a>>,
) -> Result<()> {
    match print() {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => staged.into_iter().try_for_each(Staged::commit),
    }
}

/// A reader such as `head` has had all it wanted, which is no failure.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

/// A name in this folder, for a file that the player did not name.
pub(crate) fn unused_name(folder: &Path, extension: &str) -> PathBuf {
    let mut names = (1_u64..).map(|number| folder.join(format!("grows-{number}.{extension}")));
    let unused = names.find(|name| name.symlink_metadata().is_err());
    unused.unwrap_or_default()
}
