//! After a meal, a creature's instincts choose between staying and each of the six ways (V6).

use crate::simd::{Halves, with_widest_vectors};

use super::blocks::{Block, Feeder, block_stride};
use super::meals::{AWAY_SHARE, Meal};
use super::sight::Watcher;
use crate::cells::{Cells, TerrainFields};
use crate::creature::Body;
use crate::random::WyRand;
use crate::wild::genome::{Course, Genome};
use crate::{BLOCK_SIDE, Gene, Genes, Hex, Motive, Organ};

/// How strongly a number of look-alikes draws: 16 × log₂(1 + number).
#[rustfmt::skip]
const COMPANY: [i32; 32] = [
    0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65,
    // Spare entries save a bounds check.
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
];
/// How strongly food draws, in 256ths of its amount.
const FOOD_WEIGHT: i32 = 80;
// The rest multiply a step in some direction, whose pull along that same direction is 2.
const PREY_WEIGHT: i32 = 16;
const DANGER_WEIGHT: i32 = 10;
const ONWARD_WEIGHT: i32 = 11;
/// A random byte, shifted down by this, is added to each score.
const WHIM_SHIFT: u32 = 3;
/// The place of staying among the choices, after the six directions.
const HERE: usize = 6;

/// What every creature steers by: the whole map, as the meal has left it.
pub(super) struct Senses<'a> {
    pub meal: &'a Meal,
    pub blocks: &'a [Block],
    pub cells: &'a Cells,
    pub draws: WyRand,
}

const CHUNK: usize = 64;

type Column = [i32; CHUNK];

/// A lane for each creature of a chunk, so that its choices are weighed in vectors.
#[repr(align(64))]
struct Columns {
    /// For each choice, what [`Block`] has: its light for this creature, below its pasture.
    foods: [Column; HERE + 1],
    /// Likewise: its chill, below a byte each for its rock and whether it is on the map.
    grounds: [Column; HERE + 1],
    /// Likewise: [`COMPANY`] for the look-alikes there.
    companies: [Column; HERE + 1],
    /// From [`Feeder`]: its lit leaves, below its trunk.
    mouths: Column,
    /// A byte each for its head, its blocked ways, its home rock and whether it has a hump.
    facts: Column,
    /// The [`sighting`] of the nearest prey, and of the nearest hunter.
    sightings: [Column; 2],
    gene_steps: Halves<CHUNK>,
    draws: Halves<CHUNK>,
    courses: [u32; CHUNK],
}

/// An offset within sight, as a byte each for q and r below 256 divided by its length.
#[inline(always)]
fn sighting(offset: Option<Hex>) -> i32 {
    const SHRINKS: [i32; 8] = [0, 256, 128, 85, 64, 0, 0, 0];
    offset.map_or(0, |it| {
        SHRINKS[it.length() as usize % 8] << 16 | (it.r & 0xFF) << 8 | it.q & 0xFF
    })
}

/// A [`sighting`], scaled to a length of about `strength` steps.
#[inline(always)]
fn pull(sighting: i32, strength: i32) -> [i32; 2] {
    let factor = strength.wrapping_mul(sighting >> 16) >> 8;
    [sighting as i8, (sighting >> 8) as i8].map(|it| factor.wrapping_mul(it.into()))
}

/// How far a pull is along each of the six directions, and 0 for staying.
#[inline(always)]
fn along_each_way([q, r]: [i32; 2]) -> [i32; 7] {
    let (east, south_east) = (2 * q + r, q + 2 * r);
    [
        east,
        south_east,
        south_east - east,
        -east,
        -south_east,
        east - south_east,
        0,
    ]
}

