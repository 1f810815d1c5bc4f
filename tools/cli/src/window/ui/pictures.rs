//! The app's pictures, decoded once and kept for as long as they are on the screen.

use std::collections::HashMap;
use std::io::Cursor;

use egui::{ColorImage, Rect, TextureHandle, TextureOptions, Ui, Vec2};
use grows_app::App;

#[derive(Default)]
pub(super) struct Pictures {
    /// `None` for one that cannot be decoded.
    seen: HashMap<u64, Option<TextureHandle>>,
    seen_last_frame: HashMap<u64, Option<TextureHandle>>,
    has_fetched_round: bool,
}

impl Pictures {
    /// The picture, as large as fits in `room`.
    pub(super) fn image(
        &mut self,
        ui: &Ui,
        app: &App,
        id: u64,
        room: Vec2,
    ) -> Option<egui::Image<'static>> {
        let texture = self.seen.entry(id).or_insert_with(|| {
            self.seen_last_frame.remove(&id).unwrap_or_else(|| {
                let file = app.picture(id)?;
                let image = from_png(&file).or_else(|| from_jpeg(&file))?;
                // A thumbnail may come from an imported save, so its size is not to be trusted.
                let limit = ui.input(|input| input.max_texture_side);
                let fits = image.size.iter().all(|side| (1..=limit).contains(side));
                fits.then(|| ui.ctx().load_texture("", image, TextureOptions::LINEAR))
            })
        });
        let image = egui::Image::new(texture.as_ref()?);
        Some(image.fit_to_exact_size(room).corner_radius(6))
    }

    /// A row may have a hundred portraits, so only those in view are fetched, and only one in a frame.
    pub(super) fn paint_round(&mut self, ui: &Ui, app: &App, id: u64, place: Rect) {
        let is_fetched = self.seen.contains_key(&id) || self.seen_last_frame.contains_key(&id);
        if !is_fetched {
            if !ui.is_rect_visible(place) {
                return;
            }
            if std::mem::replace(&mut self.has_fetched_round, true) {
                return ui.ctx().request_repaint();
            }
        }
        if let Some(image) = self.image(ui, app, id, place.size()) {
            image.corner_radius(place.width() / 2.0).paint_at(ui, place);
        }
    }

    pub(super) fn drop_unused(&mut self) {
        self.has_fetched_round = false;
        self.seen_last_frame = std::mem::take(&mut self.seen);
    }
}

fn from_png(file: &[u8]) -> Option<ColorImage> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let bytes = reader.output_buffer_size().filter(|&it| it <= 16 << 20)?;
    let mut pixels = vec![0; bytes];
    let info = reader.next_frame(&mut pixels).ok()?;
    let size = [info.width as usize, info.height as usize];
    (bytes == size[0] * size[1] * 4).then(|| ColorImage::from_rgba_unmultiplied(size, &pixels))
}

fn from_jpeg(file: &[u8]) -> Option<ColorImage> {
    let mut decoder = zune_jpeg::JpegDecoder::new(Cursor::new(file));
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    (pixels.len() == width * height * 3).then(|| ColorImage::from_rgb([width, height], &pixels))
}
