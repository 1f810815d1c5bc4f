//! The dive's camera: it zooms in on the player's cell (the swoop) and then follows it.

use std::time::Duration;

use glam::DVec2;
use grows_scene::{MapPoint, Viewpoint};
use grows_sim::dive::{CELL_UNITS, STEPS_PER_SECOND};

use super::spring::{ARRIVED_PX, Spring, point, vector};
use crate::camera::CameraController;

const SWOOP_SECONDS: f64 = 0.7;
/// Cells across the screen's shorter side: this many, plus more per unit of the body's radius.
const CELLS_ACROSS: f64 = 5.8;
const CELLS_ACROSS_PER_RADIUS: f64 = 5.6;
/// Caps the view's longer side, since a dive simulates only the area around the cell.
const MOST_CELLS_ALONG: f64 = 30.0;
const NEWBORN_RADIUS_CELLS: f64 = 0.5;
const STIFFNESS_PER_SECOND: f64 = 7.0;
/// The camera leads the cell by this much travel. It exceeds the spring's lag, so more is seen ahead.
const LOOK_AHEAD_SECONDS: f64 = 0.42;
const GROWTH_ZOOM_PER_SECOND: f64 = 3.0;
/// The camera jumps rather than pans to a goal further off than this, as after a respawn.
const LONGEST_SWEEP_CELLS: f64 = 16.0;
/// Leaving a dive zooms out until cells are at most this fraction of their size in the dive.
const SURFACED_SCALE: f64 = 0.55;

pub(crate) struct DiveCamera {
    /// The map's viewpoint before the dive.
    pub(crate) from: Viewpoint,
    swoop_seconds: f64,
    centre: DVec2,
    spring: Spring,
    goal: DVec2,
    ahead: DVec2,
    radius_cells: f64,
    goal_radius_cells: f64,
}

impl DiveCamera {
    pub(crate) fn begin(from: Viewpoint, toward: MapPoint) -> Self {
        Self {
            from,
            swoop_seconds: 0.0,
            centre: vector(toward),
            spring: Spring::default(),
            goal: vector(toward),
            ahead: DVec2::ZERO,
            radius_cells: NEWBORN_RADIUS_CELLS,
            goal_radius_cells: NEWBORN_RADIUS_CELLS,
        }
    }

    pub(crate) fn aim(&mut self, drawn: &grows_scene::Diving<'_>) {
        let cell = drawn.dive.cell();
        let steps_ahead = LOOK_AHEAD_SECONDS * f64::from(STEPS_PER_SECOND);
        self.goal = vector(drawn.cell_centre());
        self.ahead = vector(cell.velocity.into()) * steps_ahead;
        self.goal_radius_cells = f64::from(cell.radius()) / f64::from(CELL_UNITS);
        if self.swoop_seconds == 0.0 {
            self.radius_cells = self.goal_radius_cells;
        }
    }

    /// Returns whether the camera is still moving.
    pub(crate) fn advance(&mut self, control: &mut CameraController, elapsed: Duration) -> bool {
        self.swoop_seconds += elapsed.as_secs_f64();
        let (goal, swooped) = if control.reduced_motion {
            (self.goal, 1.0)
        } else {
            let swooped = (self.swoop_seconds / SWOOP_SECONDS).min(1.0);
            (self.goal + self.ahead, swooped)
        };
        if self.centre.distance(goal) > LONGEST_SWEEP_CELLS {
            (self.centre, self.spring) = (goal, Spring::default());
        }
        let behind = (self.spring).relax(self.centre - goal, STIFFNESS_PER_SECOND, elapsed);
        self.centre = goal + behind;
        let to_grow_cells = (self.goal_radius_cells - self.radius_cells)
            * (-GROWTH_ZOOM_PER_SECOND * elapsed.as_secs_f64()).exp();
        self.radius_cells = self.goal_radius_cells - to_grow_cells;

        // The offset is interpolated in screen space, so the cell moves in a straight line as the zoom
        // changes.
        let left = 1.0 - swooped * swooped * (3.0 - 2.0 * swooped);
        let close_dp = self.cell_dp(control);
        let cell_dp = close_dp * (self.from.cell_dp / close_dp).powf(left);
        let aside_dp = (vector(self.from.centre) - self.centre) * self.from.cell_dp * left;
        control.hold(Viewpoint {
            centre: point(self.centre + aside_dp / cell_dp),
            cell_dp,
        });
        let to_go_cells = behind.length() + to_grow_cells.abs();
        swooped < 1.0 || to_go_cells * control.camera().cell_px > ARRIVED_PX
    }

    /// The viewpoint to return to after the dive: the earlier zoom, centred on the cell.
    pub(crate) fn way_out(&self, control: &CameraController) -> Viewpoint {
        let (centre, closest_dp) = (point(self.goal), self.cell_dp(control) * SURFACED_SCALE);
        let cell_dp = self.from.cell_dp.min(closest_dp);
        Viewpoint { centre, cell_dp }
    }

    fn cell_dp(&self, control: &CameraController) -> f64 {
        let size_px = control.size_px();
        let across = CELLS_ACROSS + CELLS_ACROSS_PER_RADIUS * self.radius_cells;
        let cell_px = size_px.min_element() / across;
        cell_px.max(size_px.max_element() / MOST_CELLS_ALONG) / control.density()
    }
}
