//! How long this device takes over a minute, so that a long replay can be announced.

use std::time::Duration;

use grows_sim::World;

/// Assumed until minutes have been timed. It is about what a cheap phone manages.
const FIRST_CREATURE_MINUTES_PER_SECOND: f64 = 4e6;
/// How much timed play that assumption is worth.
const FIRST_SECONDS: f64 = 0.05;
/// The ground of this many cells costs as much as a creature.
const CELLS_PER_CREATURE: u64 = 64;
/// So does a minute's overhead.
const OVERHEAD_CREATURES: u64 = 200;
/// A world that is empty now may well have been this full in its past.
const USUAL_OCCUPIED_PERCENT: u64 = 10;

pub(super) struct TickCost {
    seconds: f64,
    creature_minutes: f64,
}

impl Default for TickCost {
    fn default() -> Self {
        Self {
            seconds: FIRST_SECONDS,
            creature_minutes: FIRST_SECONDS * FIRST_CREATURE_MINUTES_PER_SECOND,
        }
    }
}

impl TickCost {
    pub(super) fn note(&mut self, world: &World, creatures: u64, time: Duration) {
        self.seconds += time.as_secs_f64();
        self.creature_minutes += load(world, creatures) as f64;
    }

    pub(super) fn seconds_for(&self, minutes: u64, world: &World) -> f64 {
        let alive: u64 = world.census().creatures_by_level.iter().sum();
        let creatures = alive.max(cells(world) * USUAL_OCCUPIED_PERCENT / 100);
        minutes as f64 * load(world, creatures) as f64 * self.seconds / self.creature_minutes
    }
}

fn cells(world: &World) -> u64 {
    u64::from(world.width()) * u64::from(world.height())
}

fn load(world: &World, creatures: u64) -> u64 {
    creatures + cells(world) / CELLS_PER_CREATURE + OVERHEAD_CREATURES
}
