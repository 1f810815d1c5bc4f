//! The sections that both modes have.
//!
//! Never change these types: postcard is positional, so existing saves would be misread. New data goes in a
//! new section, or in new types under a new format version. Nothing here may use the simulation's own types.

use serde::{Deserialize, Serialize};

use crate::container::Tag;

/// Holds a `String`. Only an exported save has one.
pub(super) const NAME: Tag = *b"NAME";
pub(super) const SUMMARY: Tag = *b"SUMM";
pub(super) const THUMBNAIL: Tag = *b"THMB";
pub(super) const SESSION: Tag = *b"VIEW";
/// Holds a `u64`. Only a save whose rewind history is on disk has one.
pub(super) const STAMP: Tag = *b"STMP";
/// Holds a `(u32, u64)`: the minute and the life that the score is made from.
pub(super) const BEST_LIFE: Tag = *b"SCOR";
pub(super) const WORLD: Tag = *b"WRLD";
/// Each holds a `Vec<Hexagon>`.
pub(super) const HEXAGONS: Tag = *b"HEXS";
/// Each holds a `Vec<WornWall>`.
pub(super) const WORN_WALLS: Tag = *b"WALL";
pub(super) const ROWS: Tag = *b"ROWS";

pub(super) const CLASSIC_MODE: &str = "classic";
pub(super) const LONGEST_THUMBNAIL_PX: u32 = 512;
/// The most cells, hexagons or walls in a section. Even full of creatures and eggs, they fit its size limit.
pub(super) const ITEMS_PER_SECTION: usize = 1 << 14;
/// A rock and a ground offset take at least a byte each.
pub(super) const FEWEST_BYTES_PER_CELL: u64 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    pub columns: u32,
    pub rows: u32,
    pub minute: u32,
    pub creatures: u64,
    pub eggs: u64,
    pub score: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Thumbnail {
    pub width_px: u32,
    pub height_px: u32,
    pub rgb: Vec<[u8; 3]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Session {
    pub centre_x: f64,
    pub centre_y: f64,
    pub cell_dp: f64,
    pub paused: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct World {
    pub rules_version: u32,
    pub mode: String,
    pub settings: Vec<(String, String)>,
    pub minute: u32,
    pub cradles: Vec<Hexagon>,
    pub ground_baselines: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Hexagon {
    pub level: u8,
    pub q: i32,
    pub r: i32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WornWall {
    pub hexagon: Hexagon,
    pub side: u8,
    pub strength: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Rows {
    pub rocks: Vec<u8>,
    pub ground_offsets: Vec<i16>,
    pub creatures: Vec<Creature>,
    pub eggs: Vec<Egg>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Creature {
    /// The distance in row order from the previous creature, or from the section's first cell.
    pub step: u16,
    pub level: u8,
    pub head: u8,
    pub energy: u64,
    pub id: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Egg {
    /// As [`Creature::step`], from the previous egg.
    pub step: u16,
    pub level: u8,
    pub ripe_at: u32,
}
