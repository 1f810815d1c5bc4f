//! How the cell moves (P1), and the mood that it shows.

use super::cues::count_one;
use super::moves::FULL_TILT;
use super::plane::hundredths;
use super::{
    CELL, CELL_UNITS, CueKind, Dive, Mood, Point, STEPS_PER_SECOND, Standing, Steering, Upgrade,
};

/// Hundredths of a cell a second.
const FIRST_SPEED: i32 = 320;
const SPEED_PER_RANK: i32 = 40;
const ABSORBING_SPEED_PERCENT: i32 = 70;
/// Each step closes 1 / this of the gap between the current and the wanted velocity.
const EASING_DIVISOR: i32 = 5;
pub(super) const CREATURE_RADIUS: i32 = hundredths(42);
/// Creatures push back more slowly than the cell swims, so it can always squeeze between them.
const JOSTLE_SPEED: i32 = 150;
const GLAD_STEPS: u8 = 28;

/// Converts hundredths of a cell per second to plane units per step.
pub(super) const fn pace(speed: i32) -> i32 {
    hundredths(speed) / STEPS_PER_SECOND as i32
}

pub(super) fn eased(drive: Point, wanted: Point) -> Point {
    wanted - (wanted - drive).scaled(EASING_DIVISOR - 1, EASING_DIVISOR)
}

impl Dive {
    pub(super) fn swim(&mut self, steering: Steering) {
        let cell = &mut self.cell;
        let speed = FIRST_SPEED + SPEED_PER_RANK * i32::from(cell.rank(Upgrade::Speed));
        let percent = if cell.is_absorbing {
            ABSORBING_SPEED_PERCENT
        } else {
            100
        };
        let tilt = steering.tilt();
        let wanted = tilt.scaled(pace(speed * percent / 100), FULL_TILT);
        if tilt != Point::ZERO {
            let aim = tilt.with_length(CELL_UNITS);
            let turned = eased(cell.heading, aim);
            // Easing cannot turn through exactly 180°, so snap.
            let is_reversing = turned.cross(cell.heading) == 0 && aim.dot(cell.heading) < 0;
            cell.heading = if is_reversing {
                aim
            } else {
                turned.with_length(CELL_UNITS)
            };
        }
        let drive = eased(self.orbs[CELL].drive, wanted);
        self.orbs[CELL].drive = drive;
        self.orbs.place(CELL, self.body());
        let (before, was_fast) = (self.cell.at, !self.cell.velocity.is_shorter_than(pace(200)));
        self.shove(CELL, drive + self.jostle());
        if was_fast && (self.cell.at - before).is_shorter_than(drive.length() / 2) {
            self.cue_seldom(CueKind::Bumped, self.cell.at, STEPS_PER_SECOND.into());
        }
    }

    fn jostle(&self) -> Point {
        let (cell, reach) = (&self.cell, self.cell.radius() + CREATURE_RADIUS);
        let pushes = (self.neighbours_within(reach))
            .filter(|it| !(cell.is_absorbing && it.standing == Standing::Prey))
            .map(|it| (cell.at - it.at).with_length(reach - (cell.at - it.at).length()));
        pushes
            .fold(Point::ZERO, |sum, push| sum + push)
            .at_most(pace(JOSTLE_SPEED))
    }

    /// Ends a step: updates the cell's velocity, timers and mood, and recentres the spatial index on it.
    pub(super) fn settle(&mut self) {
        let cell = &mut self.cell;
        cell.velocity = cell.at - self.orbs[CELL].was_at;
        cell.safe_steps = cell.safe_steps.saturating_sub(1);
        cell.glad_steps = cell.glad_steps.saturating_sub(1);
        self.tally.swum_units = self
            .tally
            .swum_units
            .saturating_add(cell.velocity.length() as u64);
        self.cell.mood = self.mood();
        if self.orbs.follow(self.cell.at) {
            count_one(&mut self.tally.grids_crossed);
            self.cue(CueKind::NewGrid, self.cell.at);
            self.restock();
        }
    }

    /// Teleports the cell.
    pub(super) fn carry_to(&mut self, at: Point) {
        self.cell.at = at;
        self.orbs.place(CELL, self.body());
        self.orbs.follow(at);
        self.come_to_rest();
        self.restock();
    }

    pub(super) fn come_to_rest(&mut self) {
        self.mark_places();
        self.orbs[CELL].drive = Point::ZERO;
        let cell = &mut self.cell;
        (cell.velocity, cell.is_absorbing, cell.task) = (Point::ZERO, false, None);
        self.strike = None;
    }

    pub(super) fn please(&mut self) {
        self.cell.glad_steps = GLAD_STEPS;
    }

    pub(super) fn mood(&self) -> Mood {
        let cell = &self.cell;
        let moods = [
            (!cell.is_awake, Mood::Asleep),
            (cell.dead_steps > 0 || self.is_smarting(), Mood::Hurt),
            (self.strike.is_some(), Mood::Afraid),
            (cell.task.is_some(), Mood::Straining),
            (cell.glad_steps > 0, Mood::Happy),
            (cell.is_cold, Mood::Cold),
            (cell.is_absorbing, Mood::Eager),
        ];
        let first = moods.into_iter().find(|&(applies, _)| applies);
        first.map_or(Mood::Calm, |(_, mood)| mood)
    }
}
