//! The player's own save, and the futures that going back leaves behind.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use grows_save::SavePlace;
use grows_session::{
    Message, RewindStore, Scheduling, SeekTarget, Session, SnapshotFolder, Source,
};
use grows_sim::{Command, Hex, Tool};
use grows_tests::staging::{play, settings, world};
use grows_ui::Input;

use crate::phone::SaveKind::{Autosave, Future, Own};
use crate::phone::{MIDDLE, Phone, TINY, minute_of};

#[test]
fn a_long_undo_says_how_far_and_playing_on_keeps_the_future() {
    let mut phone = Phone::in_a_tiny_world();
    phone.paint(Hex::at(5, 5));
    phone.press("Done");
    phone.step(1530);
    let latest = phone.world().state_hash();
    phone.press_each(&["Tools", "Undo"]);
    assert_eq!(phone.page().title, "Go back 1 d 1 h?");
    assert!(phone.shows("Day 1, 06:00"));
    phone.press("Cancel");
    assert_eq!(
        (phone.minute(), phone.control("Redo").enabled),
        (1530, false)
    );

    phone.press_each(&["Undo", "Undo"]);
    assert_eq!(phone.minute(), 0);
    phone.press("Resume");
    phone.pass(500);
    assert_eq!(
        phone.banner(),
        "What came after, up to Day 2, 07:30, is kept under Load."
    );
    phone.send(Input::Checkpoint);

    let mut phone = phone.killed_and_relaunched();
    assert_eq!(phone.saves(), [(Autosave, 2), (Future, 1530)]);
    phone.open_card(1);
    assert_eq!(phone.world().state_hash(), latest);
    phone.press("Tools");
    assert!(phone.control("Undo").enabled, "its past comes with it");
    assert_eq!(phone.saves(), [(Autosave, 1530), (Future, 2)]);
}

#[test]
fn redo_retraces_each_undo_and_a_future_that_is_returned_to_leaves_no_card() {
    let mut phone = Phone::in_a_tiny_world();
    let mut hashes = Vec::new();
    for (column, wait) in [(2, 0), (5, 40), (8, 40)] {
        hashes.push(phone.world().state_hash());
        phone.paint(Hex::at(column, 5));
        phone.press("Done");
        phone.step(wait);
    }
    hashes.push(phone.world().state_hash());
    phone.press("Tools");
    for (label, place) in [
        ("Undo", 2),
        ("Undo", 1),
        ("Undo", 0),
        ("Redo", 1),
        ("Redo", 2),
        ("Redo", 3),
    ] {
        phone.press(label);
        assert_eq!(
            phone.world().state_hash(),
            hashes[place],
            "{label} to {place}"
        );
    }
    assert!(!phone.control("Redo").enabled);
    assert_eq!(phone.saves(), [(Autosave, 80)]);
}

#[test]
fn an_hour_may_go_but_short_jumps_cannot_add_up_to_more() {
    let mut phone = Phone::in_a_tiny_world();
    phone.step(200);
    phone.rewind_to(140);
    phone.step(1);
    assert_eq!(phone.saves(), [(Autosave, 141)]);
    phone.open_card(0);
    phone.send(Input::Checkpoint);
    let mut phone = phone.killed_and_relaunched();
    phone.rewind_to(130);
    phone.step(1);
    assert_eq!(phone.saves(), [(Autosave, 131), (Future, 141)]);
}

#[test]
fn many_strokes_are_kept_however_little_time_they_took() {
    let mut phone = Phone::in_a_wild_pond();
    phone.step(2);
    (0..21).for_each(|place| phone.paint(Hex::at(5 + place % 7 * 8, 10 + place / 7 * 8)));
    phone.press("Done");
    phone.rewind_to(1);
    phone.step(5);
    assert_eq!(phone.saves(), [(Autosave, 6), (Future, 2)]);
}

#[test]
fn a_world_keeps_its_furthest_future_and_the_five_latest() {
    let mut phone = Phone::in_a_tiny_world();
    for minutes in [70, 300, 71, 72, 73, 74, 75, 76] {
        phone.step(minutes);
        phone.rewind_to(0);
    }
    let minutes = Vec::from_iter(phone.saves().into_iter().map(|it| it.1));
    assert_eq!(minutes, [0, 76, 75, 74, 73, 72, 300]);
}

#[test]
fn a_rewind_is_refused_if_the_present_cannot_be_kept() {
    let mut phone = Phone::in_a_tiny_world();
    fs::write(phone.path("worlds/2.saves"), "in the way").unwrap();
    phone.step(100);
    phone.rewind_to(10);
    assert!(phone.minute() == 100 && phone.banner().contains("could not be saved"));
}

