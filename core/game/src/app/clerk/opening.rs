//! Starting up, and bringing worlds into and out of memory.

use std::cmp::Reverse;

use grows_render::MapBounds;
use grows_sim::Mode;

use super::{Clerk, Wanted, trouble};
use crate::app::desk::{Current, Desk};
use crate::app::library::SaveId;
use crate::app::navigation::Place;
use crate::app::profile_file::ProfileTrouble;
use crate::app::questing::QuestAction;
use crate::app::tutorial::{self, Lesson};
use crate::app::{Preset, names};
use crate::state::{Order, State};
use crate::text::{self, Phrase};
use crate::{Event, LevelFilter, RewindStore, Settings, Speed, View, Viewpoint};

const BACKDROP_SIDE: u32 = 80;
const BACKDROP_OPTIONS: [(&str, &str); 3] = [
    ("start", "scattered"),
    ("sun", "constant"),
    ("density", "14"),
];
/// By then it has eggs, and creatures of many levels.
const BACKDROP_MINUTES: u32 = 180;
const BACKDROP_CELL_DP: f64 = 30.0;

impl Clerk {
    pub(super) fn start(&mut self) -> Result<(), String> {
        self.library.sweep();
        let (profile, profile_trouble) = self.profile_file.load();
        let slots = self.library.slots().into_iter();
        let mut listings = Vec::from_iter(slots.flat_map(|slot| self.library.listings(slot)));
        listings.sort_by_key(|it| Reverse((it.played_at, it.id.slot)));
        let underway = self.library.quests_underway().collect();
        self.grow_backdrop();
        self.office.change(|desk| {
            (desk.profile, desk.listings) = (profile, listings);
            desk.take_up_stored_sketch();
            // A shell may have had trouble to report already. That stays in front.
            let dialogs = std::mem::take(&mut desk.places);
            desk.underway = underway;
            match desk.left_open() {
                Some(wanted) => {
                    // If opening it gets the process killed, the next launch must not try again.
                    desk.change_profile(|profile| profile.was_playing = false);
                    desk.open(wanted, false);
                }
                None if !desk.profile.tutorial_seen && desk.listings.is_empty() => {
                    desk.open(Wanted::Tutorial, false);
                }
                None => desk.go_home(),
            }
            desk.places
                .extend(dialogs.into_iter().filter(|it| *it != Place::Home));
        });
        match profile_trouble {
            Some(ProfileTrouble::Lost(cause)) => Err(trouble(Phrase::ProfileLost)(cause)),
            Some(ProfileTrouble::Unreadable(cause)) => {
                Err(trouble(Phrase::ProfileUnreadable)(cause))
            }
            None => Ok(()),
        }
    }

    fn grow_backdrop(&self) {
        let mut settings = Preset::plain(Mode::Wild).settings(BACKDROP_SIDE, 1);
        for (key, value) in BACKDROP_OPTIONS {
            settings.set(key, value).expect("these are in range");
        }
        self.backdrop.send(Event::SetRewindStore(RewindStore::NONE));
        self.backdrop.send(Event::NewGame(settings));
        (0..BACKDROP_MINUTES).for_each(|_| self.backdrop.send(Event::Step));
        drop(self.backdrop.shared.wait_until(State::has_obeyed));
        self.backdrop.shared.announce(|state| {
            let map = MapBounds::of_map(BACKDROP_SIDE, BACKDROP_SIDE);
            state.rig.look_at(
                map,
                Viewpoint {
                    centre: map.centre(),
                    cell_dp: BACKDROP_CELL_DP,
                },
            );
            state.apply(Event::SetSpeed(Speed::Half));
            state.apply(Event::Resume);
        });
    }

