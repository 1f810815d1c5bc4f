//! Lists the walls of a region, which means making the draw of every side in it.

use super::{Wall, Walls};
use crate::grid::Region;
use crate::map::sides::Side;
use crate::{Direction, Hex, Hexagon};

/// A bit for each [`Direction`].
const ALL_WAYS: u8 = 0x3F;

impl Walls {
    /// Each standing wall of at least this level that may touch the region, once.
    pub(crate) fn near(&self, region: Region, level: u8) -> impl Iterator<Item = Wall> {
        self.first_closed_near(region, level)
            .map(|side| self.wall_on(side))
            .filter(|wall| wall.strength > 0)
    }

    /// As [`Self::near`], whether they are closed or open.
    pub(crate) fn sides_near(
        &self,
        region: Region,
        level: u8,
    ) -> impl Iterator<Item = (Hexagon, Direction)> {
        self.nesting.near(region, level).flat_map(move |hexagon| {
            let described = Direction::ALL
                .into_iter()
                .filter(move |&side| self.describes(hexagon, side));
            described.map(move |side| (hexagon, side))
        })
    }

    /// Counts the standing walls, and returns for each cell a bit for each direction that they block.
    pub(crate) fn blocked_edges(&mut self) -> Vec<u8> {
        let (mut blocked, mut closed_by_level) = (vec![0; self.grid.len()], [0; 8]);
        let steps = self.grid.steps();
        self.first_closed_near(self.grid.region(), 0)
            .for_each(|side| {
                if self.worn.left_of(side.key()) == Some(0) {
                    return;
                }
                closed_by_level[usize::from(side.level())] += 1;
                for (at, way) in side.hexagon().side_edges(side.way()) {
                    let index = self.grid.index(at);
                    blocked[index] |= 1 << way.index();
                    blocked[index.wrapping_add(steps[usize::from(way.index())])] |=
                        1 << way.opposite().index();
                }
            });
        self.closed_by_level = closed_by_level;
        blocked
    }

    /// The sides that began closed.
    fn first_closed_near(&self, region: Region, level: u8) -> impl Iterator<Item = Side> {
        let cells = region.widened(1).within(self.grid.region());
        let rows = if level == 0 {
            cells.top..cells.bottom
        } else {
            0..0
        };
        let cells = rows.flat_map(move |row| self.suspect_cells(row, cells));
        let islands = self.nesting.near(region, level.max(1)).map(|hexagon| {
            let is_special = |way| self.special_sides.may_have(self.draw_of(hexagon, way));
            let ways = Direction::ALL.map(|way| {
                u8::from(self.passes_draw(hexagon, way) | is_special(way)) << way.index()
            });
            (hexagon, ways.into_iter().sum())
        });
        cells
            .chain(islands)
            .flat_map(move |(hexagon, mut ways): (Hexagon, u8)| {
                let suspects = std::iter::from_fn(move || {
                    let way = (ways != 0).then(|| Direction::new(ways.trailing_zeros() as u8));
                    ways &= ways.wrapping_sub(1);
                    way
                });
                let sides = suspects
                    .filter(move |&way| self.describes(hexagon, way))
                    .map(move |way| Side::new(hexagon, way));
                sides.filter(|side| self.mean_strength(side.key()).is_some())
            })
    }

    /// Those cells of a row that may describe a closed side, each with a bit for every such side.
    fn suspect_cells(
        &self,
        row: i32,
        cells: Region,
    ) -> impl Iterator<Item = (Hexagon, u8)> + use<> {
        let cell = move |column| Hexagon {
            level: 0,
            centre: Hex::at(column, row),
        };
        // Most draws are made here, with no branch. An inland cell's other sides are its neighbours' to describe.
        let mut ways = Vec::from_iter((cells.left..cells.right).map(|column| {
            let bit =
                |way: usize| u8::from(self.passes_draw(cell(column), Direction::ALL[way])) << way;
            bit(0) | bit(1) | bit(2)
        }));
        if row == 0 || row == self.grid.height as i32 - 1 {
            ways.fill(ALL_WAYS);
        }
        let first_special = self.special_cells.partition_point(|at| at.r < row);
        let special = self.special_cells[first_special..]
            .iter()
            .take_while(|at| at.r == row);
        for column in special
            .map(|at| at.column())
            .chain([0, self.grid.width as i32 - 1])
        {
            if let Some(ways) = ways.get_mut((column - cells.left) as usize) {
                *ways = ALL_WAYS;
            }
        }
        (cells.left..)
            .zip(ways)
            .filter(|it| it.1 != 0)
            .map(move |(column, ways)| (cell(column), ways))
    }

    #[inline(always)]
    fn draw_of(&self, hexagon: Hexagon, way: Direction) -> u64 {
        self.draws.draw_at(Side::new(hexagon, way).key().0)
    }

    #[inline(always)]
    fn passes_draw(&self, hexagon: Hexagon, way: Direction) -> bool {
        self.closed_chances[usize::from(hexagon.level)].passes(self.draw_of(hexagon, way) as u16)
    }

    /// Of two hexagons that share a side, this is true for one.
    #[inline]
    fn describes(&self, hexagon: Hexagon, side: Direction) -> bool {
        side.index() < 3 || !self.nesting.has(hexagon.beside(side))
    }
}
