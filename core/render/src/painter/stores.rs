//! GPU copies of a scene's data. Each uploads only the part in view, and only when it changes.

use crate::gpu::Gpu;
use bytemuck::Pod;
use grows_scene::capture::Contents;
use grows_scene::capture::placed::Placed;
use grows_scene::capture::region::Region;
use grows_scene::capture::summary::{MIP_COUNT, MOST_LAYERS, Summary};
use std::sync::{Arc, Weak};
use wgpu::{BufferUsages, Extent3d, Origin3d, Texture, TextureFormat, TextureUsages};

/// Uploads are rounded out to this many cells, so that a slow pan seldom needs another.
const WINDOW_STEP_CELLS: u32 = 16;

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
    filled_by: TextureUsages,
) -> Texture {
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
        usage: TextureUsages::TEXTURE_BINDING | filled_by,
        view_formats: &[],
        texture_binding_view_dimension: (layers > 1).then_some(wgpu::TextureViewDimension::D2Array),
    })
}

pub(super) fn bytes_of(texture: &Texture) -> u64 {
    let format = texture.format();
    let level = |mip| {
        format.theoretical_memory_footprint(texture.size().mip_level_size(mip, texture.dimension()))
    };
    (0..texture.mip_level_count()).map(level).sum()
}

/// A texture that is filled by [`write()`].
pub(super) fn writable(gpu: &Gpu, format: TextureFormat, size: [u32; 3], mips: u32) -> Texture {
    texture(gpu, format, size, mips, TextureUsages::COPY_DST)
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

/// Records what was last made from which source. The key is usually the part that was uploaded.
pub(super) struct Held<T, K = Region> {
    /// Compared by address. The `Weak` stops the address from being reused, without keeping the data alive.
    source: Weak<T>,
    key: K,
}

impl<T, K: Default> Default for Held<T, K> {
    fn default() -> Self {
        Self {
            source: Weak::new(),
            key: K::default(),
        }
    }
}

impl<T, K: Clone> Held<T, K> {
    /// Returns whether the source is new or the held key no longer `serves`, and if so records both.
    pub(super) fn takes(&mut self, source: &Arc<T>, key: &K, serves: fn(&K, &K) -> bool) -> bool {
        let is_held = self.source.as_ptr() == Arc::as_ptr(source) && serves(&self.key, key);
        if !is_held {
            (self.source, self.key) = (Arc::downgrade(source), key.clone());
        }
        !is_held
    }
}

/// The cells in view. Its texture grows and never shrinks.
pub(super) struct Window {
    pub texture: Texture,
    held: Held<Contents>,
}

impl Window {
    pub(super) fn new(gpu: &Gpu, width: u32, height: u32) -> Self {
        Self {
            texture: writable(gpu, TextureFormat::Rg8Uint, [width, height, 1], 1),
            held: Held::default(),
        }
    }

    /// The uploaded region, whose top left cell is texel (0, 0).
    pub(super) fn cells(&self) -> &Region {
        &self.held.key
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
        if self.held.takes(scene, &part, Region::encloses) {
            let target = self.texture.as_image_copy();
            write(gpu, target, &all.texels, &all.region, &part);
        }
        replaced
    }
}

pub(super) struct SummaryStore {
    pub texture: Texture,
    held: Held<Summary>,
}

impl SummaryStore {
    pub(super) fn new(gpu: &Gpu, width: u32, height: u32) -> Self {
        let size = [width, height, MOST_LAYERS as u32];
        Self {
            texture: writable(gpu, TextureFormat::Rgba8Unorm, size, MIP_COUNT),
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
        if !self.held.takes(summary, &part, Region::encloses) {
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

    pub(super) fn hold<T: Pod>(&mut self, gpu: &Gpu, quads: &[T]) {
        self.write(gpu, std::iter::once(quads));
    }

    /// Uploads the part in view if necessary. Always pass the same field of the scene as `all`.
    pub(super) fn hold_part<T: Pod>(&mut self, view: &InView<'_>, all: &Placed<T>) {
        let squares = all.squares_over(&view.cells);
        if self.held.takes(view.scene, &squares, Region::encloses) {
            self.write(view.gpu, all.runs(&squares));
        }
    }

    fn write<'a, T: Pod>(&mut self, gpu: &Gpu, runs: impl Iterator<Item = &'a [T]> + Clone) {
        let count: usize = runs.clone().map(<[T]>::len).sum();
        self.count = count as u32;
        let Some(size) = wgpu::BufferSize::new((count * size_of::<T>()) as u64) else {
            return;
        };
        self.buffer.take_if(|buffer| buffer.size() < size.get());
        let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
        let new = || gpu.buffer(size.get().next_power_of_two(), usage);
        let buffer = self.buffer.get_or_insert_with(new);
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
