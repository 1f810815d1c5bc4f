use std::collections::HashSet;

use grows_sim::{Direction, FULL_TEMPERATURE, Hex, World};
use grows_tests::ledger::{balance, total_energy};
use grows_tests::staging::{Stage, UNIT, cells, creatures, play, world};

const MIDDLE: Hex = Hex::at(8, 8);

fn ground(world: &World, at: Hex) -> i64 {
    world.cell(at).unwrap().energy.into()
}

/// The heat that a creature gives its ground in one minute, checked against what the ground gets.
fn heat_given(changes: &str, level: u8, energy: u64) -> i64 {
    let stage = Stage::new(&format!("spin_chance=100 conduction=1000 {changes}"));
    let mut world = stage.creature(MIDDLE, level, 0, energy).build();
    let before = ground(&world, MIDDLE);
    play(&mut world, 1);
    let given = energy as i64 - creatures(&world)[0].energy as i64;
    assert_eq!(ground(&world, MIDDLE) - before, given);
    given
}

#[test]
fn e1_temperature_is_energy_over_its_maximum() {
    // The constant sun keeps the ground at 60%, whatever it can hold.
    for ground in ["ground_energy=10000", "ground_energy=30000"] {
        for level in [1, 4, 24] {
            assert_eq!(heat_given(ground, level, (UNIT << (level - 1)) * 6 / 10), 0);
        }
    }
}

#[test]
fn e2_ground_follows_the_sun() {
    let mut world = Stage::new("sun=cycle").build();
    let (mut warmed, mut cooled) = (0, 0);
    for _ in 0..1440 {
        let before = world.cell(MIDDLE).unwrap();
        play(&mut world, 1);
        let as_warm_as_sun = i64::from(before.max_energy * world.sunlight() / FULL_TEMPERATURE);
        let change = ground(&world, MIDDLE) - i64::from(before.energy);
        assert_eq!(
            change.signum(),
            (as_warm_as_sun - i64::from(before.energy)).signum()
        );
        warmed += u32::from(change > 0);
        cooled += u32::from(change < 0);
    }
    assert!(warmed > 500 && cooled > 500);
}

#[test]
fn e2_an_offset_shrinks_at_the_warming_rate_and_by_at_least_one() {
    let mut stage = Stage::new("warming=100");
    stage.snapshot.strips[0].ground_offsets[..4].copy_from_slice(&[8050, -8050, 3, -3]);
    let offsets = |world: &World| {
        [0, 1, 2, 3].map(|column| ground(world, Hex::at(column, 0)) - ground(world, MIDDLE))
    };
    assert_eq!(offsets(&stage.clone().after(1)), [7970, -7970, 2, -2]);
    assert_eq!(offsets(&stage.after(700)), [0; 4]);
}

#[test]
fn e3_ground_is_uniform_or_lies_in_regions_of_rock() {
    let maxima = |world: &World| {
        cells(world)
            .map(|(_, cell)| cell.max_energy)
            .collect::<HashSet<_>>()
    };
    assert_eq!(maxima(&world("ground=uniform")).len(), 1);
    assert_eq!(
        maxima(&world("width=900 height=900 levels=0 rocks=16")).len(),
        16
    );

    let varied = world("rocks=4");
    assert_eq!(maxima(&varied).len(), 4);
    let differs = |at: Hex, rock: u8| {
        varied
            .cell(at.neighbour(Direction::ALL[1]))
            .is_some_and(|next| next.rock != rock)
    };
    let borders = cells(&varied)
        .filter(|&(at, cell)| differs(at, cell.rock))
        .count();
    assert!(
        (200..3000).contains(&borders),
        "{borders} of 65,536 cells are on a border"
    );
}

#[test]
fn e4_sunlight_is_constant_or_has_days_and_nights() {
    let percent_at = |sun: &str, minute| {
        let sunlight = Stage::new(sun).at_minute(minute).build().sunlight();
        (sunlight * 100).div_ceil(FULL_TEMPERATURE)
    };
    let quarter_days = [0, 360, 720, 1080, 1440, 1800];
    assert_eq!(
        quarter_days.map(|minute| percent_at("sun=constant", minute)),
        [60; 6]
    );
    assert_eq!(
        quarter_days.map(|minute| percent_at("sun=cycle night=5", minute)),
        [50, 95, 50, 5, 50, 95]
    );
}

#[test]
fn e5_every_level_absorbs_the_same_whatever_it_does() {
    let stage = Stage::new("sun_energy=1001").creature(Hex::at(2, 2), 1, 0, 0);
    let world = stage.creature(Hex::at(15, 8), 9, 0, 0).after(1);
    assert_eq!(
        creatures(&world)
            .iter()
            .map(|creature| creature.energy)
            .collect::<Vec<_>>(),
        [600, 600]
    );
}

#[test]
fn e6_heat_passes_from_the_warmer_to_the_cooler() {
    assert_eq!(heat_given("", 1, UNIT), 400);
    assert_eq!(heat_given("", 7, 0), -599);
}

#[test]
fn e7_each_level_doubles_the_maximum_and_the_last_does_not_combine() {
    let pair = |level| {
        let stage = Stage::new("max_energy=1000001 spin_chance=100").creature(MIDDLE, level, 0, 5);
        creatures(&stage.creature(Hex::at(9, 8), level, 0, 5).after(1))
    };
    assert_eq!(pair(1)[0].max_energy, 2_000_002);
    assert_eq!(
        (pair(23).len(), pair(23)[0].max_energy),
        (1, 1_000_001 << 23)
    );
    assert_eq!(pair(24).len(), 2);
}

#[test]
fn e8_the_books_balance_exactly() {
    let mut world = world("width=20 height=150 start=scattered max_energy=20001");
    let mut entries_seen = [false; 4];
    for _ in 0..1440 {
        let before = total_energy(&world);
        let ledger = play(&mut world, 1).ledger;
        assert_eq!(total_energy(&world), before + balance(ledger));
        for (seen, quanta) in
            entries_seen
                .iter_mut()
                .zip([ledger.sun, ledger.radiated, ledger.spent, ledger.spilled])
        {
            *seen |= quanta > 0;
        }
    }
    assert_eq!(entries_seen, [true; 4]);
}

#[test]
fn e7_the_last_level_does_not_combine_with_the_one_below() {
    let stage = Stage::new("")
        .creature(Hex::at(8, 8), 24, 0, 0)
        .creature(Hex::at(9, 8), 23, 3, 0);
    assert_eq!(creatures(&stage.after(1)).len(), 2);
}

/// A band of 64 rows then holds more creatures than 16 bits can number.
#[test]
fn e8_the_books_balance_in_a_dense_crowd_that_spills() {
    let mut world =
        world("width=1100 height=64 levels=0 start=scattered density=100 sun_energy=30000");
    let before = total_energy(&world);
    let report = play(&mut world, 1);
    assert!(report.ledger.spilled > 0);
    assert_eq!(total_energy(&world), before + balance(report.ledger));
    let levels = cells(&world)
        .map(|it| it.1.occupant_level)
        .filter(|&it| it > 0);
    assert!(levels.eq(creatures(&world).iter().map(|it| it.level)));
}
