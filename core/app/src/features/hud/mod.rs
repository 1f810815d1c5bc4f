//! The clock, the controls and the minimap around a world that is watched.

mod labels;
mod menu;
mod share_menu;

use std::sync::Arc;

use grows_scene::{MapBounds, View};
use grows_session::{Speed, WorldView};
use grows_sim::MINUTES_PER_DAY;

use crate::features::dive::DiveAction;
use crate::features::history::HistoryPage;
use crate::features::hud::labels::labels;
use crate::features::hud::menu::MenuPage;
use crate::features::map::map_actions;
use crate::features::rewind::OpenRewind;
use crate::features::scores::ScorePage;
use crate::features::tools::{ToolAction, climate_button, offered_tools, shows_tray, tray};
use crate::features::views::{ViewsPage, filter_text, legends};
use crate::framework::prelude::*;

#[derive(Clone, Copy, Hash)]
enum ClockAction {
    TogglePause,
    Step,
    Slower,
    Faster,
}

impl Action for ClockAction {
    fn effects(self, _: &Context) -> Vec<Effect> {
        effects![match self {
            Self::TogglePause => Message::TogglePause,
            Self::Step => Message::Step,
            Self::Slower => Message::Slower,
            Self::Faster => Message::Faster,
        }]
    }
}

pub(crate) fn hud(ui: &mut ScreenBuilder) -> Option<Hud> {
    let (state, world) = (&ui.cx.session, ui.cx.session.world.as_ref()?);
    let (sky, sky_label) = sky(world);
    let (pause_label, pause_glyph) = match state.is_paused {
        true => (t!("resume"), Glyph::Play),
        false => (t!("pause"), Glyph::Pause),
    };
    let creatures = world.creature_count();
    let score = ui.cx.quest_in_play().is_none().then(|| {
        opener(ui, t!("score"), Glyph::Trophy, ScorePage)
            .with_detail(text::number(world.score.total))
    });
    // The panel has its own legend.
    let has_key = state.view != View::Everything && !ui.cx.routes.contains::<ViewsPage>();
    let mut clock_button = |enabled, label, glyph, action: ClockAction| {
        let control = ui.control_if(enabled && !state.is_ended, label, action);
        control.with_glyph(glyph)
    };
    let (can_slow, can_hurry) = (state.speed > Speed::Quarter, state.speed < Speed::Fastest);
    let pause = clock_button(true, pause_label, pause_glyph, ClockAction::TogglePause);
    let step = clock_button(true, t!("step"), Glyph::Step, ClockAction::Step);
    let slower = clock_button(can_slow, t!("slower"), Glyph::Slower, ClockAction::Slower);
    let faster = clock_button(can_hurry, t!("faster"), Glyph::Faster, ClockAction::Faster);
    let season = state.wild().and_then(|it| it.season);
    let tray = tray(ui, world, [&slower, &faster, &pause]);
    Some(Hud {
        map_label: if tray.is_some() {
            t!("world-with-tool")
        } else {
            t!("world")
        },
        map_actions: map_actions(ui),
        clock_text: text::clock(world.minute),
        sky,
        sky_label,
        day_share: text::minute_of_day(world.minute) as f32 / MINUTES_PER_DAY as f32,
        population_text: text::population(creatures, world.census.eggs),
        score,
        status_text: match state.rewinding {
            Some(it) => t!("rewinding", percent = it.percent),
            None => status(ui.cx, creatures + world.census.eggs),
        },
        views: opener(ui, t!("views"), Glyph::Layers, ViewsPage),
        slower,
        speed_text: text::name("speed", state.speed),
        faster,
        pause,
        step,
        menu: opener(ui, t!("menu"), Glyph::Menu, MenuPage),
        legends: if has_key { legends(ui.cx) } else { Vec::new() },
        filter_text: filter_text(state.filter, state.view),
        minimap: minimap(ui, world),
        season_text: season.map_or(String::new(), |it| text::name("season", it)),
        shortcuts: shortcuts(ui),
        tray,
        labels: labels(&ui.cx.session),
    })
}

fn shortcuts(ui: &mut ScreenBuilder) -> Vec<Control> {
    let is_clear = ui.cx.routes.is_empty() && ui.cx.session.inspection().is_none();
    if ui.cx.session.wild().is_none() || !is_clear || shows_tray(ui.cx) {
        return Vec::new();
    }
    let (quest, mut shortcuts) = (ui.cx.quest_in_play(), Vec::new());
    if quest.is_none_or(|it| it.quest.is_chapter()) {
        let dive = ui.button(t!("cell-dive"), Glyph::Dive, DiveAction::Dive(None));
        shortcuts.push(dive.primary());
    }
    let tools = match quest.is_none() || !offered_tools(ui.cx).is_empty() {
        true => Some(ui.button(t!("tools"), Glyph::Brush, ToolAction::Open)),
        false => climate_button(ui),
    };
    shortcuts.extend(tools.map(Control::primary));
    shortcuts.push(ui.button(t!("lineages"), Glyph::Tree, Visit(HistoryPage::Lineages)));
    if quest.is_none() {
        shortcuts.push(ui.button(t!("rewind"), Glyph::Rewind, OpenRewind));
    }
    shortcuts
}

/// A button that is lit while its panel is open.
fn opener<R: Route + Clone + std::hash::Hash>(
    ui: &mut ScreenBuilder,
    label: String,
    glyph: Glyph,
    panel: R,
) -> Control {
    let is_open = ui.cx.routes.contains::<R>();
    ui.button(label, glyph, Visit(panel)).selected_if(is_open)
}

/// Why the clock is stopped or slowed, if it is.
fn status(cx: &Context, creatures_and_eggs: u64) -> String {
    let (session, quest) = (&cx.session, cx.quest_in_play());
    if let Some((quest, outcome)) = quest.and_then(|it| Some((it.quest, it.view.outcome?))) {
        return text::quests::outcome(quest, outcome);
    }
    let is_limited = session.allowed_speed < session.speed;
    let causes = [
        (session.is_paused, "paused"),
        (creatures_and_eggs == 0 && quest.is_none(), "lifeless"),
        (is_limited && cx.device.is_hot, "slowed-by-heat"),
        (is_limited, "slowed-for-battery"),
        (session.is_slowed, "slowed"),
    ];
    let cause = causes.iter().find(|it| it.0);
    cause.map_or(String::new(), |it| t!(it.1))
}

fn minimap(ui: &mut ScreenBuilder, world: &WorldView) -> Option<Minimap> {
    let is_wanted = ui.cx.session.options.has_minimap;
    let minimap = world.minimap.as_ref().filter(|_| is_wanted)?;
    let map = MapBounds::of_map(world.size.0, world.size.1);
    let seen = ui.cx.session.camera.visible();
    let across = |x: f64| ((x - map.min.x) / map.width()).clamp(0.0, 1.0) as f32;
    let down = |y: f64| ((y - map.min.y) / map.height()).clamp(0.0, 1.0) as f32;
    Some(Minimap {
        label: t!("setting-minimap"),
        picture: ui.picture(&minimap.serial, Image::Pixels(Arc::clone(&minimap.picture))),
        left: across(seen.min.x),
        top: down(seen.min.y),
        right: across(seen.max.x),
        bottom: down(seen.max.y),
    })
}
