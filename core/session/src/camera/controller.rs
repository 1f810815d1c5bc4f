//! The map's camera: pan, fling, pinch and animated moves, clamped to the map.

use std::time::Duration;

use grows_scene::{Camera, MapBounds, MapPoint, Viewpoint};

use crate::ScreenPoint;

/// How many cells span the screen's shorter side at the closest zoom.
const FEWEST_CELLS_ACROSS: f64 = 3.0;
/// Panels may cover this share of an upright screen, at its top and at its bottom.
const COVERED_SHARE: f64 = 0.35;
/// A tall map can be shrunk to this share of an upright screen, so that all of it shows between the panels.
const TALL_MAP_SHARE: f64 = 0.42;
const DOUBLE_TAP_FACTOR: f64 = 2.5;
const ZOOM_SECONDS: f64 = 0.25;
const TRAVEL_SECONDS: f64 = 0.7;
/// A fling loses all but 1/e of its speed in this time.
const FLING_DECAY_SECONDS: f64 = 0.325;
const SLOWEST_FLING_DP_PER_SECOND: f64 = 12.0;
const FASTEST_FLING_DP_PER_SECOND: f64 = 12_000.0;
const MAX_VIEWPORT_PX: u32 = 16_384;

#[derive(Clone, Copy, Debug)]
enum Motion {
    Fling { px_per_second: ScreenPoint },
    Zoom(Zoom),
    Travel { from: Viewpoint, to: Viewpoint },
}

#[derive(Clone, Copy, Debug)]
struct Zoom {
    focus_px: ScreenPoint,
    from_cell_px: f64,
    to_cell_px: f64,
}

/// The camera, always finite and, once the screen's size is known, within its limits.
#[derive(Clone, Debug)]
pub(crate) struct CameraController {
    camera: Camera,
    density: f64,
    /// Whether the screen's size is known. Until it is, the zoom of a newly opened world is not clamped.
    sized: bool,
    map: Option<MapBounds>,
    motion: Option<Motion>,
    /// How long the zoom or travel has lasted.
    motion_seconds: f64,
    /// Zooms and travels finish at once instead of being animated.
    pub(crate) reduced_motion: bool,
}

impl Default for CameraController {
    fn default() -> Self {
        let camera = Camera {
            centre: MapPoint::default(),
            cell_px: 20.0,
            width_px: 360,
            height_px: 640,
        };
        Self {
            camera,
            density: 1.0,
            sized: false,
            map: None,
            motion: None,
            motion_seconds: 0.0,
            reduced_motion: false,
        }
    }
}

impl CameraController {
    pub(crate) fn camera(&self) -> Camera {
        self.camera
    }

