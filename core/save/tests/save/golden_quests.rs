//! The starting state of every quest in format 1, which every later version must go on loading.
//!
//! `REMAKE_GOLDEN=1 cargo test --workspace golden` adds a line for each new quest.

use std::fs;

use grows_quest::{Quest, Run};
use grows_save::code;
use grows_sim::{Command, Hex, World};
use grows_tests::forging::file;

use crate::fixtures::{load_bytes, place_of, quest_sections, sections_of};

const OUTLINES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1-quests.txt"
);

/// Its id, its world's code, its number of steps, and its state at the start, which counts its tools.
fn outline(quest: Quest) -> String {
    let (run, world) = Run::begin(quest);
    let sections = quest_sections(quest);
    let state = data_encoding::HEXLOWER.encode(&sections[place_of(&sections, b"QUST")].1);
    let (code, steps) = (code::encode(world.settings()), run.view(&world).step.1);
    format!("{} {code} {steps} {state}\n", quest.id())
}

#[test]
fn every_golden_quest_can_still_be_gone_on_with() {
    if std::env::var_os("REMAKE_GOLDEN").is_some() {
        let quests = Quest::chapters().chain(Quest::challenges());
        let known = fs::read_to_string(OUTLINES).unwrap();
        let is_new = |quest: &Quest| {
            !known
                .lines()
                .any(|it| it.split(' ').next() == Some(quest.key()))
        };
        let added = String::from_iter(quests.filter(is_new).map(outline));
        fs::write(OUTLINES, known + &added).unwrap();
    }
    let outlines = fs::read_to_string(OUTLINES).unwrap();
    for line in outlines.lines() {
        let [id, code, steps, state] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let mut world = World::generate(&code::decode(code).unwrap());
        world.apply(&Command::Dive { at: Hex::at(1, 1) }).unwrap();
        let state = data_encoding::HEXLOWER.decode(state.as_bytes()).unwrap();
        let mut sections = sections_of(&world);
        sections.insert(1, (*b"QUST", state));
        let run = load_bytes(&file(&sections)).expect(id).quest.unwrap();
        assert_eq!(run.view(&world).step.1.to_string(), steps, "{id}");
    }
    let count = Quest::chapters().count() + Quest::challenges().count();
    assert_eq!(outlines.lines().count(), count, "a new quest needs a line");
}
