//! What a phone does in a Wild world: drawing on the map, and reading the world back.

use std::fs::File;

use grows_save::{Contents, SavePlace};
use grows_scene::MapPoint;
use grows_sim::{Direction, Hex, World};
use grows_ui::{Input, Tray};

use crate::phone::Phone;

pub(crate) const MIDDLE: Hex = Hex::at(32, 32);

/// The cells `radius` steps from `centre`, in order, and the first one again.
pub(crate) fn ring(centre: Hex, radius: i32) -> Vec<Hex> {
    let corner = |way: Direction| {
        Hex::new(
            centre.q + way.step().q * radius,
            centre.r + way.step().r * radius,
        )
    };
    Vec::from_iter((0..=6).map(|turn| corner(Direction::ALL[turn % 6])))
}

impl Phone {
    /// Paused at minute 0 in a small crowded world, which is slot 2, with all of it in view.
    pub(crate) fn in_a_wild_pond() -> Self {
        Self::in_a_wild_pond_with("Heartlands", &[])
    }

    /// As that, from a preset with a scattered start and some sliders moved.
    pub(crate) fn in_a_wild_pond_with(preset: &str, sliders: &[(&str, u32)]) -> Self {
        let mut phone = Self::at_home();
        phone.press_each(&["New game", "Pond", "Advanced", preset, "Scattered"]);
        for &(label, position) in [("Seed", 7), ("Outbreaks", 0)].iter().chain(sliders) {
            phone.slide(label, position);
        }
        phone.press("Start");
        if !phone.screen.pages.is_empty() {
            phone.press("Look around");
        }
        if phone.hud().status_text != "Paused" {
            phone.press("Pause");
        }
        phone.press("Whole map");
        phone.pass(400);
        phone
    }

    /// As that, with no walls and no life.
    pub(crate) fn in_a_bare_pond() -> Self {
        Self::in_a_wild_pond_with("Savannah", &[("Density", 0)])
    }

    /// Paused in the tutorial's world, which is slot 1, once its ice age has made fur evolve.
    pub(crate) fn after_the_tutorial() -> Self {
        let mut phone = Self::first_launch();
        phone.press("Start it");
        phone.pass_until(|it| it.offers("Play on"));
        phone.press_each(&["Play on", "Pause"]);
        phone
    }

    /// Fails after a minute of the player's time.
    pub(crate) fn pass_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..300 {
            if is_so(self) {
                return;
            }
            self.pass(200);
        }
        panic!("{:#?}", self.screen.pages);
    }

    /// Opens a world that was made elsewhere, as slot 2, paused and with all of it in view.
    pub(crate) fn in_an_imported(world: &World) -> Self {
        let mut phone = Self::at_home();
        let path = phone.path("Sent.grows");
        SavePlace::File(path.clone())
            .save(Contents::of(world, None))
            .unwrap();
        phone.app.import("Sent.grows", File::open(path).unwrap());
        phone.settle();
        phone.press_each(&["Sent", "Pause", "Whole map"]);
        phone.pass(400);
        phone
    }

    /// As it is now, by way of its save.
    pub(crate) fn world(&mut self) -> World {
        self.send(Input::Checkpoint);
        SavePlace::File(self.path("worlds/2.grows"))
            .load()
            .unwrap()
            .world
    }

    pub(crate) fn tray(&self) -> &Tray {
        self.hud().tray.as_ref().expect("a tray")
    }

    pub(crate) fn pixel_of(&self, at: Hex) -> (f32, f32) {
        let (x, y) = self.frame().camera.to_screen(MapPoint::centre_of(at));
        (x as f32, y as f32)
    }

    pub(crate) fn tap(&mut self, at: Hex) {
        let (x, y) = self.pixel_of(at);
        self.send(Input::Tap { x, y });
    }

    /// Leaves the finger down.
    pub(crate) fn trace(&mut self, path: &[Hex]) {
        self.send(Input::Touch);
        for &at in path {
            let (x, y) = self.pixel_of(at);
            self.send(Input::Draw { x, y });
        }
    }

    pub(crate) fn draw(&mut self, path: &[Hex]) {
        self.trace(path);
        self.send(Input::EndStroke);
    }

    /// From the bar, which must be in view.
    pub(crate) fn step(&mut self, minutes: u32) {
        let id = self.id_of("Step");
        (0..minutes).for_each(|_| self.app.send(Input::Press { id }));
        self.settle();
    }
}
