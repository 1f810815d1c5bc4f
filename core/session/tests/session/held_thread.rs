//! Stopping the simulation's thread in the middle of its work.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use grows_session::{Message, RewindStore, Scheduling, SessionView, Source};
use grows_sim::Settings;

use crate::shell::{Shell, repeat_until};

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn is_simulation_thread() -> bool {
    std::thread::current().name() == Some("simulation")
}

/// A session on real threads whose simulation, once armed, stops at its next wake until it is released.
pub(crate) struct HeldThread {
    /// Dropped first, so that a failed test does not wait for ever on a held thread.
    release: mpsc::Sender<()>,
    pub shell: Shell,
    armed: Arc<AtomicBool>,
    held: mpsc::Receiver<()>,
}

impl HeldThread {
    pub(crate) fn playing(settings: Settings, store: RewindStore) -> Self {
        let armed = Arc::new(AtomicBool::new(false));
        let ((tell_held, held), (release, released)) = (mpsc::channel(), mpsc::channel());
        let (trap, released) = (Arc::clone(&armed), Mutex::new(released));
        let shell = Shell::new(Scheduling::Threads, move || {
            if is_simulation_thread() && trap.swap(false, SeqCst) {
                tell_held.send(()).unwrap();
                released.lock().unwrap().recv().unwrap();
            }
        });
        let shell = shell.opened_paused(store, Source::Generate(settings));
        shell.send([Message::Resume]);
        Self {
            shell,
            armed,
            held,
            release,
        }
    }

    /// Shows frames, without waiting for anything, until the simulation is held.
    pub(crate) fn hold(&mut self) {
        self.armed.store(true, SeqCst);
        repeat_until(100_000, || {
            self.shell.now += Duration::from_millis(1);
            self.shell.session.frame(self.shell.now);
            self.held.recv_timeout(Duration::from_micros(500)).is_ok()
        });
    }

    pub(crate) fn release(&self) {
        self.release.send(()).unwrap();
    }

    /// Releases the simulation, and holds it again at its next wake.
    pub(crate) fn next_wake(&self) -> SessionView {
        self.shell.session.rearm_wake();
        self.armed.store(true, SeqCst);
        self.release();
        self.held.recv_timeout(PATIENCE).unwrap();
        self.shell.view()
    }
}
