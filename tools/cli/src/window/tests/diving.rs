use egui::{Event, Key, PointerButton, vec2};

use grows_sim::dive::{CellStaging, Move, Protein, Swimmer, Upgrade};
use grows_sim::{Command, Hex};

use super::player::{MIDDLE, Player, pond};

/// In the cell, with a stocked pouch and a protein for an egg.
fn diving() -> Player {
    let mut world = pond();
    let at = Hex::at(32, 32);
    world.apply(&Command::Dive { at }).unwrap();
    let gift = CellStaging::Give {
        nutrients: [12; 4],
        proteins: [0, 1, 0, 0],
    };
    world.stage_cell(&gift).unwrap();
    world.apply(&Command::Cell(Move::Sleep)).unwrap();
    let mut player = Player::opening(&world);
    player.press(Key::Enter);
    player.wait(300);
    assert!(player.screen().dive.is_some());
    player
}

fn cell(player: &Player) -> Swimmer {
    let view = player.view();
    let dive = view.dive.or_else(|| view.world?.dive.clone());
    dive.unwrap().cell().clone()
}

/// The signs of where the cell is headed, if it is moving at all.
fn course(player: &mut Player) -> (i32, i32) {
    player.wait(600);
    let Swimmer {
        heading, velocity, ..
    } = cell(player);
    let sign = |part: i32| (part / 1500).signum() * i32::from(velocity.length() > 20);
    (sign(heading.x), sign(heading.y))
}

#[test]
fn held_keys_swim_and_absorb_until_they_are_let_go() {
    let mut player = diving();
    player.hold(Key::D, true);
    assert!(cell(&player).velocity.x > 0, "it answers in the same frame");
    player.hold(Key::ArrowUp, true);
    player.hold(Key::Space, true);
    assert_eq!(course(&mut player), (1, -1));
    assert!(cell(&player).is_absorbing);
    for key in [Key::D, Key::ArrowUp, Key::Space] {
        player.hold(key, false);
    }
    assert_eq!(course(&mut player), (0, 0));
    assert!(!cell(&player).is_absorbing);
}

#[test]
fn wasd_keeps_its_place_on_a_french_keyboard() {
    let mut player = diving();
    player.send(Event::Key {
        key: Key::Q,
        physical_key: Some(Key::A),
        pressed: true,
        repeat: false,
        modifiers: Default::default(),
    });
    assert_eq!(course(&mut player), (-1, 0));
}

#[test]
fn the_mouse_swims_with_one_button_and_absorbs_with_the_other() {
    let mut player = diving();
    let at = MIDDLE + vec2(-200.0, 0.0);
    player.button(at, PointerButton::Primary, true);
    player.button(at, PointerButton::Secondary, true);
    assert!(cell(&player).is_absorbing);
    player.button(at, PointerButton::Secondary, false);
    assert_eq!(course(&mut player), (-1, 0));
    assert!(!cell(&player).is_absorbing);
    player.button(at, PointerButton::Primary, false);
    assert_eq!(course(&mut player), (0, 0));

    let motor = player.find("Motor").center();
    player.button(motor, PointerButton::Primary, true);
    assert_eq!(cell(&player).velocity.length(), 0);
    player.button(motor, PointerButton::Primary, false);
    assert_eq!(cell(&player).proteins[Protein::Motor as usize], 1);
}

#[test]
fn keys_make_lay_buy_and_surface_while_another_steers() {
    let mut player = diving();
    player.hold(Key::A, true);
    player.press(Key::Num1);
    player.press(Key::Num5);
    assert_eq!(cell(&player).proteins, [1, 0, 0, 0]);
    assert!(cell(&player).egg.is_some());
    player.press(Key::G);
    player.click("Speed");
    player.press(Key::Escape);
    assert_eq!(cell(&player).rank(Upgrade::Speed), 1);
    player.hold(Key::A, false);
    player.hold(Key::D, true);
    assert_eq!(course(&mut player), (1, 0));
    player.press(Key::Enter);
    assert!(player.screen().hud.is_some() && !player.view().is_diving);
}

#[test]
fn leaving_the_window_pauses_a_dive_and_a_key_resumes_it() {
    let mut player = diving();
    player.hold(Key::D, true);
    player.send(Event::WindowFocused(false));
    player.wait(100);
    assert!(player.view().is_paused);
    player.send(Event::WindowFocused(true));
    player.hold(Key::W, true);
    assert_eq!(course(&mut player), (0, -1));
}

#[test]
fn a_chapter_shows_its_goal_and_lines_and_goes_on_after_quitting() {
    let mut player = Player::opening(&pond());
    player.press(Key::Escape);
    player.click("Story");
    player.enter_dive();
    let goal = player.screen().goal.clone().unwrap().control.label;
    let line = player.screen().line.clone().unwrap().text;
    assert!(!player.find(&goal).intersects(player.find(&line)));
    player.press(Key::Tab);
    assert!(!player.sees(&line));

    player.hold(Key::D, true);
    player.wait(300);
    player.press(Key::Escape);
    let at = cell(&player).at;
    let player = player.quit_and_return();
    assert_eq!(cell(&player).at, at);
    player.find(&goal);
}

#[test]
fn a_challenge_shows_its_goal_and_charges_for_a_stroke() {
    let mut player = Player::opening(&pond());
    player.press(Key::Escape);
    player.click("Challenges");
    player.click_first_entry();
    player.press(Key::Enter);
    let goal = player.screen().goal.clone().unwrap();
    player.find(&goal.control.label);
    player.find(&goal.gauges[0].text);
    player.button(MIDDLE, PointerButton::Primary, true);
    player.button(MIDDLE + vec2(200.0, 0.0), PointerButton::Primary, false);
    player.wait(100);
    let after = player.screen().goal.clone().unwrap();
    assert_ne!(after.gauges[0].text, goal.gauges[0].text);
}
