//! *Things*, the occupants of cells other than creatures: amoeba, diamonds, boulders and flies (A2, A5).

use super::Wild;
use super::endings::{End, Way};
use super::genome::Genome;
use crate::cells::{Cells, EMPTY, FIRST_THING, TerrainFields};
use crate::creature::Body;
use crate::random::{Chance, Purpose};
use crate::world::Land;
use crate::{Direction, EnergyLedger, Hex, Wall};

/// The blows that break a boulder.
pub const BOULDER_HITS: u8 = 6;
/// The share of the cells beside a fallen wall that get a diamond (V5).
const TREASURE_PERCENT: u64 = 25;

// Occupant bytes. A boulder's is `RUBBLE` plus the hits that it has left.
pub(crate) const AMOEBA: u8 = FIRST_THING;
pub(crate) const DIAMOND: u8 = FIRST_THING + 1;
const FIREFLY: u8 = FIRST_THING + 2;
const BUTTERFLY: u8 = FIRST_THING + 3;
const RUBBLE: u8 = FIRST_THING + 8;
pub(crate) const LAST_HIT: u8 = RUBBLE + 1;
pub(crate) const BOULDER: u8 = RUBBLE + BOULDER_HITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Amoeba,
    Diamond,
    /// `hits_left` is from 1 to [`BOULDER_HITS`].
    Boulder {
        hits_left: u8,
    },
    Firefly,
    Butterfly,
}

impl Thing {
    #[inline]
    pub(crate) fn of(occupant: u8) -> Option<Self> {
        match occupant {
            AMOEBA => Some(Self::Amoeba),
            DIAMOND => Some(Self::Diamond),
            FIREFLY => Some(Self::Firefly),
            BUTTERFLY => Some(Self::Butterfly),
            LAST_HIT..=BOULDER => Some(Self::Boulder {
                hits_left: occupant - RUBBLE,
            }),
            _ => None,
        }
    }

    pub(crate) fn occupant(self) -> u8 {
        match self {
            Self::Amoeba => AMOEBA,
            Self::Diamond => DIAMOND,
            Self::Boulder { hits_left } => RUBBLE.saturating_add(hits_left),
            Self::Firefly => FIREFLY,
            Self::Butterfly => BUTTERFLY,
        }
    }

    /// Whether it is inert, with no state beyond its occupant byte.
    pub(crate) fn is_still(self) -> bool {
        matches!(self, Self::Diamond | Self::Boulder { .. })
    }
}

#[derive(Default)]
pub(super) struct ThingCounts {
    pub amoeba: u32,
    pub diamonds: u32,
    pub boulders: u32,
}

pub(super) fn count_things(cells: &Cells) -> ThingCounts {
    let mut counts = ThingCounts::default();
    // A chunk is short enough to count in bytes, which vectorises.
    for chunk in cells.occupants.chunks(192) {
        let count = |least: u8, most: u8| {
            let hits = chunk
                .iter()
                .map(|it| u8::from(it.wrapping_sub(least) <= most - least));
            u32::from(hits.fold(0, u8::wrapping_add))
        };
        counts.amoeba += count(AMOEBA, AMOEBA);
        counts.diamonds += count(DIAMOND, DIAMOND);
        counts.boulders += count(LAST_HIT, BOULDER);
    }
    counts
}

impl Land {
    /// The index of the next cell, unless a wall or the rim is in the way.
    pub(super) fn through(&self, index: usize, way: Direction) -> Option<usize> {
        let step = way.step();
        let offset = step.q as isize + step.r as isize * self.grid.stride as isize;
        let is_open = self.cells.terrain[index].blocked() >> way.index() & 1 == 0;
        is_open.then(|| index.wrapping_add_signed(offset))
    }

    /// Like [`Self::through`], but only if that cell is empty.
    pub(super) fn free_through(&self, index: usize, way: Direction) -> Option<usize> {
        self.through(index, way)
            .filter(|&next| self.cells.occupants[next] == EMPTY)
    }

    /// Damages a wall at once, for a tool or the player's cell. Creatures' bumps are batched instead.
    pub(crate) fn wear_wall(&mut self, wall: Wall, damage: u64) {
        if self.walls.wear(&wall, damage, &mut self.cells.terrain) {
            self.fallen_walls.push(Wall {
                strength: 0,
                ..wall
            });
        }
    }

