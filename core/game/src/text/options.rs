//! The words for the options of a new world.

use super::{Phrase, number};

/// The words for one of [`grows_sim::OPTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionText {
    pub label: &'static str,
    pub help: &'static str,
    /// One for each of the option's choices, in their order. Empty for a number.
    pub choices: &'static [&'static str],
}

/// The words for the option with this key.
#[rustfmt::skip]
pub fn option(key: &str) -> Option<OptionText> {
    let (label, help, choices): (_, _, &[_]) = match key {
        "width" => ("Width", "Cells across the map.", &[]),
        "height" => ("Height", "Cells down the map.", &[]),
        "levels" => ("Hexagon levels", "How deeply hexagons nest, seven to each larger one.", &[]),
        "seed" => ("Seed", "The same seed and settings always give the same world.", &[]),
        "start" => ("Start", "Life begins in a few sealed cradles, or all over the map.", &["Cradles", "Scattered"]),
        "cradles" => ("Cradles", "How many cradles life begins in.", &[]),
        "density" => ("Density", "Percent of cells with a creature at a scattered start.", &[]),
        "closed_0" => ("Level 0 walls", "Percent of single cells' sides that begin closed.", &[]),
        "closed_1" => ("Level 1 walls", "Percent of level 1 sides that begin closed.", &[]),
        "closed_2" => ("Level 2 walls", "Percent of level 2 sides that begin closed.", &[]),
        "closed_3" => ("Level 3 walls", "Percent of level 3 sides that begin closed.", &[]),
        "closed_4" => ("Level 4 walls", "Percent of level 4 sides that begin closed.", &[]),
        "closed_5" => ("Level 5 walls", "Percent of level 5 sides that begin closed.", &[]),
        "closed_6" => ("Level 6 walls", "Percent of level 6 sides that begin closed.", &[]),
        "closed_7" => ("Level 7 walls", "Percent of level 7 sides that begin closed.", &[]),
        "wall_strength" => ("Wall strength", "The energy it takes to break a typical level 0 wall.", &[]),
        "wall_growth" => ("Wall growth", "How many times stronger walls are at each level up.", &[]),
        "bump_share" => ("Bump effort", "Percent of its energy that a creature puts into a bump.", &[]),
        "max_energy" => ("Creature capacity", "The most energy that level 1 holds. Each level doubles it.", &[]),
        "hatch_time" => ("Hatch time", "Minutes that an egg takes to ripen, for each of its levels.", &[]),
        "sun" => ("Sun", "Days and nights, or steady light.", &["Day and night", "Constant"]),
        "sun_energy" => ("Sunlight", "The energy that a creature absorbs in a minute of full sun.", &[]),
        "night" => ("Night warmth", "The sun's temperature at midnight, in percent.", &[]),
        "ground" => ("Ground", "Regions of different rock, or the same everywhere.", &["Varied", "Uniform"]),
        "rocks" => ("Rocks", "How many kinds of rock varied ground has.", &[]),
        "ground_energy" => ("Ground capacity", "The most energy that a cell of the heaviest rock holds.", &[]),
        "warming" => ("Warming", "How quickly the ground follows the sun.", &[]),
        "conduction" => ("Conduction", "How quickly heat passes between a creature and its ground.", &[]),
        "lay_warmth" => ("Warmth to lay", "How full of energy a creature must be to lay, in percent.", &[]),
        "lay_chance" => ("Laying", "Percent chance each minute that a warm creature lays.", &[]),
        "spin_chance" => ("Restlessness", "Percent chance that a creature spins when it could move.", &[]),
        "bump_chance" => ("Stubbornness", "Percent chance that a creature bumps a wall ahead of it.", &[]),
        "mode" => ("Mode", "Classic is there to watch. Wild adds evolution, amoeba and tools.", &["Classic", "Wild"]),
        "mutation" => ("Mutation", "Percent of eggs in which a gene changes.", &[]),
        "upkeep" => ("Cost of living", "The energy that the smallest, plainest creature spends in a minute.", &[]),
        "year" => ("Year", "Days in the four seasons. At 0 there are no seasons.", &[]),
        "amoeba_rate" => ("Outbreaks", "Amoeba colonies that arise in ten days, on a map of 256 by 256.", &[]),
        "amoeba_slow" => ("Slow growth", "Minutes before a colony begins to grow eight times as fast.", &[]),
        "cave" => ("Colony limit", "A colony turns to boulders at 200 cells, or at 23% of the map.", &["200 cells", "23% of the map"]),
        _ => return None,
    };
    Some(OptionText { label, help, choices })
}

/// The heading of the group of options that begins with this one.
pub(crate) fn option_heading(key: &str) -> Option<Phrase> {
    Some(match key {
        "width" => Phrase::OptionsMap,
        "start" => Phrase::OptionsStart,
        "closed_0" => Phrase::OptionsWalls,
        "max_energy" => Phrase::OptionsGrowth,
        "sun" => Phrase::OptionsSun,
        "ground" => Phrase::OptionsGround,
        "lay_warmth" => Phrase::OptionsHabits,
        "mutation" => Phrase::OptionsEvolution,
        "amoeba_rate" => Phrase::Amoeba,
        _ => return None,
    })
}

/// The symbol that follows an option's number, if any.
pub(crate) fn option_unit(key: &str) -> &'static str {
    match key {
        "density" | "bump_share" | "night" | "lay_warmth" | "mutation" => "%",
        _ if key.starts_with("closed_") || key.ends_with("_chance") => "%",
        "year" => "d",
        "hatch_time" | "amoeba_slow" => "min",
        _ => "",
    }
}

/// A number with its option's unit.
pub(crate) fn option_value(key: &str, value: u64) -> String {
    match option_unit(key) {
        "%" => Phrase::Percent.fill(&[("percent", &value)]),
        "d" => Phrase::Days.fill(&[("days", &value)]),
        "min" => Phrase::Minutes.fill(&[("minutes", &number(value))]),
        _ => number(value),
    }
}
