//! Turns the mouse's clicks, drags and wheel on the map into the app's gestures.

use egui::{
    Context, Event, Id, LayerId, MouseWheelUnit, PointerButton, Pos2, Response, Sense, Vec2,
};
use grows_app::App;
use grows_ui::{Input, Screen};

use super::keys::Steering;

const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const CLICK_SLOP_POINTS: f32 = 5.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
const SCROLL_POINTS_PER_NOTCH: f32 = 50.0;
/// The cell swims at full speed toward a pointer this far from it.
const FULL_SPEED_POINTS: f32 = 90.0;

/// A background widget that takes the pointer wherever no card covers the map.
pub(super) fn map(context: &Context) -> Response {
    let area = context.content_rect();
    let builder = egui::UiBuilder::new().layer_id(LayerId::background());
    let ui = egui::Ui::new(context.clone(), Id::new("behind"), builder.max_rect(area));
    ui.interact(area, Id::new("map"), Sense::CLICK | Sense::DRAG)
}

/// The left button swims toward the pointer, and the right one absorbs. The cell is in the middle.
pub(super) fn steering(map: &Response) -> Steering {
    let (at, [swims, absorbs]) = map.ctx.input(|input| {
        let buttons = [PointerButton::Primary, PointerButton::Secondary];
        let held = buttons.map(|it| input.pointer.button_down(it));
        (input.pointer.latest_pos(), held)
    });
    // Letting go of one button ends egui's hold on the map, though the other may still be down.
    let is_on_map =
        map.is_pointer_button_down_on() || (map.contains_pointer() && !map.ctx.is_using_pointer());
    match at.filter(|_| is_on_map) {
        Some(at) => Steering {
            toward: (at - map.rect.center()) * f32::from(swims) / FULL_SPEED_POINTS,
            absorbs,
        },
        None => Steering::default(),
    }
}

#[derive(Default)]
pub(super) struct Mouse {
    is_drawing: bool,
    last_click: Option<(f64, Pos2)>,
}

impl Mouse {
    /// With a tool in hand the left button draws. Otherwise either button drags the map or picks.
    pub(super) fn gestures(&mut self, map: &Response, screen: &Screen, app: &App) {
        let density = map.ctx.pixels_per_point();
        let (events, pointer) = map.ctx.input(|it| (it.events.clone(), it.pointer.clone()));
        let has_tool = screen.hud.as_ref().is_some_and(|hud| hud.tray.is_some());
        let was_drawing = self.is_drawing;
        for event in events {
            match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    ..
                } if map.ctx.layer_id_at(pos).is_none_or(|it| it == map.layer_id) => {
                    self.is_drawing = has_tool && button == PointerButton::Primary;
                    let (x, y) = (pos * density).into();
                    match self.is_drawing {
                        true => app.send(Input::Draw { x, y }),
                        false => app.send(Input::Touch),
                    }
                }
                Event::PointerMoved(pos) if self.is_drawing => {
                    let (x, y) = (pos * density).into();
                    app.send(Input::Draw { x, y });
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false)
                    if self.is_drawing =>
                {
                    self.is_drawing = false;
                    return app.send(Input::EndStroke);
                }
                Event::MouseWheel { unit, delta, .. } => {
                    let notches = match unit {
                        MouseWheelUnit::Point => delta.y / SCROLL_POINTS_PER_NOTCH,
                        MouseWheelUnit::Line | MouseWheelUnit::Page => delta.y,
                    };
                    zoom(map, app, ZOOM_PER_NOTCH.powf(notches));
                }
                Event::Zoom(factor) => zoom(map, app, factor),
                _ => {}
            }
        }
        if was_drawing || self.is_drawing {
            return;
        }
        let (x, y) = (pointer.interact_pos().unwrap_or_default() * density).into();
        if map.clicked() || (map.secondary_clicked() && !has_tool) {
            app.send(match self.is_second_click(&map.ctx) {
                true => Input::DoubleTap { x, y },
                false => Input::Tap { x, y },
            });
        } else if map.drag_stopped() {
            let (x_per_second, y_per_second) = (pointer.velocity() * density).into();
            app.send(Input::Fling {
                x_per_second,
                y_per_second,
            });
        } else if map.drag_delta() != Vec2::ZERO {
            let (by_x, by_y) = (map.drag_delta() * density).into();
            app.send(Input::Pan { by_x, by_y });
        }
    }

    /// Detects a double click. egui's own test accepts any two quick clicks, however far apart.
    fn is_second_click(&mut self, context: &Context) -> bool {
        let (now, frame_seconds, at) =
            context.input(|it| (it.time, it.stable_dt, it.pointer.interact_pos()));
        let at = at.unwrap_or_default();
        // Events have no timestamps, so allow for this click having waited up to a frame.
        let limit_seconds = DOUBLE_CLICK_SECONDS + f64::from(frame_seconds);
        let is_close = |(then, there): (f64, Pos2)| {
            now - then < limit_seconds && at.distance(there) < CLICK_SLOP_POINTS
        };
        let is_second = self.last_click.take().is_some_and(is_close);
        self.last_click = (!is_second).then_some((now, at));
        is_second
    }
}

fn zoom(map: &Response, app: &App, factor: f32) {
    if let Some(at) = map.hover_pos() {
        let (x, y) = (at * map.ctx.pixels_per_point()).into();
        app.send(Input::Pinch { x, y, factor });
    }
}
