use super::pipeline_specs::{Pass, PipelineSpec};
use super::pipelines::Pipelines;
use super::stores::Quads;
use grows_shaders::Shader;
use std::ops::Range;

pub(super) struct Draw {
    pub pass: Pass,
    pub shader: Shader,
    /// A buffer and a byte offset. An offset is used because some Apple GPUs have no base instance.
    pub instances: Option<(wgpu::Buffer, u64)>,
    pub count: u32,
}

pub(super) struct Draws<'a> {
    pub list: &'a mut Vec<Draw>,
    pub pipelines: &'a mut Pipelines,
    pub may_wait: bool,
    /// False once something has been left out because its pipeline is still being built.
    pub is_complete: bool,
}

impl Draws<'_> {
    pub(super) fn is_ready(&mut self, shader: Shader) -> bool {
        let is_ready = self.pipelines.prepare(shader, self.may_wait);
        self.is_complete &= is_ready;
        is_ready
    }

    /// For a shader with no instance buffer, which uses only the instance index.
    pub(super) fn add_numbered(&mut self, shader: Shader, count: u32) {
        self.add_in(PipelineSpec::of(shader).pass, shader, None, 0..count);
    }

    pub(super) fn add(&mut self, shader: Shader, quads: &Quads, range: Range<u32>) {
        self.add_in(PipelineSpec::of(shader).pass, shader, Some(quads), range);
    }

    pub(super) fn add_in(
        &mut self,
        pass: Pass,
        shader: Shader,
        quads: Option<&Quads>,
        range: Range<u32>,
    ) {
        if range.is_empty() || !self.is_ready(shader) {
            return;
        }
        let layout = PipelineSpec::of(shader).instances;
        let stride = layout.map_or(0, |it| it.array_stride);
        let buffer = quads.and_then(|it| it.buffer.clone());
        self.list.push(Draw {
            pass,
            shader,
            instances: buffer.map(|it| (it, stride * u64::from(range.start))),
            count: range.len() as u32,
        });
    }
}
