//! The clone of the dive that frames step, and the moves that the world's own has yet to make.

use std::sync::Arc;
use std::time::Duration;

use grows_sim::dive::{
    CueKind, Dive, MAX_SWIM_STEPS, Move, Refusal, STEPS_PER_MINUTE, STEPS_PER_SECOND, Sight,
    Steering,
};
use grows_sim::{Command, Hex};

const STEP: Duration = Duration::from_micros(1_000_000 / STEPS_PER_SECOND as u64);

/// What brings the world's dive level with the clone. It keeps its room, so frames allocate nothing.
#[derive(Default)]
pub(crate) struct Backlog {
    entries: Vec<Entry>,
    steps: usize,
}

enum Entry {
    Step(Steering),
    Move(Move),
    Look { around: Hex },
}

impl Backlog {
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

    fn swim(&mut self, steering: Steering) {
        self.steps += 1;
        self.entries.push(Entry::Step(steering));
    }
}

/// The world's dive, which has made every move but those now in the backlog.
pub(crate) struct Handover {
    pub(crate) ticket: u64,
    pub(crate) minute: u32,
    pub(crate) dive: Arc<Dive>,
    /// `None` if the world is as the dive last saw it.
    pub(crate) sight: Option<Arc<Sight>>,
}

pub(crate) struct Helm {
    pub(crate) ticket: u64,
    /// Frames share it, and are mostly dropped before it next changes.
    pub(crate) dive: Arc<Dive>,
    first_minute: u32,
    toward_next_step: Duration,
    /// The number of the last cue that was handed on.
    heard: u64,
}

impl Helm {
    pub(crate) fn new(first: &Handover) -> Self {
        Self {
            ticket: first.ticket,
            dive: Arc::clone(&first.dive),
            first_minute: first.minute,
            heard: first.dive.cues().last().map_or(0, |it| it.number),
            toward_next_step: Duration::ZERO,
        }
    }

    /// The backlog holds no look here: the last one was taken before the world could change again.
    pub(crate) fn adopt(&mut self, handover: Handover, backlog: &mut Backlog) {
        self.dive = handover.dive;
        let dive = Arc::make_mut(&mut self.dive);
        backlog.entries.retain(|entry| match entry {
            Entry::Step(steering) => {
                dive.step(*steering);
                true
            }
            Entry::Move(it) => dive.play(it).is_ok(),
            Entry::Look { .. } => false,
        });
        if let Some(sight) = handover.sight {
            let around = sight.around;
            backlog.entries.push(Entry::Look { around });
            dive.look(sight);
        }
    }

    /// Takes the steps that `elapsed` brings due, and says how many minutes they finish.
    pub(crate) fn swim(
        &mut self,
        elapsed: Duration,
        steering: Steering,
        backlog: &mut Backlog,
    ) -> u32 {
        self.toward_next_step += elapsed;
        let mut minutes = 0;
        while let Some(rest) = self.toward_next_step.checked_sub(STEP) {
            self.toward_next_step = rest;
            // After a real minute with no word from the world, the cell waits for it.
            if backlog.steps < MAX_SWIM_STEPS {
                Arc::make_mut(&mut self.dive).step(steering);
                backlog.swim(steering);
                minutes += u32::from(self.dive.steps().is_multiple_of(STEPS_PER_MINUTE.into()));
            }
        }
        minutes
    }

    pub(crate) fn play(&mut self, it: Move, backlog: &mut Backlog) -> Result<(), Refusal> {
        Arc::make_mut(&mut self.dive).play(&it)?;
        backlog.entries.push(Entry::Move(it));
        Ok(())
    }

    /// Those not yet handed on. A handover brings the old ones again.
    pub(crate) fn take_cues(&mut self) -> impl ExactSizeIterator<Item = CueKind> {
        let cues = self.dive.cues();
        let fresh = &cues[cues.partition_point(|it| it.number <= self.heard)..];
        self.heard = cues.last().map_or(0, |it| it.number);
        fresh.iter().map(|it| it.kind)
    }

    pub(crate) fn step_fraction(&self) -> f32 {
        self.toward_next_step.div_duration_f32(STEP)
    }

    /// Draws creatures where the dive has them. Those of its first minute were already on their way.
    pub(crate) fn tick_fraction(&self, minute: u32) -> Option<f32> {
        let steps = self.dive.minute_steps() as f32 + self.step_fraction();
        (minute != self.first_minute).then(|| (steps / STEPS_PER_MINUTE as f32).min(1.0))
    }
}
