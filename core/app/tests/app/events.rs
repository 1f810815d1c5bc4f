//! Seasons, names on the map, news, and the end of all life.

use std::time::Duration;

use grows_scene::MapPoint;
use grows_sim::MINUTES_PER_DAY;
use grows_ui::Input;

use crate::phone::Phone;

/// At 16×, with frames, until `is_done`.
fn run_until(phone: &mut Phone, is_done: impl Fn(&Phone) -> bool) {
    phone.press_each(&["Faster", "Faster", "Faster", "Resume"]);
    for _ in 0..600 {
        phone.pass(100);
        if is_done(phone) {
            return;
        }
    }
    panic!("it never happened");
}

fn starved_pond() -> Phone {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&[
        "Menu",
        "Settings",
        "News",
        "Back",
        "Menu",
        "Climate and mutation",
    ]);
    phone.slide("Sunlight", 0);
    phone.press("Close");
    run_until(&mut phone, |phone| !phone.screen.pages.is_empty());
    assert_eq!(phone.page().title, "All life has died out");
    phone
}

#[test]
fn the_clock_names_the_season_and_the_far_view_the_territories() {
    assert_eq!(Phone::in_a_pond().hud().season_text, "");
    let mut phone = Phone::in_a_wild_pond_with("Savannah", &[("Year", 4)]);
    assert_eq!(phone.hud().season_text, "Spring");
    phone.step(MINUTES_PER_DAY);
    assert_eq!(phone.hud().season_text, "Summer");

    let world = phone.world();
    let is_lineage = |name: &str| world.lineages().iter().any(|it| it.name == name);
    let labels = &phone.hud().labels;
    assert!(!labels.is_empty() && labels.iter().all(|it| is_lineage(&it.text)));
}

#[test]
fn the_legend_names_each_habitat() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press("Views");
    assert!(
        ["Meadow", "Frost", "Moss", "Flint"]
            .iter()
            .all(|it| phone.shows(it))
    );
}

#[test]
fn news_is_a_passing_banner_that_leads_to_its_place() {
    let mut phone = Phone::in_a_wild_pond();
    run_until(&mut phone, |phone| {
        phone
            .screen
            .banner
            .as_ref()
            .is_some_and(|it| it.action.is_some())
    });
    assert!(
        phone.screen.banner.as_ref().unwrap().seconds.is_some()
            && phone.hud().status_text != "Paused"
    );
    let text = phone.banner().to_owned();
    phone.press_each(&["Pause", "Show"]);
    phone.pass(1500);
    let world = phone.world();
    let said =
        |entry: &&grows_sim::Entry| grows_text::event(&entry.event, world.lineages()) == text;
    let place = world.chronicle().iter().find(said).unwrap().at.unwrap();
    assert!(
        phone
            .frame()
            .camera
            .centre
            .distance(MapPoint::centre_of(place))
            < 0.5
    );
    assert_eq!(phone.screen.banner, None);
}

#[test]
fn if_asked_the_clock_stops_on_the_minute_of_a_first() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&[
        "Menu",
        "Settings",
        "Pause on firsts and disasters",
        "News",
        "Back",
    ]);
    run_until(&mut phone, |phone| phone.hud().status_text == "Paused");
    assert_eq!(phone.screen.banner.as_ref().unwrap().seconds, None);
    let world = phone.world();
    let last = world.chronicle().last().unwrap();
    assert!(world.minute() - last.minute <= 1 && last.event.is_first());
    phone.press("Play on");
    assert!(phone.screen.banner.is_none() && phone.hud().status_text != "Paused");
}

#[test]
fn a_late_dismissal_of_one_stop_leaves_the_next() {
    let mut phone = Phone::in_a_wild_pond();
    let setting = "Pause on firsts and disasters";
    phone.press_each(&["Menu", "Settings", setting, "News", "Back"]);
    run_until(&mut phone, |phone| phone.hud().status_text == "Paused");
    let first = phone.screen.banner.clone().unwrap();

    // The game plays on to its next stop, while the shell still shows the first.
    let id = phone.id_of("Play on");
    phone.app.send(Input::Press { id });
    for _ in 0..1200 {
        phone.now += Duration::from_millis(50);
        phone.app.frame(phone.now);
        phone.app.settle();
    }
    let id = first.dismiss.id;
    phone.send(Input::Press { id });
    assert_ne!(phone.banner(), first.text);
}

#[test]
fn when_life_dies_out_it_says_why_and_reseeding_brings_it_back() {
    let mut phone = starved_pond();
    assert!(phone.shows("sun"), "{:?}", phone.page());
    phone.send(Input::Back);
    phone.pass(200);
    assert!(phone.screen.pages.is_empty(), "it is said once");
    phone.press_each(&["Menu", "Reseed"]);
    assert!(phone.world().extinction().is_none() && phone.hud().status_text != "Paused");
}

#[test]
fn when_life_dies_out_rewinding_brings_it_back() {
    let mut phone = starved_pond();
    phone.press_each(&["Rewind", "−1 h"]);
    assert!(phone.world().extinction().is_none() && phone.screen.pages.len() == 1);
}
