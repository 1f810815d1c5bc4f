use std::collections::HashSet;

use grows_sim::{Deed, Direction, Hex, World};
use grows_tests::model::Model;
use grows_tests::staging::{Stage, UNIT, creatures, eggs, play, world};

const HERE: Hex = Hex::at(8, 8);
const EAST: Hex = Hex::at(9, 8);
const WEST: Hex = Hex::at(7, 8);
const WALLED: &str = "closed_0=100 wall_strength=60000000";

fn deed_of(world: &World, id: u64) -> Deed {
    creatures(world)
        .iter()
        .find(|creature| creature.id == id)
        .unwrap()
        .deed
}

fn levels(world: &World) -> Vec<u8> {
    creatures(world)
        .iter()
        .map(|creature| creature.level)
        .collect()
}

fn egg_levels(world: &World) -> Vec<u8> {
    eggs(world).iter().map(|egg| egg.level).collect()
}

#[test]
fn c1_a_cell_holds_one_creature_which_faces_one_of_six_ways() {
    let mut world = world("width=24 height=140 start=scattered density=100");
    for _ in 0..100 {
        play(&mut world, 1);
        let all = creatures(&world);
        assert_eq!(
            all.iter().map(|one| one.at).collect::<HashSet<_>>().len(),
            all.len()
        );
        assert_eq!(
            all.iter().map(|one| one.head).collect::<HashSet<_>>(),
            Direction::ALL.into()
        );
    }
}

#[test]
fn c2_a_spin_is_sixty_degrees_either_way() {
    let mut world = Stage::new("spin_chance=100")
        .creature(HERE, 1, 0, 0)
        .build();
    let mut turns = [0; 6];
    for _ in 0..1000 {
        let before = creatures(&world)[0].head.index();
        play(&mut world, 1);
        turns[usize::from((6 + creatures(&world)[0].head.index() - before) % 6)] += 1;
    }
    assert_eq!((turns[1] + turns[5], creatures(&world)[0].at), (1000, HERE));
    assert!((440..560).contains(&turns[1]));
}

#[test]
fn c3_a_creature_moves_to_its_head_unless_blocked() {
    for way in Direction::ALL {
        let world = Stage::new("").creature(HERE, 1, way.index(), 0).after(1);
        assert_eq!(creatures(&world)[0].at, HERE.neighbour(way));
    }
    let stays = |stage: Stage, at: Hex| {
        assert_eq!(creatures(&stage.creature(at, 1, 0, 0).after(1))[0].at, at)
    };
    stays(Stage::new("").creature(EAST, 2, 0, 0), HERE);
    stays(Stage::new(WALLED), HERE);
    stays(Stage::new(""), Hex::at(15, 8));
}

#[test]
fn c4_a_bump_costs_by_level_wall_and_energy_within_its_limits() {
    // The middle hexagon's wall of level 1 runs along the east of `EAST`.
    let cost = |changes: &str, level: u8, energy: u64| {
        let mut world = Stage::new(changes).creature(EAST, level, 0, energy).build();
        let strength = |world: &World| {
            world
                .wall_at(EAST, Direction::ALL[0])
                .map_or(0, |wall| wall.strength)
        };
        let before = strength(&world);
        play(&mut world, 1);
        assert_eq!(
            before - strength(&world),
            energy - creatures(&world)[0].energy
        );
        (before - strength(&world), before)
    };
    let high_wall = "levels=1 closed_1=100";
    assert_eq!(cost(WALLED, 1, 10_000).0, 1000);
    assert_eq!(cost(WALLED, 1, 5000).0, 500);
    assert_eq!(cost(&format!("{WALLED} bump_share=30"), 1, 10_000).0, 3000);
    assert_eq!(cost(high_wall, 1, 10_000).0, 2000);
    assert_eq!(cost(high_wall, 4, 10_000).0, 1250);
    assert_eq!(
        cost(&format!("{high_wall} bump_share=50"), 1, 10_000).0,
        5000
    );
    let (paid, strength) = cost("closed_0=100 wall_strength=100", 1, 10_000);
    assert_eq!(paid, strength);
}

