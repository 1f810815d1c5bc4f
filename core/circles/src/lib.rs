//! Circles on an endless plane, of which only a part is live (rules P3 to P5 in `docs/player/cell.md`).
//!
//! It knows nothing of the game, and uses integers only. Coordinates and radii must stay within ±2²⁸.
//!
//! ```
//! use grows_circles::{Circle, GridPlace, Index, Point};
//!
//! let circle = |x, radius| Circle { centre: Point::new(x, 0), radius };
//! let mut index = Index::new(100, GridPlace::default());
//! let pebble = index.insert(circle(0, 10), "pebble");
//! index.insert(circle(900, 10), "far pebble");
//! assert_eq!(index.touching(circle(300, 295))[..], [pebble]);
//! ```

#![deny(clippy::float_arithmetic)]

mod crowd;
mod index;
mod point;

pub use crowd::Room;
pub use index::{GridPlace, Ids, Index};
pub use point::{Circle, Point};
