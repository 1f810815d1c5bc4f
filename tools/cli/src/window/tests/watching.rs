use std::fs;
use std::path::Path;

use egui::{DroppedFile, Event, Key, Modifiers, MouseWheelUnit, PointerButton, RawInput, vec2};
use grows_save::SavePlace;
use grows_scene::{Camera, LevelFilter, View};
use grows_session::{Speed, Subject};
use grows_sim::{Command, Workers};

use super::player::{DENSITY, MIDDLE, Player, pond};
use crate::window::audio::AudioCommand;
use crate::window::files::Files;

fn paused() -> Player {
    let mut player = Player::opening(&pond());
    if !player.view().is_paused {
        player.press(Key::Space);
    }
    assert!(player.view().is_paused);
    player
}

fn minute(player: &Player) -> u32 {
    player.view().world.unwrap().minute
}

fn camera(player: &Player) -> Camera {
    player.frame.as_ref().unwrap().camera
}

#[test]
fn keys_work_the_clock_the_views_and_the_filter() {
    let mut player = paused();
    let before = minute(&player);
    for key in [Key::Period, Key::Plus, Key::Num3, Key::F, Key::CloseBracket] {
        player.press(key);
    }
    let view = player.view();
    assert_eq!(minute(&player), before + 1);
    assert!(view.speed > Speed::Normal);
    assert_eq!(view.view, View::Temperature);
    assert_eq!(view.filter, LevelFilter::Equal(4));
    player.find(&grows_text::clock(view.world.unwrap().minute));
    player.press(Key::Backspace);
    assert_eq!(minute(&player), 0);
}

#[test]
fn the_map_follows_a_drag_and_zooms_on_the_wheel() {
    let mut player = paused();
    let held = |player: &Player, at: egui::Pos2| {
        camera(player).to_map((at.x * DENSITY).into(), (at.y * DENSITY).into())
    };
    let (to, before) = (MIDDLE + vec2(90.0, -40.0), held(&player, MIDDLE));
    player.button(MIDDLE, PointerButton::Primary, true);
    player.send(Event::PointerMoved(to));
    player.wait(300);
    player.button(to, PointerButton::Primary, false);
    assert!(held(&player, to).distance(before) < 0.05);
    assert!(player.view().inspection().is_none());

    let cell_px = camera(&player).cell_px;
    player.send(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 2.0),
        modifiers: Modifiers::NONE,
    });
    assert!((camera(&player).cell_px / cell_px - 1.44).abs() < 0.01);
    assert!(held(&player, to).distance(before) < 0.05);
}

#[test]
fn a_click_picks_the_cell_under_it_and_escape_lets_go() {
    let mut player = paused();
    let at = MIDDLE - vec2(120.0, 30.0);
    let cell = camera(&player).pick((at.x * DENSITY).into(), (at.y * DENSITY).into());
    player.click_at(at);
    let picked = match player.view().inspection().unwrap().subject {
        Subject::Creature(creature) | Subject::Vanished(creature) => creature.at,
        Subject::Wall { at, .. } | Subject::Cell(at) => at,
    };
    assert_eq!(picked, cell);
    player.find(&player.screen().pages[0].title);
    player.press(Key::Escape);
    assert!(player.screen().pages.is_empty() && player.screen().hud.is_some());
}

#[test]
fn two_quick_clicks_zoom_in_only_if_they_are_in_one_place() {
    let mut player = paused();
    let cell_px = camera(&player).cell_px;
    let at = MIDDLE - vec2(100.0, 0.0);
    player.click_at(MIDDLE);
    player.click_at(at);
    player.wait(1000);
    assert!(camera(&player).cell_px <= cell_px);
    (0..2).for_each(|_| player.click_at(at));
    player.wait(1000);
    assert!(camera(&player).cell_px > 1.5 * cell_px);
}

#[test]
fn a_tool_draws_on_the_map_and_not_through_its_tray() {
    let mut player = paused();
    let can_undo = |player: &Player| player.view().world.unwrap().timeline.can_undo;
    (0..15).for_each(|_| player.press(Key::T));
    player.click("Amoeba");
    player.press(Key::T);
    let tray = player.screen().hud.as_ref().unwrap().tray.as_ref().unwrap();
    let chosen = tray.tools.iter().find(|it| it.selected).unwrap();
    assert_eq!(chosen.label, "Boulder");
    assert!(!can_undo(&player));

    let before = camera(&player);
    player.button(MIDDLE, PointerButton::Primary, true);
    player.button(MIDDLE + vec2(150.0, 0.0), PointerButton::Primary, false);
    player.wait(100);
    assert!(can_undo(&player) && camera(&player) == before);
    player.press(Key::U);
    assert!(!can_undo(&player));
    player.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(can_undo(&player));
    player.chord(Modifiers::COMMAND, Key::Z);
    assert!(!can_undo(&player));
}

