use grows_sim::{
    Cause, Command, Deed, EnergyLedger, Fate, Gene, Genes, Habitat, Hex, MINUTES_PER_DAY, Motive,
    Season, Thing, Tool, World,
};
use grows_tests::ledger::{balance, total_energy};
use grows_tests::staging::{Stage, UNIT, cells, creatures, play, world};

use crate::genes::{Troop, genes};
use crate::tools::dab_at;

const MIDDLE: Hex = Hex::at(4, 4);

/// Lineage 3 is at home on it, and 1 only if it is a meadow.
fn land(habitat: Habitat, changes: &str) -> Stage {
    let rock = habitat as u8;
    Stage::wild(&format!("ground=varied {changes}"))
        .all_rock(rock)
        .lineage(rock)
}

/// A minute's energy ledger for a nearly empty creature that rests or spins, as its ground is at rest.
fn ledger(stage: Stage, level: u8, lineage: u32, genes: Genes) -> EnergyLedger {
    let mut stage = stage
        .creature(MIDDLE, level, 0, UNIT << (level - 1) >> 2)
        .of(lineage, genes);
    stage = stage.thing(Hex::at(5, 4), Thing::Boulder { hits_left: 6 });
    play(&mut stage.build(), 1).ledger
}

fn profit(habitat: Habitat, minute: u32, genes: Genes) -> i64 {
    let stage = land(habitat, "sun_energy=800 upkeep=200 year=8").at_minute(minute);
    let ledger = ledger(stage, 1, 3, genes);
    // A third of the light, as in a crowd.
    (ledger.sun + ledger.foraged) as i64 / 3 - ledger.spent as i64
}

#[test]
fn v3_living_costs_more_at_each_level_and_for_each_body_part() {
    let cost = |level, values: &[(Gene, u8)]| {
        ledger(
            land(Habitat::Meadow, "upkeep=1000"),
            level,
            1,
            genes(values),
        )
        .spent
    };
    let by_level = Vec::from_iter((1..=24).map(|level| cost(level, &[])));
    assert!(by_level[0] >= 1000 && by_level.is_sorted_by(|lower, higher| lower < higher));
    for gene in Gene::ALL
        .into_iter()
        .filter(|&gene| gene != Gene::Fur && gene != Gene::Horn)
    {
        let price = if gene.is_body_part() { 300 } else { 0 };
        assert_eq!(cost(1, &[(gene, 10)]) - by_level[0], price, "{gene:?}");
    }
    let parts = Gene::ALL.map(|gene| (gene, 15));
    assert_eq!(genes(&parts).upkeep_percent(), 100 + 7 * 15 * 3);
}

#[test]
fn v3_a_creature_at_zero_starves() {
    let stage = Stage::wild("upkeep=1000")
        .creature(MIDDLE, 1, 0, 2000)
        .of(1, Genes::default());
    let mut world = stage.after(1);
    assert_eq!((creatures(&world).len(), world.extinction()), (1, None));
    play(&mut world, 1);
    assert_eq!(
        Vec::from_iter(world.endings().map(|it| (it.id, it.fate))),
        [(0, Fate::Starved)]
    );
    assert!(cells(&world).all(|(_, cell)| cell.occupant_level == 0));
    assert_eq!(world.extinction(), Some(Cause::Hunger));
}

#[test]
fn v3_the_books_balance_through_plenty_and_famine() {
    let mut world = world(
        "mode=wild width=9 height=70 start=scattered density=30 closed_0=30 sun_energy=30000 upkeep=2000",
    );
    dab_at(&mut world, Tool::Rock(3), Hex::at(4, 64), 5);
    let mut expected = total_energy(&world);
    for percent in [200, 0] {
        world.apply(&Command::SetSun { percent }).unwrap();
        for _ in 0..20 {
            expected += balance(play(&mut world, 1).ledger);
        }
        assert_eq!(total_energy(&world), expected);
        let taken = cells(&world).filter(|it| it.1.occupant_level > 0);
        assert!(
            taken
                .map(|it| it.0)
                .eq(creatures(&world).iter().map(|it| it.at))
        );
    }
}

