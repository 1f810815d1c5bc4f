//! `[[name]]`: the characters who wear a name tag.

use grows_sim::dive::{CELL_UNITS, Dive, Point};
use grows_sim::{Hex, World};
use serde::Deserialize;

use super::kinds::KindName;
use super::site::Site;

/// A creature's radius, near enough.
const BODY_UNITS: i32 = CELL_UNITS / 2;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Character {
    pub id: String,
    /// It is the rival that is placed at any of these.
    #[serde(default)]
    rival_at: Vec<Site>,
    /// It is the creature of this kind.
    kind: Option<KindName>,
}

/// A name to show over something in a dive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    /// A character's id, or `secret`.
    pub id: &'static str,
    wearer: Wearer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wearer {
    Rival { lair: Hex },
    Creature(u64),
    Place(Hex),
}

impl Character {
    pub(super) fn tags(&'static self, world: &World) -> impl Iterator<Item = Tag> {
        let rivals = self
            .rival_at
            .iter()
            .map(|it| Wearer::Rival { lair: it.centre() });
        let creature = self.kind.as_ref().and_then(|it| it.creatures(world).next());
        let wearers = rivals.chain(creature.map(|it| Wearer::Creature(it.id)));
        wearers.map(|wearer| Tag {
            id: &self.id,
            wearer,
        })
    }
}

impl Tag {
    pub(super) fn of_secret(at: Hex) -> Self {
        Self {
            id: "secret",
            wearer: Wearer::Place(at),
        }
    }

    /// The wearer's middle, and its radius in [`CELL_UNITS`]. `None` while it is not in the dive.
    pub fn wearer(&self, dive: &Dive) -> Option<(Point, i32)> {
        match self.wearer {
            Wearer::Rival { lair } => {
                let rival = dive.rivals().find(|it| it.lair == Some(lair))?;
                Some((rival.at, rival.radius))
            }
            Wearer::Creature(id) => {
                Some((dive.neighbours().find(|it| it.id == id)?.at, BODY_UNITS))
            }
            Wearer::Place(at) => Some((at.centre(), BODY_UNITS)),
        }
    }
}
