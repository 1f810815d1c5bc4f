use std::collections::VecDeque;
use std::sync::Mutex;

use rayon::prelude::*;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WorkersError {
    #[error(
        "the number of threads must be from 1 to {most}, not {0}",
        most = Workers::MAX_THREADS
    )]
    Count(usize),
    #[error("could not start threads: {0}")]
    Start(String),
}

/// A pool of a chosen size, because a phone's slow cores can make many threads slower than two.
/// The number of threads never changes a result.
#[derive(Debug)]
pub struct Workers {
    /// `None` for one thread, when the caller does the work.
    pool: Option<rayon::ThreadPool>,
}

impl Workers {
    pub const MAX_THREADS: usize = 256;

    pub fn new(threads: usize) -> Result<Self, WorkersError> {
        let pool = match threads {
            1 => None,
            2..=Self::MAX_THREADS => Some(
                rayon::ThreadPoolBuilder::new()
                    .num_threads(threads)
                    .thread_name(|number| format!("grows-worker-{number}"))
                    .start_handler(|_| grows_threads::run_behind_frames())
                    .build()
                    .map_err(|error| WorkersError::Start(error.to_string()))?,
            ),
            _ => return Err(WorkersError::Count(threads)),
        };
        Ok(Self { pool })
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool
            .as_ref()
            .map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Runs `work` inside the pool, so that the steps within it do not each wait to wake a thread.
    pub(crate) fn enter<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Does both, side by side if there is a thread to spare.
    pub(crate) fn both(&self, one: impl FnOnce() + Send, other: impl FnOnce() + Send) {
        match &self.pool {
            Some(pool) => pool.join(one, other),
            None => (one(), other()),
        };
    }

    /// Runs every job, giving each thread its own scratch space.
    ///
    /// Work stealing: a thread starts on the same part of the list each time, so that its part of the map
    /// stays in its cache, and then steals from the end of the longest remaining queue.
    pub(crate) fn share<WorkerScratch: Send, Job: Send>(
        &self,
        scratches: &mut [WorkerScratch],
        jobs: impl Iterator<Item = Job>,
        work: impl Fn(&mut WorkerScratch, Job) + Sync,
    ) {
        let Some(pool) = &self.pool else {
            return jobs.for_each(|job| work(&mut scratches[0], job));
        };
        let mut jobs = VecDeque::from_iter(jobs);
        if jobs.len() < 2 {
            return jobs
                .into_iter()
                .for_each(|job| work(&mut scratches[0], job));
        }
        // A thread with no job would only have to be waited for.
        let busy_threads = scratches.len().min(jobs.len());
        let scratches = &mut scratches[..busy_threads];
        let (count, threads) = (jobs.len(), scratches.len());
        let stretches = (0..threads)
            .rev()
            .map(|it| jobs.split_off(count * it / threads));
        let stretches = Mutex::new(Vec::from_iter(stretches));
        let next_job = || {
            let mut stretches = stretches.lock().ok()?;
            let own = stretches
                .get_mut(pool.current_thread_index()? % threads)?
                .pop_front();
            own.or_else(|| stretches.iter_mut().max_by_key(|it| it.len())?.pop_back())
        };
        let drain = |scratch: &mut WorkerScratch| {
            std::iter::from_fn(next_job).for_each(|job| work(scratch, job))
        };
        pool.install(|| scratches.par_iter_mut().for_each(drain));
    }
}
