//! Whatever play reaches can be restored, and whatever can be restored plays.

use grows_sim::dive::{
    CellStaging, CueKind, Deed, DiveState, GridPlace, Lair, Mind, Mood, Mouth, Move, Nature,
    Nutrient, Point, Spring, Strike, StrikeKind, Task, TaskKind,
};
use grows_sim::{Direction, Hex, Snapshot, Thing};
use grows_tests::diving::{Diver, heading};
use grows_tests::staging::{play, restore, world};
use grows_tests::tampering::{assert_each_has_its_own_hash, assert_each_is_refused};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::turns::{Turn, any_rough_turn, any_turn, take_turn};
use crate::{MIDDLE, crowded, seeded};

proptest! {
    #![proptest_config(seeded(16))]

    /// One world is saved and loaded at every turn, and a copy of the dive is never told of minutes at all.
    #[test]
    fn saves_and_a_copy_that_runs_ahead_change_nothing(
        seed in any::<u32>(),
        level in 1..10u8,
        turns in proptest::collection::vec(any_turn(), 250),
    ) {
        let mut plain = world(&format!("mode=wild width=48 height=48 start=scattered density=25 closed_0=15 seed={seed}"));
        play(&mut plain, 40);
        let mut plain = Diver::new(plain, MIDDLE, crowded()).with(CellStaging::Ranks([0, 0, level, 1])).world;
        let (mut loaded, mut ahead) = (restore(plain.snapshot()).unwrap(), plain.dive().unwrap().clone());
        for turn in &turns {
            match turn {
                Turn::Move(it) => _ = ahead.play(it),
                Turn::Look => ahead.look(plain.sight(ahead.cell().hex())),
                _ => {}
            }
            take_turn(&mut plain, turn);
            loaded = restore(loaded.snapshot()).unwrap();
            take_turn(&mut loaded, turn);
        }
        prop_assert!(ahead.cues().iter().any(|it| it.kind != CueKind::NewGrid));
        prop_assert!(Some(&ahead) == plain.dive());
        prop_assert!(loaded.snapshot() == plain.snapshot());
        prop_assert_eq!(loaded.state_hash(), plain.state_hash());
    }
}

/// The last map is long enough to be reborn out of sight.
#[test]
fn whatever_play_reaches_is_restored_exactly() {
    let (mut runner, mut deaths) = (TestRunner::new(seeded(1)), 0);
    for (width, height) in [(1, 1), (1, 9), (9, 1), (2, 2), (5, 4), (14, 14), (140, 6)] {
        for seed in 0..4 {
            let map = format!(
                "width={width} height={height} seed={seed} closed_0={}",
                10 * seed
            );
            let world = world(&format!("mode=wild start=scattered density=30 {map}"));
            let mut plain = Diver::new(world, Hex::at(width - 1, height - 1), crowded()).world;
            let mut loaded = restore(plain.snapshot()).unwrap();
            let turns = proptest::collection::vec(any_rough_turn(width, height), 300);
            for turn in turns.new_tree(&mut runner).unwrap().current() {
                take_turn(&mut plain, &turn);
                take_turn(&mut loaded, &turn);
                loaded =
                    restore(loaded.snapshot()).unwrap_or_else(|it| panic!("{map} {turn:?}: {it}"));
            }
            assert!(loaded.snapshot() == plain.snapshot(), "{map}");
            deaths += plain.dive().unwrap().tally().deaths;
        }
    }
    assert!(deaths >= 10, "{deaths}");
}

/// Sets a part of a dive from a number, which is cut to fit.
type Dial = fn(&mut DiveState, i64);

macro_rules! dials {
    ($it:ident: $($part:expr),* $(,)?) => {
        [$((stringify!($part), (|$it, number| $part = number as _) as Dial)),*]
    };
}

/// With one of everything that a dive can hold.
fn furnished() -> Snapshot {
    let mut snapshot = after_a_swim();
    let it = dive(&mut snapshot);
    let (at, cell, way) = (it.cell.at, it.cell.hex(), Direction::new(0));
    (it.cell.egg, it.cell.ranks[3], it.cell.pouch) = (Some(at), 6, [9; 4]);
    it.cell.task = Some(Task {
        kind: TaskKind::Gnawing,
        at,
        percent: 9,
        steps: 9,
    });
    it.orbs[1].0 = at + Point::new(3000, 0);
    it.orbs[1].1.nature = Nature::Rival(Mind {
        level: 9,
        mood: Mood::Angry,
        goal: at,
        sated_steps: 0,
    });
    it.orbs[2].0 = at;
    it.strike = Some(Strike {
        kind: StrikeKind::Ram,
        attacker: it.orbs[1].1.seed.into(),
        from: at,
        at,
        radius: 9000,
        steps_left: 9,
        damage: 9,
    });
    it.nutrient_field.springs.push(Spring {
        at: cell,
        nutrient: Nutrient::Salt,
        count: 3,
    });
    it.nutrient_field.lairs.push(Lair { at: cell, level: 4 });
    it.sight.emptied.push(cell);
    it.sight.creatures[0].cell = cell;
    let wall = it.sight.walls[0];
    it.deeds.extend([
        Deed::Engulf { id: 0, cell },
        Deed::Bite {
            cell,
            thing: Thing::Amoeba,
        },
        Deed::Wear {
            cell: wall.cell,
            way,
            key: wall.key,
            permille: 9,
        },
    ]);
    snapshot
}

