//! P7: prey, warmth and jostling, and the sight that they are met by.

use grows_sim::dive::{Mood, Mouth, Move, Point, Rules, Steering};
use grows_sim::{Direction, Gene, Hex, Thing, Tool};
use grows_tests::diving::{Diver, bare_rules, heading};
use grows_tests::staging::{Stage, UNIT, creatures, play};

use super::{GAPING, RADIUS, after, lost_health, units, west_of};
use crate::cell::{START, diver, east, gift, pool};
use crate::cell_among_others::{IDLE, brush, level, with_creature};
use crate::troop::genes;

#[test]
fn p7_a_creature_is_met_from_any_side() {
    for way in Direction::ALL {
        let hunter = START.neighbour(way).neighbour(way).neighbour(way);
        let stage = with_creature(pool(""), hunter, 24);
        let diver = diver(stage)
            .with(level(21))
            .edited(|it| it.cell.safe_steps = 0);
        assert_eq!(after(diver, IDLE, 1).dive().strikes().len(), 1, "{way:?}");
    }
}

#[test]
fn p7_prey_gives_a_nutrient_a_level_from_its_grounds_kind_on_and_each_heals() {
    let stage = with_creature(pool("ground=varied").all_rock(1), east(2), 5);
    let eaten = |gap: f64| {
        let diver = diver(stage.clone())
            .with(level(10))
            .edited(|it| it.cell.health = 1);
        let diver = after(west_of(diver, east(2).centre(), 0.9 + gap), GAPING, 1);
        (diver.cell().pouch, diver.cell().health)
    };
    assert_eq!([eaten(0.41), eaten(0.43)], [([0, 2, 2, 1], 6), ([0; 4], 1)]);
}

#[test]
fn p7_a_diamond_heals_ten_more_and_warmth_one_a_second() {
    let healed = |gap: f64, steering, steps| {
        let diver = diver(pool("").thing(east(2), Thing::Diamond)).edited(|it| it.cell.health = 1);
        after(
            west_of(diver, east(2).centre(), RADIUS + gap),
            steering,
            steps,
        )
        .cell()
        .health
            - 1
    };
    let auto = Steering {
        mouth: Mouth::Auto,
        ..IDLE
    };
    assert_eq!(
        [
            healed(0.29, GAPING, 1),
            healed(0.29, auto, 1),
            healed(0.31, GAPING, 1)
        ],
        [14, 14, 0]
    );
    assert_eq!([191, 192].map(|steps| healed(1.0, IDLE, steps)), [2, 3]);
}

/// The sun is at 60%, which its sight rounds down to 59.
fn on_ground_at(percent: u16, mut stage: Stage) -> Diver {
    stage.snapshot.outline.ground_baselines[0] = 320 * percent;
    Diver::new(
        stage.build(),
        START,
        Rules {
            has_cold: true,
            ..bare_rules()
        },
    )
    .frozen()
}

#[test]
fn p7_cold_sets_in_below_110_percent_and_burns_a_sugar_or_4_health_every_three_seconds() {
    assert!(!after(on_ground_at(51, pool("")), IDLE, 1).cell().is_cold);
    let mut diver = on_ground_at(50, pool("")).with(gift([1, 0, 0, 0], [0; 4]));
    for (steps, sugar, lost) in [(191, 1, 0), (1, 0, 0), (191, 0, 0), (1, 0, 4)] {
        diver.swim(IDLE, steps);
        assert_eq!(
            (
                diver.cell().pouch[0],
                lost_health(&diver),
                diver.cell().mood
            ),
            (sugar, lost, Mood::Cold)
        );
    }
    assert_eq!(diver.dive().tally().cold_steps, 384);
    let frozen = after(diver.edited(|it| it.cell.health = 4), IDLE, 192);
    assert_eq!(
        (frozen.dive().tally().deaths, frozen.cell().mood),
        (1, Mood::Hurt)
    );
    let mut late = on_ground_at(50, pool("")).edited(|it| it.steps = 129);
    late.swim(IDLE, 200);
    assert_eq!(
        lost_health(&late),
        0,
        "it has not been cold for a second when its first shiver is due"
    );
}

#[test]
fn p7_a_creature_within_half_a_cell_keeps_the_cold_off_unless_it_is_a_hunter() {
    let huddled = |ground, other, gap: f64| {
        let diver = on_ground_at(ground, with_creature(pool(""), east(2), other));
        let diver = after(
            west_of(diver, east(2).centre(), RADIUS + 0.42 + gap),
            IDLE,
            1,
        );
        (diver.cell().is_cold, diver.dive().tally().huddled_steps)
    };
    assert_eq!(
        [
            huddled(20, 4, 0.49),
            huddled(20, 4, 0.51),
            huddled(20, 7, 0.49),
            huddled(60, 4, 0.49)
        ],
        [(false, 1), (true, 0), (true, 0), (false, 0)]
    );
}

