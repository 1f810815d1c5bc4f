//! Opening and closing a world.

use std::ops::ControlFlow;
use std::sync::Arc;

use grows_quest::{Place, Run};
use grows_save::{Loaded, SavedView};
use grows_scene::{MapBounds, MapPoint, Viewpoint};
use grows_sim::World;

use super::diving::ActiveDive;
use super::{LoadedWorld, Simulation};
use crate::camera::CameraController;
use crate::frame::Animation;
use crate::pace::Pace;
use crate::rewind::RewindHistory;
use crate::state::{OpenRequest, Opening, State};
use crate::world_view::ViewRequest;
use crate::{Opened, RewindStore, SessionError, Source, serial};

/// The starting zoom for a dive that has no saved camera.
const OVER_THE_CELL_DP: f64 = 14.0;

/// The margin around the area that a challenge first shows.
const MARGIN_CELLS: f64 = 1.0;

impl Simulation {
    pub(super) fn close(&mut self) {
        self.finish_saving();
        self.loaded = None;
        self.shared.announce(|state| {
            (state.world_view, state.stroke) = (None, None);
            state.forget_dive();
        });
    }

    pub(super) fn open(&mut self, request: OpenRequest) -> Result<Opened, SessionError> {
        let OpenRequest { id, source, store } = request;
        if wanted(&mut self.shared.lock(), id).is_none() {
            return Err(SessionError::Cancelled);
        }
        self.finish_saving();
        let is_new = !matches!(source, Source::Load(_));
        let save = match source {
            Source::Generate(settings) => {
                let world = World::generate_watched(&settings, &mut |it| self.report(id, it));
                Loaded::fresh(world.ok_or(SessionError::Cancelled)?)
            }
            Source::Quest(quest) => {
                let (run, world) = Run::begin(quest);
                Loaded {
                    quest: Some(run),
                    ..Loaded::fresh(world)
                }
            }
            Source::Load(place) => place.load().inspect_err(|_| {
                self.shared
                    .announce(|state| _ = state.opening.take_if(|it| it.request_id == id));
            })?,
        };
        let is_replayable =
            !save.has_older_rules() && !save.world.tools_used() && save.quest.is_none();
        // A quest changes its world without logging commands, so it cannot be replayed.
        let store = save.quest.as_ref().map_or(store, |_| RewindStore::NONE);
        let (save_writer, workers) = (Arc::clone(&self.save_writer), Arc::clone(&self.workers));
        let mut history =
            RewindHistory::of(&save.world, is_replayable, store, save_writer, workers);
        if let Some(stamp) = save.stamp {
            history.load_index(stamp);
        }
        self.enter(save, history, is_new, id)
    }

    fn report(&self, id: u64, percent: u8) -> ControlFlow<()> {
        let mut flow = ControlFlow::Break(());
        self.shared.announce(|state| {
            if let Some(opening) = wanted(state, id) {
                opening.percent = Some(percent);
                flow = ControlFlow::Continue(());
            }
        });
        flow
    }

    /// Swaps the new world in under one lock, so that no frame mixes it with the previous one.
    fn enter(
        &mut self,
        save: Loaded,
        history: RewindHistory,
        is_new: bool,
        id: u64,
    ) -> Result<Opened, SessionError> {
        let mut opened = Opened {
            warnings: save.warnings(),
            future_not_kept: None,
        };
        let map = MapBounds::of_map(save.world.width(), save.world.height());
        let copy = |state: &mut State| (state.camera_control.clone(), state.request());
        let (mut camera_control, request) = self.shared.change(copy);
        let mut saved_view = (save.view).unwrap_or_else(|| first_view(&save, &camera_control));
        camera_control.look_at(map, saved_view.viewpoint);
        let mut loaded = LoadedWorld::new(save.world, save.quest, history, self.scheduling);
        // A fallback save, or one that version 0.1 left rewound, may have later minutes in its log that
        // playing on would discard. They are saved first.
        if let Some(latest) = loaded.history.unkept_future()
            && let Err(cause) =
                loaded.keep_future(latest, saved_view, &mut |it| self.report(id, it))
        {
            opened.future_not_kept = Some(cause);
            saved_view.paused = true;
        }
        let cell = loaded.world.dive().map(|it| it.cell());
        let awake_at = cell.filter(|it| it.is_awake).map(|it| it.at);
        // A save made in the middle of a dive opens paused, so that the player can get ready.
        saved_view.paused |= awake_at.is_some() && !is_new;
        loaded.active_dive = awake_at.map(|_| ActiveDive::new(serial::unique(), is_new));
        let reconciliation = loaded.reconciliation();
        let world_view = loaded.read(ViewRequest {
            camera: camera_control.camera(),
            pick: None,
            ..request
        });

        // Whichever world is not kept is dropped outside the lock.
        let (mut spare, mut has_entered) = (Some(loaded), false);
        self.shared.announce(|state| {
            let Some(opening) = state.opening.take_if(|it| it.request_id == id) else {
                return;
            };
            std::mem::swap(&mut self.loaded, &mut spare);
            has_entered = true;
            if !opening.pause_chosen {
                state.paused = saved_view.paused;
            }
            state.camera_control.look_at(map, saved_view.viewpoint);
            state.animation = Animation::default();
            state.pace = Pace::default();
            state.ended = false;
            state.clear_pick_and_markers();
            state.forget_dive();
            if let Some((reconciliation, at)) = reconciliation.zip(awake_at) {
                state.swoop(reconciliation.request_id, at.into());
                state.adopt(reconciliation);
            }
            state.show(world_view);
            state.events.clear();
        });
        drop(spare);
        let entered = self.loaded.as_mut().filter(|_| has_entered);
        let loaded = entered.ok_or(SessionError::Cancelled)?;
        loaded.history.clear_foreign_snapshots(&loaded.world);
        loaded.publish_timeline(&self.shared);
        Ok(opened)
    }
}

fn showing(place: Place, camera_control: &CameraController) -> Viewpoint {
    let radius_cells = f64::from(place.radius) + 0.5;
    let across_dp = camera_control.size_px().min_element() / camera_control.density();
    Viewpoint {
        centre: MapPoint::centre_of(place.at),
        cell_dp: across_dp / (2.0 * (radius_cells + MARGIN_CELLS)),
    }
}

/// The initial camera and pause state for a world that has none saved.
fn first_view(save: &Loaded, camera_control: &CameraController) -> SavedView {
    let challenge = save.quest.as_ref().and_then(|it| it.quest().challenge());
    let viewpoint = match (challenge, save.world.dive()) {
        (Some(challenge), _) => showing(challenge.opening_shot(), camera_control),
        (None, Some(dive)) => Viewpoint {
            centre: dive.cell().at.into(),
            cell_dp: OVER_THE_CELL_DP,
        },
        (None, None) => Viewpoint::opening(&save.world),
    };
    SavedView {
        viewpoint,
        paused: challenge.is_some(),
    }
}

fn wanted(state: &mut State, id: u64) -> Option<&mut Opening> {
    state.opening.as_mut().filter(|it| it.request_id == id)
}
