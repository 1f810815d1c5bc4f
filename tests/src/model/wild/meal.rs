//! V3, V4 and V7. Food is in 256ths of `sun_energy`, and a skill or a share in 256ths of the whole.

use std::collections::HashMap;

use grows_sim::{Food, Gene, Hex, Organ};

use super::{Block, block_of, gene, guild, mouth};
use crate::model::dice::pick;
use crate::model::{Creature, FULL, Model};

/// By habitat, in percent: light, pasture, its regrowth in midwinter, chill and scree.
const HABITATS: [[i64; 5]; 4] = [
    [120, 95, 90, 30, 0],
    [125, 130, 30, 250, 0],
    [70, 135, 115, 30, 0],
    [115, 95, 100, 30, 80],
];

/// What a meal found in a block.
pub(super) struct Found {
    pub rock: u8,
    pub residents: Vec<(Hex, Creature)>,
    /// The food of whole leaves that are here, and of a further set.
    pub light: i64,
    pub light_for_newcomer: i64,
    /// The food of a whole trunk.
    pub pasture: i64,
    pub chill: i64,
}

impl Found {
    /// Itself included, if it is here.
    pub(super) fn look_alikes(&self, of: &Creature) -> i64 {
        let is_alike = |it: &&(Hex, Creature)| {
            guild(it.1.genes) == guild(of.genes) && it.1.genes.coat == of.genes.coat
        };
        self.residents.iter().filter(is_alike).count() as i64
    }
}

/// The skills of its leaves, and of its trunk for its level.
pub(super) fn skills(creature: &Creature) -> (i64, i64) {
    let [leaves, trunk, _] = mouth(creature.genes);
    let skill = |points: i64, rival: i64| {
        let alone = (256.0 * (points as f64 / 15.0).powf(1.35)).round() as i64;
        alone * points / (points + rival).max(1)
    };
    let size = (256.0 * 1.3_f64.powi(creature.level.min(5) as i32 - 3)).round() as i64;
    (skill(leaves, trunk), skill(trunk, leaves) * size / 256)
}

fn product(percents: &[i64]) -> i64 {
    percents
        .iter()
        .fold(256, |value, percent| value * percent / 100)
}

impl Model {
    /// From -256 in midwinter to 256 in midsummer. `None` without seasons.
    pub(super) fn summer(&self) -> Option<i64> {
        let year = self.option("year") * 1440;
        let since_midwinter = (self.minute.checked_rem(year)? * 2048 / year + 256) % 2048;
        Some(256 - (since_midwinter - 1024).abs() / 2)
    }

    /// From `winter` percent in midwinter to as far the other way in midsummer.
    fn seasonal(&self, winter: i64) -> i64 {
        100 + (100 - winter) * self.summer().unwrap_or(0) / 256
    }

    /// The world's own light (0), pasture (1) or chill (2) on a rock, in percent.
    fn climate(&self, rock: u8, quality: usize) -> i64 {
        if self.option("year") == 0 {
            return 100;
        }
        let spread = [18, 22, 40][quality];
        let habitat = usize::from(rock % 4);
        // Meadow and flint share one draw for light and pasture, and so do frost and moss.
        let (number, sign) = match quality {
            0 => [(0, 1), (3, 1), (3, -1), (0, -1)][habitat],
            1 => [(0, -1), (3, -1), (3, 1), (0, 1)][habitat],
            _ => (3 * habitat as u64 + 2, 1),
        };
        let draw = self.dice().at_minute_0().draw(19, number);
        let own = pick(i64::from(draw as u16), 2 * spread + 1) - spread;
        let period = 1440 * (60 + pick(i64::from((draw >> 16) as u16), 120));
        let phase = (self.minute + (draw >> 32) as i64) % period;
        100 + sign * (own + (2 * phase - period).abs() * 2 * spread / period - spread)
    }

    /// In 256ths of the upkeep, for a creature with no fur.
    fn chill(&self, at: Hex) -> i64 {
        let ground = self.ground[&at];
        let frozen = product(&[
            HABITATS[usize::from(ground.rock % 4)][3],
            self.climate(ground.rock, 2),
            self.seasonal(160),
        ]);
        frozen * (FULL - ground.energy * FULL / ground.max_energy) / FULL
    }

    fn mouthful(&self, at: Hex, creature: &Creature, block: &Found) -> i64 {
        let digs = creature.genes.has(Organ::Claws) && self.ground[&at].rock % 4 != 3;
        skills(creature).1 * if digs { 308 } else { 256 } / 256 * block.look_alikes(creature).min(9)
    }

