//! Opens a wgpu device, and turns its error callbacks into `Result`s.

use crate::RenderError;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backend {
    Vulkan,
    Metal,
    Gles,
}

impl Backend {
    /// The backends to try on this platform, best first. `WGPU_BACKEND` narrows the list.
    pub fn preferred() -> Vec<Self> {
        let allowed = wgpu::Instance::enabled_backend_features().with_env();
        [Self::Metal, Self::Vulkan, Self::Gles]
            .into_iter()
            .filter(|backend| allowed.contains(backend.flag()))
            .collect()
    }

    fn flag(self) -> wgpu::Backends {
        match self {
            Self::Vulkan => wgpu::Backends::VULKAN,
            Self::Metal => wgpu::Backends::METAL,
            Self::Gles => wgpu::Backends::GL,
        }
    }

    /// An instance has one backend, since an Android window can be bound to only one at a time.
    pub(crate) fn instance(self, descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
        wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: self.flag(),
            flags: wgpu::InstanceFlags::empty().with_env(),
            ..descriptor
        })
    }
}

pub(crate) struct Gpu {
    pub backend: Backend,
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    errors: std::sync::mpsc::Receiver<String>,
    loss: Arc<OnceLock<String>>,
    uploaded_bytes: Cell<u64>,
}

impl Gpu {
    pub(crate) fn open(
        backend: Backend,
        instance: wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|_| RenderError::driver("it has no suitable adapter"))?;
        if ignores_bindings(&adapter) {
            return Err(RenderError::driver("OpenGL 4.2 or OpenGL ES 3.0 is needed"));
        }
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::PIPELINE_CACHE,
            required_limits:
                wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))
        .map_err(RenderError::driver)?;

        let (report, errors) = std::sync::mpsc::sync_channel(1);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            log::error!("{error}");
            // Keep only the first error. Later ones are usually its consequences.
            report.try_send(error.to_string()).ok();
        }));
        let loss = Arc::new(OnceLock::new());
        let lost = Arc::clone(&loss);
        device.set_device_lost_callback(move |_, cause| {
            lost.get_or_init(|| cause);
        });
        Ok(Self {
            backend,
            instance,
            adapter,
            device,
            queue,
            errors,
            loss,
            uploaded_bytes: Cell::new(0),
        })
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(crate) fn write_buffer<T: bytemuck::Pod>(&self, buffer: &wgpu::Buffer, items: &[T]) {
        let bytes = bytemuck::cast_slice(items);
        self.count_upload(bytes.len());
        self.queue.write_buffer(buffer, 0, bytes);
    }

    pub(crate) fn count_upload(&self, bytes: usize) {
        self.uploaded_bytes.update(|sum| sum + bytes as u64);
    }

    pub(crate) fn uploaded_bytes(&self) -> u64 {
        self.uploaded_bytes.get()
    }

    pub(crate) fn finish(&self) -> Result<(), RenderError> {
        self.finish_within(None)
    }

    pub(crate) fn finish_within(&self, timeout: Option<Duration>) -> Result<(), RenderError> {
        let wait = wgpu::PollType::Wait {
            submission_index: None,
            timeout,
        };
        // On a device that has been lost, wgpu panics instead of returning an error.
        let waited = catch_unwind(AssertUnwindSafe(|| self.device.poll(wait)));
        let waited = waited.map_err(|_| RenderError::DeviceLost("waiting for it failed".into()))?;
        waited.map(drop).map_err(RenderError::driver)
    }

    /// Reports what went wrong since the last check.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        if let Some(cause) = self.loss.get() {
            return Err(RenderError::DeviceLost(cause.clone()));
        }
        self.errors
            .try_recv()
            .map_or(Ok(()), |cause| Err(RenderError::Driver(cause)))
    }
}

/// If desktop OpenGL has compute shaders, wgpu leaves it to GLSL to number the bindings, which that
/// cannot do before 4.2. Every picture would be black.
fn ignores_bindings(adapter: &wgpu::Adapter) -> bool {
    let info = adapter.get_info();
    let flags = adapter.get_downlevel_capabilities().flags;
    info.backend == wgpu::Backend::Gl
        && flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)
        && ["3.", "4.0", "4.1"]
            .iter()
            .any(|old| info.driver_info.starts_with(old))
}