#[test]
fn a_file_changes_only_when_its_own_world_is_saved_to_it() {
    let mut player = paused();
    let (file, other) = (player.path("pond.grows"), player.path("grows-1.grows"));
    let original = fs::read(&file).unwrap();
    player.press(Key::Period);
    assert!(fs::read(&file).unwrap() == original);
    player.chord(Modifiers::COMMAND, Key::S);
    let saved = SavePlace::File(file.clone()).load().unwrap().world;
    assert!(saved.minute() == minute(&player) && saved.minute() > 0);
    assert!(player.sees("pond.grows"));

    let written = fs::read(&file).unwrap();
    player.press(Key::Escape);
    for words in ["New game", "Pond", "Genesis"] {
        player.click(words);
    }
    (0..2).for_each(|_| player.chord(Modifiers::COMMAND, Key::S));
    assert!(fs::read(&file).unwrap() == written);
    player.find(&format!("Saved as {}", other.display()));
    assert!(SavePlace::File(other).load().is_ok());
}

#[test]
fn a_file_that_is_read_only_or_has_changed_is_left_alone_and_the_world_goes_to_a_new_one() {
    let make_read_only: fn(&Path) = |file| {
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
    };
    let change: fn(&Path) =
        |file| fs::write(file, [fs::read(file).unwrap(), vec![b'\n']].concat()).unwrap();
    for (harm, cause) in [(make_read_only, "read-only"), (change, "has changed")] {
        let mut player = paused();
        let file = player.path("pond.grows");
        harm(&file);
        let before = fs::read(&file).unwrap();
        player.press(Key::Period);
        player.chord(Modifiers::COMMAND, Key::S);
        assert!(player.sees(cause) && fs::read(&file).unwrap() == before);
        let saved = SavePlace::File(player.path("grows-1.grows")).preview();
        assert_eq!(saved.unwrap().minute, minute(&player));
    }
}

#[test]
fn quitting_asks_first_if_the_world_cannot_be_saved() {
    let mut player = paused();
    let in_the_way = player.path("home/worlds/2.part");
    fs::create_dir(&in_the_way).unwrap();
    player.press(Key::Period);
    player.chord(Modifiers::COMMAND, Key::Q);
    assert!(player.sees("Your world is not saved") && !player.desktop.app.may_quit());
    player.click("Cancel");
    player.chord(Modifiers::COMMAND, Key::S);
    let saved = SavePlace::File(player.path("pond.grows")).preview();
    assert_eq!(saved.unwrap().minute, minute(&player));
    player.chord(Modifiers::COMMAND, Key::Q);
    player.click("Quit anyway");
    assert!(player.desktop.app.may_quit());
}

#[test]
fn a_backup_is_written_beside_the_window_and_merged_when_it_is_opened() {
    let mut player = paused();
    player.press(Key::Escape);
    for words in ["Load", "Export all"] {
        player.click(words);
    }
    let backup = player.path("grows-1.zip");
    let other = Player::launch(tempfile::tempdir().unwrap().into(), Some(&backup));
    assert!(other.sees("Imported stars, designs, scores and"));
}

#[test]
fn backspace_goes_no_further_than_an_hour() {
    let mut world = pond();
    world.apply(&Command::SetSun { percent: 90 }).unwrap();
    (0..200).for_each(|_| _ = world.tick(&Workers::new(1).unwrap()));
    let mut player = Player::opening(&world);
    player.press(Key::Backspace);
    assert!(minute(&player) == 200 && player.sees("Nothing before Day 1, 09:20"));
}

#[test]
fn what_is_not_a_save_is_neither_opened_nor_overwritten() {
    let mut player = paused();
    let file = player.path("pond.grows");
    fs::write(&file, "a shopping list").unwrap();
    player.chord(Modifiers::COMMAND, Key::S);
    assert!(player.sees("left alone"));
    assert_eq!(fs::read(&file).unwrap(), b"a shopping list");

    let dropped_files = vec![DroppedFile {
        path: Some(file),
        ..Default::default()
    }];
    player.run_frame(RawInput {
        dropped_files,
        ..Default::default()
    });
    player.wait(100);
    assert!(player.sees("not a Grows") && player.screen().hud.is_some());
}

