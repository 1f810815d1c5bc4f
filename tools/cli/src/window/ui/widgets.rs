//! The small parts that the HUDs and the pages share.

use egui::{
    Align, Atom, Atoms, Button, Color32, Frame, Label, Layout, Rect, Response, RichText,
    ScrollArea, Sense, Stroke, TextStyle, Ui, UiBuilder, Vec2, vec2,
};
use grows_ui::{Control, Emphasis, Gauge, Glyph, Stars};

use super::ScreenDrawer;
use super::icons::icon;
use super::theme::{ACCENT, BUTTON, CARD, DANGER, DIM, GOLD, HOVERED, PADDING, TEXT, colour};

const OPTION_PICTURE_SIDE: f32 = 26.0;

/// A dark rounded background. `width` includes its padding.
pub(super) fn card(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(CARD).corner_radius(12);
    frame.inner_margin(PADDING).show(ui, |ui| {
        ui.set_width(width - 2.0 * PADDING);
        contents(ui);
    });
}

/// It scrolls once its contents are taller than this.
pub(super) fn scroll_area(height: f32) -> ScrollArea {
    let area = ScrollArea::vertical().max_height(height);
    area.min_scrolled_height(height)
}

/// Darkens all that is behind this `ui`'s layer.
pub(super) fn shade_window(ui: &Ui, alpha: u8) {
    let painter = ui.ctx().layer_painter(ui.layer_id());
    painter.rect_filled(ui.ctx().content_rect(), 0, Color32::from_black_alpha(alpha));
}

/// A full-width box that is clicked as a whole.
pub(super) fn list_card(
    ui: &mut Ui,
    is_clickable: bool,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let sense = match is_clickable {
        true => Sense::click(),
        false => Sense::hover(),
    };
    let scope = ui.scope_builder(UiBuilder::new().sense(sense), |ui| {
        let response = ui.response();
        let fill = match is_clickable {
            true if response.hovered() || response.has_focus() => HOVERED,
            true => BUTTON,
            false => BUTTON.gamma_multiply(0.4),
        };
        let frame = Frame::new().fill(fill).corner_radius(8).inner_margin(8);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    });
    scope.response
}

/// A row with `end` at the right, as wide as it needs, and `start` in the width that is left.
pub(super) fn split_row(ui: &mut Ui, start: impl FnOnce(&mut Ui), end: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        end(ui);
        ui.with_layout(Layout::top_down(Align::Min), start);
    });
}

pub(super) fn text_width(ui: &Ui, text: &str, style: TextStyle) -> f32 {
    let font = style.resolve(ui.style());
    let galley = ui.painter().layout_no_wrap(text.to_owned(), font, TEXT);
    galley.size().x
}

/// A label with its value at the right. If they are too long for one line, each wraps.
pub(super) fn label_and_value(ui: &mut Ui, label: &str, value: &str) {
    let (width, value_width) = (ui.available_width(), text_width(ui, value, TextStyle::Body));
    ui.horizontal_top(|ui| {
        ui.scope(|ui| {
            ui.set_max_width((width - value_width - 2.0 * PADDING).max(width / 2.0));
            ui.add(Label::new(label).wrap());
        });
        ui.with_layout(Layout::top_down(Align::Max), |ui| {
            ui.colored_label(ACCENT, value)
        });
    });
}

/// It takes no space if it is empty.
pub(super) fn small_text(ui: &mut Ui, text: &str, tint: Color32) {
    if !text.is_empty() {
        ui.label(RichText::new(text).small().color(tint));
    }
}

pub(super) fn caption(ui: &mut Ui, text: &str) {
    small_text(ui, text, DIM);
}

/// The captions under the two ends of a scale.
pub(super) fn end_captions(ui: &mut Ui, start: &str, end: &str) {
    split_row(ui, |ui| caption(ui, start), |ui| caption(ui, end));
}

pub(super) fn bar(ui: &mut Ui, width: f32, share: f32, fill: Color32) {
    let (mut rect, _) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, HOVERED);
    rect.set_width(width * share.clamp(0.0, 1.0));
    ui.painter().rect_filled(rect, 3, fill);
}

