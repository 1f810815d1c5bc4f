//! The arithmetic of energy, with one world's settings filled in.

use crate::divisor::Divisor;
use crate::narrow_laws::NarrowLaws;
use crate::options::Key;
use crate::random::Chance;
use crate::{FULL_TEMPERATURE, MAX_LEVEL, MINUTES_PER_DAY, Settings};

const NOON_PERCENT: u64 = 95;
const CONSTANT_SUN_PERCENT: u64 = 60;
/// A hatchling stops eating the other eggs in its cell at this share of its maximum energy (C8).
const NEARLY_FULL_PERCENT: u64 = 90;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Tier {
    max_energy: u64,
    energy_to_lay: u64,
    /// 2^(`MAX_LEVEL` − level), which scales this level's energy to the top level's.
    per_last_level: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Laws {
    /// By level. The spare entries save a bounds check.
    tiers: [Tier; 32],
    per_level_one_max: Divisor,
    /// `None` under a constant sun.
    night_percent: Option<u64>,
    sun_energy: u64,
    conduction: i32,
    pub narrow: NarrowLaws,
    bump_percent: u64,
    hatch_minutes_per_level: u32,
    pub lay_chance: Chance,
    pub spin_chance: Chance,
    pub bump_chance: Chance,
}

impl Laws {
    pub(crate) fn new(settings: &Settings) -> Self {
        let level_one_max = settings.number(Key::MaxEnergy);
        let mut tiers = [Tier::default(); 32];
        for level in 1..=MAX_LEVEL {
            let max_energy = level_one_max << (level - 1);
            tiers[usize::from(level)] = Tier {
                max_energy,
                energy_to_lay: match level {
                    1 => u64::MAX,
                    _ => (max_energy * settings.number(Key::LayWarmth)).div_ceil(100),
                },
                per_last_level: 1 << (MAX_LEVEL - level),
            };
        }
        Self {
            tiers,
            per_level_one_max: Divisor::new(level_one_max),
            night_percent: settings.has_nights().then(|| settings.number(Key::Night)),
            sun_energy: settings.number(Key::SunEnergy),
            conduction: settings.number(Key::Conduction) as i32,
            narrow: NarrowLaws::new(settings),
            bump_percent: settings.number(Key::BumpShare),
            hatch_minutes_per_level: settings.number(Key::HatchTime) as u32,
            lay_chance: Chance::percent(settings.number(Key::LayChance)),
            spin_chance: Chance::percent(settings.number(Key::SpinChance)),
            bump_chance: Chance::percent(settings.number(Key::BumpChance)),
        }
    }

    /// The sun's temperature (E4): a smooth step from midnight up to noon, and down again.
    pub(crate) fn sunlight(&self, minute: u32) -> u32 {
        const HALF_DAY: u64 = MINUTES_PER_DAY as u64 / 2;
        let full = u64::from(FULL_TEMPERATURE);
        let Some(night_percent) = self.night_percent else {
            return (full * CONSTANT_SUN_PERCENT / 100) as u32;
        };
        let since_midnight = (u64::from(minute) + HALF_DAY / 2) % (2 * HALF_DAY);
        let rise = HALF_DAY - since_midnight.abs_diff(HALF_DAY);
        let (eased, whole) = (rise * rise * (3 * HALF_DAY - 2 * rise), HALF_DAY.pow(3));
        let blend = night_percent * (whole - eased) + NOON_PERCENT * eased;
        (full * blend / (100 * whole)) as u32
    }

    /// What every creature absorbs in a minute (E5).
    pub(crate) fn absorbed(&self, sunlight: u32) -> u64 {
        self.sun_energy * u64::from(sunlight) / u64::from(FULL_TEMPERATURE)
    }

    #[inline]
    fn tier(&self, level: u8) -> &Tier {
        &self.tiers[usize::from(level & 31)]
    }

    #[inline]
    pub(crate) fn max_energy(&self, level: u8) -> u64 {
        self.tier(level).max_energy
    }

    #[inline]
    pub(crate) fn temperature(&self, level: u8, energy: u64) -> i64 {
        const SURPLUS: u64 = (1 << (MAX_LEVEL - 1)) / FULL_TEMPERATURE as u64;
        let as_level_one = energy * self.tier(level).per_last_level / SURPLUS;
        self.per_level_one_max.divide(as_level_one) as i64
    }

    /// The heat that passes from a creature to its ground in a minute, or back if negative (E6).
    #[inline]
    pub(crate) fn heat_flow(&self, creature_temperature: i64, ground_temperature: i64) -> i64 {
        let gap = creature_temperature.wrapping_sub(ground_temperature) as i32;
        (gap.wrapping_mul(self.conduction) / FULL_TEMPERATURE as i32).into()
    }

    /// The energy put into a bump (C4). It is greater against a wall whose level is high relative to the
    /// creature's.
    pub(crate) fn bump_effort(&self, level: u8, energy: u64, wall_level: u8) -> u64 {
        let effort =
            energy * self.bump_percent * u64::from(level + wall_level) / (100 * u64::from(level));
        effort.min(energy / 2)
    }

    /// The least energy with which a creature lays (C10), or `u64::MAX` for level 1.
    #[inline]
    pub(crate) fn energy_to_lay(&self, level: u8) -> u64 {
        self.tier(level).energy_to_lay
    }

    #[inline]
    pub(crate) fn egg_energy(&self, level: u8) -> u64 {
        self.max_energy(level) / 2
    }

    pub(crate) fn hatch_minutes(&self, level: u8) -> u32 {
        self.hatch_minutes_per_level * u32::from(level)
    }

    pub(crate) fn is_nearly_full(&self, level: u8, energy: u64) -> bool {
        energy * 100 >= self.max_energy(level) * NEARLY_FULL_PERCENT
    }
}
