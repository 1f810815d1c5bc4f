//! Gestures on the map, and the actions that a screen reader offers in their place.

use grows_session::ScreenPoint;
use grows_sim::{Hex, LineageId};

use crate::features::tools::{StrokeAction, draw_to, shows_tray};
use crate::framework::prelude::*;

const ZOOM_STEP: f64 = 2.0;

pub(crate) fn gesture(message: Message, cx: &Context) -> Vec<Effect> {
    effects![cx.map_is_live().then(|| effects![
        StrokeAction::Cancel,
        AppEvent::Gesture(message.clone()),
        message
    ])]
}

/// Uses the tool, closes a panel, or picks what is there.
pub(crate) fn tap(at_px: ScreenPoint, cx: &Context) -> Vec<Effect> {
    if shows_tray(cx) {
        effects![draw_to(at_px, cx), StrokeAction::End]
    } else if !cx.map_is_live() || cx.is_diving() {
        Vec::new()
    } else if cx.routes.is_empty() {
        effects![Effect::Haptic, gesture(Message::Tap { at_px }, cx)]
    } else {
        effects![RouteChange::Pop]
    }
}

/// Closes the pages, and moves the camera there.
#[derive(Clone, Copy, Hash)]
pub(crate) enum FlyTo {
    Cell(Hex),
    Lineage(LineageId),
}

impl Action for FlyTo {
    fn effects(self, _: &Context) -> Vec<Effect> {
        let flight = match self {
            Self::Cell(at) => Message::FlyTo(at),
            Self::Lineage(id) => Message::FlyToLineage(id),
        };
        effects![
            RouteChange::Clear,
            Message::DropPick,
            DISMISS_WORLD_NEWS,
            flight
        ]
    }
}

#[derive(Clone, Copy, Hash)]
enum MapAction {
    TouchMiddle,
    ZoomIn,
    ZoomOut,
    ShowWholeMap,
    /// By half a screen, across and down.
    Scroll(i8, i8),
}

impl Action for MapAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let camera = cx.session.camera;
        let x = f64::from(camera.width_px) / 2.0;
        let y = f64::from(camera.height_px) / 2.0;
        let focus_px = ScreenPoint { x, y };
        let zoom = |factor| Message::Pinch { focus_px, factor };
        let message = match self {
            Self::TouchMiddle => return tap(focus_px, cx),
            Self::ZoomIn => zoom(ZOOM_STEP),
            Self::ZoomOut => zoom(1.0 / ZOOM_STEP),
            Self::ShowWholeMap => Message::ShowWholeMap,
            Self::Scroll(across, down) => Message::Pan {
                by_px: ScreenPoint {
                    x: -x * f64::from(across),
                    y: -y * f64::from(down),
                },
            },
        };
        gesture(message, cx)
    }
}

pub(crate) fn map_actions(ui: &mut ScreenBuilder) -> Vec<Control> {
    let touch = match shows_tray(ui.cx) {
        true => t!("use-tool-in-middle"),
        false => t!("inspect-middle"),
    };
    let actions = [
        (touch, MapAction::TouchMiddle),
        (t!("zoom-in"), MapAction::ZoomIn),
        (t!("zoom-out"), MapAction::ZoomOut),
        (t!("whole-map"), MapAction::ShowWholeMap),
        (t!("look-up"), MapAction::Scroll(0, -1)),
        (t!("look-down"), MapAction::Scroll(0, 1)),
        (t!("look-left"), MapAction::Scroll(-1, 0)),
        (t!("look-right"), MapAction::Scroll(1, 0)),
    ];
    Vec::from(actions.map(|(label, action)| ui.control(label, action)))
}
