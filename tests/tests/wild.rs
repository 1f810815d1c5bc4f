//! Wild worlds as a whole: one result, balanced energy ledger, bounded records, and evolution.

use grows_sim::{
    Coat, Command, Design, Direction, Event, FlyKind, Gene, Genes, Guild, Hex, MINUTES_PER_DAY,
    Organ, Snapshot, Strain, Thing, Tool, UndoRecord, Workers,
};
use grows_tests::commands::any_command;
use grows_tests::ledger::{balance, total_energy};
use grows_tests::staging::{Stage, cells, creatures, play, restore, world};
use grows_tests::tampering::{Change, assert_each_has_its_own_hash, assert_each_is_refused};
use grows_tests::wild::contests::{design_trials, share_against_scrambled};
use grows_tests::wild::lifespans::median_life;
use grows_tests::wild::territories::{held_blocks, territories};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn any_world() -> impl Strategy<Value = String> {
    let extremes = proptest::sample::select(vec![
        "",
        "start=cradles",
        "density=90 wall_strength=50 wall_growth=2",
        "sun_energy=65536 upkeep=4096 conduction=2048 year=1 hatch_time=1",
        "max_energy=1048576 upkeep=0 rocks=16 cave=map",
        "width=1 density=60",
    ]);
    (any::<u32>(), extremes).prop_map(|(seed, extreme)| {
        format!("mode=wild width=40 height=140 start=scattered amoeba_slow=20 amoeba_rate=200 seed={seed} {extreme}")
    })
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    /// One copy has other threads, and is saved and loaded before every command.
    #[test]
    fn books_balance_and_threads_and_saves_change_nothing(
        settings in any_world(),
        threads in 2..=5usize,
        script in proptest::collection::vec((0..25u32, any_command(0..40, 0..140)), 40),
    ) {
        let (mut plain, mut other) = (world(&settings), world(&settings));
        let (workers, mut expected) = (Workers::new(threads).unwrap(), total_energy(&plain));
        for (minutes, command) in script {
            for _ in 0..minutes {
                expected += balance(play(&mut plain, 1).ledger);
                other.tick(&workers);
            }
            let before = other.snapshot();
            other = restore(before.clone()).unwrap();
            let applied = plain.apply(&command);
            prop_assert_eq!(other.apply(&command), applied);
            let applied = applied.unwrap_or_default();
            prop_assert_eq!(applied.changed == 0, plain.snapshot() == before);
            expected += balance(applied.ledger);
            prop_assert_eq!(total_energy(&plain), expected);
        }
        prop_assert_eq!(plain.state_hash(), other.state_hash());
        prop_assert!(plain.snapshot() == other.snapshot()); }

    /// Threads cut this map into bands of 32 rows, so that a record holds only a part of it.
    #[test]
    fn an_undo_record_takes_its_commands_back_and_does_them_again(
        settings in any_world(),
        levels in 0..=3,
        edits in proptest::collection::vec((1..9u32, proptest::collection::vec(any_command(0..40, 0..300), 1..3)), 30),
    ) {
        let settings = format!("{settings} height=300 levels={levels}");
        let (mut plain, mut undone, workers) = (world(&settings), world(&settings), Workers::new(5).unwrap());
        for (minutes, commands) in edits {
            play(&mut plain, minutes);
            (0..minutes).for_each(|_| _ = undone.tick(&workers));
            let (before, mut record) = (undone.snapshot(), UndoRecord::begin(&undone));
            for command in &commands {
                record = record.and_then(|it| it.covering(command, &undone));
                _ = undone.apply(command);
            }
            let after = undone.snapshot();
            let mut is_undone = false;
            if let Some(mut record) = record {
                for expected in [&before, &after, &before].into_iter().take(2 + minutes as usize % 2) {
                    record.swap(&mut undone);
                    is_undone = !is_undone;
                    prop_assert!(undone.snapshot() == *expected, "{commands:?}");
                }
            }
            commands.iter().filter(|_| !is_undone).for_each(|it| _ = plain.apply(it));
            prop_assert_eq!(undone.census(), plain.census());
            prop_assert!(cells(&undone).eq(cells(&plain)));
        }
        prop_assert_eq!(plain.state_hash(), undone.state_hash());
    }
}

