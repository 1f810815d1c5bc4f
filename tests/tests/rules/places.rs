use grows_sim::{Command, Gene, Genes, Habitat, MINUTES_PER_DAY, Season, World};
use grows_tests::staging::{Stage, creatures, play};

use crate::livelihood::{GRAZER, HUNTER, MIDDLE, SUN_EATER, energy, land, ledger};

#[test]
fn v4_a_lineage_gets_seven_eighths_away_from_home() {
    let pasture =
        |lineage| ledger(land(Habitat::Frost, "sun_energy=10000"), 1, lineage, GRAZER).foraged;
    assert!(pasture(3) > 1000 && pasture(1).abs_diff(pasture(3) * 7 / 8) < 2);
}

#[test]
fn v4_fur_pays_only_on_frost_and_armour_only_on_flint() {
    for habitat in Habitat::ALL {
        let cost = |genes: Genes| ledger(land(habitat, "upkeep=1000"), 1, 3, genes).spent;
        let pays = |gene| cost(SUN_EATER.with(gene, 10)) < cost(SUN_EATER);
        assert_eq!(
            [Gene::Fur, Gene::Armour].map(pays),
            [Habitat::Frost, Habitat::Flint].map(|it| it == habitat),
            "{habitat:?}"
        );
    }
}

/// The sums of V3 and the table of V4, as the manual gives them.
#[test]
fn v4_each_habitat_gives_and_takes_what_its_table_says_in_each_season() {
    // Light, pasture, chill and scree.
    let table = [
        (Habitat::Meadow, [1.2, 0.95, 0.3, 0.0]),
        (Habitat::Frost, [1.25, 1.3, 2.5, 0.0]),
        (Habitat::Moss, [0.7, 1.35, 0.3, 0.0]),
        (Habitat::Flint, [1.15, 0.95, 0.3, 0.8]),
    ];
    let share = |percent: u32| f64::from(percent) / 100.0;
    for (habitat, [light, pasture, chill, scree]) in table {
        for (day, winter, level, percent) in [
            (1, 0.0, 5, 100),
            (3, -1.0, 9, 150),
            (6, 0.5, 7, 40),
            (7, 1.0, 14, 100),
        ] {
            let meal = |genes: Genes| {
                let stage = land(
                    habitat,
                    "sun_energy=10000 upkeep=1000 year=8 closed_0=100 wall_strength=1000000",
                );
                let stage = stage.at_minute(day * MINUTES_PER_DAY - 1).creature(
                    MIDDLE,
                    level,
                    0,
                    energy(level, 26),
                );
                let mut world = stage
                    .of(3, genes.with(Gene::Fur, 3).with(Gene::Armour, 5))
                    .build();
                world.apply(&Command::SetSun { percent }).unwrap();
                let ledger = play(&mut world, 1).ledger;
                let gain = (creatures(&world)[0].energy + ledger.spent - energy(level, 26)) as f64;
                (gain, ledger, world)
            };
            let (bare_gain, ledger, world) = meal(HUNTER);
            let (climate, levels) = (world.climate(habitat), f64::from(level - 1));
            let cell = world.cell(MIDDLE).unwrap();
            let coldness = 1.0 - f64::from(cell.energy) / f64::from(cell.max_energy);
            let light = 55_000.0
                * light
                * share(climate.light_percent)
                * 0.6
                * (1.0 - 0.1 * winter)
                * share(percent.into());
            let pasture = 18_500.0 * 0.5 * 1.3 * 1.3 * pasture * share(climate.pasture_percent);
            let chill =
                chill * share(climate.chill_percent) * (1.0 + 0.6 * winter) * coldness * 13.0
                    / 16.0;
            let upkeep = (1.0 + 0.08 * levels + 0.006 * levels.exp2()) * 1.8;
            for (found, expected) in [
                (meal(SUN_EATER).0 - bare_gain, light * 170.0 / 256.0),
                (meal(GRAZER).0 - bare_gain, pasture),
                (
                    ledger.spent as f64,
                    2200.0 * (upkeep + chill + scree * 11.0 / 16.0),
                ),
            ] {
                assert!(
                    (found / expected - 1.0).abs() < 0.02,
                    "{habitat:?}, day {day}: {found}, not {expected} "
                );
            }
        }
    }
}

fn at_day(changes: &str, day: u32) -> World {
    Stage::wild(changes)
        .at_minute(day * MINUTES_PER_DAY)
        .build()
}

#[test]
fn v4_seasons_come_round_and_winter_stops_frosts_pasture() {
    let middles = [1, 3, 5, 7, 9].map(|day| at_day("year=8", day));
    use Season::*;
    assert_eq!(
        middles.each_ref().map(|it| it.season().unwrap()),
        [Spring, Summer, Autumn, Winter, Spring]
    );
    assert_eq!(
        middles.each_ref().map(|it| it.summer()),
        [0, 256, 0, -256, 0]
    );
    assert_eq!(at_day("year=0", 3).season(), None);

    let growth = |habitat, day| {
        let mut world = land(habitat, "year=8")
            .at_minute(day * MINUTES_PER_DAY - 1)
            .build();
        let before = world.pasture_at(MIDDLE).unwrap();
        play(&mut world, 1);
        world.pasture_at(MIDDLE).unwrap() - before
    };
    assert!(5 * growth(Habitat::Frost, 7) < growth(Habitat::Frost, 3));
    assert!(growth(Habitat::Moss, 7) > growth(Habitat::Moss, 3));
}

#[test]
fn v4_no_world_is_poor_everywhere_at_once() {
    for (seed, day) in (0..40).zip((0..).step_by(7)) {
        let world = at_day(&format!("year=8 seed={seed}"), day);
        let [meadow, frost, moss, flint] = Habitat::ALL.map(|it| world.climate(it));
        for (one, other) in [(meadow, flint), (frost, moss)] {
            assert_eq!(one.light_percent + other.light_percent, 200);
            assert_eq!(one.pasture_percent + other.pasture_percent, 200);
            let [light, pasture] = [one.light_percent, one.pasture_percent].map(f64::from);
            assert!(((light - 100.0) * 22.0 / 18.0 + (pasture - 100.0)).abs() <= 3.0);
        }
    }
}

#[test]
fn v4_each_seed_has_its_own_climate_which_drifts_slowly() {
    let climate = |seed: u32, day| {
        let world = at_day(&format!("year=8 seed={seed}"), day);
        Habitat::ALL
            .map(|it| world.climate(it))
            .map(|it| [it.light_percent, it.pasture_percent, it.chill_percent])
    };
    for seed in 0..8 {
        assert!(climate(seed, 0) != climate(seed + 1, 0) && climate(seed, 0) != climate(seed, 20));
        for day in (0..200).step_by(10) {
            for (now, next) in climate(seed, day).into_iter().zip(climate(seed, day + 1)) {
                for (quality, spread) in [36, 44, 80].into_iter().enumerate() {
                    assert!(
                        now[quality].abs_diff(100) <= spread
                            && now[quality].abs_diff(next[quality]) <= 3
                    );
                }
            }
        }
    }
    assert_eq!(
        at_day("year=0", 30).climate(Habitat::Frost).chill_percent,
        100
    );
}
