//! Nutrients, the proteins that they make, and what those buy (P2).

use super::MAX_CELL_LEVEL;
use crate::{Habitat, MAX_HEXAGON_LEVEL};

pub const EGG_PRICE: (Protein, u16) = (Protein::Shell, 1);
pub(super) const MAX_PROTEINS: u16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nutrient {
    Sugar,
    Salt,
    Amino,
    Iron,
}

impl Nutrient {
    pub const ALL: [Self; 4] = [Self::Sugar, Self::Salt, Self::Amino, Self::Iron];

    pub const fn key(self) -> &'static str {
        ["sugar", "salt", "amino", "iron"][self as usize]
    }

    /// The habitat's most common nutrient.
    pub(super) const fn of_habitat(habitat: Habitat) -> Self {
        match habitat {
            Habitat::Meadow => Self::Sugar,
            Habitat::Frost => Self::Salt,
            Habitat::Moss => Self::Amino,
            Habitat::Flint => Self::Iron,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Protein {
    Motor,
    Shell,
    Growth,
    Enzyme,
}

impl Protein {
    pub const ALL: [Self; 4] = [Self::Motor, Self::Shell, Self::Growth, Self::Enzyme];

    pub const fn key(self) -> &'static str {
        ["motor", "shell", "growth", "enzyme"][self as usize]
    }

    /// Each nutrient goes into two proteins, so making one is always a choice against another.
    pub const fn recipe(self) -> [(Nutrient, u16); 2] {
        use Nutrient::*;
        match self {
            Self::Motor => [(Sugar, 4), (Salt, 2)],
            Self::Shell => [(Salt, 4), (Iron, 2)],
            Self::Growth => [(Amino, 4), (Sugar, 2)],
            Self::Enzyme => [(Iron, 4), (Amino, 2)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Upgrade {
    Speed,
    Membrane,
    /// Its rank is the cell's level.
    Size,
    /// It gnaws walls up to one level above its rank.
    Drill,
}

impl Upgrade {
    pub const ALL: [Self; 4] = [Self::Speed, Self::Membrane, Self::Size, Self::Drill];

    pub const fn key(self) -> &'static str {
        ["speed", "membrane", "size", "drill"][self as usize]
    }

    pub const fn protein(self) -> Protein {
        Protein::ALL[self as usize]
    }

    pub const fn top_rank(self) -> u8 {
        match self {
            Self::Speed | Self::Membrane => 5,
            Self::Size => MAX_CELL_LEVEL,
            Self::Drill => MAX_HEXAGON_LEVEL - 1,
        }
    }

    pub(super) fn price_after(self, rank: u8) -> u16 {
        1 + u16::from(if self == Self::Size { rank / 8 } else { rank })
    }
}
