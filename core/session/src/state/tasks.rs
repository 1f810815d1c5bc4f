//! The queue of tasks for the simulation's thread.

use std::fs::File;
use std::sync::mpsc::Sender;

use grows_save::SavePlace;
use grows_sim::{Command, Hex, LineageId};

use super::State;
use crate::pace::Pace;
use crate::{
    Opened, RewindStore, Rewinding, SeekTarget, SeekWarning, SessionError, SessionEvent, Source,
    Speed, serial,
};

/// Work that needs the world, done in the order it was asked for.
pub(crate) enum Task {
    Open(OpenRequest, Reply<Opened>),
    Save(SaveRequest),
    Export(ExportRequest),
    WriterFinished,
    Step,
    Apply(Command),
    /// More brush commands for the stroke in progress.
    Dab(Vec<Command>),
    EndStroke,
    CancelStroke,
    Dive(DiveRequest),
    /// Applies the dive's pending inputs now, so that a quest can react even while paused.
    CatchUp,
    Surface {
        request_id: u64,
    },
    Seek(SeekRequest),
    FlyToLineage(LineageId),
    Close,
    /// Lets tests exercise the handling of panics.
    #[cfg(test)]
    Panic,
}

pub(crate) type Reply<T> = Sender<Result<T, SessionError>>;

pub(crate) struct OpenRequest {
    pub(crate) id: u64,
    pub(crate) source: Source,
    pub(crate) store: RewindStore,
}

pub(crate) struct DiveRequest {
    pub(crate) id: u64,
    pub(crate) at: Option<Hex>,
    /// The hex at the centre of the view, used if there is no `at` and no cell yet.
    pub(crate) middle: Hex,
}

#[derive(Clone, Copy)]
pub(crate) struct SeekRequest {
    pub(crate) id: u64,
    pub(crate) aim: SeekTarget,
    /// If true, a long undo or a slow replay is reported as a warning instead of being started.
    pub(crate) asks_first: bool,
}

pub(crate) struct SaveRequest {
    pub(crate) place: SavePlace,
    pub(crate) reply: Reply<()>,
}

pub(crate) struct ExportRequest {
    pub(crate) file: File,
    pub(crate) name: String,
    pub(crate) reply: Reply<()>,
}

/// The world that is being opened. An `Open` task with another request id has been cancelled.
pub(crate) struct Opening {
    pub(crate) request_id: u64,
    pub(crate) percent: Option<u8>,
    /// The player paused or resumed while it opened, which overrides the save's pause state.
    pub(crate) pause_chosen: bool,
}

impl Task {
    fn leaves_world_to_a_seek(&self) -> bool {
        matches!(self, Self::Seek(_) | Self::WriterFinished)
    }

    fn is_an_edit(&self) -> bool {
        matches!(
            self,
            Self::Step | Self::Apply(_) | Self::EndStroke | Self::CatchUp | Self::Surface { .. }
        )
    }

    /// Saves go ahead during a replay: it may be long, and an app that is leaving the screen cannot wait.
    pub(crate) fn overtakes_a_replay(&self) -> bool {
        matches!(self, Self::Save(_) | Self::Export(_) | Self::WriterFinished)
    }
}

impl State {
    pub(crate) fn queue(&mut self, task: Task) {
        if matches!(task, Task::Open(..) | Task::Close) {
            self.cancel_rewind();
        }
        self.edits += u64::from(task.is_an_edit());
        self.tasks.push_back(task);
        self.unfinished_tasks += 1;
    }

    pub(crate) fn open(&mut self, source: Source, store: RewindStore, reply: Reply<Opened>) {
        self.interrupt_stroke();
        if !matches!(source, Source::Load(_)) {
            // New worlds start slowly, so that the player sees the cradles before they break.
            self.speed = self.speed.min(Speed::Normal);
        }
        let id = serial::unique();
        self.opening = Some(Opening {
            request_id: id,
            percent: None,
            pause_chosen: false,
        });
        self.pace = Pace::default();
        self.queue(Task::Open(OpenRequest { id, source, store }, reply));
    }

    pub(crate) fn save(&mut self, request: SaveRequest) {
        self.unfinished_saves += 1;
        self.queue(Task::Save(request));
    }

    /// A finished quest's world cannot be changed.
    pub(super) fn may_change_world(&self) -> bool {
        !self.ended || self.opening.is_some()
    }

    pub(crate) fn seek(&mut self, aim: SeekTarget, asks_first: bool) {
        if !self.may_change_world() || (self.quest().is_some() && self.opening.is_none()) {
            return;
        }
        self.surface();
        let to_minute = match aim {
            SeekTarget::Minute(minute) => {
                if self.tasks.iter().all(Task::leaves_world_to_a_seek) {
                    self.cancel_rewind();
                }
                let timeline = self.world_view.as_ref().map(|it| (it.minute, &it.timeline));
                timeline.map_or(minute, |(now, it)| {
                    let latest = it.future_minute.unwrap_or(now);
                    minute.min(latest).max(it.earliest_minute.min(now))
                })
            }
            SeekTarget::Start => 0,
            SeekTarget::BeforeLastEdit | SeekTarget::AfterNextEdit => {
                self.world_view.as_ref().map_or(0, |it| it.minute)
            }
        };
        self.set_paused(true);
        self.rewinding.get_or_insert(Rewinding {
            to_minute,
            percent: 0,
        });
        self.queue(Task::Seek(SeekRequest {
            id: serial::unique(),
            aim,
            asks_first,
        }));
    }

    /// Asks the player to confirm a seek, and cancels any seeks queued after it.
    pub(crate) fn warn_of_seek(&mut self, request_id: u64, warning: SeekWarning) {
        if self.wants_seek(request_id) {
            self.cancel_rewind();
            self.report(SessionEvent::SeekNeedsConfirming(warning));
        }
    }

    pub(super) fn cancel_rewind(&mut self) {
        self.seeks_wanted_from = serial::unique();
        self.rewinding = None;
    }

    pub(crate) fn wants_seek(&self, request_id: u64) -> bool {
        request_id > self.seeks_wanted_from && !self.quitting
    }

    pub(crate) fn end_seek(&mut self) {
        let is_wanted = |task: &Task| matches!(task, Task::Seek(it) if self.wants_seek(it.id));
        if !self.tasks.iter().any(is_wanted) {
            self.rewinding = None;
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        self.quitting
            || self.replaying
            || !self.tasks.is_empty()
            || self.minute_is_due()
            || self.view_is_stale()
    }

    pub(crate) fn has_finished_tasks(&self) -> bool {
        self.unfinished_tasks == 0 && self.unfinished_saves == 0
    }

    pub(crate) fn is_settled(&self) -> bool {
        let is_busy = self.ticking || self.writing || self.has_work();
        self.has_finished_tasks() && (self.runs_unpaced() || !is_busy)
    }
}
