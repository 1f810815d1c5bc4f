//! Render pipelines, built on first use, and on a worker thread if the frame must not wait.

use super::bindings::Layouts;
use super::pipeline_cache::PipelineCache;
use super::pipeline_specs::{Pass, PipelineSpec};
use crate::Backend;
use crate::gpu::Gpu;
use grows_shaders::Shader;
use std::collections::BTreeSet;
use std::sync::mpsc::{self, TryRecvError};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use wgpu::{RenderPipeline, TextureFormat};

/// The format of the atlas and the floor texture.
pub(super) const INNER_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// The state shared with the worker thread.
struct Store {
    device: wgpu::Device,
    /// The inner layout is for passes that draw into the atlas or the floor, the outer for those that read
    /// them.
    inner_layout: wgpu::PipelineLayout,
    outer_layout: wgpu::PipelineLayout,
    map_format: TextureFormat,
    cache: OnceLock<PipelineCache>,
    built: Vec<OnceLock<RenderPipeline>>,
}

pub(super) struct Pipelines {
    store: Arc<Store>,
    /// False under GLES, where a compiling thread locks all others out of the driver.
    can_have_worker: bool,
    worker: Option<(mpsc::Sender<Shader>, JoinHandle<()>)>,
    /// The pipeline that copies the map to a target of another format.
    foreign: Option<(TextureFormat, RenderPipeline)>,
    has_built_this_frame: bool,
}

impl Pipelines {
    pub(super) fn new(gpu: &Gpu, layouts: &Layouts, map_format: TextureFormat) -> Self {
        let device = &gpu.device;
        let layout = |bind_group_layouts: &[_]| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts,
                ..Default::default()
            })
        };
        let store = Store {
            device: device.clone(),
            inner_layout: layout(&[Some(&layouts.shared)]),
            outer_layout: layout(&[Some(&layouts.shared), Some(&layouts.drawn)]),
            map_format,
            cache: OnceLock::new(),
            built: vec![OnceLock::new(); Shader::ALL.len()],
        };
        Self {
            store: Arc::new(store),
            can_have_worker: gpu.backend != Backend::Gles,
            worker: None,
            foreign: None,
            has_built_this_frame: false,
        }
    }

    pub(super) fn map_format(&self) -> TextureFormat {
        self.store.map_format
    }

    pub(super) fn use_cache(&self, cache: PipelineCache) {
        self.store.cache.get_or_init(|| cache);
    }

    pub(super) fn begin_frame(&mut self) {
        self.has_built_this_frame = false;
    }

    /// Returns whether the pipeline is ready, building it now if `may_wait`, and otherwise soon.
    pub(super) fn prepare(&mut self, shader: Shader, may_wait: bool) -> bool {
        if self.get(shader).is_some() {
            return true;
        }
        // Without a worker, build one pipeline per frame, but never defer an essential one: the screen would
        // flash.
        let can_be_put_off = self.has_built_this_frame && !shader.is_essential();
        if !may_wait && (self.ask_worker(shader) || can_be_put_off) {
            return false;
        }
        self.has_built_this_frame = true;
        self.store.fill(shader);
        true
    }

    pub(super) fn get(&self, shader: Shader) -> Option<&RenderPipeline> {
        self.store.built[shader as usize].get()
    }

    pub(super) fn prepare_foreign(&mut self, format: TextureFormat) {
        if self.foreign.as_ref().is_none_or(|it| it.0 != format) {
            let shader = match format.has_srgb_suffix() {
                true => Shader::StretchToLinear,
                false => Shader::Stretch,
            };
            self.foreign = Some((format, self.store.build(shader, format)));
        }
    }

    pub(super) fn foreign(&self) -> Option<&RenderPipeline> {
        self.foreign.as_ref().map(|it| &it.1)
    }

    /// Returns false if there is no worker thread.
    fn ask_worker(&mut self, shader: Shader) -> bool {
        if self.worker.is_none() && self.can_have_worker {
            let (requests, inbox) = mpsc::channel();
            let store = Arc::clone(&self.store);
            let spawned = grows_threads::spawn("pipelines", move || store.serve(&inbox));
            self.worker = spawned.ok().map(|thread| (requests, thread));
        }
        (self.worker.as_ref()).is_some_and(|(requests, _)| requests.send(shader).is_ok())
    }
}

impl Drop for Pipelines {
    /// Joins the worker, since exiting while the driver is compiling can crash.
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.worker.take() {
            drop(requests);
            _ = thread.join();
        }
    }
}

impl Store {
    /// The worker's loop: builds requested pipelines first, most essential first, and then all the rest.
    fn serve(&self, inbox: &mpsc::Receiver<Shader>) {
        let mut rest = Shader::ALL
            .iter()
            .filter(|&&it| it != Shader::StretchToLinear);
        let mut asked = BTreeSet::new();
        loop {
            match inbox.try_recv() {
                Ok(shader) => _ = asked.insert(shader),
                Err(TryRecvError::Disconnected) => return,
                Err(TryRecvError::Empty) => {
                    match asked.pop_first().or_else(|| rest.next().copied()) {
                        Some(shader) => self.fill(shader),
                        None => break,
                    }
                }
            }
        }
        if let Some(cache) = self.cache.get() {
            cache.store();
        }
    }

    fn fill(&self, shader: Shader) {
        let format = match PipelineSpec::of(shader).pass {
            Pass::Atlas(_) | Pass::Floor => INNER_FORMAT,
            Pass::Map | Pass::Screen => self.map_format,
        };
        self.built[shader as usize].get_or_init(|| self.build(shader, format));
    }

    fn build(&self, shader: Shader, format: TextureFormat) -> RenderPipeline {
        let spec = PipelineSpec::of(shader);
        let (device, label) = (&self.device, Some(shader.name()));
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label,
            source: wgpu::ShaderSource::Wgsl(shader.wgsl().into()),
        });
        let buffers = Vec::from_iter(spec.instances.map(Some));
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(match spec.pass < Pass::Map {
                true => &self.inner_layout,
                false => &self.outer_layout,
            }),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend: spec.blend,
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: self.cache.get().map(|it| &it.cache),
        })
    }
}
