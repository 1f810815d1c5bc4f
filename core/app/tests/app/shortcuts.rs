//! What keys do on the map.

use grows_scene::View;
use grows_ui::{Input, Shortcut};

use crate::phone::{MIDDLE, PEN, Phone};

fn key(phone: &mut Phone, shortcut: Shortcut) {
    phone.send(Input::Shortcut { shortcut });
}

#[test]
fn undo_and_redo_work_with_the_tray_closed() {
    let mut phone = Phone::in_a_wild_pond();
    let before = phone.world().state_hash();
    phone.paint(MIDDLE);
    phone.press("Done");
    let after = phone.world().state_hash();
    assert_ne!(before, after);
    for (shortcut, hash) in [(Shortcut::Undo, before), (Shortcut::Redo, after)] {
        key(&mut phone, shortcut);
        assert_eq!(phone.world().state_hash(), hash, "{shortcut:?}");
    }
}

#[test]
fn rewinding_goes_back_an_hour_or_to_the_start() {
    let mut phone = Phone::in_a_tiny_world();
    phone.step(75);
    for minute in [15, 0] {
        key(&mut phone, Shortcut::RewindAnHour);
        assert_eq!(phone.minute(), minute);
    }
}

#[test]
fn reseeding_brings_life_to_an_empty_world() {
    let mut phone = Phone::in_a_bare_pond();
    assert!(phone.world().extinction().is_some());
    key(&mut phone, Shortcut::Reseed);
    assert!(phone.world().extinction().is_none());
}

#[test]
fn the_whole_map_is_shown_as_by_its_button() {
    let mut phone = Phone::in_a_wild_pond();
    let whole = phone.frame().camera;
    phone.press("Zoom in");
    phone.pass(1000);
    assert_ne!(phone.frame().camera, whole);
    key(&mut phone, Shortcut::ShowWholeMap);
    phone.pass(1000);
    assert_eq!(phone.frame().camera, whole);
}

#[test]
fn following_is_turned_on_and_off() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press("Tools");
    phone.draw(&[MIDDLE]);
    phone.press("Done");
    phone.tap(MIDDLE);
    for button in ["Let go", "Follow"] {
        key(&mut phone, Shortcut::ToggleFollow);
        assert!(phone.offers(button), "{button}");
    }
}

#[test]
fn a_view_is_chosen_by_its_position_and_one_past_the_last_changes_nothing() {
    let mut phone = Phone::in_a_pond();
    for (position, view) in (0..).zip(View::ALL).chain([(5, View::ALL[4])]) {
        key(&mut phone, Shortcut::ChooseView { position });
        assert_eq!(phone.app.session_view().view, view);
    }
}

#[test]
fn the_filter_goes_round_its_kinds_and_shifts_within_the_levels() {
    let mut phone = Phone::in_a_pond();
    for text in ["Size 3", "Size under 3", "Size over 3", "Size 3 to 5"] {
        key(&mut phone, Shortcut::NextFilter);
        assert_eq!(phone.hud().filter_text, text);
    }
    for (first, last, text) in [
        (1, 0, "Size 4 to 5"),
        (0, 2, "Size 4 to 7"),
        (i8::MIN, 0, "Size 1 to 7"),
    ] {
        key(&mut phone, Shortcut::ShiftFilter { first, last });
        assert_eq!(phone.hud().filter_text, text);
    }
    key(&mut phone, Shortcut::NextFilter);
    assert_eq!(phone.hud().filter_text, "");
}

#[test]
fn a_dive_is_paused_until_it_is_steered_and_a_watched_world_is_not() {
    let mut phone = Phone::in_a_staged_dive(&[]);
    let steer = |x| Input::Steer {
        x,
        y: 0.0,
        absorbs: false,
    };
    phone.send(steer(1.0));
    key(&mut phone, Shortcut::PauseDive);
    phone.send(steer(0.0));
    assert!(phone.dive().status_text.starts_with("Paused"));
    phone.send(steer(1.0));
    assert!(phone.app.session_view().is_running);

    let mut phone = Phone::in_a_pond();
    key(&mut phone, Shortcut::PauseDive);
    assert!(phone.app.session_view().is_running);
}

#[test]
fn the_maps_keys_do_nothing_behind_a_page_or_in_a_dive() {
    let mut covered = Phone::in_a_pond();
    covered.press_each(&["Menu", "Help"]);
    for mut phone in [covered, Phone::in_a_staged_dive(&[])] {
        key(&mut phone, Shortcut::ChooseView { position: 1 });
        assert_eq!(phone.app.session_view().view, View::Everything);
    }
}

#[test]
fn a_challenge_cannot_be_undone_rewound_or_reseeded() {
    let mut phone = Phone::at_the_harvest();
    phone.draw(&[PEN]);
    phone.press("Done");
    phone.step(5);
    let state = |phone: &Phone| {
        (
            phone.minute(),
            phone.budget(),
            phone.hud().population_text.clone(),
        )
    };
    let before = state(&phone);
    for shortcut in [Shortcut::Undo, Shortcut::RewindAnHour, Shortcut::Reseed] {
        key(&mut phone, shortcut);
        assert_eq!(state(&phone), before, "{shortcut:?}");
    }
}
