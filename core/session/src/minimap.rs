use std::sync::Arc;

use grows_scene::Picture;
use grows_sim::World;

use crate::serial;

const SIDE_PX: u32 = 192;
/// The picture is reused for this long, as drawing it costs about as much as simulating a minute.
const STALE_MINUTES: u32 = 20;

#[derive(Clone)]
pub struct MinimapPicture {
    /// Identifies the picture. Unique within the process.
    pub serial: u64,
    pub picture: Arc<Picture>,
    minute: u32,
}

impl MinimapPicture {
    pub(crate) fn of(world: &World, previous: Option<Self>) -> Self {
        previous
            .filter(|old| world.minute() - old.minute < STALE_MINUTES)
            .unwrap_or_else(|| Self {
                serial: serial::unique(),
                picture: Arc::new(grows_scene::thumbnail(world, SIDE_PX)),
                minute: world.minute(),
            })
    }
}
