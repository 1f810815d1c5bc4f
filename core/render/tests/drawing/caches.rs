//! What one frame leaves to the next: pipelines, tiles, and a lowered resolution.

use crate::diver::Diver;
use crate::stage::{MENAGERIE, MIDDLE, Stage};
use crate::studio::{camera_near, difference, pixel, renderer, world};
use grows_render::OffscreenTarget;
use grows_scene::{Camera, Diving, Frame, LevelFilter, Scene, Stick, View};
use grows_shaders::Shader;
use grows_sim::World;
use std::sync::LazyLock;

/// Hardly two of its creatures are alike.
static MOTLEY: LazyLock<World> = LazyLock::new(|| {
    world(
        "mode=wild width=64 height=64 start=scattered mutation=100",
        2000,
    )
});

fn offscreen_target() -> OffscreenTarget {
    let Camera {
        width_px,
        height_px,
        ..
    } = camera_near(0, 0, 1.0);
    OffscreenTarget::new(width_px, height_px).unwrap()
}

fn scene_of(world: &World, camera: Camera) -> Scene {
    Scene::capture(world, &camera, LevelFilter::All, None)
}

/// Draws until nothing is left to do, and returns how many frames that took.
fn settle(display: &mut OffscreenTarget, frame: &Frame<'_>) -> usize {
    let mut draw = || {
        display.draw(frame).unwrap();
        display.finish().unwrap();
        display.is_complete
    };
    1 + (0..5000).position(|_| draw()).expect("it never settles")
}

fn painted_px(display: &mut OffscreenTarget, frame: &Frame<'_>) -> u64 {
    let draws = display.count(frame).unwrap();
    let painting = draws
        .iter()
        .filter(|it| it.shader.name().ends_with("Tiles"));
    painting.map(|it| it.pixels).sum()
}

#[test]
fn after_any_pinch_and_pan_the_picture_settles_to_the_one_drawn_afresh() {
    let mut display = offscreen_target();
    let mut bytes = Vec::new();
    // Enough tiles of enough sizes to go round the atlas.
    for step in 0..60 {
        let cell_px = 8.0 * (f64::from(step * 7 % 23) / 4.0).exp2();
        let camera = camera_near(8 + step * 13 % 48, 8 + step * 5 % 48, cell_px);
        let scene = scene_of(&MOTLEY, camera);
        let frame = Frame::still(&scene, camera, View::Everything);
        settle(&mut display, &frame);
        bytes.push(display.device_bytes());
        let afresh = renderer().picture(&frame).unwrap().rgba;
        let off = difference(&display.pixels().unwrap(), &afresh);
        assert!(off < 0.02, "{off} at step {step}, {cell_px} px a cell");
    }
    assert!(bytes[59] < bytes[0] + 1_000_000, "{bytes:?}");
}

#[test]
fn a_frame_paints_only_so_much_hides_nobody_and_then_paints_nothing() {
    let camera = camera_near(32, 32, 40.0);
    let scene = scene_of(&MOTLEY, camera);
    let frame = Frame::still(&scene, camera, View::Creatures);
    let mut display = offscreen_target();
    let first_px = painted_px(&mut display, &frame);
    assert!(!display.is_complete);
    let early = display.pixels().unwrap();
    let mut total_px = first_px;
    while !display.is_complete {
        let more_px = painted_px(&mut display, &frame);
        assert!(more_px < 360 * 440 / 40, "{more_px}");
        total_px += more_px;
    }
    assert!(total_px > 3 * first_px, "{first_px} of {total_px}");

    let whole = renderer().picture(&frame).unwrap();
    let early = grows_scene::Picture {
        rgba: early,
        ..whole.clone()
    };
    let mut seen = 0;
    for creature in MOTLEY.creatures_in_rows(0..64) {
        let (x, y) = camera.to_screen(grows_scene::MapPoint::centre_of(creature.at));
        if (0.0..360.0).contains(&x) && (0.0..440.0).contains(&y) {
            let around = [(0, 0), (3, 0), (0, 3)].map(|it| {
                pixel(
                    &early,
                    (x as u32 + it.0).min(359),
                    (y as u32 + it.1).min(439),
                )
            });
            assert!(
                around.as_flattened().iter().any(|&it| it > 150),
                "{creature:?}"
            );
            seen += 1;
        }
    }
    assert!(seen > 5);

    let later = Frame {
        ambient_seconds: 3.0,
        ..frame
    };
    assert_eq!(painted_px(&mut display, &later), 0);
}

