//! Paints egui's meshes over the world. egui's own painter is tied to another version of wgpu.

use std::collections::HashMap;

use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{ClippedPrimitive, ImageData, Rect, TextureId, TexturesDelta};
use grows_render::wgpu::util::{BufferInitDescriptor, DeviceExt};
use grows_render::wgpu::{self, Device, Queue, RenderPipeline};

#[derive(Default)]
pub(super) struct Painter {
    pipeline: Option<RenderPipeline>,
    textures: HashMap<TextureId, (wgpu::Texture, wgpu::BindGroup)>,
    /// Texture changes not yet uploaded. They add up over any frames that are not painted.
    pending: TexturesDelta,
}

impl Painter {
    pub(super) fn queue_textures(&mut self, changes: TexturesDelta) {
        self.pending.append(changes);
    }

    pub(super) fn paint(
        &mut self,
        device: &Device,
        queue: &Queue,
        target: &wgpu::Texture,
        meshes: &[ClippedPrimitive],
        density: f32,
    ) {
        let made = || pipeline(device, target.format());
        let pipeline = self.pipeline.get_or_insert_with(made).clone();
        let changes = std::mem::take(&mut self.pending);
        for (id, change) in &changes.set {
            self.upload(device, queue, &pipeline, *id, change);
        }
        let size_px = egui::vec2(target.width() as f32, target.height() as f32);
        let (mut vertices, mut indices, mut draws) = (Vec::new(), Vec::new(), Vec::new());
        for clipped in meshes {
            let Primitive::Mesh(mesh) = &clipped.primitive else {
                continue;
            };
            let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
            indices.extend(mesh.indices.iter().map(|index| first_vertex + index));
            vertices.extend(mesh.vertices.iter().map(|&vertex| {
                let share = vertex.pos.to_vec2() * density / size_px;
                let pos = egui::pos2(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y);
                Vertex { pos, ..vertex }
            }));
            let whole = Rect::from_min_size(egui::Pos2::ZERO, size_px);
            let clip = (clipped.clip_rect * density).intersect(whole);
            if clip.is_positive() {
                draws.push((mesh.texture_id, clip, first_index..indices.len() as u32));
            }
        }
        if !indices.is_empty() {
            let buffer = |contents, usage| {
                device.create_buffer_init(&BufferInitDescriptor {
                    label: Some("widgets"),
                    contents,
                    usage,
                })
            };
            let vertices = buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX);
            let indices = buffer(bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX);
            let mut encoder = device.create_command_encoder(&Default::default());
            let mut pass = pass_over(&mut encoder, target);
            pass.set_pipeline(&pipeline);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
            for (texture, clip, range) in draws {
                let [x, y] = [clip.min.x, clip.min.y].map(|it| it as u32);
                pass.set_scissor_rect(x, y, clip.max.x as u32 - x, clip.max.y as u32 - y);
                pass.set_bind_group(0, &self.textures[&texture].1, &[]);
                pass.draw_indexed(range, 0, 0..1);
            }
            drop(pass);
            queue.submit([encoder.finish()]);
        }
        self.textures.retain(|id, _| !changes.free.contains(id));
    }

    fn upload(
        &mut self,
        device: &Device,
        queue: &Queue,
        pipeline: &RenderPipeline,
        id: TextureId,
        change: &ImageDelta,
    ) {
        let ImageData::Color(image) = &change.image;
        let size = wgpu::Extent3d {
            width: image.width() as u32,
            height: image.height() as u32,
            depth_or_array_layers: 1,
        };
        if change.is_whole() {
            self.textures.insert(id, texture(device, pipeline, size));
        }
        let [x, y] = change.pos.unwrap_or_default().map(|it| it as u32);
        let place = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z: 0 },
            ..self.textures[&id].0.as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * size.width),
            ..Default::default()
        };
        queue.write_texture(place, image.as_raw(), layout, size);
    }
}

fn pass_over<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::Texture,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Load,
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    })
}

fn texture(
    device: &Device,
    pipeline: &RenderPipeline,
    size: wgpu::Extent3d,
) -> (wgpu::Texture, wgpu::BindGroup) {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("widgets"),
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let view = texture.create_view(&Default::default());
    let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
    let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("widgets"),
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            entry(0, wgpu::BindingResource::TextureView(&view)),
            entry(1, wgpu::BindingResource::Sampler(&sampler)),
        ],
    });
    (texture, bindings)
}

fn pipeline(device: &Device, format: wgpu::TextureFormat) -> RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("painter.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("widgets"),
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
            })],
        },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: None,
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[("encodes_srgb", format.has_srgb_suffix().into())],
                ..Default::default()
            },
            targets: &[Some(wgpu::ColorTargetState {
                format,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
