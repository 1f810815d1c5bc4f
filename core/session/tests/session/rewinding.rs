//! Rewind and undo, within one run of the game.

use grows_session::{
    Message, Rejection, RewindStore, SHORT_JUMP_MINUTES, SeekTarget, SeekWarning, SessionEvent,
    Source,
};
use grows_sim::{Command, Hex, Tool, World};
use grows_tests::commands::any_command;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::fixtures::{file_in, played, scattered};
use crate::held_thread::HeldThread;
use crate::player::{brush, dab, wild};
use crate::shell::{Shell, UNDO, hidden, point, rewind_to};

const SIDE: u32 = 32;

fn boulder(column: i32) -> Message {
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
        let shell = Shell::paused_with(store, Source::Generate(wild(SIDE, &[("seed", &seed)])));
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
            shell.send([Message::Apply(command)]);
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
        let mut shell = Shell::paused_with(store, Source::Generate(scattered(SIDE, SIDE)));
        let plain = |minute| played(World::generate(&scattered(SIDE, SIDE)), minute).state_hash();
        shell.step(100);
        shell.send([Message::Resume]);
        for minute in [71, 0, 100, 30] {
            shell.rewind(minute);
            assert!(shell.is_paused());
            assert_eq!(shell.hash(), plain(minute));
        }
        shell.send([Message::Resume]);
        shell.watch(1000);
        assert_eq!(shell.hash(), plain(34));
    }
}

#[test]
fn the_future_is_kept_until_the_player_plays_on_or_acts() {
    for going_on in [Message::Step, boulder(20)] {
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
        assert!(timeline.thumbnails.iter().all(|it| it.minute <= minute));
        shell.rewind(100);
        assert_eq!(shell.world().minute, minute);
    }
}

#[test]
fn undo_takes_back_one_stroke_or_one_dragged_slider_at_a_time() {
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
    shell.send([90, 80, 70].map(|percent| Message::Apply(Command::SetSun { percent })));
    shell.step(20);

    shell.send([UNDO]);
    assert_eq!(shell.hash(), hashes[3]);
    shell.send([UNDO, UNDO]);
    assert_eq!(shell.hash(), hashes[1]);
    shell.send([UNDO]);
    assert_eq!(
        (shell.hash(), shell.timeline().can_undo),
        (hashes[0], false)
    );
    shell.send([UNDO]);
    assert!(matches!(
        shell.take_rejection(),
        Some(Rejection::NothingToUndo)
    ));
    assert_eq!(shell.view().rewinding, None);
}

#[test]
fn a_long_undo_waits_to_be_confirmed_and_a_short_one_does_not() {
    let aim = SeekTarget::BeforeLastEdit;
    let shell = Shell::paused(wild(16, &[]));
    shell.send([boulder(5)]);
    shell.step(SHORT_JUMP_MINUTES);
    shell.send([Message::Seek(aim)]);
    assert_eq!(shell.world().minute, 0);

    let from_minute = SHORT_JUMP_MINUTES + 1;
    shell.send([boulder(5)]);
    shell.step(from_minute);
    shell.send([Message::Seek(aim)]);
    let expected = SeekWarning {
        aim,
        from_minute,
        to_minute: 0,
        seconds: None,
    };
    assert!(
        matches!(shell.session.take_events().last(), Some(SessionEvent::SeekNeedsConfirming(it)) if *it == expected)
    );
    assert_eq!(
        (shell.world().minute, shell.view().rewinding),
        (from_minute, None)
    );
    shell.send([Message::ConfirmSeek(aim)]);
    assert_eq!(shell.world().minute, 0);
}

#[test]
fn an_undo_has_a_snapshot_a_few_minutes_before_it() {
    let shell = Shell::paused(wild(16, &[]));
    for _ in 0..5 {
        shell.step(277);
        shell.send([Message::Apply(Command::Reseed)]);
        let minute = shell.world().minute;
        assert!(minute - shell.timeline().thumbnail_near(minute).unwrap().minute < 16);
    }
}

#[test]
fn a_rewind_shows_progress_lets_the_camera_and_autosaves_by_and_can_be_cancelled() {
    let mut game = HeldThread::playing(scattered(SIDE, SIDE), RewindStore::NONE);
    game.shell.step(200);
    game.shell.send([Message::Resume]);
    game.hold();
    game.shell.session.send(rewind_to(150));
    let percents = [(); 3].map(|()| game.next_wake().rewinding.unwrap().percent);
    assert!(
        percents.is_sorted() && percents[0] < percents[2],
        "{percents:?}"
    );
    let minute = game.shell.world().minute;

    let folder = tempfile::tempdir().unwrap();
    game.shell.session.send(Message::Tap {
        at_px: point(540.0, 1200.0),
    });
    game.shell.session.send(hidden(true));
    let saving = game.shell.session.save(file_in(&folder));
    let [.., view] = [(); 4].map(|()| game.next_wake());
    assert!(view.rewinding.is_some() && view.inspection().is_some());
    let saved = file_in(&folder).load().unwrap().world;
    assert_eq!(saved.minute(), minute);

    game.shell.session.send(Message::CancelRewind);
    game.release();
    saving.wait().unwrap();
    assert_eq!(game.shell.hash(), saved.state_hash());
    assert_eq!(game.shell.view().rewinding, None);
}

#[test]
fn snapshots_thin_with_age_and_each_has_a_picture() {
    let store = RewindStore {
        memory_bytes: 1_500_000,
        ..RewindStore::default()
    };
    let shell = Shell::paused_with(store, Source::Generate(scattered(16, 16)));
    for _ in 0..20 {
        shell.step(1000);
        assert!(shell.timeline().memory_bytes <= 1_500_000);
    }
    let thumbnails = &shell.timeline().thumbnails;
    let gaps = Vec::from_iter(thumbnails.windows(2).map(|it| it[1].minute - it[0].minute));
    assert!(
        thumbnails[0].minute == 0 && thumbnails.len() >= 15,
        "{gaps:?}"
    );
    assert!(
        gaps[0] >= 8 * gaps[gaps.len() - 1] && gaps[0] < 10_000,
        "{gaps:?}"
    );
    assert!(thumbnails.iter().all(|it| it.picture.width_px == 128));
}

#[test]
fn a_log_that_outgrows_its_share_forgets_its_oldest_part_but_not_minute_0() {
    let store = RewindStore {
        memory_bytes: 600_000,
        ..RewindStore::default()
    };
    let shell = Shell::paused_with(store, Source::Generate(wild(16, &[])));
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
    shell.send([Message::ConfirmSeek(SeekTarget::Start)]);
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
    let shell = Shell::paused_with(store, Source::Generate(crowded.clone()));
    shell.step(2);
    shell.rewind(1);
    assert_eq!(shell.world().minute, 1);

    shell.step(3000);
    assert!(matches!(
        shell.session.take_events().last(),
        Some(SessionEvent::OutOfMemory)
    ));
    let world = shell.copy();
    let minute = world.minute();
    assert!(
        minute < 3000 && world.memory_bytes() > worlds_bytes,
        "{minute}"
    );
    assert!(played(World::generate(&crowded), minute - 1).memory_bytes() <= worlds_bytes);
    shell.rewind(10);
    assert_eq!(shell.world().minute, minute);
    assert!(matches!(
        shell.take_rejection(),
        Some(Rejection::TooFullToRewind)
    ));
    shell.send([dab(Tool::Erase, Hex::at(16, 16), 8), Message::Step]);
    assert_eq!(shell.world().minute, minute + 1);
}
