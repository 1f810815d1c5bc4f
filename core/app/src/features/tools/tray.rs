//! The tray of tools.

use grows_quest::Means;
use grows_session::{WildView, WorldView};
use grows_sim::{Design, Disaster, DisasterState, Event, FlyKind, Habitat, Tool};
use grows_storage::DesignKey;

use crate::features::designer::{
    DesignAction, DesignsPage, chosen_design, colour_of, released_count,
};
use crate::features::tools::{
    ToolAction, ToolKinds, ToolSlot, Toolbox, climate_button, offer_of, offered_tools, shows_tray,
};
use crate::framework::prelude::*;

/// The controls are the bar's: slower, faster and pause.
pub(crate) fn tray(
    ui: &mut ScreenBuilder,
    world: &WorldView,
    [slower, faster, pause]: [&Control; 3],
) -> Option<Tray> {
    let (toolbox, cx) = (ui.cx.state::<Toolbox>(), ui.cx);
    let button = |ui: &mut ScreenBuilder, slot: ToolSlot, is_usable| {
        let button = ui.control_if(is_usable, slot.label(), ToolAction::Choose(slot));
        button
            .with_glyph(slot.glyph())
            .selected_if(slot == toolbox.slot)
    };
    let wild = world.wild.as_ref().filter(|_| shows_tray(ui.cx))?;
    let mut tools = match ui.cx.quest_in_play() {
        None => Vec::from_iter(ToolSlot::all().map(|it| button(ui, it, true))),
        Some(_) => Vec::from_iter(offered_tools(ui.cx).into_iter().map(|(it, offer)| {
            button(ui, it, offer.is_usable).with_detail(text::quests::tag(offer))
        })),
    };
    tools.extend(climate_button(ui));
    // A quest fixes a brush's size and keeps no past, which leaves room for its clock.
    let mut actions = match ui.cx.quest_in_play() {
        None => size_undo_and_redo(ui, &toolbox, world),
        Some(_) => {
            let speed = text::name("speed", cx.session.speed);
            vec![slower.clone(), faster.clone().with_detail(speed)]
        }
    };
    let done = ui.button(t!("done"), Glyph::Check, ToolAction::Close);
    // A challenge opens paused, and the way on is to start its clock.
    let awaits_start = cx.quest_in_play().is_some() && cx.session.is_paused;
    actions.push(pause.clone().primary_if(awaits_start));
    actions.push(done.primary_if(!awaits_start));
    Some(Tray {
        hint: hint(cx, &toolbox),
        kinds: kinds(ui, toolbox.slot, toolbox.kinds_in(wild), world, wild),
        tools,
        actions,
    })
}

fn size_undo_and_redo(
    ui: &mut ScreenBuilder,
    toolbox: &Toolbox,
    world: &WorldView,
) -> Vec<Control> {
    let radius = toolbox.radius();
    let has_sizes = radius.is_some();
    let size = ui.control_if(has_sizes, t!("tray-brush-size"), ToolAction::NextSize);
    let radius = u32::from(
        match (toolbox.slot.tool(toolbox.kinds), radius.unwrap_or(0)) {
            (Some(Tool::Disaster(kind)), radius) => kind.reach(radius),
            (_, radius) => radius,
        },
    );
    let undo = ui.control_if(world.timeline.can_undo, t!("undo"), ToolAction::Undo);
    let can_redo = world.timeline.future_minute.is_some();
    let redo = ui.control_if(can_redo, t!("redo"), ToolAction::Redo);
    vec![
        size.with_glyph(Glyph::BrushSize)
            .with_detail(text::number(1 + 3 * radius * (radius + 1))),
        undo.with_glyph(Glyph::Undo),
        redo.with_glyph(Glyph::Redo),
    ]
}

/// What the chosen tool does, and in a quest what it costs.
fn hint(cx: &Context, toolbox: &Toolbox) -> String {
    let (slot, offer) = (toolbox.slot, offer_of(cx, toolbox.slot));
    let tool = match offer.map(|it| it.means) {
        Some(Means::Brush { tool, .. }) => Some(tool),
        _ => slot.tool(toolbox.kinds),
    };
    // A counted tool is to be tapped: one stroke could spend all of it, and a quest has no undo.
    let is_counted = offer.is_some_and(|it| it.uses_left.is_some());
    let counted = slot.message("counted-hint").filter(|_| is_counted);
    let hint = toll(cx, toolbox, tool)
        .or(offer.and(tool).and_then(|it| placing_hint(it, cx)))
        .or(counted)
        .unwrap_or_else(|| match tool {
            None => design_hint(cx),
            Some(Tool::Rock(rock)) => {
                let habitat = text::id_for("habitat", Habitat::of_rock(rock));
                t!("tool-rock-hint", help = help_for(&habitat))
            }
            Some(_) => slot.message("hint").unwrap_or_default(),
        });
    match offer.map(text::quests::terms) {
        Some(price) => t!("quest-hint-and-price", hint = hint, price = price),
        None => hint,
    }
}

