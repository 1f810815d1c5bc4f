//! The HUD of the map, outside a dive.

use crate::{Control, Glyph, Legend};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Hud {
    /// What a screen reader calls the map, and what it offers there in place of gestures.
    pub map_label: String,
    pub map_actions: Vec<Control>,
    pub clock_text: String,
    /// The sun or the moon, and its name.
    pub sky: Glyph,
    pub sky_label: String,
    /// From 0 at midnight, through ½ at noon, to 1.
    pub day_share: f32,
    pub population_text: String,
    /// Its detail is the live score. Chapters and challenges have none.
    pub score: Option<Control>,
    /// Paused, or why the game is slowed.
    pub status_text: String,
    pub views: Control,
    pub slower: Control,
    pub speed_text: String,
    pub faster: Control,
    /// Pause or resume, under one id.
    pub pause: Control,
    pub step: Control,
    pub menu: Control,
    /// A key to keep beside the map while it shows something special.
    pub legends: Vec<Legend>,
    /// The level filter, while it hides anything.
    pub filter_text: String,
    pub minimap: Option<Minimap>,
    /// The season, to go with the clock.
    pub season_text: String,
    /// At most four round buttons, beside the bar. Their labels are only spoken.
    pub shortcuts: Vec<Control>,
    /// It takes the place of the bar. One finger then draws, with `Input::Draw`, and two move the map.
    pub tray: Option<Tray>,
    /// They move with the map and take no touches. The shell hides one that any other part would cover.
    pub labels: Vec<MapLabel>,
}

/// The tools, in a low card that leaves the map free.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Tray {
    /// What the chosen tool does, or has just done.
    pub hint: String,
    /// The kinds of the chosen tool, if it has any.
    pub kinds: Vec<Control>,
    /// A detail, here or on a kind, is a price.
    pub tools: Vec<Control>,
    /// At most four, always in view. The last one closes the tray.
    pub actions: Vec<Control>,
}

/// A name on the map.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MapLabel {
    /// The same for as long as it names the same thing.
    pub id: u64,
    /// Its middle, in pixels from the map's top left corner.
    pub x: f32,
    pub y: f32,
    pub text: String,
    pub detail: String,
    /// As 0xAARRGGBB.
    pub colour: u32,
}

/// The whole map. A touch on it is an `Input::Locate`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Minimap {
    pub label: String,
    pub picture: u64,
    /// The part on the screen, in shares of the picture from 0 to 1.
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}
