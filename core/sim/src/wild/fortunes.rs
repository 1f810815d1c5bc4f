//! How a lineage is faring, and why: its numbers, food and losses. It is a record only, and affects no rule.

use std::cmp::Reverse;

use super::chronicle::COUNTS_PER_DAY;
use super::drift::CHECK_MINUTES;
use super::genes::keyed_enum;
use crate::{LineageId, MAX_LIVING_LINEAGES, MINUTES_PER_DAY};

const PERIODS_PER_DAY: usize = (MINUTES_PER_DAY / CHECK_MINUTES) as usize;
/// Two whole days, and the period that is under way.
const MOST_PERIODS: usize = 2 * PERIODS_PER_DAY + 1;
const MOST_EATERS: usize = 16;
/// A day's periods are summed, and any living lineage may then join them.
const MOST_EATERS_BETWEEN_COUNTS: usize = MOST_PERIODS * MOST_EATERS + MAX_LIVING_LINEAGES;
/// A smaller lineage halves by chance.
const LEAST_FALLING_POPULATION: u32 = 20;
/// A high that is this old no longer counts, so that a fall is not blamed on something long past.
const HIGH_LASTS_DAYS: u32 = 8;
/// A change in a day is a trend if it is at least this share, and this many creatures.
const TREND_PERCENT: u64 = 12;
const TREND_CREATURES: u64 = 3;

keyed_enum! {
    /// How a lineage lost a creature. The order is that of the save format.
    Loss {
        Eaten "eaten",
        /// It starved, and was neither sick nor cold.
        Hunger "hunger",
        /// It starved where the chill added half again to its upkeep.
        Cold "cold",
        /// It starved while it was sick.
        Sickness "sickness",
        Meteor "meteor",
        Fire "fire",
        Plague "plague",
        Blast "blast",
        /// The player's cell, or a tool other than a disaster.
        Player "player",
        /// It left with a group that became a new lineage.
        Splitting "splitting",
        Combining "combining",
    }
}

impl Loss {
    pub const fn is_death(self) -> bool {
        !matches!(self, Self::Splitting | Self::Combining)
    }

    /// Whether it goes on all the time, in good days and bad.
    const fn is_everyday(self) -> bool {
        matches!(
            self,
            Self::Eaten | Self::Hunger | Self::Cold | Self::Sickness | Self::Combining
        )
    }
}

/// What was counted of a lineage over some time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The sum of its half-hourly populations.
    pub creature_half_hours: u64,
    pub intake_quanta: u64,
    /// By [`Loss`].
    pub losses: [u32; Loss::COUNT],
    /// The lineages that ate the most of it, by id, each with how many.
    pub eaters: Vec<(LineageId, u32)>,
}

/// The chief cause of a fall in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub loss: Loss,
    /// The creatures lost in that way.
    pub creatures: u32,
    /// All that died in the same time.
    pub deaths: u32,
    /// Who ate the most of them, or who shared the ground on which they went hungry.
    pub by: Option<LineageId>,
}

/// A halving, or worse, of a lineage's daily mean population.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub from: u32,
    pub to: u32,
    /// The minute of its high. The reason's counts begin a day before, as that is what the mean covers.
    pub began_at: u32,
    pub ended_at: u32,
    pub reason: Option<Reason>,
}

/// Another lineage's advance into this one's land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invasion {
    pub invader: LineageId,
    pub began_at: u32,
    /// This lineage's daily mean population then.
    pub defenders: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fortunes {
    /// Six hours each and oldest first. The last is under way.
    pub periods: Vec<Counts>,
    /// Half an hour apart and oldest first, from the same time yesterday.
    pub populations: Vec<u32>,
    /// Its highest recent daily mean population.
    pub high: u32,
    pub high_at: u32,
    pub since_high: Counts,
    pub last_fall: Option<Fall>,
    /// The lineage of its guild that shares the most of its ground.
    pub rival: Option<LineageId>,
    pub invasion: Option<Invasion>,
}

impl Counts {
    pub fn lost_to(&self, loss: Loss) -> u32 {
        self.losses[loss as usize]
    }

    pub fn deaths(&self) -> u32 {
        let causes = Loss::ALL.into_iter().filter(|it| it.is_death());
        causes.fold(0, |sum, it| sum.saturating_add(self.lost_to(it)))
    }

