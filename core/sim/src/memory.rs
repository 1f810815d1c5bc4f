//! How much memory a world takes, which depends far more on its life than on its map.

use crate::World;
use crate::creature::Body;
use crate::egg_list::Laid;
use crate::life::{Band, CreatureLists, Heredity, Life};

/// The flat arrays, the worn walls and the buffers of a minute.
const BYTES_PER_CELL: u64 = 16;
/// Its pasture, and what a meal finds in it.
const BYTES_PER_BLOCK: u64 = 66;

impl World {
    /// An estimate from the numbers of cells, creatures and eggs. It does not scan the world.
    pub fn memory_bytes(&self) -> u64 {
        let life_bytes = match &self.life {
            Life::Classic(creature_lists) => life_bytes(creature_lists),
            Life::Wild(wild) => {
                life_bytes(&wild.creature_lists)
                    + wild.pasture.blocks.len() as u64 * BYTES_PER_BLOCK
            }
        };
        self.land.grid.cell_count() as u64 * BYTES_PER_CELL + life_bytes
    }
}

fn life_bytes<H: Heredity>(creature_lists: &CreatureLists<H>) -> u64 {
    creature_lists.bands.iter().map(band_bytes).sum()
}

pub(crate) fn band_bytes<H: Heredity>(band: &Band<H>) -> u64 {
    // Up to a quarter of an egg list is tombstones.
    let egg_bytes = size_of::<Laid<H>>() * 4 / 3;
    (band.creature_list.len() * size_of::<Body<H>>()) as u64
        + band.nests.egg_count() * egg_bytes as u64
}