#[test]
fn a_world_that_the_first_release_left_rewound_has_its_future_kept() {
    let folder = Rc::clone(&Phone::at_home().folder);
    let session = Session::new(1, Scheduling::Manual, || {}).unwrap();
    // With no folder for kept saves, a session does as that release did.
    let store = RewindStore {
        snapshot_folder: Some(SnapshotFolder {
            folder: folder.path().join("rewind"),
            slot: 2,
        }),
        ..RewindStore::default()
    };
    session
        .open(Source::Generate(settings(TINY)), store)
        .wait()
        .unwrap();
    session.send(Message::Pause);
    (0..200).for_each(|_| session.send(Message::Step));
    session.send(Message::Seek(SeekTarget::Minute(10)));
    session.settle();
    let place = SavePlace::Slot {
        folder: folder.path().join("worlds"),
        slot: 2,
    };
    session.save(place).wait().unwrap();
    drop(session);

    let mut phone = Phone::launch(folder, 4 << 30);
    phone.press_each(&["Load", "World 2", "Step"]);
    assert_eq!(phone.saves(), [(Autosave, 11), (Future, 200)]);
}

#[test]
fn autosave_never_replaces_the_players_own_save_and_load_offers_both() {
    let mut phone = Phone::in_a_wild_pond();
    phone.paint(MIDDLE);
    phone.press("Done");
    phone.step(20);
    phone.press_each(&["Menu", "Save"]);
    let saved = phone.world().state_hash();
    assert_eq!(phone.saves(), [(Autosave, 20), (Own, 20)]);
    phone.open_card(1);
    phone.step(30);
    assert_eq!(phone.saves(), [(Autosave, 50), (Own, 20)]);

    let mut phone = phone.killed_and_relaunched();
    phone.saves();
    phone.open_card(1);
    assert_eq!(
        phone.banner(),
        "Where you were, at Day 1, 06:50, is kept under Load."
    );
    assert_eq!(phone.world().state_hash(), saved);
    phone.step(3);
    phone.press("Tools");
    assert!(phone.control("Undo").enabled, "its past comes with it");
    assert_eq!(phone.saves(), [(Autosave, 23), (Own, 20), (Future, 50)]);
}

#[test]
fn one_save_can_be_deleted_or_duplicated_and_deleting_the_world_says_that_all_go() {
    let mut phone = Phone::in_a_tiny_world();
    phone.step(100);
    phone.press_each(&["Menu", "Save"]);
    phone.rewind_to(0);
    phone.step(1);
    phone.go_to_load();
    phone.press_each(&["More for Left behind: Pond", "Duplicate"]);
    assert_eq!(phone.card("Pond (copy)").lines[0], "Day 1, 07:40 · 12 × 12");
    phone.press_each(&["More for Left behind: Pond", "Delete", "More for Pond"]);
    assert_eq!(phone.control("Delete").detail, "Its other save goes too.");
    phone.press("Delete");
    assert_eq!(phone.cards().len(), 2);
    phone.press("Undo");
    assert_eq!(phone.cards().len(), 4);
    phone.press_each(&["More for Pond", "Delete"]);
    phone.send(Input::SetVisible { visible: false });
    assert!(!phone.path("worlds/2.saves").exists());
}

#[test]
fn a_damaged_own_save_is_refused_and_leaves_the_world_as_it_was() {
    let mut phone = Phone::in_a_tiny_world();
    phone.press_each(&["Menu", "Save"]);
    phone.step(9);
    phone.go_to_load();
    let own = phone.path("worlds/2.saves/own.grows");
    let bytes = fs::read(&own).unwrap();
    fs::write(&own, &bytes[..bytes.len() - 30]).unwrap();
    phone.open_card(1);
    assert!(phone.banner().contains("truncated"));
    assert_eq!(phone.saves(), [(Autosave, 9), (Own, 0)]);
}

fn imported_after_a_tool(minutes: u32) -> Phone {
    let mut world = world(TINY);
    let (tool, at) = (Tool::Warm, Hex::at(5, 5));
    world
        .apply(&Command::Brush {
            tool,
            at,
            radius: 1,
        })
        .unwrap();
    play(&mut world, minutes);
    let mut phone = Phone::at_home();
    phone.open_import(&world);
    phone
}

#[test]
fn a_rewind_stops_at_the_earliest_minute_in_reach_and_says_so() {
    let mut phone = imported_after_a_tool(500);
    phone.step(10);
    phone.press_each(&["Rewind", "−1 day"]);
    assert_eq!(phone.minute(), 500);
    assert!(
        phone
            .banner()
            .starts_with("Nothing before Day 1, 14:20 is in reach")
    );
}

