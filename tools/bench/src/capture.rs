//! What the simulation's thread spends on showing a minute, beside playing it.

use std::hint::black_box;

use cpu_time::ThreadTime;
use grows_scene::{Camera, LevelFilter, MapBounds, Scene};
use grows_tests::staging::{play, world};

use crate::phone::{CLOSE_PX, HEIGHT_PX, WARMING_MINUTES, WIDTH_PX};

/// Long enough to take in what a capture does only now and then.
const TIMED_MINUTES: u32 = 64;

pub(crate) fn measure() {
    println!("Mean milliseconds a minute, on one thread:");
    println!("| Map | Tick | Census | {CLOSE_PX} px a cell | 14 px | 4 px | Whole map | Sight |");
    println!("|---|---|---|---|---|---|---|---|");
    for mode in ["classic", "wild"] {
        for side in [256, 4096] {
            let means = mean_milliseconds(mode, side).map(|mean| format!("{mean:.2}"));
            println!("| {side}×{side}, {mode} | {} |", means.join(" | "));
        }
    }
}

fn mean_milliseconds(mode: &str, side: u32) -> [f64; 7] {
    let mut world = world(&format!(
        "mode={mode} width={side} height={side} start=scattered"
    ));
    play(&mut world, WARMING_MINUTES);
    let whole = Camera::showing(MapBounds::of_map(side, side), WIDTH_PX, HEIGHT_PX);
    let cameras = [CLOSE_PX, 14.0, 4.0, whole.cell_px].map(|cell_px| Camera { cell_px, ..whole });
    let mut scenes = cameras.map(|camera| Scene::capture(&world, &camera, LevelFilter::All, None));
    let mut means = [0.0; 7];
    for _ in 0..TIMED_MINUTES {
        let [tick, census, captures @ .., sight] = &mut means;
        add_time(tick, || play(&mut world, 1));
        add_time(census, || world.census());
        for ((mean, camera), scene) in captures.iter_mut().zip(&cameras).zip(&mut scenes) {
            add_time(mean, || {
                *scene = Scene::capture(&world, camera, LevelFilter::All, Some(scene));
            });
        }
        add_time(sight, || world.sight(whole.centre.hex()));
    }
    means
}

fn add_time<T>(mean_milliseconds: &mut f64, work: impl FnOnce() -> T) {
    let start = ThreadTime::now();
    black_box(work());
    *mean_milliseconds += start.elapsed().as_secs_f64() * 1e3 / f64::from(TIMED_MINUTES);
}
