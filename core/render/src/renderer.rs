//! The renderer: a GPU device, and a window surface that can be attached and detached.

use crate::gpu::Gpu;
use crate::painter::{Painter, WaitFor};
use crate::screen::{self, Screen};
use crate::{Backend, RenderError};
use grows_scene::Frame;

use std::path::Path;
use std::time::Duration;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

/// The longest that `detach` waits for a hung device.
const LONGEST_DETACH: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// There is no surface, or it cannot take a frame just now.
    Nothing,
    /// Pipelines are still being built, or tiles painted. Draw again, even if nothing moves.
    InPart,
    InFull,
}

/// Keep one for the life of the process, and attach surfaces as they come and go.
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
            let surface = instance.create_surface(window.clone());
            let surface = surface.map_err(RenderError::driver)?;
            let gpu = Gpu::open(backend, instance, Some(&surface))?;
            let mut renderer = Self::on(gpu, Some(&surface))?;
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

    /// Keeps the driver's pipeline cache in this folder, if it has one. Call before the first frame.
    pub fn keep_pipelines_in(&self, folder: &Path) {
        self.painter.keep_pipelines_in(&self.gpu, folder);
    }

    pub fn backend(&self) -> Backend {
        self.gpu.backend
    }

    pub fn driver(&self) -> String {
        let info = self.gpu.adapter.get_info();
        format!("{}, {:?}, {}", info.name, self.backend(), info.driver_info)
    }

    /// For making a surface from raw handles, to pass to [`Self::attach_surface`].
    pub fn instance(&self) -> &wgpu::Instance {
        &self.gpu.instance
    }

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

    /// Configures the surface now rather than in the next frame. Metal needs that done on the main thread.
    pub fn configure(&mut self) -> Result<(), RenderError> {
        let screen = self.screen.as_mut();
        let configured = screen.map_or(Ok(()), |it| it.configure(&self.gpu));
        if matches!(configured, Err(RenderError::SurfaceLost)) {
            self.detach();
        }
        configured
    }

    /// Presents a frame without waiting for pipelines to compile.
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
            (self.painter).paint(&self.gpu, frame, &target.texture, WaitFor::Nothing, None);
        overlay(&self.gpu.device, &self.gpu.queue, &target.texture);
        self.gpu.queue.present(target);
        self.gpu.check()?;
        match is_complete {
            true => Ok(Shown::InFull),
            false => Ok(Shown::InPart),
        }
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
