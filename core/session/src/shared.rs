//! The lock around the [`State`], which callers and the simulation's thread share.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::state::State;

/// The lock is only ever held for bookkeeping, never across a minute, a capture or a file.
pub(crate) struct Shared {
    state: Mutex<State>,
    work: Condvar,
    progress: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            state: Mutex::default(),
            work: Condvar::new(),
            progress: Condvar::new(),
            wake: Box::new(wake),
        }
    }

    /// Ignores poisoning, because a panic is itself reported through the state.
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

    /// Makes a change that shows in the view, and wakes the owner unless it has been woken already.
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
