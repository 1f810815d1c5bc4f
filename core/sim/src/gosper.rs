//! The shapes of nested hexagons: Gosper islands (M1).

use std::sync::LazyLock;

use crate::{Direction, Hex, MAX_HEXAGON_LEVEL};

const LEVELS: usize = MAX_HEXAGON_LEVEL as usize + 1;

/// The index of a hexagon's centre child. Children 0 to 5 lie in those directions from it.
pub(crate) const MIDDLE_CHILD: u8 = 6;

/// `STRIDES[level][way]` leads from a hexagon's centre to that of its neighbour of the same level.
/// It is (2+ω)^level times a unit step; [`MIDDLE_CHILD`]'s entry is zero.
pub(crate) const STRIDES: [[Hex; 7]; LEVELS] = {
    let mut strides = [[Hex::new(0, 0); 7]; LEVELS];
    let mut way = 0;
    while way < 6 {
        strides[0][way] = Direction::ALL[way].step();
        let mut level = 1;
        while level < LEVELS {
            strides[level][way] = strides[level - 1][way].times(Hex::new(2, 1));
            level += 1;
        }
        way += 1;
    }
    strides
};

/// `PARENT_SIDES[child][side]` is the side of the parent that a child's side is a third of, or
/// `None` where it faces a sibling. Every level turns the same way, so one table serves them all.
pub(crate) const PARENT_SIDES: [[Option<Direction>; 6]; 8] = {
    let mut sides = [[None; 6]; 8];
    let mut entry = 0;
    while entry < 6 * 6 * 6 {
        let (child, side, parent_side) = (entry / 36, entry / 6 % 6, entry % 6);
        let (from, step, uncle) = (STRIDES[0][child], STRIDES[0][side], STRIDES[1][parent_side]);
        if Hex::new(from.q + step.q - uncle.q, from.r + step.r - uncle.r).length() <= 1 {
            sides[child][side] = Some(Direction::ALL[parent_side]);
        }
        entry += 1;
    }
    sides
};

/// An edge of a cell, seen from inside it.
pub(crate) type Edge = (Hex, Direction);

/// The 3^level edges of each side of a hexagon that is centred on the origin.
static SIDE_EDGES: LazyLock<Vec<[Vec<Edge>; 6]>> = LazyLock::new(|| {
    let mut levels = vec![Direction::ALL.map(|side| vec![(Hex::default(), side)])];
    for level in 0..LEVELS - 1 {
        let mut sides: [Vec<Edge>; 6] = Default::default();
        for (&offset, parent_sides) in STRIDES[level].iter().zip(&PARENT_SIDES) {
            for (edges, parent_side) in levels[level].iter().zip(parent_sides) {
                if let Some(side) = parent_side {
                    sides[usize::from(side.index())]
                        .extend(edges.iter().map(|&(cell, way)| (cell + offset, way)));
                }
            }
        }
        levels.push(sides);
    }
    levels
});

/// A hexagon of 7^level cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hexagon {
    pub level: u8,
    pub centre: Hex,
}

impl Hexagon {
    pub(crate) fn stride(level: u8, way: Direction) -> Hex {
        STRIDES[usize::from(level)][usize::from(way.index())]
    }

    pub fn beside(self, side: Direction) -> Self {
        let centre = self.centre + Self::stride(self.level, side);
        Self { centre, ..self }
    }

    /// Children 0 to 5 lie in those directions from 6, the middle one. Level 0 has none.
    pub fn child(self, child: u8) -> Self {
        let level = self.level - 1;
        let centre = self.centre + STRIDES[usize::from(level)][usize::from(child)];
        Self { level, centre }
    }

    pub(crate) fn parent(self, child: u8) -> Self {
        let centre = self.centre - STRIDES[usize::from(self.level)][usize::from(child)];
        let level = self.level + 1;
        Self { level, centre }
    }

    /// No cell of a hexagon of this level is more steps than this from its centre.
    pub(crate) const fn radius(level: u8) -> i32 {
        match level {
            0 => 0,
            _ => Self::radius(level - 1) + STRIDES[level as usize - 1][0].length(),
        }
    }

    /// This hexagon and its descendants down to `lowest_level`. One that is not `wanted` is pruned with its
    /// subtree.
    pub(crate) fn nested(
        self,
        lowest_level: u8,
        wanted: impl Fn(&Self) -> bool,
    ) -> impl Iterator<Item = Self> {
        let mut pending = Vec::from_iter(Some(self).filter(&wanted));
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            if next.level > lowest_level {
                pending.extend((0..7).map(|child| next.child(child)).filter(&wanted));
            }
            Some(next)
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Hex> {
        let cells = self.nested(0, |_| true).filter(|it| it.level == 0);
        cells.map(|cell| cell.centre)
    }

    pub(crate) fn all_cells(self, test: &impl Fn(Hex) -> bool) -> bool {
        match self.level {
            0 => test(self.centre),
            _ => (0..7).all(|child| self.child(child).all_cells(test)),
        }
    }

    /// The cell edges along one side. Empty if the level is out of range.
    pub(crate) fn side_edges(self, side: Direction) -> impl Iterator<Item = Edge> {
        let sides = SIDE_EDGES.get(usize::from(self.level));
        let edges = sides.map_or(&[][..], |sides| &sides[usize::from(side.index())]);
        edges
            .iter()
            .map(move |&(cell, way)| (self.centre + cell, way))
    }
}
