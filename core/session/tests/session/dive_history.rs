//! Dives in saves, undo and rewind.

use std::collections::BTreeMap;
use std::time::Duration;

use grows_session::{Message, RewindStore, SnapshotFolder, Source};
use grows_sim::dive::{Dive, Move, Protein, Steering, Upgrade};
use grows_sim::{Command, FlyKind, Hex, Tool};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::diver::{DIVE, HOME, asleep, desert, keys, with_rich_cell};
use crate::fixtures::file_in;
use crate::player::{boulders, brush, dab, wild};
use crate::shell::{Shell, UNDO};

fn store_in(folder: &TempDir, memory_bytes: u64) -> RewindStore {
    let folder = folder.path().join("rewind");
    RewindStore {
        snapshot_folder: Some(SnapshotFolder { folder, slot: 1 }),
        memory_bytes,
        ..RewindStore::default()
    }
}

#[test]
fn a_world_saved_while_diving_opens_diving_and_paused_and_swims_on_alike() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Shell::paused(wild(48, &[]));
    shell.send([DIVE, keys(1.0, 0.5, true)]);
    shell.swim(150);
    shell.save(file_in(&folder)).unwrap();
    let mut later = Shell::playing(desert());
    later.open(Source::Load(file_in(&folder))).unwrap();
    assert!(later.is_paused());
    assert_eq!(later.dive().cell(), shell.dive().cell());
    assert_eq!(later.hash(), shell.hash());

    for shell in [&mut shell, &mut later] {
        shell.send([Message::Resume, keys(-1.0, 0.5, true)]);
        shell.swim(150);
    }
    assert_eq!(later.hash(), shell.hash());
    shell.send([Message::Surface]);
    shell.save(file_in(&folder)).unwrap();
    later.open(Source::Load(file_in(&folder))).unwrap();
    assert!(!later.is_diving() && later.is_running());
}

#[test]
fn a_whole_dive_is_one_edit_for_undo() {
    let mut shell = Shell::paused(wild(64, &[]));
    shell.send([dab(Tool::Boulder, Hex::at(3, 3), 0)]);
    let mut hashes = Vec::new();
    for _ in 0..2 {
        shell.step(3);
        hashes.push(shell.hash());
        shell.send([DIVE, keys(1.0, 0.0, true)]);
        shell.swim(70);
        shell.send([Message::UseTool(brush(Tool::Boulder, 1))]);
        shell.swim(70);
        shell.send([Message::Surface]);
    }
    shell.send([DIVE, UNDO]);
    assert!(!shell.is_diving());
    for hash in hashes.into_iter().rev() {
        shell.send([UNDO]);
        assert_eq!(shell.hash(), hash);
    }
    assert!(shell.world().dive.is_none());
    assert_eq!(boulders(&shell.copy()), [Hex::at(3, 3)]);
}

#[test]
fn a_rewind_into_a_dive_arrives_on_the_map_and_the_cell_sleeps_once_the_clock_moves() {
    let mut shell = Shell::paused(wild(64, &[]));
    shell.send([Message::Dive { at: Some(HOME) }, keys(0.0, 1.0, false)]);
    shell.swim(320);
    shell.rewind(4);
    assert!(!shell.is_diving());
    assert_eq!(shell.timeline().future_minute, Some(10));
    let there = shell.copy().dive().unwrap().clone();
    assert_eq!(there.steps(), 5 * 32);

    shell.step(1);
    let cell = shell.copy().dive().unwrap().cell().clone();
    assert!(!cell.is_awake && cell.at == there.cell().at);
    shell.rewind(2);
    shell.send([DIVE]);
    assert_eq!(shell.dive().steps(), 3 * 32);
}

#[test]
fn the_log_counts_the_bytes_of_swimming_and_a_long_one_outlives_the_game() {
    // A sleeping cell's steps take no time, and as many bytes. These are too many for one section.
    let swim = Message::Apply(Command::Cell(Move::Swim(vec![Steering::default(); 4000])));
    let (swims, swum_bytes) = (vec![swim; 250], 250 * 4000 * size_of::<Steering>() as u64);
    let (world, folder) = (
        asleep(with_rich_cell(&desert())),
        tempfile::tempdir().unwrap(),
    );
    let (ample, scant) = (store_in(&folder, 64_000_000), store_in(&folder, swum_bytes));

    let shell = Shell::paused_in(&world, scant.clone());
    shell.send(swims.clone());
    assert!(shell.timeline().memory_bytes < swum_bytes / 2);

    let shell = Shell::paused_in(&world, ample.clone());
    shell.send(swims);
    assert!(shell.timeline().memory_bytes > swum_bytes);
    shell.save(file_in(&folder)).unwrap();
    for (store, fits) in [(ample, true), (scant, false)] {
        let later = Shell::paused_with(store, Source::Load(file_in(&folder)));
        assert_eq!(later.timeline().can_undo, fits);
    }
}

