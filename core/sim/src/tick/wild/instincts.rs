//! After a meal, a creature's instincts choose between staying and each of the six ways (V6).

use std::hint::select_unpredictable;

use super::blocks::{Block, Feeder, block_stride};
use super::meals::{AWAY_SHARE, Meal};
use super::sight::{Watcher, alignment};
use crate::cells::{Cells, TerrainFields};
use crate::creature::Body;
use crate::random::WyRand;
use crate::wild::genome::{Course, Genome};
use crate::{BLOCK_SIDE, Direction, Gene, Hex, Motive, Organ};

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

/// An offset within sight, scaled to a length of about `strength` steps.
#[inline]
fn scaled(offset: Hex, strength: i32) -> Hex {
    /// 256 divided by its length, which spares a division.
    const SHRINKS: [i32; 8] = [0, 256, 128, 85, 64, 0, 0, 0];
    let factor = (strength * SHRINKS[offset.length() as usize % 8]) >> 8;
    Hex::new(offset.q * factor, offset.r * factor)
}

/// How far a pull is along each of the six directions, and 0 for staying.
#[inline]
fn along_each_way(pull: Hex) -> [i32; 7] {
    let (east, south_east) = (2 * pull.q + pull.r, pull.q + 2 * pull.r);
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
    #[inline(never)]
    pub(super) fn steer(&self, creatures: &mut [Body<Genome>]) {
        for body in creatures {
            body.heredity.course = self.course(body);
        }
    }

    #[inline(always)]
    fn course(&self, body: &Body<Genome>) -> Course {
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
        let leaves = self.meal.lit_leaves(feeder, genes);
        let home_rock = self.meal.lineages[body.heredity.lineage_slot()].home_rock;
        let away_share = if genes.has(Organ::Hump) {
            256
        } else {
            AWAY_SHARE
        };
        let bareness = 16 - i32::from(genes.get(Gene::Fur));
        let (mut appetite, mut herding) = ([0; 7], [0; 7]);
        for (way, block) in sensed.into_iter().enumerate() {
            let food = leaves * u32::from(block.light[usize::from(way == HERE)])
                + u32::from(feeder.trunk) * u32::from(block.pasture);
            let food =
                ((food >> 8) * select_unpredictable(block.rock == home_rock, 256, away_share)) >> 8;
            // Chill is in units of upkeep, which by default are about half those of food.
            let comfort = food as i32 - ((i32::from(block.chill) * bareness) >> 5);
            appetite[way] = (genes.urge(Gene::Appetite) * FOOD_WEIGHT * comfort) >> 8;
            let others = block.look_alikes[usize::from(feeder.look)] - u8::from(way == HERE);
            herding[way] = genes.urge(Gene::Herding) * COMPANY[usize::from(others % 32)];
        }

        let watcher = Watcher {
            at,
            level,
            sight_cells: genes.sight_cells().into(),
        };
        let prey = genes
            .is_feared()
            .then(|| watcher.nearest_prey(body.head(), grid, &self.cells.occupants))
            .flatten();
        let hunter = watcher.nearest_hunter(self.blocks, own, stride);
        let pursuit = scaled(
            prey.unwrap_or_default(),
            genes.urge(Gene::Pursuit) * PREY_WEIGHT,
        );
        let caution = scaled(
            hunter.unwrap_or_default(),
            -i32::from(genes.get(Gene::Caution)) * DANGER_WEIGHT,
        );
        let onward = scaled(
            Direction::new(body.head()).step(),
            genes.urge(Gene::Wanderlust) * ONWARD_WEIGHT,
        );
        let pulls = along_each_way(pursuit + caution + onward);

        let (draw, blocked) = (
            self.draws.draw_at(body.index.into()),
            self.cells.terrain[body.index as usize].blocked(),
        );
        let mut best = i32::MIN;
        for way in 0..=HERE {
            let whim = i32::from((draw >> (8 * way)) as u8 >> WHIM_SHIFT);
            let score = appetite[way] + herding[way] + pulls[way] + whim;
            let is_open = sensed[way].is_on_map & (blocked >> way & 1 == 0);
            // The way rides in the low bits, which keeps the choice free of branches.
            best = best.max(select_unpredictable(
                is_open,
                score << 3 | way as i32,
                i32::MIN,
            ));
        }
        let way = (best & 7) as usize % 7;
        let step = Direction::new(way as u8).step();
        let gains = [
            appetite[way] - appetite[HERE],
            herding[way] - herding[HERE],
            alignment(pursuit, step),
            alignment(caution, step),
        ];
        select_unpredictable(
            way == HERE,
            Course::STAY,
            Course::towards(way as u8, reason(gains)),
        )
    }
}

/// For display only: the instinct that most preferred the chosen way to staying.
#[inline]
fn reason(gains: [i32; 4]) -> Motive {
    use Motive::*;
    let best = (0..4)
        .map(|place| gains[place] << 3 | place as i32)
        .fold(4, i32::max);
    [Foraging, Herding, Stalking, Fleeing, Roaming][(best & 7).min(4) as usize]
}
