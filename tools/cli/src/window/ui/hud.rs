//! The HUD over the map, and a quest's goal and lines.

use egui::{
    Align2, Button, Color32, Context, Direction, FontId, Label, LayerId, Layout, Order, Rect,
    RichText, Sense, Stroke, Ui, UiBuilder, Vec2, pos2, vec2,
};
use grows_ui::{Control, Glyph, Goal, Hud, Input, Line, MapLabel, Minimap, Tray};

use super::icons::icon;
use super::layout::Space;
use super::theme::{ACCENT, CARD, DIM, GAP, GOLD, PADDING, TEXT, colour};
use super::tiles::{TILE_GAP, row_width, tile_width};
use super::widgets::{bar, caption, gauges, small_text, split_row, stars};
use super::{ScreenDrawer, charts};

/// The views button, the five controls of the clock and the menu button.
const BAR_CELLS: usize = 7;
const BAR_HEIGHT: f32 = 36.0;
const LABEL_PADDING: Vec2 = vec2(5.0, 0.0);
const NARROWEST_TOOL: f32 = 50.0;
/// Of a tool or an action, in a tray of one line that has room to spare.
const TRAY_TILE_WIDTH: f32 = 80.0;
const TRAY_ACTION_WIDTH: f32 = 60.0;

impl ScreenDrawer<'_> {
    /// Takes the bar or the tray off the foot of `space`.
    pub(super) fn hud_footer(&mut self, space: &mut Space<'_>, hud: &Hud) {
        let (arrangement, side) = (&self.screen.arrangement, Align2::CENTER_BOTTOM);
        let Some(tray) = &hud.tray else {
            let width = arrangement.main_width_dp;
            return space.card("bar", side, width, |ui| self.bar(ui, hud));
        };
        let mut width = arrangement.tray_width_dp;
        if arrangement.is_tray_one_line {
            let count = tray.tools.len() + tray.actions.len();
            width = width.min(row_width(TRAY_TILE_WIDTH, count) + 2.0 * PADDING);
        }
        space.card("tray", side, width, |ui| self.tray(ui, tray));
    }

    /// Takes the dashboard off the top of `left`, and the minimap off the top of `right`.
    pub(super) fn hud_header(&mut self, left: &mut Space<'_>, right: &mut Space<'_>, hud: &Hud) {
        let mut width = self.screen.arrangement.main_width_dp;
        let side = self.screen.arrangement.minimap_side_dp;
        if let Some(minimap) = hud.minimap.as_ref().filter(|_| side > 0.0) {
            right.take("minimap", Align2::RIGHT_TOP, |ui| {
                self.minimap(ui, minimap, side)
            });
            width = width.min(left.rect.width() - side - GAP);
        }
        left.card("dashboard", Align2::LEFT_TOP, width, |ui| {
            self.dashboard(ui, hud)
        });
    }

    fn dashboard(&self, ui: &mut Ui, hud: &Hud) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let time = |ui: &mut Ui| {
            clock(ui, hud.sky, &hud.sky_label, &hud.clock_text);
            ui.horizontal_wrapped(|ui| {
                caption(ui, &hud.season_text);
                small_text(ui, &hud.status_text, GOLD);
            });
        };
        split_row(ui, time, |ui| {
            if let Some(score) = &hud.score {
                let points = RichText::new(&score.detail).small();
                let button = Button::new((icon(Glyph::Trophy), points));
                self.add(ui, score, button).on_hover_text(&score.label);
            }
        });
        caption(ui, &hud.population_text);
        caption(ui, &hud.filter_text);
        if self.screen.arrangement.shows_legends {
            hud.legends.iter().for_each(|it| charts::legend(ui, it));
        }
    }

    /// The shortcuts are above the clock's controls, so that those stay put when a panel hides them.
    fn bar(&self, ui: &mut Ui, hud: &Hud) {
        ui.spacing_mut().item_spacing = Vec2::splat(TILE_GAP);
        if !hud.shortcuts.is_empty() {
            self.tiles(ui, &hud.shortcuts, hud.shortcuts.len(), |_, _, _| {});
        }
        let size = vec2(tile_width(ui.available_width(), BAR_CELLS), BAR_HEIGHT);
        let button = |ui: &mut Ui, control: &Control| {
            let centred = Layout::centered_and_justified(Direction::LeftToRight);
            ui.allocate_ui_with_layout(size, centred, |ui| self.icon_button(ui, control));
        };
        ui.horizontal_top(|ui| {
            button(ui, &hud.views);
            button(ui, &hud.slower);
            ui.add_sized(size, Label::new(&hud.speed_text).extend());
            for control in [&hud.faster, &hud.pause, &hud.step, &hud.menu] {
                button(ui, control);
            }
        });
    }

    fn tray(&mut self, ui: &mut Ui, tray: &Tray) {
        let arrangement = &self.screen.arrangement;
        // A card at the top is the tutorial's, which says what to do in place of the hint.
        if !arrangement.is_card_at_top {
            caption(ui, &tray.hint);
        }
        if !tray.kinds.is_empty() {
            // The kinds are one row, which the wheel scrolls sideways.
            ui.style_mut().always_scroll_the_only_direction = true;
            egui::ScrollArea::horizontal().show(ui, |ui| {
                ui.horizontal(|ui| tray.kinds.iter().for_each(|it| self.option(ui, it)));
            });
        }
        let tools = |ui: &mut Ui| {
            let most_columns =
                ((ui.available_width() + TILE_GAP) / (NARROWEST_TOOL + TILE_GAP)) as usize;
            let rows = tray.tools.len().div_ceil(most_columns.max(1)).max(1);
            let columns = tray.tools.len().div_ceil(rows);
            self.tiles(ui, &tray.tools, columns, |_, _, _| {});
        };
        let actions = |ui: &mut Ui| self.tiles(ui, &tray.actions, tray.actions.len(), |_, _, _| {});
        if arrangement.is_tray_one_line {
            let tools_width =
                ui.available_width() - row_width(TRAY_ACTION_WIDTH, tray.actions.len()) - 2.0 * GAP;
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(tools_width);
                    tools(ui);
                });
                ui.add_space(GAP);
                actions(ui);
            });
        } else {
            tools(ui);
            ui.separator();
            actions(ui);
        }
    }

    fn minimap(&mut self, ui: &mut Ui, minimap: &Minimap, side: f32) {
        let room = Vec2::splat(side);
        let Some(image) = self.pictures.image(ui, self.app, minimap.picture, room) else {
            return;
        };
        let map = ui.add(image.sense(Sense::CLICK | Sense::DRAG));
        let seen = Rect::from_min_max(
            map.rect.lerp_inside(vec2(minimap.left, minimap.top)),
            map.rect.lerp_inside(vec2(minimap.right, minimap.bottom)),
        );
        for (rect, tint) in [(map.rect, CARD), (seen, TEXT)] {
            let stroke = Stroke::new(1.5, tint);
            ui.painter()
                .rect_stroke(rect, 2, stroke, egui::StrokeKind::Middle);
        }
        if let Some(at) = map.interact_pointer_pos() {
            let (across, down) = ((map.rect.clamp(at) - map.rect.min) / map.rect.size()).into();
            self.app.send(Input::Locate { across, down });
        }
    }

    pub(super) fn goal(&self, ui: &mut Ui, goal: &Goal) {
        let strip = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
            let label = |ui: &mut Ui| drop(ui.label(&goal.control.label));
            split_row(ui, label, |ui| {
                goal.stars.iter().for_each(|it| stars(ui, it, 18.0));
                ui.colored_label(GOLD, &goal.control.detail);
            });
            if let Some(share) = goal.share {
                bar(ui, ui.available_width(), share, GOLD);
            }
            if !goal.gauges.is_empty() {
                gauges(ui, &goal.gauges);
            }
        });
        if strip.response.clicked() {
            self.press(&goal.control);
        }
    }

    pub(super) fn line(&self, ui: &mut Ui, line: &Line) {
        let whole = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
            ui.set_width(ui.available_width());
            small_text(ui, &line.speaker, ACCENT);
            ui.label(RichText::new(&line.text).size(18.0));
        });
        if whole.response.clicked() {
            self.press(&line.skip);
        }
    }
}

