//! The way into the story, and from one chapter to the next.

use grows_quest::{Quest, Run};
use grows_save::{Contents, SavePlace};
use grows_sound::Effect;
use grows_ui::Emphasis;

use crate::phone::{PLENTY, Phone, card_title};

fn title(number: usize) -> String {
    card_title(Quest::chapters().nth(number - 1).unwrap())
}

#[test]
fn a_new_player_is_led_to_the_first_chapter_and_the_rest_are_locked() {
    let mut phone = Phone::at_home();
    assert_eq!(phone.control("Story").emphasis, Emphasis::Primary);
    phone.press("Story");
    let open = Vec::from_iter(phone.cards().iter().map(|it| it.id.is_some()));
    assert!(open.len() >= 8 && open[0] && !open[1..].contains(&true));
    phone.press_each(&[&title(1), "Start"]);
    phone.pass(1000);
    assert!(phone.screen.goal.is_some() && phone.dive().grow.is_none());

    let line = phone.line().to_owned();
    phone.press("Dismiss");
    assert!(!line.is_empty() && phone.line() != line);
    phone.press_each(&["Menu", "Home"]);
    let resume = phone.control("Continue");
    assert!(resume.detail.starts_with("Chapter 1: ") && resume.emphasis == Emphasis::Primary);
}

#[test]
fn a_chapter_goes_on_where_it_was_left_and_its_end_opens_the_next() {
    let mut phone = Phone::in_chapter_one();
    let goal = |phone: &Phone| phone.screen.goal.clone().unwrap().control.label;
    let first = goal(&phone);
    phone.follow_the_guide_until("met a goal", |it| goal(it) != first);
    let second = goal(&phone);
    phone.settle();
    let mut phone = phone.killed_and_relaunched();
    assert_eq!(goal(&phone), second);

    phone.finish_the_chapter();
    assert!(phone.sounds.iter().any(|it| it.0 == Effect::Goal));
    phone.press("Next");
    assert!(phone.screen.dive.is_some() && goal(&phone) != first);
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Chapters"]);
    assert!(phone.card(&title(1)).stars.is_some() && phone.card(&title(3)).id.is_none());
    assert_eq!(phone.card(&title(2)).badge, "In progress");

    phone.press_each(&[&title(1), "Play again"]);
    assert_eq!(goal(&phone), first);
    phone.press_each(&["Menu", "Chapters"]);
    assert!(phone.offers("Continue chapter 2"));
}

#[test]
fn a_chapter_can_be_seen_from_the_map_with_none_of_wilds_freedoms() {
    let mut phone = Phone::in_chapter_one();
    phone.press("Surface");
    assert!(phone.screen.goal.is_some() && phone.hud().score.is_none());
    assert!(!phone.offers("Tools") && !phone.offers("Rewind"));
    phone.press("Dive");
    assert!(phone.screen.dive.is_some());
}

#[test]
fn a_tool_joins_the_belt_and_its_first_use_makes_the_protein_that_buys_a_few() {
    let mut phone = Phone::in_an_imported_quest("long-night", &[PLENTY]);
    assert!(!phone.offers("Warm"));
    phone.follow_the_guide_until("given a tool", |it| it.offers("Warm"));
    phone.follow_the_guide_until("able to pay", |it| it.control("Warm").enabled);
    let made = |phone: &Phone| {
        phone
            .frame()
            .dive()
            .unwrap()
            .tally()
            .made
            .iter()
            .sum::<u32>()
    };
    assert!(made(&phone) == 0 && phone.control("Warm").detail.is_empty());
    phone.press("Warm");
    let left = phone.control("Warm").detail;
    assert!(made(&phone) == 1 && phone.cell().proteins == [0; 4] && !left.is_empty());

    phone.press("Grow");
    assert_eq!(phone.card("Warm").badge, format!("{left} left"));
    phone.press_each(&["Back", "Surface", "Tools"]);
    assert_eq!(phone.tray().tools[0].detail, format!("{left} left"));
    phone.draw(&[phone.frame().camera.centre.hex()]);
    assert_ne!(phone.tray().tools[0].detail, format!("{left} left"));
}

