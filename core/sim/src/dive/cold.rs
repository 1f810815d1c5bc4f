//! Damage from cold, and healing when warm.

use super::cues::count_one;
use super::plane::hundredths;
use super::swimmer::NEWBORN_SAFE_STEPS;
use super::swimming::CREATURE_RADIUS;
use super::{CueKind, Dive, Nutrient, STEPS_PER_SECOND, Standing};

pub const MAX_CHILL: u8 = 64;
/// It is cold when the temperatures of sun and ground add up to less than this.
const WARM_SUM_PERCENT: u8 = 110;
const HUDDLE_GAP: i32 = hundredths(50);
const SHIVER_STEPS: u64 = 3 * STEPS_PER_SECOND as u64;
const SHIVER_DAMAGE: u16 = 4;
/// Long enough to learn the controls and find some sugar.
const SHELTER_STEPS: u16 = 30 * STEPS_PER_SECOND as u16;

impl Dive {
    /// The lowest ground temperature at which the cell is not cold, under the current sun.
    pub fn least_warm_ground_percent(&self) -> u8 {
        WARM_SUM_PERCENT.saturating_sub(self.sight.sun_percent) * u8::from(self.rules.has_cold)
    }

    /// How much longer the cold spares a cell whose first dive landed in it.
    pub fn shelter_steps(&self) -> u16 {
        self.cell.safe_steps.saturating_sub(NEWBORN_SAFE_STEPS)
    }

    /// The shelter is held as extra `safe_steps`, which keep attacks off too, and are already saved.
    pub(super) fn shelter_if_cold(&mut self) {
        if self.is_on_cold_ground() {
            self.cell.safe_steps += SHELTER_STEPS;
        }
    }

    pub(super) fn end_shelter(&mut self) {
        self.cell.safe_steps -= self.shelter_steps();
    }

    fn is_on_cold_ground(&self) -> bool {
        let ground = self.sight.spot(self.cell.hex());
        ground.is_some_and(|it| it.warmth_percent < self.least_warm_ground_percent())
    }

    pub(super) fn feel_the_cold(&mut self) {
        let huddle_reach = self.cell.radius() + CREATURE_RADIUS + HUDDLE_GAP;
        let is_bitter = self.is_on_cold_ground() && self.shelter_steps() == 0;
        let is_cold = is_bitter
            && self
                .neighbours_within(huddle_reach)
                .all(|it| it.standing == Standing::Hunter);
        if is_bitter && !is_cold {
            count_one(&mut self.tally.huddled_steps);
        }
        let cell = &mut self.cell;
        cell.is_cold = is_cold;
        if !is_cold {
            cell.chill = cell.chill.saturating_sub(2);
            cell.heal(self.steps.is_multiple_of(STEPS_PER_SECOND.into()).into());
            return;
        }
        count_one(&mut self.tally.cold_steps);
        cell.chill = MAX_CHILL.min(cell.chill + 1);
        if cell.chill == MAX_CHILL && self.steps.is_multiple_of(SHIVER_STEPS) {
            let sugar = &mut cell.pouch[Nutrient::Sugar as usize];
            let damage = if *sugar > 0 { 0 } else { SHIVER_DAMAGE };
            *sugar = sugar.saturating_sub(1);
            self.cue(CueKind::Shivered, self.cell.at);
            self.hurt(damage);
        }
    }
}