#[derive(Clone, Debug)]
enum Action {
    Send(Message),
    /// Frames of these lengths, which do not wait for the simulation.
    Race(Vec<u64>),
    Reopen,
    Rewind {
        percent: u32,
    },
}

fn any_action() -> impl Strategy<Value = Action> {
    let tools = vec![
        Tool::Boulder,
        Tool::Warm,
        Tool::Amoeba,
        Tool::Erase,
        Tool::Creature { lineage: None },
        Tool::Fly(FlyKind::Firefly),
    ];
    let elsewhere = (0..64, 0..64).prop_map(|(column, row)| Some(Hex::at(column, row)));
    let message = prop_oneof![
        8 => (-1.0..1.0, -1.0..1.0, any::<bool>()).prop_map(|(x, y, absorbs)| keys(x, y, absorbs)),
        3 => (prop::sample::select(tools), 0..3_u8)
            .prop_map(|(tool, radius)| Message::UseTool(brush(tool, radius))),
        1 => prop::sample::select(&Protein::ALL[..]).prop_map(Message::Make),
        1 => prop::sample::select(&Upgrade::ALL[..]).prop_map(Message::Buy),
        1 => Just(Message::Lay),
        1 => Just(Message::Surface),
        4 => Just(DIVE),
        1 => elsewhere.prop_map(|at| Message::Dive { at }),
    ];
    prop_oneof![
        20 => message.prop_map(Action::Send),
        14 => prop::collection::vec(1..60_u64, 5..60).prop_map(Action::Race),
        1 => Just(Action::Reopen),
        1 => (0..100_u32).prop_map(|percent| Action::Rewind { percent }),
    ]
}

/// All that a player could see of it, or could come to see.
fn appearance(dive: &Dive) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        (dive.steps(), dive.cell().clone(), dive.tally().clone()),
        Vec::from_iter(dive.motes().map(|it| it.at)),
        Vec::from_iter(dive.rivals().map(|it| it.at)),
        Vec::from_iter(dive.neighbours().map(|it| (it.id, it.at))),
    )
}

proptest! {
    #![proptest_config(Config {
        cases: 6,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    /// Which sight a step sees depends here on a real race. Whatever it was, the log must hold it.
    #[test]
    fn any_dives_tools_saves_loads_and_rewinds_replay_to_the_same_hash(
        seed in "[1-9][0-9]",
        actions in prop::collection::vec(any_action(), 90),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let store = store_in(&folder, 64_000_000);
        let start = asleep(with_rich_cell(&wild(64, &[("seed", &seed), ("amoeba_rate", "20")])));
        let mut shell = Shell::threaded().paused_on(&start, store.clone());
        shell.send([DIVE]);
        let mut hashes = BTreeMap::new();
        for (place, action) in actions.into_iter().enumerate() {
            match action {
                Action::Send(message) => shell.session.send(message),
                Action::Race(frames) => for milliseconds in frames {
                    shell.now += Duration::from_millis(milliseconds);
                    shell.session.frame(shell.now);
                    std::thread::yield_now();
                },
                Action::Reopen => {
                    shell.send([Message::Pause]);
                    shell.save(file_in(&folder)).unwrap();
                    shell = Shell::threaded().opened_paused(store.clone(), Source::Load(file_in(&folder)));
                    shell.send([Message::Resume]);
                }
                Action::Rewind { percent } => {
                    shell.session.settle();
                    let minute = shell.world().minute * percent / 100;
                    shell.rewind(minute);
                    hashes.retain(|&at, _| at < minute);
                    shell.send([DIVE]);
                }
            }
            if place % 10 == 9 {
                shell.send([Message::Pause]);
                let seen = shell.view().dive;
                let world = shell.copy();
                if let Some(seen) = seen {
                    prop_assert_eq!(appearance(&seen), appearance(world.dive().unwrap()));
                }
                hashes.insert(world.minute(), world.state_hash());
                // The minute ends here, so that a rewind to it finds this very world.
                shell.send([Message::Step, Message::Resume]);
            }
        }
        prop_assert!(!hashes.is_empty());
        for (minute, hash) in hashes {
            shell.rewind(minute);
            prop_assert_eq!(shell.hash(), hash, "minute {}", minute);
        }
    }
}
