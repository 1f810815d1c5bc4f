//! The slow work that the storage worker does, one job at a time and in the order asked.

use std::sync::mpsc::Sender;

use grows_quest::Quest;
use grows_sim::{Command, Settings};
use grows_storage::{Backup, IncomingWorld, Library, SaveId};

use crate::framework::effect::Effect;
use crate::framework::problem::Problem;

type FileWork = Box<dyn FnOnce(&Library) -> Vec<Effect> + Send>;

pub(crate) enum StorageJob {
    /// Reads the profile and the list of saves, and opens what was last in play.
    Start,
    Open {
        request_id: u64,
        wanted: Wanted,
        discards_unsaved: bool,
    },
    /// Saves the world in memory, and then lets go of it.
    Close,
    /// Makes the save that autosave never replaces.
    SaveOwn,
    Autosave,
    SaveBeforeQuitting,
    SaveAndReply(Sender<Result<(), Problem>>),
    Rename {
        slot: u32,
        name: String,
    },
    Duplicate(SaveId),
    Delete(SaveId),
    Export(Export),
    /// A file that another app sent is unasked, and is then shown in the list of worlds.
    Import {
        import: Import,
        is_unasked: bool,
    },
    /// A feature's own work with files, such as making a picture to share.
    Run(FileWork),
    StoreProfile,
    ChooseCompatibleGraphics(bool),
    MeasureSpeed,
    /// Puts a new world, with these commands applied, in the place of the one behind Home.
    FillDish(Settings, Vec<Command>),
    RestoreBackdrop,
    Quit,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Export {
    File(SaveId),
    Shared(SaveId),
    Everything,
}

pub(crate) enum Import {
    World(IncomingWorld),
    Backup(Box<Backup>),
}

/// A world to open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wanted {
    New(Settings),
    Tutorial,
    Saved(SaveId),
    /// A quest, from its save.
    Quest(Quest),
    /// A quest, from its start.
    NewQuest(Quest),
}

impl Wanted {
    pub(crate) fn quest(&self) -> Option<Quest> {
        match *self {
            Self::Quest(quest) | Self::NewQuest(quest) => Some(quest),
            _ => None,
        }
    }

    /// Whether it is made afresh, and not read from a save.
    pub(crate) fn is_new(&self) -> bool {
        !matches!(self, Self::Saved(_) | Self::Quest(_))
    }
}
