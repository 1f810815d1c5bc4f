//! The fast path of a Wild creature's turn: resting, stepping and turning, from branchless lookup tables.

use std::hint::select_unpredictable;

use super::wishes::{Wish, Wishes};
use crate::cells::{EMPTY, OFF_MAP, Terrain, TerrainFields};
use crate::creature::{Act, Body, GONE};
use crate::tick::Minute;
use crate::tick::occupant_grid::{OccupantGrid, Spot};
use crate::tick::order::Turn;
use crate::tick::surroundings::{Occupants, WALLED};
use crate::tick::turn_context::{Tally, TurnContext};
use crate::wild::diet::Intakes;
use crate::wild::genome::{Course, Genome};
use crate::wild::things::{AMOEBA, BOULDER, DIAMOND};
use crate::{EnergyLedger, Food, MAX_LEVEL, Motive, PREY_GAP};

/// A creature's default action, when it is not combining, eating, reacting or laying.
#[derive(Clone, Copy)]
pub(super) enum IdleAction {
    Rest,
    Step,
    Turn,
    TurnAway,
    Chip,
}

/// A table entry that sends the creature to the slow path in `deeds.rs` instead of strolling.
const SLOW_PATH: u8 = 7;

impl IdleAction {
    /// `ahead` is the byte of the neighbour at its head.
    pub(super) const fn of(wishes: Wishes, ahead: u8) -> Self {
        match ahead {
            WALLED.. if ahead != WALLED | OFF_MAP && wishes.has(Wish::Bump) => Self::Chip,
            _ if !wishes.has(Wish::Stir) => Self::Rest,
            _ if wishes.has(Wish::Spin) => Self::Turn,
            EMPTY => Self::Step,
            _ => Self::TurnAway,
        }
    }
}

/// `PLANS[ahead][wishes]` is a stroll or [`SLOW_PATH`], for the six wishes from [`Wish::Bump`] on.
static PLANS: [[u8; 64]; 256] = {
    let mut plans = [[0; 64]; 256];
    let mut entry = 0;
    while entry < 256 * 64 {
        let (ahead, wishes) = (
            (entry / 64) as u8,
            Wishes((entry as u16 % 64) << Wish::Bump as u32),
        );
        let stroll = IdleAction::of(wishes, ahead);
        let is_busy = matches!(ahead, AMOEBA..=BOULDER)
            || matches!(stroll, IdleAction::Chip) && wishes.has(Wish::Blow)
            || ahead == WALLED | EMPTY && wishes.has(Wish::Burrow)
            || wishes.has(Wish::Lay);
        plans[entry / 64][entry % 64] = if is_busy { SLOW_PATH } else { stroll as u8 };
        entry += 1;
    }
    plans
};

#[derive(Clone, Copy)]
#[repr(C, align(8))]
struct Outcome {
    /// As [`Body::ways`] holds them.
    ways: u8,
    act: Act,
    motive: Motive,
    /// An index into [`Minute::steps`].
    step: u8,
    /// 1 if it pays for a step.
    moves: u8,
    /// 1 if it wins ore.
    chips: u8,
    /// 1 if it needs the slow path.
    ponders: u8,
    /// Its new course if its way was barred, or else [`Course::STAY`] to keep the one that it has.
    detour: Course,
}

const fn outcome(head: u8, spins_up: bool, plan: u8) -> Outcome {
    let (act, motive) = match plan {
        _ if plan == IdleAction::Rest as u8 => (Act::Wait, Motive::Resting),
        _ if plan == IdleAction::Step as u8 => (Act::Move, Motive::Roaming),
        _ if plan == IdleAction::Turn as u8 => (Act::Spin, Motive::Roaming),
        _ if plan == IdleAction::TurnAway as u8 => (Act::Spin, Motive::Blocked),
        _ if plan == IdleAction::Chip as u8 => (Act::Bump, Motive::Mining),
        _ => (Act::Due, Motive::Resting),
    };
    let spin = match act {
        Act::Spin if spins_up => 1,
        Act::Spin => 5,
        _ => 0,
    };
    let moves = matches!(act, Act::Move);
    Outcome {
        ways: Body::ways_of((head + spin) % 6, head),
        act,
        motive,
        step: if moves { head } else { 7 },
        moves: moves as u8,
        chips: matches!(act, Act::Bump) as u8,
        ponders: matches!(act, Act::Due) as u8,
        detour: match motive {
            Motive::Blocked => Course::towards((head + spin) % 6, Motive::Roaming),
            _ => Course::STAY,
        },
    }
}

/// `OUTCOMES[bearing][plan]`. The spare entries save bounds checks.
static OUTCOMES: [[Outcome; 8]; 16] = {
    let (mut outcomes, mut entry) = ([[outcome(0, false, SLOW_PATH); 8]; 16], 0);
    while entry < 6 * 16 {
        outcomes[entry / 8][entry % 8] =
            outcome(entry as u8 / 16, entry / 8 % 2 == 1, entry as u8 % 8);
        entry += 1;
    }
    outcomes
};

/// The neighbours that would send a creature to the slow path: prey, mates, hunters and food.
#[derive(Clone, Copy)]
struct Interests {
    beside: Occupants,
    /// Zero if it would not bite.
    biggest_prey: u8,
}

