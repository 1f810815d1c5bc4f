//! What a creature earns and pays in one minute, by its genes and its place (V3 to V5).

use super::Wild;
use super::genome::Genome;
use super::habitat::MIDSUMMER;
use super::lineages::MAX_LIVING;
use crate::options::Key;
use crate::random::{Chance, Purpose, WyRand};
use crate::world::Land;
use crate::{FULL_TEMPERATURE, Gene, MAX_LEVEL};

/// Crowding is counted in square blocks with this many cells a side.
pub(crate) const BLOCK_SIDE: u32 = 8;
const WHOLE_SHARE: u32 = 1 << 12;

/// Up to this many creatures in a block each get full light and forage. More have to share.
const ROOM: u32 = 3;
/// What each level adds to upkeep. An extra ½% doubles with each level, so that giants eventually starve.
const LEVEL_PRICE_PERCENT: u64 = 12;
/// The cost of a step, as a percentage of level 1's upkeep.
const STEP_PRICE_PERCENT: u64 = 25;
// Midwinter's multipliers. Midsummer's are as far from 100% the other way.
const WINTER_LEAVES_PERCENT: u64 = 50;
const WINTER_MOSS_PERCENT: u64 = 130;
const WINTER_CHILL_PERCENT: u64 = 160;

/// A habitat's parameters, as percentages.
struct Nature {
    /// Percent of what a Classic creature absorbs: the base, and the bonus per point of Leaves.
    light: u64,
    leaf: u64,
    /// Percent of `sun_energy` per point of Trunk, and per point of Horn.
    moss: u64,
    dig: u64,
    /// Percent of `upkeep`: the cost of frozen ground with no Fur, the cost with no Armour, and a bump's
    /// yield.
    chill: u64,
    scree: u64,
    ore: u64,
}

/// In the order of [`Habitat::ALL`](crate::Habitat::ALL).
#[rustfmt::skip]
const NATURES: [Nature; 4] = [
    Nature { light: 140, leaf: 16, moss:  0, dig: 0, chill:  40, scree:   0, ore:  70 },
    Nature { light: 220, leaf:  3, moss:  0, dig: 0, chill: 500, scree:   0, ore:  70 },
    Nature { light: 120, leaf:  2, moss: 16, dig: 0, chill:  40, scree:   0, ore:  70 },
    Nature { light: 170, leaf:  2, moss:  0, dig: 7, chill:  40, scree: 200, ore: 210 },
];

/// A table indexed by a gene's value.
type ByGene = [u32; 16];

/// A habitat's energy gains and costs for the current minute.
#[derive(Clone, Copy)]
struct HabitatRates {
    light_by_leaves: ByGene,
    moss_by_trunk: ByGene,
    ore_by_horn: ByGene,
    chill_by_fur: ByGene,
    scree_by_armour: ByGene,
    ore: u32,
}

pub(crate) struct Climate {
    terms: [HabitatRates; 4],
    /// By [`Self::crowd`].
    shares: [u32; 256],
    /// By level.
    upkeeps: [u32; 32],
    home_rocks: [u8; MAX_LIVING],
    pub step_cost: u64,
    pub diamond_energy: u64,
    pub amoeba_energy: u64,
    pub mutation: Chance,
    pub heredity_draws: WyRand,
}

/// A creature's energy income and cost for a minute.
pub(crate) struct Living {
    pub light: u64,
    pub forage: u64,
    pub cost: u64,
}

fn table<const N: usize>(entry: impl Fn(u64) -> u64) -> [u32; N] {
    std::array::from_fn(|place| entry(place as u64) as u32)
}

