//! Draws the picture on each preset's card, into `core/app/pictures`.
//!
//! Given the keys of some presets, it draws only those.

use grows_app::PRESETS;
use grows_render::{Backend, Renderer};
use grows_scene::{Camera, Frame, LevelFilter, MapPoint, Scene, View, Viewpoint};
use grows_sim::{Habitat, Hex, Restorer, Workers, World};
use grows_storage::DEFAULT_SIDE;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

const WIDTH_PX: u16 = 480;
const HEIGHT_PX: u16 = 270;
/// The pictures count towards the download's limit of 10 MB, so the quality falls from this until one is no
/// larger than the file that it replaces.
const BEST_QUALITY: u8 = 68;

/// The minute and the pixels to a cell that show best what sets a preset apart.
fn pose(key: &str) -> (u32, f64) {
    match key {
        "genesis" => (20, 24.0),
        "heartlands" => (2000, 2.2),
        "outbreak" => (700, 13.0),
        "archipelago" => (1900, 4.5),
        "savannah" => (6100, 26.0),
        "ice-age" => (4700, 40.0),
        "hotbed" => (4000, 44.0),
        "cradles" => (14, 24.0),
        "labyrinth" => (25, 17.0),
        "open-water" => (400, 30.0),
        "long-night" => (1000, 26.0),
        "hothouse" => (900, 22.0),
        "siege" => (130, 6.0),
        "giants" => (7500, 52.0),
        _ => (400, 12.0),
    }
}

/// Large creatures are too few to be found by chance, so this is the middle of their mightiest crowd.
fn crowd(world: &World, is_fit_place: impl Fn(Hex) -> bool) -> Option<MapPoint> {
    let all = world.creatures_in_rows(8..DEFAULT_SIDE - 8);
    let all = Vec::from_iter(all.filter(|it| is_fit_place(it.at)));
    let places = || {
        all.iter()
            .map(|it| (MapPoint::centre_of(it.at), u32::from(it.level)))
    };
    let might = |centre: MapPoint| -> u32 {
        let near = places().filter(|(place, _)| place.distance(centre) < 2.5);
        near.map(|(_, level)| level.pow(2)).sum()
    };
    let inland = places()
        .map(|(place, _)| place)
        .filter(|it| (8.0..240.0).contains(&it.x));
    inland.max_by_key(|&centre| might(centre))
}

fn is_inland(at: Hex) -> bool {
    let inland = 24..DEFAULT_SIDE as i32 - 24;
    inland.contains(&at.column()) && inland.contains(&at.r)
}

/// Sickness comes and goes in every preset, and its spores would hide what sets one apart.
fn cured(world: &World) -> anyhow::Result<World> {
    let snapshot = world.snapshot();
    let mut restorer = Restorer::new(snapshot.outline)?;
    for mut strip in snapshot.strips {
        (strip.creatures.iter_mut()).for_each(|it| it.condition.sick_meals = 0);
        restorer.add(strip)?;
    }
    Ok(restorer.finish()?)
}

fn main() -> anyhow::Result<()> {
    let (mut renderer, workers) = (Renderer::new(&Backend::preferred())?, Workers::new(1)?);
    let keys = Vec::from_iter(std::env::args().skip(1));
    for preset in PRESETS
        .iter()
        .filter(|it| keys.is_empty() || keys.iter().any(|key| key == it.key))
    {
        let (minute, cell_px) = pose(preset.key);
        let mut world = World::generate(&preset.settings(DEFAULT_SIDE, 1));
        (0..minute).for_each(|_| _ = world.tick(&workers));
        let world = cured(&world)?;
        let subject = match preset.key {
            "giants" | "hotbed" => crowd(&world, |_| true),
            "ice-age" => crowd(&world, |at| {
                world
                    .cell(at)
                    .is_some_and(|it| Habitat::of_rock(it.rock) == Habitat::Frost)
            }),
            "outbreak" => world
                .colonies()
                .iter()
                .filter(|it| is_inland(it.at))
                .max_by_key(|it| it.cells)
                .map(|it| MapPoint::centre_of(it.at)),
            "heartlands" | "savannah" => Some(MapPoint::centre_of(Hex::at(128, 128))),
            _ => None,
        };
        let camera = Camera {
            centre: subject.unwrap_or(Viewpoint::opening(&world).centre),
            cell_px,
            width_px: WIDTH_PX.into(),
            height_px: HEIGHT_PX.into(),
        };
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
        let picture = renderer.picture(&Frame::still(&scene, camera, View::Everything))?;
        let path = format!("{}/pictures/{}.jpg", env!("CARGO_MANIFEST_DIR"), preset.key);
        let most_bytes = std::fs::metadata(&path).map_or(u64::MAX, |it| it.len());
        let mut jpeg = Vec::new();
        for quality in (1..=BEST_QUALITY).rev().step_by(3) {
            jpeg.clear();
            let mut encoder = Encoder::new(&mut jpeg, quality);
            encoder.set_sampling_factor(SamplingFactor::F_2_2);
            encoder.encode(&picture.rgba, WIDTH_PX, HEIGHT_PX, ColorType::Rgba)?;
            if jpeg.len() as u64 <= most_bytes {
                break;
            }
        }
        std::fs::write(path, jpeg)?;
    }
    Ok(())
}
