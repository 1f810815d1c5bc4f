use grows_sim::{Deed, Fate, Food, Gene, Genes, Hex, MINUTES_PER_DAY, Motive, Thing};
use grows_tests::staging::{Stage, UNIT, creatures, play};

use crate::livelihood::HUNTER;
use crate::troop::{Troop, genes};

/// The percentage of bites that land.
pub(crate) fn kills(hunter: Genes, prey: Genes) -> usize {
    kills_by(Troop::of("", 4, 26, hunter), prey)
}

fn kills_by(hunters: Troop, prey: Genes) -> usize {
    let troop = hunters.near(0, 1, 1, 2, prey.with(Gene::Pursuit, 0));
    let (_, hunters) = troop.after_a_minute();
    let count = |motive| {
        hunters
            .iter()
            .filter(|it| it.motive == Some(motive))
            .count()
    };
    assert_eq!(count(Motive::Hunting) + count(Motive::Repelled), 1600);
    (count(Motive::Hunting) + 8) / 16
}

/// Within what chance allows in 1,600 bites.
#[track_caller]
pub(crate) fn assert_near(percent: usize, expected: f64) {
    assert!(
        (percent as f64 - expected).abs() < 3.5,
        "{percent}, not {expected}"
    );
}

pub(crate) const BITE_PERCENT: f64 = 92.0;

#[test]
fn v5_a_bite_lands_by_jaws_and_less_for_armour_above_the_hunters_horn() {
    let armoured = |armour| genes(&[(Gene::Armour, armour)]);
    assert_near(kills(HUNTER, armoured(0)), BITE_PERCENT);
    assert_near(
        kills(genes(&[(Gene::Jaws, 8)]), armoured(0)),
        BITE_PERCENT * 72.0 / 240.0,
    );
    assert_near(kills(HUNTER, armoured(5)), BITE_PERCENT * 0.85_f64.powi(5));
    assert_near(
        kills(HUNTER.with(Gene::Horn, 9), armoured(11)),
        BITE_PERCENT * 0.85 * 0.85,
    );
    assert_near(kills(HUNTER.with(Gene::Horn, 9), armoured(2)), BITE_PERCENT);
}

#[test]
fn v5_bites_land_least_in_winter_and_most_in_summer() {
    for (day, share) in [(1, 0.85), (3, 1.25), (5, 0.85), (7, 0.45)] {
        let mut hunters = Troop::of("year=8", 4, 26, HUNTER);
        hunters.stage = hunters.stage.at_minute(day * MINUTES_PER_DAY);
        assert_near(
            kills_by(hunters, genes(&[(Gene::Armour, 2)])),
            BITE_PERCENT * 0.85 * 0.85 * share,
        );
    }
}

#[test]
fn v5_each_kill_is_reported_with_its_killer_and_counted_as_prey() {
    let (world, hunters) = Troop::of("", 4, 26, HUNTER)
        .beside(0, 1, 2, &[])
        .after_a_minute();
    let eaters = hunters.iter().filter(|it| it.deed == Deed::Ate);
    let mut fates = Vec::from_iter(world.endings().map(|ending| ending.fate));
    assert_eq!(eaters.clone().count(), fates.len());
    for eater in eaters {
        fates.retain(|&fate| {
            fate != Fate::Eaten {
                by: eater.id,
                lineage: 1,
            }
        });
    }
    assert_eq!(fates, []);
    assert_eq!(world.lineage(1).unwrap().diet.percent(Food::Prey), 100);
}

/// Being ready to lay, these weigh up all that is around them.
#[test]
fn v5_it_bites_only_with_jaws_and_only_what_is_three_levels_lower() {
    for (jaws, prey) in [(0, 1), (15, 2)] {
        let troop = Troop::new("", 4, 100, &[(Gene::Jaws, jaws)]).beside(0, prey, 2, &[]);
        assert_eq!(troop.sixteenths(Motive::Hunting), 0);
    }
}

#[test]
fn v5_only_a_starving_hunter_eats_its_kin() {
    let eating = |percent| {
        Troop::of("", 4, percent, HUNTER)
            .beside(0, 1, 1, &[])
            .sixteenths(Motive::Starving)
    };
    assert!(eating(24) > 10 && eating(25) == 0);
}

#[test]
fn v5_a_hunter_rests_for_as_long_as_its_meal_was_large() {
    for (units, minutes) in [(2, 6), (8, 24), (128, 240)] {
        let stage = Stage::wild("")
            .creature(Hex::at(4, 4), 12, 0, UNIT)
            .of(1, HUNTER);
        let prey = genes(&[(Gene::Thrift, 15)]);
        let mut world = stage
            .creature(Hex::at(5, 4), 9, 0, units * UNIT)
            .of(2, prey)
            .after(1);
        assert_eq!(creatures(&world).len(), 1);
        for minute in 0..=minutes {
            play(&mut world, 1);
            assert_eq!(
                creatures(&world)[0].motive == Some(Motive::Digesting),
                minute < minutes
            );
        }
    }
}

#[test]
fn v5_pursuit_turns_it_towards_prey_beside_it() {
    let chasing = |pursuit, level, prey| {
        let troop = Troop::of("", level, 26, HUNTER.with(Gene::Pursuit, pursuit));
        troop.beside(2, prey, 2, &[]).sixteenths(Motive::Chasing)
    };
    assert_eq!(
        [
            chasing(8, 4, 1),
            chasing(12, 7, 4),
            chasing(0, 4, 1),
            chasing(8, 7, 5)
        ],
        [8, 12, 0, 0]
    );
}

#[test]
fn v5_caution_flees_a_hunter_beside_it() {
    let fleeing = |caution, level, jaws| {
        let troop = Troop::new("", 1, 50, &[(Gene::Caution, caution)]);
        troop
            .beside(2, level, 2, &[(Gene::Jaws, jaws)])
            .sixteenths(Motive::Fleeing)
    };
    assert_eq!(
        [
            fleeing(8, 4, 4),
            fleeing(0, 4, 15),
            fleeing(15, 3, 15),
            fleeing(15, 4, 3)
        ],
        [8, 0, 0, 0]
    );
}

#[test]
fn v5_it_flees_ahead_if_it_can_and_else_turns() {
    let (wary, jaws) = (
        [(Gene::Caution, 15), (Gene::Pursuit, 15)],
        [(Gene::Jaws, 4)],
    );
    for (way, danger, steps) in [(3, 5, true), (0, 5, false), (3, 24, true)] {
        let (_, mut fleeing) = Troop::new("", 2, 20, &wary)
            .beside(way, danger, 2, &jaws)
            .after_a_minute();
        fleeing.retain(|it| it.motive == Some(Motive::Fleeing));
        assert!(fleeing.len() > 1300);
        assert!(fleeing.iter().all(|it| (it.deed == Deed::Moved) == steps));
    }
    // Food makes it think, but a creature that is only two levels higher is no danger.
    let troop = Troop::new("", 2, 20, &wary).beside(3, 4, 2, &jaws);
    assert_eq!(troop.by(1, Thing::Diamond).sixteenths(Motive::Fleeing), 0);
}
