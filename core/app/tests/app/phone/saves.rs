//! Importing worlds, rewinding them, and reading the list of saves.

use grows_save::Contents;
use grows_sim::{Hex, World};
use grows_tests::staging::world;
use grows_ui::{Input, PageRow};

use crate::phone::Phone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SaveKind {
    Autosave,
    Own,
    Future,
}

pub(crate) const TINY: &str = "mode=wild width=12 height=12 start=scattered amoeba_rate=0 sun=constant sun_energy=1500 upkeep=0";

/// Of a clock such as "Day 2, 07:30".
pub(crate) fn minute_of(clock: &str) -> u32 {
    let numbers = clock
        .split(|it: char| !it.is_ascii_digit())
        .filter_map(|it| it.parse().ok());
    let [day, hour, minute, ..] = Vec::<u32>::from_iter(numbers)[..] else {
        panic!("{clock}")
    };
    (day - 1) * 1440 + hour * 60 + minute - 360
}

pub(crate) fn file_of(world: &World) -> Vec<u8> {
    let mut file = Vec::new();
    Contents::of(world, None).write(&mut file).unwrap();
    file
}

impl Phone {
    /// Imports a world as Pond, and pauses in it.
    pub(crate) fn open_import(&mut self, world: &World) {
        self.go_to_load();
        self.app.import("Pond.grows", &file_of(world)[..]);
        self.settle();
        self.press_each(&["Pond", "Pause", "Whole map"]);
        self.pass(400);
    }

    pub(crate) fn open_a_tiny_world(&mut self) {
        self.open_import(&world(TINY));
    }

    pub(crate) fn in_a_tiny_world() -> Self {
        let mut phone = Self::at_home();
        phone.open_a_tiny_world();
        phone
    }

    pub(crate) fn minute(&self) -> u32 {
        minute_of(&self.hud().clock_text)
    }

    pub(crate) fn go_to_load(&mut self) {
        for _ in 0..5 {
            if self.screen.can_go_back {
                self.send(Input::Back);
            }
        }
        self.press("Load");
    }

    /// Goes to Load, and reads the kind and minute of each card of the newest world.
    pub(crate) fn saves(&mut self) -> Vec<(SaveKind, u32)> {
        self.go_to_load();
        let cards = self.cards();
        let name = cards[0].title.rsplit(": ").next().unwrap();
        Vec::from_iter(cards.iter().filter_map(|card| {
            let kind = match card.title.strip_suffix(name)? {
                "" => SaveKind::Autosave,
                "Your save: " => SaveKind::Own,
                "Left behind: " => SaveKind::Future,
                _ => return None,
            };
            Some((kind, minute_of(&card.lines[0])))
        }))
    }

    pub(crate) fn open_card(&mut self, place: usize) {
        let id = self.cards()[place].id.unwrap();
        self.send(Input::Press { id });
    }

    /// From the bar, and back to it.
    pub(crate) fn rewind_to(&mut self, position: u32) {
        self.press("Rewind");
        let id = self.page().rows.iter().find_map(|row| match row {
            PageRow::Timeline { id, .. } => Some(*id),
            _ => None,
        });
        self.send(Input::Slide {
            id: id.unwrap(),
            position,
        });
        self.send(Input::LetGo { id: id.unwrap() });
        self.send(Input::Back);
    }

    /// Changes the ground at one cell, and leaves the tray open.
    pub(crate) fn paint(&mut self, at: Hex) {
        if self.hud().tray.is_none() {
            self.press("Tools");
        }
        self.press("Warm");
        self.draw(&[at]);
    }
}
