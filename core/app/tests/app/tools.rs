//! The tray, and each tool by finger.

use grows_sim::{Direction, Hex, Thing, World};
use grows_ui::Input;

use crate::phone::{MIDDLE, Phone, ring};

fn thing_at(world: &World, at: Hex) -> Option<Thing> {
    world.cell(at).unwrap().thing
}

#[test]
fn only_wild_has_tools_and_only_an_open_tray_draws() {
    assert!(Phone::in_a_pond().hud().shortcuts.is_empty());

    let mut phone = Phone::in_a_wild_pond();
    phone.draw(&[MIDDLE]);
    assert!(phone.hud().tray.is_none() && !phone.world().tools_used());
    phone.press("Tools");
    assert!(phone.hud().tray.is_some() && phone.hud().shortcuts.is_empty());
    phone.press("Sun");
    assert!(phone.hud().tray.is_none(), "a panel is in the way");
    phone.send(Input::Back);
    assert!(phone.hud().tray.is_some());
    phone.send(Input::Back);
    assert!(phone.hud().tray.is_none() && phone.screen.pages.is_empty());
}

#[test]
fn each_placing_tool_leaves_its_thing_under_the_finger() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press("Tools");
    let place = |number: i32| Hex::at(8 + 8 * number, 30);
    let tools: [&[&str]; 6] = [
        &["Creature"],
        &["Egg"],
        &["Amoeba"],
        &["Boulder"],
        &["Fly"],
        &["Firefly"],
    ];
    for (presses, number) in tools.into_iter().zip(0..) {
        phone.press_each(presses);
        phone.draw(&[place(number)]);
    }
    let world = phone.world();
    assert!(world.cell(place(0)).unwrap().occupant_level > 0);
    assert_eq!(world.cell(place(1)).unwrap().eggs, 1);
    assert!(matches!(
        [2, 3, 4, 5].map(|number| thing_at(&world, place(number)).unwrap()),
        [
            Thing::Amoeba,
            Thing::Boulder { .. },
            Thing::Butterfly,
            Thing::Firefly
        ]
    ));

    phone.press("Erase");
    phone.draw(&[place(2), place(5)]);
    let census = phone.world().census();
    assert_eq!(
        (census.amoeba, census.boulders, census.flies, census.eggs),
        (0, 0, 0, 1)
    );
}

#[test]
fn the_ground_is_warmed_chilled_and_painted_and_a_wall_rubbed_down() {
    let mut phone = Phone::in_a_wild_pond();
    let before = phone.world();
    let energy = |world: &World| world.cell(MIDDLE).unwrap().energy;
    phone.press_each(&["Tools", "Chill"]);
    phone.draw(&[MIDDLE]);
    let chilled = energy(&phone.world());
    phone.press("Warm");
    phone.draw(&[MIDDLE]);
    assert!(chilled < energy(&before) && chilled < energy(&phone.world()));

    phone.press("Ground");
    for (name, rock) in [("Frost", 1), ("Flint", 3)] {
        phone.press(name);
        assert!(phone.tray().hint.contains(name));
        phone.draw(&[MIDDLE]);
        assert_eq!(phone.world().cell(MIDDLE).unwrap().rock, rock);
    }

    let (east, mut cells) = (
        Direction::ALL[0],
        (0..40 * 40).map(|it| Hex::at(10 + it % 40, 10 + it / 40)),
    );
    let walled = cells
        .find(|&at| before.wall_at(at, east).is_some())
        .unwrap();
    phone.press("Weaken");
    phone.draw(&[walled]);
    let strength = |world: &World| world.wall_at(walled, east).map_or(0, |it| it.strength);
    assert!(strength(&phone.world()) < strength(&before));
}

#[test]
fn each_tool_keeps_its_brush_size_and_covers_the_cells_that_it_names() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press_each(&["Tools", "Boulder"]);
    let mut sizes = Vec::new();
    for _ in 0..5 {
        phone.press("Brush size");
        phone.draw(&[MIDDLE]);
        let named: u64 = phone.control("Brush size").detail.parse().unwrap();
        assert_eq!(phone.world().census().boulders, named);
        sizes.push(named);
        phone.press("Undo");
    }
    assert_eq!(sizes, [7, 19, 61, 217, 1]);
    phone.press_each(&["Brush size", "Egg"]);
    assert_eq!(phone.control("Brush size").detail, "1");
    phone.press("Fly");
    assert!(!phone.control("Brush size").enabled);
}

