//! The world's side of a dive: builds each `Sight`, applies the cell's commands, and carries out its deeds.

use std::sync::Arc;

use super::sight::{WHOLE_PERMILLE, bitten};
use super::swimmer::NEWBORN_SAFE_STEPS;
use super::{CellStaging, Deed, Dive, Move, SeenCreature, SeenWall, Sight, Spot};
use crate::cells::EMPTY;
use crate::grid::Region;
use crate::life::Life;
use crate::options::Key;
use crate::wild::Wild;
use crate::wild::endings::{End, Way};
use crate::world::Land;
use crate::{CommandError, Direction, EnergyLedger, FULL_TEMPERATURE, Hex, Thing, World};

/// A sight's half-width. The fastest cell needs six seconds to cross it, longer than the slowest tick takes.
pub(super) const SIGHT_COLUMNS: i32 = 32;
pub(super) const SIGHT_ROWS: i32 = 37;
/// Wall lookups are slow, so a sight lists walls (for gnawing) only within this radius.
const WALL_STEPS: i32 = 12;
/// An engulfed creature may have moved since it was seen, so this many rows either way are searched.
const STRAY_ROWS: u32 = 4;

/// The authoritative dive, and how many of its deeds the world has carried out.
#[derive(Clone)]
pub(crate) struct Link {
    pub dive: Dive,
    pub deeds_done: u64,
}

impl World {
    /// `None` until the player has dived.
    pub fn dive(&self) -> Option<&Dive> {
        Some(&self.life.wild()?.link.as_ref()?.dive)
    }

    /// The cell's surroundings, as [`Command::Look`](crate::Command::Look) would capture them. The cell's own
    /// commands do not affect the result.
    pub fn sight(&self, around: Hex) -> Arc<Sight> {
        let (column, row) = (around.column(), around.r);
        let [columns, rows] = [
            (column, SIGHT_COLUMNS, self.width()),
            (row, SIGHT_ROWS, self.height()),
        ]
        .map(|(middle, reach, side)| {
            let [first, end] = [-reach, reach + 1]
                .map(|by| middle.saturating_add(by).clamp(0, side as i32) as u32);
            first..end
        });
        let region = Region {
            left: columns.start as i32,
            top: rows.start as i32,
            right: columns.end as i32,
            bottom: rows.end as i32,
        };
        let cells = rows
            .clone()
            .flat_map(|row| self.cells_in_row(row, columns.clone()));
        let spots = cells.map(|cell| Spot {
            blocked: cell.blocked,
            rock: cell.rock,
            warmth_percent: (100 * cell.energy / cell.max_energy) as u8,
            thing: cell.thing,
        });
        let link = self.life.wild().and_then(|wild| wild.link.as_ref());
        Arc::new(Sight {
            around,
            minute: self.minute(),
            sun_percent: (100 * self.sunlight() / FULL_TEMPERATURE) as u8,
            deeds_done: link.map_or(0, |it| it.deeds_done),
            left: region.left,
            top: region.top,
            columns: columns.len() as u16,
            spots: spots.collect(),
            creatures: self.creatures_seen(region),
            walls: self.walls_seen(around),
            emptied: Vec::new(),
        })
    }

    fn creatures_seen(&self, region: Region) -> Vec<SeenCreature> {
        let creatures = self.creatures_in_rows(region.top as u32..region.bottom as u32);
        let mut seen =
            Vec::from_iter(
                creatures
                    .filter(|it| region.contains(it.at))
                    .map(|it| SeenCreature {
                        id: it.id,
                        cell: it.at,
                        level: it.level,
                        head: it.head,
                        has_moved: false,
                    }),
            );
        seen.sort_unstable_by_key(|it| (it.cell.r, it.cell.q));
        seen
    }

    fn walls_seen(&self, around: Hex) -> Vec<SeenWall> {
        let edges = around
            .disc(WALL_STEPS)
            .flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        let seen = edges.filter_map(|(cell, way)| {
            let wall = self
                .wall_at(cell, way)
                .filter(|_| self.contains(cell.neighbour(way)))?;
            let left = (u128::from(wall.strength) * u128::from(WHOLE_PERMILLE))
                .div_ceil(wall.first_strength.into());
            Some(SeenWall {
                cell,
                way,
                key: wall.key(),
                level: wall.level,
                left_permille: left as u16,
            })
        });
        seen.collect()
    }

