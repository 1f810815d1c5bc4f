//! A dive as plain data for saving, and the validation of an untrusted one.

use std::sync::Arc;

use grows_circles::Index;

use super::link::{SIGHT_COLUMNS, SIGHT_ROWS};
use super::nutrient_field::{MAX_ORBS, MOTES_PER_SPRING};
use super::recipes::MAX_PROTEINS;
use super::sight::WHOLE_PERMILLE;
use super::staging::{MAX_LAIRS, MAX_SPRINGS, are_ranks, is_level};
use super::{
    BUCKET_UNITS, CELL, CELL_UNITS, Deed, Dive, GridPlace, Link, MAX_CHILL, Nature, NutrientField,
    Orb, Point, Rules, Sight, Strike, Swimmer, Tally, WARNING_STEPS,
};
use crate::grid::Grid;
use crate::{Hex, MAX_HEXAGON_LEVEL, MAX_LEVEL, RestoreError, Thing};

/// A limit on counters that real play never reaches, and that rules out overflow.
const FAR_COUNT: u64 = 1 << 48;
/// A limit on velocities, and on how far off the map a point may be.
const FAR_UNITS: i32 = 16 * CELL_UNITS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiveState {
    pub steps: u64,
    pub cell: Swimmer,
    pub rules: Rules,
    pub tally: Tally,
    pub middle_grid: GridPlace,
    /// Each with its centre, the cell first.
    pub orbs: Vec<(Point, Orb)>,
    pub nutrient_field: NutrientField,
    pub sight: Sight,
    pub minute_steps: u32,
    pub deeds: Vec<Deed>,
    /// How many deeds the world has carried out in total.
    pub deeds_done: u64,
    pub strike: Option<Strike>,
    pub truce_steps: u16,
}

impl Dive {
    pub(crate) fn state(&self, deeds_done: u64) -> DiveState {
        DiveState {
            steps: self.steps,
            cell: self.cell.clone(),
            rules: self.rules,
            tally: self.tally.clone(),
            middle_grid: self.orbs.middle(),
            orbs: Vec::from_iter(self.orbs.iter().map(|(circle, &orb)| (circle.centre, orb))),
            nutrient_field: self.nutrient_field.clone(),
            sight: Sight::clone(&self.sight),
            minute_steps: self.minute_steps,
            deeds: self.deeds.clone(),
            deeds_done,
            strike: self.strike,
            truce_steps: self.truce_steps,
        }
    }
}

impl Link {
    pub(crate) fn restore(
        state: DiveState,
        grid: &Grid,
        minute: u32,
    ) -> Result<Self, RestoreError> {
        let map = Map(grid);
        let is_sound = map.has_cell(&state.cell)
            && map.has_orbs(&state)
            && map.has_nutrient_field(&state.nutrient_field)
            && map.has_sight(&state.sight)
            && map.has_deeds(&state)
            && state.strike.is_none_or(|it| map.has_strike(&it))
            && state.rules.is_sound()
            && state.steps < FAR_COUNT
            && state.sight.minute <= minute;
        crate::restore::require(is_sound, RestoreError::Dive)?;
        let mut dive = Dive {
            steps: state.steps,
            cell: state.cell,
            rules: state.rules,
            tally: state.tally,
            orbs: Index::new(BUCKET_UNITS, state.middle_grid),
            nutrient_field: state.nutrient_field,
            sight: Arc::new(state.sight),
            minute_steps: state.minute_steps,
            deeds: state.deeds,
            strike: state.strike,
            truce_steps: state.truce_steps,
            cues: Vec::new(),
        };
        for (centre, orb) in state.orbs {
            dive.add_orb(centre, orb);
        }
        let deeds_done = state.deeds_done;
        Ok(Self { dive, deeds_done })
    }
}

fn is_short(way: Point) -> bool {
    way.x.unsigned_abs().max(way.y.unsigned_abs()) < FAR_UNITS as u32
}

struct Map<'a>(&'a Grid);

