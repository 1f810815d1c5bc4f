//! Diving, steering and surfacing.

use std::sync::Arc;
use std::time::Duration;

use grows_render::MapPoint;
use grows_sim::Hex;
use grows_sim::dive::{Dive, Move, STEPS_PER_SECOND, Swimmer};

use super::{Order, State};
use crate::diving::{Chase, Diving, Handover, Helm, Thumbs};
use crate::pace::Pace;
use crate::rig::is_sane;
use crate::{Brush, Hands, Happening, ScreenPoint, Speed, serial};

pub(crate) const DIVING_SPEED: Speed = Speed::Half;
/// Bearings and the like are worth showing afresh this often.
const REFRESH_STEPS: u64 = STEPS_PER_SECOND as u64 / 4;

impl State {
    pub(crate) fn is_diving(&self) -> bool {
        self.diving.is_some()
    }

    /// The dive as the player sees it, from when the world has let them in until they surface.
    pub(crate) fn dive(&self) -> Option<&Dive> {
        self.shared_dive().map(Arc::as_ref)
    }

    pub(crate) fn shared_dive(&self) -> Option<&Arc<Dive>> {
        let (diving, helm) = self.diving.as_ref().zip(self.helm.as_ref())?;
        (helm.ticket == diving.ticket).then_some(&helm.dive)
    }

    /// Awake or asleep.
    pub(crate) fn cell(&self) -> Option<&Swimmer> {
        let latest = match &self.helm {
            Some(helm) => &helm.dive,
            None => self.reading.as_ref()?.dive.as_ref()?,
        };
        Some(latest.cell())
    }

    pub(crate) fn is_absorb_held(&self) -> bool {
        (self.diving.as_ref()).is_some_and(|it| it.thumbs.is_holding())
    }

