//! The first launch, and the tips that follow it.

use std::time::Duration;

use grows_save::SavePlace;
use grows_sim::{Gene, Workers, World};
use grows_ui::{Input, PageLayout, PageRow};

use crate::phone::{HEIGHT_PX, MIDDLE, Phone, WIDTH_PX};

fn mean_fur(world: &World) -> u32 {
    world.gene_means().unwrap()[Gene::Fur as usize] / 1000
}

fn saved_world(phone: &mut Phone) -> World {
    phone.send(Input::Checkpoint);
    SavePlace::File(phone.path("worlds/1.grows"))
        .load()
        .unwrap()
        .world
}

fn word_count(phone: &Phone) -> usize {
    let texts = phone.page().rows.iter().map(|row| match row {
        PageRow::Paragraph { text } => text.clone(),
        PageRow::Entry { card } => format!("{} {}", card.title, card.lines.join(" ")),
        _ => String::new(),
    });
    texts
        .chain([phone.page().title.clone()])
        .map(|it| it.split_whitespace().count())
        .sum()
}

#[test]
fn within_a_minute_a_tap_anywhere_has_made_fur_evolve_before_the_players_eyes() {
    for (reading_milliseconds, across, down) in
        [(3000, 0.5, 0.5), (8000, 0.1, 0.2), (15_000, 0.9, 0.7)]
    {
        let mut phone = Phone::first_launch();
        let (began, before, mut words) = (
            phone.now,
            mean_fur(&saved_world(&mut phone)),
            word_count(&phone),
        );
        assert!(phone.page().layout == PageLayout::Prompt && phone.frame().camera.cell_px >= 64.0);
        phone.pass(reading_milliseconds);
        phone.send(Input::Tap {
            x: WIDTH_PX * across,
            y: HEIGHT_PX * down,
        });
        assert_eq!(phone.page().title, "Watch their fur");
        words += word_count(&phone);
        phone.pass_until(|it| it.page().title != "Watch their fur");
        assert_eq!(phone.page().title, "They evolved");
        let [first, last] = &phone.cards()[..] else {
            panic!("two portraits")
        };
        assert_ne!(first.picture, last.picture);
        let (taken, after) = (phone.now - began, mean_fur(&saved_world(&mut phone)));
        println!(
            "{taken:?}, fur from {before} to {after}, {} words",
            words + word_count(&phone)
        );
        assert!(
            taken < Duration::from_secs(50)
                && after >= before + 5
                && words + word_count(&phone) < 90
        );
        phone.press("Play on");
        assert!(phone.screen.pages.is_empty() && phone.hud().speed_text == "1×");
        assert!(phone.killed_and_relaunched().screen.pages.is_empty());
    }
}

#[test]
fn it_is_the_ice_that_makes_the_fur() {
    let mut world = saved_world(&mut Phone::first_launch());
    let workers = Workers::new(1).unwrap();
    (0..1440).for_each(|_| _ = world.tick(&workers));
    assert!(mean_fur(&world) <= 9, "{}", mean_fur(&world));
}

#[test]
fn skipping_slows_the_clock_again_and_the_tutorial_can_be_replayed() {
    let mut phone = Phone::first_launch();
    phone.press_each(&["Start it", "Skip"]);
    assert!(phone.screen.pages.is_empty() && phone.hud().speed_text == "1×");
    phone.pass(3000);
    phone.press_each(&["Menu", "Help", "Replay the tutorial"]);
    assert_eq!(phone.page().title, "Change their world");
    assert!(phone.saved_minute(1) > 10 && phone.saved_minute(2) == 0);
}

#[test]
fn a_tutorial_that_was_cut_short_begins_again() {
    let phone = Phone::first_launch().killed_and_relaunched();
    assert_eq!(phone.page().title, "Change their world");
    assert!(!phone.path("worlds/2.grows").exists());
}

#[test]
fn each_tip_comes_once_when_it_first_matters() {
    let line = |phone: &Phone| {
        phone
            .screen
            .line
            .as_ref()
            .map(|it| it.text.clone())
            .unwrap_or_default()
    };
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Tools", "Boulder"]);
    assert_eq!(line(&phone), "");
    phone.draw(&[MIDDLE]);
    assert!(line(&phone).contains("Undo"));
    phone.press("Dismiss");
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Tools", "Erase"]);
    phone.draw(&[MIDDLE]);
    assert_eq!(line(&phone), "");
    phone.press("Amoeba");
    phone.draw(&[MIDDLE]);
    assert!(line(&phone).contains("Ring it with boulders"));
}
