//! Absorbing nutrients, and engulfing what is small enough (P1, P7).

use super::cues::count_one;
use super::plane::hundredths;
use super::swimming::{CREATURE_RADIUS, pace};
use super::{
    CueKind, Deed, Dive, Mouth, Nature, Neighbour, Nutrient, Point, STEPS_PER_SECOND, Standing,
    Steering,
};
use crate::{Habitat, Hex, Thing};

/// An open mouth draws in motes from this far beyond the membrane.
const SUCTION_REACH: i32 = hundredths(70);
const SUCTION_SPEED: i32 = 260;
/// Extra reach beyond the membrane, without which the cell would only ever push a rival away.
pub(super) const LIP: i32 = hundredths(12);
/// A spilled mote cannot be absorbed for this long, so that it has time to scatter.
const SPILL_STEPS: u64 = 40;
const DIAMOND_RADIUS: i32 = hundredths(30);
const DIAMOND_HEALTH: u16 = 10;

impl Dive {
    pub(super) fn choose_mouth(&mut self, steering: Steering) {
        self.cell.is_absorbing = match steering.mouth {
            Mouth::Shut => false,
            Mouth::Open => true,
            // A one-handed player cannot release "absorb" to speed up, so the mouth shuts during a strike.
            Mouth::Auto => {
                self.strike.is_none() && (self.has_food_in_reach() || self.has_a_task(steering))
            }
        };
    }

    fn has_food_in_reach(&self) -> bool {
        let is_wanted = |&id: &usize| {
            self.orbs[id]
                .nutrient()
                .is_some_and(|it| self.cell.has_room_for(it))
        };
        self.orbs_near(self.body(), SUCTION_REACH)
            .iter()
            .any(is_wanted)
            || self.rival_at_lips(Standing::Prey).is_some()
            || self.prey_at_lips().is_some()
            || self.diamond_at_lips().is_some()
    }

    pub(super) fn feed(&mut self) {
        if !self.cell.is_absorbing {
            return;
        }
        self.draw_in_motes();
        if let Some(prey) = self.prey_at_lips() {
            self.commit(Deed::Engulf {
                id: prey.id,
                cell: prey.cell,
            });
            count_one(&mut self.tally.engulfed);
            self.tally.highest_engulfed = self.tally.highest_engulfed.max(prey.level);
            self.digest(prey.level, prey.at);
        }
        if let Some(id) = self.rival_at_lips(Standing::Prey) {
            let at = self.orbs.circle(id).centre;
            count_one(&mut self.tally.rivals_engulfed);
            let level = self.take(id).mind().map_or(1, |it| it.level);
            self.digest(level, at);
        }
        if let Some(cell) = self.diamond_at_lips() {
            let thing = Thing::Diamond;
            self.commit(Deed::Bite { cell, thing });
            count_one(&mut self.tally.diamonds);
            Nutrient::ALL.into_iter().for_each(|it| self.pocket(it));
            self.cell.heal(DIAMOND_HEALTH);
            self.cue(CueKind::Diamond, cell.centre());
        }
    }

    fn draw_in_motes(&mut self) {
        for id in self.orbs_near(self.body(), SUCTION_REACH) {
            let (mote, orb) = (self.orbs.circle(id), self.orbs[id]);
            let Nature::Mote(nutrient) = orb.nature else {
                continue;
            };
            if orb.slot.is_none() && self.steps - orb.born_step < SPILL_STEPS {
                continue;
            }
            if !self.cell.has_room_for(nutrient) {
                self.cue_seldom(
                    CueKind::PouchFull(nutrient),
                    mote.centre,
                    4 * u64::from(STEPS_PER_SECOND),
                );
            } else if mote.overlaps(self.body()) {
                self.take(id);
                self.pocket(nutrient);
                self.cue(CueKind::Absorbed(nutrient), mote.centre);
            } else {
                self.shove(
                    id,
                    (self.cell.at - mote.centre).with_length(pace(SUCTION_SPEED)),
                );
            }
        }
    }

    fn prey_at_lips(&self) -> Option<Neighbour> {
        (self.neighbours_within(self.cell.radius() + CREATURE_RADIUS))
            .find(|it| it.standing == Standing::Prey)
    }

    pub(super) fn rival_at_lips(&self, standing: Standing) -> Option<usize> {
        let is_wanted = |&id: &usize| {
            self.orbs[id]
                .mind()
                .is_some_and(|it| self.rival_standing(it.level) == standing)
        };
        self.orbs_near(self.body(), LIP).into_iter().find(is_wanted)
    }

    fn diamond_at_lips(&self) -> Option<Hex> {
        let (at, reach) = (self.cell.at, self.cell.radius() + DIAMOND_RADIUS);
        self.cell.hex().disc(2).find(|&cell| {
            self.sight.thing(cell) == Some(Thing::Diamond)
                && (cell.centre() - at).is_shorter_than(reach)
                && self.is_clear(at, cell.centre())
        })
    }

    /// Prey yields one nutrient per level: two of the local habitat's kind, then two of each other kind in
    /// turn.
    fn digest(&mut self, level: u8, at: Point) {
        let rock = self.sight.spot(Hex::under(at)).map_or(0, |it| it.rock);
        let first = Nutrient::of_habitat(Habitat::of_rock(rock)) as usize;
        for portion in 0..usize::from(level) {
            self.pocket(Nutrient::ALL[(first + portion / 2) % Nutrient::ALL.len()]);
        }
        self.cue(CueKind::Engulfed { level }, at);
    }

    /// Adds a nutrient to the pouch if it fits, and heals one point either way.
    pub(super) fn pocket(&mut self, nutrient: Nutrient) {
        if self.cell.has_room_for(nutrient) {
            self.cell.pouch[nutrient as usize] += 1;
            count_one(&mut self.tally.absorbed[nutrient as usize]);
        }
        self.cell.heal(1);
        self.please();
    }
}
