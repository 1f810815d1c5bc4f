use std::collections::BTreeSet;

use grows_sim::{Coat, Deed, Gene, Genes, Habitat, Hex, MINUTES_PER_DAY, Motive, Organ};
use grows_tests::staging::{creatures, eggs};

use crate::hunting::{BITE_PERCENT, assert_near, kills};
use crate::livelihood::{GRAZER, HUNTER, SUN_EATER, energy, land, ledger};
use crate::sickness::{CATCHING_PERCENT, catching};
use crate::troop::Troop;

const fn with(genes: Genes, organ: Organ) -> Genes {
    genes.with_organ(organ, true)
}

#[test]
fn v8_each_organ_costs_the_same_and_a_coat_nothing() {
    assert_eq!(
        Organ::ALL.map(|it| with(GRAZER, it).upkeep_percent()),
        [106; 8]
    );
    assert_eq!(
        Coat::ALL.map(|it| GRAZER.with_coat(it).upkeep_percent()),
        [100; 8]
    );
}

#[test]
fn v8_venom_helps_a_bite_unless_there_is_armour() {
    let biter = Genes::BLANK.with(Gene::Jaws, 10).with(Gene::Horn, 6);
    let (plain, prey) = (kills(biter, GRAZER) as f64, |armour| {
        GRAZER.with(Gene::Armour, armour)
    });
    assert_near(kills(with(biter, Organ::Venom), prey(5)), 1.4 * plain);
    assert_near(kills(with(biter, Organ::Venom), prey(6)), plain);
}

#[test]
fn v8_spines_and_ink_foil_a_bite_unless_there_are_horns_or_eyes() {
    for (organ, counter) in [(Organ::Spines, Gene::Horn), (Organ::Ink, Gene::Eyes)] {
        assert_near(
            kills(HUNTER.with(counter, 11), with(GRAZER, organ)),
            0.6 * BITE_PERCENT,
        );
        assert_near(
            kills(HUNTER.with(counter, 12), with(GRAZER, organ)),
            BITE_PERCENT,
        );
    }
}

#[test]
fn v8_a_lantern_feeds_leaves_at_night_and_shows_hunters_the_way() {
    let light = |minute, genes| {
        let stage = land(
            Habitat::Meadow,
            "sun=cycle night=0 sun_energy=1000 closed_0=100 wall_strength=1000000",
        )
        .at_minute(minute);
        let stage = stage
            .creature(Hex::at(5, 5), 1, 0, energy(1, 26))
            .of(3, genes);
        creatures(&stage.after(1))[0].energy - energy(1, 26)
    };
    let (noon, midnight, lantern) = (359, 1079, with(SUN_EATER, Organ::Lantern));
    assert_eq!(light(noon, lantern), light(noon, SUN_EATER));
    assert!(
        light(midnight, SUN_EATER) == 0
            && light(midnight, lantern) > 3 * light(noon, SUN_EATER) / 4
    );
    let biter = Genes::BLANK.with(Gene::Jaws, 12);
    assert_near(kills(biter, lantern), 1.2 * kills(biter, SUN_EATER) as f64);
}

#[test]
fn v8_claws_dig_for_roots_and_under_low_walls_but_not_in_flint() {
    let clawed = with(GRAZER.with(Gene::Restlessness, 15), Organ::Claws);
    for (habitat, percent, burrows) in [(Habitat::Moss, 120, 15), (Habitat::Flint, 100, 0)] {
        let pasture = |genes| ledger(land(habitat, "sun_energy=10000"), 3, 3, genes).foraged;
        assert_eq!(100 * pasture(clawed) / pasture(GRAZER), percent);
        let mut troop = Troop::of(
            "ground=varied closed_0=100 wall_strength=1000000",
            1,
            50,
            clawed,
        )
        .heading(0);
        troop.stage = troop.stage.all_rock(habitat as u8);
        assert_eq!(troop.sixteenths(Motive::Burrowing).min(15), burrows);
    }
    let troop = Troop::of(
        "levels=3 closed_1=0 closed_2=0 closed_3=100 wall_strength=1000000",
        1,
        50,
        clawed,
    )
    .heading(0);
    let (world, all) = troop.after_a_minute();
    assert!(all.iter().all(|it| it.motive != Some(Motive::Burrowing)));
    assert!(all.iter().any(|it| it.deed != Deed::Moved) && world.walls().all(|it| it.level == 3));
}

#[test]
fn v8_wings_give_full_pace_and_double_the_chill() {
    let winged = with(SUN_EATER, Organ::Wings);
    assert_eq!(
        Troop::of("", 1, 50, winged)
            .heading(0)
            .sixteenths(Motive::Resting),
        0
    );
    let chill = |genes: Genes| {
        let stage = land(
            Habitat::Frost,
            "upkeep=1000 closed_0=100 wall_strength=1000000",
        );
        ledger(stage, 1, 3, genes).spent - 22 * u64::from(genes.upkeep_percent())
    };
    assert!(chill(SUN_EATER) > 500 && chill(winged).abs_diff(2 * chill(SUN_EATER)) < 4);
}

#[test]
fn v8_a_hump_is_at_home_everywhere_and_falls_sick_easily() {
    let pasture =
        |lineage, genes| ledger(land(Habitat::Moss, "sun_energy=1000"), 3, lineage, genes).foraged;
    assert_eq!(pasture(1, with(GRAZER, Organ::Hump)), pasture(3, GRAZER));
    assert_near(
        catching(with(SUN_EATER, Organ::Hump), SUN_EATER, true),
        2.0 * CATCHING_PERCENT,
    );
}

#[test]
fn v8_antennae_ward_off_sickness() {
    assert_near(
        catching(with(SUN_EATER, Organ::Antennae), SUN_EATER, true),
        CATCHING_PERCENT / 4.0,
    );
}

/// The genes of some 40,000 mutated eggs, laid from this day on.
fn many_eggs(seed: u32, day: u32, parent: Genes) -> Vec<Genes> {
    let stage = Troop::of(&format!("mutation=100 seed={seed}"), 4, 100, parent).stage;
    let laid = (0..100).flat_map(|it| {
        eggs(
            &stage
                .clone()
                .at_minute(day * MINUTES_PER_DAY + 4 * it)
                .after(1),
        )
    });
    laid.map(|it| it.heritage.unwrap().genes).collect()
}

#[test]
fn v8_a_world_has_four_organs_to_find_at_a_time_and_finds_them_rarely() {
    let found = |seed, day| {
        let organs = Vec::from_iter(
            many_eggs(seed, day, GRAZER)
                .into_iter()
                .flat_map(|it| it.organs.iter()),
        );
        assert!((10..45).contains(&organs.len()), "{}", organs.len());
        BTreeSet::from_iter(organs)
    };
    let (first, later, elsewhere) = (found(1, 0), found(1, 80), found(2, 0));
    assert!(first.len() == 4 && first.intersection(&later).count() == 3 && first != elsewhere);
}

#[test]
fn v8_organs_are_lost_and_coats_change_now_and_then() {
    let all = many_eggs(1, 0, with(GRAZER, Organ::Ink));
    let per_ten_thousand =
        |is_it: fn(&&Genes) -> bool| 10_000 * all.iter().filter(is_it).count() / all.len();
    assert!((30..50).contains(&per_ten_thousand(|it| !it.has(Organ::Ink))));
    assert!((11..24).contains(&per_ten_thousand(|it| it.coat != Coat::Plain)));
}
