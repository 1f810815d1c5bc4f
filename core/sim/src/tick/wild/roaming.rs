//! The fast path of a Wild creature's turn: resting, stepping and turning, from branchless lookup tables.

use crate::cells::FIRST_THING;
use crate::tick::views::{CHUNK, View};
use std::hint::select_unpredictable;

use super::wishes::{Wish, Wishes};
use crate::cells::{EMPTY, OFF_MAP, Terrain, TerrainFields};
use crate::creature::{Act, Body, GONE};
use crate::tick::Minute;
use crate::tick::occupant_grid::OccupantGrid;
use crate::tick::order::Turn;
use crate::tick::surroundings::{Occupants, WALLED};
use crate::tick::turn_context::{Tally, TurnContext};
use crate::wild::diet::Intakes;
use crate::wild::genome::{Course, Genome};
use crate::wild::things::{AMOEBA, BOULDER, DIAMOND};
use crate::{EnergyLedger, Food, Motive, PREY_GAP};

/// A creature's default action, when it is not combining, eating, reacting or laying.
#[derive(Clone, Copy)]
pub(super) enum IdleAction {
    Rest,
    Step,
    Turn,
    TurnAway,
    Chip,
}

/// The plan of a creature that takes the slow path in `deeds.rs`. Any other plan is an [`IdleAction`].
const SLOW_PATH: u8 = 7;
// A verdict is a plan, below the bearing and these flags.
/// It takes the slow path if a neighbour of its own size is kin, or a much larger one is a hunter.
const MUST_CHECK: u32 = 1 << 7;
const IS_DEFERRED: u32 = 1 << 8;

impl IdleAction {
    #[inline(always)]
    pub(super) const fn of(wishes: Wishes, ahead: u8) -> Self {
        let chips = (ahead >= WALLED) & (ahead != WALLED | OFF_MAP) & wishes.has(Wish::Bump);
        let heading = if ahead == EMPTY {
            Self::Step
        } else {
            Self::TurnAway
        };
        let stirring = if wishes.has(Wish::Spin) {
            Self::Turn
        } else {
            heading
        };
        let idling = if wishes.has(Wish::Stir) {
            stirring
        } else {
            Self::Rest
        };
        if chips { Self::Chip } else { idling }
    }
}

