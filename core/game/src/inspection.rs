//! What a tap points at, and what is known of it.

use std::sync::Arc;

use grows_render::{MapPoint, Marker};
use grows_sim::{
    Cell, Colony, Creature, Deed, Direction, Egg, Fate, Fly, Habitat, Hex, Hexagon, Wall, World,
};

use crate::{LevelFilter, View};

/// A tap this far towards a neighbour, whose centre is at 1, is on the edge between them.
const EDGE_FROM: f64 = 0.32;
const CELL_MARKER_RADIUS: f64 = 0.66;
const WALL_MARKER_RADIUS: f64 = 0.36;

/// A tap on the map, and what the player could see at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Probe {
    pub(crate) serial: u64,
    pub(crate) point: MapPoint,
    pub(crate) view: View,
    pub(crate) filter: LevelFilter,
    pub(crate) world_was_moving: bool,
}

impl Probe {
    /// The edge of its cell that the tap was near, if any.
    pub(crate) fn edge(&self) -> Option<Direction> {
        let centre = MapPoint::centre_of(self.point.hex());
        Direction::ALL
            .map(|way| {
                let step = MapPoint::centre_of(way.step());
                let towards =
                    (self.point.x - centre.x) * step.x + (self.point.y - centre.y) * step.y;
                (towards, way)
            })
            .into_iter()
            .filter(|&(towards, _)| towards >= EDGE_FROM)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, way)| way)
    }
}

/// What a tap has picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Creature(Creature),
    /// A creature as it last was, before it died or, in Classic, was combined into another.
    Vanished(Creature),
    Wall {
        at: Hex,
        way: Direction,
    },
    Cell(Hex),
}

impl Subject {
    pub(crate) fn under(probe: &Probe, world: &World) -> Self {
        let at = probe.point.hex();
        if let Some(way) = probe.edge()
            && probe.view.shows_walls()
            && world.wall_at(at, way).is_some()
        {
            return Self::Wall { at, way };
        }
        // A finger lands a moment after the eye chose, so it also catches one that has just left.
        let just_left = |it: &Creature| probe.world_was_moving && origin_of(it) == at;
        creatures_around(world, at, 1)
            .filter(|it| probe.view.shows_creatures() && probe.filter.admits(it.level))
            .filter(|it| it.at == at || just_left(it))
            .min_by_key(|it| it.at != at)
            .map_or(Self::Cell(at), Self::Creature)
    }

    pub(crate) fn at(&self) -> Hex {
        match *self {
            Self::Creature(creature) | Self::Vanished(creature) => creature.at,
            Self::Wall { at, .. } | Self::Cell(at) => at,
        }
    }
}

/// A subject and its cell, as of one minute.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inspection {
    pub subject: Subject,
    pub cell: Cell,
    pub eggs: Vec<Egg>,
    /// The subject's wall, while it stands.
    pub wall: Option<Wall>,
    /// Of the cell, in Wild.
    pub habitat: Option<Habitat>,
    /// A creature's, counted from the birth of the one that was picked. It stops at its death.
    pub age_minutes: Option<u32>,
    /// Since it was picked.
    pub combinings: u32,
    /// How a vanished creature died, in Wild.
    pub fate: Option<Fate>,
    /// The one that the cell's amoeba belongs to.
    pub colony: Option<Colony>,
    pub fly: Option<Fly>,
    /// Those above level 0 that hold the cell, from the smallest. A creature has none.
    pub hexagons: Arc<[Hexagon]>,
}

impl Inspection {
    pub(crate) fn marker(&self, tick_fraction: f32) -> Marker {
        let at = self.subject.at();
        let coming_from = |origin| {
            let centre =
                MapPoint::centre_of(origin).toward(MapPoint::centre_of(at), stride(tick_fraction));
            (centre, CELL_MARKER_RADIUS)
        };
        let (centre, radius_cells) = match self.subject {
            Subject::Creature(creature) => coming_from(origin_of(&creature)),
            Subject::Wall { way, .. } => (middle_of_edge(at, way), WALL_MARKER_RADIUS),
            _ => coming_from(self.fly.as_ref().map_or(at, origin_of_fly)),
        };
        Marker {
            centre,
            radius_cells,
        }
    }
}

pub(crate) fn middle_of_edge(at: Hex, way: Direction) -> MapPoint {
    MapPoint::centre_of(at).toward(MapPoint::centre_of(at.neighbour(way)), 0.5)
}

/// Those of all the rows within `steps` of a cell.
pub(crate) fn creatures_around(
    world: &World,
    at: Hex,
    steps: i32,
) -> impl Iterator<Item = Creature> {
    world.creatures_in_rows((at.r - steps).max(0) as u32..(at.r + steps + 1).max(0) as u32)
}

pub(crate) fn origin_of_fly(fly: &Fly) -> Hex {
    if fly.has_moved {
        fly.at.neighbour(fly.head.opposite())
    } else {
        fly.at
    }
}

/// Where a creature began the last minute.
fn origin_of(creature: &Creature) -> Hex {
    match creature.deed {
        Deed::Moved => creature.at.neighbour(creature.head.opposite()),
        _ => creature.at,
    }
}

/// How much of its step a creature has taken. Mirrors `stride_of` in pose.wgsl.
fn stride(tick_fraction: f32) -> f64 {
    let t = f64::from(tick_fraction);
    0.6 * t + 0.4 * t * t * (3.0 - 2.0 * t)
}
