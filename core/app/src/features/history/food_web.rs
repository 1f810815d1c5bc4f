//! Who eats what, among the largest lineages.

use grows_session::WildView;
use grows_sim::{Food, Guild, Lineage};

use super::LineagePage;
use super::ranking::leaders;
use crate::framework::prelude::*;

const MOST_IN_A_TIER: usize = 4;
/// A smaller share of a lineage's food gets no arrow.
const LEAST_SHARE: f32 = 0.08;
const SOURCES: [(Food, Glyph, u32); 2] = [
    (Food::Sun, Glyph::Sun, GOLD_COLOUR),
    (Food::Pasture, Glyph::Sprout, 0xFF80_CC50),
];

pub(super) fn rows(ui: &mut ScreenBuilder, wild: &WildView) -> Vec<PageRow> {
    let tiers = tiers(wild);
    if tiers.is_empty() {
        return vec![paragraph(t!("history-no-food-web"))];
    }
    let across = |place: usize, count: usize| (place as f32 + 0.5) / count as f32;
    let mut nodes = Vec::from_iter(SOURCES.iter().enumerate().map(
        |(place, &(food, glyph, colour))| WebNode {
            id: None,
            label: text::name("food", food),
            summary: text::name("food", food),
            picture: None,
            glyph: Some(glyph),
            colour,
            tier: 0,
            across: across(place, SOURCES.len()),
        },
    ));
    let (shown, mut links, mut rows) = (tiers.concat(), Vec::new(), Vec::new());
    for (tier, members) in (1..).zip(&tiers) {
        for (place, lineage) in members.iter().enumerate() {
            let to = nodes.len() as u32;
            let foods = foods(lineage, &shown, wild);
            let names = foods
                .iter()
                .map(|&(from, _)| match from.checked_sub(SOURCES.len()) {
                    Some(prey) => shown[prey].name.clone(),
                    None => text::name("food", SOURCES[from].0),
                });
            let names =
                names.reduce(|first, second| t!("history-list", first = first, second = second));
            let summary = match names {
                Some(foods) => t!("history-lives-on", name = &lineage.name, foods = foods),
                None => lineage.name.clone(),
            };
            links.extend(foods.iter().map(|&(from, weight)| WebLink {
                from: from as u32,
                to,
                weight,
            }));
            rows.extend(
                (lineage.genes.guild() == Guild::Hunter && !foods.is_empty())
                    .then(|| paragraph(&summary)),
            );
            nodes.push(WebNode {
                id: Some(ui.offer(Visit(LineagePage(lineage.id)))),
                label: lineage.name.clone(),
                summary,
                picture: Some(ui.portrait(lineage.genes, lineage.colour)),
                glyph: None,
                colour: lineage_argb(lineage.colour),
                tier,
                across: across(place, members.len()),
            });
        }
    }
    let web = FoodWeb {
        tiers: tiers.len() as u8 + 1,
        nodes,
        links,
    };
    let note = if shown.iter().any(|it| it.genes.guild() == Guild::Hunter) {
        t!("history-food-web-help")
    } else {
        t!("history-no-hunters")
    };
    [PageRow::FoodWeb { web }, paragraph(note)]
        .into_iter()
        .chain(rows)
        .collect()
}

/// The largest that live off the land, with room kept for each guild, and above them the largest hunters.
fn tiers(wild: &WildView) -> Vec<Vec<&Lineage>> {
    let mut living = leaders(wild);
    living.retain(|it| it.population > 0);
    let [mut sun_eaters, mut grazers, mut hunters] = Guild::ALL.map(|guild| {
        Vec::from_iter(
            living
                .iter()
                .copied()
                .filter(|it| it.genes.guild() == guild),
        )
    });
    sun_eaters.truncate(MOST_IN_A_TIER - grazers.len().min(MOST_IN_A_TIER / 2));
    grazers.truncate(MOST_IN_A_TIER - sun_eaters.len());
    hunters.truncate(MOST_IN_A_TIER);
    let tiers = [[sun_eaters, grazers].concat(), hunters];
    tiers.into_iter().filter(|it| !it.is_empty()).collect()
}

/// The nodes that it feeds on, each with its share of the food. Prey's share goes by the numbers eaten.
fn foods(eater: &Lineage, shown: &[&Lineage], wild: &WildView) -> Vec<(usize, f32)> {
    let share_of = |food| f32::from(eater.diet.percent(food)) / 100.0;
    let living = wild.lineages.iter().filter(|it| it.ended_at.is_none());
    let all_kills: u64 = living
        .map(|it| u64::from(it.fortunes.eaten_by(eater.id)))
        .sum();
    let prey = shown.iter().map(|it| match it.id == eater.id {
        true => 0.0,
        false => share_of(Food::Prey) * share(it.fortunes.eaten_by(eater.id).into(), all_kills),
    });
    let shares = SOURCES.iter().map(|it| share_of(it.0)).chain(prey);
    shares
        .enumerate()
        .filter(|it| it.1 >= LEAST_SHARE)
        .collect()
}