impl Senses<'_> {
    pub(super) fn steer(&self, creatures: &mut [Body<Genome>]) {
        let zeros = [0; CHUNK];
        let mut columns = Columns {
            foods: [zeros; _],
            grounds: [zeros; _],
            companies: [zeros; _],
            mouths: zeros,
            facts: zeros,
            sightings: [zeros; 2],
            gene_steps: Halves::ZEROS,
            draws: Halves::ZEROS,
            courses: [0; CHUNK],
        };
        for bodies in creatures.chunks_mut(CHUNK) {
            with_widest_vectors(
                #[inline(always)]
                || {
                    for (lane, body) in (0..CHUNK).zip(&*bodies) {
                        self.sense(body, &mut columns, lane);
                    }
                },
            );
            with_widest_vectors(
                #[inline(always)]
                || {
                    for lane in 0..CHUNK {
                        columns.courses[lane] = columns.course(lane).bits().into();
                    }
                },
            );
            for (body, &course) in bodies.iter_mut().zip(&columns.courses) {
                body.heredity.course = Course::from_bits(course as u8);
            }
        }
    }

    #[inline(always)]
    fn sense(&self, body: &Body<Genome>, columns: &mut Columns, lane: usize) {
        let (grid, genes, level) = (&self.meal.grid, body.heredity.genes(), body.level);
        let (at, stride) = (grid.hex(body.index as usize), block_stride(grid));
        let (column, row) = (at.column() as usize, at.r as usize);
        let own = (row / BLOCK_SIDE as usize + 1) * stride + column / BLOCK_SIDE as usize + 1;
        // Four cells along a diagonal are two columns across, which may or may not be the next block's.
        let lean = column >> 1 & 1;
        let (below, above) = (own + stride + lean, own - stride + lean);
        let (row_above, own_row, row_below) = (
            &self.blocks[above - 1..=above],
            &self.blocks[own - 1..=own + 1],
            &self.blocks[below - 1..=below],
        );
        let sensed = [
            &own_row[2],
            &row_below[1],
            &row_below[0],
            &own_row[0],
            &row_above[0],
            &row_above[1],
            &own_row[1],
        ];

        let feeder = Feeder::of(genes, level);
        for (way, block) in sensed.into_iter().enumerate() {
            let others =
                block.look_alikes[usize::from(feeder.look)].wrapping_sub(u8::from(way == HERE));
            columns.companies[way][lane] = COMPANY[usize::from(others % 32)];
            columns.foods[way][lane] = i32::from(block.pasture) << 16
                | i32::from(if way == HERE {
                    block.own_light
                } else {
                    block.newcomers_light
                });
            columns.grounds[way][lane] = i32::from(block.is_on_map) << 24
                | i32::from(block.rock) << 16
                | i32::from(block.chill);
        }
        let blocked = self.cells.terrain[body.index as usize].blocked();
        let home_rock = self.meal.lineages[body.heredity.lineage_slot()].home_rock;
        columns.facts[lane] = i32::from_le_bytes([
            body.head(),
            blocked,
            home_rock,
            genes.has(Organ::Hump).into(),
        ]);
        columns.mouths[lane] =
            i32::from(feeder.trunk) << 16 | self.meal.lit_leaves(feeder, genes) as i32;
        columns.gene_steps.set(lane, genes.steps());
        columns
            .draws
            .set(lane, self.draws.draw_at(body.index.into()));

        let watcher = Watcher {
            at,
            level,
            sight_cells: genes.sight_cells().into(),
        };
        let prey = genes
            .is_feared()
            .then(|| watcher.nearest_prey(body.head(), grid, &self.cells.occupants));
        columns.sightings[0][lane] = sighting(prey.flatten());
        columns.sightings[1][lane] = sighting(watcher.nearest_hunter(self.blocks, own, stride));
    }
}

impl Columns {
    /// It has no tables or branches, so that it vectorises.
    #[inline(always)]
    fn course(&self, lane: usize) -> Course {
        let halves = |word: i32| (word & 0xFFFF, (word as u32 >> 16) as i32);
        let (genes, draw) = (
            Genes::from_steps(self.gene_steps.get(lane)),
            self.draws.get(lane),
        );
        let [head, blocked, home_rock, has_hump] =
            [0, 8, 16, 24].map(|shift| self.facts[lane] >> shift & 0xFF);
        let (leaves, trunk) = halves(self.mouths[lane]);
        let away_share = if has_hump > 0 { 256 } else { AWAY_SHARE as i32 };
        let bareness = 16 - i32::from(genes.get(Gene::Fur));

        let pursuit = along_each_way(pull(
            self.sightings[0][lane],
            genes.urge(Gene::Pursuit) * PREY_WEIGHT,
        ));
        let caution = along_each_way(pull(
            self.sightings[1][lane],
            -i32::from(genes.get(Gene::Caution)) * DANGER_WEIGHT,
        ));
        let onward = genes.urge(Gene::Wanderlust) * ONWARD_WEIGHT;

        let appetite_and_herding = |way: usize| {
            let ((light, pasture), (chill, ground)) = (
                halves(self.foods[way][lane]),
                halves(self.grounds[way][lane]),
            );
            let share = if ground & 0xFF == home_rock {
                256
            } else {
                away_share
            };
            let food = (((leaves * light + trunk * pasture) >> 8) * share) >> 8;
            // Chill is in units of upkeep, which by default are about half those of food.
            let comfort = food - ((chill * bareness) >> 5);
            (
                (genes.urge(Gene::Appetite) * FOOD_WEIGHT * comfort) >> 8,
                genes.urge(Gene::Herding) * self.companies[way][lane],
            )
        };
        let whim = |way: usize| (draw >> (8 * way as u32 + WHIM_SHIFT)) as i32 & 0xFF >> WHIM_SHIFT;
        let here = appetite_and_herding(HERE);
        // The way rides in the low bits of a score, so that the last wins a tie.
        let (mut best, mut gains) = ((here.0 + here.1 + whim(HERE)) << 3 | HERE as i32, [0; 4]);
        for way in 0..HERE {
            let (appetite, herding) = appetite_and_herding(way);
            let apart = (head - way as i32).abs();
            let sixths = apart.min(6 - apart);
            // Twice the cosine of that angle.
            let ahead = if sixths < 2 { 2 - sixths } else { 1 - sixths };
            let score =
                (appetite + herding + pursuit[way] + caution[way] + onward * ahead + whim(way))
                    << 3
                    | way as i32;
            let is_open = (self.grounds[way][lane] >> 24 > 0) & (blocked >> way & 1 == 0);
            if is_open & (score > best) {
                (best, gains) = (
                    score,
                    [
                        appetite - here.0,
                        herding - here.1,
                        pursuit[way],
                        caution[way],
                    ],
                );
            }
        }
        match best as usize & 7 {
            HERE => Course::STAY,
            way => Course::towards(way as u8, reason(gains)),
        }
    }
}

/// For display only: the instinct that most preferred the chosen way to staying.
#[inline(always)]
fn reason(gains: [i32; 4]) -> Motive {
    use Motive::*;
    let (mut most, mut reason) = (1, Roaming);
    for (gain, instinct) in gains
        .into_iter()
        .zip([Foraging, Herding, Stalking, Fleeing])
    {
        if gain >= most {
            (most, reason) = (gain, instinct);
        }
    }
    reason
}
