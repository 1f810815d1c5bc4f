//! P7: strikes and death.

use grows_sim::dive::{CueKind, Mood, Move, Nutrient, Point, Refusal, StrikeKind};
use grows_tests::diving::Diver;

use super::{RADIUS, after, gaps, lost_health, units, west_of};
use crate::cell::{START, diver, east, gift, pool};
use crate::cell_among_others::{IDLE, threatened_by, warned_of, with_creature};

#[test]
fn p7_a_bite_takes_18_to_36_a_spark_25_and_a_ram_10() {
    let hit = |mut diver: Diver| {
        diver
            .swim_until(999, |_| IDLE, |it| it.dive().tally().hits > 0)
            .unwrap();
        assert_eq!(diver.cell().mood, Mood::Hurt);
        lost_health(&diver)
    };
    let bitten = |hunter| hit(diver(with_creature(pool(""), east(2), hunter)).frozen());
    assert_eq!([7, 9, 13, 20].map(bitten), [18, 24, 36, 36]);
    assert_eq!(
        [StrikeKind::Spark, StrikeKind::Ram].map(|it| hit(threatened_by(it))),
        [25, 10]
    );
}

#[test]
fn p7_a_ring_shows_for_a_second_and_attacks_come_one_at_a_time() {
    let is_warning = |it| it == CueKind::Warned(StrikeKind::Bite);
    let mut diver = diver(with_creature(pool("closed_0=0"), east(1), 7)).frozen();
    diver.swim(IDLE, 257);
    assert_eq!(
        diver.cue_steps(is_warning),
        [193],
        "a new cell has three seconds"
    );
    assert_eq!(
        diver.cue_steps(|it| it == CueKind::Hit(StrikeKind::Bite)),
        [257]
    );
    diver.swim(IDLE, 41);
    assert_eq!(diver.cell().mood, Mood::Hurt);
    diver.swim(IDLE, 1);
    assert_eq!(diver.cell().mood, Mood::Calm);
    let knock = diver.cell().at - START.centre();
    assert!((units(-0.8)..units(-0.4)).contains(&knock.x), "{knock:?}");
    diver.swim(IDLE, 150);
    assert_eq!(
        gaps(&diver.cue_steps(is_warning)),
        [64 + 192],
        "three more follow a hit"
    );

    let mut dodger = west_of(threatened_by(StrikeKind::Bite), east(2).centre(), 2.0);
    dodger.swim(IDLE, 1);
    assert_eq!(dodger.cell().mood, Mood::Afraid);
    let dodger = after(west_of(dodger, east(2).centre(), -2.0), IDLE, 128);
    assert_eq!(
        (dodger.cue_steps(is_warning), dodger.dive().tally().dodged),
        (vec![129], 1)
    );
}

#[test]
fn p7_hunters_reach_1_9_beyond_the_membrane_and_flies_1_5_from_its_middle() {
    for (kind, attacker, reach) in [
        (StrikeKind::Bite, east(2), RADIUS + 1.9),
        (StrikeKind::Spark, east(1), 1.5),
    ] {
        let warnings = |cells| {
            after(
                west_of(threatened_by(kind), attacker.centre(), cells),
                IDLE,
                1,
            )
            .dive()
            .strikes()
            .len()
        };
        assert_eq!(
            [warnings(reach - 0.01), warnings(reach + 0.01)],
            [1, 0],
            "{kind:?}"
        );
    }
}

#[test]
fn p7_the_nearest_hunter_strikes_where_the_cell_is_heading() {
    let stage = with_creature(with_creature(pool(""), east(-2), 9), east(2), 7);
    let diver = west_of(diver(stage), east(2).centre(), 1.9)
        .edited(|it| it.cell.velocity = Point::new(0, 100));
    let diver = after(diver, IDLE, 1);
    let strike = diver.dive().strikes()[0];
    assert_eq!(
        (strike.from, strike.at),
        (east(2).centre(), diver.cell().at + Point::new(0, 4000))
    );
}

#[test]
fn p7_a_strike_hits_only_a_middle_that_is_inside_its_ring() {
    for (kind, radius) in [(StrikeKind::Bite, 0.95), (StrikeKind::Spark, 1.25)] {
        let hits = |cells| {
            let diver = warned_of(kind);
            let ring = diver.dive().strikes()[0].at;
            after(west_of(diver, ring, cells), IDLE, 64)
                .dive()
                .tally()
                .hits
        };
        assert_eq!(
            [hits(radius - 0.01), hits(radius + 0.01)],
            [1, 0],
            "{kind:?}"
        );
    }
}

#[test]
fn p7_a_cell_that_wakes_has_a_second_of_grace() {
    for (was_asleep, steps) in [(true, 65), (false, 1)] {
        let mut diver = west_of(threatened_by(StrikeKind::Bite), east(2).centre(), 2.0);
        diver.play(if was_asleep { Move::Sleep } else { Move::Wake });
        diver.play(Move::Wake);
        assert_eq!(
            diver.swim_until(99, |_| IDLE, |it| !it.dive().strikes().is_empty()),
            Some(steps)
        );
    }
}

#[test]
fn p7_death_leaves_up_to_24_nutrients_and_lasts_two_seconds() {
    let doomed = warned_of(StrikeKind::Bite)
        .with(gift([20; 4], [9; 4]))
        .edited(|it| it.cell.health = 1);
    let mut diver = after(doomed, IDLE, 64);
    let spilled = Nutrient::ALL.map(|kind| {
        diver
            .dive()
            .motes()
            .filter(|it| it.nutrient == kind)
            .count()
    });
    assert_eq!(
        (spilled, diver.dive().check(&Move::Lay)),
        ([6; 4], Err(Refusal::Dead))
    );
    diver.swim(IDLE, 127);
    assert_eq!((diver.cell().health, diver.cell().mood), (0, Mood::Hurt));
    assert!(diver.dive().motes().all(|it| it.velocity == Point::ZERO));
    let ways = || diver.dive().motes().map(|it| it.at.x - START.centre().x);
    for furthest in [ways().max().unwrap(), -ways().min().unwrap()] {
        assert!((units(1.5)..units(4.0)).contains(&furthest), "{furthest}");
    }
    diver.swim(IDLE, 1);
    assert_eq!(diver.cell().health, 60);
}
