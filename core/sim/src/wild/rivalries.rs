//! Which lineages of a guild share ground, and who wins it. It is a record only, and affects no rule.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Wild;
use super::sectors::{Sector, Sectors, middle_of};
use crate::world::Land;
use crate::{Event, Guild, Hex, Invasion, Lineage, LineageId, MINUTES_PER_DAY, Trend};

// The percentages of a lineage's creatures that live beside another: for a rivalry, for an invasion, and for
// an invasion to have been beaten off.
const RIVALRY_PERCENT: u64 = 20;
const INVASION_PERCENT: u64 = 25;
const REPELLED_PERCENT: u64 = 5;
/// The invader has won when the defenders are down to this fraction.
const BEATEN_DIVISOR: u32 = 3;
const LONGEST_INVASION_DAYS: u32 = 16;
/// A younger lineage lives among its parent's creatures without having come from anywhere.
const YOUNGEST_INVADER_DAYS: u32 = 2;

/// The two largest lineages of each guild in each sector, as a count and an id.
type Residents = FxHashMap<(Sector, Guild), [(u32, LineageId); 2]>;

/// Where a lineage lives beside another.
#[derive(Clone, Copy, Default)]
struct Overlap {
    creatures: u32,
    /// The sector with the most of them, and how many.
    busiest: (u32, Sector),
}

impl Wild {
    pub(super) fn review_rivalries(&mut self, land: &Land, sectors: &Sectors) {
        let (living, mut residents) = (self.lineages.living(), Residents::default());
        for &(id, lineage_slot) in &living {
            for guild in Guild::ALL {
                for (&sector, pool) in &sectors.0[lineage_slot][guild as usize] {
                    let [first, second] = residents.entry((sector, guild)).or_default();
                    *second = (*second).max((pool.count, id));
                    if second > first {
                        std::mem::swap(first, second);
                    }
                }
            }
        }
        for (id, lineage_slot) in living {
            let mut overlaps = BTreeMap::<LineageId, Overlap>::new();
            for guild in Guild::ALL {
                for (&sector, pool) in &sectors.0[lineage_slot][guild as usize] {
                    let others = residents[&(sector, guild)]
                        .into_iter()
                        .find(|it| it.1 != id);
                    if let Some((_, other)) = others.filter(|it| 2 * it.0 >= pool.count) {
                        let overlap = overlaps.entry(other).or_default();
                        overlap.creatures += pool.count;
                        overlap.busiest = overlap.busiest.max((pool.count, sector));
                    }
                }
            }
            self.review_rivalry(id, &overlaps, land);
        }
    }

    fn have_just_fought(&self, one: LineageId, other: LineageId, minute: u32) -> bool {
        let since = minute.saturating_sub(LONGEST_INVASION_DAYS * MINUTES_PER_DAY);
        self.chronicle.has_since(since, |it| {
            matches!(it, Event::InvasionEnded { invader, defender, .. } if [(one, other), (other, one)].contains(&(invader, defender)))
        })
    }

    fn review_rivalry(
        &mut self,
        id: LineageId,
        overlaps: &BTreeMap<LineageId, Overlap>,
        land: &Land,
    ) -> Option<()> {
        let own = self.lineages.get(id)?;
        let percent_beside = |other| {
            overlaps.get(&other).map_or(0, |it| {
                u64::from(it.creatures) * 100 / own.population.max(1)
            })
        };
        let closest = overlaps.iter().max_by_key(|it| it.1.creatures);
        let closest = closest.filter(|it| percent_beside(*it.0) >= RIVALRY_PERCENT);
        let mut invasion = own.fortunes.invasion;
        if let Some(Invasion {
            invader,
            began_at,
            defenders,
        }) = invasion
        {
            let is_alive = self
                .lineages
                .get(invader)
                .is_some_and(|it| it.ended_at.is_none());
            let is_beaten = own.fortunes.daily_mean() <= defenders / BEATEN_DIVISOR;
            let winner = match is_alive && percent_beside(invader) >= REPELLED_PERCENT {
                true => is_beaten.then_some(invader),
                false => Some(if is_beaten && is_alive { invader } else { id }),
            };
            if winner.is_some() || land.minute - began_at >= LONGEST_INVASION_DAYS * MINUTES_PER_DAY
            {
                invasion = None;
                self.chronicle.add(
                    land.minute,
                    None,
                    Event::InvasionEnded {
                        invader,
                        defender: id,
                        winner,
                    },
                );
            }
        } else if let Some((&invader, overlap)) = closest
            && let at = middle_of(overlap.busiest.1, &land.grid)
            && percent_beside(invader) >= INVASION_PERCENT
            && self.lineages.is_major(own)
            && !self.have_just_fought(invader, id, land.minute)
            && invades(self.lineages.get(invader)?, own, at, land.minute)
        {
            invasion = Some(Invasion {
                invader,
                began_at: land.minute,
                defenders: own.fortunes.daily_mean(),
            });
            self.chronicle.add(
                land.minute,
                Some(at),
                Event::InvasionBegan {
                    invader,
                    defender: id,
                },
            );
        }
        let fortunes = self.lineages.fortunes_mut(id)?;
        (fortunes.rival, fortunes.invasion) = (closest.map(|it| *it.0), invasion);
        Some(())
    }
}

/// Whether it is growing at the other's cost, further from its birthplace than the other is.
fn invades(invader: &Lineage, defender: &Lineage, at: Hex, minute: u32) -> bool {
    let trend = |it: &Lineage| it.fortunes.trend(it.population);
    let is_settled = |it: &Lineage| {
        it.parent.is_none() || minute - it.born_at >= YOUNGEST_INVADER_DAYS * MINUTES_PER_DAY
    };
    let steps_from_home = |it: &Lineage| (it.birthplace - at).length();
    trend(invader) == Trend::Rising
        && trend(defender) != Trend::Rising
        && is_settled(invader)
        && is_settled(defender)
        && (steps_from_home(invader) > steps_from_home(defender)
            || invader.born_at > defender.born_at)
        && invader
            .fortunes
            .invasion
            .is_none_or(|it| it.invader != defender.id)
}
