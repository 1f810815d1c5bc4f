//! The device, and the window that comes and goes beneath it.

use crate::gpu::Gpu;
use crate::painter::{Painter, Patience};
use crate::screen::{self, Screen};
use crate::{Backend, Brush, Camera, Diving, Marker, RenderError, Scene, View};
use grows_sim::{Hexagon, LineageId};
use std::path::Path;
use std::time::Duration;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

/// A window that is taken away must not wait long for a device that has hung.
const LONGEST_DETACH: Duration = Duration::from_secs(1);

/// All that decides one frame's pixels.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub camera: Camera,
    pub view: View,
    /// How far the scene's minute has played out: at 0 creatures set off, at 1 they have arrived.
    pub tick_fraction: f32,
    /// Drives ripples, blinks and tails. Hold it still while paused.
    pub ambient_seconds: f64,
    pub marker: Option<Marker>,
    pub brush: Option<Brush>,
    /// The cells that a challenge speaks of, outlined in gold.
    pub ring: Option<Brush>,
    /// Outlined in gold, as those that hold a cell.
    pub hexagons: &'a [Hexagon],
    /// Dims every other lineage.
    pub highlight: Option<LineageId>,
    /// Without it, the player's cell is drawn as the scene has it.
    pub diving: Option<Diving<'a>>,
    /// Stills a dive's wobbles and flying sparks. Its warnings still fill.
    pub reduced_motion: bool,
    /// The share of the screen's width and height at which the map is drawn, from [`Self::LOWEST_RESOLUTION`] to 1.
    pub resolution: f32,
}

impl<'a> Frame<'a> {
    pub const LOWEST_RESOLUTION: f32 = crate::painter::LOWEST_RESOLUTION;

    /// A frame with the scene's minute played out.
    pub fn still(scene: &'a Scene, camera: Camera, view: View) -> Self {
        Self {
            scene,
            camera,
            view,
            tick_fraction: 1.0,
            ambient_seconds: 0.0,
            marker: None,
            brush: None,
            ring: None,
            hexagons: &[],
            highlight: None,
            diving: None,
            reduced_motion: false,
            resolution: 1.0,
        }
    }
}

/// What came of drawing a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// There is no surface, or it cannot take a frame just now.
    Nothing,
    /// Pipelines are still being built, or tiles painted. Draw again, even if nothing moves.
    InPart,
    InFull,
}

/// Keep one for the life of the process; surfaces come and go beneath it.
pub struct Renderer {
    screen: Option<Screen>,
    pub(crate) painter: Painter,
    pub(crate) gpu: Gpu,
}

impl Renderer {
    /// Starts the first of `backends` that works, with no surface. See [`Backend::preferred`].
    pub fn new(backends: &[Backend]) -> Result<Self, RenderError> {
        first_working(backends, |backend| {
            let instance = backend.instance(wgpu::InstanceDescriptor::new_without_display_handle());
            Self::on(Gpu::open(backend, instance, None)?, None)
        })
    }

