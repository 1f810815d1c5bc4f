//! One zip file that holds all that the player has: worlds, quests in progress and the profile.
//!
//! It is laid out as the app's own folder is. `docs/developer/save-format.md` describes it.

mod read;
mod write;

use grows_quest::Quest;
use grows_session::Kept;

use crate::SaveId;

pub use read::Backup;
pub use write::write;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Entry {
    Profile,
    Name(u32),
    Save(SaveId),
    Index(SaveId),
    Quest(Quest),
}

impl Entry {
    fn path(self) -> String {
        let kept_path = |slot, kept: Kept, extension| {
            format!("worlds/{slot}.saves/{}.{extension}", kept.stem())
        };
        match self {
            Self::Profile => "profile/current".to_owned(),
            Self::Name(slot) => format!("worlds/{slot}.name"),
            Self::Save(SaveId { slot, kept }) => match kept {
                Some(kept) => kept_path(slot, kept, "grows"),
                None => format!("worlds/{slot}.grows"),
            },
            Self::Index(SaveId { slot, kept }) => match kept {
                Some(kept) => kept_path(slot, kept, "index"),
                None => format!("rewind/{slot}/index"),
            },
            Self::Quest(quest) => format!("quests/{}/1.grows", quest.id()),
        }
    }

    /// Parses a path in the zip. Leading folders are ignored, as a backup may have been unpacked and zipped
    /// again.
    fn at(path: &str) -> Option<Self> {
        let parts = Vec::from_iter(path.split('/'));
        let autosave = |slot: &str| slot.parse().ok().map(SaveId::autosave);
        match parts[..] {
            [.., "profile", "current"] => Some(Self::Profile),
            [.., "quests", id, "1.grows"] => Quest::find(id).map(Self::Quest),
            [.., "rewind", slot, "index"] => autosave(slot).map(Self::Index),
            [.., "worlds", file] => match file.split_once('.')? {
                (slot, "name") => slot.parse().ok().map(Self::Name),
                (slot, "grows") => autosave(slot).map(Self::Save),
                _ => None,
            },
            [.., "worlds", folder, file] => {
                let (stem, extension) = file.split_once('.')?;
                let id = SaveId {
                    slot: folder.strip_suffix(".saves")?.parse().ok()?,
                    kept: Some(Kept::from_stem(stem)?),
                };
                match extension {
                    "grows" => Some(Self::Save(id)),
                    "index" => Some(Self::Index(id)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}
