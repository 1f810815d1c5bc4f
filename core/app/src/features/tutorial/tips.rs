//! One line on each thing that a player meets on the map, the first time that it matters.

use std::time::Duration;

use grows_session::{Happening, SessionEvent};
use grows_sim::{Event, Tool};
use grows_storage::Tip;

use crate::features::tools::{ToolSlot, chosen_tool, shows_tray};
use crate::features::tutorial::is_in_tutorial;
use crate::framework::prelude::*;

const READING_TIME: Duration = Duration::from_secs(10);
/// After one tip, the world's own doings wait this long for the next.
const QUIET_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Default)]
pub(crate) struct Tips {
    shown: Option<Tip>,
    shown_at: Duration,
}

#[derive(Clone, Copy, Hash)]
struct DismissTip(Tip);

impl StatefulAction for DismissTip {
    type State = Tips;

    fn update(self, state: &mut Tips, _: &Context) -> Vec<Effect> {
        state.shown.take_if(|it| *it == self.0);
        Vec::new()
    }
}

impl Listener for Tips {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        if is_in_tutorial(cx) || matches!(event, AppEvent::WorldOpened(_)) {
            *self = Self {
                shown: None,
                shown_at: cx.now,
            };
            return Vec::new();
        }
        let waited = cx.now.saturating_sub(self.shown_at);
        self.shown.take_if(|_| waited >= READING_TIME);
        let tip = match event {
            AppEvent::Session(SessionEvent::Edited { .. }) if shows_tray(cx) => {
                Some(match chosen_tool(cx) == ToolSlot::of(Some(Tool::Amoeba)) {
                    true => Tip::Penning,
                    false => Tip::Undo,
                })
            }
            // A player who uses tools is told by the news, with the count.
            AppEvent::Session(SessionEvent::Happened(Happening::Crystallised)) => cx
                .session
                .wild()
                .filter(|it| !it.tools_used)
                .map(|_| Tip::Diamonds),
            _ if waited < QUIET_TIME => None,
            AppEvent::Session(SessionEvent::Happened(happening)) => tip_on(*happening),
            AppEvent::Refresh if !cx.profile.tips_seen[Tip::Why as usize] => {
                has_had_a_decline(cx).then_some(Tip::Why)
            }
            _ => None,
        };
        let tip = tip.filter(|&it| !cx.profile.tips_seen[it as usize] && is_map_bare(cx));
        effects![tip.map(|tip| {
            *self = Self {
                shown: Some(tip),
                shown_at: cx.now,
            };
            effects![
                DISMISS_WORLD_NEWS,
                edit_profile(move |it| it.tips_seen[tip as usize] = true)
            ]
        })]
    }
}

/// A tip and a banner together would hide much of the map, and often say the same.
pub(crate) fn shows_a_tip(cx: &Context) -> bool {
    cx.state::<Tips>().shown.is_some()
}

fn tip_on(happening: Happening) -> Option<Tip> {
    match happening {
        Happening::Combined => Some(Tip::Combining),
        Happening::Hatched => Some(Tip::Eggs),
        Happening::WallFell => Some(Tip::Walls),
        Happening::Kill => Some(Tip::Hunting),
        _ => None,
    }
}

fn has_had_a_decline(cx: &Context) -> bool {
    cx.session.wild().is_some_and(|wild| {
        wild.chronicle
            .iter()
            .any(|it| matches!(it.event, Event::Decline { .. }))
    })
}

fn is_map_bare(cx: &Context) -> bool {
    cx.is_playing
        && cx.routes.is_empty()
        && cx.session.quest().is_none()
        && !cx.is_diving()
        && cx.session.inspection().is_none()
}

pub(crate) fn tip_line(ui: &mut ScreenBuilder) -> Option<Line> {
    let tip = ui.cx.state::<Tips>().shown.filter(|_| is_map_bare(ui.cx))?;
    Some(Line {
        skip: ui.control(t!("dismiss"), DismissTip(tip)),
        speaker: String::new(),
        text: text::name("tip", tip),
    })
}
