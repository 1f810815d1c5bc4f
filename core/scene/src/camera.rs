//! Map space, screen space and the way between them.
//!
//! In map space the centres of neighbouring cells are 1 apart, cell (0, 0) is at the origin, x runs
//! right and y runs down. Screen space is in pixels from the viewport's top left corner.

use glam::Vec2;
use grows_sim::Hex;
use grows_sim::dive::{CELL_UNITS, Point, ROW_UNITS};

pub const ROW_PITCH: f64 = 0.866_025_403_784_438_6;
/// The distance from a cell's centre to its corners, which is also the length of an edge.
pub(crate) const CORNER_RADIUS: f64 = 0.577_350_269_189_625_8;
/// Far beyond any map, yet small enough that sums of cell coordinates cannot overflow.
const FARTHEST: f64 = 1e8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MapPoint {
    pub x: f64,
    pub y: f64,
}

impl MapPoint {
    pub fn centre_of(hex: Hex) -> Self {
        let (q, r) = (f64::from(hex.q), f64::from(hex.r));
        Self {
            x: q + r / 2.0,
            y: r * ROW_PITCH,
        }
    }

    pub fn toward(self, end: Self, share: f64) -> Self {
        Self {
            x: self.x + (end.x - self.x) * share,
            y: self.y + (end.y - self.y) * share,
        }
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The cell that holds this point, which may lie off the map.
    pub fn hex(self) -> Hex {
        let r = self.y.clamp(-FARTHEST, FARTHEST) / ROW_PITCH;
        let q = self.x.clamp(-FARTHEST, FARTHEST) - r / 2.0;
        let (whole_q, whole_r) = (q.round(), r.round());
        let (rest_q, rest_r) = (q - whole_q, r - whole_r);
        let (q, r) = if rest_q.abs() >= rest_r.abs() {
            (whole_q + (rest_q + rest_r / 2.0).round(), whole_r)
        } else {
            (whole_q, whole_r + (rest_r + rest_q / 2.0).round())
        };
        Hex::new(q as i32, r as i32)
    }
}

impl From<Point> for MapPoint {
    fn from(point: Point) -> Self {
        Self {
            x: f64::from(point.x) / f64::from(CELL_UNITS),
            y: f64::from(point.y) / f64::from(ROW_UNITS) * ROW_PITCH,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapBounds {
    pub min: MapPoint,
    pub max: MapPoint,
}

impl MapBounds {
    /// The smallest rectangle around every cell of a map of this many columns and rows.
    pub fn of_map(width: u32, height: u32) -> Self {
        Self {
            min: MapPoint {
                x: -0.5,
                y: -CORNER_RADIUS,
            },
            max: MapPoint {
                x: f64::from(width),
                y: (f64::from(height) - 1.0) * ROW_PITCH + CORNER_RADIUS,
            },
        }
    }

    pub fn centre(&self) -> MapPoint {
        MapPoint {
            x: self.min.x.midpoint(self.max.x),
            y: self.min.y.midpoint(self.max.y),
        }
    }

    pub fn width(&self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(&self) -> f64 {
        self.max.y - self.min.y
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: MapPoint,
    /// Pixels between the centres of neighbouring cells.
    pub cell_px: f64,
    pub width_px: u32,
    pub height_px: u32,
}

impl Camera {
    /// The closest camera that shows all of `bounds`, with a little of what lies around.
    pub fn showing(bounds: MapBounds, width_px: u32, height_px: u32) -> Self {
        let across = f64::from(width_px.max(1)) / bounds.width();
        let down = f64::from(height_px.max(1)) / bounds.height();
        Self {
            centre: bounds.centre(),
            cell_px: 0.94 * across.min(down),
            width_px,
            height_px,
        }
    }

    pub fn to_map(&self, x_px: f64, y_px: f64) -> MapPoint {
        MapPoint {
            x: self.centre.x + (x_px - f64::from(self.width_px) / 2.0) / self.cell_px,
            y: self.centre.y + (y_px - f64::from(self.height_px) / 2.0) / self.cell_px,
        }
    }

    pub fn to_screen(&self, point: MapPoint) -> (f64, f64) {
        (
            (point.x - self.centre.x) * self.cell_px + f64::from(self.width_px) / 2.0,
            (point.y - self.centre.y) * self.cell_px + f64::from(self.height_px) / 2.0,
        )
    }

    /// The cell drawn at a place on the screen. The middle of the first pixel is (0.5, 0.5).
    pub fn pick(&self, x_px: f64, y_px: f64) -> Hex {
        self.to_map(x_px, y_px).hex()
    }

    pub fn visible(&self) -> MapBounds {
        MapBounds {
            min: self.to_map(0.0, 0.0),
            max: self.to_map(self.width_px.into(), self.height_px.into()),
        }
    }

    /// `point` in shader space: relative to the cell at the viewport's centre, which keeps f32 precise.
    pub fn place(&self, point: MapPoint) -> Vec2 {
        let origin = MapPoint::centre_of(self.centre.hex());
        Vec2::new((point.x - origin.x) as f32, (point.y - origin.y) as f32)
    }

    /// A sanitised copy: finite, and with a non-empty viewport.
    pub fn tamed(&self) -> Self {
        let tame = |value: f64, min: f64, max: f64| match value.is_nan() {
            true => 1.0,
            false => value.clamp(min, max),
        };
        Self {
            centre: MapPoint {
                x: tame(self.centre.x, -FARTHEST, FARTHEST),
                y: tame(self.centre.y, -FARTHEST, FARTHEST),
            },
            cell_px: tame(self.cell_px, 1e-4, 1e5),
            width_px: self.width_px.max(1),
            height_px: self.height_px.max(1),
        }
    }
}
