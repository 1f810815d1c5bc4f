//! Drives a session as the app does, with a clock that the test turns.

use std::sync::Arc;
use std::time::Duration;

use grows_quest::Denial;
use grows_save::SavePlace;
use grows_scene::Camera;
use grows_session::{
    Frame, Hands, Happening, Message, Opened, Rejection, RewindStore, Scheduling, ScreenPoint,
    SeekTarget, Session, SessionError, SessionEvent, SessionOptions, SessionView, Source, Speed,
    WorldView,
};
use grows_sim::Settings;

pub(crate) const PHONE: Message = Message::Resize {
    width_px: 1080,
    height_px: 2400,
    density: 2.625,
};
pub(crate) const UNDO: Message = Message::ConfirmSeek(SeekTarget::BeforeLastEdit);
pub(crate) const REDO: Message = Message::ConfirmSeek(SeekTarget::AfterNextEdit);
const FRAME_MILLISECONDS: u32 = 25;

pub(crate) fn point(x: f64, y: f64) -> ScreenPoint {
    ScreenPoint { x, y }
}

pub(crate) fn rewind_to(minute: u32) -> Message {
    Message::ConfirmSeek(SeekTarget::Minute(minute))
}

/// This and the next two put the other options back to their defaults.
pub(crate) fn hidden(is_hidden: bool) -> Message {
    Message::SetOptions(SessionOptions {
        is_hidden,
        ..SessionOptions::default()
    })
}

pub(crate) fn set_hands(hands: Hands) -> Message {
    Message::SetOptions(SessionOptions {
        hands,
        ..SessionOptions::default()
    })
}

pub(crate) fn pause_on_milestones(pauses_on_milestones: bool) -> Message {
    Message::SetOptions(SessionOptions {
        pauses_on_milestones,
        ..SessionOptions::default()
    })
}

/// Repeats `turn` until it returns true, and fails the test if that takes more than `most_turns`.
#[track_caller]
pub(crate) fn repeat_until(most_turns: u32, mut turn: impl FnMut() -> bool) {
    assert!(
        (0..most_turns).any(|_| turn()),
        "still waiting after {most_turns} turns"
    );
}

pub(crate) struct Shell {
    pub session: Session,
    pub now: Duration,
}

impl Shell {
    pub(crate) fn new(scheduling: Scheduling, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            session: Session::new(1, scheduling, wake).unwrap(),
            now: Duration::from_secs(1000),
        }
    }

    pub(crate) fn empty() -> Self {
        Self::new(Scheduling::Manual, || {})
    }

    pub(crate) fn threaded() -> Self {
        Self::new(Scheduling::Threads, || {})
    }

    pub(crate) fn playing(settings: Settings) -> Self {
        Self::empty().opened(Source::Generate(settings))
    }

    /// On a phone's screen.
    pub(crate) fn opened(self, source: Source) -> Self {
        self.send([PHONE]);
        self.open(source).unwrap();
        self
    }

    /// On a phone's screen, and paused before the first minute.
    pub(crate) fn opened_paused(self, store: RewindStore, source: Source) -> Self {
        self.send([PHONE]);
        self.session.open(source, store).wait().unwrap();
        self.send([Message::Pause]);
        self
    }

    pub(crate) fn open(&self, source: Source) -> Result<Opened, SessionError> {
        self.open_with(source, [])
    }

    /// Sends the messages while the world is still opening.
    pub(crate) fn open_with(
        &self,
        source: Source,
        messages: impl IntoIterator<Item = Message>,
    ) -> Result<Opened, SessionError> {
        let opening = self.session.open(source, RewindStore::default());
        self.send(messages);
        opening.wait()
    }

    pub(crate) fn save(&self, place: SavePlace) -> Result<(), SessionError> {
        let saving = self.session.save(place);
        self.session.settle();
        saving.wait()
    }

    pub(crate) fn send(&self, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|it| self.session.send(it));
        self.session.settle();
    }

    /// Shows frames for this long on a device that always keeps up, and returns the last.
    pub(crate) fn watch(&mut self, milliseconds: u32) -> Frame {
        let mut frame = self.session.frame(self.now);
        self.session.settle();
        for _ in 0..milliseconds.div_ceil(FRAME_MILLISECONDS) {
            self.now += Duration::from_millis(FRAME_MILLISECONDS.into());
            frame = self.session.frame(self.now);
            self.session.settle();
        }
        frame
    }

    /// Plays at the fastest speed until the clock stops itself.
    pub(crate) fn run_until_it_stops(&self) {
        self.send([Message::SetSpeed(Speed::Fastest), Message::Resume]);
        repeat_until(1250, || {
            self.session.settle();
            !self.is_running()
        });
        self.session.settle();
    }

    pub(crate) fn camera(&self) -> Camera {
        self.session.frame(self.now).camera
    }

    pub(crate) fn view(&self) -> SessionView {
        self.session.view()
    }

    /// There is a world, which could be resumed.
    pub(crate) fn is_paused(&self) -> bool {
        let view = self.view();
        view.is_paused && view.world.is_some() && !view.is_opening && !view.is_ended
    }

    pub(crate) fn is_running(&self) -> bool {
        self.view().is_running
    }

    pub(crate) fn world(&self) -> Arc<WorldView> {
        self.view().world.expect("a world")
    }

    /// Discards the other events.
    pub(crate) fn take_happenings(&self) -> Vec<Happening> {
        Vec::from_iter(
            self.session
                .take_events()
                .into_iter()
                .filter_map(|event| match event {
                    SessionEvent::Happened(happening) => Some(happening),
                    _ => None,
                }),
        )
    }

    /// Discards the other events.
    pub(crate) fn take_rejection(&self) -> Option<Rejection> {
        self.session
            .take_events()
            .into_iter()
            .find_map(|event| match event {
                SessionEvent::Rejected(why) => Some(why),
                _ => None,
            })
    }

    /// Why the world or the quest refused the last command, if it did.
    pub(crate) fn take_denial(&self) -> Option<Denial> {
        match self.take_rejection()? {
            Rejection::Denied(denial) => Some(denial),
            other => panic!("{other:?}"),
        }
    }
}
