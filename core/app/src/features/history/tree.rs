//! The family tree of all lineages.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use grows_session::WildView;
use grows_sim::{Lineage, LineageId, Origin};

use crate::features::history::LineagePage;
use crate::framework::prelude::*;

/// Besides the living and their ancestors, the tree has this many of the greatest dead.
const DEAD_SHOWN: usize = 8;
/// A deeper branch would leave no room for its name, and begins a tree of its own.
const DEEPEST: usize = 4;

/// A lineage at its place in the tree.
struct TreeRow<'a> {
    lineage: &'a Lineage,
    connectors: Vec<Connector>,
    has_children: bool,
}

pub(super) fn rows(ui: &mut ScreenBuilder, wild: &WildView) -> Vec<PageRow> {
    let mut rows = Vec::new();
    let tree_rows = tree_rows(&worth_showing(&wild.lineages));
    let left_out = (wild.lineages.len() - tree_rows.len()) as u64;
    for row in tree_rows {
        let mut card = lineage_card(ui, wild, row.lineage);
        let parent = row.lineage.parent.and_then(|id| wild.lineage(id));
        if let Some(parent) = parent.filter(|_| row.connectors.is_empty()) {
            card.lines
                .push(t!("history-descends-from", name = &parent.name));
        }
        rows.push(PageRow::Branch {
            card,
            colour: lineage_argb(row.lineage.colour),
            connectors: row.connectors,
            has_children: row.has_children,
            is_faded: row.lineage.ended_at.is_some(),
        });
    }
    if left_out > 0 {
        rows.push(paragraph(t!("history-left-out", count = left_out)));
    }
    rows
}

/// A card that opens the lineage's page.
pub(crate) fn lineage_card(ui: &mut ScreenBuilder, wild: &WildView, lineage: &Lineage) -> Card {
    let way = text::history::way_of_life(lineage.genes);
    let habitat = text::rock(lineage.home_rock);
    let mut lines = vec![t!("history-at-home", way = way, habitat = habitat)];
    lines.extend((lineage.origin == Origin::Designed).then(|| t!("history-your-design")));
    lines.extend(lineage.ended_at.map(died_out));
    Card {
        id: Some(ui.offer(Visit(LineagePage(lineage.id)))),
        title: lineage.name.clone(),
        lines,
        badge: match lineage.ended_at {
            Some(_) => String::new(),
            None => text::number(wild.population(lineage.id)),
        },
        picture: Some(ui.portrait(lineage.genes, lineage.colour)),
        ..Card::default()
    }
}

pub(crate) fn died_out(minute: u32) -> String {
    t!("history-died-out-at", clock = text::clock(minute))
}

/// The living, the greatest dead (the player's designs first), and the ancestors of both.
fn worth_showing(lineages: &[Lineage]) -> Vec<&Lineage> {
    let (mut dead, living): (Vec<_>, Vec<_>) =
        lineages.iter().partition(|it| it.ended_at.is_some());
    dead.sort_by_key(|it| Reverse((it.origin == Origin::Designed, it.peak_population)));
    let mut shown = BTreeSet::new();
    for lineage in living.into_iter().chain(dead.into_iter().take(DEAD_SHOWN)) {
        let mut next = Some(lineage);
        while let Some(lineage) = next.filter(|it| shown.insert(it.id)) {
            next = lineages.iter().find(|it| Some(it.id) == lineage.parent);
        }
    }
    Vec::from_iter(lineages.iter().filter(|it| shown.contains(&it.id)))
}

/// In the order of the rows: the most numerous family first, and within it children by birth.
fn tree_rows<'a>(shown: &[&'a Lineage]) -> Vec<TreeRow<'a>> {
    let is_shown = |id: LineageId| shown.iter().any(|it| it.id == id);
    let mut roots = shown.to_vec();
    roots.retain(|it| !it.parent.is_some_and(is_shown));
    let mut trees = Vec::new();
    while let Some(root) = roots.pop() {
        let mut tree = Vec::new();
        grow(root, Vec::new(), shown, &mut tree, &mut roots);
        trees.push(tree);
    }
    trees.sort_by_key(|tree| {
        let living = tree.iter().filter(|it| it.lineage.ended_at.is_none());
        let population = living.fold(0_u64, |sum, it| sum.saturating_add(it.lineage.population));
        (Reverse(population), tree[0].lineage.id)
    });
    trees.into_iter().flatten().collect()
}

/// Adds the rows of a lineage and its descendants to `tree`. Those that lie too deep go to `roots`.
fn grow<'a>(
    lineage: &'a Lineage,
    connectors: Vec<Connector>,
    shown: &[&'a Lineage],
    tree: &mut Vec<TreeRow<'a>>,
    roots: &mut Vec<&'a Lineage>,
) {
    let mut children = shown.to_vec();
    children.retain(|it| it.parent == Some(lineage.id));
    if connectors.len() == DEEPEST {
        roots.append(&mut children);
    }
    let above = Vec::from_iter(connectors.iter().map(|connector| match connector {
        Connector::Fork | Connector::Through => Connector::Through,
        Connector::Last | Connector::Blank => Connector::Blank,
    }));
    tree.push(TreeRow {
        lineage,
        connectors,
        has_children: !children.is_empty(),
    });
    for (index, child) in children.iter().enumerate() {
        let own = match index + 1 == children.len() {
            true => Connector::Last,
            false => Connector::Fork,
        };
        grow(child, [&above[..], &[own]].concat(), shown, tree, roots);
    }
}
