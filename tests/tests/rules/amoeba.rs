use std::collections::HashSet;

use grows_sim::{
    BOULDER_HITS, ColonyState, Direction, Event, Fate, FlyKind, FlyState, Gene, Genes, Hex, Motive,
    Thing, Tool, World,
};
use grows_tests::staging::{Stage, UNIT, cells, creatures, eggs, play, world};

use crate::tools::dab_at;
use crate::troop::{Troop, genes};

const MIDDLE: Hex = Hex::at(8, 8);
const BOULDER: Thing = Thing::Boulder {
    hits_left: BOULDER_HITS,
};

fn colony(mut stage: Stage, cells: impl IntoIterator<Item = Hex>) -> Stage {
    let wild = stage.wild_state();
    let (id, cells) = (wild.next_colony, cells.into_iter().collect());
    wild.colonies.push(ColonyState {
        id,
        born_at: 0,
        counted: 0,
        is_enclosed: false,
        cells,
    });
    wild.next_colony += 1;
    stage
}

fn fly(mut stage: Stage, kind: FlyKind, at: Hex, head: u8) -> Stage {
    let head = Direction::new(head);
    stage.wild_state().flies.push(FlyState {
        at,
        kind,
        head,
        born_at: 0,
    });
    stage
}

fn around(at: Hex) -> [Hex; 6] {
    Direction::ALL.map(|way| at.neighbour(way))
}

fn thing(world: &World, at: Hex) -> Option<Thing> {
    world.cell(at).unwrap().thing
}

/// Cells of one colony, each with six free neighbours of its own, so that every attempt succeeds.
fn spores(minute: u32) -> (World, Vec<Hex>) {
    let stage = Stage::wild("width=512 height=512 cave=map amoeba_slow=100").at_minute(minute - 1);
    let inland = (1..511).flat_map(|row| (1..511).map(move |column| Hex::at(column, row)));
    let spores = Vec::from_iter(inland.filter(|at| (at.q + 5 * at.r) % 7 == 0));
    (colony(stage, spores.clone()).after(1), spores)
}

#[test]
fn a1_cells_try_to_grow_4_in_128_and_after_the_slow_time_4_in_16() {
    for (minute, chance) in [
        (1, 4.0 / 128.0),
        (100, 4.0 / 128.0),
        (101, 4.0 / 16.0),
        (900, 4.0 / 16.0),
    ] {
        let (world, spores) = spores(minute);
        let trials = spores.len() as f64;
        let rate = world.census().amoeba as f64 / trials - 1.0;
        let standard_error = f64::sqrt(chance * (1.0 - chance) / trials);
        println!("minute {minute}: {rate:.4} ± {standard_error:.4} in {trials} trials");
        assert!(
            (rate - chance).abs() < 3.0 * standard_error,
            "minute {minute}: {rate}"
        );
    }
}

#[test]
fn a1_the_slow_time_counts_from_a_colonys_own_birth() {
    let grown = |born_at| {
        let Troop { stage, places } = Troop::new("cave=map amoeba_slow=100", 1, 1, &[]);
        let spores = places.iter().map(|&at| at + Hex::new(2, 0));
        let mut stage = colony(stage.at_minute(999), spores);
        stage.wild_state().colonies[0].born_at = born_at;
        stage.after(1).census().amoeba - 1600
    };
    assert!((30..70).contains(&grown(900)) && (340..460).contains(&grown(899)));
}

#[test]
fn a2_it_grows_all_six_ways_alike_and_a_new_cell_waits_a_minute() {
    let (world, spores) = spores(101);
    let grown =
        |at: &Hex| around(*at).map(|next| usize::from(thing(&world, next) == Some(Thing::Amoeba)));
    let by_way =
        [0, 1, 2, 3, 4, 5].map(|way| spores.iter().map(|at| grown(at)[way]).sum::<usize>());
    assert!(
        by_way.iter().all(|count| (1400..1700).contains(count)),
        "{by_way:?}"
    );
    assert!(spores.iter().all(|at| grown(at).iter().sum::<usize>() <= 1));
}

