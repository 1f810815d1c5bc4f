//! The HUD, its panels, the inspector and the end of a game.

use grows_save::SavePlace;
use grows_scene::MapPoint;
use grows_sim::{Direction, Hex, Workers, World};
use grows_ui::{Glyph, Input, PageLayout};

use crate::phone::Phone;

/// A paused pond of some age with the whole map in view, and a copy of its world.
fn paused_pond() -> (Phone, World) {
    let mut phone = Phone::at_home();
    phone.press_each(&["New game", "Classic", "Pond", "Advanced", "Tide pool"]);
    phone.send(Input::Slide {
        id: phone.slider("Seed").0,
        position: 7,
    });
    phone.press("Start");
    phone.pass(10_000);
    phone.press_each(&["Pause", "Whole map", "Menu", "Save"]);
    phone.pass(500);
    let world = SavePlace::File(phone.path("worlds/2.grows"))
        .load()
        .unwrap()
        .world;
    (phone, world)
}

fn tap(phone: &mut Phone, place: MapPoint) {
    let (x, y) = phone.frame().camera.to_screen(place);
    phone.send(Input::Tap {
        x: x as f32,
        y: y as f32,
    });
}

#[test]
fn the_inspector_follows_a_creature_until_it_is_gone() {
    let (mut phone, mut world) = paused_pond();
    let all = |world: &World| Vec::from_iter(world.creatures_in_rows(0..64));
    let first = all(&world)
        .into_iter()
        .min_by_key(|it| (it.level, it.id))
        .unwrap();
    tap(&mut phone, MapPoint::centre_of(first.at));
    let mut cells = Vec::new();
    while let Some(creature) = all(&world).into_iter().find(|it| it.id == first.id) {
        assert_eq!(
            phone.page().title,
            format!("Size {} creature", creature.level)
        );
        let percent = (creature.energy as f64 * 100.0 / creature.max_energy as f64).round();
        assert_eq!(phone.fact("Energy"), format!("{percent}%"));
        phone.pass(300);
        assert_eq!(phone.frame().marker.unwrap().centre.hex(), creature.at);
        cells.push(creature.at);
        assert!(cells.len() < 5000, "it was never eaten");
        world.tick(&Workers::new(1).unwrap());
        phone.press("Step");
    }
    assert!(
        cells.iter().any(|&at| at != first.at),
        "it never moved, so nothing was shown"
    );
    assert!(phone.shows("has been eaten"));
    phone.send(Input::Back);
    assert!(phone.screen.pages.is_empty() && phone.frame().marker.is_none());
}

#[test]
fn a_tap_finds_a_wall_an_egg_or_the_ground_as_the_view_shows_them() {
    let (mut phone, world) = paused_pond();
    let cells = || (0..64 * 64).map(|index| Hex::at(index % 64, index / 64));
    let east = Direction::ALL[0];
    let (at, wall) = cells()
        .find_map(|at| Some((at, world.wall_at(at, east)?)))
        .unwrap();
    let on_the_wall = MapPoint::centre_of(at).toward(MapPoint::centre_of(at.neighbour(east)), 0.45);
    tap(&mut phone, on_the_wall);
    assert_eq!(
        phone.page().title,
        format!("Wall of thickness {}", wall.level)
    );
    assert_eq!(
        phone.fact("Strength left"),
        format!(
            "{:.0}%",
            100.0 * wall.strength as f32 / wall.first_strength as f32
        )
    );

    let vacant = |eggs| {
        cells().find(|&at| {
            world
                .cell(at)
                .is_some_and(|it| (it.eggs, it.occupant_level) == (eggs, 0))
        })
    };
    tap(&mut phone, MapPoint::centre_of(vacant(1).unwrap()));
    assert!(phone.page().title == "1 egg" && phone.shows("Ripe"));
    tap(&mut phone, MapPoint::centre_of(vacant(0).unwrap()));
    assert_eq!(phone.page().title, "Ground");

    phone.press_each(&["Views", "Temperature", "Close"]);
    for hidden in [
        on_the_wall,
        MapPoint::centre_of(world.creatures_in_rows(0..64).next().unwrap().at),
    ] {
        tap(&mut phone, hidden);
        assert!(phone.fact("Place").starts_with("Column"));
    }
}

