//! What a creature does with its turn in Classic (C10).
//!
//! Creatures of one level and colour cannot affect one another, and their choices defeat branch prediction.
//! So each is packed into a *situation*, which indexes a lookup table, and moves and spins are branchless.

use super::wishes::{HEAD_SHIFT, SHUNS_BUMPING, SHUNS_LAYING, SHUNS_SPINNING, SPINS_UP};
use crate::MAX_LEVEL;
use crate::PREY_GAP;
use crate::cells::{EMPTY, MAX_EGGS, OFF_MAP, TerrainFields};
use crate::creature::{Act, Body, GONE};
use crate::grid::Grid;
use crate::random::scale;
use crate::tick::occupant_grid::OccupantGrid;
use crate::tick::order::Turn;
use crate::tick::surroundings::Reach;
use crate::tick::turn_context::{EGG_GAP, Tally, TurnContext};

// Bits 0 and 1 of a situation: what is ahead of the creature.
const OBSTACLE: u8 = 0;
const ROOM: u8 = 1;
const PREY: u8 = 2;
const WALL: u8 = 3;
/// Bit 2 of a situation. The higher bits are the creature's wishes (see `wishes.rs`).
const HAS_MATE: u32 = 2;
const SITUATIONS: usize = 8 << HEAD_SHIFT;

/// `SIGHTS[level][is_blocked << 7 | occupant]` classifies the cell ahead as obstacle, room, prey or wall.
static SIGHTS: [[u8; 256]; 32] = {
    let mut sights = [[OBSTACLE; 256]; 32];
    let mut entry = 0;
    while entry < 32 * 256 {
        let (level, is_blocked, occupant) = (entry / 256, entry & 0x80 != 0, entry & 0x7F);
        sights[level][entry % 256] = match occupant as u8 {
            OFF_MAP => OBSTACLE,
            _ if is_blocked => WALL,
            EMPTY => ROOM,
            _ if occupant + PREY_GAP as usize <= level => PREY,
            _ => OBSTACLE,
        };
        entry += 1;
    }
    sights
};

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
    pub(super) fn new(grid: &Grid) -> Self {
        let steps = grid.steps();
        Self(std::array::from_fn(|situation| decide(situation, &steps)))
    }
}

fn decide(situation: usize, steps: &[usize; 8]) -> Choice {
    let has = |bit: u32| situation >> bit & 1 == 1;
    let (head, step) = (
        (situation >> HEAD_SHIFT) as u8,
        steps[situation >> HEAD_SHIFT] as i32,
    );
    let act = match situation as u8 & 3 {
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
        turn.wishes |= 1 << SHUNS_LAYING;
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
    #[inline(never)]
    fn choose(&mut self, level: u8, batch: &[Turn]) -> usize {
        let (first_index, stride) = (self.patch.first_index as u32, self.minute.grid.stride);
        let (choices, sights) = (
            &self.minute.tables.choices.0,
            &SIGHTS[usize::from(level & 31)],
        );
        let mate_level = level + u8::from(level == MAX_LEVEL);
        let Tally { busy, slots, .. } = &mut *self.tally;
        let mut floor = OccupantGrid::new(self.patch.occupants, slots, stride);
        let (creature_list, busy) = (&mut self.creature_list[..], &mut busy[..batch.len()]);
        let mut busy_count = 0;
        for turn in batch {
            let body = &mut creature_list[turn.slot as usize];
            if body.level == GONE {
                continue;
            }
            busy[busy_count] = turn.slot;
            let Some((around, spot)) = floor.look(turn.cell as usize) else {
                busy_count += 1;
                continue;
            };
            let situation = usize::from(turn.wishes)
                + usize::from(sights[usize::from(around.lane(turn.reach(), turn.ahead_shift))])
                + (usize::from(around.has(turn.reach(), mate_level)) << HAS_MATE);
            let choice = &choices[situation % SITUATIONS];
            let to = spot.step(choice.step as isize, level, turn.slot);
            (body.index, body.ways, body.act) = (to as u32 + first_index, choice.ways, choice.act);
            busy_count += usize::from(choice.is_busy);
        }
        busy_count
    }
}
