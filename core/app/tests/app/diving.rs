//! Into the cell and out again, the thumbs, and what the HUD says.

use std::sync::atomic::Ordering;
use std::time::Duration;

use grows_sim::dive::{CELL_UNITS, CellStaging, Move, Rules, STEPS_PER_SECOND, Steering};
use grows_sim::{Command, Genes, Hex, Kin, Staging, Workers, World};
use grows_ui::{Input, PageLayout, PlatformRequest};

use crate::phone::{LEFT, MIDDLE, PLENTY, Phone, RIGHT};

fn empty_water() -> CellStaging {
    CellStaging::Rules(Rules {
        richness_percent: 0,
        rivals_per_grid: 0,
        ..Rules::default()
    })
}

/// In cells, while a thumb at this place pushes to the right for a second.
fn swum_from(phone: &mut Phone, place: (f32, f32)) -> i32 {
    let before = phone.cell().at.x;
    phone.push(0, place, 3);
    phone.pass(1000);
    (phone.cell().at.x - before) / CELL_UNITS
}

#[test]
fn one_tap_dives_and_one_surfaces_and_the_cell_stays_where_it_was() {
    assert!(!Phone::in_a_pond().offers("Dive"));
    let mut phone = Phone::in_a_wild_pond_with("Savannah", &[]);
    phone.press("Dive");
    assert!(phone.screen.hud.is_none() && phone.dive().health.text == "Size 4");
    assert!(swum_from(&mut phone, LEFT) >= 1);
    let at = phone.cell().at;
    phone.press("Surface");
    assert!(phone.screen.dive.is_none() && phone.hud().speed_text == "1×");
    phone.pass(1000);
    phone.press("Dive");
    assert_eq!(phone.cell().at, at);
}

#[test]
fn the_inspector_dives_at_the_place_that_was_tapped() {
    let mut phone = Phone::in_a_bare_pond();
    let place = Hex::at(20, 40);
    phone.tap(place);
    phone.press("Dive here");
    assert!(phone.cell().hex() == place && phone.screen.pages.is_empty());
}

#[test]
fn diving_ends_the_lessons_and_map_gestures_then_do_nothing() {
    let mut phone = Phone::first_launch();
    phone.press("Dive");
    phone.send(Input::Tap { x: 300.0, y: 700.0 });
    assert!(phone.screen.dive.is_some() && phone.requests.is_empty());
    phone.press("Surface");
    assert!(phone.screen.pages.is_empty());
}

#[test]
fn settings_choose_the_thumb_that_steers_or_one_hand() {
    let mut phone = Phone::in_a_staged_dive(&[empty_water()]);
    assert!(swum_from(&mut phone, RIGHT) == 0 && phone.dive().is_absorbing);
    assert!(swum_from(&mut phone, LEFT) >= 2 && !phone.dive().is_absorbing);

    phone.press_each(&["Menu", "Settings", "Right", "Back", "Swim on"]);
    phone.pass(1000);
    assert!(!phone.dive().steers_left);
    assert!(swum_from(&mut phone, LEFT) == 0 && swum_from(&mut phone, RIGHT) >= 2);

    phone.press_each(&["Menu", "Settings", "One-handed", "Right", "Back", "Swim on"]);
    let mut phone = phone.killed_and_relaunched();
    assert!(phone.dive().pad_text.is_empty() && phone.dive().steers_left);
    assert!(swum_from(&mut phone, LEFT) >= 2 && swum_from(&mut phone, RIGHT) >= 2);
}

#[test]
fn a_button_works_while_a_thumb_steers() {
    let mut phone = Phone::in_a_staged_dive(&[empty_water(), PLENTY]);
    phone.push(0, LEFT, 6);
    phone.press("Make Motor");
    phone.pass(1000);
    assert_eq!(phone.control("Make Motor").detail, "1");
    assert!(phone.cell().hex().r > MIDDLE.r + 1);
}

#[test]
fn back_pauses_and_a_dive_that_was_left_waits_for_a_thumb() {
    let mut phone = Phone::in_a_staged_dive(&[empty_water()]);
    swum_from(&mut phone, LEFT);
    phone.send(Input::Back);
    assert!(phone.page().layout == PageLayout::Dialog && phone.screen.dive.is_none());
    let at = phone.cell().at;
    phone.hold(0, RIGHT);
    phone.pass(1000);
    phone.press_each(&["Home", "Continue"]);
    phone.pass(1000);
    assert!(phone.cell().at == at && phone.dive().status_text.starts_with("Paused"));

    assert!(swum_from(&mut phone, LEFT) >= 2 && phone.dive().status_text.is_empty());
    phone.send(Input::SetVisible { visible: false });
    let at = phone.cell().at;
    let mut phone = phone.killed_and_relaunched();
    phone.pass(1000);
    assert!(phone.cell().at == at && phone.dive().status_text.starts_with("Paused"));
}

#[test]
fn a_waiting_dive_asks_for_no_frames() {
    let mut phone = Phone::in_chapter_one().relaunched_with_threads();
    phone.hold(0, LEFT);
    phone.pass(1000);
    phone.press_each(&["Menu", "Home", "Continue"]);
    phone.pass(3000);
    let wakes = phone.wakes.load(Ordering::SeqCst);
    phone.pass(1000);
    assert!(!phone.frame().wants_another && phone.screen.ambience.is_none());
    assert_eq!(phone.wakes.load(Ordering::SeqCst), wakes);
}