#[test]
fn the_first_prompt_urges_an_act_and_offers_the_story() {
    let phone = Phone::first_launch();
    let actions = &phone.page().actions;
    let urged = actions.iter().filter(|it| it.emphasis == Emphasis::Primary);
    assert_eq!(Vec::from_iter(urged.map(|it| &it.label)), ["Start it"]);
    assert!(actions.iter().any(|it| it.label == "Story"));
}

#[test]
fn the_pad_says_when_the_story_wants_it_held() {
    let mut phone = Phone::in_chapter_one();
    assert_eq!(phone.dive().pad_text, "Hold to absorb");
    phone.follow_the_guide_until("told to hold", |it| it.dive().pad_text == "Hold now!");
}

#[test]
fn a_chapter_in_progress_stays_open_when_the_stars_before_it_are_lost() {
    let second = Quest::chapters().nth(1).unwrap();
    let (run, world) = Run::begin(second);
    let phone = Phone::at_home();
    let folder = phone.path("quests").join(second.key());
    std::fs::create_dir_all(&folder).unwrap();
    SavePlace::Slot { folder, slot: 1 }
        .save(Contents::of(&world, None).with_quest(&run))
        .unwrap();
    let mut phone = phone.killed_and_relaunched();
    phone.press("Story");
    assert!(phone.card(&title(3)).id.is_none());
    phone.press_each(&[&title(2), "Continue"]);
    assert!(phone.screen.dive.is_some() && phone.screen.goal.is_some());
}

#[test]
fn the_time_is_shown_against_par_in_play_and_in_the_outcome() {
    let mut phone = Phone::in_chapter_one();
    let time = |phone: &Phone| phone.screen.goal.as_ref().unwrap().gauges[0].text.clone();
    assert_eq!(time(&phone), "0:00 / 4:00");
    phone.follow_the_guide_until("played a second", |it| time(it) == "0:01 / 4:00");
    phone.finish_the_chapter();
    assert!(phone.fact("Your time").ends_with(" of the 4:00 allowed"));
    let riddle = grows_text::quests::about(Quest::find("yolk").unwrap(), "secret");
    assert!(phone.shows("Not found") && phone.shows(&riddle) && phone.offers("Try again"));
}

#[test]
fn a_win_is_stored_while_it_is_watched_and_spares_a_dive_the_hints_that_it_taught() {
    let mut phone = Phone::in_chapter_one();
    phone.win_the_chapter();
    phone.settle();
    assert!(phone.screen.pages.is_empty());
    let mut phone = phone.killed_and_relaunched();
    phone.press("Story");
    assert_eq!(phone.card(&title(1)).stars.unwrap().filled, 2);

    phone.press_each(&["Back", "Load"]);
    let world = phone.cards().remove(0).title;
    phone.press_each(&[&world, "Dive"]);
    phone.pass(500);
    assert!(
        phone.screen.dive.is_some() && !phone.line().contains("Drag"),
        "{}",
        phone.line()
    );
}

#[test]
fn burr_wears_a_tag_that_follows_it() {
    let mut phone = Phone::in_an_imported_quest("burr", &[]);
    let tag = |phone: &Phone| {
        phone
            .dive()
            .labels
            .iter()
            .find(|it| it.text == "Burr")
            .cloned()
    };
    phone.follow_the_guide_until("met Burr", |it| tag(it).is_some());
    for _ in 0..10 {
        phone.pass(40);
        let frame = phone.frame();
        let burr = frame.dive().unwrap().rivals().next().unwrap();
        let (x, y) = frame.camera.to_screen(burr.at.into());
        let tag = tag(&phone).unwrap();
        assert!(
            (f64::from(tag.x) - x.clamp(48.0, f64::from(crate::phone::WIDTH_PX) - 48.0)).abs()
                <= 1.0
                && f64::from(tag.y) < y,
            "{tag:?} {x} {y}"
        );
    }
}
