//! The chronicle: a world's log of notable events, such as first achievements and disasters.

use std::cmp::Reverse;

use super::Wild;
use super::endings::Way;
use super::history::STOCK_MINUTES;
use crate::cells::TerrainFields;

use crate::world::Land;
use crate::{Event, Habitat, Hex, LineageId, MINUTES_PER_DAY, Season, Wall};

pub(super) const MAX_ENTRIES: usize = 300;
pub(super) const COUNTS_PER_DAY: usize = (MINUTES_PER_DAY / STOCK_MINUTES) as usize;
/// Every fall of a wall of this level or above is logged.
const HIGH_WALL_LEVEL: u8 = 4;
/// The smallest population whose halving is logged as a crash. Smaller ones halve by chance.
const LEAST_CRASH: u32 = 200;
/// Hysteresis: a new leader needs this percentage of the old one's population.
const LEAD_PERCENT: u64 = 115;
/// Leaders are compared at the same time each day, as populations swing between day and night.
const NOON_MINUTE: u32 = 360;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// A sequence number.
    pub number: u64,
    pub minute: u32,
    pub at: Option<Hex>,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Hunger,
    Cold,
    /// The player had turned the sun down.
    Darkness,
    Blasts,
    Player,
    NeverLived,
}

#[derive(Clone, Default)]
pub(super) struct Chronicle {
    /// Oldest first.
    pub entries: Vec<Entry>,
    pub highest_level: u8,
    /// A bit for each level at which a wall has fallen.
    pub fallen_levels: u8,
    pub leader: Option<LineageId>,
    /// The last day's half-hourly counts, oldest first. Cleared after a crash, so that it is logged only
    /// once.
    pub recent_populations: Vec<u32>,
    pub extinction: Option<Cause>,
}

impl Chronicle {
    pub(super) fn add(&mut self, minute: u32, at: Option<Hex>, event: Event) {
        let number = self
            .entries
            .last()
            .map_or(1, |last| last.number.saturating_add(1));
        if self.entries.len() >= MAX_ENTRIES {
            let older = &self.entries[..MAX_ENTRIES * 2 / 3];
            // Firsts stay, as they would otherwise be told again. Continents can meet by the hundred.
            let weight = |it: Event| {
                (
                    it.is_first() && !matches!(it, Event::ContinentsMet { .. }),
                    it.importance(),
                )
            };
            let least = (0..older.len()).min_by_key(|&place| weight(older[place].event));
            self.entries.remove(least.unwrap_or(0));
        }
        self.entries.push(Entry {
            number,
            minute,
            at,
            event,
        });
    }

    /// Many creatures die each night, so a crash is measured against the same time yesterday.
    fn note_population(&mut self, minute: u32, population: u32) {
        let recent = &mut self.recent_populations;
        let yesterday = (recent.len() == COUNTS_PER_DAY).then(|| recent.remove(0));
        if let Some(before) = yesterday.filter(|&it| it >= LEAST_CRASH && 2 * population < it) {
            recent.clear();
            let percent_lost = (100 - 100 * population / before) as u8;
            self.add(minute, None, Event::Crash { percent_lost });
        }
        self.recent_populations.push(population);
    }

    pub(super) fn has_since(&self, minute: u32, is_it: impl Fn(Event) -> bool) -> bool {
        self.entries
            .iter()
            .any(|it| it.minute >= minute && is_it(it.event))
    }

    pub(super) fn note_fallen_wall(&mut self, wall: &Wall, land: &Land) {
        let (level, bit) = (wall.level, 1 << wall.level);
        let meeting =
            continents_beside(wall, land).map(|(one, other)| Event::ContinentsMet { one, other });
        let event = meeting.filter(|&event| !self.has_since(0, |it| it == event));
        let event = event.or(match self.fallen_levels & bit {
            0 => Some(Event::FirstWall { level }),
            _ => (level >= HIGH_WALL_LEVEL).then_some(Event::HighWallFell { level }),
        });
        self.fallen_levels |= bit;
        if let Some(event) = event {
            self.add(land.minute, Some(wall.middle(&land.grid)), event);
        }
    }
}

