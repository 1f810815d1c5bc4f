//! The fast path equals the plain model, state for state, and nothing but its inputs changes it.

use grows_sim::{Mode, OPTIONS, OptionRange, Settings, Workers, World};
use grows_tests::model::Model;
use grows_tests::staging::{Stage, play, restore, settings, world};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn assert_follows_model(mut world: World, threads: usize, minutes: u32) {
    let (mut model, workers) = (Model::of(&world), Workers::new(threads).unwrap());
    for _ in 0..minutes {
        let ledger = world.tick(&workers).ledger;
        model.play_minute();
        model.assert_matches(&world, ledger);
    }
}

/// Each option is at its default, at either end of its range, or anywhere between.
fn any_settings() -> impl Strategy<Value = Settings> {
    let values = OPTIONS.iter().map(|option| match option.range {
        OptionRange::Number { min, max } => {
            prop_oneof![3 => Just(option.default_in(Mode::Classic)), 1 => Just(min), 1 => Just(max), 3 => min..=max]
                .prop_map(|number| number.to_string())
                .boxed()
        }
        OptionRange::Choice(names) => prop::sample::select(names).prop_map(String::from).boxed(),
    });
    // Tall maps have several bands, and so have seams.
    let size = prop_oneof![(1..32u32, 1..32u32), (1..9u32, 62..200u32)];
    (values.collect::<Vec<_>>(), size, 0..27u32).prop_map(|(values, (width, height), strength)| {
        let mut settings = Settings::default();
        for (option, value) in OPTIONS.iter().zip(values) {
            settings.set(option.key, &value).unwrap();
        }
        settings.set("mode", "classic").unwrap();
        for (key, value) in [
            ("width", width),
            ("height", height),
            ("wall_strength", 1 << strength),
        ] {
            settings.set(key, &value.to_string()).unwrap();
        }
        settings
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_world_follows_the_model(
        settings in any_settings(),
        head_start in prop_oneof![Just(0), 0..1500u32],
        threads in 1..4usize,
    ) {
        let mut world = World::generate(&settings);
        play(&mut world, head_start);
        assert_follows_model(world, threads, 30);
    }

    #[test]
    fn crowds_of_every_level_follow_the_model(
        settings in any_settings(),
        crowd in prop::collection::vec((prop_oneof![1..=24u8, 22..=24u8], 0..=100u64), 50),
    ) {
        let level_one_max: u64 = settings.get("max_energy").unwrap().parse().unwrap();
        let mut stage = Stage::from(&World::generate(&settings));
        let creatures = stage.snapshot.strips[0].creatures.iter_mut();
        for (creature, &(level, percent)) in creatures.zip(crowd.iter().cycle()) {
            creature.level = level;
            creature.energy = (level_one_max << (level - 1)) * percent / 100;
        }
        assert_follows_model(stage.build(), 2, 12);
    }

    #[test]
    fn a_snapshot_restores_the_same_world(settings in any_settings(), minutes in 0..400u32) {
        let mut world = World::generate(&settings);
        play(&mut world, minutes);
        let mut copy = restore(world.snapshot()).unwrap();
        prop_assert_eq!(copy.snapshot(), world.snapshot());
        prop_assert_eq!(play(&mut copy, 60), play(&mut world, 60));
        prop_assert_eq!(copy.state_hash(), world.state_hash());
    }
}

#[test]
fn a_default_world_follows_the_model_from_its_cradles() {
    assert_follows_model(world("width=40 height=40"), 1, 300);
}

#[test]
fn threads_and_a_restore_in_the_middle_give_one_hash() {
    let settings = settings("width=96 height=700 start=scattered wall_strength=20000");
    let hashes = [(1, false), (2, false), (5, false), (2, true)].map(|(threads, restores)| {
        let (mut world, workers) = (World::generate(&settings), Workers::new(threads).unwrap());
        for minute in 0..300 {
            if restores && minute == 150 {
                world = restore(world.snapshot()).unwrap();
            }
            world.tick(&workers);
        }
        world.state_hash()
    });
    assert_eq!(hashes, [hashes[0]; 4]);
}
