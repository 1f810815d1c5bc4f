//! The thread that does the app's slow work, one chore at a time and in the order asked.
//!
//! It alone opens and closes the player's world, so a world is never saved to another's slot.

mod keeping;
mod opening;
mod transfers;

use std::sync::Arc;
use std::sync::mpsc::Sender;

use grows_quest::Quest;

use super::arrival::Arrival;
use super::backup::Backup;
use super::desk::Desk;
use super::library::{Library, SaveId};
use super::navigation::Place;
use super::office::Office;
use super::profile_file::ProfileFile;
use super::{DeviceFacts, Graphics, sizes};
use crate::save::Session;
use crate::simulation::catching_panics;
use crate::text::Phrase;
use crate::{Game, Settings};

pub(super) enum Chore {
    Start,
    Open {
        ticket: u64,
        wanted: Wanted,
        anyway: bool,
    },
    /// Saves the world in memory, and then lets go of it.
    Close,
    /// Makes the save that autosave never replaces.
    Save,
    Autosave,
    SaveBeforeQuitting,
    /// Saves all that has changed, and sends back why if it cannot.
    SaveAndReply(Sender<Result<(), String>>),
    Rename {
        slot: u32,
        name: String,
    },
    Duplicate(SaveId),
    Delete(SaveId),
    Export(Export),
    Import {
        import: Import,
        is_unasked: bool,
    },
    StoreProfile,
    ChooseGraphics(bool),
    MeasureSpeed,
    Quit,
}

#[derive(Clone, Copy)]
pub(super) enum Export {
    File(SaveId),
    Shared(SaveId),
    Everything,
}

pub(super) enum Import {
    World(Arrival),
    Backup(Box<Backup>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Wanted {
    New(Settings),
    Tutorial,
    Saved(SaveId),
    /// From its save, unless `afresh`.
    Quest {
        quest: Quest,
        afresh: bool,
    },
}

impl Wanted {
    fn quest(&self) -> Option<Quest> {
        match self {
            Self::Quest { quest, .. } => Some(*quest),
            _ => None,
        }
    }
}

pub(super) struct Clerk {
    office: Arc<Office>,
    game: Arc<Game>,
    backdrop: Arc<Game>,
    library: Library,
    profile_file: ProfileFile,
    graphics: Graphics,
    /// The revision and the camera that the current world's slot holds.
    saved: Option<(u64, Session)>,
}

impl Clerk {
    pub(super) fn new(
        office: &Arc<Office>,
        [game, backdrop]: [Arc<Game>; 2],
        facts: &DeviceFacts,
    ) -> Self {
        Self {
            office: Arc::clone(office),
            game,
            backdrop,
            library: Library::new(facts),
            profile_file: ProfileFile::new(facts),
            graphics: Graphics::new(facts),
            saved: None,
        }
    }

    pub(super) fn run(mut self) {
        while let Some(chore) = self.office.next_chore() {
            match catching_panics(|| self.perform(chore)) {
                Ok(Ok(())) => {}
                Ok(Err(trouble)) => self.office.change(|desk| desk.tell(trouble, true)),
                Err(cause) => self.office.change(|desk| desk.fail(&cause)),
            }
        }
    }

    /// An error is ready for the player.
    fn perform(&mut self, chore: Chore) -> Result<(), String> {
        match chore {
            Chore::Start => self.start()?,
            Chore::Open {
                ticket,
                wanted,
                anyway,
            } => self.open(ticket, wanted, anyway)?,
            Chore::Close => {
                self.save()?;
                self.close_if(|desk| !desk.playing);
            }
            Chore::Save => self.save_own()?,
            Chore::Autosave => self.save_everything()?,
            Chore::SaveBeforeQuitting => {
                let saved = self.save_everything();
                self.office.change(|desk| match saved {
                    Ok(()) => desk.may_quit = true,
                    Err(cause) => {
                        desk.places
                            .retain(|it| !matches!(it, Place::Unsaved { .. }));
                        desk.interrupt(Place::Unsaved {
                            cause,
                            wanted: None,
                        });
                    }
                });
            }
            Chore::SaveAndReply(reply) => _ = reply.send(self.save_everything()),
            Chore::Rename { slot, name } => self.rename(slot, name)?,
            Chore::Duplicate(id) => self.duplicate(id)?,
            Chore::Delete(id) => {
                self.close_if(|desk| !desk.holds_a_world());
                let deleted = self.library.delete(id);
                self.relist(id.slot);
                deleted.map_err(trouble(Phrase::DeleteFailed))?;
            }
            Chore::Export(export) => {
                let exported = self.export(export);
                self.office.change(|desk| {
                    desk.is_exporting = false;
                    desk.errands.extend(exported.clone());
                });
                exported?;
            }
            Chore::Import { import, is_unasked } => self.import(import, is_unasked)?,
            Chore::StoreProfile => self.store_profile()?,
            Chore::ChooseGraphics(compatible) => self.graphics.set_compatible(compatible),
            Chore::MeasureSpeed => {
                if self
                    .office
                    .lock()
                    .capacity
                    .creature_minutes_per_second
                    .is_none()
                {
                    let rate = sizes::measure_creature_minutes_per_second();
                    self.office
                        .change(|desk| desk.capacity.creature_minutes_per_second = rate);
                }
            }
            Chore::Quit => {}
        }
        Ok(())
    }

    fn store_profile(&mut self) -> Result<(), String> {
        let profile = self.office.lock().profile.clone();
        let stored = self.profile_file.store(&profile);
        if stored.is_err() {
            self.office.quietly(Desk::retry_saving_later);
        }
        stored.map_err(trouble(Phrase::SaveFailed))
    }

    fn announce(&self, text: String) {
        self.office.change(|desk| desk.tell(text, false));
    }
}

/// Puts a cause into the gap of `phrase`.
fn trouble<Cause: std::fmt::Display>(phrase: Phrase) -> impl Fn(Cause) -> String {
    move |cause| phrase.fill(&[("cause", &cause)])
}
