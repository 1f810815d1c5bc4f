//! Speciation (V2): a local group that lives differently from the rest of its lineage becomes a new one.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use super::Wild;
use super::gene_pool::{GenePool, TraitPool};
use super::genome::Genome;
use super::lineages::Birth;
use super::sectors::{PoolsBySector, Sector, Sectors, sector_of, sectors_beside};
use crate::cells::TerrainFields;
use crate::grid::Grid;
use crate::ground::MAX_ROCKS;
use crate::world::Land;
use crate::{Event, Guild, LineageId, Loss};

pub(super) const CHECK_MINUTES: u32 = 360;
/// A sector needs this many of the lineage's creatures to be the seed of a group.
const LEAST_SAMPLE: u32 = 12;
const GROUPS_TRIED: usize = 8;
/// A group of another guild than its lineage's splits at this size.
const LEAST_NEW_GUILD: u32 = 30;
/// Any other splits if it meets one of these pairs of population and gene distance. Small groups need more
/// distance, as their means vary more by chance.
const SPLITS: [(u32, u32); 4] = [(100, 36), (200, 28), (400, 22), (800, 17)];
/// Those sizes count once more for each this many cells of the map's side, or a large map would fill up with lineages.
const SIDE_PER_SCALE: u32 = 1024;

/// The creatures of one lineage and guild in some joined sectors.
struct Group {
    guild: Guild,
    sectors: BTreeSet<Sector>,
    pool: GenePool,
}

/// A group that is about to split off, and what is learnt from its members.
struct Split {
    group: Group,
    traits: TraitPool,
    by_rock: [u32; MAX_ROCKS],
    indices: Vec<u32>,
    new_slot: Option<usize>,
}

/// The split that takes a creature or egg, of those listed by lineage slot.
fn split_of<'a>(
    splits: &'a mut [Option<Split>],
    index: u32,
    genome: Genome,
    grid: &Grid,
) -> Option<&'a mut Split> {
    splits
        .get_mut(genome.lineage_slot())?
        .as_mut()
        .filter(|split| {
            genome.genes().guild() == split.group.guild
                && split.group.sectors.contains(&sector_of(index, grid))
        })
}

impl Wild {
    /// Returns whether any lineage split.
    pub(super) fn split_drifted_groups(&mut self, land: &Land, sectors: &Sectors) -> bool {
        let (grid, living) = (&land.grid, self.lineages.living());
        let mut splits = Vec::from_iter(sectors.0.iter().map(|_| None));
        let scale = 1 + grid.cell_count().isqrt() as u32 / SIDE_PER_SCALE;
        let groups = living
            .iter()
            .filter_map(|&(_, slot)| Some((slot, leaving_group(&sectors.0[slot], scale)?)));
        for (lineage_slot, group) in groups.take(self.lineages.room_to_split()) {
            splits[lineage_slot] = Some(Split {
                group,
                traits: TraitPool::default(),
                by_rock: [0; MAX_ROCKS],
                indices: Vec::new(),
                new_slot: None,
            });
        }
        if splits.iter().all(Option::is_none) {
            return false;
        }
        for body in self.creature_lists.bodies() {
            if let Some(split) = split_of(&mut splits, body.index, body.heredity, grid) {
                split.traits.add(body.heredity.genes());
                split.by_rock[usize::from(land.cells.terrain[body.index as usize].rock())] += 1;
                split.indices.push(body.index);
            }
        }
        for (parent, lineage_slot) in living {
            if let Some(split) = &mut splits[lineage_slot] {
                split.new_slot = self.found_offshoot(land, parent, split);
            }
        }
        for band in &mut self.creature_lists.bands {
            let bodies = band
                .creature_list
                .iter_mut()
                .map(|body| (body.index, &mut body.heredity));
            for (index, genome) in bodies.chain(band.nests.heredities_mut()) {
                if let Some(slot) =
                    split_of(&mut splits, index, *genome, grid).and_then(|it| it.new_slot)
                {
                    *genome = genome.moved_to(slot);
                }
            }
        }
        true
    }

