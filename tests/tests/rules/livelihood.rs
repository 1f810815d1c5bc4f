use grows_sim::{
    Cause, Coat, Command, EnergyLedger, FULL_PASTURE, Fate, Food, Gene, Genes, Guild, Habitat, Hex,
    MEAL_MINUTES, Tool, World,
};
use grows_tests::ledger::{balance, total_energy};
use grows_tests::staging::{Stage, UNIT, cells, creatures, play, world};

use crate::tools::dab_at;
use crate::troop::genes;

pub(crate) const MIDDLE: Hex = Hex::at(5, 5);
pub(crate) const SUN_EATER: Genes = Genes::BLANK.with(Gene::Leaves, 15);
pub(crate) const GRAZER: Genes = Genes::BLANK.with(Gene::Trunk, 15);
pub(crate) const HUNTER: Genes = Genes::BLANK.with(Gene::Jaws, 15);

/// A minute before a meal. Lineage 3 is at home on it, and 1 only if it is a meadow.
pub(crate) fn land(habitat: Habitat, changes: &str) -> Stage {
    let rock = habitat as u8;
    Stage::wild(&format!("ground=varied max_energy=1048576 {changes}"))
        .all_rock(rock)
        .lineage(rock)
        .at_minute(MEAL_MINUTES - 1)
}

/// What a creature of this level holds on [`land`] when it is this full.
pub(crate) fn energy(level: u8, percent: u64) -> u64 {
    (1_048_576 << (level - 1)) * percent / 100
}

/// The next minute's ledger, with one more creature, which is too cold to lay and not starving.
pub(crate) fn ledger(stage: Stage, level: u8, lineage: u32, genes: Genes) -> EnergyLedger {
    let stage = stage
        .creature(MIDDLE, level, 0, energy(level, 26))
        .of(lineage, genes);
    play(&mut stage.build(), 1).ledger
}

/// What the first of some creatures in a row, all of level 5 and each of its own lineage, gains in a meal.
fn gain(row: &[(i32, Genes)]) -> u64 {
    let mut stage = land(
        Habitat::Meadow,
        "sun_energy=1000 closed_0=100 wall_strength=1000000",
    );
    for (place, &(column, genes)) in row.iter().enumerate() {
        stage = stage
            .lineage(0)
            .creature(Hex::at(column, 5), 5, 0, energy(5, 26))
            .of(4 + place as u32, genes);
    }
    creatures(&stage.after(1))
        .iter()
        .find(|it| it.id == 0)
        .unwrap()
        .energy
        - energy(5, 26)
}

fn diet(world: &World, food: Food) -> u8 {
    world.lineage(3).unwrap().diet.percent(food)
}

#[test]
fn v3_income_and_upkeep_come_only_at_meals() {
    let stage = land(Habitat::Meadow, "sun_energy=1000 upkeep=40").at_minute(0);
    let mut world = stage
        .creature(MIDDLE, 1, 0, energy(1, 26))
        .of(3, SUN_EATER)
        .build();
    for minute in 1..=9 {
        let ledger = play(&mut world, 1).ledger;
        assert_eq!([ledger.sun > 0, ledger.spent > 0], [minute % 4 == 0; 2]);
    }
}

#[test]
fn v3_living_costs_more_at_each_level_and_with_the_square_of_a_body_part() {
    // Too little for a step to cost anything.
    let cost = |level, genes| ledger(land(Habitat::Meadow, "upkeep=49"), level, 3, genes).spent;
    let by_level = Vec::from_iter((1..=24).map(|level| cost(level, SUN_EATER)));
    assert!(by_level[0] >= 107 && by_level.is_sorted_by(|lower, higher| lower < higher));
    assert_eq!(cost(1, SUN_EATER.with(Gene::Armour, 15)) - by_level[0], 85);
    for gene in Gene::ALL {
        let most = match gene {
            Gene::Armour => 80,
            Gene::Jaws => 70,
            Gene::Fur => 40,
            Gene::Horn => 30,
            Gene::Eyes => 20,
            Gene::Restlessness => 15,
            _ => 0,
        };
        assert_eq!(
            [15, 5].map(|it| genes(&[(gene, it)]).upkeep_percent()),
            [100 + most, 100 + most / 9]
        );
    }
}

