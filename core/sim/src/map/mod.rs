//! The map's fixed structure: nested hexagons, their walls, and rocks.

pub(crate) mod continents;
mod draw_filter;
pub(crate) mod fill;
pub(crate) mod nesting;
pub(crate) mod rocks;
pub(crate) mod sides;
pub(crate) mod walls;
pub(crate) mod wear;
