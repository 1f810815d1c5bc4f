//! P1: swimming and absorbing.

use grows_sim::Thing;
use grows_sim::dive::{CELL_UNITS, CellStaging, CueKind, Mouth, Nutrient, Point, Steering};
use grows_tests::diving::heading;

use super::{GAPING, RADIUS, after, gaps, west_of};
use crate::cell::{EAST, cells_in_two_seconds, diver, east, gift, pool, spring};
use crate::cell_among_others::IDLE;

#[test]
fn p1_it_swims_3_2_cells_a_second_and_0_4_more_a_rank() {
    for (rank, expected) in [(0, 3.2), (3, 4.4)] {
        let diver = diver(pool("")).with(CellStaging::Ranks([rank, 0, 4, 0]));
        let speed = cells_in_two_seconds(diver, heading(EAST, Mouth::Shut)) / 2.0;
        assert!((speed - expected).abs() < 0.03, "{speed}");
    }
}

#[test]
fn p1_it_turns_by_degrees_but_straight_about_at_once() {
    let turned = |x, y| {
        after(diver(pool("")), heading(Point::new(x, y), Mouth::Shut), 1)
            .cell()
            .heading
    };
    assert_eq!(
        [turned(0, 1), turned(0, -1), turned(0, 0)].map(|it| it.y),
        [CELL_UNITS, -CELL_UNITS, -CELL_UNITS]
    );
    for begun in [turned(1, 0), turned(1, 1)] {
        assert!(begun.x > 0 && begun.y < -3 * begun.x, "{begun:?}");
    }
}

#[test]
fn p1_an_open_mouth_draws_in_nutrients_from_0_7_beyond_the_membrane() {
    for steering in [
        GAPING,
        Steering {
            mouth: Mouth::Auto,
            ..IDLE
        },
    ] {
        let absorbed = |gap: f64| {
            let diver = diver(pool("")).with(spring(east(3), Nutrient::Salt, 1));
            let mote = diver.dive().motes().next().unwrap();
            after(west_of(diver, mote.at, RADIUS + gap + 0.13), steering, 20)
                .cell()
                .pouch[1]
        };
        assert_eq!([absorbed(0.69), absorbed(0.71)], [1, 0]);
    }
}

#[test]
fn p1_a_full_pouch_says_so_every_four_seconds_and_keeps_one_hands_mouth_shut() {
    let full = || {
        diver(pool(""))
            .with(gift([99, 0, 0, 0], [0; 4]))
            .with(spring(east(1), Nutrient::Sugar, 3))
            .frozen()
    };
    let said = after(full(), GAPING, 600).cue_steps(|it| it == CueKind::PouchFull(Nutrient::Sugar));
    assert_eq!(gaps(&said), [256, 256]);
    assert!(
        !after(
            full(),
            Steering {
                mouth: Mouth::Auto,
                ..IDLE
            },
            1
        )
        .cell()
        .is_absorbing
    );
}

#[test]
fn p1_a_bump_is_felt_only_at_speed() {
    let bumps = |x| {
        let diver = diver(pool("").thing(east(2), Thing::Boulder { hits_left: 6 })).frozen();
        after(diver, Steering { x, ..IDLE }, 200)
            .cue_steps(|it| it == CueKind::Bumped)
            .len()
    };
    assert_eq!([bumps(127), bumps(60), bumps(-127)], [1, 0, 0]);
}
