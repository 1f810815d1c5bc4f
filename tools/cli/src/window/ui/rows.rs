//! A widget for each kind of row.

use std::time::{SystemTime, UNIX_EPOCH};

use egui::text::LayoutJob;
use egui::{
    Align, Atom, AtomExt, Atoms, Button, Rect, Response, RichText, TextStyle, Ui, Vec2, vec2,
};
use grows_text::t;
use grows_ui::{Card, Connector, Control, Glyph, Input, PageRow};

use super::icons::icon;
use super::theme::{ACCENT, GOLD, colour};
use super::widgets::{
    bar, caption, end_captions, gauges, label_and_value, list_card, split_row, stars, text_colour,
    text_width,
};
use super::{ScreenDrawer, charts};

const NARROWEST_GALLERY_CARD: f32 = 150.0;
const MOST_GALLERY_COLUMNS: usize = 3;
const THUMBNAIL_SIDE: f32 = 64.0;
/// An item's icon, padding and gaps.
const ITEM_TRIM_WIDTH: f32 = 60.0;
const INDENT: f32 = 16.0;

impl ScreenDrawer<'_> {
    pub(super) fn row(&mut self, ui: &mut Ui, row: &PageRow) {
        let width = ui.available_width();
        match row {
            PageRow::Heading { text } => {
                ui.add_space(6.0);
                ui.label(RichText::new(text).size(18.0).color(ACCENT));
            }
            PageRow::Paragraph { text } => drop(ui.label(text)),
            PageRow::Item { control } => self.item(ui, control),
            PageRow::Toggle { control } => {
                let mut is_on = control.selected;
                let switch = egui::Checkbox::new(&mut is_on, &control.label);
                if ui.add_enabled(control.enabled, switch).clicked() {
                    self.press(control);
                }
                caption(ui, &control.detail);
            }
            PageRow::Choice {
                label,
                help,
                options,
            } => {
                if !label.is_empty() {
                    ui.label(label);
                }
                self.buttons(ui, options);
                caption(ui, help);
            }
            PageRow::Slider {
                id,
                label,
                help,
                value_text,
                position,
                last_position,
                lower,
                raise,
            } => {
                label_and_value(ui, label, value_text);
                self.slider(ui, *id, [*position, *last_position], [lower, raise]);
                caption(ui, help);
            }
            PageRow::Fact {
                label,
                value,
                help,
                share,
            } => {
                label_and_value(ui, label, value);
                share.iter().for_each(|&it| bar(ui, width, it, ACCENT));
                caption(ui, help);
            }
            PageRow::Gallery { cards } => self.gallery(ui, cards),
            PageRow::Entry { card } => self.entry(ui, card),
            PageRow::Legends { legends } => legends.iter().for_each(|it| charts::legend(ui, it)),
            PageRow::Field {
                id,
                label,
                help,
                text,
                revision,
            } => {
                ui.label(label);
                let draft = self.last_drafts.remove(&(*id, *revision));
                let mut text = draft.unwrap_or_else(|| text.clone());
                let field = egui::TextEdit::singleline(&mut text).id_salt(id).margin(8);
                if ui.add(field.desired_width(f32::INFINITY)).changed() {
                    let text = text.clone();
                    self.app.send(Input::Edit { id: *id, text });
                }
                self.drafts.insert((*id, *revision), text);
                caption(ui, help);
            }
            PageRow::Progress { share: Some(share) } => bar(ui, width, *share, ACCENT),
            PageRow::Progress { share: None } => drop(ui.spinner()),
            PageRow::Chart { chart } => charts::chart(ui, chart),
            PageRow::Branch {
                card,
                colour: argb,
                connectors,
                has_children,
                is_faded,
            } => {
                let row = ui.horizontal_top(|ui| {
                    ui.multiply_opacity(if *is_faded { 0.6 } else { 1.0 });
                    ui.add_space(INDENT * connectors.len() as f32);
                    let node = ui.label(icon(Glyph::Creature).color(colour(*argb))).rect;
                    ui.vertical(|ui| self.entry(ui, card));
                    node
                });
                draw_connectors(ui, row.response.rect, row.inner, connectors, *has_children);
            }
            PageRow::FoodWeb { web } => self.food_web(ui, web),
            PageRow::Timeline {
                id,
                label,
                value_text,
                start_text,
                end_text,
                position,
                last_position,
                pictures,
                lower,
                raise,
                marks,
            } => {
                label_and_value(ui, label, value_text);
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    let room = Vec2::splat((width / pictures.len() as f32).min(THUMBNAIL_SIDE));
                    pictures.iter().for_each(|&it| self.picture(ui, it, room));
                });
                let track = self.slider(ui, *id, [*position, *last_position], [lower, raise]);
                // The handle's middle stops short of the track's ends.
                let reach = track.rect.shrink2(vec2(track.rect.height() / 2.5, 0.0));
                for mark in marks {
                    let (head, tint) = (
                        reach.lerp_inside(vec2(mark.share, 0.0)),
                        colour(mark.colour),
                    );
                    ui.painter()
                        .vline(head.x, head.y..=reach.center().y, (1.5, tint));
                    ui.painter().circle_filled(head, 3.5, tint);
                }
                if track.drag_stopped() {
                    self.app.send(Input::LetGo { id: *id });
                }
                end_captions(ui, start_text, end_text);
            }
            PageRow::Gauges { gauges: all } => gauges(ui, all),
            PageRow::Stars { stars: earned } => {
                ui.vertical_centered(|ui| stars(ui, earned, 48.0));
            }
        }
    }

    /// A full-width button. Its detail is at the right, or under the label if they do not fit on one line.
    fn item(&self, ui: &mut Ui, control: &Control) {
        let (width, tint) = (ui.available_width(), text_colour(control));
        let label = RichText::new(&control.label).color(tint);
        let detail = |text: String| RichText::new(text).small().color(tint.gamma_multiply(0.75));
        let text_widths = text_width(ui, &control.label, TextStyle::Body)
            + text_width(ui, &control.detail, TextStyle::Small);
        let mut atoms = if text_widths + ITEM_TRIM_WIDTH <= width {
            let detail = detail(control.detail.clone());
            Atoms::new((label.atom_shrink(true), Atom::grow(), detail))
        } else {
            let mut job = LayoutJob::default();
            let second_line =
                (!control.detail.is_empty()).then(|| detail(format!("\n{}", control.detail)));
            for text in [label].into_iter().chain(second_line) {
                text.append_to(&mut job, ui.style(), Default::default(), Align::Center);
            }
            Atoms::new(job.atom_shrink(true))
        };
        if let Some(glyph) = control.glyph {
            atoms.push_left(icon(glyph).color(tint));
        }
        let button = Button::new(atoms).wrap().min_size(vec2(width, 36.0));
        self.add(ui, control, button);
    }

    fn slider(
        &self,
        ui: &mut Ui,
        id: u64,
        [position, last_position]: [u32; 2],
        [lower, raise]: [&Control; 2],
    ) -> Response {
        let step = |ui: &mut Ui, control: &Control, sign| {
            let button = Button::new(sign).min_size(vec2(32.0, 0.0));
            self.add(ui, control, button).on_hover_text(&control.label)
        };
        let line = ui.horizontal(|ui| {
            let step_width = step(ui, lower, "−").rect.width() + ui.spacing().item_spacing.x;
            ui.spacing_mut().slider_width = ui.available_width() - step_width;
            let moved = super::slider::slider(ui, position, last_position);
            step(ui, raise, "+");
            moved
        });
        let (track, chosen) = line.inner;
        if let Some(position) = chosen {
            self.app.send(Input::Slide { id, position });
        }
        track
    }

    fn gallery(&mut self, ui: &mut Ui, cards: &[Card]) {
        let count = ((ui.available_width() / NARROWEST_GALLERY_CARD) as usize)
            .clamp(1, MOST_GALLERY_COLUMNS);
        for cards in cards.chunks(count) {
            ui.columns(count, |columns| {
                for (ui, card) in columns.iter_mut().zip(cards) {
                    self.card(ui, card, |drawer, ui| {
                        if let Some(picture) = card.picture {
                            drawer.picture(ui, picture, Vec2::splat(ui.available_width()));
                        }
                        drawer.card_text(ui, card);
                    });
                }
            });
        }
    }

    fn entry(&mut self, ui: &mut Ui, card: &Card) {
        self.card(ui, card, |drawer, ui| {
            ui.horizontal_top(|ui| {
                if let Some(picture) = card.picture {
                    drawer.picture(ui, picture, Vec2::splat(THUMBNAIL_SIDE));
                } else if let Some(emblem) = card.emblem {
                    ui.label(icon(emblem.glyph).size(32.0).color(colour(emblem.colour)));
                }
                ui.vertical(|ui| drawer.card_text(ui, card));
            });
        });
    }

    fn card(&mut self, ui: &mut Ui, card: &Card, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let whole = list_card(ui, card.id.is_some(), |ui| {
            ui.multiply_opacity(if card.is_faded { 0.6 } else { 1.0 });
            ui.vertical(|ui| contents(self, ui));
        });
        if whole.gained_focus() {
            whole.scroll_to_me(None);
        }
        if let Some(id) = card.id.filter(|_| whole.clicked()) {
            self.app.send(Input::Press { id });
        }
    }

    fn card_text(&self, ui: &mut Ui, card: &Card) {
        let text = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(&card.title);
            card.lines.iter().for_each(|line| caption(ui, line));
            caption(ui, &card.unix_seconds.map(age).unwrap_or_default());
        };
        split_row(ui, text, |ui| {
            card.more.iter().for_each(|it| self.icon_button(ui, it));
            card.stars.iter().for_each(|it| stars(ui, it, 18.0));
            if !card.badge.is_empty() {
                ui.colored_label(GOLD, &card.badge);
            }
        });
    }
}

