use grows_sim::{Condition, Gene, Genes, Habitat, Hex, MEAL_MINUTES, MINUTES_PER_DAY, Strain};
use grows_tests::staging::{Stage, creatures, play};

use crate::hunting::assert_near;
use crate::livelihood::{GRAZER, MIDDLE, SUN_EATER, energy, land};
use crate::troop::Troop;

const SICK: Condition = Condition {
    goal: None,
    rest_minutes: 0,
    sick_meals: 45,
};
pub(crate) const CATCHING_PERCENT: f64 = 30.5;

/// The percentage that fall sick in a meal, each with a sick neighbour in its block. The strain fits a sun-eater.
pub(crate) fn catching(genes: Genes, neighbour: Genes, has_strain: bool) -> usize {
    let mut troop = Troop::of("closed_0=100 wall_strength=1000000", 4, 26, genes).before_a_meal();
    for &at in &troop.places {
        troop.stage = troop
            .stage
            .creature(Hex::at(at.column() ^ 1, at.r), 4, 0, 100)
            .of(2, neighbour)
            .feeling(SICK);
    }
    troop.stage.wild_state().lineages[0].strain = has_strain.then_some(Strain {
        fits: SUN_EATER,
        began_at: 0,
        is_plague: false,
    });
    let (_, all) = troop.after_a_minute();
    all.iter().filter(|it| it.condition.sick_meals > 0).count() / 16
}

#[test]
fn v7_it_passes_within_a_guild_to_bodies_that_are_like_the_strains() {
    let furred = |fur| SUN_EATER.with(Gene::Fur, fur);
    assert_near(catching(SUN_EATER, SUN_EATER, true), CATCHING_PERCENT);
    assert_near(catching(furred(8), SUN_EATER, true), CATCHING_PERCENT / 2.0);
    let unlike = furred(8).with(Gene::Eyes, 8);
    assert_eq!(
        [
            catching(unlike, SUN_EATER, true),
            catching(SUN_EATER, GRAZER, true),
            catching(SUN_EATER, SUN_EATER, false)
        ],
        [0; 3]
    );
}

#[test]
fn v7_the_sick_pay_more_until_they_mend() {
    let stage =
        land(Habitat::Meadow, "upkeep=40")
            .at_minute(0)
            .creature(MIDDLE, 1, 0, energy(1, 26));
    let mut world = stage.of(3, SUN_EATER).feeling(SICK).build();
    let costs = Vec::from_iter((0..47).map(|_| play(&mut world, MEAL_MINUTES).ledger.spent));
    assert_eq!(
        [
            costs[0] - costs[46],
            costs[44] - costs[46],
            costs[45] - costs[46]
        ],
        [66, 66, 0]
    );
}

/// Lineage 1, shut in its cells, just before the count that precedes a check. It fills the map's rows from the top.
fn crowd(population: i32, seed: u32) -> Stage {
    let stage = Stage::wild(&format!(
        "width=80 height=80 closed_0=100 wall_strength=1000000 seed={seed}"
    ));
    let add = |stage: Stage, it| {
        stage
            .creature(Hex::at(it % 80, it / 80), 4, 0, 100)
            .of(1, SUN_EATER)
    };
    (0..population).fold(stage.at_minute(329), add)
}

#[test]
fn v7_it_breaks_out_in_one_place_and_the_sooner_the_commoner_a_lineage_is() {
    let outbreaks = |population| {
        let has_one = |&seed: &u32| {
            crowd(population, seed)
                .after(31)
                .lineage(1)
                .unwrap()
                .strain
                .is_some()
        };
        (0..24).filter(has_one).count()
    };
    assert!(matches!([149, 1500, 6000].map(outbreaks), [0, 2..=11, 24]));

    let world = crowd(6000, 0).after(31);
    let mut sick = creatures(&world);
    sick.retain(|it| it.condition.sick_meals > 0);
    assert!(sick.len() == 256 && sick.iter().all(|it| (it.at - sick[0].at).length() < 24));
    assert_eq!(
        world.lineage(1).unwrap().strain,
        Some(Strain {
            fits: SUN_EATER,
            began_at: 360,
            is_plague: false
        })
    );
}

#[test]
fn v7_a_strain_ends_with_its_last_carrier_or_after_eight_days() {
    let lasts = |days, condition| {
        let mut stage = crowd(1, 0)
            .feeling(condition)
            .at_minute(days * MINUTES_PER_DAY - 31);
        stage.wild_state().lineages[0].strain = Some(Strain {
            fits: SUN_EATER,
            began_at: 0,
            is_plague: false,
        });
        stage.after(31).lineage(1).unwrap().strain.is_some()
    };
    assert_eq!(
        [
            lasts(7, SICK),
            lasts(8, SICK),
            lasts(7, Condition::default())
        ],
        [true, false, false]
    );
}
