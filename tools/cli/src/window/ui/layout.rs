//! Places cards in the window so that none overlaps another.

use egui::{Align, Align2, Area, Context, Id, Order, Rect, Sense, Ui};
use grows_ui::Room;

use super::theme::GAP;
use super::widgets::card;

/// The strip along the foot of the window that is kept for the window's own buttons.
const STRIP_HEIGHT: f32 = 30.0;

/// The window, less its strip.
pub(in crate::window) fn room(context: &Context) -> Room {
    let window = context.content_rect();
    Room {
        width_dp: window.width(),
        height_dp: window.height() - STRIP_HEIGHT,
        has_large_text: false,
    }
}

/// A rectangle that is still free. Each card takes its height, and a gap, off the top or the bottom.
#[derive(Clone, Copy)]
pub(super) struct Space<'a> {
    pub context: &'a Context,
    pub rect: Rect,
    pub order: Order,
}

impl<'a> Space<'a> {
    /// All of [`room`], less a gap at each edge.
    pub(super) fn of_room(context: &'a Context) -> Self {
        let mut rect = context.content_rect().shrink(GAP);
        rect.max.y -= STRIP_HEIGHT;
        Self {
            context,
            rect,
            order: Order::Middle,
        }
    }

    /// In front of every page, and clickable even while one is modal.
    pub(super) fn in_front(mut self) -> Self {
        self.order = Order::Tooltip;
        self
    }

    pub(super) fn of_strip(context: &'a Context) -> Self {
        let mut strip = Self::of_room(context).in_front();
        strip.rect.min.y = strip.rect.max.y;
        strip.rect.max.y = context.content_rect().max.y - GAP;
        strip
    }

    /// Shows `contents` against one side or corner, without using up any space. Returns where they are.
    pub(super) fn overlay(&self, name: &str, side: Align2, contents: impl FnOnce(&mut Ui)) -> Rect {
        let area = Area::new(Id::new(name)).order(self.order).fade_in(false);
        let area = area.constrain(false).sense(Sense::CLICK | Sense::DRAG);
        let area = area.pivot(side).fixed_pos(side.pos_in_rect(&self.rect));
        let shown = area.show(self.context, |ui| {
            contents(ui);
            ui.min_size()
        });
        repaint_if_changed(self.context, Id::new((name, "size")), shown.inner);
        side.align_size_within_rect(shown.inner, self.rect)
    }

    /// As [`Self::overlay`], and leaves only what is above or below the contents.
    pub(super) fn take(&mut self, name: &str, side: Align2, contents: impl FnOnce(&mut Ui)) {
        let rect = self.overlay(name, side, contents);
        match side.y() {
            Align::Max => self.rect.max.y = rect.min.y - GAP,
            _ => self.rect.min.y = self.rect.min.y.max(rect.max.y + GAP),
        }
    }

    /// As [`Self::take`], with the contents on a card.
    pub(super) fn card(&mut self, name: &str, side: Align2, width: f32, add: impl FnOnce(&mut Ui)) {
        self.take(name, side, |ui| card(ui, width, add));
    }
}

/// egui places an area by the size that it had in the last frame, so a new size needs one more frame.
pub(super) fn repaint_if_changed(context: &Context, id: Id, size: egui::Vec2) {
    let last =
        context.data_mut(|it| std::mem::replace(it.get_temp_mut_or(id, egui::Vec2::ZERO), size));
    if (last - size).length() > 1.0 {
        context.request_repaint();
    }
}
