//! The sections that a Wild world adds, and the stored form of a command.
//!
//! The order of these fields and variants is the file format: never change it.

use grows_sim as live;
use serde::{Deserialize, Serialize};

use crate::SaveError;
use crate::container::Tag;
use crate::stored_dive::Move;
use crate::stored_records::{CellLook, Disaster, Guild, Intervention, Organ, Reason};
use crate::twin::{Twin, twin_enum, twin_struct};

/// Comes between the summary and the thumbnail.
pub(super) const SUMMARY: Tag = *b"WSUM";
/// Holds a `WildState`. Its lists are bounded, and from format 2 its history is apart, so it fits one section.
pub(super) const STATE: Tag = *b"WILD";
/// Holds a `Vec<u32>`, and comes before the world.
pub(super) const RECENT_POPULATIONS: Tag = *b"POPS";
/// These follow the rows.
pub(super) const COLONY: Tag = *b"AMOE";
/// One comes before each section of rows.
pub(super) const LIFE: Tag = *b"LIFE";

pub(super) const MODE: &str = "wild";

#[derive(Serialize, Deserialize)]
pub(super) struct WildSummary {
    pub lineages: u32,
    pub tools_used: bool,
}

/// A colony, or the next part of the one before if it has the same id.
#[derive(Serialize, Deserialize)]
pub(super) struct Colony {
    pub id: u32,
    pub born_at: u32,
    pub counted: u32,
    pub is_enclosed: bool,
    /// Its cells, delta-encoded in row order from the map's first cell.
    pub steps: Vec<u32>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Life {
    /// The lineage and genes of each creature in the rows, and then of each egg.
    pub genomes: Vec<(u32, Genes)>,
    /// Diamonds and boulders, with positions delta-encoded like those of creatures.
    pub things: Vec<(u16, Thing)>,
}

/// `grows_sim::Genes::bits`. Format 1 had the low 48 in a `u64`, which postcard writes just the same.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Genes(u128);

impl Twin for Genes {
    type Live = grows_sim::Genes;

    fn of(live: &Self::Live) -> Self {
        Self(live.bits())
    }

