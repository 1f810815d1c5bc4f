//! Sharing and pasting world codes.

use std::rc::Rc;

use grows_save::code;
use grows_sim::Settings;
use grows_ui::{Input, PlatformRequest};

use crate::phone::{MIDDLE, Phone};

fn paste(phone: &mut Phone, text: &str) {
    phone.send(Input::Pasted {
        text: text.to_owned(),
    });
}

fn shared_message(phone: &mut Phone) -> String {
    phone.press_each(&["Menu", "Share", "Share world code"]);
    match phone.requests.pop() {
        Some(PlatformRequest::ShareText { text }) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_shared_message_gives_the_same_world_on_another_phone() {
    let mut phone = Phone::in_a_wild_pond_with("Ice age", &[("Mutation", 17)]);
    let message = shared_message(&mut phone);

    let mut other = Phone::at_home();
    other.press_each(&["New game", "World code", "Paste"]);
    assert_eq!(other.requests.pop(), Some(PlatformRequest::ReadClipboard));
    paste(
        &mut other,
        &format!("look!\n {} :)", message.to_lowercase().replace('-', " -\n")),
    );
    assert_eq!(
        [other.fact("Mode"), other.fact("Size")],
        ["Wild", "64 × 64"]
    );
    other.press("Start");
    assert!(other.screen.pages.is_empty());
    assert_eq!(other.world().state_hash(), phone.world().state_hash());
}

#[test]
fn a_text_that_will_not_do_is_refused_by_its_cause() {
    let good = code::encode(&Settings::default());
    let mut huge = Settings::default();
    huge.set("width", "4096").unwrap();
    let mut phone = Phone::launch(Rc::clone(&Phone::at_home().folder), 1 << 20);
    phone.press_each(&["New game", "World code"]);
    for (text, cause) in [
        ("hello", "no code"),
        (&good[..good.len() - 1], "mistyped"),
        (&"x".repeat(100_000), "too long"),
        (&code::encode(&huge), "larger than this device"),
    ] {
        phone.type_in(text);
        assert!(
            phone.shows(cause) && !phone.control("Start").enabled,
            "{cause}"
        );
        phone.type_in(&good);
        assert!(phone.control("Start").enabled);
        paste(&mut phone, text);
        assert!(
            phone.shows(cause) && !phone.control("Start").enabled,
            "{cause}"
        );
    }
}

#[test]
fn a_code_sent_from_another_app_asks_first_and_keeps_the_world_in_play() {
    let mut phone = Phone::in_a_pond();
    let message = shared_message(&mut phone);
    phone.press("Step");
    paste(&mut phone, &message);
    phone.press("Cancel");
    assert_eq!(phone.hud().clock_text, "Day 1, 06:01");
    paste(&mut phone, &message);
    phone.press("Start");
    assert_eq!((phone.saved_minute(2), phone.saved_minute(3)), (1, 0));
}

#[test]
fn a_message_does_not_claim_a_world_that_tools_have_changed() {
    let mut phone = Phone::in_a_wild_pond();
    assert!(shared_message(&mut phone).contains("grows my world"));
    phone.send(Input::Back);
    phone.paint(MIDDLE);
    phone.press("Done");
    let message = shared_message(&mut phone);
    assert!(message.contains("without the changes") && !message.contains("my world"));
}

/// The Kotlin and Swift tests paste the same code.
const MOSS_COW: &str = "GROWS-1YTR-216N-4HA4-0002-0G5M-TVVK-ECG6-6VVQ-6WS9-YNG";

#[test]
fn a_pasted_creature_is_released_with_its_name_colour_and_locked_organ_and_shares_the_same_code() {
    let mut phone = Phone::in_a_bare_pond();
    paste(
        &mut phone,
        &format!("meet my cow {}", MOSS_COW.to_lowercase()),
    );
    assert_eq!(phone.card("Moss cow").lines, ["Spiny grazer"]);
    phone.press("Release");
    phone.draw(&[MIDDLE]);
    assert_eq!(
        code::encode_creature(&phone.world().lineages()[0].design()),
        MOSS_COW
    );
    phone.press_each(&["Done", "Lineages", "Moss cow", "Share only its code"]);
    assert!(
        matches!(phone.requests.pop(), Some(PlatformRequest::ShareText { text }) if text.starts_with(MOSS_COW))
    );
}

#[test]
fn a_creature_pasted_at_home_is_kept_once_and_never_replaces_a_namesake() {
    let mut phone = Phone::at_home();
    let namesake =
        code::encode_creature(&grows_sim::Design::new("moss COW", grows_sim::Genes::SOUND));
    for (text, name) in [
        (MOSS_COW, "Moss cow"),
        (MOSS_COW, "Moss cow"),
        (&namesake, "moss COW 2"),
    ] {
        paste(&mut phone, text);
        phone.press("Keep");
        assert!(phone.banner().starts_with(&format!("Kept {name}.")));
    }
    phone.press_each(&["Continue", "Menu", "Designs"]);
    assert_eq!(phone.cards().len(), 2);
}