#[test]
fn at_the_very_start_the_card_says_so_and_has_a_way_forward() {
    let mut phone = imported_after_a_tool(500);
    phone.press_each(&["Rewind", "Back to the very start"]);
    let portrait = phone.page().portrait.clone().unwrap();
    assert_eq!(
        [&portrait.label, &portrait.lines[0]],
        ["Day 1, 06:00", "8 h 20 min ago"]
    );
    assert!(phone.shows("value_text: \"Day 1, 06:00\"") && phone.minute() == 0);
    assert!(phone.control("+1 h").enabled && !phone.control("−1 h").enabled);
    phone.press("Forward to the latest minute");
    assert!(phone.minute() == 500 && phone.shows("The latest minute"));
}

#[test]
fn a_slow_replay_is_announced_first() {
    let mut old =
        grows_tests::staging::Stage::from(&world("mode=wild width=64 height=64 start=scattered"));
    old.snapshot.outline.minute = 5_000_000;
    let mut phone = Phone::at_home();
    phone.open_import(&old.build());
    phone.press_each(&["Rewind", "−1 h"]);
    assert_eq!(phone.page().title, "This will take a while");
    assert!(phone.shows("goes back 1 h") && phone.shows(" minutes. You can cancel"));
    phone.press("Cancel");
    assert!(phone.page().title == "Rewind" && phone.minute() == 5_000_000);

    phone.press("−1 h");
    phone.app.send(Input::Press {
        id: phone.id_of("Go there"),
    });
    phone.look();
    assert!(phone.hud().status_text.starts_with("Rewinding"));
    phone.press("Cancel");
    assert_eq!(phone.minute(), 5_000_000);
}

#[cfg(unix)]
#[test]
fn a_save_that_cannot_be_read_just_now_is_not_played_over_from_its_fallback() {
    let mut phone = Phone::in_a_tiny_world();
    phone.step(9);
    phone.go_to_load();
    let (save, aside) = (phone.path("worlds/2.grows"), phone.path("aside"));
    fs::rename(&save, &aside).unwrap();
    // Root reads a file of any mode, but not a link to itself.
    std::os::unix::fs::symlink(Path::new("2.grows"), &save).unwrap();
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Load", "Pond"]);
    assert!(phone.screen.hud.is_none() && phone.banner().starts_with("Could not load"));
    fs::rename(aside, save).unwrap();
    phone.press("Pond");
    assert_eq!(phone.minute(), 9);
}

#[test]
fn a_duplicate_of_a_rewound_world_has_its_future_too() {
    let mut phone = Phone::in_a_tiny_world();
    phone.step(200);
    phone.rewind_to(10);
    phone.go_to_load();
    phone.send(Input::Press {
        id: phone.card("Pond").more.unwrap().id,
    });
    phone.press("Duplicate");
    let futures = phone
        .cards()
        .into_iter()
        .filter(|it| it.title.starts_with("Left behind"));
    assert_eq!(
        Vec::from_iter(futures.map(|it| minute_of(&it.lines[0]))),
        [200, 200]
    );
}

#[test]
fn going_to_the_start_keeps_a_young_world_whose_making_is_not_logged() {
    let mut built = world(TINY);
    let warm = Command::Brush {
        tool: Tool::Warm,
        at: Hex::at(5, 5),
        radius: 2,
    };
    built.apply(&warm).unwrap();
    play(&mut built, 5);
    let mut phone = Phone::at_home();
    phone.open_import(&built);
    phone.press_each(&["Rewind", "Back to the very start"]);
    phone.send(Input::Back);
    phone.step(2);
    assert_eq!(phone.saves(), [(Autosave, 2), (Future, 5)]);
}

#[test]
fn a_world_begun_while_the_folder_cannot_be_read_replaces_none() {
    let mut phone = Phone::in_a_tiny_world();
    phone.step(30);
    phone.send(Input::SetVisible { visible: false });
    let before = [1, 2].map(|slot| phone.saved_minute(slot));
    let (worlds, aside) = (phone.path("worlds"), phone.path("aside"));
    fs::rename(&worlds, &aside).unwrap();
    // Unlike a lack of permission, a loop stops root too.
    std::os::unix::fs::symlink(&worlds, &worlds).unwrap();
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["New game", "Classic", "Pond", "Tide pool"]);
    fs::remove_file(&worlds).unwrap();
    fs::rename(&aside, &worlds).unwrap();
    phone.pass(2000);
    phone.send(Input::SetVisible { visible: false });
    assert_eq!([1, 2].map(|slot| phone.saved_minute(slot)), before);
    let is_a_save = |path: &Path| path.extension().is_some_and(|it| it == "grows");
    let files = fs::read_dir(&worlds).unwrap().map(|it| it.unwrap().path());
    assert_eq!(files.filter(|it| is_a_save(it)).count(), 3);
}
