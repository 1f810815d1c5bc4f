//! What Wild adds to a snapshot, and the validation of an untrusted one.

use super::amoeba::{Colonies, Growth, MAX_COLONIES};
use super::chronicle::{COUNTS_PER_DAY, Chronicle, MAX_ENTRIES};
use super::command::is_name;
use super::disasters::MAX_DISASTERS;
use super::flies::{LiveFly, MAX_FLIES};
use super::history::{MAX_SAMPLES, STOCK_MINUTES};
use super::interventions::MAX_FOLLOW_UPS;
use super::lineages::{LineageLimits, Lineages};
use super::marks::Marks;
use super::pasture::Pasture;
use super::things::AMOEBA;
use super::{MinuteEvents, Wild};
use crate::cells::EMPTY;
use crate::dive::{DiveState, Link};
use crate::grid::Grid;
use crate::life::CreatureLists;
use crate::restore::require;
use crate::world::Land;
use crate::{
    Cause, CellLook, ColonyState, DisasterState, Entry, Event, FlyState, FollowUp, Hex,
    LINEAGE_COLOURS, Lineage, LineageId, MAX_BRUSH_RADIUS, MAX_HEXAGON_LEVEL, MAX_LEVEL, MAX_MARKS,
    MAX_SUN_PERCENT, Mark, RestoreError, Sample, Settings,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WildState {
    pub sun_percent: u16,
    pub mutation_percent: u8,
    pub tools_used: bool,
    /// By id.
    pub lineages: Vec<Lineage>,
    pub next_lineage: LineageId,
    /// Each block's fullness, in row order. If it is empty, the pasture is that of a new world.
    pub pasture: Vec<u16>,
    /// By id.
    pub colonies: Vec<ColonyState>,
    pub next_colony: u32,
    /// Oldest first.
    pub flies: Vec<FlyState>,
    pub history: Vec<Sample>,
    pub chronicle: Vec<Entry>,
    pub highest_level: u8,
    pub fallen_levels: u8,
    pub leader: Option<LineageId>,
    /// Half an hour apart and oldest first. A crash is measured against them.
    pub recent_populations: Vec<u32>,
    pub extinction: Option<Cause>,
    pub dive: Option<Box<DiveState>>,
    /// Oldest first.
    pub disasters: Vec<DisasterState>,
    /// In row order.
    pub marks: Vec<Mark>,
    pub follow_ups: Vec<FollowUp>,
    pub cell_look: Option<CellLook>,
}

impl Wild {
    pub(crate) fn state(&self, land: &Land) -> WildState {
        let colony = |colony: &Growth| ColonyState {
            id: colony.id,
            born_at: colony.born_at,
            counted: colony.counted,
            is_enclosed: colony.is_enclosed,
            cells: colony
                .indices
                .iter()
                .map(|&index| land.grid.hex(index))
                .collect(),
        };
        let fly = |fly: &LiveFly| FlyState {
            at: land.grid.hex(fly.index),
            kind: fly.kind,
            head: fly.head,
            born_at: fly.born_at,
        };
        WildState {
            sun_percent: self.sun_percent,
            mutation_percent: self.mutation_percent,
            tools_used: self.tools_used,
            lineages: self.lineages.all().to_vec(),
            next_lineage: self.lineages.next_id,
            pasture: self.pasture.blocks.clone(),
            colonies: self.colonies.all.iter().map(colony).collect(),
            next_colony: self.colonies.next_id,
            flies: self.flies.iter().map(fly).collect(),
            history: self.history.clone(),
            chronicle: self.chronicle.entries.clone(),
            highest_level: self.chronicle.highest_level,
            fallen_levels: self.chronicle.fallen_levels,
            leader: self.chronicle.leader,
            recent_populations: self.chronicle.recent_populations.clone(),
            extinction: self.chronicle.extinction,
            disasters: self.disasters.clone(),
            marks: self.marks.0.values().copied().collect(),
            follow_ups: self.follow_ups.clone(),
            cell_look: self.cell_look,
            dive: (self.link.as_ref()).map(|it| Box::new(it.dive.state(it.deeds_done))),
        }
    }

    /// Restores everything except colonies and flies, which [`Self::restore_things`] adds later.
    pub(crate) fn restore(
        state: &mut WildState,
        grid: &Grid,
        settings: &Settings,
        minute: u32,
    ) -> Result<Self, RestoreError> {
        require(
            state.sun_percent <= MAX_SUN_PERCENT && state.mutation_percent <= 100,
            RestoreError::Dials,
        )?;
        require(
            state.has_sound_lineages(grid, settings, minute),
            RestoreError::Lineages,
        )?;
        require(state.has_sound_history(grid, minute), RestoreError::History)?;
        require(
            state.has_sound_disasters(grid, minute),
            RestoreError::Disasters,
        )?;
        let mut pasture = Pasture::new(grid);
        if !state.pasture.is_empty() {
            require(
                state.pasture.len() == pasture.blocks.len(),
                RestoreError::Pasture,
            )?;
            pasture.blocks = std::mem::take(&mut state.pasture);
        }
        Ok(Self {
            creature_lists: CreatureLists::new(grid),
            lineages: Lineages::restore(
                std::mem::take(&mut state.lineages),
                state.next_lineage,
                grid,
            ),
            pasture,
            colonies: Colonies {
                all: Vec::new(),
                next_id: state.next_colony,
            },
            flies: Vec::new(),
            disasters: std::mem::take(&mut state.disasters),
            marks: Marks(
                state
                    .marks
                    .drain(..)
                    .map(|it| (grid.index(it.at), it))
                    .collect(),
            ),
            follow_ups: std::mem::take(&mut state.follow_ups),
            cell_look: state.cell_look,
            sun_percent: state.sun_percent,
            mutation_percent: state.mutation_percent,
            tools_used: state.tools_used,
            history: std::mem::take(&mut state.history),
            chronicle: Chronicle {
                entries: std::mem::take(&mut state.chronicle),
                highest_level: state.highest_level,
                fallen_levels: state.fallen_levels,
                leader: state.leader,
                recent_populations: std::mem::take(&mut state.recent_populations),
                extinction: state.extinction,
            },
            link: (state.dive.take().map(|it| Link::restore(*it, grid, minute))).transpose()?,
            traces: MinuteEvents::default(),
        })
    }

    pub(crate) fn restore_things(
        &mut self,
        state: WildState,
        land: &mut Land,
    ) -> Result<(), RestoreError> {
        let WildState {
            colonies,
            flies,
            next_colony,
            ..
        } = state;
        let is_sound = colonies.len() <= MAX_COLONIES
            && colonies.is_sorted_by(|one, next| one.id < next.id)
            && colonies
                .iter()
                .all(|it| it.id < next_colony && it.born_at <= land.minute && !it.cells.is_empty())
            && flies.len() <= MAX_FLIES
            && flies.iter().all(|fly| fly.born_at <= land.minute);
        require(is_sound, RestoreError::Colonies)?;
        let mut fill = |at: Hex, occupant: u8| {
            let free = land
                .grid
                .find(at)
                .filter(|&index| land.cells.occupants[index] == EMPTY);
            let index = free.ok_or(RestoreError::Thing(at))?;
            land.cells.occupants[index] = occupant;
            Ok(index)
        };
        for ColonyState {
            id,
            born_at,
            counted,
            is_enclosed,
            cells,
        } in colonies
        {
            let indices: Vec<usize> = cells
                .into_iter()
                .map(|at| fill(at, AMOEBA))
                .collect::<Result<_, _>>()?;
            require(indices.is_sorted(), RestoreError::Colonies)?;
            self.colonies.all.push(Growth {
                id,
                born_at,
                counted,
                is_enclosed,
                indices,
            });
        }
        for FlyState {
            at,
            kind,
            head,
            born_at,
        } in flies
        {
            let index = fill(at, kind.thing().occupant())?;
            self.flies.push(LiveFly {
                index,
                kind,
                head,
                born_at,
                has_moved: false,
            });
        }
        Ok(())
    }
}

impl WildState {
    fn has_sound_lineages(&self, grid: &Grid, settings: &Settings, minute: u32) -> bool {
        let (all, limits) = (&self.lineages, LineageLimits::of(grid));
        let is_sound = |it: &Lineage| {
            (1..self.next_lineage).contains(&it.id)
                && it.parent.is_none_or(|id| {
                    id < it.id && all.binary_search_by_key(&id, |other| other.id).is_ok()
                })
                && is_name(&it.name)
                && it.colour < LINEAGE_COLOURS
                && usize::from(it.home_rock) < settings.rock_count()
                && grid.contains(it.birthplace)
                && (it.born_at..=minute).contains(&it.ended_at.unwrap_or(minute))
                && it.strain.is_none_or(|strain| strain.began_at <= minute)
                && it.fortunes.is_sound(minute)
                && it.sick <= it.population
                && it.population <= it.peak_population
                && it.peak_population <= grid.cell_count() as u64
        };
        self.next_lineage > 0
            && all.len() <= limits.remembered
            && all.iter().filter(|it| it.ended_at.is_none()).count() <= limits.living
            && all.is_sorted_by(|one, next| one.id < next.id)
            && all.iter().all(is_sound)
    }

    fn has_sound_disasters(&self, grid: &Grid, minute: u32) -> bool {
        let is_disaster = |it: &DisasterState| {
            grid.contains(it.at)
                && it.began_at <= minute
                && it.reach <= it.kind.reach(MAX_BRUSH_RADIUS)
        };
        let is_follow_up =
            |it: &FollowUp| it.minute <= minute && it.at.is_none_or(|at| grid.contains(at));
        self.disasters.len() <= MAX_DISASTERS
            && self.disasters.iter().all(is_disaster)
            && self.marks.len() <= MAX_MARKS
            && self
                .marks
                .iter()
                .all(|it| grid.contains(it.at) && it.made_at <= minute)
            && self.follow_ups.len() <= MAX_FOLLOW_UPS
            && self.follow_ups.iter().all(is_follow_up)
            && self.cell_look.is_none_or(|it| it.colour < LINEAGE_COLOURS)
    }

    fn has_sound_history(&self, grid: &Grid, minute: u32) -> bool {
        let cells = grid.cell_count() as u64;
        let is_sample = |it: &Sample| {
            let lineages = it.lineages.iter().map(|&(_, count)| count);
            let mut counts = it
                .creatures_by_level
                .iter()
                .copied()
                .chain(lineages)
                .chain([it.amoeba, it.diamonds, it.boulders]);
            it.minute <= minute
                && it.minute.is_multiple_of(STOCK_MINUTES)
                && it.creatures_by_level.len() <= MAX_LEVEL.into()
                && it.lineages.len() <= LineageLimits::of(grid).living
                && counts.all(|count| u64::from(count) <= cells)
        };
        let is_entry = |it: &Entry| {
            let is_event = match it.event {
                Event::FirstLevel { level, .. } => (1..=MAX_LEVEL).contains(&level),
                Event::FirstWall { level } | Event::HighWallFell { level } => {
                    level <= MAX_HEXAGON_LEVEL
                }
                Event::Crash {
                    percent_lost: percent,
                }
                | Event::Epidemic {
                    percent_sick: percent,
                    ..
                } => percent <= 100,
                _ => true,
            };
            is_event && it.minute <= minute && it.at.is_none_or(|at| grid.contains(at))
        };
        self.history.len() <= MAX_SAMPLES
            && self
                .history
                .is_sorted_by(|one, next| one.minute < next.minute)
            && self.history.iter().all(is_sample)
            && self.chronicle.len() <= MAX_ENTRIES
            && self.chronicle.is_sorted_by_key(|entry| entry.number)
            && self.chronicle.iter().all(is_entry)
            && self.highest_level <= MAX_LEVEL
            && self.recent_populations.len() <= COUNTS_PER_DAY
            && (self.recent_populations.iter()).all(|&count| u64::from(count) <= cells)
    }
}
