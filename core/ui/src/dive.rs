//! The HUD of a dive, and a quest's goal and story lines.

use crate::{Control, Gauge, Glyph, MapLabel, Stars};

/// The HUD while the player steers a cell. Each finger on the map is sent as `Input::Thumb`, and no gesture is.
///
/// Its buttons must work while another finger steers.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DiveHud {
    /// What a screen reader calls the map, and what it offers there in place of thumbs.
    pub map_label: String,
    pub map_actions: Vec<Control>,
    /// Only spoken: where the guide points.
    pub guide_text: String,
    /// Only spoken, and at once: where an attack is about to land.
    pub threat_text: String,
    /// Its text is the cell's level.
    pub health: Gauge,
    /// One for each nutrient.
    pub pouch: Vec<Gauge>,
    pub clock_text: String,
    pub sky: Glyph,
    pub sky_label: String,
    /// A few words on what ails or hinders the cell.
    pub status_text: String,
    /// At most four. They keep their places, and are enabled when they can be made.
    pub recipes: Vec<Recipe>,
    /// At most four round buttons, for an egg and for tools. A label goes under it, and a detail is a count.
    pub belt: Vec<Control>,
    /// Opens the page of upgrades. It is `Primary` while one can be bought.
    pub grow: Option<Control>,
    pub surface: Option<Control>,
    pub menu: Control,
    /// The steering thumb's side. The pad, the recipes and the belt go on the other.
    pub steers_left: bool,
    /// The label of a pad that shows where to hold, and takes no touches. Empty for one hand.
    pub pad_text: String,
    /// The names of those nearby who have one. They lie behind all else and take no touches.
    pub labels: Vec<MapLabel>,
    /// The pad is lit.
    pub is_absorbing: bool,
}

/// A round button that makes a protein.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Recipe {
    /// Its label is only spoken, and its detail is how many the cell has.
    pub make: Control,
    /// A word to go under it.
    pub name: String,
    /// A ring around it: how much of the recipe is in the pouch, from 0 to 1.
    pub share: f32,
    /// As 0xAARRGGBB.
    pub colour: u32,
}

/// A strip that says what a chapter or a challenge asks for now.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Goal {
    /// The whole strip is this button. Its label is the goal, and its detail is the progress.
    pub control: Control,
    /// From 0 to 1.
    pub share: Option<f32>,
    /// At most two: what is left of the budget, and of the time.
    pub gauges: Vec<Gauge>,
    /// Those earned so far. A chapter shows none.
    pub stars: Option<Stars>,
}

/// A line or two of the story, or a hint. The core takes it away when it has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Line {
    /// Press this, with a tap on the line, to go on to the next. No two lines have the same id.
    pub skip: Control,
    pub speaker: String,
    pub text: String,
}
