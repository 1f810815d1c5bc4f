//! The living lineages, the largest first, each with why it is rising or falling.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use grows_session::WildView;
use grows_sim::{Lineage, Origin, Trend};

use super::tree::lineage_card;
use crate::framework::prelude::*;

/// The rest are in the family tree.
const MOST_RANKED: usize = 30;
const LATEST_DEAD: usize = 3;

/// The largest first, by their last count, so that rows do not change places under a finger.
pub(super) fn leaders(wild: &WildView) -> Vec<&Lineage> {
    let mut living = Vec::from_iter(wild.lineages.iter().filter(|it| it.ended_at.is_none()));
    living.sort_by_key(|it| Reverse(it.population));
    living
}

pub(super) fn rows(ui: &mut ScreenBuilder, wild: &WildView) -> Vec<PageRow> {
    let living = leaders(wild);
    let summary = match (wild.extinction, living.first()) {
        (Some(cause), _) => text::history::extinction(cause),
        (None, Some(leader)) => {
            let everyone: u64 = wild.living.iter().map(|it| it.1).sum();
            let percent = (100.0 * share(wild.population(leader.id), everyone)).round();
            t!(
                "history-ranking",
                name = &leader.name,
                percent = percent,
                count = wild.living.len()
            )
        }
        (None, None) => t!("history-no-lineages"),
    };
    let mut rows = vec![paragraph(summary)];
    let own = wild
        .lineages
        .iter()
        .rfind(|it| it.origin == Origin::Designed);
    rows.extend(own.map(|it| {
        paragraph(t!(
            "history-own-family",
            name = &it.name,
            count = family_size(wild, it)
        ))
    }));
    rows.extend(
        living
            .iter()
            .take(MOST_RANKED)
            .map(|it| outlook_card(ui, wild, it).into()),
    );
    if let count @ 1.. = living.len().saturating_sub(MOST_RANKED) {
        rows.push(paragraph(t!("history-unranked", count = count)));
    }
    let mut dead = Vec::from_iter(wild.lineages.iter().filter(|it| it.ended_at.is_some()));
    dead.sort_by_key(|it| Reverse(it.ended_at));
    rows.extend((!dead.is_empty()).then(|| heading(t!("history-latest-dead"))));
    rows.extend(
        dead.iter()
            .take(LATEST_DEAD)
            .map(|it| outlook_card(ui, wild, it).into()),
    );
    rows
}

/// The living creatures of a lineage and of all that descend from it.
pub(super) fn family_size(wild: &WildView, lineage: &Lineage) -> u64 {
    // A parent comes before its offshoots.
    let mut family = BTreeSet::from([lineage.id]);
    for it in wild.lineages.iter().filter(|it| it.id > lineage.id) {
        if it.parent.is_some_and(|parent| family.contains(&parent)) {
            family.insert(it.id);
        }
    }
    family.into_iter().map(|id| wild.population(id)).sum()
}

/// A lineage's card, with how it is faring or why it died out.
pub(super) fn outlook_card(ui: &mut ScreenBuilder, wild: &WildView, lineage: &Lineage) -> Card {
    let (mut card, population) = (lineage_card(ui, wild, lineage), wild.population(lineage.id));
    if lineage.ended_at.is_some() {
        card.lines
            .extend(text::fortunes::obituary(lineage, &wild.lineages));
        return card;
    }
    card.lines
        .push(text::fortunes::outlook(lineage, population, &wild.lineages));
    card.badge = match lineage.fortunes.trend(population) {
        Trend::Rising => t!("history-rising-badge", count = population),
        Trend::Steady => card.badge,
        Trend::Falling => t!("history-falling-badge", count = population),
    };
    card
}
