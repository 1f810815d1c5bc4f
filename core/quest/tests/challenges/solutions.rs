//! How a player who has understood each challenge goes about it. `solutions.toml` holds the moves.

use std::collections::BTreeMap;

use grows_quest::{Means, Quest};
use grows_sim::{Design, Disaster, Gene, Genes, Hex, Tool};
use serde::Deserialize;

/// A person acts on what the screen showed this long ago.
pub(crate) const REACTION_MS: u64 = 300;
/// To find a place or a button, and tap it.
pub(crate) const TAP_MS: u64 = 500;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Move {
    /// The player first lets the clock run on to this minute, or a little past it.
    #[serde(default)]
    pub from: u32,
    /// As [`name_of`] gives it.
    pub tool: String,
    #[serde(default)]
    taps: Vec<[i32; 2]>,
    /// The corners of one stroke.
    #[serde(default)]
    stroke: Vec<[i32; 2]>,
    /// Taps each "amoeba" outside the ring, or each creature of the lineage with this name.
    pub on_each: Option<String>,
    /// Taps this many times just behind the grazer that is furthest from the ring, and waits after each.
    #[serde(default)]
    pub drives: u32,
    /// Of a slider.
    pub percent: Option<u16>,
    /// Of a design, where they are not the designer's first ones.
    #[serde(default)]
    genes: BTreeMap<String, u8>,
}

impl Move {
    /// The corners of each touch of the map.
    pub(crate) fn touches(&self) -> Vec<Vec<Hex>> {
        let cell = |&[column, row]: &[i32; 2]| Hex::at(column, row);
        let stroke = Vec::from_iter(self.stroke.iter().map(cell));
        let taps = self.taps.iter().map(|tap| vec![cell(tap)]);
        taps.chain((!stroke.is_empty()).then_some(stroke)).collect()
    }

    pub(crate) fn design(&self) -> Design {
        let genes = self
            .genes
            .iter()
            .fold(Genes::SOUND, |genes, (key, &value)| {
                let gene = Gene::ALL.into_iter().find(|it| it.key() == key);
                genes.with(gene.unwrap(), value)
            });
        let name = "Mine".to_owned();
        Design {
            name,
            genes,
            colour: None,
        }
    }
}

pub(crate) fn solution(quest: Quest) -> Vec<Move> {
    moves_in(include_str!("solutions.toml"), quest)
}

pub(crate) fn moves_in(file: &str, quest: Quest) -> Vec<Move> {
    let all: BTreeMap<String, Vec<Move>> = toml::from_str(file).unwrap();
    all[quest.key()].clone()
}

/// The word on its button.
pub(crate) fn name_of(means: Means) -> String {
    let debug = match means {
        Means::Brush {
            tool: Tool::WeakenWall,
            ..
        } => "Weaken".to_owned(),
        Means::Brush {
            tool: Tool::Rock(_),
            ..
        } => "Ground".to_owned(),
        Means::Brush {
            tool: Tool::Disaster(Disaster::IceAge),
            ..
        } => return "Ice age".to_owned(),
        Means::Brush {
            tool: Tool::Disaster(kind),
            ..
        } => format!("{kind:?}"),
        Means::Brush { tool, .. } => format!("{tool:?}"),
        other => format!("{other:?}"),
    };
    debug.split([' ', '(']).next().unwrap().to_owned()
}