#[test]
fn a2_walls_creatures_and_things_stop_it() {
    let walled = colony(Stage::wild("closed_0=100"), [MIDDLE]).after(1);
    assert!(walled.colonies()[0].is_enclosed);

    let [gap, rest @ ..] = around(MIDDLE);
    let stage = rest
        .into_iter()
        .zip([BOULDER, Thing::Diamond].into_iter().cycle());
    let stage = stage.fold(colony(Stage::wild(""), [MIDDLE]), |stage, (at, it)| {
        stage.thing(at, it)
    });
    assert!(!stage.clone().after(1).colonies()[0].is_enclosed);
    let guarded = stage
        .creature(gap, 1, 3, 100)
        .of(1, Genes::default())
        .after(1);
    assert!(guarded.colonies()[0].is_enclosed);
}

#[test]
fn a2_eggs_that_it_overgrows_are_lost() {
    let mut stage = colony(Stage::wild("amoeba_slow=0 hatch_time=240"), [MIDDLE]);
    for at in around(MIDDLE) {
        stage = stage.egg(at, 1, 240);
        stage.snapshot.strips[0].eggs.last_mut().unwrap().genome = Some((1, Genes::SOUND));
    }
    let mut world = stage.build();
    let lost: u64 = (0..12).map(|_| play(&mut world, 1).ledger.lost).sum();
    let overgrown = around(MIDDLE)
        .into_iter()
        .filter(|&at| thing(&world, at).is_some())
        .count();
    assert!(overgrown > 0);
    assert_eq!(
        (eggs(&world).len(), lost),
        (6 - overgrown, overgrown as u64 * UNIT / 2)
    );
}

/// A colony of this many cells, in rows, with boulders in all other cells but a few at its end.
fn packed(changes: &str, count: i32, free: i32) -> Stage {
    let mut stage = Stage::wild(&format!("width=20 height=20 {changes}"));
    let at = |cell: i32| Hex::at(cell % 20, cell / 20);
    stage = (count + free..400).fold(stage, |stage, cell| stage.thing(at(cell), BOULDER));
    colony(stage, (0..count).map(at))
}

#[test]
fn a3_199_cells_live_and_200_turn_to_boulders_a_minute_after_they_are_counted() {
    let mut world = packed("", 199, 1).build();
    let mut minutes_at_199 = 0;
    while world.census().amoeba == 199 {
        play(&mut world, 1);
        minutes_at_199 += 1;
    }
    assert!(minutes_at_199 > 3);
    assert_eq!(world.census().amoeba, 200);
    play(&mut world, 1);
    assert_eq!(
        world.census().amoeba,
        200,
        "the minute in which they are counted"
    );
    play(&mut world, 1);
    // It was enclosed too, and boulders win that tie.
    let census = world.census();
    assert_eq!(
        (census.amoeba, census.diamonds, census.boulders),
        (0, 0, 400)
    );
    assert_eq!(
        world.chronicle().last().unwrap().event,
        Event::ColonyPetrified { cells: 200 }
    );
}

#[test]
fn a3_a_penned_colony_turns_to_diamonds_exactly_one_minute_later() {
    let mut world = packed("", 199, 0).after(1);
    assert_eq!(
        (world.census().amoeba, world.colonies()[0].is_enclosed),
        (199, true)
    );
    play(&mut world, 1);
    assert_eq!((world.census().amoeba, world.census().diamonds), (0, 199));
    let news = world.chronicle().last().unwrap();
    assert_eq!(
        (news.event, news.at),
        (
            Event::ColonyCrystallised { cells: 199 },
            Some(Hex::at(9, 4))
        )
    );
}

#[test]
fn a3_the_cave_may_be_the_whole_map() {
    // 400 × 200/880 is 90.9.
    let diamonds = |count| packed("cave=map", count, 0).after(2).census().diamonds;
    assert_eq!([diamonds(90), diamonds(91)], [90, 0]);
}

#[test]
fn a3_each_colony_has_its_own_count_and_timer() {
    let mut stage = colony(packed("amoeba_slow=50", 200, 200), [Hex::at(10, 18)]).at_minute(40);
    stage.wild_state().colonies[1].born_at = 30;
    let timers = Vec::from_iter(
        stage
            .clone()
            .build()
            .colonies()
            .iter()
            .map(|it| it.slow_minutes_left),
    );
    assert_eq!(timers, [10, 40]);
    assert_eq!(
        Vec::from_iter(stage.after(2).colonies().iter().map(|it| it.id)),
        [1]
    );
}

