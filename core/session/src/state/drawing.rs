//! Turns brush strokes into tasks for the simulation's thread.

use std::time::Duration;

use grows_sim::Command;

use super::{State, Task};
use crate::camera::is_sane;
use crate::stroke::Stroke;
use crate::{Brush, ScreenPoint};

impl State {
    pub(super) fn begin_stroke(&mut self, brush: Brush, at_px: ScreenPoint) {
        let map_is_ready = self.world_view.is_some() && self.opening.is_none();
        if map_is_ready && self.may_change_world() && is_sane(at_px) {
            self.camera_control.stop();
            self.stroke = Some(Stroke::begin(brush, &self.camera_control, at_px));
        }
    }

    pub(super) fn move_stroke(&mut self, to_px: ScreenPoint) {
        if let Some(stroke) = self.stroke.as_mut().filter(|_| is_sane(to_px)) {
            let dabs = stroke.move_to(&self.camera_control, to_px);
            self.dab(dabs);
        }
    }

    pub(crate) fn hold_stroke(&mut self, elapsed: Duration) {
        if let Some(dabs) = self.stroke.as_mut().map(|it| it.hold(elapsed)) {
            self.dab(dabs);
        }
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.dab(stroke.end(&self.camera_control));
            self.queue(Task::EndStroke);
        }
    }

    /// Ends the stroke early, keeping what it has drawn.
    pub(super) fn interrupt_stroke(&mut self) {
        if self.stroke.take().is_some_and(|it| it.is_marking()) {
            self.queue(Task::EndStroke);
        }
    }

    pub(super) fn cancel_stroke(&mut self) {
        if self.stroke.take().is_some_and(|it| it.is_marking()) {
            self.queue(Task::CancelStroke);
        }
    }

    fn dab(&mut self, dabs: Vec<Command>) {
        match self.tasks.back_mut() {
            _ if dabs.is_empty() => {}
            Some(Task::Dab(waiting)) => waiting.extend(dabs),
            _ => self.queue(Task::Dab(dabs)),
        }
    }
}
