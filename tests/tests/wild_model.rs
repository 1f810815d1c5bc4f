//! Wild's fast path equals its plain model, state for state.

use grows_sim::{Condition, Direction, Genes, Strain, Thing, Workers, World};
use grows_tests::model::Model;
use grows_tests::staging::{Stage, UNIT, cells, play, world};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The model leaves out what follows the turns, so it starts afresh each minute and skips the six-hourly checks.
fn assert_follows_model(mut world: World, threads: usize, minutes: u32) {
    let workers = Workers::new(threads).unwrap();
    for _ in 0..minutes {
        let mut model = Model::of(&world);
        let ledger = world.tick(&workers).ledger;
        if !world.minute().is_multiple_of(360) {
            model.play_minute();
            model.assert_matches(&world, ledger);
        }
    }
}

/// Tall maps have several bands, and so have seams.
fn any_world() -> impl Strategy<Value = String> {
    let extremes = prop::sample::select(vec![
        "",
        "mutation=100 closed_0=30 wall_strength=3000",
        "sun_energy=65536 upkeep=4096 conduction=2048 year=1 hatch_time=1 night=0",
        "max_energy=1048576 upkeep=0 rocks=16 year=0 sun=constant",
        "density=90 mutation=100 hatch_time=1",
    ]);
    let size = prop_oneof![(1..30, 1..30), (1..10, 62..140)];
    (any::<u32>(), size, extremes).prop_map(|(seed, (width, height), extreme)| {
        format!("mode=wild start=scattered density=35 amoeba_rate=0 width={width} height={height} seed={seed} {extreme}")
    })
}

/// Its level, how full it is, its genes and its condition.
fn any_creature() -> impl Strategy<Value = (u8, u64, Genes, Condition)> {
    let genes = (0..1_u128 << 75).prop_map(|bits| Genes::from_bits(bits).unwrap());
    let condition = (0..7_u8, 0..8_u8, 0..6_u8).prop_map(|(goal, rest, sick)| Condition {
        goal: (goal < 6).then(|| Direction::new(goal)),
        rest_minutes: rest.saturating_sub(5),
        sick_meals: sick.saturating_sub(3),
    });
    (
        prop_oneof![4 => 1..=9_u8, 1 => 1..=24_u8],
        0..=100_u64,
        genes,
        condition,
    )
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn crowds_of_any_genes_follow_the_model(
        settings in any_world(),
        crowd in prop::collection::vec(any_creature(), 61),
        minute in 0..1_000_000_u32,
        sun_percent in prop_oneof![Just(100), 0..=200_u16],
        threads in 1..4_usize,
    ) {
        let world = world(&settings);
        let unit = world.settings().value("max_energy").unwrap_or(UNIT);
        let mut stage = Stage::from(&world).at_minute(minute);
        let creatures = stage.snapshot.strips[0].creatures.iter_mut();
        for (creature, &(level, percent, genes, condition)) in creatures.zip(crowd.iter().cycle()) {
            (creature.level, creature.condition) = (level, condition);
            creature.energy = (unit << (level - 1)) * percent / 100;
            creature.genome.as_mut().unwrap().1 = genes;
        }
        let free = cells(&world).filter(|it| it.1.occupant_level == 0).step_by(9);
        let things = [Thing::Diamond, Thing::Boulder { hits_left: 1 }, Thing::Boulder { hits_left: 2 }];
        for ((at, _), thing) in free.zip(things.into_iter().cycle()) {
            stage = stage.thing(at, thing);
        }
        let wild = stage.wild_state();
        wild.sun_percent = sun_percent;
        for (lineage, creature) in wild.lineages.iter_mut().zip(&crowd) {
            let fits = Genes::from_bits(creature.2.bits() & 0x7777_7777_7777 | 0x4444_4444_4444).unwrap();
            lineage.strain = Some(Strain { fits, began_at: minute, is_plague: false });
        }
        for (fullness, creature) in wild.pasture.iter_mut().zip(crowd.iter().cycle()) {
            *fullness = (creature.1.pow(2) * 65_535 / 10_000) as u16;
        }
        assert_follows_model(stage.build(), threads, 14);
    }
}

#[test]
fn a_default_world_follows_the_model_from_its_cradle_and_once_it_has_evolved() {
    let young = || world("mode=wild width=36 height=70 amoeba_rate=0");
    assert_follows_model(young(), 1, 100);
    let mut old = young();
    play(&mut old, 9000);
    assert_follows_model(old, 2, 100);
}