#[test]
fn a_window_gets_frames_before_any_pipeline_is_built_and_all_of_them_in_the_end() {
    let camera = camera_near(2, 90, 50.0);
    let scene = scene_of(&MENAGERIE, camera);
    let frame = Frame::still(&scene, camera, View::Everything);
    let mut display = offscreen_target();
    display.waits_for_pipelines = false;
    let folder = tempfile::tempdir().unwrap();
    display.renderer.keep_pipelines_in(folder.path());
    assert!(settle(&mut display, &frame) > 1);
    let afresh = renderer().picture(&frame).unwrap().rgba;
    assert!(difference(&display.pixels().unwrap(), &afresh) < 0.02);

    // The rest are built unasked, and then the driver's cache is kept. A damaged one is passed over.
    let kept = || std::fs::read_dir(folder.path()).unwrap().next();
    let mut waits = (0..3000).map(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
    let file = waits
        .find_map(|()| kept())
        .expect("no cache was kept")
        .unwrap()
        .path();
    drop(display);
    std::fs::write(&file, b"not a cache").unwrap();
    let mut display = offscreen_target();
    display.renderer.keep_pipelines_in(folder.path());
    settle(&mut display, &frame);
    assert!(difference(&display.pixels().unwrap(), &afresh) < 0.02);
}

#[test]
fn each_zoom_draws_with_only_its_own_shaders() {
    let shaders_at = |cell_px| {
        let camera = camera_near(32, 32, cell_px);
        let scene = scene_of(&MOTLEY, camera);
        let draws = offscreen_target().count(&Frame::still(&scene, camera, View::Everything));
        Vec::from_iter(draws.unwrap().into_iter().map(|it| it.shader))
    };
    for (cell_px, floor, creatures) in [
        (50.0, Shader::WildFloorClose, Shader::Creatures),
        (12.0, Shader::WildFloorMiddle, Shader::SmallCreatures),
        (3.4, Shader::WildFloorFading, Shader::CreatureSpecks),
        (2.0, Shader::WildFloorFar, Shader::Fronts),
    ] {
        let used = shaders_at(cell_px);
        assert!(
            used.contains(&floor) && used.contains(&creatures),
            "{used:?}"
        );
    }
}

#[test]
fn a_lowered_resolution_moves_nothing_and_leaves_the_stick_sharp() {
    let diver = Diver::new(Stage::new().divided().world(), MIDDLE, 3);
    let stick = Stick {
        base_px: (100.0, 300.0),
        thumb_px: (100.0, 300.0),
        radius_px: 50.0,
    };
    let bare = diver.frame();
    let steered = Frame {
        diving: bare.diving.map(|it| Diving {
            stick: Some(stick),
            ..it
        }),
        ..bare
    };
    let [sharp, lowered] = [1.0, 0.6].map(|resolution| {
        [bare, steered].map(|frame| {
            renderer()
                .picture(&Frame {
                    resolution,
                    ..frame
                })
                .unwrap()
        })
    });
    let off = difference(&sharp[0].rgba, &lowered[0].rgba);
    assert!((0.2..6.0).contains(&off), "{off}");
    // The stick's rim is two pixels wide, and would be dimmed if it were stretched.
    let rim = |[without, with]: &[grows_scene::Picture; 2]| {
        let gain = |x| pixel(with, x, 300)[0].saturating_sub(pixel(without, x, 300)[0]);
        Vec::from_iter((31..39).map(|x| gain(x) > 25))
    };
    assert!(rim(&sharp).contains(&true) && rim(&sharp) == rim(&lowered));
}
