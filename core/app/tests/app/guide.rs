//! The field guide, what it unlocks, and named creatures.

use std::fs::File;

use grows_sim::{Deed, Gene, Genes, Hex, Kin, Mode, Organ, Settings, Staging, Workers, World};
use grows_ui::{Input, PlatformRequest};

use crate::phone::{MIDDLE, Phone};

/// Forty creatures with these genes, of a lineage that began as sound generalists.
fn world_where_evolved(genes: Genes) -> World {
    let mut settings = Settings::new(Mode::Wild);
    for (key, value) in [
        ("width", "64"),
        ("height", "64"),
        ("start", "scattered"),
        ("density", "0"),
        ("levels", "0"),
        ("closed_0", "0"),
    ] {
        settings.set(key, value).unwrap();
    }
    let mut world = World::generate(&settings);
    let mut place = |cells, kin| {
        world
            .stage(&Staging::Creatures {
                cells,
                level: 6,
                full_percent: 100,
                kin,
            })
            .unwrap()
            .lineage
    };
    let lineage = place(
        vec![Hex::at(1, 1)],
        Kin::New {
            name: Some("Prickles".into()),
            genes: Genes::SOUND,
            home_rock: None,
        },
    )
    .unwrap();
    let cells = (0..40).map(|it| Hex::at(MIDDLE.column() + it % 8 * 3, MIDDLE.r + it / 8 * 3));
    place(
        cells.collect(),
        Kin::Of {
            lineage,
            genes: Some(genes),
        },
    );
    world
}

fn spiny_world() -> World {
    world_where_evolved(
        Genes::SOUND
            .with_organ(Organ::Spines, true)
            .with(Gene::Restlessness, 0),
    )
}

fn backup_of(phone: &mut Phone) -> File {
    phone.press_each(&["Menu", "Home", "Load", "Export all"]);
    match phone.requests.pop() {
        Some(PlatformRequest::Export { path }) => File::open(path).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn what_evolves_is_collected_with_where_it_was_seen_and_the_rest_is_hinted_at() {
    let mut phone = Phone::after_the_tutorial().killed_and_relaunched();
    phone.press_each(&["Menu", "Field guide"]);
    let found = phone.card("Fur coat");
    assert!(
        found.picture.is_some() && found.unix_seconds.is_some() && found.lines[1].contains("Day ")
    );
    assert!(phone.cards().len() == 12 && phone.card("Not yet found").lines[0].len() > 20);
}

#[test]
fn an_organ_is_locked_in_the_designer_until_it_has_evolved() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Tools", "Design"]);
    assert!(!phone.offers("Spines") && phone.shows("8 organs are still to be found"));
    let mut phone = Phone::in_an_imported(&spiny_world());
    assert_eq!(
        phone.banner(),
        "New in your field guide and your designer: Spines."
    );
    phone.press_each(&["Tools", "Design", "Spines"]);
    assert!(phone.control("Spines").selected && !phone.offers("Venom"));
}

#[test]
fn stars_unlock_coats() {
    let open_coats = |mut phone: Phone| {
        phone.press_each(&["New game", "Pond", "Heartlands", "Tools", "Design"]);
        ["Plain", "Spotted", "Striped"].map(|it| phone.control(it).enabled)
    };
    assert_eq!(open_coats(Phone::at_home()), [true, false, false]);
    let phone = Phone::at_home();
    let mut file = grows_storage::ProfileFile::new(phone.folder.path());
    let (mut profile, _) = file.load();
    profile.stars.insert("oasis".into(), 2);
    file.store(&profile).unwrap();
    assert_eq!(
        open_coats(phone.killed_and_relaunched()),
        [true, true, false]
    );
}

#[test]
fn a_followed_creature_has_a_name_and_young_which_outlast_a_kill_and_go_into_a_backup() {
    let (mut world, mut laid) = (spiny_world(), 0);
    let mut phone = Phone::in_an_imported(&world);
    phone.tap(MIDDLE);
    assert_eq!(phone.page().title, "Prickles");
    phone.press("Follow");
    assert!(phone.page().title.ends_with(" of the Prickles"));
    phone.press("Name it");
    phone.type_in("  Sir   Spike ");
    phone.press("Keep");
    phone.step(20);
    let id = world
        .creatures_in_rows(0..64)
        .find(|it| it.at == MIDDLE)
        .unwrap()
        .id;
    for _ in 0..20 {
        world.tick(&Workers::new(1).unwrap());
        laid += world
            .creatures_in_rows(0..64)
            .filter(|it| it.id == id && it.deed == Deed::Laid)
            .count();
    }
    let deeds = format!("0 kills, {laid} young");
    assert!(
        laid > 0
            && phone.page().title == "Sir Spike of the Prickles"
            && phone.fact("While watched") == deeds
    );
    phone.send(Input::Back);
    phone.send(Input::Checkpoint);

    let mut phone = phone.killed_and_relaunched();
    let mut other = Phone::at_home();
    for _ in 0..2 {
        other.app.import("backup.zip", backup_of(&mut phone));
        other.settle();
        phone.press_each(&["Back", "Continue"]);
    }
    other.press_each(&["Back", "Field guide", "Organs"]);
    assert!(other.card("Spines").lines[1].starts_with("Prickles, in Sent"));
    other.press("Named");
    assert!(other.cards().len() == 1 && other.card("Sir Spike").lines[0] == deeds);
    other.press_each(&["Forget Sir Spike", "Delete"]);
    assert!(other.cards().is_empty());
}

#[test]
fn diving_from_a_creature_gives_the_cell_its_look_and_from_the_ground_its_own() {
    let mut phone = Phone::in_an_imported(&spiny_world());
    phone.tap(MIDDLE);
    phone.press("Dive here");
    assert!(
        phone.screen.dive.is_some() && phone.world().cell_look().unwrap().genes.has(Organ::Spines)
    );
    phone.press_each(&["Surface", "Pause", "Whole map"]);
    phone.pass(2000);
    phone.tap(Hex::at(10, 10));
    phone.press("Dive here");
    assert_eq!(phone.world().cell_look(), None);
}
