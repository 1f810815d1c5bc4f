//! What a shell draws through. The main thread only leaves requests here, and the one that draws takes them up.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use grows_render::{Frame, RenderError};

use crate::engine::Engine;
use crate::native_window::{self, Window};
use crate::stage::Stage;

/// How long `detach` waits for a frame under way. One that takes longer lets go of the window itself.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Keep one for the life of the process. Any thread may call it.
#[derive(Default, uniffi::Object)]
pub(crate) struct Display {
    /// Never locked for longer than it takes to move a value.
    requests: Mutex<Requests>,
    stage_is_back: Condvar,
}

#[derive(Default)]
struct Requests {
    /// `None` at first, and while a thread works with it.
    stage: Option<Box<Stage>>,
    is_lent: bool,
    /// A new window, or none in place of the old.
    window: Option<Option<Window>>,
    size_px: Option<(u32, u32)>,
    frames_drawn: u64,
}

#[uniffi::export]
impl Display {
    #[uniffi::constructor]
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Call before the first frame, where the system says how the last process ended.
    pub(crate) fn recall_last_exit(&self, engine: &Engine, was_native_crash: bool) {
        engine.app.recall_last_exit(was_native_crash);
    }

    /// Draws from now on to the window that was last offered, if it was a live one.
    /// Its size is to follow in `resize`. The next `draw` starts the GPU.
    pub(crate) fn attach(&self) {
        self.request_window(native_window::take_offered());
    }

    /// Like `attach`, for iOS: the address is that of a live `CAMetalLayer`, which is then retained.
    /// Other systems have no such window, and draw nothing.
    pub(crate) fn attach_layer(&self, layer_address: u64) {
        self.request_window(Window::of_layer(layer_address));
    }

    pub(crate) fn resize(&self, width_px: u32, height_px: u32) {
        self.requests().size_px = Some((width_px, height_px));
    }

    /// The window may be destroyed once this returns.
    pub(crate) fn detach(&self) {
        self.request_window(None);
        self.with_stage(LONGEST_WAIT, |_| {});
    }

    /// Moves the app on to this time and draws it. Returns whether to call again at the next vsync.
    pub(crate) fn draw(&self, engine: &Engine, time_nanos: u64) -> bool {
        self.prepare(engine);
        self.draw_prepared(engine, time_nanos)
    }

    /// It leaves out the refreshes that were let pass, to spare the device.
    pub(crate) fn frames_drawn(&self) -> u64 {
        self.requests().frames_drawn
    }

    /// The part of `draw` that sets a layer's properties, which UIKit allows only on the main thread.
    /// It builds no shader, and does nothing while a frame is under way.
    pub(crate) fn prepare(&self, engine: &Engine) {
        self.with_stage(Duration::ZERO, |stage| {
            let mut requests = self.requests();
            // A size belongs to the newest window, which may have come only just now.
            let is_for_this_window = requests.window.is_none();
            let size_px = requests.size_px.take_if(|_| is_for_this_window);
            drop(requests);
            stage.resize(size_px.unwrap_or_default());
            stage.connect(&engine.app);
        });
    }

    /// The rest of `draw`, which may wait for the screen.
    pub(crate) fn draw_prepared(&self, engine: &Engine, time_nanos: u64) -> bool {
        let Some(frame) = engine.app.frame(Duration::from_nanos(time_nanos)) else {
            return true;
        };
        self.requests().frames_drawn += 1;
        let Some(drawable) = frame.drawable() else {
            return frame.wants_another;
        };
        let wants_another = self.with_stage(Duration::ZERO, |stage| {
            stage.show(&engine.app, &drawable);
            stage.wants_another_frame()
        });
        frame.wants_another || wants_another.unwrap_or(true)
    }
}

impl Display {
    /// Draws off screen, to a PNG file's bytes.
    pub(crate) fn to_png(&self, frame: &Frame<'_>) -> Option<Result<Vec<u8>, RenderError>> {
        self.with_stage(Duration::from_secs(60), |stage| stage.draw_png(frame))
    }

    #[cfg(all(test, target_os = "linux"))]
    pub(crate) fn has_device(&self) -> bool {
        self.with_stage(LONGEST_WAIT, |stage| stage.has_device()) == Some(true)
    }

    fn request_window(&self, window: Option<Window>) {
        let mut requests = self.requests();
        (requests.window, requests.size_px) = (Some(window), None);
    }

    /// `None` if another thread keeps the stage for longer than `patience`.
    pub(crate) fn with_stage<T>(
        &self,
        patience: Duration,
        work: impl FnOnce(&mut Stage) -> T,
    ) -> Option<T> {
        let waited =
            (self.stage_is_back).wait_timeout_while(self.requests(), patience, |it| it.is_lent);
        let mut requests = waited.unwrap_or_else(PoisonError::into_inner).0;
        if std::mem::replace(&mut requests.is_lent, true) {
            return None;
        }
        let mut loan = Loan {
            display: self,
            stage: requests.stage.take(),
        };
        drop(requests);
        loan.take_up_window();
        let outcome = work(loan.stage.get_or_insert_default());
        loan.take_up_window();
        Some(outcome)
    }

    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives the stage back even after a panic, since the window must still be let go.
struct Loan<'a> {
    display: &'a Display,
    stage: Option<Box<Stage>>,
}

impl Loan<'_> {
    fn take_up_window(&mut self) {
        let window = self.display.requests().window.take();
        if let Some(window) = window {
            self.stage.get_or_insert_default().replace_window(window);
        }
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let mut requests = self.display.requests();
        (requests.stage, requests.is_lent) = (self.stage.take(), false);
        self.display.stage_is_back.notify_all();
    }
}
