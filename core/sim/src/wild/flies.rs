use super::Wild;
use super::endings::Way;
use super::things::{AMOEBA, DIAMOND};
use crate::cells::EMPTY;
use crate::world::Land;
use crate::{Direction, EnergyLedger, Hex, MINUTES_PER_DAY, Thing};

pub(super) const MAX_FLIES: usize = 256;
const LIFETIME_MINUTES: u32 = 2 * MINUTES_PER_DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FlyKind {
    /// It keeps a wall on its left, and its blast leaves space.
    Firefly,
    /// It keeps a wall on its right, and its blast leaves diamonds.
    Butterfly,
}

impl FlyKind {
    pub(crate) fn thing(self) -> Thing {
        match self {
            Self::Firefly => Thing::Firefly,
            Self::Butterfly => Thing::Butterfly,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fly {
    pub at: Hex,
    pub kind: FlyKind,
    pub head: Direction,
    /// Whether it moved forwards one cell in the last minute.
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlyState {
    pub at: Hex,
    pub kind: FlyKind,
    pub head: Direction,
    pub born_at: u32,
}

/// It covers a cell and the six around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    pub at: Hex,
    pub kind: FlyKind,
}

#[derive(Clone, Copy)]
pub(super) struct LiveFly {
    pub index: usize,
    pub kind: FlyKind,
    pub head: Direction,
    pub born_at: u32,
    pub has_moved: bool,
}

impl LiveFly {
    /// Its heading, turned this many sixths away from the side on which it keeps the wall. Rows run
    /// down the screen, so directions count clockwise.
    fn turned(&self, sixths: i8) -> Direction {
        let clockwise = match self.kind {
            FlyKind::Firefly => sixths,
            FlyKind::Butterfly => -sixths,
        };
        Direction::new(self.head.index().wrapping_add_signed(6 + clockwise))
    }

    /// Wall following: beside a wall, it takes the first open direction starting from the wall's side. In the
    /// open it flies straight. Creatures block it, but do not count as walls.
    fn next_way(&self, land: &Land) -> Option<(Direction, usize)> {
        let is_open = |from: usize, way| {
            let next = land.through(from, way)?;
            let is_wall = Thing::of(land.cells.occupants[next]).is_some_and(Thing::is_still);
            (!is_wall).then_some(next)
        };
        // Tests the two edges that link this cell and the previous one to their common neighbour.
        let is_in_the_open = is_open(self.index, self.turned(-2))
            .is_some_and(|beside| land.through(beside, self.turned(2)).is_some());
        let first = if is_in_the_open { 0 } else { -2 };
        (first..first + 6).find_map(|sixths| {
            let way = self.turned(sixths);
            Some((way, land.free_through(self.index, way)?))
        })
    }

    fn touches_amoeba(&self, land: &Land) -> bool {
        let neighbours = Direction::ALL.map(|way| land.through(self.index, way));
        neighbours
            .into_iter()
            .flatten()
            .any(|next| land.cells.occupants[next] == AMOEBA)
    }
}

impl Wild {
    /// Returns false if the cell is taken or there are too many flies.
    pub(super) fn release_fly(
        &mut self,
        land: &mut Land,
        index: usize,
        kind: FlyKind,
        head: Direction,
    ) -> bool {
        let has_room = land.cells.occupants[index] == EMPTY && self.flies.len() < MAX_FLIES;
        if has_room {
            land.cells.occupants[index] = kind.thing().occupant();
            self.flies.push(LiveFly {
                index,
                kind,
                head,
                born_at: land.minute,
                has_moved: false,
            });
        }
        has_room
    }

    /// Those that touch amoeba explode, oldest first, and the rest then move.
    pub(super) fn move_flies(&mut self, land: &mut Land, ledger: &mut EnergyLedger) {
        while let Some(&fly) = self.flies.iter().find(|fly| fly.touches_amoeba(land)) {
            let at = land.grid.hex(fly.index);
            let cells = land.disc(at, 1);
            self.clear(land, &cells, Way::Blasted, ledger);
            if fly.kind == FlyKind::Butterfly {
                for index in cells {
                    self.put_thing(land, index, DIAMOND);
                }
            }
            self.traces.blasts.push(Blast { at, kind: fly.kind });
        }
        self.flies.retain_mut(|fly| {
            let next = fly.next_way(land);
            land.cells.occupants[fly.index] = EMPTY;
            fly.has_moved = next.is_some();
            (fly.head, fly.index) = next.unwrap_or((fly.head, fly.index));
            let lives = land.minute - fly.born_at < LIFETIME_MINUTES;
            if lives {
                land.cells.occupants[fly.index] = fly.kind.thing().occupant();
            }
            lives
        });
    }
}
