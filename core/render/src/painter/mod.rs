//! Draws one frame into one texture. docs/developer/rendering.md describes its passes.

mod atlas;
mod bindings;
mod draws;
mod layers;
mod passes;
mod patterns;
mod paving;
mod pipeline_cache;
mod pipeline_specs;
mod pipelines;
mod shelves;
mod stores;
mod targets;
mod tiled;
mod uniforms;
mod zoom;

use crate::gpu::Gpu;
use bindings::Bindings;
use draws::{Draw, Draws};
use grows_scene::Frame;
use grows_scene::capture::region::{self, Region};
use grows_scene::dive::Sketch;
use grows_shaders::Shader;
use layers::{LayerBuffers, Layers};
use passes::Passes;
use pipeline_cache::PipelineCache;
use pipeline_specs::PipelineSpec;
use pipelines::{INNER_FORMAT, Pipelines};
use std::path::Path;
use stores::InView;
use targets::{AtlasPages, Canvas, Sizes};
use tiled::Tiled;
use uniforms::FrameUniform;
use zoom::Zoom;

/// Nothing is drawn further than these two together from its own cell.
const REACH_CELLS: f64 = 5.0;
const REACH_PX: f64 = 48.0;
/// The atlas's budget per frame: one texel painted for this many pixels of the map.
const PIXELS_A_PAINTED_TEXEL: u32 = 60;
/// A dive's frames cost more, and so have less to spare.
const PIXELS_A_PAINTED_TEXEL_DIVING: u32 = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WaitFor {
    /// Nothing: whatever is not ready is left out.
    Nothing,
    Pipelines,
    /// Pipelines and every atlas tile, so that the result does not depend on earlier frames.
    Everything,
}

/// One draw of a frame, for a model of its cost.
#[derive(Clone, Copy, Debug)]
pub struct DrawCount {
    pub shader: Shader,
    pub instances: u32,
    pub vertices: u32,
    pub pixels: u64,
}

pub(crate) struct Painter {
    pipelines: Pipelines,
    bindings: Bindings,
    atlas: Option<(AtlasPages, Tiled)>,
    floor: Option<Canvas>,
    map: Option<Canvas>,
    buffers: LayerBuffers,
    sketch: Sketch,
    /// The last frame's draws.
    draws: Vec<Draw>,
}

