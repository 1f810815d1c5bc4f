//! Hashes a dive portably, for the state hash. `derive(Hash)` may differ between compilers and processors.
//!
//! Structs are destructured exhaustively, so forgetting a field is a compile error.

use super::{
    Deed, DiveState, GridPlace, Lair, Mind, Mood, Nature, Nutrient, NutrientField, Orb, Point,
    Rules, SeenCreature, SeenWall, Sight, Spot, Spring, Strike, StrikeKind, Swimmer, Taken, Tally,
    Task, TaskKind,
};
use crate::{Direction, Hex, Thing};

pub(crate) trait StableHash {
    fn hash_words(&self, out: &mut dyn FnMut(u64));
}

macro_rules! stable_hash_as_word {
    ($($kind:ty: |$it:pat_param| $word:expr;)*) => {$(
        impl StableHash for $kind {
            fn hash_words(&self, out: &mut dyn FnMut(u64)) {
                let $it = *self;
                out($word.into());
            }
        }
    )*};
}

macro_rules! stable_hash_by_fields {
    ($($kind:ident { $($field:ident),* })*) => {$(
        impl StableHash for $kind {
            fn hash_words(&self, out: &mut dyn FnMut(u64)) {
                let Self { $($field),* } = self;
                $($field.hash_words(out);)*
            }
        }
    )*};
}

stable_hash_as_word! {
    bool: |it| it;
    u8: |it| it;
    u16: |it| it;
    u32: |it| it;
    u64: |it| it;
    i32: |it| it.cast_unsigned();
    Direction: |it| it.index();
    Thing: |it| it.occupant();
    Mood: |it| it as u8;
    Nutrient: |it| it as u8;
    StrikeKind: |it| it as u8;
}

stable_hash_by_fields! {
    DiveState {
        steps, cell, rules, tally, middle_grid, orbs, nutrient_field, sight, minute_steps, deeds,
        deeds_done, strike, truce_steps
    }
    Swimmer {
        at, velocity, heading, ranks, health, pouch, proteins, home, egg, is_awake, is_absorbing,
        is_cold, chill, dead_steps, safe_steps, mood, glad_steps, task
    }
    Rules {
        richness_percent, rivals_per_grid, rival_levels, damage_percent, has_cold, may_combine,
        may_lay, top_ranks
    }
    Tally {
        absorbed, made, engulfed, rivals_engulfed, highest_engulfed, combined, diamonds, eggs_laid,
        hatched, walls_felled, dodged, hits, deaths, grids_crossed, swum_units, cold_steps,
        huddled_steps
    }
    Sight {
        around, minute, sun_percent, deeds_done, left, top, columns, spots, creatures, walls, emptied
    }
    Spot { blocked, rock, warmth_percent, thing }
    SeenCreature { id, cell, level, head, has_moved }
    SeenWall { cell, way, key, level, left_permille }
    Orb { slot, seed, born_step, was_at, drive, nature }
    Mind { level, mood, goal, sated_steps }
    NutrientField { seed, taken, springs, lairs }
    Taken { slot, until_minute }
    Spring { at, nutrient, count }
    Lair { at, level }
    Strike { kind, attacker, from, at, radius, steps_left, damage }
    Task { kind, at, percent, steps }
    GridPlace { x, y }
    Point { x, y }
    Hex { q, r }
}

impl StableHash for Nature {
    fn hash_words(&self, out: &mut dyn FnMut(u64)) {
        match *self {
            Self::Cell => out(0),
            Self::Mote(nutrient) => (1, nutrient).hash_words(out),
            Self::Rival(mind) => (2, mind).hash_words(out),
        }
    }
}

impl StableHash for TaskKind {
    fn hash_words(&self, out: &mut dyn FnMut(u64)) {
        match *self {
            Self::Gnawing => out(0),
            Self::Combining => out(1),
            Self::TooHard { drill_rank } => (2, drill_rank).hash_words(out),
        }
    }
}

impl StableHash for Deed {
    fn hash_words(&self, out: &mut dyn FnMut(u64)) {
        match *self {
            Self::Engulf { id, cell } => (0, (id, cell)).hash_words(out),
            Self::Bite { cell, thing } => (1, (cell, thing)).hash_words(out),
            Self::Wear {
                cell,
                way,
                key,
                permille,
            } => (2, ((cell, way), (key, permille))).hash_words(out),
        }
    }
}

impl<A: StableHash, B: StableHash> StableHash for (A, B) {
    fn hash_words(&self, out: &mut dyn FnMut(u64)) {
        self.0.hash_words(out);
        self.1.hash_words(out);
    }
}

impl<T: StableHash> StableHash for Option<T> {
    fn hash_words(&self, out: &mut dyn FnMut(u64)) {
        self.as_slice().hash_words(out);
    }
}

impl<T: StableHash> StableHash for [T] {
    fn hash_words(&self, out: &mut dyn FnMut(u64)) {
        out(self.len() as u64);
        self.iter().for_each(|it| it.hash_words(out));
    }
}
