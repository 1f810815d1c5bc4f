//! Disasters from the tray, and the toll that every tool tells.

use grows_app::ToolSlot;
use grows_sim::Hex;

use crate::phone::{MIDDLE, Phone};

#[test]
fn each_disaster_tells_its_toll_and_can_be_undone_and_redone() {
    for (tool, words) in [
        ("Meteor", "crater"),
        ("Fire", "fire"),
        ("Plague", "plague"),
        ("Ice age", "ice age"),
    ] {
        let mut phone = Phone::in_a_wild_pond_with("Savannah", &[]);
        let before = phone.world().state_hash();
        phone.press_each(&["Tools", tool]);
        phone.draw(&[Hex::at(20, 20), MIDDLE]);
        let struck = phone.world();
        assert!(
            phone.tray().hint.contains(words) && !phone.tray().hint.starts_with("Tap"),
            "{}",
            phone.tray().hint
        );
        assert_eq!(
            struck.chronicle().last().unwrap().at,
            Some(MIDDLE),
            "one, where the finger lifts"
        );
        phone.press("Undo");
        assert_eq!(phone.world().state_hash(), before);
        phone.press("Redo");
        assert!(struck.state_hash() != before && phone.world().state_hash() == struck.state_hash());
    }
}

#[test]
fn the_toll_is_the_number_that_died() {
    for tool in ["Meteor", "Chill", "Erase"] {
        let mut phone = Phone::in_a_wild_pond();
        let count = |phone: &mut Phone| {
            phone
                .world()
                .census()
                .creatures_by_level
                .iter()
                .sum::<u64>()
        };
        let before = count(&mut phone);
        phone.press_each(&["Tools", tool, "Brush size"]);
        phone.draw(&[
            Hex::at(12, 32),
            Hex::at(52, 32),
            Hex::at(52, 35),
            Hex::at(12, 35),
        ]);
        let died = before - count(&mut phone);
        assert!(
            died > 1
                && phone
                    .tray()
                    .hint
                    .ends_with(&format!(" {died} creatures died.")),
            "{tool}: {}",
            phone.tray().hint
        );
    }
}

#[test]
fn every_tool_says_what_its_stroke_did() {
    for slot in ToolSlot::all().filter(|it| it.key() != "design") {
        let mut phone = Phone::in_a_wild_pond();
        phone.press_each(&["Tools", &grows_text::t!(format!("tool-{}", slot.key()))]);
        let before = phone.tray().hint.clone();
        phone.draw(&[Hex::at(10, 10), Hex::at(50, 50), Hex::at(14, 40)]);
        assert!(
            phone.tray().hint != before || phone.screen.banner.is_some(),
            "{}",
            slot.key()
        );
    }
}

#[test]
fn after_an_extinction_rewind_opens_just_before_the_cause() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press("Tools");
    phone.draw(&[MIDDLE, Hex::at(35, 32)]);
    phone.press("Done");
    phone.step(50);
    phone.press_each(&["Tools", "Meteor"]);
    phone.draw(&[MIDDLE]);
    assert!(phone.shows("Your tools removed the last of it."));
    phone.press("Rewind");
    let world = phone.world();
    assert!(world.minute() == 49 && world.extinction().is_none() && phone.page().title == "Rewind");
    assert!(phone.shows("Your meteor killed") || phone.shows("All life died out"));
}
