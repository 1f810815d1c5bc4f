//! Sets up a Wild world for a chapter or a challenge, without the limits of the player's tools.

use super::command::is_name;
use super::editor::{Outcome, WorldEditor};
use super::genome::Genome;
use super::lineages::Birth;
use super::things::{BOULDER, DIAMOND};
use crate::cells::{EMPTY, TerrainFields};
use crate::world::Land;
use crate::{
    Applied, Cause, CommandError, Direction, Event, FULL_PASTURE, FlyKind, Genes, Hex, LineageId,
    MAX_LEVEL, Origin, Wall, World,
};

/// The lineage of staged creatures or eggs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kin {
    /// With no `home_rock`, the rock of the first cell is used.
    New {
        name: Option<String>,
        genes: Genes,
        home_rock: Option<u8>,
    },
    /// With no `genes`, they have the lineage's mean.
    Of {
        lineage: LineageId,
        genes: Option<Genes>,
    },
}

/// Cells that are off the map or occupied are skipped. Levels and percentages are clamped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Staging {
    Creatures {
        cells: Vec<Hex>,
        level: u8,
        full_percent: u8,
        kin: Kin,
    },
    Eggs {
        cells: Vec<Hex>,
        level: u8,
        kin: Kin,
    },
    Diamonds(Vec<Hex>),
    Boulders(Vec<Hex>),
    /// As one colony.
    Amoeba(Vec<Hex>),
    Clear(Vec<Hex>),
    Rock {
        cells: Vec<Hex>,
        rock: u8,
    },
    /// Sets the fullness of each block that holds one of these cells.
    Pasture {
        cells: Vec<Hex>,
        full_percent: u8,
    },
    Fly {
        at: Hex,
        kind: FlyKind,
        head: Direction,
    },
    /// Weakens a wall to at most this share of its first strength. At 0 it opens, with no diamonds or
    /// chronicle entry.
    Wear {
        wall: Wall,
        left_percent: u8,
    },
}

impl World {
    /// Changes a Wild world between two minutes. It is not a command: no log holds it, so a staged
    /// world can be saved but not replayed.
    pub fn stage(&mut self, staging: &Staging) -> Result<Applied, CommandError> {
        self.edit_wild(|hand| match *staging {
            Staging::Creatures {
                ref cells,
                level,
                full_percent,
                ref kin,
            } => hand.stage_creatures(cells, level.clamp(1, MAX_LEVEL), full_percent, kin),
            Staging::Eggs {
                ref cells,
                level,
                ref kin,
            } => hand.stage_eggs(cells, level.clamp(1, MAX_LEVEL - 1), kin),
            Staging::Diamonds(ref cells) => Ok(hand.stage_things(cells, DIAMOND)),
            Staging::Boulders(ref cells) => Ok(hand.stage_things(cells, BOULDER)),
            Staging::Amoeba(ref cells) => {
                let seeded = hand.seed_amoeba(&indices_of(hand.land, cells));
                hand.update_records();
                seeded
            }
            Staging::Clear(ref cells) => {
                let cleared = hand.erase(indices_of(hand.land, cells));
                hand.update_records();
                Ok(cleared)
            }
            Staging::Rock { ref cells, rock } => hand.paint(indices_of(hand.land, cells), rock),
            Staging::Pasture {
                ref cells,
                full_percent,
            } => Ok(hand.stage_pasture(cells, full_percent)),
            Staging::Fly { at, kind, head } => Ok(hand.stage_fly(at, kind, head)),
            Staging::Wear { wall, left_percent } => Ok(hand.stage_wear(wall, left_percent)),
        })
    }
}

/// Sorted and deduplicated, without the cells that are off the map.
fn indices_of(land: &Land, cells: &[Hex]) -> Vec<usize> {
    let mut indices = Vec::from_iter(cells.iter().filter_map(|&at| land.grid.find(at)));
    indices.sort_unstable();
    indices.dedup();
    indices
}

