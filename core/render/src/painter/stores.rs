//! A scene's data on the device. Each store uploads only what is in view, and that only once.

use crate::gpu::Gpu;
use crate::scene::Contents;
use crate::scene::placed::Placed;
use crate::scene::region::Region;
use crate::scene::summary::{MIP_COUNT, MOST_LAYERS, Summary};
use bytemuck::Pod;
use std::sync::{Arc, Weak};
use wgpu::{Extent3d, Origin3d, TextureFormat, TextureUsages};

/// What is held is rounded out to this many cells, so that a slow pan seldom uploads.
const WINDOW_STEP_CELLS: u32 = 16;

/// What one frame has in view.
pub(super) struct InView<'a> {
    pub gpu: &'a Gpu,
    pub scene: &'a Arc<Contents>,
    pub cells: Region,
}

pub(super) fn texture(
    gpu: &Gpu,
    format: TextureFormat,
    [width, height, layers]: [u32; 3],
    mips: u32,
    filled_by: wgpu::TextureUsages,
) -> wgpu::Texture {
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: Extent3d {
            width,
            height,
            depth_or_array_layers: layers,
        },
        mip_level_count: mips,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | filled_by,
        view_formats: &[],
        texture_binding_view_dimension: (layers > 1).then_some(wgpu::TextureViewDimension::D2Array),
    })
}

pub(super) fn bytes_of(texture: &wgpu::Texture) -> u64 {
    let format = texture.format();
    let level = |mip| {
        format.theoretical_memory_footprint(texture.size().mip_level_size(mip, texture.dimension()))
    };
    (0..texture.mip_level_count()).map(level).sum()
}

/// Writes `part` of `texels`, which are those of `whole` in row order.
pub(super) fn write<T: Pod>(
    gpu: &Gpu,
    target: wgpu::TexelCopyTextureInfo<'_>,
    texels: &[T],
    whole: &Region,
    part: &Region,
) {
    let first = whole.index_of(part.columns.start, part.rows.start);
    let Some(first) = first.filter(|_| part.area() > 0) else {
        return;
    };
    gpu.count_upload(part.area() * size_of::<T>());
    gpu.queue.write_texture(
        target,
        bytemuck::cast_slice(&texels[first..]),
        wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some((whole.columns.len() * size_of::<T>()) as u32),
            ..Default::default()
        },
        Extent3d {
            width: part.columns.len() as u32,
            height: part.rows.len() as u32,
            depth_or_array_layers: 1,
        },
    );
}

/// Which part of what a store holds.
struct Held<T> {
    /// It keeps the address from being used again, without keeping the data alive.
    source: Weak<T>,
    part: Region,
}

impl<T> Default for Held<T> {
    fn default() -> Self {
        Self {
            source: Weak::new(),
            part: Region::default(),
        }
    }
}

impl<T> Held<T> {
    /// Whether that has yet to be uploaded. If so, it is taken as held from now on.
    fn takes(&mut self, source: &Arc<T>, part: &Region) -> bool {
        let is_held = self.source.as_ptr() == Arc::as_ptr(source) && self.part.encloses(part);
        if !is_held {
            (self.source, self.part) = (Arc::downgrade(source), part.clone());
        }
        !is_held
    }
}

/// The cells in view. Its texture grows and never shrinks.
pub(super) struct Window {
    pub texture: wgpu::Texture,
    held: Held<Contents>,
}

impl Window {
    pub(super) fn new(gpu: &Gpu, width: u32, height: u32) -> Self {
        Self {
            texture: texture(
                gpu,
                TextureFormat::Rg8Uint,
                [width, height, 1],
                1,
                TextureUsages::COPY_DST,
            ),
            held: Held::default(),
        }
    }

    /// The first of them is the texture's first texel.
    pub(super) fn cells(&self) -> &Region {
        &self.held.part
    }

