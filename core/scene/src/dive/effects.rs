//! The particle effect for each cue. They are stateless: each is a function of the cue's age.

use super::Sketch;
use super::moment::{Moment, ease, random_share};
use super::piece::{Piece, Shape};
use super::signs::DANGER;
use crate::palette::{
    CELL_COLOUR, COLD_CELL_COLOUR, GUIDE_COLOUR, WALL_COLOURS, WHITE, standing_colour,
};
use crate::{Rgb, nutrient_colour, protein_colour, thing_colour};
use glam::Vec2;
use grows_sim::Thing;
use grows_sim::dive::{CueKind, Standing, StrikeKind};
use std::f32::consts::TAU;

const LONGEST_SECONDS: f32 = 1.5;
const CHIPS: u32 = 9;

struct Effect<'a> {
    pieces: &'a mut Vec<Piece>,
    age: f32,
    seed: u32,
    liveliness: f32,
}

impl Effect<'_> {
    /// The effect's progress from 0 to 1 over `seconds`, or `None` once it is over.
    fn through(&self, seconds: f32) -> Option<f32> {
        (self.age < seconds).then(|| self.age / seconds)
    }

    /// An expanding ring. With reduced motion it stays at its middle radius and only fades.
    fn ripple(&mut self, at: Vec2, radii: [f32; 2], seconds: f32, colour: Rgb) {
        if let Some(t) = self.through(seconds) {
            let spread = 0.5 + (t * (2.0 - t) - 0.5) * self.liveliness;
            let radius = radii[0] + (radii[1] - radii[0]) * spread;
            let half_width = (0.018 * radii[0].max(radii[1]) * (1.0 - t) / radius).min(0.15);
            let ring = Shape::Ripple.at(at, radius, colour).with(half_width);
            self.pieces.push(ring.faded(1.0 - t * t));
        }
    }

    /// Particles that fly from the first radius to the second.
    fn burst(
        &mut self,
        shape: Shape,
        count: u32,
        at: Vec2,
        radii: [f32; 2],
        seconds: f32,
        colour: Rgb,
    ) {
        let Some(t) = self.through(seconds).filter(|_| self.liveliness > 0.0) else {
            return;
        };
        self.pieces.extend((0..count).map(|index| {
            let own = random_share(self.seed.wrapping_add(index));
            let angle =
                (index as f32 + 0.7 * own) / count as f32 * TAU + random_share(self.seed) * TAU;
            let flown = (1.0 - (1.0 - t).powi(3)) * (0.6 + 0.4 * random_share(!self.seed ^ index));
            let place = at + Vec2::from_angle(angle) * (radii[0] + (radii[1] - radii[0]) * flown);
            let size =
                (0.1 + 0.035 * radii[1]) * (0.6 + 0.6 * own) * ease(0.0, 0.08, t) * (1.0 - t * t);
            shape.at(place, size, colour).turned(own - 0.5)
        }));
    }

    fn splash(&mut self, count: u32, at: Vec2, radii: [f32; 2], seconds: f32, colour: Rgb) {
        self.ripple(at, radii, 0.7 * seconds, colour);
        self.burst(Shape::Spark, count, at, radii, seconds, colour);
    }

    /// An emblem that pops up and drifts away.
    fn token(&mut self, shape: Shape, at: Vec2, colour: Rgb) {
        if let Some(t) = self.through(1.1) {
            let pop = 1.0
                + (ease(0.0, 0.12, t) * (1.3 - 0.3 * ease(0.12, 0.3, t)) - 1.0) * self.liveliness;
            let place = at - Vec2::Y * (0.35 + 0.7 * t * self.liveliness);
            let emblem = shape.at(place, 0.27 * pop, colour);
            self.pieces.push(emblem.faded(1.0 - ease(0.7, 1.0, t)));
        }
    }

    fn play(&mut self, kind: CueKind, at: Vec2, now: &Moment<'_>) {
        let (cell, radius) = (now.centre, now.radius);
        let crown = cell - Vec2::Y * radius;
        let around = |reach: f32| [radius, radius + reach];
        match kind {
            CueKind::Absorbed(nutrient) => {
                let beyond = at + (at - cell).normalize_or_zero() * 0.1;
                let colour = nutrient_colour(nutrient);
                self.burst(Shape::Spark, 3, beyond, [0.05, 0.36], 0.4, colour);
                if let Some(t) = self.through(0.22) {
                    let place = at.lerp(cell + Vec2::Y * 0.4 * radius, t);
                    let mote = Shape::Nutrient.at(place, 0.15 * (1.0 - t), WHITE);
                    self.pieces.push(mote.with(f32::from(nutrient as u8)));
                }
            }
            CueKind::PouchFull(nutrient) => {
                let colour = nutrient_colour(nutrient);
                self.ripple(cell, [radius + 0.3, radius], 0.35, colour);
            }
            CueKind::Engulfed { .. } => {
                self.splash(9, at, [0.25, 1.0], 0.6, standing_colour(Standing::Prey))
            }
            CueKind::Diamond => self.splash(12, at, [0.25, 1.3], 0.8, thing_colour(Thing::Diamond)),
            CueKind::Combined => {
                let pink = standing_colour(Standing::Mate);
                self.ripple(cell, around(1.8), 0.7, pink);
                self.burst(Shape::Heart, 10, cell, around(2.0), 1.3, pink);
            }
            CueKind::Made(protein) => {
                self.ripple(cell, [radius + 0.8, radius], 0.3, protein_colour(protein));
                self.token(Shape::Protein, crown, protein_colour(protein));
            }
            CueKind::Bought(upgrade) => {
                let colour = protein_colour(upgrade.protein());
                self.splash(16, cell, around(1.9), 1.1, colour);
            }
            CueKind::Laid => self.splash(7, at, [0.3, 1.0], 0.7, WHITE),
            CueKind::Gnawed => self.splash(4, at, [0.1, 0.7], 0.35, WALL_COLOURS[4]),
            CueKind::TooHard => self.ripple(at, [0.1, 0.5], 0.3, WHITE),
            CueKind::Dodged(_) => {
                self.ripple(at, [0.95, 0.1], 0.2, DANGER);
                self.burst(Shape::Spark, 7, at, [0.1, 0.9], 0.5, WHITE);
            }
            CueKind::Hit(kind) => {
                let colour = match kind {
                    StrikeKind::Spark => thing_colour(Thing::Firefly),
                    StrikeKind::Bite | StrikeKind::Ram => DANGER,
                };
                self.splash(12, at, [0.6 * radius, radius + 1.3], 0.55, colour);
            }
            CueKind::Shivered => {
                self.burst(Shape::Spark, 5, cell, around(0.5), 0.8, COLD_CELL_COLOUR)
            }
            CueKind::Died => {
                self.ripple(at, around(3.0), 0.6, WHITE);
                self.splash(12, at, [0.2, radius + 2.2], LONGEST_SECONDS, CELL_COLOUR);
                let radii = [0.3 * radius, radius + 1.6];
                self.burst(Shape::Ripple, 17, at, radii, LONGEST_SECONDS, CELL_COLOUR);
            }
            CueKind::Reborn => self.splash(12, cell, [0.2, radius + 1.5], 0.9, CELL_COLOUR),
            CueKind::NewGrid => self.burst(Shape::Spark, 8, cell, around(1.2), 1.0, GUIDE_COLOUR),
            // These are drawn elsewhere: a warning by `add_strikes`, and a bump as the body's wobble.
            CueKind::Warned(_) | CueKind::Bumped => {}
        }
    }
}

impl Sketch {
    pub(super) fn add_effects(&mut self, now: &Moment<'_>) {
        for (cue, age) in now.cues().filter(|&(_, age)| age < LONGEST_SECONDS) {
            let mut effect = Effect {
                pieces: &mut self.overlay,
                age,
                seed: (cue.step as u32).wrapping_mul(64) ^ cue.at.x as u32,
                liveliness: now.liveliness,
            };
            effect.play(cue.kind, now.place(cue.at), now);
        }
    }

    /// A spray from where the cell gnaws, to both sides.
    pub(super) fn add_chips(&mut self, now: &Moment<'_>, at: Vec2) {
        let along_wall = (at - now.centre).normalize_or(Vec2::X).perp();
        self.overlay.extend((0..CHIPS).map(|chip| {
            let t = now.cycle(2.6, chip as f32 / CHIPS as f32);
            let side = if chip % 2 == 0 { 1.0 } else { -1.0 };
            let way =
                Vec2::from_angle(side * (0.9 * random_share(chip) - 0.2)).rotate(along_wall * side);
            let size = 0.13 * (1.0 - t * t) * now.liveliness;
            Shape::Spark
                .at(at + way * 0.9 * t, size, WALL_COLOURS[4])
                .turned(t)
        }));
    }
}
