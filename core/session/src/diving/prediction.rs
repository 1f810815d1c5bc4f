//! The predicted copy of the dive, and the inputs that the world has yet to apply to its own.

use std::sync::Arc;
use std::time::Duration;

use grows_sim::dive::{
    CueKind, Dive, MAX_SWIM_STEPS, Move, Refusal, STEPS_PER_MINUTE, STEPS_PER_SECOND, Sight,
    Steering,
};
use grows_sim::{Command, Hex};

const STEP: Duration = Duration::from_micros(1_000_000 / STEPS_PER_SECOND as u64);

/// Inputs that were predicted, but not yet applied to the world. It keeps its capacity, so frames allocate
/// nothing.
#[derive(Default)]
pub(crate) struct PendingInputs {
    entries: Vec<Entry>,
    steps: usize,
}

enum Entry {
    Step(Steering),
    Move(Move),
    Look { around: Hex },
}

impl PendingInputs {
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn take(&mut self) -> Vec<Command> {
        self.steps = 0;
        let mut commands = Vec::new();
        for entry in self.entries.drain(..) {
            match (entry, commands.last_mut()) {
                (Entry::Step(it), Some(Command::Cell(Move::Swim(steps)))) => steps.push(it),
                (Entry::Step(it), _) => commands.push(Command::Cell(Move::Swim(vec![it]))),
                (Entry::Move(it), _) => commands.push(Command::Cell(it)),
                (Entry::Look { around }, _) => commands.push(Command::Look { around }),
            }
        }
        commands
    }
}

/// The authoritative dive, sent to the frame thread. It includes every input that is no longer pending.
pub(crate) struct Reconciliation {
    pub(crate) request_id: u64,
    pub(crate) minute: u32,
    pub(crate) dive: Arc<Dive>,
    /// The cell's new surroundings, or `None` if they have not changed.
    pub(crate) sight: Option<Arc<Sight>>,
}

pub(crate) struct PredictedDive {
    pub(crate) request_id: u64,
    /// Copy-on-write. Frames share it, but are usually dropped before the next step.
    pub(crate) dive: Arc<Dive>,
    first_minute: u32,
    toward_next_step: Duration,
    /// The number of the last cue returned by `take_cues`.
    heard: u64,
}

impl PredictedDive {
    pub(crate) fn new(first: &Reconciliation) -> Self {
        Self {
            request_id: first.request_id,
            dive: Arc::clone(&first.dive),
            first_minute: first.minute,
            heard: first.dive.cues().last().map_or(0, |it| it.number),
            toward_next_step: Duration::ZERO,
        }
    }

    /// Starts again from the world's dive, and replays the pending inputs on it. Any `Look` among them is
    /// stale.
    pub(crate) fn adopt(&mut self, reconciliation: Reconciliation, pending: &mut PendingInputs) {
        self.dive = reconciliation.dive;
        let dive = Arc::make_mut(&mut self.dive);
        pending.entries.retain(|entry| match entry {
            Entry::Step(steering) => {
                dive.step(*steering);
                true
            }
            Entry::Move(it) => dive.play(it).is_ok(),
            Entry::Look { .. } => false,
        });
        if let Some(sight) = reconciliation.sight {
            let around = sight.around;
            pending.entries.push(Entry::Look { around });
            dive.look(sight);
        }
    }

    /// Runs the fixed time steps that are due, and returns how many game minutes they complete.
    pub(crate) fn swim(
        &mut self,
        elapsed: Duration,
        steering: Steering,
        pending: &mut PendingInputs,
    ) -> u32 {
        self.toward_next_step += elapsed;
        let mut minutes = 0;
        while let Some(rest) = self.toward_next_step.checked_sub(STEP) {
            self.toward_next_step = rest;
            // The prediction runs at most about a real minute ahead of the world.
            if pending.steps < MAX_SWIM_STEPS {
                Arc::make_mut(&mut self.dive).step(steering);
                pending.steps += 1;
                pending.entries.push(Entry::Step(steering));
                minutes += u32::from(self.dive.steps().is_multiple_of(STEPS_PER_MINUTE.into()));
            }
        }
        minutes
    }

    pub(crate) fn play(&mut self, it: Move, pending: &mut PendingInputs) -> Result<(), Refusal> {
        Arc::make_mut(&mut self.dive).play(&it)?;
        pending.entries.push(Entry::Move(it));
        Ok(())
    }

    /// The cues not yet returned. A reconciliation repeats old ones, which are skipped by number.
    pub(crate) fn take_cues(&mut self) -> impl ExactSizeIterator<Item = CueKind> {
        let cues = self.dive.cues();
        let fresh = &cues[cues.partition_point(|it| it.number <= self.heard)..];
        self.heard = cues.last().map_or(0, |it| it.number);
        fresh.iter().map(|it| it.kind)
    }

    pub(crate) fn step_fraction(&self) -> f32 {
        self.toward_next_step.div_duration_f32(STEP)
    }

    /// How far through their minute creatures are drawn, to match where the dive has them. `None` in the
    /// dive's first minute, whose animation had already begun.
    pub(crate) fn tick_fraction(&self, minute: u32) -> Option<f32> {
        let steps = self.dive.minute_steps() as f32 + self.step_fraction();
        (minute != self.first_minute).then(|| (steps / STEPS_PER_MINUTE as f32).min(1.0))
    }
}