pub(super) fn clock(ui: &mut Ui, sky: Glyph, sky_label: &str, text: &str) {
    ui.horizontal(|ui| {
        ui.label(icon(sky)).on_hover_text(sky_label);
        ui.add(Label::new(text).truncate());
    });
}

/// Leaves out any that a card would cover.
pub(super) fn map_labels<'a>(context: &Context, labels: impl Iterator<Item = &'a MapLabel>) {
    let layers = context.memory(|it| it.areas().visible_layer_ids());
    let over_map = layers
        .into_iter()
        .filter(|it| it.order != Order::Background);
    let cards =
        Vec::from_iter(over_map.filter_map(|layer| context.memory(|it| it.area_rect(layer.id))));
    let painter = context.layer_painter(LayerId::background());
    for label in labels {
        let middle = pos2(label.x, label.y) / context.pixels_per_point();
        let lines = [
            (
                &label.text,
                Align2::CENTER_BOTTOM,
                16.0,
                colour(label.colour),
            ),
            (&label.detail, Align2::CENTER_TOP, 13.0, DIM),
        ];
        let lines = lines.into_iter().filter(|it| !it.0.is_empty());
        let lines = Vec::from_iter(lines.map(|(text, side, size, tint)| {
            let galley = painter.layout_no_wrap(text.clone(), FontId::proportional(size), tint);
            (
                side.anchor_size(middle, galley.size())
                    .expand2(LABEL_PADDING),
                galley,
            )
        }));
        if lines
            .iter()
            .any(|line| cards.iter().any(|card| card.intersects(line.0)))
        {
            continue;
        }
        for (plate, galley) in lines {
            painter.rect_filled(plate, 5, Color32::from_black_alpha(170));
            painter.galley(plate.min + LABEL_PADDING, galley, TEXT);
        }
    }
}
