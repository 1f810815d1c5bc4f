//! What a creature does with its turn in Classic (C10).
//!
//! Creatures of one level and colour cannot affect one another, and their choices defeat branch prediction.
//! So each is packed into a *situation*, which indexes a lookup table, and moves and spins are branchless.

use super::wishes::{HEAD_SHIFT, SHUNS_BUMPING, SHUNS_LAYING, SHUNS_SPINNING, SPINS_UP};
use crate::cells::{EMPTY, MAX_EGGS, OFF_MAP, TerrainFields};
use crate::creature::{Act, Body, GONE};
use crate::grid::Grid;
use crate::random::scale;
use crate::tick::occupant_grid::OccupantGrid;
use crate::tick::order::Turn;
use crate::tick::surroundings::{Reach, WALLED};
use crate::tick::turn_context::{EGG_GAP, Tally, TurnContext};
use crate::tick::views::{CHUNK, View};
use crate::{MAX_LEVEL, PREY_GAP};

// Bits 0 and 1 of a situation: what is ahead of the creature. Anything else in its way is 0.
const ROOM: u32 = 1;
const PREY: u32 = 2;
const WALL: u32 = 3;
// Bit positions. Between these two are the creature's wishes (see `wishes.rs`).
const HAS_MATE: u32 = 2;
const IS_DEFERRED: u32 = HEAD_SHIFT + 3;
const SITUATIONS: usize = 2 << IS_DEFERRED;

#[inline(always)]
fn situation(level: u8, view: View, wishes: u32) -> u32 {
    let ahead = view.towards(wishes >> HEAD_SHIFT);
    let is_prey = ahead.wrapping_sub(1) < level.saturating_sub(PREY_GAP);
    let is_wall = (ahead >= WALLED) & (ahead != WALLED | OFF_MAP);
    let has_mate = view.has(level..level + u8::from(level < MAX_LEVEL));
    wishes
        | (u32::from(ahead == EMPTY) * ROOM)
        | (u32::from(is_prey) * PREY)
        | (u32::from(is_wall) * WALL)
        | u32::from(has_mate) << HAS_MATE
        | u32::from(view.is_claimed()) << IS_DEFERRED
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Choice {
    /// The change in the creature's cell index.
    step: i32,
    /// As [`Body::ways`] holds them.
    ways: u8,
    act: Act,
    /// 1 if there is more to do than to move or spin.
    is_busy: u8,
}

/// The lookup table from situation to choice.
pub(in crate::tick) struct Choices([Choice; SITUATIONS]);

impl Choices {
    pub(in crate::tick) fn new(grid: &Grid) -> Self {
        let steps = grid.steps();
        Self(std::array::from_fn(|situation| decide(situation, &steps)))
    }

    /// Returns how many it has listed in `busy`.
    #[inline(never)]
    fn apply<'a>(
        &self,
        turns: impl Iterator<Item = (&'a Turn, &'a u32)>,
        mut grid: OccupantGrid,
        bodies: &mut [Body],
        busy: &mut [u32; CHUNK],
    ) -> usize {
        let mut busy_count = 0;
        turns.for_each(|(turn, &situation)| {
            let (body, choice) = (
                &mut bodies[turn.slot as usize],
                &self.0[situation as usize % SITUATIONS],
            );
            if body.level != GONE {
                grid.step(
                    turn.cell as usize,
                    choice.step as isize,
                    body.level,
                    turn.slot,
                );
                (body.index, body.ways, body.act) = (
                    body.index.wrapping_add_signed(choice.step),
                    choice.ways,
                    choice.act,
                );
                busy[busy_count % CHUNK] = turn.slot;
                busy_count += usize::from(choice.is_busy);
            }
        });
        busy_count
    }
}

