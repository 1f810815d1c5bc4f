//! Where a lineage's energy comes from. It is a record only, and affects no rule.

use std::ops::AddAssign;

use super::genes::keyed_enum;

keyed_enum! {
    /// The order is that of the save format.
    Food {
        Sun "sun",
        Pasture "pasture",
        Prey "prey",
        Ore "ore",
        Amoeba "amoeba",
        Diamonds "diamonds",
    }
}

/// The quanta had from each [`Food`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intake(pub [u64; Food::COUNT]);

impl AddAssign for Intake {
    fn add_assign(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = own.saturating_add(other);
        }
    }
}

/// A lineage's intake. A day runs from sunrise to sunrise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Diet {
    pub yesterday: Intake,
    pub today: Intake,
}

impl Diet {
    /// Each food's share of the last whole day, or else of today so far. They add up to 100, or are all 0.
    pub fn percents(&self) -> [u8; Food::COUNT] {
        let has_yesterday = self.yesterday != Intake::default();
        let quanta = if has_yesterday {
            self.yesterday
        } else {
            self.today
        }
        .0
        .map(u128::from);
        let total = quanta.iter().sum::<u128>().max(1);
        // Rounding the running sum, rather than each share, keeps the total exact.
        let (mut so_far, mut given) = (0, 0);
        quanta.map(|quanta| {
            so_far += quanta;
            let rounded = ((100 * so_far + total / 2) / total) as u8;
            rounded - std::mem::replace(&mut given, rounded)
        })
    }

    pub fn percent(&self, food: Food) -> u8 {
        self.percents()[food as usize]
    }

    pub(super) fn begin_day(&mut self) {
        self.yesterday = std::mem::take(&mut self.today);
    }
}

/// One thread's count of intake, by lineage slot.
#[derive(Default)]
pub(crate) struct Intakes(pub Vec<Intake>);

impl Intakes {
    #[inline]
    pub(crate) fn add(&mut self, lineage_slot: usize, food: Food, quanta: u64) {
        self.for_slots(lineage_slot + 1)[lineage_slot].0[food as usize] += quanta;
    }

    #[inline]
    pub(crate) fn for_slots(&mut self, count: usize) -> &mut [Intake] {
        if self.0.len() < count {
            self.0.resize(count, Intake::default());
        }
        &mut self.0[..count]
    }
}
