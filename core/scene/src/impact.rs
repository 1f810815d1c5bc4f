//! A tool's first moments, which play in real time. A disaster has a ring, and a meteor also a flash, a fireball
//! and debris. A tool whose work is too small to see from afar lights up where it worked.

use crate::palette::shade_of;
use crate::{Camera, Frame, MapPoint, habitat_colour};
use glam::{Vec2, Vec3, Vec4};
use grows_sim::{Disaster, Habitat, Hex, Tool};
use std::f32::consts::TAU;

const DISASTER_SECONDS: f32 = 1.8;
const DAB_SECONDS: f32 = 0.7;
/// From this zoom, in pixels a cell, every tool's work can be seen for itself.
const DABS_GONE_PX: f64 = 28.0;
/// The least drawn reach of a disaster, as a share of the screen's shorter side, so that it is seen on the largest map.
const SMALLEST_REACH: f32 = 0.06;
const SMALLEST_DAB_REACH: f32 = 0.02;
const FLASH_SECONDS: f32 = 0.3;
const DEBRIS_COUNT: u32 = 56;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub tool: Tool,
    pub at: Hex,
    pub reach_cells: u8,
    pub age_seconds: f32,
}

/// Mirrors the constants in impacts.wgsl.
#[derive(Clone, Copy)]
enum Shape {
    Flash,
    Ring,
    Fireball,
    Disc,
    Debris,
}

/// Mirrors `ImpactPiece` in impacts.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct ImpactPiece {
    centre: [f32; 2],
    axis: [f32; 2],
    paint: [f32; 4],
    shape: f32,
    width_share: f32,
    progress: f32,
}

impl Impact {
    /// What one dab of a tool begins, unless its work is plain at any zoom.
    pub fn of(tool: Tool, at: Hex, radius: u8) -> Option<Self> {
        let reach_cells = match tool {
            Tool::Disaster(kind) => kind.reach(radius),
            _ => dab_colour(tool).and(Some(radius))?,
        };
        Some(Self {
            tool,
            at,
            reach_cells,
            age_seconds: 0.0,
        })
    }

    pub fn is_disaster(&self) -> bool {
        matches!(self.tool, Tool::Disaster(_))
    }

    pub fn shows_to(&self, camera: &Camera) -> bool {
        self.is_disaster() || camera.cell_px < DABS_GONE_PX
    }

    pub fn is_playing(&self) -> bool {
        (0.0..1.0).contains(&self.progress())
    }

    /// Replaces `pieces` with those of the frame's impacts.
    pub fn lay_out(frame: &Frame<'_>, pieces: &mut Vec<ImpactPiece>) {
        pieces.clear();
        let camera = frame.camera.tamed();
        let playing = frame.impacts.iter().filter(|it| it.is_playing());
        for impact in playing.clone() {
            match impact.tool {
                Tool::Disaster(kind) => {
                    impact.add_disaster(kind, &camera, frame.reduced_motion, pieces)
                }
                _ => pieces.extend(impact.dab(&camera)),
            }
        }
        // Only the oldest meteor flashes, so that a run of them does not strobe.
        let mut meteors = playing.filter(|it| it.tool == Tool::Disaster(Disaster::Meteor));
        let flashing = meteors.next().filter(|it| it.age_seconds < FLASH_SECONDS);
        if let Some(meteor) = flashing.filter(|_| !frame.reduced_motion) {
            let strength = (1.0 - meteor.age_seconds / FLASH_SECONDS).powi(2);
            let radius = f64::from(camera.width_px.max(camera.height_px)) / camera.cell_px;
            let paint = Vec4::new(0.8, 0.72, 0.56, 0.7) * strength;
            let centre = camera.place(camera.centre);
            pieces.push(meteor.piece(Shape::Flash, centre, radius as f32, paint));
        }
    }

    fn progress(&self) -> f32 {
        self.age_seconds
            / if self.is_disaster() {
                DISASTER_SECONDS
            } else {
                DAB_SECONDS
            }
    }

    fn piece(&self, shape: Shape, centre: Vec2, radius: f32, paint: Vec4) -> ImpactPiece {
        ImpactPiece {
            centre: centre.into(),
            axis: [radius, 0.0],
            paint: paint.into(),
            shape: f32::from(shape as u8),
            width_share: 1.0,
            progress: self.progress(),
        }
    }

