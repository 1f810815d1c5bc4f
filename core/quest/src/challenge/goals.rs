//! `[[star]]` and `[loss]`: the conditions for earning a challenge's stars, and for losing it.

use grows_sim::{Creature, Heritage, Hex, Lineage, Origin, Thing, World};
use serde::Deserialize;

use super::Circle;
use super::scene::lineage_named;
use crate::parts::{GeneName, GuildName};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Star {
    /// All must hold in one minute.
    #[serde(default)]
    needs: Vec<Need>,
    /// The first minute in which it can be earned.
    #[serde(default)]
    from: u32,
    /// The last one.
    pub until: Option<u32>,
    spending_at_most: Option<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Loss {
    pub when: Need,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Need {
    count: Measure,
    at_least: Option<u32>,
    at_most: Option<u32>,
    /// Counts only what is inside the ring.
    #[serde(default)]
    in_ring: bool,
    /// Counts only the lineage with this name.
    of: Option<String>,
    /// Counts only creatures with at least this much of a gene.
    with: Option<(GeneName, u8)>,
    /// Counts only this guild.
    guild: Option<GuildName>,
    /// The count is shown after the star's text.
    #[serde(default)]
    tally: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Measure {
    Creatures,
    /// Creatures and eggs.
    Lives,
    /// The creatures of lineages that the player released.
    Designed,
    HighestLevel,
    Diamonds,
    Amoeba,
    Boulders,
    /// Those that are under way.
    Disasters,
    /// How many of the six sides of the map's only hexagon of this level have fallen.
    SidesFallen(u8),
    /// The percentage of strength lost by the most damaged of those sides.
    WearPercent(u8),
}

#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub world: &'a World,
    pub ring: Option<Circle>,
    pub spent: u32,
}

impl Need {
    fn measure(&self, Facts { world, ring, .. }: Facts) -> u32 {
        let rows = 0..world.height();
        let ring = ring.filter(|_| self.in_ring);
        let is_within = |at: Hex| ring.is_none_or(|ring| ring.meets(at, 0));
        let lineage = self.of.as_ref().map(|name| lineage_named(world, name));
        let counts = |at: Hex, heritage: Option<Heritage>| {
            heritage.is_some_and(|it| {
                is_within(at)
                    && lineage.is_none_or(|id| id == Some(it.lineage))
                    && self.guild.is_none_or(|guild| it.genes.guild() == guild.0)
                    && (self.with).is_none_or(|(gene, least)| it.genes.get(gene.0) >= least)
            })
        };
        let creatures = || {
            let all = world.creatures_in_rows(rows.clone());
            all.filter(|it| counts(it.at, it.heritage))
        };
        let things = |is_wanted: fn(Thing) -> bool| {
            let all = world.things_in_rows(rows.clone());
            all.filter(|&(at, thing)| is_wanted(thing) && is_within(at))
                .count()
        };
        let is_designed = |creature: &Creature| {
            let lineage = creature.heritage.and_then(|it| world.lineage(it.lineage));
            let parent = |it: &&Lineage| world.lineage(it.parent?);
            std::iter::successors(lineage, parent).any(|it| it.origin == Origin::Designed)
        };
        let count = match self.count {
            Measure::Creatures => creatures().count(),
            Measure::Lives => {
                let eggs = world.eggs_in_rows(rows.clone());
                creatures().count() + eggs.filter(|it| counts(it.at, it.heritage)).count()
            }
            Measure::Designed => creatures().filter(is_designed).count(),
            Measure::HighestLevel => creatures().map(|it| it.level).max().unwrap_or(0).into(),
            Measure::Diamonds => things(|it| it == Thing::Diamond),
            Measure::Amoeba => things(|it| it == Thing::Amoeba),
            Measure::Boulders => things(|it| matches!(it, Thing::Boulder { .. })),
            Measure::Disasters => world.disasters().len(),
            Measure::SidesFallen(level) => {
                6_usize.saturating_sub(world.walls_from_level(level).count())
            }
            Measure::WearPercent(level) => {
                let sides = world.walls_from_level(level);
                let left = Vec::from_iter(sides.map(|it| it.strength * 100 / it.first_strength));
                let least = left.iter().min().filter(|_| left.len() >= 6);
                100 - least.map_or(0, |&percent| percent as usize)
            }
        };
        count as u32
    }

    pub(super) fn holds(&self, facts: Facts) -> bool {
        let allowed = self.at_least.unwrap_or(0)..=self.at_most.unwrap_or(u32::MAX);
        allowed.contains(&self.measure(facts))
    }
}

impl Star {
    pub(super) fn is_earned(&self, facts: Facts) -> bool {
        facts.world.minute() >= self.from
            && !self.is_out_of_reach(facts)
            && self.needs.iter().all(|need| need.holds(facts))
    }

    pub(super) fn score(&self, facts: Facts) -> Option<u32> {
        Some(self.needs.first()?.measure(facts))
    }

    pub(super) fn is_out_of_reach(&self, facts: Facts) -> bool {
        self.spending_at_most.is_some_and(|most| facts.spent > most)
            || self.until.is_some_and(|last| facts.world.minute() > last)
    }

    /// For display: the count of the need marked `tally`, and (have, need) for the first with an `at_least`.
    pub(super) fn standing(&self, facts: Facts) -> (Option<u32>, Option<(u32, u32)>) {
        let (mut tally, mut progress) = (None, None);
        for need in &self.needs {
            let count = need.measure(facts);
            if need.tally {
                tally = Some(count);
            } else if let Some(least) = need.at_least {
                progress = progress.or(Some((count.min(least), least)));
            }
        }
        (tally, progress)
    }
}
