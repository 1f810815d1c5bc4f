//! Compact buttons with an icon above a label, for the bar, the tray and the dive.

use egui::{
    Align2, Button, Color32, FontId, Rect, Response, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};
use grows_ui::Control;

use super::ScreenDrawer;
use super::icons::icon;
use super::widgets::text_colour;

pub(super) const TILE_GAP: f32 = 4.0;
pub(super) const TILE_HEIGHT: f32 = 46.0;
const LABEL_SIZE: f32 = 13.0;
const DETAIL_HEIGHT: f32 = 14.0;

/// The width of each of `count` tiles that fill `width`.
pub(super) fn tile_width(width: f32, count: usize) -> f32 {
    ((width + TILE_GAP) / count.max(1) as f32 - TILE_GAP).floor()
}

/// The width of a row of `count` tiles.
pub(super) fn row_width(tile_width: f32, count: usize) -> f32 {
    (tile_width + TILE_GAP) * count as f32 - TILE_GAP
}

/// Small text against one side of a tile, made smaller still if it would not fit.
pub(super) fn tile_text(ui: &Ui, tile: Rect, side: Align2, text: &str, tint: Color32) {
    let (room, painter) = (tile.shrink2(vec2(2.0, 4.0)), ui.painter());
    let galley = painter.layout_no_wrap(text.to_owned(), FontId::proportional(LABEL_SIZE), tint);
    let fitting_size = (LABEL_SIZE * room.width() / galley.size().x).floor();
    let font = FontId::proportional(fitting_size.clamp(1.0, LABEL_SIZE));
    painter.text(side.pos_in_rect(&room), side, text, font, tint);
}

/// The colour of a tile's text, which is faded while it is disabled.
pub(super) fn tile_colour(control: &Control, tint: Color32) -> Color32 {
    tint.gamma_multiply(if control.enabled { 1.0 } else { 0.5 })
}

pub(super) fn paint_tile(ui: &Ui, tile: Rect, control: &Control, label: &str, icon_tint: Color32) {
    if let Some(glyph) = control.glyph {
        let (icon, wrap) = (WidgetText::from(icon(glyph)), Some(TextWrapMode::Extend));
        let icon = icon.into_galley(ui, wrap, f32::INFINITY, TextStyle::Button);
        let corner = tile.center_top() + vec2(-icon.size().x / 2.0, 6.0);
        ui.painter()
            .galley_with_override_text_color(corner, icon, tile_colour(control, icon_tint));
    }
    let top = tile.with_max_y(tile.top() + TILE_HEIGHT);
    let tint = tile_colour(control, text_colour(control));
    tile_text(ui, top, Align2::CENTER_BOTTOM, label, tint);
}

impl ScreenDrawer<'_> {
    /// Fills the width with rows of `columns` tiles. A control's detail goes under its label.
    pub(super) fn tiles(
        &self,
        ui: &mut Ui,
        controls: &[Control],
        columns: usize,
        mut decorate: impl FnMut(&Ui, usize, &Response),
    ) {
        let has_details = controls.iter().any(|it| !it.detail.is_empty());
        let height = TILE_HEIGHT + f32::from(has_details) * DETAIL_HEIGHT;
        let size = vec2(tile_width(ui.available_width(), columns), height);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(TILE_GAP);
            for (row, controls) in controls.chunks(columns.max(1)).enumerate() {
                ui.horizontal(|ui| {
                    for (control, index) in controls.iter().zip(row * columns..) {
                        let tile = self.add(ui, control, Button::new(()).min_size(size));
                        let tint = text_colour(control);
                        paint_tile(ui, tile.rect, control, &control.label, tint);
                        let dim = tile_colour(control, tint.gamma_multiply(0.75));
                        tile_text(ui, tile.rect, Align2::CENTER_BOTTOM, &control.detail, dim);
                        decorate(ui, index, &tile);
                    }
                });
            }
        });
    }
}
