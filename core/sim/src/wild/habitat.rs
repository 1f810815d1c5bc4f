//! Habitats and seasons (V4).

use crate::options::Key;
use crate::world::Land;
use crate::{Gene, MINUTES_PER_DAY};

/// [`World::summer`](crate::World::summer) at its height.
pub(crate) const MIDSUMMER: i32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habitat {
    Meadow,
    Frost,
    /// Dim, with the richest pasture.
    Moss,
    /// Strewn with sharp scree, and rich in ore.
    Flint,
}

impl Habitat {
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Frost, Self::Moss, Self::Flint];

    pub const fn of_rock(rock: u8) -> Self {
        Self::ALL[rock as usize % Self::ALL.len()]
    }

    /// The body part that pays best there.
    pub const fn favoured_gene(self) -> Gene {
        match self {
            Self::Meadow => Gene::Leaves,
            Self::Frost => Gene::Fur,
            Self::Moss => Gene::Trunk,
            Self::Flint => Gene::Armour,
        }
    }

    pub const fn key(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Frost => "frost",
            Self::Moss => "moss",
            Self::Flint => "flint",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Land {
    /// The position in the year, from 0 (the start of spring) to 8 × [`MIDSUMMER`]. `None` without seasons.
    fn time_of_year(&self) -> Option<i32> {
        let year_minutes = self.settings.number(Key::Year) * u64::from(MINUTES_PER_DAY);
        let minute = u64::from(self.minute).checked_rem(year_minutes)?;
        Some((minute * 8 * MIDSUMMER as u64 / year_minutes) as i32)
    }

    pub(crate) fn season(&self) -> Option<Season> {
        use Season::*;
        Some([Spring, Summer, Autumn, Winter][(self.time_of_year()? / (2 * MIDSUMMER)) as usize])
    }

    /// Climbs steadily from the middle of winter to the middle of summer, and falls again.
    pub(crate) fn summer(&self) -> i32 {
        self.time_of_year().map_or(0, |time| {
            let since_midwinter = (time + MIDSUMMER) % (8 * MIDSUMMER);
            MIDSUMMER - (since_midwinter - 4 * MIDSUMMER).abs() / 2
        })
    }
}
