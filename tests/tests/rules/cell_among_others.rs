//! P7: rivals, creatures, flies, amoeba, cold and death.

use grows_sim::dive::{
    CELL_UNITS, CellStaging, Dive, Mouth, Move, Nutrient, Point, Rules, Standing, Steering,
    StrikeKind,
};
use grows_sim::{Command, Direction, Fate, FlyKind, Genes, Hex, Thing, Tool};
use grows_tests::diving::{Diver, bare_rules, heading};
use grows_tests::staging::{Stage, UNIT, creatures, play};

use crate::cell::{EAST, START, diver, east, gift, pool, spring};

pub(crate) const IDLE: Steering = Steering {
    x: 0,
    y: 0,
    mouth: Mouth::Shut,
};
/// 300 ms, rounded up.
const REACTION_STEPS: u32 = 20;

pub(crate) fn with_creature(stage: Stage, at: Hex, level: u8) -> Stage {
    stage.creature(at, level, 0, UNIT / 8).of(1, Genes::SOUND)
}

pub(crate) fn level(level: u8) -> CellStaging {
    CellStaging::Ranks([0, 0, level, 0])
}

pub(crate) fn rival(at: Hex, level: u8) -> CellStaging {
    CellStaging::Rival { at, level }
}

pub(crate) fn brush(diver: &mut Diver, tool: Tool, at: Hex, radius: u8) {
    diver
        .world
        .apply(&Command::Brush { tool, at, radius })
        .unwrap();
    diver.look();
}

pub(crate) fn after_rival(dive: &Dive, mouth: Mouth) -> Steering {
    (dive.rivals().next()).map_or(IDLE, |it| heading(it.at - dive.cell().at, mouth))
}

/// In a world that stands still, so that the attacker stays.
pub(crate) fn threatened_by(kind: StrikeKind) -> Diver {
    match kind {
        StrikeKind::Bite => diver(with_creature(pool(""), east(2), 7)).frozen(),
        StrikeKind::Ram => diver(pool("")).with(rival(east(3), 12)).frozen(),
        StrikeKind::Spark => {
            let mut diver = diver(pool("")).frozen();
            brush(&mut diver, Tool::Fly(FlyKind::Firefly), east(1), 0);
            diver
        }
    }
}

pub(crate) fn warned_of(kind: StrikeKind) -> Diver {
    let mut diver = threatened_by(kind);
    diver
        .swim_until(1000, |_| IDLE, |it| !it.dive().strikes().is_empty())
        .unwrap();
    diver
}

pub(crate) fn killed(mut diver: Diver) -> Diver {
    diver.swim_to(east(1).centre(), Mouth::Shut);
    let back = |dive: &Dive| {
        heading(
            (east(1).centre() - dive.cell().at).scaled(1, 1000),
            Mouth::Shut,
        )
    };
    diver
        .swim_until(4000, back, |it| it.cell().dead_steps > 0)
        .unwrap();
    diver
}

#[test]
fn p7_it_engulfs_creatures_three_levels_below_it_and_the_world_loses_them_next_minute() {
    for (own, mouth, is_eaten) in [
        (5, Mouth::Open, true),
        (5, Mouth::Auto, true),
        (5, Mouth::Shut, false),
        (4, Mouth::Open, false),
    ] {
        let mut diver = diver(with_creature(pool(""), east(2), 2))
            .with(level(own))
            .frozen();
        diver.swim(heading(EAST, mouth), 64);
        assert_eq!(
            diver.cell().pouch.iter().sum::<u16>(),
            2 * u16::from(is_eaten)
        );
        assert_eq!(
            Vec::from_iter(diver.dive().emptied()),
            &[east(2)][..is_eaten.into()]
        );
        assert_eq!(creatures(&diver.world).len(), 1);
        diver.look();
        assert_eq!(diver.dive().neighbours().count(), usize::from(!is_eaten));
        let ledger = play(&mut diver.world, 1).ledger;
        assert_eq!(creatures(&diver.world).is_empty(), is_eaten);
        assert_eq!(ledger.lost, UNIT / 8 * u64::from(is_eaten));
        assert_eq!(
            diver.world.endings().any(|it| it.fate == Fate::Engulfed),
            is_eaten
        );
    }
}

