//! Presses that come twice, or after their control has gone.

use grows_sim::dive::{CellStaging, Upgrade};
use grows_ui::Input;

use crate::phone::Phone;

/// The second comes before the shell has been given the next screen.
fn press_twice(phone: &mut Phone, label: &str) {
    let press = Input::Press {
        id: phone.id_of(label),
    };
    phone.app.send(press.clone());
    phone.send(press);
}

#[test]
fn a_doubled_press_opens_or_closes_one_page() {
    let mut phone = Phone::at_home();
    press_twice(&mut phone, "New game");
    press_twice(&mut phone, "Advanced");
    assert_eq!(phone.screen.pages.len(), 3);
    press_twice(&mut phone, "Back");
    assert_eq!(phone.page().title, "New game");

    let mut phone = Phone::in_a_pond();
    press_twice(&mut phone, "Menu");
    assert!(phone.offers("End game"));
}

#[test]
fn both_presses_count_if_no_page_opens_or_closes() {
    let mut phone = Phone::in_a_wild_pond();
    press_twice(&mut phone, "Step");
    assert_eq!(phone.minute(), 2);
}

#[test]
fn a_control_that_is_covered_or_gone_does_nothing() {
    let mut phone = Phone::at_home();
    let covered = phone.id_of("Continue");
    phone.press("Settings");
    let gone = phone.id_of("Haptics");
    phone.send(Input::Press { id: covered });
    assert_eq!(phone.page().title, "Settings");
    phone.press("Back");
    let before = phone.screen.clone();
    phone.send(Input::Press { id: gone });
    assert_eq!(phone.screen, before);
}

#[test]
fn a_doubled_press_starts_one_world() {
    let mut phone = Phone::at_home();
    phone.press("New game");
    press_twice(&mut phone, "Genesis");
    assert!(phone.path("worlds/2.grows").exists() && !phone.path("worlds/3.grows").exists());
}

#[test]
fn a_doubled_purchase_that_can_be_afforded_once_takes_nothing_more() {
    // The first rank takes one Motor and the second more, but the pouch holds enough for only two.
    let gift = CellStaging::Give {
        nutrients: [8, 4, 0, 0],
        proteins: [0; 4],
    };
    let mut phone = Phone::in_a_staged_dive(&[gift]);
    phone.press("Grow");
    press_twice(&mut phone, "Speed");
    let cell = phone.cell();
    assert_eq!(
        (cell.rank(Upgrade::Speed), cell.pouch, cell.proteins),
        (1, [4, 2, 0, 0], [0; 4])
    );
}

#[test]
fn a_press_counts_after_one_that_found_no_page_to_close() {
    let mut phone = Phone::in_a_wild_pond();
    let id = phone.id_of("Tools");
    phone.app.send(Input::Press { id });
    phone.press("Step");
    assert_eq!(phone.minute(), 1);
}
