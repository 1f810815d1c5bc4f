//! Bumps against walls (C4). The damage is applied at the end of the minute (M6).
//!
//! Finding a wall costs two cache misses. A bump changes only the bumper's energy, so charging it is deferred
//! until that energy is read, or else batched after the last turn, where the misses overlap.

use super::Rules;
use super::turn_context::TurnContext;
use crate::creature::{Act, Body};
use crate::grid::Grid;
use crate::map::sides::Side;
use crate::{Direction, Hex};

const IS_BLOCKED: &str = "a blocked edge inside the map has a wall";

impl<H: Rules> TurnContext<'_, '_, H> {
    pub(super) fn bump(&mut self, slot: usize) {
        self.creature_list[slot].act = Act::Owing;
        self.tally.bumpers.push(slot as u32);
    }

    #[inline(never)]
    pub(super) fn charge_bumper(&mut self, slot: usize) {
        let (at, way) = edge_ahead(&self.creature_list[slot], &self.minute.grid);
        let side = self.minute.walls.standing_over(at, way).expect(IS_BLOCKED);
        self.charge(slot, side, self.minute.walls.strength(side));
    }

    #[inline(never)]
    pub(super) fn charge_bumpers(&mut self) {
        let (grid, walls, creature_list) =
            (&self.minute.grid, self.minute.walls, &*self.creature_list);
        let mut bumpers = std::mem::take(&mut self.tally.bumpers);
        let mut targets = std::mem::take(&mut self.tally.targets);
        bumpers.retain(|&slot| creature_list[slot as usize].act == Act::Owing);
        let bodies = bumpers.iter().map(|&slot| &creature_list[slot as usize]);
        walls
            .nesting
            .warm(bodies.clone().map(|body| body.index as usize));
        targets.extend(bodies.map(|body| {
            let (at, way) = edge_ahead(body, grid);
            (walls.first_over(at, way).expect(IS_BLOCKED), 0)
        }));
        for (side, strength) in &mut targets {
            *strength = walls.strength(*side);
        }
        for (slot, (side, strength)) in bumpers.drain(..).zip(targets.drain(..)) {
            match strength {
                0 => self.charge_bumper(slot as usize),
                _ => self.charge(slot as usize, side, strength),
            }
        }
        (self.tally.bumpers, self.tally.targets) = (bumpers, targets);
    }

    #[inline(always)]
    fn charge(&mut self, slot: usize, side: Side, strength: u64) {
        let body = &mut self.creature_list[slot];
        body.act = Act::Bump;
        let effort = self
            .minute
            .laws
            .bump_effort(body.level, body.energy, side.level());
        let cost = body.heredity.force(effort).min(strength);
        if cost > 0 {
            body.energy -= cost;
            self.tally.ledger.spent += cost;
            self.tally.bumps.push((side, cost));
            H::reward_bump(self, slot, cost);
        }
    }
}

#[inline]
fn edge_ahead<H>(body: &Body<H>, grid: &Grid) -> (Hex, Direction) {
    (grid.hex(body.index as usize), Direction::new(body.head()))
}