    fn add_eaten(&mut self, eater: LineageId, creatures: u32) {
        match self.eaters.binary_search_by_key(&eater, |it| it.0) {
            Ok(place) => self.eaters[place].1 = self.eaters[place].1.saturating_add(creatures),
            Err(place) => self.eaters.insert(place, (eater, creatures)),
        }
    }

    /// Only at a count, as the order of one minute's kills depends on the threads.
    fn drop_least_eaters(&mut self) {
        if self.eaters.len() > MOST_EATERS {
            self.eaters.sort_by_key(|it| Reverse(it.1));
            self.eaters.truncate(MOST_EATERS);
            self.eaters.sort_unstable();
        }
    }

    fn sum(periods: &[Self]) -> Self {
        let mut sum = Self::default();
        for period in periods {
            sum.creature_half_hours = sum
                .creature_half_hours
                .saturating_add(period.creature_half_hours);
            sum.intake_quanta = sum.intake_quanta.saturating_add(period.intake_quanta);
            for (total, count) in sum.losses.iter_mut().zip(period.losses) {
                *total = total.saturating_add(count);
            }
            for &(eater, creatures) in &period.eaters {
                sum.add_eaten(eater, creatures);
            }
        }
        sum
    }

    /// Everyday losses outnumber the whole population within days. So a rare one is the reason as soon as it
    /// makes up half of the `drop`, and the commonest death only failing that.
    fn reason(&self, drop: u32, rival: Option<LineageId>) -> Option<Reason> {
        let commonest = |is_wanted: fn(Loss) -> bool| {
            let losses = Loss::ALL
                .into_iter()
                .filter(|&it| is_wanted(it) && self.lost_to(it) > 0);
            losses.min_by_key(|&it| Reverse(self.lost_to(it)))
        };
        let explains_it = |creatures: u32| creatures >= drop / 2;
        let loss = commonest(|it| !it.is_everyday())
            .filter(|&it| explains_it(self.lost_to(it)))
            .or_else(|| commonest(Loss::is_death).filter(|_| explains_it(self.deaths())))
            .or_else(|| commonest(|_| true))?;
        let by = match loss {
            Loss::Eaten => self.eaters.iter().max_by_key(|it| it.1).map(|it| it.0),
            Loss::Hunger => rival,
            _ => None,
        };
        Some(Reason {
            loss,
            creatures: self.lost_to(loss),
            deaths: self.deaths(),
            by,
        })
    }
}

impl Fortunes {
    /// Its last four whole periods and the one under way, which is 24 to 30 hours.
    pub fn last_day(&self) -> Counts {
        Counts::sum(self.last_periods())
    }

    fn last_periods(&self) -> &[Counts] {
        &self.periods[self.periods.len().saturating_sub(PERIODS_PER_DAY + 1)..]
    }

    /// How many of it a lineage has eaten in the last day.
    pub fn eaten_by(&self, eater: LineageId) -> u32 {
        let kills = self
            .last_periods()
            .iter()
            .flat_map(|it| &it.eaters)
            .filter(|it| it.0 == eater);
        kills.fold(0, |sum, it| sum.saturating_add(it.1))
    }

    /// Its population at this time yesterday, or at its first count if that was later.
    pub fn population_yesterday(&self) -> Option<u64> {
        self.populations.first().map(|&it| it.into())
    }

    /// Whether it has been counted for a whole day.
    pub fn has_a_yesterday(&self) -> bool {
        self.populations.len() > COUNTS_PER_DAY
    }

    /// Life swells each day and shrinks each night, so it is measured against the same time yesterday.
    pub fn trend(&self, population: u64) -> Trend {
        let before = self.population_yesterday().unwrap_or(population);
        let least = TREND_CREATURES.max(before * TREND_PERCENT / 100);
        match population.abs_diff(before) >= least {
            true if population > before => Trend::Rising,
            true => Trend::Falling,
            false => Trend::Steady,
        }
    }

    /// The chief cause of its losses in the last day.
    pub fn reason_today(&self, population: u64) -> Option<Reason> {
        let drop = self.population_yesterday()?.saturating_sub(population);
        self.last_day().reason(drop as u32, self.rival)
    }

    /// What a creature took in over the last whole day, as a percentage of the day before.
    pub fn food_percent(&self) -> Option<u64> {
        let whole = self.periods.split_last()?.1;
        let (before, after) = whole
            .split_at_checked(PERIODS_PER_DAY)
            .filter(|it| it.1.len() == PERIODS_PER_DAY)?;
        let each = |it: Counts| it.intake_quanta.checked_div(it.creature_half_hours);
        each(Counts::sum(after))?
            .saturating_mul(100)
            .checked_div(each(Counts::sum(before))?)
    }

