//! The first launch.

use grows_save::SavePlace;
use grows_scene::MapPoint;
use grows_sim::Hex;
use grows_ui::{Input, PageLayout, PlatformRequest};

use crate::phone::{HEIGHT_PX, Phone, WIDTH_PX, ring};

/// Waits for the clock to be stopped on a lesson, and returns the cell that is ringed.
fn await_lesson(phone: &mut Phone, title: &str) -> Hex {
    assert_eq!(phone.page().title, "Watch closely");
    for _ in 0..30 {
        phone.pass(1000);
        if phone.page().title == title {
            break;
        }
    }
    assert_eq!(phone.page().title, title);
    assert_eq!(phone.requests.pop(), Some(PlatformRequest::Haptic));
    phone.pass(1000);
    let frame = phone.frame();
    let ringed = frame.marker.unwrap().centre;
    assert!(ringed.distance(frame.camera.centre) < 0.01 && !frame.wants_another);
    assert_eq!(phone.hud().status_text, "Paused");
    ringed.hex()
}

#[test]
fn a_first_launch_opens_close_on_a_cradle() {
    let phone = Phone::first_launch();
    let world = SavePlace::File(phone.path("worlds/1.grows"))
        .load()
        .unwrap()
        .world;
    let camera = phone.frame().camera;
    assert!(
        world
            .cradles()
            .iter()
            .any(|it| MapPoint::centre_of(it.centre) == camera.centre)
    );
    assert!(camera.cell_px >= 32.0);
    assert_eq!(phone.page().layout, PageLayout::Prompt);
}

#[test]
fn the_lessons_follow_the_players_gestures_and_the_worlds_events() {
    let mut phone = Phone::first_launch();
    phone.send(Input::Pan {
        by_x: 20.0,
        by_y: 0.0,
    });
    assert_eq!(
        phone.page().title,
        "This is a cradle",
        "a slip of the finger is no drag"
    );
    phone.send(Input::Pan {
        by_x: 0.0,
        by_y: 400.0,
    });
    assert_eq!(phone.page().title, "Near and far");
    phone.send(Input::Pinch {
        x: 300.0,
        y: 700.0,
        factor: 0.6,
    });

    await_lesson(&mut phone, "Two become one");
    phone.press("Next");
    let nest = await_lesson(&mut phone, "An egg");
    phone.send(Input::Tap {
        x: WIDTH_PX / 2.0,
        y: HEIGHT_PX / 2.0,
    });
    assert!(
        phone.page().title.contains("egg")
            && phone.fact("Place").ends_with(&format!("row {}", nest.r))
    );
    phone.press_each(&["Close", "Next"]);
    await_lesson(&mut phone, "A wall falls");
    phone.press("Next");
    assert_eq!(phone.page().title, "Your tools");
}

#[test]
fn the_last_lessons_put_each_tool_in_hand_and_wait_for_its_use() {
    let mut phone = Phone::first_launch();
    phone.press_each(&["Next"; 5]);
    let at = phone.frame().camera.centre.hex();
    let at = Hex::at(at.column(), at.r + 14);
    phone.press("Tools");
    assert!(phone.page().title == "Sow some life" && phone.control("Creature").selected);
    phone.draw(&[at]);
    assert_eq!(phone.page().title, "Second thoughts");
    phone.press("Undo");
    assert!(phone.page().title == "Seed an amoeba" && phone.control("Amoeba").selected);
    phone.draw(&[at]);
    assert!(phone.page().title == "Pen it in" && phone.control("Boulder").selected);
    phone.draw(&ring(at, 1));
    assert!(phone.page().title == "The world is yours" && phone.hud().tray.is_none());
    phone.press("Done");
    phone.pass(1000);
    assert!(phone.banner().contains("penned in"));

    assert!(phone.screen.pages.is_empty() && phone.hud().status_text.is_empty());
    assert!(phone.killed_and_relaunched().screen.pages.is_empty());
}

#[test]
fn a_player_who_has_found_the_tools_is_not_told_to() {
    let mut phone = Phone::first_launch();
    phone.press("Tools");
    phone.press_each(&["Next"; 5]);
    assert_eq!(phone.page().title, "Sow some life");
}

#[test]
fn skipping_restarts_a_clock_that_a_lesson_stopped_and_the_tutorial_can_be_replayed() {
    let mut phone = Phone::first_launch();
    phone.press_each(&["Next", "Next"]);
    await_lesson(&mut phone, "Two become one");
    phone.press("Skip");
    phone.pass(3000);
    assert!(phone.hud().status_text.is_empty() && phone.frame().marker.is_none());

    phone.press_each(&["Menu", "Help", "Replay the tutorial"]);
    assert_eq!(phone.page().title, "This is a cradle");
    assert!(phone.saved_minute(1) > 10 && phone.saved_minute(2) == 0);
}

#[test]
fn a_tutorial_that_was_cut_short_begins_again() {
    let phone = Phone::first_launch().killed_and_relaunched();
    assert_eq!(phone.page().title, "This is a cradle");
    assert!(!phone.path("worlds/2.grows").exists());
}
