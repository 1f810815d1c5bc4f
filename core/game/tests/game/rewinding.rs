//! Rewind and undo, within one run of the game.

use std::sync::atomic::Ordering::SeqCst;

use grows_game::{Event, RewindStore, Status};
use grows_sim::{Command, Hex, Tool, World};
use grows_tests::commands::any_command;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::holdable::Holdable;
use crate::player::{brush, dab, wild};
use crate::shell::{Shell, file_in, played, point, scattered};

const SIDE: u32 = 32;

fn boulder(column: i32) -> Event {
    dab(Tool::Boulder, Hex::at(column, 9), 1)
}

/// The world that the commands make at a minute, with no game and no snapshot involved.
fn plainly_played(seed: &str, commands: &[(u32, Command)], minute: u32) -> World {
    let mut world = World::generate(&wild(SIDE, &[("seed", seed)]));
    for (at, command) in commands.iter().filter(|it| it.0 <= minute) {
        let wait = at - world.minute();
        world = played(world, wait);
        _ = world.apply(command);
    }
    let rest = minute - world.minute();
    played(world, rest)
}

proptest! {
    #![proptest_config(Config {
        cases: 8,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..Config::default()
    })]

    #[test]
    fn any_commands_and_rewinds_give_the_world_that_plain_play_gives(
        seed in "[1-9][0-9]",
        memory_bytes in prop::sample::select(vec![400_000, 64_000_000]),
        moves in prop::collection::vec(
            (prop_oneof![Just(0), 0..25_u32], any_command(-1..SIDE as i32, 0..SIDE as i32), prop::option::weighted(0.15, 0..=100_u32)),
            30,
        ),
        visits in prop::collection::vec(0..=100_u32, 4),
    ) {
        let store = RewindStore { memory_bytes, ..RewindStore::default() };
        let shell = Shell::paused_with(store, Event::NewGame(wild(SIDE, &[("seed", &seed)])));
        let mut commands = Vec::<(u32, Command)>::new();
        for (wait, command, rewind_percent) in moves {
            if let Some(percent) = rewind_percent {
                let minute = shell.world().minute * percent / 100;
                shell.rewind(minute);
                commands.retain(|it| it.0 <= minute);
                shell.step(1);
            }
            shell.step(wait);
            commands.push((shell.world().minute, command.clone()));
            shell.send([Event::Apply(command)]);
        }
        let latest = shell.world().minute;
        for minute in visits.iter().chain(&[0, 100]).map(|percent| latest * percent / 100) {
            shell.rewind(minute);
            prop_assert_eq!(shell.hash(), plainly_played(&seed, &commands, minute).state_hash());
        }
    }
}

#[test]
fn classic_rewinds_to_any_minute_and_plays_on_with_or_without_snapshots() {
    for store in [RewindStore::default(), RewindStore::NONE] {
        let mut shell = Shell::paused_with(store, Event::NewGame(scattered(SIDE, SIDE)));
        let plain = |minute| played(World::generate(&scattered(SIDE, SIDE)), minute).state_hash();
        shell.step(100);
        shell.send([Event::Resume]);
        for minute in [71, 0, 100, 30] {
            shell.rewind(minute);
            assert_eq!(
                (shell.status(), shell.hash()),
                (Status::Paused, plain(minute))
            );
        }
        shell.send([Event::Resume]);
        shell.watch(1000);
        assert_eq!(shell.hash(), plain(34));
    }
}

#[test]
fn the_future_is_kept_until_the_player_plays_on_or_acts() {
    for going_on in [Event::Step, boulder(20)] {
        let shell = Shell::paused(wild(SIDE, &[]));
        shell.step(50);
        shell.send([boulder(5)]);
        shell.step(50);
        let hash = shell.hash();
        shell.rewind(10);
        shell.send([dab(Tool::Boulder, Hex::at(-5, 0), 0)]);
        assert_eq!(shell.timeline().future_minute, Some(100));
        shell.rewind(u32::MAX);
        assert_eq!((shell.hash(), shell.timeline().future_minute), (hash, None));

        shell.rewind(10);
        shell.send([going_on]);
        let (minute, timeline) = (shell.world().minute, shell.timeline());
        assert_eq!(timeline.future_minute, None);
        assert!(timeline.stills.iter().all(|it| it.minute <= minute));
        shell.rewind(100);
        assert_eq!(shell.world().minute, minute);
    }
}

#[test]
fn undo_takes_back_one_stroke_or_one_dragged_dial_at_a_time() {
    let shell = Shell::paused(wild(SIDE, &[]));
    let mut hashes = Vec::new();
    for (wait, row) in [(0, 12), (40, 16), (0, 20)] {
        shell.step(wait);
        hashes.push(shell.hash());
        shell.draw(
            brush(Tool::Boulder, 0),
            &[Hex::at(10, row), Hex::at(20, row)],
        );
    }
    shell.step(5);
    hashes.push(shell.hash());
    shell.send([90, 80, 70].map(|percent| Event::Apply(Command::SetSun { percent })));
    shell.step(20);

    shell.send([Event::Undo]);
    assert_eq!(shell.hash(), hashes[3]);
    shell.send([Event::Undo, Event::Undo]);
    assert_eq!(shell.hash(), hashes[1]);
    shell.send([Event::Undo]);
    assert_eq!(
        (shell.hash(), shell.timeline().can_undo),
        (hashes[0], false)
    );
    shell.send([Event::Undo]);
    assert_eq!(shell.news().unwrap(), "There is nothing to undo.");
    assert_eq!(shell.game.view_model().rewinding, None);
}

