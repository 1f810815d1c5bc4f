//! Challenges from their list to their outcome, and the stars that they leave.

use std::fs;

use grows_quest::{Quest, Run};
use grows_save::{Contents, SavePlace};
use grows_sim::{Hex, World};
use grows_sound::Effect;
use grows_ui::{Card, Emphasis, Input, PageRow};

use crate::phone::{PEN, Phone, card_title, harvest, ring};

fn stars(card: &Card) -> u8 {
    card.stars.as_ref().unwrap().filled
}

#[test]
fn a_briefing_gives_the_terms_and_keeps_its_hint_back() {
    let quest = Quest::find("harvest").unwrap();
    let (challenge, hint) = (
        quest.challenge().unwrap(),
        grows_text::quests::about(quest, "hint"),
    );
    let mut phone = Phone::at_home();
    phone.press("Challenges");
    assert_eq!(phone.cards().len(), Quest::challenges().count());
    phone.press(&harvest());
    assert_eq!(
        Vec::from_iter(phone.cards().into_iter().map(|it| it.title)),
        [0, 1, 2].map(|star| grows_text::quests::condition(quest, star, None))
    );
    assert_eq!(
        phone.fact("Budget"),
        format!("{} points", challenge.budget())
    );
    assert_eq!(phone.fact("Boulder"), "1 point a dab");
    assert!(!phone.shows(&hint));
    phone.press("Hint");
    assert!(phone.shows(&hint));
}

#[test]
fn the_tray_holds_only_what_is_offered_and_each_dab_is_paid_for() {
    let mut phone = Phone::at_the_harvest();
    let tools = Vec::from_iter(phone.tray().tools.iter().map(|it| it.label.as_str()));
    assert_eq!(tools, ["Boulder", "Amoeba"]);
    assert!(phone.hud().status_text == "Paused" && phone.hud().score.is_none());
    assert!(phone.control("Resume").emphasis == Emphasis::Primary && phone.hud().minimap.is_none());
    let budget = phone.budget();
    phone.draw(&ring(PEN, 1));
    assert_eq!(phone.budget(), budget - 6);
    assert!(!phone.offers("Undo"));

    phone.press("Amoeba");
    for column in 2..7 {
        phone.draw(&[Hex::at(column * 2, 4)]);
    }
    assert!(!phone.control("Amoeba").enabled && phone.screen.banner.is_some());
    phone.press("Done");
    assert!(!phone.offers("Dive") && !phone.offers("Rewind"));
    phone.tap(Hex::at(3, 20));
    assert!(!phone.offers("Dive here"));
    phone.press("Menu");
    assert!(
        ["End game", "Designs", "Reseed"]
            .iter()
            .all(|it| !phone.offers(it))
    );
}

#[test]
fn one_in_progress_outlives_the_process_apart_from_the_worlds() {
    let mut phone = Phone::at_the_harvest();
    let whole = phone.budget();
    phone.draw(&ring(PEN, 1));
    phone.send(Input::SetVisible { visible: false });
    let mut phone = phone.killed_and_relaunched();
    assert_eq!(phone.budget(), whole - 6);

    phone.press_each(&["Menu", "Home", "Load"]);
    let [world] = &phone.cards()[..] else {
        panic!()
    };
    phone.press(&world.title);
    assert!(phone.screen.goal.is_none() && phone.offers("Dive"));
    phone.press_each(&["Menu", "Home", "Challenges"]);
    assert_eq!(phone.card(&harvest()).badge, "In progress");
    phone.press_each(&[&harvest(), "Continue"]);
    assert_eq!(phone.budget(), whole - 6);

    phone.press_each(&["Menu", "Restart", "Cancel"]);
    assert_eq!(phone.budget(), whole - 6);
    phone.press_each(&["Menu", "Restart", "Restart"]);
    assert_eq!(phone.budget(), whole);
}

#[test]
fn a_star_is_kept_from_the_moment_that_it_is_earned_and_no_replay_lowers_it() {
    let mut phone = Phone::at_the_harvest();
    phone.harvest_one_star();
    assert!(phone.banner().starts_with("Star earned"));
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Restart", "Restart", "Resume", "Done"]);
    phone.press_each(&["Faster"; 3]);
    phone.run_out_the_clock();
    assert!(phone.page().title == "Out of time" && phone.offers("Try again"));
    assert!(phone.sounds.iter().any(|it| it.0 == Effect::Failure));
    phone.send(Input::Back);
    let card = phone.card(&harvest());
    assert!(stars(&card) == 1 && card.badge.is_empty());
}

