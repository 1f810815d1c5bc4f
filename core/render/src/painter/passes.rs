use super::draws::Draw;
use super::pipeline_specs::{Pass, PipelineSpec};
use super::pipelines::Pipelines;
use super::targets::{AtlasPages, Canvas, Sizes};
use grows_shaders::Shader;
use wgpu::{Color, LoadOp};

/// The clear colour, which shows until the first pipelines are built.
const DEEP: Color = Color {
    r: 0.02,
    g: 0.03,
    b: 0.1,
    a: 1.0,
};

pub(super) struct Passes<'a> {
    pub draws: &'a [Draw],
    pub pipelines: &'a Pipelines,
    pub shared: Option<&'a wgpu::BindGroup>,
    pub sizes: Sizes,
    pub atlas: &'a AtlasPages,
    pub floor: &'a Canvas,
    /// Where the map is drawn, if not straight on the target.
    pub map: Option<&'a Canvas>,
    pub target: &'a wgpu::Texture,
    /// One occlusion query for each entry of `draws`.
    pub queries: Option<&'a wgpu::QuerySet>,
}

impl Passes<'_> {
    pub(super) fn encode(&self, encoder: &mut wgpu::CommandEncoder) {
        let mut first = 0;
        for run in self.draws.chunk_by(|a, b| a.pass == b.pass) {
            if let Pass::Atlas(page) = run[0].pass {
                let mut pass =
                    self.begin(encoder, &self.atlas.pages[usize::from(page)], LoadOp::Load);
                (first..first + run.len()).for_each(|number| self.draw(&mut pass, number));
            }
            first += run.len();
        }

        let mut pass = self.begin(encoder, &self.floor.view, LoadOp::Clear(Color::BLACK));
        let [width, height] = self.sizes.floor_in_use;
        pass.set_scissor_rect(0, 0, width, height);
        self.draw_all(&mut pass, Pass::Floor);
        drop(pass);

        let target = self.target.create_view(&Default::default());
        let map_view = self.map.map_or(&target, |it| &it.view);
        let mut pass = self.begin(encoder, map_view, LoadOp::Clear(DEEP));
        let [width, height] = self.sizes.map;
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        pass.set_bind_group(1, &self.floor.group, &[]);
        self.draw_all(&mut pass, Pass::Map);
        let is_foreign = self.target.format() != self.pipelines.map_format();
        if self.map.is_none() || is_foreign {
            self.draw_all(&mut pass, Pass::Screen);
        }
        drop(pass);

        let stretch = match is_foreign {
            true => self.pipelines.foreign(),
            false => self.pipelines.get(Shader::Stretch),
        };
        if let Some((map, stretch)) = self.map.zip(stretch) {
            let mut pass = self.begin(encoder, &target, LoadOp::Clear(DEEP));
            pass.set_bind_group(1, &map.group, &[]);
            pass.set_pipeline(stretch);
            pass.draw(0..4, 0..1);
            if !is_foreign {
                self.draw_all(&mut pass, Pass::Screen);
            }
        }
    }

    fn begin<'e>(
        &self,
        encoder: &'e mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        load: LoadOp<Color>,
    ) -> wgpu::RenderPass<'e> {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load,
                    store: wgpu::StoreOp::Store,
                },
            })],
            occlusion_query_set: self.queries,
            ..Default::default()
        });
        pass.set_bind_group(0, self.shared, &[]);
        pass
    }

    fn draw_all(&self, pass: &mut wgpu::RenderPass<'_>, which: Pass) {
        let numbers = (0..self.draws.len()).filter(|&it| self.draws[it].pass == which);
        numbers.for_each(|number| self.draw(pass, number));
    }

    fn draw(&self, pass: &mut wgpu::RenderPass<'_>, number: usize) {
        let draw = &self.draws[number];
        let Some(pipeline) = self.pipelines.get(draw.shader) else {
            return;
        };
        pass.set_pipeline(pipeline);
        if let Some((buffer, first_byte)) = &draw.instances {
            pass.set_vertex_buffer(0, buffer.slice(first_byte..));
        }
        if self.queries.is_some() {
            pass.begin_occlusion_query(number as u32);
        }
        pass.draw(0..PipelineSpec::of(draw.shader).vertices, 0..draw.count);
        if self.queries.is_some() {
            pass.end_occlusion_query();
        }
    }
}
