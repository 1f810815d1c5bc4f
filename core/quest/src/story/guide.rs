//! The arrow and the ring that lead the player to the next target.
//!
//! The route is searched once a game minute. Between minutes they follow the predicted dive.

use grows_sim::Hex;
use grows_sim::dive::{CELL_UNITS, Dive, Nutrient, Point};

/// The arrow cuts corners only as far as this many cells along the route.
const LOOK_AHEAD_CELLS: usize = 9;
/// A control lights up within this many cells of where it is needed.
const NEAR_CELLS: usize = 4;
/// The ring moves to any mote within this distance of the route's end.
const CLUSTER_UNITS: i32 = 3 * CELL_UNITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    Nutrient(Nutrient),
    Goal,
}

/// What the ring follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tracked {
    Spot,
    Mote(Nutrient),
    Creature(u64),
    /// A creature whose strikes are to be dodged.
    Hunter(u64),
    Rival {
        seed: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub sought: Sought,
    pub(super) route: Vec<Hex>,
    pub(super) end: Point,
    pub(super) radius: i32,
    pub(super) quarry: Tracked,
}

impl Guide {
    /// The ring's middle, and its radius in [`CELL_UNITS`].
    pub fn mark(&self, dive: &Dive) -> (Point, i32) {
        let own = dive.cell().at;
        let live = match self.quarry {
            Tracked::Spot => None,
            Tracked::Mote(nutrient) => {
                let motes = dive.motes().filter(|it| it.nutrient == nutrient);
                let places = motes.map(|it| it.at);
                let near = places.filter(|&at| (at - self.end).length() <= CLUSTER_UNITS);
                near.filter(|&at| dive.is_clear(self.end, at))
                    .min_by_key(|&at| (at - own).length())
            }
            Tracked::Creature(id) | Tracked::Hunter(id) => {
                dive.neighbours().find(|it| it.id == id).map(|it| it.at)
            }
            Tracked::Rival { seed } => dive.rivals().find(|it| it.seed == seed).map(|it| it.at),
        };
        (live.unwrap_or(self.end), self.radius)
    }

    /// Where the arrow points: the furthest cell of the route in line of sight, or else the obstacle to gnaw.
    pub fn aim(&self, dive: &Dive) -> Point {
        let own = dive.cell().at;
        if let Tracked::Hunter(_) = self.quarry
            && let Some(strike) = dive.strikes().first()
        {
            return own + (own - strike.from).with_length(4 * CELL_UNITS);
        }
        let mark = self.mark(dive).0;
        let is_open = |to: Point| dive.is_clear(own, to);
        let is_near = |to: Point| (to - own).length() <= LOOK_AHEAD_CELLS as i32 * CELL_UNITS;
        if is_near(mark) && is_open(mark) {
            return mark;
        }
        let points = || self.route.iter().map(|at| at.centre()).enumerate();
        let start = points().take(LOOK_AHEAD_CELLS);
        let nearest = start.min_by_key(|&(_, at)| (!is_open(at), (at - own).length()));
        let ahead = points().skip(nearest.map_or(0, |(place, _)| place + 1));
        let ahead = Vec::from_iter(ahead.take(LOOK_AHEAD_CELLS).map(|(_, at)| at));
        let furthest = ahead.iter().rfind(|&&at| is_open(at));
        *furthest.or(ahead.first()).unwrap_or(&mark)
    }

    pub(super) fn is_barred(&self, dive: &Dive) -> bool {
        let mut steps = self.route.windows(2).take(NEAR_CELLS);
        steps.any(|step| !dive.is_clear(step[0].centre(), step[1].centre()))
    }

    /// Whether the end is near, with nothing to gnaw on the way.
    pub(super) fn is_at_hand(&self, dive: &Dive) -> bool {
        self.route.len() <= NEAR_CELLS + 1 && !self.is_barred(dive)
    }
}