#[test]
fn an_undo_has_a_snapshot_a_few_minutes_before_it() {
    let shell = Shell::paused(wild(16, &[]));
    for _ in 0..5 {
        shell.step(277);
        shell.send([Event::Apply(Command::Reseed)]);
        let minute = shell.world().minute;
        assert!(minute - shell.timeline().still_near(minute).unwrap().minute < 16);
    }
}

#[test]
fn a_rewind_shows_progress_lets_the_camera_and_autosaves_by_and_can_be_cancelled() {
    let mut game = Holdable::new();
    let store = Event::SetRewindStore(RewindStore::NONE);
    game.shell
        .send([store, Event::NewGame(scattered(SIDE, SIDE))]);
    game.shell.step(200);
    game.shell.send([Event::Resume]);
    game.hold();
    let next_wake = |game: &Holdable| {
        game.shell.game.view_model();
        game.armed.store(true, SeqCst);
        game.release.send(()).unwrap();
        game.held.recv().unwrap();
        game.shell.game.view_model()
    };
    game.shell.game.send(Event::Rewind { to_minute: 150 });
    let percents = [(); 3].map(|()| next_wake(&game).rewinding.unwrap().percent);
    assert!(
        percents.is_sorted() && percents[0] < percents[2],
        "{percents:?}"
    );
    let minute = game.shell.world().minute;

    let folder = tempfile::tempdir().unwrap();
    game.shell.game.send(Event::Tap {
        at_px: point(540.0, 1200.0),
    });
    game.shell.game.send(Event::SetVisible(false));
    game.shell.game.send(Event::Autosave(file_in(&folder)));
    let model = [(); 4]
        .map(|()| next_wake(&game))
        .into_iter()
        .next_back()
        .unwrap();
    assert!(model.rewinding.is_some() && model.world.unwrap().picked.is_some());
    let saved = file_in(&folder).load().unwrap().world;
    assert_eq!(saved.minute(), minute);

    game.shell.game.send(Event::CancelRewind);
    game.release.send(()).unwrap();
    assert_eq!(game.shell.hash(), saved.state_hash());
    assert_eq!(game.shell.game.view_model().rewinding, None);
}

#[test]
fn snapshots_thin_with_age_and_each_has_a_picture() {
    let store = RewindStore {
        memory_bytes: 1_500_000,
        ..RewindStore::default()
    };
    let shell = Shell::paused_with(store, Event::NewGame(scattered(16, 16)));
    for _ in 0..20 {
        shell.step(1000);
        assert!(shell.timeline().memory_bytes <= 1_500_000);
    }
    let stills = &shell.timeline().stills;
    let gaps = Vec::from_iter(stills.windows(2).map(|it| it[1].minute - it[0].minute));
    assert!(stills[0].minute == 0 && stills.len() >= 15, "{gaps:?}");
    assert!(
        gaps[0] >= 8 * gaps[gaps.len() - 1] && gaps[0] < 10_000,
        "{gaps:?}"
    );
    assert!(stills.iter().all(|it| it.picture.width_px == 128));
}

#[test]
fn a_log_that_outgrows_its_share_forgets_its_oldest_part_but_not_minute_0() {
    let store = RewindStore {
        memory_bytes: 600_000,
        ..RewindStore::default()
    };
    let shell = Shell::paused_with(store, Event::NewGame(wild(16, &[])));
    let start = shell.hash();
    let paint =
        |turn: u8| (0..60).map(move |it| dab(Tool::Rock((it + turn) % 2), Hex::at(3, 3), 0));
    let mut hashes = Vec::new();
    for turn in 0..40 {
        shell.step(10);
        shell.send(paint(turn));
        assert!(shell.timeline().memory_bytes <= 600_000);
        hashes.push(shell.hash());
    }
    assert!((1..390).contains(&shell.timeline().earliest_minute));
    shell.rewind(390);
    assert_eq!(shell.hash(), hashes[38]);
    shell.rewind(10);
    assert_eq!(shell.world().minute, shell.timeline().earliest_minute);
    shell.send([Event::RewindToStart]);
    assert_eq!(shell.hash(), start);
}

#[test]
fn a_world_that_fills_up_gives_up_rewinds_and_then_stops_but_is_still_saved() {
    let crowded = wild(SIDE, &[("sun_energy", "65536"), ("hatch_time", "20")]);
    let worlds_bytes = u64::from(SIDE * SIDE) * 96;
    let store = RewindStore {
        worlds_bytes,
        ..RewindStore::default()
    };
    let shell = Shell::paused_with(store, Event::NewGame(crowded.clone()));
    shell.step(2);
    shell.rewind(1);
    assert_eq!(shell.world().minute, 1);

    shell.step(3000);
    let world = shell.copy();
    let minute = world.minute();
    assert!(
        minute < 3000 && world.memory_bytes() > worlds_bytes,
        "{minute}"
    );
    assert!(played(World::generate(&crowded), minute - 1).memory_bytes() <= worlds_bytes);
    shell.rewind(10);
    assert!(shell.world().minute == minute && shell.news().unwrap().contains("too full"));
    shell.send([dab(Tool::Erase, Hex::at(16, 16), 8), Event::Step]);
    assert_eq!(shell.world().minute, minute + 1);
}
