//! Pictures that need the renderer, which only the shell has. It draws them in `App::draw_offscreen`.

use grows_scene::{Camera, Picture, Scene};

use crate::framework::storage_job::StorageJob;

pub(crate) struct Drawing {
    pub subject: Subject,
    /// Is given the picture, or the renderer's reason for failing.
    pub then: Box<dyn FnOnce(Result<Picture, String>) -> StorageJob + Send>,
}

pub(crate) enum Subject {
    /// The player's world as the screen shows it, without markers.
    View,
    Scene(Scene, Camera),
}
