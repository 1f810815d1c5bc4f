//! Territories, worked out plainly from the creatures.

use std::collections::{BTreeMap, BTreeSet};

use grows_sim::{Guild, LineageId, World};

/// The row and column of a square of 8×8 cells.
pub type Block = (i32, i32);

/// Each block with at least three creatures of a guild, or one hunter, three quarters of them of one lineage.
pub fn held_blocks(world: &World, guild: Guild) -> BTreeMap<Block, LineageId> {
    let mut residents: BTreeMap<Block, Vec<LineageId>> = BTreeMap::new();
    for creature in world.creatures_in_rows(0..world.height()) {
        let block = (creature.at.r / 8, creature.at.column() / 8);
        residents.entry(block).or_default().extend(
            creature
                .heritage
                .filter(|it| it.genes.guild() == guild)
                .map(|it| it.lineage),
        );
    }
    let least = if guild == Guild::Hunter { 1 } else { 3 };
    let holder = |all: &[LineageId]| {
        let kin = |id| all.iter().filter(|&&other| other == id).count();
        all.iter()
            .copied()
            .find(|&id| all.len() >= least && 4 * kin(id) >= 3 * all.len())
    };
    residents
        .into_iter()
        .filter_map(|(block, all)| Some((block, holder(&all)?)))
        .collect()
}

/// Each group of eight or more blocks that one lineage holds, joined side to side.
pub fn territories(mut held: BTreeMap<Block, LineageId>) -> Vec<(LineageId, BTreeSet<Block>)> {
    let mut found = Vec::new();
    while let Some((first, lineage)) = held.pop_first() {
        let (mut blocks, mut frontier) = (BTreeSet::from([first]), vec![first]);
        while let Some((row, column)) = frontier.pop() {
            for next in [
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            ] {
                if held.get(&next) == Some(&lineage) {
                    held.remove(&next);
                    blocks.insert(next);
                    frontier.push(next);
                }
            }
        }
        if blocks.len() >= 8 {
            found.push((lineage, blocks));
        }
    }
    found
}
