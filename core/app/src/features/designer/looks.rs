//! A design's colour, coat and organs, and which of those the player has unlocked.

use grows_sim::{Coat, Design, Genes, LINEAGE_COLOURS, ORGAN_PRICE_PERCENT, Organ};
use grows_storage::stars_to_unlock;

use super::{DesignAction, Sketch};
use crate::framework::prelude::*;

/// The one that it would have if it were released in this world.
pub(crate) fn colour_of(design: &Design, cx: &Context) -> u8 {
    let lineages = cx.session.wild().map_or(&[][..], |it| &it.lineages);
    design
        .colour
        .unwrap_or_else(|| grows_sim::design_colour(lineages, &design.name))
}

/// The buttons show a plain body, so that they need no redrawing as a slider moves.
pub(super) fn look_rows(ui: &mut ScreenBuilder, sketch: &Sketch) -> [PageRow; 2] {
    let (design, stars) = (&sketch.design, ui.cx.profile.total_stars());
    let mut colours = vec![ui.option(
        t!("colour-any"),
        DesignAction::SetColour(None),
        design.colour.is_none(),
    )];
    for it in 0..LINEAGE_COLOURS {
        let option = ui.option(
            t!("colour-name", number = it),
            DesignAction::SetColour(Some(it)),
            design.colour == Some(it),
        );
        colours.push(option.with_picture(ui.chip(Genes::SOUND, it)));
    }
    let coats = Coat::ALL.map(|it| {
        let is_open =
            stars >= stars_to_unlock(it) || sketch.first_genes.coat == it || is_all_open(ui.cx);
        let option = ui.control_if(is_open, text::name("coat", it), DesignAction::SetCoat(it));
        let price = (!is_open).then(|| t!("coat-locked", count = stars_to_unlock(it)));
        let chip = ui.chip(Genes::SOUND.with_coat(it), colour_of(design, ui.cx));
        option
            .selected_if(it == design.genes.coat)
            .with_picture(chip)
            .with_detail(price.unwrap_or_default())
    });
    let help = match coats.iter().all(|it| it.enabled) {
        true => t!("coat-help"),
        false => t!("coat-help-with-stars", count = stars),
    };
    [
        choice(t!("colour"), String::new(), colours),
        choice(t!("coat"), help, coats),
    ]
}

pub(super) fn organ_rows(ui: &mut ScreenBuilder, sketch: &Sketch) -> Vec<PageRow> {
    let mut rows = vec![
        heading(t!("organs")),
        paragraph(t!("organs-price", percent = ORGAN_PRICE_PERCENT)),
    ];
    let is_found = |organ: Organ| ui.cx.profile.collection.sightings.contains_key(organ.key());
    let is_open =
        |&organ: &Organ| is_found(organ) || sketch.first_genes.has(organ) || is_all_open(ui.cx);
    let open = Vec::from_iter(Organ::ALL.into_iter().filter(is_open));
    for &organ in &open {
        let (id, has_it) = (text::id_for("organ", organ), sketch.design.genes.has(organ));
        let control = ui.option(t!(id), DesignAction::SetOrgan(organ, !has_it), has_it);
        rows.push(PageRow::Toggle {
            control: control.with_detail(help_for(&id)),
        });
    }
    if let count @ 1.. = Organ::COUNT - open.len() {
        let emblem = Some(Emblem {
            glyph: Glyph::Lock,
            colour: PLAIN_COLOUR,
        });
        let (title, lines) = (
            t!("organs-locked", count = count),
            vec![t!("organs-locked-help")],
        );
        rows.push(
            Card {
                title,
                lines,
                emblem,
                is_faded: true,
                ..Card::default()
            }
            .into(),
        );
    }
    rows
}

/// A quest must be the same for every player.
fn is_all_open(cx: &Context) -> bool {
    cx.quest_in_play().is_some()
}
