//! The part of a lineage's page that says why it fares as it does: its food, its deaths, its hunters and its prey.

use std::cmp::Reverse;

use grows_session::WildView;
use grows_sim::{Entry, Event, Food, Lineage, Loss, Trend};

use super::tree::lineage_card;
use crate::framework::prelude::*;

const MOST_LISTED: usize = 4;
const MOST_EVENTS: usize = 2;
/// Any creature with a hint of jaws bites now and then. A lineage that caused fewer of the deaths is left out.
const LEAST_KILLS_PERCENT: u64 = 2;

/// How it is faring, and its last great fall.
pub(super) fn story(wild: &WildView, lineage: &Lineage) -> Vec<PageRow> {
    let population = wild.population(lineage.id);
    let outlook = lineage.ended_at.is_none().then(|| {
        let trend = lineage.fortunes.trend(population);
        let (glyph, colour) = match trend {
            Trend::Rising => (Glyph::Rising, GOLD_COLOUR),
            Trend::Steady => (Glyph::Check, PLAIN_COLOUR),
            Trend::Falling => (Glyph::Falling, DANGER_COLOUR),
        };
        let lines = vec![text::fortunes::outlook(lineage, population, &wild.lineages)];
        Card {
            title: text::name("trend", trend),
            lines,
            emblem: Some(Emblem { glyph, colour }),
            ..Card::default()
        }
        .into()
    });
    let fall = lineage.fortunes.last_fall.filter(|it| it.from > 0);
    // One that it has made up for is no longer the story.
    let fall = fall.filter(|it| population < it.from.into());
    let fall = fall.map(|it| paragraph(text::fortunes::fall(&it, lineage.id, &wild.lineages)));
    outlook.into_iter().chain(fall).collect()
}

/// The latest invasions, organs and epidemics in which it had a part.
pub(super) fn latest_events(wild: &WildView, lineage: &Lineage) -> Vec<PageRow> {
    let concerns_it = |entry: &&Entry| match entry.event {
        Event::InvasionEnded {
            invader, defender, ..
        } => [invader, defender].contains(&lineage.id),
        Event::NewOrgan { lineage: id, .. } | Event::Epidemic { lineage: id, .. } => {
            id == lineage.id
        }
        _ => false,
    };
    let entries = wild
        .chronicle
        .iter()
        .rev()
        .filter(concerns_it)
        .take(MOST_EVENTS);
    let mut rows = Vec::from_iter(entries.map(|it| {
        let event = text::event(&it.event, &wild.lineages);
        paragraph(t!(
            "timeline-event",
            clock = text::clock(it.minute),
            event = event
        ))
    }));
    if !rows.is_empty() {
        rows.insert(0, heading(t!("history-latest-events")));
    }
    rows
}

pub(super) fn figures(ui: &mut ScreenBuilder, wild: &WildView, lineage: &Lineage) -> Vec<PageRow> {
    let day = lineage.fortunes.last_day();
    let foods = Food::ALL
        .into_iter()
        .zip(lineage.diet.percents().map(u32::from));
    let foods = largest_first(foods)
        .map(|(food, percent)| percent_row(text::name("food", food), percent.into(), 100));
    let deaths = Loss::ALL
        .into_iter()
        .filter(|it| it.is_death())
        .map(|it| (it, day.lost_to(it)));
    let deaths = largest_first(deaths).map(|(loss, count)| {
        gauge_row(
            text::name("loss", loss),
            text::number(count),
            share(count.into(), day.deaths().into()),
        )
    });
    let eaters = day
        .eaters
        .iter()
        .filter(|it| 100 * u64::from(it.1) >= LEAST_KILLS_PERCENT * u64::from(day.deaths()))
        .filter_map(|&(id, count)| Some((wild.lineage(id)?, count)));
    let hunts = lineage.ended_at.is_none() && lineage.diet.percent(Food::Prey) > 0;
    let living = wild
        .lineages
        .iter()
        .filter(|it| it.ended_at.is_none() && hunts);
    let prey = living.map(|it| (it, it.fortunes.eaten_by(lineage.id)));
    let mut cards = |kills: Vec<(&Lineage, u32)>| {
        let listed = largest_first(kills.into_iter()).take(MOST_LISTED);
        Vec::from_iter(listed.map(|(other, count)| {
            Card {
                badge: t!("history-kills", count = count),
                ..lineage_card(ui, wild, other)
            }
            .into()
        }))
    };
    let groups = [
        (t!("history-diet"), foods.collect()),
        (t!("history-deaths"), deaths.collect()),
        (t!("history-eaters"), cards(eaters.collect())),
        (t!("history-prey"), cards(prey.collect())),
    ];
    let groups = groups
        .into_iter()
        .filter(|it: &(String, Vec<PageRow>)| !it.1.is_empty());
    groups
        .flat_map(|(title, rows)| [heading(title)].into_iter().chain(rows))
        .collect()
}

/// Without those that count none.
fn largest_first<T>(counts: impl Iterator<Item = (T, u32)>) -> impl Iterator<Item = (T, u32)> {
    let mut counts = Vec::from_iter(counts.filter(|it| it.1 > 0));
    counts.sort_by_key(|it| Reverse(it.1));
    counts.into_iter()
}
