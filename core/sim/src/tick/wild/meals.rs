//! The meal of every fourth minute: light, pasture, heat, upkeep and sickness (V3, V4, V7).
//!
//! Income is fixed for all at once. If it followed each step, creatures would evolve to step into blocks that
//! had already been shared out.

use std::hint::select_unpredictable;

use super::blocks::{Block, Feeder, block_stride};
use crate::cells::{Terrain, TerrainFields};
use crate::creature::Body;
use crate::grid::Grid;
use crate::ground::{Ground, TILE_CELLS};
use crate::laws::Laws;
use crate::life::Band;
use crate::options::Key;
use crate::random::{Purpose, WyRand};
use crate::simd::with_widest_vectors;
use crate::tick::turn_context::Tally;
use crate::wild::Wild;
use crate::wild::climate::HabitatRates;
use crate::wild::genome::Genome;
use crate::wild::mouth::WHOLE_SKILL;
use crate::wild::pasture::{FOOD_UNIT, graze};
use crate::wild::sickness::SICK_MEALS;
use crate::wild::upkeep::level_upkeep_percent;
use crate::world::Land;
use crate::{
    BLOCK_SIDE, EnergyLedger, FULL_TEMPERATURE, Food, Gene, Genes, Habitat, Hex, Intake, Lineage,
    Organ, Strain,
};

pub const MEAL_MINUTES: u32 = 4;
/// What a meal costs the plainest creature, as a percentage of `upkeep`. At a faster pace of life, prey is too
/// small a meal for hunters to evolve.
const MEAL_UPKEEP_PERCENT: u64 = 220;
/// What every creature absorbs in a meal, as a percentage of what a Classic one does in a minute.
const SKIN_PERCENT: u64 = 15;
/// The leaves that a block lights in full, in 256ths of a whole set. More have to share.
const LIT_LEAVES: u32 = 170;
/// What each look-alike in its block adds to a grazer's mouthful, in 256ths.
const HERD_BONUS: u32 = 256;
const LARGEST_HERD: u8 = 9;
/// What is left of light and pasture away from the home rock, in 256ths.
pub(super) const AWAY_SHARE: u32 = 224;
/// A creature with less than 1 / this of its maximum energy is starving.
const STARVING_DIVISOR: u64 = 4;
/// What is left of light and pasture to it, in 256ths. Without this, nothing would keep a reserve.
const STARVING_SHARE: u32 = 144;
const SICKNESS_PRICE_PERCENT: u32 = 75;
/// A lantern's leaves work as if the sun were at least this high.
const LANTERN_SUN_PERCENT: u32 = 85;
/// What claws add to a mouthful, in 256ths.
const CLAW_BONUS: u32 = 52;
/// Antennae are no help among this many look-alikes.
const CROWD_TOO_CLOSE_TO_SMELL: u8 = 5;

/// What a meal needs to know of a lineage.
#[derive(Clone, Copy, Default)]
pub(super) struct LineageTerms {
    pub home_rock: u8,
    strain: Option<Strain>,
}

/// The read-only inputs of one meal, shared by all threads.
pub(super) struct Meal {
    pub grid: Grid,
    /// By lineage slot.
    pub lineages: Vec<LineageTerms>,
    laws: Laws,
    ground: Ground,
    rates: [HabitatRates; 4],
    sun_energy: u64,
    skin_quanta: u64,
    /// The sun's height in 256ths, without a lantern and with one.
    brightness: [u32; 2],
    /// What the plainest creature pays.
    upkeep: u64,
    level_percents: [u64; 32],
    sickness_draws: WyRand,
}

/// One band's share of what a meal changes.
pub(super) struct BandMeal<'a> {
    pub number: usize,
    pub band: &'a mut Band<Genome>,
    /// Its rows of blocks, each with the border at both ends.
    pub blocks: &'a mut [Block],
    pub pasture: &'a mut [u16],
    pub first_index: usize,
    pub terrain: &'a [Terrain],
    pub offsets: &'a mut [i16],
}

/// A creature's block, and what it takes from it.
#[derive(Clone, Copy)]
pub(in crate::tick) struct Eater {
    block: u32,
    feeder: Feeder,
    mouthful: u16,
}

#[inline]
pub(super) fn is_starving(body: &Body<Genome>, laws: &Laws) -> bool {
    body.energy * STARVING_DIVISOR < laws.max_energy(body.level)
}

