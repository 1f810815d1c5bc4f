use std::collections::BTreeSet;

use grows_sim::{Event, Fate, Gene, Genes, Habitat, Hex, Mouth, Origin, World};
use grows_tests::staging::{Stage, cells, creatures, eggs, world};

use crate::troop::{Troop, genes};

/// Every gene is 7, but for a mouth of three fives.
fn middling() -> Genes {
    genes(&Gene::ALL.map(|gene| (gene, if Mouth::PARTS.contains(&gene) { 5 } else { 7 })))
}

fn eggs_at(mutation_percent: u8) -> Vec<Genes> {
    let (world, _) =
        Troop::of(&format!("mutation={mutation_percent}"), 4, 100, middling()).after_a_minute();
    eggs(&world)
        .iter()
        .map(|egg| egg.heritage.unwrap().genes)
        .collect()
}

#[test]
fn v2_eggs_mutate_at_the_chosen_rate_in_three_genes() {
    let distances =
        |percent| Vec::from_iter(eggs_at(percent).iter().map(|it| it.distance(middling())));
    let (none, some, mut all) = (distances(0), distances(50), distances(100));
    assert!(none.len() > 300 && none.iter().all(|&steps| steps == 0));
    let percent = 100 * some.iter().filter(|&&steps| steps > 0).count() / some.len();
    assert!((42..=58).contains(&percent), "{percent}");
    all.sort_unstable();
    assert!((5..=6).contains(&all[all.len() / 2]) && all[all.len() - 1] > 12);
}

#[test]
fn v2_any_gene_mutates_either_way_and_the_mouth_keeps_its_points() {
    let all = eggs_at(100);
    for gene in Gene::ALL {
        let moves = BTreeSet::from_iter(
            all.iter()
                .map(|it| it.get(gene) as i8 - middling().get(gene) as i8),
        );
        assert!(moves.is_superset(&(-2..=2).collect()), "{gene:?}");
    }
    assert!(
        all.iter()
            .all(|it| Mouth::PARTS.map(|part| it.get(part)).iter().sum::<u8>() == 15)
    );
}

#[test]
fn v2_each_cradle_or_else_each_rock_founds_a_lineage() {
    let cradled = world("mode=wild width=96 height=96 cradles=5");
    assert_eq!(cradled.lineages().len(), 5);
    for (lineage, cradle) in cradled.lineages().iter().zip(cradled.cradles()) {
        let mut own = creatures(&cradled);
        own.retain(|it| it.heritage.unwrap().lineage == lineage.id);
        assert!(own.len() > 10 && own.iter().all(|it| cradle.cells().any(|at| at == it.at)));
        assert_eq!(lineage.home_rock, cradled.cell(cradle.centre).unwrap().rock);
    }
    let crowded = world("mode=wild width=160 height=160 cradles=40");
    assert_eq!(
        (crowded.cradles().len(), crowded.lineages().len()),
        (39, 36)
    );

    let scattered = world("mode=wild width=96 height=96 start=scattered");
    assert_eq!(scattered.lineages().len(), 4);
    for creature in creatures(&scattered) {
        let lineage = scattered
            .lineage(creature.heritage.unwrap().lineage)
            .unwrap();
        assert_eq!(lineage.home_rock, scattered.cell(creature.at).unwrap().rock);
    }
}

#[test]
fn v2_cradles_lie_well_apart_and_keep_to_different_rocks() {
    for seed in 0..3 {
        let world = world(&format!(
            "mode=wild width=128 height=128 levels=2 cradles=4 ground=varied seed={seed}"
        ));
        let rocks = BTreeSet::from_iter(world.lineages().iter().map(|it| it.home_rock));
        assert_eq!(rocks.len(), 4, "seed {seed}");
        let centres = || world.cradles().iter().map(|it| it.centre);
        assert!(
            centres().all(|one| centres().all(|other| one == other || (one - other).length() > 15))
        );
    }
}

#[test]
fn v2_founders_are_within_two_steps_of_sound_with_a_head_start_at_home() {
    let mut offsets = [BTreeSet::new(), BTreeSet::new()];
    for seed in 0..10 {
        let world = world(&format!(
            "mode=wild width=48 height=48 start=scattered seed={seed}"
        ));
        for lineage in world.lineages() {
            let favoured = Habitat::of_rock(lineage.home_rock).favoured_gene();
            assert_eq!(
                Mouth::PARTS
                    .map(|it| lineage.first_genes.get(it))
                    .iter()
                    .sum::<u8>(),
                15
            );
            for gene in Gene::ALL
                .into_iter()
                .filter(|it| !Mouth::PARTS.contains(it))
            {
                let offset = lineage.first_genes.get(gene) as i8 - Genes::SOUND.get(gene) as i8;
                offsets[usize::from(gene == favoured)].insert(offset);
            }
        }
    }
    assert_eq!(offsets, [(-2..=2).collect(), (0..=4).collect()]);
}

