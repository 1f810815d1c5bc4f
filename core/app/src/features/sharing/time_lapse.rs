//! An animated GIF of the whole map, with a frame for each of the rewind's snapshots.
//!
//! A job loads one snapshot, the shell draws it, and the next job encodes that picture. So saves go on between
//! frames, and only one more world is ever in memory.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use grows_save::SavePlace;
use grows_scene::{
    Camera, LevelFilter, MapBounds, Picture, Scene, Selection, lineage_colour, portrait,
};
use grows_session::WorldView;
use grows_sim::{Design, Guild, Lineage};
use grows_storage::Library;

use super::canvas::{Align, Canvas, FAINT_INK, GLOW, INK, Plate, TextBox};
use super::making::Making;
use crate::framework::offscreen::Subject;
use crate::framework::prelude::*;

const WIDTH_PX: u32 = 432;
const LOWEST_MAP_PX: f64 = 200.0;
const TALLEST_MAP_PX: f64 = 540.0;
const CAPTION_PX: u32 = 76;
const PORTRAIT_PX: u32 = 64;
const FEWEST_FRAMES: usize = 5;
const MOST_FRAMES: usize = 60;
/// Loading takes time in proportion to the map, so a large one gets fewer frames.
const MOST_CELLS_LOADED: u64 = 120_000_000;
/// In hundredths of a second, as a GIF counts.
const WANTED_LENGTH: usize = 600;
const SLOWEST_FRAME: usize = 40;
const LAST_FRAME: u16 = 200;
/// The palette is learned from one pixel in this many.
const PALETTE_SAMPLING: i32 = 8;

/// Why no time-lapse can be made now, in words.
pub(crate) fn time_lapse_obstacle(world: &WorldView) -> Option<String> {
    let snapshots = world.timeline.thumbnails.iter();
    let mut minutes = Vec::from_iter(
        snapshots
            .map(|it| it.minute)
            .filter(|&it| it < world.minute),
    );
    minutes.dedup();
    if !world.timeline.fits_second_world {
        return Some(t!("time-lapse-too-large"));
    }
    (minutes.len() + 1 < FEWEST_FRAMES).then(|| t!("time-lapse-too-short"))
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct ShareTimeLapse;

impl Action for ShareTimeLapse {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let Some((world, current)) = cx.session.world.as_ref().zip(cx.world.clone()) else {
            return Vec::new();
        };
        let (size, now, guild) = (world.size, world.minute, cx.session.shown_guild());
        let message = t!(
            "time-lapse-message",
            name = &current.name,
            clock = text::clock(now)
        );
        let (making, page) = Making::begin(t!("making-time-lapse"), &current.name, message);
        let job = making.job(move |making, library| {
            let snapshots = library.snapshot_folder(current.slot).saves().into_iter();
            let earlier = snapshots.filter(|it| it.0 < now);
            let mut saves = BTreeMap::from_iter(earlier.map(|it| (it.0, SavePlace::File(it.1))));
            saves.insert(now, library.place(current.slot));
            let affordable = (MOST_CELLS_LOADED / current.cells.max(1)) as usize;
            let saves = spread(saves, affordable.clamp(FEWEST_FRAMES, MOST_FRAMES));
            TimeLapse::new(current.name, size, guild, saves)?.go_on(making, library)
        });
        // Saving puts the snapshots on disk, and is itself the last frame.
        effects![RouteChange::Clear, page, Effect::Autosave, job]
    }
}

/// Keeps at most `count`, with the first and the last, by dropping those that leave the smallest gaps in time.
fn spread<T>(by_minute: BTreeMap<u32, T>, count: usize) -> Vec<T> {
    let mut all = Vec::from_iter(by_minute);
    while all.len() > count {
        let inner = 1..all.len() - 1;
        let Some(place) = inner.min_by_key(|&it| all[it + 1].0 - all[it - 1].0) else {
            break;
        };
        all.remove(place);
    }
    all.into_iter().map(|it| it.1).collect()
}

struct TimeLapse {
    name: String,
    camera: Camera,
    /// The same in every frame, or the territories would flicker between guilds.
    guild: Guild,
    saves: std::vec::IntoIter<SavePlace>,
    planned_frames: usize,
    written_frames: usize,
    encoder: gif::Encoder<Vec<u8>>,
}

