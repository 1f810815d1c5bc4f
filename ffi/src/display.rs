//! The GPU device, and the window that comes and goes beneath it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use grows_game::app::{App, Graphics};
use grows_render::{Backend, Frame, RenderError, Renderer};

use crate::engine::Engine;
use crate::native_window::{self, Window};

/// A driver that has shown this many frames is taken to work.
const TRIAL_FRAMES: u32 = 3;
/// A driver that fails is started afresh this often, before the player is told.
const RESTARTS: u32 = 2;

/// Keep one for the life of the process. Any thread may call it; a call waits for a frame under way.
#[derive(Default, uniffi::Object)]
pub(crate) struct Display {
    stage: Mutex<Stage>,
}

#[derive(Default)]
struct Stage {
    /// Started with the first window, because that decides between Vulkan and GLES.
    renderer: Option<Renderer>,
    window: Option<Window>,
    size_px: (u32, u32),
    trial: Option<Graphics>,
    /// Since the renderer started, or last failed.
    frames_shown: u32,
    /// Once a renderer has drawn to some window, one that it cannot use is the window's fault.
    has_drawn: bool,
    /// Since the window came, or the renderer last proved itself.
    failures: u32,
}

#[uniffi::export]
impl Display {
    #[uniffi::constructor]
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Draws from now on to the window that was last offered, if it was a live one.
    /// Its size is to follow in `resize`. The next `draw` starts the GPU.
    pub(crate) fn attach(&self) {
        let mut stage = self.stage();
        stage.let_go();
        stage.window = native_window::take_offered();
    }

    /// Like `attach`, for iOS: the address is that of a live `CAMetalLayer`, which is then retained.
    /// Other systems have no such window, and draw nothing.
    pub(crate) fn attach_layer(&self, layer_address: u64) {
        let mut stage = self.stage();
        stage.let_go();
        stage.window = Window::of_layer(layer_address);
    }

    pub(crate) fn resize(&self, width_px: u32, height_px: u32) {
        let mut stage = self.stage();
        stage.size_px = (width_px, height_px);
        if let Some(renderer) = &mut stage.renderer {
            renderer.resize(width_px, height_px);
        }
    }

    /// The window may be destroyed once this returns.
    pub(crate) fn detach(&self) {
        self.stage().let_go();
    }

    /// Moves the app on to this time and draws it. Returns whether to call again at the next vsync.
    pub(crate) fn draw(&self, engine: &Engine, time_nanos: u64) -> bool {
        let app = &engine.app;
        let Some(frame) = app.frame(Duration::from_nanos(time_nanos)) else {
            return true;
        };
        let mut stage = self.stage();
        let Some(drawable) = frame.drawable().filter(|_| stage.window.is_some()) else {
            return frame.wants_another;
        };
        stage.guarded(app, |stage| stage.show(app, &drawable));
        frame.wants_another || (stage.window.is_some() && !stage.is_proven())
    }
}

impl Display {
    /// Draws off screen, to a PNG file's bytes.
    pub(crate) fn to_png(&self, frame: &Frame<'_>) -> Result<Vec<u8>, RenderError> {
        let mut stage = self.stage();
        let renderer = stage.renderer.take();
        let renderer = renderer.map_or_else(|| Renderer::new(&Backend::preferred()), Ok)?;
        stage.renderer.insert(renderer).picture(frame)?.to_png()
    }

    #[cfg(all(test, target_os = "linux"))]
    pub(crate) fn has_device(&self) -> bool {
        self.stage().renderer.is_some()
    }

    /// After a panic the window must still be let go.
    fn stage(&self) -> MutexGuard<'_, Stage> {
        self.stage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stage {
    fn is_proven(&self) -> bool {
        self.frames_shown >= TRIAL_FRAMES
    }

    fn let_go(&mut self) {
        if let Some(renderer) = &mut self.renderer {
            renderer.detach();
        }
        (self.window, self.size_px, self.failures) = (None, (0, 0), 0);
        self.end_trial();
    }

    fn end_trial(&mut self) {
        if let Some(graphics) = self.trial.take() {
            graphics.end_trial();
        }
    }

    fn connect(&mut self, app: &App) -> Result<(), RenderError> {
        let Some(window) = self.window.clone() else {
            return Ok(());
        };
        if let Some(renderer) = &mut self.renderer {
            return window.attach(renderer, self.size_px);
        }
        let backends = self.trial.insert(app.graphics().clone()).begin_trial();
        self.renderer = Some(window.start_renderer(&backends, self.size_px)?);
        Ok(())
    }

    fn show(&mut self, app: &App, frame: &Frame<'_>) -> Result<(), RenderError> {
        if !self.renderer.as_ref().is_some_and(Renderer::is_attached) {
            self.connect(app)?;
        }
        let Some(renderer) = &mut self.renderer else {
            return Ok(());
        };
        if !renderer.draw(frame)? {
            // The surface is not ready. Counting the last frame again asks for another try.
            self.frames_shown = self.frames_shown.min(TRIAL_FRAMES - 1);
        } else if !self.is_proven() {
            self.frames_shown += 1;
            self.has_drawn = true;
            if self.is_proven() {
                self.end_trial();
                self.failures = 0;
            }
        }
        Ok(())
    }

    /// After an error or a panic the next frame starts a new renderer, or only a new surface if that
    /// is all that was lost. A driver that failed on trial gives way to the other.
    fn guarded(&mut self, app: &App, work: impl FnOnce(&mut Self) -> Result<(), RenderError>) {
        let (cause, keeps_device) = match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(())) => return,
            Ok(Err(error @ RenderError::SurfaceLost)) => (error.to_string(), true),
            Ok(Err(error @ RenderError::UnusableSurface { .. })) => {
                (error.to_string(), self.has_drawn)
            }
            Ok(Err(error)) => (error.to_string(), false),
            Err(_) => ("the graphics library panicked".to_owned(), false),
        };
        log::error!("cannot draw: {cause}");
        if !keeps_device {
            (self.renderer, self.has_drawn) = (None, false);
        }
        self.frames_shown = 0;
        self.failures += 1;
        if self.failures > RESTARTS {
            self.window = None;
            app.report_no_graphics(&cause);
        }
    }
}