pub(super) fn gauge(ui: &mut Ui, gauge: &Gauge, width: f32) {
    let shown = ui.vertical(|ui| {
        ui.set_width(width);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label(icon(gauge.glyph).color(colour(gauge.colour)));
            let fits = text_width(ui, &gauge.text, TextStyle::Body) <= ui.available_width();
            let text = RichText::new(&gauge.text);
            ui.add(Label::new(if fits { text } else { text.small() }).truncate());
        });
        if let Some(share) = gauge.share {
            bar(ui, width, share, colour(gauge.colour));
        }
    });
    shown.response.on_hover_text(&gauge.label);
}

pub(super) fn gauges(ui: &mut Ui, gauges: &[Gauge]) {
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / gauges.len() as f32 - gap;
    ui.horizontal_top(|ui| gauges.iter().for_each(|it| gauge(ui, it, width)));
}

pub(super) fn stars(ui: &mut Ui, stars: &Stars, size: f32) {
    let mut job = egui::text::LayoutJob::default();
    for star in 0..stars.total {
        let tint = match star < stars.filled {
            true => GOLD,
            false => DIM.gamma_multiply(0.35),
        };
        let star = icon(Glyph::Star).size(size).color(tint);
        star.append_to(&mut job, ui.style(), Default::default(), Align::Center);
    }
    ui.label(job).on_hover_text(&stars.label);
}

/// A control's icon, label and detail, in that order.
fn button_contents(control: &Control) -> Atoms<'static> {
    let tint = text_colour(control);
    let mut atoms = Atoms::new(RichText::new(&control.label).color(tint));
    if let Some(glyph) = control.glyph {
        atoms.push_left(icon(glyph).color(tint));
    }
    if !control.detail.is_empty() {
        let detail = RichText::new(&control.detail).small();
        atoms.push_right(detail.color(tint.gamma_multiply(0.75)));
    }
    atoms
}

pub(super) fn text_colour(control: &Control) -> Color32 {
    match control.emphasis {
        Emphasis::Plain => TEXT,
        Emphasis::Primary => CARD.to_opaque(),
        Emphasis::Destructive => DANGER,
    }
}

impl ScreenDrawer<'_> {
    /// Adds a button in the control's state, and presses the control when it is clicked.
    pub(super) fn add(&self, ui: &mut Ui, control: &Control, button: Button<'_>) -> Response {
        let button = match control.emphasis {
            Emphasis::Primary => button.fill(ACCENT),
            _ => button.selected(control.selected),
        };
        let response = ui.add_enabled(control.enabled, button);
        if response.has_focus() {
            ring(ui, &response, TEXT);
            response.scroll_to_me(None);
        }
        if response.clicked() {
            self.press(control);
        }
        response
    }

    pub(super) fn button(&self, ui: &mut Ui, control: &Control) -> Response {
        self.add(ui, control, Button::new(button_contents(control)))
    }

    /// A button that may have a round picture before its label.
    pub(super) fn option(&mut self, ui: &mut Ui, control: &Control) {
        let Some(picture) = control.picture else {
            return drop(self.button(ui, control));
        };
        let mut contents = button_contents(control);
        contents.push_left(Atom {
            size: Some(vec2(OPTION_PICTURE_SIDE, 1.0)),
            ..Atom::default()
        });
        let button = self.add(ui, control, Button::new(contents)).rect;
        let middle = button.left_center()
            + vec2(
                ui.spacing().button_padding.x + OPTION_PICTURE_SIDE / 2.0 - 3.0,
                0.0,
            );
        let place = Rect::from_center_size(middle, Vec2::splat(OPTION_PICTURE_SIDE));
        self.pictures.paint_round(ui, self.app, picture, place);
    }

    /// Its label shows when the pointer rests on it.
    pub(super) fn icon_button(&self, ui: &mut Ui, control: &Control) {
        let Some(glyph) = control.glyph else {
            return drop(self.button(ui, control));
        };
        let button = Button::new(icon(glyph).color(text_colour(control)));
        self.add(ui, control, button).on_hover_text(&control.label);
    }

    pub(super) fn buttons<'a>(
        &mut self,
        ui: &mut Ui,
        controls: impl IntoIterator<Item = &'a Control>,
    ) {
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for control in controls {
                self.option(ui, control);
            }
        });
    }
}

pub(super) fn ring(ui: &Ui, around: &Response, colour: Color32) {
    let stroke = Stroke::new(2.0, colour);
    ui.painter()
        .rect_stroke(around.rect, 8, stroke, egui::StrokeKind::Outside);
}
