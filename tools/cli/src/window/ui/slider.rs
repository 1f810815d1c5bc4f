//! A slider that lets an upright drag scroll its page, as a phone's does.

use egui::{Response, Ui, vec2};

/// How far a press must move before its direction counts, in points.
const SLOP: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Slides,
    Scrolls,
}

/// Also returns the position that the player has chosen, if it is new.
pub(super) fn slider(ui: &mut Ui, position: u32, last_position: u32) -> (Response, Option<u32>) {
    let mut chosen = position;
    let slider = egui::Slider::new(&mut chosen, 0..=last_position);
    let track = ui.add(slider.show_value(false).smart_aim(false));
    let way = ui.input(|it| Some(it.pointer.interact_pos()? - it.pointer.press_origin()?));
    let way = way.filter(|it| track.dragged() && it.length() >= SLOP);
    let drag =
        ui.data(|it| it.get_temp(track.id))
            .or(way.map(|it| match it.x.abs() > it.y.abs() {
                true => Drag::Slides,
                false => Drag::Scrolls,
            }));
    ui.data_mut(|it| match drag.filter(|_| track.dragged()) {
        Some(drag) => it.insert_temp(track.id, drag),
        None => it.remove::<Drag>(track.id),
    });
    if drag == Some(Drag::Scrolls) {
        let at_once = egui::style::ScrollAnimation::none();
        ui.scroll_with_delta_animation(vec2(0.0, track.drag_delta().y), at_once);
    }
    // A click or a key moves it too.
    let is_meant = drag.map_or(!track.dragged(), |it| it == Drag::Slides);
    (track, (is_meant && chosen != position).then_some(chosen))
}
