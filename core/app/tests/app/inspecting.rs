//! The inspector in a Wild world.

use grows_sim::{Creature, Fate, Hex, Origin, Workers};
use grows_ui::Input;

use crate::phone::{HEIGHT_PX, MIDDLE, Phone, WIDTH_PX};

fn inland(creature: &Creature) -> bool {
    (12..52).contains(&creature.at.column()) && (12..52).contains(&creature.at.r)
}

#[test]
fn a_creature_shows_its_lineage_and_genes_and_can_be_redesigned() {
    let mut phone = Phone::in_a_wild_pond();
    phone.step(40);
    let world = phone.world();
    let creature = world.creatures_in_rows(0..64).find(inland).unwrap();
    let heritage = creature.heritage.unwrap();
    phone.tap(creature.at);
    assert_eq!(
        phone.page().title,
        world.lineage(heritage.lineage).unwrap().name
    );
    assert_eq!(
        phone.fact("Stature"),
        format!("Grows to size {}", heritage.genes.adult_level())
    );
    assert_eq!(
        phone.fact("Age"),
        format!("{} min", 40 - creature.born_at_minute())
    );
    assert!(
        phone
            .app
            .picture(phone.page().portrait.as_ref().unwrap().picture)
            .is_some()
    );

    phone.press_each(&["Redesign", "Release"]);
    phone.draw(&[MIDDLE]);
    let world = phone.world();
    let copy = world
        .lineages()
        .iter()
        .find(|it| it.origin == Origin::Designed)
        .unwrap();
    assert_eq!(copy.first_genes, heritage.genes);
}

#[test]
fn the_camera_follows_a_creature_through_a_combining_and_says_why_it_combined() {
    let mut phone = Phone::in_a_wild_pond();
    let mut world = phone.world();
    let before = Vec::from_iter(world.creatures_in_rows(0..64).filter(inland));
    world.tick(&Workers::new(1).unwrap());
    let (absorbed, into) = world
        .endings()
        .find_map(|ending| match ending.fate {
            Fate::Combined { into } => Some((before.iter().find(|it| it.id == ending.id)?, into)),
            _ => None,
        })
        .unwrap();
    let heir = world
        .creatures_in_rows(0..64)
        .find(|it| it.id == into)
        .unwrap();

    phone.tap(absorbed.at);
    phone.press_each(&["Zoom in", "Zoom in", "Follow", "Step"]);
    phone.pass(2000);
    assert!(
        phone.shows("Has merged with kin once")
            && phone.shows(&format!("Size {} creature", heir.level))
    );
    assert_eq!(phone.fact("Just now"), "Combined with kin, to grow");
    let (x, y) = phone.pixel_of(heir.at);
    assert!(
        (x - WIDTH_PX / 2.0).abs() < 20.0,
        "it is kept in the middle"
    );
    assert!((0.2..0.4).contains(&(y / HEIGHT_PX)), "and above its card");
    phone.press("Let go");
    assert!(!phone.control("Follow").selected);
}

#[test]
fn a_tapped_creature_is_brought_out_from_under_its_card_once() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press_each(&["Zoom in", "Zoom in", "Tools"]);
    phone.draw(&[MIDDLE]);
    phone.press("Done");
    phone.tap(MIDDLE);
    phone.pass(1000);
    assert!(phone.pixel_of(MIDDLE).1 < 0.25 * HEIGHT_PX);
    phone.press("Look up");
    phone.pass(1000);
    assert!(phone.pixel_of(MIDDLE).1 > 0.7 * HEIGHT_PX);
}

#[test]
fn a_touch_on_the_minimap_lets_go_of_a_followed_creature() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press_each(&["Zoom in", "Zoom in", "Tools"]);
    phone.draw(&[MIDDLE]);
    phone.press("Done");
    phone.tap(MIDDLE);
    phone.press("Follow");
    phone.pass(1000);
    phone.send(Input::Locate {
        across: 0.1,
        down: 0.5,
    });
    phone.pass(1000);
    assert!(phone.offers("Follow") && phone.pixel_of(MIDDLE).0 > WIDTH_PX);
}

#[test]
fn a_dead_creature_says_how_it_died() {
    let mut phone = Phone::in_a_bare_pond();
    phone.press("Tools");
    phone.draw(&[MIDDLE]);
    phone.press("Sun");
    phone.slide("Sunlight", 0);
    phone.press_each(&["Close", "Done"]);
    phone.tap(MIDDLE);
    phone.step(3000);
    phone.press("Look around");
    assert!(phone.shows("It starved") && phone.shows("Lived for"));
}

#[test]
fn things_and_the_ground_explain_themselves() {
    let mut phone = Phone::in_a_bare_pond();
    for (column, tool, title, words) in [
        (10, "Amoeba", "Amoeba", "1 of 200"),
        (20, "Boulder", "Boulder", "Strength left"),
        (30, "Fly", "Butterfly", "leaves diamonds"),
        (40, "Warm", "Ground", "so leaves pay"),
    ] {
        phone.press_each(&["Tools", tool]);
        phone.draw(&[Hex::at(column, 30)]);
        phone.press("Done");
        phone.tap(Hex::at(column, 30));
        assert!(
            phone.page().title == title && phone.shows(words),
            "{:?}",
            phone.page()
        );
        phone.press("Close");
    }
}
