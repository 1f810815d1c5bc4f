//! Saving and loading the world in play.

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use grows_save::{LoadWarning, SaveError};
use grows_session::{Message, RewindStore, SessionError, Source, WorldView};
use grows_sim::{Hex, Tool, World};

use crate::fixtures::{
    damage, file_in, load_bytes, played, save_minute, scattered, settings, slot_in,
};
use crate::player::{dab, wild};
use crate::shell::{PHONE, Shell, point};

#[test]
fn a_killed_game_comes_back_to_the_same_world_and_camera() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Shell::playing(scattered(64, 64));
    first.watch(3000);
    let pinch = Message::Pinch {
        focus_px: point(100.0, 900.0),
        factor: 2.0,
    };
    first.send([pinch, Message::Step]);
    first.save(slot_in(&folder)).unwrap();

    let second = Shell::empty();
    second.open(Source::Load(slot_in(&folder))).unwrap();
    second.send([PHONE]);
    assert!(second.is_paused());
    let summary = |it: Arc<WorldView>| (it.size, it.minute, it.census.clone(), it.score.total);
    assert_eq!(summary(second.world()), summary(first.world()));
    assert_eq!(second.camera(), first.camera());
    let expected = played(World::generate(&scattered(64, 64)), 13).state_hash();
    assert_eq!(
        slot_in(&folder).load().unwrap().world.state_hash(),
        expected
    );
}

#[test]
fn dropping_a_session_finishes_its_save() {
    for shell in [Shell::empty(), Shell::threaded()] {
        let folder = tempfile::tempdir().unwrap();
        let shell = shell.opened(Source::Generate(scattered(200, 200)));
        shell.session.send(Message::Step);
        drop(shell.session.save(file_in(&folder)));
        drop(shell);
        assert_eq!(file_in(&folder).load().unwrap().world.minute(), 1);
    }
}

#[cfg(unix)]
#[test]
fn minutes_snapshots_and_commands_go_on_while_the_disk_holds_up_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let slot = slot_in(&folder);
    let shell =
        Shell::threaded().opened_paused(RewindStore::default(), Source::Generate(wild(24, &[])));
    fs::create_dir_all(slot.path().parent().unwrap()).unwrap();
    let pipe = slot.path().with_extension("part");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );

    drop(shell.session.save(slot.clone()));
    shell.session.send(dab(Tool::Boulder, Hex::at(5, 5), 1));
    (0..70).for_each(|_| shell.session.send(Message::Step));
    let is_there = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        shell.world().minute == 70
    });
    let was_saving = !slot.exists();
    let saved = load_bytes(&fs::read(pipe).unwrap()).unwrap().world;
    assert!(is_there && was_saving);
    assert_eq!((saved.minute(), saved.tools_used()), (0, false));
    shell.send([]);
    assert_eq!(shell.timeline().thumbnails.len(), 3);
}

#[test]
fn saves_of_a_map_too_large_to_copy_twice_keep_their_turns() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let large = [("width", "1024"), ("height", "513"), ("levels", "0")];
    let shell =
        Shell::threaded().opened_paused(RewindStore::NONE, Source::Generate(settings(&large)));
    let saves = folders.each_ref().map(|folder| {
        shell.session.send(Message::Step);
        shell.session.save(file_in(folder))
    });
    saves.into_iter().for_each(|it| it.wait().unwrap());
    let minutes = folders.map(|it| file_in(&it).preview().unwrap().minute);
    assert_eq!(minutes, [1, 2, 3]);
}

#[test]
fn a_failed_save_or_load_is_explained_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(file_in(&folder).path(), "my thesis").unwrap();
    let mut shell = Shell::playing(scattered(12, 12));
    assert!(matches!(
        shell.open(Source::Load(file_in(&folder))),
        Err(SessionError::File(SaveError::Foreign))
    ));
    assert!(matches!(
        shell.save(file_in(&folder)),
        Err(SessionError::File(SaveError::InTheWay))
    ));
    assert_eq!(
        fs::read_to_string(file_in(&folder).path()).unwrap(),
        "my thesis"
    );
    shell.watch(1000);
    assert_eq!(shell.world().minute, 4);
}

#[test]
fn opening_a_damaged_slot_falls_back_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let (slot, shell) = (slot_in(&folder), Shell::empty());
    (1..=3).for_each(|minute| save_minute(&slot, minute).unwrap());
    damage(&slot);
    let opened = shell.open(Source::Load(slot)).unwrap();
    assert_eq!(
        (shell.world().minute, opened.warnings),
        (2, vec![LoadWarning::Fallback])
    );
}

#[test]
fn an_export_holds_the_world_and_needs_one() {
    let folder = tempfile::tempdir().unwrap();
    let shell = Shell::paused(wild(24, &[]));
    let export = || {
        let file = fs::File::create(file_in(&folder).path()).unwrap();
        shell.session.export(file, "Pond".into()).wait()
    };
    shell.session.send(Message::Step);
    export().unwrap();
    let world = file_in(&folder).load().unwrap().world;
    assert_eq!((world.minute(), world.state_hash()), (1, shell.hash()));

    shell.send([Message::Close]);
    assert!(matches!(export(), Err(SessionError::NoWorld)));
}
