//! Gestures.

use std::time::Duration;

use grows_scene::{Camera, LevelFilter, MapBounds, MapPoint, Viewpoint};
use grows_session::{Message, Source, Subject};
use grows_sim::{Settings, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixtures::scattered;
use crate::shell::{PHONE, Shell, point};

fn paused(settings: Settings) -> Shell {
    let shell = Shell::playing(settings);
    shell.send([Message::Pause]);
    shell
}

fn pinch(x: f64, y: f64, factor: f64) -> Message {
    Message::Pinch {
        focus_px: point(x, y),
        factor,
    }
}

#[track_caller]
fn assert_drawn_at(camera: Camera, place: MapPoint, x: f64, y: f64) {
    let drawn = camera.to_screen(place);
    assert!(
        (drawn.0 - x).hypot(drawn.1 - y) < 1e-6,
        "{drawn:?} is not ({x}, {y})"
    );
}

fn shows_all(camera: Camera, map: MapBounds) -> bool {
    let MapBounds { min, max } = camera.visible();
    min.x <= map.min.x && min.y <= map.min.y && max.x >= map.max.x && max.y >= map.max.y
}

#[test]
fn a_new_game_opens_on_life_whether_or_not_the_surface_came_first() {
    let world = World::generate(&Settings::default());
    let late = Shell::empty();
    late.open(Source::Generate(Settings::default())).unwrap();
    late.send([PHONE]);
    let camera = paused(Settings::default()).camera();
    assert_eq!(late.camera(), camera);
    assert!(
        world
            .cradles()
            .iter()
            .any(|cradle| cradle.centre == camera.pick(540.0, 1200.0))
    );
    assert!(camera.cell_px >= 40.0);
    let on_screen = world
        .creatures_in_rows(0..world.height())
        .filter(|creature| {
            let (x, y) = camera.to_screen(MapPoint::centre_of(creature.at));
            (0.0..1080.0).contains(&x) && (0.0..2400.0).contains(&y)
        });
    assert!(on_screen.count() >= 5);
}

#[test]
fn the_map_stays_under_a_dragging_finger_and_between_pinching_ones() {
    let shell = paused(scattered(256, 256));
    let place = shell.camera().to_map(200.0, 300.0);
    shell.send([Message::Pan {
        by_px: point(70.0, -40.0),
    }]);
    assert_drawn_at(shell.camera(), place, 270.0, 260.0);
    let cell_px = shell.camera().cell_px;
    shell.send([pinch(270.0, 260.0, 2.0)]);
    assert_eq!(shell.camera().cell_px, cell_px * 2.0);
    for factor in [0.3, 1000.0, 2.0] {
        shell.send([pinch(270.0, 260.0, factor)]);
        assert_drawn_at(shell.camera(), place, 270.0, 260.0);
    }
}

#[test]
fn zoom_runs_from_the_whole_map_to_a_few_cells() {
    for (columns, rows) in [(256, 256), (4, 4), (1, 900), (900, 1)] {
        let mut shell = paused(scattered(columns, rows));
        let map = MapBounds::of_map(columns, rows);
        shell.send([pinch(5.0, 5.0, 1e9)]);
        assert!((2.5..4.0).contains(&shell.camera().visible().width()));
        shell.send([
            pinch(5.0, 5.0, 1e-9),
            Message::Pan {
                by_px: point(5000.0, 5000.0),
            },
        ]);
        let camera = shell.camera();
        let top_px = camera.to_screen(map.min).1;
        assert!(
            top_px >= 0.349 * f64::from(camera.height_px),
            "a panel could hide the top for good"
        );
        shell.send([Message::LookAt(Viewpoint {
            centre: map.centre(),
            cell_dp: 1e-5,
        })]);
        let frame = shell.watch(0);
        assert!(shows_all(frame.camera, map));
        let seen = frame.camera.visible();
        // A tall map fits between the panels.
        let expected = if rows > columns { 2.3..2.4 } else { 1.0..1.2 };
        assert!(expected.contains(&(seen.width() / map.width()).min(seen.height() / map.height())));
        assert!(frame.scene.unwrap().covers(&frame.camera, LevelFilter::All));
    }
}

#[test]
fn a_fling_coasts_to_rest_the_same_distance_at_any_frame_rate() {
    let coast_px = |frame_ms| {
        let mut shell = paused(scattered(256, 256));
        let before = shell.camera();
        shell.send([Message::Fling {
            px_per_second: point(-3000.0, 0.0),
        }]);
        let frames = (0..1000).take_while(|_| {
            shell.now += Duration::from_millis(frame_ms);
            shell.session.frame(shell.now).wants_another
        });
        assert!((10..999).contains(&frames.count()));
        (shell.camera().centre.x - before.centre.x) * before.cell_px
    };
    assert!((500.0..1500.0).contains(&coast_px(8)));
    assert!((coast_px(8) - coast_px(50)).abs() < 3.0);
}

#[test]
fn a_finger_catches_a_fling_without_a_jump() {
    let mut shell = paused(scattered(256, 256));
    shell.send([Message::Fling {
        px_per_second: point(0.0, 3000.0),
    }]);
    let flying = shell.watch(100);
    assert!(flying.wants_another);
    shell.send([Message::Touch]);
    let caught = shell.watch(100);
    assert!(caught.camera == flying.camera && !caught.wants_another);
}

#[test]
fn double_taps_zoom_in_smoothly_on_their_place_and_at_last_back_out() {
    let mut shell = paused(scattered(256, 256));
    let before = shell.camera();
    let double_tap = Message::DoubleTap {
        at_px: point(800.0, 500.0),
    };
    shell.send([double_tap.clone()]);
    let (midway, after) = (shell.watch(100).camera, shell.watch(400));
    assert!(before.cell_px < midway.cell_px && midway.cell_px < after.camera.cell_px);
    assert!(!after.wants_another);
    assert_drawn_at(after.camera, before.to_map(800.0, 500.0), 800.0, 500.0);

    for zoom_out in [double_tap, Message::ShowWholeMap] {
        shell.send([pinch(0.0, 0.0, 1e9), zoom_out]);
        assert!(shows_all(
            shell.watch(400).camera,
            MapBounds::of_map(256, 256)
        ));
    }
}

#[test]
fn a_tap_picks_the_creature_drawn_there() {
    let shell = paused(scattered(20, 20));
    shell.send([pinch(0.0, 0.0, 1e-9)]);
    let world = World::generate(&scattered(20, 20));
    let creatures: Vec<_> = world.creatures_in_rows(0..20).collect();
    assert!(creatures.len() > 5);
    for creature in creatures {
        let (x, y) = shell.camera().to_screen(MapPoint::centre_of(creature.at));
        // Off its centre, but not so near an edge as to pick a wall.
        let tap = Message::Tap {
            at_px: point(x + 8.0, y - 8.0),
        };
        shell.send([tap.clone()]);
        assert_eq!(shell.inspection().subject, Subject::Creature(creature));
        shell.send([tap]);
        assert_eq!(shell.view().inspection(), None);
    }
    shell.send([Message::Tap {
        at_px: point(540.0, 5.0),
    }]);
    assert_eq!(shell.view().inspection(), None, "that is off the map");
}

#[test]
fn turning_the_phone_keeps_the_place_and_the_zoom() {
    let shell = paused(scattered(256, 256));
    let before = shell.camera();
    shell.send([Message::Resize {
        width_px: 2400,
        height_px: 1080,
        density: 2.625,
    }]);
    assert_eq!(
        shell.camera(),
        Camera {
            width_px: 2400,
            height_px: 1080,
            ..before
        }
    );
}

fn any_gesture() -> impl Strategy<Value = Message> {
    let extremes = vec![
        f64::NAN,
        f64::INFINITY,
        f64::MAX,
        f64::MIN,
        0.0,
        5e-324,
        9e11,
    ];
    let number = || {
        prop_oneof![
            -3000.0..3000.0,
            0.0..4.0,
            prop::sample::select(extremes.clone())
        ]
    };
    let place = || (number(), number()).prop_map(|(x, y)| point(x, y));
    let side = || prop::sample::select(vec![0, 1, 700, 16_384, u32::MAX]);
    prop_oneof![
        place().prop_map(|by_px| Message::Pan { by_px }),
        place().prop_map(|px_per_second| Message::Fling { px_per_second }),
        place().prop_map(|at_px| Message::DoubleTap { at_px }),
        place().prop_map(|at_px| Message::Tap { at_px }),
        (place(), number()).prop_map(|(focus_px, factor)| Message::Pinch { focus_px, factor }),
        (side(), side(), number()).prop_map(|(width_px, height_px, density)| Message::Resize {
            width_px,
            height_px,
            density
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_gesture_can_lose_the_map(gestures in prop::collection::vec(any_gesture(), 40)) {
        let mut shell = paused(scattered(40, 30));
        let map = MapBounds::of_map(40, 30);
        for gesture in gestures {
            shell.send([gesture]);
            let frame = shell.watch(50);
            let Camera { centre, cell_px, .. } = frame.camera;
            prop_assert!(frame.scene.is_some() && cell_px.is_normal() && cell_px > 0.0);
            prop_assert!((centre.x - map.centre().x).abs() <= map.width() / 2.0 + 1e-9);
            prop_assert!((centre.y - map.centre().y).abs() <= map.height() / 2.0 + 1e-9);
        }
    }
}
