//! What to draw now. Asking for frames is what moves the clock and the camera.

use std::sync::Arc;
use std::time::Duration;

use grows_render::{Camera, MapPoint, Marker, Scene, Stick};
use grows_sim::dive::Dive;
use grows_sim::{Hexagon, LineageId};

use crate::pace::Glide;
use crate::state::State;
use crate::stroke::Stroke;
use crate::{Speed, View};

/// A longer gap between frames is a stall, and the game does not leap over it.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

/// What to draw now.
#[derive(Clone)]
#[non_exhaustive]
pub struct Frame {
    /// `None` until a world has opened.
    #[doc(hidden)]
    pub scene: Option<Scene>,
    #[doc(hidden)]
    pub camera: Camera,
    #[doc(hidden)]
    pub view: View,
    #[doc(hidden)]
    pub tick_fraction: f32,
    #[doc(hidden)]
    pub ambient_seconds: f64,
    #[doc(hidden)]
    pub marker: Option<Marker>,
    /// The cells under a drawing finger.
    #[doc(hidden)]
    pub brush: Option<grows_render::Brush>,
    /// The cells that a challenge speaks of.
    #[doc(hidden)]
    pub ring: Option<grows_render::Brush>,
    /// Those that hold the cell that is being inspected.
    #[doc(hidden)]
    pub hexagons: Option<Arc<[Hexagon]>>,
    /// The share of the screen's width and height at which to draw the map.
    #[doc(hidden)]
    pub resolution: f32,
    #[doc(hidden)]
    pub highlight: Option<LineageId>,
    #[doc(hidden)]
    pub reduced_motion: bool,
    diving: Option<Diving>,
    /// Ask again at the next refresh. When false, wait to be woken.
    pub wants_another: bool,
}

/// What [`grows_render::Diving`] borrows and holds.
#[derive(Clone)]
struct Diving {
    dive: Arc<Dive>,
    step_fraction: f32,
    stick: Option<Stick>,
    resting_stick: Option<Stick>,
    guide: Option<MapPoint>,
    goal: Option<Marker>,
}

impl Frame {
    /// The dive, up to this frame's step. It outlasts surfacing until the scene shows the cell asleep.
    #[doc(hidden)]
    pub fn dive(&self) -> Option<&Dive> {
        Some(&self.diving.as_ref()?.dive)
    }

    /// `None` unless a thumb steers.
    #[doc(hidden)]
    pub fn stick(&self) -> Option<Stick> {
        self.diving.as_ref()?.stick
    }

    /// This frame as the renderer takes it, if there is a world.
    pub fn drawable(&self) -> Option<grows_render::Frame<'_>> {
        let still = grows_render::Frame::still(self.scene.as_ref()?, self.camera, self.view);
        Some(grows_render::Frame {
            tick_fraction: self.tick_fraction,
            ambient_seconds: self.ambient_seconds,
            marker: self.marker,
            brush: self.brush,
            ring: self.ring,
            hexagons: self.hexagons.as_deref().unwrap_or_default(),
            resolution: self.resolution,
            highlight: self.highlight,
            reduced_motion: self.reduced_motion,
            diving: self.diving.as_ref().map(|it| grows_render::Diving {
                dive: &it.dive,
                step_fraction: it.step_fraction,
                stick: it.stick.or(it.resting_stick),
                guide: it.guide,
                goal: it.goal,
            }),
            ..still
        })
    }
}

#[derive(Default)]
pub(crate) struct Animation {
    /// Forgotten while nothing moves, so that time spent idle is never played.
    last_frame: Option<Duration>,
    glide: Glide,
    ambient: Duration,
}

impl Animation {
    pub(crate) fn rest(&mut self) {
        self.last_frame = None;
    }
}