impl TimeLapse {
    fn new(
        name: String,
        (columns, rows): (u32, u32),
        guild: Guild,
        saves: Vec<SavePlace>,
    ) -> io::Result<Self> {
        let bounds = MapBounds::of_map(columns, rows);
        let height = f64::from(WIDTH_PX) * bounds.height() / bounds.width();
        // Chat apps turn a GIF into a video, whose sides must be even.
        let height_px = (height.clamp(LOWEST_MAP_PX, TALLEST_MAP_PX) as u32).next_multiple_of(2);
        let (width, height) = (WIDTH_PX as u16, (height_px + CAPTION_PX) as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &[]).map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self {
            name,
            camera: Camera::showing(bounds, WIDTH_PX, height_px),
            guild,
            planned_frames: saves.len(),
            saves: saves.into_iter(),
            written_frames: 0,
            encoder,
        })
    }

    /// Asks for the next frame, or shares the file after the last. A snapshot that is lost or damaged is left out.
    fn go_on(mut self, making: &Making, library: &Library) -> io::Result<Vec<Effect>> {
        making.set_progress(self.planned_frames - self.saves.len(), self.planned_frames);
        let Some(loaded) = self.saves.find_map(|it| it.load().ok()) else {
            if self.written_frames < 2 {
                return Err(io::Error::other(t!("time-lapse-lost")));
            }
            let bytes = self.encoder.into_inner().map_err(io::Error::other)?;
            return making.share(library, "gif", |mut file| file.write_all(&bytes));
        };
        let selection = Selection {
            guild: Some(self.guild),
            ..LevelFilter::All.into()
        };
        let mut scene = Scene::capture(&loaded.world, &self.camera, selection, None);
        // A day passes in less than a second, so its nights would flash.
        if let Some(contents) = Arc::get_mut(&mut scene.0) {
            contents.daylight = 1.0;
        }
        let (minute, subject) = (scene.minute(), Subject::Scene(scene, self.camera));
        let living = loaded
            .world
            .lineages()
            .iter()
            .filter(|it| it.population > 0);
        let leader = living.max_by_key(|it| it.population).map(Lineage::design);
        Ok(vec![making.draw(subject, move |making, library, map| {
            self.add_frame(&map, minute, leader)?;
            self.go_on(making, library)
        })])
    }

    fn add_frame(&mut self, map: &Picture, minute: u32, leader: Option<Design>) -> io::Result<()> {
        let Picture {
            width_px,
            height_px,
            mut rgba,
        } = self.captioned(map, minute, leader);
        let mut frame = gif::Frame::from_rgba_speed(
            width_px as u16,
            height_px as u16,
            &mut rgba,
            PALETTE_SAMPLING,
        );
        frame.delay = match self.saves.len() {
            0 => LAST_FRAME,
            _ => (WANTED_LENGTH / self.planned_frames).min(SLOWEST_FRAME) as u16,
        };
        self.written_frames += 1;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// Adds a bar that fills as the frames go by, and under it the leading lineage, the world's name and the day.
    fn captioned(&self, map: &Picture, minute: u32, leader: Option<Design>) -> Picture {
        let (width, height) = (map.width_px, map.height_px);
        let mut canvas = Canvas::new(width, height + CAPTION_PX);
        let plate = Plate {
            left: 0,
            top: 0,
            width,
            height,
            radius: 0.0,
        };
        canvas.paste(plate, map);
        let done = (self.planned_frames - self.saves.len()) as u32;
        let bar = Plate {
            top: height,
            width: width * done / self.planned_frames as u32,
            height: 3,
            ..plate
        };
        canvas.fill(bar, |_, _| GLOW);
        let mut name = TextBox {
            left: 12,
            right: width - 164,
            baseline: height + 46,
            size: 22.0,
            align: Align::Left,
            colour: FAINT_INK,
        };
        if let Some(Design {
            name: lineage,
            genes,
            colour,
        }) = leader
        {
            let colour = colour.unwrap_or_default();
            let frame = Plate {
                left: 6,
                top: height + 8,
                width: PORTRAIT_PX,
                height: PORTRAIT_PX,
                radius: 12.0,
            };
            canvas.paste(
                frame,
                &portrait(genes, colour, genes.adult_level(), PORTRAIT_PX),
            );
            (name.left, name.baseline) = (PORTRAIT_PX + 16, height + 64);
            let headline = TextBox {
                right: width - 12,
                baseline: height + 34,
                size: 26.0,
                colour: lineage_colour(colour),
                ..name
            };
            canvas.write(&t!("time-lapse-leader", name = lineage), headline);
        }
        canvas.write(&t!("picture-caption", name = &self.name), name);
        let clock = TextBox {
            left: name.right + 12,
            right: width - 12,
            align: Align::Right,
            colour: INK,
            ..name
        };
        canvas.write(&text::clock(minute), clock);
        canvas.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_both_ends_and_evens_out_the_rest() {
        let minutes = BTreeMap::from([0, 30, 60, 90, 240, 480, 720, 730].map(|it| (it, it)));
        assert_eq!(spread(minutes, 4), [0, 240, 480, 730]);
    }
}