    fn live(self) -> Result<Self::Live, SaveError> {
        grows_sim::Genes::from_bits(self.0).ok_or_else(SaveError::unreadable)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Direction(pub(super) u8);

impl Twin for Direction {
    type Live = grows_sim::Direction;

    fn of(live: &Self::Live) -> Self {
        Self(live.index())
    }

    fn live(self) -> Result<Self::Live, SaveError> {
        let direction = grows_sim::Direction::ALL.get(usize::from(self.0));
        direction.copied().ok_or_else(SaveError::unreadable)
    }
}

twin_struct! { WildState {
    sun_percent: u16,
    mutation_percent: u8,
    tools_used: bool,
    next_lineage: u32,
    next_colony: u32,
    highest_level: u8,
    fallen_levels: u8,
    leader: Option<u32>,
    #[unused]
    recent_peak: u64,
    extinction: Option<Cause>,
    lineages: Vec<Lineage>,
    flies: Vec<FlyState>,
    chronicle: Vec<Entry>,
    history: Vec<Sample>,
} without colonies, dive, recent_populations, pasture, disasters, marks, follow_ups, cell_look }

impl WildState {
    pub(super) fn take_history(&mut self) -> Vec<Sample> {
        std::mem::take(&mut self.history)
    }
}

twin_struct! { Hex {
    q: i32,
    r: i32,
}}

twin_struct! { Lineage {
    id: u32,
    parent: Option<u32>,
    name: String,
    origin: Origin,
    colour: u8,
    home_rock: u8,
    born_at: u32,
    birthplace: Hex,
    ended_at: Option<u32>,
    first_genes: Genes,
    genes: Genes,
    population: u64,
    peak_population: u64,
} without diet, strain, sick, fortunes }

twin_enum! { Origin {
    Founded,
    Split,
    Designed,
}}

twin_struct! { FlyState {
    at: Hex,
    kind: FlyKind,
    head: Direction,
    born_at: u32,
}}

twin_enum! { FlyKind {
    Firefly,
    Butterfly,
}}

twin_enum! { Thing {
    Diamond,
    Boulder { hits_left: u8 },
    Amoeba,
    Firefly,
    Butterfly,
}}

twin_struct! { Sample {
    minute: u32,
    creatures_by_level: Vec<u32>,
    eggs: u64,
    energy: u64,
    closed_sides: u64,
    amoeba: u32,
    diamonds: u32,
    boulders: u32,
    lineages: Vec<(u32, u32)>,
}}

twin_struct! { Entry {
    number: u64,
    minute: u32,
    at: Option<Hex>,
    event: Event,
}}

twin_enum! { Event {
    FirstLevel { level: u8, lineage: u32 },
    FirstWall { level: u8 },
    HighWallFell { level: u8 },
    LineageBorn { lineage: u32 },
    LineageEnded { lineage: u32 },
    NewLeader { lineage: u32 },
    ColonyArose,
    ColonyPetrified { cells: u32 },
    ColonyCrystallised { cells: u32 },
    Crash { percent_lost: u8 },
    Extinction { cause: Cause },
    Decline { lineage: u32, from: u32, to: u32, reason: Reason },
    InvasionBegan { invader: u32, defender: u32 },
    InvasionEnded { invader: u32, defender: u32, winner: Option<u32> },
    FirstOfGuild { guild: Guild, lineage: u32 },
    NewOrgan { organ: Organ, lineage: u32 },
    Epidemic { lineage: u32, percent_sick: u8 },
    ContinentsMet { one: u16, other: u16 },
    DisasterBegan { kind: Disaster },
    DisasterEnded { kind: Disaster, killed: u32 },
    Aftermath { act: Intervention, lineage: Option<u32>, before: u32, after: u32 },
}}

twin_enum! { Cause {
    Hunger,
    Cold,
    Darkness,
    Blasts,
    Player,
    NeverLived,
}}

twin_enum! { Command {
    Brush { tool: Tool, at: Hex, radius: u8 },
    Release { design: Design, at: Hex },
    Reseed,
    SetSun { percent: u16 },
    SetMutation { percent: u8 },
    Dive { at: Hex },
    Look { around: Hex },
    Cell(it: Move),
    SetCellLook(look: Option<CellLook>),
}}

twin_enum! { Tool {
    Egg { lineage: Option<u32> },
    Creature { lineage: Option<u32> },
    Warm,
    Chill,
    Rock(rock: u8),
    Boulder,
    WeakenWall,
    Amoeba,
    Fly(kind: FlyKind),
    Erase,
    Disaster(kind: Disaster),
}}

/// Its `genes` are `grows_sim::Design::bits`, which may hold a colour too.
#[derive(Clone, Serialize, Deserialize)]
pub struct Design {
    name: String,
    genes: Genes,
}

impl Twin for Design {
    type Live = live::Design;

    fn of(live: &Self::Live) -> Self {
        Self {
            name: live.name.clone(),
            genes: Genes(live.bits()),
        }
    }

    fn live(self) -> Result<Self::Live, SaveError> {
        live::Design::from_bits(self.name, self.genes.0).ok_or_else(SaveError::unreadable)
    }
}

impl From<&grows_sim::Command> for Command {
    fn from(live: &grows_sim::Command) -> Self {
        Self::of(live)
    }
}

impl TryFrom<Command> for grows_sim::Command {
    type Error = SaveError;

    fn try_from(stored: Command) -> Result<Self, SaveError> {
        stored.live()
    }
}

#[cfg(test)]
mod tests {
    use grows_sim::{Command, Design, FlyKind, Gene, Genes, Hex, Tool};

    #[test]
    fn each_command_keeps_its_bytes() {
        let at = Hex::new(-1, 2);
        let brush = |tool| Command::Brush {
            tool,
            at,
            radius: 8,
        };
        let genes = Genes::from_bits(0).unwrap().with(Gene::EggSize, 3);
        let design = Design::new("é", genes);
        for (command, bytes) in [
            (brush(Tool::Egg { lineage: None }), &[0, 0, 0, 1, 4, 8][..]),
            (
                brush(Tool::Creature { lineage: Some(7) }),
                &[0, 1, 1, 7, 1, 4, 8],
            ),
            (brush(Tool::Warm), &[0, 2, 1, 4, 8]),
            (brush(Tool::Chill), &[0, 3, 1, 4, 8]),
            (brush(Tool::Rock(9)), &[0, 4, 9, 1, 4, 8]),
            (brush(Tool::Boulder), &[0, 5, 1, 4, 8]),
            (brush(Tool::WeakenWall), &[0, 6, 1, 4, 8]),
            (brush(Tool::Amoeba), &[0, 7, 1, 4, 8]),
            (brush(Tool::Fly(FlyKind::Butterfly)), &[0, 8, 1, 1, 4, 8]),
            (brush(Tool::Erase), &[0, 9, 1, 4, 8]),
            (
                Command::Release { design, at },
                &[1, 2, 0xc3, 0xa9, 0x30, 1, 4],
            ),
            (Command::Reseed, &[2]),
            (Command::SetSun { percent: 130 }, &[3, 0x82, 1]),
            (Command::SetMutation { percent: 5 }, &[4, 5]),
        ] {
            assert_eq!(
                postcard::to_stdvec(&super::Command::from(&command)).unwrap(),
                bytes
            );
            let stored: super::Command = postcard::from_bytes(bytes).unwrap();
            assert_eq!(Command::try_from(stored).unwrap(), command);
        }
    }
}