#[test]
fn a_view_keeps_its_legend_in_sight_and_a_filter_its_levels() {
    let mut phone = Phone::in_a_pond();
    phone.press_each(&["Views", "Temperature", "Range", "Raise: Size up to"]);
    assert_eq!(phone.hud().filter_text, "Size 3 to 6");
    phone.send(Input::Slide {
        id: phone.slider("Size from").0,
        position: 8,
    });
    assert_eq!(phone.hud().filter_text, "Size 9 to 9");
    phone.press("Above");
    assert_eq!(phone.hud().filter_text, "Size over 9");
    assert!(phone.hud().legends.is_empty());

    phone.send(Input::Tap { x: 100.0, y: 100.0 });
    assert!(
        phone.screen.pages.is_empty(),
        "a tap on the map only closes the panel"
    );
    assert_eq!(phone.hud().legends[0].title, "Ground temperature");
}

#[test]
fn the_minimap_follows_the_camera_and_moves_it() {
    let mut phone = Phone::first_launch();
    let first = phone.hud().minimap.clone().unwrap();
    assert!(
        phone
            .app
            .picture(first.picture)
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    phone.send(Input::Locate {
        across: 0.25,
        down: 0.75,
    });
    let window = phone.hud().minimap.clone().unwrap();
    assert!(
        (window.left + window.right - 0.5).abs() < 1e-4
            && (window.top + window.bottom - 1.5).abs() < 1e-4
    );
    phone.pass(6000);
    assert_ne!(phone.hud().minimap.as_ref().unwrap().picture, first.picture);

    phone.press_each(&["Menu", "Settings", "Minimap", "Back"]);
    assert_eq!(phone.hud().minimap, None);
}

#[test]
fn the_sky_turns_with_the_clock() {
    let mut phone = Phone::in_a_pond();
    phone.press_each(&["Faster", "Faster", "Faster"]);
    let mut skies = Vec::new();
    for _ in 0..2 {
        phone.pass(5650);
        skies.push((phone.hud().sky, (phone.hud().day_share * 24.0) as u32));
        phone.pass(5600);
    }
    assert_eq!(skies, [(Glyph::Sun, 12), (Glyph::Moon, 0)]);
}

#[test]
fn the_world_stands_still_behind_a_page_while_the_backdrop_lives() {
    let mut phone = Phone::in_a_pond();
    phone.press("Menu");
    phone.pass(1000);
    assert_eq!(
        phone.hud().clock_text,
        "Day 1, 06:04",
        "a panel does not stop the clock"
    );
    phone.press("Help");
    phone.pass(1000);
    assert!(!phone.frame().wants_another);
    phone.send(Input::Back);
    phone.send(Input::Back);
    assert_eq!(phone.page().layout, PageLayout::Home);
    assert!(!phone.screen.can_go_back);
    let before = phone.frame().scene.unwrap().minute();
    phone.pass(2000);
    assert_eq!(phone.frame().scene.unwrap().minute(), before + 4);
    phone.press("Continue");
    assert_eq!(phone.hud().clock_text, "Day 1, 06:04");
}

#[test]
fn ending_a_game_adds_up_its_score_records_its_best_and_keeps_the_world() {
    let mut phone = Phone::in_a_pond();
    let mut scores = Vec::new();
    for _ in 0..2 {
        phone.pass(15_000);
        scores.push(phone.control("Score").detail);
        phone.press_each(&["Score", "End game"]);
        assert!(phone.shows("Your best score yet") && phone.shows("Harshness"));
        assert_eq!(Some(&phone.fact("Score")), scores.last());
        phone.press("Keep watching");
    }
    assert_eq!(phone.saved_minute(2), 120);
    phone.press_each(&["Menu", "Home", "New game", "Cradles", "Menu", "End game"]);
    assert!(phone.shows("Number 2 in"));

    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Home", "High scores"]);
    let cards = phone.cards();
    assert_eq!((cards.len(), &cards[0].badge), (2, &scores[1]));
}

#[test]
fn a_tap_on_the_ground_shows_its_hexagons_and_walls_are_filtered_from_level_0() {
    let mut phone = Phone::in_a_pond();
    phone.press_each(&["Pause", "Views", "Ground and walls", "Only"]);
    phone.slide("Thickness", 0);
    assert!(phone.hud().filter_text.contains('0'));
    phone.send(Input::Back);
    phone.send(Input::Tap { x: 500.0, y: 700.0 });
    let frame = phone.frame();
    let at = frame.camera.pick(500.0, 700.0);
    let hexagons = frame.hexagons.unwrap();
    assert!(!hexagons.is_empty() && hexagons.iter().all(|it| it.cells().any(|cell| cell == at)));
}
