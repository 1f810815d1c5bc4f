//! A player who has solved the briefing's riddle, and swims to the secret with no arrow.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use grows_sim::{Direction, Hex, Thing};

use crate::player::{Observation, Player, Skill, cells};
use crate::playthrough::Playthrough;

/// In cells of swimming.
const GNAWING_COST: u32 = 15;
const LOOK_AHEAD_CELLS: usize = 5;
const PATIENCE_SECONDS: u32 = 90;

impl Playthrough {
    pub(crate) fn has_found_secret(&self) -> bool {
        self.view.conditions[2].progress == Some((1, 1))
    }

    pub(crate) fn seek_secret(&mut self) {
        let secret = self.run.quest().chapter().unwrap().secret();
        let next_cells = self.ways_to(secret);
        let (mut player, end) = (Player::new(Skill::Able), self.seconds() + PATIENCE_SECONDS);
        while !self.has_found_secret() && !self.is_won() && self.seconds() < end {
            let (dive, cell) = (self.dive(), self.dive().cell());
            let route = std::iter::successors(Some(cell.hex()), |at| next_cells.get(at).copied());
            let ahead = Vec::from_iter(route.skip(1).take(LOOK_AHEAD_CELLS).map(Hex::centre));
            let aim = ahead
                .iter()
                .rfind(|&&at| dive.is_clear(cell.at, at))
                .or(ahead.first());
            let aim = cells(aim.copied().unwrap_or(secret.centre()));
            let seen = Observation::of(dive, Some((aim, cells(secret.centre()), 1.0)), "", None);
            self.act(player.glance(seen));
        }
        assert!(self.has_found_secret(), "{}", self.describe());
    }

    /// The next cell on the quickest way there, for each that is not much further off than the player.
    fn ways_to(&self, goal: Hex) -> HashMap<Hex, Hex> {
        let (world, cell) = (&self.world, self.dive().cell());
        let furthest = (cell.hex() - goal).length() + 20;
        let mut next_cells = HashMap::new();
        let mut frontier = BinaryHeap::from([Reverse((0, [goal.q, goal.r], [goal.q, goal.r]))]);
        while let Some(Reverse((cost, [q, r], [next_q, next_r]))) = frontier.pop() {
            let at = Hex::new(q, r);
            if next_cells.contains_key(&at) || (at - goal).length() > furthest {
                continue;
            }
            next_cells.insert(at, Hex::new(next_q, next_r));
            for way in Direction::ALL {
                let (from, wall) = (at.neighbour(way), world.wall_at(at, way));
                let Some(there) = world.cell(from) else {
                    continue;
                };
                if wall.is_none_or(|it| cell.spare_drill_ranks(it.level).is_some()) {
                    let is_barred =
                        wall.is_some() || there.thing.is_some_and(|it| it != Thing::Diamond);
                    let cost = cost + 1 + GNAWING_COST * u32::from(is_barred);
                    frontier.push(Reverse((cost, [from.q, from.r], [q, r])));
                }
            }
        }
        next_cells
    }
}
