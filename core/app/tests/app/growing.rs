//! Making proteins and spending them.

use grows_sim::Hex;
use grows_sim::dive::{CellStaging, Nutrient, Protein, Rules, Upgrade};
use grows_ui::{Emphasis, Input};

use crate::phone::{LEFT, PLENTY, Phone, RIGHT};

#[test]
fn one_press_makes_what_an_upgrade_lacks_and_buys_it_while_the_dive_waits() {
    let mut phone = Phone::in_a_staged_dive(&[PLENTY]);
    phone.hold(0, LEFT);
    assert_eq!(phone.control("Grow").emphasis, Emphasis::Primary);
    let clock = phone.dive().clock_text.clone();
    phone.press_each(&["Grow", "Size"]);
    assert_eq!(phone.page().portrait.as_ref().unwrap().lines[0], "Size 5");
    let picture = phone.page().portrait.as_ref().unwrap().picture;
    assert!(phone.app.picture(picture).is_some());
    phone.pass(2000);
    phone.press("Swim on");
    assert!(phone.dive().clock_text == clock && phone.dive().health.text == "Size 5");
    let cell = phone.cell();
    assert_eq!(cell.proteins, [0; 4]);
    for (nutrient, count) in Protein::Growth.recipe() {
        assert_eq!(cell.pouch[nutrient as usize], 12 - count);
    }
}

#[test]
fn what_cannot_be_afforded_says_what_to_gather_and_takes_nothing() {
    let mut phone = Phone::in_a_staged_dive(&[CellStaging::Give {
        nutrients: [7, 2, 0, 0],
        proteins: [0; 4],
    }]);
    let recipes = phone.dive().recipes.iter();
    let enabled = Vec::from_iter(recipes.map(|it| it.make.enabled));
    assert_eq!(enabled, [true, false, false, false]);
    phone.press("Grow");
    let id = phone.id_of("Speed");
    phone.send(Input::Press { id });
    phone.send(Input::Press { id });
    let cell = phone.cell();
    assert_eq!((cell.rank(Upgrade::Speed), cell.pouch), (1, [3, 0, 0, 0]));
    assert!(phone.card("Speed").is_faded && phone.card("Speed").id.is_none());
    let lines = phone.card("Motor").lines;
    assert_eq!(
        lines,
        ["4 Sugar + 2 Salt", "Still to gather: 1 Sugar and 2 Salt"]
    );
    phone.press("Back");
    assert_eq!(phone.control("Grow").emphasis, Emphasis::Plain);
}

#[test]
fn an_upgrade_at_its_top_comes_last_and_has_no_price() {
    let ranks = CellStaging::Ranks([Upgrade::Speed.top_rank(), 0, 4, 0]);
    let mut phone = Phone::in_a_staged_dive(&[ranks, PLENTY]);
    phone.press("Grow");
    let card = &phone.cards()[3];
    assert_eq!(card.title, "Speed");
    assert!(card.id.is_none() && card.badge.is_empty() && card.lines[0].contains("no higher"));
}

#[test]
fn a_full_pouch_asks_for_a_protein_only_when_one_can_be_made() {
    for (salt, remark) in [(0, "Full of Sugar"), (2, "Full of Sugar: make a protein")] {
        let mut phone = Phone::in_a_staged_dive(&[
            CellStaging::Rules(Rules {
                richness_percent: 0,
                rivals_per_grid: 0,
                ..Rules::default()
            }),
            CellStaging::Give {
                nutrients: [999, salt, 0, 0],
                proteins: [0; 4],
            },
            CellStaging::Spring {
                at: Hex::at(35, 32),
                nutrient: Nutrient::Sugar,
                count: 12,
            },
        ]);
        phone.push(0, LEFT, 3);
        phone.hold(1, RIGHT);
        phone.pass(1500);
        assert_eq!(phone.dive().status_text, remark);
    }
}
