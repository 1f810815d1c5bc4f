//! The card about whatever was tapped. Each kind keeps its rows, so that it does not jump about.

mod creature;
mod things;

use grows_scene::{MapPoint, Viewpoint};
use grows_session::{Inspection, SessionView, Subject};
use grows_sim::{Cell, CellLook, Command, Egg, Hex, Wall};

use crate::features::dive::DiveAction;
use crate::features::history::LineagePage;
use crate::features::inspector::creature::{living, vanished};
use crate::framework::prelude::*;

/// On an upright screen, a Wild creature's card hides all that is below this share of the height.
const CARD_TOP: f64 = 0.3;
const CLEAR_HEIGHT: f64 = 0.23;

#[derive(Clone, Default)]
pub(crate) struct Inspector {
    /// The last tap for which the camera has had its chance to move.
    framed_pick: Option<u64>,
}

impl Listener for Inspector {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        let pick = cx.session.pick_serial;
        if !matches!(event, AppEvent::Refresh) || pick.is_none() || pick == self.framed_pick {
            return Vec::new();
        }
        self.framed_pick = pick;
        effects![clear_of_the_card(&cx.session).map(Message::TravelTo)]
    }
}

/// A viewpoint from which the tapped creature is not under its own card. `None` if the camera may stay.
fn clear_of_the_card(session: &SessionView) -> Option<Viewpoint> {
    let Subject::Creature(creature) = session.inspection()?.subject else {
        return None;
    };
    let camera = session.camera;
    let height_px = f64::from(camera.height_px);
    let (_, y_px) = camera.to_screen(MapPoint::centre_of(creature.at));
    let is_hidden = creature.heritage.is_some()
        && camera.height_px > camera.width_px
        && y_px > CARD_TOP * height_px;
    let y = camera.centre.y + (y_px - CLEAR_HEIGHT * height_px) / camera.cell_px;
    (is_hidden && !session.is_camera_moving).then(|| Viewpoint {
        centre: MapPoint { y, ..camera.centre },
        ..session.viewpoint()
    })
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum InspectorAction {
    Close,
    ToggleFollow,
}

impl Action for InspectorAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        effects![match self {
            Self::Close => Message::DropPick,
            Self::ToggleFollow => Message::Follow(!cx.session.is_following),
        }]
    }
}

pub(crate) fn inspector(ui: &mut ScreenBuilder) -> Option<Page> {
    let inspection = ui.cx.session.inspection()?;
    ui.layout = PageLayout::Panel;
    let mut page = match (inspection.subject, inspection.wall) {
        (Subject::Creature(it), _) => living(ui, &it, inspection),
        (Subject::Vanished(it), _) => vanished(ui, &it, inspection),
        (Subject::Wall { .. }, Some(wall)) => {
            let mut card = wall_card(ui, &wall);
            card.rows.extend(residents_row(ui, inspection));
            card
        }
        (Subject::Wall { .. }, None) => {
            let rows = vec![paragraph(t!("inspector-fallen-wall-text"))];
            card_about(ui, t!("inspector-fallen-wall"), rows)
        }
        (Subject::Cell(at), _) => {
            cell_card(ui, at, inspection, ui.cx.session.world.as_ref()?.minute)
        }
    };
    page.back = Some(ui.button(t!("close"), Glyph::Close, InspectorAction::Close));
    Some(page)
}

/// Every card has the same page id, so that one takes another's place without sliding in.
fn card_about(ui: &mut ScreenBuilder, title: impl Into<String>, rows: Vec<PageRow>) -> Page {
    ui.page(t!("inspector-picked-ground"), rows)
        .with_title(title)
}