#[test]
fn quitting_keeps_the_world_and_only_then_frees_its_folder() {
    let mut player = paused();
    (0..3).for_each(|_| player.press(Key::Period));
    let second = Files::new(&player.path("home"), &player.path("")).err();
    assert!(second.unwrap().to_string().contains("another window"));
    let before = minute(&player);
    let player = player.quit_and_return();
    assert_eq!(minute(&player), before);
    assert!(player.screen().hud.is_some());
}

#[test]
fn typing_a_name_sets_off_no_key() {
    let mut player = paused();
    player.press(Key::Escape);
    player.click("Load");
    player.click(egui_phosphor::regular::DOTS_THREE);
    player.click("Rename");
    player.wait(1000);
    let field = player.find(&field_text(&player));
    player.click_at(field.right_center() + vec2(40.0, 0.0));
    let name = field_text(&player) + " mm";
    for (key, text) in [(Key::Space, " "), (Key::M, "m"), (Key::M, "m")] {
        player.send(Event::Text(text.into()));
        player.press(key);
        assert!(player.sees(egui_phosphor::regular::SPEAKER_HIGH));
    }
    player.press(Key::Enter);
    player.find(&name);
    assert!(field_text(&player).is_empty());
}

fn field_text(player: &Player) -> String {
    let rows = player.screen().pages.last().unwrap().rows.iter();
    let texts = rows.filter_map(|row| match row {
        grows_ui::PageRow::Field { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn mute_stops_every_sound_until_it_is_pressed_again() {
    let mut player = paused();
    player.audio_commands.try_iter().for_each(drop);
    player.press(Key::Space);
    let audio_commands = Vec::from_iter(player.audio_commands.try_iter());
    assert!(
        audio_commands
            .iter()
            .any(|it| matches!(it, AudioCommand::Effect { .. }))
    );
    let ambience = AudioCommand::Ambience(Some(player.screen().ambience.unwrap()));
    assert!(audio_commands.contains(&ambience));

    player.press(Key::M);
    player.audio_commands.try_iter().for_each(drop);
    (0..2).for_each(|_| player.press(Key::Space));
    assert_eq!(player.audio_commands.try_recv().ok(), None);
    player.click(egui_phosphor::regular::SPEAKER_SLASH);
    assert_eq!(player.audio_commands.try_recv().ok(), Some(ambience));
    player.press(Key::M);
    assert_eq!(
        player.audio_commands.try_iter().last(),
        Some(AudioCommand::Ambience(None))
    );
}

#[test]
fn paused_and_untouched_nothing_is_drawn_or_heard() {
    let mut player = paused();
    player.wait(10_000);
    assert!(!player.is_busy);
    let ambiences = player
        .audio_commands
        .try_iter()
        .filter_map(|command| match command {
            AudioCommand::Ambience(ambience) => Some(ambience),
            AudioCommand::Effect { .. } => None,
        });
    assert_eq!(ambiences.last().flatten(), None);
}

#[test]
fn a_node_of_the_food_web_leads_to_its_lineage() {
    let mut player = Player::opening(&pond());
    player.click("Lineages");
    player.click("Food web");
    let name = player.screen().pages[0]
        .rows
        .iter()
        .find_map(|row| match row {
            grows_ui::PageRow::FoodWeb { web } => Some(web.nodes.last()?.label.clone()),
            _ => None,
        });
    let name = name.unwrap();
    player.click(&name);
    assert_eq!(player.screen().pages.last().unwrap().title, name);
}

#[test]
fn an_upright_drag_on_a_slider_scrolls_the_page_and_a_level_one_or_a_click_slides_it() {
    let mut player = paused();
    for button in [egui_phosphor::regular::LIST, "Designs", "New design"] {
        player.click(button);
    }
    let rows = |player: &Player| player.screen().pages.last().unwrap().rows.clone();
    let on_track = |player: &Player| player.find("Fur").left_bottom() + vec2(90.0, 20.0);
    for (way, slides) in [
        (vec2(2.0, -40.0), false),
        (vec2(90.0, 2.0), true),
        (vec2(0.0, 0.0), true),
    ] {
        let (before, start) = (rows(&player), on_track(&player));
        player.button(start, PointerButton::Primary, true);
        for step in 1..=4_u8 {
            player.send(Event::PointerMoved(start + way * f32::from(step) / 4.0));
        }
        player.button(start + way, PointerButton::Primary, false);
        player.wait(200);
        assert_eq!(rows(&player) != before, slides, "{way}");
        assert_eq!(on_track(&player).y > start.y - 20.0, slides, "{way}");
    }
}
