//! The list of designs, and the page that edits one.

use grows_sim::{Design, Gene, Genes, Lineage, Origin};
use grows_storage::DesignKey;

use super::dish::DishPage;
use super::looks::{colour_of, look_rows, organ_rows};
use super::{MOST_DESIGNS, SketchError};
use crate::features::designer::{DesignAction, Designer};
use crate::features::new_game::CodeAction;
use crate::features::sharing::{ShareCreature, ShareCreatureCode};
use crate::framework::prelude::*;

#[derive(Clone, Copy, Hash)]
pub(crate) struct DesignsPage;

impl Route for DesignsPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let designs = &ui.cx.profile.designs;
        let mut rows = Vec::from_iter(designs.iter().map(|it| design_card(ui, it).into()));
        if rows.is_empty() {
            rows.push(paragraph(t!("no-designs")));
        }
        let paste = ui.button(
            t!("creature-code"),
            Glyph::Paste,
            CodeAction::OpenForCreature,
        );
        let new = ui.button(t!("designer-new-design"), Glyph::Helix, DesignAction::New);
        ui.page(t!("designs"), rows)
            .with_actions([paste, new.primary()])
    }
}

fn design_card(ui: &mut ScreenBuilder, design: &Design) -> Card {
    let Design { name, genes, .. } = design;
    let alive = released_count(ui.cx, name).filter(|&count| count > 0);
    Card {
        id: Some(ui.offer(DesignAction::Edit(DesignKey::of(name)))),
        title: name.clone(),
        lines: vec![text::history::way_of_life(*genes), appetite_text(*genes)],
        badge: alive.map(|it| t!("alive", count = it)).unwrap_or_default(),
        picture: Some(design_portrait(ui, design)),
        ..Card::default()
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct DesignerPage;

impl Route for DesignerPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let designer = ui.cx.state::<Designer>();
        let Some(sketch) = &designer.sketch else {
            return ui.page(t!("designer-title"), Vec::new());
        };
        let refusal = sketch.finished(ui.cx).err().map(|it| match it {
            SketchError::Name(cause) => cause.to_string(),
            SketchError::NameTaken => t!("designer-name-taken"),
            SketchError::TooMany => t!("designer-too-many-designs", limit = MOST_DESIGNS),
        });
        let (can_keep, genes) = (refusal.is_none(), sketch.design.genes);
        let keep = ui.control_if(can_keep, t!("designer-keep"), DesignAction::Keep);
        let release = ui.control_if(can_keep, t!("designer-release"), DesignAction::Release);
        let actions = [
            keep.with_glyph(Glyph::Save),
            release.with_glyph(Glyph::Sprout).primary(),
        ];
        let mut rows = vec![
            PageRow::Field {
                id: ui.on_edit(DesignAction::SetName),
                label: t!("name"),
                help: refusal.unwrap_or_default(),
                text: sketch.design.name.clone(),
                revision: sketch.revision,
            },
            ui.item(t!("suggest-name"), Glyph::Dice, DesignAction::SuggestName),
        ];
        let try_it = ui.button(
            t!("dish-try"),
            Glyph::Flask,
            Visit(DishPage::of(&sketch.design)),
        );
        rows.push(try_it.with_detail(t!("dish-try-help")).into());

        let organs = organ_rows(ui, sketch);
        rows.extend(grouped_by_gene(|gene| gene_slider(ui, genes, gene), organs));
        rows.extend(look_rows(ui, sketch));
        if let Ok(design) = sketch.finished(ui.cx) {
            let colour = Some(colour_of(&design, ui.cx));
            rows.extend(share_rows(ui, Design { colour, ..design }));
        }
        if let Some(key) = sketch.replaces {
            let delete = ui.button(t!("delete"), Glyph::Trash, DesignAction::Delete(key));
            rows.push(delete.destructive().into());
        }
        let way_of_life = text::history::way_of_life(genes);
        let portrait = Portrait {
            picture: design_portrait(ui, &sketch.design),
            label: way_of_life.clone(),
            lines: vec![way_of_life, appetite_text(genes), text::best_ground(genes)],
        };
        ui.page(t!("designer-title"), rows)
            .with_portrait(portrait)
            .with_actions(actions)
    }
}

fn design_portrait(ui: &mut ScreenBuilder, design: &Design) -> u64 {
    ui.portrait(design.genes, colour_of(design, ui.cx))
}

#[derive(Clone, Copy, Hash)]
struct GeneSlider(Gene);

impl Slider for GeneSlider {
    fn stops(self, _: &Context) -> Vec<u64> {
        (0..=Gene::MAX.into()).collect()
    }

    fn value(self, cx: &Context) -> u64 {
        cx.state::<Designer>()
            .sketch
            .as_ref()
            .map_or(0, |it| it.design.genes.get(self.0).into())
    }

    fn set(self, value: u64, _: &Context) -> Vec<Effect> {
        effects![DesignAction::SetGene(self.0, value as u8)]
    }
}

fn gene_slider(ui: &mut ScreenBuilder, genes: Genes, gene: Gene) -> PageRow {
    let (id, value) = (text::id_for("gene", gene), text::gene_value(genes, gene));
    let value = match genes.upkeep_percent() - genes.with(gene, 0).upkeep_percent() {
        0 => value,
        price => t!("designer-with-price", value = value, percent = price),
    };
    ui.slider(GeneSlider(gene), t!(id), help_for(&id), value)
}

pub(crate) fn share_rows(ui: &mut ScreenBuilder, design: Design) -> [PageRow; 2] {
    let card = ui.button(
        t!("share-creature-card"),
        Glyph::Share,
        ShareCreature(design.clone()),
    );
    let code = ui.item(
        t!("share-creature-code"),
        Glyph::Paste,
        ShareCreatureCode(design),
    );
    [
        card.with_detail(t!("share-creature-card-help")).into(),
        code,
    ]
}

/// How many of a design live in this world, if it has been released here.
pub(crate) fn released_count(cx: &Context, name: &str) -> Option<u64> {
    let wild = cx.session.wild()?;
    let is_it = |it: &&Lineage| it.origin == Origin::Designed && it.name == name;
    let colonies = wild.lineages.iter().filter(is_it);
    let counts = colonies.map(|it| wild.population(it.id));
    counts.reduce(|sum, count| sum + count)
}
