//! What creatures do in a Wild minute, written to be read beside `docs/player/wild.md`.
//!
//! It leaves out what follows their turns, which has no fast path: flies, amoeba's growth, diamonds from fallen
//! walls, outbreaks and the splitting of lineages.

mod heredity;
mod instincts;
mod meal;
mod turn;

use std::collections::BTreeMap;

use grows_sim::{Food, Gene, Genes, Hex, LineageId, Strain, World};

use super::Model;

/// The column and row of a block of 4×4 cells.
type Block = (i32, i32);

fn block_of(at: Hex) -> Block {
    (at.column().div_euclid(4), at.r.div_euclid(4))
}

fn gene(genes: Genes, gene: Gene) -> i64 {
    genes.get(gene).into()
}

/// V3: the points of leaves, trunk and jaws.
fn mouth(genes: Genes) -> [i64; 3] {
    let [leaves, trunk, jaws] = [Gene::Leaves, Gene::Trunk, Gene::Jaws].map(|it| gene(genes, it));
    match leaves + trunk + jaws {
        claimed @ ..=15 => [leaves + (15 - claimed) / 2, trunk, jaws],
        claimed => [leaves, trunk, jaws].map(|points| (points * 15 + claimed / 2) / claimed),
    }
}

/// V3: the place of the largest part of the mouth, and of equals the first.
fn guild(genes: Genes) -> usize {
    let points = mouth(genes);
    (0..3).rev().max_by_key(|&part| points[part]).unwrap()
}

fn is_feared(genes: Genes) -> bool {
    gene(genes, Gene::Jaws) >= 4
}

#[derive(Clone, Debug, Default)]
pub(super) struct Wild {
    pub sun_percent: i64,
    mutation_percent: i64,
    /// Out of 65,535.
    pasture: BTreeMap<Block, i64>,
    /// Of the living.
    lineages: BTreeMap<LineageId, Lineage>,
}

#[derive(Clone, Debug)]
struct Lineage {
    home_rock: u8,
    strain: Option<Strain>,
    eaten_today: [u64; Food::COUNT],
}

impl Wild {
    pub(super) fn of(world: &World) -> Self {
        let living = world.lineages().iter().filter(|it| it.ended_at.is_none());
        let lineage = |it: &grows_sim::Lineage| Lineage {
            home_rock: it.home_rock,
            strain: it.strain,
            eaten_today: it.diet.today.0,
        };
        let pasture = crate::staging::cells(world)
            .filter_map(|(at, _)| Some((block_of(at), world.pasture_at(at)?.into())));
        Self {
            sun_percent: world.sun_percent().into(),
            mutation_percent: world.mutation_percent().into(),
            pasture: pasture.collect(),
            lineages: living.map(|it| (it.id, lineage(it))).collect(),
        }
    }

    pub(super) fn assert_matches(&self, real: &Self, minute: i64) {
        assert_eq!(real.pasture, self.pasture, "pasture, minute {minute}");
        for (id, lineage) in &real.lineages {
            assert_eq!(
                lineage.eaten_today, self.lineages[id].eaten_today,
                "diet, minute {minute}"
            );
        }
    }
}

impl Model {
    /// Returns the cells of those that rest through this minute.
    pub(super) fn begin_wild_minute(&mut self) -> Vec<Hex> {
        if self.minute % 4 == 0 {
            let blocks = self.have_meal();
            for at in self.occupied_cells() {
                self.creature(at).condition.goal = self.choose_goal(at, &blocks);
            }
        }
        self.creatures.retain(|_, it| it.energy > 0);
        let resting = self
            .creatures
            .iter_mut()
            .filter(|(_, it)| it.condition.rest_minutes > 0);
        let rest = |(&at, it): (&Hex, &mut super::Creature)| {
            it.condition.rest_minutes -= 1;
            at
        };
        resting.map(rest).collect()
    }

    fn count_food(&mut self, at: Hex, food: Food, quanta: i64) {
        let lineage = self
            .wild
            .lineages
            .get_mut(&self.creatures[&at].lineage)
            .unwrap();
        lineage.eaten_today[food as usize] += quanta as u64;
    }

    fn is_starving(&self, at: Hex) -> bool {
        let me = self.creatures[&at];
        me.energy * 4 < self.max_energy(me.level)
    }

    /// V4: in 256ths, what it gets of the food on a rock.
    fn share_on(&self, at: Hex, rock: u8) -> i64 {
        let me = self.creatures[&at];
        let is_at_home = self.wild.lineages[&me.lineage].home_rock == rock;
        if is_at_home || me.genes.has(grows_sim::Organ::Hump) {
            256
        } else {
            224
        }
    }
}
