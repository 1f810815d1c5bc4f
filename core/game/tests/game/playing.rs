//! The clock, the score, and what runs when.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::time::Duration;

use grows_game::text::ScoreLine;
use grows_game::{Event, Game, LevelFilter, Speed, Status, View};
use grows_sim::World;

use crate::holdable::{Holdable, is_simulation_thread};
use crate::shell::{PHONE, Shell, file_in, played, point, scattered};

fn small() -> Shell {
    Shell::playing(scattered(24, 24))
}

#[test]
fn a_game_has_no_world_until_one_is_asked_for() {
    let mut shell = Shell::empty();
    shell.send([Event::Step, Event::Resume]);
    let frame = shell.watch(100);
    assert!(frame.drawable().is_none() && !frame.wants_another);
    assert_eq!(shell.status(), Status::Empty);
}

#[test]
fn each_speed_plays_its_minutes_a_second() {
    let mut shell = small();
    for (speed, minutes_a_second) in Speed::ALL.into_iter().zip([1, 2, 4, 8, 16, 64]) {
        shell.send([Event::SetSpeed(speed)]);
        let before = shell.world().minute;
        shell.watch(2000);
        assert_eq!(
            shell.world().minute - before,
            2 * minutes_a_second,
            "{speed:?}"
        );
        assert!(!shell.game.view_model().slowed);
    }
}

#[test]
fn the_fastest_speed_does_not_wait_for_time_to_pass() {
    let shell = small();
    shell.send(vec![Event::Faster; 20]);
    assert_eq!(shell.game.view_model().speed, Speed::Fastest);
    while shell.world().minute < 500 {
        shell.game.frame(shell.now);
    }
    shell.send(vec![Event::Slower; 20]);
    assert_eq!(shell.game.view_model().speed, Speed::Quarter);
}

#[test]
fn time_spent_paused_or_off_the_screen_is_not_played() {
    let pause = (Event::Pause, Event::TogglePause);
    for (stop, go) in [pause, (Event::SetVisible(false), Event::SetVisible(true))] {
        let mut shell = small();
        shell.watch(1000);
        shell.send([stop]);
        assert!(!shell.watch(1000).wants_another);
        shell.now += Duration::from_secs(3600);
        shell.send([go]);
        assert!(shell.watch(1000).wants_another);
        assert_eq!(shell.world().minute, 8);
    }
}

#[test]
fn a_step_pauses_and_glides_through_one_minute() {
    let mut shell = small();
    shell.watch(0);
    shell.send([Event::Step]);
    assert_eq!((shell.status(), shell.world().minute), (Status::Paused, 1));
    assert_eq!(shell.watch(0).tick_fraction, 0.0);
    let halfway = shell.watch(125);
    assert!(halfway.tick_fraction == 0.5 && halfway.wants_another);
    let done = shell.watch(125);
    assert!(done.tick_fraction == 1.0 && !done.wants_another);
    assert_eq!(done.scene.unwrap().minute(), 1);
}

#[test]
fn paused_and_untouched_it_never_wakes_and_a_touch_wakes_it_once() {
    let wakes = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&wakes);
    let mut shell = Shell::around(Game::new(2, move || _ = counter.fetch_add(1, SeqCst)).unwrap());
    shell.send([PHONE, Event::NewGame(scattered(64, 64)), Event::Pause]);
    assert!(!shell.watch(500).wants_another);
    assert!(wakes.swap(0, SeqCst) > 0);
    shell.watch(5000);
    assert_eq!((wakes.load(SeqCst), shell.world().minute), (0, 0));
    shell.send(vec![
        Event::Pan {
            by_px: point(5.0, 0.0)
        };
        3
    ]);
    assert_eq!(wakes.load(SeqCst), 1);
}

