//! All that a screen is made from, and how it drives the two games.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use grows_quest::Quest;
use grows_render::Camera;
use grows_sim::Design;
use grows_sound::{Conductor, Effect};

use super::autosave::AutosaveTimer;
use super::clerk::Chore;
use super::designs::Sketch;
use super::diving::Diving;
use super::image::Image;
use super::library::{Listing, SaveId};
use super::navigation::Place;
use super::news::News;
use super::profile::Profile;
use super::questing::Followed;
use super::reporting::Reported;
use super::resolution::Resolution;
use super::sizes::Capacity;
use super::toolbox::Toolbox;
use super::tutorial::Tutorial;
use super::{Errand, Graphics, Screen, Update, pages};
use crate::state::State;
use crate::text::Phrase;
use crate::{Event, Frame, Game, Settings, Speed};

/// A little under a thirtieth of a second, so that every second refresh at 60 Hz is drawn.
const SPARING_FRAME: Duration = Duration::from_millis(30);
/// A display may ignore a request for 60 Hz. Every second refresh is then drawn at 120 Hz, and all at 90.
const SHORTEST_FRAME: Duration = Duration::from_millis(10);
const SPARING_RATE: u32 = 30;
const FULL_RATE: u32 = 60;
/// The most of the screen's width and height at which the map is drawn.
const HOT_RESOLUTION: f32 = 0.67;
const SAVING_RESOLUTION: f32 = 0.8;

/// The player's world, while it is in memory.
#[derive(Clone)]
pub(super) struct Current {
    pub slot: u32,
    pub name: String,
    pub cells: u64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Conditions {
    pub hot: bool,
    pub saving_battery: bool,
    pub reduced_motion: bool,
}

/// While this and the desk stay the same, so does the screen.
#[derive(PartialEq)]
pub(super) struct Occasion {
    announcements: u64,
    /// `None` in a dive, which has no minimap or labels to follow it.
    camera: Option<Camera>,
    clock_runs: bool,
    is_slowed: bool,
}

impl Occasion {
    fn of(state: &State) -> Self {
        Self {
            announcements: state.announcements,
            camera: state.dive().is_none().then(|| state.rig.camera()),
            clock_runs: state.clock_runs(),
            is_slowed: state.pace.is_slowed(),
        }
    }
}

pub(super) struct Desk {
    pub game: Arc<Game>,
    /// A small world of its own lives behind the menus, so that the player's stands still.
    backdrop: Arc<Game>,
    /// The player's world is the one drawn.
    pub playing: bool,
    pub current: Option<Current>,
    /// The one in memory. It takes the place of `current`, and is saved apart from the worlds.
    pub quest: Option<Quest>,
    pub followed: Followed,
    pub diving: Diving,
    /// Waiting for the next update.
    pub effects: Vec<Effect>,
    pub conductor: Conductor,
    pub places: Vec<Place>,
    pub news: Option<News>,
    pub tutorial: Option<Tutorial>,
    pub errands: Vec<Errand>,
    pub toolbox: Toolbox,
    pub reported: Reported,
    /// The serial of the last tap that the camera has had the chance to move for.
    pub framed_pick: Option<u64>,
    pub sketch: Option<Sketch>,
    /// A new one, waiting while a kept design is on the board.
    pub unkept_sketch: Option<Sketch>,
    /// For as long as the banner offers it back.
    pub deleted_design: Option<Design>,

    pub profile: Profile,
    /// The newest world's saves first.
    pub listings: Vec<Listing>,
    /// The quests that have a save to go on from.
    pub underway: HashSet<Quest>,
    /// The advanced page's settings.
    pub draft: Settings,
    pub capacity: Capacity,
    /// `None` where there is no choice.
    pub compatible_graphics: Option<bool>,
    pub conditions: Conditions,
    pub visible: bool,

