//! The tools of the tray, in its order.

use std::mem::discriminant;

use grows_quest::Means;
use grows_sim::{Disaster, FlyKind, LineageId, Tool};

use crate::framework::prelude::*;

/// What the player has chosen for the tools that come in kinds.
#[derive(Clone, Copy, Debug)]
pub struct ToolKinds {
    /// `None` takes the nearest creature's.
    pub lineage: Option<LineageId>,
    pub rock: u8,
    pub fly: FlyKind,
}

impl Default for ToolKinds {
    fn default() -> Self {
        Self {
            lineage: None,
            rock: 0,
            fly: FlyKind::Butterfly,
        }
    }
}

struct ToolSpec {
    /// Its messages are `tool-KEY` and `tool-KEY-hint`, and if need be `tool-KEY-refusal` for a stroke that changes nothing.
    key: &'static str,
    glyph: Glyph,
    /// `None` where one stroke places one thing.
    first_radius: Option<u8>,
    /// `None` for the Design tool, which releases a colony.
    tool: fn(ToolKinds) -> Option<Tool>,
}

#[rustfmt::skip]
const TOOLS: &[ToolSpec] = &[
    ToolSpec { key: "creature", glyph: Glyph::Creature, first_radius: Some(0), tool: |it| Some(Tool::Creature { lineage: it.lineage }) },
    ToolSpec { key: "egg", glyph: Glyph::Egg, first_radius: Some(0), tool: |it| Some(Tool::Egg { lineage: it.lineage }) },
    ToolSpec { key: "design", glyph: Glyph::Helix, first_radius: None, tool: |_| None },
    ToolSpec { key: "meteor", glyph: Glyph::Meteor, first_radius: Some(4), tool: |_| Some(Tool::Disaster(Disaster::Meteor)) },
    ToolSpec { key: "fire", glyph: Glyph::Wildfire, first_radius: Some(1), tool: |_| Some(Tool::Disaster(Disaster::Fire)) },
    ToolSpec { key: "plague", glyph: Glyph::Plague, first_radius: Some(2), tool: |_| Some(Tool::Disaster(Disaster::Plague)) },
    ToolSpec { key: "ice-age", glyph: Glyph::Glacier, first_radius: Some(4), tool: |_| Some(Tool::Disaster(Disaster::IceAge)) },
    ToolSpec { key: "amoeba", glyph: Glyph::Amoeba, first_radius: Some(0), tool: |_| Some(Tool::Amoeba) },
    ToolSpec { key: "boulder", glyph: Glyph::Boulder, first_radius: Some(0), tool: |_| Some(Tool::Boulder) },
    ToolSpec { key: "fly", glyph: Glyph::Butterfly, first_radius: None, tool: |it| Some(Tool::Fly(it.fly)) },
    ToolSpec { key: "rock", glyph: Glyph::Terrain, first_radius: Some(2), tool: |it| Some(Tool::Rock(it.rock)) },
    ToolSpec { key: "warm", glyph: Glyph::Flame, first_radius: Some(2), tool: |_| Some(Tool::Warm) },
    ToolSpec { key: "chill", glyph: Glyph::Snowflake, first_radius: Some(2), tool: |_| Some(Tool::Chill) },
    ToolSpec { key: "weaken", glyph: Glyph::Hammer, first_radius: Some(1), tool: |_| Some(Tool::WeakenWall) },
    ToolSpec { key: "erase", glyph: Glyph::Eraser, first_radius: Some(1), tool: |_| Some(Tool::Erase) },
];

/// A button of the tray. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ToolSlot(usize);

impl ToolSlot {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TOOLS.len()).map(Self)
    }

    /// The one that uses any kind of this tool. `None` stands for a design.
    pub(crate) fn of(tool: Option<Tool>) -> Self {
        let variant = |tool: Option<Tool>| match tool {
            Some(Tool::Disaster(kind)) => Err(kind),
            _ => Ok(tool.as_ref().map(discriminant)),
        };
        Self::all()
            .find(|it| variant(it.tool(ToolKinds::default())) == variant(tool))
            .unwrap_or_default()
    }

    /// `None` for the sun and mutation, which have sliders.
    pub(crate) fn offered_by(means: &Means) -> Option<Self> {
        match *means {
            Means::Brush { tool, .. } => Some(Self::of(Some(tool))),
            Means::Design => Some(Self::of(None)),
            Means::Sun | Means::Mutation => None,
        }
    }

    pub fn key(self) -> &'static str {
        TOOLS[self.0].key
    }

    /// `None` for the Design tool.
    pub fn tool(self, kinds: ToolKinds) -> Option<Tool> {
        (TOOLS[self.0].tool)(kinds)
    }

    pub(crate) fn is_design(self) -> bool {
        self == Self::of(None)
    }

    pub(crate) fn glyph(self) -> Glyph {
        TOOLS[self.0].glyph
    }

    pub(crate) fn first_radius(self) -> Option<u8> {
        TOOLS[self.0].first_radius
    }

    pub(crate) fn label(self) -> String {
        t!(format!("tool-{}", self.key()))
    }

    /// Its message `tool-KEY-SUFFIX`, if it has one.
    pub(crate) fn message(self, suffix: &str) -> Option<String> {
        let id = format!("tool-{}-{suffix}", self.key());
        text::has(&id).then(|| t!(id))
    }
}
