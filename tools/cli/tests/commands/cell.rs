//! Saves with the player's cell in them.

use grows_quest::{Quest, Run};
use grows_save::Contents;
use grows_save::SavePlace;
use grows_sim::dive::{CellStaging, Move};
use grows_sim::{Command, Hex};
use serde_json::json;

use crate::folder::Folder;

/// Holds `a.grows` with no cell, and the same world as `awake` and `asleep`.
fn folder() -> Folder {
    let folder = Folder::with_world();
    let place = |name| SavePlace::File(folder.path(name));
    let mut world = place("a.grows").load().unwrap().world;
    let at = Hex { q: 10, r: 20 };
    world.apply(&Command::Dive { at }).unwrap();
    let gift = CellStaging::Give {
        nutrients: [1, 2, 3, 4],
        proteins: [5, 6, 7, 8],
    };
    for staging in [CellStaging::Ranks([1, 2, 9, 3]), gift] {
        world.stage_cell(&staging).unwrap();
    }
    place("awake").save(Contents::of(&world, None)).unwrap();
    world.apply(&Command::Cell(Move::Sleep)).unwrap();
    place("asleep").save(Contents::of(&world, None)).unwrap();
    folder
}

#[test]
fn each_report_has_the_cell_and_running_on_keeps_it() {
    let folder = folder();
    let cell = folder.json("info asleep --json")["cell"].clone();
    let expected = json!({
        "q": 10, "r": 20, "level": 9, "awake": false, "has_egg": false,
        "health": cell["health"], "max_health": cell["max_health"],
        "ranks": { "speed": 1, "membrane": 2, "size": 9, "drill": 3 },
        "pouch": { "sugar": 1, "salt": 2, "amino": 3, "iron": 4 },
        "proteins": { "motor": 5, "shell": 6, "growth": 7, "enzyme": 8 },
    });
    assert_eq!(cell, expected);
    let health = ["health", "max_health"].map(|key| cell[key].as_u64().unwrap());
    assert!((1..=health[1]).contains(&health[0]));
    folder.run("run asleep --minutes 30 --out later");
    assert_eq!(folder.json("export later")["cell"], expected);
    assert!(folder.run("info awake").contains("level 9, awake at 10,20"));
}

#[test]
fn a_picture_shows_the_cell_awake_or_asleep() {
    let folder = folder();
    let [none, awake, asleep] = ["a.grows", "awake", "asleep"].map(|file| {
        folder.run(&format!("shot {file} a.png --size 200x150 --at 10,20"));
        folder.read("a.png")
    });
    assert!(none != awake && none != asleep && awake != asleep);
}

#[test]
fn a_challenge_in_progress_can_be_read_but_not_played_or_changed() {
    let folder = Folder::with_world();
    let quest = Quest::challenges().next().unwrap();
    let (run, world) = Run::begin(quest);
    let contents = Contents::of(&world, None).with_quest(&run);
    SavePlace::File(folder.path("q")).save(contents).unwrap();
    assert_eq!(folder.json("info q --json")["minute"], world.minute());
    for line in ["run q --minutes 1 --out q", "apply q reseed", "q"] {
        folder.refuses(line, &grows_text::quests::title(quest));
    }
}
