//! P2: ranks, and the drill that they strengthen.

use grows_sim::dive::{
    CellStaging, CueKind, Mood, Mouth, Move, Nutrient, Point, Protein, Refusal, Rules, Steering,
    TaskKind, Upgrade,
};
use grows_sim::{Direction, Hex, Thing, Tool};
use grows_tests::diving::{Diver, bare_rules, heading};
use grows_tests::staging::play;

use super::{GAPING, RADIUS, after, gaps, units};
use crate::cell::{EAST, START, diver, east, gift, pool};
use crate::cell_among_others::{brush, level};

#[test]
fn p2_ranks_give_and_cost_what_the_table_says() {
    use Nutrient::*;
    assert_eq!(
        Protein::ALL.map(Protein::recipe),
        [
            [(Sugar, 4), (Salt, 2)],
            [(Salt, 4), (Iron, 2)],
            [(Amino, 4), (Sugar, 2)],
            [(Iron, 4), (Amino, 2)]
        ]
    );
    assert_eq!(Upgrade::ALL.map(Upgrade::top_rank), [5, 5, 27, 6]);
    let new = diver(pool(""));
    assert_eq!(
        (
            new.cell().ranks,
            new.cell().health,
            new.cell().pouch_capacity()
        ),
        ([0, 0, 4, 0], 60, 20)
    );
    let mut grown = new
        .with(CellStaging::Ranks([2, 3, 17, 4]))
        .with(gift([0; 4], [9; 4]))
        .edited(|it| it.cell.health = 1);
    assert_eq!(
        (grown.cell().max_health(), grown.cell().pouch_capacity()),
        (120, 46)
    );
    assert_eq!(
        Upgrade::ALL.map(|it| grown.dive().price(it).unwrap()),
        [3, 4, 3, 5]
    );
    for (upgrade, health) in [(Upgrade::Speed, 1), (Upgrade::Membrane, 140)] {
        grown.play(Move::Buy(upgrade));
        assert_eq!(
            (grown.cell().health, grown.cell().mood),
            (health, Mood::Happy)
        );
    }
}

#[test]
fn p2_it_grows_by_0_06_a_level_and_more_slowly_after_the_tenth() {
    for (own, expected) in [(1, 0.36), (4, RADIUS), (10, 0.9), (27, 1.305)] {
        let radius = diver(pool("")).with(level(own)).cell().radius();
        assert!(
            radius.abs_diff(units(expected)) < 4,
            "level {own}: {radius}"
        );
    }
}

#[test]
fn p2_what_is_locked_or_at_its_most_is_refused() {
    let rules = Rules {
        top_ranks: [0, 5, 27, 6],
        may_lay: false,
        ..bare_rules()
    };
    let mut diver = Diver::new(pool("").build(), START, rules).with(gift([20; 4], [1, 99, 98, 5]));
    let pay = |count| Move::Pay {
        protein: Protein::Enzyme,
        count,
    };
    for (it, answer) in [
        (Move::Make(Protein::Motor), Err(Refusal::Locked)),
        (Move::Buy(Upgrade::Speed), Err(Refusal::Locked)),
        (Move::Lay, Err(Refusal::Locked)),
        (Move::Make(Protein::Shell), Err(Refusal::TopRank)),
        (Move::Make(Protein::Growth), Ok(())),
        (pay(6), Err(Refusal::Proteins)),
    ] {
        assert_eq!(diver.dive().check(&it), answer, "{it:?}");
    }
    diver.play(pay(2));
    assert_eq!(diver.cell().proteins, [1, 99, 98, 3]);
}

/// The task's percentage after each bite, until there is no task.
fn gnawed(mut diver: Diver) -> (Vec<u8>, Diver) {
    let pressing = heading(EAST, Mouth::Open);
    diver
        .swim_until(
            999,
            |_| pressing,
            |it| it.cell().task.is_some_and(|it| it.steps == 8),
        )
        .unwrap();
    let mut percents = Vec::new();
    while let Some(task) = diver.cell().task.filter(|it| it.percent < 100) {
        assert_eq!(
            (task.kind, diver.cell().mood),
            (TaskKind::Gnawing, Mood::Straining)
        );
        percents.push(task.percent);
        diver.swim(pressing, 20);
    }
    (percents, diver)
}

#[test]
fn p2_a_boulder_takes_six_bites_and_a_cell_of_amoeba_four() {
    let (percents, smasher) =
        gnawed(diver(pool("").thing(east(1), Thing::Boulder { hits_left: 6 })).frozen());
    assert_eq!(
        (&percents[..], smasher.cell().pouch),
        (&[0, 17, 34, 50, 67, 84][..], [0; 4])
    );
    assert_eq!(
        gaps(&smasher.cue_steps(|it| it == CueKind::Gnawed)),
        [20; 5]
    );

    let mut grazer = diver(pool("")).frozen();
    brush(&mut grazer, Tool::Amoeba, east(1), 0);
    let (percents, mut grazer) = gnawed(grazer);
    assert_eq!(
        (&percents[..], grazer.cell().pouch),
        (&[10, 35, 60, 85][..], [0, 0, 1, 0])
    );
    assert!(grazer.dive().emptied().eq([east(1)]));
    play(&mut grazer.world, 1);
    assert_eq!(grazer.world.census().amoeba, 0);
}