/// `INTERESTS[level][wishes]`, for the four wishes below [`Wish::Bump`].
static INTERESTS: [[Interests; 16]; MAX_LEVEL as usize + 1] = {
    let none = Interests {
        beside: Occupants::within([0..0, 0..0, 0..0]),
        biggest_prey: 0,
    };
    let (mut interests, mut entry) = ([[none; 16]; MAX_LEVEL as usize + 1], 0);
    while entry < interests.len() * 16 {
        let (level, wishes) = ((entry / 16) as u8, Wishes(entry as u16 % 16));
        let biggest_prey = level.saturating_sub(PREY_GAP) * wishes.has(Wish::Bite) as u8;
        let feared = if wishes.has(Wish::Flee) && level + PREY_GAP <= MAX_LEVEL {
            level + PREY_GAP
        } else {
            MAX_LEVEL + 1
        };
        let mates = level..level + wishes.has(Wish::Grow) as u8;
        let beside = Occupants::within(if wishes.has(Wish::Chase) {
            [1..biggest_prey + 1, mates, feared..DIAMOND + 1]
        } else {
            [0..0, mates, feared..MAX_LEVEL + 1]
        });
        interests[entry / 16][entry % 16] = Interests {
            beside,
            biggest_prey,
        };
        entry += 1;
    }
    interests
};

/// Applies strolls, with their energy costs and gains, for creatures of one level.
struct Walk<'a> {
    first_index: u32,
    level: u8,
    steps: [usize; 8],
    max_energy: u64,
    step_cost: u64,
    /// By rock.
    ores: [u64; 4],
    terrain: &'a [Terrain],
    ledger: EnergyLedger,
    intakes: &'a mut Intakes,
}

impl<'a> Walk<'a> {
    #[inline(always)]
    fn new(
        minute: &Minute<Genome>,
        first_index: usize,
        terrain: &'a [Terrain],
        level: u8,
        intakes: &'a mut Intakes,
    ) -> Self {
        Self {
            first_index: first_index as u32,
            level,
            steps: minute.steps,
            max_energy: minute.laws.max_energy(level),
            step_cost: minute.tables.step_cost,
            ores: minute.tables.ores,
            intakes,
            terrain,
            ledger: EnergyLedger::default(),
        }
    }

    #[inline(always)]
    fn take(&mut self, body: &mut Body<Genome>, slot: u32, spot: Spot, outcome: &Outcome) {
        let to = spot.step(
            self.steps[usize::from(outcome.step & 7)] as isize,
            self.level,
            slot,
        );
        (body.index, body.ways, body.act) =
            (to as u32 + self.first_index, outcome.ways, outcome.act);
        let genome = &mut body.heredity;
        genome.set_motive(outcome.motive);
        genome.course = select_unpredictable(
            outcome.detour == Course::STAY,
            genome.course,
            outcome.detour,
        );

        let cost = (u64::from(outcome.moves) * self.step_cost).min(body.energy);
        body.energy -= cost;
        self.ledger.spent += cost;
        if outcome.chips == 1 {
            let ore = self.ores[usize::from(self.terrain[to].rock() & 3)];
            let offered = body.energy + ore;
            body.energy = offered.min(self.max_energy);
            self.ledger.foraged += ore;
            self.ledger.spilled += offered - body.energy;
            self.intakes.add(genome.lineage_slot(), Food::Ore, ore);
        }
    }
}

impl TurnContext<'_, '_, Genome> {
    /// Plays the batch's turns that are only strolls. Lists the other creatures in `tally.busy`, and returns
    /// their count.
    #[inline(never)]
    pub(super) fn roam(&mut self, level: u8, batch: &[Turn]) -> usize {
        let (minute, interests) = (self.minute, &INTERESTS[usize::from(level)]);
        let Tally {
            busy,
            slots,
            ledger,
            intakes,
            ..
        } = &mut *self.tally;
        let terrain = &self.patch.terrain[..self.patch.occupants.len()];
        let mut floor = OccupantGrid::new(self.patch.occupants, slots, minute.grid.stride);
        let mut walk = Walk::new(minute, self.patch.first_index, terrain, level, intakes);
        let (creature_list, busy, mut busy_count) = (&mut self.creature_list[..], &mut busy[..], 0);
        for turn in batch {
            let (body, wishes) = (&mut creature_list[turn.slot as usize], Wishes(turn.wishes));
            if body.level == GONE {
                continue;
            }
            busy[busy_count] = turn.slot;
            let Some((around, spot)) = floor.look(turn.cell as usize) else {
                busy_count += 1;
                continue;
            };
            let (ahead, interests) = (
                around.lane(turn.reach(), turn.ahead_shift),
                &interests[usize::from(wishes.0 % 16)],
            );
            let is_drawn = around.has_any(turn.reach(), &interests.beside)
                | (ahead.wrapping_sub(1) < interests.biggest_prey);
            let plan = PLANS[usize::from(ahead)][usize::from(wishes.0 >> Wish::Bump as u32) % 64];
            let outcome = &OUTCOMES[wishes.bearing()]
                [usize::from(select_unpredictable(is_drawn, SLOW_PATH, plan) & 7)];
            busy_count += usize::from(outcome.ponders);
            walk.take(body, turn.slot, spot, outcome);
        }
        *ledger += walk.ledger;
        busy_count
    }

    pub(super) fn stroll(&mut self, slot: usize, stroll: IdleAction, wishes: Wishes) {
        let (cell, body) = (self.cell_of(slot), &mut self.creature_list[slot]);
        let mut floor = OccupantGrid::new(
            self.patch.occupants,
            &mut self.tally.slots,
            self.minute.grid.stride,
        );
        let (_, spot) = floor.look(cell).expect("it has not been put off");
        let mut walk = Walk::new(
            self.minute,
            self.patch.first_index,
            self.patch.terrain,
            body.level,
            &mut self.tally.intakes,
        );
        walk.take(
            body,
            slot as u32,
            spot,
            &OUTCOMES[wishes.bearing()][stroll as usize],
        );
        self.tally.ledger += walk.ledger;
    }
}