impl Climate {
    pub(super) fn new(land: &Land, wild: &Wild) -> Self {
        let number = |key| land.settings.number(key);
        let (upkeep, sun_percent) = (number(Key::Upkeep), u64::from(wild.sun_percent));
        let light = land.laws.absorbed(land.laws.sunlight(land.minute)) * sun_percent / 100;
        let plenty = number(Key::SunEnergy) * sun_percent / 100;
        let summer = i64::from(land.summer());
        // From `winter` percent of a value in midwinter to as far the other way in midsummer.
        let seasonal = |value: u64, winter: u64| {
            let swing = (100 - winter as i64) * summer / i64::from(MIDSUMMER);
            value * (100 + swing) as u64 / 100
        };
        let terms = NATURES.each_ref().map(|nature| {
            let leaf = seasonal(100 * nature.leaf, WINTER_LEAVES_PERCENT);
            let moss = seasonal(plenty * nature.moss, WINTER_MOSS_PERCENT);
            let chill = seasonal(upkeep * nature.chill, WINTER_CHILL_PERCENT);
            HabitatRates {
                light_by_leaves: table(|leaves| {
                    light * (100 * nature.light + leaf * leaves) / 10_000
                }),
                moss_by_trunk: table(|trunk| moss * trunk / 100),
                ore_by_horn: table(|horn| plenty * nature.dig * horn / 100),
                chill_by_fur: table(|fur| chill * (16 - fur) / 1600),
                scree_by_armour: table(|armour| upkeep * nature.scree * (16 - armour) / 1600),
                ore: (upkeep * nature.ore / 100) as u32,
            }
        });
        Self {
            terms,
            shares: table(|crowd| u64::from(WHOLE_SHARE * 4 * ROOM / (crowd as u32).max(4 * ROOM))),
            upkeeps: table(|level| {
                let levels = level.clamp(1, MAX_LEVEL.into()) - 1;
                upkeep * (100 + LEVEL_PRICE_PERCENT * levels + (1 << levels) / 2) / 100
            }),
            home_rocks: wild.lineages.home_rocks(),
            step_cost: upkeep * STEP_PRICE_PERCENT / 100,
            diamond_energy: 2 * land.laws.max_energy(1),
            amoeba_energy: land.laws.max_energy(1) / 4,
            mutation: Chance::percent(wild.mutation_percent.into()),
            heredity_draws: land.draws(Purpose::Heredity),
        }
    }

    /// A block's crowding for one of its creatures: 4 for each of its kin and 5 for each stranger. The
    /// penalty keeps lineages apart, and a larger one would freeze their borders.
    #[inline]
    pub(crate) fn crowd(creatures: u8, kin: u8) -> u8 {
        (5 * u32::from(creatures) - u32::from(kin)).min(255) as u8
    }

    #[inline]
    pub(crate) fn living(
        &self,
        genome: Genome,
        level: u8,
        rock: u8,
        crowd: u8,
        ground_temperature: i64,
    ) -> Living {
        let (genes, terms) = (genome.genes(), &self.terms[usize::from(rock & 3)]);
        let by = |table: &ByGene, gene| u64::from(table[usize::from(genes.get(gene))]);
        let share = u64::from(self.shares[usize::from(crowd)]);
        let is_away = self.home_rocks[genome.lineage_slot()] != rock;
        let shared = |quanta: u64| (quanta * share / u64::from(WHOLE_SHARE)) >> u32::from(is_away);
        let searching = u64::from(2 + genes.get(Gene::Restlessness) + genes.get(Gene::Eyes));
        let coldness = u64::from(FULL_TEMPERATURE) - ground_temperature as u64;
        let upkeep = u64::from(self.upkeeps[usize::from(level & 31)])
            * u64::from(genes.upkeep_percent())
            / 100;
        Living {
            light: shared(by(&terms.light_by_leaves, Gene::Leaves)),
            forage: shared(
                by(&terms.moss_by_trunk, Gene::Trunk) * searching / 32
                    + by(&terms.ore_by_horn, Gene::Horn),
            ),
            cost: upkeep
                + by(&terms.chill_by_fur, Gene::Fur) * coldness / u64::from(FULL_TEMPERATURE)
                + by(&terms.scree_by_armour, Gene::Armour),
        }
    }

    /// What a bump on this rock wins beyond its cost (V5).
    pub(crate) fn ore(&self, rock: u8) -> u64 {
        self.terms[usize::from(rock & 3)].ore.into()
    }
}