#[test]
fn p7_growing_turns_a_hunter_into_prey() {
    let outcomes = [4, 5, 9, 10].map(|own| {
        let mut diver = threatened_by(StrikeKind::Bite).with(level(own));
        diver.swim(IDLE, 300);
        diver.swim_until(
            200,
            |dive| heading(east(2).centre() - dive.cell().at, Mouth::Open),
            |_| false,
        );
        (
            diver.dive().standing(7),
            diver.dive().tally().hits > 0,
            diver.dive().tally().engulfed,
        )
    });
    use Standing::*;
    assert_eq!(
        outcomes,
        [
            (Hunter, true, 0),
            (Peer, false, 0),
            (Peer, false, 0),
            (Prey, false, 1)
        ]
    );
}

#[test]
fn p7_every_attack_is_signalled_in_time_to_dodge() {
    for kind in [StrikeKind::Bite, StrikeKind::Spark, StrikeKind::Ram] {
        for dodge in [
            None,
            Some(Mouth::Shut),
            Some(Mouth::Open),
            Some(Mouth::Auto),
        ] {
            let mut diver = warned_of(kind);
            assert_eq!(diver.dive().strikes()[0].kind, kind);
            diver.swim(IDLE, REACTION_STEPS);
            let steering = dodge.map_or(IDLE, |mouth| heading(Point::new(0, 1), mouth));
            diver
                .swim_until(64, |_| steering, |it| it.dive().strikes().is_empty())
                .unwrap();
            let is_hurt = diver.cell().health < diver.cell().max_health();
            assert_eq!(
                (is_hurt, diver.dive().tally().dodged),
                (dodge.is_none(), dodge.is_some().into()),
                "{kind:?} {dodge:?}"
            );
        }
    }
}

#[test]
fn p7_an_attack_is_called_off_when_its_attacker_is_gone_or_outgrown() {
    let mut erased = warned_of(StrikeKind::Bite);
    brush(&mut erased, Tool::Erase, east(2), 0);
    let cases = [
        erased,
        warned_of(StrikeKind::Bite).with(level(5)),
        warned_of(StrikeKind::Ram).with(rival(east(3), 0)),
        warned_of(StrikeKind::Ram).with(level(11)),
    ];
    for (number, mut diver) in cases.into_iter().enumerate() {
        diver.swim(IDLE, 1);
        assert_eq!(diver.dive().strikes(), [], "case {number}");
        diver.swim(IDLE, 100);
        let tally = diver.dive().tally();
        assert_eq!((tally.hits, tally.dodged), (0, 0), "case {number}");
    }
}

#[test]
fn p7_an_obstacle_between_stops_an_attack_that_is_under_way() {
    // A rival that came earlier would be against the cell by the time that it may ram.
    let mut rammed = diver(pool("")).frozen();
    rammed.swim(IDLE, 200);
    rammed = rammed.with(rival(east(3), 12));
    rammed.swim(IDLE, 16);
    for mut diver in [warned_of(StrikeKind::Bite), rammed] {
        let kind = diver.dive().strikes()[0].kind;
        let own = diver.cell().hex();
        for way in Direction::ALL {
            brush(&mut diver, Tool::Boulder, own.neighbour(way), 0);
        }
        diver.swim(IDLE, 64);
        let tally = diver.dive().tally();
        assert_eq!((tally.hits, tally.dodged), (0, 1), "{kind:?}");
    }
}

#[test]
fn p7_no_attack_begins_where_there_is_no_way_out_of_its_ring() {
    for (corridor, is_attacked) in [(0, false), (3, true)] {
        let boulder = Thing::Boulder { hits_left: 1 };
        let rock = (START.disc(4)).filter(|&at| !(0..=corridor).map(east).any(|it| it == at));
        let stage = rock.fold(pool(""), |stage, at| stage.thing(at, boulder));
        let mut diver = diver(with_creature(stage, START, 9)).frozen();
        diver.swim(IDLE, 400);
        assert_eq!(diver.dive().tally().hits > 0, is_attacked);
    }
}

#[test]
fn p7_a_cell_that_has_just_arrived_is_left_alone() {
    assert!(warned_of(StrikeKind::Bite).dive().steps() > 128);
}

#[test]
fn p7_one_hand_shuts_the_mouth_while_an_attack_is_coming() {
    let mut diver = warned_of(StrikeKind::Bite).with(spring(START, Nutrient::Salt, 12));
    let mouth = Mouth::Auto;
    diver.swim(Steering { mouth, ..IDLE }, 60);
    assert_eq!(diver.cell().pouch, [0; 4]);
    diver.swim(Steering { mouth, ..IDLE }, 30);
    assert_ne!(diver.cell().pouch, [0; 4]);
}

