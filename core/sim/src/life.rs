//! The creatures and eggs of a world, in either mode.

use std::ops::Range;

use rayon::iter::Either;

use crate::cells::{Cells, TerrainFields};
use crate::creature::Body;
use crate::grid::Grid;
use crate::ground::TILE_CELLS;
use crate::nests::{Laid, Nests};
use crate::tick::Workspace;
use crate::wild::Wild;
use crate::wild::genome::Genome;

/// What a creature inherits: a [`Genome`] in Wild, and in Classic `()`, which takes no room.
pub(crate) trait Heredity: Copy + Default + Send + Sync {
    fn genome(self) -> Option<Genome>;
}

impl Heredity for () {
    fn genome(self) -> Option<Genome> {
        None
    }
}

impl Heredity for Genome {
    fn genome(self) -> Option<Genome> {
        Some(self)
    }
}

/// The life in a run of rows, which one thread tends at a time.
pub(crate) struct Band<H> {
    /// In no set order.
    pub herd: Vec<Body<H>>,
    pub nests: Nests<H>,
    /// For each tile of ground, whether it may hold an offset.
    pub awake: Vec<bool>,
}

pub(crate) struct Herds<H> {
    pub bands: Vec<Band<H>>,
    pub workspace: Workspace<H>,
}

impl<H: Heredity> Herds<H> {
    /// Lists start with room for a crowded afternoon. Pages that are never written cost nothing,
    /// whereas growing leaves holes in the heap.
    pub(crate) fn new(grid: &Grid) -> Self {
        let band = |number| {
            let cells = grid.span_of_band(number).len();
            Band {
                herd: Vec::with_capacity(cells / 3),
                nests: Nests::with_capacity(cells * 3 / 4),
                awake: vec![true; cells.div_ceil(TILE_CELLS)],
            }
        };
        Self {
            bands: (0..grid.band_count()).map(band).collect(),
            workspace: Workspace::default(),
        }
    }

    /// The cell must be empty.
    pub(crate) fn place(&mut self, grid: &Grid, cells: &mut Cells, body: Body<H>) {
        let index = body.index as usize;
        cells.occupants[index] = body.level;
        self.bands[grid.band_of(index)].herd.push(body);
    }

    /// The cell must have room for another egg.
    pub(crate) fn lay(&mut self, grid: &Grid, cells: &mut Cells, laid: Laid<H>) {
        let index = laid.index as usize;
        let terrain = &mut cells.terrain[index];
        terrain.set_eggs(terrain.eggs() + 1);
        self.bands[grid.band_of(index)].nests.add(laid);
    }

    pub(crate) fn bodies(&self) -> impl Iterator<Item = &Body<H>> {
        self.bands.iter().flat_map(|band| &band.herd)
    }

    pub(crate) fn egg_count(&self) -> u64 {
        self.bands.iter().map(|band| band.nests.egg_count()).sum()
    }

    fn bodies_in(&self, bands: Range<usize>) -> impl Iterator<Item = Body<Option<Genome>>> {
        let bodies = self.bands[bands].iter().flat_map(|band| &band.herd);
        bodies.map(|body| body.with(body.heredity.genome()))
    }

    fn eggs_in(&self, bands: Range<usize>) -> impl Iterator<Item = Laid<Option<Genome>>> {
        let eggs = self.bands[bands].iter().flat_map(|band| band.nests.iter());
        eggs.map(|laid| Laid {
            index: laid.index,
            egg: laid.egg,
            heredity: laid.heredity.genome(),
        })
    }
}

pub(crate) enum Life {
    Classic(Herds<()>),
    Wild(Box<Wild>),
}

impl Life {
    pub(crate) fn wild(&self) -> Option<&Wild> {
        match self {
            Self::Classic(_) => None,
            Self::Wild(wild) => Some(wild),
        }
    }

    #[inline]
    pub(crate) fn bodies_in(
        &self,
        bands: Range<usize>,
    ) -> impl Iterator<Item = Body<Option<Genome>>> {
        match self {
            Self::Classic(herds) => Either::Left(herds.bodies_in(bands)),
            Self::Wild(wild) => Either::Right(wild.herds.bodies_in(bands)),
        }
    }

    /// Those of one cell come oldest first.
    #[inline]
    pub(crate) fn eggs_in(
        &self,
        bands: Range<usize>,
    ) -> impl Iterator<Item = Laid<Option<Genome>>> {
        match self {
            Self::Classic(herds) => Either::Left(herds.eggs_in(bands)),
            Self::Wild(wild) => Either::Right(wild.herds.eggs_in(bands)),
        }
    }

    pub(crate) fn egg_count(&self) -> u64 {
        match self {
            Self::Classic(herds) => herds.egg_count(),
            Self::Wild(wild) => wild.herds.egg_count(),
        }
    }
}