    /// The world will differ from the reading once it has caught up with the cell.
    pub(crate) fn has_moves_queued(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub(super) fn ask_to_dive(&mut self, at: Option<Hex>) {
        let is_busy = self.opening.is_some() || self.rewinding.is_some() || self.is_diving();
        let Some(reading) = self.reading.as_ref().filter(|_| !is_busy && !self.ended) else {
            return;
        };
        let middle = nearest_on_map(self.rig.camera().centre.hex(), reading.size);
        let toward = match (at, self.cell()) {
            (None, Some(cell)) => cell.at.into(),
            _ => MapPoint::centre_of(at.map_or(middle, |at| nearest_on_map(at, reading.size))),
        };
        let ticket = serial::unique();
        self.swoop(ticket, toward);
        self.set_paused(false);
        self.order(Order::Dive { at, middle, ticket });
    }

    pub(crate) fn swoop(&mut self, ticket: u64, toward: MapPoint) {
        self.forget_pointers();
        self.pace = Pace::default();
        self.diving = Some(Diving {
            ticket,
            thumbs: Thumbs::default(),
            chase: Chase::begin(self.rig.viewpoint(), toward),
            was_paused: self.paused,
        });
    }

    pub(crate) fn refuse_dive(&mut self, ticket: u64, why: String) {
        if let Some(diving) = self.diving.take_if(|it| it.ticket == ticket) {
            self.paused |= diving.was_paused;
            self.rig.travel_to(diving.chase.from);
            self.refuse(why);
        }
    }

    /// The helm stays, to be drawn, until a scene shows the cell asleep.
    pub(crate) fn surface(&mut self) {
        if let Some(Diving { ticket, chase, .. }) = self.diving.take() {
            self.pace = Pace::default();
            self.rig.travel_to(chase.way_out(&self.rig));
            self.happenings.add(Happening::Surfaced);
            self.order(Order::Surface { ticket });
        }
    }

    /// For when the world is gone or replaced.
    pub(crate) fn forget_dive(&mut self) {
        (self.diving, self.helm, self.backlog) = Default::default();
    }

    pub(crate) fn adopt(&mut self, handover: Handover) {
        let ticket = handover.ticket;
        if self.diving.as_ref().is_none_or(|it| it.ticket != ticket) {
            return;
        }
        let helm = self.helm.take().filter(|it| it.ticket == ticket);
        let helm = self.helm.insert(helm.unwrap_or_else(|| {
            self.happenings.add(Happening::Dived);
            Helm::new(&handover)
        }));
        helm.adopt(handover, &mut self.backlog);
        self.happenings.add_cues(helm.take_cues());
    }

    pub(super) fn put_thumb(&mut self, id: u32, at_px: ScreenPoint) {
        let is_felt = self.clock_runs() && is_sane(at_px);
        if let Some(diving) = self.diving.as_mut().filter(|_| is_felt) {
            diving.thumbs.put(id, at_px, self.hands, &self.rig);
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

    /// Their lifts may never be told.
    pub(crate) fn drop_thumbs(&mut self) {
        if let Some(diving) = &mut self.diving {
            diving.thumbs = Thumbs::default();
        }
    }

    pub(super) fn set_hands(&mut self, hands: Hands) {
        if std::mem::replace(&mut self.hands, hands) != hands {
            self.drop_thumbs();
        }
    }

    pub(super) fn play_move(&mut self, it: Move) {
        let may_move = self.dive().is_some() && !self.ended;
        let Some(helm) = self.helm.as_mut().filter(|_| may_move) else {
            return;
        };
        match helm.play(it, &mut self.backlog) {
            Ok(()) => {
                self.happenings.add_cues(helm.take_cues());
                self.order(Order::CatchUp);
            }
            Err(refusal) => self.happenings.add(Happening::Refused(refusal)),
        }
    }

    pub(super) fn use_tool(&mut self, brush: &Brush) {
        let is_alive = |dive: &&Dive| dive.cell().dead_steps == 0;
        if let Some(dive) = self.dive().filter(is_alive).filter(|_| !self.ended) {
            self.order(Order::Apply(brush.dab(dive.behind())));
        }
    }

    /// Steps the cell, whose steps are the clock. Says whether there is something new to show.
    pub(crate) fn swim(&mut self, elapsed: Duration) -> bool {
        let (Some(diving), Some(helm)) = (&self.diving, &mut self.helm) else {
            return false;
        };
        if helm.ticket != diving.ticket {
            return false;
        }
        let shown = |dive: &Dive| {
            let cell = dive.cell();
            let refreshes = dive.steps() / REFRESH_STEPS;
            (refreshes, cell.health, cell.pouch, cell.is_absorbing)
        };
        let before = shown(&helm.dive);
        let steering = diving.thumbs.steering(self.hands, self.rig.density());
        let minutes = helm.swim(elapsed, steering, &mut self.backlog);
        let minute_length = DIVING_SPEED.minute_length().unwrap_or_default();
        self.pace.advance(minute_length * minutes, DIVING_SPEED);
        let has_changed = shown(&helm.dive) != before;
        let cues = helm.take_cues();
        let has_news = has_changed || cues.len() > 0;
        self.happenings.add_cues(cues);
        has_news
    }

    /// Says whether the camera has further to go.
    pub(crate) fn chase(&mut self, elapsed: Duration) -> bool {
        let Some(diving) = &mut self.diving else {
            return false;
        };
        if let Some(helm) = self.helm.as_ref().filter(|it| it.ticket == diving.ticket) {
            diving.chase.aim(&grows_render::Diving {
                step_fraction: helm.step_fraction(),
                ..grows_render::Diving::still(&helm.dive)
            });
        }
        diving.chase.advance(&mut self.rig, elapsed)
    }
}

fn nearest_on_map(at: Hex, (columns, rows): (u32, u32)) -> Hex {
    let row = at.r.clamp(0, rows as i32 - 1);
    Hex::at(at.column().clamp(0, columns as i32 - 1), row)
}
