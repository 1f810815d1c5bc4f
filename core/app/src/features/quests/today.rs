//! Today's world: the page that offers it, and the results of each date.

use std::collections::BTreeSet;

use grows_quest::{Date, Quest};

use crate::features::quests::QuestAction;
use crate::features::quests::lists::stars_of;
use crate::framework::prelude::*;

/// Earlier results are reached a day at a time.
const MOST_LISTED: usize = 60;

/// Any date can be played, so that a wrong clock or a journey east loses none.
#[derive(Clone, Copy, Hash)]
pub(crate) struct TodayPage(pub Date);

impl Route for TodayPage {
    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![cx.routes.front::<Self>().map(|_| RouteChange::Pop)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let (date, cx) = (self.0, ui.cx);
        let quest = Quest::on(date);
        let mut rows = vec![
            result_card(ui, quest).into(),
            paragraph(text::quests::about(quest, "brief")),
        ];
        rows.extend(share_button(ui, quest).map(PageRow::from));
        let mut turn = |label, to: Option<Date>| {
            ui.control_if(to.is_some(), label, Visit(Self(to.unwrap_or(date))))
        };
        let next = date.next_day().filter(|&it| Some(it) <= cx.device.date);
        rows.push(tabs([
            turn(
                t!("today-day-before"),
                date.previous_day().filter(|it| it.year() > 0),
            ),
            turn(t!("today-day-after"), next),
        ]));
        rows.push(paragraph(t!("today-help")));
        let finished = cx
            .profile
            .collection
            .daily_scores
            .keys()
            .filter_map(|id| Quest::find(id));
        let dates = finished
            .chain(cx.saves.quests_underway.iter().copied())
            .filter_map(Quest::date);
        let others = BTreeSet::from_iter(dates.filter(|&it| it != date));
        rows.extend((!others.is_empty()).then(|| heading(t!("today-results"))));
        for other in others.into_iter().rev().take(MOST_LISTED) {
            rows.push(
                Card {
                    id: Some(ui.offer(Visit(Self(other)))),
                    ..result_card(ui, Quest::on(other))
                }
                .into(),
            );
        }
        let label = if cx.is_underway(quest) {
            t!("continue")
        } else {
            t!("play")
        };
        let play = ui.button(label, Glyph::Play, QuestAction::ShowBriefing(quest));
        ui.page(t!("today"), rows).with_actions([play.primary()])
    }
}

fn result_card(ui: &mut ScreenBuilder, quest: Quest) -> Card {
    let score = ui.cx.profile.collection.daily_scores.get(&*quest.id());
    Card {
        title: text::quests::name(quest),
        lines: Vec::from_iter(score.map(|&it| t!("today-best", score = score_text(quest, it)))),
        badge: if ui.cx.is_underway(quest) {
            t!("quest-underway")
        } else {
            String::new()
        },
        stars: Some(stars_of(ui.cx.profile.stars_of(quest))),
        emblem: Some(Emblem {
            glyph: Glyph::Calendar,
            colour: GOLD_COLOUR,
        }),
        ..Card::default()
    }
}

pub(super) fn score_text(quest: Quest, score: u32) -> String {
    t!(format!("{}-score", quest.key()), count = score)
}

/// A line of text with the date's best result.
#[derive(Clone, Copy, Hash)]
struct ShareResult(Quest);

impl Action for ShareResult {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let (quest, score) = (
            self.0,
            cx.profile.collection.daily_scores.get(&*self.0.id()),
        );
        effects![score.map(|&it| {
            let text = t!(
                "today-message",
                name = text::quests::name(quest),
                stars = cx.profile.stars_of(quest),
                score = score_text(quest, it)
            );
            PlatformRequest::ShareText { text }
        })]
    }
}

/// `None` unless it is a date's quest, and has a result.
pub(super) fn share_button(ui: &mut ScreenBuilder, quest: Quest) -> Option<Control> {
    ui.cx.profile.collection.daily_scores.get(&*quest.id())?;
    Some(ui.button(t!("today-share"), Glyph::Share, ShareResult(quest)))
}

/// Stores the score of a date's quest that has ended.
pub(super) fn record_score(cx: &Context) -> Option<Effect> {
    let in_memory = cx
        .session
        .quest()
        .filter(|it| it.quest.date().is_some() && it.view.outcome.is_some())?;
    let (id, score) = (in_memory.quest.id().into_owned(), in_memory.view.score?);
    Some(edit_profile(move |it| {
        it.collection.record_daily_score(id, score)
    }))
}

/// Home's button. `None` until the shell has told the date.
pub(crate) fn today_entry(ui: &mut ScreenBuilder) -> Option<PageRow> {
    let date = ui.cx.device.date?;
    let button = ui.button(t!("today"), Glyph::Calendar, Visit(TodayPage(date)));
    Some(
        button
            .with_detail(text::quests::title(Quest::on(date)))
            .into(),
    )
}
