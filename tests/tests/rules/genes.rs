use grows_sim::{Coat, Deed, Direction, Gene, Genes, Motive, Organ, Thing};
use grows_tests::staging::{creatures, eggs};

use crate::troop::{Troop, genes};

#[test]
fn v1_thrift_sets_the_warmth_to_lay() {
    let laying = |thrift, percent| {
        Troop::new("", 4, percent, &[(Gene::Thrift, thrift)]).sixteenths(Motive::Breeding)
    };
    assert_eq!(
        [laying(0, 29), laying(0, 30), laying(15, 89), laying(15, 90)],
        [0, 4, 0, 4]
    );
    let full = |level| Troop::new("", level, 100, &[]).sixteenths(Motive::Breeding);
    assert_eq!([1, 2].map(full), [0, 4]);
}

#[test]
fn v1_egg_size_sets_the_level_of_eggs() {
    let levels = |size| {
        let (world, _) = Troop::new("", 8, 100, &[(Gene::EggSize, size)]).after_a_minute();
        let mut levels = Vec::from_iter(eggs(&world).iter().map(|egg| egg.level));
        levels.sort_unstable();
        levels.dedup();
        levels
    };
    assert_eq!([0, 7, 15].map(levels), [vec![4], vec![5, 6], vec![7]]);
}

#[test]
fn v1_pursuit_turns_it_the_short_way_towards_food() {
    for (way, turned_to) in [(1, 1), (2, 1), (3, 1), (4, 5), (5, 5)] {
        let mut troop =
            Troop::new("", 1, 50, &[(Gene::Pursuit, 8)]).by((way + 2) % 6, Thing::Diamond);
        for creature in &mut troop.stage.snapshot.strips[0].creatures {
            creature.head = Direction::new(2);
        }
        let (_, mut chasing) = troop.after_a_minute();
        chasing.retain(|it| it.motive == Some(Motive::Chasing));
        assert!((740..860).contains(&chasing.len()), "{}", chasing.len());
        assert!(
            chasing
                .iter()
                .all(|it| it.head == Direction::new(2 + turned_to))
        );
    }
}

#[test]
fn v1_it_lays_only_where_there_is_room_and_no_thing() {
    let ready = || Troop::new("", 4, 100, &[]);
    let over_eggs = |count| {
        let mut troop = ready();
        for at in &troop.places {
            for _ in 0..count {
                troop.stage = troop.stage.egg(at.neighbour(Direction::new(3)), 1, 10);
            }
        }
        for egg in &mut troop.stage.snapshot.strips[0].eggs {
            egg.genome = Some((1, Genes::SOUND));
        }
        troop.sixteenths(Motive::Breeding)
    };
    assert_eq!([5, 6].map(over_eggs), [4, 0]);
    assert_eq!(
        ready().by(3, Thing::Diamond).sixteenths(Motive::Breeding),
        0
    );
    assert_eq!(ready().beside(3, 9, 2, &[]).sixteenths(Motive::Breeding), 4);
}

#[test]
fn v1_stature_and_jaws_set_the_level_at_which_combining_stops() {
    let combines = |level, stature, jaws| {
        let values = [(Gene::Stature, stature), (Gene::Jaws, jaws)];
        let (world, _) = Troop::new("", level, 1, &values)
            .beside(1, level, 1, &values)
            .after_a_minute();
        creatures(&world).len() == 1600
    };
    for (stature, jaws, adult) in [(0, 0, 4), (3, 0, 7), (1, 7, 8)] {
        assert!(combines(adult - 1, stature, jaws) && !combines(adult, stature, jaws));
    }
}

#[test]
fn v1_restlessness_sets_its_pace_and_each_step_costs() {
    let troop = |changes, value| Troop::new(changes, 1, 50, &[(Gene::Restlessness, value)]);
    assert_eq!(
        [0, 7, 15].map(|value| troop("", value).heading(0).sixteenths(Motive::Resting)),
        [15, 8, 0]
    );
    assert_eq!(
        troop("", 15).sixteenths(Motive::Resting),
        16,
        "it means to stay"
    );

    let (_, all) = troop("upkeep=400", 7).heading(0).after_a_minute();
    let energy = |deed| all.iter().find(|it| it.deed == deed).unwrap().energy;
    assert_eq!(energy(Deed::Waited) - energy(Deed::Moved), 8);
}

#[test]
fn v1_it_turns_the_short_way_to_its_course_and_aside_from_what_bars_it() {
    let restless = |way| Troop::new("", 1, 50, &[(Gene::Restlessness, 15)]).heading(way);
    for (way, turned_to) in [(0, 0), (1, 1), (2, 1), (3, 1), (4, 5), (5, 5)] {
        let (_, all) = restless(way).after_a_minute();
        assert!(
            all.iter()
                .all(|it| it.head.index() == turned_to && (it.deed == Deed::Moved) == (way == 0))
        );
    }
    let (_, barred) = restless(0).beside(0, 2, 2, &[]).after_a_minute();
    assert!(
        barred
            .iter()
            .all(|it| it.motive == Some(Motive::Blocked) && it.condition.goal == Some(it.head))
    );
    let clockwise = barred.iter().filter(|it| it.head.index() == 1).count();
    assert!((740..860).contains(&clockwise), "{clockwise}");
}

#[test]
fn v1_genes_run_from_0_to_15_and_come_back_from_their_bits() {
    assert_eq!(genes(&[(Gene::Fur, 16)]), genes(&[(Gene::Fur, 15)]));
    let utmost = genes(&Gene::ALL.map(|gene| (gene, 15))).with_coat(Coat::Banded);
    let utmost = Organ::ALL
        .into_iter()
        .fold(utmost, |all, organ| all.with_organ(organ, true));
    assert_eq!(Genes::from_bits(utmost.bits()), Some(utmost));
    assert_eq!(Genes::from_bits(utmost.bits() + (1 << 72)), None);
    let twelve = Genes::from_bits((1 << 48) - 1).unwrap();
    assert!(
        Gene::ALL
            .into_iter()
            .all(|it| twelve.get(it) == if it.is_urge() { Gene::INDIFFERENT } else { 15 })
    );
}
