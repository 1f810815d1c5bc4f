use std::time::Duration;

use glam::DVec2;
use grows_scene::MapPoint;

pub(crate) const ARRIVED_PX: f64 = 0.25;

/// A critically damped spring, which smooths the camera's motion without overshoot.
#[derive(Default)]
pub(crate) struct Spring {
    cells_per_second: DVec2,
}

impl Spring {
    /// Returns the offset from the goal after `elapsed`. A goal at constant speed is lagged by 2 / stiffness
    /// seconds.
    pub(crate) fn relax(
        &mut self,
        behind: DVec2,
        stiffness_per_second: f64,
        elapsed: Duration,
    ) -> DVec2 {
        // Integrated exactly, so that it is steady at any frame rate.
        let seconds = elapsed.as_secs_f64();
        let kept = (-stiffness_per_second * seconds).exp();
        let pull = (self.cells_per_second + behind * stiffness_per_second) * seconds;
        self.cells_per_second = (self.cells_per_second - pull * stiffness_per_second) * kept;
        (behind + pull) * kept
    }
}

pub(crate) fn vector(point: MapPoint) -> DVec2 {
    DVec2::new(point.x, point.y)
}

pub(crate) fn point(DVec2 { x, y }: DVec2) -> MapPoint {
    MapPoint { x, y }
}
