//! Applies the actions of one band's or seam's creatures to its cells (C4 to C7).

use std::ops::Range;

use super::occupant_grid::OccupantGrid;
use super::order::{Turn, Turns};
use super::surroundings::Surroundings;
use super::views::{CHUNK, Views};
use super::{Minute, Rules, cutter};
use crate::EnergyLedger;
use crate::cells::{EMPTY, Terrain, TerrainFields};
use crate::creature::{Act, Body, GONE};
use crate::egg_list::{Laid, PackedEgg};
use crate::lists::keep_where;
use crate::map::sides::Side;
use crate::wild::diet::Intakes;
use crate::wild::endings::End;

/// Set in an occupant byte while a deferred turn, or another band's creature, can touch that cell.
pub(super) const CLAIMED: u8 = 0x80;
/// An egg is at most this many levels below its parent (C7).
pub(super) const EGG_GAP: u8 = 4;

/// The low 16 bits of a slot (an index in a creature list), to save cache. See [`slot_at`].
pub(super) type ShortSlot = u16;

/// A run of cells that one thread has to itself.
pub(super) struct Patch<'a> {
    pub first_index: usize,
    pub occupants: &'a mut [u8],
    pub terrain: &'a mut [Terrain],
}

impl<'a> Patch<'a> {
    pub(super) fn cutter(
        occupants: &'a mut [u8],
        terrain: &'a mut [Terrain],
    ) -> impl FnMut(Range<usize>) -> Self {
        let (mut occupants, mut terrain) = (cutter(occupants), cutter(terrain));
        move |span| Self {
            first_index: span.start,
            occupants: occupants(span.clone()),
            terrain: terrain(span),
        }
    }
}

/// One thread's working lists for the current patch, and its accumulated results for the minute.
#[derive(Default)]
pub(super) struct Tally<H> {
    /// For each occupied cell of the patch, its creature's index in the list. Other entries are stale.
    pub slots: Vec<ShortSlot>,
    /// Those of a batch's creatures that do more than move or spin.
    pub busy: Vec<u32>,
    /// The slots of creatures whose bump has not been charged yet.
    pub bumpers: Vec<u32>,
    pub gone: Vec<u32>,
    pub views: Views,
    pub laid: Vec<Laid<H>>,
    /// For each bumper, the side that it hit (ignoring wear) and that side's strength.
    pub targets: Vec<(Side, u64)>,
    /// The damage to apply to each side at the end of the minute.
    pub bumps: Vec<(Side, u64)>,
    /// Wild only.
    pub ends: Vec<End>,
    /// Wild only.
    pub intakes: Intakes,
    pub ledger: EnergyLedger,
}

impl<H> Tally<H> {
    pub(super) fn cover(&mut self, patch: &Patch) {
        if self.slots.len() < patch.occupants.len() {
            self.slots.resize(patch.occupants.len(), 0);
        }
    }
}

/// Recovers the full slot of the creature at cell `index`, by trying each slot with these low 16 bits.
#[inline]
pub(super) fn slot_at<H>(creature_list: &[Body<H>], short: ShortSlot, index: usize) -> u32 {
    let mut slot = usize::from(short);
    while creature_list[slot].index as usize != index || creature_list[slot].level == GONE {
        slot += 1 << ShortSlot::BITS;
    }
    slot as u32
}

/// Everything needed to play the turns of one band or seam.
pub(super) struct TurnContext<'a, 'minute, H: Rules> {
    pub minute: &'a Minute<'minute, H>,
    pub patch: Patch<'a>,
    pub creature_list: &'a mut Vec<Body<H>>,
    pub tally: &'a mut Tally<H>,
}

impl<H: Rules> TurnContext<'_, '_, H> {
    pub(super) fn play(&mut self, turns: &mut Turns) {
        turns.drain(self.minute.colours, |level, batch| {
            if self.tally.busy.len() < batch.len() + CHUNK {
                self.tally.busy.resize(batch.len() + CHUNK, 0);
            }
            H::play_batch(self, level, batch);
        });
        self.charge_bumpers();
    }

    pub(super) fn cell_of(&self, slot: usize) -> usize {
        self.creature_list[slot].index as usize - self.patch.first_index
    }