#[test]
fn p7_a_creature_pushes_it_out_but_prey_gives_way_to_an_open_mouth() {
    let pushed = |other, steering, steps| {
        let diver = west_of(
            diver(with_creature(pool(""), east(2), other)),
            east(2).centre(),
            0.5,
        );
        east(2).centre().x - after(diver, steering, steps).cell().at.x
    };
    assert!(pushed(4, GAPING, 64).abs_diff(units(RADIUS + 0.42)) < 4);
    assert_eq!(pushed(1, IDLE, 1) - units(0.5), units(1.5 / 64.0));
    assert_eq!(pushed(1, GAPING, 1), units(0.5));
}

#[test]
fn p7_amoeba_is_kept_from_every_cell_that_it_covers() {
    for (own, free_cells) in [(4, 1), (10, 7), (27, 7)] {
        let mut diver = diver(pool("amoeba_slow=0 cave=map")).with(level(own));
        for at in START.disc(2).filter(|&at| (at - START).length() == 2) {
            brush(&mut diver, Tool::Amoeba, at, 0);
        }
        play(&mut diver.world, 120);
        let bare = START
            .disc(2)
            .filter(|&at| diver.world.cell(at).unwrap().thing.is_none());
        assert_eq!(bare.count(), free_cells, "level {own}");
    }
}

#[test]
fn a_sight_is_the_65_by_75_cells_around_it_and_it_waits_at_their_edge() {
    let (middle, world) = (Hex::at(50, 50), || {
        Stage::wild("width=100 height=100").build()
    });
    for (way, last) in [
        ((1, 0), (82, 50)),
        ((-1, 0), (18, 50)),
        ((0, 1), (50, 87)),
        ((0, -1), (50, 13)),
    ] {
        let mut diver = Diver::new(world(), middle, bare_rules());
        diver.play(Move::Swim(vec![
            heading(
                Point::new(way.0, way.1),
                Mouth::Shut
            );
            1000
        ]));
        let at = diver.cell().hex();
        assert!(
            at.r.abs_diff(last.1) <= way.0.unsigned_abs()
                && at.column().abs_diff(last.0) <= way.1.unsigned_abs(),
            "{at:?}"
        );
    }
}

#[test]
fn a_creature_that_has_moved_is_met_on_its_way_and_engulfed_though_it_has_gone_on() {
    let walker = genes(&[(Gene::Restlessness, 15)]);
    let stage = Stage::wild("width=48 height=140")
        .creature(Hex::at(20, 61), 1, 1, UNIT)
        .of(1, walker);
    let mut diver = Diver::new(stage.build(), Hex::at(10, 61), bare_rules()).frozen();
    let place = |diver: &Diver| creatures(&diver.world)[0].at;
    let met = |diver: &Diver| diver.dive().neighbours().next().unwrap().at;
    for _ in 0..3 {
        let from = place(&diver).centre();
        play(&mut diver.world, 1);
        let to = place(&diver).centre();
        diver.look();
        assert_eq!(met(&diver), from);
        diver.play(Move::Swim(vec![IDLE; 16]));
        diver.look();
        assert!((met(&diver) - from - (to - from).scaled(1, 2)).is_shorter_than(2));
        diver.play(Move::Swim(vec![IDLE; 30]));
        assert_eq!(met(&diver), to);
    }
    let seen = met(&diver);
    let mut diver = west_of(diver, seen, 0.5);
    play(&mut diver.world, 4);
    diver.play(Move::Swim(vec![GAPING]));
    play(&mut diver.world, 1);
    assert_eq!(creatures(&diver.world), []);
}

#[test]
fn a_first_dive_lands_four_cells_clear_of_a_hunter_with_room_for_120() {
    let landing = |stage: Stage| (stage.build().landing_near(START) - START).length();
    assert_eq!(
        [6, 7].map(|other| landing(with_creature(pool(""), START, other))),
        [0, 5]
    );
    let penned = |width| {
        let stage =
            Stage::wild(&format!("width={width} height=1")).thing(Hex::at(0, 0), Thing::Diamond);
        stage.build().landing_near(Hex::at(0, 0)).q
    };
    assert_eq!([120, 121].map(penned), [0, 1]);
    let cell = with_creature(pool("closed_0=100"), START, 7);
    assert_eq!(
        cell.build().landing_near(START),
        START,
        "no room there has 120 cells"
    );
}

#[test]
fn p7_the_smallest_cell_is_jostled_from_the_next_row() {
    let diver = diver(with_creature(pool(""), START + Hex::new(0, 1), 2)).with(level(1));
    let at = START.centre() + Point::new(units(0.2), units(0.3));
    assert!(after(west_of(diver, at, 0.0), IDLE, 1).cell().at.y < at.y);
}

#[test]
fn p7_prey_in_the_maps_last_row_is_engulfed() {
    let last = Hex::at(8, 63);
    let world = with_creature(Stage::wild("height=64"), last, 1).build();
    let mut diver = after(Diver::new(world, last, bare_rules()), GAPING, 1);
    play(&mut diver.world, 1);
    assert_eq!(creatures(&diver.world), []);
}