fn decide(situation: usize, steps: &[usize; 8]) -> Choice {
    let has = |bit: u32| situation >> bit & 1 == 1;
    let (head, step) = (
        (situation >> HEAD_SHIFT) as u8 & 7,
        steps[situation >> HEAD_SHIFT & 7] as i32,
    );
    let act = match situation as u32 & 3 {
        _ if has(IS_DEFERRED) => Act::Due,
        _ if has(HAS_MATE) => Act::Combine,
        PREY => Act::Eat,
        _ if !has(SHUNS_LAYING) => Act::Lay,
        _ if !has(SHUNS_SPINNING) => Act::Spin,
        WALL if !has(SHUNS_BUMPING) => Act::Bump,
        ROOM => Act::Move,
        _ => Act::Spin,
    };
    let spin = match act {
        Act::Spin if has(SPINS_UP) => 1,
        Act::Spin => 5,
        _ => 0,
    };
    Choice {
        step: if act == Act::Move { step } else { 0 },
        ways: Body::ways_of((head + spin) % 6, head),
        act,
        is_busy: u8::from(!matches!(act, Act::Move | Act::Spin)),
    }
}

impl TurnContext<'_, '_, ()> {
    pub(super) fn play_batch(&mut self, level: u8, batch: &[Turn]) {
        for entry in 0..self.choose(level, batch) {
            let slot = self.tally.busy[entry] as usize;
            match self.creature_list[slot].act {
                Act::Lay if self.has_room_to_lay(slot) => self.lay(slot, self.egg_level(slot), ()),
                Act::Lay => self.choose_again(level, slot),
                Act::Combine => {
                    let way = self.first_mate(slot);
                    self.combine(slot, way)
                }
                Act::Eat => self.eat(slot),
                Act::Bump => self.bump(slot),
                _ => self.put_off(self.cell_of(slot)),
            }
        }
    }

    #[inline]
    fn has_room_to_lay(&self, slot: usize) -> bool {
        usize::from(self.patch.terrain[self.cell_behind(slot)].eggs()) < MAX_EGGS
    }

    /// Chooses again for a creature that had no room to lay. It can now only spin, move or bump.
    #[cold]
    fn choose_again(&mut self, level: u8, slot: usize) {
        let mut turn = self.turn_in(slot);
        turn.inputs |= Turn::inputs_of(0, 1 << SHUNS_LAYING);
        // This overwrites `tally.busy[0]`, which the caller has already read.
        if self.choose(level, &[turn]) > 0 {
            self.bump(slot);
        }
    }

    /// The direction of the first neighbour that it can combine with (C6).
    fn first_mate(&mut self, slot: usize) -> u8 {
        let (cell, body) = (self.cell_of(slot), self.creature_list[slot]);
        let reach = Reach::of(self.patch.terrain[cell] as u8);
        self.surroundings(cell)
            .and_then(|around| around.ways_with(reach, body.level, body.head()).next())
            .expect("it has just seen one")
    }

    /// Draws an egg's level, from 1 to `EGG_GAP` below its parent's (C7).
    fn egg_level(&self, slot: usize) -> u8 {
        let body = &self.creature_list[slot];
        let draw = self.minute.action_draws.draw_at(body.index.into());
        body.level - 1 - scale((draw >> 48) as u16, EGG_GAP.min(body.level - 1).into()) as u8
    }

    /// Applies a batch's moves and spins. Lists in `tally.busy` the creatures that chose anything else or
    /// must be deferred to a seam, and returns their count.
    fn choose(&mut self, level: u8, batch: &[Turn]) -> usize {
        let Tally {
            busy, slots, views, ..
        } = &mut *self.tally;
        let (stride, choices, mut busy_count) = (self.minute.grid.stride, &self.minute.tables, 0);
        for turns in batch.chunks(CHUNK) {
            let grid = OccupantGrid::new(self.patch.occupants, slots, stride);
            let situations = views.judge(
                turns,
                &grid,
                #[inline(always)]
                move |view, wishes| situation(level, view, wishes),
            );
            let busy = busy[busy_count..]
                .first_chunk_mut()
                .expect("there is a chunk to spare");
            busy_count +=
                choices.apply(turns.iter().zip(situations), grid, self.creature_list, busy);
        }
        busy_count
    }
}
