//! Every main screen fits the window, from a phone's size upwards.

use egui::{Id, Key, LayerId, Modifiers, Order, Rect, Vec2, vec2};

use grows_sim::Workers;

use super::player::{Player, SIZE, pond};

/// Visits each main screen at this size, by clicks and keys.
fn tour(size: Vec2, mut visit: impl FnMut(&str, &mut Player)) {
    let mut look = |name: &str, player: &mut Player| {
        player.wait(200);
        visit(name, player);
    };
    let mut player = Player::launch(tempfile::tempdir().unwrap().into(), None);
    player.resize(size);
    assert!(!player.screen().pages.is_empty());
    look("tutorial", &mut player);
    player.press(Key::T);
    look("tutorial with the tray", &mut player);

    let player = &mut Player::opening(&pond());
    player.resize(size);
    player.press(Key::Space);
    look("map", player);
    player.press(Key::F1);
    look("keys", player);
    player.press(Key::Escape);
    assert!(player.screen().hud.is_some() && !player.sees("These keys"));
    player.click_at(player.window().center());
    assert!(player.screen().banner.is_some() && !player.screen().pages.is_empty());
    look("inspector and banner", player);
    player.press(Key::Escape);
    for (name, button) in [
        ("views", egui_phosphor::regular::STACK),
        ("score", egui_phosphor::regular::TROPHY),
        ("menu", egui_phosphor::regular::LIST),
        ("lineages", "Lineages"),
        ("rewind", "Rewind"),
    ] {
        player.click(button);
        assert!(!player.screen().pages.is_empty(), "{name}");
        look(name, player);
        player.press(Key::Escape);
    }
    player.press(Key::Num3);
    player.click("Tools");
    player.click("Ground");
    player.chord(Modifiers::COMMAND, Key::S);
    look("tray, legend and note", player);
    let problem = "the other app has gone".into();
    (player.desktop.app).send(grows_ui::Input::ImportFailed { problem });
    look("tray, legend, note and banner", player);
    let id = player.screen().banner.as_ref().unwrap().dismiss.id;
    player.desktop.app.send(grows_ui::Input::Press { id });
    let tray = player.screen().hud.clone().unwrap().tray.unwrap();
    tray.tools
        .iter()
        .chain(&tray.actions)
        .for_each(|it| _ = player.find(&it.label));
    player.press(Key::Num1);
    player.wait(8000);
    player.click("Design");
    look("designer", player);
    player.click("Try it in a dish");
    assert!(player.screen().hud.is_none() && player.sees("Test dish"));
    look("dish", player);
    player.press(Key::Escape);
    (0..2).for_each(|_| player.press(Key::Escape));

    player.click("Dive");
    player.wait(300);
    assert!(player.screen().dive.is_some());
    look("dive", player);
    player.click("Grow");
    look("grow", player);
    player.press(Key::Escape);
    player.click("Surface");
    player.press(Key::Escape);
    look("home", player);
    for page in [
        "Today's world",
        "Field guide",
        "New game",
        "Load",
        "High scores",
        "Settings",
        "Help",
        "Credits",
        "Challenges",
    ] {
        player.scroll_to(page);
        player.click(page);
        assert_eq!(player.screen().pages.len(), 2, "{page}");
        look(page, player);
        player.press(Key::Escape);
    }
    player.scroll_to("New game");
    player.click("New game");
    player.scroll_to("Advanced");
    player.click("Advanced");
    assert_eq!(player.screen().pages.len(), 3);
    look("advanced", player);
    (0..2).for_each(|_| player.press(Key::Escape));
    player.scroll_to("Load");
    player.click("Load");
    player.click(egui_phosphor::regular::DOTS_THREE);
    look("saved world", player);
    player.click("Rename");
    look("rename", player);
    (0..3).for_each(|_| player.press(Key::Escape));
    player.scroll_to("Challenges");
    player.click("Challenges");
    player.click_first_entry();
    look("briefing", player);
    player.press(Key::Enter);
    assert!(player.screen().goal.is_some());
    look("challenge", player);

    let (mut world, workers) = (pond(), Workers::new(1).unwrap());
    (0..300).for_each(|_| _ = world.tick(&workers));
    let player = &mut Player::opening(&world);
    player.resize(size);
    player.click("Lineages");
    for tab in ["Food web", "Family tree", "Charts", "Chronicle"] {
        player.click(tab);
        look(tab, player);
    }
    (0..2).for_each(|_| player.press(Key::Escape));
    player.click("Story");
    look("story", player);
    player.enter_dive();
    assert!(player.screen().goal.is_some() && player.screen().line.is_some());
    look("chapter", player);
    player.press(Key::Escape);
    look("paused", player);
}

