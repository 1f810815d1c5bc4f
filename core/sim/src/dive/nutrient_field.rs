//! Spawns motes and rivals procedurally, from the seed and the ground of each grid (P5).
//!
//! Each one has a numbered spawn *slot*. Only the slots that are waiting to respawn are stored.

use super::orbs::MOTE_RADIUS;
use super::plane::{BEARINGS, bearing, hundredths};
use super::swimming::pace;
use super::{CELL_UNITS, Dive, GridPlace, Mind, Mood, Nature, Nutrient, Orb, Point, Spot};
use crate::random::{Purpose, WyRand, scale};
use crate::{Habitat, Hex};

const CLUSTERS_PER_GRID: u64 = 12;
const MOTES_PER_CLUSTER: u8 = 8;
pub(super) const MOTES_PER_SPRING: u8 = 12;
/// The share of clusters with the habitat's own nutrient. The rest make every recipe possible everywhere.
const NATIVE_PERCENT: u32 = 52;
/// A cluster has one mote on ground this warm, and another for each further `WARMTH_PERCENT_PER_MOTE`.
const LEAST_WARMTH_PERCENT: u8 = 15;
const WARMTH_PERCENT_PER_MOTE: u8 = 10;
const REGROWTH_MINUTES: u32 = 240;
const SPRING_MINUTES: u32 = 40;
const LAIR_MINUTES: u32 = 60;
/// Rivals spawn at least this far from the cell, so that they do not appear on screen.
const RIVAL_CLEARANCE: i32 = 16 * CELL_UNITS;
/// Safety limits, far above what play reaches. Nothing spawns or spills beyond them.
pub(super) const MAX_ORBS: usize = 8192;
const MAX_TAKEN: usize = 16_384;
const MOST_SPILLED: u16 = 24;
const SPILL_SPEED: i32 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NutrientField {
    pub seed: u64,
    /// The slots waiting to respawn, sorted by slot.
    pub taken: Vec<Taken>,
    pub springs: Vec<Spring>,
    pub lairs: Vec<Lair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    pub slot: u64,
    pub until_minute: u32,
}

/// A cluster that a chapter placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spring {
    pub at: Hex,
    pub nutrient: Nutrient,
    pub count: u8,
}

/// The home of a rival that a chapter placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lair {
    pub at: Hex,
    pub level: u8,
}

/// What spawns in a slot. A slot's number is packed as:
///
/// ```text
/// 49   48 47    32 31    16 15     8 7      0
/// [source] [grid x] [grid y] [number] [member]
/// ```
#[derive(Clone, Copy)]
pub(super) enum Source {
    Cluster,
    Rival,
    Spring,
    Lair,
}

impl Source {
    fn slot(self, grid: GridPlace, number: u64) -> u64 {
        (self as u64) << 48
            | u64::from(grid.x as u16) << 32
            | u64::from(grid.y as u16) << 16
            | number << 8
    }

    fn regrowth_minutes(slot: u64) -> u32 {
        [
            REGROWTH_MINUTES,
            REGROWTH_MINUTES,
            SPRING_MINUTES,
            LAIR_MINUTES,
        ][(slot >> 48) as usize & 3]
    }
}

impl NutrientField {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            taken: Vec::new(),
            springs: Vec::new(),
            lairs: Vec::new(),
        }
    }

    pub(super) fn lair_of(&self, rival: &Orb) -> Option<Hex> {
        let number = rival
            .slot?
            .checked_sub(Source::Lair.slot(GridPlace::default(), 0))?
            >> 8;
        Some(self.lairs.get(usize::try_from(number).ok()?)?.at)
    }

    fn draw(&self, slot: u64) -> u64 {
        WyRand::keyed(self.seed, Purpose::Nutrients, 0).draw_at(slot)
    }
}

impl Dive {
    /// Removes a mote or rival, and starts its slot's respawn timer.
    pub(super) fn take(&mut self, id: usize) -> Orb {
        let (orb, taken) = (self.orbs.swap_remove(id), &mut self.nutrient_field.taken);
        if let Some(slot) = orb.slot {
            let until_minute = self.sight.minute + Source::regrowth_minutes(slot);
            taken.insert(
                taken.partition_point(|it| it.slot < slot),
                Taken { slot, until_minute },
            );
        }
        orb
    }

    /// Spawns whatever is missing from the grids near the cell, within the sight.
    pub(super) fn restock(&mut self) {
        let minute = self.sight.minute;
        self.nutrient_field
            .taken
            .retain(|it| it.until_minute > minute);
        let mut filled = Vec::from_iter(self.orbs.iter().filter_map(|(_, orb)| orb.slot));
        filled.extend(self.nutrient_field.taken.iter().map(|it| it.slot));
        filled.sort_unstable();
        let is_bare = |slot: &u64| filled.binary_search(slot).is_err();

        for grid in self.orbs.live_grids() {
            for number in 0..CLUSTERS_PER_GRID * u64::from(self.rules.richness_percent) / 100 {
                let first = Source::Cluster.slot(grid, number);
                if let Some((middle, nutrient, count)) = self.cluster(grid, first) {
                    self.grow_motes(first, middle, nutrient, count, is_bare);
                }
            }
            let rivals = (0..self.rules.rivals_per_grid)
                .map(|number| Source::Rival.slot(grid, number.into()));
            for slot in rivals.filter(is_bare) {
                let (at, draw) = self.place_in(grid, slot);
                let (lowest, highest) = self.rules.rival_levels_around(self.cell.level());
                if !(at - self.cell.at).is_shorter_than(RIVAL_CLEARANCE) {
                    self.grow_rival(
                        slot,
                        at,
                        lowest + scale(draw, u32::from(highest - lowest) + 1) as u8,
                    );
                }
            }
        }
        for (number, spring) in (0..).zip(self.nutrient_field.springs.clone()) {
            let first = Source::Spring.slot(GridPlace::default(), number);
            self.grow_motes(
                first,
                spring.at.centre(),
                spring.nutrient,
                spring.count,
                is_bare,
            );
        }
        for (number, lair) in (0..).zip(self.nutrient_field.lairs.clone()) {
            if let Some(slot) =
                Some(Source::Lair.slot(GridPlace::default(), number)).filter(is_bare)
                && lair.level > 0
            {
                self.grow_rival(slot, lair.at.centre(), lair.level);
            }
        }
    }

