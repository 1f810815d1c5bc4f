//! Designing, keeping and releasing a creature.

use grows_sim::{Gene, Genes, Origin};
use grows_ui::Input;

use crate::phone::{MIDDLE, Phone};

fn designer() -> Phone {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Menu", "Designs", "New design"]);
    phone
}

fn titles(phone: &Phone) -> Vec<String> {
    phone.cards().into_iter().map(|card| card.title).collect()
}

#[test]
fn the_body_and_the_price_follow_the_sliders() {
    let mut phone = designer();
    let picture = |phone: &Phone| {
        phone
            .app
            .picture(phone.page().portrait.as_ref().unwrap().picture)
            .unwrap()
    };
    phone.slide("Fur", 0);
    let bald = picture(&phone);
    assert_eq!(phone.slider("Fur").1, "None");
    phone.slide("Fur", 15);
    assert_ne!(picture(&phone), bald);

    let [least, most] = [0, 15].map(|value| Genes::SOUND.with(Gene::Fur, value).upkeep_percent());
    assert_eq!(
        phone.slider("Fur").1,
        format!("Shaggy, needs {}% more food", most - least)
    );
    assert!(
        phone.shows(&format!(
            "Needs {} times the food",
            (f64::from(most) / 10.0).round() / 10.0
        )) && phone.shows("Best ground: Frost")
    );
}

#[test]
fn one_part_of_the_mouth_grows_at_the_cost_of_the_others() {
    let mut phone = designer();
    phone.slide("Jaws", 15);
    assert_eq!(
        ["Leaves", "Trunk"].map(|it| phone.slider(it).1),
        ["None"; 2]
    );
    phone.slide("Trunk", 15);
    assert_eq!(phone.slider("Jaws").1, "None");
}

#[test]
fn a_design_is_released_with_no_keyboard_and_counted_as_it_lives() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Tools", "Design", "Suggest a name"]);
    phone.slide("Horn", 13);
    phone.press("Release");
    assert!(phone.tray().hint.starts_with("Tap to release"));
    phone.draw(&[MIDDLE]);

    for _ in 0..2 {
        let world = phone.world();
        let lineage = world
            .lineages()
            .iter()
            .find(|it| it.origin == Origin::Designed)
            .unwrap();
        let sketch = Genes::SOUND
            .with(Gene::Appetite, 13)
            .with(Gene::Caution, 10);
        assert_eq!(lineage.first_genes, sketch.with(Gene::Horn, 13));
        let members = world
            .creatures_in_rows(0..64)
            .filter(|it| it.heritage.unwrap().lineage == lineage.id)
            .count();
        assert!(
            phone
                .tray()
                .hint
                .starts_with(&format!("{}: {members} alive", lineage.name))
        );
        assert!(
            phone
                .hud()
                .labels
                .iter()
                .any(|it| it.text == format!("{} · {members}", lineage.name))
        );
        phone.press("Done");
        phone.step(30);
        phone.press("Tools");
    }
}

#[test]
fn designs_are_kept_changed_and_deleted_across_launches() {
    let mut phone = designer();
    phone.type_in("  Moss \n {cow} 🌱 ");
    phone.slide("Trunk", 15);
    phone.press_each(&["Keep", "New design"]);
    phone.type_in("Other");
    phone.press("Keep");

    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Designs"]);
    assert_eq!(titles(&phone), ["Other", "Moss {cow} 🌱"]);
    phone.press("Moss {cow} 🌱");
    assert!(phone.slider("Trunk").1.starts_with("Huge"));
    phone.type_in("Cow");
    phone.press_each(&["Keep", "Other", "Delete"]);
    assert_eq!(titles(&phone), ["Cow"]);
    phone.press("Undo");
    assert_eq!(titles(&phone), ["Other", "Cow"]);
    phone.press_each(&["Cow", "Delete"]);

    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Designs"]);
    assert_eq!(titles(&phone), ["Other"]);
}

#[test]
fn another_world_starts_with_the_newest_design_chosen() {
    let mut phone = designer();
    phone.type_in("Older");
    phone.press_each(&["Keep", "New design"]);
    phone.type_in("Newer");
    phone.press_each(&["Release", "Older"]);
    assert!(phone.control("Older").selected);

    phone.press_each(&["Done", "Menu", "Home", "New game", "Genesis"]);
    phone.press_each(&["Tools", "Design"]);
    assert!(phone.control("Newer").selected);
}

#[test]
fn a_name_that_will_not_do_is_refused_by_its_cause_and_back_loses_nothing() {
    let mut phone = designer();
    phone.type_in("Cow");
    phone.press_each(&["Keep", "New design"]);
    phone.slide("Jaws", 15);
    for (name, cause) in [
        (" ", "at least one"),
        (&"x".repeat(25), "at most 24"),
        (" cOW", "has this name"),
    ] {
        phone.type_in(name);
        assert!(
            phone.shows(cause)
                && !phone.control("Keep").enabled
                && !phone.control("Release").enabled
        );
    }
    phone.send(Input::Back);
    phone.press("New design");
    assert!(phone.slider("Jaws").1.starts_with("Fearsome"));
}

#[test]
fn one_design_too_many_waits_until_there_is_room() {
    let mut phone = designer();
    for _ in 0..50 {
        phone.press_each(&["Keep", "New design"]);
    }
    phone.type_in("Last");
    assert!(phone.shows("You can keep 50") && !phone.control("Keep").enabled);
    phone.press("Back");
    phone.press_each(&[&titles(&phone)[3], "Delete", "New design", "Keep"]);
    assert_eq!(
        (titles(&phone).len(), titles(&phone)[0].as_str()),
        (50, "Last")
    );
}

#[test]
fn a_design_is_released_in_the_colour_of_its_preview_every_time() {
    let mut phone = designer();
    let preview = phone
        .app
        .picture(phone.page().portrait.as_ref().unwrap().picture);
    phone.press_each(&["Release", "Resume"]);
    for at in [MIDDLE, grows_sim::Hex::at(15, 15)] {
        phone.pass(8000);
        phone.draw(&[at]);
    }
    let world = phone.world();
    let (designed, wild): (Vec<_>, Vec<_>) = world
        .lineages()
        .iter()
        .partition(|it| it.origin == Origin::Designed);
    assert!(designed.len() == 2 && designed[0].colour == designed[1].colour);
    assert!(wild.iter().all(|it| it.colour != designed[0].colour));
    phone.press_each(&["Done", "Lineages"]);
    let shown = phone.card(&designed[0].name).picture.unwrap();
    assert!(phone.app.picture(shown) == preview);
}

#[test]
fn a_design_that_was_not_finished_outlives_the_app() {
    let mut phone = designer();
    phone.type_in("Half done");
    phone.slide("Jaws", 15);
    phone.pass(3100);
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Designs", "New design"]);
    assert!(phone.shows("Half done") && phone.slider("Jaws").1.starts_with("Fearsome"));
    phone.press("Keep");
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Menu", "Designs", "New design"]);
    assert!(!phone.shows("Half done"));
}