impl WorldEditor<'_> {
    fn free(&self, cells: &[Hex]) -> Vec<usize> {
        let mut indices = indices_of(self.land, cells);
        indices.retain(|&index| self.land.cells.occupants[index] == EMPTY);
        indices
    }

    fn genome_of(&mut self, kin: &Kin, first: usize) -> Result<Genome, CommandError> {
        let lineages = &mut self.wild.lineages;
        let genome = match *kin {
            Kin::Of { lineage, genes } => {
                let known = lineages.get(lineage).ok_or(CommandError::Lineage)?;
                let genome = lineages.genome(lineage, genes.unwrap_or(known.genes));
                genome.ok_or(CommandError::Lineage)?
            }
            Kin::New {
                ref name,
                genes,
                home_rock,
            } => {
                let home_rock = home_rock.unwrap_or(self.land.cells.terrain[first].rock());
                if usize::from(home_rock) >= self.land.settings.rock_count() {
                    return Err(CommandError::Rock);
                }
                let name = name.as_deref().map(str::trim);
                if name.is_some_and(|name| !is_name(name)) {
                    return Err(CommandError::Name);
                }
                let birth = Birth {
                    parent: None,
                    name: name.map(str::to_owned),
                    home_rock,
                    at: self.land.grid.hex(first),
                    genes,
                    population: 0,
                };
                let lineage_slot = lineages.add(birth, self.land);
                let lineage_slot = lineage_slot.ok_or(CommandError::TooManyLineages)?;
                // A name does not make it the player's design.
                if let Some(founded) = lineages.get_mut(lineages.id_in(lineage_slot)) {
                    founded.origin = Origin::Founded;
                }
                Genome::new(lineage_slot, genes)
            }
        };
        self.lineage = Some(lineages.id_in(genome.lineage_slot()));
        Ok(genome.newborn())
    }

    fn stage_creatures(
        &mut self,
        cells: &[Hex],
        level: u8,
        full_percent: u8,
        kin: &Kin,
    ) -> Outcome {
        let indices = self.free(cells);
        let Some(&first) = indices.first() else {
            return Ok(0);
        };
        let genome = self.genome_of(kin, first)?;
        for &index in &indices {
            self.give_creature(index, level, full_percent.clamp(1, 100), genome);
        }
        let highest = &mut self.wild.chronicle.highest_level;
        *highest = level.max(*highest);
        self.update_records();
        Ok(indices.len())
    }

    fn stage_eggs(&mut self, cells: &[Hex], level: u8, kin: &Kin) -> Outcome {
        let mut indices = indices_of(self.land, cells);
        self.keep_nests(&mut indices);
        let Some(&first) = indices.first() else {
            return Ok(0);
        };
        let genome = self.genome_of(kin, first)?;
        self.give_eggs(&indices, level, genome);
        self.update_records();
        Ok(indices.len())
    }

    fn stage_things(&mut self, cells: &[Hex], occupant: u8) -> usize {
        let mut indices = self.free(cells);
        indices.retain(|&index| self.land.cells.terrain[index].eggs() == 0);
        for &index in &indices {
            self.wild.put_thing(self.land, index, occupant);
        }
        indices.len()
    }

    fn stage_pasture(&mut self, cells: &[Hex], full_percent: u8) -> usize {
        let fullness = u32::from(FULL_PASTURE) * u32::from(full_percent.min(100)) / 100;
        let indices = indices_of(self.land, cells);
        for &index in &indices {
            *self.wild.pasture.at_mut(self.land.grid.hex(index)) = fullness as u16;
        }
        indices.len()
    }

    fn stage_fly(&mut self, at: Hex, kind: FlyKind, head: Direction) -> usize {
        let index = self.land.grid.find(at);
        usize::from(index.is_some_and(|index| self.wild.release_fly(self.land, index, kind, head)))
    }

    fn stage_wear(&mut self, wall: Wall, left_percent: u8) -> usize {
        let land = &mut *self.land;
        let Some(wall) = land.walls.standing_side(wall.hexagon(), wall.side) else {
            return 0;
        };
        let left = (wall.first_strength * u64::from(left_percent.min(100))).div_ceil(100);
        let damage = wall.strength.saturating_sub(left);
        if damage > 0 {
            land.walls.wear(&wall, damage, &mut land.cells.terrain);
        }
        usize::from(damage > 0)
    }

    /// Staging at minute 0 is part of the world's start, so the history and extinction records are reset.
    fn update_records(&mut self) {
        let (wild, land) = (&mut *self.wild, &*self.land);
        if land.minute == 0 {
            let chronicle = &mut wild.chronicle;
            chronicle
                .entries
                .retain(|entry| !matches!(entry.event, Event::Extinction { .. }));
            (chronicle.extinction, chronicle.leader) = (None, None);
            chronicle.recent_populations.clear();
            wild.history.clear();
            wild.lineages.forget_fortunes();
            wild.take_stock(land);
            wild.note_extinction(land, |_, _| (Cause::NeverLived, None));
        } else {
            wild.count_lineages(land);
            wild.note_extinction(land, |_, _| (Cause::Player, None));
        }
    }
}