#[test]
fn v3_a_block_shares_its_light_and_strangers_count_for_more() {
    let light = |kin: i32, strangers: i32, row| {
        let mut stage = Stage::wild("sun_energy=10000")
            .creature(Hex::at(0, 0), 5, 3, 1)
            .of(1, Genes::default());
        for other in 0..kin + strangers {
            let lineage = if other < kin { 1 } else { 2 };
            stage = stage
                .creature(Hex::at(other, row), 5, 0, 1)
                .of(lineage, Genes::default());
        }
        creatures(&stage.after(1))
            .iter()
            .find(|it| it.id == 0)
            .unwrap()
            .energy
            - 1
    };
    let alone = light(0, 0, 7);
    assert_eq!([light(2, 0, 7), light(8, 0, 8)], [alone; 2]);
    assert_eq!([light(5, 0, 7), light(0, 4, 7)], [alone / 2; 2]);
}

#[test]
fn v3_each_block_has_its_own_crowd_and_each_creature_its_own_account() {
    let crowds = [(0, 8, 6), (8, 0, 3), (8, 8, 4), (16, 0, 8), (0, 72, 5)];
    let mut stage = Stage::wild("width=24 height=80 sun_energy=10000 closed_0=100");
    for (column, row, count) in crowds {
        for it in 0..count {
            stage = stage
                .creature(Hex::at(column + it, row + it), 5, 0, 1)
                .of(1, Genes::default());
        }
    }
    for creature in creatures(&stage.after(1)) {
        let is_its = |it: &&(i32, i32, i32)| {
            (it.0 / 8, it.1 / 8) == (creature.at.column() / 8, creature.at.r / 8)
        };
        let count = crowds.iter().find(is_its).unwrap().2 as u64;
        assert!(
            creature.energy.abs_diff(8400 * 3 / count) < 8,
            "{creature:?}"
        );
    }
}

#[test]
fn v4_a_lineage_gets_half_the_sunlight_away_from_home() {
    let light = |lineage| {
        ledger(
            land(Habitat::Frost, "sun_energy=1000"),
            1,
            lineage,
            Genes::SOUND,
        )
        .sun
    };
    assert!(light(3) > 1000);
    assert_eq!(light(1), light(3) / 2);
}

#[test]
fn v4_each_rock_pays_for_its_own_body_part_and_not_for_the_others() {
    let roamer = genes(&[(Gene::Restlessness, 15), (Gene::Eyes, 8)]);
    for habitat in Habitat::ALL {
        for part in Habitat::ALL.map(Habitat::favoured_gene) {
            let gain = profit(habitat, MINUTES_PER_DAY, roamer.with(part, 15))
                - profit(habitat, MINUTES_PER_DAY, roamer);
            assert_eq!(
                gain > 0,
                part == habitat.favoured_gene(),
                "{part:?} on {habitat:?}: {gain}"
            );
        }
    }
}

