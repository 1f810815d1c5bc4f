//! The pictures on a screen, which a shell asks for by their ids.

use std::sync::Arc;

use grows_save::SavePlace;
use grows_scene::Picture;
use grows_sim::Genes;
use grows_sim::dive::Mood;

const PORTRAIT_PX: u32 = 256;
const CHIP_PX: u32 = 96;

#[derive(Clone)]
pub(crate) enum Image {
    File(&'static [u8]),
    Pixels(Arc<Picture>),
    /// The thumbnail in a save, which is read when a shell asks for it.
    Saved(SavePlace),
    /// A creature, by its genes, colour and level. It is drawn when a shell asks for it, outside the lock.
    Portrait(Genes, u8, u8),
    /// The same of an adult, small enough for a button.
    Chip(Genes, u8),
    /// The player's cell, by its upgrades' ranks. It too is drawn on demand.
    Cell([u8; 4]),
}

impl Image {
    /// A PNG or a JPEG.
    pub(crate) fn to_file(&self) -> Option<Vec<u8>> {
        let png = match *self {
            Self::File(bytes) => return Some(bytes.to_vec()),
            Self::Pixels(ref picture) => picture.to_png(),
            Self::Saved(ref place) => place.thumbnail().ok()?.to_png(),
            Self::Portrait(genes, colour, level) => {
                grows_scene::portrait(genes, colour, level, PORTRAIT_PX).to_png()
            }
            Self::Chip(genes, colour) => {
                grows_scene::portrait(genes, colour, genes.adult_level(), CHIP_PX).to_png()
            }
            Self::Cell(ranks) => {
                grows_scene::cell_portrait(ranks, Mood::Happy, PORTRAIT_PX).to_png()
            }
        };
        png.ok()
    }
}