#[test]
fn a3_colonies_arise_by_themselves_at_the_chosen_rate() {
    let arisen = |rate| {
        let mut world = world(&format!(
            "mode=wild start=scattered density=0 amoeba_rate={rate}"
        ));
        play(&mut world, 3600);
        world
            .chronicle()
            .iter()
            .filter(|it| it.event == Event::ColonyArose)
            .count()
    };
    assert_eq!(arisen(0), 0);
    assert!((30..70).contains(&arisen(200)));
}

#[test]
fn a3_a_new_colony_has_seven_cells_and_half_of_them_draw_a_fly() {
    let stage = Stage::wild("width=400 height=400 amoeba_rate=200");
    let (mut world, mut flies) = (stage.build(), Vec::new());
    while flies.len() < 60 {
        play(&mut world, 1);
        let Some(&colony) = world.colonies().first() else {
            continue;
        };
        let fly = world.flies().next();
        if world.contains(colony.at + Hex::new(-20, 20))
            && world.contains(colony.at - Hex::new(-20, 20))
        {
            assert_eq!(colony.cells, 7);
            flies.push(fly.map(|it| it.kind));
            if let Some(fly) = fly {
                let reached = (0..14).fold(fly.at, |at, _| at.neighbour(fly.head));
                assert_eq!(Some(reached), world.chronicle().last().unwrap().at);
            }
        }
        for at in fly.map(|it| it.at).into_iter().chain([colony.at]) {
            dab_at(&mut world, Tool::Erase, at, 3);
        }
    }
    let count = |kind| flies.iter().filter(|&&it| it == kind).count();
    assert!((20..=40).contains(&count(None)), "{flies:?}");
    assert!(count(Some(FlyKind::Firefly)).min(count(Some(FlyKind::Butterfly))) >= 7);
}

#[test]
fn a3_no_colony_arises_where_no_cell_is_free() {
    let all = (0..128 * 128).map(|it| Hex::at(it % 128, it / 128));
    let stage = all.fold(
        Stage::wild("width=128 height=128 amoeba_rate=200"),
        |stage, at| stage.thing(at, BOULDER),
    );
    let world = stage.after(1500);
    assert!(
        world
            .chronicle()
            .iter()
            .all(|it| it.event != Event::ColonyArose)
    );
}

#[test]
fn a4_a_fly_that_touches_amoeba_blasts_seven_cells() {
    for (kind, remains) in [
        (FlyKind::Firefly, None),
        (FlyKind::Butterfly, Some(Thing::Diamond)),
    ] {
        let [touched, victim, rock, ..] = around(MIDDLE);
        let beyond = touched.neighbour(Direction::new(0));
        let stage =
            fly(colony(Stage::wild(""), [touched, beyond]), kind, MIDDLE, 0).thing(rock, BOULDER);
        let world = stage
            .creature(victim, 1, 2, 100)
            .of(1, Genes::default())
            .after(1);
        for at in around(MIDDLE).into_iter().chain([MIDDLE]) {
            assert_eq!(thing(&world, at), remains);
        }
        assert_eq!(
            thing(&world, beyond),
            Some(Thing::Amoeba),
            "amoeba does not itself explode"
        );
        assert_eq!(
            Vec::from_iter(world.endings().map(|it| it.fate)),
            [Fate::Blasted]
        );
        assert_eq!((world.blasts()[0].at, world.flies().count()), (MIDDLE, 0));
    }
}

#[test]
fn a4_fireflies_keep_a_wall_on_their_left_and_butterflies_on_their_right() {
    // Directions count clockwise on the screen, so a boulder on the left is circled by falling ones.
    for (kind, step) in [(FlyKind::Firefly, 5), (FlyKind::Butterfly, 1)] {
        let start = Hex::at(3, 8);
        let mut world = fly(Stage::wild("").thing(MIDDLE, BOULDER), kind, start, 0).after(4);
        assert_eq!(
            world.flies().next().unwrap().at,
            Hex::at(7, 8),
            "it flies straight in the open"
        );
        for minute in 1..=14 {
            play(&mut world, 1);
            let expected = MIDDLE.neighbour(Direction::new(3 + step * minute));
            assert_eq!(world.flies().next().unwrap().at, expected, "{kind:?}");
        }
    }
}