    /// Its home is the rock on which most of the group stand.
    fn found_offshoot(
        &mut self,
        land: &Land,
        parent: LineageId,
        split: &mut Split,
    ) -> Option<usize> {
        let commonest = (0..MAX_ROCKS).min_by_key(|&rock| Reverse(split.by_rock[rock]))?;
        let middle = split.indices.len() / 2;
        let at = land
            .grid
            .hex(*split.indices.select_nth_unstable(middle).1 as usize);
        let birth = Birth {
            parent: Some(parent),
            name: None,
            home_rock: commonest as u8,
            at,
            genes: split.traits.typical(),
            population: split.group.pool.count.into(),
        };
        let lineage_slot = self.lineages.add(birth, land)?;
        self.lineages.fortunes_mut(parent)?.add_losses(
            Loss::Splitting,
            split.group.pool.count,
            None,
        );
        let lineage = self.lineages.id_in(lineage_slot);
        self.chronicle
            .add(land.minute, Some(at), Event::LineageBorn { lineage });
        Some(lineage_slot)
    }
}

fn whole(sectors: &PoolsBySector) -> GenePool {
    sectors.values().fold(GenePool::default(), GenePool::merged)
}

/// The largest group of another guild than the lineage's commonest, or failing that one that has drifted.
fn leaving_group(by_guild: &[PoolsBySector; Guild::COUNT], scale: u32) -> Option<Group> {
    let pools_of = |guild: Guild| &by_guild[guild as usize];
    let main = Guild::ALL
        .into_iter()
        .max_by_key(|&guild| whole(pools_of(guild)).count)?;
    let others = Guild::ALL.into_iter().filter(|&guild| guild != main);
    others
        .flat_map(|guild| joined_groups(guild, pools_of(guild)))
        .filter(|group| group.pool.count >= LEAST_NEW_GUILD * scale)
        .max_by_key(|group| group.pool.count)
        .or_else(|| drifted_group(main, pools_of(main), scale))
}

fn joined_groups(guild: Guild, sectors: &PoolsBySector) -> Vec<Group> {
    let (mut groups, mut taken) = (Vec::new(), BTreeSet::<Sector>::new());
    for &first in sectors.keys() {
        if !taken.contains(&first) {
            let group = group_around(guild, first, sectors, |_, _| true);
            taken.extend(&group.sectors);
            groups.push(group);
        }
    }
    groups
}

/// Grows a group from each of the most atypical sectors, and returns the largest that has drifted enough.
fn drifted_group(guild: Guild, sectors: &PoolsBySector, scale: u32) -> Option<Group> {
    let whole = whole(sectors);
    let mut samples = Vec::from_iter(
        sectors
            .iter()
            .filter(|(_, pool)| pool.count >= LEAST_SAMPLE),
    );
    samples.sort_by_cached_key(|(_, pool)| Reverse(pool.distance_thousandths(&whole)));
    let is_nearer_the_group = |pool: &GenePool, group: &GenePool| {
        pool.distance_thousandths(group) < pool.distance_thousandths(&whole.without(group))
    };
    let firsts = samples.into_iter().take(GROUPS_TRIED);
    firsts
        .map(|(&first, _)| group_around(guild, first, sectors, is_nearer_the_group))
        .filter(|group| has_drifted(&group.pool, &whole.without(&group.pool), scale))
        .max_by_key(|group| group.pool.count)
}

/// Flood-fills from `first` into the sectors that `admits`, given each one's pool and the group's so far.
fn group_around(
    guild: Guild,
    first: Sector,
    sectors: &PoolsBySector,
    admits: impl Fn(&GenePool, &GenePool) -> bool,
) -> Group {
    let mut group = Group {
        guild,
        sectors: BTreeSet::from([first]),
        pool: sectors[&first],
    };
    let mut frontier = VecDeque::from([first]);
    while let Some(sector) = frontier.pop_front() {
        for next in sectors_beside(sector) {
            if let Some(pool) = sectors.get(&next)
                && !group.sectors.contains(&next)
                && admits(pool, &group.pool)
            {
                group.sectors.insert(next);
                group.pool = group.pool.merged(pool);
                frontier.push_back(next);
            }
        }
    }
    group
}

/// Only the smaller part may split off, so that the larger keeps the name.
fn has_drifted(group: &GenePool, rest: &GenePool, scale: u32) -> bool {
    let thousandths = group.distance_thousandths(rest);
    let is_enough = |&(creatures, steps): &(u32, u32)| {
        group.count >= creatures * scale && thousandths >= 1000 * steps
    };
    group.count <= rest.count && SPLITS.iter().any(is_enough)
}
