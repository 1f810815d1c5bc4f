//! The stack of pages, and the ways between them and the world.

use grows_quest::Quest;
use grows_sim::dive::Upgrade;
use grows_sim::{Cause, LineageId, Score};

use super::clerk::{Chore, Wanted};
use super::codes::CodeEntry;
use super::desk::Desk;
use super::library::SaveId;
use crate::Event;
use crate::rewind::SeekWarning;

/// A page that the player has opened, or been shown.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    Home,
    NewGame,
    Advanced,
    Worlds,
    World(SaveId),
    Rename(Renaming),
    HighScores,
    Settings,
    Help,
    Credits,
    /// By its place in NOTICES.md, where the preface is first.
    Notice(usize),
    Views,
    Score,
    Menu,
    Climate,
    Rewind {
        /// The minute under the finger.
        chosen: Option<u32>,
    },
    ConfirmSeek {
        warning: SeekWarning,
        /// Its card comes back afterwards.
        from_timeline: bool,
    },
    Annals(Annal),
    Designs,
    Designer,
    Code(CodeEntry),
    Extinct(Cause),
    /// Its cards keep this order, so that none moves under a finger.
    Grow([Upgrade; 4]),
    Pause,
    Story,
    Challenges,
    Briefing {
        quest: Quest,
        shows_hint: bool,
    },
    Restart(Quest),
    Outcome(Quest),
    /// A chore with another ticket has been given up.
    Opening {
        ticket: u64,
        is_new: bool,
    },
    Unsaved {
        cause: String,
        /// `None` if the player was quitting.
        wanted: Option<Wanted>,
    },
    GameOver {
        score: Score,
        rank: Option<usize>,
    },
    ShortOfMemory,
    TooFull,
    NoGraphics(String),
    Fault(String),
}

impl Place {
    /// The map stays live beside it.
    pub(super) fn is_panel(&self) -> bool {
        matches!(
            self,
            Self::Views | Self::Score | Self::Menu | Self::Climate | Self::Rewind { .. }
        )
    }
}

