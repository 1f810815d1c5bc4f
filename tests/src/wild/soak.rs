//! Plays a Wild world for many days, and keeps what the benchmark judges.

use std::collections::{BTreeMap, BTreeSet};

use grows_sim::{Gene, Guild, Habitat, LineageId, MINUTES_PER_DAY, Organ, World};

use super::behaviour::{Behaviour, hunters_percent};
use super::kinds::Leaders;
use super::territories::{held_blocks, territories};
use crate::ecology::Vitality;
use crate::staging::{creatures, play};

const SAMPLE_MINUTES: u32 = 360;
pub const YEAR_DAYS: u32 = 8;
/// A tenth of a smaller lineage could carry an organ by chance.
const LEAST_CARRYING_LINEAGE: usize = 50;

pub struct Soak {
    pub world: World,
    /// From the start of day 3.
    pub vitality: Option<Vitality>,
    /// From the start of day 10. Hunters' territories are left out, as one hunter holds a block.
    pub fewest_holding_territory: usize,
    /// Four a day, from minute 360.
    pub hunters_percents: Vec<f64>,
    pub leaders: Leaders,
    /// Those that a tenth of some lineage has carried.
    pub organs: BTreeSet<Organ>,
    /// From every sixth hour of the last year played.
    pub behaviour: Behaviour,
}

impl Soak {
    pub fn new(world: World) -> Self {
        Self {
            world,
            vitality: None,
            fewest_holding_territory: usize::MAX,
            hunters_percents: Vec::new(),
            leaders: Leaders::default(),
            organs: BTreeSet::new(),
            behaviour: Behaviour::default(),
        }
    }

    /// Years are counted back from `last_day`, so that one ends there.
    pub fn play_until(&mut self, last_day: u32) {
        self.behaviour = Behaviour::default();
        while self.world.minute() < last_day * MINUTES_PER_DAY {
            play(&mut self.world, SAMPLE_MINUTES - 1);
            if self.world.minute() + YEAR_DAYS * MINUTES_PER_DAY > last_day * MINUTES_PER_DAY {
                self.watch_each_minute_of_a_meal();
            } else {
                play(&mut self.world, 1);
            }
            self.sample(last_day);
        }
    }

    /// Creatures choose their course at meals, so each of the minutes between is watched, in a copy.
    fn watch_each_minute_of_a_meal(&mut self) {
        let mut copy = crate::staging::restore(self.world.snapshot()).unwrap();
        (0..grows_sim::MEAL_MINUTES).for_each(|_| self.behaviour.watch_a_minute(&mut copy));
        play(&mut self.world, 1);
    }

    fn sample(&mut self, last_day: u32) {
        let (world, day) = (&self.world, self.world.minute() / MINUTES_PER_DAY);
        self.hunters_percents.push(hunters_percent(world));
        if day >= 2 {
            let now = Vitality::of(world);
            self.vitality = Some(self.vitality.map_or(now, |it| it.and(now)));
        }
        if !world.minute().is_multiple_of(MINUTES_PER_DAY) {
            return;
        }
        if day >= 9 {
            let held = [Guild::SunEater, Guild::Grazer]
                .map(|guild| territories(held_blocks(world, guild)));
            let holders = BTreeSet::from_iter(held.iter().flatten().map(|it| it.0));
            self.fewest_holding_territory = self.fewest_holding_territory.min(holders.len());
        }
        self.organs.extend(organs_carried(world));
        self.leaders.sample(world);
        if (last_day - day).is_multiple_of(YEAR_DAYS) {
            self.leaders.end_year(day);
        }
    }

    /// Over these days: the median percentage of hunters, and the most days on end without any.
    pub fn hunters(&self, first_day: u32, last_day: u32) -> (f64, f64) {
        let per_day = (MINUTES_PER_DAY / SAMPLE_MINUTES) as usize;
        let mut percents = self.hunters_percents
            [first_day as usize * per_day..last_day as usize * per_day]
            .to_vec();
        let absence = percents
            .split(|&it| it > 0.0)
            .map(<[f64]>::len)
            .max()
            .unwrap_or(0);
        percents.sort_by(f64::total_cmp);
        (
            percents[percents.len() / 2],
            absence as f64 / per_day as f64,
        )
    }
}

fn organs_carried(world: &World) -> Vec<Organ> {
    let mut members: BTreeMap<LineageId, Vec<_>> = BTreeMap::new();
    for heritage in world
        .creatures_in_rows(0..world.height())
        .filter_map(|it| it.heritage)
    {
        members
            .entry(heritage.lineage)
            .or_default()
            .push(heritage.genes);
    }
    members.retain(|_, all| all.len() >= LEAST_CARRYING_LINEAGE);
    let is_carried = |&organ: &Organ| {
        (members.values())
            .any(|all| 10 * all.iter().filter(|it| it.has(organ)).count() >= all.len())
    };
    Organ::ALL.into_iter().filter(is_carried).collect()
}

/// Each gene's mean over the creatures of a guild or a habitat. `None` if there are none.
pub fn gene_means(
    world: &World,
    is_wanted: impl Fn(Guild, Habitat) -> bool,
) -> Option<[f64; Gene::COUNT]> {
    let genes = Vec::from_iter(creatures(world).into_iter().filter_map(|it| {
        let (genes, rock) = (it.heritage?.genes, world.cell(it.at)?.rock);
        is_wanted(genes.guild(), Habitat::of_rock(rock)).then_some(genes)
    }));
    let mean =
        |gene| genes.iter().map(|it| f64::from(it.get(gene))).sum::<f64>() / genes.len() as f64;
    (!genes.is_empty()).then(|| Gene::ALL.map(mean))
}

/// The genes whose mean is within one step of the same limit in every guild.
pub fn genes_at_a_limit(world: &World) -> Vec<Gene> {
    let by_guild = Guild::ALL.map(|wanted| gene_means(world, |guild, _| guild == wanted));
    let is_near = |gene: Gene, limit: u8| {
        (by_guild.iter().flatten())
            .all(|means| (means[gene as usize] - f64::from(limit)).abs() <= 1.0)
    };
    Vec::from_iter(
        Gene::ALL
            .into_iter()
            .filter(|&gene| is_near(gene, 0) || is_near(gene, Gene::MAX)),
    )
}
