//! Pauses the game and moves the camera when an event of a chosen kind next happens.

use grows_scene::{MapPoint, Marker};
use grows_sim::{Cell, Deed, World};

use crate::inspection::{middle_of_edge, nearest};

/// A new trigger ignores this many minutes, so that the player is not stopped twice in a row.
const PATIENCE_MINUTES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TriggerKind {
    Combine,
    Egg,
    FallingWall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EventTrigger {
    kind: TriggerKind,
    from_minute: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TriggerHit {
    pub(crate) marker: Marker,
    /// The minute's animation is frozen at this fraction, where the event is easiest to see.
    pub(crate) tick_fraction: f32,
}

impl EventTrigger {
    pub(crate) fn new(kind: TriggerKind, minute: u32) -> Self {
        Self {
            kind,
            from_minute: minute + PATIENCE_MINUTES,
        }
    }

    pub(crate) fn rewound_to(self, minute: u32) -> Self {
        Self::new(self.kind, minute)
    }

    /// The matching event of the last minute that is nearest to `centre`. Scans the whole map.
    pub(crate) fn search(&self, world: &World, centre: MapPoint) -> Option<TriggerHit> {
        if world.minute() < self.from_minute {
            return None;
        }
        let creatures = world.creatures_in_rows(0..world.height());
        let (places, radius_cells, tick_fraction): (Vec<_>, _, _) = match self.kind {
            TriggerKind::Combine => {
                let pairs = creatures.filter_map(|creature| match creature.deed {
                    Deed::Combined { with } => Some(middle_of_edge(creature.at, with)),
                    _ => None,
                });
                (pairs.collect(), 1.1, 0.2)
            }
            TriggerKind::Egg => {
                let shows_egg = |cell: Cell| cell.eggs > 0 && cell.occupant_level == 0;
                let uncovered = creatures
                    .filter(|creature| creature.deed == Deed::Laid)
                    .map(|parent| parent.at.neighbour(parent.head.opposite()))
                    .filter(|&at| world.cell(at).is_some_and(shows_egg));
                (uncovered.map(MapPoint::centre_of).collect(), 0.62, 1.0)
            }
            TriggerKind::FallingWall => {
                let middles = world.fallen_walls().iter().filter_map(|wall| {
                    let (at, way) = wall.edges().nth(wall.edges().count() / 2)?;
                    Some(middle_of_edge(at, way))
                });
                (middles.collect(), 2.4, 0.6)
            }
        };
        Some(TriggerHit {
            marker: Marker {
                centre: nearest(places, centre)?,
                radius_cells,
            },
            tick_fraction,
        })
    }
}
