//! The pages before, during and after one chapter or challenge.

use std::sync::Arc;

use grows_quest::{Challenge, ConditionState, Means, Offer, Outcome, Quest, View};
use grows_storage::MOST_STARS;

use crate::features::quests::lists::stars_of;
use crate::features::quests::{QuestAction, goal_text, today};
use crate::features::tools::ToolSlot;
use crate::framework::prelude::*;

#[derive(Clone, Copy, Hash)]
pub(crate) struct BriefingPage {
    pub quest: Quest,
    pub shows_hint: bool,
}

impl Route for BriefingPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let Self { quest, shows_hint } = *self;
        let in_play = ui.cx.quest_in_play().filter(|it| it.quest == quest);
        let view = in_play.map(|it| &*it.view);
        let mut rows = vec![paragraph(text::quests::about(quest, "brief"))];
        if let Some(view) = view.filter(|_| quest.is_chapter()) {
            let step = t!("quest-step", number = view.step.0, count = view.step.1);
            let progress = view.progress.map(text::quests::progress);
            let goal = goal_text(ui.cx).unwrap_or_default();
            rows.push(explained(step, progress.unwrap_or_default(), goal));
        }
        rows.push(heading(t!("quest-stars-heading")));
        rows.extend(condition_cards(quest, view));
        rows.extend(third_star_rows(quest, view));
        if let Some(challenge) = quest.challenge() {
            rows.extend(terms_of(ui, quest, challenge, view, shows_hint));
        }
        let is_underway = ui.cx.is_underway(quest);
        let restart = is_underway.then(|| restart_button(ui, quest)).flatten();
        let play = match (view, is_underway, ui.cx.profile.stars_of(quest)) {
            (Some(_), ..) => ui.leave(t!("continue")),
            (None, true, _) => ui.control(t!("continue"), QuestAction::Play(quest)),
            (None, false, 0) => ui.control(t!("start"), QuestAction::Play(quest)),
            (None, false, _) => ui.control(t!("quest-replay"), QuestAction::Play(quest)),
        };
        let play = play.with_glyph(Glyph::Play).primary();
        ui.page(text::quests::title(quest), rows)
            .with_actions(restart.into_iter().chain([play]))
    }
}

fn terms_of(
    ui: &mut ScreenBuilder,
    quest: Quest,
    challenge: &Challenge,
    view: Option<&View>,
    shows_hint: bool,
) -> Vec<PageRow> {
    let deadline = text::clock(challenge.deadline_minute());
    let mut rows = vec![fact(t!("quest-deadline"), deadline), heading(t!("tools"))];
    if challenge.budget() > 0 {
        let points = match view.and_then(|it| it.budget) {
            Some((left, total)) => t!("quest-points-left", count = left, total = total),
            None => t!("quest-points", count = challenge.budget()),
        };
        rows.push(fact(t!("quest-budget"), points));
    }
    let offers = view.map_or_else(|| challenge.offers(), |it| it.offers.clone());
    rows.extend(offers.iter().map(offer_row));
    if shows_hint {
        rows.push(heading(t!("quest-hint")));
        rows.push(paragraph(text::quests::about(quest, "hint")));
    } else {
        rows.push(ui.item(t!("quest-hint"), Glyph::Help, QuestAction::ShowHint(quest)));
    }
    rows
}

fn offer_row(offer: &Offer) -> PageRow {
    let label = match (ToolSlot::offered_by(&offer.means), &offer.means) {
        (Some(slot), _) => slot.label(),
        (None, Means::Mutation) => t!("mutation"),
        (None, _) => t!("sun-strength"),
    };
    fact(label, text::quests::terms(offer))
}

/// A card for each star's condition. With no `view`, the quest has not started.
fn condition_cards(quest: Quest, view: Option<&View>) -> Vec<PageRow> {
    Vec::from_iter((0..MOST_STARS.into()).map(|star| {
        let condition = view.and_then(|it| it.conditions.get(star));
        let state = condition.map_or(ConditionState::Open, |it| it.state);
        let progress = condition
            .and_then(|it| it.progress)
            .filter(|_| !quest.is_chapter());
        condition_card(text::quests::condition(quest, star, view), state, progress)
    }))
}

/// How a chapter stands with what its third star asks for: the time, and the secret.
fn third_star_rows(quest: Quest, view: Option<&View>) -> Vec<PageRow> {
    let Some(chapter) = quest.chapter() else {
        return Vec::new();
    };
    let time = view.and_then(|it| it.seconds_played).map(|seconds| {
        let [time, par] = [seconds, chapter.par_seconds()].map(text::quests::stopwatch);
        fact(
            t!("quest-time"),
            t!("quest-time-of-par", time = time, par = par),
        )
    });
    let status = match view.and_then(|it| it.conditions.last()?.progress) {
        Some((0, _)) => t!("quest-secret-not-found"),
        Some(_) => t!("quest-secret-found"),
        None => String::new(),
    };
    let secret = explained(
        t!("quest-secret"),
        status,
        text::quests::about(quest, "secret"),
    );
    time.into_iter().chain([secret]).collect()
}