fn age(unix_seconds: i64) -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    let now = now.map_or(0, |it| it.as_secs());
    match now.saturating_sub(unix_seconds.max(0) as u64) / 60 {
        0..2 => t!("window-just-now"),
        minutes @ 2..120 => t!("window-minutes-ago", count = minutes),
        minutes @ 120..2880 => t!("window-hours-ago", count = minutes / 60),
        minutes => t!("window-days-ago", count = minutes / 1440),
    }
}

/// The lines of a family tree in one row, which join those of the rows above and below.
fn draw_connectors(ui: &Ui, row: Rect, node: Rect, connectors: &[Connector], has_children: bool) {
    let (painter, stroke) = (ui.painter(), (1.5, ui.visuals().weak_text_color()));
    let bottom = row.bottom() + ui.spacing().item_spacing.y;
    for (connector, steps_left) in connectors.iter().rev().zip(1_u8..) {
        let x = node.center().x - INDENT * f32::from(steps_left);
        match connector {
            Connector::Blank => continue,
            Connector::Through | Connector::Fork => painter.vline(x, row.top()..=bottom, stroke),
            Connector::Last => painter.vline(x, row.top()..=node.center().y, stroke),
        };
        if *connector != Connector::Through {
            painter.hline(x..=node.left(), node.center().y, stroke);
        }
    }
    if has_children {
        painter.vline(node.center().x, node.bottom()..=bottom, stroke);
    }
}