    pub chores: VecDeque<Chore>,
    pub clerk_is_busy: bool,
    pub is_exporting: bool,
    /// The shell has been woken and has not looked yet.
    pub woken: bool,
    pub images: HashMap<u64, Image>,
    shown: Option<Screen>,
    /// `None` once the desk has changed since the last update.
    pub shown_for: Option<Occasion>,
    pub last_frame: Duration,
    resolution: Resolution,
    last_camera: Option<Camera>,
    pub autosave_timer: AutosaveTimer,
    /// All is saved, or the player has chosen to quit without that.
    pub may_quit: bool,
    last_serial: u64,
}

impl Desk {
    pub(super) fn new(
        [game, backdrop]: [Arc<Game>; 2],
        memory_bytes: u64,
        graphics: &Graphics,
    ) -> Self {
        let desk = Self {
            game,
            backdrop,
            playing: false,
            current: None,
            quest: None,
            followed: Followed::default(),
            diving: Diving::default(),
            effects: Vec::new(),
            conductor: Conductor::default(),
            places: Vec::new(),
            news: None,
            tutorial: None,
            errands: Vec::new(),
            toolbox: Toolbox::default(),
            reported: Reported::default(),
            framed_pick: None,
            sketch: None,
            unkept_sketch: None,
            deleted_design: None,
            profile: Profile::default(),
            listings: Vec::new(),
            underway: HashSet::new(),
            draft: Settings::default(),
            capacity: Capacity::new(memory_bytes),
            compatible_graphics: graphics.is_compatible(),
            conditions: Conditions::default(),
            visible: false,
            chores: VecDeque::from([Chore::Start]),
            clerk_is_busy: false,
            is_exporting: false,
            woken: false,
            images: HashMap::new(),
            shown: None,
            shown_for: None,
            last_frame: Duration::ZERO,
            resolution: Resolution::default(),
            last_camera: None,
            autosave_timer: AutosaveTimer::default(),
            may_quit: false,
            last_serial: 0,
        };
        desk.game.shared.lock().asks_before_seeking = true;
        desk.direct_games();
        desk
    }

    pub(super) fn games(&self) -> [&Game; 2] {
        [&self.game, &self.backdrop]
    }

    pub(super) fn holds_a_world(&self) -> bool {
        self.current.is_some() || self.quest.is_some()
    }

    /// Of the world or the quest in memory.
    pub(super) fn name(&self) -> &str {
        let world = self.current.as_ref().map(|it| it.name.as_str());
        world.or(self.quest.map(Quest::title)).unwrap_or_default()
    }

    pub(super) fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }

    pub(super) fn reduces_motion(&self) -> bool {
        self.conditions.reduced_motion || self.profile.preferences.reduced_motion
    }

    fn spares_device(&self) -> bool {
        self.conditions.hot || self.conditions.saving_battery
    }

    /// Brings both games into line with the pages, the settings and the device.
    pub(super) fn direct_games(&self) {
        let backdrop_moves =
            self.places == [Place::Home] && !(self.reduces_motion() || self.spares_device());
        for (game, runs) in self
            .games()
            .into_iter()
            .zip([self.map_is_live(), backdrop_moves])
        {
            game.shared.change(|state| {
                if state.hidden == (runs && self.visible) {
                    state.apply(Event::SetVisible(state.hidden));
                }
            });
        }
        self.game.shared.change(|state| {
            state.rig.reduced_motion = self.reduces_motion();
            // A challenge's map is small, and every corner of it may be drawn on.
            state.wants_overview =
                self.profile.preferences.minimap && self.quest.is_none_or(Quest::is_chapter);
            let hands = self.profile.preferences.hands();
            if state.hands != hands {
                state.apply(Event::SetHands(hands));
            }
            // A lesson and a quest have their own things to stop for.
            state.pauses_on_milestones = self.profile.preferences.pause_on_events
                && self.tutorial.is_none()
                && self.quest.is_none();
            state.speed_limit = match self.conditions {
                Conditions { hot: true, .. } => Some(Speed::Half),
                Conditions {
                    saving_battery: true,
                    ..
                } => Some(Speed::Normal),
                _ => None,
            };
        });
    }

    pub(super) fn frame(&mut self, now: Duration) -> Option<Frame> {
        let frames_per_second = self.frames_per_second();
        let gap = now.abs_diff(self.last_frame);
        let is_early = match frames_per_second {
            SPARING_RATE => gap < SPARING_FRAME,
            _ => !gap.is_zero() && gap < SHORTEST_FRAME,
        };
        if is_early {
            return None;
        }
        self.last_frame = now;
        self.autosave_timer.note_frame(now);
        self.autosave_if_due();
        // Any change from here on, even while this frame is drawn, must ask for another.
        self.woken = false;
        for game in self.games() {
            game.shared.lock().woken = false;
        }
        let mut frame = match self.playing && self.holds_a_world() {
            true => self.game.frame(now),
            false => self.backdrop.frame(now),
        };
        let highest = match self.conditions {
            Conditions { hot: true, .. } => HOT_RESOLUTION,
            Conditions {
                saving_battery: true,
                ..
            } => SAVING_RESOLUTION,
            _ => 1.0,
        };
        // A paused map that is being dragged wants no other frame, though more are coming.
        let has_moved = self.last_camera.replace(frame.camera) != Some(frame.camera);
        if frame.wants_another || has_moved {
            frame.resolution = self.resolution.next(now, frames_per_second, highest);
            // The last frame stays on the screen, so it is sharp whatever it costs.
            frame.wants_another |= frame.resolution < 1.0;
        } else {
            self.resolution.rest();
        }
        Some(frame)
    }

