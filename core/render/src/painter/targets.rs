//! The textures that a frame draws into on its way to the screen, and how much of each it uses.

use super::bindings::{Layouts, bind_group};
use super::pipelines::INNER_FORMAT;
use super::shelves::PAGE_PX;
use super::stores::texture;
use crate::gpu::Gpu;
use grows_scene::Frame;
use wgpu::BindingResource::TextureView;
use wgpu::TextureUsages;

/// The floor is a low-resolution texture of the soft ground, about this many texels across the shorter side.
const FLOOR_TEXELS: u32 = 270;
const WIDEST_FLOOR_TEXEL_PX: u32 = 5;
/// A margin is needed because the floor's texels are snapped to the map, not to the screen.
const FLOOR_MARGIN_TEXELS: u32 = 3;
/// The atlas has this many texels for each pixel of the screen, within the limits on pages below.
const ATLAS_SHARE: f32 = 3.2;
const FEWEST_PAGES: u16 = 4;
const MOST_PAGES: u16 = 12;

/// In pixels or texels, as width and height.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub screen: [u32; 2],
    /// Smaller than the screen while the resolution is lowered.
    pub map: [u32; 2],
    pub floor: [u32; 2],
    pub floor_in_use: [u32; 2],
    /// The width of one of the floor's texels, in pixels of the screen.
    pub floor_px: f32,
}

impl Sizes {
    pub(super) fn new(target: &wgpu::Texture, resolution: f32) -> Self {
        let screen = [target.width(), target.height()];
        let resolution = match resolution.is_nan() {
            true => 1.0,
            false => resolution.clamp(Frame::LOWEST_RESOLUTION, 1.0),
        };
        let finest_px =
            (screen[0].min(screen[1]) / FLOOR_TEXELS).clamp(2, WIDEST_FLOOR_TEXEL_PX) as f32;
        let scaled = |share: f32| screen.map(|side| (side as f32 * share).ceil() as u32);
        let floor = |texel_px: f32| scaled(texel_px.recip()).map(|it| it + FLOOR_MARGIN_TEXELS);
        let floor_px = finest_px / resolution;
        Self {
            screen,
            map: scaled(resolution),
            floor: floor(finest_px),
            floor_in_use: floor(floor_px),
            floor_px,
        }
    }

    pub(super) fn atlas_pages(&self) -> u16 {
        let texels = ATLAS_SHARE * self.screen[0] as f32 * self.screen[1] as f32;
        ((texels / f32::from(PAGE_PX).powi(2)).ceil() as u16).clamp(FEWEST_PAGES, MOST_PAGES)
    }
}

pub(super) struct AtlasPages {
    pub texture: wgpu::Texture,
    pub pages: Vec<wgpu::TextureView>,
    all: wgpu::TextureView,
}

impl AtlasPages {
    pub(super) fn new(gpu: &Gpu, count: u16) -> Self {
        let size = [PAGE_PX, PAGE_PX, count].map(u32::from);
        let texture = texture(gpu, INNER_FORMAT, size, 1, TextureUsages::RENDER_ATTACHMENT);
        let page = |base_array_layer| {
            texture.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2),
                usage: Some(TextureUsages::RENDER_ATTACHMENT),
                base_array_layer,
                array_layer_count: Some(1),
                ..Default::default()
            })
        };
        Self {
            pages: (0..count.into()).map(page).collect(),
            all: texture.create_view(&Default::default()),
            texture,
        }
    }
}

/// An intermediate render target, with the bind group through which the next pass reads it and the atlas.
pub(super) struct Canvas {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    pub group: wgpu::BindGroup,
}

impl Canvas {
    pub(super) fn hold<'a>(
        slot: &'a mut Option<Self>,
        gpu: &Gpu,
        (layouts, atlas): (&Layouts, &AtlasPages),
        format: wgpu::TextureFormat,
        [width, height]: [u32; 2],
    ) -> &'a Self {
        slot.take_if(|it| (it.texture.width(), it.texture.height()) != (width, height));
        slot.get_or_insert_with(|| {
            let usage = TextureUsages::RENDER_ATTACHMENT;
            let texture = texture(gpu, format, [width, height, 1], 1, usage);
            let view = texture.create_view(&Default::default());
            let resources = [TextureView(&view), TextureView(&atlas.all)];
            let group = bind_group(gpu, &layouts.drawn, resources);
            Self {
                texture,
                view,
                group,
            }
        })
    }
}
