//! Saving when the window is taken away, and nobody can be asked.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow};
use grows_game::app::App;

use super::files::save_to_new_file;
use crate::warn;

/// Static because an exit handler takes no argument. Its lock makes a second caller wait for the first.
static PENDING: Mutex<Option<(Arc<App>, PathBuf)>> = Mutex::new(None);

/// Has [`perform`] called on a signal, and when the display goes.
pub(super) fn arrange(app: &Arc<App>, working_folder: PathBuf) -> Result<()> {
    *PENDING.lock().unwrap_or_else(PoisonError::into_inner) =
        Some((Arc::clone(app), working_folder));
    #[cfg(unix)]
    {
        extern "C" fn on_exit() {
            perform_and_report();
        }
        crate::signals::on_stop(perform_and_report)?;
        // Xlib ends the process with `exit` when its server goes, as it does at a logout.
        #[expect(
            unsafe_code,
            reason = "the C library's exit handlers have no safe interface"
        )]
        // SAFETY: the handler is a plain function that lives as long as the process.
        unsafe {
            libc::atexit(on_exit)
        };
    }
    Ok(())
}

pub(super) fn perform_and_report() {
    if let Err(error) = perform() {
        warn(format_args!("error: {error:#}"));
    }
}

/// Only the first call does anything. If the app's folder fails, it tries the working folder.
pub(super) fn perform() -> Result<()> {
    let mut pending = PENDING.lock().unwrap_or_else(PoisonError::into_inner);
    let Some((app, working_folder)) = pending.take() else {
        return Ok(());
    };
    app.save_for_exit().map_err(|cause| {
        // Whoever has chosen to quit without saving wants no stray file.
        match (!app.may_quit()).then(|| save_to_new_file(&app, &working_folder)) {
            Some(Ok(file)) => anyhow!("{cause}. The world is saved as {} instead", file.display()),
            _ => anyhow!(cause),
        }
    })
}
