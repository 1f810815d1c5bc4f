//! A scripted player. It knows only what the screen shows, and sees that 300 ms late.
//!
//! The tests of `grows-app` put the same player in front of the whole app.

use std::collections::VecDeque;

use glam::Vec2;
use grows_quest::Light;
use grows_sim::Tool;
use grows_sim::dive::{CELL_UNITS, Dive, Point, STEPS_PER_SECOND};

/// It looks and acts this often.
pub(crate) const GLANCES_PER_SECOND: u32 = 16;
const LATE_GLANCES: usize = 5;
const LATE_SECONDS: f32 = LATE_GLANCES as f32 / GLANCES_PER_SECOND as f32;
const _: () = assert!(LATE_SECONDS >= 0.3);
/// Half of what an upright phone shows, in cells.
const HALF_SCREEN: Vec2 = Vec2::new(5.5, 10.0);
/// It waits this long after a press, to see what came of it.
const PRESS_GLANCES: u32 = 10;
/// After this long it drops a boulder however badly it is aimed.
const PATIENT_GLANCES: u32 = 5 * GLANCES_PER_SECOND;
const BEARINGS: usize = 12;

/// One look at the screen. Places are in cells, from the player's own.
#[derive(Clone, Default)]
pub(crate) struct Observation {
    goal: String,
    light: Option<Light>,
    /// The arrow shows only a direction.
    arrow: Option<Vec2>,
    faces_a_wall: bool,
    ring: Option<(Vec2, f32)>,
    rings_a_rival: bool,
    red_circle: Option<(Vec2, f32)>,
    /// The ways that are free of walls for two cells. They are looked for only under attack.
    open_ways: Vec<Vec2>,
    /// How fast the ground slides by, in cells a second.
    velocity: Vec2,
    tail: Vec2,
}

/// The gold arrow's point, and the gold ring's middle and radius, in cells of the map.
pub(crate) type GuideMarks = (Vec2, Vec2, f32);

pub(crate) fn cells(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32) / CELL_UNITS as f32
}

impl Observation {
    pub(crate) fn of(
        dive: &Dive,
        gold: Option<GuideMarks>,
        goal: &str,
        light: Option<Light>,
    ) -> Self {
        let (cell, own) = (dive.cell(), cells(dive.cell().at));
        let circle = |at: Vec2, radius: f32| {
            let is_shown = (at - own).abs().cmple(HALF_SCREEN).all();
            is_shown.then_some((at - own, radius))
        };
        let strike = dive.strikes().first();
        let ways = (0..BEARINGS * usize::from(strike.is_some()))
            .map(|turn| Vec2::from_angle(std::f32::consts::TAU * turn as f32 / BEARINGS as f32));
        let is_open = |reach: Vec2| {
            let reach = (reach * CELL_UNITS as f32).as_ivec2();
            dive.is_clear(cell.at, cell.at + Point::new(reach.x, reach.y))
        };
        let arrow = gold.and_then(|it| (it.0 - own).try_normalize());
        let ring = gold.and_then(|it| circle(it.1, it.2));
        let is_ringed = |at: Point| ring.is_some_and(|it| (cells(at) - own).distance(it.0) < 0.3);
        Self {
            goal: goal.to_owned(),
            light,
            arrow,
            faces_a_wall: arrow.is_some_and(|it| !is_open(it * 1.2)),
            ring,
            rings_a_rival: dive.rivals().any(|it| is_ringed(it.at)),
            red_circle: strike
                .and_then(|it| circle(cells(it.at), it.radius as f32 / CELL_UNITS as f32)),
            open_ways: ways.filter(|&it| is_open(it * 2.0)).collect(),
            velocity: cells(cell.velocity) * STEPS_PER_SECOND as f32,
            tail: cells(dive.behind().centre() - cell.at),
        }
    }
}

