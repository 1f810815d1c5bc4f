//! Other cells, which compete for nutrients and shove (P7).

use grows_circles::{Circle, Ids};

use super::feeding::LIP;
use super::plane::{BEARINGS, bearing, hundredths};
use super::swimming::{eased, pace};
use super::{
    CELL_UNITS, Dive, Mind, Mood, Nature, Point, STEPS_PER_SECOND, Standing, StrikeKind, TaskKind,
    Upgrade,
};
use crate::random::{Purpose, WyRand};
use crate::{Hex, PREY_GAP};

/// Rivals further than this from the cell are off screen, and are not updated.
const WAKING_REACH: i32 = 18 * CELL_UNITS;
const LAIR_REACH: i32 = 5 * CELL_UNITS;
/// These ranges are measured from edge to edge.
const FOOD_REACH: i32 = hundredths(450);
const CHASE_REACH: i32 = hundredths(400);
const RAM_REACH: i32 = hundredths(180);
const FEAR_REACH: i32 = hundredths(250);
/// Hundredths of a cell a second. The cell is faster, even while it absorbs.
const BUSY_SPEED: i32 = 190;
const IDLE_SPEED: i32 = 70;
const DASH_STEPS: u16 = 12;
const DASH_SPEED: i32 = 2400;
const THOUGHT_STEPS: u64 = 16;
const STROLL_STEPS: u64 = 128;
/// A rival's pause after eating. It is shorter when the cell is near enough to compete.
const FED_STEPS: u16 = 4 * STEPS_PER_SECOND as u16;
const RACING_FED_STEPS: u16 = STEPS_PER_SECOND as u16;
const RAMMED_STEPS: u16 = 7 * STEPS_PER_SECOND as u16;
/// A rival at least this many levels above the cell rams it.
const BULLY_GAP: u8 = 2;
const RAM_DAMAGE: u16 = 10;

impl Dive {
    /// How a rival of this level relates to the player's cell.
    pub fn rival_standing(&self, level: u8) -> Standing {
        let own = self.cell.level();
        let may_combine = self.rules.may_combine && own < Upgrade::Size.top_rank();
        match own.abs_diff(level) {
            0 if may_combine => Standing::Mate,
            PREY_GAP.. if level < own => Standing::Prey,
            BULLY_GAP.. if level > own => Standing::Hunter,
            _ => Standing::Peer,
        }
    }

    pub(super) fn move_rivals(&mut self) {
        let mut eaten = Ids::new();
        for id in 0..self.orbs.len() {
            let (Some(mut mind), body) = (self.orbs[id].mind(), self.orbs.circle(id)) else {
                continue;
            };
            if !(body.centre - self.cell.at).is_shorter_than(WAKING_REACH) {
                continue;
            }
            let seed = self.orbs[id].seed;
            mind.sated_steps = mind.sated_steps.saturating_sub(1);
            if (self.steps + u64::from(seed)).is_multiple_of(THOUGHT_STEPS) {
                self.think(body, seed, &mut mind);
                if let Some(lair) = self.nutrient_field.lair_of(&self.orbs[id]).map(Hex::centre) {
                    mind.goal = lair + (mind.goal - lair).at_most(LAIR_REACH);
                }
            }
            if mind.mood == Mood::Eager
                && let Some(mote) = self.nearest_mote(body, LIP)
            {
                eaten.push(mote);
                let is_racing = (body.centre - self.cell.at).is_shorter_than(FOOD_REACH);
                mind.sated_steps = if is_racing {
                    RACING_FED_STEPS
                } else {
                    FED_STEPS
                };
                (mind.mood, mind.goal) = (Mood::Happy, body.centre);
            }
            let drive = self.drive_of(id, &mind);
            (self.orbs[id].nature, self.orbs[id].drive) = (Nature::Rival(mind), drive);
            self.shove(id, drive);
        }
        eaten.sort_unstable();
        eaten.dedup();
        for mote in eaten.into_iter().rev() {
            self.take(mote);
        }
    }

    fn think(&mut self, body: Circle, seed: u32, mind: &mut Mind) {
        let (at, cell) = (body.centre, self.body());
        let gap = (cell.centre - at).length() - cell.radius - body.radius;
        let sees_cell =
            gap < CHASE_REACH && self.cell.is_active() && self.is_clear(at, cell.centre);
        let is_keen = mind.sated_steps == 0;
        (mind.mood, mind.goal) = match Some(self.rival_standing(mind.level)).filter(|_| sees_cell) {
            _ if self.ram_of(seed).is_some() => return,
            Some(Standing::Prey) if gap < FEAR_REACH => (
                Mood::Afraid,
                at + (at - cell.centre).with_length(2 * CELL_UNITS),
            ),
            Some(Standing::Mate) if gap < FEAR_REACH / 2 => (Mood::Happy, at),
            Some(Standing::Hunter) if is_keen => {
                if gap < RAM_REACH && self.may_be_struck() {
                    self.warn(StrikeKind::Ram, seed.into(), at, RAM_DAMAGE);
                    mind.sated_steps = RAMMED_STEPS;
                }
                (Mood::Angry, cell.centre)
            }
            _ => match is_keen
                .then(|| self.nearest_mote(body, FOOD_REACH))
                .flatten()
            {
                Some(mote) => (Mood::Eager, self.orbs.circle(mote).centre),
                None => {
                    let draw = WyRand::keyed(seed.into(), Purpose::Rivals, 0)
                        .draw_at(self.steps / STROLL_STEPS);
                    (Mood::Calm, at + bearing(draw as u16 as usize % BEARINGS))
                }
            },
        };
    }

    /// The place that this rival is about to ram, and the steps until then.
    fn ram_of(&self, seed: u32) -> Option<(Point, u16)> {
        let ram =
            (self.strike).filter(|it| it.kind == StrikeKind::Ram && it.attacker == seed.into());
        ram.map(|it| (it.at, it.steps_left))
    }

    fn drive_of(&self, id: usize, mind: &Mind) -> Point {
        let (at, orb) = (self.orbs.circle(id).centre, &self.orbs[id]);
        let is_combining = self
            .cell
            .task
            .is_some_and(|it| it.kind == TaskKind::Combining && it.at == at);
        match self.ram_of(orb.seed) {
            Some((aim, steps @ ..=DASH_STEPS)) => {
                (aim - at).scaled(1, steps).at_most(pace(DASH_SPEED))
            }
            Some(_) => eased(orb.drive, Point::ZERO),
            None if is_combining => (self.cell.at - at).with_length(pace(BUSY_SPEED)),
            None => {
                let speed = if mind.mood == Mood::Calm {
                    IDLE_SPEED
                } else {
                    BUSY_SPEED
                };
                eased(
                    orb.drive,
                    (mind.goal - at).scaled(1, 4).at_most(pace(speed)),
                )
            }
        }
    }

    fn nearest_mote(&self, body: Circle, margin: i32) -> Option<usize> {
        let motes = self
            .orbs_near(body, margin)
            .into_iter()
            .filter(|&id| self.orbs[id].nutrient().is_some());
        motes.min_by_key(|&id| (self.orbs.circle(id).centre - body.centre).length())
    }
}
