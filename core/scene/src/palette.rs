//! Every meaningful colour, shared by the shaders and the legends.
//!
//! Lightness rises along each numeric scale, so that it can be read without colour vision.

use grows_sim::dive::{Nutrient, Protein, Standing};
use grows_sim::{
    Habitat, Heritage, LINEAGE_COLOURS, LineageId, MAX_HEXAGON_LEVEL, MAX_LEVEL, Thing,
};

pub type Rgb = [u8; 3];

/// Levels 1 to 24. The low levels, where most creatures are, get the widest steps.
const LEVEL_STOPS: [(u8, Rgb); 8] = [
    (1, [0x4f, 0x6b, 0xff]),
    (3, [0xa0, 0x5c, 0xff]),
    (5, [0xf2, 0x58, 0xc8]),
    (7, [0xff, 0x7c, 0x80]),
    (9, [0xff, 0xa0, 0x4c]),
    (12, [0xff, 0xcc, 0x3c]),
    (16, [0xf4, 0xf2, 0x6a]),
    (24, [0xff, 0xff, 0xf0]),
];

pub const WALL_COLOURS: [Rgb; MAX_HEXAGON_LEVEL as usize + 1] = [
    [0x1c, 0x56, 0x6c],
    [0x1a, 0x7c, 0x92],
    [0x1c, 0xa8, 0xb4],
    [0x3c, 0xd4, 0xc8],
    [0x8c, 0xf0, 0xd4],
    [0xbc, 0xf8, 0xdc],
    [0xdc, 0xfc, 0xe8],
    [0xfa, 0xff, 0xfa],
];

pub const RIM_COLOUR: Rgb = [0x6c, 0x94, 0xd0];

/// Matplotlib's inferno (public domain) at even steps from cold to full.
pub const TEMPERATURE_COLOURS: [Rgb; 9] = [
    [0x00, 0x00, 0x04],
    [0x21, 0x0c, 0x4a],
    [0x57, 0x10, 0x6e],
    [0x8a, 0x22, 0x6a],
    [0xbc, 0x37, 0x54],
    [0xe4, 0x5a, 0x31],
    [0xf9, 0x8e, 0x09],
    [0xf9, 0xcb, 0x35],
    [0xfc, 0xff, 0xa4],
];

/// Spread apart in Oklab for normal sight and for each of the three kinds of dichromacy, the first
/// eight most of all.
pub(crate) const LINEAGE_PALETTE: [Rgb; LINEAGE_COLOURS as usize] = [
    [0xff, 0x75, 0x00],
    [0x03, 0xb8, 0xe6],
    [0xff, 0xd6, 0x00],
    [0xb8, 0x39, 0xdd],
    [0x00, 0xff, 0xac],
    [0xff, 0x82, 0xb0],
    [0xeb, 0x00, 0x5f],
    [0xff, 0xf2, 0xff],
    [0xf8, 0xab, 0x00],
    [0x15, 0x78, 0xff],
    [0x07, 0xb7, 0x69],
    [0xe4, 0x90, 0xff],
    [0xff, 0x00, 0xb5],
    [0x77, 0xde, 0xff],
    [0xc6, 0x5f, 0x00],
    [0xc7, 0xff, 0x75],
];

/// Meadow, frost, moss and flint.
pub(crate) const HABITAT_COLOURS: [Rgb; 4] = [
    [0x80, 0xcc, 0x50],
    [0x80, 0xb0, 0xff],
    [0x10, 0x98, 0x94],
    [0xb0, 0x78, 0xb8],
];

/// The habitats' ground colours by day.
pub const HABITAT_GROUNDS: [Rgb; 4] = [
    [0x16, 0x36, 0x13],
    [0x16, 0x30, 0x5c],
    [0x00, 0x27, 0x27],
    [0x29, 0x18, 0x30],
];

