//! What only the Kotlin and Swift tests call. It is no part of the interface, and may change.
//!
//! It is in every build, so that the bindings that are tested are the ones that ship.

use std::time::Duration;

use grows_save::SavePlace;

use crate::display::Display;
use crate::engine::Engine;
use crate::error::GameError;

#[uniffi::export]
impl Engine {
    /// For tests. Waits for all that was asked for, and for the minutes that are due.
    pub(crate) fn settle(&self) {
        self.app.settle();
    }
}

#[uniffi::export]
impl Display {
    /// For tests. Like `draw`, but to a PNG file's bytes. Null if there is nothing to draw.
    fn picture(&self, engine: &Engine, time_nanos: u64) -> Option<Vec<u8>> {
        let now = Duration::from_nanos(time_nanos);
        // Behind Home every second refresh is skipped, so try the next one too.
        let mut times = [now, now + Duration::from_millis(34)].into_iter();
        let frame = times.find_map(|time| engine.app.frame(time))?;
        let drawn = self.draw_offscreen(&frame.drawable()?)?;
        let picture = drawn
            .inspect_err(|cause| log::error!("cannot draw a picture: {cause}"))
            .ok()?;
        picture.to_png().ok()
    }
}

/// For tests. The state hash of the world in a save, as `grows info` prints it.
#[uniffi::export]
fn state_hash(save_path: String) -> Result<String, GameError> {
    let world = SavePlace::File(save_path.into()).load()?.world;
    Ok(format!("{:016x}", world.state_hash()))
}
