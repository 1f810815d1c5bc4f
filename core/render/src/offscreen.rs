use crate::gpu::Gpu;
use crate::painter::WaitFor;
use crate::{RenderError, Renderer};
use grows_scene::{Frame, Picture};
use wgpu::{BufferUsages, TextureFormat};

/// Bounds a picture's memory, at 256 MB, on devices that would allow more.
const MAX_PICTURE_PX: u32 = 8192;

impl Renderer {
    /// Draws a frame off screen, at the size of its camera's viewport.
    pub fn picture(&mut self, frame: &Frame<'_>) -> Result<Picture, RenderError> {
        self.picture_in(frame, TextureFormat::Rgba8Unorm)
    }

    fn picture_in(
        &mut self,
        frame: &Frame<'_>,
        format: TextureFormat,
    ) -> Result<Picture, RenderError> {
        let (width_px, height_px) = (frame.camera.width_px, frame.camera.height_px);
        let target = target(&self.gpu, format, width_px, height_px)?;
        (self.painter).paint(&self.gpu, frame, &target, WaitFor::Everything, None);
        Ok(Picture {
            width_px,
            height_px,
            rgba: read_back(&self.gpu, &target)?,
        })
    }
}

pub(crate) fn target(
    gpu: &Gpu,
    format: TextureFormat,
    width_px: u32,
    height_px: u32,
) -> Result<wgpu::Texture, RenderError> {
    let limit_px = MAX_PICTURE_PX.min(gpu.device.limits().max_texture_dimension_2d);
    if width_px.min(height_px) == 0 || width_px.max(height_px) > limit_px {
        return Err(RenderError::PictureSize {
            width_px,
            height_px,
            limit_px,
        });
    }
    let target = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: Some("picture"),
        size: wgpu::Extent3d {
            width: width_px,
            height: height_px,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    gpu.check().map(|()| target)
}

pub(crate) fn read_back(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Vec<u8>, RenderError> {
    let row_bytes = texture.width() * 4;
    let padded_row_bytes = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let size = u64::from(padded_row_bytes) * u64::from(texture.height());
    let buffer = gpu.buffer(size, BufferUsages::COPY_DST | BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(padded_row_bytes),
        ..Default::default()
    };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        },
        texture.size(),
    );
    gpu.queue.submit([encoder.finish()]);
    gpu.check()?;
    // A failure to map shows up below, as a range that is not mapped.
    buffer.map_async(wgpu::MapMode::Read, .., drop);
    gpu.finish()?;
    gpu.check()?;
    let padded = buffer.get_mapped_range(..).map_err(RenderError::driver)?;
    let rows = padded.chunks(padded_row_bytes as usize);
    let rows = rows.map(|row| &row[..row_bytes as usize]);
    Ok(rows.collect::<Vec<_>>().concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Backend;
    use grows_scene::{Camera, LevelFilter, MapBounds, Scene, View};
    use grows_sim::{Settings, World};

    #[test]
    fn a_target_that_encodes_srgb_itself_gets_the_same_colours() {
        let world = World::generate(&Settings::default());
        let camera = Camera::showing(MapBounds::of_map(20, 20), 128, 128);
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
        let frame = Frame::still(&scene, camera, View::Temperature);
        let mut renderer = Renderer::new(&[Backend::Vulkan]).unwrap();
        let [plain, encoding] = [TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb]
            .map(|format| renderer.picture_in(&frame, format).unwrap().rgba);
        let worst = plain
            .iter()
            .zip(&encoding)
            .map(|(a, b)| a.abs_diff(*b))
            .max();
        assert!(worst <= Some(2), "{worst:?}");
    }
}
