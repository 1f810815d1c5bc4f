//! A world as plain data: all that cannot be derived, and nothing else.

use crate::{
    Condition, Direction, Genes, Hex, Hexagon, LifeCount, LineageId, Settings, Thing, WildState,
    World,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub outline: Outline,
    /// From the top of the map down.
    pub strips: Vec<Strip>,
}

/// The part of a snapshot that is not stored row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub settings: Settings,
    pub minute: u32,
    /// The outermost hexagons above level 0. Each cell outside them is a hexagon of its own.
    pub hexagons: Vec<Hexagon>,
    pub cradles: Vec<Hexagon>,
    /// One for each rock.
    pub ground_baselines: Vec<u16>,
    pub worn_walls: Vec<WornWall>,
    /// Without it, the score starts from the life that there is now.
    pub best_life: Option<LifeCount>,
    pub wild: Option<WildState>,
}

/// A damaged wall. At zero strength it has fallen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WornWall {
    pub level: u8,
    pub centre: Hex,
    pub side: Direction,
    pub strength: u64,
}

/// Any number of whole rows, with everything in row order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    pub rocks: Vec<u8>,
    /// Each cell's energy less its rock's baseline.
    pub ground_offsets: Vec<i16>,
    pub creatures: Vec<CreatureState>,
    /// Those of one cell oldest first.
    pub eggs: Vec<EggState>,
    /// Diamonds and boulders. Amoeba and flies are in the outline.
    pub things: Vec<(Hex, Thing)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CreatureState {
    pub id: u64,
    pub at: Hex,
    pub level: u8,
    pub head: Direction,
    pub energy: u64,
    pub genome: Option<(LineageId, Genes)>,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EggState {
    pub at: Hex,
    pub level: u8,
    pub ripe_at: u32,
    pub genome: Option<(LineageId, Genes)>,
}

impl World {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            outline: self.outline(),
            strips: self.strips().collect(),
        }
    }

    pub fn outline(&self) -> Outline {
        let mut record = self.record();
        Outline {
            worn_walls: record.worn_walls().collect(),
            hexagons: record.hexagons().collect(),
            ..self.bare_outline()
        }
    }

    pub(crate) fn bare_outline(&self) -> Outline {
        let rocks = &self.land.ground.rocks[..self.settings().rock_count()];
        Outline {
            settings: self.settings().clone(),
            minute: self.minute(),
            hexagons: Vec::new(),
            cradles: self.cradles().to_vec(),
            ground_baselines: rocks.iter().map(|rock| rock.baseline).collect(),
            worn_walls: Vec::new(),
            best_life: Some(self.best_life),
            wild: self.life.wild().map(|wild| wild.state(&self.land)),
        }
    }
}