#[test]
fn undo_takes_back_one_stroke_at_a_time() {
    let mut phone = Phone::in_a_wild_pond();
    phone.step(5);
    phone.press_each(&["Tools", "Boulder"]);
    assert!(!phone.control("Undo").enabled);
    let mut hashes = Vec::new();
    for row in [20, 40] {
        hashes.push(phone.world().state_hash());
        phone.draw(&[Hex::at(10, row), Hex::at(30, row), Hex::at(50, row)]);
    }
    assert_eq!(phone.world().census().boulders, 82);
    while let Some(hash) = hashes.pop() {
        phone.press("Undo");
        assert_eq!(phone.world().state_hash(), hash);
    }
    assert!(!phone.control("Undo").enabled && !phone.world().tools_used());
}

#[test]
fn two_fingers_move_the_map_and_leave_no_mark() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Tools", "Boulder"]);
    let before = phone.frame().camera;
    phone.trace(&[MIDDLE]);
    phone.send(Input::CancelStroke);
    phone.send(Input::Pinch {
        x: 300.0,
        y: 700.0,
        factor: 2.0,
    });
    phone.send(Input::EndStroke);
    assert!(phone.frame().camera.cell_px > before.cell_px && !phone.world().tools_used());
}

#[test]
fn a_finger_that_never_lifts_does_not_hold_the_clock() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Tools", "Boulder", "Resume"]);
    phone.trace(&[MIDDLE, Hex::at(50, 32)]);
    phone.send(Input::Back);
    phone.pass(1000);
    assert_ne!(phone.hud().clock_text, "Day 1, 06:00");
}

#[test]
fn a_screen_reader_can_use_a_tool() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press_each(&["Tools", "Boulder", "Use the tool in the middle"]);
    assert_eq!(phone.world().census().boulders, 1);
}

#[test]
fn an_amoeba_shows_its_count_and_a_ring_of_boulders_turns_it_to_diamonds() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press_each(&["Tools", "Amoeba"]);
    phone.draw(&[MIDDLE]);
    let label = phone.hud().labels[0].clone();
    assert_eq!(label.text, "Amoeba, 1 cell");
    assert!(label.detail.starts_with("Speeds up in"));

    phone.press("Boulder");
    phone.draw(&ring(MIDDLE, 2));
    phone.press("Done");
    phone.step(1000);
    let census = phone.world().census();
    assert_eq!((census.amoeba, census.diamonds), (0, 7));
    assert!(phone.hud().labels.is_empty() && phone.banner().contains("diamonds"));
}

#[test]
fn a_creature_can_be_placed_as_any_living_lineage() {
    let mut phone = Phone::in_a_wild_pond();
    let world = phone.world();
    let vacant = (0..64)
        .map(|column| Hex::at(column, 32))
        .filter(|&at| world.cell(at).unwrap().occupant_level == 0);
    phone.press("Tools");
    assert!(world.lineages().len() > 1);
    for (lineage, at) in world.lineages().iter().zip(vacant) {
        phone.press(&lineage.name);
        phone.draw(&[at]);
        let placed = phone
            .world()
            .creatures_in_rows(32..33)
            .find(|it| it.at == at)
            .unwrap();
        assert_eq!(placed.heritage.unwrap().lineage, lineage.id);
    }
}

#[test]
fn the_sun_and_mutation_change_in_play_and_mark_the_high_score() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Menu", "End game"]);
    assert!(!phone.shows("used tools"));
    phone.press_each(&[
        "Keep watching",
        "Menu",
        "Climate and mutation",
        "Raise: Sunlight",
    ]);
    phone.slide("Mutation", 3);
    assert_eq!(
        [phone.slider("Sunlight").1, phone.slider("Mutation").1],
        ["105%", "3%"]
    );
    let world = phone.world();
    assert_eq!((world.sun_percent(), world.mutation_percent()), (105, 3));

    phone.press_each(&["Menu", "End game"]);
    assert!(phone.shows("used tools"));
    phone.press_each(&["New game", "Classic", "Cradles", "Menu", "End game"]);
    assert!(
        phone.shows("Your best score yet"),
        "each mode has its own table"
    );
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Home", "High scores"]);
    let marks = phone.cards().into_iter().map(|it| {
        (
            it.title[..2].to_owned(),
            it.lines.contains(&"Tools used".into()),
        )
    });
    assert_eq!(
        Vec::from_iter(marks),
        [("1.".into(), true), ("1.".into(), false)]
    );
    assert!(phone.shows("Wild") && phone.shows("Classic"));
}