#[test]
fn v2_only_kin_combine_and_they_cross_their_genes() {
    let high = Gene::ALL.map(|gene| (gene, 9));
    let (strangers, _) = Troop::new("", 2, 1, &[])
        .beside(1, 2, 2, &high)
        .after_a_minute();
    assert_eq!(creatures(&strangers).len(), 3200);

    let (kin, _) = Troop::new("", 2, 1, &[])
        .beside(1, 2, 1, &high)
        .after_a_minute();
    let combined = creatures(&kin);
    assert_eq!(combined.len(), 1600);
    assert!(kin.endings().all(
        |it| matches!(it.fate, Fate::Combined { into } if combined.iter().any(|it| it.id == into))
    ));
    let all = Vec::from_iter(combined.iter().map(|it| it.heritage.unwrap().genes));
    for gene in Gene::ALL {
        let [low, high] = [Genes::BLANK.get(gene), 9]
            .map(|value| all.iter().filter(|it| it.get(gene) == value).count());
        assert!(
            low + high == 1600 && (720..880).contains(&low),
            "{gene:?}: {low}"
        );
    }
    let unmixed = all
        .iter()
        .filter(|it| [0, 112].contains(&it.distance(Genes::BLANK)));
    assert!(unmixed.count() < 5);
    assert!(
        all.iter()
            .all(|it| Mouth::PARTS.map(|part| it.get(part)) == [it.get(Gene::Jaws); 3])
    );
}

/// A sun-eater's genes, this many steps from [`Genes::BLANK`].
fn drifted(steps: u8) -> Genes {
    genes(&[
        (Gene::Fur, steps / 3),
        (Gene::Eyes, (steps + 1) / 3),
        (Gene::Armour, steps.div_ceil(3)),
    ])
}

/// One lineage of adults with nothing to lay, a minute before a check. `is_odd` picks those whose
/// genes are `steps` away from the others'. The bottom half of the map is rock 1.
fn after_a_check(steps: u8, is_odd: impl Fn(Hex) -> bool) -> World {
    let mut stage = Stage::wild("width=64 height=64 ground=varied")
        .at_minute(359)
        .all_rock(0);
    stage.snapshot.strips[0].rocks[32 * 64..].fill(1);
    let odd = drifted(steps);
    for (at, _) in cells(&stage.clone().build()).filter(|(at, _)| (at.q + 5 * at.r) % 7 == 0) {
        stage = stage
            .creature(at, 5, 0, 100)
            .of(1, if is_odd(at) { odd } else { Genes::default() });
    }
    stage.after(1)
}

#[test]
fn v2_a_group_whose_genes_have_drifted_becomes_a_lineage() {
    let world = after_a_check(45, |at| at.r >= 48);
    let child = world.lineage(3).unwrap();
    assert_eq!(
        (child.parent, child.origin, child.home_rock),
        (Some(1), Origin::Split, 1)
    );
    assert_eq!(child.first_genes, drifted(45));
    assert_ne!(child.colour, world.lineage(1).unwrap().colour);
    assert!(
        world
            .chronicle()
            .iter()
            .any(|it| it.event == Event::LineageBorn { lineage: 3 })
    );
    for heritage in creatures(&world)
        .iter()
        .filter(|it| it.at.r.abs_diff(48) > 1)
        .map(|it| it.heritage.unwrap())
    {
        assert_eq!(heritage.lineage == 3, heritage.genes == child.first_genes);
    }
}

#[test]
fn v2_no_lineage_splits_by_renaming_alone() {
    let splits = |world: World| world.lineages().len() - 2;
    assert_eq!(splits(after_a_check(0, |_| false)), 0, "all alike");
    assert_eq!(
        splits(after_a_check(45, |at| at.r % 2 == 0)),
        0,
        "different, but mingled"
    );
    assert_eq!(
        splits(after_a_check(45, |at| at.r >= 48 && at.column() < 16)),
        0,
        "too few"
    );
    assert_eq!(
        splits(after_a_check(35, |at| at.r >= 48)),
        0,
        "not far enough for so few"
    );
    assert_eq!(
        [27, 28].map(|steps| splits(after_a_check(steps, |at| at.r >= 32))),
        [0, 1]
    );
}

/// Adults of lineage 1 that are shut in their cells, a minute before a check. Each patch is the row
/// and column of a square of 16×16 cells, its creatures, and the steps that they have taken.
fn patches(patches: &[(i32, i32, i32, u8)]) -> Stage {
    let mut stage = Stage::wild("width=80 height=80 closed_0=100").at_minute(719);
    for &(row, column, count, steps) in patches {
        let genes = drifted(steps);
        for it in 0..count {
            let at = Hex::at(16 * column + it % 16, 16 * row + it / 16);
            stage = stage.creature(at, 5, 0, 100).of(1, genes);
        }
    }
    stage
}

/// The creatures of each lineage that has split off.
fn offshoots(stage: Stage) -> Vec<u64> {
    let world = stage.after(1);
    let split = world
        .lineages()
        .iter()
        .filter(|it| it.origin == Origin::Split);
    split.map(|it| it.population).collect()
}

