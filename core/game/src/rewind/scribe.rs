//! The thread that compresses and writes, one job after another.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use crate::simulation::catching_panics;

type Job = Box<dyn FnOnce() + Send>;

/// Dropping it finishes its jobs.
pub(crate) struct Scribe(Option<(Sender<Job>, JoinHandle<()>)>);

impl Scribe {
    pub(crate) fn start(after_each_job: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        let work = move || {
            for job in jobs {
                if let Err(cause) = catching_panics(job) {
                    ::log::error!("cannot keep the past: {cause}");
                }
                after_each_job();
            }
        };
        let thread = grows_threads::spawn("scribe", work)?;
        Ok(Self(Some((sender, thread))))
    }

    pub(super) fn give(&self, job: impl FnOnce() + Send + 'static) {
        if let Some((jobs, _)) = &self.0 {
            jobs.send(Box::new(job)).expect("it outlives any panic");
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}