/// A good design fails in about one world of five, so one seed would show little.
#[test]
fn a_good_design_mostly_trebles_and_a_bad_one_always_dies_out() {
    let trials = [1, 2, 3, 4, 5].map(|seed| {
        let mut world = world(&format!("mode=wild width=128 height=128 seed={seed}"));
        play(&mut world, 3 * MINUTES_PER_DAY);
        design_trials(&world)
    });
    let trebled = trials
        .iter()
        .filter(|[good, _]| good.later > 3 * good.released);
    assert!(trebled.count() >= 3, "{trials:?}");
    assert!(trials.iter().all(|[_, bad]| bad.later == 0), "{trials:?}");
}

/// `cargo xtask bench wild` does this and more at full size, for 100 days on ten seeds.
#[test]
fn life_evolves_and_holds_territories() {
    let mut world = world("mode=wild width=128 height=128 seed=2");
    play(&mut world, 3 * MINUTES_PER_DAY);
    let (mut loaded, earlier) = (restore(world.snapshot()).unwrap(), world.lineages().len());
    play(&mut world, 6 * MINUTES_PER_DAY);
    play(&mut loaded, 6 * MINUTES_PER_DAY);
    assert!(
        world.lineages().len() > earlier,
        "some have split since the save"
    );
    assert!(loaded.snapshot() == world.snapshot());

    for guild in Guild::ALL {
        let plain = territories(held_blocks(&world, guild));
        let mut plain = Vec::from_iter(plain.into_iter().map(|it| (it.0, it.1.len() as u32)));
        let shown = world
            .territories()
            .into_iter()
            .filter(|it| it.guild == guild);
        let mut shown = Vec::from_iter(shown.map(|it| (it.lineage, it.squares)));
        plain.sort_unstable();
        shown.sort_unstable();
        assert!(guild == Guild::Hunter || !plain.is_empty());
        assert_eq!(shown, plain);
    }
    assert!(share_against_scrambled(&world) > 0.6);
    assert!(median_life(&mut world).through_combinings >= 80);
}

#[test]
fn small_worlds_live() {
    for seed in 1001..1005 {
        let mut world = world(&format!("mode=wild width=32 height=32 seed={seed}"));
        play(&mut world, 10 * MINUTES_PER_DAY);
        assert!(creatures(&world).len() >= 40, "seed {seed}");
    }
}

#[test]
fn history_thins_and_old_lineages_and_entries_are_forgotten() {
    let mut world = world("mode=wild width=6 height=6 start=scattered density=0");
    let (design, at) = (
        Design {
            name: "Brief".into(),
            genes: Genes::SOUND,
            colour: None,
        },
        Hex::at(3, 3),
    );
    for _ in 0..300 {
        world
            .apply(&Command::Release {
                design: design.clone(),
                at,
            })
            .unwrap();
        play(&mut world, 100);
        world
            .apply(&Command::Brush {
                tool: Tool::Erase,
                at,
                radius: 8,
            })
            .unwrap();
    }
    assert_eq!(
        (world.lineages().len(), world.chronicle().len()),
        (256, 300)
    );
    assert!(
        matches!(world.chronicle()[0].event, Event::FirstLevel { .. }),
        "firsts are kept"
    );
    let minutes = world.history().iter().map(|sample| sample.minute);
    assert!(minutes.eq((0..=30_000).step_by(120)));
    assert_eq!(
        restore(world.snapshot()).unwrap().snapshot(),
        world.snapshot()
    );
}

fn wild(snapshot: &mut Snapshot) -> &mut grows_sim::WildState {
    snapshot.outline.wild.as_mut().unwrap()
}

fn first_genes(snapshot: &mut Snapshot) -> &mut Genes {
    &mut snapshot.strips[0].creatures[0].genome.as_mut().unwrap().1
}

fn lively_snapshot() -> Snapshot {
    let mut world = world("mode=wild width=40 height=40 start=scattered");
    play(&mut world, 400);
    for (tool, column) in [
        (Tool::Amoeba, 5),
        (Tool::Boulder, 20),
        (Tool::Fly(FlyKind::Firefly), 30),
    ] {
        world
            .apply(&Command::Brush {
                tool,
                at: Hex::at(column, 9),
                radius: 2,
            })
            .unwrap();
    }
    Stage::from(&world).snapshot
}

