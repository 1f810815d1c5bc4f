//! A world in a few numbers, for people or as JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use grows_save::code;
use grows_sim::{Gene, LineageId, Mode, World};
use grows_text::{self as text, ScoreLine};
use serde::Serialize;

use crate::cell::CellReport;

/// What a command did to the world.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Outcome {
    Played {
        creature_minutes: u64,
        /// Spent in ticks, without loading and saving.
        seconds: f64,
    },
    Applied {
        changed: u32,
        killed: u32,
        lineage: Option<LineageId>,
    },
}

#[derive(Serialize)]
pub(crate) struct Report<'a> {
    #[serde(skip)]
    world: &'a World,
    #[serde(skip)]
    populations: Vec<(LineageId, u64)>,
    mode: String,
    code: String,
    minute: u32,
    cells: u64,
    creatures_by_level: Vec<u64>,
    eggs: u64,
    closed_sides_by_level: Vec<u64>,
    lineages: usize,
    gene_means: BTreeMap<&'static str, f64>,
    amoeba: u64,
    diamonds: u64,
    boulders: u64,
    flies: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<CellReport>,
    tools_used: bool,
    score: u64,
    /// Text, because many JSON readers round numbers this large.
    state_hash: String,
    #[serde(flatten)]
    outcome: Option<Outcome>,
}

impl<'a> Report<'a> {
    pub(crate) fn of(world: &'a World, outcome: Option<Outcome>) -> Self {
        let census = world.census();
        let levels = world.settings().get("levels");
        let levels = levels.and_then(|it| it.parse().ok()).unwrap_or(0);
        let thousandths = world.gene_means().into_iter().flatten();
        let means = thousandths.map(|mean| f64::from(mean) / 1000.0);
        let mut populations = census.lineages;
        populations.sort_by_key(|&(id, count)| (Reverse(count), id));
        Self {
            world,
            mode: world.settings().get("mode").unwrap_or_default(),
            code: code::encode(world.settings()),
            minute: world.minute(),
            cells: u64::from(world.width()) * u64::from(world.height()),
            creatures_by_level: census.creatures_by_level.into(),
            eggs: census.eggs,
            closed_sides_by_level: census.closed_sides_by_level[..=levels].into(),
            lineages: populations.len(),
            populations,
            gene_means: Gene::ALL.map(Gene::key).into_iter().zip(means).collect(),
            amoeba: census.amoeba,
            diamonds: census.diamonds,
            boulders: census.boulders,
            flies: census.flies,
            cell: world.dive().map(|dive| CellReport::of(dive.cell())),
            tools_used: world.tools_used(),
            score: world.score().total,
            state_hash: format!("{:016x}", world.state_hash()),
            outcome,
        }
    }

    pub(crate) fn print(&self, as_json: bool) -> Result<()> {
        let mut out = io::stdout().lock();
        if as_json {
            return Ok(writeln!(out, "{}", serde_json::to_string(self)?)?);
        }
        let mut line = |label: &str, value: String| writeln!(out, "{label:<12}{value}");
        let creatures: u64 = self.creatures_by_level.iter().sum();
        let occupied_percent = 100.0 * creatures as f64 / self.cells as f64;
        let population = text::population(creatures, self.eggs);
        let (width, height) = (self.world.width(), self.world.height());
        let mut mode = text::name("mode", self.world.mode());
        if self.tools_used {
            mode += ", with tools used";
        }
        let (clock, cells) = (text::clock(self.minute), text::number(self.cells));
        let occupied = format!("{occupied_percent:.1}% of cells occupied");
        line("Mode", mode)?;
        line("Code", self.code.clone())?;
        line("Clock", format!("{clock} (minute {})", self.minute))?;
        line("Map", format!("{width}x{height}, {cells} cells"))?;
        line("Population", format!("{population}; {occupied}"))?;
        line("Creatures", by_level(1, &self.creatures_by_level))?;
        line("Walls", by_level(0, &self.closed_sides_by_level))?;
        if self.world.mode() == Mode::Wild {
            for (label, value) in self.wild_lines() {
                line(label, value)?;
            }
        }
        for part in ScoreLine::all(&self.world.score()) {
            line(&part.label, part.value)?;
        }
        line("State hash", self.state_hash.clone())?;
        if let Some(Outcome::Played {
            creature_minutes,
            seconds,
        }) = self.outcome
        {
            let played = text::number(creature_minutes);
            let played = format!("{played} creature-minutes in {seconds:.2} s");
            line("Played", played)?;
        }
        Ok(())
    }

    fn wild_lines(&self) -> Vec<(&'static str, String)> {
        let world = self.world;
        let things = [self.amoeba, self.diamonds, self.boulders, self.flies];
        let [amoeba, diamonds, boulders, flies] = things.map(text::number);
        let (sun, mutation) = (world.sun_percent(), world.mutation_percent());
        let things =
            format!("amoeba {amoeba}  diamonds {diamonds}  boulders {boulders}  flies {flies}");
        let mut lines = vec![
            ("Things", things),
            ("Rates", format!("sun {sun}%  mutation {mutation}%")),
            ("Lineages", format!("{} living", self.lineages)),
        ];
        lines.extend(self.populations.iter().filter_map(|&(id, count)| {
            let (lineage, count) = (world.lineage(id)?, text::number(count));
            let way = text::history::way_of_life(lineage.genes);
            Some(("", format!("{id:<4}{:<25}{count:>9}  {way}", lineage.name)))
        }));
        let extinction = world.extinction().map(text::history::extinction);
        lines.extend(extinction.map(|cause| ("Died out", cause)));
        lines.extend(self.cell.iter().flat_map(CellReport::lines));
        lines
    }
}

fn by_level(first_level: u8, counts: &[u64]) -> String {
    let present = (first_level..).zip(counts).filter(|&(_, &count)| count > 0);
    let parts = present.map(|(level, &count)| format!("L{level} {}", text::number(count)));
    let joined = parts.reduce(|all, part| all + "  " + &part);
    joined.unwrap_or_else(|| "none".into())
}
