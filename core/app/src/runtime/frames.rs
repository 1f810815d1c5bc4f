//! Which refreshes of the display are drawn, and at what resolution.

use std::time::Duration;

use grows_scene::Camera;
use grows_session::Frame;

use crate::framework::prelude::*;
use crate::runtime::resolution::Resolution;

/// A little under a thirtieth of a second, so that every second refresh at 60 Hz is drawn.
const SPARING_FRAME: Duration = Duration::from_millis(30);
/// A display may ignore a request for 60 Hz. Every second refresh is then drawn at 120 Hz, and all at 90.
const SHORTEST_FRAME: Duration = Duration::from_millis(10);
const SPARING_RATE: u32 = 30;
const FULL_RATE: u32 = 60;
/// The most of the screen's width and height at which the map is drawn.
const HOT_RESOLUTION: f32 = 0.67;
const SAVING_RESOLUTION: f32 = 0.8;

#[derive(Default)]
pub(crate) struct FramePacer {
    resolution: Resolution,
    last_camera: Option<Camera>,
}

pub(crate) fn frames_per_second(model: &Model) -> u32 {
    match model.device.needs_sparing() || model.routes.is_at_home() {
        true => SPARING_RATE,
        false => FULL_RATE,
    }
}

pub(crate) fn is_too_soon(model: &Model, now: Duration) -> bool {
    let gap = now.abs_diff(model.now);
    match frames_per_second(model) {
        SPARING_RATE => gap < SPARING_FRAME,
        _ => !gap.is_zero() && gap < SHORTEST_FRAME,
    }
}

impl FramePacer {
    pub(crate) fn set_resolution(&mut self, frame: &mut Frame, model: &Model) {
        let highest = match (model.device.is_hot, model.device.saves_battery) {
            (true, _) => HOT_RESOLUTION,
            (false, true) => SAVING_RESOLUTION,
            (false, false) => 1.0,
        };
        // A paused map that is being dragged asks for no other frame, though more are coming.
        let has_moved = self.last_camera.replace(frame.camera) != Some(frame.camera);
        if frame.wants_another || has_moved {
            let rate = frames_per_second(model);
            frame.resolution = self.resolution.next(model.now, rate, highest);
            // The last frame stays on the screen, so it must be at full resolution.
            frame.wants_another |= frame.resolution < 1.0;
        } else {
            self.resolution.rest();
        }
    }
}