impl Painter {
    /// Targets of `format` are drawn into directly, and others through an intermediate texture.
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let bindings = Bindings::new(gpu);
        Self {
            pipelines: Pipelines::new(gpu, &bindings.layouts, format),
            bindings,
            atlas: None,
            floor: None,
            map: None,
            buffers: LayerBuffers::default(),
            sketch: Sketch::default(),
            draws: Vec::new(),
        }
    }

    pub(crate) fn keep_pipelines_in(&self, gpu: &Gpu, folder: &Path) {
        if let Some(cache) = PipelineCache::open(gpu, folder) {
            self.pipelines.use_cache(cache);
        }
    }

    /// Returns false if something was left out or approximated, so that the frame should be drawn again.
    pub(crate) fn paint(
        &mut self,
        gpu: &Gpu,
        frame: &Frame<'_>,
        target: &wgpu::Texture,
        wait_for: WaitFor,
        queries: Option<&wgpu::QuerySet>,
    ) -> bool {
        self.draws.clear();
        self.pipelines.begin_frame();
        let map_format = self.pipelines.map_format();
        let is_foreign = target.format() != map_format;
        if is_foreign {
            self.pipelines.prepare_foreign(target.format());
        }
        let mut draws = Draws {
            list: &mut self.draws,
            pipelines: &mut self.pipelines,
            may_wait: wait_for != WaitFor::Nothing,
            is_complete: true,
        };
        let is_lowered = frame.resolution < 1.0 && (is_foreign || draws.is_ready(Shader::Stretch));
        let sizes = Sizes::new(target, if is_lowered { frame.resolution } else { 1.0 });

        let pages = sizes.atlas_pages();
        if matches!(&self.atlas, Some((atlas, _)) if atlas.pages.len() < pages.into()) {
            (self.atlas, self.floor, self.map) = (None, None, None);
        }
        let (atlas, tiled) =
            (self.atlas).get_or_insert_with(|| (AtlasPages::new(gpu, pages), Tiled::new(pages)));
        let pixels_a_texel = match frame.diving {
            Some(_) => PIXELS_A_PAINTED_TEXEL_DIVING,
            None => PIXELS_A_PAINTED_TEXEL,
        };
        let mut budget_px = (sizes.map[0] * sizes.map[1]).div_ceil(pixels_a_texel);
        if wait_for == WaitFor::Everything {
            (*tiled, budget_px) = (Tiled::new(atlas.pages.len() as u16), u32::MAX);
        }

        let view = &InView {
            gpu,
            scene: &frame.scene.0,
            cells: cells_in_view(frame, sizes, |cell_px| REACH_CELLS + REACH_PX / cell_px),
        };
        let zoom = &Zoom::of(frame, cells_in_view(frame, sizes, |_| 1.0));
        let sketch = &mut self.sketch;
        sketch.redraw(frame);
        let band_px = region::band_px(&frame.camera.tamed());
        self.bindings.hold(view, zoom.has_cells(), band_px);
        let window = self.bindings.window.cells();
        let uniform = FrameUniform::new(frame, sketch.influence, sizes, window, &zoom.seen);
        gpu.write_buffer(&self.bindings.frame, &[uniform]);
        if !sketch.bodies.is_empty() {
            gpu.write_buffer(&self.bindings.soft_bodies, &sketch.bodies);
        }
        if zoom.has_cells() {
            tiled.hold(view, zoom, &sketch.influence, budget_px, &mut draws);
        }
        let mut layers = Layers {
            frame,
            view,
            zoom,
            tiled,
            sketch,
            buffers: &mut self.buffers,
            draws: &mut draws,
        };
        layers.add_all();
        let is_complete = draws.is_complete && (tiled.is_settled() || !zoom.has_cells());

        let parts = (&self.bindings.layouts, &*atlas);
        let passes = Passes {
            draws: &self.draws,
            pipelines: &self.pipelines,
            shared: self.bindings.group.as_ref(),
            sizes,
            atlas,
            floor: Canvas::hold(&mut self.floor, gpu, parts, INNER_FORMAT, sizes.floor),
            map: (is_lowered || is_foreign)
                .then(|| Canvas::hold(&mut self.map, gpu, parts, map_format, sizes.screen)),
            target,
            queries,
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        passes.encode(&mut encoder);
        gpu.queue.submit([encoder.finish()]);
        is_complete
    }

    pub(crate) fn counts(&self) -> impl Iterator<Item = DrawCount> {
        self.draws.iter().map(|draw| DrawCount {
            shader: draw.shader,
            instances: draw.count,
            vertices: draw.count * PipelineSpec::of(draw.shader).vertices,
            pixels: 0,
        })
    }

    /// The GPU memory of all its textures and instance buffers.
    pub(crate) fn device_bytes(&self) -> u64 {
        let mut textures = Vec::from(self.bindings.textures());
        textures.extend(self.floor.iter().chain(&self.map).map(|it| &it.texture));
        let mut bytes = self.buffers.buffer_bytes();
        if let Some((atlas, tiled)) = &self.atlas {
            textures.push(&atlas.texture);
            bytes += tiled.quads.buffer_bytes() + tiled.strips.buffer_bytes();
        }
        bytes + textures.into_iter().map(stores::bytes_of).sum::<u64>()
    }
}

/// Uses the larger of the camera's and the target's size, since the camera lags while a window is resized.
fn cells_in_view(frame: &Frame<'_>, sizes: Sizes, margin_cells: impl Fn(f64) -> f64) -> Region {
    let mut camera = frame.camera.tamed();
    camera.width_px = camera.width_px.max(sizes.screen[0]);
    camera.height_px = camera.height_px.max(sizes.screen[1]);
    let margin = margin_cells(camera.cell_px);
    Region::seen_by(&camera, &frame.scene.0.map, 0.0, margin)
}
