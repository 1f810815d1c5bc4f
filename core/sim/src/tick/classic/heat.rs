//! The start of a Classic minute: each creature absorbs sunlight (E5), trades heat with its ground (E6) and
//! rolls its wishes, and its turn is listed.
//!
//! Creatures are taken a chunk at a time. What each needs is gathered into columns, the arithmetic runs down
//! those in vector lanes, and the results are scattered back.

use super::wishes::wishes;
use crate::cells::{Terrain, TerrainFields};
use crate::creature::{Act, Body};
use crate::ground::{MAX_ROCKS, Rock};
use crate::laws::Laws;
use crate::random::WyRand;
use crate::simd::{Halves, with_widest_vectors};
use crate::tick::order::{Turn, Turns, batch_of};
use crate::tick::turn_context::ShortSlot;
use crate::tick::{Minute, Rules};

/// Few enough for the columns to stay in the nearest cache.
const CHUNK: usize = 128;

type Column = [u32; CHUNK];

#[repr(align(64))]
struct Columns {
    cells: Column,
    /// Cut short for a large creature, whose lane is then ignored.
    energies: Column,
    /// The level, above [`Body::act`] and [`Body::ways`].
    poses: Column,
    ground_temperatures: Column,
    /// The terrain, which then becomes part of [`Turn::inputs`].
    turns: Column,
    /// The ground's offset, before and then after.
    offsets: Column,
    batches: Column,
    draws: Halves<CHUNK>,
}

/// A band's cells, and the list of its turns.
pub(super) struct Warming<'a> {
    pub minute: &'a Minute<'a, ()>,
    pub first_index: u32,
    pub terrain: &'a [Terrain],
    pub offsets: &'a mut [i16],
    pub slots: &'a mut [ShortSlot],
    pub turns: &'a mut Turns,
    pub spilled: u64,
}

impl Warming<'_> {
    pub(super) fn run(&mut self, bodies: &mut [Body]) {
        let zeros = [0; CHUNK];
        let mut columns = Columns {
            cells: zeros,
            energies: zeros,
            poses: zeros,
            ground_temperatures: zeros,
            turns: zeros,
            offsets: zeros,
            batches: zeros,
            draws: Halves::ZEROS,
        };
        let (minute, first_index) = (self.minute, self.first_index);
        for (bodies, first_slot) in bodies.chunks_mut(CHUNK).zip((0..).step_by(CHUNK)) {
            columns.gather(
                bodies,
                first_index,
                self.terrain,
                self.offsets,
                &minute.ground.rocks,
            );
            columns.draw(bodies, minute.action_draws);
            let (spilled, highest_level) = with_widest_vectors(
                #[inline(always)]
                || {
                    columns.work_out(
                        bodies.len(),
                        minute.laws,
                        minute.absorbed as u32,
                        first_index,
                    )
                },
            );
            self.spilled += u64::from(spilled);
            if highest_level > minute.laws.narrow.highest_level {
                self.work_out_the_large(bodies, &mut columns);
            } else {
                for (body, &energy) in bodies.iter_mut().zip(&columns.energies) {
                    (body.energy, body.act) = (energy.into(), Act::Due);
                }
            }
            columns.scatter(
                bodies.len(),
                first_slot,
                self.offsets,
                self.slots,
                self.turns,
            );
        }
    }

    /// Stores a chunk's energies, but first works out again, in 64 bits, the creatures that do not fit a lane.
    #[cold]
    fn work_out_the_large(&mut self, bodies: &mut [Body], columns: &mut Columns) {
        let (minute, laws) = (self.minute, self.minute.laws);
        for (lane, body) in (0..CHUNK).zip(bodies) {
            body.act = Act::Due;
            if u32::from(body.level) <= laws.narrow.highest_level {
                body.energy = columns.energies[lane].into();
                continue;
            }
            let (cell, offered) = (columns.cells[lane] as usize, body.energy + minute.absorbed);
            let kept = offered.min(laws.max_energy(body.level));
            let flow = laws.heat_flow(
                laws.temperature(body.level, kept),
                columns.ground_temperatures[lane].into(),
            );
            self.spilled += offered - kept;
            body.energy = kept.wrapping_sub(flow as u64);
            columns.offsets[lane] = (self.offsets[cell] + flow as i16) as u32;
            columns.turns[lane] =
                Turn::inputs_of(self.terrain[cell].into(), <()>::wishes(body, minute).into());
        }
    }
}

