//! The page of one lineage.

use std::cmp::Reverse;

use grows_quest::Means;
use grows_session::WildView;
use grows_sim::{Gene, Lineage, LineageId, Origin};

use super::{charts, fortunes};
use crate::features::designer::{DesignAction, share_rows};
use crate::features::history::tree::{died_out, lineage_card};
use crate::features::map::FlyTo;
use crate::framework::prelude::*;

const CELLS_IN_A_SQUARE: u64 = 8 * 8;

/// A mean that has moved by one step may only have been rounded the other way.
const LEAST_CHANGE: u8 = 2;

#[derive(Clone, Copy, Hash)]
pub(crate) struct LineagePage(pub LineageId);

impl Route for LineagePage {
    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![cx.routes.front::<Self>().map(|_| RouteChange::Pop)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let (id, wild) = (self.0, ui.cx.session.wild());
        let Some((wild, lineage)) = wild.and_then(|it| Some((it, it.lineage(id)?))) else {
            let rows = vec![paragraph(t!("history-forgotten"))];
            return ui.page(t!("history-nameless"), rows);
        };
        let mut rows = fortunes::story(wild, lineage);
        rows.push(charts::of_one_lineage(&wild.history, lineage));
        rows.push(paragraph(text::history::life_story(lineage.genes)));
        rows.extend(share_rows(ui, lineage.design()));
        rows.extend(fortunes::latest_events(wild, lineage));
        rows.extend(fortunes::figures(ui, wild, lineage));
        rows.push(heading(t!("history-facts")));
        rows.extend(facts(wild, lineage));
        rows.extend(evolution(lineage));
        rows.extend(gene_rows(lineage.genes));
        let parent = Vec::from_iter(lineage.parent.and_then(|id| wild.lineage(id)));
        let children = Vec::from_iter(wild.lineages.iter().filter(|it| it.parent == Some(id)));
        for (title, kin) in [
            (t!("history-parent"), parent),
            (t!("history-offshoots"), children),
        ] {
            rows.extend((!kin.is_empty()).then(|| heading(title)));
            rows.extend(kin.into_iter().map(|it| lineage_card(ui, wild, it).into()));
        }

        let portrait = Portrait {
            picture: ui.portrait(lineage.genes, lineage.colour),
            label: t!("history-body-of", name = &lineage.name),
            lines: headlines(wild, lineage),
        };
        let go = match lineage.ended_at {
            Some(_) => t!("history-go-to-birthplace"),
            None => t!("history-go-to-it"),
        };
        let may_design = ui.cx.is_offered(Means::Design);
        let copy = DesignAction::CopyFrom(lineage.genes);
        let design = ui.control_if(may_design, t!("history-design-from-it"), copy);
        let go = ui.button(go, Glyph::Target, FlyTo::Lineage(id));
        // Two lineages can have one name, and each page must open at its top.
        ui.page(id.to_string(), rows)
            .with_title(&lineage.name)
            .with_portrait(portrait)
            .with_actions([design.with_glyph(Glyph::Helix), go.primary()])
    }
}

fn headlines(wild: &WildView, lineage: &Lineage) -> Vec<String> {
    let population = wild.population(lineage.id);
    let fortune = match lineage.ended_at {
        Some(minute) => died_out(minute),
        None if population == 0 => t!("history-only-eggs"),
        None => t!("alive", count = population),
    };
    let leads = population > 0 && wild.living.iter().all(|&(_, other)| other <= population);
    let mut lines = vec![text::history::way_of_life(lineage.genes), fortune];
    let family = super::ranking::family_size(wild, lineage);
    lines.extend((family > population).then(|| t!("history-with-offshoots", count = family)));
    lines.extend(leads.then(|| t!("history-leader")));
    lines
}

fn facts(wild: &WildView, lineage: &Lineage) -> Vec<PageRow> {
    let population = wild.population(lineage.id);
    let began = match lineage.origin {
        Origin::Founded => t!("history-founded"),
        Origin::Split => t!("history-split-off"),
        Origin::Designed => t!("history-released"),
    };
    let home = text::rock(lineage.home_rock);
    let peak = text::number(lineage.peak_population.max(population));
    let mut rows = vec![
        explained(t!("history-home"), home, t!("history-home-help")),
        fact(began, text::clock(lineage.born_at)),
        fact(t!("history-peak"), peak),
    ];
    if let Some(ended_at) = lineage.ended_at {
        let minutes = ended_at.saturating_sub(lineage.born_at);
        rows.push(fact(t!("history-lasted"), text::duration(minutes)));
        return rows;
    }
    let everyone: u64 = wild.living.iter().map(|&(_, count)| count).sum();
    let territories = wild.territories.iter();
    let held = territories.filter(|it| it.lineage == lineage.id);
    let territory = match held
        .map(|it| u64::from(it.squares) * CELLS_IN_A_SQUARE)
        .sum()
    {
        0 => t!("history-no-territory"),
        cells => t!("history-territory-cells", count = cells),
    };
    rows.push(fact(t!("history-territory"), territory));
    let label = t!("history-share-of-life");
    rows.push(percent_row(label, population, everyone));
    rows.extend(
        (lineage.sick > 0)
            .then(|| percent_row(t!("history-sick"), lineage.sick, lineage.population)),
    );
    rows
}

/// The genes that have moved since its birth, the farthest first.
fn evolution(lineage: &Lineage) -> Vec<PageRow> {
    let change = |gene| (gene, lineage.first_genes.get(gene), lineage.genes.get(gene));
    let mut changes = Vec::from(Gene::ALL.map(change));
    changes.retain(|&(_, from, to)| from.abs_diff(to) >= LEAST_CHANGE);
    changes.sort_by_key(|&(_, from, to)| Reverse(from.abs_diff(to)));
    let mut rows = vec![heading(t!("history-evolution"))];
    if changes.is_empty() {
        rows.push(paragraph(t!("history-unchanged")));
    }
    for (gene, from, to) in changes {
        let change = match to > from {
            true => t!("history-gene-rose", from = from, to = to, most = Gene::MAX),
            false => t!("history-gene-fell", from = from, to = to, most = Gene::MAX),
        };
        rows.push(fact(text::name("gene", gene), change));
    }
    rows
}
