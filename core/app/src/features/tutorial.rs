//! The prompts of a first launch. Each waits for a gesture, for an event in the world, or for a tool.

use grows_session::TriggerKind;
use grows_sim::Tool;

use crate::features::quests::{StoryPage, is_new_to_the_story};
use crate::features::tools::{ToolAction, ToolSlot, chosen_tool, shows_tray};
use crate::framework::prelude::*;

/// A share of the screen's shorter side.
const ENOUGH_DRAG: f64 = 0.5;
/// As a natural logarithm, in or out.
const ENOUGH_ZOOM: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lesson {
    Drag,
    Pinch,
    Combine,
    Egg,
    Wall,
    Tools,
    Sow,
    Undo,
    Amoeba,
    Pen,
    Inspect,
}

impl Lesson {
    const ALL: [Self; 11] = [
        Self::Drag,
        Self::Pinch,
        Self::Combine,
        Self::Egg,
        Self::Wall,
        Self::Tools,
        Self::Sow,
        Self::Undo,
        Self::Amoeba,
        Self::Pen,
        Self::Inspect,
    ];

    fn trigger(self) -> Option<TriggerKind> {
        match self {
            Self::Combine => Some(TriggerKind::Combine),
            Self::Egg => Some(TriggerKind::Egg),
            Self::Wall => Some(TriggerKind::FallingWall),
            _ => None,
        }
    }

    /// The tool that the lesson puts in the player's hand, and waits for a stroke of.
    fn tool(self) -> Option<ToolSlot> {
        let tool = match self {
            Self::Sow => Tool::Creature { lineage: None },
            Self::Amoeba => Tool::Amoeba,
            Self::Pen => Tool::Boulder,
            _ => return None,
        };
        Some(ToolSlot::of(Some(tool)))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Tutorial {
    /// `None` outside the tutorial.
    lesson: Option<Lesson>,
    /// The event that the lesson waited for has happened, and the clock was paused on it.
    has_triggered: bool,
    /// How much of the lesson's gesture has been made. It is done at 1.
    practice: f64,
}

pub(crate) fn is_in_tutorial(model: &Model) -> bool {
    model.state::<Tutorial>().lesson.is_some()
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum TutorialAction {
    Finish(Lesson),
    End,
}

impl StatefulAction for TutorialAction {
    type State = Tutorial;

    fn update(self, state: &mut Tutorial, cx: &Context) -> Vec<Effect> {
        match (self, state.lesson) {
            (Self::Finish(lesson), Some(shown)) if lesson == shown => {
                state.begin(Lesson::ALL.get(lesson as usize + 1).copied(), cx)
            }
            (Self::End, Some(_)) => state.begin(None, cx),
            _ => Vec::new(),
        }
    }
}

impl Listener for Tutorial {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        if let AppEvent::WorldOpened(wanted) = event {
            // The only world of a player who has not finished the tutorial is the tutorial's own.
            let was_cut_short = matches!(wanted, Wanted::Saved(_))
                && cx.session.wild().is_some()
                && !cx.profile.tutorial_seen
                && cx.worlds().count() == 1;
            let begins = *wanted == Wanted::Tutorial || was_cut_short;
            return effects![begins.then(|| self.begin(Some(Lesson::Drag), cx))];
        }
        let Some(lesson) = self.lesson else {
            return Vec::new();
        };
        let shorter_px = f64::from(cx.session.camera.width_px.min(cx.session.camera.height_px));
        let practice = match (lesson, event) {
            (_, AppEvent::WentHome) => return effects![TutorialAction::End],
            (_, AppEvent::Refresh) if cx.session.has_triggered && !self.has_triggered => {
                self.has_triggered = true;
                return vec![Effect::Haptic];
            }
            (Lesson::Drag, AppEvent::Gesture(Message::Pan { by_px })) => {
                by_px.x.hypot(by_px.y) / (shorter_px * ENOUGH_DRAG)
            }
            (Lesson::Pinch, AppEvent::Gesture(Message::Pinch { factor, .. })) => {
                factor.ln().abs() / ENOUGH_ZOOM
            }
            (Lesson::Pinch, AppEvent::Gesture(Message::DoubleTap { .. }))
            | (Lesson::Inspect, AppEvent::Gesture(Message::Tap { .. }))
            | (Lesson::Tools, AppEvent::ToolsOpened)
            | (Lesson::Undo, AppEvent::UndoPressed) => 1.0,
            (_, AppEvent::StrokeEnded) if lesson.tool() == Some(chosen_tool(cx)) => 1.0,
            _ => 0.0,
        };
        if practice.is_finite() {
            self.practice += practice;
        }
        effects![(self.practice >= 1.0).then_some(TutorialAction::Finish(lesson))]
    }
}

impl Tutorial {
    /// `None` ends the tutorial.
    fn begin(&mut self, lesson: Option<Lesson>, cx: &Context) -> Vec<Effect> {
        *self = Self {
            lesson,
            ..Self::default()
        };
        let first_step = match lesson {
            None => vec![edit_profile(|it| it.tutorial_seen = true)],
            Some(Lesson::Tools) if shows_tray(cx) => {
                effects![TutorialAction::Finish(Lesson::Tools)]
            }
            // The Undo lesson paused the clock, which gave time to build the pen.
            Some(Lesson::Inspect) => effects![ToolAction::Close, Message::Resume],
            Some(lesson) => effects![lesson.tool().map(ToolAction::TakeUp)],
        };
        effects![
            cx.session.has_triggered.then_some(Message::Resume),
            Message::SetTrigger(lesson.and_then(Lesson::trigger)),
            first_step
        ]
    }
}

pub(crate) fn tutorial_prompt(ui: &mut ScreenBuilder) -> Option<Page> {
    let tutorial = ui.cx.state::<Tutorial>();
    let (lesson, watch) = (tutorial.lesson?, t!("lesson-watch"));
    let id = text::id_for("lesson", lesson);
    let is_waiting = lesson.trigger().is_some() && !tutorial.has_triggered;
    let (title, text) = match is_waiting {
        true => (watch.clone(), t!(id + "-awaited")),
        false => (t!(id), t!(id + "-text")),
    };

    let is_last = Lesson::ALL.last() == Some(&lesson);
    let skip = (!is_last).then(|| ui.control(t!("skip"), TutorialAction::End));
    let story = (is_last || lesson == Lesson::Drag)
        .then(|| ui.control(t!("quest-story"), Visit(StoryPage)));
    let label = if is_last { t!("done") } else { t!("next") };
    let next = ui.control(label, TutorialAction::Finish(lesson));
    let mut actions = Vec::from_iter(skip);
    match story {
        // The story is the best way in for a new player.
        Some(story) if !is_last && is_new_to_the_story(ui.cx) => {
            actions.extend([next, story.primary()])
        }
        _ => {
            actions.extend(story);
            // Next does not stand out while the lesson waits for the world or for a tool.
            actions.push(next.primary_if(!is_waiting && !shows_tray(ui.cx)));
        }
    }
    ui.layout = PageLayout::Prompt;
    let page = ui.page(watch, vec![paragraph(text)]);
    Some(page.with_title(title).with_actions(actions))
}
