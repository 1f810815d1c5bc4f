//! A chapter's secret: a place that the briefing hints at, and that the arrow never leads to.

use grows_sim::{Hex, Staging, World};
use serde::Deserialize;

use super::scene::stage;
use super::site::Site;
use super::tags::Tag;

/// From this many steps away it shows as a diamond with a tag.
const GLINT_STEPS: i32 = 7;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(transparent)]
pub(super) struct Secret(Site);

impl Secret {
    pub(super) fn centre(self) -> Hex {
        self.0.centre()
    }

    pub(super) fn is_reached(self, world: &World) -> bool {
        cell_of(world).is_some_and(|at| self.0.holds(at))
    }

    fn is_near(self, world: &World) -> bool {
        cell_of(world).is_some_and(|at| (at - self.centre()).length() <= GLINT_STEPS)
    }

    /// The diamond is placed only as the cell comes near, or creatures would have eaten it long before.
    pub(super) fn glint(self, world: &mut World) {
        if self.is_near(world) {
            stage(world, &Staging::Diamonds(vec![self.centre()]));
        }
    }

    pub(super) fn tag(self, world: &World) -> Option<Tag> {
        self.is_near(world).then(|| Tag::of_secret(self.centre()))
    }
}

/// Where the player's cell is, while it is awake and alive.
fn cell_of(world: &World) -> Option<Hex> {
    let cell = world.dive()?.cell();
    (cell.is_awake && cell.dead_steps == 0).then(|| cell.hex())
}