#[test]
fn when_the_simulation_stalls_the_camera_moves_on_and_the_game_says_it_is_slowed() {
    let mut game = Holdable::new();
    game.hold();
    let (minute, camera) = (game.shell.world().minute, game.shell.camera());
    game.shell.game.send(Event::Fling {
        px_per_second: point(900.0, 0.0),
    });
    for _ in 0..100 {
        game.shell.now += Duration::from_millis(100);
        game.shell.game.frame(game.shell.now);
    }
    assert!(game.shell.camera().centre.x < camera.centre.x - 1.0);
    assert!(game.shell.game.view_model().slowed);

    game.release.send(()).unwrap();
    game.shell.game.settle();
    assert!(
        game.shell.world().minute <= minute + 2,
        "lost time is not caught up"
    );
    game.shell.watch(3000);
    assert!(!game.shell.game.view_model().slowed);
}

#[test]
fn a_cancelled_new_game_leaves_the_world_in_play() {
    let mut game = Holdable::new();
    game.hold();
    game.shell.game.send(Event::NewGame(scattered(300, 300)));
    assert_eq!(game.shell.status(), Status::Opening { percent: None });
    game.armed.store(true, SeqCst);
    game.release.send(()).unwrap();
    game.held.recv().unwrap();
    assert!(matches!(
        game.shell.status(),
        Status::Opening { percent: Some(_) }
    ));
    game.shell.game.send(Event::CancelOpening);
    game.release.send(()).unwrap();
    game.shell.game.settle();
    assert_eq!(
        (game.shell.status(), game.shell.world().columns),
        (Status::Running, 64)
    );
}

#[test]
fn a_panic_on_the_simulations_thread_is_reported_and_the_last_save_still_loads() {
    let armed = Arc::new(AtomicBool::new(false));
    let trap = Arc::clone(&armed);
    let wake = move || {
        assert!(
            !(is_simulation_thread() && trap.swap(false, SeqCst)),
            "a fault"
        )
    };
    let mut shell = Shell::around(Game::new(1, wake).unwrap());
    let folder = tempfile::tempdir().unwrap();
    shell.send([
        Event::NewGame(scattered(24, 24)),
        Event::Step,
        Event::Save(file_in(&folder)),
    ]);
    shell.send([Event::Resume]);
    armed.store(true, SeqCst);
    shell.watch(1000);
    assert!(matches!(shell.status(), Status::Failed { message } if message.contains("a fault")));

    shell.send([
        Event::Autosave(file_in(&folder)),
        Event::Load(file_in(&folder)),
    ]);
    assert_eq!((shell.status(), shell.world().minute), (Status::Paused, 1));
}

#[test]
fn the_score_is_the_worlds_own_and_its_lines_add_up() {
    let mut shell = small();
    shell.watch(20_000);
    let world = shell.world();
    let score = played(World::generate(&scattered(24, 24)), 80).score();
    assert_eq!(world.score, score.total);
    let digits = |text: &str| {
        text.replace(|it: char| !it.is_ascii_digit(), "")
            .parse()
            .unwrap()
    };
    let parts: Vec<u64> = ScoreLine::all(&score)
        .iter()
        .map(|line| digits(&line.value))
        .collect();
    assert!(world.score > 0);
    assert_eq!(
        [parts[0] * parts[1] * parts[2] / 10_000, parts[3]],
        [world.score; 2]
    );
}

#[test]
fn a_new_game_begins_no_faster_than_normal() {
    let shell = small();
    shell.send([
        Event::SetSpeed(Speed::Fastest),
        Event::NewGame(scattered(8, 8)),
    ]);
    assert_eq!(shell.game.view_model().speed, Speed::Normal);
    assert_eq!((shell.status(), shell.world().minute), (Status::Running, 0));
}

#[test]
fn a_view_and_a_filter_take_effect_while_paused() {
    let mut shell = small();
    let filter = LevelFilter::Range(5, 3);
    shell.send([
        Event::Pause,
        Event::SetView(View::Temperature),
        Event::SetLevelFilter(filter),
    ]);
    let frame = shell.watch(0);
    assert_eq!(frame.view, View::Temperature);
    assert!(frame.scene.unwrap().covers(&frame.camera, filter));
}
