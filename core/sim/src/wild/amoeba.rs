use super::Wild;
use super::things::{AMOEBA, BOULDER, DIAMOND};
use crate::cells::{Cells, EMPTY, OFF_MAP};
use crate::options::Key;
use crate::random::{Purpose, scale};
use crate::world::Land;
use crate::{Direction, EnergyLedger, Event, FlyKind, Hex, MINUTES_PER_DAY};

pub(super) const MAX_COLONIES: usize = 1024;
const CAVE_CELLS: u64 = 880;
const TOO_MANY_IN_A_CAVE: u64 = 200;
/// Each minute, a cell tries to grow with a chance of 4 in this many.
const SLOW_ODDS: u64 = 128;
const FAST_ODDS: u64 = 16;
/// `amoeba_rate` is the expected number of new colonies in this many cell-minutes.
const RATE_CELL_MINUTES: u64 = 65_536 * 10 * MINUTES_PER_DAY as u64;
/// How far from a new colony its accompanying fly appears.
const FLY_DISTANCE: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Colony {
    pub id: u32,
    /// Its middle.
    pub at: Hex,
    pub cells: u32,
    /// At this many cells it turns to boulders.
    pub too_many: u32,
    pub born_at: u32,
    pub slow_minutes_left: u32,
    /// It could not grow in the last minute, so it turns to diamonds in the next.
    pub is_enclosed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColonyState {
    pub id: u32,
    pub born_at: u32,
    /// Its size at the last scan, before that minute's growth.
    pub counted: u32,
    pub is_enclosed: bool,
    /// In row order.
    pub cells: Vec<Hex>,
}

#[derive(Clone)]
pub(super) struct Growth {
    pub id: u32,
    pub born_at: u32,
    pub counted: u32,
    pub is_enclosed: bool,
    /// Sorted.
    pub indices: Vec<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Colonies {
    /// Oldest first.
    pub all: Vec<Growth>,
    pub next_id: u32,
}

impl Land {
    fn too_many_amoeba(&self) -> u32 {
        let cave_cells = match self.settings.number(Key::Cave) {
            0 => CAVE_CELLS,
            _ => self.grid.cell_count() as u64,
        };
        (cave_cells * TOO_MANY_IN_A_CAVE).div_ceil(CAVE_CELLS) as u32
    }
}

impl Growth {
    pub(super) fn has(&self, index: usize) -> bool {
        self.indices.binary_search(&index).is_ok()
    }

    fn slow_minutes_left(&self, land: &Land) -> u32 {
        (land.settings.number(Key::AmoebaSlow) as u32).saturating_sub(land.minute - self.born_at)
    }

    pub(super) fn view(&self, land: &Land) -> Colony {
        let places = self.indices.iter().map(|&index| land.grid.hex(index));
        let (columns, rows) = places.fold((0, 0), |(columns, rows), at| {
            (columns + i64::from(at.column()), rows + i64::from(at.r))
        });
        let count = self.indices.len() as i64;
        Colony {
            id: self.id,
            at: Hex::at((columns / count) as i32, (rows / count) as i32),
            cells: count as u32,
            too_many: land.too_many_amoeba(),
            born_at: self.born_at,
            slow_minutes_left: self.slow_minutes_left(land),
            is_enclosed: self.is_enclosed,
        }
    }

    /// Grows the colony for one minute, in row order, and returns the new cells.
    fn scan(&mut self, land: &mut Land) -> Vec<usize> {
        let is_slow = land.minute - self.born_at <= land.settings.number(Key::AmoebaSlow) as u32;
        let odds = if is_slow { SLOW_ODDS } else { FAST_ODDS };
        let draws = land.draws(Purpose::Amoeba);
        let (mut grown, mut can_grow) = (Vec::new(), false);
        for &index in &self.indices {
            can_grow = can_grow
                || Direction::ALL
                    .iter()
                    .any(|&way| land.free_through(index, way).is_some());
            let draw = draws.draw_at(index as u64);
            let way = Direction::new(scale((draw >> 16) as u16, 6) as u8);
            if draw % odds < 4
                && let Some(next) = land.free_through(index, way)
            {
                land.cells.occupants[next] = AMOEBA;
                grown.push(next);
            }
        }
        (self.counted, self.is_enclosed) = (self.indices.len() as u32, !can_grow);
        self.take_in(&grown);
        grown
    }

    fn take_in(&mut self, indices: &[usize]) {
        self.indices.extend(indices);
        // The stable sort merges the new ones into the run that is already in order.
        self.indices.sort();
    }
}

impl Colonies {
    pub(super) fn forget_the_eaten(&mut self, cells: &Cells) {
        self.all.retain_mut(|colony| {
            colony
                .indices
                .retain(|&index| cells.occupants[index] == AMOEBA);
            !colony.indices.is_empty()
        });
    }
}

impl Wild {
    pub(super) fn grow_amoeba(&mut self, land: &mut Land, ledger: &mut EnergyLedger) {
        // Mark the hexes under the player's cell as off the map for now, so that amoeba cannot grow there
        // (P7).
        let covered = self.link.iter().flat_map(|it| it.dive.covered_cells());
        let mut covered = Vec::from_iter(covered.filter_map(|at| land.grid.find(at)));
        covered.retain(|&index| land.cells.occupants[index] == EMPTY);
        covered
            .iter()
            .for_each(|&index| land.cells.occupants[index] = OFF_MAP);
        let mut overgrown = Vec::new();
        for mut colony in std::mem::take(&mut self.colonies.all) {
            let cells = colony.indices.len() as u32;
            let (remains, event) = if colony.counted >= land.too_many_amoeba() {
                (BOULDER, Event::ColonyPetrified { cells })
            } else if colony.is_enclosed {
                (DIAMOND, Event::ColonyCrystallised { cells })
            } else {
                overgrown.append(&mut colony.scan(land));
                self.colonies.all.push(colony);
                continue;
            };
            self.chronicle
                .add(land.minute, Some(colony.view(land).at), event);
            for index in colony.indices {
                self.put_thing(land, index, remains);
            }
        }
        covered
            .iter()
            .for_each(|&index| land.cells.occupants[index] = EMPTY);
        let places = overgrown.iter().map(|&index| land.grid.hex(index));
        self.traces.changed_things.extend(places);
        self.lose_eggs(land, overgrown, ledger);
    }

    /// Fills the free ones among `cells` with amoeba, joining a colony that they touch or starting a new one.
    /// Returns how many were filled, or `None` if there are too many colonies.
    pub(super) fn seed_amoeba(
        &mut self,
        land: &mut Land,
        cells: &[usize],
        ledger: &mut EnergyLedger,
    ) -> Option<usize> {
        let free = Vec::from_iter(
            cells
                .iter()
                .copied()
                .filter(|&index| land.cells.occupants[index] == EMPTY),
        );
        if free.is_empty() {
            return Some(0);
        }
        let is_touched = |colony: &Growth| {
            let beside = |&index: &usize| Direction::ALL.map(|way| land.through(index, way));
            free.iter()
                .flat_map(beside)
                .flatten()
                .any(|next| colony.has(next))
        };
        let Colonies { all, next_id } = &mut self.colonies;
        if let Some(colony) = all.iter_mut().find(|colony| is_touched(colony)) {
            colony.take_in(&free);
            colony.is_enclosed = false;
        } else if all.len() < MAX_COLONIES {
            let id = std::mem::replace(next_id, next_id.checked_add(1)?);
            all.push(Growth {
                id,
                born_at: land.minute,
                counted: 0,
                is_enclosed: false,
                indices: free.clone(),
            });
        } else {
            return None;
        }
        for &index in &free {
            self.put_thing(land, index, AMOEBA);
        }
        let count = free.len();
        self.lose_eggs(land, free, ledger);
        Some(count)
    }

    /// Randomly starts a colony, half the time with a fly heading towards it.
    pub(super) fn let_colonies_arise(&mut self, land: &mut Land, ledger: &mut EnergyLedger) {
        let mut draws = land.draws(Purpose::Outbreaks);
        let chances = land.settings.number(Key::AmoebaRate) * land.grid.cell_count() as u64;
        if u64::from(draws.below(RATE_CELL_MINUTES as u32)) >= chances {
            return;
        }
        let at = Hex::at(
            draws.below(land.grid.width) as i32,
            draws.below(land.grid.height) as i32,
        );
        if self
            .seed_amoeba(land, &land.disc(at, 1), ledger)
            .is_some_and(|cells| cells > 0)
        {
            self.chronicle
                .add(land.minute, Some(at), Event::ColonyArose);
            let way = Direction::new(draws.below(6) as u8);
            let start = land
                .grid
                .find(at + way.opposite().step().times(Hex::new(FLY_DISTANCE, 0)));
            let kind = [FlyKind::Firefly, FlyKind::Butterfly].get(draws.below(4) as usize);
            if let (Some(index), Some(&kind)) = (start, kind) {
                self.release_fly(land, index, kind, way);
            }
        }
    }
}