/// A quest's tool may place a lineage that is nowhere on the map yet.
fn placing_hint(tool: Tool, cx: &Context) -> Option<String> {
    let Tool::Creature { lineage } = tool else {
        return None;
    };
    let lineage = cx.session.wild()?.lineage(lineage?)?;
    let way = text::history::way_of_life(lineage.genes);
    Some(t!(
        "tool-creature-named-hint",
        name = &lineage.name,
        way = way
    ))
}

/// What the chosen disaster has done so far, or else what the last stroke did.
fn toll(cx: &Context, toolbox: &Toolbox, tool: Option<Tool>) -> Option<String> {
    let (changed, killed) = toolbox.toll?;
    let is_chosen = |it: &&DisasterState| tool == Some(Tool::Disaster(it.kind));
    let under_way = cx.session.wild()?.disasters.iter().find(is_chosen);
    let (done, dead) = match (tool?, under_way) {
        (_, Some(it)) => (
            t!(text::id_for("disaster", it.kind) + "-under-way"),
            it.killed,
        ),
        (Tool::Disaster(kind), None) if kind != Disaster::Meteor => {
            let mut events = cx.session.wild()?.chronicle.iter().rev().map(|it| it.event);
            let end = events.find(
                |it| matches!(it, Event::DisasterEnded { kind: ended, .. } if *ended == kind),
            )?;
            return Some(text::event(&end, &[]));
        }
        _ => (
            t!(format!("tool-{}-done", toolbox.slot.key()), count = changed),
            killed,
        ),
    };
    Some(match dead {
        0 => done,
        count => t!("tool-toll", done = done, count = count),
    })
}

fn design_hint(cx: &Context) -> String {
    let Some(Design { name, genes, .. }) = chosen_design(cx) else {
        return t!("no-designs");
    };
    let ground = text::best_ground(*genes);
    match released_count(cx, name) {
        None => t!("tool-design-hint", name = name, ground = ground),
        Some(0) => t!("designer-died-out", name = name),
        Some(count) => {
            let alive = t!("alive", count = count);
            t!("designer-lives", name = name, alive = alive)
        }
    }
}

/// The row of choices for a tool that comes in kinds.
fn kinds(
    ui: &mut ScreenBuilder,
    slot: ToolSlot,
    chosen: ToolKinds,
    world: &WorldView,
    wild: &WildView,
) -> Vec<Control> {
    let cx = ui.cx;
    match slot.tool(chosen) {
        None => {
            let mut all = vec![ui.control(t!("designer-designs-ellipsis"), Visit(DesignsPage))];
            all.extend(cx.profile.designs.iter().map(|it| {
                let choose = DesignAction::Choose(DesignKey::of(&it.name));
                let chip = ui.chip(it.genes, colour_of(it, cx));
                ui.option(it.name.clone(), choose, Some(it) == chosen_design(cx))
                    .with_picture(chip)
            }));
            all
        }
        // A quest fixes the kind.
        Some(_) if cx.quest_in_play().is_some() => Vec::new(),
        Some(Tool::Creature { .. } | Tool::Egg { .. }) => {
            let option = |ui: &mut ScreenBuilder, name, id| {
                ui.option(name, ToolAction::ChooseLineage(id), id == chosen.lineage)
            };
            let mut all = vec![option(ui, t!("tray-nearest-kin"), None)];
            for it in wild.lineages.iter().filter(|it| it.ended_at.is_none()) {
                all.push(
                    option(ui, it.name.clone(), Some(it.id))
                        .with_picture(ui.chip(it.genes, it.colour)),
                );
            }
            all
        }
        Some(Tool::Rock(_)) => Vec::from_iter((0..world.settings.rock_count() as u8).map(|it| {
            ui.control(text::rock(it), ToolAction::ChooseRock(it))
                .selected_if(it == chosen.rock)
        })),
        Some(Tool::Fly(_)) => Vec::from([FlyKind::Butterfly, FlyKind::Firefly].map(|it| {
            ui.control(text::name("thing", it), ToolAction::ChooseFly(it))
                .selected_if(it == chosen.fly)
        })),
        Some(_) => Vec::new(),
    }
}
