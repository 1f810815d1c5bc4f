//! Each kind of thing that the app saves, for the tests that cut a save short.

use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::{env, fs, thread};

use grows_save::SavePlace;
use grows_session::Scheduling;
use grows_ui::Input;

use crate::phone::Phone;

pub(crate) struct SaveCase {
    pub name: &'static str,
    /// Leaves the old one in its folder.
    prepare: fn() -> Phone,
    /// From a launch, makes a change that is not saved yet. Returns the input that saves it.
    pub change: fn(&mut Phone) -> Input,
    /// From a launch, all of it that was kept.
    recall: fn(&mut Phone) -> String,
}

pub(crate) const SAVE_CASES: [SaveCase; 8] = [
    SaveCase {
        name: "world",
        prepare: || checkpointed(Phone::in_a_wild_pond()),
        change: step,
        recall: |phone| opened_from(phone, "worlds", 2),
    },
    SaveCase {
        name: "own-save",
        prepare: saved_and_played_on,
        change: |phone| pressing(phone, &["Menu"], "Save"),
        recall: |phone| format!("{:?}", phone.saves()),
    },
    SaveCase {
        name: "future",
        prepare: saved_and_played_on,
        change: |phone| pressing(phone, &["Rewind"], "−1 day"),
        recall: |phone| format!("{:?}", phone.saves()),
    },
    SaveCase {
        name: "return-to-own-save",
        prepare: saved_and_played_on,
        change: |phone| {
            phone.saves();
            let id = phone.cards()[1].id.unwrap();
            Input::Press { id }
        },
        recall: |phone| {
            let minutes = Vec::from_iter(phone.saves().into_iter().map(|it| it.1));
            assert!(minutes.contains(&5) && minutes.contains(&75), "{minutes:?}");
            (minutes.len() == 3 && minutes[0] == 5).to_string()
        },
    },
    SaveCase {
        name: "challenge",
        prepare: || checkpointed(Phone::at_the_harvest()),
        change: step,
        recall: |phone| opened_from(phone, "quests/harvest", 1),
    },
    SaveCase {
        name: "stars",
        prepare: || {
            let mut phone = Phone::at_the_harvest();
            phone.harvest_one_star();
            phone.press_each(&["Menu", "Home", "Settings", "Haptics"]);
            phone
        },
        // Stars are written with the rest of the profile.
        change: |phone| pressing(phone, &["Settings"], "Haptics"),
        recall: |phone| {
            assert!(phone.control("Challenges").detail.starts_with("1 of "));
            phone.screen.haptics.to_string()
        },
    },
    SaveCase {
        name: "score",
        prepare: || checkpointed(Phone::in_a_wild_pond()),
        change: |phone| pressing(phone, &["Menu"], "End game"),
        recall: |phone| {
            if phone.screen.hud.is_some() {
                phone.press_each(&["Menu", "Home"]);
            }
            phone.press("High scores");
            let cards = phone.cards().into_iter();
            String::from_iter(cards.map(|it| it.title + &it.badge))
        },
    },
    SaveCase {
        name: "setting",
        prepare: Phone::at_home,
        change: |phone| pressing(phone, &["Settings"], "One-handed"),
        recall: |phone| {
            phone.press("Settings");
            phone.control("One-handed").selected.to_string()
        },
    },
];

fn checkpointed(mut phone: Phone) -> Phone {
    phone.send(Input::Checkpoint);
    phone
}

/// Saved by the player at minute 5, and by itself at 75.
fn saved_and_played_on() -> Phone {
    let mut phone = Phone::in_a_wild_pond();
    phone.step(5);
    phone.press_each(&["Menu", "Save"]);
    phone.step(35);
    phone.send(Input::Checkpoint);
    phone.step(35);
    checkpointed(phone)
}

fn step(phone: &mut Phone) -> Input {
    if phone
        .screen
        .hud
        .as_ref()
        .is_some_and(|_| phone.offers("Done"))
    {
        phone.press("Done");
    }
    let id = phone.hud().step.id;
    phone.send(Input::Press { id });
    Input::Checkpoint
}

fn pressing(phone: &mut Phone, way_there: &[&str], label: &str) -> Input {
    phone.press_each(way_there);
    let id = phone.id_of(label);
    Input::Press { id }
}

fn opened_from(phone: &mut Phone, folder: &str, slot: u32) -> String {
    assert!(phone.screen.hud.is_some(), "{:#?}", phone.screen);
    let folder = phone.path("..").join(folder);
    let world = SavePlace::Slot { folder, slot }.load().unwrap().world;
    format!("minute {}: {:016x}", world.minute(), world.state_hash())
}

impl SaveCase {
    pub(crate) fn named(name: &str) -> &'static Self {
        SAVE_CASES.iter().find(|it| it.name == name).unwrap()
    }

    pub(crate) fn prepared(&self) -> Rc<tempfile::TempDir> {
        Rc::clone(&(self.prepare)().folder)
    }

    /// What the next launch finds. It may say that it fell back, but not that anything is lost.
    pub(crate) fn kept_in(&self, folder: &Path) -> String {
        let mut phone = Phone::launch_at(folder, Scheduling::Manual);
        let complaint = phone.screen.banner.as_ref().map(|it| it.text.clone());
        let is_fallback = |text: &String| text.contains("the one before it");
        assert!(complaint.iter().all(is_fallback), "{complaint:?}");
        (self.recall)(&mut phone)
    }
}

pub(crate) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

/// Adds the program and arguments that run the calling test alone.
pub(crate) fn this_test_under(launcher: &mut Command) -> &mut Command {
    launcher.arg(env::current_exe().unwrap());
    launcher.args(["--exact", "--include-ignored", "--nocapture"]);
    launcher.arg(thread::current().name().unwrap())
}