    pub(super) fn cell_beside(&self, slot: usize, way: u8) -> usize {
        self.cell_of(slot)
            .wrapping_add(self.minute.steps[usize::from(way & 7)])
    }

    #[inline]
    pub(super) fn cell_behind(&self, slot: usize) -> usize {
        let step = self.minute.steps[usize::from(self.creature_list[slot].head())];
        self.cell_of(slot).wrapping_sub(step)
    }

    /// `None` if the turn must be deferred to a seam.
    #[inline]
    pub(super) fn surroundings(&mut self, cell: usize) -> Option<Surroundings> {
        let grid = OccupantGrid::new(
            self.patch.occupants,
            &mut self.tally.slots,
            self.minute.grid.stride,
        );
        grid.look(cell)
    }

    /// Rebuilds the [`Turn`] of a creature that has yet to act.
    #[inline]
    pub(super) fn turn_in(&self, slot: usize) -> Turn {
        let (body, cell) = (&self.creature_list[slot], self.cell_of(slot));
        Turn::new(
            slot,
            cell,
            self.patch.terrain[cell],
            H::wishes(body, self.minute),
        )
    }

    #[inline]
    pub(super) fn neighbour(&self, slot: usize, way: u8) -> usize {
        let cell = self.cell_beside(slot, way);
        slot_at(
            self.creature_list,
            self.tally.slots[cell],
            cell + self.patch.first_index,
        ) as usize
    }

    /// Removes the neighbour in one direction and returns its energy.
    fn swallow(&mut self, slot: usize, way: u8) -> u64 {
        let (cell, victim_slot) = (self.cell_beside(slot, way), self.neighbour(slot, way));
        if self.creature_list[victim_slot].act == Act::Owing {
            self.charge_bumper(victim_slot);
        }
        self.patch.occupants[cell] = EMPTY;
        self.tally.gone.push(victim_slot as u32);
        let victim = &mut self.creature_list[victim_slot];
        victim.level = GONE;
        victim.energy
    }

    /// Merges with the neighbour in direction `way`, gaining a level (C6).
    pub(super) fn combine(&mut self, slot: usize, way: u8) {
        let (cell, gained) = (self.cell_of(slot), self.swallow(slot, way));
        let body = &mut self.creature_list[slot];
        body.energy += gained;
        body.level += 1;
        body.face(body.head(), way);
        self.patch.occupants[cell] = body.level;
    }

    /// Eats the creature ahead (C5).
    pub(super) fn eat(&mut self, slot: usize) {
        let gained = self.swallow(slot, self.creature_list[slot].head());
        self.gain(slot, gained);
    }

    /// Adds energy, up to the creature's maximum (E7).
    #[inline]
    pub(super) fn gain(&mut self, slot: usize, quanta: u64) {
        let body = &mut self.creature_list[slot];
        let offered = body.energy + quanta;
        body.energy = offered.min(self.minute.laws.max_energy(body.level));
        self.tally.ledger.spilled += offered - body.energy;
    }

    /// Lays an egg in the cell behind (C7).
    pub(super) fn lay(&mut self, slot: usize, level: u8, heredity: H) {
        let (laws, behind, body) = (
            self.minute.laws,
            self.cell_behind(slot),
            &mut self.creature_list[slot],
        );
        body.energy -= laws.egg_energy(level);
        let terrain = &mut self.patch.terrain[behind];
        terrain.set_eggs(terrain.eggs() + 1);
        self.tally.laid.push(Laid {
            index: (behind + self.patch.first_index) as u32,
            egg: PackedEgg::new(level, self.minute.now + laws.hatch_minutes(level)),
            heredity,
        });
    }

    /// Removes `GONE` creatures, filling each hole from the end of the list.
    pub(super) fn remove_the_gone(&mut self) {
        let kept = self.creature_list.len() - self.tally.gone.len();
        // There are as many holes before `kept` as there are live creatures after it.
        let holes = keep_where(&mut self.tally.gone, |&slot| (slot as usize) < kept);
        let (front, back) = self.creature_list.split_at_mut(kept);
        let spares = keep_where(back, |body| body.level != GONE);
        for (&hole, spare) in holes.iter().zip(spares) {
            front[hole as usize] = *spare;
        }
        self.tally.gone.clear();
        self.creature_list.truncate(kept);
    }
}
