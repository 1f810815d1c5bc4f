//! Draws text that egui's own fonts lack with the system's fonts.
//!
//! egui neither joins letters nor orders them from right to left, so such a line is shaped and
//! painted by cosmic-text, and shown as a picture in the room that egui left for it.

use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, SwashCache, fontdb};
use egui::epaint::TextShape;
use egui::{
    Color32, ColorImage, Context, FontDefinitions, FullOutput, Pos2, Rect, Shape, TextureHandle,
    TextureOptions, Vec2, vec2,
};

/// As a multiple of the font's size. Marks above and below some scripts' letters need the room.
const LINE_HEIGHT: f32 = 2.0;
/// egui sizes a font by its whole height, which for its own is this many ems.
const EGUI_FONT_HEIGHT_EMS: f32 = 1.12;
/// Wider than any name, and within every graphics driver's limit for a texture.
const WIDEST_PX: usize = 2048;

/// A line's text, and its font's size in pixels.
type Line = (String, u32);

#[derive(Default)]
pub(super) struct SystemText {
    /// Loaded on first use, as finding the system's fonts takes a moment.
    fonts: Option<(FontSystem, SwashCache)>,
    pictures: HashMap<Line, TextureHandle>,
}

impl SystemText {
    pub(super) fn redraw_missing(&mut self, context: &Context, output: &mut FullOutput) {
        let mut unused = std::mem::take(&mut self.pictures);
        for clipped in &mut output.shapes {
            if let Shape::Text(text) = &clipped.shape
                && lacks_glyphs(context, text)
            {
                clipped.shape = self.redraw(context, text, output.pixels_per_point, &mut unused);
            }
        }
        drop(unused);
        (output.textures_delta).append(context.tex_manager().write().take_delta());
    }

    fn redraw(
        &mut self,
        context: &Context,
        text: &TextShape,
        density: f32,
        unused: &mut HashMap<Line, TextureHandle>,
    ) -> Shape {
        let format = &text.galley.job.sections[0].format;
        let own_colour = Some(format.color).filter(|&it| it != Color32::PLACEHOLDER);
        let colour = (text.override_text_color.or(own_colour)).unwrap_or(text.fallback_color);
        let tint = colour.gamma_multiply(text.opacity_factor);
        let size_px = (format.font_id.size * density / EGUI_FONT_HEIGHT_EMS).round() as u32;
        Shape::Vec(Vec::from_iter(text.galley.rows.iter().map(|row| {
            let line = (row.text(), size_px);
            let picture = unused.remove(&line);
            let picture = picture.or_else(|| self.pictures.get(&line).cloned());
            let picture = picture.unwrap_or_else(|| {
                context.load_texture("text", self.paint(&line), TextureOptions::LINEAR)
            });
            let room = row.rect().translate(text.pos.to_vec2());
            let size = picture.size_vec2() / density;
            let size = size * (room.width() / size.x).min(1.0);
            let slack = (room.width() - size.x) * text.galley.job.halign.to_factor();
            let corner = room.left_center() + vec2(slack, -size.y / 2.0);
            // On whole pixels, so that it stays sharp.
            let place = Rect::from_min_size((corner * density).round() / density, size);
            let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
            let shape = Shape::image(picture.id(), place, whole, tint);
            self.pictures.insert(line, picture);
            shape
        })))
    }

    /// Draws a line in white, so that it can be tinted any colour.
    pub(super) fn paint(&mut self, (text, size_px): &Line) -> ColorImage {
        let (fonts, glyphs) =
            (self.fonts).get_or_insert_with(|| (font_system(), SwashCache::new()));
        let metrics = Metrics::relative((*size_px).max(1) as f32, LINE_HEIGHT);
        let mut buffer = Buffer::new(fonts, metrics);
        let attributes = Attrs::new().family(Family::Name("Ubuntu"));
        // U+200E keeps the line left-to-right, even if it begins with an Arabic or Hebrew name.
        let text = format!("\u{200E}{text}");
        buffer.set_text(&text, &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(fonts, false);
        let widths = buffer.layout_runs().map(|it| it.line_w);
        let width_px = widths.fold(0.0, f32::max) as usize + 1;
        let size = [width_px.min(WIDEST_PX), metrics.line_height as usize];
        let mut image = ColorImage::filled(size, Color32::TRANSPARENT);
        let white = cosmic_text::Color::rgb(u8::MAX, u8::MAX, u8::MAX);
        buffer.draw(fonts, glyphs, white, |x, y, _, _, colour| {
            let place = (x as usize, y as usize);
            if place.0 < size[0] && place.1 < size[1] {
                let [red, green, blue, alpha] = colour.as_rgba();
                image[place] =
                    image[place].blend(Color32::from_rgba_unmultiplied(red, green, blue, alpha));
            }
        });
        image
    }
}

fn lacks_glyphs(context: &Context, text: &TextShape) -> bool {
    let job = &text.galley.job;
    let Some(section) = job.sections.first().filter(|_| !job.text.is_ascii()) else {
        return false;
    };
    let mut letters = job.text.chars().filter(|it| !it.is_ascii());
    context.fonts_mut(|fonts| letters.any(|it| !fonts.has_glyph(&section.format.font_id, it)))
}

/// The system's fonts, with egui's own for the letters that they share.
fn font_system() -> FontSystem {
    let own = FontDefinitions::default().font_data.into_values();
    FontSystem::new_with_fonts(own.map(|it| fontdb::Source::Binary(Arc::new(it.font.to_vec()))))
}
