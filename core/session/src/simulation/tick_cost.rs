//! Estimates how long this device takes to simulate a minute, to warn before a slow replay.

use std::time::Duration;

use grows_sim::World;

use crate::Scheduling;

/// Assumed until minutes have been timed, and under manual scheduling.
pub const CHEAP_PHONE_CREATURE_MINUTES_PER_SECOND: f64 = 4e6;
/// The weight of that assumption, in seconds of measurement.
const FIRST_SECONDS: f64 = 0.05;
/// Updating this many cells of ground costs as much as one creature.
const CELLS_PER_CREATURE: u64 = 64;
/// A minute's fixed overhead, in creatures.
const OVERHEAD_CREATURES: u64 = 200;
/// The least population assumed, since a world that is empty now may have been fuller in the replayed
/// minutes.
const USUAL_OCCUPIED_PERCENT: u64 = 10;

pub(super) struct TickCost {
    scheduling: Scheduling,
    seconds: f64,
    creature_minutes: f64,
}

impl TickCost {
    pub(super) fn new(scheduling: Scheduling) -> Self {
        Self {
            scheduling,
            seconds: FIRST_SECONDS,
            creature_minutes: FIRST_SECONDS * CHEAP_PHONE_CREATURE_MINUTES_PER_SECOND,
        }
    }

    pub(super) fn note(&mut self, world: &World, creatures: u64, time: Duration) {
        if self.scheduling == Scheduling::Threads {
            self.seconds += time.as_secs_f64();
            self.creature_minutes += load(world, creatures) as f64;
        }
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
