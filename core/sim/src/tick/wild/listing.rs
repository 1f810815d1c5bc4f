//! Rolls the wishes of a band's Wild creatures and lists their turns, a chunk at a time and in vector lanes.

use super::wishes::{Stance, TurnRolls};
use crate::cells::Terrain;
use crate::creature::{Act, Body};
use crate::random::WyRand;
use crate::simd::{Halves, with_widest_vectors};
use crate::tick::Minute;
use crate::tick::order::{Turn, Turns, batch_of};
use crate::tick::turn_context::ShortSlot;
use crate::wild::genome::Genome;
use crate::{Genes, Motive, Organs};

const CHUNK: usize = 128;

#[repr(align(64))]
struct Columns {
    cells: [u32; CHUNK],
    slots: [u32; CHUNK],
    /// The terrain, and then [`Turn::inputs`].
    inputs: [u32; CHUNK],
    batches: [u32; CHUNK],
    stances: [u32; CHUNK],
    organs: [u32; CHUNK],
    gene_steps: Halves<CHUNK>,
    draws: Halves<CHUNK>,
}

pub(super) struct Listing<'a> {
    pub minute: &'a Minute<'a, Genome>,
    pub first_index: u32,
    pub terrain: &'a [Terrain],
    pub slots: &'a mut [ShortSlot],
    /// The slots of those that have no energy left.
    pub starved: &'a mut Vec<u32>,
}

impl Listing<'_> {
    pub(super) fn run(&mut self, bodies: &mut [Body<Genome>], turns: &mut Turns) {
        let zeros = [0; CHUNK];
        let mut columns = Columns {
            cells: zeros,
            slots: zeros,
            inputs: zeros,
            batches: zeros,
            stances: zeros,
            organs: zeros,
            gene_steps: Halves::ZEROS,
            draws: Halves::ZEROS,
        };
        for (bodies, first_slot) in bodies.chunks_mut(CHUNK).zip((0..).step_by(CHUNK)) {
            let count = self.gather(bodies, first_slot, &mut columns).min(CHUNK);
            columns.draw(count, self.minute.action_draws, self.first_index);
            with_widest_vectors(
                #[inline(always)]
                || columns.roll(count, self.first_index),
            );
            for lane in 0..count {
                let turn = Turn {
                    cell: columns.cells[lane],
                    slot: columns.slots[lane],
                    inputs: columns.inputs[lane],
                };
                turns.add(columns.batches[lane], turn);
            }
        }
    }

    /// Leaves out those that have starved or are digesting, and returns how many lanes are filled.
    #[inline(never)]
    fn gather(
        &mut self,
        bodies: &mut [Body<Genome>],
        first_slot: u32,
        columns: &mut Columns,
    ) -> usize {
        let (laws, first_index, terrain) = (self.minute.laws, self.first_index, self.terrain);
        let (slots, mut count) = (&mut self.slots[..terrain.len()], 0);
        for (body, slot) in bodies.iter_mut().zip(first_slot..) {
            let (cell, lane) = (body.index - first_index, count % CHUNK);
            slots[cell as usize] = slot as ShortSlot;
            if body.energy == 0 {
                note_starved(self.starved, slot);
            } else if body.heredity.rest_minutes > 0 {
                body.heredity.rest_minutes -= 1;
                body.heredity.set_motive(Motive::Digesting);
                body.act = Act::Wait;
            } else {
                body.act = Act::Due;
                let genes = body.heredity.genes();
                (columns.cells[lane], columns.slots[lane]) = (cell, slot);
                columns.inputs[lane] = terrain[cell as usize].into();
                columns.stances[lane] = Stance::of(body, laws).0;
                columns.organs[lane] = genes.organs.bits().into();
                columns.gene_steps.set(lane, genes.steps());
                count += 1;
            }
        }
        count
    }
}

#[cold]
fn note_starved(starved: &mut Vec<u32>, slot: u32) {
    starved.push(slot);
}

impl Columns {
    #[inline(never)]
    fn draw(&mut self, count: usize, draws: WyRand, first_index: u32) {
        for lane in 0..count.min(CHUNK) {
            self.draws
                .set(lane, draws.draw_at((self.cells[lane] + first_index).into()));
        }
    }

    #[inline(always)]
    fn roll(&mut self, count: usize, first_index: u32) {
        for lane in 0..count.next_multiple_of(8).min(CHUNK) {
            let mut genes = Genes::from_steps(self.gene_steps.get(lane));
            genes.organs = Organs::from_bits(self.organs[lane] as u8);
            let stance = Stance(self.stances[lane]);
            let wishes = TurnRolls(self.draws.get(lane)).wishes(genes, stance);
            self.inputs[lane] = Turn::inputs_of(self.inputs[lane] & 0xFFFF, wishes.0.into());
            self.batches[lane] = batch_of(
                stance.level().into(),
                self.cells[lane].wrapping_add(first_index),
            );
        }
    }
}