    fn reach(&self, camera: &Camera, smallest_share: f32) -> f32 {
        (f32::from(self.reach_cells) + 0.5).max(smallest_share * short_side_cells(camera))
    }

    fn dab(&self, camera: &Camera) -> Option<ImpactPiece> {
        let colour = dab_colour(self.tool).filter(|_| self.shows_to(camera))?;
        let centre = camera.place(MapPoint::centre_of(self.at));
        let paint = colour.extend(1.0) * (1.0 - self.progress());
        Some(self.piece(
            Shape::Disc,
            centre,
            self.reach(camera, SMALLEST_DAB_REACH),
            paint,
        ))
    }

    fn add_disaster(
        &self,
        kind: Disaster,
        camera: &Camera,
        reduced_motion: bool,
        pieces: &mut Vec<ImpactPiece>,
    ) {
        let centre = camera.place(MapPoint::centre_of(self.at));
        let reach = self.reach(camera, SMALLEST_REACH);
        let left = 1.0 - self.progress();
        let (colour, ring_reaches) = match kind {
            Disaster::Meteor => (Vec3::new(1.0, 0.9, 0.7), 3.6),
            Disaster::Fire => (Vec3::new(1.0, 0.5, 0.1), 1.6),
            Disaster::Plague => (Vec3::new(0.8, 0.2, 1.0), 1.6),
            Disaster::IceAge => (Vec3::new(0.75, 0.92, 1.0), 2.4),
        };
        let ring_radius = match reduced_motion {
            true => reach,
            false => reach * (0.2 + (ring_reaches - 0.2) * (1.0 - left.powi(3))),
        };
        let ring_paint = colour.extend(0.7) * left;
        pieces.push(self.piece(Shape::Ring, centre, ring_radius, ring_paint));
        if kind != Disaster::Meteor || reduced_motion {
            return;
        }
        let radius = reach * (1.3 - 0.8 * left.powi(10));
        let opacity = ((left - 0.2) * 2.0).clamp(0.0, 1.0);
        pieces.push(self.piece(Shape::Fireball, centre, radius, Vec4::splat(opacity)));
        // Debris is as fine over a crater that fills the screen as over one a third as wide.
        let size = reach.min(short_side_cells(camera) / 5.0);
        pieces.extend((0..DEBRIS_COUNT).map(|it| self.debris(it, centre, reach, size)));
    }

    fn debris(&self, number: u32, centre: Vec2, reach: f32, size: f32) -> ImpactPiece {
        // Irrational steps spread the values evenly, with no pattern that the eye finds.
        let luck = |step: f32| ((number * number + number) as f32 * step).fract();
        let left = (1.0 - self.progress() / (0.6 + 0.4 * luck(0.3247))).max(0.0);
        let way = Vec2::from_angle(number as f32 * 0.381_966 * TAU);
        let distance = reach * (0.3 + (0.9 + 2.0 * luck(0.7549)) * (1.0 - left.powi(3)));
        let half_width = size * (0.018 + 0.035 * luck(0.5698));
        let half_length = half_width * (1.3 + 6.0 * left * left);
        let colour = Vec3::new(0.9, 0.2, 0.03).lerp(Vec3::new(1.0, 0.92, 0.55), left);
        let paint = colour.extend(1.0) * (left * 5.0).min(1.0);
        ImpactPiece {
            axis: (way * half_length).into(),
            width_share: half_width / half_length,
            ..self.piece(Shape::Debris, centre + way * distance, 0.0, paint)
        }
    }
}

fn short_side_cells(camera: &Camera) -> f32 {
    camera.width_px.min(camera.height_px) as f32 / camera.cell_px as f32
}

fn dab_colour(tool: Tool) -> Option<Vec3> {
    match tool {
        Tool::Rock(rock) => Some(shade_of(habitat_colour(Habitat::of_rock(rock)))),
        Tool::WeakenWall => Some(Vec3::new(1.0, 0.72, 0.3)),
        Tool::Erase => Some(Vec3::new(0.85, 0.9, 1.0)),
        Tool::Egg { .. } | Tool::Creature { .. } => Some(Vec3::new(1.0, 0.95, 0.75)),
        _ => None,
    }
}