fn assert_fits(name: &str, player: &mut Player) {
    let (context, window) = (&player.desktop.context, player.window());
    let name = format!("{name} at {}", window.size());
    // The list of keys is meant to cover what is behind it.
    let is_popup = |layer: &LayerId| layer.id == Id::new("keys");
    let layers = context.memory(|it| it.areas().visible_layer_ids());
    let layers = layers
        .into_iter()
        .filter(|it| it.order != Order::Background);
    let cards: Vec<(LayerId, Rect)> = layers
        .filter_map(|layer| Some((layer, context.memory(|it| it.area_rect(layer.id))?)))
        .collect();
    assert!(cards.len() >= 2, "{name}");
    for (index, (layer, rect)) in cards.iter().enumerate() {
        assert!(
            window.contains_rect(*rect),
            "{name}: {rect} leaves the window"
        );
        for (other_layer, other) in &cards[..index] {
            let may_overlap = is_popup(layer) || is_popup(other_layer);
            assert!(
                may_overlap || !rect.intersects(*other),
                "{name}: {rect} overlaps {other}"
            );
        }
        let widgets =
            context.viewport(|it| Vec::from_iter(it.prev_pass.widgets.get_layer(*layer).copied()));
        // A widget's `interact_rect` is the part that is not scrolled out of view.
        let visible = widgets
            .iter()
            .filter(|it| it.sense.is_focusable() && it.interact_rect.is_positive());
        for widget in visible.map(|it| it.interact_rect) {
            assert!(
                rect.expand(1.0).contains_rect(widget),
                "{name}: {widget} leaves its card {rect}"
            );
        }
    }
}

#[test]
fn at_a_phones_size_every_control_is_in_the_window_and_no_cards_overlap() {
    tour(vec2(400.0, 860.0), assert_fits);
}

#[test]
fn the_smallest_window_fits_too() {
    tour(vec2(360.0, 560.0), assert_fits);
}

#[test]
fn wide_windows_fit_too() {
    // The first is the smallest that has two columns.
    for size in [vec2(628.0, 560.0), SIZE] {
        tour(size, assert_fits);
    }
}

#[test]
fn a_name_on_the_map_is_hidden_while_the_dashboard_would_cover_it() {
    let mut player = Player::opening(&pond());
    player.resize(vec2(400.0, 860.0));
    player.press(Key::Space);
    player.click("Tools");
    player.click("Amoeba");
    player.click_at(player.window().center() - vec2(60.0, 100.0));
    player.click("Done");
    let mut seen = Vec::new();
    for by_y in [[-24.0; 24], [24.0; 24]].concat() {
        player
            .desktop
            .app
            .send(grows_ui::Input::Pan { by_x: 0.0, by_y });
        player.wait(50);
        let labels = &player.screen().hud.as_ref().unwrap().labels;
        let Some(label) = labels.iter().find(|it| !it.detail.is_empty()) else {
            continue;
        };
        let dashboard = player
            .desktop
            .context
            .memory(|it| it.area_rect("dashboard"));
        let is_seen = player.sees(&label.text);
        assert!(!is_seen || !player.find(&label.text).intersects(dashboard.unwrap()));
        seen.push(is_seen);
    }
    seen.dedup();
    assert_eq!(seen, [true, false, true]);
}
