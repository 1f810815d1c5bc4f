use grows_sim::{Gene, Habitat, Hex, Motive, Thing};
use grows_tests::ledger::{balance, total_energy};
use grows_tests::staging::{Stage, UNIT, creatures, play};

use crate::livelihood::{energy, land};
use crate::troop::{Troop, genes};

#[test]
fn v9_a_horn_mines_walls_which_pays_and_wears_them() {
    let miners = |horn| {
        Troop::new(
            "closed_0=100 upkeep=100 wall_strength=1000000",
            1,
            50,
            &[(Gene::Horn, horn)],
        )
    };
    assert_eq!(
        [0, 7, 15].map(|horn| miners(horn).sixteenths(Motive::Mining)),
        [1, 8, 16]
    );

    let (world, all) = miners(7).after_a_minute();
    let energies = |motive| {
        all.iter()
            .filter(move |it| it.motive == Some(motive))
            .map(|it| it.energy)
    };
    assert!(energies(Motive::Mining).min() > energies(Motive::Resting).max());
    let blows = world.outline().worn_walls.len();
    assert!((30..75).contains(&blows), "{blows}");
}

#[test]
fn v9_a_bump_wins_ore_which_also_repays_a_blow() {
    for (rock, ore) in [(0, 10), (3, 30)] {
        let miners = |changes: &str| {
            let changes = format!("upkeep=100 wall_strength=1000000 ground=varied {changes}");
            let mut troop = Troop::new(&changes, 1, 50, &[(Gene::Horn, 15)]);
            troop.stage = troop.stage.all_rock(rock);
            troop
        };
        let mut world = miners("closed_0=100").stage.build();
        let foraged = play(&mut world, 1).ledger.foraged;
        let wear: u64 = world
            .walls()
            .map(|it| it.first_strength - it.strength)
            .sum();
        assert_eq!(foraged, 1600 * ore + wear);
        let smashers = miners("").by(0, Thing::Boulder { hits_left: 6 });
        assert_eq!(
            play(&mut smashers.stage.build(), 1).ledger.foraged,
            1600 * ore
        );
    }
}

#[test]
fn v9_a_blow_has_a_sixteenth_of_its_force_for_each_step_of_horn() {
    for horn in [3, 15] {
        let troop = Troop::new(
            "closed_0=100 wall_strength=1000000",
            1,
            50,
            &[(Gene::Horn, horn)],
        );
        let (world, _) = troop.after_a_minute();
        let wear = world.walls().map(|it| it.first_strength - it.strength);
        assert_eq!(wear.max(), Some(UNIT / 20 * u64::from(horn + 1) / 16));
    }
}

#[test]
fn v9_ore_that_a_full_miner_has_no_room_for_is_spilled() {
    let stage = land(
        Habitat::Flint,
        "width=4 height=4 closed_0=100 upkeep=100 sun_energy=1000",
    );
    let miner = genes(&[(Gene::Horn, 3), (Gene::Armour, 15)]);
    let mut world = stage
        .creature(Hex::at(1, 1), 1, 0, energy(1, 100))
        .of(3, miner)
        .build();
    let mut filled = 0;
    for _ in 0..20 {
        let expected = total_energy(&world) + balance(play(&mut world, 1).ledger);
        assert_eq!(total_energy(&world), expected);
        filled += usize::from(creatures(&world)[0].energy == energy(1, 100));
    }
    assert!(filled > 0);
}

#[test]
fn v9_the_rim_gives_no_ore() {
    let stage = Stage::wild("width=1 height=1 upkeep=10").creature(Hex::at(0, 0), 1, 0, UNIT);
    let mut world = stage.of(1, genes(&[(Gene::Horn, 15)])).build();
    assert!((0..40).all(|_| play(&mut world, 1).ledger.foraged == 0));
}

#[test]
fn v9_a_fallen_wall_leaves_diamonds_beside_it() {
    let (world, _) =
        Troop::new("closed_0=100 wall_strength=1", 1, 50, &[(Gene::Horn, 15)]).after_a_minute();
    let diamonds = Vec::from_iter(world.things_in_rows(0..200));
    // The miner stands on one side of each wall.
    let percent = 100 * diamonds.len() / world.fallen_walls().len();
    assert!((15..=35).contains(&percent), "{percent}");
    for (at, thing) in diamonds {
        let mut edges = world.fallen_walls().iter().flat_map(|wall| wall.edges());
        assert!(
            thing == Thing::Diamond
                && edges.any(|(from, way)| [from, from.neighbour(way)].contains(&at))
        );
    }
}