#[test]
fn c5_a_creature_eats_what_is_at_its_head_and_three_levels_below() {
    let meal = |changes: &str, head: u8, prey_level: u8, energy: u64| {
        let stage =
            Stage::new(&format!("spin_chance=100 {changes}")).creature(HERE, 5, head, energy);
        creatures(&stage.creature(EAST, prey_level, 0, 700).after(1))
    };
    let fed = meal("", 0, 2, 1000);
    assert_eq!(
        (fed.len(), fed[0].at, fed[0].energy, fed[0].deed),
        (1, HERE, 1700, Deed::Ate)
    );
    assert_eq!(meal("", 0, 1, 16 * UNIT - 1)[0].energy, 16 * UNIT);
    assert_eq!(meal("", 0, 3, 1000).len(), 2);
    assert_eq!(meal("", 1, 2, 1000).len(), 2);
    assert_eq!(meal(WALLED, 0, 2, 1000).len(), 2);
}

#[test]
fn c6_neighbours_of_one_level_combine_whichever_way_they_face() {
    for way in Direction::ALL {
        let pair = |changes: &str, other_level: u8| {
            let stage = Stage::new(&format!("spin_chance=100 {changes}")).creature(HERE, 3, 2, 100);
            creatures(
                &stage
                    .creature(HERE.neighbour(way), other_level, 4, 20)
                    .after(1),
            )
        };
        let [one] = pair("", 3)[..] else {
            panic!("they did not combine")
        };
        assert_eq!((one.level, one.energy), (4, 120));
        assert_eq!(one.at, [HERE, HERE.neighbour(way)][one.id as usize]);
        assert!(matches!(one.deed, Deed::Combined { .. }), "it acted again");
        assert_eq!((pair("", 4).len(), pair(WALLED, 3).len()), (2, 2));
    }
}

#[test]
fn c7_an_egg_goes_behind_through_walls_and_under_occupants() {
    for (level, expected) in [
        (1, vec![]),
        (2, vec![1]),
        (4, vec![1, 2, 3]),
        (9, vec![5, 6, 7, 8]),
    ] {
        let mut laid = HashSet::new();
        for seed in 0..40 {
            let stage = Stage::new(&format!(
                "{WALLED} lay_chance=100 spin_chance=100 seed={seed}"
            ));
            let full = UNIT << (level - 1);
            let world = stage
                .creature(HERE, level, 0, full)
                .creature(WEST, 1, 0, 0)
                .after(1);
            for egg in eggs(&world) {
                assert_eq!((egg.at, egg.energy), (WEST, UNIT << (egg.level - 1) >> 1));
                assert_eq!(creatures(&world)[1].energy, full - egg.energy);
                laid.insert(egg.level);
            }
        }
        assert_eq!(laid, HashSet::from_iter(expected));
    }
}

#[test]
fn c8_an_egg_hatches_on_time_and_only_in_a_free_cell() {
    let stage = Stage::new("lay_chance=100 hatch_time=7").creature(HERE, 9, 0, 256 * UNIT);
    let egg = eggs(&stage.at_minute(39).after(1))[0];
    assert_eq!(
        (egg.laid_at, egg.ripe_at),
        (40, 40 + 7 * u32::from(egg.level))
    );

    let stage = Stage::new("spin_chance=100").egg(HERE, 2, 20);
    assert_eq!(levels(&stage.clone().after(19)), []);
    let hatched = creatures(&stage.clone().after(20))[0];
    assert_eq!(
        (hatched.at, hatched.level, hatched.energy, hatched.deed),
        (HERE, 2, UNIT, Deed::Hatched)
    );
    assert_eq!(egg_levels(&stage.creature(HERE, 1, 0, 0).after(100)), [2]);
}

