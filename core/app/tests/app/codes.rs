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
        ("hello", "no world code"),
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