/// The sums of V3 and the table of V4, as the manual gives them.
#[test]
fn v4_each_habitat_gives_and_takes_what_its_table_says_in_each_season() {
    use Gene::*;
    let values = [
        (Leaves, 7),
        (Fur, 3),
        (Trunk, 9),
        (Armour, 5),
        (Eyes, 4),
        (Horn, 6),
        (Restlessness, 11),
    ];
    // Light, each step of leaves, of trunk and of horn, chill and scree.
    let table = [
        (Habitat::Meadow, [1.4, 0.16, 0.0, 0.0, 0.4, 0.0]),
        (Habitat::Frost, [2.2, 0.03, 0.0, 0.0, 5.0, 0.0]),
        (Habitat::Moss, [1.2, 0.02, 0.16, 0.0, 0.4, 0.0]),
        (Habitat::Flint, [1.7, 0.02, 0.0, 0.07, 0.4, 2.0]),
    ];
    for (habitat, [light, leaf, moss, ore, chill, scree]) in table {
        for (day, winter, level, percent) in [
            (1, 0.0, 5, 100),
            (3, -1.0, 9, 150),
            (6, 0.5, 7, 40),
            (7, 1.0, 14, 100),
        ] {
            let stage = land(habitat, "sun_energy=10000 upkeep=1000 year=8");
            let stage = stage.at_minute(day * MINUTES_PER_DAY - 1);
            let mut world = stage
                .creature(MIDDLE, level, 0, UNIT << (level - 1) >> 3)
                .of(3, genes(&values))
                .build();
            world.apply(&Command::SetSun { percent }).unwrap();
            let (before, warmth) = (creatures(&world)[0].energy, ground_warmth(&world));
            let ledger = play(&mut world, 1).ledger;
            let after = creatures(&world)[0];

            let (sun, levels) = (100.0 * f64::from(percent), f64::from(level - 1));
            let light = 0.6 * sun * (light + 7.0 * leaf * (1.0 - 0.5 * winter));
            let forage = sun * (9.0 * moss * (1.0 + 0.3 * winter) * 17.0 / 32.0 + 6.0 * ore);
            let upkeep = (1.0 + 0.12 * levels + 0.005 * levels.exp2()) * (1.0 + 0.03 * 34.0);
            let chill = chill * (1.0 + 0.6 * winter) * (1.0 - warmth) * 13.0 / 16.0;
            let step = if after.deed == Deed::Moved { 0.25 } else { 0.0 };
            let cost = 1000.0 * (upkeep + chill + scree * 11.0 / 16.0 + step);
            let gain = after.energy as f64 - before as f64;
            for (found, expected) in [
                (ledger.foraged as f64, forage),
                (ledger.spent as f64, cost),
                (gain, light + forage - cost),
            ] {
                assert!(
                    (found - expected).abs() < 12.0,
                    "{habitat:?}, day {day}: {found}, not {expected}"
                );
            }
        }
    }
}

fn ground_warmth(world: &World) -> f64 {
    let cell = world.cell(MIDDLE).unwrap();
    f64::from(cell.energy) / f64::from(cell.max_energy)
}

#[test]
fn v4_seasons_come_round_and_shift_what_pays() {
    let at = |minute| Stage::wild("year=8").at_minute(minute).build();
    let middles = [1, 3, 5, 7, 9].map(|day| at(day * MINUTES_PER_DAY));
    use Season::*;
    assert_eq!(
        middles.each_ref().map(|it| it.season().unwrap()),
        [Spring, Summer, Autumn, Winter, Spring]
    );
    assert_eq!(
        middles.each_ref().map(|it| it.summer()),
        [0, 256, 0, -256, 0]
    );
    assert_eq!(Stage::wild("year=0").at_minute(5000).build().season(), None);

    let worth = |habitat: Habitat, day: u32| {
        let (plain, minute) = (Genes::default(), day * MINUTES_PER_DAY);
        profit(habitat, minute, plain.with(habitat.favoured_gene(), 15))
            - profit(habitat, minute, plain)
    };
    assert!(worth(Habitat::Meadow, 3) > worth(Habitat::Meadow, 7) + 100);
    assert!(worth(Habitat::Frost, 7) > worth(Habitat::Frost, 3) + 100);
}

#[test]
fn v5_a_horn_mines_walls_which_pays_and_wears_them() {
    let miners = |horn| {
        Troop::new(
            "closed_0=100 upkeep=100 wall_strength=1000000",
            1,
            50,
            &[(Gene::Horn, horn)],
        )
    };
    assert_eq!(
        [0, 7, 15].map(|horn| miners(horn).sixteenths(Motive::Mining)),
        [1, 8, 16]
    );

    let (world, all) = miners(7).after_a_minute();
    let energies = |motive| {
        all.iter()
            .filter(move |it| it.motive == Some(motive))
            .map(|it| it.energy)
    };
    assert!(energies(Motive::Mining).min() > energies(Motive::Resting).max());
    let blows = world.outline().worn_walls.len();
    assert!((30..75).contains(&blows), "{blows}");
}

