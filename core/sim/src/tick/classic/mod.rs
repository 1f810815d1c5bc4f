mod choice;
mod heat;
mod wishes;

use std::sync::Arc;

use super::band::Job;
use super::order::Turn;
use super::turn_context::{Tally, TurnContext};
use super::{Minute, Rules, WorkerScratch};
use crate::creature::Body;
pub(super) use choice::Choices;
use heat::Warming;

impl Rules for () {
    type Tables = Arc<Choices>;

    fn list_turns(job: &mut Job<()>, minute: &Minute<()>, scratch: &mut WorkerScratch<()>) {
        job.wake_tiles();
        let Tally { ledger, slots, .. } = &mut scratch.tally;
        let mut warming = Warming {
            minute,
            first_index: job.patch.first_index as u32,
            terrain: job.patch.terrain,
            offsets: job.offsets,
            slots,
            turns: &mut scratch.turns,
            spilled: 0,
        };
        warming.run(&mut job.band.creature_list);
        ledger.sun += minute.absorbed * job.band.creature_list.len() as u64;
        ledger.spilled += warming.spilled;
    }

    #[inline(always)]
    fn wishes(body: &Body, minute: &Minute<()>) -> u16 {
        let (laws, draw) = (minute.laws, minute.action_draws.draw_at(body.index.into()));
        let is_warm = body.energy >= laws.energy_to_lay(body.level);
        wishes::wishes(laws, draw, is_warm, body.head().into()) as u16
    }

    fn play_batch(stage: &mut TurnContext<()>, level: u8, batch: &[Turn]) {
        stage.play_batch(level, batch);
    }

    fn force(self, effort: u64) -> u64 {
        effort
    }

    fn reward_bump(_: &mut TurnContext<()>, _: usize, _: u64) {}
}
