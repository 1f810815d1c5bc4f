//! Converts between hexes and the dive's fixed-point plane. y points down, so directions count clockwise.

use super::Point;
use crate::{Direction, Hex};

/// The distance between the centres of neighbours in a row.
pub const CELL_UNITS: i32 = 4096;
/// The distance between rows: √3/2 × `CELL_UNITS`, rounded so that corners are integers.
pub const ROW_UNITS: i32 = 3546;
const HALF: i32 = CELL_UNITS / 2;
const THIRD: i32 = ROW_UNITS / 3;

/// Offsets from a cell's centre. The edge in direction n runs from corner n to corner n + 1.
const CORNERS: [Point; 7] = [
    Point::new(HALF, -THIRD),
    Point::new(HALF, THIRD),
    Point::new(0, 2 * THIRD),
    Point::new(-HALF, THIRD),
    Point::new(-HALF, -THIRD),
    Point::new(0, -2 * THIRD),
    Point::new(HALF, -THIRD),
];

pub(super) const BEARINGS: usize = 24;

/// Converts hundredths of a cell to plane units.
pub(super) const fn hundredths(count: i32) -> i32 {
    count * CELL_UNITS / 100
}

/// A vector of length `CELL_UNITS`, at `turns` × 15° clockwise from +x.
pub(super) fn bearing(turns: usize) -> Point {
    const SINES: [i32; 7] = [0, 1060, 2048, 2896, 3547, 3956, 4096];
    let (x, y) = (SINES[6 - turns % 6], SINES[turns % 6]);
    [(x, y), (-y, x), (-x, -y), (y, -x)].map(|(x, y)| Point::new(x, y))[turns / 6 % 4]
}

pub(super) fn edge_ends(cell: Hex, way: Direction) -> [Point; 2] {
    [0, 1].map(|end| cell.centre() + CORNERS[usize::from(way.index()) + end])
}

impl Hex {
    /// Overflows for a hex far off the map.
    pub fn centre(self) -> Point {
        Point::new(self.q * CELL_UNITS + self.r * HALF, self.r * ROW_UNITS)
    }

    pub fn under(point: Point) -> Self {
        let r = (point.y + 2 * THIRD).div_euclid(ROW_UNITS);
        let guess = Self::new((point.x - r * HALF + HALF).div_euclid(CELL_UNITS), r);
        // The guess treats cells as rectangles, whose top corners belong to the row above.
        let Point { x, y } = point - guess.centre();
        if (y + 2 * THIRD) * HALF >= x.abs() * THIRD {
            guess
        } else {
            guess.neighbour(Direction::new(if x < 0 { 4 } else { 5 }))
        }
    }
}
