use std::time::Duration;

use glam::DVec2;
use grows_scene::MapPoint;

use super::spring::{ARRIVED_PX, Spring, point, vector};
use crate::ScreenPoint;
use crate::camera::CameraController;

/// Spring stiffness per game minute. The camera lags a running creature by 2 / 1.5 cells.
const STIFFNESS_PER_MINUTE: f64 = 1.5;
const STIFFNESS_PER_SECOND: std::ops::RangeInclusive<f64> = 4.0..=24.0;
/// In portrait the inspector covers the lower half, so the creature is raised by this fraction of the height.
const UPRIGHT_LIFT: f64 = 0.22;
/// Panning further than this stops following.
const RELEASE_DP: f64 = 8.0;
/// Larger, because a pinch also pans a little and should not stop following.
const RELEASE_WHILE_PINCHING_DP: f64 = 96.0;

#[derive(Default)]
pub(crate) struct FollowCamera {
    /// Following ends when another pick replaces this one.
    pub(crate) pick_serial: u64,
    spring: Spring,
    panned_px: DVec2,
    is_pinching: bool,
}

impl FollowCamera {
    pub(crate) fn of(pick_serial: u64) -> Self {
        Self {
            pick_serial,
            ..Self::default()
        }
    }

    pub(crate) fn touch(&mut self) {
        (self.panned_px, self.is_pinching) = (DVec2::ZERO, false);
    }

    pub(crate) fn pinch(&mut self) {
        self.is_pinching = true;
    }

    pub(crate) fn is_released_by(&mut self, by_px: ScreenPoint, density: f64) -> bool {
        self.panned_px += by_px;
        let limit_dp = if self.is_pinching {
            RELEASE_WHILE_PINCHING_DP
        } else {
            RELEASE_DP
        };
        self.panned_px.length() > limit_dp * density
    }

    /// Returns whether the camera is still moving. `minute` is a game minute's real length, or 0 at top
    /// speed.
    pub(crate) fn advance(
        &mut self,
        control: &mut CameraController,
        target: MapPoint,
        elapsed: Duration,
        minute: Duration,
    ) -> bool {
        let camera = control.camera();
        let from = vector(camera.centre);
        let lift = if camera.height_px > camera.width_px {
            UPRIGHT_LIFT
        } else {
            0.0
        };
        let y = target.y + lift * f64::from(camera.height_px) / camera.cell_px;
        // The map's limits may keep the camera from the creature itself.
        control.centre_on(MapPoint { y, ..target });
        let goal = vector(control.camera().centre);

        let stiffness = (STIFFNESS_PER_MINUTE / minute.as_secs_f64())
            .clamp(*STIFFNESS_PER_SECOND.start(), *STIFFNESS_PER_SECOND.end());
        let behind = self.spring.relax(from - goal, stiffness, elapsed);

        control.centre_on(point(goal + behind));
        behind.length() * control.camera().cell_px > ARRIVED_PX
    }
}
