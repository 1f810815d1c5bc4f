use std::collections::BTreeSet;

use grows_sim::{Creature, Direction, Habitat, MINUTES_PER_DAY, World};
use grows_tests::staging::{cells, play, world};

fn continents(world: &World) -> BTreeSet<usize> {
    cells(world)
        .filter_map(|(at, _)| world.continent_at(at))
        .collect()
}

#[test]
fn m7_continents_cradles_and_room_for_lineages_grow_with_the_map() {
    let figures = |changes: &str| {
        let world = world(&format!("mode=wild {changes}"));
        let settled = BTreeSet::from_iter(
            world
                .cradles()
                .iter()
                .filter_map(|it| world.continent_at(it.centre)),
        );
        assert_eq!(settled, continents(&world), "{changes}");
        (
            settled.len(),
            world.cradles().len(),
            world.lineage_limits().living,
        )
    };
    assert_eq!(figures("width=255 height=128").0, 1);
    assert_eq!(figures(""), (4, 6, 192));
    assert_eq!(figures("width=512 height=512"), (9, 12, 320));
    assert_eq!(figures("ground=varied"), (1, 6, 192));
}

#[test]
fn m7_a_great_wall_stands_on_every_edge_between_two_continents() {
    for changes in [
        "seed=1",
        "seed=2 levels=2 width=300 height=40",
        "seed=3 levels=0 height=20 closed_0=5",
    ] {
        let world = world(&format!("mode=wild {changes}"));
        let (mut borders, mut great) = (0, 0);
        for (at, cell) in cells(&world) {
            for way in Direction::ALL
                .into_iter()
                .filter(|&way| world.contains(at.neighbour(way)))
            {
                let is_border = world.continent_at(at) != world.continent_at(at.neighbour(way));
                let is_closed = cell.blocked >> way.index() & 1 == 1;
                let is_great = is_closed && world.wall_at(at, way).unwrap().is_great;
                assert!(is_great || !is_border, "{changes}: {at:?} {way:?}");
                great += usize::from(is_great);
                borders += usize::from(is_border);
            }
        }
        // A side that is partly on a border is great from end to end.
        assert!(borders > 20 && great < 2 * borders);
    }
}

#[test]
fn m7_frost_moss_meadow_and_flint_lie_in_belts_from_north_to_south() {
    let mut rows = [(0, 0); 4];
    for seed in 0..16 {
        for (at, cell) in cells(&world(&format!("mode=wild seed={seed}"))) {
            let (sum, count) = &mut rows[Habitat::of_rock(cell.rock) as usize];
            (*sum, *count) = (*sum + at.r, *count + 1);
        }
    }
    let mean = |habitat: Habitat| rows[habitat as usize].0 / rows[habitat as usize].1;
    assert!(
        [
            Habitat::Frost,
            Habitat::Moss,
            Habitat::Meadow,
            Habitat::Flint
        ]
        .map(mean)
        .is_sorted()
    );
}

#[test]
fn v1_no_life_crosses_a_great_wall_that_stands() {
    let mut world = world("mode=wild width=256 height=64 seed=5 cradles=1 wall_strength=60000000");
    let home = world.continent_at(world.cradles()[0].centre);
    play(&mut world, 5 * MINUTES_PER_DAY);
    let creatures = Vec::from_iter(world.creatures_in_rows(0..64));
    let is_at_the_wall = |it: &Creature| {
        Direction::ALL
            .into_iter()
            .any(|way| world.wall_at(it.at, way).is_some_and(|wall| wall.is_great))
    };
    assert!(creatures.iter().any(is_at_the_wall));
    assert!(creatures.iter().all(|it| world.continent_at(it.at) == home));
}
