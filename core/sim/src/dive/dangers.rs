//! Telegraphed attacks on the cell, and its death and respawn (P7).

use super::cues::count_one;
use super::plane::{BEARINGS, bearing, hundredths};
use super::swimmer::NEWBORN_SAFE_STEPS;
use super::swimming::pace;
use super::{CELL, CueKind, Dive, Point, STEPS_PER_SECOND, Standing, Upgrade};
use crate::{PREY_GAP, Thing};

/// Long enough for a player with a 300 ms reaction to escape any strike, even while absorbing.
pub const WARNING_STEPS: u16 = STEPS_PER_SECOND as u16;
/// The cooldown between warnings, and the longer one after a hit. Strikes never overlap, so each can be
/// dodged.
const TRUCE_STEPS: u16 = 2 * WARNING_STEPS;
const STRUCK_TRUCE_STEPS: u16 = 3 * WARNING_STEPS;
/// A strike aims where the cell will be after this many steps, which is before it lands, so speed outruns it.
const LEAD_STEPS: i32 = 40;
const STRIKE_RADIUS: i32 = hundredths(95);
const SPARK_RADIUS: i32 = hundredths(125);
/// How close a hunter must be to bite, measured from the cell's membrane.
const BITE_REACH: i32 = hundredths(190);
const FLY_REACH: i32 = hundredths(150);
/// How far the slowest cell can swim between the player's reaction and the end of a warning.
const DODGE_REACH: i32 = hundredths(140);
const KNOCK_SPEED: i32 = 900;
const RAMMED_NUTRIENTS: u16 = 4;
const DEAD_STEPS: u16 = 2 * STEPS_PER_SECOND as u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrikeKind {
    /// By a creature.
    Bite,
    /// By a fly.
    Spark,
    /// By a rival.
    Ram,
}

/// A telegraphed attack. It hits if the cell's centre is within `radius` of `at` when `steps_left` reaches 0,
/// and no obstacle is in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub kind: StrikeKind,
    /// A creature's id, or a rival's seed.
    pub attacker: u64,
    pub from: Point,
    pub at: Point,
    pub radius: i32,
    pub steps_left: u16,
    pub damage: u16,
}

impl Dive {
    pub fn strikes(&self) -> &[Strike] {
        self.strike.as_slice()
    }

    pub(super) fn may_be_struck(&self) -> bool {
        self.cell.is_active()
            && self.strike.is_none()
            && self.truce_steps == 0
            && self.cell.safe_steps == 0
    }

    pub(super) fn is_smarting(&self) -> bool {
        self.truce_steps > STRUCK_TRUCE_STEPS - WARNING_STEPS * 2 / 3
    }

    pub(super) fn face_dangers(&mut self) {
        self.truce_steps = self.truce_steps.saturating_sub(1);
        if let Some(strike) = self.strike.take() {
            self.strike = self.press_on(strike);
        } else if self.may_be_struck() {
            self.draw_attack();
        }
    }

    fn draw_attack(&mut self) {
        let at = self.cell.at;
        let hunters = (self.neighbours_within(self.cell.radius() + BITE_REACH))
            .filter(|it| it.standing == Standing::Hunter);
        let fly = self.cell.hex().disc(2).find(|&cell| {
            matches!(
                self.sight.thing(cell),
                Some(Thing::Firefly | Thing::Butterfly)
            ) && (cell.centre() - at).is_shorter_than(FLY_REACH)
                && self.is_clear(at, cell.centre())
        });
        if let Some(hunter) = hunters.min_by_key(|it| (it.at - at).length()) {
            let lead = u16::from(hunter.level - self.cell.level() - PREY_GAP);
            self.warn(StrikeKind::Bite, hunter.id, hunter.at, 18 + 3 * lead.min(6));
        } else if let Some(fly) = fly {
            self.warn(StrikeKind::Spark, 0, fly.centre(), 25);
        }
    }