    pub fn daily_mean(&self) -> u32 {
        let day = &self.populations[self.populations.len().saturating_sub(COUNTS_PER_DAY)..];
        (day.iter().map(|&it| u64::from(it)).sum::<u64>() / day.len().max(1) as u64) as u32
    }

    fn update_counts(&mut self, update: impl Fn(&mut Counts)) {
        if self.periods.is_empty() {
            self.periods.push(Counts::default());
        }
        self.periods
            .last_mut()
            .into_iter()
            .chain([&mut self.since_high])
            .for_each(update);
    }

    pub(super) fn add_intake(&mut self, quanta: u64) {
        self.update_counts(|it| it.intake_quanta = it.intake_quanta.saturating_add(quanta));
    }

    pub(super) fn add_losses(&mut self, loss: Loss, creatures: u32, eater: Option<LineageId>) {
        self.update_counts(|it| {
            it.losses[loss as usize] = it.lost_to(loss).saturating_add(creatures);
            eater
                .into_iter()
                .for_each(|eater| it.add_eaten(eater, creatures));
        });
    }

    /// Takes the half-hourly count. Returns a fall when it first reaches a half.
    pub(super) fn add_population(&mut self, population: u32, minute: u32) -> Option<Fall> {
        self.update_counts(|it| {
            it.creature_half_hours = it.creature_half_hours.saturating_add(population.into());
            it.drop_least_eaters();
        });
        if minute.is_multiple_of(CHECK_MINUTES) {
            self.periods.push(Counts::default());
            self.periods
                .drain(..self.periods.len().saturating_sub(MOST_PERIODS));
        }
        self.populations.push(population);
        self.populations
            .drain(..self.populations.len().saturating_sub(COUNTS_PER_DAY + 1));
        self.follow_fall(minute)
    }

    fn follow_fall(&mut self, minute: u32) -> Option<Fall> {
        let mean = self.daily_mean();
        let under_way = self.last_fall.filter(|it| it.began_at == self.high_at);
        let is_new_low = match under_way {
            Some(fall) => mean < fall.to,
            None => self.high >= LEAST_FALLING_POPULATION && mean <= self.high / 2,
        };
        if is_new_low {
            self.fall_to(mean, minute);
            return self.last_fall.filter(|_| under_way.is_none());
        }
        let high_ends_at = match under_way {
            Some(fall) => fall.ended_at + MINUTES_PER_DAY,
            None => self.high_at + HIGH_LASTS_DAYS * MINUTES_PER_DAY,
        };
        if mean > self.high || minute >= high_ends_at {
            (self.high, self.high_at, self.since_high) = (mean, minute, self.last_day());
        }
        None
    }

    fn fall_to(&mut self, population: u32, minute: u32) {
        self.last_fall = Some(Fall {
            from: self.high,
            to: population,
            began_at: self.high_at,
            ended_at: minute,
            reason: self
                .since_high
                .reason(self.high.saturating_sub(population), self.rival),
        });
    }

    /// Keeps its last day and its last fall.
    pub(super) fn end(&mut self, minute: u32) {
        self.fall_to(0, minute);
        *self = Self {
            periods: vec![self.last_day()],
            last_fall: self.last_fall,
            ..Self::default()
        };
    }

    /// Whether its lists are no longer than play can make them.
    pub fn is_within_limits(&self) -> bool {
        self.periods.len() <= MOST_PERIODS
            && self.populations.len() <= COUNTS_PER_DAY + 1
            && self
                .all_counts()
                .all(|it| it.eaters.len() <= MOST_EATERS_BETWEEN_COUNTS)
    }

    fn all_counts(&self) -> impl Iterator<Item = &Counts> {
        self.periods.iter().chain([&self.since_high])
    }

    /// Whether a save may hold it.
    pub(super) fn is_sound(&self, minute: u32) -> bool {
        self.is_within_limits()
            && self
                .all_counts()
                .all(|it| it.eaters.is_sorted_by(|one, next| one.0 < next.0))
            && self.high_at <= minute
            && self.last_fall.is_none_or(|it| {
                it.began_at <= it.ended_at && it.ended_at <= minute && it.to <= it.from
            })
            && self.invasion.is_none_or(|it| it.began_at <= minute)
    }
}