/// The lower number first. `None` unless it is a great wall.
fn continents_beside(wall: &Wall, land: &Land) -> Option<(u16, u16)> {
    let continent = |at: Hex| {
        let walls = land.grid.contains(at).then_some(&land.walls)?;
        Some(walls.continents.holding(at, &walls.nesting)? as u16)
    };
    let mut edges = wall.is_great.then(|| wall.edges())?;
    let (one, other) = edges.find_map(|(at, way)| {
        continent(at)
            .zip(continent(at.neighbour(way)))
            .filter(|it| it.0 != it.1)
    })?;
    Some((one.min(other), one.max(other)))
}

impl Wild {
    pub(super) fn note_first_levels(&mut self, land: &Land) {
        let combinings = self
            .traces
            .ends
            .iter()
            .filter(|end| matches!(end.way, Way::Combined(_)));
        let new = combinings.filter(|end| end.body.level >= self.chronicle.highest_level);
        if let Some(end) = new.max_by_key(|end| (end.body.level, Reverse(end.body.index))) {
            let (level, at) = (end.body.level + 1, land.grid.hex(end.body.index as usize));
            let lineage = self.lineages.id_in(end.body.heredity.lineage_slot());
            self.chronicle.highest_level = level;
            self.chronicle
                .add(land.minute, Some(at), Event::FirstLevel { level, lineage });
        }
    }

    /// Logs a new leader or a crash. Call after the lineages have been counted.
    pub(super) fn note_fortunes(&mut self, land: &Land) {
        let (all, minute) = (self.lineages.all(), land.minute);
        let leader = self.chronicle.leader.and_then(|id| self.lineages.get(id));
        let to_beat = leader.map_or(0, |it| it.population * LEAD_PERCENT / 100);
        if let Some(largest) = all.iter().max_by_key(|it| it.population)
            && (minute == 0 || minute % MINUTES_PER_DAY == NOON_MINUTE)
            && largest.population > to_beat
            && self.chronicle.leader.replace(largest.id).is_some()
        {
            let lineage = largest.id;
            let territories = self.territories(&land.grid);
            let at = territories
                .iter()
                .find(|it| it.lineage == lineage)
                .map(|it| it.at);
            self.chronicle.add(minute, at, Event::NewLeader { lineage });
        }

        let population: u64 = all.iter().map(|it| it.population).sum();
        self.chronicle.note_population(minute, population as u32);
    }

    /// Logs an extinction if life has just ended. Only then is `last_death` called, for the cause and place.
    pub(super) fn note_extinction(
        &mut self,
        land: &Land,
        last_death: impl FnOnce(&Self, &Land) -> (Cause, Option<Hex>),
    ) {
        if self.creature_lists.bodies().next().is_some() || self.creature_lists.egg_count() > 0 {
            self.chronicle.extinction = None;
        } else if self.chronicle.extinction.is_none() {
            let (cause, at) = last_death(self, land);
            self.count_lineages(land);
            self.chronicle.extinction = Some(cause);
            self.chronicle.recent_populations.clear();
            self.chronicle
                .add(land.minute, at, Event::Extinction { cause });
        }
    }

    pub(super) fn last_death(&self, land: &Land) -> (Cause, Option<Hex>) {
        let last = self.traces.ends.iter().max_by_key(|end| end.body.index);
        let index = last.map(|end| end.body.index as usize);
        let habitat = index.map(|index| Habitat::of_rock(land.cells.terrain[index].rock()));
        let cause = match last.map(|end| end.way) {
            Some(Way::Blasted) => Cause::Blasts,
            Some(Way::Engulfed | Way::Disaster(_)) => Cause::Player,
            _ if self.ice(land.minute) > 0 => Cause::Cold,
            _ if self.sun_percent < 100 => Cause::Darkness,
            _ if habitat == Some(Habitat::Frost) || land.season() == Some(Season::Winter) => {
                Cause::Cold
            }
            _ => Cause::Hunger,
        };
        (cause, index.map(|index| land.grid.hex(index)))
    }
}