    pub(super) fn frames_per_second(&self) -> u32 {
        match self.spares_device() || self.places == [Place::Home] {
            true => SPARING_RATE,
            false => FULL_RATE,
        }
    }

    /// It follows every frame, so it does nothing unless there is news.
    pub(super) fn update(&mut self) -> Update {
        let occasion = Occasion::of(&self.game.shared.lock());
        if self.shown_for.replace(occasion) == self.shown_for {
            return Update {
                screen: None,
                errands: Vec::new(),
            };
        }
        let failure = self.game.shared.lock().failure.take();
        if let Some(message) = failure {
            (self.current, self.quest) = (None, None);
            self.show_fault(message);
        }
        self.heed_warnings();
        self.notice_sighting();
        self.watch_the_cell();
        self.follow_quest();
        self.report();
        self.frame_pick();
        self.play_effects();
        self.watch_for_changes();
        let drawn = pages::draw(self);
        // The last minimap stays for one more screen, as a shell may be about to ask for it.
        let last_minimap = self
            .shown
            .as_ref()
            .and_then(|it| it.hud.as_ref()?.minimap.as_ref());
        let last_minimap = last_minimap.and_then(|it| self.images.remove_entry(&it.picture));
        self.images = drawn.images.into_iter().chain(last_minimap).collect();
        Update {
            screen: (self.shown.as_ref() != Some(&drawn.screen))
                .then(|| self.shown.insert(drawn.screen).clone()),
            errands: std::mem::take(&mut self.errands),
        }
    }

    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let before = self.profile.clone();
        change(&mut self.profile);
        if self.profile != before {
            self.chores.push_back(Chore::StoreProfile);
        }
    }

    /// Every save that has not been deleted.
    pub(super) fn saves(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|it| !self.is_deleted(it.id))
    }

    /// Each one's autosave.
    pub(super) fn worlds(&self) -> impl Iterator<Item = &Listing> {
        self.saves().filter(|it| it.id.kept.is_none())
    }

    pub(super) fn listing(&self, id: SaveId) -> Option<&Listing> {
        self.saves().find(|listing| listing.id == id)
    }

    /// The slot and name of the world that Continue opens.
    pub(super) fn latest_world(&self) -> Option<(u32, &str)> {
        let in_memory =
            (self.current.as_ref()).filter(|it| !self.is_deleted(SaveId::autosave(it.slot)));
        in_memory.map(|it| (it.slot, it.name.as_str())).or_else(|| {
            let last = self
                .profile
                .last_slot
                .and_then(|slot| self.listing(SaveId::autosave(slot)));
            let listing = last.or_else(|| self.worlds().find(|it| it.preview.is_ok()))?;
            Some((listing.id.slot, listing.name.as_str()))
        })
    }

    /// Shows what the simulation has refused to do unasked, or at all.
    fn heed_warnings(&mut self) {
        let mut state = self.game.shared.lock();
        let (warning, is_too_full) = (
            state.seek_warning.take(),
            std::mem::take(&mut state.is_too_full),
        );
        drop(state);
        if let Some(warning) = warning.filter(|_| self.map_is_live()) {
            let from_timeline = matches!(self.places[..], [Place::Rewind { .. }]);
            self.interrupt(Place::ConfirmSeek {
                warning,
                from_timeline,
            });
            self.direct_games();
        } else if is_too_full && self.playing {
            self.interrupt(Place::TooFull);
            self.direct_games();
        }
    }

    pub(super) fn fail(&mut self, cause: &str) {
        log::error!("the app failed: {cause}");
        self.shown_for = None;
        self.show_fault(Phrase::Failed.fill(&[("cause", &cause)]));
    }

    fn show_fault(&mut self, message: String) {
        self.go_home();
        self.places.push(Place::Fault(message));
        self.direct_games();
    }

    pub(super) fn close(&mut self) {
        self.places.clear();
        self.game.send(Event::CancelOpening);
        self.chores.push_back(Chore::Quit);
    }
}
