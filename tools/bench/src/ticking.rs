//! Playing and timing minutes.

use std::time::{Duration, Instant};

use anyhow::Result;
use grows_sim::{MINUTES_PER_DAY, Workers, World};

pub(crate) struct Timing {
    pub elapsed: Duration,
    pub creature_minutes: u64,
}

impl Timing {
    pub(crate) fn of(world: &mut World, workers: &Workers, minutes: u32) -> Self {
        let started = Instant::now();
        let creature_minutes = (0..minutes)
            .map(|_| world.tick(workers).creature_minutes)
            .sum();
        Self {
            elapsed: started.elapsed(),
            creature_minutes,
        }
    }

    /// Millions of creature-minutes a second.
    pub(crate) fn rate(&self) -> f64 {
        self.creature_minutes as f64 / self.elapsed.as_secs_f64() / 1e6
    }
}

pub(crate) fn warmed(mut world: World, days: u32) -> Result<World> {
    Timing::of(&mut world, &Workers::new(2)?, days * MINUTES_PER_DAY);
    Ok(world)
}
