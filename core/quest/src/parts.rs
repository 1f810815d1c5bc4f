//! The tables that a quest's file is made of. `docs/developer/quests.md` describes them.

use std::collections::BTreeMap;

use grows_sim::{
    Direction, Gene, Genes, Guild, Habitat, Hex, Hexagon, Mode, Organ, Settings, World,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Builds in and parses the named files of a folder.
macro_rules! built_in {
    ($folder:literal: $($name:literal),* $(,)?) => {
        vec![$($crate::parts::parse(include_str!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".toml")
        ))),*]
    };
}
pub(crate) use built_in;

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("a built-in file is wrong: {error}"))
}

/// `[world]`: options of Wild, by their keys.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "BTreeMap<String, toml::Value>")]
pub(crate) struct WorldTable(pub Settings);

impl TryFrom<BTreeMap<String, toml::Value>> for WorldTable {
    type Error = String;

    fn try_from(table: BTreeMap<String, toml::Value>) -> Result<Self, String> {
        let mut settings = Settings::new(Mode::Wild);
        // Continents would put walls of their own on a quest's map.
        settings
            .set("ground", "varied")
            .map_err(|it| it.to_string())?;
        for (key, value) in table {
            let text = match value {
                toml::Value::String(text) => text,
                toml::Value::Integer(number) => number.to_string(),
                _ => return Err(format!("{key} must be a whole number or a choice")),
            };
            settings.set(&key, &text).map_err(|it| it.to_string())?;
        }
        Ok(Self(settings))
    }
}

/// The genes that differ from [`Genes::SOUND`].
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "BTreeMap<String, u8>")]
pub(crate) struct GeneTable(pub Genes);

impl Default for GeneTable {
    fn default() -> Self {
        Self(Genes::SOUND)
    }
}

impl TryFrom<BTreeMap<String, u8>> for GeneTable {
    type Error = String;

    fn try_from(table: BTreeMap<String, u8>) -> Result<Self, String> {
        let mut genes = Genes::SOUND;
        for (key, value) in table {
            if value > Gene::MAX {
                return Err(format!("{key} is at most {}", Gene::MAX));
            }
            genes = genes.with(GeneName::try_from(key)?.0, value);
        }
        Ok(Self(genes))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GeneName(pub Gene);

impl TryFrom<String> for GeneName {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let gene = Gene::ALL.into_iter().find(|gene| gene.key() == key);
        gene.map(Self).ok_or(format!("there is no gene \"{key}\""))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct OrganName(pub Organ);

impl TryFrom<String> for OrganName {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let organ = Organ::ALL.into_iter().find(|organ| organ.key() == key);
        organ
            .map(Self)
            .ok_or(format!("there is no organ \"{key}\""))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GuildName(pub Guild);

impl TryFrom<String> for GuildName {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let guild = Guild::ALL.into_iter().find(|guild| guild.key() == key);
        guild
            .map(Self)
            .ok_or(format!("there is no guild \"{key}\""))
    }
}

/// The first rock of a habitat, by the habitat's key.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct RockName(pub u8);

impl TryFrom<String> for RockName {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let rock = Habitat::ALL.iter().position(|it| it.key() == key);
        rock.map(|rock| Self(rock as u8))
            .ok_or(format!("there is no rock \"{key}\""))
    }
}

/// `[column, row]`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "[i16; 2]")]
pub(crate) struct Spot(pub Hex);

impl From<[i16; 2]> for Spot {
    fn from([column, row]: [i16; 2]) -> Self {
        Self(Hex::at(column.into(), row.into()))
    }
}

/// Some cells: a disc, a ring, a thick line or a hexagon.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Area {
    at: Spot,
    /// The other end of a line.
    to: Option<Spot>,
    #[serde(default)]
    radius: u8,
    /// Leaves out the cells that are nearer than this.
    #[serde(default)]
    inner: u8,
    /// The level of the hexagon that is centred on `at`.
    hexagon: Option<u8>,
    /// Keeps only cells that are this many steps apart.
    spacing: Option<u8>,
}

impl Area {
    pub(crate) fn cells(&self) -> Vec<Hex> {
        let centre = self.at.0;
        let spine = match self.hexagon {
            Some(level) => Hexagon { level, centre }.cells().collect(),
            None => line(centre, self.to.map_or(centre, |to| to.0)),
        };
        let around = spine.iter().flat_map(|at| at.disc(self.radius.into()));
        let mut cells = Vec::from_iter(around);
        cells.sort_unstable_by_key(|at| (at.r, at.q));
        cells.dedup();
        let (inner, spacing) = (self.inner.into(), self.spacing.map_or(1, i32::from));
        cells.retain(|&at| {
            let Hex { q, r } = at - centre;
            let is_outside = inner == 0 || spine.iter().all(|&it| (at - it).length() >= inner);
            is_outside && q % spacing == 0 && r % spacing == 0
        });
        cells
    }
}

pub(crate) fn whole_map(world: &World) -> Vec<Hex> {
    let (columns, rows) = (0..world.width() as i32, 0..world.height() as i32);
    rows.flat_map(|row| columns.clone().map(move |column| Hex::at(column, row)))
        .collect()
}

/// Each cell is a neighbour of the one before.
fn line(from: Hex, to: Hex) -> Vec<Hex> {
    let (span, mut cells, mut tip) = (to - from, vec![from], from);
    while tip != to {
        let worth = |&at: &Hex| {
            let gone = at - from;
            let stray = (gone.q * span.r - gone.r * span.q).abs();
            ((to - at).length(), stray)
        };
        let ways = Direction::ALL.map(|way| tip.neighbour(way));
        tip = ways.into_iter().min_by_key(worth).unwrap_or(to);
        cells.push(tip);
    }
    cells
}
