//! Speciation (V2): a local group whose genes have drifted far from the rest of its lineage becomes a new
//! one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rustc_hash::FxHashMap;

use super::Wild;
use super::genes::GenePool;
use super::genome::Genome;
use super::lineages::{Birth, MAX_NATURAL};
use crate::cells::TerrainFields;
use crate::grid::Grid;
use crate::ground::MAX_ROCKS;
use crate::world::Land;
use crate::{Event, Hex, LineageId};

pub(super) const CHECK_MINUTES: u32 = 360;
/// Groups are made of squares of this many cells each way.
const SECTOR_SIDE: i32 = 16;
/// A sector needs this many of the lineage's creatures to be the seed of a group.
const LEAST_SAMPLE: u32 = 16;
const GROUPS_TRIED: usize = 16;
/// A group splits if it meets any (population, gene distance) pair. Small groups need more distance, as their
/// means vary more by chance.
const SPLITS: [(u32, u32); 4] = [(100, 24), (250, 16), (500, 10), (1000, 6)];

type Sector = (i32, i32);

fn sector_of(index: u32, grid: &Grid) -> Sector {
    let at = grid.hex(index as usize);
    (at.r / SECTOR_SIDE, at.column() / SECTOR_SIDE)
}

struct Group {
    sectors: BTreeSet<Sector>,
    pool: GenePool,
}

impl Wild {
    pub(super) fn split_drifted_groups(&mut self, land: &Land) {
        let mut pools: FxHashMap<(usize, Sector), GenePool> = FxHashMap::default();
        for body in self.creature_lists.bodies() {
            let place = (
                body.heredity.lineage_slot(),
                sector_of(body.index, &land.grid),
            );
            pools.entry(place).or_default().add(body.heredity.genes());
        }
        for (id, lineage_slot) in self.lineages.living() {
            let own = pools.iter().filter(|(place, _)| place.0 == lineage_slot);
            let sectors = own.map(|(&(_, sector), &pool)| (sector, pool)).collect();
            if self.lineages.living().len() < MAX_NATURAL
                && let Some(group) = drifted_group(&sectors)
            {
                self.split(land, (id, lineage_slot), &group);
            }
        }
    }

    /// The new lineage's home is the rock on which most of the group stand.
    fn split(&mut self, land: &Land, (parent, parent_slot): (LineageId, usize), group: &Group) {
        let grid = &land.grid;
        let is_member = |index, genome: Genome| {
            genome.lineage_slot() == parent_slot && group.sectors.contains(&sector_of(index, grid))
        };
        let members = self
            .creature_lists
            .bodies()
            .filter(|body| is_member(body.index, body.heredity));
        let mut places = Vec::from_iter(members.map(|body| body.index as usize));
        let mut by_rock = [0u32; MAX_ROCKS];
        for &index in &places {
            by_rock[usize::from(land.cells.terrain[index].rock())] += 1;
        }
        let commonest = (0..MAX_ROCKS).min_by_key(|&rock| Reverse(by_rock[rock]));
        let middle = places.len() / 2;
        let at: Hex = grid.hex(*places.select_nth_unstable(middle).1);
        let birth = Birth {
            parent: Some(parent),
            name: None,
            home_rock: commonest.unwrap_or(0) as u8,
            at,
            genes: group.pool.mean(),
            population: group.pool.count.into(),
        };
        let Some(lineage_slot) = self.lineages.add(birth, land) else {
            return;
        };
        for band in &mut self.creature_lists.bands {
            let bodies = band
                .creature_list
                .iter_mut()
                .map(|body| (body.index, &mut body.heredity));
            for (index, genome) in bodies.chain(band.nests.heredities_mut()) {
                if is_member(index, *genome) {
                    *genome = genome.moved_to(lineage_slot);
                }
            }
        }
        let lineage = self.lineages.id_in(lineage_slot);
        self.chronicle
            .add(land.minute, Some(at), Event::LineageBorn { lineage });
    }
}

/// Grows a group from each of the most atypical sectors, and returns the largest that has drifted enough.
fn drifted_group(sectors: &BTreeMap<Sector, GenePool>) -> Option<Group> {
    let whole = sectors.values().fold(GenePool::default(), GenePool::merged);
    let mut samples = Vec::from_iter(
        sectors
            .iter()
            .filter(|(_, pool)| pool.count >= LEAST_SAMPLE),
    );
    samples.sort_by_cached_key(|(_, pool)| Reverse(pool.distance_thousandths(&whole)));
    let firsts = samples.into_iter().take(GROUPS_TRIED);
    let groups = firsts.map(|(&first, _)| group_around(first, sectors, &whole));
    groups
        .filter(|group| has_drifted(&group.pool, &whole.without(&group.pool)))
        .max_by_key(|group| group.pool.count)
}

/// Flood-fills from `first` into neighbouring sectors whose genes are closer to the group's than to the
/// rest's.
fn group_around(first: Sector, sectors: &BTreeMap<Sector, GenePool>, whole: &GenePool) -> Group {
    let mut group = Group {
        sectors: BTreeSet::from([first]),
        pool: sectors[&first],
    };
    let mut frontier = VecDeque::from([first]);
    while let Some((row, column)) = frontier.pop_front() {
        for next in [
            (row - 1, column),
            (row + 1, column),
            (row, column - 1),
            (row, column + 1),
        ] {
            if let Some(pool) = sectors.get(&next)
                && pool.distance_thousandths(&group.pool)
                    < pool.distance_thousandths(&whole.without(&group.pool))
                && group.sectors.insert(next)
            {
                group.pool = group.pool.merged(pool);
                frontier.push_back(next);
            }
        }
    }
    group
}

/// Only the smaller part may split off, so that the larger keeps the name.
fn has_drifted(group: &GenePool, rest: &GenePool) -> bool {
    let thousandths = group.distance_thousandths(rest);
    let is_enough =
        |&(creatures, steps): &(u32, u32)| group.count >= creatures && thousandths >= 1000 * steps;
    group.count <= rest.count && SPLITS.iter().any(is_enough)
}
