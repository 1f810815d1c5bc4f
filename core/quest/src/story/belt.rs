//! `[[tool]]`: the tools of Wild that a chapter sells for proteins.

use grows_sim::dive::Protein;
use grows_sim::{Direction, FlyKind, Hex, Thing, Tool, World};
use serde::Deserialize;

use super::keys::Key;
use super::kinds::KindName;
use crate::{Means, Offer, Price};

/// One use releases up to this many butterflies, beside any amoeba within `SWARM_REACH` steps.
const SWARM: usize = 3;
const SWARM_REACH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToolKind {
    Creature,
    Egg,
    Warm,
    Boulder,
    Weaken,
    Butterfly,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChapterTool {
    pub kind: ToolKind,
    /// The lineage of the creatures or eggs that it places.
    of: Option<KindName>,
    #[serde(default)]
    pub radius: u8,
    pub protein: Key<Protein>,
    /// How many uses one protein buys.
    pub uses: u16,
    /// The id of the step that unlocks it. By default, the first.
    pub from: Option<String>,
}

/// Whether a cell is free and next to amoeba, so that a fly there would explode.
pub(super) fn touches_amoeba(world: &World, at: Hex) -> bool {
    let is_amoeba = |at| world.cell(at).and_then(|it| it.thing) == Some(Thing::Amoeba);
    world.cell(at).is_some_and(|cell| {
        let is_open = |way: Direction| cell.blocked >> way.index() & 1 == 0;
        let mut ways = Direction::ALL.into_iter();
        cell.thing.is_none()
            && cell.occupant_level == 0
            && ways.any(|way| is_open(way) && is_amoeba(at.neighbour(way)))
    })
}

impl ChapterTool {
    /// The cells at which one use aimed at `aim` is applied.
    pub(super) fn landings(&self, world: &World, aim: Hex) -> Vec<Hex> {
        let mut landings = Vec::new();
        if self.kind == ToolKind::Butterfly && world.contains(aim) {
            let shore = aim
                .disc(SWARM_REACH)
                .filter(|&at| touches_amoeba(world, at));
            let mut shore = Vec::from_iter(shore);
            shore.sort_by_key(|&at| (at - aim).length());
            for at in shore {
                // Any closer, and one would be lost in another's blast.
                let has_room = landings.iter().all(|&other| (at - other).length() > 1);
                landings.extend((has_room && landings.len() < SWARM).then_some(at));
            }
        }
        landings.extend(landings.is_empty().then_some(aim));
        landings
    }

    pub(super) fn tool(&self, world: &World) -> Tool {
        let lineage = self.of.as_ref().and_then(|kind| kind.lineage(world));
        match self.kind {
            ToolKind::Creature => Tool::Creature { lineage },
            ToolKind::Egg => Tool::Egg { lineage },
            ToolKind::Warm => Tool::Warm,
            ToolKind::Boulder => Tool::Boulder,
            ToolKind::Weaken => Tool::WeakenWall,
            ToolKind::Butterfly => Tool::Fly(FlyKind::Butterfly),
        }
    }

    pub(super) fn is_usable(&self, world: &World, uses_left: u16) -> bool {
        let held = world.dive().map(|it| it.cell().proteins);
        uses_left > 0 || held.is_some_and(|held| held[self.protein.0 as usize] > 0)
    }

    pub(super) fn offer(&self, world: &World, uses_left: u16) -> Offer {
        Offer {
            means: Means::Brush {
                tool: self.tool(world),
                radius: self.radius,
            },
            price: Price::Protein {
                protein: self.protein.0,
                uses: self.uses,
            },
            uses_left: Some(uses_left.into()),
            is_usable: self.is_usable(world, uses_left),
        }
    }
}
