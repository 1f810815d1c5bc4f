//! Which of the shaders for each layer suits a frame's zoom and view.

use super::uniforms;
use grows_scene::capture::region::{GLOW_GONE_PX, Region};
use grows_scene::{Frame, View};
use grows_shaders::Shader;
use grows_sim::Mode;

/// The zooms, in pixels per cell, at which each feature appears. The shaders fade most of them in.
const BODIES_PX: f32 = 7.0;
const NUCLEI_PX: f32 = 7.0;
const BURSTS_PX: f32 = 8.0;
const REMAINS_PX: f32 = 9.0;
const PAVING_PX: f32 = 10.0;
const MOTIFS_PX: f32 = 14.0;
const GLASS_PX: f32 = 24.0;
const PEARLS_PX: f32 = 16.0;
const FACES_PX: f32 = 24.0;
/// From this zoom, walls are thick enough to cover their far-view lines.
const LINES_GONE_PX: f32 = 12.0;
/// From this zoom, each sick creature shows it for itself.
const OUTBREAKS_GONE_PX: f32 = 11.0;

pub(super) struct Zoom {
    pub cell_px: f32,
    pub view: View,
    pub tick_fraction: f32,
    pub seen: Region,
    detail: f32,
    has_eggs: bool,
    is_wild: bool,
    /// The camera has moved beyond what the scene captured.
    is_outrun: bool,
}

impl Zoom {
    pub(super) fn of(frame: &Frame<'_>, seen: Region) -> Self {
        let scene = &frame.scene.0;
        let (cell_px, detail) = (frame.camera.tamed().cell_px, uniforms::detail(frame));
        let needed = seen.widened(2).within(&scene.map);
        let has_cells = detail == 0.0 || scene.region.encloses(&needed);
        let needs_summary = detail < 1.0 || cell_px < GLOW_GONE_PX;
        Self {
            cell_px: cell_px as f32,
            view: frame.view,
            tick_fraction: uniforms::tick_fraction(frame),
            detail,
            has_eggs: uniforms::egg_opacity(frame) > 0.0,
            is_wild: scene.mode == Mode::Wild,
            is_outrun: !has_cells || (needs_summary && !scene.summary.cells().encloses(&needed)),
            seen,
        }
    }

    pub(super) fn has_cells(&self) -> bool {
        self.detail > 0.0
    }

    fn has_cells_from(&self, cell_px: f32) -> bool {
        self.has_cells() && self.cell_px >= cell_px
    }

    fn is_close(&self) -> bool {
        self.detail == 1.0 && f64::from(self.cell_px) >= GLOW_GONE_PX
    }

    pub(super) fn floor(&self, is_immersed: bool) -> Shader {
        use Shader::*;
        let [close, middle, fading, far, outrun] = match (self.view, self.is_wild) {
            (View::Temperature, _) => return TemperatureFloor,
            (_, true) => [
                WildFloorClose,
                WildFloorMiddle,
                WildFloorFading,
                WildFloorFar,
                WildFloorOutrun,
            ],
            (_, false) => [
                ClassicFloorClose,
                ClassicFloorMiddle,
                ClassicFloorOutrun,
                ClassicFloorFar,
                ClassicFloorOutrun,
            ],
        };
        // Only the `close` and `outrun` shaders can draw a dive's light or close-up ripples.
        let needs_close = is_immersed || f64::from(self.cell_px) > GLOW_GONE_PX;
        match self.detail {
            _ if self.is_outrun => outrun,
            _ if self.is_close() => close,
            _ if needs_close => outrun,
            1.0 => middle,
            0.0 => far,
            _ => fading,
        }
    }

    pub(super) fn ground(&self) -> Shader {
        match self.view {
            View::Temperature if self.has_cells() => Shader::TemperatureGround,
            _ if self.has_cells_from(PAVING_PX) => Shader::PavedGround,
            _ => Shader::Ground,
        }
    }

    pub(super) fn walls(&self) -> Option<Shader> {
        self.pick(GLASS_PX, Shader::Walls, Shader::GlassWalls)
    }

    pub(super) fn eggs(&self) -> Option<Shader> {
        self.pick(PEARLS_PX, Shader::EggSpecks, Shader::Eggs)
            .filter(|_| self.has_eggs)
    }

    pub(super) fn creatures(&self) -> Option<Shader> {
        let shader = match self.cell_px < BODIES_PX {
            true => self.has_cells().then_some(Shader::CreatureSpecks),
            false => self.pick(FACES_PX, Shader::SmallCreatures, Shader::Creatures),
        };
        shader.filter(|_| self.view.shows_creatures())
    }

    fn pick(&self, from_px: f32, far: Shader, near: Shader) -> Option<Shader> {
        self.has_cells()
            .then_some(if self.cell_px < from_px { far } else { near })
    }

    pub(super) fn shows_lines(&self) -> bool {
        self.view.shows_walls() && !self.has_cells_from(LINES_GONE_PX)
    }

    pub(super) fn shows_fronts(&self) -> bool {
        !self.is_close() && !matches!(self.view, View::Walls | View::Temperature)
    }

    pub(super) fn shows_terrain(&self) -> bool {
        self.is_wild && self.view == View::Everything && !self.has_cells() && !self.is_outrun
    }

    pub(super) fn shows_motifs(&self) -> bool {
        self.is_wild && self.view == View::Everything && self.has_cells_from(MOTIFS_PX.next_up())
    }

    pub(super) fn shows_remains(&self) -> bool {
        self.has_cells_from(REMAINS_PX)
    }

    pub(super) fn shows_outbreaks(&self) -> bool {
        self.view.shows_creatures() && self.cell_px < OUTBREAKS_GONE_PX
    }

    pub(super) fn shows_nuclei(&self) -> bool {
        self.has_cells_from(NUCLEI_PX)
    }

    pub(super) fn shows_bursts(&self) -> bool {
        self.cell_px > BURSTS_PX && self.tick_fraction < 1.0
    }
}
