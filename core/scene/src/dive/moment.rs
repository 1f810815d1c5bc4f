//! The per-frame context for drawing a dive: time, and positions in shader space.

use super::Diving;
use crate::palette::CELL_COLOUR;
use crate::{Camera, Frame, Rgb, lineage_colour};
use glam::Vec2;
use grows_sim::CellLook;
use grows_sim::dive::{CELL_UNITS, Cue, CueKind, Dive, Point, STEPS_PER_SECOND};
use std::f64::consts::TAU;

pub(super) struct Moment<'a> {
    pub diving: Diving<'a>,
    pub dive: &'a Dive,
    pub camera: Camera,
    /// Where the player's cell is drawn, and how large it is at rest.
    pub centre: Vec2,
    pub radius: f32,
    /// 1, or 0 when motion is reduced.
    pub liveliness: f32,
    pub look: Option<CellLook>,
    ambient_seconds: f64,
    screen_centre: Vec2,
    half_screen: Vec2,
}

impl<'a> Moment<'a> {
    pub(super) fn new(frame: &Frame<'_>, diving: Diving<'a>) -> Self {
        let camera = frame.camera.tamed();
        let screen_px = Vec2::new(camera.width_px as f32, camera.height_px as f32);
        let has_clock = frame.ambient_seconds.is_finite() && !frame.reduced_motion;
        Self {
            diving,
            dive: diving.dive,
            camera,
            centre: camera.place(diving.cell_centre()),
            radius: cells(diving.dive.cell().radius()),
            liveliness: f32::from(!frame.reduced_motion),
            look: frame.scene.0.cell_look,
            ambient_seconds: if has_clock {
                frame.ambient_seconds
            } else {
                0.0
            },
            screen_centre: camera.place(camera.centre),
            half_screen: screen_px / 2.0 / camera.cell_px as f32,
        }
    }

    pub(super) fn cell_colour(&self) -> Rgb {
        (self.look).map_or(CELL_COLOUR, |it| lineage_colour(it.colour))
    }

    pub(super) fn place(&self, at: Point) -> Vec2 {
        self.camera.place(at.into())
    }

    pub(super) fn place_moving(&self, at: Point, velocity: Point) -> Vec2 {
        self.camera.place(self.diving.between_steps(at, velocity))
    }

    pub(super) fn is_on_screen(&self, place: Vec2, reach: f32) -> bool {
        let beyond = (place - self.screen_centre).abs() - self.half_screen;
        beyond.max_element() < reach
    }

    pub(super) fn short_side(&self) -> f32 {
        2.0 * self.half_screen.min_element()
    }

    /// Runs from 0 to 1, `hertz` times a second.
    pub(super) fn cycle(&self, hertz: f64, start: f32) -> f32 {
        (self.ambient_seconds * hertz + f64::from(start)).rem_euclid(1.0) as f32
    }

    pub(super) fn phase(&self, hertz: f64, start: f32) -> f32 {
        self.cycle(hertz, start) * TAU as f32
    }

    pub(super) fn wave(&self, hertz: f64, start: f32) -> f32 {
        self.phase(hertz, start).sin() * self.liveliness
    }

    /// The cues, each with its age in seconds. None while the cell sleeps, since they would never age.
    pub(super) fn cues(&self) -> impl Iterator<Item = (&'a Cue, f32)> {
        let cues = self.dive.cues().iter();
        cues.filter(|_| self.dive.cell().is_awake).map(|cue| {
            let steps = self.dive.steps().saturating_sub(cue.step) as f32 + self.diving.fraction();
            (cue, steps / STEPS_PER_SECOND as f32)
        })
    }

    /// 1 at the latest cue of a kind, falling to 0 over `seconds`.
    pub(super) fn echo(&self, seconds: f32, is_meant: impl Fn(CueKind) -> bool) -> f32 {
        let meant = self.cues().filter(|(cue, _)| is_meant(cue.kind));
        meant.fold(0.0, |echo, (_, age)| f32::max(echo, 1.0 - age / seconds))
    }
}

pub(super) fn cells(units: i32) -> f32 {
    units as f32 / CELL_UNITS as f32
}

pub(super) fn way(offset: Point) -> Vec2 {
    Vec2::new(cells(offset.x), cells(offset.y))
}

/// Hashes a seed to a number from 0 to 1.
pub(super) fn random_share(seed: u32) -> f32 {
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 8) as f32 / (1 << 24) as f32
}

/// Smoothstep.
pub(super) fn ease(start: f32, end: f32, value: f32) -> f32 {
    let part = ((value - start) / (end - start)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
