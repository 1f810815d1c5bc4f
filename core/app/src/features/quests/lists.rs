//! The lists of chapters and challenges.

use grows_quest::Quest;
use grows_storage::MOST_STARS;

use super::is_unlocked;
use crate::features::quests::{QuestAction, is_new_to_the_story, next_chapter};
use crate::framework::prelude::*;

pub(crate) fn stars_of(filled: u8) -> Stars {
    let (filled, total) = (filled.min(MOST_STARS), MOST_STARS);
    Stars {
        filled,
        total,
        label: t!("quest-stars", count = filled, total = total),
    }
}

fn numbered(quest: Quest) -> String {
    let title = text::quests::title(quest);
    t!("quest-numbered", number = quest.number(), title = title)
}

/// Home's buttons for the story and for the challenges.
pub(crate) fn quest_entries(ui: &mut ScreenBuilder) -> [Control; 2] {
    let count = Quest::chapters().count();
    let told = match next_chapter(ui.cx) {
        Some(_) if is_new_to_the_story(ui.cx) => t!("quest-story-help"),
        Some(it) => t!("quest-story-progress", number = it.number(), count = count),
        None => t!("quest-story-told", count = count),
    };
    let best = Quest::challenges().map(|it| u32::from(ui.cx.profile.stars_of(it)));
    let total = Quest::challenges().count() as u32 * u32::from(MOST_STARS);
    let earned = t!("quest-stars", count = best.sum::<u32>(), total = total);
    let story = ui.button(t!("quest-story"), Glyph::Cell, Visit(StoryPage));
    let challenges = ui.button(t!("quest-challenges"), Glyph::Star, Visit(ChallengesPage));
    [story.with_detail(told), challenges.with_detail(earned)]
}

fn quest_card(ui: &mut ScreenBuilder, quest: Quest) -> Card {
    let badge = ui.cx.is_underway(quest).then(|| t!("quest-underway"));
    Card {
        id: Some(ui.offer(QuestAction::ShowBriefing(quest))),
        title: numbered(quest),
        lines: vec![text::quests::about(quest, "brief")],
        badge: badge.unwrap_or_default(),
        stars: Some(stars_of(ui.cx.profile.stars_of(quest))),
        ..Card::default()
    }
}

fn chapter_card(ui: &mut ScreenBuilder, quest: Quest) -> Card {
    let emblem = |glyph, colour| Some(Emblem { glyph, colour });
    if !is_unlocked(ui.cx, quest) {
        return Card {
            title: numbered(quest),
            lines: vec![t!("quest-locked", number = quest.number() - 1)],
            emblem: emblem(Glyph::Lock, PLAIN_COLOUR),
            is_faded: true,
            ..Card::default()
        };
    }
    let mut card = quest_card(ui, quest);
    match ui.cx.profile.stars_of(quest) {
        0 => (card.emblem, card.stars) = (emblem(Glyph::Cell, PLAIN_COLOUR), None),
        _ => card.emblem = emblem(Glyph::Check, GOLD_COLOUR),
    }
    card
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct StoryPage;

impl Route for StoryPage {
    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![cx.is_playing.then_some(Effect::GoHome)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let rows = Vec::from_iter(Quest::chapters().map(|it| chapter_card(ui, it).into()));
        let next = next_chapter(ui.cx).map(|quest| {
            let label = match ui.cx.is_underway(quest) {
                true => t!("quest-continue-chapter", number = quest.number()),
                false => t!("quest-start-chapter", number = quest.number()),
            };
            ui.button(label, Glyph::Play, QuestAction::Play(quest))
                .primary()
        });
        ui.page(t!("quest-story"), rows).with_actions(next)
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct ChallengesPage;

impl Route for ChallengesPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let mut rows = vec![paragraph(t!("quest-challenges-help"))];
        rows.extend(Quest::challenges().map(|it| quest_card(ui, it).into()));
        ui.page(t!("quest-challenges"), rows)
    }
}
