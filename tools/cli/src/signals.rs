//! Ctrl-C and the other requests to stop, put off until what would be lost has been saved.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

#[cfg(unix)]
const STOP_SIGNALS: [i32; 3] = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const STOP_SIGNALS: [i32; 2] = [SIGINT, SIGTERM];

/// `nohup` and a script's `&` start a program with some of them ignored, and those must stay so.
fn handled_signals() -> impl Iterator<Item = i32> {
    STOP_SIGNALS.into_iter().filter(|&it| !is_ignored(it))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "signal-hook cannot ask how a signal is handled")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_signal: i32) -> bool {
    false
}

/// The signal that has come, if any.
#[derive(Default)]
pub(crate) struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    /// From now on these signals only set a flag.
    pub(crate) fn catch(&self) -> io::Result<()> {
        for signal in handled_signals() {
            signal_hook::flag::register_usize(signal, Arc::clone(&self.0), signal as usize)?;
        }
        Ok(())
    }

    pub(crate) fn was_received(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Ends the process as the signal would have, so that a script which runs it stops too.
    pub(crate) fn reraise(&self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => signal_hook::low_level::emulate_default_handler(signal as i32),
        }
    }
}

/// On such a signal, calls `finish` on a thread of its own and then ends the process as the signal would have.
#[cfg(unix)]
pub(crate) fn on_stop(finish: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(handled_signals())?;
    let wait = move || {
        if let Some(signal) = signals.forever().next() {
            finish();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new()
        .name("signals".into())
        .spawn(wait)
        .map(drop)
}