#[test]
fn the_screen_rests_while_the_cell_swims() {
    let mut phone = Phone::in_a_staged_dive(&[]);
    phone.push(0, LEFT, 9);
    let mut changes = 0;
    for _ in 0..240 {
        phone.now += Duration::from_micros(16_667);
        phone.app.frame(phone.now);
        phone.app.settle();
        changes += u32::from(phone.app.update().screen.is_some());
    }
    assert!((4..=30).contains(&changes), "{changes} in four seconds");
}

#[test]
fn hints_wait_for_what_they_teach_and_are_given_once() {
    let mut phone = Phone::in_a_staged_dive(&[CellStaging::Rules(Rules {
        rivals_per_grid: 0,
        ..Rules::default()
    })]);
    phone.hold(1, RIGHT);
    phone.pass(4000);
    assert!(phone.line().contains("Drag on the left"));
    phone.follow_the_guide_until("told to absorb", |it| it.line().contains("absorb"));
    phone.follow_the_guide_until("told to make", |it| it.line().contains("protein"));
    let lit = phone.dive().recipes.iter().find(|it| it.make.selected);
    let id = lit.expect("a lit recipe").make.id;
    phone.send(Input::Press { id });
    phone.press("Dismiss");
    assert!(phone.line().contains("Press Grow") && phone.control("Grow").selected);
    phone.press("Dismiss");

    phone.send(Input::Checkpoint);
    let phone = phone.killed_and_relaunched();
    assert!(phone.line().is_empty() || phone.line().starts_with("Surface"));
}

#[test]
fn a_cell_with_no_nutrient_in_reach_is_told_how_to_get_to_some() {
    let mut phone = Phone::in_a_staged_dive(&[empty_water()]);
    phone.push(0, LEFT, 3);
    phone.pass(3000);
    assert!(phone.line().contains("Dive here"), "{}", phone.line());
}

#[test]
fn an_attack_is_announced_and_a_death_says_what_it_cost() {
    let deadly = Rules {
        damage_percent: 5000,
        rivals_per_grid: 0,
        ..Rules::default()
    };
    let pen = [
        Staging::Boulders(
            MIDDLE
                .disc(3)
                .filter(|&it| (it - MIDDLE).length() > 1)
                .collect(),
        ),
        Staging::Creatures {
            cells: vec![Hex::at(33, 32)],
            level: 9,
            full_percent: 30,
            kin: Kin::New {
                name: None,
                genes: Genes::SOUND,
                home_rock: None,
            },
        },
    ];
    for (lays, cost, level) in [(false, "back to size 3", 3), (true, "from your egg", 4)] {
        let mut phone = Phone::in_a_staged_world(&pen, &[CellStaging::Rules(deadly), PLENTY]);
        if lays {
            phone.press("Lay egg");
        }
        phone.hold(0, LEFT);
        let mut said = Vec::new();
        while said.len() < 200 && !phone.dive().status_text.contains(cost) {
            phone.pass(100);
            if !phone.dive().threat_text.is_empty() {
                assert!(phone.line().contains("red circle"), "{}", phone.line());
            }
            said.push(phone.dive().threat_text.clone() + &phone.dive().status_text);
        }
        let first = |words| said.iter().position(|it| it.contains(words)).expect(words);
        assert!(first("Bite from") < first("You burst") && first("You burst") < first(cost));
        assert_eq!(phone.dive().health.text, format!("Size {level}"));
        assert!(phone.requests.contains(&PlatformRequest::Thud));
    }
}

#[test]
fn a_screen_reader_can_swim_and_feed_without_a_thumb() {
    let mut phone = Phone::in_a_staged_dive(&[]);
    for _ in 0..40 {
        phone.press("Swim that way");
        phone.pass(250);
    }
    assert!(phone.dive().pouch.iter().any(|it| it.text != "0"));
}

#[test]
fn a_press_on_the_heels_of_dive_opens_nothing_over_the_cell() {
    let mut phone = Phone::in_a_wild_pond();
    for late in ["Rewind", "Menu", "Views"] {
        let ids = ["Dive", late].map(|label| phone.id_of(label));
        ids.into_iter()
            .for_each(|id| phone.app.send(Input::Press { id }));
        phone.settle();
        assert!(phone.screen.dive.is_some(), "{late}");
        phone.press("Surface");
    }
}

#[test]
fn a_late_touch_on_the_minimap_does_not_move_a_dives_camera() {
    let mut phone = Phone::in_a_staged_dive(&[empty_water()]);
    phone.pass(2000);
    let before = phone.app.session_view().camera;
    phone.send(Input::Locate {
        across: 0.1,
        down: 0.1,
    });
    assert_eq!(phone.app.session_view().camera, before);
}

#[test]
fn only_a_first_dive_is_sheltered_from_the_night_and_only_for_half_a_minute() {
    let (mut world, workers) = (Phone::in_a_bare_pond().world(), Workers::new(1).unwrap());
    (world.minute()..1140).for_each(|_| _ = world.tick(&workers));
    let swim = |world: &mut World, seconds: u32| {
        let second = Move::Swim(vec![Steering::default(); STEPS_PER_SECOND as usize]);
        (0..seconds).for_each(|_| _ = world.apply(&Command::Cell(second.clone())).unwrap());
        grows_text::cell::status(world.dive().unwrap()).unwrap()
    };
    world.apply(&Command::Dive { at: MIDDLE }).unwrap();
    assert_eq!(swim(&mut world, 29), "Safe from the cold for 1 s");
    assert!(swim(&mut world, 2).starts_with("Freezing"));
    world.apply(&Command::Dive { at: MIDDLE }).unwrap();
    assert!(swim(&mut world, 1).starts_with("Freezing"));
}