impl Meal {
    pub(super) fn new(land: &Land, wild: &Wild) -> Self {
        let sunlight = land.laws.sunlight(land.minute);
        let lantern_sun = FULL_TEMPERATURE * LANTERN_SUN_PERCENT / 100;
        let terms = |it: &Lineage| LineageTerms {
            home_rock: it.home_rock,
            strain: it.strain,
        };
        Self {
            grid: land.grid,
            lineages: Vec::from_iter(
                wild.lineages
                    .by_slot()
                    .map(|it| it.map(terms).unwrap_or_default()),
            ),
            laws: land.laws.clone(),
            ground: land.ground.clone(),
            rates: wild.habitat_rates(land),
            sun_energy: land.settings.number(Key::SunEnergy),
            skin_quanta: land.laws.absorbed(sunlight) * SKIN_PERCENT * u64::from(wild.sun_percent)
                / 10_000,
            brightness: [sunlight, lantern_sun.max(sunlight)].map(|it| 256 * it / FULL_TEMPERATURE),
            upkeep: land.settings.number(Key::Upkeep) * MEAL_UPKEEP_PERCENT / 100,
            level_percents: std::array::from_fn(|level| level_upkeep_percent(level as u8)),
            sickness_draws: land.draws(Purpose::Sickness),
        }
    }

    #[inline]
    fn ground_temperature(&self, rock: u8, offset: i16) -> i64 {
        self.ground.rocks[usize::from(rock & 15)].temperature(offset)
    }

    /// What a creature with no fur loses on this ground, in 256ths of the upkeep.
    #[inline]
    fn chill(&self, rock: u8, ground_temperature: i64) -> u32 {
        self.rates[usize::from(rock & 3)].chill_at(ground_temperature)
    }

    /// Its leaves, scaled by the light that they work by.
    #[inline]
    pub(super) fn lit_leaves(&self, feeder: Feeder, genes: Genes) -> u32 {
        (u32::from(feeder.leaves) * self.brightness[usize::from(genes.has(Organ::Lantern))]) >> 8
    }

    /// The sunlight and the pasture that a creature gets, in quanta.
    #[inline]
    fn income(&self, body: &Body<Genome>, eater: Eater, block: &Block, rock: u8) -> (u64, u64) {
        let (genome, genes) = (body.heredity, body.heredity.genes());
        let is_at_home =
            (self.lineages[genome.lineage_slot()].home_rock == rock) | genes.has(Organ::Hump);
        let strength = select_unpredictable(is_starving(body, &self.laws), STARVING_SHARE, 256);
        let share = (strength * select_unpredictable(is_at_home, 256, AWAY_SHARE)) >> 8;
        let light = u64::from(self.lit_leaves(eater.feeder, genes)) * u64::from(block.own_light);
        let pasture = u64::from(eater.mouthful) * u64::from(block.pasture);
        let quanta = |food: u64| {
            food * u64::from(share) * self.sun_energy / u64::from(256 * WHOLE_SKILL * FOOD_UNIT)
        };
        (self.skin_quanta + quanta(light), quanta(pasture))
    }

    #[inline]
    fn cost(&self, body: &Body<Genome>, rock: u8, ground_temperature: i64) -> u64 {
        let genes = body.heredity.genes();
        let body_percent = genes.upkeep_percent()
            + SICKNESS_PRICE_PERCENT * u32::from(body.heredity.sick_meals > 0);
        let living = self.upkeep
            * self.level_percents[usize::from(body.level & 31)]
            * u64::from(body_percent)
            / 10_000;
        let scree = self.rates[usize::from(rock & 3)].scree;
        let toll = self.chill(rock, ground_temperature) * genes.chill_exposure()
            + scree * (16 - u32::from(genes.get(Gene::Armour)));
        living + self.upkeep * u64::from(toll) / (256 * 16)
    }

    /// Whether a healthy creature falls sick, given that another of its guild in its block is.
    fn catches(&self, body: &Body<Genome>, look_alikes: u8) -> bool {
        let genes = body.heredity.genes();
        self.lineages[body.heredity.lineage_slot()]
            .strain
            .is_some_and(|strain| {
                let is_warned =
                    genes.has(Organ::Antennae) && look_alikes < CROWD_TOO_CLOSE_TO_SMELL;
                let chance = (strain.catching_chance(genes) << u32::from(genes.has(Organ::Hump)))
                    / if is_warned { 4 } else { 1 };
                u32::from(self.sickness_draws.draw_at(body.index.into()) as u16) < chance
            })
    }
}

