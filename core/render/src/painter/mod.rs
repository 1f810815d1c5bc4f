//! Draws one frame into one texture. docs/rendering.md describes its passes.

mod atlas;
mod bindings;
mod draws;
mod layers;
mod passes;
mod patterns;
mod paving;
mod pipeline_cache;
mod pipelines;
mod recipes;
mod shelves;
mod stores;
mod targets;
mod tiled;
mod uniforms;
mod zoom;

use crate::Frame;
use crate::dive::Sketch;
use crate::gpu::Gpu;
use crate::scene::region::{self, Region};
use bindings::Bindings;
use draws::{Draw, Draws};
use grows_shaders::Shader;
use layers::{Layers, Sources};
use passes::Passes;
use pipeline_cache::PipelineCache;
use pipelines::{INNER_FORMAT, Pipelines};
use recipes::Recipe;
use std::path::Path;
use stores::InView;
use targets::{AtlasPages, Canvas, Sizes};
use tiled::Tiled;
use uniforms::FrameUniform;
use zoom::Zoom;

pub(crate) use targets::LOWEST_RESOLUTION;

/// Nothing is drawn further than these two together from its own cell.
const REACH_CELLS: f64 = 5.0;
const REACH_PX: f64 = 48.0;
/// A frame may paint one texel of the atlas for this many pixels of the map.
const PIXELS_A_PAINTED_TEXEL: u32 = 60;

/// What a frame may wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Patience {
    /// It leaves out what is not ready.
    None,
    Pipelines,
    /// And for every tile, so that it does not depend on the frames before it.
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
    layers: Layers,
    sketch: Sketch,
    /// Those of the last frame.
    draws: Vec<Draw>,
}

impl Painter {
    /// It draws straight into a target of this format, and into any other by way of a texture.
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let bindings = Bindings::new(gpu);
        Self {
            pipelines: Pipelines::new(gpu, &bindings.layouts, format),
            bindings,
            atlas: None,
            floor: None,
            map: None,
            layers: Layers::default(),
            sketch: Sketch::default(),
            draws: Vec::new(),
        }
    }

    pub(crate) fn keep_pipelines_in(&self, gpu: &Gpu, folder: &Path) {
        if let Some(cache) = PipelineCache::open(gpu, folder) {
            self.pipelines.use_cache(cache);
        }
    }

    /// Returns false if the same frame, drawn again a moment later, would be more complete.
    pub(crate) fn paint(
        &mut self,
        gpu: &Gpu,
        frame: &Frame<'_>,
        target: &wgpu::Texture,
        patience: Patience,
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
            may_wait: patience != Patience::None,
            is_complete: true,
        };
        let is_lowered = frame.resolution < 1.0 && (is_foreign || draws.is_ready(Shader::Stretch));
        let sizes = Sizes::new(target, if is_lowered { frame.resolution } else { 1.0 });

        let pages = sizes.atlas_pages();
        if self
            .atlas
            .take_if(|it| it.0.pages.len() < pages.into())
            .is_some()
        {
            (self.floor, self.map) = (None, None);
        }
        let (atlas, tiled) =
            (self.atlas).get_or_insert_with(|| (AtlasPages::new(gpu, pages), Tiled::new(pages)));
        let mut budget_px = (sizes.map[0] * sizes.map[1]).div_ceil(PIXELS_A_PAINTED_TEXEL);
        if patience == Patience::Everything {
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
        (self.bindings).hold(
            view,
            zoom.has_cells(),
            region::band_px(&frame.camera.tamed()),
        );
        let uniform = FrameUniform::new(
            frame,
            sketch.influence,
            sizes,
            self.bindings.window.cells(),
            &zoom.seen,
        );
        gpu.write_buffer(&self.bindings.frame, bytemuck::bytes_of(&uniform));
        if !sketch.bodies.is_empty() {
            gpu.write_buffer(
                &self.bindings.soft_bodies,
                bytemuck::cast_slice(&sketch.bodies),
            );
        }
        if zoom.has_cells() {
            tiled.hold(view, zoom, &sketch.influence, budget_px, &mut draws);
        }
        let sources = Sources {
            frame,
            view,
            zoom,
            tiled,
            sketch,
        };
        self.layers.add_all(&sources, &mut draws);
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

    /// The last frame's draws, with no pixels counted.
    pub(crate) fn counts(&self) -> impl Iterator<Item = DrawCount> {
        self.draws.iter().map(|draw| DrawCount {
            shader: draw.shader,
            instances: draw.count,
            vertices: draw.count * Recipe::of(draw.shader).vertices,
            pixels: 0,
        })
    }

    /// All its textures and instances.
    pub(crate) fn device_bytes(&self) -> u64 {
        let canvases = [&self.floor, &self.map]
            .into_iter()
            .flatten()
            .map(|it| &it.texture);
        let atlas = self.atlas.iter().map(|it| &it.0.texture);
        let textures = self
            .bindings
            .textures()
            .into_iter()
            .chain(canvases)
            .chain(atlas);
        let tiled = self.atlas.iter().flat_map(|it| [&it.1.quads, &it.1.strips]);
        textures.map(stores::bytes_of).sum::<u64>()
            + tiled.map(stores::Quads::buffer_bytes).sum::<u64>()
            + self.layers.buffer_bytes()
    }
}

/// While a window is resized, its camera may lag behind it.
fn cells_in_view(frame: &Frame<'_>, sizes: Sizes, margin_cells: impl Fn(f64) -> f64) -> Region {
    let mut camera = frame.camera.tamed();
    camera.width_px = camera.width_px.max(sizes.screen[0]);
    camera.height_px = camera.height_px.max(sizes.screen[1]);
    Region::seen_by(
        &camera,
        &frame.scene.0.map,
        0.0,
        margin_cells(camera.cell_px),
    )
}
