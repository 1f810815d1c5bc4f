//! The clock, the score, and what runs when.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use grows_scene::{LevelFilter, View};
use grows_session::{Message, RewindStore, Scheduling, SessionError, SessionEvent, Source, Speed};
use grows_sim::World;

use crate::fixtures::{file_in, played, scattered};
use crate::held_thread::{HeldThread, is_simulation_thread};
use crate::shell::{Shell, hidden, point, repeat_until};

fn small() -> Shell {
    Shell::playing(scattered(24, 24))
}

#[test]
fn a_game_has_no_world_until_one_is_asked_for() {
    let mut shell = Shell::empty();
    shell.send([Message::Step, Message::Resume]);
    let frame = shell.watch(100);
    assert!(frame.drawable().is_none() && !frame.wants_another);
    assert!(shell.view().world.is_none() && !shell.view().is_opening);
}

#[test]
fn each_speed_plays_its_minutes_a_second() {
    let mut shell = small();
    for (speed, minutes_a_second) in Speed::ALL.into_iter().zip([1, 2, 4, 8, 16, 64]) {
        shell.send([Message::SetSpeed(speed)]);
        let before = shell.world().minute;
        shell.watch(2000);
        assert_eq!(
            shell.world().minute - before,
            2 * minutes_a_second,
            "{speed:?}"
        );
        assert!(!shell.view().is_slowed);
    }
}

#[test]
fn the_fastest_speed_does_not_wait_for_time_to_pass() {
    let shell = small();
    shell.send(vec![Message::Faster; 20]);
    assert_eq!(shell.view().speed, Speed::Fastest);
    repeat_until(500, || {
        shell.session.frame(shell.now);
        shell.session.settle();
        shell.world().minute >= 500
    });
    shell.send(vec![Message::Slower; 20]);
    assert_eq!(shell.view().speed, Speed::Quarter);
}

#[test]
fn time_spent_paused_or_off_the_screen_is_not_played() {
    let pause = (Message::Pause, Message::TogglePause);
    for (stop, go) in [pause, (hidden(true), hidden(false))] {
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
    shell.send([Message::Step]);
    assert!(shell.is_paused());
    assert_eq!(shell.world().minute, 1);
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
    let shell = Shell::new(Scheduling::Threads, move || {
        _ = counter.fetch_add(1, SeqCst)
    });
    let mut shell =
        shell.opened_paused(RewindStore::default(), Source::Generate(scattered(64, 64)));
    assert!(!shell.watch(500).wants_another);
    assert!(wakes.swap(0, SeqCst) > 0);
    shell.watch(5000);
    assert_eq!((wakes.load(SeqCst), shell.world().minute), (0, 0));
    shell.send(vec![
        Message::Pan {
            by_px: point(5.0, 0.0)
        };
        3
    ]);
    assert_eq!(wakes.load(SeqCst), 1);
}

#[test]
fn when_the_simulation_stalls_the_camera_moves_on_and_the_game_says_it_is_slowed() {
    let mut game = HeldThread::playing(scattered(64, 64), RewindStore::default());
    game.hold();
    let (minute, camera) = (game.shell.world().minute, game.shell.camera());
    game.shell.session.send(Message::Fling {
        px_per_second: point(900.0, 0.0),
    });
    for _ in 0..100 {
        game.shell.now += Duration::from_millis(100);
        game.shell.session.frame(game.shell.now);
    }
    assert!(game.shell.camera().centre.x < camera.centre.x - 1.0);
    assert!(game.shell.view().is_slowed);

    game.release();
    game.shell.session.settle();
    assert!(
        game.shell.world().minute <= minute + 2,
        "lost time is not caught up"
    );
    game.shell.watch(3000);
    assert!(!game.shell.view().is_slowed);
}

#[test]
fn a_cancelled_new_game_leaves_the_world_in_play() {
    let mut game = HeldThread::playing(scattered(64, 64), RewindStore::default());
    game.hold();
    let opening = game.shell.session.open(
        Source::Generate(scattered(300, 300)),
        RewindStore::default(),
    );
    let view = game.shell.view();
    assert!(view.is_opening && view.opening_percent.is_none());
    let view = game.next_wake();
    assert!(view.is_opening && view.opening_percent.is_some());
    game.shell.session.send(Message::CancelOpening);
    game.release();
    assert!(matches!(opening.wait(), Err(SessionError::Cancelled)));
    assert!(game.shell.is_running());
    assert_eq!(game.shell.world().size, (64, 64));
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
    let mut shell =
        Shell::new(Scheduling::Threads, wake).opened(Source::Generate(scattered(24, 24)));
    let folder = tempfile::tempdir().unwrap();
    shell.send([Message::Step]);
    shell.save(file_in(&folder)).unwrap();
    shell.send([Message::Resume]);
    armed.store(true, SeqCst);
    shell.watch(1000);
    let events = shell.session.take_events();
    assert!(
        matches!(events.last(), Some(SessionEvent::Failed(cause)) if cause.0.contains("a fault")),
        "{events:?}"
    );

    assert!(matches!(
        shell.save(file_in(&folder)),
        Err(SessionError::NoWorld)
    ));
    shell.open(Source::Load(file_in(&folder))).unwrap();
    assert!(shell.is_paused());
    assert_eq!(shell.world().minute, 1);
}

#[test]
fn the_score_is_the_worlds_own() {
    let mut shell = small();
    shell.watch(20_000);
    let score = played(World::generate(&scattered(24, 24)), 80).score();
    assert!(score.total > 0);
    assert_eq!(shell.world().score, score);
}

#[test]
fn a_new_game_begins_no_faster_than_normal() {
    let shell = small();
    shell.session.send(Message::SetSpeed(Speed::Fastest));
    shell.open(Source::Generate(scattered(8, 8))).unwrap();
    assert_eq!(shell.view().speed, Speed::Normal);
    assert!(shell.is_running());
    assert_eq!(shell.world().minute, 0);
}

#[test]
fn a_view_and_a_filter_take_effect_while_paused() {
    let mut shell = small();
    let filter = LevelFilter::Range(5, 3);
    shell.send([
        Message::Pause,
        Message::SetView(View::Temperature),
        Message::SetLevelFilter(filter),
    ]);
    let frame = shell.watch(0);
    assert_eq!(frame.view, View::Temperature);
    assert!(frame.scene.unwrap().covers(&frame.camera, filter));
}
