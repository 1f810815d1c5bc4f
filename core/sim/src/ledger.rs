use std::ops::AddAssign;

/// The energy that entered and left the world, in whole units ("quanta"). The world's total changes by
/// exactly `sun + foraged + given - radiated - spent - spilled - lost`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnergyLedger {
    /// Given by the sun to ground and creatures.
    pub sun: u64,
    /// Won from pasture, ore, amoeba and diamonds.
    pub foraged: u64,
    pub given: u64,
    /// Lost by ground as it cools.
    pub radiated: u64,
    /// Spent on bumping walls, and in Wild on living.
    pub spent: u64,
    /// Discarded because a creature was already full.
    pub spilled: u64,
    /// Destroyed by amoeba, blasts and the player.
    pub lost: u64,
}

impl AddAssign for EnergyLedger {
    fn add_assign(&mut self, other: Self) {
        self.sun += other.sun;
        self.radiated += other.radiated;
        self.foraged += other.foraged;
        self.given += other.given;
        self.lost += other.lost;
        self.spent += other.spent;
        self.spilled += other.spilled;
    }
}