#[inline(always)]
fn verdict(level: u8, view: View, wishes: Wishes) -> u32 {
    let ahead = view.towards(wishes.head());
    let (stroll, largest_prey) = (
        IdleAction::of(wishes, ahead),
        level.saturating_sub(PREY_GAP),
    );
    let has_food_beside =
        wishes.has(Wish::Bite) & view.has(1..largest_prey + 1) | view.has(AMOEBA..DIAMOND + 1);
    let is_busy = (ahead.wrapping_sub(AMOEBA) <= BOULDER - AMOEBA)
        | wishes.has(Wish::Bite) & (ahead.wrapping_sub(1) < largest_prey)
        | wishes.has(Wish::Chase) & has_food_beside
        | wishes.has(Wish::Blow) & matches!(stroll, IdleAction::Chip)
        | wishes.has(Wish::Burrow) & (ahead == WALLED | EMPTY)
        | wishes.has(Wish::Lay);
    let must_check = wishes.has(Wish::Grow) & view.has(level..level + 1)
        | wishes.has(Wish::Flee) & view.has(level + PREY_GAP..FIRST_THING);
    let plan = if is_busy { SLOW_PATH } else { stroll as u8 };
    let flags = if view.is_claimed() {
        IS_DEFERRED
    } else {
        u32::from(must_check & !is_busy) * MUST_CHECK
    };
    u32::from(plan) | (wishes.bearing() as u32) << 3 | flags
}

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

    /// Returns how many it has listed in `busy`, by their places in `turns`.
    #[inline(never)]
    fn take_each(
        &mut self,
        turns: &[Turn],
        verdicts: &[u32; CHUNK],
        mut grid: OccupantGrid,
        bodies: &mut [Body<Genome>],
        busy: &mut [u32; CHUNK],
    ) -> usize {
        let mut busy_count = 0;
        (turns.iter().zip(verdicts).zip(0..)).for_each(|((turn, &verdict), place)| {
            let (body, outcome) = (
                &mut bodies[turn.slot as usize],
                &OUTCOMES.as_flattened()[verdict as usize % 128],
            );
            if body.level != GONE {
                busy[busy_count % CHUNK] = place;
                busy_count += usize::from(outcome.ponders);
                self.take(body, turn.slot, &mut grid, outcome);
            }
        });
        busy_count
    }

    #[inline(always)]
    fn take(
        &mut self,
        body: &mut Body<Genome>,
        slot: u32,
        grid: &mut OccupantGrid,
        outcome: &Outcome,
    ) {
        let to = grid.step(
            (body.index - self.first_index) as usize,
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
    /// Plays those of a chunk of turns that are only strolls. Lists the places of the others in `tally.busy`, and
    /// returns their count.
    #[inline(always)]
    pub(super) fn roam(&mut self, level: u8, turns: &[Turn]) -> usize {
        let minute = self.minute;
        let Tally { views, slots, .. } = &mut *self.tally;
        let grid = OccupantGrid::new(self.patch.occupants, slots, minute.grid.stride);
        let mut verdicts = *views.judge(
            turns,
            &grid,
            #[inline(always)]
            move |view, wishes| verdict(level, view, Wishes(wishes as u16)),
        );

        // These are few, and a list of them mispredicts less than a test of each.
        let mut flagged = (verdicts.iter().zip(0..turns.len())).fold(0_u64, |bits, (&it, lane)| {
            bits | u64::from(it >= MUST_CHECK) << lane
        });
        while flagged != 0 {
            let lane = flagged.trailing_zeros() as usize;
            flagged &= flagged - 1;
            let is_slow = verdicts[lane] >= IS_DEFERRED
                || self.has_mate_or_hunter_beside(&turns[lane], level);
            verdicts[lane] |= u32::from(is_slow) * u32::from(SLOW_PATH);
        }

        let Tally {
            busy,
            slots,
            ledger,
            intakes,
            ..
        } = &mut *self.tally;
        let grid = OccupantGrid::new(self.patch.occupants, slots, minute.grid.stride);
        let mut walk = Walk::new(
            minute,
            self.patch.first_index,
            self.patch.terrain,
            level,
            intakes,
        );
        let busy = busy.first_chunk_mut().expect("there is a chunk to spare");
        let busy_count = walk.take_each(turns, &verdicts, grid, self.creature_list, busy);
        *ledger += walk.ledger;
        busy_count
    }

    #[inline(always)]
    fn has_mate_or_hunter_beside(&mut self, turn: &Turn, level: u8) -> bool {
        let (slot, wishes) = (turn.slot as usize, Wishes(turn.wishes()));
        let body = &self.creature_list[slot];
        let (lineage_slot, is_gone) = (body.heredity.lineage_slot(), body.level == GONE);
        let Some(around) = self.surroundings(turn.cell as usize).filter(|_| !is_gone) else {
            return false;
        };
        let mates = level..level + u8::from(wishes.has(Wish::Grow));
        let larger = if wishes.has(Wish::Flee) {
            level + PREY_GAP
        } else {
            FIRST_THING
        };
        let ways = around.ways_among(
            turn.reach(),
            &Occupants::within([mates, larger..FIRST_THING]),
        );
        let mut found = false;
        for way in ways {
            let other = &self.creature_list[self.neighbour(slot, way)];
            found |= select_unpredictable(
                other.level == level,
                other.heredity.lineage_slot() == lineage_slot,
                other.heredity.genes().is_feared(),
            );
        }
        found
    }

    pub(super) fn stroll(&mut self, slot: usize, stroll: IdleAction, wishes: Wishes) {
        let body = &mut self.creature_list[slot];
        let mut grid = OccupantGrid::new(
            self.patch.occupants,
            &mut self.tally.slots,
            self.minute.grid.stride,
        );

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
            &mut grid,
            &OUTCOMES[wishes.bearing()][stroll as usize],
        );
        self.tally.ledger += walk.ledger;
    }
}
