//! The lock around the [`Desk`], which the shell's threads and the clerk share.
//!
//! It is never held across a file or a minute. A game's own lock may be taken within it.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::clerk::Chore;
use super::desk::Desk;
use crate::simulation::catching_panics;

pub(super) struct Office {
    desk: Mutex<Desk>,
    chores_changed: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Office {
    pub(super) fn new(desk: Desk, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            desk: Mutex::new(desk),
            chores_changed: Condvar::new(),
            wake: Box::new(wake),
        }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a change that the player should see.
    pub(super) fn change(&self, change: impl FnOnce(&mut Desk)) {
        let was_woken = self.quietly(|desk| {
            change(desk);
            desk.direct_games();
            desk.watch_for_changes();
            desk.shown_for = None;
            std::mem::replace(&mut desk.woken, true)
        });
        if was_woken == Some(false) {
            (self.wake)();
        }
    }

    /// `None` if it panicked, which the player is then told.
    pub(super) fn quietly<T>(&self, work: impl FnOnce(&mut Desk) -> T) -> Option<T> {
        let mut desk = self.lock();
        let autosave_due = desk.autosave_timer.due();
        let outcome = catching_panics(|| work(&mut desk));
        if let Err(cause) = &outcome {
            desk.fail(cause);
        }
        if !desk.chores.is_empty() || desk.autosave_timer.due() != autosave_due {
            self.chores_changed.notify_all();
        }
        drop(desk);
        if outcome.is_err() {
            (self.wake)();
        }
        outcome.ok()
    }

    /// Marks the last chore as done, and waits for another, or until an autosave is due.
    pub(super) fn next_chore(&self) -> Option<Chore> {
        let mut desk = self.lock();
        desk.clerk_is_busy = false;
        self.chores_changed.notify_all();
        while desk.chores.is_empty() {
            let timeout = desk.autosave_timer.time_left().unwrap_or(Duration::MAX);
            let waited = self.chores_changed.wait_timeout(desk, timeout);
            desk = waited.unwrap_or_else(PoisonError::into_inner).0;
            desk.autosave_if_due();
        }
        let chore = desk.chores.pop_front();
        let chore = chore.filter(|chore| !matches!(chore, Chore::Quit));
        desk.clerk_is_busy = chore.is_some();
        chore
    }

    pub(super) fn wait_for_chores(&self, timeout: Duration) -> bool {
        let is_busy = |desk: &mut Desk| desk.clerk_is_busy || !desk.chores.is_empty();
        let waited = self
            .chores_changed
            .wait_timeout_while(self.lock(), timeout, is_busy);
        !waited.unwrap_or_else(PoisonError::into_inner).1.timed_out()
    }
}