    /// Removes procedural motes and rivals, and keeps those that were spilled or placed by a chapter.
    pub(super) fn clear_grids(&mut self) {
        let first_placed = Source::Spring.slot(GridPlace::default(), 0);
        self.clear_slots(|slot| slot < first_placed);
    }

    /// Resets a spring or lair, so that it respawns at once.
    pub(super) fn clear_placed(&mut self, source: Source, number: u64) {
        let is_its = |slot: u64| slot >> 8 == source.slot(GridPlace::default(), number) >> 8;
        self.nutrient_field.taken.retain(|it| !is_its(it.slot));
        self.clear_slots(is_its);
    }

    fn clear_slots(&mut self, is_cleared: impl Fn(u64) -> bool) {
        for id in (0..self.orbs.len()).rev() {
            if self.orbs[id].slot.is_some_and(&is_cleared) {
                self.orbs.swap_remove(id);
            }
        }
    }

    /// A slot's random position in a grid, and sixteen more random bits.
    fn place_in(&self, grid: GridPlace, slot: u64) -> (Point, u16) {
        let (draw, side) = (self.nutrient_field.draw(!slot), self.orbs.grid_side());
        let part = |grid: i32, bits: u64| {
            grid * side + ((u64::from(bits as u16) * side as u64) >> 16) as i32
        };
        (
            Point::new(part(grid.x, draw), part(grid.y, draw >> 16)),
            (draw >> 32) as u16,
        )
    }

    /// A cluster's centre, nutrient and number of motes. `None` if its ground is too cold or out of sight.
    fn cluster(&self, grid: GridPlace, first_slot: u64) -> Option<(Point, Nutrient, u8)> {
        let (middle, draw) = self.place_in(grid, first_slot);
        let Spot {
            rock,
            warmth_percent,
            ..
        } = self.sight.spot(Hex::under(middle))?;
        let native = Nutrient::of_habitat(Habitat::of_rock(rock)) as usize;
        let offset = if scale(draw, 100) < NATIVE_PERCENT {
            0
        } else {
            1 + usize::from(draw) % 3
        };
        let count = warmth_percent.checked_sub(LEAST_WARMTH_PERCENT)? / WARMTH_PERCENT_PER_MOTE + 1;
        Some((
            middle,
            Nutrient::ALL[(native + offset) % Nutrient::ALL.len()],
            count.min(MOTES_PER_CLUSTER),
        ))
    }

    /// Places motes on a sunflower spiral around `middle`, without crossing walls.
    fn grow_motes(
        &mut self,
        first_slot: u64,
        middle: Point,
        nutrient: Nutrient,
        count: u8,
        is_bare: impl Fn(&u64) -> bool,
    ) {
        let spin = self.nutrient_field.draw(first_slot) as u16 as usize;
        for member in (0..count).filter(|&member| is_bare(&(first_slot + u64::from(member)))) {
            let reach = (i32::from(2 * member + 1) * hundredths(28).pow(2)).isqrt();
            let offset = bearing((spin + 9 * usize::from(member)) % BEARINGS).with_length(reach);
            let at = self
                .sight
                .slide(Hex::under(middle).centre(), offset, MOTE_RADIUS);
            self.grow(first_slot + u64::from(member), at, Nature::Mote(nutrient));
        }
    }

    fn grow_rival(&mut self, slot: u64, near: Point, level: u8) {
        let goal = Hex::under(near).centre();
        let mind = Mind {
            level,
            mood: Mood::Calm,
            goal,
            sated_steps: 0,
        };
        self.grow(slot, goal, Nature::Rival(mind));
    }

    fn grow(&mut self, slot: u64, at: Point, nature: Nature) {
        let has_room = self.orbs.len() < MAX_ORBS && self.nutrient_field.taken.len() < MAX_TAKEN;
        if has_room && self.orbs.is_live(at) && !self.sight.is_solid(Hex::under(at)) {
            let orb = Orb {
                slot: Some(slot),
                seed: (self.nutrient_field.draw(slot) >> 32) as u32,
                born_step: self.steps,
                was_at: at,
                drive: Point::ZERO,
                nature,
            };
            self.add_orb(at, orb);
        }
    }

    pub(super) fn spill(&mut self, count: u16) {
        for number in 0..count.min(MOST_SPILLED) {
            let pouch = &mut self.cell.pouch;
            let most = Nutrient::ALL
                .into_iter()
                .max_by_key(|&it| pouch[it as usize]);
            let Some(nutrient) =
                most.filter(|&it| pouch[it as usize] > 0 && self.orbs.len() < MAX_ORBS)
            else {
                return;
            };
            pouch[nutrient as usize] -= 1;
            let seed = self
                .nutrient_field
                .draw(self.steps << 8 | u64::from(number)) as u32;
            let orb = Orb {
                slot: None,
                seed,
                born_step: self.steps,
                was_at: self.cell.at,
                drive: bearing(seed as usize % BEARINGS).with_length(pace(SPILL_SPEED)),
                nature: Nature::Mote(nutrient),
            };
            self.add_orb(self.cell.at, orb);
        }
    }
}