impl Map<'_> {
    fn is_near(&self, point: Point) -> bool {
        let end = Hex::at(self.0.width as i32, self.0.height as i32).centre();
        (-FAR_UNITS..end.x + FAR_UNITS).contains(&point.x)
            && (-FAR_UNITS..end.y + FAR_UNITS).contains(&point.y)
    }

    fn has(&self, point: Point) -> bool {
        self.is_near(point) && self.0.contains(Hex::under(point))
    }

    fn has_cell(&self, cell: &Swimmer) -> bool {
        let places = [cell.at, cell.home].into_iter().chain(cell.egg);
        places.into_iter().all(|at| self.has(at))
            && is_short(cell.velocity)
            && is_short(cell.heading)
            && are_ranks(cell.ranks)
            && is_level(cell.level())
            && cell.health <= cell.max_health()
            && cell
                .pouch
                .iter()
                .chain(&cell.proteins)
                .all(|&count| count <= MAX_PROTEINS)
            && cell.chill <= MAX_CHILL
            && cell
                .task
                .is_none_or(|it| self.is_near(it.at) && it.percent <= 100)
    }

    fn has_orbs(&self, state: &DiveState) -> bool {
        let is_sound = |(id, &(at, orb)): (usize, &(Point, Orb))| {
            let is_itself = match orb.nature {
                Nature::Cell => at == state.cell.at && orb.slot.is_none(),
                Nature::Mote(_) => true,
                Nature::Rival(mind) => is_level(mind.level) && self.is_near(mind.goal),
            };
            is_itself
                && (id == CELL) == (orb.nature == Nature::Cell)
                && self.has(at)
                && self.is_near(orb.was_at)
                && is_short(orb.drive)
                && orb.born_step <= state.steps
        };
        (1..=MAX_ORBS).contains(&state.orbs.len())
            && state.orbs.iter().enumerate().all(is_sound)
            && Index::<()>::new(BUCKET_UNITS, state.middle_grid).is_live(state.cell.at)
    }

    fn has_nutrient_field(&self, nutrient_field: &NutrientField) -> bool {
        nutrient_field.taken.is_sorted_by_key(|it| it.slot)
            && nutrient_field.springs.len() <= MAX_SPRINGS
            && nutrient_field
                .springs
                .iter()
                .all(|it| self.0.contains(it.at) && it.count <= MOTES_PER_SPRING)
            && nutrient_field.lairs.len() <= MAX_LAIRS
            && nutrient_field
                .lairs
                .iter()
                .all(|it| self.0.contains(it.at) && it.level <= super::MAX_CELL_LEVEL)
    }

    fn has_sight(&self, sight: &Sight) -> bool {
        let (grid, columns) = (self.0, usize::from(sight.columns));
        let rows = sight.spots.len().div_ceil(columns.max(1));
        let fits = |first: i32, count: usize, reach: i32, side: u32| {
            (1..=2 * reach as usize + 1).contains(&count)
                && first >= 0
                && first as usize + count <= side as usize
        };
        let is_thing = |it: Thing| Thing::of(it.occupant()) == Some(it);
        fits(sight.left, columns, SIGHT_COLUMNS, grid.width)
            && fits(sight.top, rows, SIGHT_ROWS, grid.height)
            && sight
                .spots
                .iter()
                .all(|it| it.warmth_percent <= 100 && it.thing.is_none_or(is_thing))
            && sight.creatures.len() <= sight.spots.len()
            && sight
                .creatures
                .iter()
                .all(|it| grid.contains(it.cell) && (1..=MAX_LEVEL).contains(&it.level))
            && sight
                .walls
                .iter()
                .all(|it| it.level <= MAX_HEXAGON_LEVEL && it.left_permille <= WHOLE_PERMILLE)
            && sight
                .emptied
                .iter()
                .chain([&sight.around])
                .all(|&at| grid.contains(at))
    }

    fn has_deeds(&self, state: &DiveState) -> bool {
        let first = state.sight.deeds_done;
        let is_sound = |deed: &Deed| {
            let (Deed::Engulf { cell, .. } | Deed::Bite { cell, .. } | Deed::Wear { cell, .. }) =
                *deed;
            // Zero damage would record an undamaged wall as worn, which loading rejects.
            self.0.contains(cell) && !matches!(deed, Deed::Wear { permille: 0, .. })
        };
        first < FAR_COUNT
            && (first..=first + state.deeds.len() as u64).contains(&state.deeds_done)
            && state.deeds.iter().all(is_sound)
    }

    fn has_strike(&self, strike: &Strike) -> bool {
        self.is_near(strike.from)
            && self.is_near(strike.at)
            && (0..FAR_UNITS).contains(&strike.radius)
            && (1..=WARNING_STEPS).contains(&strike.steps_left)
    }
}