    pub(super) fn open(&mut self, ticket: u64, wanted: Wanted, anyway: bool) -> Result<(), String> {
        let give_up = |desk: &mut Desk| {
            if desk.is_opening(ticket) {
                desk.stop_opening();
            }
        };
        if !self.office.lock().is_opening(ticket) {
            return Ok(());
        }
        if let Err(refusal) = self.check_memory_for(&wanted) {
            self.office.change(give_up);
            return Err(refusal);
        }
        if !anyway && let Err(cause) = self.save() {
            self.office.change(|desk| {
                if desk.is_opening(ticket) {
                    desk.stop_opening();
                    let wanted = Some(wanted);
                    desk.interrupt(Place::Unsaved { cause, wanted });
                }
            });
            return Ok(());
        }

        // The old world goes first, so that two never have to fit in memory.
        self.close_if(|desk| desk.is_opening(ticket));
        let set_aside = self
            .restore_if_kept(&wanted, ticket)
            .inspect_err(|_| self.office.change(give_up))?;
        let (world, event) = match &wanted {
            Wanted::Saved(SaveId { slot, .. }) => (
                Some((*slot, self.library.name(*slot))),
                Event::Load(self.library.place(*slot)),
            ),
            Wanted::New(settings) => self.new_world(settings.clone()),
            Wanted::Tutorial => self.new_world(tutorial::settings()),
            Wanted::Quest {
                quest,
                afresh: true,
            } => (None, Event::NewQuest(*quest)),
            Wanted::Quest { quest, .. } => (None, Event::Load(self.library.quest_place(*quest))),
        };
        self.office.change(|desk| {
            if desk.is_opening(ticket) {
                let plain = [
                    Event::SetRewindStore(RewindStore {
                        shelf: world.as_ref().map(|it| self.library.shelf(it.0)),
                        kept_saves: world.as_ref().map(|it| self.library.kept_saves(it.0)),
                        worlds_bytes: desk.capacity.worlds_bytes(),
                        ..RewindStore::default()
                    }),
                    Event::SetView(View::Everything),
                    Event::SetLevelFilter(LevelFilter::All),
                ];
                let events = plain
                    .into_iter()
                    .chain([Event::SetSpeed(Speed::Normal), event]);
                events.for_each(|event| desk.game.send(event));
            }
        });
        let (is_wild, size, remark) = {
            let mut state = self.game.shared.wait_until(State::has_obeyed);
            (
                state.reading.as_ref().is_some_and(|it| it.wild.is_some()),
                state.reading.as_ref().map(|it| it.size),
                state.notice.take(),
            )
        };
        let mut is_in_play = false;
        self.office
            .change(|desk| match size.filter(|_| desk.is_opening(ticket)) {
                Some((columns, rows)) => {
                    let cells = u64::from(columns) * u64::from(rows);
                    desk.current = world.map(|(slot, name)| Current { slot, name, cells });
                    (desk.toolbox, desk.reported, desk.followed, desk.diving) = Default::default();
                    if let Wanted::Quest { quest, afresh } = wanted {
                        desk.quest = Some(quest);
                        desk.toolbox.is_open = afresh && !quest.is_chapter();
                    }
                    desk.play();
                    let was_cut_short =
                        is_wild && !desk.profile.tutorial_seen && desk.worlds().count() == 1;
                    if wanted == Wanted::Tutorial
                        || (was_cut_short && matches!(wanted, Wanted::Saved(_)))
                    {
                        desk.begin_lesson(Some(Lesson::Drag));
                    }
                    is_in_play = true;
                }
                None => {
                    // Its briefing offers a fresh start.
                    let failed = wanted.quest().filter(|_| desk.is_opening(ticket));
                    give_up(desk);
                    if let Some(quest) = failed {
                        desk.handle_quest(QuestAction::Brief(quest));
                    }
                }
            });
        match wanted {
            _ if !is_in_play => self.close_if(|desk| !desk.holds_a_world()),
            Wanted::Saved(_) | Wanted::Quest { afresh: false, .. } => {}
            _ => self.save()?,
        }
        if let Wanted::Saved(id) = wanted {
            // Opening may have kept a future that was in no save.
            self.relist(id.slot);
        }
        if let Some(minute) = set_aside {
            self.announce(Phrase::PresentKept.fill(&[("clock", &text::clock(minute))]));
        }
        remark.map_or(Ok(()), |notice| Err(notice.text))
    }

    /// Makes a kept save its world's autosave. Returns the minute of the one that made way for it.
    fn restore_if_kept(&self, wanted: &Wanted, ticket: u64) -> Result<Option<u32>, String> {
        let Wanted::Saved(SaveId {
            slot,
            kept: Some(kept),
        }) = *wanted
        else {
            return Ok(None);
        };
        // A world that was not closed would be saved over the restored one.
        let desk = self.office.lock();
        if !desk.is_opening(ticket) || desk.holds_a_world() {
            return Ok(None);
        }
        drop(desk);
        let minute = self.library.place(slot).preview().map(|it| it.minute);
        let is_set_aside = self.library.restore(slot, kept);
        self.relist(slot);
        let is_set_aside = is_set_aside.map_err(trouble(Phrase::LoadFailed))?;
        Ok(minute.ok().filter(|_| is_set_aside))
    }

    /// An error is ready for the player.
    fn check_memory_for(&self, wanted: &Wanted) -> Result<(), String> {
        let desk = self.office.lock();
        let capacity = desk.capacity;
        match wanted {
            Wanted::Saved(id) => match desk.listing(*id).map(|it| &it.preview) {
                Some(Ok(it))
                    if !capacity.holds(it.mode, u64::from(it.columns) * u64::from(it.rows)) =>
                {
                    Err(trouble(Phrase::LoadFailed)(
                        Phrase::TooLargeForDevice.text(),
                    ))
                }
                _ => Ok(()),
            },
            Wanted::New(settings) => {
                drop(desk);
                capacity.limit_passed_by(settings).map_or(Ok(()), |cells| {
                    Err(Phrase::WouldOutgrowDevice.fill(&[("side", &text::number(cells.isqrt()))]))
                })
            }
            Wanted::Tutorial | Wanted::Quest { .. } => Ok(()),
        }
    }

    /// Its slot and name, and the event that makes it.
    fn new_world(&self, settings: Settings) -> (Option<(u32, String)>, Event) {
        let name = names::suggestion(names::luck());
        (Some((self.free_slot(), name)), Event::NewGame(settings))
    }

    pub(super) fn close_if(&mut self, is_spare: impl FnOnce(&Desk) -> bool) {
        self.office.change(|desk| {
            if is_spare(desk) {
                (desk.current, desk.quest, self.saved) = (None, None, None);
                desk.game.shared.change(|state| state.order(Order::Close));
            }
        });
        drop(self.game.shared.wait_until(State::has_obeyed));
    }
}
