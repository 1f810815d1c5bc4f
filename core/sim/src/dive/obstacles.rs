//! Collision of circles with walls, boulders and amoeba, without tunnelling (P4).

use super::plane::{BEARINGS, bearing, edge_ends, hundredths};
use super::{CELL_UNITS, Dive, Point, Sight};
use crate::{Direction, Hex, Thing};

/// The largest collision radius. Its diameter is less than a hex's edge, so any body fits through any gap.
const CORE_RADIUS: i32 = hundredths(20);
/// Moves are split into substeps of at most this length, which is less than any radius.
const STRIDE: i32 = hundredths(10);

#[derive(Clone, Copy)]
pub(super) struct Barrier {
    pub at: Point,
    /// The last cell that the line reached, and the edge that stopped it.
    pub cell: Hex,
    pub way: Direction,
}

impl Sight {
    pub(super) fn is_solid(&self, at: Hex) -> bool {
        let is_solid = |thing| matches!(thing, Some(Thing::Boulder { .. } | Thing::Amoeba));
        self.spot(at).is_none_or(|spot| is_solid(spot.thing))
    }

    pub(super) fn has_wall(&self, at: Hex, way: Direction) -> bool {
        self.spot(at)
            .is_none_or(|spot| spot.blocked >> way.index() & 1 == 1)
    }

    /// Only entering a solid cell is barred, so a body is not trapped when its own cell fills.
    fn is_barred(&self, at: Hex, way: Direction) -> bool {
        self.has_wall(at, way) || self.is_solid(at.neighbour(way))
    }

    /// Where a body ends up after trying to move `by`, sliding along any obstacles.
    pub(super) fn slide(&self, from: Point, by: Point, radius: i32) -> Point {
        let (radius, pieces) = (
            radius.min(CORE_RADIUS),
            (by.x.abs() + by.y.abs()) / STRIDE + 1,
        );
        (0..pieces).fold(from, |at, piece| {
            let stride = by.scaled(piece + 1, pieces) - by.scaled(piece, pieces);
            let cell = Hex::under(at);
            let next = self.kept_clear(cell, at + stride, radius);
            let entered = Hex::under(next);
            let is_open = |way| cell.neighbour(way) == entered && !self.is_barred(cell, way);
            if entered == cell || Direction::ALL.into_iter().any(is_open) {
                next
            } else {
                at
            }
        })
    }

    /// Pushes a point in or near `cell` until it is `radius` from the obstacles around that cell.
    fn kept_clear(&self, cell: Hex, mut point: Point, radius: i32) -> Point {
        if (point - cell.centre()).is_shorter_than(CELL_UNITS / 2 - radius) {
            return point;
        }
        // Iterate, since in a corner pushing away from one edge pushes into the other.
        for _ in 0..4 {
            let before = point;
            for way in Direction::ALL {
                let [start, end] = edge_ends(cell, way);
                let nearest = if self.is_barred(cell, way) {
                    let length_squared = (end - start).dot(end - start);
                    let along = (point - start).dot(end - start).clamp(0, length_squared);
                    start + (end - start).scaled(along, length_squared)
                } else if self.has_wall(cell.neighbour(way), Direction::new(way.index() + 2)) {
                    // A neighbour's wall ends at this corner.
                    end
                } else {
                    continue;
                };
                if (point - nearest).is_shorter_than(radius - 2) {
                    point = nearest + (point - nearest).with_length(radius);
                }
            }
            if point == before {
                break;
            }
        }
        point
    }

    /// Raycast: the first obstacle on the line from `from` to `to`.
    pub(super) fn barrier(&self, from: Point, to: Point) -> Option<Barrier> {
        let mut cell = Hex::under(from);
        // Nudge the start off any edge, so that the ray is sure to cross the cell.
        let from = from + (cell.centre() - from).scaled(1, 256);
        let line = to - from;
        loop {
            let (way, [start, end]) = (Direction::ALL.into_iter())
                .map(|way| (way, edge_ends(cell, way)))
                .find(|&(_, [start, end])| {
                    line.cross(start - from) <= 0 && line.cross(end - from) > 0
                })?;
            let (gone, whole) = ((start - from).cross(end - start), line.cross(end - start));
            if gone >= whole {
                return None;
            }
            if self.is_barred(cell, way) {
                let at = from + line.scaled(gone, whole);
                return Some(Barrier { at, cell, way });
            }
            cell = cell.neighbour(way);
        }
    }
}

impl Dive {
    /// Whether no wall, boulder or amoeba lies between two points within the current sight.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        self.sight.barrier(from, to).is_none()
    }

    /// How far a soft body reaches before it meets an obstacle, every 15° clockwise from +x.
    pub fn outline(&self, at: Point, radius: i32) -> [i32; BEARINGS] {
        std::array::from_fn(|turns| {
            let barrier = self
                .sight
                .barrier(at, at + bearing(turns).scaled(radius, CELL_UNITS));
            barrier.map_or(radius, |it| (it.at - at).length().min(radius))
        })
    }

    /// Where a tool lands: at the cell's tail and clear of its body, or as near that as obstacles allow.
    pub fn behind(&self) -> Hex {
        let tail = self.cell.at
            - self
                .cell
                .heading
                .with_length(self.cell.radius() + hundredths(60));
        let barrier = self.sight.barrier(self.cell.at, tail);
        barrier.map_or(Hex::under(tail), |it| it.cell)
    }

    /// The hexes under the player's cell, which amoeba cannot grow into (P7).
    pub(crate) fn covered_cells(&self) -> impl Iterator<Item = Hex> {
        let (cell, reach) = (&self.cell, self.cell.radius() + hundredths(25));
        let is_under =
            move |at: Point| (at - cell.at).is_shorter_than(reach) && self.is_clear(cell.at, at);
        (cell.hex().disc(2))
            .filter(move |&it| cell.is_active() && (it == cell.hex() || is_under(it.centre())))
    }
}
