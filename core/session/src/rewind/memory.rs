//! Decides whether the memory budget allows a copy of the world, or a second world for a replay.

use grows_sim::World;

/// A copy's size relative to the world. It omits derived data.
const COPY_PERCENT: u64 = 80;

pub(crate) struct WorldMemory {
    budget_bytes: u64,
    /// The peak is used because vectors keep their capacity, and a rewind may return to the fullest minute.
    peak_bytes: u64,
}

impl WorldMemory {
    pub(crate) fn new(budget_bytes: u64, world: &World) -> Self {
        Self {
            budget_bytes,
            peak_bytes: world.memory_bytes(),
        }
    }

    pub(crate) fn note(&mut self, world: &World) {
        self.peak_bytes = self.peak_bytes.max(world.memory_bytes());
    }

    pub(crate) fn allows_a_copy(&self, is_replaying: bool) -> bool {
        let worlds = 1 + u64::from(is_replaying);
        self.peak_bytes * (100 * worlds + COPY_PERCENT) / 100 <= self.budget_bytes
    }

    pub(crate) fn allows_a_replay(&self) -> bool {
        2 * self.peak_bytes <= self.budget_bytes
    }

    pub(crate) fn is_outgrown_by(&self, world: &World) -> bool {
        world.memory_bytes() > self.budget_bytes
    }
}
