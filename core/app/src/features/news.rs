//! Telling the player what has just happened in the world.

use std::time::Duration;

use grows_session::{Rejection, SessionEvent, WildView};
use grows_sim::{Cause, Command, Disaster, Entry, Event, Importance, Origin};

use crate::features::map::FlyTo;
use crate::features::rewind::{OpenRewind, RewindPage};
use crate::features::tools::ToolSlot;
use crate::features::tutorial::{TutorialAction, is_in_tutorial, shows_a_tip};
use crate::framework::prelude::*;

/// Everyday news comes no more often than this, however fast the game runs.
const QUIET_TIME: Duration = Duration::from_secs(25);

/// What the player knows already. A world that has just opened has no news.
#[derive(Clone, Default)]
pub(crate) struct News {
    /// The number that the chronicle's next entry will have.
    next_entry: Option<u64>,
    is_extinct: bool,
    quiet_until: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    Everyday,
    /// The player may well have been working towards it.
    Awaited,
}

/// `None` for what the player has just done, or is told in another way.
fn interest(entry: &Entry, wild: &WildView) -> Option<Interest> {
    let is_designed = |id| {
        wild.lineage(id)
            .is_some_and(|it| it.origin == Origin::Designed)
    };
    match entry.event {
        Event::Extinction { .. } | Event::DisasterBegan { .. } => None,
        Event::DisasterEnded {
            kind: Disaster::Meteor,
            ..
        } => None,
        Event::LineageBorn { lineage } if is_designed(lineage) => None,
        Event::ColonyCrystallised { .. } if wild.tools_used => Some(Interest::Awaited),
        Event::DisasterEnded { .. } | Event::Aftermath { .. } => Some(Interest::Awaited),
        event
            if event.lineage().is_some_and(is_designed)
                && event.importance_among(&wild.lineages) > Importance::Routine =>
        {
            Some(Interest::Awaited)
        }
        event => (event.importance_among(&wild.lineages) > Importance::Routine)
            .then_some(Interest::Everyday),
    }
}

impl Listener for News {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        match (event, cx.session.wild()) {
            (AppEvent::WorldOpened(_), _) => *self = Self::default(),
            (AppEvent::Session(SessionEvent::Rejected(why)), _) => {
                return effects![Sound::Refusal, Notice::info(rejection_text(why))];
            }
            (AppEvent::Refresh, Some(wild)) if cx.map_is_live() && !cx.session.is_drawing => {
                return self.report(wild, cx);
            }
            _ => {}
        }
        Vec::new()
    }
}

impl News {
    fn report(&mut self, wild: &WildView, cx: &Context) -> Vec<Effect> {
        let next_entry = wild.chronicle.last().map_or(0, |it| it.number + 1);
        let first_new = self.next_entry.replace(next_entry).unwrap_or(next_entry);
        // A dive is not interrupted. An extinction during one is reported on surfacing.
        if cx.session.is_diving {
            return Vec::new();
        }
        let was_extinct = std::mem::replace(&mut self.is_extinct, wild.extinction.is_some());
        match wild.extinction {
            _ if cx.session.rewinding.is_some() || cx.routes.contains::<RewindPage>() => Vec::new(),
            Some(cause) if !was_extinct && cx.session.quest().is_none() => effects![
                Message::AcknowledgeStop,
                DISMISS_WORLD_NEWS,
                TutorialAction::End,
                interrupt(ExtinctPage(cause))
            ],
            _ if cx.profile.preferences.news && cx.session.stopped_for.is_none() => {
                effects![self.headline(wild, first_new, cx)]
            }
            _ => Vec::new(),
        }
    }

    /// The most interesting entry from this number on, if it is worth the interruption.
    fn headline(&mut self, wild: &WildView, first_number: u64, cx: &Context) -> Option<Notice> {
        let chronicle = &wild.chronicle;
        let fresh = &chronicle[chronicle.partition_point(|it| it.number < first_number)..];
        let (interest, entry) = fresh
            .iter()
            .filter_map(|it| Some((interest(it, wild)?, it)))
            .max_by_key(|it| it.0)?;
        let is_welcome = match interest {
            Interest::Awaited => {
                matches!(cx.notice_kind(), None | Some(NoticeKind::WorldNews))
                    && !is_in_tutorial(cx)
            }
            Interest::Everyday => {
                cx.notice.is_none()
                    && !is_in_tutorial(cx)
                    && !shows_a_tip(cx)
                    && cx.quest.is_none()
                    && cx.now >= self.quiet_until
            }
        };
        is_welcome.then(|| {
            self.quiet_until = cx.now + QUIET_TIME;
            let text = text::event(&entry.event, &wild.lineages);
            let go = entry
                .at
                .map(FlyTo::Cell)
                .or(entry.event.lineage().map(FlyTo::Lineage));
            let notice = Notice::new(NoticeKind::WorldNews, text);
            match go {
                Some(go) => notice.offering(t!("show"), go),
                None => notice,
            }
        })
    }
}

fn rejection_text(why: &Rejection) -> String {
    match why {
        Rejection::Denied(denial) => text::denial(*denial),
        Rejection::NoEffect(tool) => ToolSlot::of(*tool)
            .message("refusal")
            .unwrap_or_else(|| t!("refusal-no-room")),
        Rejection::NothingToUndo => t!("nothing-to-undo"),
        Rejection::NothingToRedo => t!("nothing-to-redo"),
        Rejection::AtEarliest { minute } => t!("earliest-in-reach", clock = text::clock(*minute)),
        Rejection::TooFullToRewind => t!("too-full-to-rewind"),
        Rejection::FutureNotKept(cause) => t!("future-not-kept", cause = cause_text(cause)),
        Rejection::HistoryLost => t!("rewind-lost"),
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct Reseed;

impl Action for Reseed {
    fn effects(self, _: &Context) -> Vec<Effect> {
        let reseed = Message::Apply(Command::Reseed);
        effects![RouteChange::Clear, reseed, Message::Resume]
    }
}

struct ExtinctPage(Cause);

impl Route for ExtinctPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Alert
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let rewind = ui.button(t!("rewind"), Glyph::Rewind, OpenRewind);
        let reseed = ui.button(t!("reseed"), Glyph::Sprout, Reseed);
        let rows = vec![
            paragraph(text::history::extinction(self.0)),
            rewind.with_detail(t!("rewind-after-extinction")).into(),
            reseed.with_detail(t!("reseed-help")).into(),
        ];
        ui.page(t!("lifeless"), rows)
            .with_actions([ui.leave(t!("look-around"))])
    }
}
