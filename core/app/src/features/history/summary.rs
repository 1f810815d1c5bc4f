//! What happened during a stretch at full speed, which is too fast to follow.

use std::sync::Arc;

use grows_session::{Speed, WildView};
use grows_sim::{Entry, Importance, Lineage, LineageId, MINUTES_PER_DAY, Origin};

use super::chronicle::entry_card;
use super::ranking::{leaders, outlook_card};
use super::tree::lineage_card;
use crate::framework::prelude::*;

const SHORTEST_STRETCH_MINUTES: u32 = MINUTES_PER_DAY;
const MOST_EVENTS: usize = 12;

#[derive(Clone, Default)]
pub(crate) struct FastStretch(Option<SummaryPage>);

/// How the world stood when the stretch began.
#[derive(Clone, Hash)]
struct SummaryPage {
    minute: u32,
    populations: Arc<[(LineageId, u64)]>,
}

impl Listener for FastStretch {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        let (session, world) = (&cx.session, cx.session.world.as_ref());
        let (AppEvent::Refresh, Some((world, wild))) = (event, world.zip(session.wild())) else {
            self.0
                .take_if(|_| matches!(event, AppEvent::WorldOpened(_)));
            return Vec::new();
        };
        if session.speed == Speed::Fastest && !session.is_paused {
            self.0.get_or_insert_with(|| SummaryPage {
                minute: world.minute,
                populations: Arc::clone(&wild.living),
            });
            return Vec::new();
        }
        let is_free = cx.map_is_live()
            && !cx.is_diving()
            && session.quest().is_none()
            && session.stopped_for.is_none();
        let is_welcome = is_free
            && matches!(
                cx.notice_kind(),
                None | Some(NoticeKind::WorldNews | NoticeKind::Info)
            );
        let stretch = self
            .0
            .take()
            .filter(|it| is_welcome && world.minute >= it.minute + SHORTEST_STRETCH_MINUTES);
        effects![stretch.zip(leaders(wild).first()).map(|(page, leader)| {
            let time = text::duration((world.minute - page.minute) / 60 * 60);
            let text = t!(
                "summary-headline",
                time = &time,
                name = &leader.name,
                count = page.events(wild).len()
            );
            let lost = page.own_lineage(wild).filter(|it| it.ended_at.is_some());
            let text = lost.map_or(text, |it| {
                t!("summary-own-died-out", time = &time, name = &it.name)
            });
            Notice::new(NoticeKind::WorldNews, text).offering(t!("summary-show"), Visit(page))
        })]
    }
}

impl SummaryPage {
    /// Of those that the player released, the one that was largest when the stretch began.
    fn own_lineage<'a>(&self, wild: &'a WildView) -> Option<&'a Lineage> {
        let own = wild
            .lineages
            .iter()
            .filter(|it| it.origin == Origin::Designed && self.before(it.id) > 0);
        own.max_by_key(|it| self.before(it.id))
    }

    /// The most important, in the order in which they happened.
    fn events<'a>(&self, wild: &'a WildView) -> Vec<&'a Entry> {
        let importance = |it: &Entry| it.event.importance_among(&wild.lineages);
        let mut events = Vec::from_iter(
            wild.chronicle
                .iter()
                .filter(|it| it.minute > self.minute && importance(it) > Importance::Routine),
        );
        events.sort_by_key(|it| importance(it));
        events.drain(..events.len().saturating_sub(MOST_EVENTS));
        events.sort_by_key(|it| it.number);
        events
    }

    fn before(&self, id: LineageId) -> u64 {
        self.populations
            .iter()
            .find(|it| it.0 == id)
            .map_or(0, |it| it.1)
    }
}

impl Route for SummaryPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let Some(wild) = ui.cx.session.wild() else {
            return ui.page(t!("summary"), Vec::new());
        };
        let total = |counts: &[(LineageId, u64)]| counts.iter().map(|it| it.1).sum::<u64>();
        let figures = t!(
            "summary-figures",
            clock = text::clock(self.minute),
            before = total(&self.populations),
            now = total(&wild.living)
        );
        let mut rows = vec![paragraph(figures)];
        if let Some(leader) = leaders(wild).first() {
            rows.extend([
                heading(t!("history-leader")),
                outlook_card(ui, wild, leader).into(),
            ]);
        }
        let changes = Vec::from_iter(wild.lineages.iter().map(|it| {
            (
                wild.population(it.id) as i64 - self.before(it.id) as i64,
                it,
            )
        }));
        let riser = changes.iter().max_by_key(|it| it.0).filter(|it| it.0 > 0);
        let faller = changes.iter().min_by_key(|it| it.0).filter(|it| it.0 < 0);
        let own_id = self.own_lineage(wild).map(|it| it.id);
        let own = changes.iter().find(|it| Some(it.1.id) == own_id);
        for (title, mover) in [
            (t!("history-your-design"), own),
            (t!("summary-riser"), riser),
            (t!("summary-faller"), faller),
        ] {
            let Some(&(_, lineage)) = mover else { continue };
            let mut card = lineage_card(ui, wild, lineage);
            card.lines.push(t!(
                "summary-change",
                before = self.before(lineage.id),
                now = wild.population(lineage.id)
            ));
            rows.extend([heading(title), card.into()]);
        }
        let events = self.events(wild);
        rows.extend((!events.is_empty()).then(|| heading(t!("history-chronicle"))));
        rows.extend(events.into_iter().map(|it| entry_card(ui, wild, it).into()));
        ui.page(t!("summary"), rows)
    }
}
