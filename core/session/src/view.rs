//! An immutable snapshot of a session's public state.

use std::sync::Arc;

use grows_save::SavedView;
use grows_scene::{Camera, LevelFilter, View, Viewpoint};
use grows_sim::Entry;
use grows_sim::dive::Dive;
use grows_sim::{Guild, main_guild};

use crate::labels::place_labels;
use crate::state::State;
use crate::{Inspection, Label, QuestView, Rewinding, SessionOptions, Speed, WildView, WorldView};

#[derive(Clone)]
pub struct SessionView {
    /// Increases with each change that the UI should show, except for the camera's and the clock's own
    /// motion.
    pub revision: u64,
    /// Counts the player's changes to the world, other than by letting the clock run.
    pub edits: u64,
    pub world: Option<Arc<WorldView>>,
    pub is_opening: bool,
    pub opening_percent: Option<u8>,
    pub options: SessionOptions,

    pub is_paused: bool,
    /// The quest has been won or lost, and the clock has stopped for good.
    pub is_ended: bool,
    /// Minutes are passing: the world is not paused, hidden, being drawn on or being rewound.
    pub is_running: bool,
    /// The device cannot keep up with the speed.
    pub is_slowed: bool,
    pub speed: Speed,
    /// Lower than `speed` under a speed limit. A dive has a speed of its own.
    pub allowed_speed: Speed,
    pub stopped_for: Option<Entry>,
    pub rewinding: Option<Rewinding>,

    pub camera: Camera,
    /// Pixels per dp.
    pub density: f64,
    pub is_camera_moving: bool,
    pub view: View,
    pub filter: LevelFilter,
    /// The player's choice, if any. See [`Self::shown_guild`].
    guild: Option<Guild>,
    /// Identifies the latest tap. `None` until [`Self::inspection`] reflects that tap.
    pub pick_serial: Option<u64>,
    pub is_following: bool,
    pub is_drawing: bool,

    /// True from the request to dive, even before the world accepts it.
    pub is_diving: bool,
    /// As of the last frame or move, from when the world has accepted the dive until the player surfaces.
    pub dive: Option<Arc<Dive>>,
    pub is_absorb_held: bool,

    has_pick: bool,
    /// The world has changed since `world` was made, or is about to.
    is_changing: bool,
}

/// Equal fingerprints mean that the saves would be identical, so the second can be skipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaveFingerprint(u64, SavedView);

impl SessionView {
    pub(crate) fn of(state: &State) -> Self {
        let shown_pick = state.world_view.as_ref().and_then(|it| it.request.pick);
        Self {
            revision: state.announcements,
            edits: state.edits,
            world: state.world_view.clone(),
            is_opening: state.opening.is_some(),
            opening_percent: state.opening.as_ref().and_then(|it| it.percent),
            options: state.options,
            is_paused: state.paused,
            is_ended: state.ended && state.world_view.is_some(),
            is_running: state.clock_runs(),
            is_slowed: state.pace.is_slowed(),
            speed: state.speed,
            allowed_speed: state.allowed_speed(),
            stopped_for: state.stopped_for,
            rewinding: state.rewinding,
            camera: state.camera_control.camera(),
            density: state.camera_control.density(),
            is_camera_moving: state.camera_control.is_moving(),
            view: state.view,
            filter: state.filter,
            guild: state.guild,
            pick_serial: shown_pick
                .filter(|it| state.pick == Some(*it))
                .map(|it| it.serial),
            is_following: state.is_following(),
            is_drawing: state.stroke.is_some(),
            is_diving: state.is_diving(),
            dive: state.dive().cloned(),
            is_absorb_held: state.is_absorb_held(),
            has_pick: state.pick.is_some(),
            is_changing: state.is_view_outdated || state.ticking || state.has_moves_queued(),
        }
    }

    /// `None` in Classic.
    pub fn wild(&self) -> Option<&WildView> {
        self.world.as_ref()?.wild.as_ref()
    }

    pub fn quest(&self) -> Option<&QuestView> {
        self.world.as_ref()?.quest.as_ref()
    }

    /// What the last tap picked. For a moment after a tap, it is still about the tap before.
    pub fn inspection(&self) -> Option<&Inspection> {
        let world = self.world.as_ref().filter(|_| self.has_pick)?;
        world.inspection.as_ref()
    }

    /// Whose territories the map shows.
    pub fn shown_guild(&self) -> Guild {
        let lineages = self.wild().map_or(&[][..], |it| &it.lineages);
        self.guild.unwrap_or_else(|| main_guild(lineages))
    }

    /// The names on the map, which do not overlap.
    pub fn labels(&self) -> Vec<Label> {
        match self.wild() {
            Some(wild) if !self.is_diving && self.view.shows_creatures() => {
                place_labels(wild, self.shown_guild(), &self.camera, self.density)
            }
            _ => Vec::new(),
        }
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            centre: self.camera.centre,
            cell_dp: self.camera.cell_px / self.density,
        }
    }

    /// `None` while the world is changing, or if there is none.
    pub fn save_fingerprint(&self) -> Option<SaveFingerprint> {
        let world = self.world.as_ref().filter(|_| !self.is_changing)?;
        let (viewpoint, paused) = (self.viewpoint(), self.is_paused);
        let view = SavedView { viewpoint, paused };
        Some(SaveFingerprint(world.revision, view))
    }
}
