//! How much memory a world takes, which depends far more on its life than on its map.

use crate::World;
use crate::creature::Body;
use crate::life::{Herds, Heredity, Life};
use crate::nests::Laid;

/// The flat arrays, the worn walls and the buffers of a minute.
const BYTES_PER_CELL: u64 = 16;

impl World {
    /// An estimate from the numbers of cells, creatures and eggs. It does not scan the world.
    pub fn memory_bytes(&self) -> u64 {
        let life_bytes = match &self.life {
            Life::Classic(herds) => life_bytes(herds),
            Life::Wild(wild) => life_bytes(&wild.herds),
        };
        self.land.grid.cell_count() as u64 * BYTES_PER_CELL + life_bytes
    }
}

fn life_bytes<H: Heredity>(herds: &Herds<H>) -> u64 {
    let creatures: usize = herds.bands.iter().map(|band| band.herd.len()).sum();
    // Up to an eighth of a list of eggs is gaps.
    let egg_bytes = size_of::<Laid<H>>() * 9 / 8;
    (creatures * size_of::<Body<H>>()) as u64 + herds.egg_count() * egg_bytes as u64
}