/// A star's condition, and how it stands.
fn condition_card(title: String, state: ConditionState, progress: Option<(u32, u32)>) -> PageRow {
    let progress = progress.map(text::quests::progress);
    let (glyph, colour, badge) = match state {
        ConditionState::Met => (Glyph::Star, GOLD_COLOUR, t!("quest-earned")),
        ConditionState::Missed => (Glyph::Close, PLAIN_COLOUR, t!("quest-missed")),
        ConditionState::Open => (Glyph::Star, PLAIN_COLOUR, progress.unwrap_or_default()),
    };
    Card {
        title,
        badge,
        emblem: Some(Emblem { glyph, colour }),
        is_faded: state == ConditionState::Missed,
        ..Card::default()
    }
    .into()
}

/// What a menu has for the quest in play.
pub(crate) fn quest_menu(ui: &mut ScreenBuilder, quest: Quest) -> Vec<PageRow> {
    let briefing = QuestAction::ShowBriefing(quest);
    let mut rows = vec![ui.item(t!("quest-goal"), Glyph::Flag, briefing)];
    rows.extend(restart_button(ui, quest).map(PageRow::from));
    rows.push(back_to_list(ui, quest).into());
    rows
}

/// An imported save cannot be restarted, as that would replace the player's own attempt.
fn is_imported(cx: &Context) -> bool {
    cx.quest_in_play().is_some() && cx.quest.is_none()
}

fn restart_button(ui: &mut ScreenBuilder, quest: Quest) -> Option<Control> {
    let restart = Visit(RestartPage(quest));
    (!is_imported(ui.cx)).then(|| ui.button(t!("quest-restart"), Glyph::Restart, restart))
}

fn back_to_list(ui: &mut ScreenBuilder, quest: Quest) -> Control {
    let (label, glyph) = match quest.is_chapter() {
        true => (t!("quest-chapters"), Glyph::Book),
        false if quest.date().is_some() => (t!("today"), Glyph::Calendar),
        false => (t!("quest-challenges"), Glyph::Star),
    };
    ui.button(label, glyph, QuestAction::Leave(quest))
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct RestartPage(Quest);

impl Route for RestartPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let restart = ui.control(t!("quest-restart"), QuestAction::Restart(self.0));
        let rows = vec![paragraph(t!("quest-restart-text"))];
        ui.question(t!("quest-restart-ask"), rows, restart.destructive())
    }
}

/// Says that a challenge in progress was begun in an older version.
pub(crate) struct OutdatedPage(pub Quest);

impl Route for OutdatedPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let go_on = ui.leave(t!("continue"));
        let restart = (!is_imported(ui.cx)).then(|| {
            ui.control(t!("quest-restart"), QuestAction::Restart(self.0))
                .primary()
        });
        let rows = vec![paragraph(t!("quest-outdated-text"))];
        ui.page(t!("quest-outdated"), rows)
            .with_actions([go_on].into_iter().chain(restart))
    }
}

pub(crate) struct OutcomePage(pub Quest);

impl Route for OutcomePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn back(&self) -> Vec<Effect> {
        effects![QuestAction::Leave(self.0)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let quest = self.0;
        let in_play = ui.cx.quest_in_play();
        let view = &in_play.map(|it| Arc::clone(&it.view)).unwrap_or_default();
        let outcome = view.outcome.unwrap_or(Outcome::Lost);
        let about = |topic| text::quests::about(quest, topic);
        let stars = stars_of(view.stars);
        let mut rows = vec![PageRow::Stars { stars }];
        if let Some(score) = view.score.filter(|_| quest.date().is_some()) {
            rows.push(heading(today::score_text(quest, score)));
            rows.extend(today::share_button(ui, quest).map(PageRow::from));
        }
        if view.outcome == Some(Outcome::Lost) {
            rows.push(paragraph(about("loss")));
        }
        if outcome == Outcome::Won {
            rows.push(paragraph(about("ending")));
        } else if quest.challenge().is_some() {
            let with_hint = Visit(BriefingPage {
                quest,
                shows_hint: true,
            });
            rows.push(ui.item(t!("quest-hint"), Glyph::Help, with_hint));
        }
        rows.extend(condition_cards(quest, Some(view)));
        rows.extend(third_star_rows(quest, Some(view)));
        let budget = view.budget.filter(|it| it.1 > 0);
        rows.extend(
            budget.map(|(left, total)| fact(t!("quest-points-spent"), text::number(total - left))),
        );
        let again = QuestAction::Play(quest);
        let again = ui.button(t!("quest-try-again"), Glyph::Restart, again);
        let onward = match (outcome, quest.next()) {
            (Outcome::Won, next) => {
                if view.stars < MOST_STARS {
                    rows.push(again.into());
                }
                next.map(|next| {
                    // A challenge's terms must be read first, but the story runs on.
                    let action = match next.is_chapter() {
                        true => QuestAction::Play(next),
                        false => QuestAction::Brief(next),
                    };
                    ui.button(t!("next"), Glyph::Play, action)
                        .with_detail(text::quests::title(next))
                })
            }
            _ => Some(again),
        };
        if !quest.is_chapter() {
            let look = QuestAction::LookAround(true);
            rows.push(ui.item(t!("look-around"), Glyph::Layers, look));
        }
        let onward = onward.map(Control::primary);
        let actions = [back_to_list(ui, quest)].into_iter().chain(onward);
        ui.page(text::quests::outcome(quest, outcome), rows)
            .with_actions(actions)
    }
}
