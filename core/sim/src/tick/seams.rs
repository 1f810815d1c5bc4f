//! Phase 2 of a minute: the creatures near band edges, whose turns were deferred.

use std::ops::Range;

use super::order::Turn;
use super::surroundings::EACH_BYTE;
use super::turn_context::{CLAIMED, Patch, ShortSlot, Tally, TurnContext, slot_at};
use super::{Minute, Rules, WorkerScratch};
use crate::cells::FIRST_THING;
use crate::creature::{Act, Body, GONE};
use crate::egg_list::Laid;
use crate::grid::Grid;
use crate::life::Band;

/// Claims are cleared this many cells at a time.
const BLOCK: usize = 64;

#[derive(Default)]
pub(super) struct Seam<H> {
    /// The deferred creatures, and those that they might eat or combine with.
    pub creature_list: Vec<Body<H>>,
    /// The indices of every cell that they occupy or can touch. Meaningless while the list is empty.
    pub span: Range<usize>,
    pub laid: Vec<Laid<H>>,
}

impl<H: Rules> Seam<H> {
    /// A creature that has yet to act extends the span by a row each way.
    fn measure_span(&mut self, stride: usize) {
        let (mut start, mut end) = (usize::MAX, 0);
        for body in &self.creature_list {
            let (index, reach) = (
                body.index as usize,
                usize::from(body.act == Act::Due) * stride,
            );
            (start, end) = (start.min(index - reach), end.max(index + reach + 1));
        }
        self.span = start..end;
    }

    /// Moves the seam's creatures and eggs to the bands that they are now in.
    pub(super) fn disband(&mut self, grid: &Grid, bands: &mut [Band<H>]) {
        for body in self.creature_list.drain(..) {
            bands[grid.band_of(body.index as usize)]
                .creature_list
                .push(body);
        }
        for laid in self.laid.drain(..) {
            bands[grid.band_of(laid.index as usize)].nests.add(laid);
        }
    }

    pub(super) fn run(&mut self, patch: Patch, minute: &Minute<H>, scratch: &mut WorkerScratch<H>) {
        let tally = &mut scratch.tally;
        tally.cover(&patch);
        scratch.turns.list(&mut self.creature_list, |body, slot| {
            let cell = body.index as usize - patch.first_index;
            tally.slots[cell] = slot as ShortSlot;
            let turn = || Turn::new(slot, cell, patch.terrain[cell], H::wishes(body, minute));
            (body.act == Act::Due).then(turn)
        });
        let mut stage = TurnContext {
            minute,
            patch,
            creature_list: &mut self.creature_list,
            tally,
        };
        stage.play(&mut scratch.turns);
        stage.remove_the_gone();
        self.laid.append(&mut tally.laid);
    }
}

/// Merges non-empty seams whose spans overlap. `seams` must be in order down the map.
pub(super) fn join_overlapping<H>(seams: &mut [Seam<H>]) {
    for later in 1..seams.len() {
        let (before, rest) = seams.split_at_mut(later);
        let seam = &mut rest[0];
        for earlier in before
            .iter_mut()
            .rev()
            .filter(|earlier| !earlier.creature_list.is_empty())
        {
            if seam.creature_list.is_empty() || earlier.span.end <= seam.span.start {
                break;
            }
            seam.span =
                seam.span.start.min(earlier.span.start)..seam.span.end.max(earlier.span.end);
            // Take the earlier list's allocation, or a chain of merges would leave a large one in every seam.
            let own = std::mem::replace(
                &mut seam.creature_list,
                std::mem::take(&mut earlier.creature_list),
            );
            seam.creature_list.extend(own);
        }
    }
}

impl<H: Rules> TurnContext<'_, '_, H> {
    /// Claims the rows that the bands above and below can reach into.
    pub(super) fn claim_edge_rows(&mut self, rows: Range<u32>) {
        let grid = &self.minute.grid;
        let edges = [
            (rows.start > 0, rows.start),
            (rows.end < grid.height, rows.end - 1),
        ];
        for (_, row) in edges
            .into_iter()
            .filter(|&(has_band_beyond, _)| has_band_beyond)
        {
            let cells = &mut self.patch.occupants[grid.row_start(row) - self.patch.first_index..];
            cells[..grid.width as usize]
                .iter_mut()
                .for_each(|occupant| *occupant |= CLAIMED);
        }
    }

    /// Defers a creature's turn to the seam, and claims the cells around it so that later turns there defer
    /// too.
    pub(super) fn put_off(&mut self, cell: usize) {
        self.patch.occupants[cell] |= CLAIMED;
        for step in &self.minute.steps[..6] {
            if let Some(occupant) = self.patch.occupants.get_mut(cell.wrapping_add(*step)) {
                *occupant |= CLAIMED;
            }
        }
    }

    /// Clears all claims, and moves every creature on a claimed cell to the nearer seam.
    #[inline(never)]
    pub(super) fn hand_over(&mut self, seams: &mut [Seam<H>; 2]) {
        let middle = self.patch.occupants.len() / 2;
        let (creature_list, Tally { slots, gone, .. }) =
            (&mut self.creature_list[..], &mut *self.tally);
        for (block, first_cell) in self
            .patch
            .occupants
            .chunks_mut(BLOCK)
            .zip((0..).step_by(BLOCK))
        {
            let mut standing = match block.first_chunk_mut() {
                Some(whole) => lift_claims(whole),
                None => {
                    let mut padded = [0; BLOCK];
                    padded[..block.len()].copy_from_slice(block);
                    let standing = lift_claims(&mut padded);
                    block.copy_from_slice(&padded[..block.len()]);
                    standing
                }
            };
            while standing != 0 {
                let cell = first_cell + standing.trailing_zeros() as usize;
                standing &= standing - 1;
                let slot = slot_at(creature_list, slots[cell], cell + self.patch.first_index);
                let body = &mut creature_list[slot as usize];
                seams[usize::from(cell >= middle)].creature_list.push(*body);
                body.level = GONE;
                gone.push(slot);
            }
        }
        for seam in seams {
            seam.measure_span(self.minute.grid.stride);
        }
    }
}

/// Clears a block's claims, and returns a bit for each claimed cell that holds a creature.
#[inline]
fn lift_claims(block: &mut [u8; BLOCK]) -> u64 {
    const TOP_BITS: u64 = CLAIMED as u64 * EACH_BYTE;
    /// Multiplying by this gathers the top bits of a word's bytes in its highest byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let (words, _) = block.as_chunks_mut::<8>();
    if words
        .iter()
        .fold(0, |all, word| all | u64::from_le_bytes(*word))
        & TOP_BITS
        == 0
    {
        return 0;
    }
    words.iter_mut().rev().fold(0, |cells, bytes| {
        let word = u64::from_le_bytes(*bytes);
        let occupants = word & !TOP_BITS;
        *bytes = occupants.to_le_bytes();
        let is_filled = occupants + 0x7F * EACH_BYTE;
        let is_lifeless = occupants + u64::from(CLAIMED - FIRST_THING) * EACH_BYTE;
        cells << 8 | (word & is_filled & !is_lifeless & TOP_BITS).wrapping_mul(GATHER) >> 56
    })
}
