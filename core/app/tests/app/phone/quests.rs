//! Starting and playing chapters and challenges.

use std::fs;

use grows_quest::{Quest, Run};
use grows_save::{Contents, SavePlace};
use grows_sim::Hex;
use grows_sim::dive::CellStaging;
use grows_ui::Input;

use crate::phone::{Phone, ring};

pub(crate) const PEN: Hex = Hex::at(12, 13);

/// As its card has it.
pub(crate) fn card_title(quest: Quest) -> String {
    format!("{}. {}", quest.number(), grows_text::quests::title(quest))
}

pub(crate) fn harvest() -> String {
    card_title(Quest::find("harvest").unwrap())
}

impl Phone {
    /// At the start of a challenge with boulders and amoeba, on an empty map.
    pub(crate) fn at_the_harvest() -> Self {
        let mut phone = Self::at_home();
        phone.press_each(&["Challenges", &harvest(), "Start"]);
        phone
    }

    /// Whether or not it is unlocked.
    pub(crate) fn in_an_imported_quest(id: &str, stagings: &[CellStaging]) -> Self {
        Self::at_home().importing_quest(id, stagings)
    }

    pub(crate) fn importing_quest(self, id: &str, stagings: &[CellStaging]) -> Self {
        let (run, mut world) = Run::begin(Quest::find(id).unwrap());
        for staging in stagings {
            world.stage_cell(staging).unwrap();
        }
        let mut phone = self;
        let path = phone.path("Sent.grows");
        SavePlace::File(path.clone())
            .save(Contents::of(&world, None).with_quest(&run))
            .unwrap();
        phone
            .app
            .import("Sent.grows", fs::File::open(path).unwrap());
        phone.settle();
        phone.press("Sent");
        phone
    }

    pub(crate) fn budget(&self) -> u32 {
        let goal = self.screen.goal.as_ref().unwrap();
        goal.gauges[0].text.parse().unwrap()
    }

    fn hurry_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        self.press_each(&["Resume", "Faster", "Faster", "Faster", "Done"]);
        for _ in 0..200 {
            self.pass(100);
            if is_so(self) {
                return;
            }
        }
        panic!("{:#?}", self.screen);
    }

    pub(crate) fn harvest_one_star(&mut self) {
        self.draw(&ring(PEN, 4));
        self.press("Amoeba");
        self.draw(&[PEN]);
        self.hurry_until(|it| {
            it.screen
                .goal
                .as_ref()
                .unwrap()
                .stars
                .as_ref()
                .unwrap()
                .filled
                == 1
        });
    }

    /// From 16×, until the outcome is shown.
    pub(crate) fn run_out_the_clock(&mut self) {
        self.run_to_the_end();
        self.watch_any_win();
    }

    /// From 16×, until the clock stops for good.
    pub(crate) fn run_to_the_end(&mut self) {
        self.press("Faster");
        for _ in 0..10_000 {
            self.pass(0);
            if !self.screen.pages.is_empty() || self.is_watching_a_win() {
                return;
            }
        }
        panic!("{:#?}", self.screen);
    }

    pub(crate) fn is_watching_a_win(&self) -> bool {
        let goal = self
            .screen
            .goal
            .as_ref()
            .map(|it| it.control.label.as_str());
        matches!(goal, Some("Challenge won" | "Chapter complete" | "The end"))
    }

    pub(crate) fn watch_any_win(&mut self) {
        if self.is_watching_a_win() {
            self.pass(3100);
        }
    }

    pub(crate) fn in_chapter_one() -> Self {
        let mut phone = Self::first_launch();
        phone.press_each(&["Story", "Start chapter 1"]);
        phone
    }

    /// By following the guide, and pressing whatever is lit.
    pub(crate) fn finish_the_chapter(&mut self) {
        self.win_the_chapter();
        self.watch_any_win();
        assert_eq!(self.page().title, "Chapter complete");
    }

    /// Likewise, but it stops before the outcome is shown.
    pub(crate) fn win_the_chapter(&mut self) {
        for _ in 0..1500 {
            if self.is_watching_a_win() {
                return;
            }
            match self.controls().into_iter().find(|it| it.selected) {
                Some(lit) if lit.label == "Grow" => {
                    self.press("Grow");
                    let id = self.cards().iter().find_map(|it| it.id).unwrap();
                    self.send(Input::Press { id });
                    self.press("Back");
                }
                Some(lit) => self.send(Input::Press { id: lit.id }),
                None => self.follow_the_guide(),
            }
        }
        panic!("{:#?}", self.screen);
    }
}
