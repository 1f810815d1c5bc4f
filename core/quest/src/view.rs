use grows_sim::dive::Protein;
use grows_sim::{Hex, Tool};

use crate::{Guide, Light, Outcome, Saying, Tag};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The number, from 1, of a chapter's current goal or a challenge's next star, and the total.
    pub step: (u8, u8),
    /// Progress as (have, need).
    pub progress: Option<(u32, u32)>,
    /// What a challenge's last star counts, however far past its goal.
    pub score: Option<u32>,
    /// The only tools that can be used.
    pub offers: Vec<Offer>,
    pub stars: u8,
    pub outcome: Option<Outcome>,
    /// The three stars.
    pub conditions: Vec<Condition>,
    /// A challenge's points: those left, and those that it began with.
    pub budget: Option<(u32, u32)>,
    /// Of a challenge, or of a race in a chapter.
    pub minutes_left: Option<u32>,
    /// How long a chapter has been played, which counts against its par time.
    pub seconds_played: Option<u32>,
    /// The challenge was begun in an older version, with other creatures or another sun.
    pub is_outdated: bool,

    /// A challenge's target area.
    pub mark: Option<Place>,
    /// The line of narration to show. A hint may have no text.
    pub line: Option<Saying>,
    pub guide: Option<Guide>,
    pub light: Option<Light>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    /// How many are left of something that must be cleared away.
    pub tally: Option<u32>,
    pub progress: Option<(u32, u32)>,
    pub state: ConditionState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConditionState {
    Open,
    Met,
    Missed,
}

/// The cells within `radius` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub at: Hex,
    pub radius: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub means: Means,
    pub price: Price,
    /// `None` if only the price limits it. In a chapter, the prepaid uses.
    pub uses_left: Option<u32>,
    pub is_usable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// Per use.
    Points(u32),
    /// When no prepaid uses are left, one protein is taken for this many.
    Protein { protein: Protein, uses: u16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Means {
    /// The quest decides its radius, and its lineage, rock or kind of fly.
    Brush {
        tool: Tool,
        radius: u8,
    },
    /// Releasing any design.
    Design,
    Sun,
    Mutation,
}
