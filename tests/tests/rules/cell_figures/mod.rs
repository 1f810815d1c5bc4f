//! The reaches, times and amounts that `docs/player/cell.md` gives, each on both sides of its limit.

mod dangers;
mod neighbours;
mod nutrient_field;
mod obstacles;
mod steering;
mod upgrades;

use grows_sim::dive::{CELL_UNITS, Mouth, Point, Steering};
use grows_tests::diving::Diver;

use crate::cell_among_others::IDLE;

pub(crate) const GAPING: Steering = Steering {
    mouth: Mouth::Open,
    ..IDLE
};
/// Of a new cell.
pub(crate) const RADIUS: f64 = 0.54;

pub(crate) fn units(cells: f64) -> i32 {
    (cells * f64::from(CELL_UNITS)) as i32
}

/// Puts the cell so many cells west of a place, with no time of grace left.
pub(crate) fn west_of(diver: Diver, place: Point, cells: f64) -> Diver {
    let at = place - Point::new(units(cells), 0);
    diver
        .edited(|it| (it.cell.at, it.cell.safe_steps) = (at, 0))
        .frozen()
}

pub(crate) fn after(mut diver: Diver, steering: Steering, steps: u32) -> Diver {
    diver.swim(steering, steps);
    diver
}

fn gaps(steps: &[u64]) -> Vec<u64> {
    steps.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn lost_health(diver: &Diver) -> u16 {
    diver.cell().max_health() - diver.cell().health
}
