//! The tools that the player has only just used. These come from commands rather than from the world, so a load
//! or a rewind never plays one again.

use std::time::Duration;

use grows_scene::Impact;
use grows_sim::{Command, Tool};

use crate::Happening;
use crate::state::State;

/// These bound a frame's cost. One disaster can cover the screen.
const MOST_DISASTERS: usize = 3;
const MOST_DABS: usize = 12;

/// Oldest first.
#[derive(Default)]
pub(crate) struct Impacts(Vec<Impact>);

impl Impacts {
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.0.retain_mut(|it| {
            it.age_seconds += elapsed.as_secs_f32();
            it.is_playing()
        });
    }

    pub(crate) fn playing(&self) -> &[Impact] {
        &self.0
    }

    fn add(&mut self, new: Impact) {
        let is_alike = |&place: &usize| self.0[place].is_disaster() == new.is_disaster();
        let alike = Vec::from_iter((0..self.0.len()).filter(is_alike));
        match new.is_disaster() {
            // The oldest stays, as it is what keeps later meteors from flashing.
            true if alike.len() == MOST_DISASTERS => _ = self.0.remove(alike[1]),
            false if alike.len() == MOST_DABS => _ = self.0.remove(alike[0]),
            _ => {}
        }
        self.0.push(new);
    }
}

impl State {
    /// Shows and sounds commands that have just changed the world.
    pub(crate) fn begin_impacts(&mut self, commands: &[Command]) {
        let camera = self.camera_control.camera();
        for command in commands {
            let &Command::Brush { tool, at, radius } = command else {
                continue;
            };
            if let Some(impact) = Impact::of(tool, at, radius).filter(|it| it.shows_to(&camera)) {
                self.animation.impacts.add(impact);
            }
            if let Tool::Disaster(kind) = tool {
                self.happenings.add(Happening::Disaster(kind));
            }
        }
    }
}