impl State {
    /// Also says whether the frame has itself changed what is shown around the map.
    pub(crate) fn frame(&mut self, now: Duration) -> (Frame, bool) {
        let last_frame = self.animation.last_frame.replace(now).unwrap_or(now);
        let elapsed = now.saturating_sub(last_frame).min(LONGEST_FRAME);
        self.rig.advance(elapsed);
        self.hold_stroke(elapsed);
        self.beacon.take_if(|beacon| {
            beacon.time_left = beacon.time_left.saturating_sub(elapsed);
            beacon.time_left.is_zero()
        });
        let clock_runs = self.clock_runs();
        let has_news = clock_runs && self.swim(elapsed);
        if clock_runs && !self.is_diving() {
            self.pace.advance(elapsed, self.allowed_speed());
        }
        if clock_runs && !self.rig.reduced_motion {
            self.animation.ambient += elapsed;
        }
        self.happenings.advance(elapsed);
        let is_chasing = self.chase(elapsed);
        // A single step is there to be watched, whatever the speed.
        let glide_speed = if clock_runs {
            self.allowed_speed()
        } else {
            Speed::Normal
        };
        let glide_length = glide_speed.minute_length().unwrap_or_default();
        let tick_fraction = self.reading.as_mut().map_or(1.0, |reading| {
            reading.drawn = true;
            self.animation
                .glide
                .advance(elapsed, reading.minute, glide_length)
        });
        let is_gliding = tick_fraction < 1.0;
        let tick_fraction = (self.helm.as_ref().zip(self.reading.as_ref()))
            .and_then(|(helm, reading)| helm.tick_fraction(reading.minute))
            .unwrap_or(tick_fraction);
        let tick_fraction = tick_fraction.min(self.sighting.map_or(1.0, |it| it.tick_fraction));
        let inspected = self.inspection().map(|it| it.marker(tick_fraction));
        let quarry = inspected.filter(|_| self.is_following());
        let is_pursuing = quarry
            .zip(self.pursuit.as_mut())
            .is_some_and(|(quarry, pursuit)| {
                pursuit.advance(&mut self.rig, quarry.centre, elapsed, glide_length)
            });
        let is_timing =
            self.beacon.is_some() || self.stroke.as_ref().is_some_and(Stroke::is_waiting);
        let camera_moves = self.rig.is_moving() || is_pursuing || is_chasing;
        let wants_another = !self.hidden && (clock_runs || camera_moves || is_gliding || is_timing);
        if !wants_another {
            self.animation.rest();
            self.happenings.rest();
        }
        let (beacon, sighted) = (
            self.beacon.map(|it| it.marker),
            self.sighting.map(|it| it.marker),
        );
        let diving = self.drawn_dive();
        let goal = || self.goal_marker().filter(|_| diving.is_none());
        let frame = Frame {
            marker: beacon.or(inspected).or(sighted).or_else(goal),
            brush: self.stroke.as_ref().map(Stroke::outline),
            ring: self.ring(),
            hexagons: self.inspection().map(|it| Arc::clone(&it.hexagons)),
            resolution: 1.0,
            highlight: self.beacon.and_then(|it| it.lineage),
            scene: self.reading.as_ref().map(|reading| reading.scene.clone()),
            camera: self.rig.camera(),
            view: if self.is_diving() {
                View::Everything
            } else {
                self.view
            },
            tick_fraction,
            ambient_seconds: self.animation.ambient.as_secs_f64(),
            reduced_motion: self.rig.reduced_motion,
            diving,
            wants_another,
        };
        (frame, has_news)
    }

    fn drawn_dive(&self) -> Option<Diving> {
        let helm = self.helm.as_ref()?;
        let thumbs = (self.diving.as_ref().map(|it| &it.thumbs)).filter(|_| self.clock_runs());
        Some(Diving {
            dive: Arc::clone(&helm.dive),
            step_fraction: helm.step_fraction(),
            stick: thumbs.and_then(|it| it.stick(self.rig.density())),
            resting_stick: thumbs.and_then(|it| it.resting_stick(self.hands, &self.rig)),
            guide: self.quest().and_then(|it| it.guide),
            goal: self.goal_marker(),
        })
    }
}
