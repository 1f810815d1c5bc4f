//! The firsts and disasters of a world, the newest first.

use grows_session::WildView;
use grows_sim::{Entry, Event, LineageId};
use grows_storage::Preference;

use crate::features::history::LineagePage;
use crate::features::map::FlyTo;
use crate::features::settings::preference_row;
use crate::framework::prelude::*;

pub(crate) fn chronicle_rows(ui: &mut ScreenBuilder, wild: &WildView) -> Vec<PageRow> {
    let advice = match *wild.chronicle {
        [] => t!("history-nothing-yet"),
        _ => t!("history-tap-to-go"),
    };
    let pause = preference_row(ui, Preference::PauseOnEvents);
    let mut rows = vec![pause, paragraph(advice)];
    let newest_first = wild.chronicle.iter().rev();
    rows.extend(newest_first.map(|it| entry_card(ui, wild, it).into()));
    rows
}

fn entry_card(ui: &mut ScreenBuilder, wild: &WildView, entry: &Entry) -> Card {
    let lineage = lineage_of(&entry.event).and_then(|id| wild.lineage(id));
    let badge = match &entry.event {
        Event::LineageBorn { .. } => t!("history-new-lineage"),
        event if event.is_disaster() => t!("history-disaster"),
        event if event.is_first() => t!("history-first"),
        _ => String::new(),
    };
    let go = entry.at.map(FlyTo::Cell);
    let go = go.or(lineage.map(|it| FlyTo::Lineage(it.id)));
    Card {
        id: go.map(|action| ui.offer(action)),
        title: text::event(&entry.event, &wild.lineages),
        lines: vec![text::clock(entry.minute)],
        badge,
        picture: lineage.map(|it| ui.portrait(it.genes, it.colour)),
        more: lineage.map(|it| {
            let label = t!("history-about", name = &it.name);
            ui.button(label, Glyph::Tree, Visit(LineagePage(it.id)))
        }),
        ..Card::default()
    }
}

fn lineage_of(event: &Event) -> Option<LineageId> {
    match *event {
        Event::FirstLevel { lineage, .. }
        | Event::LineageBorn { lineage }
        | Event::LineageEnded { lineage }
        | Event::NewLeader { lineage } => Some(lineage),
        _ => None,
    }
}
