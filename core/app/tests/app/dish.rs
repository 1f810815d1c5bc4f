//! Trying a design in the dish, and giving it a colour.

use grows_sim::Origin;
use grows_ui::{Input, PageLayout};

use crate::phone::{MIDDLE, Phone};

fn designing() -> Phone {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Resume", "Tools", "Design"]);
    phone
}

#[test]
fn a_design_lives_in_the_dish_while_the_players_world_stands_still() {
    let mut phone = designing();
    let (before, camera) = (phone.world().state_hash(), phone.frame().camera);
    phone.slide("Leaves", 15);
    phone.press("Try it in a dish");
    assert!(
        phone.screen.pages.len() == 1
            && phone.page().layout == PageLayout::Panel
            && phone.screen.hud.is_none()
    );
    assert_ne!(phone.frame().camera, camera);
    phone.pass(8000);
    assert!(
        phone.shows("Up from") && phone.shows("since it began"),
        "{:?}",
        phone.page()
    );
    phone.send(Input::Back);
    assert_eq!(
        (
            phone.page().title.as_str(),
            phone.slider("Leaves").1.as_str()
        ),
        ("Design a creature", "Lush")
    );
    assert_eq!(
        (phone.world().state_hash(), phone.frame().camera),
        (before, camera)
    );
}

#[test]
fn a_hunter_starves_alone_and_the_dish_says_so() {
    let mut phone = designing();
    phone.slide("Jaws", 15);
    phone.press("Try it in a dish");
    assert!(phone.control("Prey").selected);
    phone.press("Alone");
    phone.pass_until(|it| it.shows("Down from") || it.shows("It died out"));
    assert!(phone.shows("of its dead"));
}

#[test]
fn home_has_its_own_world_behind_it_again_afterwards() {
    let home = Phone::at_home().frame().camera;
    let mut phone = designing();
    phone.press_each(&["Try it in a dish", "Close", "Back", "Done", "Menu", "Home"]);
    phone.pass(200);
    assert_eq!(phone.frame().camera, home);
}

#[test]
fn a_chosen_colour_is_kept_and_worn() {
    let mut phone = designing();
    phone.press_each(&["Crimson", "Keep"]);
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Tools", "Design"]);
    phone.draw(&[MIDDLE]);
    let world = phone.world();
    assert_eq!(
        world
            .lineages()
            .iter()
            .find(|it| it.origin == Origin::Designed)
            .unwrap()
            .colour,
        6
    );
}
