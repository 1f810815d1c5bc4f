//! Saves come back whole, and are never lost.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use grows_game::save::{Contents, SaveError};
use grows_game::{Event, RewindStore, SavePlace, Status};
use grows_sim::{Hex, Tool, World};

use crate::player::{dab, wild};
use crate::shell::{PHONE, Shell, file_in, load_bytes, played, point, scattered, settings};

fn slot_in(folder: impl AsRef<Path>) -> SavePlace {
    SavePlace::Slot {
        folder: folder.as_ref().join("saves"),
        slot: 7,
    }
}

fn save_minute(place: &SavePlace, minute: u32) -> Result<(), SaveError> {
    place.save(Contents::of(
        &played(World::generate(&scattered(12, 12)), minute),
        None,
    ))
}

fn damage(place: &SavePlace) {
    let mut bytes = fs::read(place.path()).unwrap();
    let in_the_rows = bytes.len() - 40;
    bytes[in_the_rows] ^= 1;
    fs::write(place.path(), bytes).unwrap();
}

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_save_and_load_in_the_middle_changes_nothing() {
    let crowded = [
        ("width", "4096"),
        ("height", "21"),
        ("start", "scattered"),
        ("density", "100"),
    ];
    for (settings, minutes) in [
        (settings(&[("width", "96"), ("height", "80")]), 400),
        (settings(&crowded), 12),
        (
            settings(&[("width", "4"), ("height", "4"), ("levels", "7")]),
            100,
        ),
        (scattered(1500, 19), 60),
        (scattered(1, 300), 200),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let world = played(World::generate(&settings), minutes);
        file_in(&folder).save(Contents::of(&world, None)).unwrap();
        let loaded = file_in(&folder).load().unwrap().world;
        assert!(loaded.snapshot() == world.snapshot());
        assert_eq!(
            played(loaded, minutes).state_hash(),
            played(world, minutes).state_hash()
        );
        assert_eq!(names_in(&folder), ["world.grows"]);
    }
}

#[test]
fn a_killed_game_comes_back_to_the_same_world_and_camera() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Shell::playing(scattered(64, 64));
    first.watch(3000);
    let pinch = Event::Pinch {
        focus_px: point(100.0, 900.0),
        factor: 2.0,
    };
    first.send([pinch, Event::Step, Event::Save(slot_in(&folder))]);
    assert_eq!(first.notice(), "Saved");

    let second = Shell::empty();
    second.send([Event::Load(slot_in(&folder))]);
    second.send([PHONE]);
    assert_eq!(
        (second.status(), second.world()),
        (Status::Paused, first.world())
    );
    assert_eq!(second.camera(), first.camera());
    let expected = played(World::generate(&scattered(64, 64)), 13).state_hash();
    assert_eq!(
        slot_in(&folder).load().unwrap().world.state_hash(),
        expected
    );
}

#[test]
fn closing_the_game_finishes_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let shell = Shell::playing(scattered(200, 200));
    shell.game.send(Event::Step);
    shell.game.send(Event::Autosave(file_in(&folder)));
    drop(shell);
    assert_eq!(file_in(&folder).load().unwrap().world.minute(), 1);
}

#[cfg(unix)]
#[test]
fn minutes_snapshots_and_commands_go_on_while_the_disk_holds_up_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let (slot, shell) = (slot_in(&folder), Shell::paused(wild(24, &[])));
    fs::create_dir_all(slot.path().parent().unwrap()).unwrap();
    let pipe = slot.path().with_extension("part");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );

    let events = [Event::Autosave(slot), dab(Tool::Boulder, Hex::at(5, 5), 1)];
    let events = events.into_iter().chain((0..70).map(|_| Event::Step));
    events.for_each(|it| shell.game.send(it));
    let is_there = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        shell.world().minute == 70
    });
    let was_saving = shell.game.view_model().saving;
    let saved = load_bytes(&fs::read(pipe).unwrap()).unwrap().world;
    assert!(is_there && was_saving);
    assert_eq!((saved.minute(), saved.tools_used()), (0, false));
    shell.send([]);
    assert_eq!(shell.timeline().stills.len(), 3);
}

#[test]
fn saves_of_a_map_too_large_to_copy_twice_keep_their_turns() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let large = [("width", "1024"), ("height", "513"), ("levels", "0")];
    let shell = Shell::paused_with(RewindStore::NONE, Event::NewGame(settings(&large)));
    let step_and_save = |folder| [Event::Step, Event::Autosave(file_in(folder))];
    shell.send(folders.iter().flat_map(step_and_save));
    let minutes = folders.map(|it| file_in(&it).preview().unwrap().minute);
    assert_eq!(minutes, [1, 2, 3]);
}

