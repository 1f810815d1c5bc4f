//! Rare organs and coat patterns (V8).

use super::genes::keyed_enum;
use crate::MINUTES_PER_DAY;
use crate::options::Key;
use crate::random::{Purpose, WyRand};
use crate::world::Land;

/// How many organs can arise in a world at any one time.
pub(super) const POSSIBLE_ORGANS: usize = 4;
/// After each such stretch, one of them gives way to another.
const ORGAN_TURNOVER_DAYS: u32 = 80;

keyed_enum! {
    /// The order is that of the save format, and of `organs.wgsl`.
    Organ {
        Venom "venom",
        Spines "spines",
        Ink "ink",
        Lantern "lantern",
        Claws "claws",
        Wings "wings",
        Hump "hump",
        Antennae "antennae",
    }
}

keyed_enum! {
    /// The order is that of the save format, and of `organs.wgsl`.
    #[derive(Default)]
    Coat {
        #[default]
        Plain "plain",
        Spotted "spotted",
        Striped "striped",
        Ringed "ringed",
        Pied "pied",
        Chequered "chequered",
        Rayed "rayed",
        Banded "banded",
    }
}

/// A set of organs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Organs(u8);

impl Organs {
    pub const NONE: Self = Self(0);

    /// A bit for each organ, the first lowest.
    pub const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn has(self, organ: Organ) -> bool {
        self.0 >> organ as u32 & 1 == 1
    }

    pub(super) const fn with(self, organ: Organ, has_it: bool) -> Self {
        Self(self.0 & !(1 << organ as u32) | (has_it as u8) << organ as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Organ> {
        Organ::ALL.into_iter().filter(move |&organ| self.has(organ))
    }
}

impl Land {
    /// The organs that mutation can bring about in this minute.
    pub(super) fn possible_organs(&self) -> [Organ; POSSIBLE_ORGANS] {
        let mut order = Organ::ALL;
        WyRand::keyed(self.settings.number(Key::Seed), Purpose::Organs, 0).shuffle(&mut order);
        let first = (self.minute / (ORGAN_TURNOVER_DAYS * MINUTES_PER_DAY)) as usize;
        std::array::from_fn(|place| order[(first + place) % Organ::COUNT])
    }
}
