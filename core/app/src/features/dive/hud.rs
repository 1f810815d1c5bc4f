//! The gauges and buttons around the cell, and the pause in a dive.

use grows_quest::Light;
use grows_session::Hands;
use grows_sim::dive::{Dive, Nutrient, Protein, Upgrade};
use grows_storage::Hint;

use super::{purchase, tags};
use crate::features::dive::purchase::Purchase;
use crate::features::dive::{DiveAction, DiveState};
use crate::features::help::HelpPage;
use crate::features::quests::quest_menu;
use crate::features::settings::SettingsPage;
use crate::features::tools::{ToolSlot, offered_tools};
use crate::framework::prelude::*;

const BELT_BUTTONS: usize = 4;
const HEALTHY: u32 = 0xFF5E_E6D0;
const HURT: u32 = 0xFFFF_6B5E;
/// A bar moves in this many steps, so that healing does not redraw it with every frame.
const HEALTH_STEPS: f32 = 20.0;

pub(crate) fn dive_hud(ui: &mut ScreenBuilder) -> Option<DiveHud> {
    let (state, diving) = (&ui.cx.session, ui.cx.state::<DiveState>());
    let (dive, world) = (state.dive.as_deref()?, state.world.as_ref()?);
    let (sky, sky_label) = sky(world);
    let is_one_handed = state.options.hands == Hands::One;
    let status_text = match &diving.remark {
        _ if state.is_paused => Some(t!("cell-paused")),
        Some((remark, _)) if dive.cell().dead_steps == 0 => Some(remark.clone()),
        _ => text::cell::status(dive),
    };
    let upgrades = purchase::unlocked(dive, Upgrade::ALL);
    let surface = ui.button(t!("cell-surface"), Glyph::Surface, DiveAction::Surface);
    Some(DiveHud {
        map_label: match is_one_handed {
            true => t!("cell-map-one-handed"),
            false => t!("cell-map"),
        },
        map_actions: swims(ui),
        guide_text: diving.bearings.guide_text.clone(),
        threat_text: diving.bearings.threat_text.clone(),
        health: health(dive),
        pouch: pouch(dive),
        clock_text: text::time_of_day(world.minute),
        sky,
        sky_label,
        status_text: status_text.unwrap_or_default(),
        recipes: Vec::from_iter(upgrades.iter().map(|it| recipe(ui, dive, it.protein()))),
        belt: belt(ui, dive),
        grow: (!upgrades.is_empty()).then(|| grow_button(ui, dive)),
        surface: Some(surface.selected_if(is_showing(Hint::Surface, ui.cx))),
        menu: ui.button(t!("menu"), Glyph::Menu, Visit(PausePage)),
        steers_left: !ui.cx.profile.preferences.steers_right,
        pad_text: match light(ui.cx) {
            _ if is_one_handed => String::new(),
            Some(Light::Absorb) => t!("cell-absorb-now"),
            _ => t!("cell-absorb"),
        },
        labels: tags::labels(state),
        is_absorbing: state.is_absorb_held,
    })
}

pub(crate) fn protein_emblem(protein: Protein) -> Emblem {
    Emblem {
        glyph: match protein {
            Protein::Motor => Glyph::Motor,
            Protein::Shell => Glyph::Shell,
            Protein::Growth => Glyph::Growth,
            Protein::Enzyme => Glyph::Enzyme,
        },
        colour: argb(grows_scene::protein_colour(protein)),
    }
}

pub(crate) fn pouch(dive: &Dive) -> Vec<Gauge> {
    let most = dive.cell().pouch_capacity();
    Vec::from(Nutrient::ALL.map(|nutrient| {
        let name = text::name("nutrient", nutrient);
        let count = dive.cell().pouch[nutrient as usize];
        Gauge {
            label: t!("cell-in-pouch", name = name, count = count, most = most),
            glyph: match nutrient {
                Nutrient::Sugar => Glyph::Sugar,
                Nutrient::Salt => Glyph::Salt,
                Nutrient::Amino => Glyph::Amino,
                Nutrient::Iron => Glyph::Iron,
            },
            text: text::number(count),
            share: Some(share(count.into(), most.into())),
            colour: argb(grows_scene::nutrient_colour(nutrient)),
        }
    }))
}

fn health(dive: &Dive) -> Gauge {
    let swimmer = dive.cell();
    let share = share(swimmer.health.into(), swimmer.max_health().into());
    let share = (share * HEALTH_STEPS).ceil() / HEALTH_STEPS;
    let (level, percent) = (swimmer.level(), (share * 100.0).round());
    Gauge {
        label: t!("cell-level-and-health", level = level, percent = percent),
        glyph: Glyph::Heart,
        text: t!("cell-level", level = level),
        share: Some(share),
        colour: if share > 0.3 { HEALTHY } else { HURT },
    }
}