#[test]
fn the_hash_changes_with_each_part_of_a_wild_state() {
    let changes: [Change; 22] = [
        |_| {},
        |s| *first_genes(s) = first_genes(s).with(Gene::Wanderlust, 0),
        |s| {
            *first_genes(s) = first_genes(s).with_organ(Organ::Ink, !first_genes(s).has(Organ::Ink))
        },
        |s| *first_genes(s) = first_genes(s).with_coat(Coat::ALL[first_genes(s).coat as usize ^ 1]),
        |s| {
            let goal = &mut s.strips[0].creatures[0].condition.goal;
            *goal = Some(goal.map_or(Direction::new(0), Direction::opposite));
        },
        |s| s.strips[0].creatures[0].condition.rest_minutes += 1,
        |s| s.strips[0].creatures[0].condition.sick_meals ^= 2,
        |s| wild(s).pasture[3] ^= 1,
        |s| {
            wild(s).lineages[0].strain = Some(Strain {
                fits: Genes::SOUND,
                began_at: 1,
                is_plague: false,
            })
        },
        |s| {
            wild(s).lineages[0].strain = Some(Strain {
                fits: Genes::SOUND,
                began_at: 2,
                is_plague: false,
            })
        },
        |s| s.outline.settings.set("upkeep", "1").unwrap(),
        |s| s.strips[0].creatures[0].genome.as_mut().unwrap().1 = Genes::default(),
        |s| s.strips[0].eggs[0].genome.as_mut().unwrap().1 = Genes::default(),
        |s| s.strips[0].things[0].1 = Thing::Boulder { hits_left: 1 },
        |s| wild(s).sun_percent += 1,
        |s| wild(s).mutation_percent += 1,
        |s| wild(s).lineages[0].home_rock ^= 1,
        |s| wild(s).colonies[0].born_at -= 1,
        |s| wild(s).colonies[0].counted += 1,
        |s| _ = wild(s).colonies[0].cells.pop(),
        |s| wild(s).flies[0].kind = FlyKind::Butterfly,
        |s| wild(s).flies[0].head = wild(s).flies[0].head.opposite(),
    ];
    assert_each_has_its_own_hash(&lively_snapshot(), &changes);
}

#[test]
fn impossible_wild_snapshots_are_refused_by_name() {
    const FAR: Hex = Hex::new(i32::MAX, i32::MIN);
    let cases: [(Change, &str); 21] = [
        (|s| _ = wild(s).pasture.pop(), "pasture"),
        (
            |s| {
                wild(s).lineages[0].strain = Some(Strain {
                    fits: Genes::SOUND,
                    began_at: 401,
                    is_plague: false,
                })
            },
            "lineages",
        ),
        (|s| s.outline.wild = None, "mode"),
        (
            |s| s.outline.settings.set("mode", "classic").unwrap(),
            "mode",
        ),
        (|s| wild(s).sun_percent = 201, "sun"),
        (|s| wild(s).lineages.reverse(), "lineages"),
        (|s| wild(s).lineages[0].parent = Some(1), "lineages"),
        (|s| wild(s).lineages[0].home_rock = 4, "lineages"),
        (|s| wild(s).lineages[0].born_at = 401, "lineages"),
        (|s| wild(s).lineages[0].name = "x".repeat(25), "lineages"),
        (|s| wild(s).history.reverse(), "history"),
        (|s| wild(s).chronicle[0].at = Some(FAR), "history"),
        (|s| wild(s).colonies[0].cells.clear(), "colonies"),
        (|s| wild(s).colonies[0].cells.reverse(), "colonies"),
        (|s| wild(s).colonies[0].born_at = 401, "colonies"),
        (|s| wild(s).flies[0].at = FAR, "thing"),
        (
            |s| wild(s).flies[0].at = s.strips[0].creatures[0].at,
            "thing",
        ),
        (
            |s| s.strips[0].things[0].1 = Thing::Boulder { hits_left: 0 },
            "thing",
        ),
        (|s| s.strips[0].things[0].1 = Thing::Amoeba, "thing"),
        (|s| s.strips[0].creatures[0].genome = None, "creature"),
        (
            |s| s.strips[0].eggs[0].genome = Some((99, Genes::SOUND)),
            "egg",
        ),
    ];
    assert_each_is_refused(&lively_snapshot(), &cases);
}