#[test]
fn c8_the_oldest_ripe_egg_hatches_and_eats_until_nearly_full() {
    let nest = |eggs: &[(u8, u32)]| {
        let stage = Stage::new("hatch_time=1").at_minute(99);
        let world = eggs
            .iter()
            .fold(stage, |stage, &(level, ripe_at)| {
                stage.egg(HERE, level, ripe_at)
            })
            .after(1);
        let hatchling = creatures(&world)[0];
        (
            hatchling.level,
            hatchling.energy * 32 / hatchling.max_energy,
            egg_levels(&world),
        )
    };
    assert_eq!(nest(&[(9, 101), (2, 100), (3, 99)]), (2, 16, vec![9, 3]));
    assert_eq!(
        nest(&[(3, 90), (3, 91), (2, 101)]),
        (3, 24, vec![3]),
        "an equal egg would fill it"
    );
    assert_eq!(
        nest(&[(5, 90), (4, 91), (3, 92), (2, 93), (1, 94)]),
        (5, 30, vec![1]),
        "nearly full"
    );
}

#[test]
fn c9_eggs_hatch_first_and_then_levels_act_from_the_lowest() {
    // The prey steps away before its hunter's turn; a hatchling has no such chance.
    let chase = Stage::new("").creature(HERE, 4, 0, 0);
    assert_eq!(
        levels(&chase.clone().creature(EAST, 1, 0, 0).after(1)),
        [4, 1]
    );
    assert_eq!(
        deed_of(&chase.at_minute(9).egg(EAST, 1, 10).after(1), 0),
        Deed::Ate
    );
}

#[test]
fn c9_within_a_level_colours_act_in_a_shuffled_order_and_the_actor_keeps_its_id() {
    let mut survivors = HashSet::new();
    for minute in 0..20 {
        let world = Stage::new("")
            .at_minute(minute)
            .creature(HERE, 1, 0, 0)
            .creature(EAST, 1, 0, 0)
            .after(1);
        let ranks = Model::of(&world).dice().colour_ranks();
        let rank = |at: Hex| ranks[(at.q + 5 * at.r).rem_euclid(7) as usize];
        assert_eq!(creatures(&world)[0].id, u64::from(rank(EAST) < rank(HERE)));
        survivors.insert(creatures(&world)[0].id);
    }
    assert_eq!(survivors.len(), 2);
}

#[test]
fn c9_an_id_is_the_minute_and_cell_of_birth() {
    let world = Stage::new("").egg(Hex::at(3, 5), 1, 10).after(12);
    assert_eq!(creatures(&world)[0].id, (10 << 24) + 5 * 16 + 3);
}

#[test]
fn c10_it_combines_else_eats_else_lays_else_moves() {
    let choice = |stage: Stage| deed_of(&stage.after(1), 0);
    let warm = |energy| Stage::new("lay_chance=100 lay_warmth=50").creature(HERE, 5, 0, energy);
    // Prey and mate are hatchlings, which stay put.
    let with = |stage: Stage, at, level| stage.at_minute(99).egg(at, level, 100);
    let with_prey = with(warm(8 * UNIT), EAST, 1);
    assert!(matches!(
        choice(with(with_prey.clone(), WEST, 5)),
        Deed::Combined { .. }
    ));
    assert_eq!(choice(with_prey), Deed::Ate);
    assert_eq!(choice(warm(8 * UNIT)), Deed::Laid);
    assert_eq!(choice(warm(8 * UNIT - 1)), Deed::Moved);
}

#[test]
fn c10_it_lays_neither_off_the_map_nor_on_six_eggs() {
    let layer = |at| Stage::new("lay_chance=100").creature(at, 5, 0, 16 * UNIT);
    assert_eq!(deed_of(&layer(Hex::at(0, 8)).after(1), 0), Deed::Moved);
    for (waiting, deed) in [(5, Deed::Laid), (6, Deed::Moved)] {
        let world = (0..waiting)
            .fold(layer(HERE), |stage, _| stage.egg(WEST, 1, 10))
            .after(1);
        assert_eq!((deed_of(&world, 0), eggs(&world).len()), (deed, 6));
    }
}
