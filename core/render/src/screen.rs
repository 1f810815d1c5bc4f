use crate::gpu::Gpu;
use crate::{Backend, RenderError};
use wgpu::{CurrentSurfaceTexture, TextureFormat};

pub(crate) struct Screen {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    needs_configuring: bool,
}

/// The shaders blend sRGB values as they are, so they draw in a format that does not convert.
pub(crate) fn plain_format(gpu: &Gpu, surface: Option<&wgpu::Surface<'_>>) -> TextureFormat {
    let offered = surface.map(|it| it.get_capabilities(&gpu.adapter).formats);
    let is_bgra = offered.map_or(gpu.backend == Backend::Metal, |it| {
        it.contains(&TextureFormat::Bgra8Unorm) && !it.contains(&TextureFormat::Rgba8Unorm)
    });
    match is_bgra {
        true => TextureFormat::Bgra8Unorm,
        false => TextureFormat::Rgba8Unorm,
    }
}

impl Screen {
    pub(crate) fn new(
        gpu: &Gpu,
        surface: wgpu::Surface<'static>,
        width_px: u32,
        height_px: u32,
    ) -> Result<Self, RenderError> {
        let mut config = surface
            .get_default_config(&gpu.adapter, 1, 1)
            .ok_or_else(|| RenderError::UnusableSurface {
                backend: gpu.backend,
                cause: "the adapter offers no format for it".into(),
            })?;
        let plain = plain_format(gpu, Some(&surface));
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        if offered.contains(&plain) {
            config.format = plain;
        }
        config.present_mode = wgpu::PresentMode::Fifo;
        let mut screen = Self {
            surface,
            config,
            needs_configuring: true,
        };
        screen.resize(gpu, width_px, height_px);
        Ok(screen)
    }

    pub(crate) fn resize(&mut self, gpu: &Gpu, width_px: u32, height_px: u32) {
        if width_px > 0 && height_px > 0 {
            let limit_px = gpu.device.limits().max_texture_dimension_2d;
            self.config.width = width_px.min(limit_px);
            self.config.height = height_px.min(limit_px);
            self.needs_configuring = true;
        }
    }

    pub(crate) fn configure(&mut self, gpu: &Gpu) -> Result<(), RenderError> {
        if !self.needs_configuring {
            return Ok(());
        }
        self.surface.configure(&gpu.device, &self.config);
        // wgpu reports a destroyed window as a device error. It is recognised by the surface offering no
        // format.
        let default_config = || self.surface.get_default_config(&gpu.adapter, 1, 1);
        let has_gone = || default_config().is_none();
        match gpu.check() {
            Err(RenderError::Driver(_)) if has_gone() => return Err(RenderError::SurfaceLost),
            checked => checked?,
        }
        self.needs_configuring = false;
        Ok(())
    }

    /// The texture for the next frame, or `None` when the window cannot take one just now.
    pub(crate) fn acquire(
        &mut self,
        gpu: &Gpu,
    ) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        for _attempt in 0..2 {
            self.configure(gpu)?;
            match self.surface.get_current_texture() {
                CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
                CurrentSurfaceTexture::Suboptimal(texture) => {
                    self.needs_configuring = true;
                    return Ok(Some(texture));
                }
                CurrentSurfaceTexture::Outdated => self.needs_configuring = true,
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                    gpu.check()?;
                    return Err(RenderError::SurfaceLost);
                }
            }
        }
        Ok(None)
    }
}
