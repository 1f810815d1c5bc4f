//! Why a save could not be read or written.

use std::io;

use crate::text::Phrase;

/// Why a save could not be read or written. Its `Display` is meant for the player.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file does not begin as a save does.
    #[error("{}", Phrase::SaveForeign.text())]
    Foreign,
    /// The file ends before the save does.
    #[error("{}", Phrase::SaveTruncated.text())]
    Truncated,
    /// A checksum fails, or what is stored is not a possible world.
    #[error("{}", Phrase::SaveDamaged.fill(&[("cause", .0)]))]
    Damaged(String),
    /// The format is newer than this build reads.
    #[error("{}", Phrase::SaveNewerFormat.fill(&[("found", .found), ("known", .known)]))]
    NewerFormat { found: u32, known: u32 },
    /// The world was played under rules newer than this build has.
    #[error("{}", Phrase::SaveNewerRules.fill(&[("found", .found), ("known", .known)]))]
    NewerRules { found: u32, known: u32 },
    /// The world is of a mode that a later version added.
    #[error("{}", Phrase::SaveNewerMode.fill(&[("mode", .0)]))]
    NewerMode(String),
    /// The world has an option, or a choice for one, that a later version added.
    #[error("{}", Phrase::SaveNewerOption.fill(&[("option", .0)]))]
    NewerOption(String),
    /// The world is of a chapter or challenge that a later version added.
    #[error("{}", Phrase::SaveNewerQuest.text())]
    NewerQuest,
    /// Writing would have replaced something that is not a save.
    #[error("{}", Phrase::SaveInTheWay.text())]
    InTheWay,
    #[error("{}", Phrase::SaveReadOnly.text())]
    ReadOnly,
    /// Writing would have undone another program's change to the file.
    #[error("{}", Phrase::SaveChangedMeanwhile.text())]
    ChangedMeanwhile,
    #[error("{}", Phrase::ImportTooLarge.text())]
    TooLarge,
    /// A zip file is damaged, past a limit, or without what was looked for in it.
    #[error("{0}")]
    Zip(String),
    #[error("{}", Phrase::SaveDiskFull.text())]
    DiskFull,
    /// The system refused: no such file, no permission.
    #[error("{0}")]
    System(io::Error),
}

impl SaveError {
    pub(crate) fn damaged(cause: Phrase) -> Self {
        Self::Damaged(cause.text().to_owned())
    }

    pub(crate) fn missing() -> Self {
        Self::damaged(Phrase::DamageMissing)
    }

    pub fn is_absence(&self) -> bool {
        matches!(self, Self::System(error) if error.kind() == io::ErrorKind::NotFound)
    }

    /// Whether nothing is lost by doing without the file. After any other error it may be whole.
    pub(crate) fn is_damage_or_absence(&self) -> bool {
        matches!(self, Self::Foreign | Self::Truncated | Self::Damaged(_)) || self.is_absence()
    }
}

pub(super) fn require(holds: bool, cause: Phrase) -> Result<(), SaveError> {
    holds.then_some(()).ok_or_else(|| SaveError::damaged(cause))
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::System(error),
        }
    }
}
