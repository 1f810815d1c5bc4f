//! Records of creatures that died or were merged into another.

use super::genome::Genome;
use super::lineages::Lineages;
use crate::creature::Body;
use crate::grid::Grid;
use crate::{Disaster, Heritage, Hex, LineageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    pub id: u64,
    pub at: Hex,
    pub level: u8,
    pub heritage: Heritage,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It lives on as part of another.
    Combined {
        into: u64,
    },
    Eaten {
        by: u64,
        lineage: LineageId,
    },
    Starved,
    Blasted,
    Erased,
    Engulfed,
    /// By the Chill tool.
    Frozen,
    Disaster(Disaster),
}

/// The compact form of an [`Ending`], recorded during a tick.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub body: Body<Genome>,
    pub way: Way,
}

/// A [`Fate`], with the other creature's body.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    Combined(Body<Genome>),
    Eaten(Body<Genome>),
    Starved,
    Blasted,
    Erased,
    Engulfed,
    /// By the Chill tool.
    Frozen,
    Disaster(Disaster),
}

impl End {
    pub(super) fn view(&self, grid: &Grid, lineages: &Lineages) -> Ending {
        Ending {
            id: self.body.id(grid),
            at: grid.hex(self.body.index as usize),
            level: self.body.level,
            heritage: lineages.heritage(self.body.heredity),
            fate: match self.way {
                Way::Combined(other) => Fate::Combined {
                    into: other.id(grid),
                },
                Way::Eaten(other) => Fate::Eaten {
                    by: other.id(grid),
                    lineage: lineages.id_in(other.heredity.lineage_slot()),
                },
                Way::Starved => Fate::Starved,
                Way::Blasted => Fate::Blasted,
                Way::Erased => Fate::Erased,
                Way::Engulfed => Fate::Engulfed,
                Way::Frozen => Fate::Frozen,
                Way::Disaster(disaster) => Fate::Disaster(disaster),
            },
        }
    }
}