#[test]
fn a_failed_save_or_load_is_explained_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(file_in(&folder).path(), "my thesis").unwrap();
    let mut shell = Shell::playing(scattered(12, 12));
    shell.send([Event::Load(file_in(&folder))]);
    assert_eq!(shell.notice(), "Could not load: this is not a Grows save");
    shell.send([Event::Autosave(file_in(&folder))]);
    assert!(
        shell
            .notice()
            .starts_with("Could not save: what is already there is not a Grows save")
    );
    assert_eq!(
        fs::read_to_string(file_in(&folder).path()).unwrap(),
        "my thesis"
    );
    shell.send([Event::DismissNotice]);
    shell.watch(1000);
    assert_eq!(
        (shell.world().minute, shell.game.view_model().notice),
        (4, None)
    );
}

#[test]
fn a_slot_falls_back_on_its_previous_save_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let slot = slot_in(&folder);
    assert!(!slot.exists());
    (1..=3).for_each(|minute| save_minute(&slot, minute).unwrap());
    assert_eq!(
        names_in(folder.path().join("saves")),
        ["7.grows", "7.previous"]
    );
    assert_eq!(slot.load().unwrap().remark(), None);
    damage(&slot);
    let shell = Shell::empty();
    shell.send([Event::Load(slot.clone())]);
    assert_eq!(shell.world().minute, 2);
    assert!(shell.notice().contains("the one before it"));

    save_minute(&slot, 4).unwrap();
    damage(&slot);
    assert_eq!(
        slot.load().unwrap().world.minute(),
        2,
        "a damaged save is never the fallback"
    );
}

#[test]
fn a_slot_survives_being_killed_between_its_renames() {
    let folder = tempfile::tempdir().unwrap();
    let slot = slot_in(&folder);
    save_minute(&slot, 1).unwrap();
    fs::rename(slot.path(), slot.path().with_extension("previous")).unwrap();
    fs::write(slot.path().with_extension("part"), vec![1; 200_000]).unwrap();
    assert!(slot.exists());
    assert_eq!(slot.load().unwrap().world.minute(), 1);
    save_minute(&slot, 2).unwrap();
    assert_eq!(slot.load().unwrap().world.minute(), 2);
    assert_eq!(
        names_in(folder.path().join("saves")),
        ["7.grows", "7.previous"]
    );
}

#[test]
fn a_slot_that_cannot_be_written_keeps_both_its_saves() {
    let folder = tempfile::tempdir().unwrap();
    let slot = slot_in(&folder);
    (1..=2).for_each(|minute| save_minute(&slot, minute).unwrap());
    fs::create_dir(slot.path().with_extension("part")).unwrap();
    assert!(matches!(save_minute(&slot, 3), Err(SaveError::System(_))));
    assert_eq!(slot.load().unwrap().world.minute(), 2);
    damage(&slot);
    assert_eq!(slot.load().unwrap().world.minute(), 1);
}

#[test]
fn a_slot_does_not_hide_a_newer_save_behind_its_fallback() {
    let folder = tempfile::tempdir().unwrap();
    let slot = slot_in(&folder);
    (1..=2).for_each(|minute| save_minute(&slot, minute).unwrap());
    fs::write(slot.path(), b"\x89GROWS\r\n\x02\0\0\0 and so on").unwrap();
    assert!(matches!(
        slot.load(),
        Err(SaveError::NewerFormat { found: 2, known: 1 })
    ));
}

#[test]
fn a_preview_needs_nothing_of_the_world() {
    let folder = tempfile::tempdir().unwrap();
    let (place, world) = (
        file_in(&folder),
        played(World::generate(&scattered(60, 30)), 90),
    );
    place.save(Contents::of(&world, None)).unwrap();
    let bytes = fs::read(place.path()).unwrap();
    let world_begins = bytes.windows(4).position(|tag| tag == b"WRLD").unwrap();
    fs::write(place.path(), &bytes[..world_begins]).unwrap();

    let preview = place.preview().unwrap();
    assert_eq!(
        (preview.columns, preview.rows, preview.minute),
        (60, 30, 90)
    );
    assert_eq!(
        (preview.eggs, preview.score),
        (world.census().eggs, world.score().total)
    );
    assert_eq!(
        preview.creatures,
        world.creatures_in_rows(0..30).count() as u64
    );
    assert_eq!(preview.thumbnail, grows_render::thumbnail(&world, 128));
}
