use std::ops::Range;

use grows_sim::Command;
use grows_sim::dive::Move;

use super::Moment;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Logged {
    pub minute: u32,
    /// Whether this command starts an undo step ("act"): a stroke, a dive or a single command.
    pub starts_act: bool,
    pub command: Command,
}

impl Logged {
    pub(super) fn heap_bytes(&self) -> usize {
        match &self.command {
            Command::Release { design, .. } => design.name.len(),
            Command::Cell(Move::Swim(steps)) => size_of_val(&steps[..]),
            _ => 0,
        }
    }
}

#[derive(Clone)]
pub(super) struct Log {
    /// The log is complete from this moment on.
    pub start: Moment,
    entries: Vec<Logged>,
    heap_bytes: usize,
}

impl Log {
    pub(super) fn starting_at(start: Moment) -> Self {
        Self {
            start,
            entries: Vec::new(),
            heap_bytes: 0,
        }
    }

    pub(super) fn entries(&self) -> &[Logged] {
        &self.entries
    }

    pub(super) fn push(&mut self, mut entry: Logged) {
        match &mut entry.command {
            Command::Release { design, .. } => design.name.shrink_to_fit(),
            Command::Cell(Move::Swim(steps)) => steps.shrink_to_fit(),
            _ => {}
        }
        self.heap_bytes += entry.heap_bytes();
        self.entries.push(entry);
    }

    pub(super) fn before(&self, moment: Moment) -> &[Logged] {
        let count = moment.commands.saturating_sub(self.start.commands);
        &self.entries[..count.min(self.entries.len() as u64) as usize]
    }

    pub(super) fn between(&self, from: Moment, to: Moment) -> &[Logged] {
        &self.before(to)[self.before(from.min(to)).len()..]
    }

    /// The moment after the last command of `minute`.
    pub(super) fn end_of(&self, minute: u32) -> Moment {
        let count = self.entries.partition_point(|it| it.minute <= minute);
        self.moment_after(count, minute)
    }

    fn moment_after(&self, entries: usize, minute: u32) -> Moment {
        let commands = self.start.commands + entries as u64;
        Moment { minute, commands }
    }

    pub(super) fn passes_through(&self, moment: Moment) -> bool {
        let earlier = self.entries.partition_point(|it| it.minute < moment.minute);
        let counts = self.start.commands + earlier as u64..=self.end_of(moment.minute).commands;
        moment >= self.start && counts.contains(&moment.commands)
    }

    pub(super) fn before_last_act(&self, now: Moment) -> Option<Moment> {
        let count = self.before(now).iter().rposition(|it| it.starts_act)?;
        Some(self.moment_after(count, self.entries[count].minute))
    }

    /// The target of a redo: just before the act after next. `None` if fewer than two acts lie ahead.
    pub(super) fn after_next_act(&self, now: Moment) -> Option<Moment> {
        let ahead = self.entries.iter().enumerate().skip(self.before(now).len());
        let (count, entry) = ahead.filter(|it| it.1.starts_act).nth(1)?;
        Some(self.moment_after(count, entry.minute))
    }

    pub(super) fn forget_after(&mut self, moment: Moment) {
        self.forget(self.before(moment).len()..self.entries.len());
        self.start = self.start.min(moment);
    }

    pub(super) fn forget_before(&mut self, moment: Moment) {
        self.forget(0..self.before(moment).len());
        self.shrink_to_fit();
        self.start = moment;
    }

    fn forget(&mut self, places: Range<usize>) {
        let forgotten = self.entries.drain(places);
        self.heap_bytes -= forgotten.map(|it| it.heap_bytes()).sum::<usize>();
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
    }

    pub(super) fn memory_bytes(&self) -> u64 {
        (self.entries.capacity() * size_of::<Logged>() + self.heap_bytes) as u64
    }

    /// Like `memory_bytes`, without the vector's spare capacity.
    pub(super) fn least_memory_bytes(&self) -> u64 {
        (size_of_val(self.entries()) + self.heap_bytes) as u64
    }
}
