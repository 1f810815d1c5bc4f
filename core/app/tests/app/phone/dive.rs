//! What a phone does in a dive: two thumbs, steered by what the HUD says.

use std::f32::consts::TAU;

use grows_save::{Contents, SavePlace};
use grows_sim::dive::{CellStaging, Swimmer};
use grows_sim::{Command, Staging};
use grows_ui::{DiveHud, Input};

use crate::phone::{MIDDLE, Phone};

pub(crate) const LEFT: (f32, f32) = (180.0, 1200.0);
pub(crate) const RIGHT: (f32, f32) = (540.0, 1200.0);
const FULL_TILT_PX: f32 = 150.0;
pub(crate) const PLENTY: CellStaging = CellStaging::Give {
    nutrients: [12; 4],
    proteins: [0; 4],
};

impl Phone {
    /// In the middle of a world with no walls or life, which is slot 2. It waits for a thumb.
    pub(crate) fn in_a_staged_dive(stagings: &[CellStaging]) -> Self {
        Self::in_a_staged_world(&[], stagings)
    }

    pub(crate) fn in_a_staged_world(scenery: &[Staging], stagings: &[CellStaging]) -> Self {
        let mut phone = Self::in_a_bare_pond();
        let mut world = phone.world();
        for staging in scenery {
            world.stage(staging).unwrap();
        }
        world.apply(&Command::Dive { at: MIDDLE }).unwrap();
        for staging in stagings {
            world.stage_cell(staging).unwrap();
        }
        let place = SavePlace::File(phone.path("worlds/2.grows"));
        place.save(Contents::of(&world, None)).unwrap();
        phone.killed_and_relaunched()
    }

    pub(crate) fn dive(&self) -> &DiveHud {
        self.screen.dive.as_ref().expect("a dive")
    }

    pub(crate) fn cell(&self) -> Swimmer {
        self.frame().dive().expect("a dive").cell().clone()
    }

    pub(crate) fn line(&self) -> &str {
        self.screen.line.as_ref().map_or("", |it| &it.text)
    }

    pub(crate) fn hold(&mut self, id: u32, (x, y): (f32, f32)) {
        self.send(Input::Thumb { id, x, y });
    }

    /// Puts a thumb down afresh, and pushes it toward an hour of the clock.
    pub(crate) fn push(&mut self, id: u32, (x, y): (f32, f32), hour: u32) {
        let (across, up) = (hour as f32 / 12.0 * TAU).sin_cos();
        self.app.send(Input::Lift { id });
        self.app.send(Input::Thumb { id, x, y });
        self.hold(id, (x + across * FULL_TILT_PX, y - up * FULL_TILT_PX));
    }

    /// For a quarter of a second, absorbing, by the words that a screen reader would say.
    pub(crate) fn follow_the_guide(&mut self) {
        let said = self.dive().guide_text.clone();
        let before = said.split_once(" o'clock").map(|it| it.0);
        match before.and_then(|it| it.rsplit(' ').next()?.parse().ok()) {
            Some(hour) => self.push(0, LEFT, hour),
            // With nowhere to go, it swims in circles.
            None if said.is_empty() => self.push(0, LEFT, (self.now.as_millis() / 250 % 12) as u32),
            None => self.send(Input::Lift { id: 0 }),
        }
        if self.screen.dive.is_some() {
            self.hold(1, RIGHT);
            self.pass(250);
        }
    }

    pub(crate) fn follow_the_guide_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..400 {
            if is_so(self) {
                return;
            }
            self.follow_the_guide();
        }
        panic!("never {what}: {:#?}", self.screen);
    }
}
