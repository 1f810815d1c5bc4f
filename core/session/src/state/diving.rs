use std::sync::Arc;
use std::time::Duration;

use grows_quest::Denial;
use grows_scene::MapPoint;
use grows_sim::Hex;
use grows_sim::dive::{Dive, Move, STEPS_PER_SECOND, Swimmer};

use super::{DiveRequest, State, Task};
use crate::camera::{DiveCamera, is_sane};
use crate::diving::{DiveControls, PredictedDive, Reconciliation, Thumbs};
use crate::pace::Pace;
use crate::{Brush, Happening, Rejection, ScreenPoint, Speed, serial};

pub(crate) const DIVING_SPEED: Speed = Speed::Half;
/// The HUD is refreshed at least this often while the cell swims.
const REFRESH_STEPS: u64 = STEPS_PER_SECOND as u64 / 4;

impl State {
    pub(crate) fn is_diving(&self) -> bool {
        self.diving.is_some()
    }

    /// The dive as the player sees it, from when the world has accepted it until they surface.
    pub(crate) fn dive(&self) -> Option<&Arc<Dive>> {
        let (diving, predicted) = self.diving.as_ref().zip(self.predicted.as_ref())?;
        (predicted.request_id == diving.request_id).then_some(&predicted.dive)
    }

    /// The player's cell, awake or asleep.
    pub(crate) fn cell(&self) -> Option<&Swimmer> {
        let latest = match &self.predicted {
            Some(predicted) => &predicted.dive,
            None => self.world_view.as_ref()?.dive.as_ref()?,
        };
        Some(latest.cell())
    }

    pub(crate) fn is_absorb_held(&self) -> bool {
        (self.diving.as_ref()).is_some_and(|it| it.thumbs.is_holding())
    }

    pub(crate) fn has_moves_queued(&self) -> bool {
        !self.pending_inputs.is_empty()
    }

    pub(super) fn ask_to_dive(&mut self, at: Option<Hex>) {
        let is_busy = self.opening.is_some() || self.rewinding.is_some() || self.is_diving();
        let Some(world_view) = self.world_view.as_ref().filter(|_| !is_busy && !self.ended) else {
            return;
        };
        let middle = nearest_on_map(self.camera_control.camera().centre.hex(), world_view.size);
        let toward = match (at, self.cell()) {
            (None, Some(cell)) => cell.at.into(),
            _ => MapPoint::centre_of(at.map_or(middle, |at| nearest_on_map(at, world_view.size))),
        };
        let id = serial::unique();
        self.swoop(id, toward);
        self.set_paused(false);
        self.queue(Task::Dive(DiveRequest { id, at, middle }));
    }

    pub(crate) fn swoop(&mut self, request_id: u64, toward: MapPoint) {
        self.clear_pick_and_markers();
        self.pace = Pace::default();
        self.diving = Some(DiveControls {
            request_id,
            thumbs: Thumbs::default(),
            dive_camera: DiveCamera::begin(self.camera_control.viewpoint(), toward),
            was_paused: self.paused,
        });
    }

    pub(crate) fn refuse_dive(&mut self, request_id: u64, why: Denial) {
        if let Some(diving) = self.diving.take_if(|it| it.request_id == request_id) {
            self.paused |= diving.was_paused;
            self.camera_control.travel_to(diving.dive_camera.from);
            self.reject(Rejection::Denied(why));
        }
    }

    /// Ends the dive. The predicted dive is still drawn until a scene shows the cell asleep.
    pub(crate) fn surface(&mut self) {
        if let Some(diving) = self.diving.take() {
            let request_id = diving.request_id;
            let way_out = diving.dive_camera.way_out(&self.camera_control);
            self.pace = Pace::default();
            self.camera_control.travel_to(way_out);
            self.happenings.add(Happening::Surfaced);
            self.queue(Task::Surface { request_id });
        }
    }

    pub(crate) fn forget_dive(&mut self) {
        (self.diving, self.predicted, self.pending_inputs) = Default::default();
    }

