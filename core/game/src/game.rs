//! The handle that a shell holds.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use grows_sim::Workers;

use crate::simulation::Simulation;
use crate::state::State;
use crate::{Event, Frame, Happening, ViewModel};

/// A phone's slow cores make a wider pool slower, not faster.
const MOST_THREADS_UNASKED: usize = 4;

/// One game in progress. Any thread may call it, and only [`Game::settle`] ever waits.
///
/// Dropping it finishes the saves that were asked for.
pub struct Game {
    pub(crate) shared: Arc<Shared>,
    simulation: Option<JoinHandle<()>>,
}

impl Game {
    /// A game with no world yet, which will play minutes on `threads` threads.
    ///
    /// `wake` is called, on any thread, when there is something new to draw or show. It should
    /// only schedule a call of [`Game::frame`] and [`Game::view_model`]; it is not called again
    /// until one of them has been.
    pub fn new(threads: usize, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let workers = Workers::new(threads).map_err(io::Error::other)?;
        let shared = Arc::new(Shared {
            state: Mutex::default(),
            work: Condvar::new(),
            progress: Condvar::new(),
            wake: Box::new(wake),
        });
        let simulation = Simulation::new(Arc::clone(&shared), workers)?;
        let thread = grows_threads::spawn("simulation", || simulation.run())?;
        Ok(Self {
            shared,
            simulation: Some(thread),
        })
    }

    /// A number of threads that suits this device, and leaves a core for drawing.
    pub fn suggested_threads() -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        (cores - 1).clamp(1, MOST_THREADS_UNASKED)
    }

    pub fn send(&self, event: Event) {
        match event {
            // Frames are on their way already, and these come by the hundred.
            Event::Thumb { .. } | Event::Lift { .. } | Event::Steer { .. } => {
                self.shared.lock().apply(event);
            }
            _ => self.shared.announce(|state| state.apply(event)),
        }
    }

    /// Moves the clock and the camera on to `now`, which is read from any steady clock.
    pub fn frame(&self, now: Duration) -> Frame {
        let (frame, has_news) = self.shared.change(|state| {
            state.woken = false;
            state.frame(now)
        });
        if has_news {
            self.shared.announce(|_| {});
        }
        frame
    }

    /// What has happened since the last call, oldest first. Only the latest 64 are kept.
    pub fn take_happenings(&self) -> Vec<Happening> {
        self.shared.lock().take_happenings()
    }

    pub fn view_model(&self) -> ViewModel {
        let mut state = self.shared.lock();
        state.woken = false;
        ViewModel::of(&state)
    }

    /// Waits until all that was asked for is done: openings, saves, and the minutes that are due.
    pub fn settle(&self) {
        drop(self.shared.wait_until(State::is_settled));
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.shared.change(|state| {
            state.quitting = true;
            state.opening = None;
        });
        if self
            .simulation
            .take()
            .is_some_and(|thread| thread.join().is_err())
        {
            log::error!("the simulation's thread had died");
        }
    }
}

/// The lock is only ever held for bookkeeping, never across a minute, a capture or a file.
pub(crate) struct Shared {
    state: Mutex<State>,
    /// Rouses the simulation's thread.
    work: Condvar,
    /// Rouses callers of [`Shared::wait_until`].
    progress: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    /// A panic is reported through the state, so the state must outlive one.
    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn wait_for_work(&self) -> MutexGuard<'_, State> {
        let state = self.work.wait_while(self.lock(), |state| !state.has_work());
        state.unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn wait_until(&self, is_so: fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.progress.wait_while(self.lock(), |state| !is_so(state));
        state.unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state);
        if state.has_work() {
            self.work.notify_one();
        }
        self.progress.notify_all();
        result
    }

    /// Makes a change that the player should see.
    pub(crate) fn announce(&self, change: impl FnOnce(&mut State)) {
        let already_woken = self.change(|state| {
            change(state);
            state.announcements += 1;
            state.quitting || std::mem::replace(&mut state.woken, true)
        });
        if !already_woken {
            (self.wake)();
        }
    }
}