impl BandMeal<'_> {
    pub(super) fn run(mut self, meal: &Meal, eaters: &mut Vec<Eater>, tally: &mut Tally<Genome>) {
        with_widest_vectors(
            #[inline(always)]
            || self.count_eaters(meal, eaters),
        );
        self.share_out(meal);
        with_widest_vectors(
            #[inline(always)]
            || self.feed(meal, eaters, tally),
        );
    }

    #[inline(always)]
    fn count_eaters(&mut self, meal: &Meal, eaters: &mut Vec<Eater>) {
        let (grid, blocks) = (&meal.grid, &mut *self.blocks);
        let (first_row, stride) = (
            grid.rows_of_band(self.number).start,
            block_stride(grid) as u32,
        );
        blocks.fill(Block::default());
        eaters.clear();
        eaters.reserve(self.band.creature_list.len());
        for body in &self.band.creature_list {
            let (at, genes) = (grid.hex(body.index as usize), body.heredity.genes());
            let block = (at.r as u32 - first_row) / BLOCK_SIDE * stride
                + at.column() as u32 / BLOCK_SIDE
                + 1;
            let feeder = Feeder::of(genes, body.level);
            blocks[block as usize].count(body, at, feeder);
            let is_flint = || {
                Habitat::of_rock(self.terrain[body.index as usize - self.first_index].rock())
                    == Habitat::Flint
            };
            let digs = genes.has(Organ::Claws) && !is_flint();
            let mouthful = (u32::from(feeder.trunk) * (256 + CLAW_BONUS * u32::from(digs))) >> 8;
            eaters.push(Eater {
                block,
                feeder,
                mouthful: mouthful as u16,
            });
        }
        for eater in eaters {
            let block = &mut blocks[eater.block as usize];
            let others = block.look_alikes[usize::from(eater.feeder.look)].min(LARGEST_HERD) - 1;
            eater.mouthful =
                ((u32::from(eater.mouthful) * (256 + HERD_BONUS * u32::from(others))) >> 8) as u16;
            block.mouthfuls = block.mouthfuls.saturating_add(eater.mouthful);
        }
    }

    /// A block's ground is that of the cell in its second row and column, or the nearest on the map.
    #[inline(never)]
    fn share_out(&mut self, meal: &Meal) {
        let (grid, stride) = (&meal.grid, block_stride(&meal.grid));
        let first_rows = grid.rows_of_band(self.number).step_by(BLOCK_SIDE as usize);
        let rows = self
            .blocks
            .chunks_mut(stride)
            .zip(self.pasture.chunks_mut(stride - 2));
        for ((blocks, pasture), first_row) in rows.zip(first_rows) {
            let row = (first_row + 1).min(grid.height - 1);
            let row_start = grid.index(Hex::at(0, row as i32)) - self.first_index;
            let columns = (1..).step_by(BLOCK_SIDE as usize);
            for ((block, fullness), column) in blocks[1..].iter_mut().zip(pasture).zip(columns) {
                let cell = row_start + (grid.width as usize - 1).min(column);
                let rock = self.terrain[cell].rock();
                let rates = &meal.rates[usize::from(rock & 3)];
                let light =
                    |leaves: u32| (rates.light * LIT_LEAVES / leaves.max(LIT_LEAVES)) as u16;
                let leaves = u32::from(block.leaves);
                (block.own_light, block.newcomers_light) =
                    (light(leaves), light(leaves + WHOLE_SKILL));
                block.pasture = ((graze(fullness, block.mouthfuls.into(), rates.regrowth)
                    * rates.richness)
                    >> 8) as u16;
                block.chill =
                    meal.chill(rock, meal.ground_temperature(rock, self.offsets[cell])) as u16;
                (block.rock, block.is_on_map) = (rock, true);
            }
        }
    }

    /// Each creature feeds, pays its upkeep, trades heat with its ground (E6), and falls sick or mends.
    #[inline(always)]
    fn feed(&mut self, meal: &Meal, eaters: &[Eater], tally: &mut Tally<Genome>) {
        let (laws, mut sums) = (&meal.laws, EnergyLedger::default());
        let Band {
            creature_list,
            awake,
            ..
        } = &mut *self.band;
        let intakes = tally.intakes.for_slots(meal.lineages.len());
        for (body, &eater) in creature_list.iter_mut().zip(eaters) {
            let (cell, block) = (
                body.index as usize - self.first_index,
                &self.blocks[eater.block as usize],
            );
            let (rock, offset) = (self.terrain[cell].rock(), &mut self.offsets[cell]);
            let ground_temperature = meal.ground_temperature(rock, *offset);
            let (sun, pasture) = meal.income(body, eater, block, rock);
            let fed = body.energy + sun + pasture;
            let cost = meal.cost(body, rock, ground_temperature).min(fed);
            let kept = (fed - cost).min(laws.max_energy(body.level));
            // One that has starved takes no heat, or warm ground would revive it.
            let flow = select_unpredictable(
                kept > 0,
                laws.heat_flow(laws.temperature(body.level, kept), ground_temperature),
                0,
            );
            *offset += flow as i16;
            awake[cell / TILE_CELLS] = true;
            body.energy = kept.wrapping_sub(flow as u64);
            sums.sun += sun;
            sums.foraged += pasture;
            sums.spent += cost;
            sums.spilled += fed - cost - kept;
            let Intake(intake) = &mut intakes[body.heredity.lineage_slot()];
            intake[Food::Sun as usize] += sun;
            intake[Food::Pasture as usize] += pasture;
            if block.sick_guilds & eater.feeder.guild_bit() != 0 {
                body.heredity.sick_meals =
                    match body.heredity.sick_meals {
                        0 => {
                            SICK_MEALS
                                * u8::from(meal.catches(
                                    body,
                                    block.look_alikes[usize::from(eater.feeder.look)],
                                ))
                        }
                        meals => meals - 1,
                    };
            }
        }
        tally.ledger += sums;
    }
}
