//! What a player of Wild does.

use std::sync::Arc;

use grows_scene::MapPoint;
use grows_session::{
    Brush, Inspection, Message, RewindStore, ScreenPoint, Source, Timeline, WildView,
};
use grows_sim::{Command, Hex, Settings, Thing, Tool, World};

use crate::fixtures::{file_in, scattered};
use crate::shell::{Shell, point, rewind_to};

pub(crate) fn wild(side: u32, pairs: &[(&str, &str)]) -> Settings {
    let mut settings = scattered(side, side);
    for (key, value) in [("mode", "wild"), ("amoeba_rate", "0")].iter().chain(pairs) {
        settings.set(key, value).unwrap();
    }
    settings
}

/// A world with no walls.
pub(crate) fn open_field(side: u32) -> Settings {
    wild(side, &[("levels", "0"), ("closed_0", "0")])
}

pub(crate) fn dab(tool: Tool, at: Hex, radius: u8) -> Message {
    Message::Apply(Command::Brush { tool, at, radius })
}

pub(crate) fn brush(tool: Tool, radius: u8) -> Brush {
    Brush::Tool { tool, radius }
}

pub(crate) fn boulders(world: &World) -> Vec<Hex> {
    let things = world.things_in_rows(0..world.height());
    let boulders = things.filter(|it| matches!(it.1, Thing::Boulder { .. }));
    boulders.map(|it| it.0).collect()
}

impl Shell {
    pub(crate) fn paused(settings: Settings) -> Self {
        Self::paused_with(RewindStore::default(), Source::Generate(settings))
    }

    pub(crate) fn paused_with(store: RewindStore, source: Source) -> Self {
        Self::empty().opened_paused(store, source)
    }

    pub(crate) fn step(&self, minutes: u32) {
        self.send((0..minutes).map(|_| Message::Step));
    }

    pub(crate) fn rewind(&self, to_minute: u32) {
        self.send([rewind_to(to_minute)]);
    }

    /// The world in play, by way of a save.
    pub(crate) fn copy(&self) -> World {
        let folder = tempfile::tempdir().unwrap();
        self.save(file_in(&folder)).unwrap();
        file_in(&folder).load().unwrap().world
    }

    pub(crate) fn hash(&self) -> u64 {
        self.copy().state_hash()
    }

    pub(crate) fn timeline(&self) -> Arc<Timeline> {
        Arc::clone(&self.world().timeline)
    }

    pub(crate) fn wild(&self) -> WildView {
        self.view().wild().cloned().expect("a Wild world")
    }

    pub(crate) fn inspection(&self) -> Inspection {
        self.view().inspection().expect("a pick").clone()
    }

    pub(crate) fn on_screen(&self, at: Hex) -> ScreenPoint {
        let (x, y) = self.camera().to_screen(MapPoint::centre_of(at));
        point(x, y)
    }

    pub(crate) fn tap(&self, at: Hex) {
        self.send([Message::Tap {
            at_px: self.on_screen(at),
        }]);
    }

    /// Leaves the finger down.
    pub(crate) fn drag(&self, brush: Brush, path: &[ScreenPoint]) {
        let begin = Message::BeginStroke {
            brush,
            at_px: path[0],
        };
        let moves = path[1..].iter().map(|&to_px| Message::MoveStroke { to_px });
        self.send([begin].into_iter().chain(moves));
    }

    pub(crate) fn drag_over(&self, brush: Brush, cells: &[Hex]) {
        self.drag(
            brush,
            &Vec::from_iter(cells.iter().map(|&at| self.on_screen(at))),
        );
    }

    pub(crate) fn draw(&self, brush: Brush, cells: &[Hex]) {
        self.drag_over(brush, cells);
        self.send([Message::EndStroke]);
    }
}