#[test]
fn p7_nothing_bites_or_is_absorbed_through_a_wall() {
    let stage = with_creature(
        with_creature(pool("closed_0=100"), east(1), 20),
        east(-1),
        1,
    );
    let mut diver = diver(stage)
        .with(level(12))
        .with(spring(START + Hex::new(0, 1), Nutrient::Salt, 3))
        .frozen();
    diver.swim(
        Steering {
            mouth: Mouth::Open,
            ..IDLE
        },
        600,
    );
    assert_eq!(
        (
            diver.cell().pouch,
            diver.dive().tally().hits,
            diver.dive().motes().count()
        ),
        ([0; 4], 0, 3)
    );
}

#[test]
fn p7_a_ring_of_creatures_cannot_hold_it() {
    let ring = Direction::ALL.into_iter().fold(pool(""), |stage, way| {
        with_creature(stage, START.neighbour(way), 12)
    });
    let mut diver = diver(ring).with(level(12)).frozen();
    diver.swim(heading(EAST, Mouth::Shut), 192);
    assert!(
        (east(2).centre().x..east(9).centre().x).contains(&diver.cell().at.x),
        "{:?}",
        diver.cell()
    );
}

#[test]
fn p7_diamonds_feed_it() {
    let mut diver = diver(pool("").thing(east(2), Thing::Diamond));
    diver.swim(heading(EAST, Mouth::Open), 128);
    assert_eq!(
        (diver.cell().pouch, diver.world.census().diamonds),
        ([1; 4], 0)
    );
}

#[test]
fn p7_it_blocks_amoeba_while_awake_and_so_can_plug_a_pen() {
    for is_awake in [true, false] {
        let mut diver = diver(pool("")).with(level(1));
        for way in Direction::ALL
            .into_iter()
            .filter(|&way| east(1).neighbour(way) != START)
        {
            brush(&mut diver, Tool::Boulder, east(1).neighbour(way), 0);
        }
        brush(&mut diver, Tool::Amoeba, east(1), 0);
        diver.play(if is_awake { Move::Wake } else { Move::Sleep });
        play(&mut diver.world, 3);
        let expected = if is_awake {
            Thing::Diamond
        } else {
            Thing::Amoeba
        };
        assert_eq!(diver.world.cell(east(1)).unwrap().thing, Some(expected));
    }
}

#[test]
fn p7_rivals_compete_for_nutrients() {
    let mut diver =
        diver(pool(""))
            .with(rival(east(8), 5))
            .with(spring(east(10), Nutrient::Sugar, 6));
    diver.swim(IDLE, 900);
    assert!((1..=4).contains(&diver.dive().motes().count()));
    assert_eq!(diver.cell().pouch, [0; 4]);
}

#[test]
fn p7_rivals_shove_and_are_shoved() {
    let mut rammed = threatened_by(StrikeKind::Ram).with(gift([9, 0, 0, 0], [0; 4]));
    rammed
        .swim_until(1000, |_| IDLE, |it| it.dive().tally().hits > 0)
        .unwrap();
    rammed.swim(IDLE, 32);
    assert!(!(rammed.cell().at - START.centre()).is_shorter_than(CELL_UNITS / 2));
    assert_eq!(
        (rammed.cell().pouch[0], rammed.dive().motes().count()),
        (5, 4)
    );

    let mut diver = diver(pool("")).with(rival(east(2), 5));
    let mut least_gap = i32::MAX;
    for _ in 0..300 {
        diver.swim(after_rival(diver.dive(), Mouth::Open), 1);
        let other = diver.dive().rivals().next().unwrap();
        least_gap = least_gap
            .min((other.at - diver.cell().at).length() - other.radius - diver.cell().radius());
    }
    assert!(least_gap.abs() < 50, "{least_gap}");
}

#[test]
fn p7_it_engulfs_a_small_rival_and_combines_with_an_equal() {
    for (theirs, may_combine, expected) in [
        (2, true, (5, 1, 0)),
        (5, true, (6, 0, 1)),
        (5, false, (5, 0, 0)),
        (3, true, (5, 0, 0)),
    ] {
        let rules = Rules {
            may_combine,
            ..bare_rules()
        };
        let mut diver = Diver::new(pool("").build(), START, rules)
            .with(level(5))
            .with(rival(east(4), theirs));
        diver.swim_until(
            1000,
            |dive| after_rival(dive, Mouth::Open),
            |it| it.dive().rivals().count() == 0,
        );
        let tally = diver.dive().tally();
        assert_eq!(
            (diver.cell().level(), tally.rivals_engulfed, tally.combined),
            expected
        );
    }
}

