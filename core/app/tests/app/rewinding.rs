//! The timeline.

use grows_ui::{Input, PageRow};

use crate::phone::{MIDDLE, Phone};

/// Its id, its last position and its pictures.
fn timeline(phone: &Phone) -> (u64, u32, Vec<u64>) {
    let found = phone.page().rows.iter().find_map(|row| match row {
        PageRow::Timeline {
            id,
            last_position,
            pictures,
            ..
        } => Some((*id, *last_position, pictures.clone())),
        _ => None,
    });
    found.expect("a timeline")
}

fn scrub(phone: &mut Phone, position: u32) {
    phone.send(Input::Slide {
        id: timeline(phone).0,
        position,
    });
}

fn let_go(phone: &mut Phone) {
    phone.send(Input::LetGo {
        id: timeline(phone).0,
    });
}

#[test]
fn letting_go_of_the_timeline_returns_to_that_very_minute_tools_and_all() {
    let mut phone = Phone::in_a_wild_pond();
    phone.step(20);
    phone.press_each(&["Tools", "Amoeba"]);
    phone.draw(&[MIDDLE]);
    phone.press("Done");
    phone.step(17);
    let then = phone.world().state_hash();
    phone.step(163);
    let latest = phone.world().state_hash();

    phone.press("Rewind");
    let (_, last, pictures) = timeline(&phone);
    assert!(last == 200 && !pictures.is_empty());
    assert!(pictures.iter().all(|&id| phone.app.picture(id).is_some()));
    scrub(&mut phone, 37);
    assert!(phone.shows("2 h 43 min ago") && phone.hud().clock_text == "Day 1, 09:20");
    let_go(&mut phone);
    assert_eq!(phone.world().state_hash(), then);

    scrub(&mut phone, u32::MAX);
    phone.press("Rewind to here");
    assert_eq!(phone.world().state_hash(), latest);
}

#[test]
fn the_buttons_reach_any_minute_and_playing_on_replaces_the_future() {
    let mut phone = Phone::in_a_pond();
    phone.step(130);
    phone.press_each(&["Menu", "Rewind"]);
    assert!(!phone.control("+1 h").enabled);
    phone.press_each(&[
        "−1 day",
        "+1 h",
        "A minute back",
        "A minute back",
        "A minute on",
    ]);
    assert_eq!(phone.hud().clock_text, "Day 1, 06:59");
    phone.press("Play from here");
    phone.pass(1000);
    phone.press_each(&["Menu", "Rewind"]);
    assert_eq!(timeline(&phone).1, 63);
}

#[test]
fn a_replay_shows_its_progress_and_can_be_cancelled() {
    let mut phone = Phone::in_a_wild_pond();
    phone.step(500);
    phone.press("Rewind");
    scrub(&mut phone, 499);
    phone.app.send(Input::LetGo {
        id: timeline(&phone).0,
    });
    phone.look();
    assert!(phone.hud().status_text.starts_with("Rewinding"));
    assert!(matches!(
        phone.page().rows[0],
        PageRow::Progress { share: Some(_) }
    ));
    phone.press("Cancel");
    assert_eq!(
        (phone.hud().status_text.as_str(), phone.minute()),
        ("Paused", 500)
    );
}

#[test]
fn the_past_outlives_a_launch_and_goes_with_its_world() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Tools", "Boulder"]);
    phone.draw(&[MIDDLE]);
    phone.press("Done");
    phone.step(10);
    let then = phone.world().state_hash();
    phone.step(100);
    phone.send(Input::SetVisible { visible: false });

    let mut phone = phone.killed_and_relaunched();
    phone.press("Rewind");
    scrub(&mut phone, 10);
    let_go(&mut phone);
    assert_eq!(phone.world().state_hash(), then);

    phone.press_each(&["Menu", "Home", "Load"]);
    assert!(phone.path("rewind/2").exists());
    phone.press_each(&[&phone.cards()[0].more.clone().unwrap().label, "Delete"]);
    phone.send(Input::SetVisible { visible: false });
    assert!(!phone.path("rewind/2").exists() && phone.path("rewind").exists());
}
