//! Saves of format 1 with a dive or a quest in progress, which every later version must go on loading.
//!
//! `REMAKE_GOLDEN=1 cargo test --workspace golden` makes them again.

use std::fs;
use std::path::Path;

use grows_save::SavePlace;
use grows_session::{Message, RewindStore, Source};
use grows_sim::dive::{Protein, Upgrade};
use grows_sim::{Hex, Tool};

use crate::diver::{keys, with_rich_cell};
use crate::fixtures::{first_chapter, harvest};
use crate::player::{dab, wild};
use crate::shell::{Shell, repeat_until};

/// Opens the save, and holds it to the hash that it was made with.
fn golden(name: &str, make: fn() -> Shell) -> Shell {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/golden/format-1-{name}"));
    let place = SavePlace::File(path.with_extension("grows"));
    let hashes = place.path().with_extension("hashes");
    let line = |shell: &Shell| format!("minute {}: {:016x}\n", shell.world().minute, shell.hash());
    if std::env::var_os("REMAKE_GOLDEN").is_some() {
        let shell = make();
        shell.save(place.clone()).unwrap();
        fs::write(&hashes, line(&shell)).unwrap();
    }
    let shell = Shell::empty();
    let opened = shell.open(Source::Load(place)).unwrap();
    assert!(opened.warnings.is_empty() && opened.future_not_kept.is_none());
    assert!(shell.is_paused());
    assert_eq!(line(&shell), fs::read_to_string(hashes).unwrap());
    shell
}

/// Its cell has eaten, made, bought and laid, and is on the move.
fn in_mid_dive() -> Shell {
    let mut world = with_rich_cell(&wild(48, &[("seed", "2010")]));
    let rules = grows_sim::dive::CellStaging::Rules(Default::default());
    world.stage_cell(&rules).unwrap();
    let mut shell = Shell::paused_in(&world, RewindStore::NONE);
    shell.send(Protein::ALL.map(Message::Make));
    shell.send([Message::Buy(Upgrade::Speed), Message::Lay, Message::Resume]);
    for turn in 0..20 {
        let (y, x) = (f64::from(turn) * 0.4).sin_cos();
        shell.send([keys(x, y, true)]);
        shell.swim(50);
    }
    shell
}

#[test]
fn the_golden_dive_loads_and_swims_on() {
    let mut shell = golden("dive", in_mid_dive);
    let dive = shell.dive();
    assert_eq!((dive.steps(), shell.world().minute), (1000, 31));
    assert_eq!((dive.tally().made, dive.tally().eggs_laid), ([1; 4], 1));
    assert!(dive.tally().absorbed.iter().sum::<u32>() > 0 && dive.rivals().count() > 0);
    shell.send([Message::Resume, keys(0.0, -1.0, true)]);
    shell.swim(64);
    assert!(shell.world().minute == 33 && shell.dive().cell().at != dive.cell().at);
}

#[test]
fn the_golden_challenge_loads_with_its_points_spent() {
    let shell = golden("challenge", || {
        let shell = Shell::on(harvest());
        shell.send([dab(Tool::Boulder, Hex::at(8, 8), 0)]);
        shell.step(10);
        shell
    });
    assert_eq!(shell.view().quest().unwrap().quest, harvest());
    let (left, whole) = shell.quest_view().budget.unwrap();
    assert!(left < whole && shell.world().minute == 10);
}

#[test]
fn the_golden_chapter_loads_diving_at_its_second_goal() {
    let shell = golden("chapter", || {
        let mut shell = Shell::on(first_chapter());
        repeat_until(480, || {
            shell.follow_guide(16);
            shell.quest_view().step.0 != 1
        });
        shell
    });
    let view = shell.view();
    assert_eq!(view.quest().unwrap().quest, first_chapter());
    assert!(view.dive.is_some() && shell.quest_view().step.0 == 2);
}
