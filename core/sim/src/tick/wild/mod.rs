mod bites;
mod blocks;
mod deeds;
mod instincts;
mod listing;
mod meals;
mod roaming;
mod sight;
mod wishes;

use super::band::Job;
use super::order::Turn;
use super::turn_context::TurnContext;
use super::views::CHUNK;
use super::{Minute, Rules, WorkerScratch, Workspace, cutter};
use crate::cells::{EMPTY, TerrainFields};
use crate::creature::{Body, GONE};
use crate::options::Key;
use crate::random::Purpose;
use crate::simd::with_widest_vectors;
use crate::wild::Wild;
use crate::wild::endings::{End, Way};
use crate::wild::genome::Genome;
use crate::wild::heredity::Inheritance;
use crate::world::Land;
use crate::{BLOCK_SIDE, Food, Gene, Habitat, Workers};
pub(super) use blocks::Block;
use instincts::Senses;
use listing::Listing;
pub(super) use meals::Eater;
pub use meals::MEAL_MINUTES;
use meals::{BandMeal, Meal};
use wishes::{Stance, TurnRolls};

/// The cost of a step, as a percentage of `upkeep`.
const STEP_PRICE_PERCENT: u64 = 2;

/// What Wild creatures act by during one minute.
pub(super) struct WildTables {
    inheritance: Inheritance,
    step_cost: u64,
    bite_season_percent: u32,
    /// What a bump wins beyond its cost, by habitat.
    ores: [u64; 4],
}

impl WildTables {
    pub(super) fn new(land: &Land, wild: &Wild) -> Self {
        Self {
            inheritance: wild.inheritance(land),
            step_cost: land.settings.number(Key::Upkeep) * STEP_PRICE_PERCENT / 100,
            bite_season_percent: bites::season_percent(land),
            ores: Habitat::ALL.map(|habitat| land.ore(habitat)),
        }
    }

    #[inline]
    fn ore(&self, rock: u8) -> u64 {
        self.ores[usize::from(rock & 3)]
    }
}

/// Feeds every creature, and then lets each choose its course. The second step reads other bands' blocks.
pub(super) fn feed_and_steer(wild: &mut Wild, land: &mut Land, workers: &Workers) {
    let (grid, draws) = (land.grid, land.draws(Purpose::Instincts));
    let meal = Meal::new(land, wild);
    let (bands, workspace) = (
        &mut wild.creature_lists.bands,
        &mut wild.creature_lists.workspace,
    );
    workspace.prepare(&grid, workers);
    let Workspace {
        scratches, blocks, ..
    } = workspace;
    let stride = blocks::block_stride(&grid);
    blocks.resize(
        stride * (grid.height.div_ceil(BLOCK_SIDE) as usize + 2),
        Block::default(),
    );

    let (mut block_rows, mut pasture_rows) = (cutter(blocks), cutter(&mut wild.pasture.blocks));
    let (mut offsets, terrain) = (cutter(&mut land.cells.ground_offsets), &land.cells.terrain);
    let jobs = bands.iter_mut().enumerate().map(move |(number, band)| {
        let (span, rows) = (grid.span_of_band(number), grid.rows_of_band(number));
        let [top, bottom] = [rows.start, rows.end].map(|row| row.div_ceil(BLOCK_SIDE) as usize);
        BandMeal {
            number,
            band,
            blocks: block_rows((top + 1) * stride..(bottom + 1) * stride),
            pasture: pasture_rows(top * (stride - 2)..bottom * (stride - 2)),
            first_index: span.start,
            terrain: &terrain[span.clone()],
            offsets: offsets(span),
        }
    });
    workers.share(scratches, jobs, |scratch, job| {
        job.run(&meal, &mut scratch.eaters, &mut scratch.tally)
    });
    let senses = Senses {
        meal: &meal,
        blocks,
        cells: &land.cells,
        draws,
    };
    workers.share(scratches, bands.iter_mut(), |_, band| {
        senses.steer(&mut band.creature_list)
    });
}

impl Rules for Genome {
    type Tables = WildTables;

    /// Leaves out those that are digesting, and removes those that have starved.
    #[inline(never)]
    fn list_turns(job: &mut Job<Self>, minute: &Minute<Self>, scratch: &mut WorkerScratch<Self>) {
        let WorkerScratch { turns, tally, .. } = scratch;
        let (terrain, first_index) = (&*job.patch.terrain, job.patch.first_index);
        let (creature_list, gone) = (&mut job.band.creature_list, &mut tally.gone);
        let mut listing = Listing {
            minute,
            first_index: first_index as u32,
            terrain,
            slots: &mut tally.slots,
            starved: gone,
        };
        listing.run(creature_list, turns);
        for &slot in gone.iter() {
            let body = &mut creature_list[slot as usize];
            tally.ends.push(End {
                body: *body,
                way: Way::Starved,
            });
            (
                job.patch.occupants[body.index as usize - first_index],
                body.level,
            ) = (EMPTY, GONE);
        }
    }

    #[inline(always)]
    fn wishes(body: &Body<Self>, minute: &Minute<Self>) -> u16 {
        let dice = TurnRolls(minute.action_draws.draw_at(body.index.into()));
        dice.wishes(body.heredity.genes(), Stance::of(body, minute.laws))
            .0
    }

    fn play_batch(stage: &mut TurnContext<Self>, level: u8, batch: &[Turn]) {
        for turns in batch.chunks(CHUNK) {
            for entry in 0..with_widest_vectors(
                #[inline(always)]
                || stage.roam(level, turns),
            ) {
                stage.deliberate(turns[stage.tally.busy[entry] as usize]);
            }
        }
    }

    fn force(self, effort: u64) -> u64 {
        effort * u64::from(self.genes().get(Gene::Horn) + 1) / 16
    }

    /// A bump yields ore, which refunds its cost with a profit (V9).
    fn reward_bump(stage: &mut TurnContext<Self>, slot: usize, cost: u64) {
        let ore = stage
            .minute
            .tables
            .ore(stage.patch.terrain[stage.cell_of(slot)].rock());
        stage.tally.ledger.foraged += cost;
        stage.creature_list[slot].energy += cost;
        stage.forage(slot, Food::Ore, ore);
    }
}
