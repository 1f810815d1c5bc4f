mod deeds;
mod living;
mod roaming;
mod wishes;

use super::band::Job;
use super::order::Turn;
use super::turn_context::TurnContext;
use super::{Minute, Rules, WorkerScratch};
use crate::Gene;
use crate::cells::TerrainFields;
use crate::creature::Body;
use crate::wild::climate::Climate;
use crate::wild::genome::Genome;
pub(super) use living::Crowds;
use wishes::TurnRolls;

impl Rules for Genome {
    type Climate = Climate;

    fn take_heat(job: &mut Job<Self>, minute: &Minute<Self>, scratch: &mut WorkerScratch<Self>) {
        job.live(minute, scratch);
    }

    #[inline(always)]
    fn wishes(body: &Body<Self>, minute: &Minute<Self>) -> u16 {
        let dice = TurnRolls(minute.action_draws.draw_at(body.index.into()));
        dice.wishes(body, minute.laws.max_energy(body.level)).0
    }

    fn play_batch(stage: &mut TurnContext<Self>, level: u8, batch: &[Turn]) {
        for entry in 0..stage.roam(level, batch) {
            stage.deliberate(stage.tally.busy[entry] as usize);
        }
    }

    fn force(self, effort: u64) -> u64 {
        effort * u64::from(self.genes().get(Gene::Horn) + 1) / 16
    }

    /// A bump yields ore, which refunds its cost with a profit (V5).
    fn reward_bump(stage: &mut TurnContext<Self>, slot: usize, cost: u64) {
        let rock = stage.patch.terrain[stage.cell_of(slot)].rock();
        stage.forage(slot, cost + stage.minute.climate.ore(rock));
    }
}
