//! How leaves, trunk and jaws share one mouth, and the guild that follows from it (V3).

use super::genes::keyed_enum;
use crate::{Gene, Genes};

/// The points that the three parts share.
pub const MOUTH_POINTS: u8 = 15;
/// A part with all the points.
pub(crate) const WHOLE_SKILL: u32 = 256;
/// By points: [`WHOLE_SKILL`] × (points / 15)^1.35, so that a specialist does better than a generalist.
const SKILLS: [u16; 16] = [
    0, 7, 17, 29, 43, 58, 74, 91, 110, 128, 148, 168, 189, 211, 233, 256,
];
/// A creature whose mouth has no part with so many points is a generalist.
const SPECIALIST_POINTS: u8 = 9;
/// Smaller jaws frighten nobody.
const LEAST_FEARED_JAWS: u8 = 4;

keyed_enum! {
    /// A way of life, by the largest part of the mouth.
    Guild {
        SunEater "sun_eater",
        Grazer "grazer",
        Hunter "hunter",
    }
}

/// The points that each part works with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouth {
    pub leaves: u8,
    pub trunk: u8,
    pub jaws: u8,
}

impl Mouth {
    pub const PARTS: [Gene; 3] = [Gene::Leaves, Gene::Trunk, Gene::Jaws];

    #[inline]
    pub const fn guild(self) -> Guild {
        let is_hunter = (self.jaws > self.leaves) & (self.jaws > self.trunk);
        let grazes = !is_hunter & (self.trunk > self.leaves);
        Guild::ALL[2 * is_hunter as usize + grazes as usize]
    }
}

/// How well leaves work beside a trunk, or a trunk beside leaves, up to [`WHOLE_SKILL`]. They hinder each
/// other, or generalists would win everywhere.
#[inline]
pub(crate) const fn skill(points: u8, rival_points: u8) -> u16 {
    match points {
        0 => 0,
        _ => SKILLS[points as usize] * points as u16 / (points + rival_points) as u16,
    }
}

impl Genes {
    /// Parts that claim too many points share them in proportion. Half of any left over count as leaves,
    /// since bare skin absorbs sunlight too.
    #[inline]
    pub const fn mouth(self) -> Mouth {
        let [leaves, trunk, jaws] = [
            self.get(Gene::Leaves),
            self.get(Gene::Trunk),
            self.get(Gene::Jaws),
        ];
        let claimed = leaves + trunk + jaws;
        match MOUTH_POINTS.checked_sub(claimed) {
            Some(spare) => Mouth {
                leaves: leaves + spare / 2,
                trunk,
                jaws,
            },
            None => {
                const fn share(points: u8, claimed: u8) -> u8 {
                    (points * MOUTH_POINTS + claimed / 2) / claimed
                }
                Mouth {
                    leaves: share(leaves, claimed),
                    trunk: share(trunk, claimed),
                    jaws: share(jaws, claimed),
                }
            }
        }
    }

    #[inline]
    pub fn guild(self) -> Guild {
        self.mouth().guild()
    }

    /// Its guild, unless it is a generalist.
    pub fn speciality(self) -> Option<Guild> {
        let mouth = self.mouth();
        (mouth.leaves.max(mouth.trunk).max(mouth.jaws) >= SPECIALIST_POINTS).then(|| mouth.guild())
    }

    /// Whether smaller creatures take it for a hunter.
    #[inline]
    pub(crate) fn is_feared(self) -> bool {
        self.get(Gene::Jaws) >= LEAST_FEARED_JAWS
    }
}
