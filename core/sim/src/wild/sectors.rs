//! A census of each lineage by guild and by *sector*, a square of 16×16 cells.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Wild;
use super::gene_pool::GenePool;
use crate::grid::Grid;
use crate::{Guild, Hex};

const SECTOR_SIDE: i32 = 16;

/// A row and a column.
pub(super) type Sector = (i32, i32);
pub(super) type PoolsBySector = BTreeMap<Sector, GenePool>;

pub(super) fn sector_of(index: u32, grid: &Grid) -> Sector {
    let at = grid.hex(index as usize);
    (at.r / SECTOR_SIDE, at.column() / SECTOR_SIDE)
}

pub(super) fn middle_of((row, column): Sector, grid: &Grid) -> Hex {
    let middle =
        |sector: i32, cells: u32| (sector * SECTOR_SIDE + SECTOR_SIDE / 2).min(cells as i32 - 1);
    Hex::at(middle(column, grid.width), middle(row, grid.height))
}

/// The four that share a side with it.
pub(super) fn sectors_beside((row, column): Sector) -> [Sector; 4] {
    [
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    ]
}

/// By lineage slot, and then by guild.
pub(super) struct Sectors(pub Vec<[PoolsBySector; Guild::COUNT]>);

impl Sectors {
    pub(super) fn count(wild: &Wild, grid: &Grid) -> Self {
        let mut all = vec![<[PoolsBySector; Guild::COUNT]>::default(); wild.lineages.slot_count()];
        let mut pools: FxHashMap<(usize, Guild, Sector), GenePool> = FxHashMap::default();
        // A band at a time, which keeps the hash map in the cache.
        for band in &wild.creature_lists.bands {
            for body in &band.creature_list {
                let (lineage_slot, genes) = (body.heredity.lineage_slot(), body.heredity.genes());
                let place = (lineage_slot, genes.guild(), sector_of(body.index, grid));
                pools.entry(place).or_default().add(genes);
            }
            for ((lineage_slot, guild, sector), pool) in pools.drain() {
                let known = all[lineage_slot][guild as usize].entry(sector).or_default();
                *known = known.merged(&pool);
            }
        }
        Self(all)
    }

    /// Each sector and guild in which a lineage has creatures, with their number.
    pub(super) fn counts(&self, lineage_slot: usize) -> impl Iterator<Item = (Sector, u32)> {
        let pools = self.0.get(lineage_slot).into_iter().flatten().flatten();
        pools.map(|(&sector, pool)| (sector, pool.count))
    }

    pub(super) fn densest(&self, lineage_slot: usize) -> Option<Sector> {
        Some(self.counts(lineage_slot).max_by_key(|it| it.1)?.0)
    }
}
