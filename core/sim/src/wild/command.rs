use crate::dive::{Move, Refusal};
use crate::{EnergyLedger, Genes, Hex, LINEAGE_COLOURS, LineageId, Tool};

pub const MAX_BRUSH_RADIUS: u8 = 8;
pub const MAX_NAME_CHARS: usize = 24;
pub const MAX_SUN_PERCENT: u16 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    /// From 1 to [`MAX_NAME_CHARS`] characters once trimmed, and no control characters.
    pub name: String,
    pub genes: Genes,
    /// Below [`LINEAGE_COLOURS`]. Without one, it takes a colour that is free in each world.
    pub colour: Option<u8>,
}

/// Above all that [`Genes::bits`] uses.
const COLOUR_SHIFT: u32 = 80;

impl Design {
    pub fn new(name: impl Into<String>, genes: Genes) -> Self {
        Self {
            name: name.into(),
            genes,
            colour: None,
        }
    }

    /// Its genes and colour, as they are stored.
    pub fn bits(&self) -> u128 {
        self.genes.bits() | self.colour.map_or(0, |it| u128::from(it) + 1) << COLOUR_SHIFT
    }

    pub fn from_bits(name: String, bits: u128) -> Option<Self> {
        let colour = u8::try_from(bits >> COLOUR_SHIFT)
            .ok()
            .filter(|&it| it <= LINEAGE_COLOURS)?;
        let genes = Genes::from_bits(bits % (1 << COLOUR_SHIFT))?;
        Some(Self {
            name,
            genes,
            colour: colour.checked_sub(1),
        })
    }
}

/// What the player's cell takes from a creature. It affects no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellLook {
    /// A lineage's colour.
    pub colour: u8,
    pub genes: Genes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Covers the cells within `radius` steps.
    Brush {
        tool: Tool,
        at: Hex,
        radius: u8,
    },
    /// A colony, as a new lineage whose home is the rock there.
    Release {
        design: Design,
        at: Hex,
    },
    /// Scatters colonies of new lineages with viable genes, and restores a dimmed sun to 100%.
    Reseed,
    SetSun {
        percent: u16,
    },
    SetMutation {
        percent: u8,
    },
    /// Puts the player's cell there, awake, with an empty pouch. That is its home from then on.
    Dive {
        at: Hex,
    },
    /// Refreshes the copy of the world that the player's cell runs against.
    Look {
        around: Hex,
    },
    Cell(Move),
    /// `None` gives the cell back its own look.
    SetCellLook(Option<CellLook>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Applied {
    /// How many cells, walls, creatures or settings changed. At zero the world is unchanged.
    pub changed: u32,
    /// The creatures that it killed at once.
    pub killed: u32,
    /// The lineage of the eggs or creatures placed.
    pub lineage: Option<LineageId>,
    pub ledger: EnergyLedger,
}

/// Why a command was refused. The world is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    #[error("a Classic world takes no tools")]
    Classic,
    #[error("that place is off the map")]
    OffMap,
    #[error("a brush's radius is at most {MAX_BRUSH_RADIUS}")]
    Radius,
    #[error("this world has no such rock")]
    Rock,
    #[error("no such lineage is living")]
    Lineage,
    #[error("a name has 1 to {MAX_NAME_CHARS} characters, on one line")]
    Name,
    #[error("the sun is at most {MAX_SUN_PERCENT}%")]
    Sun,
    #[error("mutation is at most 100%")]
    Mutation,
    #[error("the world has no room for another lineage")]
    TooManyLineages,
    #[error("the world has no room for another colony")]
    TooManyColonies,
    #[error("the world has no room for another fly")]
    TooManyFlies,
    #[error("too many disasters are under way")]
    TooManyDisasters,
    #[error("there is no such colour")]
    Colour,
    #[error("the player has not dived")]
    NoCell,
    #[error(transparent)]
    Cell(Refusal),
    #[error("the cell cannot be staged so")]
    CellStaging,
}

/// Whether a lineage may be called this.
pub fn is_name(text: &str) -> bool {
    let count = text.chars().take(MAX_NAME_CHARS + 1).count();
    (1..=MAX_NAME_CHARS).contains(&count) && !text.chars().any(char::is_control)
}