#[test]
fn a4_a_fly_follows_a_hexagons_wall_all_the_way_round_and_dies_in_two_days() {
    let stage = Stage::wild("width=32 height=32 levels=2 closed_1=0 closed_2=100");
    let mut world = fly(stage, FlyKind::Firefly, Hex::at(16, 16), 0).after(20);
    let mut visited = HashSet::new();
    for _ in 0..100 {
        play(&mut world, 1);
        visited.insert(world.flies().next().unwrap().at);
    }
    assert!(
        visited.len() >= 18
            && visited
                .iter()
                .all(|&at| world.cell(at).unwrap().blocked != 0)
    );
    play(&mut world, 2759);
    assert_eq!(world.flies().count(), 1);
    play(&mut world, 1);
    assert!(cells(&world).all(|(_, cell)| cell.thing.is_none()));
}

#[test]
fn a4_a_fly_goes_round_a_creature_without_following_it_and_waits_when_it_is_shut_in() {
    let guarded = Stage::wild("")
        .creature(MIDDLE, 1, 0, 100)
        .of(1, Genes::default());
    let mut world = fly(guarded, FlyKind::Firefly, Hex::at(7, 8), 0).build();
    for _ in 0..3 {
        play(&mut world, 1);
        let fly = world.flies().next().unwrap();
        assert_eq!((fly.head.index(), fly.has_moved), (1, true));
    }
    let world = fly(Stage::wild("closed_0=100"), FlyKind::Butterfly, MIDDLE, 2).after(1);
    let fly = world.flies().next().unwrap();
    assert_eq!(
        (fly.at, fly.head.index(), fly.has_moved),
        (MIDDLE, 2, false)
    );
}

#[test]
fn a4_a_flys_two_days_count_from_its_release() {
    let mut world = Stage::wild("").at_minute(5000).build();
    dab_at(&mut world, Tool::Fly(FlyKind::Firefly), MIDDLE, 0);
    play(&mut world, 1);
    assert_eq!(world.flies().count(), 1);
}

#[test]
fn a5_a_cell_of_amoeba_is_worth_a_quarter_of_a_creature() {
    let mut troop = Troop::new("cave=map", 1, 10, &[(Gene::Trunk, 15)]);
    troop.stage = colony(troop.stage, troop.places.iter().map(|at| around(*at)[0]));
    let (_, all) = troop.after_a_minute();
    let energy = |motive| {
        all.iter()
            .find(|it| it.motive == Some(motive))
            .unwrap()
            .energy
    };
    assert_eq!(energy(Motive::Grazing) - energy(Motive::Resting), UNIT / 4);
}

#[test]
fn a5_a_diamond_is_rich_food() {
    let stage = Stage::wild("").thing(Hex::at(9, 8), Thing::Diamond);
    let world = stage
        .creature(MIDDLE, 4, 0, 100)
        .of(1, Genes::default())
        .after(1);
    assert_eq!(
        (creatures(&world)[0].energy, world.census().diamonds),
        (100 + 2 * UNIT, 0)
    );
}

#[test]
fn a5_a_boulder_blocks_its_cell_until_it_is_bumped_to_pieces() {
    let (stage, rock) = (Stage::wild("").creature(MIDDLE, 1, 0, 100), Hex::at(9, 8));
    let mut world = stage
        .of(1, genes(&[(Gene::Horn, 15), (Gene::Restlessness, 15)]))
        .thing(rock, BOULDER)
        .build();
    let mut states = Vec::new();
    while let Some(Thing::Boulder { hits_left }) = thing(&world, rock) {
        assert_eq!(creatures(&world)[0].at, MIDDLE);
        states.push(hits_left);
        play(&mut world, 1);
    }
    assert!(
        (30..300).contains(&states.len()),
        "one bump in 16 is a blow"
    );
    states.dedup();
    assert!(states.into_iter().eq((1..=BOULDER_HITS).rev()));
}

#[test]
fn a5_a_long_trunk_grazes_amoeba() {
    let grazing = |trunk| {
        let mut troop = Troop::new("cave=map", 1, 10, &[(Gene::Trunk, trunk)]);
        troop.stage = colony(troop.stage, troop.places.iter().map(|at| around(*at)[0]));
        troop.sixteenths(Motive::Grazing)
    };
    assert_eq!([9, 10, 12].map(grazing), [0, 10, 12]);
}

#[test]
fn a2_no_egg_is_laid_in_it() {
    let mut troop = Troop::new("cave=map", 4, 100, &[]);
    troop.stage = colony(troop.stage, troop.places.iter().map(|at| around(*at)[3]));
    assert_eq!(troop.sixteenths(Motive::Breeding), 0);
}
