//! Borrows the shell's renderer for the pictures that the player shares.

use std::fmt::Display;

use grows_scene::{Frame, Picture, View};
use grows_threads::catch_panic;

use super::App;
use crate::framework::offscreen::Subject;
use crate::framework::prelude::*;

impl App {
    /// Call after each [`App::frame`]. If a picture is wanted, `draw` is called once to render it off screen.
    pub fn draw_offscreen<E: Display>(&self, draw: impl FnOnce(&Frame<'_>) -> Result<Picture, E>) {
        let mut state = self.state.lock();
        let Some(drawing) = state.drawings.pop_front() else {
            return;
        };
        let now = state.model.now;
        drop(state);
        let drawn = catch_panic(|| {
            let drawn = match &drawing.subject {
                Subject::Scene(scene, camera) => {
                    draw(&Frame::still(scene, *camera, View::Everything))
                }
                Subject::View => {
                    let frame = self.sessions.player.frame(now);
                    let shown = frame.drawable().ok_or_else(|| t!("nothing-to-save"))?;
                    draw(&Frame {
                        tick_fraction: shown.tick_fraction,
                        ambient_seconds: shown.ambient_seconds,
                        ..Frame::still(shown.scene, shown.camera, shown.view)
                    })
                }
            };
            drawn.map_err(|cause| cause.to_string())
        });
        let drawn = drawn.unwrap_or_else(|cause| Err(cause.to_string()));
        self.state.run(|_| effects![(drawing.then)(drawn)]);
    }
}
