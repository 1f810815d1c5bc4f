//! Inspecting, following and flying.

use grows_scene::MapPoint;
use grows_session::{Message, Speed, Subject};
use grows_sim::{Fate, FlyKind, Habitat, Hex, Thing, Tool, World};

use crate::fixtures::{played, scattered};
use crate::player::{dab, open_field, wild};
use crate::shell::{Shell, point};

const MIDDLE: Hex = Hex::at(24, 24);

/// One of the first creatures that is taken into another and lives on: where it starts, and its
/// heir's id after `minutes`.
fn one_that_is_combined(minutes: u32) -> (Hex, u64) {
    let mut world = World::generate(&open_field(48));
    let creatures = world.creatures_in_rows(12..36);
    let mut lives = Vec::from_iter(creatures.map(|it| (it.at, it.id, it.id)));
    for _ in 0..minutes {
        world = played(world, 1);
        lives.retain_mut(|(_, _, id)| {
            for _ in 0..world.endings().count() {
                let Some(ending) = world.endings().find(|it| it.id == *id) else {
                    break;
                };
                let Fate::Combined { into } = ending.fate else {
                    return false;
                };
                *id = into;
            }
            true
        });
    }
    let combined = lives.into_iter().find(|(_, first, last)| first != last);
    combined
        .map(|(at, _, heir)| (at, heir))
        .expect("some combine")
}

fn following(at: Hex) -> Shell {
    let shell = Shell::paused(open_field(48));
    shell.tap(at);
    shell.send([Message::Follow(true)]);
    shell
}

fn is_following(shell: &Shell) -> bool {
    shell.view().is_following
}

#[test]
fn a_creature_is_followed_through_its_combinings_when_many_minutes_pass_in_a_frame() {
    let (at, heir) = one_that_is_combined(60);
    let mut shell = following(at);
    shell.step(60);
    let inspection = shell.inspection();
    let Subject::Creature(creature) = inspection.subject else {
        panic!("{inspection:?}")
    };
    assert_eq!((creature.id, inspection.age_minutes), (heir, Some(60)));
    assert!(inspection.combinings > 0 && creature.heritage.is_some() && creature.motive.is_some());

    assert!(!shell.watch(4000).wants_another);
    let on_screen = shell.on_screen(creature.at);
    assert!(
        (on_screen.x - 540.0).hypot(on_screen.y - 0.28 * 2400.0) < 1.0,
        "{on_screen:?}"
    );
}

#[test]
fn the_following_camera_neither_jumps_nor_loses_its_creature() {
    let mut shell = following(one_that_is_combined(60).0);
    let mut last = shell.watch(3000).camera;
    shell.send([Message::SetSpeed(Speed::Normal), Message::Resume]);
    let (mut last_step, mut travelled) = (0.0, 0.0);
    for _ in 0..560 {
        let frame = shell.watch(25);
        let step = frame.camera.centre.distance(last.centre);
        assert!(
            step < 0.2 && (step - last_step).abs() < 0.05,
            "{last_step} then {step}"
        );
        let target = frame.marker.unwrap().centre;
        assert!(frame.camera.to_map(540.0, 672.0).distance(target) < 3.0);
        (last, last_step, travelled) = (frame.camera, step, travelled + step);
    }
    assert!(travelled >= 0.9);
}

#[test]
fn a_pan_lets_go_and_a_pinch_does_not() {
    let shell = following(one_that_is_combined(60).0);
    let pan = Message::Pan {
        by_px: point(60.0, 0.0),
    };
    let pinch = Message::Pinch {
        focus_px: point(540.0, 900.0),
        factor: 0.9,
    };
    shell.send([Message::Touch, pinch, pan.clone()]);
    assert!(is_following(&shell));
    shell.send([Message::Touch, pan]);
    assert!(!is_following(&shell) && shell.view().inspection().is_some());
}