#[test]
fn a_win_survives_a_kill_and_a_damaged_profile_and_makes_no_high_score() {
    let mut phone = Phone::at_the_harvest();
    phone.harvest_one_star();
    phone.run_out_the_clock();
    assert_eq!(phone.page().title, "Challenge won");
    assert!(matches!(&phone.page().rows[0], PageRow::Stars { stars } if stars.filled == 1));
    assert!(phone.sounds.iter().any(|it| it.0 == Effect::OneStar));
    phone.settle();
    fs::write(phone.path("profile/current"), "junk").unwrap();

    let mut phone = phone.killed_and_relaunched();
    phone.press("High scores");
    assert!(phone.cards().is_empty());
    phone.press_each(&["Back", "Challenges"]);
    assert_eq!(stars(&phone.card(&harvest())), 1);
    phone.press(&harvest());
    assert!(phone.offers("Play again") && !phone.offers("Continue"));
}

#[test]
fn a_win_that_cannot_be_stored_keeps_its_save_and_is_stored_later() {
    let mut phone = Phone::at_the_harvest();
    fs::create_dir(phone.path("profile/part")).unwrap();
    phone.harvest_one_star();
    phone.run_out_the_clock();
    phone.settle();
    assert!(phone.screen.banner.as_ref().unwrap().is_problem);
    assert!(phone.path("quests/harvest/1.grows").exists());

    fs::remove_dir(phone.path("profile/part")).unwrap();
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Challenges"]);
    assert_eq!(stars(&phone.card(&harvest())), 1);
}

#[test]
fn a_save_that_cannot_be_read_says_so_and_can_be_restarted() {
    let mut phone = Phone::at_the_harvest();
    phone.press_each(&["Done", "Menu", "Home"]);
    for file in fs::read_dir(phone.path("quests/harvest")).unwrap() {
        fs::write(file.unwrap().path(), "junk").unwrap();
    }
    let mut phone = phone.killed_and_relaunched();
    phone.press("Continue");
    assert!(phone.screen.banner.as_ref().unwrap().is_problem);
    phone.press_each(&["Restart", "Restart"]);
    assert!(phone.screen.goal.is_some());
}

#[test]
fn each_challenge_puts_a_control_on_each_of_its_offers_and_no_other() {
    let mut phone = Phone::at_home();
    phone.press("Challenges");
    for quest in Quest::challenges() {
        phone.press_each(&[&card_title(quest), "Start"]);
        assert!(!phone.screen.goal.as_ref().unwrap().control.label.is_empty());
        let hint = &phone.tray().hint;
        assert!(
            !(hint.ends_with("left)") && ["Draw", "Rub"].iter().any(|it| hint.starts_with(it)))
        );
        let tools = phone.tray().tools.clone();
        let mut controls = tools.iter().filter(|it| !it.detail.is_empty()).count();
        if let Some(sliders) = tools.get(controls) {
            phone.press(&sliders.label);
            controls += phone.page().rows.len();
            phone.send(Input::Back);
        }
        assert_eq!(controls, quest.challenge().unwrap().offers().len());
        phone.send(Input::Back);
        phone.send(Input::Back);
    }
    assert_eq!(phone.page().title, "Challenges");
}

#[test]
fn a_player_with_no_designs_can_make_one_for_a_challenge() {
    let quest = Quest::find("eclipse").unwrap();
    let mut phone = Phone::at_home();
    let title = card_title(quest);
    phone.press_each(&["Challenges", &title, "Start", "Design", "Release"]);
    let before = phone.control("Design").detail;
    phone.press("Use the tool in the middle");
    assert_ne!(phone.control("Design").detail, before);
}

#[test]
fn an_imported_challenge_is_played_by_its_rules() {
    let mut phone = Phone::in_an_imported_quest("harvest", &[]);
    phone.press("Tools");
    assert!(phone.tray().tools.len() == 2 && phone.hud().score.is_none());
    assert!(phone.tray().tools[0].selected && phone.budget() > 0);
}

#[test]
fn an_imported_challenge_never_replaces_the_players_own_attempt() {
    let mut phone = Phone::at_the_harvest();
    phone.draw(&ring(PEN, 1));
    let left = phone.budget();
    phone.press_each(&["Done", "Menu", "Home"]);
    let mut phone = phone.importing_quest("harvest", &[]);
    phone.press("Menu");
    assert!(!phone.offers("Restart"));
    phone.press("Goal");
    assert!(!phone.offers("Restart"));
    phone.press_each(&["Continue", "Resume", "Faster", "Faster", "Faster"]);
    phone.run_out_the_clock();
    phone.press("Try again");
    assert_eq!(phone.budget(), left);
}

