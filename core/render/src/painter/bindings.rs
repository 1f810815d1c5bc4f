//! What the shaders read besides their instances, and the bind groups that hand it to them.

use super::patterns::{self, PATTERN_PX};
use super::paving::{self, PAVING_MIPS, PAVING_PX};
use super::stores::{self, InView, SummaryStore, Window};
use super::uniforms::{FrameUniform, PaletteUniform};
use crate::gpu::Gpu;
use grows_scene::capture::region::Region;
use grows_scene::dive::{MOST_BODIES, SoftBody};
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::TextureFormat::{R8Unorm, Rgba8Unorm};
use wgpu::{
    AddressMode, BindingType, MipmapFilterMode, TextureFormat, TextureSampleType,
    TextureViewDimension,
};

pub(super) struct Layouts {
    /// Group 0: every uniform, texture and sampler that does not depend on the pass. See `Bindings::bind`.
    pub shared: wgpu::BindGroupLayout,
    /// Group 1: the output of earlier passes, which is the floor or the map, and the atlas.
    pub drawn: wgpu::BindGroupLayout,
}

impl Layouts {
    fn new(device: &wgpu::Device) -> Self {
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let texture = |sample_type, view_dimension| BindingType::Texture {
            sample_type,
            view_dimension,
            multisampled: false,
        };
        let smooth = TextureSampleType::Float { filterable: true };
        let flat = texture(smooth, TextureViewDimension::D2);
        let window = texture(TextureSampleType::Uint, TextureViewDimension::D2);
        let layered = texture(smooth, TextureViewDimension::D2Array);
        let layout = |types: &[BindingType]| {
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: match ty == uniform || ty == window {
                    true => wgpu::ShaderStages::VERTEX_FRAGMENT,
                    false => wgpu::ShaderStages::FRAGMENT,
                },
                ty,
                count: None,
            };
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &Vec::from_iter((0..).zip(types).map(entry)),
            })
        };
        Self {
            shared: layout(&[
                uniform, uniform, flat, sampler, window, layered, layered, sampler, flat, uniform,
            ]),
            drawn: layout(&[flat, layered]),
        }
    }
}

pub(super) fn bind_group<const N: usize>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let mut bindings = 0..;
    let entries = resources.map(|resource| wgpu::BindGroupEntry {
        binding: bindings.next().unwrap_or_default(),
        resource,
    });
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}

pub(super) struct Bindings {
    pub layouts: Layouts,
    /// Made again whenever a texture is replaced.
    pub group: Option<wgpu::BindGroup>,
    pub frame: wgpu::Buffer,
    pub soft_bodies: wgpu::Buffer,
    pub window: Window,
    palette: wgpu::Buffer,
    /// The zoom that the palette was written for.
    palette_px: Option<f64>,
    patterns: wgpu::Texture,
    paving: wgpu::Texture,
    repeating: wgpu::Sampler,
    clamping: wgpu::Sampler,
    summary: SummaryStore,
    overview: SummaryStore,
}

impl Bindings {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniform = |size: usize| gpu.buffer(size as u64, usage);
        let sampler = |address_mode, mipmap_filter| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: address_mode,
                address_mode_v: address_mode,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter,
                ..Default::default()
            })
        };
        let paving_size = [PAVING_PX, 2 * PAVING_PX];
        Self {
            layouts: Layouts::new(&gpu.device),
            group: None,
            frame: uniform(size_of::<FrameUniform>()),
            soft_bodies: uniform(MOST_BODIES * size_of::<SoftBody>()),
            window: Window::new(gpu, 256, 256),
            palette: uniform(size_of::<PaletteUniform>()),
            palette_px: None,
            patterns: fixed(gpu, Rgba8Unorm, [PATTERN_PX; 2], 1, |_| patterns::texels()),
            paving: fixed(gpu, R8Unorm, paving_size, PAVING_MIPS, paving::texels),
            repeating: sampler(AddressMode::Repeat, MipmapFilterMode::Nearest),
            clamping: sampler(AddressMode::ClampToEdge, MipmapFilterMode::Linear),
            summary: SummaryStore::new(gpu, 4, 4),
            overview: SummaryStore::new(gpu, 4, 4),
        }
    }

    pub(super) fn hold(&mut self, view: &InView<'_>, has_detail: bool, band_px: f64) {
        let scene = view.scene;
        let is_outrun = !scene.summary.cells().encloses(&view.cells);
        let replaced = self.summary.hold(view, &scene.summary)
            | (is_outrun && self.overview.hold(view, &scene.overview))
            | (has_detail && self.window.hold(view));
        if replaced || self.group.is_none() {
            self.group = Some(self.bind(view.gpu));
        }
        if self.palette_px.replace(band_px) != Some(band_px) {
            let palette = PaletteUniform::new(band_px);
            view.gpu.write_buffer(&self.palette, &[palette]);
        }
    }

    pub(super) fn textures(&self) -> [&wgpu::Texture; 5] {
        [
            &self.patterns,
            &self.window.texture,
            &self.summary.texture,
            &self.overview.texture,
            &self.paving,
        ]
    }

    fn bind(&self, gpu: &Gpu) -> wgpu::BindGroup {
        let view = |it: &wgpu::Texture| it.create_view(&Default::default());
        let [patterns, window, summary, overview, paving] = self.textures().map(view);
        let resources = [
            self.frame.as_entire_binding(),
            self.palette.as_entire_binding(),
            TextureView(&patterns),
            Sampler(&self.repeating),
            TextureView(&window),
            TextureView(&summary),
            TextureView(&overview),
            Sampler(&self.clamping),
            TextureView(&paving),
            self.soft_bodies.as_entire_binding(),
        ];
        bind_group(gpu, &self.layouts.shared, resources)
    }
}

fn fixed<T: bytemuck::Pod>(
    gpu: &Gpu,
    format: TextureFormat,
    [width, height]: [u32; 2],
    mips: u32,
    texels: impl Fn(u32) -> Vec<T>,
) -> wgpu::Texture {
    let texture = stores::writable(gpu, format, [width, height, 1], mips);
    for mip_level in 0..mips {
        let all = Region {
            columns: 0..width >> mip_level,
            rows: 0..height >> mip_level,
        };
        let target = wgpu::TexelCopyTextureInfo {
            mip_level,
            ..texture.as_image_copy()
        };
        stores::write(gpu, target, &texels(mip_level), &all, &all);
    }
    texture
}