    /// Returns whether the texture had to be replaced.
    pub(super) fn hold(&mut self, InView { gpu, scene, cells }: &InView<'_>) -> bool {
        let Some(all) = &scene.cells else {
            return false;
        };
        let part = cells.rounded_out(WINDOW_STEP_CELLS).within(&all.region);
        let size = [self.texture.width(), self.texture.height()];
        let [width, height] = [(&part.columns, size[0]), (&part.rows, size[1])]
            .map(|(needed, has)| has.max((needed.len() as u32).next_power_of_two()));
        let replaced = [width, height] != size;
        if replaced {
            *self = Self::new(gpu, width, height);
        }
        if self.held.takes(scene, &part) {
            write(
                gpu,
                self.texture.as_image_copy(),
                &all.texels,
                &all.region,
                &part,
            );
        }
        replaced
    }
}

pub(super) struct SummaryStore {
    pub texture: wgpu::Texture,
    held: Held<Summary>,
}

impl SummaryStore {
    pub(super) fn new(gpu: &Gpu, width: u32, height: u32) -> Self {
        let size = [width, height, MOST_LAYERS as u32];
        Self {
            texture: texture(
                gpu,
                TextureFormat::Rgba8Unorm,
                size,
                MIP_COUNT,
                TextureUsages::COPY_DST,
            ),
            held: Held::default(),
        }
    }

    /// Returns whether the texture had to be replaced.
    pub(super) fn hold(&mut self, view: &InView<'_>, summary: &Arc<Summary>) -> bool {
        let [width, height] =
            [&summary.texels.columns, &summary.texels.rows].map(|side| side.len() as u32);
        let replaced = (width, height) != (self.texture.width(), self.texture.height());
        if replaced {
            *self = Self::new(view.gpu, width, height);
        }
        let part = summary.texels_read_for(&view.cells);
        if !self.held.takes(summary, &part) {
            return replaced;
        }
        for (z, layer) in (0..).zip(summary.layers()) {
            for (mip_level, texels) in (0..).zip(layer).filter(|(_, it)| !it.is_empty()) {
                let [whole, part] =
                    [&summary.texels, &part].map(|it| it.in_squares(1 << mip_level));
                let target = wgpu::TexelCopyTextureInfo {
                    mip_level,
                    origin: Origin3d {
                        x: part.columns.start - whole.columns.start,
                        y: part.rows.start - whole.rows.start,
                        z,
                    },
                    ..self.texture.as_image_copy()
                };
                write(view.gpu, target, texels, &whole, &part);
            }
        }
        replaced
    }
}

/// A vertex buffer of quads that grows and never shrinks.
#[derive(Default)]
pub(super) struct Quads {
    pub buffer: Option<wgpu::Buffer>,
    pub count: u32,
    held: Held<Contents>,
}

impl Quads {
    pub(super) fn buffer_bytes(&self) -> u64 {
        self.buffer.as_ref().map_or(0, wgpu::Buffer::size)
    }

    pub(super) fn hold<T: Pod>(&mut self, gpu: &Gpu, quads: &[T]) -> &Self {
        self.write(gpu, std::iter::once(quads));
        self
    }

    /// `all` is always the same list of whichever scene is in view.
    pub(super) fn hold_part<T: Pod>(&mut self, view: &InView<'_>, all: &Placed<T>) -> &Self {
        let squares = all.squares_over(&view.cells);
        if self.held.takes(view.scene, &squares) {
            self.write(view.gpu, all.runs(&squares));
        }
        self
    }

    fn write<'a, T: Pod>(&mut self, gpu: &Gpu, runs: impl Iterator<Item = &'a [T]> + Clone) {
        let count: usize = runs.clone().map(<[T]>::len).sum();
        self.count = count as u32;
        let Some(size) = wgpu::BufferSize::new((count * size_of::<T>()) as u64) else {
            return;
        };
        self.buffer.take_if(|buffer| buffer.size() < size.get());
        let buffer = self.buffer.get_or_insert_with(|| {
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: size.get().next_power_of_two(),
                usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        // A failure is reported by the device.
        let Some(mut staged) = gpu.queue.write_buffer_with(buffer, 0, size) else {
            return;
        };
        let mut end = 0;
        for bytes in runs.map(bytemuck::cast_slice::<T, u8>) {
            staged.slice(end..end + bytes.len()).copy_from_slice(bytes);
            end += bytes.len();
        }
        gpu.count_upload(end);
    }
}