fn is_showing(hint: Hint, cx: &Context) -> bool {
    cx.state::<DiveState>().hint.is_some_and(|it| it.0 == hint)
}

/// The control that the story points at.
fn light(cx: &Context) -> Option<Light> {
    cx.quest_in_play()?.view.light
}

fn swims(ui: &mut ScreenBuilder) -> Vec<Control> {
    let swims = [
        (t!("cell-swim-there"), DiveAction::FollowGuide),
        (t!("cell-swim-up"), DiveAction::Swim(0, -1)),
        (t!("cell-swim-down"), DiveAction::Swim(0, 1)),
        (t!("cell-swim-left"), DiveAction::Swim(-1, 0)),
        (t!("cell-swim-right"), DiveAction::Swim(1, 0)),
        (t!("cell-stop-swimming"), DiveAction::Swim(0, 0)),
    ];
    Vec::from(swims.map(|(label, action)| ui.control(label, action)))
}

fn recipe(ui: &mut ScreenBuilder, dive: &Dive, protein: Protein) -> Recipe {
    let name = text::name("protein", protein);
    let Emblem { glyph, colour } = protein_emblem(protein);
    let can_make = purchase::can_make(dive, protein);
    let is_lit = is_showing(Hint::Make, ui.cx) || light(ui.cx) == Some(Light::Make(protein));
    let sum = |amounts: &[(Nutrient, u16)]| amounts.iter().map(|it| u64::from(it.1)).sum();
    let lacking = sum(&purchase::lacking(dive, protein, 1));
    let label = t!("cell-make", name = &name);
    Recipe {
        make: ui
            .control_if(can_make, label, DiveAction::Make(protein))
            .with_glyph(glyph)
            .with_detail(text::number(dive.cell().proteins[protein as usize]))
            .selected_if(can_make && is_lit),
        name,
        share: 1.0 - share(lacking, sum(&protein.recipe())),
        colour,
    }
}

fn grow_button(ui: &mut ScreenBuilder, dive: &Dive) -> Control {
    let can_buy = |it| Purchase::Upgrade(it).is_within_reach(dive);
    let is_lit = is_showing(Hint::Grow, ui.cx)
        || matches!(light(ui.cx), Some(Light::Buy(it)) if can_buy(it));
    ui.button(t!("cell-grow"), Glyph::Grow, DiveAction::OpenGrowPage)
        .selected_if(is_lit)
        .primary_if(purchase::can_grow(dive))
}

/// The newest tools. All of them are on the Grow page.
fn belt(ui: &mut ScreenBuilder, dive: &Dive) -> Vec<Control> {
    let mut belt = Vec::new();
    if dive.rules().may_lay {
        let can_lay = Purchase::Egg.is_within_reach(dive);
        let lay = ui.control_if(can_lay, t!("cell-lay-egg"), DiveAction::Lay);
        let is_lit = can_lay && light(ui.cx) == Some(Light::Lay);
        belt.push(lay.with_glyph(Glyph::Egg).selected_if(is_lit));
    }
    let tools = offered_tools(ui.cx);
    let left_out = (belt.len() + tools.len()).saturating_sub(BELT_BUTTONS);
    for (slot, offer) in tools.into_iter().skip(left_out) {
        let can_use = Purchase::Use(slot, offer).is_within_reach(dive);
        let is_lit =
            matches!(light(ui.cx), Some(Light::Tool(it)) if ToolSlot::of(Some(it)) == slot);
        let uses = offer.uses_left.filter(|&it| it > 0).map(text::number);
        let tool = ui.control_if(can_use, slot.label(), DiveAction::Use(slot));
        let tool = tool.with_glyph(slot.glyph()).selected_if(can_use && is_lit);
        belt.push(tool.with_detail(uses.unwrap_or_default()));
    }
    belt
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct PausePage;

impl Route for PausePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let mut rows = match ui.cx.quest_in_play() {
            Some(quest) => quest_menu(ui, quest.quest),
            None => vec![ui.item(t!("cell-surface"), Glyph::Surface, DiveAction::Surface)],
        };
        rows.extend([
            ui.item(t!("settings"), Glyph::Gear, Visit(SettingsPage)),
            ui.item(t!("help"), Glyph::Help, Visit(HelpPage)),
        ]);
        let home = ui.button(t!("home"), Glyph::Home, GoHome);
        let swim_on = ui.leave(t!("cell-swim-on")).with_glyph(Glyph::Play);
        let actions = [home, swim_on.primary()];
        ui.page(t!("paused"), rows).with_actions(actions)
    }
}