/// All that a person can do at once.
#[derive(Clone, Copy, Default)]
pub(crate) struct Thumbs {
    /// At most 1 long.
    pub stick: Vec2,
    pub holds_pad: bool,
    pub press: Option<Light>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    /// It follows the arrow at full tilt and presses what is lit, and that is all.
    Novice,
    /// It also judges the pad for itself, dodges, slows down, aims its tail and reads the goal.
    Able,
}

pub(crate) struct Player {
    skill: Skill,
    seen: VecDeque<Observation>,
    glances_since_press: u32,
}

impl Player {
    pub(crate) fn new(skill: Skill) -> Self {
        Self {
            skill,
            seen: vec![Observation::default(); LATE_GLANCES].into(),
            glances_since_press: 0,
        }
    }

    pub(crate) fn glance(&mut self, now: Observation) -> Thumbs {
        self.seen.push_back(now);
        let mut seen = self.seen.pop_front().unwrap();
        let is_prompted = seen.light.take_if(|it| *it == Light::Absorb).is_some();
        // A small ring is around something to eat, and a large one around a place.
        let is_morsel = |(ring, radius): (Vec2, f32)| {
            ring.length() < 4.0 && (radius < 0.7 || seen.rings_a_rival)
        };
        let mut thumbs = Thumbs {
            stick: seen.arrow.unwrap_or_default(),
            holds_pad: match self.skill {
                Skill::Novice => is_prompted,
                Skill::Able => {
                    seen.faces_a_wall || seen.light.is_none() && seen.ring.is_some_and(is_morsel)
                }
            },
            press: seen.light,
        };
        if seen.goal.starts_with("Drag") {
            thumbs.stick = Vec2::from_angle(self.glances_since_press as f32 / 4.0);
        } else if self.skill == Skill::Able {
            take_care(
                &seen,
                self.glances_since_press > PATIENT_GLANCES,
                &mut thumbs,
            );
        }
        self.glances_since_press += 1;
        thumbs.press = thumbs
            .press
            .filter(|_| self.glances_since_press > PRESS_GLANCES);
        if thumbs.press.is_some() {
            self.glances_since_press = 0;
        }
        thumbs
    }
}

fn take_care(seen: &Observation, is_impatient: bool, thumbs: &mut Thumbs) {
    // Where it supposes that it has got to since.
    let here = seen.velocity * LATE_SECONDS;
    if let (Some((ring, radius)), Some(arrow)) = (seen.ring, seen.arrow) {
        let is_in_line = arrow.dot(ring.normalize_or_zero()) > 0.98;
        let to_ring = ring - here;
        match seen.light {
            Some(Light::Tool(Tool::Boulder)) => {
                let is_aimed = (seen.tail + here).distance(ring) < 1.2;
                thumbs.press = thumbs.press.filter(|_| is_aimed || is_impatient);
                let too_far = to_ring.length() - seen.tail.length().clamp(1.6, 2.2);
                if too_far < 0.5 {
                    thumbs.stick = to_ring.normalize_or(arrow) * (too_far * 0.6).min(-0.04);
                }
            }
            Some(Light::Tool(_)) => {
                thumbs.press = thumbs.press.filter(|_| ring.length() < radius + 1.0);
            }
            None if is_in_line && seen.goal.starts_with("Plug") => {
                thumbs.stick = (to_ring * 0.9).clamp_length_max(1.0);
            }
            _ => {}
        }
    }
    let Some((danger, radius)) = seen.red_circle else {
        return;
    };
    if seen.goal.starts_with("Let them have you") {
        thumbs.stick = (danger - here).clamp_length_max(1.0);
    } else if here.distance(danger) < radius + 0.9 {
        let wanted = thumbs.stick;
        let worth = |way: &Vec2| (here + *way * 1.6).distance(danger) + 0.3 * way.dot(wanted);
        let ways = seen.open_ways.iter().copied();
        let best = ways.max_by(|one, other| worth(one).total_cmp(&worth(other)));
        (thumbs.stick, thumbs.holds_pad) = (best.unwrap_or(wanted), false);
    }
}