/// In the order of [`thing_index`].
pub const THING_COLOURS: [Rgb; 5] = [
    [0x8c, 0xf0, 0x28],
    [0xc8, 0xf6, 0xff],
    [0xa8, 0x98, 0x8c],
    [0xff, 0xc4, 0x38],
    [0xc0, 0x84, 0xff],
];

/// Sugar, salt, amino and iron.
pub const NUTRIENT_COLOURS: [Rgb; 4] = [
    [0xff, 0xd2, 0x3c],
    [0xd2, 0xf4, 0xff],
    [0xff, 0x5c, 0x9c],
    [0x80, 0x7c, 0xff],
];

/// Motor, shell, growth and enzyme.
const PROTEIN_COLOURS: [Rgb; 4] = [
    [0xff, 0x99, 0x33],
    [0x4c, 0xc4, 0xff],
    [0x74, 0xe8, 0x6c],
    [0xf2, 0x59, 0xff],
];

pub(crate) const CELL_COLOUR: Rgb = [0x48, 0xf0, 0xe0];
pub(crate) const COLD_CELL_COLOUR: Rgb = [0x8c, 0xb8, 0xff];
pub(crate) const GUIDE_COLOUR: Rgb = [0xff, 0xcc, 0x40];
pub(crate) const WHITE: Rgb = [0xff; 3];

pub const fn standing_colour(standing: Standing) -> Rgb {
    match standing {
        Standing::Prey => [0x84, 0xf4, 0x64],
        Standing::Mate => [0xff, 0x8c, 0xc8],
        Standing::Peer => [0xac, 0x98, 0xf0],
        Standing::Hunter => [0xff, 0x3c, 0x3c],
    }
}

pub fn nutrient_colour(nutrient: Nutrient) -> Rgb {
    NUTRIENT_COLOURS[nutrient as usize]
}

pub fn protein_colour(protein: Protein) -> Rgb {
    PROTEIN_COLOURS[protein as usize]
}

/// A colour as floats from 0 to 1.
pub fn shade_of(colour: Rgb) -> glam::Vec3 {
    glam::Vec3::from(colour.map(f32::from)) / 255.0
}

/// The colour for a lineage's `colour` index, modulo 16.
pub fn lineage_colour(colour: u8) -> Rgb {
    LINEAGE_PALETTE[usize::from(colour % LINEAGE_COLOURS)]
}

pub fn habitat_colour(habitat: Habitat) -> Rgb {
    HABITAT_COLOURS[habitat as usize]
}

pub fn thing_colour(thing: Thing) -> Rgb {
    THING_COLOURS[usize::from(thing_index(thing))]
}

/// Mirrored in common.wgsl.
pub(crate) fn thing_index(thing: Thing) -> u8 {
    match thing {
        Thing::Amoeba => 0,
        Thing::Diamond => 1,
        Thing::Boulder { .. } => 2,
        Thing::Firefly => 3,
        Thing::Butterfly => 4,
    }
}

/// A lineage as the shaders know it: its colour in the low four bits, and its tag above.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Badge(u16);

impl Badge {
    pub(crate) const NOBODY: Self = Self(0);

    pub fn of(heritage: &Heritage) -> Self {
        Self(Self::tag(heritage.lineage) << 4 | u16::from(heritage.colour % LINEAGE_COLOURS))
    }

    /// A non-zero 12-bit id: the lineage's id modulo 4095, plus 1.
    pub fn tag(lineage: LineageId) -> u16 {
        (lineage % 4095 + 1) as u16
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn colour(self) -> Option<Rgb> {
        (self != Self::NOBODY).then(|| lineage_colour(self.0 as u8))
    }
}

pub fn level_colour(level: u8) -> Rgb {
    let level = level.clamp(1, MAX_LEVEL);
    let above = LEVEL_STOPS
        .partition_point(|&(stop, _)| stop < level)
        .max(1);
    let ((low, from), (high, to)) = (LEVEL_STOPS[above - 1], LEVEL_STOPS[above]);
    let share = f32::from(level - low) / f32::from(high - low);
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8
    })
}
