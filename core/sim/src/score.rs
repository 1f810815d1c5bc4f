//! The score (C11), which measures the world's life at its best so far.

use crate::life::Life;
use crate::options::{CLOSED_KEYS, Key};
use crate::{MAX_LEVEL, MINUTES_PER_DAY, Mode, Settings, World};

/// Life is counted per this many cells, so a bigger map alone scores no more.
const CELLS_PER_MEASURE: u64 = 1000;
const MOST_LIFE: u64 = CELLS_PER_MEASURE * (MAX_LEVEL as u64).pow(2);
const COUNT_INTERVAL_MINUTES: u32 = 30;
/// Older creatures are left out, so that a world in which nothing is born scores nothing.
const OLDEST_COUNTED_MINUTES: u32 = 3 * MINUTES_PER_DAY;
/// The score's endurance factor reaches 100% at this age, so that an early boom counts for little.
const FULL_ENDURANCE_MINUTES: u32 = 10 * MINUTES_PER_DAY;

/// `total` is the product of `life` and the two percentages. It never falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    pub minute: u32,
    /// The square of each young creature's level, summed, per thousand cells.
    pub life: u64,
    /// Higher for settings that make life harder.
    pub harshness_percent: u64,
    /// Rises from 0 to 100 over the first ten days, and no further.
    pub endurance_percent: u64,
    pub total: u64,
}

/// How much life there was in one minute, as [`Score::life`] counts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LifeCount {
    pub minute: u32,
    pub life: u64,
}

impl LifeCount {
    pub(crate) fn is_possible_by(self, minute: u32) -> bool {
        self.minute <= minute && self.life <= MOST_LIFE
    }

    fn endurance_percent(self) -> u64 {
        let minutes = self.minute.min(FULL_ENDURANCE_MINUTES);
        (100 * minutes).div_ceil(FULL_ENDURANCE_MINUTES).into()
    }

    fn merit(self) -> u64 {
        self.life * self.endurance_percent()
    }
}

impl World {
    pub fn score(&self) -> Score {
        let best = self.best_life;
        let harshness_percent = harshness_percent(self.settings());
        Score {
            minute: best.minute,
            life: best.life,
            harshness_percent,
            endurance_percent: best.endurance_percent(),
            total: best.merit() * harshness_percent / (100 * 100),
        }
    }

    pub(crate) fn update_score(&mut self) {
        if self.minute().is_multiple_of(COUNT_INTERVAL_MINUTES) {
            self.best_life =
                std::cmp::max_by_key(self.count_life(), self.best_life, |it| it.merit());
        }
    }

    /// The founders, born in minute 0, are never counted.
    pub(crate) fn count_life(&self) -> LifeCount {
        let minute = self.minute();
        let born_after = minute.saturating_sub(OLDEST_COUNTED_MINUTES);
        let points = |level: u8, birth_minute: u32| {
            u64::from(birth_minute > born_after) * u64::from(level).pow(2)
        };
        let points: u64 = match &self.life {
            Life::Classic(creature_lists) => (creature_lists.bodies())
                .map(|it| points(it.level, it.birth_minute))
                .sum(),
            Life::Wild(wild) => (wild.creature_lists.bodies())
                .map(|it| points(it.level, it.birth_minute))
                .sum(),
        };
        let life = (points * CELLS_PER_MEASURE).div_ceil(self.land.grid.cell_count() as u64);
        LifeCount { minute, life }
    }
}

fn harshness_percent(settings: &Settings) -> u64 {
    // Each hardship contributes from 0 to `weight`, and half of it when `hard` equals `easy`.
    let part = |weight: u64, hard: u64, easy: u64| weight * hard / (hard + easy);
    let number = |key| settings.number(key);

    let thin_sun = part(100, number(Key::MaxEnergy), 16 * number(Key::SunEnergy));
    let slow_eggs = part(30, number(Key::HatchTime), 10);
    let dark_nights = if settings.has_nights() {
        (100 - number(Key::Night)) / 5
    } else {
        0
    };
    let few_founders = if settings.starts_in_cradles() {
        20 + part(10, 5, number(Key::Cradles))
    } else {
        part(20, 8, number(Key::Density))
    };
    // A level's sides cover 3/7 as many edges as those of the level below.
    let levels = CLOSED_KEYS[..=number(Key::Levels) as usize].iter().rev();
    let closed_percent = levels.fold(0, |above, &key| number(key) + above * 3 / 7);
    let walls = part(
        part(40, number(Key::WallStrength), 100_000),
        closed_percent,
        20,
    );
    let wild_dangers = match settings.mode() {
        Mode::Classic => 0,
        Mode::Wild => part(60, number(Key::Upkeep), 200) + part(10, number(Key::AmoebaRate), 10),
    };
    thin_sun + slow_eggs + dark_nights + few_founders + walls + wild_dangers
}
