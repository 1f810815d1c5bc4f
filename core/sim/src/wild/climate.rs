//! What each habitat offers and costs, through the seasons and a world's own drifting climate (V4).

use super::Wild;
use super::habitat::MIDSUMMER;
use super::pasture::FOOD_UNIT;
use crate::options::Key;
use crate::random::{Purpose, WyRand, scale};
use crate::world::Land;
use crate::{FULL_ICE, FULL_TEMPERATURE, Habitat, MINUTES_PER_DAY};

/// What whole leaves get in a meal under a full sun, as a percentage of `sun_energy`.
const LEAF_PERCENT: u64 = 550;
/// The most that a block regrows in a meal, likewise.
const REGROWTH_PERCENT: u64 = 110;
// Midwinter's multipliers. Midsummer's are as far from 100% the other way.
const WINTER_LIGHT_PERCENT: i64 = 90;
const WINTER_CHILL_PERCENT: i64 = 160;
// How far a seed sets each from the usual, and how far it then drifts.
const LIGHT_SPREAD_PERCENT: i64 = 18;
const PASTURE_SPREAD_PERCENT: i64 = 22;
const CHILL_SPREAD_PERCENT: i64 = 40;
/// A drift comes round again in this many days, or up to three times as many.
const SHORTEST_DRIFT_DAYS: u32 = 60;

// What the height of an ice age takes from light and regrowth, and adds to the chill of every habitat.
const ICE_DIMMING_PERCENT: u32 = 15;
const ICE_CHILL_PERCENT: u32 = 400;

/// A habitat's parameters, as percentages.
struct Nature {
    light: u64,
    pasture: u64,
    /// Of its regrowth.
    winter_pasture: i64,
    /// Of `upkeep`: the cost of frozen ground with no fur, the cost with no armour, and a bump's yield.
    chill: u64,
    scree: u64,
    ore: u64,
}

/// In the order of [`Habitat::ALL`].
#[rustfmt::skip]
const NATURES: [Nature; 4] = [
    Nature { light: 120, pasture:  95, winter_pasture:  90, chill:  30, scree:  0, ore:  10 },
    Nature { light: 125, pasture: 130, winter_pasture:  30, chill: 250, scree:  0, ore:  10 },
    Nature { light:  70, pasture: 135, winter_pasture: 115, chill:  30, scree:  0, ore:  10 },
    Nature { light: 115, pasture:  95, winter_pasture: 100, chill:  30, scree: 80, ore:  30 },
];

/// A habitat's climate in one world at one time, as percentages of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climate {
    pub light_percent: u32,
    pub pasture_percent: u32,
    pub chill_percent: u32,
}

/// What a habitat gives and takes in one meal.
#[derive(Clone, Copy, Default)]
pub(crate) struct HabitatRates {
    /// In [`FOOD_UNIT`]s: what whole leaves get under a full sun, and the most that a block regrows.
    pub light: u32,
    pub regrowth: u32,
    /// What its pasture is worth, in 256ths.
    pub richness: u32,
    /// In 256ths of the upkeep.
    pub chill: u32,
    pub scree: u32,
}

impl HabitatRates {
    /// What a creature with no fur loses on ground of this temperature, in 256ths of the upkeep.
    #[inline]
    pub(crate) fn chill_at(&self, ground_temperature: i64) -> u32 {
        self.chill * (FULL_TEMPERATURE - ground_temperature as u32) / FULL_TEMPERATURE
    }
}

impl Wild {
    /// By habitat, under the player's sun and any ice age (D4).
    pub(crate) fn habitat_rates(&self, land: &Land) -> [HabitatRates; 4] {
        let ice = self.ice(land.minute);
        let part = |amount: u32, percent: u32| amount * percent / 100 * ice / FULL_ICE;
        Habitat::ALL.map(|habitat| {
            let rates = land.habitat_rates(habitat, self.sun_percent);
            HabitatRates {
                light: rates.light - part(rates.light, ICE_DIMMING_PERCENT),
                regrowth: rates.regrowth - part(rates.regrowth, ICE_DIMMING_PERCENT),
                chill: rates.chill + part(256, ICE_CHILL_PERCENT),
                ..rates
            }
        })
    }
}

impl Land {
    /// With no seasons, every habitat has its usual climate.
    pub(crate) fn climate(&self, habitat: Habitat) -> Climate {
        let draws = WyRand::keyed(self.settings.number(Key::Seed), Purpose::Climate, 0);
        let shift_percent = |draw_number: u64, spread: i64| {
            if self.season().is_none() {
                return 0;
            }
            let draw = draws.draw_at(draw_number);
            let own = i64::from(scale(draw as u16, 2 * spread as u32 + 1)) - spread;
            let days = SHORTEST_DRIFT_DAYS + scale((draw >> 16) as u16, 2 * SHORTEST_DRIFT_DAYS);
            let period = i64::from(days * MINUTES_PER_DAY);
            let phase = (i64::from(self.minute) + (draw >> 32) as i64) % period;
            // A triangle wave.
            let drift = (2 * phase - period).abs() * 2 * spread / period - spread;
            own + drift
        };
        // Pasture moves against light, and each habitat against another. Otherwise some worlds would
        // be poor everywhere at once, and nearly empty in winter.
        let (pair, sign) = match habitat {
            Habitat::Meadow => (0, 1),
            Habitat::Flint => (0, -1),
            Habitat::Frost => (1, 1),
            Habitat::Moss => (1, -1),
        };
        let sunnier_percent = |spread: i64| sign * shift_percent(3 * pair, spread);
        let colder_percent = shift_percent(3 * habitat as u64 + 2, CHILL_SPREAD_PERCENT);
        Climate {
            light_percent: (100 + sunnier_percent(LIGHT_SPREAD_PERCENT)) as u32,
            pasture_percent: (100 - sunnier_percent(PASTURE_SPREAD_PERCENT)) as u32,
            chill_percent: (100 + colder_percent) as u32,
        }
    }

    fn habitat_rates(&self, habitat: Habitat, sun_percent: u16) -> HabitatRates {
        let (nature, climate) = (&NATURES[habitat as usize], self.climate(habitat));
        let summer = i64::from(self.summer());
        let seasonal = |winter: i64| (100 + (100 - winter) * summer / i64::from(MIDSUMMER)) as u64;
        let product = |percents: &[u64]| {
            let times = |value: u64, percent: &u64| value * percent / 100;
            percents.iter().fold(FOOD_UNIT.into(), times)
        };
        let light = product(&[
            LEAF_PERCENT,
            nature.light,
            climate.light_percent.into(),
            seasonal(WINTER_LIGHT_PERCENT),
            sun_percent.into(),
        ]);
        let regrowth = product(&[
            REGROWTH_PERCENT,
            seasonal(nature.winter_pasture),
            sun_percent.into(),
        ]);
        let chill = product(&[
            nature.chill,
            climate.chill_percent.into(),
            seasonal(WINTER_CHILL_PERCENT),
        ]);

        HabitatRates {
            light: light as u32,
            regrowth: regrowth as u32,
            richness: product(&[nature.pasture, climate.pasture_percent.into()]) as u32,
            chill: chill as u32,
            scree: product(&[nature.scree]) as u32,
        }
    }

    /// What a bump in a habitat wins beyond its cost (V9).
    pub(crate) fn ore(&self, habitat: Habitat) -> u64 {
        self.settings.number(Key::Upkeep) * NATURES[habitat as usize].ore / 100
    }
}
