//! Pages, and the kinds of row that they are made of.

use crate::{Control, Gauge, Glyph, Legend, Stars};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Page {
    /// The same for as long as this is the same page, whatever changes on it.
    pub id: u64,
    pub layout: PageLayout,
    pub title: String,
    /// The way out, for the page's title bar.
    pub back: Option<Control>,
    /// These scroll.
    pub rows: Vec<PageRow>,
    /// These stay in view at the foot of the page.
    pub actions: Vec<Control>,
    /// It stays in view between the title and the rows.
    pub portrait: Option<Portrait>,
}

/// A square picture with a few lines beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Portrait {
    /// Keep the last one in view until this one is fetched.
    pub picture: u64,
    /// What a screen reader says of the picture.
    pub label: String,
    /// The first one stands out.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum PageLayout {
    /// The game's name and a few large buttons, over a living world.
    Home,
    /// Covers the screen and hides the pages behind it.
    Full,
    /// A card beside the HUD. The map and the HUD stay live.
    Panel,
    /// A small card of advice. The map and the HUD stay live, and the middle of the map in view.
    Prompt,
    /// In front of the page before it, and all that can be touched.
    Dialog,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum PageRow {
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
    },
    /// A button as wide as the page.
    Item {
        control: Control,
    },
    /// A switch, which is on when `selected`.
    Toggle {
        control: Control,
    },
    /// One among a few.
    Choice {
        label: String,
        help: String,
        options: Vec<Control>,
    },
    /// A slider, with a button at each end for single steps. See `Input::Slide`.
    Slider {
        id: u64,
        label: String,
        help: String,
        value_text: String,
        position: u32,
        last_position: u32,
        lower: Control,
        raise: Control,
    },
    /// A labelled value, with a gauge if there is a `share` from 0 to 1.
    Fact {
        label: String,
        value: String,
        help: String,
        share: Option<f32>,
    },
    /// A grid of cards, each with its wide picture on top.
    Gallery {
        cards: Vec<Card>,
    },
    /// One line of a list, with its thumbnail at the start.
    Entry {
        card: Card,
    },
    Legends {
        legends: Vec<Legend>,
    },
    /// One line of text. Take `text` only when `revision` changes, so as not to fight the keyboard.
    Field {
        id: u64,
        label: String,
        help: String,
        text: String,
        revision: u32,
    },
    /// `share` is `None` when it is not known how far along the work is.
    Progress {
        share: Option<f32>,
    },
    Chart {
        chart: Chart,
    },
    FoodWeb {
        web: FoodWeb,
    },
    /// Side by side, in equal columns. At most four.
    Gauges {
        gauges: Vec<Gauge>,
    },
    /// Large, in the middle.
    Stars {
        stars: Stars,
    },
    /// One line of a family tree. The card's badge is a count.
    Branch {
        card: Card,
        /// As 0xAARRGGBB.
        colour: u32,
        /// One for each generation before this one, the oldest first.
        connectors: Vec<Connector>,
        /// The next row is its child.
        has_children: bool,
        is_faded: bool,
    },
    /// A slider whose track is a strip of pictures. See `Input::Slide` and `Input::LetGo`.
    Timeline {
        id: u64,
        label: String,
        value_text: String,
        start_text: String,
        end_text: String,
        position: u32,
        last_position: u32,
        /// Evenly spaced along the track.
        pictures: Vec<u64>,
        /// Drawn as pins on the track.
        marks: Vec<TimelineMark>,
        lower: Control,
        raise: Control,
    },
}

/// Lines over time, up from zero.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Chart {
    pub title: String,
    /// What a screen reader says in place of the drawing.
    pub summary: String,
    /// The value at the top of the plot.
    pub top_text: String,
    pub start_text: String,
    pub end_text: String,
    /// Each series is filled down to the one before it, and its heights include that one's.
    pub is_stacked: bool,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Series {
    /// For the key.
    pub label: String,
    /// As 0xAARRGGBB.
    pub colour: u32,
    /// Evenly spaced from start to end, in shares of the plot's height from 0 to 1.
    pub heights: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TimelineMark {
    /// How far along the track, from 0 to 1.
    pub share: f32,
    /// As 0xAARRGGBB.
    pub colour: u32,
}

/// Who eats what, in tiers, with an arrow from each food to its eater.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct FoodWeb {
    /// Tier 0 is at the bottom, and each has at most four nodes.
    pub tiers: u8,
    pub nodes: Vec<WebNode>,
    pub links: Vec<WebLink>,
}

/// A round picture, or an icon, with its label under it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct WebNode {
    /// For `Input::Press`.
    pub id: Option<u64>,
    pub label: String,
    /// What a screen reader says of it, in place of the arrows.
    pub summary: String,
    pub picture: Option<u64>,
    pub glyph: Option<Glyph>,
    /// Of its ring and of the arrows that leave it, as 0xAARRGGBB.
    pub colour: u32,
    pub tier: u8,
    /// Its middle, as a share of the width from 0 to 1.
    pub across: f32,
}

/// An arrow between two nodes, by their places in the list. They may be in one tier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct WebLink {
    pub from: u32,
    pub to: u32,
    /// Its thickness, from 0 to 1.
    pub weight: f32,
}

/// The lines in one column of a family tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Connector {
    Blank,
    /// `│`
    Through,
    /// `├`
    Fork,
    /// `└`
    Last,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Card {
    /// For `Input::Press`. `None` on a card that is only to be read.
    pub id: Option<u64>,
    pub title: String,
    pub lines: Vec<String>,
    /// A word or two to stand out.
    pub badge: String,
    /// For the shell to write as the device writes dates.
    pub unix_seconds: Option<i64>,
    /// For `picture`. One id is always the same picture.
    pub picture: Option<u64>,
    /// A second button at the end of the card.
    pub more: Option<Control>,
    /// In the place of a picture, on an `Entry`.
    pub emblem: Option<Emblem>,
    /// Beside the badge, on an `Entry`.
    pub stars: Option<Stars>,
    /// It is locked, or cannot be afforded.
    pub is_faded: bool,
}

/// An icon in a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Emblem {
    pub glyph: Glyph,
    /// As 0xAARRGGBB.
    pub colour: u32,
}

impl From<Control> for PageRow {
    fn from(control: Control) -> Self {
        Self::Item { control }
    }
}

impl From<Card> for PageRow {
    fn from(card: Card) -> Self {
        Self::Entry { card }
    }
}

impl Page {
    pub fn with_actions(mut self, actions: impl IntoIterator<Item = Control>) -> Self {
        self.actions = actions.into_iter().collect();
        self
    }

    pub fn with_portrait(mut self, portrait: Portrait) -> Self {
        self.portrait = Some(portrait);
        self
    }

    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = title.into();
        self
    }
}