#[test]
fn v2_a_larger_group_splits_on_fewer_steps() {
    let split = |count: i32, steps| {
        let group = (0..4).map(|it| (0, it, (count - 250 * it).clamp(0, 250), steps));
        let rest = (0..5).map(|it| (4, it, 250, 0));
        offshoots(patches(&Vec::from_iter(group.chain(rest))))
    };
    for (count, steps) in [(100, 36), (200, 28), (400, 22), (800, 17)] {
        assert_eq!(split(count, steps), [count as u64]);
        assert_eq!([split(count - 1, steps), split(count, steps - 1)], [[]; 2]);
    }
}

#[test]
fn v2_a_group_takes_in_like_squares_on_all_four_sides_and_no_others() {
    // The arms are too thin to start a group from.
    let cross = [
        (2, 2, 60, 45),
        (1, 2, 11, 45),
        (3, 2, 12, 45),
        (2, 1, 13, 45),
        (2, 3, 14, 45),
    ];
    let others = [
        (1, 1, 15, 0),
        (4, 4, 15, 45),
        (0, 2, 250, 0),
        (0, 0, 250, 0),
    ];
    assert_eq!(offshoots(patches(&[&cross[..], &others].concat())), [110]);
}

#[test]
fn v2_thirty_of_another_guild_split_off_even_if_they_are_mingled() {
    let with_grazers = |count: usize| {
        let mut stage = patches(&[(0, 0, 120, 0)]);
        for creature in stage.snapshot.strips[0]
            .creatures
            .iter_mut()
            .step_by(4)
            .take(count)
        {
            creature.genome = Some((1, genes(&[(Gene::Trunk, 8)])));
        }
        offshoots(stage)
    };
    assert_eq!([29, 30].map(with_grazers), [vec![], vec![30]]);
}

#[test]
fn v2_of_two_neighbours_in_one_colour_the_smaller_takes_another() {
    let colours = |column: i32| {
        let mut stage = patches(&[(0, 0, 20, 0)]);
        for it in 0..5 {
            stage = stage
                .creature(Hex::at(16 * column + it, 9), 5, 0, 100)
                .of(2, drifted(0));
        }
        let world = stage.after(1);
        [1, 2].map(|id| world.lineage(id).unwrap().colour)
    };
    assert!(matches!(
        [0, 1, 3].map(colours),
        [[0, 1..=15], [0, 1..=15], [0, 0]]
    ));
}

#[test]
fn v2_the_larger_part_keeps_the_name_and_eggs_go_with_their_group() {
    let mut stage = patches(&[(0, 0, 120, 0), (3, 3, 200, 45)]);
    for at in [Hex::at(0, 0), Hex::at(48, 48), Hex::at(1, 0)] {
        stage = stage.egg(at, 1, 725);
    }
    for (egg, lineage) in stage.snapshot.strips[0].eggs.iter_mut().zip([1, 1, 2]) {
        egg.genome = Some((lineage, Genes::SOUND));
    }
    let world = stage.after(1);
    assert_eq!(world.census().lineages, [(1, 200), (2, 0), (3, 120)]);
    let mut eggs = eggs(&world);
    eggs.sort_by_key(|it| (it.at.r, it.at.q));
    assert!(
        eggs.iter()
            .map(|it| it.heritage.unwrap().lineage)
            .eq([3, 2, 1])
    );
    assert_eq!(world.lineage(3).unwrap().birthplace, Hex::at(12, 3));
}

#[test]
fn v2_splitting_waits_for_the_sixth_hour_and_for_room_for_16_more_lineages() {
    let parted = || patches(&[(0, 0, 120, 45), (3, 3, 200, 0)]);
    assert_eq!(offshoots(parted().at_minute(689)), []);
    let among = |living| offshoots((2..living).fold(parted(), |stage, _| stage.lineage(0)));
    assert_eq!([among(87), among(88)], [vec![120], vec![]]);
}

#[test]
fn v2_a_lineages_genes_are_its_rounded_mean_when_it_last_had_creatures() {
    let mut stage = patches(&[(0, 0, 2, 10), (1, 1, 1, 2)]).egg(Hex::at(70, 70), 1, 725);
    stage.snapshot.strips[0].eggs[0].genome = Some((2, Genes::default()));
    let world = stage.after(1);
    assert_eq!(
        world.history().last().unwrap().creatures_by_level,
        [0, 0, 0, 0, 3]
    );
    let rounded = genes(&[(Gene::Fur, 2), (Gene::Eyes, 2), (Gene::Armour, 3)]);
    assert_eq!(
        [1, 2].map(|id| world.lineage(id).unwrap().genes),
        [rounded, Genes::SOUND]
    );
}

#[test]
fn v2_a_lineage_ends_when_it_has_neither_creatures_nor_eggs() {
    let mut stage = Stage::wild("hatch_time=31")
        .egg(Hex::at(3, 3), 1, 31)
        .lineage(0);
    stage.snapshot.strips[0].eggs[0].genome = Some((2, Genes::SOUND));
    let world = stage
        .creature(Hex::at(8, 8), 1, 0, 100)
        .of(1, Genes::SOUND)
        .after(30);
    assert_eq!(
        [1, 2, 3].map(|id| world.lineage(id).unwrap().ended_at),
        [None, None, Some(30)]
    );
    assert_eq!(world.census().lineages, [(1, 1), (2, 0)]);
}
