//! The thread that compresses and writes saves and snapshots, one job after another.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use super::save_job::ignoring_panics;
use crate::Scheduling;

type Job = Box<dyn FnOnce() + Send>;

/// Dropping it waits for the queued jobs.
pub(crate) enum SaveWriter {
    Thread(Option<(Sender<Job>, JoinHandle<()>)>),
    /// Runs each job at once on the caller's thread, for manual scheduling.
    Caller(Box<dyn Fn(Job) + Send + Sync>),
}

impl SaveWriter {
    pub(crate) fn start(
        scheduling: Scheduling,
        after_each_job: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let run = move |job: Job| {
            ignoring_panics(job);
            after_each_job();
        };
        if scheduling == Scheduling::Manual {
            return Ok(Self::Caller(Box::new(run)));
        }
        let (sender, jobs) = mpsc::channel();
        let thread = grows_threads::spawn("save writer", move || jobs.into_iter().for_each(run))?;
        Ok(Self::Thread(Some((sender, thread))))
    }

    pub(super) fn give(&self, job: impl FnOnce() + Send + 'static) {
        match self {
            Self::Thread(Some((jobs, _))) => {
                jobs.send(Box::new(job)).expect("the thread catches panics")
            }
            Self::Thread(None) => {}
            Self::Caller(run) => run(Box::new(job)),
        }
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        if let Self::Thread(thread) = self
            && let Some((jobs, thread)) = thread.take()
        {
            drop(jobs);
            _ = thread.join();
        }
    }
}
