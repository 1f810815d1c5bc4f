//! The data behind the charts, as CSV.

use std::collections::BTreeSet;

use anyhow::Result;
use grows_sim::{LineageId, MAX_LEVEL, Mode, Sample, World, sample_interval_minutes};

use crate::output::Kind;

pub(crate) const CSV: Kind = Kind {
    name: "chart data from Grows",
    first_bytes: b"minute,creatures,eggs,energy,closed_sides,",
};
/// As many as a Wild world keeps.
const MOST_CLASSIC_SAMPLES: u32 = 360;

/// A Wild world keeps its own history. A Classic one has none, and is sampled as it plays.
pub(crate) struct Chart {
    samples: Vec<Sample>,
    minutes_between_samples: u32,
}

impl Chart {
    pub(crate) fn begin(world: &World, minutes_to_play: u32) -> Self {
        let least_minutes = minutes_to_play.div_ceil(MOST_CLASSIC_SAMPLES);
        let mut chart = Self {
            samples: Vec::new(),
            minutes_between_samples: sample_interval_minutes(least_minutes),
        };
        chart.watch(world);
        chart
    }

    pub(crate) fn watch(&mut self, world: &World) {
        let is_due = |last: &Sample| world.minute() - last.minute >= self.minutes_between_samples;
        if world.mode() == Mode::Classic && self.samples.last().is_none_or(is_due) {
            self.samples.push(sample_of(world));
        }
    }

    /// One row for each sample, the last of them the world as it is now.
    pub(crate) fn csv(self, world: &World) -> Result<Vec<u8>> {
        let now = sample_of(world);
        let earlier = world.history().iter().chain(&self.samples);
        let samples = Vec::from_iter(earlier.filter(|it| it.minute < now.minute).chain([&now]));
        let lineages = samples.iter().flat_map(|it| &it.lineages);
        let lineages: BTreeSet<LineageId> = lineages.map(|&(id, _)| id).collect();

        let mut table = csv::Writer::from_writer(Vec::new());
        let totals = "minute creatures eggs energy closed_sides amoeba diamonds boulders lineages";
        table.write_record(
            (totals.split(' ').map(str::to_owned))
                .chain((1..=MAX_LEVEL).map(|level| format!("level_{level}")))
                .chain(lineages.iter().map(|&id| heading(world, id))),
        )?;
        for sample in samples {
            let by_level = &sample.creatures_by_level;
            let totals = [
                sample.minute.into(),
                by_level.iter().copied().map(u64::from).sum(),
                sample.eggs,
                sample.energy,
                sample.closed_sides,
                sample.amoeba.into(),
                sample.diamonds.into(),
                sample.boulders.into(),
                sample.lineages.len() as u64,
            ];
            let of_level = |index| by_level.get(index).copied();
            let of_lineage = |id| Some(sample.lineages.iter().find(|it| it.0 == id)?.1);
            let counts = (0..usize::from(MAX_LEVEL)).map(of_level);
            let counts = counts.chain(lineages.iter().copied().map(of_lineage));
            let counts = counts.map(|it| it.unwrap_or(0).into());
            let row = totals.into_iter().chain(counts);
            table.write_record(row.map(|number: u64| number.to_string()))?;
        }
        Ok(table.into_inner()?)
    }
}

/// The word "lineage" comes first, so that no spreadsheet takes a player's name for a formula or a date.
fn heading(world: &World, id: LineageId) -> String {
    match world.lineage(id) {
        Some(lineage) => format!("lineage {id}: {}", lineage.name),
        None => format!("lineage {id}"),
    }
}

fn sample_of(world: &World) -> Sample {
    let census = world.census();
    let creatures = world.creatures_in_rows(0..world.height());
    let lineages = census.lineages.iter();
    // No count can pass the number of cells, which fits.
    Sample {
        minute: world.minute(),
        creatures_by_level: census.creatures_by_level.map(|count| count as u32).into(),
        eggs: census.eggs,
        energy: creatures.fold(0, |sum: u64, it| sum.saturating_add(it.energy)),
        closed_sides: census.closed_sides_by_level.iter().sum(),
        amoeba: census.amoeba as u32,
        diamonds: census.diamonds as u32,
        boulders: census.boulders as u32,
        lineages: lineages.map(|&(id, count)| (id, count as u32)).collect(),
    }
}