fn cell_card(ui: &mut ScreenBuilder, at: Hex, inspection: &Inspection, minute: u32) -> Page {
    let (title, mut rows) = match (inspection.cell.thing, inspection.eggs.len()) {
        (Some(thing), _) => things::describe(thing, inspection.colony.as_ref()),
        (None, 0) => (t!("inspector-picked-ground"), Vec::new()),
        (None, count) => (t!("eggs", count = count as u64), Vec::new()),
    };
    let cell = &inspection.cell;
    rows.extend(residents_row(ui, inspection));
    for egg in &inspection.eggs {
        rows.push(egg_row(ui.cx, egg, minute));
    }
    if let Some(habitat) = inspection.habitat {
        let help = help_for(&text::id_for("habitat", habitat));
        let rock = text::rock(cell.rock);
        rows.push(explained(t!("inspector-habitat"), rock, help));
    }
    if let Some(fullness) = inspection.pasture {
        let full = grows_sim::FULL_PASTURE;
        rows.push(percent_row(
            t!("inspector-pasture"),
            fullness.into(),
            full.into(),
        ));
    }
    if let Some(outermost) = inspection.hexagons.last() {
        let nesting = t!("inspector-up-to-level", level = outermost.level);
        rows.push(explained(
            t!("inspector-hexagons"),
            nesting,
            t!("inspector-hexagons-help"),
        ));
    }

    let place = t!("inspector-column-and-row", column = at.column(), row = at.r);
    rows.extend([warmth_row(cell), fact(t!("inspector-place"), place)]);
    card_about(ui, title, rows).with_actions(dive_at(ui, at, None))
}

fn residents_row(ui: &mut ScreenBuilder, inspection: &Inspection) -> Option<PageRow> {
    let lineage = ui.cx.session.wild()?.lineage(inspection.residents?)?;
    let label = t!("inspector-residents", name = &lineage.name);
    Some(ui.item(label, Glyph::Tree, Visit(LineagePage(lineage.id))))
}

/// The cell takes the look of the creature there, or else its own.
#[derive(Clone, Copy, Hash)]
struct DiveHere(Hex, Option<CellLook>);

impl Action for DiveHere {
    fn effects(self, _: &Context) -> Vec<Effect> {
        effects![
            Message::Apply(Command::SetCellLook(self.1)),
            DiveAction::Dive(Some(self.0))
        ]
    }

    fn clicks(&self) -> bool {
        false
    }
}

/// In a quest the player cannot choose where to dive.
pub(crate) fn dive_at(ui: &mut ScreenBuilder, at: Hex, look: Option<CellLook>) -> Option<Control> {
    let may_choose = ui.cx.session.wild().is_some() && ui.cx.quest_in_play().is_none();
    let dive = DiveHere(at, look);
    may_choose.then(|| ui.button(t!("cell-dive-here"), Glyph::Dive, dive))
}

fn egg_row(cx: &Context, egg: &Egg, minute: u32) -> PageRow {
    // It can hatch in the minute that begins at `ripe_at`.
    let value = match egg.ripe_at.saturating_sub(minute) {
        0 => t!("inspector-egg-ripe"),
        minutes => t!("inspector-egg-ripe-in", time = text::duration(minutes)),
    };
    let (level, heritage) = (egg.level, egg.heritage);
    let label = match heritage.and_then(|it| cx.session.wild()?.lineage(it.lineage)) {
        Some(it) => t!("inspector-egg-of-lineage", level = level, name = &it.name),
        None => t!("inspector-picked-egg", level = level),
    };
    let age = minute.saturating_sub(egg.laid_at);
    let ripeness = share(age.into(), (egg.ripe_at - egg.laid_at).into());
    gauge_row(label, value, ripeness)
}

fn wall_card(ui: &mut ScreenBuilder, wall: &Wall) -> Page {
    let (left, whole) = (wall.strength, wall.first_strength);
    let length = t!("edges", count = 3_u64.pow(wall.level.into()));
    let mut rows = vec![
        percent_row(t!("inspector-wall-left"), left, whole),
        fact(t!("inspector-wall-length"), length),
    ];
    if wall.is_great {
        rows.insert(0, paragraph(t!("inspector-great-wall-text")));
        return card_about(ui, t!("inspector-great-wall"), rows);
    }
    card_about(ui, t!("inspector-picked-wall", level = wall.level), rows)
}

fn warmth_row(cell: &Cell) -> PageRow {
    let label = t!("inspector-ground-warmth");
    percent_row(label, cell.energy.into(), cell.max_energy.into())
}
