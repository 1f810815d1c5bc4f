use crate::{Brush, Camera, Diving, Impact, Marker, Scene, View};
use grows_sim::{Hexagon, LineageId};

/// All that decides one frame's pixels.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub camera: Camera,
    pub view: View,
    /// How far the scene's minute has played out: at 0 creatures set off, at 1 they have arrived.
    pub tick_fraction: f32,
    /// Drives ripples, blinks and tails. Hold it still while paused.
    pub ambient_seconds: f64,
    pub marker: Option<Marker>,
    pub brush: Option<Brush>,
    /// A challenge's target area, outlined in gold.
    pub ring: Option<Brush>,
    /// The hexagons around an inspected cell, outlined in gold.
    pub hexagons: &'a [Hexagon],
    /// Dims every other lineage.
    pub highlight: Option<LineageId>,
    /// If `None`, the scene's own copy of the dive is drawn.
    pub diving: Option<Diving<'a>>,
    /// The tools that have only just been used, oldest first.
    pub impacts: &'a [Impact],
    /// Turns off a dive's wobbles and sparks, and a meteor's flash and debris. Attack warnings still animate.
    pub reduced_motion: bool,
    /// The share of the screen's width and height at which the map is drawn, from [`Self::LOWEST_RESOLUTION`]
    /// to 1.
    pub resolution: f32,
}

impl<'a> Frame<'a> {
    pub const LOWEST_RESOLUTION: f32 = 0.5;

    /// A frame at the end of the scene's minute, with no overlays.
    pub fn still(scene: &'a Scene, camera: Camera, view: View) -> Self {
        Self {
            scene,
            camera,
            view,
            tick_fraction: 1.0,
            ambient_seconds: 0.0,
            marker: None,
            brush: None,
            ring: None,
            hexagons: &[],
            highlight: None,
            diving: None,
            impacts: &[],
            reduced_motion: false,
            resolution: 1.0,
        }
    }
}
