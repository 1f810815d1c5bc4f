//! A page's frame: its place in the window, its title and its actions.

use egui::{
    Align2, Area, Color32, Frame, Id, Modal, Order, RichText, Sense, Ui, UiKind, Vec2, vec2,
};
use grows_ui::{Page, PageLayout, Portrait};

use super::ScreenDrawer;
use super::layout::{Space, repaint_if_changed};
use super::theme::{ACCENT, PADDING};
use super::widgets::{caption, card, scroll_area, shade_window, split_row};

/// A portrait shrinks from this on a page that has little height.
const PORTRAIT_SIDE: f32 = 110.0;
const PORTRAIT_SHARE_OF_HEIGHT: f32 = 0.25;

impl ScreenDrawer<'_> {
    /// Shows a page that blocks all else, within `space`.
    pub(super) fn modal(&mut self, space: Space<'_>, page: &Page) {
        // A full page is held by its top, so that its title stays put as its rows come and go.
        let (widest, shade, side) = match page.layout {
            PageLayout::Home => (384.0, 40, Align2::CENTER_CENTER),
            PageLayout::Full => (684.0, 170, Align2::CENTER_TOP),
            _ => (464.0, 120, Align2::CENTER_CENTER),
        };
        // It is centred in the whole room, so that a banner moves it only if they would overlap.
        let (id, room) = (Id::new(page.id), Space::of_room(space.context).rect);
        let area = Area::new(id).kind(UiKind::Modal).order(Order::Foreground);
        let area = area.sense(Sense::hover()).fade_in(false);
        let area = area.pivot(side).fixed_pos(side.pos_in_rect(&room));
        let modal = Modal::new(id).area(area.constrain_to(space.rect));
        let modal = modal.backdrop_color(Color32::TRANSPARENT);
        let size = vec2(space.rect.width().min(widest), space.rect.height());
        modal.frame(Frame::NONE).show(space.context, |ui| {
            // The modal's own backdrop would be clipped to `space`.
            shade_window(ui, shade);
            self.page(ui, page, size);
            repaint_if_changed(space.context, id.with("size"), ui.min_size());
        });
    }

    /// Draws a page as a card `size.x` wide. Its rows scroll if it would be taller than `size.y`.
    pub(super) fn page(&mut self, ui: &mut Ui, page: &Page, size: Vec2) {
        card(ui, size.x, |ui| {
            self.page_contents(ui, page, size.y - 2.0 * PADDING)
        });
    }

    fn page_contents(&mut self, ui: &mut Ui, page: &Page, tallest: f32) {
        let title = RichText::new(&page.title).heading();
        if page.layout == PageLayout::Home {
            ui.vertical_centered(|ui| ui.label(title.size(52.0).color(ACCENT)));
        } else {
            let back = |ui: &mut Ui| page.back.iter().for_each(|it| self.icon_button(ui, it));
            split_row(ui, |ui| drop(ui.label(title)), back);
        }
        if let Some(portrait) = &page.portrait {
            let side = PORTRAIT_SIDE.min(tallest * PORTRAIT_SHARE_OF_HEIGHT);
            self.portrait(ui, portrait, side);
        }
        // The actions are laid out after the rows, so their height is known only from the last frame.
        let actions_id = Id::new((page.id, "actions"));
        let actions_size: Vec2 = ui.data(|it| it.get_temp(actions_id)).unwrap_or_default();
        let rows_height =
            (tallest - (ui.cursor().top() - ui.min_rect().top()) - actions_size.y).max(0.0);
        scroll_area(rows_height).id_salt(page.id).show(ui, |ui| {
            ui.set_width(ui.available_width());
            page.rows.iter().for_each(|row| self.row(ui, row));
        });
        let rows_bottom = ui.min_rect().bottom();
        if !page.actions.is_empty() {
            ui.add_space(PADDING / 2.0);
            self.buttons(ui, &page.actions);
        }
        let actions_height = ui.min_rect().bottom() - rows_bottom;
        repaint_if_changed(ui.ctx(), actions_id, vec2(0.0, actions_height));
    }

    fn portrait(&mut self, ui: &mut Ui, portrait: &Portrait, side: f32) {
        ui.horizontal_top(|ui| {
            self.picture(ui, portrait.picture, Vec2::splat(side));
            ui.vertical(|ui| {
                if let Some((first, rest)) = portrait.lines.split_first() {
                    ui.label(first);
                    rest.iter().for_each(|line| caption(ui, line));
                }
            });
        });
    }

    pub(super) fn picture(&mut self, ui: &mut Ui, id: u64, room: Vec2) {
        if let Some(image) = self.pictures.image(ui, self.app, id, room) {
            ui.add(image);
        }
    }
}