/// A page about a Wild world's past and present.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Annal {
    Lineages,
    Lineage(LineageId),
    Charts,
    Chronicle,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Renaming {
    pub slot: u32,
    pub text: String,
    pub revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Destination {
    NewGame,
    Advanced,
    Worlds,
    World(SaveId),
    Rename(u32),
    HighScores,
    Settings,
    Help,
    Credits,
    Notice(usize),
    Views,
    Score,
    Menu,
    Climate,
    Rewind,
    Annals(Annal),
    Designs,
    Code,
    Grow,
    Pause,
    Story,
    Challenges,
    Briefing(Quest),
    Restart(Quest),
}

impl Desk {
    pub(super) fn visit(&mut self, destination: Destination) {
        let place = match destination {
            Destination::NewGame => {
                self.chores.push_back(Chore::MeasureSpeed);
                Place::NewGame
            }
            Destination::Advanced => {
                self.resize_draft();
                Place::Advanced
            }
            Destination::Worlds => Place::Worlds,
            Destination::World(id) => Place::World(id),
            Destination::Rename(slot) => Place::Rename(Renaming {
                slot,
                text: self
                    .listing(SaveId::autosave(slot))
                    .map(|it| it.name.clone())
                    .unwrap_or_default(),
                revision: 0,
            }),
            Destination::HighScores => Place::HighScores,
            Destination::Settings => Place::Settings,
            Destination::Help => Place::Help,
            Destination::Credits => Place::Credits,
            Destination::Notice(section) => Place::Notice(section),
            Destination::Views => Place::Views,
            Destination::Score => Place::Score,
            Destination::Menu => Place::Menu,
            Destination::Climate => Place::Climate,
            Destination::Rewind => Place::Rewind { chosen: None },
            Destination::Annals(annal) => {
                // The tabs take each other's place, and so do the pages of single lineages.
                let is_tab = |annal: &Annal| !matches!(annal, Annal::Lineage(_));
                self.places.pop_if(
                    |front| matches!(front, Place::Annals(it) if is_tab(it) == is_tab(&annal)),
                );
                Place::Annals(annal)
            }
            Destination::Designs => Place::Designs,
            Destination::Code => Place::Code(CodeEntry::default()),
            Destination::Grow => Place::Grow(self.upgrades_in_order()),
            Destination::Pause => Place::Pause,
            Destination::Story => {
                if self.playing {
                    self.go_home();
                }
                Place::Story
            }
            Destination::Challenges => Place::Challenges,
            // A finished quest has its outcome in place of a briefing.
            Destination::Briefing(_) if self.followed.looks_around => {
                self.followed.looks_around = false;
                return;
            }
            Destination::Briefing(quest) => Place::Briefing {
                quest,
                shows_hint: false,
            },
            Destination::Restart(quest) => Place::Restart(quest),
        };
        self.show(place);
    }

    pub(super) fn show(&mut self, place: Place) {
        // A panel gives way to any other page, and closes when its own button is pressed again.
        let replaced = self
            .places
            .pop_if(|front| front.is_panel() || matches!(front, Place::Extinct(_)));
        self.drop_news_of_the_world();
        if place.is_panel() {
            self.drop_inspection();
        }
        self.places
            .extend(Some(place).filter(|place| Some(place) != replaced.as_ref()));
    }

    pub(super) fn go_back(&mut self) {
        match self.places.last() {
            Some(Place::Home) => {}
            Some(Place::Opening { .. }) => self.stop_opening(),
            Some(&Place::Outcome(quest)) => self.leave_quest(quest),
            Some(&Place::ConfirmSeek { from_timeline, .. }) => {
                self.places.pop();
                self.places
                    .extend(from_timeline.then_some(Place::Rewind { chosen: None }));
            }
            Some(_) => {
                self.places.pop();
                self.land_somewhere();
            }
            // A thumb at the screen's edge can go back by accident.
            None if self.is_diving() => self.places.push(Place::Pause),
            None if self.drop_inspection() => {}
            None if self.followed.looks_around => self.followed.looks_around = false,
            None if self.shows_tray() => self.toolbox.is_open = false,
            None if self.playing => match self.quest {
                Some(quest) => self.leave_quest(quest),
                None => self.go_home(),
            },
            None => {}
        }
    }

    /// Says whether there was one.
    pub(super) fn drop_inspection(&self) -> bool {
        self.game.shared.change(|state| {
            let was_shown = state.inspection().is_some();
            state.probe = None;
            was_shown
        })
    }

    /// The world is in view, with no page in the way.
    pub(super) fn map_is_live(&self) -> bool {
        self.playing && self.places.iter().all(Place::is_panel)
    }

    pub(super) fn go_home(&mut self) {
        self.hold_the_dive();
        self.places = vec![Place::Home];
        self.playing = false;
        self.followed.looks_around = false;
        self.toolbox.is_open = false;
        self.drop_inspection();
        self.drop_news_of_the_world();
        self.end_tutorial();
        self.direct_games();
        self.autosave();
        self.change_profile(|profile| profile.was_playing = false);
    }

    /// Shows the world that is in memory.
    pub(super) fn play(&mut self) {
        // Trouble with the device, or a code from another app, is still news, whatever the player was doing.
        self.places.retain(|it| {
            matches!(
                it,
                Place::NoGraphics(_) | Place::ShortOfMemory | Place::Code(_)
            )
        });
        self.playing = true;
        let slot = self.current.as_ref().map(|it| it.slot);
        let quest = self.quest.map(|it| it.id().to_owned());
        self.change_profile(|profile| {
            profile.last_slot = slot.or(profile.last_slot);
            (profile.last_quest, profile.was_playing) = (quest, true);
        });
    }

    /// What was on the screen when the last process ended.
    pub(super) fn left_open(&self) -> Option<Wanted> {
        let wanted = match &self.profile.last_quest {
            Some(id) => Quest::find(id)
                .filter(|it| self.underway.contains(it))
                .map(|quest| Wanted::Quest {
                    quest,
                    afresh: false,
                }),
            None => (self.profile.last_slot)
                .map(SaveId::autosave)
                .filter(|&id| self.listing(id).is_some())
                .map(Wanted::Saved),
        };
        wanted.filter(|_| self.profile.was_playing)
    }

    /// `anyway` lets go of the world in memory even if it cannot be saved.
    pub(super) fn open(&mut self, wanted: Wanted, anyway: bool) {
        if self.playing {
            self.go_home();
        }
        // The room that it frees may be needed to save.
        self.finish_deleting();
        let ticket = self.next_serial();
        let is_new = !matches!(
            wanted,
            Wanted::Saved(_) | Wanted::Quest { afresh: false, .. }
        );
        self.places.push(Place::Opening { ticket, is_new });
        self.chores.push_back(Chore::Open {
            ticket,
            wanted,
            anyway,
        });
    }

    pub(super) fn is_opening(&self, ticket: u64) -> bool {
        self.places
            .iter()
            .any(|it| matches!(it, Place::Opening { ticket: it, .. } if *it == ticket))
    }

    pub(super) fn awaits_a_world(&self) -> bool {
        self.places
            .iter()
            .any(|it| matches!(it, Place::Opening { .. }))
    }

    pub(super) fn stop_opening(&mut self) {
        self.places
            .retain(|it| !matches!(it, Place::Opening { .. }));
        self.game.send(Event::CancelOpening);
        self.land_somewhere();
    }

    /// With no world in view, there is always a page.
    pub(super) fn land_somewhere(&mut self) {
        if !self.playing && self.places.is_empty() {
            self.go_home();
        }
    }

    /// Puts a dialog in front, unless one of its kind is open.
    pub(super) fn interrupt(&mut self, dialog: Place) {
        let kind = std::mem::discriminant(&dialog);
        if !self
            .places
            .iter()
            .any(|it| std::mem::discriminant(it) == kind)
        {
            self.places.retain(|it| !it.is_panel());
            self.places.push(dialog);
        }
    }
}
