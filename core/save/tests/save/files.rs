//! Saves come back whole, and a slot never loses one.

use std::fs;
use std::path::Path;

use grows_save::{Contents, LoadWarning, SaveError};
use grows_sim::World;

use crate::fixtures::{damage, file_in, played, save_minute, scattered, settings, slot_in};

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
fn a_slot_falls_back_on_its_previous_save_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let slot = slot_in(&folder);
    assert!(!slot.exists());
    (1..=3).for_each(|minute| save_minute(&slot, minute).unwrap());
    assert_eq!(
        names_in(folder.path().join("saves")),
        ["7.grows", "7.previous"]
    );
    assert_eq!(slot.load().unwrap().warnings(), []);
    damage(&slot);
    let loaded = slot.load().unwrap();
    assert_eq!(
        (loaded.world.minute(), loaded.warnings()),
        (2, vec![LoadWarning::Fallback])
    );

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
    fs::write(slot.path(), b"\x89GROWS\r\n\x03\0\0\0 and so on").unwrap();
    assert!(matches!(
        slot.load(),
        Err(SaveError::NewerFormat { found: 3, known: 2 })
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
    assert_eq!(
        place.thumbnail().unwrap(),
        grows_scene::thumbnail(&world, 128)
    );
}
