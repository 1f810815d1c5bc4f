//! Phase 1 of a minute: the work that one band can do without its neighbours.

use super::seams::Seam;
use super::turn_context::{CLAIMED, Patch, ShortSlot, TurnContext, slot_at};
use super::{Minute, Rules, WorkerScratch};
use crate::Direction;
use crate::cells::{EMPTY, TerrainFields};
use crate::creature::{Act, Body};
use crate::ground::TILE_CELLS;
use crate::life::Band;
use crate::random::scale;
use crate::simd::with_widest_vectors;

/// With more creatures than this to a tile of ground, hardly a tile is without one.
const CROWD_PER_TILE: usize = 16;

pub(super) struct Job<'a, H> {
    pub number: usize,
    pub band: &'a mut Band<H>,
    pub seams: &'a mut [Seam<H>; 2],
    pub patch: Patch<'a>,
    pub offsets: &'a mut [i16],
}

/// Working space for hatching.
pub(super) struct HatchScratch {
    /// Keyed by the low 16 bits of a cell's index: whether a hatchling there may have eggs to eat. Its size avoids
    /// a bounds check per egg. It is all false between bands.
    sieve: Box<[bool; 1 << u16::BITS]>,
    /// The places in their list of the eggs that may hatch.
    ripe: Vec<u32>,
}

impl Default for HatchScratch {
    fn default() -> Self {
        Self {
            sieve: Box::new([false; _]),
            ripe: Vec::new(),
        }
    }
}

impl<H: Rules> Job<'_, H> {
    pub(super) fn run(mut self, minute: &Minute<H>, scratch: &mut WorkerScratch<H>) {
        minute.ground.fade_offsets(
            self.offsets,
            &mut self.band.awake,
            &mut scratch.tally.ledger,
        );
        if self.band.creature_list.is_empty() && self.band.nests.egg_count() == 0 {
            return;
        }
        scratch.creature_minutes += self.band.creature_list.len() as u64;
        scratch.tally.cover(&self.patch);
        warm(self.patch.terrain);
        warm(self.patch.occupants);

        H::list_turns(&mut self, minute, scratch);
        with_widest_vectors(
            #[inline(always)]
            || self.hatch(minute, &mut scratch.tally.slots, &mut scratch.hatching),
        );

        let creature_list = &mut self.band.creature_list;
        let mut stage = TurnContext {
            minute,
            patch: self.patch,
            creature_list,
            tally: &mut scratch.tally,
        };
        stage.claim_edge_rows(minute.grid.rows_of_band(self.number));
        stage.play(&mut scratch.turns);
        stage.hand_over(self.seams);
        stage.remove_the_gone();
        self.band.nests.add_all(&scratch.tally.laid);
        scratch.tally.laid.clear();
    }

    /// Wakes the tiles of ground under creatures, which are about to exchange heat with them.
    pub(super) fn wake_tiles(&mut self) {
        let Band {
            creature_list,
            awake,
            ..
        } = &mut *self.band;
        if creature_list.len() > CROWD_PER_TILE * awake.len() {
            // In a crowd, fading a few needless tiles costs less than finding them.
            awake.fill(true);
        } else if awake.contains(&false) {
            for body in creature_list {
                awake[(body.index as usize - self.patch.first_index) / TILE_CELLS] = true;
            }
        }
    }

    /// Hatches ripe eggs, and lets hatchlings eat the other eggs in their cells (C8). They first act next
    /// minute.
    #[inline(always)]
    fn hatch(
        &mut self,
        minute: &Minute<H>,
        slots: &mut [ShortSlot],
        HatchScratch { sieve, ripe }: &mut HatchScratch,
    ) {
        let (
            Band {
                creature_list,
                nests,
                ..
            },
            laws,
        ) = (&mut *self.band, minute.laws);
        let Patch {
            first_index,
            occupants,
            terrain,
        } = &mut self.patch;
        let (first_index, occupants, terrain) = (*first_index, &mut **occupants, &mut **terrain);
        let cell_of = move |index: u32| index as usize - first_index;
        let first_hatchling = creature_list.len();

        nests.list_ripe(
            minute.now,
            ripe,
            #[inline(always)]
            |index| occupants[cell_of(index)] == EMPTY,
        );
        nests.take_listed(
            ripe,
            #[inline(always)]
            |index, egg, heredity| {
                let cell = cell_of(index);
                if occupants[cell] != EMPTY {
                    return false;
                }
                let head =
                    Direction::new(scale(minute.hatch_draws.draw_at(index.into()) as u16, 6) as u8);
                let energy = laws.egg_energy(egg.level());
                let eggs_left = terrain[cell].eggs() - 1;
                terrain[cell].set_eggs(eggs_left);
                // `CLAIMED` is borrowed here to mark hatchlings, and is cleared below.
                occupants[cell] = egg.level() | CLAIMED;
                sieve[usize::from(index as u16)] |= eggs_left > 0;
                slots[cell] = creature_list.len() as ShortSlot;
                let mut body = Body::born(minute.now, index as usize, egg.level(), head, energy);
                body.act = Act::Hatch;
                creature_list.push(body.with(heredity));
                true
            },
        );

        if creature_list.len() == first_hatchling {
            return;
        }
        nests.take_from(
            |index| sieve[usize::from(index as u16)],
            |index, egg| {
                let cell = cell_of(index);
                if occupants[cell] & CLAIMED == 0 {
                    return false;
                }
                let slot = slot_at(creature_list, slots[cell], index as usize);
                let young = &mut creature_list[slot as usize];
                let fed = young.energy + laws.egg_energy(egg.level());
                let eats = !laws.is_nearly_full(young.level, young.energy)
                    && fed < laws.max_energy(young.level);
                if eats {
                    young.energy = fed;
                    let eggs_left = terrain[cell].eggs() - 1;
                    terrain[cell].set_eggs(eggs_left);
                }
                eats
            },
        );
        for young in &creature_list[first_hatchling..] {
            occupants[cell_of(young.index)] = young.level;
            sieve[usize::from(young.index as u16)] = false;
        }
        nests.tidy();
    }
}

/// Prefetches a slice by reading each cache line in order, so that later random reads hit the cache.
fn warm<T: Copy + Into<u32>>(cells: &[T]) {
    let lines = cells.iter().step_by(64 / size_of::<T>());
    std::hint::black_box(lines.fold(0u32, |sum, &cell| sum ^ cell.into()));
}
