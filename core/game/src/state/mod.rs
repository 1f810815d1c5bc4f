//! What the shell's threads and the simulation's thread share, and how events change it.

mod clock;
mod diving;
mod drawing;
mod orders;
mod pointing;

use std::collections::VecDeque;

use grows_render::Selection;
use grows_sim::Entry;
use grows_sim::dive::Move;
pub(crate) use orders::{Opening, Order, Source, WriteRequest};
use pointing::Beacon;

use crate::diving::{Backlog, Diving, Helm};
use crate::frame::Animation;
use crate::happenings::Happenings;
use crate::inspection::Probe;
use crate::lookout::{Lookout, Sighting};
use crate::pace::Pace;
use crate::pursuit::Pursuit;
pub(crate) use crate::reading::Reading;
use crate::reading::Wish;
use crate::rewind::{Aim, SeekWarning};
use crate::rig::{Rig, is_sane};
use crate::save::Session;
use crate::stroke::Stroke;
use crate::{
    Event, Hands, Happening, LevelFilter, Notice, RewindStore, Rewinding, Speed, View, serial,
};

#[derive(Default)]
pub(crate) struct State {
    pub(crate) rig: Rig,
    pub(crate) view: View,
    pub(crate) filter: LevelFilter,
    pub(crate) probe: Option<Probe>,
    pub(crate) wants_overview: bool,
    pub(crate) lookout: Option<Lookout>,
    /// Lasts until the clock moves again.
    pub(crate) sighting: Option<Sighting>,
    pub(crate) beacon: Option<Beacon>,
    pub(crate) pursuit: Option<Pursuit>,
    pub(crate) stroke: Option<Stroke>,
    pub(crate) animation: Animation,

    pub(crate) hands: Hands,
    pub(crate) diving: Option<Diving>,
    pub(crate) helm: Option<Helm>,
    pub(crate) backlog: Backlog,
    pub(crate) happenings: Happenings,

    pub(crate) speed: Speed,
    /// Spares a hot device or a low battery.
    pub(crate) speed_limit: Option<Speed>,
    pub(crate) pace: Pace,
    pub(crate) paused: bool,
    /// The quest has its outcome.
    pub(crate) ended: bool,
    pub(crate) hidden: bool,
    pub(crate) pauses_on_milestones: bool,
    /// Why the game paused itself. It lasts until the clock moves again.
    pub(crate) stopped_for: Option<Entry>,

    pub(crate) orders: VecDeque<Order>,
    /// Orders waiting or under way.
    pub(crate) unfinished_orders: usize,
    pub(crate) unfinished_saves: usize,
    pub(crate) ticking: bool,
    /// The scribe is at work on a snapshot or a save.
    pub(crate) writing: bool,
    pub(crate) opening: Option<Opening>,
    pub(crate) quitting: bool,

    rewind_store: RewindStore,
    pub(crate) rewinding: Option<Rewinding>,
    /// There is an app to ask the player before a long undo or a slow replay.
    pub(crate) asks_before_seeking: bool,
    pub(crate) seek_warning: Option<SeekWarning>,
    /// A seek with an earlier ticket has been given up.
    seeks_wanted_from: u64,
    /// The simulation's thread has a replay to get on with, or to drop.
    pub(crate) replaying: bool,

    /// Present whenever there is a world.
    pub(crate) reading: Option<Reading>,
    pub(crate) failure: Option<String>,
    /// About opening and saving.
    pub(crate) notice: Option<Notice>,
    /// Why a command or a rewind came to nothing.
    pub(crate) news: Option<Notice>,
    /// What a rewind did, or playing on after one, where that is not plain to see.
    pub(crate) remark: Option<String>,
    /// The clock has been stopped, as the world would outgrow the device's memory.
    pub(crate) is_too_full: bool,
    /// Counts the player's changes to the world, other than by letting the clock run.
    pub(crate) edits: u64,
    /// The shell has been woken and has not looked yet.
    pub(crate) woken: bool,
    /// Counts the changes that the player should see.
    pub(crate) announcements: u64,
}

