//! Being the cell: what the dive's buttons do, and what is said about it.

mod bearings;
mod grow;
mod hints;
mod hud;
mod purchase;
mod tags;

pub(crate) use hints::hint_line;
pub(crate) use hud::{PausePage, dive_hud};
pub(crate) use tags::{TagPlace, tags_in_view};

use grows_quest::Means;
use grows_session::{Brush, Happening, SessionEvent};
use grows_sim::Hex;
use grows_sim::dive::{CueKind, Dive, Protein, STEPS_PER_SECOND, Upgrade};
use grows_storage::Hint;

use crate::features::dive::bearings::Bearings;
use crate::features::dive::grow::GrowPage;
use crate::features::dive::hints::advance_hint;
use crate::features::dive::purchase::Purchase;
use crate::features::tools::{ToolAction, ToolSlot, offer_of};
use crate::features::tutorial::TutorialAction;
use crate::framework::prelude::*;

const REMARK_STEPS: u64 = 2 * STEPS_PER_SECOND as u64;
const REBIRTH_REMARK_STEPS: u64 = 5 * STEPS_PER_SECOND as u64;

#[derive(Clone, Default)]
pub(crate) struct DiveState {
    /// The hint on the screen, and the step at which it came up.
    hint: Option<(Hint, u64)>,
    /// A few words in place of the cell's status, and the step at which they go.
    remark: Option<(String, u64)>,
    bearings: Bearings,
    /// The cell's level and how often it had hatched from an egg, when it was last seen alive.
    last_alive: Option<(u8, u32)>,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum DiveAction {
    Dive(Option<Hex>),
    Surface,
    OpenGrowPage,
    Make(Protein),
    Buy(Upgrade),
    Lay,
    Use(ToolSlot),
    /// Swims in this direction until told otherwise. It is for a screen reader.
    Swim(i8, i8),
    FollowGuide,
    SkipHint(Hint),
}

impl StatefulAction for DiveAction {
    type State = DiveState;

    fn update(self, state: &mut DiveState, cx: &Context) -> Vec<Effect> {
        let absorbs = true;
        let swim = |x, y| effects![Message::Resume, Message::Steer { x, y, absorbs }];
        match self {
            Self::Dive(at) => effects![
                TutorialAction::End,
                ToolAction::Close,
                Message::DropPick,
                DISMISS_WORLD_NEWS,
                Message::Dive { at }
            ],
            Self::Surface => effects![RouteChange::Clear, Message::Surface],
            Self::OpenGrowPage => effects![Visit(GrowPage::new(cx))],
            Self::Make(protein) => effects![Message::Make(protein)],
            Self::Buy(upgrade) => effects![
                Purchase::Upgrade(upgrade).make_proteins(cx),
                Message::Buy(upgrade)
            ],
            Self::Lay => effects![Purchase::Egg.make_proteins(cx), Message::Lay],
            Self::Use(slot) => {
                let Some(offer) = offer_of(cx, slot) else {
                    return Vec::new();
                };
                let Means::Brush { tool, radius } = offer.means else {
                    return Vec::new();
                };
                let proteins = Purchase::Use(slot, offer).make_proteins(cx);
                let use_tool = Message::UseTool(Brush::Tool { tool, radius });
                effects![RouteChange::Clear, Sound::Dab, proteins, use_tool]
            }
            Self::Swim(x, y) => swim(x.into(), y.into()),
            Self::FollowGuide => {
                effects![state.bearings.way.map(|it| swim(it.x.into(), it.y.into()))]
            }
            Self::SkipHint(hint) => {
                let skipped = state.hint.take_if(|it| it.0 == hint);
                effects![skipped.map(|_| mark_seen(hint))]
            }
        }
    }

    fn clicks(&self) -> bool {
        matches!(
            self,
            Self::OpenGrowPage | Self::Swim(..) | Self::FollowGuide | Self::SkipHint(_)
        )
    }
}

impl Listener for DiveState {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        match (event, cx.session.dive.as_deref()) {
            (AppEvent::WorldOpened(_), _) | (AppEvent::Refresh, None) => *self = Self::default(),
            (AppEvent::Session(SessionEvent::Happened(Happening::Cue(cue))), Some(dive)) => {
                self.remark_on(dive, cue)
            }
            (AppEvent::Refresh, Some(dive)) => {
                self.remark.take_if(|it| dive.steps() >= it.1);
                if dive.cell().dead_steps == 0 {
                    self.last_alive = Some((dive.cell().level(), dive.tally().hatched));
                }
                self.bearings.refresh(dive, cx.session.quest());
                if cx.is_playing && cx.session.quest().is_none() {
                    let seen = advance_hint(&mut self.hint, dive, &cx.profile);
                    return effects![seen.map(mark_seen)];
                }
            }
            _ => {}
        }
        Vec::new()
    }
}

impl DiveState {
    fn remark_on(&mut self, dive: &Dive, cue: &CueKind) {
        let level = dive.cell().level();
        let text = match (cue, self.last_alive) {
            (CueKind::Reborn, Some((_, hatched))) if dive.tally().hatched > hatched => {
                t!("cell-hatched", level = level)
            }
            (CueKind::Reborn, Some((before, _))) if level < before => {
                t!("cell-reborn-smaller", level = level)
            }
            (CueKind::Reborn, Some(_)) => t!("cell-reborn"),
            (CueKind::Combined | CueKind::Bought(Upgrade::Size), _) => {
                t!("cell-grew", level = level)
            }
            (CueKind::PouchFull(it), _) => match purchase::can_use(dive, *it) {
                true => t!("cell-pouch-full-so-make", name = text::name("nutrient", it)),
                false => t!("cell-pouch-full", name = text::name("nutrient", it)),
            },
            _ => return,
        };
        let steps = match cue {
            CueKind::Reborn => REBIRTH_REMARK_STEPS,
            _ => REMARK_STEPS,
        };
        self.remark = Some((text, dive.steps() + steps));
    }
}

fn mark_seen(hint: Hint) -> Effect {
    edit_profile(move |it| it.hints_seen[hint as usize] = true)
}

/// The dive then waits for a thumb, so that the player is ready when it goes on.
pub(crate) fn pause_dive(cx: &Context) -> Option<Message> {
    cx.is_diving().then_some(Message::Pause)
}

/// Passes on a thumb or the keys, which also resume a paused dive.
pub(crate) fn steer(message: Message, cx: &Context) -> Vec<Effect> {
    let is_felt = cx.routes.is_empty() && cx.device.is_visible && cx.is_diving();
    effects![is_felt.then(|| effects![cx.session.is_paused.then_some(Message::Resume), message])]
}