#[test]
fn a_death_is_told_with_its_cause_and_age_and_lets_the_camera_go() {
    let shell = following(one_that_is_combined(60).0);
    shell.step(7);
    let Subject::Creature(creature) = shell.inspection().subject else {
        panic!("it has died already")
    };
    shell.send([dab(Tool::Erase, creature.at, 0)]);
    shell.step(5);
    let inspection = shell.inspection();
    assert!(matches!(inspection.subject, Subject::Vanished(_)) && !is_following(&shell));
    assert_eq!(
        (inspection.fate, inspection.age_minutes),
        (Some(Fate::Erased), Some(7))
    );
}

#[test]
fn a_classic_creature_is_followed_into_the_neighbour_that_combines_with_it() {
    let world = World::generate(&scattered(48, 48));
    let before = Vec::from_iter(world.creatures_in_rows(12..36));
    let after = Vec::from_iter(played(world, 1).creatures_in_rows(0..48));
    let (partner, heir) = (after.iter())
        .find_map(|heir| {
            let grows_sim::Deed::Combined { with } = heir.deed else {
                return None;
            };
            let is_partner = |it: &&grows_sim::Creature| {
                it.at == heir.at.neighbour(with) && after.iter().all(|other| other.id != it.id)
            };
            Some((before.iter().find(is_partner)?, heir))
        })
        .unwrap();
    let shell = Shell::paused(scattered(48, 48));
    shell.tap(partner.at);
    shell.send([Message::Follow(true)]);
    shell.step(1);
    assert_eq!(shell.inspection().subject, Subject::Creature(*heir));
}

#[test]
fn amoeba_shows_its_colony_and_a_fly_is_tracked_as_it_moves() {
    let shell = Shell::paused(wild(
        48,
        &[("amoeba_slow", "100"), ("levels", "0"), ("closed_0", "0")],
    ));
    let far = Hex::at(8, 8);
    shell.send([dab(Tool::Erase, MIDDLE, 8), dab(Tool::Amoeba, MIDDLE, 1)]);
    shell.send([
        dab(Tool::Erase, far, 8),
        dab(Tool::Fly(FlyKind::Firefly), far, 0),
    ]);
    shell.tap(MIDDLE);
    let inspection = shell.inspection();
    let colony = inspection.colony.unwrap();
    assert_eq!(
        (
            inspection.cell.thing,
            colony.cells,
            colony.slow_minutes_left
        ),
        (Some(Thing::Amoeba), 7, 100)
    );
    assert_eq!(
        inspection.habitat,
        Some(Habitat::of_rock(inspection.cell.rock))
    );

    shell.tap(far);
    shell.step(3);
    let fly = shell.copy().flies().next().unwrap();
    assert_ne!(fly.at, far);
    assert_eq!(shell.inspection().fly.map(|it| it.at), Some(fly.at));
}

#[test]
fn the_camera_flies_to_a_place_or_a_lineage_rings_it_and_comes_to_rest() {
    let mut shell = Shell::paused(open_field(48));
    let place = MapPoint::centre_of(Hex::at(10, 35));
    shell.send([Message::FlyTo(place.hex())]);
    let frame = shell.watch(1000);
    assert!(frame.camera.centre.distance(place) < 0.01);
    assert_eq!(frame.marker.unwrap().centre, place);
    let frame = shell.watch(3000);
    assert!(frame.marker.is_none() && !frame.wants_another);

    let lineage = shell.wild().living[0].0;
    shell.send([
        Message::FlyToLineage(lineage),
        Message::FlyToLineage(u32::MAX),
    ]);
    let frame = shell.watch(1000);
    assert_eq!(frame.highlight, Some(lineage));
    let world = shell.copy();
    let mut kin = world
        .creatures_in_rows(0..48)
        .filter(|it| it.heritage.unwrap().lineage == lineage);
    assert!(kin.any(|it| MapPoint::centre_of(it.at).distance(frame.camera.centre) < 6.0));

    shell.send([Message::FlyTo(Hex::new(i32::MAX, i32::MIN))]);
    assert!(shell.watch(1000).camera.centre.x.abs() < 49.0);
}