impl State {
    pub(crate) fn apply(&mut self, event: Event) {
        if self.is_diving() && is_gesture(&event) {
            return;
        }
        if cuts_in_on_a_stroke(&event) {
            self.interrupt_stroke();
        }
        match event {
            Event::NewGame(settings) => {
                // Any faster, and life would be out of its cradles before it was seen.
                self.speed = self.speed.min(Speed::Normal);
                self.open(Source::Generate(settings));
            }
            Event::NewQuest(quest) => {
                self.speed = self.speed.min(Speed::Normal);
                self.open(Source::Quest(quest));
            }
            Event::Load(place) => self.open(Source::Load(place)),
            Event::CancelOpening => self.opening = None,
            Event::Save(place) => self.save(place, true),
            Event::Autosave(place) => self.save(place, false),
            Event::SetRewindStore(store) => self.rewind_store = store,

            Event::Pause => self.set_paused(true),
            Event::Resume => self.set_paused(false),
            Event::TogglePause => self.set_paused(!self.paused),
            Event::Step => self.step(),
            Event::SetSpeed(speed) => self.set_speed(speed),
            Event::Faster => self.set_speed(self.speed.faster()),
            Event::Slower => self.set_speed(self.speed.slower()),
            Event::PauseOnMilestones(pauses) => self.pauses_on_milestones = pauses,

            Event::BeginStroke { brush, at_px } => self.begin_stroke(brush, at_px),
            Event::MoveStroke { to_px } => self.move_stroke(to_px),
            Event::EndStroke => self.end_stroke(),
            Event::CancelStroke => self.cancel_stroke(),
            Event::Apply(command) if self.may_change_world() => self.order(Order::Apply(command)),
            Event::Apply(_) => {}

            Event::Dive { at } => self.ask_to_dive(at),
            Event::Surface => self.surface(),
            Event::Thumb { id, at_px } => self.put_thumb(id, at_px),
            Event::Lift { id } => self.lift_thumb(id),
            Event::SetHands(hands) => self.set_hands(hands),
            Event::Steer { x, y, absorbs } => self.steer(x, y, absorbs),
            Event::Make(protein) => self.play_move(Move::Make(protein)),
            Event::Buy(upgrade) => self.play_move(Move::Buy(upgrade)),
            Event::Lay => self.play_move(Move::Lay),
            Event::UseTool(brush) => self.use_tool(&brush),

            Event::Rewind { to_minute } => {
                self.seek(Aim::Minute(to_minute), self.asks_before_seeking)
            }
            Event::RewindToStart => self.seek(Aim::Start, self.asks_before_seeking),
            Event::Undo => self.seek(Aim::BeforeLastAct, self.asks_before_seeking),
            Event::Redo => self.seek(Aim::AfterNextAct, self.asks_before_seeking),
            Event::CancelRewind => self.cancel_rewind(),

            Event::SetView(view) => self.view = view,
            Event::SetLevelFilter(filter) => self.filter = filter,
            Event::DismissNotice => (self.notice, self.news) = (None, None),

            Event::Resize {
                width_px,
                height_px,
                density,
            } => {
                self.rig.resize(width_px, height_px, density);
            }
            Event::SetVisible(visible) => {
                self.hidden = !visible;
                self.pace = Pace::default();
                self.animation.rest();
                if !visible {
                    self.drop_thumbs();
                }
            }

            Event::Touch => {
                self.rig.stop();
                self.pursuit.iter_mut().for_each(Pursuit::touch);
            }
            Event::Pan { by_px } => {
                self.cancel_stroke();
                let density = self.rig.density();
                self.pursuit
                    .take_if(|it| is_sane(by_px) && it.is_shaken_off(by_px, density));
                self.rig.pan(by_px);
            }
            Event::Fling { px_per_second } if !self.is_following() => self.rig.fling(px_per_second),
            Event::Fling { .. } => {}
            Event::Pinch { focus_px, factor } => {
                self.cancel_stroke();
                self.pursuit.iter_mut().for_each(Pursuit::pinch);
                self.rig.pinch(focus_px, factor);
            }
            Event::DoubleTap { at_px } => self.rig.double_tap(at_px),
            Event::Tap { at_px } => self.pick(at_px),
            Event::ShowWholeMap => self.rig.show_whole_map(),
            Event::Follow(follows) => self.follow(follows),
            Event::FlyTo(at) => {
                self.surface();
                self.fly_to(at, None);
            }
            Event::FlyToLineage(lineage) => {
                self.surface();
                self.order(Order::FlyToLineage(lineage));
            }
        }
    }

    /// Shows the world as the simulation's thread has just read it.
    pub(crate) fn show(&mut self, reading: Reading) {
        self.happenings.add_doings(&reading.doings);
        if (reading.quest.as_ref()).is_some_and(|it| it.1.outcome.is_some()) {
            self.ended = true;
            self.drop_thumbs();
            self.interrupt_stroke();
        }
        self.reading = Some(reading);
    }

    pub(crate) fn take_happenings(&mut self) -> Vec<Happening> {
        self.happenings.take()
    }

    pub(crate) fn session(&self) -> Session {
        Session {
            viewpoint: self.rig.viewpoint(),
            paused: self.paused,
        }
    }

    pub(crate) fn tell(&mut self, text: String, is_problem: bool) {
        if is_problem {
            log::warn!("{text}");
        }
        self.notice = Some(Notice {
            serial: serial::unique(),
            text,
            is_problem,
        });
    }

    pub(crate) fn refuse(&mut self, text: String) {
        self.news = Some(Notice {
            serial: serial::unique(),
            text,
            is_problem: false,
        });
    }

    pub(crate) fn wish(&self) -> Wish {
        Wish {
            camera: self.rig.camera(),
            // A hunter that is filtered out would still bite.
            selection: if self.is_diving() {
                Selection::default()
            } else {
                Selection::new(self.view, self.filter)
            },
            probe: self.probe,
            wants_overview: self.wants_overview,
            is_one_handed: self.hands == Hands::One,
        }
    }

    pub(crate) fn reading_is_stale(&self) -> bool {
        let wish = self.wish();
        self.reading.as_ref().is_some_and(|reading| {
            let serves = reading.wish == wish
                || (reading.wish.probe == wish.probe
                    && reading.wish.wants_overview == wish.wants_overview
                    && reading.wish.is_one_handed == wish.is_one_handed
                    && reading.scene.covers(&wish.camera, wish.selection));
            reading.outdated || !serves
        })
    }
}

fn is_gesture(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        BeginStroke { .. }
            | Pan { .. }
            | Fling { .. }
            | Pinch { .. }
            | DoubleTap { .. }
            | Tap { .. }
            | ShowWholeMap
            | Follow(_)
    )
}

fn cuts_in_on_a_stroke(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        NewGame(_)
            | NewQuest(_)
            | Dive { .. }
            | Load(_)
            | Step
            | BeginStroke { .. }
            | Apply(_)
            | Rewind { .. }
            | RewindToStart
            | Undo
            | Redo
            | SetVisible(false)
    )
}
