//! P4: what the cell cannot pass.

use grows_sim::dive::{CELL_UNITS, CellStaging, Mouth, Move, Point, StrikeKind};
use grows_sim::{Command, Direction, Hex, Thing};
use grows_tests::diving::{Diver, bare_rules, heading};
use grows_tests::staging::Stage;

use super::{after, units};
use crate::cell::{EAST, START, diver, east, gift, pool};
use crate::cell_among_others::{IDLE, level, warned_of, with_creature};

#[test]
fn p4_a_soft_body_ends_where_it_meets_a_wall() {
    let diver = diver(pool("closed_0=100"));
    let outline = diver
        .dive()
        .outline(START.centre() + Point::new(units(0.25), 0), units(0.7));
    assert!(
        outline[0].abs_diff(units(0.25)) < 6 && outline[12] == units(0.7),
        "{outline:?}"
    );
}

#[test]
fn p4_the_core_keeps_clear_of_every_wall_and_its_ends() {
    let world = Stage::wild("width=9 height=9 closed_0=30").build();
    let edges = Vec::from_iter(world.walls().flat_map(|it| it.edges()));
    let mut diver =
        Diver::new(world, Hex::at(4, 4), bare_rules()).with(CellStaging::Ranks([5, 0, 4, 0]));
    let mut least = i32::MAX;
    for turn in 0..120 {
        let (y, x) = (f64::from(turn) * 2.4).sin_cos();
        for _ in 0..25 {
            diver.play(Move::Swim(vec![heading(
                Point::new(units(x), units(y)),
                Mouth::Shut,
            )]));
            let (at, near) = (diver.cell().at, diver.cell().hex());
            for &(cell, way) in edges.iter().filter(|it| (it.0 - near).length() <= 1) {
                // A corner is the middle of the three cells that meet there.
                let [start, end] = [5, 1].map(|turn| {
                    let [one, other] = [way, Direction::new(way.index() + turn)]
                        .map(|it| cell.neighbour(it).centre());
                    (cell.centre() + one + other).scaled(1, 3)
                });
                let whole = (end - start).dot(end - start);
                let along = (at - start).dot(end - start).clamp(0, whole);
                least = least.min((at - start - (end - start).scaled(along, whole)).length());
            }
        }
    }
    assert!(least.abs_diff(units(0.2)) < 12, "{least}");
}

#[test]
fn p4_only_a_core_of_0_2_is_hard() {
    for stage in [
        pool("closed_0=100"),
        pool("").thing(east(1), Thing::Boulder { hits_left: 6 }),
    ] {
        let cell = after(diver(stage).with(level(20)), heading(EAST, Mouth::Shut), 64)
            .cell()
            .at;
        assert!(
            (cell - START.centre() - Point::new(units(0.3), 0)).is_shorter_than(5),
            "{cell:?}"
        );
    }
}

#[test]
fn p4_being_set_down_elsewhere_costs_the_pouch_and_makes_that_its_home() {
    let mut diver = warned_of(StrikeKind::Bite).with(gift([3; 4], [2; 4]));
    diver.world.apply(&Command::Dive { at: east(-9) }).unwrap();
    let (cell, there) = (diver.cell(), east(-9).centre());
    assert_eq!(
        (cell.at, cell.home, cell.pouch, cell.proteins),
        (there, there, [0; 4], [2; 4])
    );
    assert_eq!(diver.dive().strikes(), []);
}

#[test]
fn p4_a_tool_lands_behind_it_or_as_near_that_as_walls_allow() {
    for (walls, own, cells_behind) in [
        ("closed_0=0", 4, 1),
        ("closed_0=0", 27, 2),
        ("closed_0=100", 4, 0),
    ] {
        let diver = diver(pool(walls))
            .with(level(own))
            .edited(|it| it.cell.heading = Point::new(CELL_UNITS, 0));
        assert_eq!(diver.dive().behind(), east(-cells_behind));
    }
}

#[test]
fn p4_no_speed_carries_a_strikes_aim_through_an_obstacle() {
    let stage =
        with_creature(pool(""), east(-2), 7).thing(east(1), Thing::Boulder { hits_left: 6 });
    let diver =
        diver(stage).edited(|it| (it.cell.safe_steps, it.cell.velocity) = (0, Point::new(410, 0)));
    let aim = after(diver, IDLE, 1).dive().strikes()[0].at;
    assert!(
        (aim - START.centre() - Point::new(units(0.3), 0)).is_shorter_than(5),
        "{aim:?}"
    );
}
