//! Orbs, the circles in a dive's spatial index: the player's cell, motes of nutrient and rivals.

use grows_circles::{Circle, Ids};

use super::plane::hundredths;
use super::swimmer::radius_at;
use super::{Dive, Mood, Nutrient, Point};
use crate::Hex;

pub(super) const MOTE_RADIUS: i32 = hundredths(13);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orb {
    /// Its spawn slot. A spilled mote has none, and never respawns.
    pub slot: Option<u64>,
    /// Seeds its appearance and its random choices.
    pub seed: u32,
    pub born_step: u64,
    pub was_at: Point,
    /// How far it tries to move in a step.
    pub drive: Point,
    pub nature: Nature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Cell,
    Mote(Nutrient),
    Rival(Mind),
}

/// A rival's AI state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    pub level: u8,
    pub mood: Mood,
    pub goal: Point,
    /// The cooldown until it eats or attacks again.
    pub sated_steps: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mote {
    pub at: Point,
    pub velocity: Point,
    pub nutrient: Nutrient,
    pub radius: i32,
    pub seed: u32,
    pub age_steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rival {
    pub at: Point,
    /// How far it moved in the last step.
    pub velocity: Point,
    pub radius: i32,
    pub level: u8,
    pub seed: u32,
    pub mood: Mood,
    pub is_absorbing: bool,
    /// Where a chapter placed it, if one did.
    pub lair: Option<Hex>,
}

impl Orb {
    pub(super) fn of_the_cell() -> Self {
        Self {
            slot: None,
            seed: 0,
            born_step: 0,
            was_at: Point::ZERO,
            drive: Point::ZERO,
            nature: Nature::Cell,
        }
    }

    pub(super) fn nutrient(&self) -> Option<Nutrient> {
        match self.nature {
            Nature::Mote(nutrient) => Some(nutrient),
            _ => None,
        }
    }

    pub(super) fn mind(&self) -> Option<Mind> {
        match self.nature {
            Nature::Rival(mind) => Some(mind),
            _ => None,
        }
    }
}

impl Dive {
    pub fn motes(&self) -> impl Iterator<Item = Mote> {
        self.orbs.iter().filter_map(|(circle, orb)| {
            Some(Mote {
                nutrient: orb.nutrient()?,
                at: circle.centre,
                velocity: circle.centre - orb.was_at,
                radius: circle.radius,
                seed: orb.seed,
                age_steps: (self.steps - orb.born_step).min(u32::MAX.into()) as u32,
            })
        })
    }

    pub fn rivals(&self) -> impl Iterator<Item = Rival> {
        self.orbs.iter().filter_map(|(circle, orb)| {
            let mind = orb.mind()?;
            Some(Rival {
                at: circle.centre,
                velocity: circle.centre - orb.was_at,
                radius: circle.radius,
                level: mind.level,
                seed: orb.seed,
                mood: mind.mood,
                is_absorbing: mind.mood == Mood::Eager,
                lair: self.nutrient_field.lair_of(orb),
            })
        })
    }

    pub(super) fn add_orb(&mut self, centre: Point, orb: Orb) {
        let radius = match orb.nature {
            Nature::Cell => self.cell.radius(),
            Nature::Mote(_) => MOTE_RADIUS,
            Nature::Rival(mind) => radius_at(mind.level),
        };
        self.orbs.insert(Circle { centre, radius }, orb);
    }

    pub(super) fn mark_places(&mut self) {
        for id in 0..self.orbs.len() {
            self.orbs[id].was_at = self.orbs.circle(id).centre;
        }
    }

    /// The motes and rivals within `margin` of a circle, with no obstacle between. Ids are in descending
    /// order, so that they stay valid while the caller swap-removes them.
    pub(super) fn orbs_near(&self, circle: Circle, margin: i32) -> Ids {
        let radius = circle.radius + margin;
        let mut near = self.orbs.touching(Circle { radius, ..circle });
        near.retain(|&mut id| {
            id != super::CELL && self.is_clear(circle.centre, self.orbs.circle(id).centre)
        });
        near.reverse();
        near
    }
}