    pub(crate) fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            centre: self.camera.centre,
            cell_dp: self.camera.cell_px / self.density,
        }
    }

    pub(crate) fn density(&self) -> f64 {
        self.density
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    pub(crate) fn look_at(&mut self, map: MapBounds, viewpoint: Viewpoint) {
        self.map = Some(map);
        self.cut_to(viewpoint);
    }

    pub(crate) fn cut_to(&mut self, viewpoint: Viewpoint) {
        self.hold(viewpoint);
        if self.sized {
            self.keep_within_limits();
        }
    }

    /// Sets the viewpoint without clamping it.
    pub(crate) fn hold(&mut self, viewpoint: Viewpoint) {
        self.motion = None;
        self.camera.centre = viewpoint.centre;
        self.camera.cell_px = viewpoint.cell_dp * self.density;
    }

    pub(crate) fn travel_to(&mut self, to: Viewpoint) {
        let from = self.viewpoint();
        (self.motion, self.motion_seconds) = (Some(Motion::Travel { from, to }), 0.0);
    }

    /// Moves the centre, clamped to the map. A zoom in progress continues.
    pub(crate) fn centre_on(&mut self, centre: MapPoint) {
        self.camera.centre = centre;
        self.keep_within_limits();
    }

    /// Zooms in on the middle, unless cells are that large already.
    pub(crate) fn close_in(&mut self, cell_dp: f64) {
        let cell_px = (cell_dp * self.density).max(self.camera.cell_px);
        self.start_zoom(self.middle_px(), cell_px);
    }

    /// Centres on a point given as fractions of the map's width and height.
    pub(crate) fn locate(&mut self, across: f64, down: f64) {
        if let Some(map) = self.map.filter(|_| across.is_finite() && down.is_finite()) {
            let centre = MapPoint {
                x: map.min.x + map.width() * across.clamp(0.0, 1.0),
                y: map.min.y + map.height() * down.clamp(0.0, 1.0),
            };
            self.cut_to(Viewpoint {
                centre,
                ..self.viewpoint()
            });
        }
    }

    pub(crate) fn resize(&mut self, width_px: u32, height_px: u32, density: f64) {
        if width_px.min(height_px) == 0 || width_px.max(height_px) > MAX_VIEWPORT_PX {
            return;
        }
        if (0.1..=16.0).contains(&density) {
            self.camera.cell_px *= density / self.density;
            self.density = density;
        }
        (self.camera.width_px, self.camera.height_px) = (width_px, height_px);
        self.sized = true;
        self.keep_within_limits();
    }

    pub(crate) fn stop(&mut self) {
        self.motion = None;
    }

    pub(crate) fn pan(&mut self, by_px: ScreenPoint) {
        if is_sane(by_px) {
            // The second tap of a double tap often slides a little, which must not undo its zoom.
            self.motion
                .take_if(|motion| matches!(motion, Motion::Fling { .. }));
            self.shift(by_px);
        }
    }

    pub(crate) fn fling(&mut self, velocity: ScreenPoint) {
        let dp_per_second = velocity.x.hypot(velocity.y) / self.density;
        if dp_per_second.is_finite() && dp_per_second > SLOWEST_FLING_DP_PER_SECOND {
            let share = (FASTEST_FLING_DP_PER_SECOND / dp_per_second).min(1.0);
            let px_per_second = velocity * share;
            self.motion = Some(Motion::Fling { px_per_second });
        }
    }

    pub(crate) fn pinch(&mut self, focus_px: ScreenPoint, factor: f64) {
        if is_sane(focus_px) && factor.is_finite() && factor > 0.0 {
            self.motion = None;
            self.zoom_about(focus_px, self.camera.cell_px * factor);
        }
    }

    pub(crate) fn double_tap(&mut self, focus_px: ScreenPoint) {
        let (farthest, closest) = self.cell_px_limits();
        let can_go_closer = self.camera.cell_px < closest * 0.99;
        let closer = (self.camera.cell_px * DOUBLE_TAP_FACTOR).min(closest);
        if is_sane(focus_px) {
            self.start_zoom(focus_px, if can_go_closer { closer } else { farthest });
        }
    }

    pub(crate) fn size_px(&self) -> ScreenPoint {
        ScreenPoint::new(self.camera.width_px.into(), self.camera.height_px.into())
    }

    pub(crate) fn middle_px(&self) -> ScreenPoint {
        self.size_px() / 2.0
    }

    pub(crate) fn show_whole_map(&mut self) {
        self.start_zoom(self.middle_px(), self.cell_px_limits().0);
    }

    fn start_zoom(&mut self, focus_px: ScreenPoint, to_cell_px: f64) {
        self.motion_seconds = 0.0;
        self.motion = Some(Motion::Zoom(Zoom {
            focus_px,
            from_cell_px: self.camera.cell_px,
            to_cell_px,
        }));
    }

    pub(crate) fn advance(&mut self, elapsed: Duration) {
        let Some(motion) = self.motion else { return };
        self.motion_seconds += if self.reduced_motion {
            TRAVEL_SECONDS.max(ZOOM_SECONDS)
        } else {
            elapsed.as_secs_f64()
        };
        let goes_on = match motion {
            Motion::Fling { px_per_second } => {
                // Integrated exactly, so that the distance is the same at any frame rate.
                let kept = (-elapsed.as_secs_f64() / FLING_DECAY_SECONDS).exp();
                self.shift(px_per_second * (FLING_DECAY_SECONDS * (1.0 - kept)));
                let px_per_second = px_per_second * kept;
                self.motion = Some(Motion::Fling { px_per_second });
                px_per_second.x.hypot(px_per_second.y) / self.density > SLOWEST_FLING_DP_PER_SECOND
            }
            Motion::Zoom(zoom) => {
                let eased = 1.0 - (1.0 - self.motion_seconds / ZOOM_SECONDS).max(0.0).powi(3);
                let factor = (zoom.to_cell_px / zoom.from_cell_px).powf(eased);
                self.zoom_about(zoom.focus_px, zoom.from_cell_px * factor);
                self.motion_seconds < ZOOM_SECONDS
            }
            Motion::Travel { from, to } => {
                let share = (self.motion_seconds / TRAVEL_SECONDS).min(1.0);
                let eased = share * share * (3.0 - 2.0 * share);
                self.camera.cell_px =
                    self.density * from.cell_dp * (to.cell_dp / from.cell_dp).powf(eased);
                self.centre_on(from.centre.toward(to.centre, eased));
                share < 1.0
            }
        };
        self.motion.take_if(|_| !goes_on);
    }

    fn shift(&mut self, by_px: ScreenPoint) {
        self.camera.centre.x -= by_px.x / self.camera.cell_px;
        self.camera.centre.y -= by_px.y / self.camera.cell_px;
        self.keep_within_limits();
    }

    fn zoom_about(&mut self, focus_px: ScreenPoint, cell_px: f64) {
        let anchor = self.camera.to_map(focus_px.x, focus_px.y);
        // Limited before the anchor is put back, or pinching at a limit would slide the map.
        let (farthest, closest) = self.cell_px_limits();
        self.camera.cell_px = cell_px.clamp(farthest, closest);
        self.shift(focus_px - ScreenPoint::from(self.camera.to_screen(anchor)));
    }

    fn cell_px_limits(&self) -> (f64, f64) {
        let camera = self.camera;
        let Some(map) = self.map else {
            return (camera.cell_px, camera.cell_px);
        };
        let mut farthest = Camera::showing(map, camera.width_px, camera.height_px).cell_px;
        if map.height() > map.width() && camera.height_px > camera.width_px {
            farthest = farthest.min(TALL_MAP_SHARE * f64::from(camera.height_px) / map.height());
        }
        let closest = self.size_px().min_element() / FEWEST_CELLS_ACROSS;
        (farthest, closest.max(farthest))
    }

    /// Clamps the zoom and the centre. The centre's range shrinks to the map's middle as the view zooms out, but
    /// always lets its top and bottom be pulled clear of the panels.
    fn keep_within_limits(&mut self) {
        let Some(map) = self.map else { return };
        let (farthest, closest) = self.cell_px_limits();
        let size_px = self.size_px();
        let (centre, cell_px) = (&mut self.camera.centre, &mut self.camera.cell_px);
        *cell_px = cell_px.clamp(farthest, closest);
        let reach = (*cell_px / farthest - 1.0).min(1.0) / 2.0;
        let (middle, reach_x, reach_y) = (map.centre(), map.width() * reach, map.height() * reach);
        let clear_cells = (0.5 - COVERED_SHARE) * size_px.y / *cell_px;
        let reach_y = if size_px.y > size_px.x {
            reach_y.max(map.height() / 2.0 - clear_cells)
        } else {
            reach_y
        };
        centre.x = centre.x.clamp(middle.x - reach_x, middle.x + reach_x);
        centre.y = centre.y.clamp(middle.y - reach_y, middle.y + reach_y);
    }
}

/// Rules out NaN, and sizes that would overflow on the way to map space.
pub(crate) fn is_sane(point: ScreenPoint) -> bool {
    point.x.abs() < 1e12 && point.y.abs() < 1e12
}
