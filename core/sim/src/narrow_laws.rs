//! The arithmetic of `laws.rs` in 32 bits and without tables, so that it runs in vector lanes. It is exact for
//! every creature whose maximum energy is below 2³¹: by default, up to level 17.

use crate::options::Key;
use crate::{FULL_TEMPERATURE, Settings};

#[derive(Clone, Copy, Debug)]
pub(crate) struct NarrowLaws {
    pub highest_level: u32,
    /// At that level, and so from 2³⁰ to 2³¹. Each level below has half.
    max_energy: u32,
    too_cold_to_lay: u32,
    /// 2⁶¹ / `max_energy`, rounded down.
    reciprocal: u32,
}

impl NarrowLaws {
    pub(crate) fn new(settings: &Settings) -> Self {
        let level_one_max = settings.number(Key::MaxEnergy);
        let doublings = 30 - level_one_max.ilog2();
        let max_energy = level_one_max << doublings;
        Self {
            highest_level: 1 + doublings,
            max_energy: max_energy as u32,
            too_cold_to_lay: (max_energy * settings.number(Key::LayWarmth)).div_ceil(100) as u32
                - 1,
            reciprocal: ((1 << 61) / max_energy) as u32,
        }
    }

    #[inline(always)]
    fn halvings(self, level: u32) -> u32 {
        self.highest_level.wrapping_sub(level) & 31
    }

    #[inline(always)]
    pub(crate) fn max_energy(self, level: u32) -> u32 {
        self.max_energy >> self.halvings(level)
    }

    #[inline(always)]
    pub(crate) fn is_warm_enough_to_lay(self, level: u32, energy: u32) -> bool {
        (level > 1) & (energy > self.too_cold_to_lay >> self.halvings(level))
    }

    /// The reciprocal gives the quotient or one less, and the remainder says which.
    #[inline(always)]
    pub(crate) fn temperature(self, level: u32, energy: u32) -> i32 {
        let scaled = energy << self.halvings(level);
        let estimate = ((u64::from(scaled) * u64::from(self.reciprocal)) >> 32) as u32 >> 13;
        let remainder = scaled
            .wrapping_mul(FULL_TEMPERATURE)
            .wrapping_sub(estimate.wrapping_mul(self.max_energy));
        (estimate + u32::from(remainder >= self.max_energy)) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mode;
    use crate::laws::Laws;

    #[test]
    fn it_agrees_with_the_wide_laws_on_both_sides_of_each_step() {
        for (level_one_max, warmth) in [
            (1 << 14, 35),
            (16_385, 26),
            (32_767, 100),
            (1_000_003, 77),
            (1 << 20, 99),
        ] {
            let mut settings = Settings::new(Mode::Classic);
            settings
                .set("max_energy", &level_one_max.to_string())
                .unwrap();
            settings.set("lay_warmth", &warmth.to_string()).unwrap();
            let (narrow, wide) = (NarrowLaws::new(&settings), Laws::new(&settings));
            for level in 1..=narrow.highest_level {
                let (most, to_lay) = (
                    wide.max_energy(level as u8),
                    wide.energy_to_lay(level as u8),
                );
                assert_eq!(u64::from(narrow.max_energy(level)), most);
                let steps = (1..=1 << 16).map(|temperature| (temperature * most).div_ceil(1 << 16));
                for energy in steps.chain([to_lay.min(most)]).flat_map(|it| [it - 1, it]) {
                    let temperature = narrow.temperature(level, energy as u32);
                    assert_eq!(
                        i64::from(temperature),
                        wide.temperature(level as u8, energy)
                    );
                    assert_eq!(
                        narrow.is_warm_enough_to_lay(level, energy as u32),
                        energy >= to_lay
                    );
                }
            }
        }
    }
}
