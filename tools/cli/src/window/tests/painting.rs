use egui::{Color32, LayerId, RawInput, Rect, pos2};
use grows_render::wgpu::{self, TextureFormat, TextureUsages};

use crate::window::painter::Painter;
use crate::window::ui;

const SIDE_PX: u32 = 64;
const DENSITY: f32 = 2.0;
const ORANGE: Color32 = Color32::from_rgb(240, 128, 32);

/// An orange square, of which a clip leaves only the window's top right quarter.
fn painted(format: TextureFormat) -> Vec<u8> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
    let target = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: SIDE_PX,
            height: SIDE_PX,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });

    let (context, mut painter) = (ui::context(), Painter::default());
    let mut meshes = Vec::new();
    // The first frame, which brings the font's texture, is never painted.
    for _ in 0..2 {
        let output = context.run(RawInput::default(), |context| {
            let clip = Rect::from_min_max(pos2(16.0, -5.0), pos2(99.0, 99.0));
            let square = Rect::from_min_max(pos2(0.0, 0.0), pos2(32.0, 16.0));
            let layer = context.layer_painter(LayerId::background());
            layer.with_clip_rect(clip).rect_filled(square, 0, ORANGE);
        });
        painter.queue_textures(output.textures_delta);
        meshes = context.tessellate(output.shapes, output.pixels_per_point);
    }
    painter.paint(&device, &queue, &target, &meshes, DENSITY);

    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (SIDE_PX * SIDE_PX * 4).into(),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let place = wgpu::TexelCopyBufferInfo {
        buffer: &buffer,
        layout: wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(SIDE_PX * 4),
            ..Default::default()
        },
    };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(target.as_image_copy(), place, target.size());
    queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    buffer.get_mapped_range(..).unwrap().to_vec()
}

#[test]
fn widgets_are_painted_in_their_place_and_colour_on_either_kind_of_target() {
    for format in [TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb] {
        let pixels = painted(format);
        let at = |x: u32, y: u32| &pixels[(4 * (y * SIDE_PX + x)) as usize..][..4];
        let mut channels = at(48, 16).iter().zip(ORANGE.to_array());
        assert!(channels.all(|(a, b)| a.abs_diff(b) < 8), "{format:?}");
        assert_eq!([at(16, 16), at(48, 48)], [[0; 4]; 2], "{format:?}");
    }
}
