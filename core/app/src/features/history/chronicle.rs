//! What has happened in a world, the newest first.

use grows_session::WildView;
use grows_sim::{Disaster, Entry, Event, Importance};
use grows_storage::Preference;

use crate::features::history::LineagePage;
use crate::features::map::FlyTo;
use crate::features::settings::preference_row;
use crate::framework::prelude::*;

#[derive(Clone, Default)]
struct ChronicleFilter {
    shows_routine: bool,
}

#[derive(Clone, Copy, Hash)]
struct ToggleRoutine;

impl StatefulAction for ToggleRoutine {
    type State = ChronicleFilter;

    fn update(self, state: &mut ChronicleFilter, _: &Context) -> Vec<Effect> {
        state.shows_routine ^= true;
        Vec::new()
    }
}

pub(super) fn rows(ui: &mut ScreenBuilder, wild: &WildView) -> Vec<PageRow> {
    let shows_routine = ui.cx.state::<ChronicleFilter>().shows_routine;
    let is_shown = |it: &&Entry| {
        shows_routine || it.event.importance_among(&wild.lineages) > Importance::Routine
    };
    let entries = Vec::from_iter(wild.chronicle.iter().rev().filter(is_shown));
    let advice = if entries.is_empty() {
        t!("history-nothing-yet")
    } else {
        t!("history-tap-to-go")
    };
    let control = ui.option(t!("history-show-routine"), ToggleRoutine, shows_routine);
    let mut rows = vec![
        PageRow::Toggle { control },
        preference_row(ui, Preference::PauseOnEvents),
        paragraph(advice),
    ];
    rows.extend(
        entries
            .into_iter()
            .map(|it| entry_card(ui, wild, it).into()),
    );
    rows
}

pub(super) fn entry_card(ui: &mut ScreenBuilder, wild: &WildView, entry: &Entry) -> Card {
    let lineage = entry.event.lineage().and_then(|id| wild.lineage(id));
    let badge = match entry.event {
        Event::LineageBorn { .. } => t!("history-new-lineage"),
        Event::InvasionBegan { .. } | Event::InvasionEnded { .. } => t!("history-invasion"),
        Event::DisasterBegan { .. } | Event::DisasterEnded { .. } | Event::Aftermath { .. } => {
            t!("history-your-doing")
        }
        event if event.is_disaster() => t!("history-disaster"),
        event if event.is_first() => t!("history-first"),
        _ => String::new(),
    };
    let go = entry
        .at
        .map(FlyTo::Cell)
        .or(lineage.map(|it| FlyTo::Lineage(it.id)));
    Card {
        id: go.map(|action| ui.offer(action)),
        title: text::event(&entry.event, &wild.lineages),
        lines: vec![text::clock(entry.minute)],
        badge,
        picture: lineage.map(|it| ui.portrait(it.genes, it.colour)),
        emblem: lineage.is_none().then(|| Emblem {
            glyph: glyph_of(entry.event),
            colour: event_argb(entry.event),
        }),
        more: lineage.map(|it| {
            ui.button(
                t!("history-about", name = &it.name),
                Glyph::Tree,
                Visit(LineagePage(it.id)),
            )
        }),
        ..Card::default()
    }
}

fn glyph_of(event: Event) -> Glyph {
    match event {
        Event::DisasterBegan { kind } | Event::DisasterEnded { kind, .. } => match kind {
            Disaster::Meteor => Glyph::Meteor,
            Disaster::Fire => Glyph::Wildfire,
            Disaster::Plague => Glyph::Plague,
            Disaster::IceAge => Glyph::Glacier,
        },
        Event::Aftermath { .. } => Glyph::Brush,
        Event::FirstWall { .. } | Event::HighWallFell { .. } | Event::ContinentsMet { .. } => {
            Glyph::Hammer
        }
        Event::ColonyArose | Event::ColonyPetrified { .. } | Event::ColonyCrystallised { .. } => {
            Glyph::Amoeba
        }
        Event::Crash { .. } | Event::Extinction { .. } => Glyph::Falling,
        _ => Glyph::Creature,
    }
}
