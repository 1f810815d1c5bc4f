//! What a window with a keyboard and a command line needs, and a phone does not.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc;

use super::App;
use super::clerk::{Chore, Wanted};
use super::desk::Desk;
use super::library::SaveId;
use crate::state::{Order, WriteRequest};
use crate::text::Phrase;
use crate::{Event, Game};

/// Tells one of the player's worlds from the others, and from a later one in its slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldKey {
    slot: u32,
    name: String,
}

#[doc(hidden)]
impl App {
    /// The player's game, for keys that have no control on the screen.
    pub fn game(&self) -> &Game {
        &self.games[0]
    }

    /// Imports a file and, if it adds one world, waits for that to open. The screen says the rest.
    pub fn import_and_play(&self, file_name: &str, file: impl Read) -> Option<WorldKey> {
        self.settle();
        let before = self.library.slots();
        self.import(file_name, file);
        self.settle();
        let [slot] = Vec::from_iter(&self.library.slots() - &before)[..] else {
            return None;
        };
        let wanted = Wanted::Saved(SaveId::autosave(slot));
        self.office.change(|desk| desk.open(wanted, false));
        self.settle();
        self.world_in_memory().filter(|world| world.slot == slot)
    }

    /// `None` in a quest too.
    pub fn world_in_memory(&self) -> Option<WorldKey> {
        let desk = self.office.lock();
        let current = desk.current.as_ref()?;
        Some(WorldKey {
            slot: current.slot,
            name: current.name.clone(),
        })
    }

    /// Writes the world in memory, and waits for it. It needs no room in the app's own folder.
    pub fn write_world(&self, file: &File) -> io::Result<()> {
        let (reply, outcome) = mpsc::channel();
        let request = WriteRequest {
            file: file.try_clone()?,
            name: self.office.lock().name().to_owned(),
            reply,
        };
        (self.game().shared).change(|state| state.order(Order::Write(request)));
        let no_world = |_| Err(io::Error::other(Phrase::NothingToSave.text()));
        outcome.recv().unwrap_or_else(no_world)
    }

    /// Saves. [`App::may_quit`] then becomes true, or else the player is asked.
    pub fn ask_to_quit(&self) {
        self.office
            .change(|desk| desk.wind_up(Chore::SaveBeforeQuitting));
    }

    pub fn may_quit(&self) -> bool {
        self.office.lock().may_quit
    }

    /// Stops the clock, saves and waits, for when nobody can be asked. An error is for the player.
    pub fn save_for_exit(&self) -> Result<(), String> {
        let (reply, outcome) = mpsc::channel();
        self.office.change(|desk| {
            desk.visible = false;
            desk.wind_up(Chore::SaveAndReply(reply));
        });
        outcome.recv().unwrap_or_else(|_| Err(Phrase::Fault.into()))
    }
}

impl Desk {
    /// Gives up whatever would keep the last save waiting.
    fn wind_up(&mut self, last_save: Chore) {
        if self.awaits_a_world() {
            self.stop_opening();
        }
        self.game.send(Event::CancelRewind);
        self.end_stroke();
        self.finish_deleting();
        self.direct_games();
        self.store_sketch();
        self.chores.push_back(last_save);
    }
}
