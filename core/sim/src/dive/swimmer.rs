use super::plane::hundredths;
use super::{CELL_UNITS, Nutrient, Point, STEPS_PER_SECOND, Upgrade};
use crate::{Hex, MAX_LEVEL, PREY_GAP};

/// High enough to engulf any creature.
pub(super) const MAX_CELL_LEVEL: u8 = MAX_LEVEL + PREY_GAP;
/// It can engulf the smallest creatures from the start.
pub(super) const FIRST_LEVEL: u8 = 1 + PREY_GAP;
/// Invulnerability after spawning.
pub(super) const NEWBORN_SAFE_STEPS: u16 = 3 * STEPS_PER_SECOND as u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swimmer {
    pub at: Point,
    /// How far it moved in the last step.
    pub velocity: Point,
    /// `CELL_UNITS` long.
    pub heading: Point,
    /// By [`Upgrade`].
    pub ranks: [u8; 4],
    pub health: u16,
    /// By [`Nutrient`].
    pub pouch: [u16; 4],
    /// By [`Protein`](super::Protein).
    pub proteins: [u16; 4],
    /// Where it is reborn if it has no egg.
    pub home: Point,
    pub egg: Option<Point>,
    pub is_awake: bool,
    pub is_absorbing: bool,
    pub is_cold: bool,
    /// Rises while the cell is cold, and does damage once it reaches [`MAX_CHILL`](super::MAX_CHILL).
    pub chill: u8,
    /// The steps until it respawns. Zero while it is alive.
    pub dead_steps: u16,
    /// The remaining steps of invulnerability.
    pub safe_steps: u16,
    pub mood: Mood,
    /// The remaining steps of the happy face after a meal.
    pub glad_steps: u8,
    pub task: Option<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Eager,
    Happy,
    Afraid,
    Hurt,
    Cold,
    Straining,
    Angry,
    Asleep,
}

/// Gnawing or combining in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: TaskKind,
    pub at: Point,
    pub percent: u8,
    pub steps: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Gnawing,
    Combining,
    /// The wall needs this rank.
    TooHard {
        drill_rank: u8,
    },
}

/// How a creature or rival relates to the player's cell, by their levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Prey,
    /// A rival that it can combine with.
    Mate,
    Peer,
    Hunter,
}

impl Swimmer {
    pub(super) fn born(at: Point) -> Self {
        let mut cell = Self {
            at,
            velocity: Point::ZERO,
            heading: Point::new(0, -CELL_UNITS),
            ranks: [0, 0, FIRST_LEVEL, 0],
            health: 0,
            pouch: [0; 4],
            proteins: [0; 4],
            home: at,
            egg: None,
            is_awake: true,
            is_absorbing: false,
            is_cold: false,
            chill: 0,
            dead_steps: 0,
            safe_steps: NEWBORN_SAFE_STEPS,
            mood: Mood::Calm,
            glad_steps: 0,
            task: None,
        };
        cell.health = cell.max_health();
        cell
    }

    pub fn hex(&self) -> Hex {
        Hex::under(self.at)
    }

    pub fn rank(&self, upgrade: Upgrade) -> u8 {
        self.ranks[upgrade as usize]
    }

    pub fn level(&self) -> u8 {
        self.rank(Upgrade::Size)
    }

    pub fn radius(&self) -> i32 {
        radius_at(self.level())
    }

    pub fn max_health(&self) -> u16 {
        60 + 20 * u16::from(self.rank(Upgrade::Membrane))
    }

    /// The limit for each nutrient.
    pub fn pouch_capacity(&self) -> u16 {
        12 + 2 * u16::from(self.level())
    }

    /// How far the drill's rank exceeds what a wall of this level needs. `None` if it is too low.
    pub fn spare_drill_ranks(&self, wall_level: u8) -> Option<u8> {
        self.rank(Upgrade::Drill)
            .checked_sub(drill_rank_for(wall_level))
    }

    pub(super) fn has_room_for(&self, nutrient: Nutrient) -> bool {
        self.pouch[nutrient as usize] < self.pouch_capacity()
    }

    pub(super) fn heal(&mut self, points: u16) {
        self.health = self.max_health().min(self.health + points);
    }

    pub(super) fn is_active(&self) -> bool {
        self.is_awake && self.dead_steps == 0
    }
}

/// The radius of the cell or a rival. Growth slows after level 10, so that the largest fits a phone's screen.
pub(super) fn radius_at(level: u8) -> i32 {
    let level = i32::from(level);
    hundredths(30 + 6 * level.min(10)) + (level - 10).max(0) * CELL_UNITS / 42
}

pub(super) fn drill_rank_for(wall_level: u8) -> u8 {
    wall_level.saturating_sub(1)
}
