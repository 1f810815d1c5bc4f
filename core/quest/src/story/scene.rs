//! What a step puts into the world, and what it changes of the cell and its rules.

use grows_sim::dive::{CellStaging, Nutrient, Protein, Upgrade};
use grows_sim::{Direction, FlyKind, Hex, Staging, Thing, World};
use serde::Deserialize;

use super::keys::ByKey;
use super::kinds::{KindName, Traits};
use super::site::{Site, scramble};

const SPRING_MOTES: u8 = 10;
/// Creatures and flies appear further from the cell than this many steps, where there is room.
const ELBOW_ROOM: i32 = 3;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Scene {
    rules: RuleChanges,
    /// The highest ranks that can be bought.
    top: ByKey<Upgrade, u8>,
    ranks: ByKey<Upgrade, u8>,
    give: ByKey<Protein, u16>,
    home: Option<Site>,
    springs: ByKey<Nutrient, Vec<Site>>,
    /// A level of 0 removes the site's rival.
    rivals: Vec<(Site, u8)>,
    /// Rivals of the cell's own level.
    mates: Vec<Site>,
    creatures: Vec<CreatureSpec>,
    boulders: Vec<(Site, usize)>,
    diamonds: Vec<(Site, usize)>,
    fireflies: Vec<(Site, usize)>,
    butterflies: Vec<(Site, usize)>,
    /// A colony of so many cells about the site's middle.
    amoeba: Vec<(Site, usize)>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleChanges {
    richness_percent: Option<u16>,
    rivals_per_grid: Option<u8>,
    rival_levels: Option<(u8, u8)>,
    damage_percent: Option<u16>,
    has_cold: Option<bool>,
    may_combine: Option<bool>,
    may_lay: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct CreatureSpec {
    kind: KindName,
    level: u8,
    at: Site,
    count: usize,
    /// In a `keep` scene, it is topped up to `count` when fewer than this remain. By default, 1.
    least: Option<usize>,
    /// Overrides of the kind's genes. Only creatures that show these traits are counted.
    #[serde(default)]
    genes: Traits,
    /// Whether those of other levels are counted.
    #[serde(default)]
    any_level: bool,
    #[serde(default = "CreatureSpec::usual_percent")]
    full_percent: u8,
}

/// Errors, such as too many lineages, are ignored: a later top-up tries again.
pub(super) fn stage(world: &mut World, staging: &Staging) {
    _ = world.stage(staging);
}

fn stage_cell(world: &mut World, staging: &CellStaging) {
    _ = world.stage_cell(staging);
}

pub(super) fn things_in(world: &World, site: Site, wanted: fn(Thing) -> bool) -> Vec<Hex> {
    let is_wanted = |&at: &Hex| world.cell(at).and_then(|it| it.thing).is_some_and(wanted);
    site.0.cells().filter(is_wanted).collect()
}

fn free_cells(world: &World, site: Site, count: usize) -> Vec<Hex> {
    let is_free = |&at: &Hex| {
        let cell = world.cell(at);
        cell.is_some_and(|it| it.thing.is_none() && it.occupant_level == 0 && it.eggs == 0)
    };
    let mut cells = Vec::from_iter(site.shuffled_cells().into_iter().filter(is_free));
    if let Some(own) = world.dive().map(|it| it.cell().hex()) {
        cells.sort_by_key(|&at| (at - own).length() <= ELBOW_ROOM);
    }
    cells.truncate(count);
    cells
}

impl CreatureSpec {
    fn usual_percent() -> u8 {
        50
    }

    fn top_up(&self, world: &mut World, is_first: bool) {
        let all = self.kind.creatures(world);
        let here = all.filter(|it| self.at.holds(it.at) && self.genes.suit(it));
        let present = here
            .filter(|it| self.any_level || it.level == self.level)
            .count();
        if is_first || present < self.least.unwrap_or(1) {
            let genes = self.kind.genes_with(&self.genes);
            let staging = Staging::Creatures {
                cells: free_cells(world, self.at, self.count.saturating_sub(present)),
                level: self.level,
                full_percent: self.full_percent,
                kin: self.kind.kin(world, genes),
            };
            stage(world, &staging);
        }
    }
}

impl Scene {
    pub(super) fn set(&self, world: &mut World) {
        self.change_the_cell(world);
        for (at, nutrient) in self.springs() {
            let spring = CellStaging::Spring {
                at,
                nutrient,
                count: SPRING_MOTES,
            };
            stage_cell(world, &spring);
        }
        for &(site, level) in &self.rivals {
            let at = site.centre();
            stage_cell(world, &CellStaging::Rival { at, level });
        }
        self.match_mates(world);
        self.top_up(world, true);
        for &(site, count) in &self.boulders {
            let cells = free_cells(world, site, count);
            stage(world, &Staging::Boulders(cells));
        }
    }

    pub(super) fn springs(&self) -> impl Iterator<Item = (Hex, Nutrient)> {
        let kinds = self.springs.0.iter();
        kinds.flat_map(|(nutrient, sites)| sites.iter().map(|site| (site.centre(), *nutrient)))
    }

    /// Where its rivals live, and their levels.
    pub(super) fn dens(&self, own_level: u8) -> impl Iterator<Item = (Hex, u8)> {
        let rivals = self.rivals.iter().copied().filter(|it| it.1 > 0);
        let mates = self.mates.iter().map(move |&site| (site, own_level));
        rivals.chain(mates).map(|it| (it.0.centre(), it.1))
    }

    pub(super) fn colonies(&self) -> impl Iterator<Item = Site> {
        self.amoeba.iter().map(|it| it.0)
    }

    pub(super) fn match_mates(&self, world: &mut World) {
        let level = world.dive().map_or(1, |it| it.cell().level());
        for site in &self.mates {
            let at = site.centre();
            stage_cell(world, &CellStaging::Rival { at, level });
        }
    }

    /// Replenishes whatever has run out. With `is_first`, fills everything to its full count.
    pub(super) fn top_up(&self, world: &mut World, is_first: bool) {
        for stock in &self.creatures {
            stock.top_up(world, is_first);
        }
        for &(site, count) in &self.diamonds {
            if is_first || things_in(world, site, |it| it == Thing::Diamond).is_empty() {
                let cells = free_cells(world, site, count);
                stage(world, &Staging::Diamonds(cells));
            }
        }
        let flies = [
            (FlyKind::Firefly, &self.fireflies),
            (FlyKind::Butterfly, &self.butterflies),
        ];
        for (kind, swarms) in flies {
            for &(site, count) in swarms {
                let here = world.flies().filter(|it| site.holds(it.at));
                let present = here.filter(|it| it.kind == kind).count();
                for at in free_cells(world, site, count.saturating_sub(present)) {
                    let head = Direction::new((scramble(at) % 6) as u8);
                    stage(world, &Staging::Fly { at, kind, head });
                }
            }
        }
        for &(site, count) in &self.amoeba {
            if things_in(world, site, |it| it == Thing::Amoeba).is_empty() {
                let mut cells = site.cells();
                cells.sort_by_key(|&at| (at - site.centre()).length());
                cells.truncate(count);
                stage(world, &Staging::Clear(cells.clone()));
                stage(world, &Staging::Amoeba(cells));
            }
        }
    }

    fn change_the_cell(&self, world: &mut World) {
        let Some(dive) = world.dive() else {
            return;
        };
        let (mut rules, changes) = (*dive.rules(), &self.rules);
        let ranks = self.ranks.over(dive.cell().ranks);
        macro_rules! change {
            ($($field:ident),*) => { $(rules.$field = changes.$field.unwrap_or(rules.$field);)* };
        }
        change!(richness_percent, rivals_per_grid, rival_levels);
        change!(damage_percent, has_cold, may_combine, may_lay);
        rules.top_ranks = self.top.over(rules.top_ranks);
        if rules != *dive.rules() {
            stage_cell(world, &CellStaging::Rules(rules));
        }
        if !self.ranks.0.is_empty() {
            stage_cell(world, &CellStaging::Ranks(ranks));
        }
        if !self.give.0.is_empty() {
            let gift = CellStaging::Give {
                nutrients: [0; 4],
                proteins: self.give.over([0; 4]),
            };
            stage_cell(world, &gift);
        }
        if let Some(site) = self.home {
            stage_cell(world, &CellStaging::Home(site.centre()));
        }
    }
}