    /// Starts the first of `backends` that can draw to `window`, and attaches it.
    pub fn for_window<W>(
        backends: &[Backend],
        window: W,
        width_px: u32,
        height_px: u32,
    ) -> Result<Self, RenderError>
    where
        W: HasWindowHandle + HasDisplayHandle + Clone + std::fmt::Debug + Send + Sync + 'static,
    {
        first_working(backends, |backend| {
            // Only desktop GLES needs the display, and the instance would keep the window alive.
            let descriptor = if backend == Backend::Gles && !cfg!(target_os = "android") {
                wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()))
            } else {
                wgpu::InstanceDescriptor::new_without_display_handle()
            };
            let instance = backend.instance(descriptor);
            let surface = instance
                .create_surface(window.clone())
                .map_err(RenderError::driver)?;
            let mut renderer = Self::on(
                Gpu::open(backend, instance, Some(&surface))?,
                Some(&surface),
            )?;
            renderer.attach_surface(surface, width_px, height_px)?;
            Ok(renderer)
        })
    }

    fn on(gpu: Gpu, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, RenderError> {
        let painter = Painter::new(&gpu, screen::plain_format(&gpu, surface));
        gpu.check()?;
        Ok(Self {
            screen: None,
            painter,
            gpu,
        })
    }

    /// Saves what the driver compiles in this folder, if it needs that. Call before the first frame.
    pub fn keep_pipelines_in(&self, folder: &Path) {
        self.painter.keep_pipelines_in(&self.gpu, folder);
    }

    pub fn backend(&self) -> Backend {
        self.gpu.backend
    }

    /// The adapter and its driver's version, for logs.
    #[doc(hidden)]
    pub fn driver(&self) -> String {
        let info = self.gpu.adapter.get_info();
        format!(
            "{}, {:?}, {}",
            info.name, self.gpu.backend, info.driver_info
        )
    }

    /// For making a surface from raw handles, to pass to [`Self::attach_surface`].
    pub fn instance(&self) -> &wgpu::Instance {
        &self.gpu.instance
    }

    /// Draws to `window` from now on, in place of any earlier one.
    pub fn attach(
        &mut self,
        window: impl Into<wgpu::SurfaceTarget<'static>>,
        width_px: u32,
        height_px: u32,
    ) -> Result<(), RenderError> {
        self.detach();
        let surface = self.gpu.instance.create_surface(window).map_err(|cause| {
            RenderError::UnusableSurface {
                backend: self.gpu.backend,
                cause: cause.to_string(),
            }
        })?;
        self.attach_surface(surface, width_px, height_px)
    }

    pub fn attach_surface(
        &mut self,
        surface: wgpu::Surface<'static>,
        width_px: u32,
        height_px: u32,
    ) -> Result<(), RenderError> {
        self.detach();
        self.screen = Some(Screen::new(&self.gpu, surface, width_px, height_px)?);
        Ok(())
    }

    /// Ignores a size of zero.
    pub fn resize(&mut self, width_px: u32, height_px: u32) {
        if let Some(screen) = &mut self.screen {
            screen.resize(&self.gpu, width_px, height_px);
        }
    }

    /// Lets go of the surface. The window may be destroyed once this returns.
    pub fn detach(&mut self) {
        if let Some(screen) = self.screen.take() {
            match self.gpu.finish_within(Some(LONGEST_DETACH)) {
                Ok(()) => drop(screen),
                Err(cause) => {
                    log::warn!("the last frame did not finish: {cause}");
                    // Dropping a surface waits for the device, without any limit.
                    _ = grows_threads::spawn("old surface", || drop(screen));
                }
            }
        }
    }

    pub fn is_attached(&self) -> bool {
        self.screen.is_some()
    }

    /// Gives the surface its size now, so that the next frame need not. Metal wants that done on the main thread.
    pub fn configure(&mut self) -> Result<(), RenderError> {
        let configured = self
            .screen
            .as_mut()
            .map_or(Ok(()), |it| it.configure(&self.gpu));
        if matches!(configured, Err(RenderError::SurfaceLost)) {
            self.detach();
        }
        configured
    }

    /// Shows a frame, and waits for no shader.
    pub fn draw(&mut self, frame: &Frame<'_>) -> Result<Shown, RenderError> {
        self.draw_under(frame, |_, _, _| {})
    }

    /// As [`Self::draw`], for a shell with no native widgets: `overlay` paints its own on top.
    pub fn draw_under(
        &mut self,
        frame: &Frame<'_>,
        overlay: impl FnOnce(&wgpu::Device, &wgpu::Queue, &wgpu::Texture),
    ) -> Result<Shown, RenderError> {
        let Some(screen) = &mut self.screen else {
            return Ok(Shown::Nothing);
        };
        let acquired = screen.acquire(&self.gpu);
        if matches!(acquired, Err(RenderError::SurfaceLost)) {
            self.detach();
        }
        let Some(target) = acquired? else {
            return Ok(Shown::Nothing);
        };
        let is_complete =
            (self.painter).paint(&self.gpu, frame, &target.texture, Patience::None, None);
        overlay(&self.gpu.device, &self.gpu.queue, &target.texture);
        self.gpu.queue.present(target);
        self.gpu.check()?;
        Ok(if is_complete {
            Shown::InFull
        } else {
            Shown::InPart
        })
    }
}

fn first_working(
    backends: &[Backend],
    mut start: impl FnMut(Backend) -> Result<Renderer, RenderError>,
) -> Result<Renderer, RenderError> {
    let mut causes = Vec::new();
    for &backend in backends {
        match start(backend) {
            Ok(renderer) => {
                log::info!("drawing with {}", renderer.driver());
                return Ok(renderer);
            }
            Err(RenderError::Driver(cause)) => causes.push(format!("{backend:?}: {cause}")),
            Err(other) => causes.push(format!("{backend:?}: {other}")),
        }
    }
    if causes.is_empty() {
        causes.push("none was asked for that this platform has; see WGPU_BACKEND".into());
    }
    Err(RenderError::NoDriver(causes.join("; ")))
}