#[test]
fn an_outcome_can_be_put_aside_to_look_at_the_finished_map() {
    let mut phone = Phone::at_the_harvest();
    let whole = phone.budget();
    phone.draw(&ring(PEN, 1));
    phone.press_each(&["Resume", "Faster", "Faster", "Faster"]);
    phone.run_out_the_clock();
    phone.press("Look around");
    phone.pass(5000);
    assert!(phone.screen.pages.is_empty() && phone.screen.ambience.is_none());
    assert_eq!(phone.hud().status_text, "Out of time");
    assert!(phone.hud().tray.is_none() && !phone.offers("Tools"));
    assert!(!phone.hud().pause.enabled && !phone.hud().step.enabled);

    phone.tap(PEN);
    phone.press("Close");
    assert!(phone.screen.pages.is_empty());
    phone.send(Input::Back);
    assert_eq!(phone.page().title, "Out of time");
    phone.press_each(&["Look around", "Menu", "Goal"]);
    assert_eq!(phone.page().title, "Out of time");
    let failures = phone.sounds.iter().filter(|it| it.0 == Effect::Failure);
    assert_eq!(failures.count(), 1);

    phone.press_each(&["Look around", "Menu", "Challenges", &harvest(), "Start"]);
    assert!(phone.budget() == whole && phone.hud().pause.enabled);
}

#[test]
fn a_win_stays_in_view_for_three_seconds_unless_a_tap_or_back_cuts_that_short() {
    let endings: [fn(&mut Phone); 3] = [
        |it| it.pass(1100),
        |it| it.tap(PEN),
        |it| it.send(Input::Back),
    ];
    for end_the_wait in endings {
        let mut phone = Phone::at_the_harvest();
        phone.harvest_one_star();
        phone.run_to_the_end();
        phone.pass(2000);
        assert!(phone.screen.pages.is_empty() && phone.frame().wants_another);
        end_the_wait(&mut phone);
        assert_eq!(phone.page().title, "Challenge won");
    }
}

#[test]
fn one_that_was_begun_in_an_older_version_says_so_and_offers_a_restart() {
    let quest = Quest::find("oasis").unwrap();
    let mut settings = quest.settings();
    settings.set("sun_energy", "8000").unwrap();
    let (run, world) = (Run::begin(quest).0, World::generate(&settings));
    let phone = Phone::at_home();
    let folder = phone.path("quests/oasis");
    fs::create_dir_all(&folder).unwrap();
    let place = SavePlace::Slot { folder, slot: 1 };
    place
        .save(Contents::of(&world, None).with_quest(&run))
        .unwrap();

    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Challenges", &card_title(quest), "Continue"]);
    assert_eq!(phone.page().title, "This challenge has changed");
    phone.press("Continue");
    phone.pass(500);
    assert!(phone.screen.pages.is_empty());

    let mut phone = phone.killed_and_relaunched();
    phone.press("Restart");
    phone.pass(500);
    assert!(phone.screen.pages.is_empty() && phone.screen.goal.is_some());
    assert!(phone.killed_and_relaunched().screen.pages.is_empty());
}

#[test]
fn a_tall_challenge_opens_clear_of_the_panels_and_its_tool_names_what_it_places() {
    let mut phone = Phone::at_home();
    let title = card_title(Quest::find("sheepdog").unwrap());
    phone.press_each(&["Challenges", &title, "Start"]);
    for row in [0, 33] {
        let share = phone.pixel_of(Hex::at(7, row)).1 / crate::phone::HEIGHT_PX;
        assert!((0.27..0.73).contains(&share), "{share}");
    }
    assert!(
        phone.tray().hint.contains("Collies"),
        "{}",
        phone.tray().hint
    );
    phone.press_each(&["Resume", "Done"]);
    phone.pass(1000);
    phone.press_each(&["Menu", "Home", "Your world"]);
    assert!(phone.screen.goal.is_none() && phone.screen.hud.is_some());
}

#[test]
fn the_clock_runs_down_to_the_next_stars_deadline_and_a_failure_keeps_the_hint_back() {
    let quest = Quest::find("cold-snap").unwrap();
    let (run, world) = Run::begin(quest);
    assert_eq!(run.view(&world).minutes_left, Some(360));
    let mut phone = Phone::at_home();
    phone.press_each(&["Challenges", &card_title(quest), "Start"]);
    phone.press_each(&["Resume", "Faster", "Faster", "Faster", "Done"]);
    phone.run_out_the_clock();
    let hint = grows_text::quests::about(quest, "hint");
    assert!(!phone.shows(&hint));
    phone.press("Hint");
    assert!(phone.shows(&hint));
}
