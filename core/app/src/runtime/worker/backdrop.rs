//! The small world behind the menus: Home's, or the dish in which a design is tried.

use grows_scene::{MapBounds, MapPoint, Viewpoint};
use grows_session::{RewindStore, Source, Speed};
use grows_sim::{Command, Mode, Settings};

use crate::framework::prelude::*;
use crate::presets::Preset;
use crate::runtime::worker::StorageWorker;

const HOME_SIDE: u32 = 80;
const HOME_OPTIONS: [(&str, &str); 3] = [
    ("start", "scattered"),
    ("sun", "constant"),
    ("density", "14"),
];
/// By then it has eggs, and creatures of many levels.
const HOME_MINUTES: u32 = 180;
const HOME_CELL_DP: f64 = 30.0;
/// The share of an upright screen's height that the dish takes. Its card has the rest.
const DISH_HEIGHT_SHARE: f64 = 0.5;

impl StorageWorker {
    pub(super) fn restore_backdrop(&self) {
        let settings = Preset::plain(Mode::Wild).settings_with(HOME_SIDE, 1, &HOME_OPTIONS);
        self.open_backdrop(settings, (0..HOME_MINUTES).map(|_| Message::Step));
        let centre = MapBounds::of_map(HOME_SIDE, HOME_SIDE).centre();
        self.run_backdrop(
            Viewpoint {
                centre,
                cell_dp: HOME_CELL_DP,
            },
            Speed::Half,
        );
    }

    pub(super) fn fill_dish(&self, settings: Settings, commands: Vec<Command>) {
        self.open_backdrop(settings, commands.into_iter().map(Message::Apply));
        let view = self.sessions.backdrop.view();
        let Some(world) = &view.world else { return };
        let map = MapBounds::of_map(world.size.0, world.size.1);
        let [width_dp, height_dp] =
            [view.camera.width_px, view.camera.height_px].map(|it| f64::from(it) / view.density);
        let share = if height_dp > width_dp {
            DISH_HEIGHT_SHARE
        } else {
            1.0
        };
        let cell_dp = (width_dp / map.width()).min(share * height_dp / map.height());
        let y = map.centre().y + (1.0 - share) / 2.0 * height_dp / cell_dp;
        self.run_backdrop(
            Viewpoint {
                centre: MapPoint { y, ..map.centre() },
                cell_dp,
            },
            Speed::Quadruple,
        );
    }

    fn open_backdrop(&self, settings: Settings, messages: impl Iterator<Item = Message>) {
        let backdrop = &self.sessions.backdrop;
        backdrop.open(Source::Generate(settings), RewindStore::NONE);
        messages.for_each(|it| backdrop.send(it));
        backdrop.flush();
    }

    fn run_backdrop(&self, viewpoint: Viewpoint, speed: Speed) {
        for message in [
            Message::LookAt(viewpoint),
            Message::SetSpeed(speed),
            Message::Resume,
        ] {
            self.sessions.backdrop.send(message);
        }
    }
}