    /// The sorted indices of the map's cells within `radius` steps.
    pub(super) fn disc(&self, at: Hex, radius: u8) -> Vec<usize> {
        at.disc(radius.into())
            .filter_map(|at| self.grid.find(at))
            .collect()
    }
}

impl Wild {
    /// The cell must be empty, or hold the amoeba that this replaces.
    pub(crate) fn put_thing(&mut self, land: &mut Land, index: usize, occupant: u8) {
        land.cells.occupants[index] = occupant;
        self.traces.changed_things.push(land.grid.hex(index));
    }

    /// Destroys everything in these cells. `indices` must be sorted.
    pub(super) fn clear(
        &mut self,
        land: &mut Land,
        indices: &[usize],
        way: Way,
        ledger: &mut EnergyLedger,
    ) {
        self.kill(land, indices, way, ledger, |_| true);
        for &index in indices {
            land.cells.occupants[index] = EMPTY;
        }
        self.lose_eggs(land, indices.to_vec(), ledger);
        self.colonies.forget_the_eaten(&land.cells);
        self.flies
            .retain(|fly| indices.binary_search(&fly.index).is_err());
    }

    /// Asks `dies` of each creature in these cells, and removes it if so. `indices` must be sorted.
    pub(super) fn kill(
        &mut self,
        land: &mut Land,
        indices: &[usize],
        way: Way,
        ledger: &mut EnergyLedger,
        mut dies: impl FnMut(&mut Body<Genome>) -> bool,
    ) {
        let Land { grid, cells, .. } = land;
        let is_creature = |&index: &usize| (1..FIRST_THING).contains(&cells.occupants[index]);
        let occupied = Vec::from_iter(indices.iter().copied().filter(is_creature));
        for some in occupied.chunk_by(|&one, &next| grid.band_of(one) == grid.band_of(next)) {
            let creature_list = &mut self.creature_lists.bands[grid.band_of(some[0])].creature_list;
            let is_dead = |body: &mut Body<Genome>| {
                some.binary_search(&(body.index as usize)).is_ok() && dies(body)
            };
            for body in creature_list.extract_if(.., is_dead) {
                cells.occupants[body.index as usize] = EMPTY;
                ledger.lost += body.energy;
                self.traces.ends.push(End { body, way });
            }
        }
    }

    pub(super) fn lose_eggs(
        &mut self,
        land: &mut Land,
        mut indices: Vec<usize>,
        ledger: &mut EnergyLedger,
    ) {
        let Land {
            grid, cells, laws, ..
        } = land;
        indices.retain(|&index| cells.terrain[index].eggs() > 0);
        indices.sort_unstable();
        for nests in indices.chunk_by(|&one, &next| grid.band_of(one) == grid.band_of(next)) {
            self.creature_lists.bands[grid.band_of(nests[0])]
                .nests
                .take_from(
                    |index| nests.binary_search(&(index as usize)).is_ok(),
                    |index, egg| {
                        cells.terrain[index as usize].set_eggs(0);
                        ledger.lost += laws.egg_energy(egg.level());
                        true
                    },
                );
        }
    }

    /// Scatters diamonds along the walls in `fallen_walls[first..]`, and adds them to the chronicle.
    pub(super) fn mark_fallen_walls(&mut self, land: &mut Land, first: usize) {
        let mut fallen = land.fallen_walls[first..].to_vec();
        // Sort for determinism, since their order depends on the threads.
        fallen.sort_unstable_by_key(Wall::key);
        let (grid, draws) = (land.grid, land.draws(Purpose::Treasure));
        for wall in fallen {
            self.chronicle.note_fallen_wall(&wall, land);
            for index in wall.flanks().filter_map(|at| grid.find(at)) {
                let is_bare =
                    land.cells.occupants[index] == EMPTY && land.cells.terrain[index].eggs() == 0;
                if is_bare
                    && Chance::percent(TREASURE_PERCENT).passes(draws.draw_at(index as u64) as u16)
                {
                    self.put_thing(land, index, DIAMOND);
                }
            }
        }
    }
}
