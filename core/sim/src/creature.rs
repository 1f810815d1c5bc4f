//! A creature: the compact `Body` that the simulation updates, and the public `Creature` made from it.

use crate::grid::Grid;
use crate::laws::Laws;
use crate::wild::genome::Genome;
use crate::wild::lineages::Lineages;
use crate::{Condition, Direction, Heritage, Hex, Motive};

/// An id has the minute of birth in its high bits, and the row-major number of the birth cell in these (C9).
const ID_CELL_BITS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    pub id: u64,
    pub at: Hex,
    pub level: u8,
    pub head: Direction,
    pub energy: u64,
    pub max_energy: u64,
    pub deed: Deed,
    pub heritage: Option<Heritage>,
    /// The reason for its deed. `None` in Classic, and until it next acts after a load.
    pub motive: Option<Motive>,
    pub condition: Condition,
}

impl Creature {
    pub fn born_at_minute(&self) -> u32 {
        (self.id >> ID_CELL_BITS) as u32
    }
}

/// What a creature did in the last minute. Only for drawing: it is neither hashed nor saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Waited,
    Hatched,
    /// It stepped forwards.
    Moved,
    Spun {
        from: Direction,
    },
    Bumped,
    Ate,
    Combined {
        with: Direction,
    },
    Laid,
}

/// A [`Deed`] without its direction, or a state that lasts only within a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Wait,
    Hatch,
    Move,
    Spin,
    Bump,
    Eat,
    Combine,
    Lay,
    /// It has yet to act in this minute.
    Due,
    /// It has bumped a wall, and the energy cost is still to be charged (see `tick/bumps.rs`).
    Owing,
}

/// The level that marks a `Body` as removed, until its list is compacted.
pub(crate) const GONE: u8 = 0;

/// A creature as stored: 24 bytes, or 40 with a genome.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Body<H = ()> {
    pub energy: u64,
    pub heredity: H,
    pub index: u32,
    pub birth_minute: u32,
    birth_index: u32,
    /// The heading in the low four bits, and the direction of the deed in the high four.
    pub ways: u8,
    pub act: Act,
    pub level: u8,
    /// Lets [`Self::pose`] be one load.
    padding: u8,
}

impl Body {
    pub(crate) fn born(minute: u32, index: usize, level: u8, head: Direction, energy: u64) -> Self {
        Self {
            energy,
            heredity: (),
            index: index as u32,
            birth_minute: minute,
            birth_index: index as u32,
            level,
            ways: head.index(),
            act: Act::Wait,
            padding: 0,
        }
    }

    #[inline]
    pub(crate) const fn ways_of(head: u8, deed_way: u8) -> u8 {
        deed_way << 4 | head
    }

    /// Decodes an id into its birth minute and cell index. `None` if that cell is off the map.
    pub(crate) fn birth_of(id: u64, grid: &Grid) -> Option<(u32, usize)> {
        let cell_number = (id % (1 << ID_CELL_BITS)) as u32;
        let at = Hex::at(
            (cell_number % grid.width) as i32,
            (cell_number / grid.width) as i32,
        );
        Some((u32::try_from(id >> ID_CELL_BITS).ok()?, grid.find(at)?))
    }
}

impl<H> Body<H> {
    #[inline]
    pub(crate) fn with<Other>(&self, heredity: Other) -> Body<Other> {
        Body {
            energy: self.energy,
            heredity,
            index: self.index,
            birth_minute: self.birth_minute,
            birth_index: self.birth_index,
            level: self.level,
            ways: self.ways,
            act: self.act,
            padding: 0,
        }
    }

    /// From the lowest byte: its ways, its act and its level.
    #[inline(always)]
    pub(crate) fn pose(&self) -> u32 {
        u32::from_le_bytes([self.ways, self.act as u8, self.level, self.padding])
    }

    #[inline]
    pub(crate) fn head(&self) -> u8 {
        self.ways & 7
    }

    #[inline]
    pub(crate) fn face(&mut self, head: u8, deed_way: u8) {
        self.ways = Body::ways_of(head, deed_way);
    }

    #[inline]
    pub(crate) fn id(&self, grid: &Grid) -> u64 {
        let birthplace = grid.hex(self.birth_index as usize);
        let cell_number = birthplace.r as u32 * grid.width + birthplace.column() as u32;
        u64::from(self.birth_minute) << ID_CELL_BITS | u64::from(cell_number)
    }
}

impl Body<Option<Genome>> {
    // Inlined, so that fields which the caller does not read are never computed.
    #[inline(always)]
    pub(crate) fn view(&self, grid: &Grid, laws: &Laws, lineages: Option<&Lineages>) -> Creature {
        let way = Direction::new(self.ways >> 4);
        Creature {
            id: self.id(grid),
            at: grid.hex(self.index as usize),
            level: self.level,
            head: Direction::new(self.head()),
            energy: self.energy,
            max_energy: laws.max_energy(self.level),
            heritage: Heritage::of(self.heredity, lineages),
            motive: self.heredity.and_then(Genome::motive),
            condition: self.heredity.map(Genome::condition).unwrap_or_default(),
            deed: match self.act {
                Act::Wait | Act::Due => Deed::Waited,
                Act::Hatch => Deed::Hatched,
                Act::Move => Deed::Moved,
                Act::Spin => Deed::Spun { from: way },
                Act::Bump | Act::Owing => Deed::Bumped,
                Act::Eat => Deed::Ate,
                Act::Combine => Deed::Combined { with: way },
                Act::Lay => Deed::Laid,
            },
        }
    }
}