/// Each loop is a function of its own, which keeps all that it needs in registers.
impl Columns {
    #[inline(never)]
    fn gather(
        &mut self,
        bodies: &[Body],
        first_index: u32,
        terrain: &[Terrain],
        offsets: &[i16],
        rocks: &[Rock; MAX_ROCKS],
    ) {
        let terrain = &terrain[..offsets.len()];
        for (lane, body) in (0..CHUNK).zip(bodies) {
            let cell = body.index - first_index;
            let (terrain, offset) = (terrain[cell as usize], offsets[cell as usize]);
            self.cells[lane] = cell;
            self.energies[lane] = body.energy as u32;
            self.poses[lane] = body.pose();
            self.turns[lane] = terrain.into();
            self.offsets[lane] = offset as u32;
            self.ground_temperatures[lane] =
                rocks[usize::from(terrain.rock())].temperature(offset) as u32;
        }
    }

    #[inline(never)]
    fn draw(&mut self, bodies: &[Body], draws: WyRand) {
        for (lane, body) in (0..CHUNK).zip(bodies) {
            self.draws.set(lane, draws.draw_at(body.index.into()));
        }
    }

    /// Returns the energy that was spilled, and the highest level. Its sums wrap, as a check for overflow would
    /// keep it from vectorising.
    #[inline(always)]
    fn work_out(
        &mut self,
        count: usize,
        laws: &Laws,
        absorbed: u32,
        first_index: u32,
    ) -> (u32, u32) {
        let (narrow, mut spilled, mut highest_level) = (laws.narrow, 0_u32, 0);
        for lane in 0..count.min(CHUNK) {
            let (level, head) = (self.poses[lane] >> 16 & 31, self.poses[lane] & 7);
            let offered = self.energies[lane].wrapping_add(absorbed);
            let kept = offered.min(narrow.max_energy(level));
            spilled = spilled.wrapping_add(if level > narrow.highest_level {
                0
            } else {
                offered - kept
            });
            highest_level = level.max(highest_level);
            let flow = laws.heat_flow(
                narrow.temperature(level, kept).into(),
                self.ground_temperatures[lane].into(),
            ) as u32;
            let energy = kept.wrapping_sub(flow);
            let wishes = wishes(
                laws,
                self.draws.get(lane),
                narrow.is_warm_enough_to_lay(level, energy),
                head,
            );
            self.turns[lane] = Turn::inputs_of(self.turns[lane], wishes);
            self.energies[lane] = energy;
            self.offsets[lane] = self.offsets[lane].wrapping_add(flow);
            self.batches[lane] = batch_of(level, self.cells[lane].wrapping_add(first_index));
        }
        (spilled, highest_level)
    }

    #[inline(never)]
    fn scatter(
        &self,
        count: usize,
        first_slot: u32,
        offsets: &mut [i16],
        slots: &mut [ShortSlot],
        turns: &mut Turns,
    ) {
        let slots = &mut slots[..offsets.len()];
        for (lane, slot) in (0..count.min(CHUNK)).zip(first_slot..) {
            let cell = self.cells[lane];
            (offsets[cell as usize], slots[cell as usize]) =
                (self.offsets[lane] as i16, slot as ShortSlot);
            turns.add(
                self.batches[lane],
                Turn {
                    cell,
                    slot,
                    inputs: self.turns[lane],
                },
            );
        }
    }
}
