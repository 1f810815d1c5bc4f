//! What the chronicle can tell of, and how much each kind matters.

use crate::{Cause, Disaster, Guild, Intervention, Lineage, LineageId, Organ, Origin, Reason};

const LEAST_MOURNED_POPULATION: u64 = 200;
const LEAST_NOTABLE_DIAMONDS: u32 = 7;

/// A lineage id here may no longer be in the world's list of lineages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    FirstLevel {
        level: u8,
        lineage: LineageId,
    },
    FirstWall {
        level: u8,
    },
    /// A wall of level 4 or above.
    HighWallFell {
        level: u8,
    },
    LineageBorn {
        lineage: LineageId,
    },
    LineageEnded {
        lineage: LineageId,
    },
    NewLeader {
        lineage: LineageId,
    },
    ColonyArose,
    ColonyPetrified {
        cells: u32,
    },
    ColonyCrystallised {
        cells: u32,
    },
    /// The population has more than halved since the same time yesterday.
    Crash {
        percent_lost: u8,
    },
    Extinction {
        cause: Cause,
    },
    /// The daily mean population of a major lineage, or of a design, has halved.
    Decline {
        lineage: LineageId,
        from: u32,
        to: u32,
        reason: Reason,
    },
    InvasionBegan {
        invader: LineageId,
        defender: LineageId,
    },
    /// With no winner, they have come to share the land.
    InvasionEnded {
        invader: LineageId,
        defender: LineageId,
        winner: Option<LineageId>,
    },
    FirstOfGuild {
        guild: Guild,
        lineage: LineageId,
    },
    NewOrgan {
        organ: Organ,
        lineage: LineageId,
    },
    Epidemic {
        lineage: LineageId,
        percent_sick: u8,
    },
    /// The first great wall between these two has fallen.
    ContinentsMet {
        one: u16,
        other: u16,
    },
    DisasterBegan {
        kind: Disaster,
    },
    DisasterEnded {
        kind: Disaster,
        killed: u32,
    },
    /// The creatures before the player's act and a day later: of the lineage, near the place, or in all.
    Aftermath {
        act: Intervention,
        lineage: Option<LineageId>,
        before: u32,
        after: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// It happens all the time, in every world.
    Routine,
    Notable,
    Major,
}

impl Event {
    pub fn is_first(self) -> bool {
        matches!(
            self,
            Self::FirstLevel { .. }
                | Self::FirstWall { .. }
                | Self::FirstOfGuild { .. }
                | Self::NewOrgan { .. }
                | Self::ContinentsMet { .. }
        )
    }

    pub fn is_disaster(self) -> bool {
        matches!(
            self,
            Self::Crash { .. }
                | Self::Extinction { .. }
                | Self::Epidemic { .. }
                | Self::DisasterBegan { .. }
                | Self::DisasterEnded { .. }
        )
    }

    /// Whether the clock may stop for it. The player needs no telling of their own disasters.
    pub fn is_milestone(self, lineages: &[Lineage]) -> bool {
        match self {
            Self::LineageEnded { .. } => self.importance_among(lineages) > Importance::Routine,
            Self::DisasterBegan { .. } | Self::DisasterEnded { .. } => false,
            _ => self.is_first() || self.is_disaster(),
        }
    }

    /// As [`Self::importance`], but a design's birth and end count, and so does the end of what was once large.
    pub fn importance_among(self, lineages: &[Lineage]) -> Importance {
        let lineage = self.lineage().and_then(|id| Lineage::find(lineages, id));
        let is_designed = lineage.is_some_and(|it| it.origin == Origin::Designed);
        match self {
            Self::LineageBorn { .. } | Self::LineageEnded { .. } if is_designed => {
                Importance::Major
            }
            Self::LineageEnded { .. }
                if lineage.is_some_and(|it| it.peak_population >= LEAST_MOURNED_POPULATION) =>
            {
                Importance::Notable
            }
            Self::ColonyCrystallised { cells } if cells >= LEAST_NOTABLE_DIAMONDS => {
                Importance::Notable
            }
            _ => self.importance(),
        }
    }

    pub fn importance(self) -> Importance {
        match self {
            Self::FirstLevel { .. }
            | Self::FirstWall { .. }
            | Self::HighWallFell { .. }
            | Self::LineageBorn { .. }
            | Self::LineageEnded { .. }
            | Self::ColonyArose
            | Self::ColonyPetrified { .. }
            | Self::ColonyCrystallised { .. } => Importance::Routine,
            Self::NewLeader { .. }
            | Self::Decline { .. }
            | Self::InvasionBegan { .. }
            | Self::Epidemic { .. }
            | Self::Aftermath { .. } => Importance::Notable,
            Self::Crash { .. }
            | Self::Extinction { .. }
            | Self::InvasionEnded { .. }
            | Self::FirstOfGuild { .. }
            | Self::NewOrgan { .. }
            | Self::ContinentsMet { .. }
            | Self::DisasterBegan { .. }
            | Self::DisasterEnded { .. } => Importance::Major,
        }
    }

    /// The lineage that it is chiefly about.
    pub fn lineage(self) -> Option<LineageId> {
        match self {
            Self::FirstLevel { lineage, .. }
            | Self::LineageBorn { lineage }
            | Self::LineageEnded { lineage }
            | Self::NewLeader { lineage }
            | Self::Decline { lineage, .. }
            | Self::InvasionBegan {
                invader: lineage, ..
            }
            | Self::FirstOfGuild { lineage, .. }
            | Self::NewOrgan { lineage, .. }
            | Self::Epidemic { lineage, .. } => Some(lineage),
            Self::InvasionEnded {
                invader, winner, ..
            } => winner.or(Some(invader)),
            Self::Aftermath { lineage, .. } => lineage,
            _ => None,
        }
    }
}