    /// Shares out its light, and grazes and regrows its pasture.
    fn survey(&mut self, (column, row): Block) -> Found {
        let inside = |block: i32, key| (4 * block + 1).min(self.option(key) as i32 - 1);
        let sample = Hex::at(inside(column, "width"), inside(row, "height"));
        let (rock, sun) = (self.ground[&sample].rock, self.wild.sun_percent);
        let [light, richness, winter_regrowth, ..] = HABITATS[usize::from(rock % 4)];
        let cells = (0..16).map(|it| Hex::at(4 * column + it % 4, 4 * row + it / 4));
        let residents =
            Vec::from_iter(cells.filter_map(|at| Some((at, *self.creatures.get(&at)?))));

        let light = product(&[550, light, self.climate(rock, 0), self.seasonal(90), sun]);
        let leaves: i64 = residents.iter().map(|it| skills(&it.1).0).sum();
        let mut found = Found {
            rock,
            residents,
            light: light * 170 / leaves.max(170),
            light_for_newcomer: light * 170 / (leaves + 256),
            pasture: 0,
            chill: self.chill(sample),
        };

        let mouthfuls = found
            .residents
            .iter()
            .map(|(at, it)| self.mouthful(*at, it, &found));
        let (mouthfuls, fullness) = (
            mouthfuls.sum::<i64>().min(65_535),
            self.wild.pasture[&(column, row)],
        );
        let stored = fullness * 165;
        let taken = (product(&[185]) * fullness / FULL).min(stored / mouthfuls.max(1));
        let vigour = (256 + 8 * (fullness / 256)) * (256 - fullness / 256) / 3 / 256;
        let grown = product(&[110, self.seasonal(winter_regrowth), sun]) * vigour;
        self.wild.pasture.insert(
            (column, row),
            ((stored + grown - taken * mouthfuls) / 165).min(65_535),
        );
        found.pasture = taken * product(&[richness, self.climate(rock, 1)]) / 256;
        found
    }

    pub(super) fn have_meal(&mut self) -> HashMap<Block, Found> {
        let blocks = Vec::from_iter(self.wild.pasture.keys().copied());
        let blocks = HashMap::from_iter(blocks.into_iter().map(|it| (it, self.survey(it))));
        for at in self.occupied_cells() {
            let block = &blocks[&block_of(at)];
            let (sun, pasture) = self.income(at, block);
            let cost = self
                .cost(at)
                .min(self.creatures[&at].energy + sun + pasture);
            self.count_food(at, Food::Sun, sun);
            self.count_food(at, Food::Pasture, pasture);
            self.ledger.sun += sun;
            self.ledger.foraged += pasture;
            self.ledger.spent += cost;
            self.feed(at, sun + pasture - cost);
            if self.creatures[&at].energy > 0 {
                self.trade_heat(at);
            }
            self.creature(at).condition.sick_meals = self.sick_meals_left(at, block);
        }
        blocks
    }

    pub(super) fn lit_leaves(&self, creature: &Creature) -> i64 {
        let least = if creature.genes.has(Organ::Lantern) {
            FULL * 85 / 100
        } else {
            0
        };
        skills(creature).0 * (256 * self.sunlight().max(least) / FULL) / 256
    }

    fn income(&self, at: Hex, block: &Found) -> (i64, i64) {
        let (me, sunlight) = (self.creatures[&at], self.sunlight());
        let share = self.share_on(at, self.ground[&at].rock)
            * if self.is_starving(at) { 144 } else { 256 }
            / 256;
        let quanta = |food: i64| food * share * self.option("sun_energy") / (256 * 256 * 256);
        let skin =
            self.option("sun_energy") * sunlight / FULL * 15 * self.wild.sun_percent / 10_000;
        let leaves = quanta(self.lit_leaves(&me) * block.light);
        (
            skin + leaves,
            quanta(self.mouthful(at, &me, block) * block.pasture),
        )
    }

    fn cost(&self, at: Hex) -> i64 {
        use Gene::*;
        let (me, upkeep) = (self.creatures[&at], self.option("upkeep") * 220 / 100);
        let prices = [
            (Armour, 80),
            (Jaws, 70),
            (Fur, 40),
            (Horn, 30),
            (Eyes, 20),
            (Restlessness, 15),
        ];
        let parts: i64 = prices
            .iter()
            .map(|&(part, price)| price * gene(me.genes, part).pow(2))
            .sum();
        let sickness = if me.condition.sick_meals > 0 { 75 } else { 0 };
        let body = 100 + parts / 225 + 6 * me.genes.organs.iter().count() as i64 + sickness;
        let level = 100 + 8 * (me.level - 1) + (6 << (me.level - 1)) / 10;
        let chill = self.chill(at) * if me.genes.has(Organ::Wings) { 2 } else { 1 };
        let scree = product(&[HABITATS[usize::from(self.ground[&at].rock % 4)][4]]);
        let toll = chill * (16 - gene(me.genes, Fur)) + scree * (16 - gene(me.genes, Armour));
        upkeep * level * body / 10_000 + upkeep * toll / (256 * 16)
    }

    fn sick_meals_left(&self, at: Hex, block: &Found) -> u8 {
        let me = self.creatures[&at];
        if me.condition.sick_meals > 0 {
            return me.condition.sick_meals - 1;
        }
        let is_exposed = (block.residents.iter())
            .any(|(_, it)| it.condition.sick_meals > 0 && guild(it.genes) == guild(me.genes));
        let Some(strain) = self.wild.lineages[&me.lineage]
            .strain
            .filter(|_| is_exposed)
        else {
            return 0;
        };
        let parts = Gene::ALL.into_iter().filter(|it| it.is_body_part());
        let steps: i64 = parts
            .map(|it| (gene(me.genes, it) - gene(strain.fits, it)).abs())
            .sum();
        let mut chance = 20_000 * (16 - steps).max(0) / 16;
        if me.genes.has(Organ::Hump) {
            chance *= 2;
        }
        if me.genes.has(Organ::Antennae) && block.look_alikes(&me) < 5 {
            chance /= 4;
        }
        if self.dice().quarters(17, at)[0] < chance {
            45
        } else {
            0
        }
    }
}