    /// Starts a strike, unless obstacles would make it impossible to dodge.
    pub(super) fn warn(&mut self, kind: StrikeKind, attacker: u64, from: Point, damage: u16) {
        let slide = |from, by| self.sight.slide(from, by, self.cell.radius());
        let (at, radius) = if kind == StrikeKind::Spark {
            (from, SPARK_RADIUS)
        } else {
            let lead = self.cell.velocity.scaled(LEAD_STEPS, 1);
            (slide(self.cell.at, lead), STRIKE_RADIUS)
        };
        let mut escapes = (0..BEARINGS).map(|it| slide(at, bearing(it).with_length(DODGE_REACH)));
        if escapes.all(|end| (end - at).is_shorter_than(radius)) {
            return;
        }
        self.strike = Some(Strike {
            kind,
            attacker,
            from,
            at,
            radius,
            steps_left: WARNING_STEPS,
            damage,
        });
        self.truce_steps = TRUCE_STEPS;
        self.cue(CueKind::Warned(kind), at);
    }

    /// `None` if the attacker has gone or is no longer a threat. A spark continues without its fly.
    fn attacker_at(&self, strike: &Strike) -> Option<Point> {
        let (at, standing) = match strike.kind {
            StrikeKind::Spark => return Some(strike.from),
            StrikeKind::Bite => {
                let hunter = self.neighbours().find(|it| it.id == strike.attacker)?;
                (hunter.at, hunter.standing)
            }
            StrikeKind::Ram => {
                let rival = self.rivals().find(|it| strike.attacker == it.seed.into())?;
                (rival.at, self.rival_standing(rival.level))
            }
        };
        (standing == Standing::Hunter).then_some(at)
    }

    /// Advances a strike by one step. `None` once it has landed, missed or been abandoned.
    fn press_on(&mut self, mut strike: Strike) -> Option<Strike> {
        let attacker_at = self.attacker_at(&strike)?;
        // Only a bite tracks its attacker. A ram's `from` stays where the dash begins.
        if strike.kind == StrikeKind::Bite {
            strike.from = attacker_at;
        }
        strike.steps_left -= 1;
        if strike.steps_left > 0 {
            return Some(strike);
        }
        let at = self.cell.at;
        let is_exposed = self.is_clear(strike.at, at) && self.is_clear(attacker_at, at);
        if is_exposed && (at - strike.at).is_shorter_than(strike.radius) {
            self.take_hit(strike);
        } else {
            count_one(&mut self.tally.dodged);
            self.cue(CueKind::Dodged(strike.kind), strike.at);
        }
        None
    }

    fn take_hit(&mut self, strike: Strike) {
        count_one(&mut self.tally.hits);
        self.cue(CueKind::Hit(strike.kind), self.cell.at);
        self.orbs[CELL].drive = (self.cell.at - strike.from).with_length(pace(KNOCK_SPEED));
        (self.truce_steps, self.cell.safe_steps) = (STRUCK_TRUCE_STEPS, WARNING_STEPS * 3 / 2);
        if strike.kind == StrikeKind::Ram {
            self.spill(RAMMED_NUTRIENTS);
        }
        self.hurt(strike.damage);
    }

    pub(super) fn hurt(&mut self, damage: u16) {
        let damage = u32::from(damage) * u32::from(self.rules.damage_percent) / 100;
        self.cell.health = u32::from(self.cell.health).saturating_sub(damage) as u16;
        if self.cell.health == 0 {
            self.die();
        }
    }

    /// Spills half of the pouch as motes, and loses the rest.
    fn die(&mut self) {
        self.spill(self.cell.pouch.iter().sum::<u16>() / 2);
        self.come_to_rest();
        let cell = &mut self.cell;
        (cell.pouch, cell.dead_steps, cell.is_cold, cell.chill) = ([0; 4], DEAD_STEPS, false, 0);
        if cell.egg.is_none() {
            cell.ranks[Upgrade::Size as usize] = (cell.level() - 1).max(1);
        }
        count_one(&mut self.tally.deaths);
        self.cue(CueKind::Died, self.cell.at);
    }

    pub(super) fn await_rebirth(&mut self) {
        let cell = &mut self.cell;
        cell.dead_steps -= 1;
        if cell.dead_steps > 0 {
            return;
        }
        if cell.egg.is_some() {
            count_one(&mut self.tally.hatched);
        }
        let at = cell.egg.take().unwrap_or(cell.home);
        (cell.health, cell.safe_steps, self.truce_steps) =
            (cell.max_health(), NEWBORN_SAFE_STEPS, 0);
        self.carry_to(at);
        self.cue(CueKind::Reborn, at);
    }
}