    pub(crate) fn adopt(&mut self, reconciliation: Reconciliation) {
        let request_id = reconciliation.request_id;
        if self.diving.as_ref().map(|it| it.request_id) != Some(request_id) {
            return;
        }
        self.predicted.take_if(|it| it.request_id != request_id);
        let predicted = self.predicted.get_or_insert_with(|| {
            self.happenings.add(Happening::Dived);
            PredictedDive::new(&reconciliation)
        });
        predicted.adopt(reconciliation, &mut self.pending_inputs);
        self.happenings.add_cues(predicted.take_cues());
    }

    pub(super) fn put_thumb(&mut self, id: u32, at_px: ScreenPoint) {
        let is_felt = self.clock_runs() && is_sane(at_px);
        if let Some(diving) = self.diving.as_mut().filter(|_| is_felt) {
            let hands = self.options.hands;
            diving.thumbs.put(id, at_px, hands, &self.camera_control);
        }
    }

    pub(super) fn lift_thumb(&mut self, id: u32) {
        self.diving.iter_mut().for_each(|it| it.thumbs.lift(id));
    }

    pub(super) fn steer(&mut self, x: f64, y: f64, absorbs: bool) {
        let is_felt = self.clock_runs();
        if let Some(diving) = self.diving.as_mut().filter(|_| is_felt) {
            diving.thumbs.key(x, y, absorbs);
        }
    }

    /// Releases all fingers, as the platform may never report them lifted.
    pub(crate) fn drop_thumbs(&mut self) {
        if let Some(diving) = &mut self.diving {
            diving.thumbs = Thumbs::default();
        }
    }

    pub(super) fn play_move(&mut self, it: Move) {
        let may_move = self.dive().is_some() && !self.ended;
        let Some(predicted) = self.predicted.as_mut().filter(|_| may_move) else {
            return;
        };
        match predicted.play(it, &mut self.pending_inputs) {
            Ok(()) => {
                self.happenings.add_cues(predicted.take_cues());
                self.queue(Task::CatchUp);
            }
            Err(refusal) => self.happenings.add(Happening::Refused(refusal)),
        }
    }

    pub(super) fn use_tool(&mut self, brush: &Brush) {
        let is_alive = |dive: &&Arc<Dive>| dive.cell().dead_steps == 0;
        if let Some(dive) = self.dive().filter(is_alive).filter(|_| !self.ended) {
            self.queue(Task::Apply(brush.dab(dive.behind())));
        }
    }

    /// Steps the predicted cell, which drives the world's clock in a dive. Returns whether the HUD changed.
    pub(crate) fn swim(&mut self, elapsed: Duration) -> bool {
        let (Some(diving), Some(predicted)) = (&self.diving, &mut self.predicted) else {
            return false;
        };
        if predicted.request_id != diving.request_id {
            return false;
        }
        let shown = |dive: &Dive| {
            let cell = dive.cell();
            let refreshes = dive.steps() / REFRESH_STEPS;
            (refreshes, cell.health, cell.pouch, cell.is_absorbing)
        };
        let before = shown(&predicted.dive);
        let density = self.camera_control.density();
        let steering = diving.thumbs.steering(self.options.hands, density);
        let minutes = predicted.swim(elapsed, steering, &mut self.pending_inputs);
        let minute_length = DIVING_SPEED.minute_length().unwrap_or_default();
        self.pace.advance(minute_length * minutes, DIVING_SPEED);
        let has_changed = shown(&predicted.dive) != before;
        let cues = predicted.take_cues();
        let has_news = has_changed || cues.len() > 0;
        self.happenings.add_cues(cues);
        has_news
    }

    /// Returns whether the camera is still moving.
    pub(crate) fn move_dive_camera(&mut self, elapsed: Duration) -> bool {
        let Some(diving) = &mut self.diving else {
            return false;
        };
        let camera = &mut diving.dive_camera;
        if let Some(predicted) = &self.predicted
            && predicted.request_id == diving.request_id
        {
            camera.aim(&grows_scene::Diving {
                step_fraction: predicted.step_fraction(),
                ..grows_scene::Diving::still(&predicted.dive)
            });
        }
        camera.advance(&mut self.camera_control, elapsed)
    }
}

fn nearest_on_map(at: Hex, (columns, rows): (u32, u32)) -> Hex {
    let row = at.r.clamp(0, rows as i32 - 1);
    Hex::at(at.column().clamp(0, columns as i32 - 1), row)
}