#[test]
fn v3_a_creature_at_zero_starves() {
    let stage = Stage::wild("upkeep=1000")
        .creature(MIDDLE, 1, 0, 2000)
        .of(1, Genes::BLANK);
    let mut world = stage.after(MEAL_MINUTES - 1);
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
fn v3_leaves_trunk_and_jaws_share_one_mouth() {
    let mouth = |leaves, trunk, jaws| {
        let genes = genes(&[
            (Gene::Leaves, leaves),
            (Gene::Trunk, trunk),
            (Gene::Jaws, jaws),
        ]);
        let mouth = genes.mouth();
        ([mouth.leaves, mouth.trunk, mouth.jaws], genes.guild())
    };
    assert_eq!(mouth(15, 15, 15), ([5, 5, 5], Guild::SunEater));
    assert_eq!(mouth(0, 15, 10), ([0, 9, 6], Guild::Grazer));
    assert_eq!(mouth(1, 0, 8), ([4, 0, 8], Guild::Hunter));
    let mixed = gain(&[(4, genes(&[(Gene::Leaves, 7), (Gene::Trunk, 8)]))]);
    assert!(mixed < gain(&[(4, SUN_EATER)]) && mixed < gain(&[(4, GRAZER)]));
}

#[test]
fn v3_leaves_share_their_blocks_light_and_nothing_else_shades_them() {
    let skin = gain(&[(4, HUNTER)]);
    let light = |other, column| gain(&[(4, SUN_EATER), (column, other)]) - skin;
    let alone = gain(&[(4, SUN_EATER)]) - skin;
    assert!(light(SUN_EATER, 7).abs_diff(alone / 2) < 8);
    assert_eq!(
        [light(SUN_EATER, 8), light(SUN_EATER, 3), light(GRAZER, 7)],
        [alone; 3]
    );
}

#[test]
fn v3_a_grazer_gets_more_among_those_that_look_like_it() {
    let skin = gain(&[(4, HUNTER)]);
    let pasture = |other, column| gain(&[(4, GRAZER), (column, other)]) - skin;
    let alone = gain(&[(4, GRAZER)]) - skin;
    assert!(pasture(GRAZER, 7).abs_diff(2 * alone) < 8);
    assert_eq!(
        [
            pasture(GRAZER, 8),
            pasture(GRAZER.with_coat(Coat::Pied), 7),
            pasture(SUN_EATER, 7)
        ],
        [alone; 3]
    );
}

#[test]
fn v3_pasture_runs_out_under_a_herd_and_grows_back() {
    let mut stage = land(
        Habitat::Meadow,
        "sun_energy=100 closed_0=100 wall_strength=1000000",
    );
    for column in 4..8 {
        stage = stage
            .creature(Hex::at(column, 5), 5, 0, energy(5, 26))
            .of(3, GRAZER);
    }
    let mut world = stage.build();
    let first = play(&mut world, 1).ledger.foraged;
    play(&mut world, 100 * MEAL_MINUTES - 1);
    assert!(play(&mut world, 1).ledger.foraged < first / 10);
    let percents = |world: &World| {
        [7, 8].map(|it| {
            100 * u32::from(world.pasture_at(Hex::at(it, 4)).unwrap()) / u32::from(FULL_PASTURE)
        })
    };
    assert!(
        matches!(percents(&world), [0..3, 80..=100]),
        "{:?}",
        percents(&world)
    );
    dab_at(&mut world, Tool::Erase, MIDDLE, 4);
    play(&mut world, 400 * MEAL_MINUTES);
    assert!(
        matches!(percents(&world), [90..=100, 90..=100]),
        "{:?}",
        percents(&world)
    );
}

#[test]
fn v3_a_starving_creature_feeds_badly() {
    let pasture = |energy| {
        let stage = land(Habitat::Meadow, "sun_energy=10000").creature(MIDDLE, 1, 0, energy);
        play(&mut stage.of(3, GRAZER).build(), 1).ledger.foraged
    };
    let quarter = energy(1, 25);
    assert!(pasture(quarter - 1).abs_diff(pasture(quarter) * 9 / 16) < 2);
}

#[test]
fn v3_a_lineages_diet_is_that_of_its_last_whole_day() {
    let stage = land(Habitat::Meadow, "sun_energy=10")
        .creature(MIDDLE, 1, 0, UNIT)
        .of(3, SUN_EATER);
    let mut world = stage.after(1);
    assert_eq!(diet(&world, Food::Sun), 100);
    let mut stage = Stage::from(&world);
    stage.snapshot.strips[0].creatures[0].genome = Some((3, GRAZER));
    world = stage.after(1440);
    let first_day = diet(&world, Food::Pasture);
    assert!(first_day > 50 && first_day + diet(&world, Food::Sun) == 100);
    let mut stage = Stage::from(&world);
    stage.snapshot.strips[0].creatures[0].genome = Some((3, SUN_EATER));
    world = stage.after(1400);
    assert_eq!(diet(&world, Food::Pasture), first_day);
    play(&mut world, 40);
    assert_eq!(diet(&world, Food::Pasture), 0);
}