fn strike(it: &mut DiveState) -> &mut Strike {
    it.strike.as_mut().unwrap()
}

fn task(it: &mut DiveState) -> &mut Task {
    it.cell.task.as_mut().unwrap()
}

fn mind(it: &mut DiveState) -> &mut Mind {
    match &mut it.orbs[1].1.nature {
        Nature::Rival(mind) => mind,
        _ => unreachable!(),
    }
}

fn deed_cell(it: &mut DiveState, from_last: usize) -> &mut Hex {
    let (Deed::Engulf { cell, .. } | Deed::Bite { cell, .. } | Deed::Wear { cell, .. }) =
        it.deeds.iter_mut().nth_back(from_last).unwrap();
    cell
}

fn all_dials() -> Vec<(&'static str, Dial)> {
    let plain = dials![it:
        it.steps, it.minute_steps, it.deeds_done, it.truce_steps, it.middle_grid.x, it.middle_grid.y,
        it.cell.velocity.x, it.cell.heading.x, it.cell.heading.y, it.cell.home.x, it.cell.home.y,
        it.cell.egg.as_mut().unwrap().x, it.cell.ranks[0], it.cell.ranks[1], it.cell.ranks[2],
        it.cell.ranks[3], it.cell.health, it.cell.pouch[0], it.cell.proteins[1], it.cell.chill,
        it.cell.dead_steps, it.cell.safe_steps, it.cell.glad_steps,
        task(it).at.x, task(it).percent, task(it).steps,
        it.rules.richness_percent, it.rules.rivals_per_grid, it.rules.rival_levels.0,
        it.rules.rival_levels.1, it.rules.damage_percent, it.rules.top_ranks[2],
        it.tally.absorbed[0], it.tally.hits, it.tally.swum_units,
        it.orbs[0].1.drive.x, it.orbs[0].1.was_at.x, it.orbs[1].0.x, it.orbs[1].1.drive.y,
        it.orbs[1].1.seed, *it.orbs[1].1.slot.insert(0), it.orbs[2].0.y, it.orbs[2].1.drive.x,
        it.orbs[2].1.born_step, it.orbs[2].1.was_at.y, *it.orbs[2].1.slot.insert(0),
        mind(it).level, mind(it).goal.x, mind(it).sated_steps,
        it.nutrient_field.seed, it.nutrient_field.taken[0].slot, it.nutrient_field.taken[0].until_minute,
        it.nutrient_field.springs[0].at.q, it.nutrient_field.springs[0].count, it.nutrient_field.lairs[0].at.r,
        it.nutrient_field.lairs[0].level,
        it.sight.around.q, it.sight.minute, it.sight.sun_percent, it.sight.deeds_done, it.sight.left,
        it.sight.top, it.sight.columns, it.sight.emptied[0].r, it.sight.creatures[0].cell.q,
        it.sight.creatures[0].cell.r, it.sight.creatures[0].level, it.sight.walls[0].cell.q,
        deed_cell(it, 0).q, deed_cell(it, 0).r, deed_cell(it, 1).q, deed_cell(it, 2).r,
        strike(it).attacker, strike(it).from.x, strike(it).at.y, strike(it).radius,
        strike(it).steps_left, strike(it).damage,
    ];
    let wholesale: [(_, Dial); 9] = [
        ("the cell's place", |it, x| {
            it.cell.at.x = x as i32;
            it.orbs[0].0 = it.cell.at;
            it.middle_grid = GridPlace {
                x: it.cell.at.x / 81_920,
                ..it.middle_grid
            };
        }),
        ("edges", |it, n| {
            it.sight
                .spots
                .iter_mut()
                .for_each(|it| it.blocked = n as u8)
        }),
        ("rocks", |it, n| {
            it.sight.spots.iter_mut().for_each(|it| it.rock = n as u8)
        }),
        ("warmth", |it, n| {
            it.sight
                .spots
                .iter_mut()
                .for_each(|it| it.warmth_percent = n as u8)
        }),
        ("boulders", |it, n| {
            let thing = Some(Thing::Boulder { hits_left: n as u8 });
            it.sight.spots.iter_mut().for_each(|it| it.thing = thing);
        }),
        ("spots", |it, n| it.sight.spots.truncate(n as usize)),
        ("walls' levels", |it, n| wall_in(it, n as u8, 500)),
        ("walls' strengths", |it, n| wall_in(it, 1, n as u16)),
        ("wear", |it, n| {
            if let Some(Deed::Wear { permille, way, .. }) = it.deeds.last_mut() {
                (*permille, *way) = (n as u16, Direction::new(n as u8));
            }
        }),
    ];
    [&plain[..], &wholesale].concat()
}

