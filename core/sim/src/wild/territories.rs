//! Territories: the areas of the map that one lineage dominates.

use std::cmp::Reverse;

use super::Wild;
use super::climate::BLOCK_SIDE;
use crate::grid::Grid;
use crate::{Hex, LineageId};

const LEAST_BLOCKS: usize = 8;
const LEAST_CREATURES: u8 = 3;

/// Eight or more blocks of 8×8 cells, joined side to side. Each has at least three creatures, and
/// three quarters of them are of the lineage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Territory {
    pub lineage: LineageId,
    pub blocks: u32,
    /// In the block that is nearest its middle.
    pub at: Hex,
}

#[derive(Clone, Copy, Default)]
struct MajorityVote {
    creatures: u8,
    /// The only lineage slot that can have a majority, by the Boyer–Moore majority vote.
    candidate: u8,
    lead: u8,
    kin: u8,
}

impl Wild {
    pub(super) fn territories(&self, grid: &Grid) -> Vec<Territory> {
        let columns = grid.width.div_ceil(BLOCK_SIDE) as usize;
        let mut holders = self.block_holders(grid, columns);
        let mut territories = Vec::new();
        for first in 0..holders.len() {
            let Some(lineage_slot) = holders[first].take() else {
                continue;
            };
            let (mut blocks, mut visited) = (vec![first], 0);
            while let Some(&block) = blocks.get(visited) {
                visited += 1;
                let sides = [
                    block.checked_sub(columns),
                    Some(block + columns),
                    (block % columns > 0).then(|| block - 1),
                    (block % columns + 1 < columns).then_some(block + 1),
                ];
                for side in sides.into_iter().flatten() {
                    if holders.get(side) == Some(&Some(lineage_slot)) {
                        holders[side] = None;
                        blocks.push(side);
                    }
                }
            }
            if blocks.len() >= LEAST_BLOCKS {
                territories.push(Territory {
                    lineage: self.lineages.id_in(lineage_slot.into()),
                    blocks: blocks.len() as u32,
                    at: middle(&blocks, columns, grid),
                });
            }
        }
        territories.sort_by_key(|territory| Reverse(territory.blocks));
        territories
    }

    fn block_holders(&self, grid: &Grid, columns: usize) -> Vec<Option<u8>> {
        let mut polls =
            vec![MajorityVote::default(); columns * grid.height.div_ceil(BLOCK_SIDE) as usize];
        let votes = || {
            self.creature_lists.bodies().map(|body| {
                let at = grid.hex(body.index as usize);
                let [row, column] = [at.r, at.column()].map(|it| (it as u32 / BLOCK_SIDE) as usize);
                (row * columns + column, body.heredity.lineage_slot() as u8)
            })
        };
        for (block, lineage_slot) in votes() {
            let poll = &mut polls[block];
            poll.creatures += 1;
            if poll.lead == 0 {
                poll.candidate = lineage_slot;
            }
            poll.lead = if poll.candidate == lineage_slot {
                poll.lead + 1
            } else {
                poll.lead - 1
            };
        }
        for (block, lineage_slot) in votes() {
            polls[block].kin += u8::from(polls[block].candidate == lineage_slot);
        }
        let holder = |poll: MajorityVote| {
            let is_clear = 4 * u32::from(poll.kin) >= 3 * u32::from(poll.creatures);
            (poll.creatures >= LEAST_CREATURES && is_clear).then_some(poll.candidate)
        };
        polls.into_iter().map(holder).collect()
    }
}

fn middle(blocks: &[usize], columns: usize, grid: &Grid) -> Hex {
    let places = || {
        blocks
            .iter()
            .map(|block| (block % columns, block / columns))
    };
    let (sum_x, sum_y) = places().fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
    let (mean_x, mean_y) = (sum_x / blocks.len(), sum_y / blocks.len());
    let nearest =
        places().min_by_key(|&(x, y)| x.abs_diff(mean_x).pow(2) + y.abs_diff(mean_y).pow(2));
    let (x, y) = nearest.unwrap_or_default();
    let inside = |block: usize, cells: u32| {
        (block as u32 * BLOCK_SIDE + BLOCK_SIDE / 2).min(cells - 1) as i32
    };
    Hex::at(inside(x, grid.width), inside(y, grid.height))
}
