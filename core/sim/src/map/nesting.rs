//! Which hexagons each cell belongs to.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::sync::OnceLock;

use super::sides::Side;
use crate::gosper::MIDDLE_CHILD;
use crate::grid::{Grid, Region};
use crate::{Direction, Hex, Hexagon, MAX_HEXAGON_LEVEL};

/// A cell's address is its path up the tree of hexagons, three bits a level from the lowest: which child of
/// its parent each one is. The digit 7 ends the path. Zero means that no hexagon covers the cell yet.
const UNUSED: u32 = 0;
const OUTERMOST: u32 = 7;

/// Two bytes a cell, and a third only on a map with hexagons above level 4.
struct Addresses {
    low: Vec<u16>,
    high: Vec<u8>,
}

impl Addresses {
    #[inline(always)]
    fn get(&self, index: usize) -> u32 {
        let high = self.high.get(index).map_or(0, |&it| u32::from(it));
        high << 16 | u32::from(self.low[index])
    }

    /// The cell must be unused.
    #[inline]
    fn set(&mut self, index: usize, address: u32) {
        self.low[index] = address as u16;
        if address >> 16 != 0 {
            if self.high.is_empty() {
                self.high = vec![0; self.low.len()];
            }
            self.high[index] = (address >> 16) as u8;
        }
    }
}

pub(crate) struct Nesting {
    grid: Grid,
    addresses: Addresses,
    /// The outermost hexagons above level 0, highest first and then in row order.
    islands: Vec<Hexagon>,
    /// By level, while hexagons are being added: the wrapping index offset and the address of each cell of one.
    stencils: [OnceLock<Vec<(u32, u32)>>; MAX_HEXAGON_LEVEL as usize + 1],
}

impl Nesting {
    pub(crate) fn new(grid: Grid) -> Self {
        Self {
            grid,
            addresses: Addresses {
                low: vec![0; grid.len()],
                high: Vec::new(),
            },
            islands: Vec::new(),
            stencils: Default::default(),
        }
    }

    pub(crate) fn is_unused(&self, at: Hex) -> bool {
        self.grid
            .find(at)
            .is_some_and(|index| self.addresses.get(index) == UNUSED)
    }

    pub(crate) fn fits(&self, hexagon: Hexagon) -> bool {
        let inland = self.grid.region().widened(-Hexagon::radius(hexagon.level));
        if !inland.contains(hexagon.centre) {
            return hexagon.all_cells(&|at| self.is_unused(at));
        }
        let centre = self.grid.index(hexagon.centre) as u32;
        let stencil = self.stencils[usize::from(hexagon.level)]
            .get_or_init(|| stencil(&self.grid, hexagon.level));
        stencil
            .iter()
            .all(|&(offset, _)| self.addresses.get(centre.wrapping_add(offset) as usize) == UNUSED)
    }

    /// The hexagon must fit.
    pub(crate) fn add(&mut self, hexagon: Hexagon) {
        let centre = self.grid.index(hexagon.centre) as u32;
        for &(offset, address) in self.stencils[usize::from(hexagon.level)]
            .get_or_init(|| stencil(&self.grid, hexagon.level))
        {
            self.addresses
                .set(centre.wrapping_add(offset) as usize, address);
        }
        if hexagon.level > 0 {
            self.islands.push(hexagon);
        }
    }

    /// Makes each unused cell a hexagon of its own, and puts the islands in order.
    pub(crate) fn finish(&mut self) {
        self.stencils = Default::default();
        let Addresses { low, high } = &mut self.addresses;
        for (index, low) in low.iter_mut().enumerate() {
            if *low == 0 && high.get(index).is_none_or(|&high| high == 0) {
                *low = OUTERMOST as u16;
            }
        }
        self.islands.sort_unstable_by_key(|island| {
            (Reverse(island.level), island.centre.r, island.centre.q)
        });
    }

    pub(crate) fn islands(&self) -> &[Hexagon] {
        &self.islands
    }

    pub(crate) fn outermost(&self) -> impl Iterator<Item = Hexagon> {
        let lone = (0..self.grid.height).flat_map(move |row| {
            let cells = self.grid.row(row);
            let suspects = (self.addresses.low[cells.clone()].iter().zip(cells))
                .filter(|it| *it.0 == OUTERMOST as u16);
            suspects
                .filter(move |it| self.addresses.get(it.1) == OUTERMOST)
                .map(move |it| self.grid.hex(it.1))
        });
        self.islands
            .iter()
            .copied()
            .chain(lone.map(|centre| Hexagon { level: 0, centre }))
    }

