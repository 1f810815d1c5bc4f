//! Rows, colours and small texts that many pages share.

use grows_scene::Rgb;
use grows_session::WorldView;
use grows_sim::{Event, Gene, Genes};
use grows_text as text;
use grows_text::t;
use grows_ui::{Control, Glyph, PageRow};

/// For an icon that has no colour of its own.
pub(crate) const PLAIN_COLOUR: u32 = 0xFFC9_D6E2;

pub(crate) const GOLD_COLOUR: u32 = 0xFFFF_D166;
pub(crate) const DANGER_COLOUR: u32 = 0xFFFF_6B5E;

pub(crate) fn heading(text: impl Into<String>) -> PageRow {
    PageRow::Heading { text: text.into() }
}

pub(crate) fn paragraph(text: impl Into<String>) -> PageRow {
    PageRow::Paragraph { text: text.into() }
}

/// A labelled value.
pub(crate) fn fact(label: String, value: String) -> PageRow {
    explained(label, value, String::new())
}

/// A fact with a line of help under it.
pub(crate) fn explained(label: String, value: String, help: String) -> PageRow {
    PageRow::Fact {
        label,
        value,
        help,
        share: None,
    }
}

pub(crate) fn gauge_row(label: String, value: String, share: f32) -> PageRow {
    PageRow::Fact {
        label,
        value,
        help: String::new(),
        share: Some(share),
    }
}

/// A gauge whose value is its share in percent.
pub(crate) fn percent_row(label: String, part: u64, whole: u64) -> PageRow {
    let share = share(part, whole);
    let percent = t!("percent", percent = (share * 100.0).round());
    gauge_row(label, percent, share)
}

/// The help that goes with the message `id`.
pub(crate) fn help_for(id: &str) -> String {
    t!(format!("{id}-help"))
}

pub(crate) fn choice(
    label: String,
    help: String,
    options: impl IntoIterator<Item = Control>,
) -> PageRow {
    PageRow::Choice {
        label,
        help,
        options: options.into_iter().collect(),
    }
}

/// A choice that needs no label, such as a row of tabs.
pub(crate) fn tabs(options: impl IntoIterator<Item = Control>) -> PageRow {
    choice(String::new(), String::new(), options)
}

pub(crate) fn share(part: u64, whole: u64) -> f32 {
    (part as f32 / whole.max(1) as f32).min(1.0)
}

pub(crate) fn argb([red, green, blue]: Rgb) -> u32 {
    u32::from_be_bytes([u8::MAX, red, green, blue])
}

pub(crate) fn lineage_argb(colour: u8) -> u32 {
    argb(grows_scene::lineage_colour(colour))
}

pub(crate) fn map_size(columns: u32, rows: u32) -> String {
    t!("map-size", columns = columns, rows = rows)
}

/// The body parts, the instincts and the habits, each under its heading. `organs` follow the body parts.
pub(crate) fn grouped_by_gene(
    mut row_of: impl FnMut(Gene) -> PageRow,
    organs: Vec<PageRow>,
) -> Vec<PageRow> {
    let mut group = |title: String, is_in_it: fn(Gene) -> bool| {
        let genes = Gene::ALL.into_iter().filter(|&gene| is_in_it(gene));
        Vec::from_iter([heading(title)].into_iter().chain(genes.map(&mut row_of)))
    };
    let body = group(t!("body"), Gene::is_body_part);
    let instincts = group(t!("instincts"), Gene::is_instinct);
    let habits = group(t!("options-habits"), |it| {
        !it.is_body_part() && !it.is_instinct()
    });
    [body, organs, instincts, habits].concat()
}

pub(crate) fn gene_rows(genes: Genes) -> Vec<PageRow> {
    let gauge = |gene| {
        let value = text::gene_value(genes, gene);
        let share = share(genes.get(gene).into(), Gene::MAX.into());
        gauge_row(text::name("gene", gene), value, share)
    };
    let mut marks = vec![fact(t!("coat"), text::name("coat", genes.coat))];
    marks.extend(genes.organs.iter().map(|organ| {
        let id = text::id_for("organ", organ);
        explained(t!(id), String::new(), help_for(&id))
    }));
    grouped_by_gene(gauge, marks)
}

/// The colour by which the chronicle and the timeline tell one kind of news from another.
pub(crate) fn event_argb(event: Event) -> u32 {
    match event {
        _ if event.is_disaster() => DANGER_COLOUR,
        Event::Decline { .. } | Event::LineageEnded { .. } => DANGER_COLOUR,
        _ if event.is_first() => GOLD_COLOUR,
        _ => PLAIN_COLOUR,
    }
}

/// How much food a body needs, beside the plainest.
pub(crate) fn appetite_text(genes: Genes) -> String {
    t!(
        "designer-upkeep",
        times = (f64::from(genes.upkeep_percent()) / 10.0).round() / 10.0
    )
}

/// The sun or the moon, and its name.
pub(crate) fn sky(world: &WorldView) -> (Glyph, String) {
    match world.is_daytime() {
        true => (Glyph::Sun, t!("daytime")),
        false => (Glyph::Moon, t!("night")),
    }
}
