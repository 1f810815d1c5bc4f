use std::sync::Arc;

use grows_scene::{LevelFilter, MapPoint, Marker, View};
use grows_sim::{
    Cell, Colony, Creature, Deed, Direction, Egg, Fate, Fly, Habitat, Hex, Hexagon, LineageId,
    Wall, World,
};

/// A tap at least this fraction of the way to a neighbour's centre picks the edge between the two cells.
const EDGE_FROM: f64 = 0.32;
const CELL_MARKER_RADIUS: f64 = 0.66;
const WALL_MARKER_RADIUS: f64 = 0.36;

/// A tap on the map, and what the player could see at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pick {
    pub(crate) serial: u64,
    pub(crate) point: MapPoint,
    pub(crate) view: View,
    pub(crate) filter: LevelFilter,
    pub(crate) world_was_moving: bool,
}

impl Pick {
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
    pub(crate) fn under(pick: &Pick, world: &World) -> Self {
        let at = pick.point.hex();
        if let Some(way) = pick.edge()
            && pick.view.shows_walls()
            && world.wall_at(at, way).is_some()
        {
            return Self::Wall { at, way };
        }
        // Allows for reaction time: a tap also picks a creature that has just left the cell.
        let just_left = |it: &Creature| pick.world_was_moving && origin_of(it) == at;
        creatures_around(world, at, 1)
            .filter(|it| pick.view.shows_creatures() && pick.filter.admits(it.level))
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

#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    pub subject: Subject,
    pub cell: Cell,
    pub eggs: Vec<Egg>,
    pub wall: Option<Wall>,
    /// The cell's habitat. `None` in Classic.
    pub habitat: Option<Habitat>,
    /// The fullness of its block's pasture. `None` in Classic.
    pub pasture: Option<u16>,
    /// Minutes from the picked creature's birth until now, or until its death.
    pub age_minutes: Option<u32>,
    /// How many times the creature has combined since it was picked.
    pub combinings: u32,
    /// The creatures that it has eaten since then, and the eggs that it has laid.
    pub kills: u32,
    pub young: u32,
    /// How a vanished creature died, in Wild.
    pub fate: Option<Fate>,
    /// The colony of the amoeba on this cell.
    pub colony: Option<Colony>,
    pub fly: Option<Fly>,
    /// The commonest lineage around a picked cell or wall, as it was when tapped.
    pub residents: Option<LineageId>,
    /// The map's nested hexagons above level 0 that contain the cell, smallest first. Empty for a creature.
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

/// The creatures of every row within `steps` rows of `at`, in any column.
pub(crate) fn creatures_around(
    world: &World,
    at: Hex,
    steps: i32,
) -> impl Iterator<Item = Creature> {
    world.creatures_in_rows((at.r - steps).max(0) as u32..(at.r + steps + 1).max(0) as u32)
}

pub(crate) fn commonest_lineage_near(world: &World, at: Hex) -> Option<LineageId> {
    const REACH_CELLS: i32 = 6;
    let near =
        creatures_around(world, at, REACH_CELLS).filter(|it| (it.at - at).length() <= REACH_CELLS);
    let mut ids = Vec::from_iter(near.filter_map(|it| Some(it.heritage?.lineage)));
    ids.sort_unstable();
    Some(ids.chunk_by(PartialEq::eq).max_by_key(|it| it.len())?[0])
}

pub(crate) fn origin_of_fly(fly: &Fly) -> Hex {
    if fly.has_moved {
        fly.at.neighbour(fly.head.opposite())
    } else {
        fly.at
    }
}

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

pub(crate) fn nearest(places: Vec<MapPoint>, to: MapPoint) -> Option<MapPoint> {
    let places = places.into_iter();
    places.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}