#[test]
fn p2_a_wall_takes_six_bites_and_four_a_level_shared_by_spare_ranks() {
    for (wall_level, drill, bites) in [(0, 0, 6), (0, 2, 2), (2, 1, 14), (2, 2, 7)] {
        let walls = format!("levels={wall_level} closed_1=0 closed_{wall_level}=100");
        let diver = Diver::new(pool(&walls).build(), Hex::at(24, 24), bare_rules());
        let (percents, mut diver) =
            gnawed(diver.with(CellStaging::Ranks([0, 0, 4, drill])).frozen());
        assert_eq!(percents.len(), bites, "{walls}, drill {drill}");
        diver.swim(heading(EAST, Mouth::Open), 60);
        assert_eq!(diver.dive().tally().walls_felled[wall_level], 1);
        play(&mut diver.world, 1);
        assert_eq!(diver.world.fallen_walls().len(), 1);
    }
}

#[test]
fn p2_the_world_wears_a_wall_by_what_was_gnawed_and_shows_the_cell_that() {
    let mut diver = diver(pool("closed_0=100")).frozen();
    let pressing = heading(EAST, Mouth::Open);
    diver
        .swim_until(
            99,
            |_| pressing,
            |it| it.cell().task.is_some_and(|it| it.percent > 40),
        )
        .unwrap();
    play(&mut diver.world, 1);
    let wall = diver.world.wall_at(START, Direction::new(0)).unwrap();
    assert!((1000 * wall.strength / wall.first_strength).abs_diff(499) <= 1);
    diver.look();
    assert_eq!(after(diver, pressing, 1).cell().task.unwrap().percent, 50);
}

#[test]
fn p2_a_light_touch_gnaws_nothing() {
    let task = |x| {
        after(diver(pool("closed_0=100")), Steering { x, ..GAPING }, 90)
            .cell()
            .task
    };
    assert!(task(30).is_none() && task(32).is_some());
}

#[test]
fn p2_sliding_along_an_obstacle_is_not_gnawing_it() {
    let task = |y| {
        let stage = pool("").thing(east(1), Thing::Boulder { hits_left: 6 });
        let diver = diver(stage).frozen().edited(|it| {
            it.cell.at = it.cell.at + Point::new(units(0.3), units(-0.2));
            it.orbs[0].1.drive = Point::new(100, y).with_length(142);
            it.cell.velocity = Point::new(0, it.orbs[0].1.drive.y);
        });
        after(diver, heading(Point::new(100, y), Mouth::Open), 1)
            .cell()
            .task
    };
    assert!(task(70).is_some() && task(80).is_none());
}

#[test]
fn p2_a_wall_that_is_too_hard_says_so_at_a_bite_and_then_every_two_seconds() {
    let world = pool("levels=2 closed_1=0 closed_2=100").build();
    let (mut diver, pressing) = (
        Diver::new(world, Hex::at(24, 24), bare_rules()).frozen(),
        heading(EAST, Mouth::Auto),
    );
    diver
        .swim_until(
            999,
            |_| pressing,
            |it| it.cell().task.is_some_and(|it| it.steps == 19),
        )
        .unwrap();
    let said = |diver: &Diver| diver.cue_steps(|it| it == CueKind::TooHard);
    assert_eq!(said(&diver), []);
    assert_eq!(gaps(&said(&after(diver, pressing, 300))), [140, 140]);
}

#[test]
fn p2_the_world_and_the_sight_lose_a_boulder_only_at_its_last_bite() {
    for hits_left in [1, 2] {
        let mut diver = diver(pool("").thing(east(1), Thing::Boulder { hits_left })).frozen();
        let has_bitten = |it: &Diver| !it.cue_steps(|it| it == CueKind::Gnawed).is_empty();
        diver
            .swim_until(99, |_| heading(EAST, Mouth::Open), has_bitten)
            .unwrap();
        assert_eq!(diver.dive().emptied().count(), usize::from(hits_left == 1));
        play(&mut diver.world, 1);
        assert_eq!(diver.world.census().boulders, u64::from(hits_left == 2));
    }
}

#[test]
fn p2_a_wall_that_is_gnawed_through_takes_no_more_bites() {
    let diver = after(
        diver(pool("closed_0=100")).frozen(),
        heading(EAST, Mouth::Open),
        300,
    );
    assert_eq!(diver.cue_steps(|it| it == CueKind::Gnawed).len(), 6);
}
