//! V6.

use std::collections::HashMap;

use grows_sim::{Direction, Gene, Hex};

use super::meal::{Found, skills};
use super::{Block, block_of, gene, is_feared};
use crate::model::Model;

/// Twice the dot product of two offsets in the plane.
fn along(one: Hex, other: Hex) -> i64 {
    (2 * (one.q * other.q + one.r * other.r) + one.q * other.r + one.r * other.q).into()
}

impl Model {
    pub(super) fn choose_goal(&self, at: Hex, blocks: &HashMap<Block, Found>) -> Option<Direction> {
        let me = self.creatures[&at];
        let urge = |which| gene(me.genes, which) - 8;
        let sight_cells = (2 + gene(me.genes, Gene::Eyes) / 3).min(4) as i32;
        let in_sight = Vec::from_iter(Hex::default().disc(sight_cells));

        let is_prey = |offset: &&Hex| {
            self.creatures
                .get(&(at + **offset))
                .is_some_and(|it| it.level + 3 <= me.level)
        };
        let prey = in_sight
            .iter()
            .filter(is_prey)
            .filter(|_| is_feared(me.genes));
        let prey = prey.min_by_key(|&&it| (along(it, it), -along(it, me.head.step()), it.r, it.q));

        // Of the hunters in a block, only the largest is seen.
        let is_hunter = |offset: &&Hex| {
            let residents = blocks
                .get(&block_of(at + **offset))
                .map_or(&[][..], |it| &it.residents);
            let largest = residents
                .iter()
                .filter(|it| is_feared(it.1.genes))
                .max_by_key(|it| it.1.level);
            largest.is_some_and(|it| it.0 == at + **offset && it.1.level >= me.level + 3)
        };
        let hunter = in_sight.iter().filter(is_hunter).min_by_key(|&&it| {
            let (column, row) = block_of(at + it);
            (along(it, it), row, column)
        });

        let pull = |offset: Option<&Hex>, strength: i64, way: Direction| {
            offset.map_or(0, |&it| {
                (strength * (256 / i64::from(it.length()))).div_euclid(256) * along(it, way.step())
            })
        };
        let whims = self.dice().draw(18, self.dice().place(at)).to_le_bytes();
        let score = |goal: Option<Direction>| {
            let offset = goal.map_or(Hex::default(), |way| {
                Hex::new(4 * way.step().q, 4 * way.step().r)
            });
            let block = blocks.get(&block_of(at + offset))?;
            let (light, company) = match goal {
                Some(way) if self.is_blocked(at, way) => return None,
                Some(_) => (block.light_for_newcomer, block.look_alikes(&me)),
                None => (block.light, block.look_alikes(&me) - 1),
            };
            let (leaves, trunk) = (self.lit_leaves(&me), skills(&me).1);
            let food = (leaves * light + trunk * block.pasture) / 256
                * self.share_on(at, block.rock)
                / 256;
            let comfort = food - block.chill * (16 - gene(me.genes, Gene::Fur)) / 32;
            let pulls = goal.map_or(0, |way| {
                pull(prey, 16 * urge(Gene::Pursuit), way)
                    + pull(hunter, -10 * gene(me.genes, Gene::Caution), way)
                    + pull(Some(&me.head.step()), 11 * urge(Gene::Wanderlust), way)
            });
            let herding =
                urge(Gene::Herding) * (16.0 * (1.0 + company as f64).log2()).round() as i64;
            let whim = i64::from(whims[goal.map_or(6, |way| way.index().into())] / 8);
            Some((urge(Gene::Appetite) * 80 * comfort).div_euclid(256) + herding + pulls + whim)
        };
        // Of equals, the last wins.
        let goals = Direction::ALL.map(Some).into_iter().chain([None]);
        goals.max_by_key(|&goal| score(goal)).unwrap()
    }
}
