//! What is published of a Wild world, and when it stops the clock.

use std::sync::Arc;

use grows_session::{Labelled, Message};
use grows_sim::{Cause, Command, Design, Genes, Hex, Tool, Workers, World};

use crate::fixtures::scattered;
use crate::player::{dab, open_field, wild};
use crate::shell::{Shell, pause_on_milestones, point, repeat_until};

#[test]
fn the_lists_are_the_worlds_own_and_are_shared_until_they_change() {
    assert_eq!(Shell::paused(scattered(16, 16)).world().wild, None);
    let shell = Shell::paused(wild(48, &[]));
    shell.step(130);
    let (before, timeline, world) = (shell.wild(), shell.timeline(), shell.copy());
    assert_eq!(*before.lineages, *world.lineages());
    assert_eq!(*before.living, *world.census().lineages);
    assert_eq!(
        (&*before.history, &*before.chronicle),
        (world.history(), world.chronicle())
    );
    assert_eq!(before.season, world.season());

    shell.tap(Hex::at(24, 24));
    assert!(Arc::ptr_eq(&timeline, &shell.timeline()));
    shell.step(1);
    let after = shell.wild();
    assert!(Arc::ptr_eq(&before.history, &after.history));
    assert_ne!(before.living, after.living);
}

#[test]
fn asked_to_it_pauses_on_the_very_minute_of_each_first_or_disaster() {
    let (mut world, workers) = (World::generate(&wild(48, &[])), Workers::new(1).unwrap());
    let shell = Shell::paused(wild(48, &[]));
    shell.send([pause_on_milestones(true)]);
    for _ in 0..4 {
        let milestone = |world: &World| {
            let mut entries = world.chronicle().iter();
            entries
                .rfind(|it| it.event.is_first() || it.event.is_disaster())
                .copied()
        };
        let last = milestone(&world);
        repeat_until(20_000, || {
            world.tick(&workers);
            milestone(&world) != last
        });
        shell.run_until_it_stops();
        assert_eq!(shell.world().minute, world.minute());
        let entry = shell.view().stopped_for.unwrap();
        assert!(
            world.chronicle().contains(&entry) && Some(entry.number) > last.map(|it| it.number)
        );
    }
    shell.send([pause_on_milestones(false), Message::Step]);
    assert_eq!(shell.view().stopped_for, None);
}

#[test]
fn extinction_always_pauses_and_a_reseed_or_a_rewind_mends_it() {
    let shell = Shell::paused(wild(24, &[]));
    shell.step(5);
    shell.send([Message::Apply(Command::SetSun { percent: 0 })]);
    shell.run_until_it_stops();
    let (minute, cause) = (shell.world().minute, Cause::Darkness);
    let entry = shell.view().stopped_for.unwrap();
    assert_eq!(
        (entry.event, shell.wild().extinction),
        (grows_sim::Event::Extinction { cause }, Some(cause))
    );

    shell.send([Message::Apply(Command::Reseed)]);
    assert!(shell.world().creature_count() > 0 && shell.wild().extinction.is_none());
    shell.rewind(minute - 1);
    assert_eq!(
        (shell.wild().extinction, shell.view().stopped_for),
        (None, None)
    );
    shell.run_until_it_stops();
    assert_eq!(shell.world().minute, minute);
}

#[test]
fn a_colony_and_a_design_are_labelled_with_live_counts_that_move_with_the_map() {
    let shell = Shell::paused(open_field(48));
    let design = Design {
        name: "Mine".into(),
        genes: Genes::SOUND,
        colour: None,
    };
    let release = Message::Apply(Command::Release {
        design,
        at: Hex::at(24, 14),
    });
    shell.send([release, dab(Tool::Amoeba, Hex::at(24, 34), 2)]);
    shell.step(10);
    let (labels, wild) = (shell.view().labels(), shell.wild());
    let [design, colony] = &labels[..] else {
        panic!("{labels:?}")
    };
    let Labelled::Design {
        lineage,
        name,
        creatures,
        ..
    } = &design.about
    else {
        panic!("{design:?}")
    };
    assert_eq!((&name[..], *creatures), ("Mine", wild.population(*lineage)));
    assert_eq!(colony.about, Labelled::Colony(wild.colonies[0]));
    assert!(colony.at_px.y < shell.on_screen(wild.colonies[0].at).y);

    shell.send([Message::Pan {
        by_px: point(50.0, 0.0),
    }]);
    let moved = &shell.view().labels()[1];
    assert!(moved.key == colony.key && (moved.at_px.x - colony.at_px.x - 50.0).abs() < 0.01);
}

#[test]
fn territories_are_named_in_the_far_view_only_and_no_labels_overlap() {
    let mut shell = Shell::paused(wild(128, &[]));
    shell.step(240);
    shell.send([50, 54, 58].map(|column| dab(Tool::Amoeba, Hex::at(column, 9), 1)));
    let named = |shell: &Shell| {
        let labels = shell.view().labels();
        labels
            .iter()
            .filter(|it| matches!(it.about, Labelled::Territory { .. }))
            .count()
    };
    assert_eq!(named(&shell), 0);
    shell.send([Message::ShowWholeMap]);
    shell.watch(500);
    assert!(named(&shell) >= 2, "{:?}", shell.wild().territories);

    let labels = shell.view().labels();
    assert_eq!(labels.len(), named(&shell) + 1);
    for (place, a) in labels.iter().enumerate() {
        assert!(a.at_px.x >= a.room_px.x / 2.0 && a.at_px.x + a.room_px.x / 2.0 <= 1080.0);
        for b in &labels[..place] {
            let across = (a.at_px.x - b.at_px.x).abs() * 2.0 >= a.room_px.x + b.room_px.x;
            assert!(a.key != b.key && (across || (a.at_px.y - b.at_px.y).abs() >= a.room_px.y));
        }
    }
}

#[test]
fn a_territory_keeps_its_name_when_a_design_lands_in_it() {
    let mut shell = Shell::paused(wild(128, &[]));
    shell.step(240);
    shell.send([Message::ShowWholeMap]);
    shell.watch(500);
    let labels = |shell: &Shell| shell.view().labels();
    let (territory, before) = (shell.wild().territories[0], labels(&shell).remove(0));
    let design = Design {
        name: "Mine".into(),
        genes: Genes::SOUND,
        colour: None,
    };
    let at = Hex::new(territory.at.q - 2, territory.at.r + 5);
    shell.send([Message::Apply(Command::Release { design, at })]);
    let after = labels(&shell);
    let kept = after
        .iter()
        .find(|it| it.key == before.key)
        .expect("its name");
    assert!(matches!(after[0].about, Labelled::Design { .. }));
    assert!(
        kept.at_px.y >= after[0].at_px.y + kept.room_px.y,
        "{after:?}"
    );
}