#[test]
fn p7_every_grid_has_a_rival_that_does_not_appear_in_view() {
    let rules = Rules {
        rivals_per_grid: 1,
        ..bare_rules()
    };
    let diver = Diver::new(
        Stage::wild("width=100 height=100").build(),
        Hex::at(50, 57),
        rules,
    );
    assert!((5..=8).contains(&diver.dive().rivals().count()));
    assert!(
        diver
            .dive()
            .rivals()
            .all(|it| (it.at - diver.cell().at).length() > 15 * CELL_UNITS)
    );
}

#[test]
fn p7_rivals_keep_pace_with_the_cell() {
    for (own, expected) in [(1, 1..=10), (18, 13..=22), (27, 18..=27)] {
        let rules = Rules {
            rivals_per_grid: 4,
            ..bare_rules()
        };
        let mut levels = std::collections::BTreeSet::new();
        for seed in 0..4 {
            let world = Stage::wild(&format!("width=100 height=100 seed={seed}")).build();
            let diver = Diver::new(world, Hex::at(50, 57), bare_rules())
                .with(level(own))
                .with(CellStaging::Rules(rules));
            levels.extend(diver.dive().rivals().map(|it| it.level));
        }
        assert_eq!(levels, expected.collect());
    }
}

#[test]
fn p7_cold_nights_burn_sugar_and_then_health_unless_it_finds_warmth() {
    let at_minute = |minute, stage: Stage| {
        let rules = Rules {
            has_cold: true,
            ..bare_rules()
        };
        Diver::new(stage.after(minute), START, rules)
            .with(gift([2, 0, 0, 0], [0; 4]))
            .frozen()
    };
    let outcome = |mut diver: Diver| {
        diver.swim(IDLE, 800);
        (
            diver.cell().pouch[0],
            diver.cell().health < diver.cell().max_health(),
        )
    };
    let (noon, night) = (360, 1140);
    assert_eq!(outcome(at_minute(noon, pool("sun=cycle"))), (2, false));
    assert_eq!(outcome(at_minute(night, pool("sun=cycle"))), (0, true));
    for tool in [Tool::Warm, Tool::Creature { lineage: None }] {
        let mut diver = at_minute(night, pool("sun=cycle"));
        brush(
            &mut diver,
            tool,
            if tool == Tool::Warm { START } else { east(1) },
            0,
        );
        assert_eq!(outcome(diver), (2, false), "{tool:?}");
    }
}

#[test]
fn p7_dying_costs_the_pouch_and_a_level_and_it_is_reborn_at_home() {
    let mut diver = killed(
        threatened_by(StrikeKind::Bite)
            .with(gift([8, 4, 0, 0], [1, 2, 3, 4]))
            .with(CellStaging::Home(east(-15))),
    );
    assert_eq!(
        (diver.cell().pouch, diver.dive().motes().count()),
        ([0; 4], 6)
    );
    diver.swim(heading(EAST, Mouth::Open), 128);
    let cell = diver.cell();
    assert_eq!(
        (cell.hex(), cell.level(), cell.health, cell.proteins),
        (east(-15), 3, cell.max_health(), [1, 2, 3, 4])
    );
    assert_eq!(killed(diver.with(level(1))).cell().level(), 1);
}

#[test]
fn p7_an_egg_saves_the_level_once() {
    let mut diver = threatened_by(StrikeKind::Bite).with(gift([0; 4], [0, 1, 0, 0]));
    diver.swim_to(east(-9).centre(), Mouth::Shut);
    diver.play(Move::Lay);
    for expected in [(east(-9), 4), (START, 3)] {
        diver = killed(diver);
        diver.swim(IDLE, 128);
        assert_eq!((diver.cell().hex(), diver.cell().level()), expected);
    }
    assert_eq!(
        (diver.cell().proteins, diver.dive().tally().hatched),
        ([0; 4], 1)
    );
}

#[test]
fn p7_asleep_it_neither_moves_nor_comes_to_harm() {
    let mut diver = warned_of(StrikeKind::Bite);
    diver.play(Move::Sleep);
    let asleep = diver.cell().clone();
    diver.swim(heading(EAST, Mouth::Open), 500);
    assert_eq!((diver.cell(), diver.dive().strikes()), (&asleep, &[][..]));
}