    /// Every hexagon of at least this level, nested ones included, that may have a cell in or
    /// beside the region.
    pub(crate) fn near(&self, region: Region, level: u8) -> impl Iterator<Item = Hexagon> {
        let reaches: [Region; 8] =
            std::array::from_fn(|level| region.widened(Hexagon::radius(level as u8) + 1));
        let is_near = move |hexagon: &Hexagon| {
            reaches[usize::from(hexagon.level & 7)].contains(hexagon.centre)
        };
        let islands = (level.max(1)..=MAX_HEXAGON_LEVEL).flat_map(move |island_level| {
            let first_from = |row: i32| {
                let place = (Reverse(island_level), row);
                self.islands
                    .partition_point(|island| (Reverse(island.level), island.centre.r) < place)
            };
            let reach = reaches[usize::from(island_level)];
            &self.islands[first_from(reach.top)..first_from(reach.bottom)]
        });
        let cells = (level == 0).then(|| reaches[0].within(self.grid.region()).hexes());
        let cells = cells
            .into_iter()
            .flatten()
            .map(|centre| Hexagon { level: 0, centre });
        cells.chain(islands.flat_map(move |island| island.nested(level.max(1), is_near)))
    }

    /// Prefetches these cells' addresses, so that the cache misses overlap.
    pub(crate) fn warm(&self, indices: impl Iterator<Item = usize>) {
        std::hint::black_box(indices.fold(0, |sum, index| sum ^ self.addresses.get(index)));
    }

    pub(crate) fn has(&self, hexagon: Hexagon) -> bool {
        self.grid.find(hexagon.centre).is_some_and(|index| {
            let address = self.addresses.get(index);
            (0..hexagon.level).all(|level| address >> (3 * level) & 7 == u32::from(MIDDLE_CHILD))
        })
    }

    /// The hexagons that contain a cell, from the cell itself outward. Empty off the map.
    pub(crate) fn holding(&self, at: Hex) -> impl Iterator<Item = Hexagon> {
        let cell = Hexagon {
            level: 0,
            centre: at,
        };
        let first = self.grid.find(at).map(|it| (cell, self.addresses.get(it)));
        let parent = |&(child, address): &(Hexagon, u32)| {
            (address != OUTERMOST).then(|| (child.parent(address as u8 & 7), address >> 3))
        };
        std::iter::successors(first, parent).map(|it| it.0)
    }

    /// The highest-level side along a cell's edge that `is_closed`. On a tie, the cell's own hexagon wins
    /// (M6).
    #[inline(always)]
    pub(crate) fn highest_over(
        &self,
        at: Hex,
        way: Direction,
        is_closed: impl Fn(Side) -> bool,
    ) -> Option<Side> {
        let climb = |centre: Hex, way: Direction| {
            let mut address = self.addresses.get(self.grid.index(centre));
            let mut side = Side::new(Hexagon { level: 0, centre }, way);
            let mut highest = None;
            loop {
                highest = select_unpredictable(is_closed(side), Some(side), highest);
                let Some(enclosing) = side.enclosing(address) else {
                    return (highest, address == OUTERMOST);
                };
                (side, address) = (enclosing, address >> 3);
            }
        };
        let ((own, is_outermost), beyond) = (climb(at, way), at.neighbour(way));
        // If the cell is nested in a larger hexagon, climbing from its neighbour would find the same sides.
        if !is_outermost || !self.grid.contains(beyond) {
            return own;
        }
        let (theirs, _) = climb(beyond, way.opposite());
        if theirs.map(Side::level) > own.map(Side::level) {
            theirs
        } else {
            own
        }
    }
}

/// In the order of memory.
fn stencil(grid: &Grid, level: u8) -> Vec<(u32, u32)> {
    let mut parts = vec![(
        Hexagon {
            level,
            centre: Hex::default(),
        },
        OUTERMOST,
    )];
    for _ in 0..level {
        let children = |(parent, address): (Hexagon, u32)| {
            (0..7).map(move |child| (parent.child(child), address << 3 | u32::from(child)))
        };
        parts = parts.into_iter().flat_map(children).collect();
    }
    let mut cells = Vec::from_iter(
        parts
            .iter()
            .map(|&(cell, address)| (cell.centre.q + cell.centre.r * grid.stride as i32, address)),
    );
    cells.sort_unstable();
    cells
        .into_iter()
        .map(|(offset, address)| (offset as u32, address))
        .collect()
}
