//! Draws frames into a texture as if it were a window, for benchmarks and for tests that span several frames.

use crate::offscreen::{read_back, target};
use crate::painter::{DrawCount, WaitFor};
use crate::{Backend, RenderError, Renderer, screen};
use grows_scene::Frame;

/// More draws than any frame has.
const MOST_DRAWS: u32 = 1024;

pub struct OffscreenTarget {
    target: wgpu::Texture,
    pub renderer: Renderer,
    /// Whether a frame waits for its pipelines. A window's does not.
    pub waits_for_pipelines: bool,
    /// Whether the last frame had all its pipelines and tiles.
    pub is_complete: bool,
}

impl OffscreenTarget {
    pub fn new(width_px: u32, height_px: u32) -> Result<Self, RenderError> {
        let renderer = Renderer::new(&Backend::preferred())?;
        let format = screen::plain_format(&renderer.gpu, None);
        Ok(Self {
            target: target(&renderer.gpu, format, width_px, height_px)?,
            renderer,
            waits_for_pipelines: true,
            is_complete: true,
        })
    }

    /// Submits a frame at full resolution, and returns the bytes that were uploaded for it.
    pub fn draw(&mut self, frame: &Frame<'_>) -> Result<u64, RenderError> {
        let before = self.renderer.gpu.uploaded_bytes();
        self.paint(frame, None)?;
        Ok(self.renderer.gpu.uploaded_bytes() - before)
    }

    fn paint(
        &mut self,
        frame: &Frame<'_>,
        queries: Option<&wgpu::QuerySet>,
    ) -> Result<(), RenderError> {
        let wait_for = match self.waits_for_pipelines {
            true => WaitFor::Pipelines,
            false => WaitFor::Nothing,
        };
        let frame = &Frame {
            resolution: 1.0,
            ..*frame
        };
        let Renderer { painter, gpu, .. } = &mut self.renderer;
        self.is_complete = painter.paint(gpu, frame, &self.target, wait_for, queries);
        gpu.check()
    }

    /// Draws a frame with an occlusion query on each draw, to count its pixels. Some drivers report only 0 or
    /// 1.
    pub fn count(&mut self, frame: &Frame<'_>) -> Result<Vec<DrawCount>, RenderError> {
        let device = self.renderer.gpu.device.clone();
        let queries = device.create_query_set(&wgpu::QuerySetDescriptor {
            label: None,
            ty: wgpu::QueryType::Occlusion,
            count: MOST_DRAWS,
        });
        self.paint(frame, Some(&queries))?;
        let mut counts = Vec::from_iter(self.renderer.painter.counts());
        let size = size_of::<u64>() as u64 * counts.len() as u64;
        let buffer = |usage| self.renderer.gpu.buffer(size, usage);
        let resolved = buffer(wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC);
        let readable = buffer(wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST);
        self.finish()?;
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(&queries, 0..counts.len() as u32, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, None);
        self.renderer.gpu.queue.submit([encoder.finish()]);
        readable.map_async(wgpu::MapMode::Read, .., drop);
        self.finish()?;
        let bytes = readable.get_mapped_range(..).map_err(RenderError::driver)?;
        for (count, &pixels) in counts.iter_mut().zip(bytes.as_chunks().0) {
            count.pixels = u64::from_ne_bytes(pixels);
        }
        Ok(counts)
    }

    pub fn finish(&self) -> Result<(), RenderError> {
        self.renderer.gpu.finish()
    }

    /// The last frame's pixels, as read back from the device.
    pub fn pixels(&self) -> Result<Vec<u8>, RenderError> {
        read_back(&self.renderer.gpu, &self.target)
    }

    /// Every texture and buffer of instances, but not the target.
    pub fn device_bytes(&self) -> u64 {
        self.renderer.painter.device_bytes()
    }
}