fn wall_in(it: &mut DiveState, level: u8, left_permille: u16) {
    it.sight.spots.iter_mut().for_each(|it| it.blocked = 63);
    for (wall, way) in it.sight.walls.iter_mut().zip(Direction::ALL) {
        (wall.cell, wall.way, wall.level, wall.left_permille) =
            (it.cell.hex(), way, level, left_permille);
    }
}

#[test]
fn a_changed_dive_is_refused_or_else_plays_on() {
    let (original, dials) = (furnished(), all_dials());
    let (mut runner, mut restored) = (TestRunner::new(seeded(1)), 0);
    let numbers = [
        -1,
        0,
        1,
        7,
        27,
        47,
        99,
        1000,
        65_000,
        -65_000,
        190_000,
        (1 << 31) - 1,
        1 << 31,
        1 << 47,
    ];
    // Every dial goes to every number, and half of the time another goes with it.
    let other = (
        proptest::sample::select(dials.clone()),
        proptest::sample::select(numbers.to_vec()),
    );
    let rest = (
        proptest::option::of(other),
        proptest::collection::vec(any_turn(), 6),
    );
    for (&(name, dial), number) in dials
        .iter()
        .flat_map(|it| numbers.map(|number| (it, number)))
    {
        let (other, turns) = rest.new_tree(&mut runner).unwrap().current();
        let also = other.map(|((name, _), number)| (name, number));
        println!("{name} = {number}, and {also:?}");
        let mut snapshot = original.clone();
        dial(dive(&mut snapshot), number);
        other.inspect(|&((_, dial), number)| dial(dive(&mut snapshot), number));
        let Ok(mut world) = restore(snapshot) else {
            continue;
        };
        restored += 1;
        let swim = Turn::Move(Move::Swim(vec![
            heading(Point::new(1, 0), Mouth::Open);
            140
        ]));
        for turn in [&swim, &Turn::Minute].into_iter().chain(&turns) {
            let dive = world.dive().unwrap();
            let shown = (
                dive.motes().count(),
                dive.rivals().count(),
                dive.neighbours().count(),
            );
            std::hint::black_box((shown, dive.outline(dive.cell().at, dive.cell().radius())));
            take_turn(&mut world, turn);
        }
        restore(world.snapshot()).unwrap();
    }
    assert!(restored > 4 * dials.len(), "{restored}");
}

fn after_a_swim() -> Snapshot {
    let mut diver = Diver::new(
        world("mode=wild width=48 height=48 start=scattered density=25"),
        MIDDLE,
        crowded(),
    );
    diver.swim(heading(Point::new(1, 1), Mouth::Open), 300);
    diver.world.snapshot()
}

fn dive(snapshot: &mut Snapshot) -> &mut DiveState {
    snapshot
        .outline
        .wild
        .as_mut()
        .unwrap()
        .dive
        .as_mut()
        .unwrap()
}

#[test]
fn the_hash_covers_the_dive() {
    assert_each_has_its_own_hash(
        &after_a_swim(),
        &[
            |_| {},
            |it| it.outline.wild.as_mut().unwrap().dive = None,
            |it| dive(it).steps += 1,
            |it| dive(it).cell.proteins[2] += 1,
            |it| dive(it).orbs[5].0.x += 1,
            |it| dive(it).orbs.swap(5, 6),
            |it| dive(it).nutrient_field.taken.clear(),
            |it| dive(it).sight.spots[9].blocked ^= 1,
            |it| dive(it).truce_steps += 1,
        ],
    );
}

#[test]
fn an_impossible_dive_is_refused() {
    let changes: [fn(&mut Snapshot); 16] = [
        |it| dive(it).steps = u64::MAX,
        |it| dive(it).orbs[3].1.born_step = 301,
        |it| dive(it).cell.at.x += 1,
        |it| dive(it).cell.home.y = i32::MIN,
        |it| dive(it).cell.ranks[2] = 0,
        |it| dive(it).cell.health = u16::MAX,
        |it| dive(it).cell.velocity.x = i32::MIN,
        |it| dive(it).rules.rival_levels = (9, 2),
        |it| dive(it).middle_grid.x = i32::MAX,
        |it| dive(it).orbs.clear(),
        |it| dive(it).orbs.swap(0, 1),
        |it| dive(it).orbs[3].1.drive.y = i32::MAX,
        |it| dive(it).sight.columns = 0,
        |it| dive(it).sight.left = 1,
        |it| dive(it).sight.minute = u32::MAX,
        |it| dive(it).deeds_done += 99,
    ];
    assert_each_is_refused(&after_a_swim(), &changes.map(|it| (it, "cell")));
}
