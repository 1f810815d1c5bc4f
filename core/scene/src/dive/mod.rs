//! Builds each frame's draw lists for a dive.

mod effects;
mod influence;
mod membrane;
mod moment;
mod piece;
mod signs;
mod soft_body;
mod swimmers;

use crate::{Frame, MapPoint, Marker};
use grows_sim::dive::{Dive, Point};
pub use influence::Influence;
use moment::Moment;
pub use piece::Piece;
pub use soft_body::{Build, MOST_BODIES, SoftBody};

/// The predicted dive, which is ahead of the scene's copy.
#[derive(Clone, Copy)]
pub struct Diving<'a> {
    pub dive: &'a Dive,
    /// At 0 things are drawn where they were before the last step, and at 1 where they are.
    pub step_fraction: f32,
    pub stick: Option<Stick>,
    /// The target of the arrow that circles the cell.
    pub guide: Option<MapPoint>,
    /// A ring on the ground.
    pub goal: Option<Marker>,
}

impl<'a> Diving<'a> {
    /// A dive with no interpolation or overlays.
    pub fn still(dive: &'a Dive) -> Self {
        Self {
            dive,
            step_fraction: 1.0,
            stick: None,
            guide: None,
            goal: None,
        }
    }

    pub fn cell_centre(&self) -> MapPoint {
        let cell = self.dive.cell();
        self.between_steps(cell.at, cell.velocity)
    }

    fn between_steps(&self, at: Point, velocity: Point) -> MapPoint {
        MapPoint::from(at - velocity).toward(at.into(), self.fraction().into())
    }

    fn fraction(&self) -> f32 {
        if self.step_fraction.is_nan() || !self.dive.cell().is_awake {
            1.0
        } else {
            self.step_fraction.clamp(0.0, 1.0)
        }
    }
}

/// The floating stick under a thumb, in the viewport's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    pub base_px: (f64, f64),
    pub thumb_px: (f64, f64),
    /// How far the thumb goes for full speed.
    pub radius_px: f64,
}

/// One frame of a dive as the shaders read it. Its lists keep their memory from frame to frame.
#[derive(Default)]
pub struct Sketch {
    /// Beneath the creatures.
    pub floor: Vec<Piece>,
    /// Over the creatures, and beneath the soft bodies.
    pub backdrop: Vec<Piece>,
    pub bodies: Vec<SoftBody>,
    /// Over the rest of the map.
    pub overlay: Vec<Piece>,
    /// Over everything, and sharp whatever the map's resolution.
    pub controls: Vec<Piece>,
    pub influence: Influence,
}

impl Sketch {
    pub fn redraw(&mut self, frame: &Frame<'_>) {
        self.floor.clear();
        self.backdrop.clear();
        self.bodies.clear();
        self.overlay.clear();
        self.controls.clear();
        self.influence = Influence::default();
        let captured = frame.scene.0.dive.as_ref().map(Diving::still);
        let Some(diving) = frame.diving.or(captured) else {
            return;
        };
        let now = &Moment::new(frame, diving);
        self.add_goal(now);
        self.add_egg(now);
        if diving.dive.cell().is_awake {
            self.influence = Influence::of(now);
            self.add_motes(now);
            self.add_rivals(now);
            self.add_effects(now);
            self.add_strikes(now);
            self.add_task(now);
            self.add_health(now);
            self.add_guide(now);
        }
        self.influence.liveliness = now.liveliness;
        self.add_cell(now);
        self.add_stick(now);
    }
}
