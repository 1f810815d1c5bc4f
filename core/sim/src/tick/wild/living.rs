//! Light, heat and upkeep (V3, V4).

use crate::EnergyLedger;
use crate::cells::{EMPTY, TerrainFields};
use crate::creature::{Act, GONE};
use crate::tick::band::Job;
use crate::tick::order::Turn;
use crate::tick::turn_context::ShortSlot;
use crate::tick::{Minute, Rules, WorkerScratch};
use crate::wild::climate::{BLOCK_SIDE, Climate};
use crate::wild::endings::{End, Way};
use crate::wild::genome::Genome;
use crate::wild::lineages::MAX_LIVING;

/// Creature counts for each 8×8 block of a band, used to share out light and forage.
#[derive(Default)]
pub(in crate::tick) struct Crowds {
    /// For each creature, its index in `kin_counts`: block × [`MAX_LIVING`] + lineage slot.
    places: Vec<u32>,
    /// The creatures in each block.
    counts: Vec<u8>,
    /// The creatures of each lineage in each block. All zero between bands.
    kin_counts: Vec<u8>,
}

impl Job<'_, Genome> {
    #[inline(never)]
    fn count_crowds(&self, minute: &Minute<Genome>, crowds: &mut Crowds) {
        let grid = minute.grid;
        let columns = grid.width.div_ceil(BLOCK_SIDE);
        crowds.counts.clear();
        crowds
            .counts
            .resize((columns * grid.band_rows.div_ceil(BLOCK_SIDE)) as usize, 0);
        let first_row = grid.rows_of_band(self.number).start;
        crowds
            .kin_counts
            .resize(crowds.counts.len() * MAX_LIVING, 0);
        let (counts, kin_counts) = (&mut crowds.counts[..], &mut crowds.kin_counts[..]);
        crowds.places.clear();
        crowds
            .places
            .extend(self.band.creature_list.iter().map(|body| {
                let at = grid.hex(body.index as usize);
                let (column, row) = (at.column() as u32, at.r as u32 - first_row);
                let block = row / BLOCK_SIDE * columns + column / BLOCK_SIDE;
                counts[block as usize] += 1;
                let place = block as usize * MAX_LIVING + body.heredity.lineage_slot();
                kin_counts[place] += 1;
                place as u32
            }));
    }

    /// Each creature feeds, trades heat with its ground and pays its upkeep.
    #[inline(never)]
    fn keep_accounts(
        &mut self,
        minute: &Minute<Genome>,
        crowds: &Crowds,
        ledger: &mut EnergyLedger,
    ) {
        let (climate, laws, rocks) = (&minute.climate, minute.laws, &minute.ground.rocks);
        let (offsets, first_index) = (&mut *self.offsets, self.patch.first_index);
        let terrain = &self.patch.terrain[..offsets.len()];
        let (counts, kin_counts) = (&crowds.counts[..], &crowds.kin_counts[..]);
        let mut sums = EnergyLedger::default();
        for (body, &place) in self.band.creature_list.iter_mut().zip(&crowds.places) {
            let (cell, place, level) = (
                body.index as usize - first_index,
                place as usize,
                body.level,
            );
            let crowd = Climate::crowd(counts[place / MAX_LIVING], kin_counts[place]);
            let (rock, offset) = (terrain[cell].rock(), &mut offsets[cell]);
            let ground_temperature = rocks[usize::from(rock)].temperature(*offset);
            let living = climate.living(body.heredity, level, rock, crowd, ground_temperature);
            let offered = body.energy + living.light + living.forage;
            let fed = offered.min(laws.max_energy(level));
            let flow = laws.heat_flow(laws.temperature(level, fed), ground_temperature);
            *offset += flow as i16;
            let warmed = fed.wrapping_sub(flow as u64);
            let cost = living.cost.min(warmed);
            (body.energy, body.act) = (warmed - cost, Act::Due);
            sums.sun += living.light;
            sums.foraged += living.forage;
            sums.spilled += offered - fed;
            sums.spent += cost;
        }
        *ledger += sums;
    }

    /// Updates each creature's energy, and then lists its turn, or removes it if it has starved.
    #[inline(never)]
    pub(super) fn live(&mut self, minute: &Minute<Genome>, scratch: &mut WorkerScratch<Genome>) {
        let WorkerScratch {
            turns,
            tally,
            crowds,
            ..
        } = scratch;
        self.count_crowds(minute, crowds);
        self.keep_accounts(minute, crowds, &mut tally.ledger);
        crowds.kin_counts.fill(0);
        let (terrain, first_index) = (&*self.patch.terrain, self.patch.first_index);
        let slots = &mut tally.slots[..terrain.len()];
        let creature_list = &mut self.band.creature_list;
        turns.list(creature_list, |body, slot| {
            let cell = body.index as usize - first_index;
            let turn = Turn::new(
                body,
                slot,
                cell,
                terrain[cell],
                Genome::wishes(body, minute),
            );
            slots[cell] = slot as ShortSlot;
            (body.energy > 0).then_some(turn)
        });
        for (slot, body) in creature_list.iter_mut().enumerate() {
            if body.energy == 0 {
                tally.ends.push(End {
                    body: *body,
                    way: Way::Starved,
                });
                tally.gone.push(slot as u32);
                (
                    self.patch.occupants[body.index as usize - first_index],
                    body.level,
                ) = (EMPTY, GONE);
            }
        }
    }
}
