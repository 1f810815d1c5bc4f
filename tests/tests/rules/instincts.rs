use grows_sim::{Coat, Direction, FULL_PASTURE, Gene, Genes, Habitat, Hex};
use grows_tests::staging::{Stage, creatures};

use crate::livelihood::{GRAZER, HUNTER, MIDDLE, SUN_EATER, energy, land};

const EAST: Option<Direction> = Some(Direction::ALL[0]);
const WEST: Option<Direction> = Some(Direction::ALL[3]);

/// In how many of 40 meals a creature in the middle, facing north-east, chooses this course.
fn times(course: Option<Direction>, stage: &Stage, level: u8, genes: Genes) -> usize {
    let stage = stage
        .clone()
        .creature(MIDDLE, level, 5, energy(level, 26))
        .of(3, genes);
    let id = stage.snapshot.strips[0].creatures.len() as u64 - 1;
    let chooses = |meal: &u32| {
        let all = creatures(&stage.clone().at_minute(4 * meal + 3).after(1));
        all.iter()
            .any(|it| it.id == id && it.condition.goal == course)
    };
    (0..40).filter(chooses).count()
}

fn meadow() -> Stage {
    land(Habitat::Meadow, "sun_energy=100")
}

/// One of another lineage, some cells to the east.
fn with(stage: Stage, cells: i32, level: u8, genes: Genes) -> Stage {
    stage
        .creature(MIDDLE + Hex::new(cells, 0), level, 0, energy(level, 26))
        .of(2, genes)
}

#[test]
fn v6_with_no_urges_any_course_is_as_likely() {
    let courses = Direction::ALL.map(Some).into_iter().chain([None]);
    assert!(
        courses
            .map(|it| times(it, &meadow(), 1, GRAZER))
            .all(|it| (1..=13).contains(&it))
    );
}

#[test]
fn v6_appetite_draws_a_grazer_to_pasture_and_a_sun_eater_to_light() {
    let mut grazed = meadow();
    let pasture = &mut grazed.wild_state().pasture;
    pasture.fill(0);
    pasture[4 + 2] = FULL_PASTURE;
    assert_eq!(
        [15, 0].map(|it| times(EAST, &grazed, 3, GRAZER.with(Gene::Appetite, it))),
        [40, 0]
    );

    let shaded = with(meadow(), 4, 4, SUN_EATER);
    assert_eq!(
        [15, 0].map(|it| times(EAST, &shaded, 3, SUN_EATER.with(Gene::Appetite, it))),
        [0, 40]
    );
}

#[test]
fn v6_appetite_leads_off_frost_unless_there_is_fur() {
    let mut shore = land(Habitat::Frost, "");
    for row in 4..8 {
        shore.snapshot.strips[0].rocks[16 * row + 8..][..4].fill(Habitat::Meadow as u8);
    }
    let eager = HUNTER.with(Gene::Appetite, 15);
    assert!(
        times(EAST, &shore, 1, eager) == 40
            && times(EAST, &shore, 1, eager.with(Gene::Fur, 15)) < 30
    );
}

#[test]
fn v6_herding_draws_it_to_those_of_its_own_guild_and_coat() {
    let east = |herding, other| {
        times(
            EAST,
            &with(meadow(), 4, 4, other),
            3,
            GRAZER.with(Gene::Herding, herding),
        )
    };
    assert_eq!([east(15, GRAZER), east(0, GRAZER)], [40, 0]);
    assert!(east(15, SUN_EATER) < 14 && east(15, GRAZER.with_coat(Coat::Pied)) < 14);
}

#[test]
fn v6_pursuit_draws_a_hunter_to_prey_as_far_as_its_eyes_reach() {
    let east = |eyes, cells, prey| {
        let hunter = HUNTER.with(Gene::Pursuit, 15).with(Gene::Eyes, eyes);
        times(EAST, &with(meadow(), cells, prey, SUN_EATER), 5, hunter)
    };
    assert_eq!([east(0, 2, 2), east(3, 3, 2), east(6, 4, 2)], [40; 3]);
    assert!(
        [east(2, 3, 2), east(5, 4, 2), east(15, 5, 2), east(0, 2, 3)]
            .iter()
            .all(|&it| it < 14)
    );
}

#[test]
fn v6_caution_drives_it_from_a_hunter_in_sight() {
    let west = |caution, eyes, other| {
        let wary = SUN_EATER
            .with(Gene::Caution, caution)
            .with(Gene::Eyes, eyes);
        times(WEST, &with(meadow(), 4, 5, other), 2, wary)
    };
    assert_eq!(west(10, 6, HUNTER), 40);
    assert!(
        [west(0, 6, HUNTER), west(10, 5, HUNTER), west(10, 6, GRAZER)]
            .iter()
            .all(|&it| it < 14)
    );
}

#[test]
fn v6_wanderlust_keeps_it_going_or_turns_it_back() {
    let taking = |way, wanderlust| {
        times(
            Some(Direction::new(way)),
            &meadow(),
            1,
            GRAZER.with(Gene::Wanderlust, wanderlust),
        )
    };
    assert_eq!([taking(5, 15), taking(2, 0)], [40; 2]);
}

#[test]
fn v6_it_chooses_no_way_that_a_wall_bars() {
    let cell = land(Habitat::Meadow, "closed_0=100 wall_strength=1000000");
    assert_eq!(times(None, &cell, 1, GRAZER.with(Gene::Wanderlust, 15)), 40);
}
