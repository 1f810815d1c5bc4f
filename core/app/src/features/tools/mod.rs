//! The tool in the player's hand, and the strokes made with it.

mod catalog;
mod climate;
mod tray;

pub use catalog::{ToolKinds, ToolSlot};
pub(crate) use climate::{ClimatePage, climate_button};
pub(crate) use tray::tray;

use std::collections::HashMap;

use grows_quest::{Means, Offer};
use grows_session::{Brush, ScreenPoint, SeekTarget, SessionEvent, WildView};
use grows_sim::{FlyKind, LineageId};

use crate::features::designer::{DesignAction, chosen_design};
use crate::framework::prelude::*;

const RADII: [u8; 5] = [0, 1, 2, 4, 8];

#[derive(Clone, Default)]
pub(crate) struct Toolbox {
    is_open: bool,
    slot: ToolSlot,
    /// Each tool keeps its own, so that a wide eraser does not make a thick fence.
    radii: HashMap<ToolSlot, u8>,
    kinds: ToolKinds,
    is_drawing: bool,
    /// What the last stroke changed and killed, until the player does something else.
    toll: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum ToolAction {
    Open,

    Close,
    Choose(ToolSlot),
    ChooseLineage(Option<LineageId>),
    ChooseRock(u8),
    ChooseFly(FlyKind),
    NextSize,
    Undo,
    Redo,
}

impl StatefulAction for ToolAction {
    type State = Toolbox;

    fn update(self, state: &mut Toolbox, cx: &Context) -> Vec<Effect> {
        let cancel = state.cancel_stroke();
        state.toll = None;
        match self {
            Self::Open => {
                return effects![cancel, state.take_up(state.slot)];
            }

            Self::Undo => return effects![cancel, Message::Seek(SeekTarget::BeforeLastEdit)],
            Self::Redo => return effects![cancel, Message::Seek(SeekTarget::AfterNextEdit)],
            Self::Choose(slot) if slot.is_design() && cx.profile.designs.is_empty() => {
                return effects![cancel, DesignAction::New];
            }
            Self::Choose(slot) => state.slot = slot,
            Self::Close => state.is_open = false,
            Self::ChooseLineage(lineage) => state.kinds.lineage = lineage,
            Self::ChooseRock(rock) => state.kinds.rock = rock,
            Self::ChooseFly(fly) => state.kinds.fly = fly,
            Self::NextSize => {
                let larger = RADII.into_iter().find(|&it| Some(it) > state.radius());
                state.radii.insert(state.slot, larger.unwrap_or(0));
            }
        }
        effects![cancel]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum StrokeAction {
    Begin,
    End,
    Cancel,
}

impl StatefulAction for StrokeAction {
    type State = Toolbox;

    fn update(self, state: &mut Toolbox, _: &Context) -> Vec<Effect> {
        match self {
            Self::Begin => {
                (state.is_drawing, state.toll) = (true, None);
                Vec::new()
            }
            Self::End => effects![std::mem::take(&mut state.is_drawing).then(|| effects![
                Message::EndStroke,
                Effect::Haptic,
                Sound::Dab
            ])],
            Self::Cancel => effects![state.cancel_stroke()],
        }
    }
}

impl Listener for Toolbox {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        match event {
            AppEvent::WorldOpened(wanted) => {
                *self = Self::default();
                self.is_open = matches!(wanted, Wanted::NewQuest(quest) if !quest.is_chapter());
            }
            &AppEvent::Session(SessionEvent::Edited { changed, killed }) if shows_tray(cx) => {
                self.toll = Some((changed, killed))
            }
            AppEvent::WentHome => self.is_open = false,
            AppEvent::DesignReleased => return self.take_up(ToolSlot::of(None)),
            AppEvent::LastDesignDeleted if self.slot.is_design() => self.slot = ToolSlot::default(),
            // A quest may take a tool away.
            AppEvent::Refresh if cx.quest_in_play().is_some() => {
                let offered = offered_tools(cx);
                self.is_open &= !offered.is_empty();
                if offered.iter().all(|it| it.0 != self.slot) {
                    self.slot = offered.first().map_or(self.slot, |it| it.0);
                }
            }
            _ => {}
        }
        Vec::new()
    }
}

impl Toolbox {
    fn radius(&self) -> Option<u8> {
        let first = self.slot.first_radius()?;
        Some(self.radii.get(&self.slot).copied().unwrap_or(first))
    }

    /// The chosen kinds, but without the lineage if that has died out since.
    fn kinds_in(&self, wild: &WildView) -> ToolKinds {
        let is_alive = |id| wild.living.iter().any(|it| it.0 == id);
        let mut kinds = self.kinds;
        kinds.lineage.take_if(|id| !is_alive(*id));
        kinds
    }

    fn take_up(&mut self, slot: ToolSlot) -> Vec<Effect> {
        (self.is_open, self.slot) = (true, slot);
        effects![RouteChange::Clear, Message::DropPick]
    }

    fn cancel_stroke(&mut self) -> Option<Message> {
        std::mem::take(&mut self.is_drawing).then_some(Message::CancelStroke)
    }

    fn brush(&self, cx: &Context) -> Option<Brush> {
        if let Some(Means::Brush { tool, radius }) = offer_of(cx, self.slot).map(|it| it.means) {
            return Some(Brush::Tool { tool, radius });
        }
        match self.slot.tool(self.kinds_in(cx.session.wild()?)) {
            Some(tool) => Some(Brush::Tool {
                tool,
                radius: self.radius().unwrap_or(0),
            }),
            None => chosen_design(cx).cloned().map(Brush::Design),
        }
    }
}

pub(crate) fn chosen_tool(model: &Model) -> ToolSlot {
    model.state::<Toolbox>().slot
}

/// The tray is in view, and so one finger draws.
pub(crate) fn shows_tray(model: &Model) -> bool {
    model.state::<Toolbox>().is_open && model.is_playing && model.routes.is_empty()
}

/// The tools that the quest in play allows, in its order.
pub(crate) fn offered_tools<'a>(cx: &'a Context) -> Vec<(ToolSlot, &'a Offer)> {
    let with_slot = |it: &'a Offer| Some((ToolSlot::offered_by(&it.means)?, it));
    cx.quest_offers().filter_map(with_slot).collect()
}

pub(crate) fn offer_of<'a>(cx: &'a Context, slot: ToolSlot) -> Option<&'a Offer> {
    cx.quest_offers()
        .find(|it| ToolSlot::offered_by(&it.means) == Some(slot))
}

pub(crate) fn draw_to(at_px: ScreenPoint, cx: &Context) -> Vec<Effect> {
    let toolbox = cx.state::<Toolbox>();
    match (shows_tray(cx), toolbox.is_drawing) {
        (false, _) => effects![StrokeAction::Cancel],
        (true, true) => effects![Message::MoveStroke { to_px: at_px }],
        (true, false) => match toolbox.brush(cx) {
            Some(brush) => effects![StrokeAction::Begin, Message::BeginStroke { brush, at_px }],
            None => Vec::new(),
        },
    }
}

/// Cancels any stroke once the tray has gone from view.
pub(crate) fn cancel_hidden_stroke(cx: &Context) -> Vec<Effect> {
    let is_in_view = cx.device.is_visible && shows_tray(cx);
    effects![(cx.state::<Toolbox>().is_drawing && !is_in_view).then_some(StrokeAction::Cancel)]
}
