//! Saves of format 1 with a dive or a quest in progress, which every later version must go on loading.

use grows_save::{LoadWarning, SavePlace};
use grows_session::{Message, Source};
use grows_tests::golden::{self, stored_life};

use crate::diver::keys;
use crate::fixtures::{first_chapter, harvest};
use crate::shell::{Shell, repeat_until};

fn place(name: &str) -> SavePlace {
    SavePlace::File(golden::path(&format!("format-1-{name}.grows")))
}

fn golden(name: &str) -> Shell {
    let shell = Shell::empty();
    let opened = shell.open(Source::Load(place(name))).unwrap();
    assert!(
        matches!(opened.warnings[..], [LoadWarning::OlderRules])
            && opened.future_not_kept.is_none()
    );
    assert!(shell.is_paused());
    let line = format!("minute {}: {:016x}\n", shell.world().minute, shell.hash());
    golden::assert_hashes(&format!("format-1-{name}"), &line);
    shell
}

#[test]
fn the_golden_dive_loads_and_swims_on() {
    let mut shell = golden("dive");
    let life = stored_life(&place("dive").load().unwrap().world);
    assert_eq!(life, (245, 4_420_959, 0x9d_7947_c5a0_17de));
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
    let shell = golden("challenge");
    assert_eq!(shell.view().quest().unwrap().quest, harvest());
    let (left, whole) = shell.quest_view().budget.unwrap();
    assert!(left < whole && shell.world().minute == 10);
}

#[test]
fn the_golden_chapter_loads_diving_at_its_second_goal() {
    let mut shell = golden("chapter");
    let view = shell.view();
    assert_eq!(view.quest().unwrap().quest, first_chapter());
    assert!(view.dive.is_some() && shell.quest_view().step.0 == 2);
    shell.send([Message::Resume]);
    repeat_until(960, || {
        shell.follow_guide(16);
        shell.quest_view().step.0 != 2
    });
}
