mod choice;
mod wishes;

use std::sync::Arc;

use super::band::Job;
use super::order::Turn;
use super::turn_context::{ShortSlot, Tally, TurnContext};
use super::{Minute, Rules, WorkerScratch, Workspace};
use crate::cells::TerrainFields;
use crate::creature::{Act, Body};
use crate::random::Purpose;
use crate::world::Land;
pub(super) use choice::Choices;
use wishes::Odds;

/// The tables that Classic creatures decide by during one minute.
pub(super) struct ClassicTables {
    odds: Odds,
    choices: Arc<Choices>,
}

impl ClassicTables {
    pub(super) fn new(land: &Land, workspace: &mut Workspace<()>) -> Self {
        let choices = || Arc::new(Choices::new(&land.grid));
        Self {
            odds: Odds::new(&land.laws, land.draws(Purpose::Actions)),
            choices: Arc::clone(workspace.choices.get_or_insert_with(choices)),
        }
    }
}

impl Rules for () {
    type Tables = ClassicTables;

    /// Each creature absorbs sunlight (E5) and trades heat with its ground (E6).
    #[inline(never)]
    fn list_turns(job: &mut Job<()>, minute: &Minute<()>, scratch: &mut WorkerScratch<()>) {
        job.wake_tiles();
        let Tally { ledger, slots, .. } = &mut scratch.tally;
        let (laws, rocks, first_index) = (minute.laws, &minute.ground.rocks, job.patch.first_index);
        let offsets = &mut *job.offsets;
        let (terrain, slots) = (
            &job.patch.terrain[..offsets.len()],
            &mut slots[..offsets.len()],
        );
        let mut spilled = 0;
        for (slot, body) in job.band.creature_list.iter_mut().enumerate() {
            let (cell, level) = (body.index as usize - first_index, body.level);
            let offered = body.energy + minute.absorbed;
            let energy = offered.min(laws.max_energy(level));
            spilled += offered - energy;

            let offset = offsets[cell];
            let ground_temperature = rocks[usize::from(terrain[cell].rock())].temperature(offset);
            let flow = laws.heat_flow(laws.temperature(level, energy), ground_temperature);
            (body.energy, body.act) = (energy.wrapping_sub(flow as u64), Act::Due);
            (offsets[cell], slots[cell]) = (offset + flow as i16, slot as ShortSlot);
        }
        let odds = minute.tables.odds;
        scratch
            .turns
            .list(&mut job.band.creature_list, |body, slot| {
                let cell = body.index as usize - first_index;
                Some(Turn::new(
                    body,
                    slot,
                    cell,
                    terrain[cell],
                    odds.wishes(body, laws),
                ))
            });
        ledger.sun += minute.absorbed * job.band.creature_list.len() as u64;
        ledger.spilled += spilled;
    }

    #[inline(always)]
    fn wishes(body: &Body, minute: &Minute<()>) -> u16 {
        minute.tables.odds.wishes(body, minute.laws)
    }

    fn play_batch(stage: &mut TurnContext<()>, level: u8, batch: &[Turn]) {
        stage.play_batch(level, batch);
    }

    fn force(self, effort: u64) -> u64 {
        effort
    }

    fn reward_bump(_: &mut TurnContext<()>, _: usize, _: u64) {}
}
