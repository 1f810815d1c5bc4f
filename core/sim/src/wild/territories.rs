//! Territories: the areas of the map in which one lineage dominates its guild.

use std::cmp::Reverse;

use super::Wild;

use crate::grid::Grid;
use crate::{Guild, Hex, LineageId};

const LEAST_SQUARES: usize = 8;
/// A small map needs only one square in this many, so that its lands are named too.
const SQUARES_PER_LEAST: usize = 32;
/// By guild. Hunters live further apart.
const LEAST_CREATURES: [u8; Guild::COUNT] = [3, 3, 1];
const SQUARE_SIDE: u32 = 8;

/// Eight or more squares of 8×8 cells (fewer on a small map), joined side to side. Each has at least three
/// creatures of the guild, or one hunter, and three quarters of them are of the lineage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Territory {
    pub lineage: LineageId,
    pub guild: Guild,
    pub squares: u32,
    /// In the square that is nearest its middle.
    pub at: Hex,
}

#[derive(Clone, Copy, Default)]
struct MajorityVote {
    creatures: u8,
    /// The only lineage slot that can have a majority, by the Boyer–Moore majority vote.
    candidate: u16,
    lead: u8,
    kin: u8,
}

impl Wild {
    pub(super) fn territories(&self, grid: &Grid) -> Vec<Territory> {
        let columns = grid.width.div_ceil(SQUARE_SIDE) as usize;
        let polls = self.polls(grid, columns);
        let of_guild = |guild: Guild| {
            let holders = polls
                .iter()
                .map(|polls| polls[guild as usize].holder(guild));
            self.joined(holders.collect(), guild, grid, columns)
        };
        let mut territories = Guild::ALL.map(of_guild).concat();
        territories.sort_by_key(|territory| Reverse(territory.squares));
        territories
    }

    fn joined(
        &self,
        mut holders: Vec<Option<u16>>,
        guild: Guild,
        grid: &Grid,
        columns: usize,
    ) -> Vec<Territory> {
        let least_squares = (holders.len() / SQUARES_PER_LEAST).clamp(2, LEAST_SQUARES);
        let mut territories = Vec::new();
        for first in 0..holders.len() {
            let Some(lineage_slot) = holders[first].take() else {
                continue;
            };
            let (mut squares, mut visited) = (vec![first], 0);
            while let Some(&square) = squares.get(visited) {
                visited += 1;
                let sides = [
                    square.checked_sub(columns),
                    Some(square + columns),
                    (square % columns > 0).then(|| square - 1),
                    (square % columns + 1 < columns).then_some(square + 1),
                ];
                for side in sides.into_iter().flatten() {
                    if holders.get(side) == Some(&Some(lineage_slot)) {
                        holders[side] = None;
                        squares.push(side);
                    }
                }
            }
            if squares.len() >= least_squares {
                territories.push(Territory {
                    lineage: self.lineages.id_in(lineage_slot.into()),
                    guild,
                    squares: squares.len() as u32,
                    at: middle(&squares, columns, grid),
                });
            }
        }
        territories
    }

    fn polls(&self, grid: &Grid, columns: usize) -> Vec<[MajorityVote; Guild::COUNT]> {
        let mut polls = vec![
            [MajorityVote::default(); Guild::COUNT];
            columns * grid.height.div_ceil(SQUARE_SIDE) as usize
        ];
        let votes = || {
            self.creature_lists.bodies().map(|body| {
                let at = grid.hex(body.index as usize);
                let [row, column] =
                    [at.r, at.column()].map(|it| (it as u32 / SQUARE_SIDE) as usize);
                let guild = body.heredity.genes().guild() as usize;
                (
                    row * columns + column,
                    guild,
                    body.heredity.lineage_slot() as u16,
                )
            })
        };
        for (square, guild, lineage_slot) in votes() {
            let poll = &mut polls[square][guild];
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
        for (square, guild, lineage_slot) in votes() {
            let poll = &mut polls[square][guild];
            poll.kin += u8::from(poll.candidate == lineage_slot);
        }
        polls
    }
}

impl MajorityVote {
    fn holder(self, guild: Guild) -> Option<u16> {
        let is_clear = 4 * u32::from(self.kin) >= 3 * u32::from(self.creatures);
        (self.creatures >= LEAST_CREATURES[guild as usize] && is_clear).then_some(self.candidate)
    }
}

fn middle(squares: &[usize], columns: usize, grid: &Grid) -> Hex {
    let places = || {
        squares
            .iter()
            .map(|square| (square % columns, square / columns))
    };
    let (sum_x, sum_y) = places().fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
    let (mean_x, mean_y) = (sum_x / squares.len(), sum_y / squares.len());
    let nearest =
        places().min_by_key(|&(x, y)| x.abs_diff(mean_x).pow(2) + y.abs_diff(mean_y).pow(2));
    let (x, y) = nearest.unwrap_or_default();
    let inside = |square: usize, cells: u32| {
        (square as u32 * SQUARE_SIDE + SQUARE_SIDE / 2).min(cells - 1) as i32
    };
    Hex::at(inside(x, grid.width), inside(y, grid.height))
}