    /// Sets up the cell for a chapter. This is not a command, so it is not logged or replayed.
    pub fn stage_cell(&mut self, staging: &CellStaging) -> Result<(), CommandError> {
        let grid = self.land.grid;
        self.dive_mut()?.stage(staging, |at| grid.contains(at))
    }

    pub(crate) fn dive_at(&mut self, at: Hex) -> Result<(), CommandError> {
        let (sight, seed) = (self.sight_on_map(at)?, self.settings().number(Key::Seed));
        let Life::Wild(wild) = &mut self.life else {
            return Err(CommandError::Classic);
        };
        wild.tools_used = true;
        let is_first = wild.link.is_none();
        let Link { dive, .. } = wild.link.get_or_insert_with(|| Link {
            dive: Dive::new(at, seed, Arc::clone(&sight)),
            deeds_done: 0,
        });
        let cell = &mut dive.cell;
        (cell.home, cell.pouch, cell.is_awake) = (at.centre(), [0; 4], true);
        cell.safe_steps = NEWBORN_SAFE_STEPS;
        dive.carry_to(at.centre());
        dive.look(sight);
        if is_first {
            dive.shelter_if_cold();
        }
        dive.cell.mood = dive.mood();
        Ok(())
    }

    pub(crate) fn look_around(&mut self, around: Hex) -> Result<(), CommandError> {
        let sight = self.sight_on_map(around)?;
        self.dive_mut().map(|dive| dive.look(sight))
    }

    pub(crate) fn move_cell(&mut self, it: &Move) -> Result<(), CommandError> {
        self.dive_mut()?.play(it).map_err(CommandError::Cell)
    }

    fn sight_on_map(&self, around: Hex) -> Result<Arc<Sight>, CommandError> {
        (self.contains(around).then(|| self.sight(around))).ok_or(CommandError::OffMap)
    }

    fn dive_mut(&mut self) -> Result<&mut Dive, CommandError> {
        match &mut self.life {
            Life::Classic(_) => Err(CommandError::Classic),
            Life::Wild(wild) => Ok(&mut wild.link.as_mut().ok_or(CommandError::NoCell)?.dive),
        }
    }
}

impl Wild {
    /// Applies the cell's new deeds at the start of a minute. One whose target has gone is skipped, and the
    /// cell keeps what it gained.
    pub(crate) fn carry_out_deeds(&mut self, land: &mut Land, ledger: &mut EnergyLedger) {
        let Some(Link { dive, deeds_done }) = &mut self.link else {
            return;
        };
        let deeds = dive.deeds[(*deeds_done - dive.sight.deeds_done) as usize..].to_vec();
        *deeds_done += deeds.len() as u64;
        for deed in deeds {
            match deed {
                Deed::Engulf { id, cell } => self.engulf(land, id, cell, ledger),
                Deed::Bite { cell, thing } => {
                    let index = land.grid.index(cell);
                    let there = Thing::of(land.cells.occupants[index]);
                    let left = bitten(there, thing);
                    if left != there {
                        self.put_thing(land, index, left.map_or(EMPTY, Thing::occupant));
                    }
                }
                Deed::Wear {
                    cell,
                    way,
                    key,
                    permille,
                } => wear(land, (cell, way), key, permille),
            }
        }
    }

    fn engulf(&mut self, land: &mut Land, id: u64, seen_at: Hex, ledger: &mut EnergyLedger) {
        let (grid, row) = (&land.grid, seen_at.r as u32);
        let rows = [
            row.saturating_sub(STRAY_ROWS),
            (row + STRAY_ROWS).min(grid.height - 1),
        ];
        for band in
            &mut self.creature_lists.bands[grid.band_of_row(rows[0])..=grid.band_of_row(rows[1])]
        {
            if let Some(slot) = band
                .creature_list
                .iter()
                .position(|body| body.id(grid) == id)
            {
                let body = band.creature_list.swap_remove(slot);
                land.cells.occupants[body.index as usize] = EMPTY;
                ledger.lost += body.energy;
                let way = Way::Engulfed;
                return self.traces.ends.push(End { body, way });
            }
        }
    }
}

fn wear(land: &mut Land, (cell, way): (Hex, Direction), key: u64, permille: u16) {
    let Some(wall) = land.walls.over_edge(cell, way).filter(|it| it.key() == key) else {
        return;
    };
    let damage =
        (u128::from(wall.first_strength) * u128::from(permille)).div_ceil(WHOLE_PERMILLE.into());
    land.wear_wall(wall, damage.min(wall.strength.into()) as u64);
}