#[test]
fn v5_a_bump_wins_ore_which_also_repays_a_blow() {
    for (rock, ore) in [(0, 70), (3, 210)] {
        let miners = |changes: &str| {
            let changes = format!("upkeep=100 wall_strength=1000000 ground=varied {changes}");
            let mut troop = Troop::new(&changes, 1, 50, &[(Gene::Horn, 15)]);
            troop.stage = troop.stage.all_rock(rock);
            troop
        };
        let mut world = miners("closed_0=100").stage.build();
        let foraged = play(&mut world, 1).ledger.foraged;
        let wear: u64 = world
            .walls()
            .map(|it| it.first_strength - it.strength)
            .sum();
        assert_eq!(foraged, 1600 * ore + wear);
        let smashers = miners("").by(0, Thing::Boulder { hits_left: 6 });
        assert_eq!(
            play(&mut smashers.stage.build(), 1).ledger.foraged,
            1600 * ore
        );
    }
}

#[test]
fn v5_a_blow_has_a_sixteenth_of_its_force_for_each_step_of_horn() {
    for horn in [3, 15] {
        let troop = Troop::new(
            "closed_0=100 wall_strength=1000000",
            1,
            50,
            &[(Gene::Horn, horn)],
        );
        let (world, _) = troop.after_a_minute();
        let wear = world.walls().map(|it| it.first_strength - it.strength);
        assert_eq!(wear.max(), Some(UNIT / 20 * u64::from(horn + 1) / 16));
    }
}

#[test]
fn v5_ore_that_a_full_miner_has_no_room_for_is_spilled() {
    let stage = land(
        Habitat::Flint,
        "width=4 height=4 closed_0=100 upkeep=100 sun_energy=1000",
    );
    let miner = genes(&[(Gene::Horn, 3), (Gene::Armour, 15)]);
    let mut world = stage
        .creature(Hex::at(1, 1), 1, 0, UNIT)
        .of(3, miner)
        .build();
    let mut filled = 0;
    for _ in 0..20 {
        let expected = total_energy(&world) + balance(play(&mut world, 1).ledger);
        assert_eq!(total_energy(&world), expected);
        filled += usize::from(creatures(&world)[0].energy == UNIT);
    }
    assert!(filled > 0);
}

#[test]
fn v5_the_rim_gives_no_ore() {
    let stage = Stage::wild("width=1 height=1 upkeep=10").creature(Hex::at(0, 0), 1, 0, UNIT);
    let mut world = stage.of(1, genes(&[(Gene::Horn, 15)])).build();
    assert!((0..40).all(|_| play(&mut world, 1).ledger.foraged == 0));
}

#[test]
fn v5_a_horn_digs_ore_from_flint_and_no_other_rock() {
    for habitat in Habitat::ALL {
        let foraged = |horn| {
            ledger(
                land(habitat, "sun_energy=1000"),
                1,
                3,
                genes(&[(Gene::Horn, horn)]),
            )
            .foraged
        };
        assert_eq!(
            foraged(10) - foraged(0),
            if habitat == Habitat::Flint { 700 } else { 0 }
        );
    }
}

#[test]
fn v5_a_fallen_wall_leaves_diamonds_beside_it() {
    let (world, _) =
        Troop::new("closed_0=100 wall_strength=1", 1, 50, &[(Gene::Horn, 15)]).after_a_minute();
    let diamonds = Vec::from_iter(world.things_in_rows(0..200));
    // The miner stands on one side of each wall.
    let percent = 100 * diamonds.len() / world.fallen_walls().len();
    assert!((15..=35).contains(&percent), "{percent}");
    for (at, thing) in diamonds {
        let mut edges = world.fallen_walls().iter().flat_map(|wall| wall.edges());
        assert!(
            thing == Thing::Diamond
                && edges.any(|(from, way)| [from, from.neighbour(way)].contains(&at))
        );
    }
}
