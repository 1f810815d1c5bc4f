//! The HUD of a dive. Each button shows its key.

use egui::{Align2, Button, Response, Ui, vec2};
use grows_ui::{Control, DiveArrangement, DiveHud};

use super::ScreenDrawer;
use super::hud::clock;
use super::layout::Space;
use super::theme::{GOLD, PADDING, colour};
use super::tiles::{
    TILE_GAP, TILE_HEIGHT, paint_tile, row_width, tile_colour, tile_text, tile_width,
};
use super::widgets::{bar, gauge, gauges, ring, small_text, split_row, text_colour};

const RECIPE_WIDTH: f32 = 84.0;
const BELT_BUTTON_WIDTH: f32 = 68.0;
const CLOCK_WIDTH: f32 = 76.0;
const PULSES_PER_SECOND: f64 = 1.2;

impl ScreenDrawer<'_> {
    /// Takes the recipes off the foot of `space`, and the belt from above them.
    pub(super) fn dive_footer(&self, space: &mut Space<'_>, dive: &DiveHud) {
        let count = dive.recipes.len() + dive.grow.iter().len();
        if count > 0 {
            let width = (row_width(RECIPE_WIDTH, count) + 2.0 * PADDING).min(space.rect.width());
            space.card("recipes", Align2::CENTER_BOTTOM, width, |ui| {
                self.recipes(ui, dive, count)
            });
        }
        if dive.belt.is_empty() {
            return;
        }
        let columns = dive.belt.len().min(match self.screen.arrangement.dive {
            DiveArrangement::Tall => 1,
            DiveArrangement::Wide => 2,
            // Phones keep a pad for absorbing here. Without it, there is room for one row.
            DiveArrangement::Upright | DiveArrangement::Low => usize::MAX,
        });
        let width = row_width(BELT_BUTTON_WIDTH, columns) + 2.0 * PADDING;
        space.card("belt", Align2::RIGHT_BOTTOM, width, |ui| {
            self.tiles(ui, &dive.belt, columns, |ui, index, tile| {
                self.mark(ui, tile, &dive.belt[index], &(index + 5).to_string());
            });
        });
    }

    /// The cell's health and pouch, the clock, and the ways out of the dive.
    pub(super) fn vitals(&self, ui: &mut Ui, dive: &DiveHud) {
        let health = |ui: &mut Ui| gauge(ui, &dive.health, ui.available_width());
        split_row(ui, health, |ui| {
            self.icon_button(ui, &dive.menu);
            if let Some(surface) = &dive.surface {
                let button = self.button(ui, surface);
                self.highlight(ui, &button, surface);
            }
        });
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - CLOCK_WIDTH);
                gauges(ui, &dive.pouch);
            });
            clock(ui, dive.sky, &dive.sky_label, &dive.clock_text);
        });
        small_text(ui, &dive.status_text, GOLD);
    }

    fn recipes(&self, ui: &mut Ui, dive: &DiveHud, count: usize) {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(TILE_GAP);
        let size = vec2(tile_width(ui.available_width(), count), TILE_HEIGHT);
        ui.horizontal_top(|ui| {
            for (recipe, key) in dive.recipes.iter().zip(1..) {
                ui.vertical(|ui| {
                    let (make, tint) = (&recipe.make, colour(recipe.colour));
                    let mut button = Button::new(()).min_size(size);
                    if make.enabled {
                        button = button.fill(tint.gamma_multiply(0.35));
                    }
                    let tile = self.add(ui, make, button);
                    paint_tile(ui, tile.rect, make, &recipe.name, tint);
                    let inside = tile.rect.shrink2(vec2(3.0, 0.0));
                    tile_text(ui, inside, Align2::RIGHT_TOP, &make.detail, tint);
                    self.mark(ui, &tile, make, &key.to_string());
                    bar(ui, size.x, recipe.share, tint);
                });
            }
            let grow = dive.grow.as_slice();
            self.tiles(ui, grow, 1, |ui, index, tile| {
                self.mark(ui, tile, &grow[index], "G")
            });
        });
    }

    /// Writes a tile's key in its corner, and highlights it if need be.
    fn mark(&self, ui: &Ui, tile: &Response, control: &Control, key: &str) {
        let tint = tile_colour(control, text_colour(control).gamma_multiply(0.6));
        let inside = tile.rect.shrink2(vec2(3.0, 0.0));
        tile_text(ui, inside, Align2::LEFT_TOP, key, tint);
        self.highlight(ui, tile, control);
    }

    /// In a dive, a selected control is one that the story tells the player to press. It gets a pulsing ring.
    fn highlight(&self, ui: &Ui, button: &Response, control: &Control) {
        if control.selected {
            let turns = ui.input(|input| input.time) * PULSES_PER_SECOND;
            let wave = (turns * std::f64::consts::TAU).sin() as f32;
            let strength = match self.screen.reduced_motion {
                true => 1.0,
                false => 0.65 + 0.35 * wave,
            };
            ring(ui, button, GOLD.gamma_multiply(strength));
        }
    }
}
