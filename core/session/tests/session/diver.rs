//! What a player does as the cell.

use std::sync::Arc;
use std::time::Duration;

use grows_save::Contents;
use grows_session::{Message, RewindStore, Source};
use grows_sim::dive::{CellStaging, Dive, Move, Point, Rules};
use grows_sim::{Command, Hex, Settings, World};

use crate::fixtures::file_in;
use crate::player::wild;
use crate::shell::{Shell, point};

pub(crate) const STEP: Duration = Duration::from_micros(15_625);
pub(crate) const DIVE: Message = Message::Dive { at: None };
pub(crate) const HOME: Hex = Hex::at(32, 32);

/// No walls, and no life.
pub(crate) fn desert() -> Settings {
    wild(64, &[("levels", "0"), ("closed_0", "0"), ("density", "0")])
}

/// Its cell is awake at [`HOME`], can afford anything, and has no rival.
pub(crate) fn with_rich_cell(settings: &Settings) -> World {
    let mut world = World::generate(settings);
    world.apply(&Command::Dive { at: HOME }).unwrap();
    let rules = Rules {
        rivals_per_grid: 0,
        ..Rules::default()
    };
    let gift = CellStaging::Give {
        nutrients: [12; 4],
        proteins: [40; 4],
    };
    for staging in [CellStaging::Rules(rules), gift] {
        world.stage_cell(&staging).unwrap();
    }
    world
}

pub(crate) fn asleep(mut world: World) -> World {
    world.apply(&Command::Cell(Move::Sleep)).unwrap();
    world
}

pub(crate) fn thumb(id: u32, x: f64, y: f64) -> Message {
    let at_px = point(x, y);
    Message::Thumb { id, at_px }
}

pub(crate) fn keys(x: f64, y: f64, absorbs: bool) -> Message {
    Message::Steer { x, y, absorbs }
}

impl Shell {
    pub(crate) fn paused_in(world: &World, store: RewindStore) -> Self {
        Self::empty().paused_on(world, store)
    }

    pub(crate) fn paused_on(self, world: &World, store: RewindStore) -> Self {
        let folder = tempfile::tempdir().unwrap();
        file_in(&folder).save(Contents::of(world, None)).unwrap();
        self.opened_paused(store, Source::Load(file_in(&folder)))
    }

    /// As a rich cell in a desert, with the swoop over.
    pub(crate) fn diving() -> Self {
        let mut shell = Self::paused_in(&with_rich_cell(&desert()), RewindStore::default());
        shell.send([Message::Resume]);
        shell.swim(64);
        shell.take_happenings();
        shell
    }

    /// A frame for each step, on a device that always keeps up.
    pub(crate) fn swim(&mut self, steps: u32) {
        self.session.frame(self.now);
        for _ in 0..steps {
            self.now += STEP;
            self.session.frame(self.now);
            self.session.settle();
        }
    }

    /// How far the cell goes in half a second, once it has had a second to turn.
    pub(crate) fn drift(&mut self) -> Point {
        self.swim(64);
        let from = self.dive().cell().at;
        self.swim(32);
        self.dive().cell().at - from
    }

    pub(crate) fn dive(&self) -> Arc<Dive> {
        self.view().dive.expect("a dive")
    }

    pub(crate) fn is_diving(&self) -> bool {
        self.view().is_diving
    }
}
