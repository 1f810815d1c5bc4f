use std::{fmt, io};

#[derive(Debug)]
pub enum SaveError {
    /// Not a save: the magic number is wrong.
    Foreign,
    Truncated,
    /// A checksum fails, or what is stored is not a possible world.
    Damaged(Damage),
    NewerFormat {
        found: u32,
        known: u32,
    },
    NewerRules {
        found: u32,
        known: u32,
    },
    NewerMode(String),
    /// The world has an option, or a choice for one, that a later version added.
    NewerOption(String),
    NewerQuest,
    /// Writing would have replaced something that is not a save.
    InTheWay,
    ReadOnly,
    /// Writing would have undone another program's change to the file.
    ChangedMeanwhile,
    TooLarge,
    ZipUnreadable(zip::result::ZipError),
    ZipHasNothing,
    ZipHasSeveral,
    ZipTooLarge,
    /// An imported profile has too many scores or designs to merge.
    ProfileTooLarge,
    DiskFull,
    /// Any other I/O error, such as a missing file or a denied permission.
    System(io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Checksum,
    /// A stored size or count is impossible.
    Size,
    Unreadable,
    Missing,
    Trailing,
    /// Its chapter or challenge does not fit its world.
    Quest,
    Camera,
    /// The simulation refused it, for this reason.
    Impossible(String),
}

/// For logs. `grows-text` has the words for a player.
impl fmt::Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, out)
    }
}

impl std::error::Error for SaveError {}

impl SaveError {
    pub fn missing() -> Self {
        Self::Damaged(Damage::Missing)
    }

    pub(crate) fn unreadable() -> Self {
        Self::Damaged(Damage::Unreadable)
    }

    pub fn is_absence(&self) -> bool {
        matches!(self, Self::System(error) if error.kind() == io::ErrorKind::NotFound)
    }

    /// Whether the file is missing or damaged, and so safe to replace. After any other error it may be
    /// intact.
    pub fn is_damage_or_absence(&self) -> bool {
        matches!(self, Self::Foreign | Self::Truncated | Self::Damaged(_)) || self.is_absence()
    }
}

pub(super) fn require(holds: bool, damage: Damage) -> Result<(), SaveError> {
    holds.then_some(()).ok_or(SaveError::Damaged(damage))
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
