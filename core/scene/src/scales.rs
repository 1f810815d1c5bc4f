use crate::palette::{
    HABITAT_COLOURS, LINEAGE_PALETTE, TEMPERATURE_COLOURS, WALL_COLOURS, level_colour,
};
use crate::{Rgb, View};
use grows_sim::{MAX_LEVEL, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    CreatureLevel,
    EggLevel,
    WallLevel,
    /// Continuous: blend between the swatches.
    TemperaturePercent,
    /// Categories: meadow, frost, moss and flint.
    Habitat,
    /// Categories: each colour that a lineage can have.
    Lineage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swatch {
    pub value: f32,
    pub colour: Rgb,
}

/// One colour scale, lowest value first and at even steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    pub scale: Scale,
    pub swatches: Vec<Swatch>,
}

impl Legend {
    fn of(scale: Scale) -> Self {
        let swatch = |value: u8, colour| Swatch {
            value: value.into(),
            colour,
        };
        let swatches = match scale {
            Scale::CreatureLevel | Scale::EggLevel => (1..=MAX_LEVEL)
                .map(|level| swatch(level, level_colour(level)))
                .collect(),
            Scale::WallLevel => (0..)
                .zip(WALL_COLOURS)
                .map(|(level, colour)| swatch(level, colour))
                .collect(),
            Scale::Habitat => (0..)
                .zip(HABITAT_COLOURS)
                .map(|(kind, colour)| swatch(kind, colour))
                .collect(),
            Scale::Lineage => (0..)
                .zip(LINEAGE_PALETTE)
                .map(|(kind, colour)| swatch(kind, colour))
                .collect(),
            Scale::TemperaturePercent => (0u8..)
                .zip(TEMPERATURE_COLOURS)
                .map(|(step, colour)| Swatch {
                    value: f32::from(step) * 12.5,
                    colour,
                })
                .collect(),
        };
        Self { scale, swatches }
    }
}

impl View {
    /// The colour scales that this view uses, the main one first.
    pub fn legends(self, mode: Mode) -> Vec<Legend> {
        let scales: &[Scale] = match (self, mode) {
            (Self::Walls, Mode::Classic) => &[Scale::WallLevel],
            (Self::Walls, Mode::Wild) => &[Scale::WallLevel, Scale::Habitat],
            (Self::Temperature, _) => &[Scale::TemperaturePercent],
            (Self::Everything, Mode::Classic) => &[Scale::CreatureLevel, Scale::WallLevel],
            (Self::Eggs, Mode::Classic) => &[Scale::EggLevel],
            (Self::Creatures, Mode::Classic) => &[Scale::CreatureLevel],
            (Self::Everything, Mode::Wild) => &[Scale::Habitat, Scale::WallLevel],
            (Self::Eggs | Self::Creatures, Mode::Wild) => &[Scale::Lineage],
        };
        scales.iter().copied().map(Legend::of).collect()
    }
}
