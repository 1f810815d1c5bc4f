//! The goals that complete a chapter's steps, and how progress is measured.

use grows_sim::dive::{
    CELL_UNITS, Dive, Move, Nutrient, Protein, STEPS_PER_MINUTE, STEPS_PER_SECOND, Tally, Upgrade,
};
use grows_sim::{Command, Fate, Hex, Thing, World};
use serde::Deserialize;

use super::belt::ToolKind;
use super::keys::Key;
use super::kinds::{KindName, Traits};
use super::pen::Pen;
use super::pool::Side;
use super::scene::things_in;
use super::site::Site;
use super::speech::Occasion;

pub(super) const MINUTES_PER_SECOND: u32 = STEPS_PER_SECOND / STEPS_PER_MINUTE;
/// A tool applied within this many steps of a site's centre counts as used there.
const DAB_REACH: i32 = 3;
/// The range within which a creature counts for a `Huddle` goal.
pub(super) const COMPANY_UNITS: i32 = 3 * CELL_UNITS;
/// The least denominator for a breeding goal, so that it cannot be met by eating all but a few creatures.
const SMALLEST_HERD: usize = 20;
/// Breeding is partly luck, so after this long its target drops a point at a time, by at most a third.
const BREEDING_MINUTES: u32 = 70 * MINUTES_PER_SECOND;
const MINUTES_PER_POINT: u32 = 5 * MINUTES_PER_SECOND;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Goal {
    /// Wait until all the lines have been shown.
    Listen,
    Swim(u32),
    Reach(Site),
    /// Leave the first site in any direction. The guide points towards the second.
    Leave(Site, Site),
    /// Enter this many new grids, or reach the site.
    Cross(Site, u32),
    /// Reach every site, in any order.
    Visit(Vec<Site>),
    /// Reach the sites in order, within this many seconds of the first. Each failure adds a third to the
    /// time.
    Race(Vec<Site>, u32),
    /// Take one protein to each site, in any order.
    Deliver(Key<Protein>, Vec<Site>),
    /// Spend this many seconds in the site.
    Stay(Site, u32),
    /// Absorb this many more, or fill the pouch.
    Absorb(Key<Nutrient>, u32),
    Make(Key<Protein>, u32),
    Rank(Key<Upgrade>, u8),
    Diamonds(u32),
    /// Dodge this many strikes from any attacker. The guide leads to this kind.
    Dodge(KindName, u32),
    Engulf(KindName, u32),
    EngulfRivals(u32),
    Combine(u32),
    Lay(Site),
    /// Die, and respawn from an egg.
    Hatch,
    /// Spend this many seconds near any creature. The guide leads to this kind.
    Huddle(KindName, u32),
    /// Wait until the world reaches this minute. The guide leads to this kind.
    Last(u32, KindName),
    /// Use the tool at each site.
    Use(ToolKind, Vec<Site>),
    /// Get this percentage of the kind's creatures in the site to show these traits.
    Breed(KindName, Site, Traits, u32),
    Pen(Pen),
    /// Make this many flies explode.
    Blast(u32),
    /// Remove all amoeba from the site.
    Purge(Site),
    /// Remove this percentage of the wall's strength. The guide suggests this tool.
    Wear(Side, u32, ToolKind),
}

/// Progress towards the current step's goal. It is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reckoning {
    /// A counter, or for goals with unordered sites a bit for each completed site.
    pub count: u32,
    /// The value of `Goal::tallied` when the step began.
    pub baseline: u32,
    /// The minutes elapsed in a race or a breeding goal.
    pub clock_minutes: u32,
    pub races_lost: u8,
}

fn bits(sites: &[Site], is_done: impl Fn(Site) -> bool) -> u32 {
    let done = sites.iter().enumerate().filter(|&(_, &site)| is_done(site));
    done.map(|(place, _)| 1 << place).sum()
}

pub(super) fn undone(sites: &[Site], count: u32) -> impl Iterator<Item = Site> {
    let places = sites.iter().enumerate();
    places.filter_map(move |(place, &site)| (count >> place & 1 == 0).then_some(site))
}

pub(super) fn amoeba_in(world: &World, site: Site) -> Vec<Hex> {
    things_in(world, site, |it| it == Thing::Amoeba)
}

impl Goal {
    pub(super) fn begin(&self, dive: &Dive) -> Reckoning {
        Reckoning {
            baseline: self.tallied(dive.tally()),
            ..Reckoning::default()
        }
    }

    /// The cell's lifetime total that this goal is measured by, or 0.
    fn tallied(&self, tally: &Tally) -> u32 {
        match self {
            Self::Swim(_) => (tally.swum_units / CELL_UNITS as u64) as u32,
            Self::Absorb(nutrient, _) => tally.absorbed[nutrient.0 as usize],
            Self::Diamonds(_) => tally.diamonds,
            Self::Dodge(..) => tally.dodged,
            Self::EngulfRivals(_) => tally.rivals_engulfed,
            Self::Combine(_) => tally.combined,
            Self::Make(protein, _) => tally.made[protein.0 as usize],
            Self::Hatch => tally.hatched,
            Self::Cross(..) => tally.grids_crossed,
            _ => 0,
        }
    }

    /// `None` unless this is a race that has begun.
    pub(super) fn minutes_left(&self, reckoning: &Reckoning) -> Option<u32> {
        let Self::Race(_, seconds) = self else {
            return None;
        };
        let allowed = seconds * MINUTES_PER_SECOND * (3 + u32::from(reckoning.races_lost)) / 3;
        (reckoning.count > 0).then(|| allowed.saturating_sub(reckoning.clock_minutes))
    }

    /// Updates progress after a minute. Returns any setback, for the narrator to remark on.
    pub(super) fn pass_minute(
        &self,
        world: &mut World,
        reckoning: &mut Reckoning,
    ) -> Option<Occasion> {
        let (dive, count) = (world.dive()?, reckoning.count);
        let here = dive.cell().hex();
        reckoning.count = count.saturating_add(self.count_minute(world, dive));
        match self {
            Self::Visit(sites) => reckoning.count |= bits(sites, |site| site.is_by(here)),
            Self::Race(..) if self.minutes_left(reckoning) == Some(0) => {
                (reckoning.count, reckoning.clock_minutes) = (0, 0);
                reckoning.races_lost = reckoning.races_lost.saturating_add(1);
                return Some(Occasion::Late);
            }
            Self::Race(sites, _) => {
                let next = sites.get(count as usize);
                reckoning.count += u32::from(next.is_some_and(|it| it.is_by(here)));
                reckoning.clock_minutes += u32::from(count > 0);
            }
            Self::Breed(..) => reckoning.clock_minutes = reckoning.clock_minutes.saturating_add(1),
            Self::Deliver(Key(protein), sites) => {
                let reached = bits(sites, |site| site.is_by(here)) & !count;
                let (protein, count) = (*protein, 1);
                let payment = Command::Cell(Move::Pay { protein, count });
                if reached != 0 && world.apply(&payment).is_ok() {
                    reckoning.count |= reached;
                }
            }
            Self::Pen(pen) => {
                pen.mend(world);
                return pen.clear_if_spilled(world).then_some(Occasion::Spill);
            }
            _ => {}
        }
        None
    }

    fn count_minute(&self, world: &World, dive: &Dive) -> u32 {
        let cell = dive.cell();
        let is_up = cell.is_awake && cell.dead_steps == 0;
        let more = match self {
            Self::Stay(site, _) => usize::from(is_up && site.holds(cell.hex())),
            Self::Huddle(..) => {
                let mut near = dive.neighbours();
                usize::from(is_up && near.any(|it| (it.at - cell.at).length() <= COMPANY_UNITS))
            }
            Self::Engulf(kind, _) => {
                let lineage = kind.lineage(world);
                let engulfed = world.endings().filter(|it| it.fate == Fate::Engulfed);
                let own = engulfed.filter(|it| Some(it.heritage.lineage) == lineage);
                own.count()
            }
            Self::Blast(_) => world.blasts().len(),
            Self::Pen(pen) => usize::from(pen.is_shut(world)),
            _ => 0,
        };
        more as u32
    }

    /// The new `Reckoning::count` after a tool is used at `at`.
    pub(super) fn count_dab(&self, used: &ToolKind, at: Hex, count: u32) -> u32 {
        match self {
            Self::Use(kind, sites) if kind == used => {
                count | bits(sites, |site| (site.centre() - at).length() <= DAB_REACH)
            }
            _ => count,
        }
    }

    /// Progress as (have, need).
    pub(super) fn progress(
        &self,
        world: &World,
        dive: &Dive,
        reckoning: &Reckoning,
        is_silent: bool,
    ) -> (u32, u32) {
        let (cell, count) = (dive.cell(), reckoning.count);
        let total = self.tallied(dive.tally());
        let since = total.saturating_sub(reckoning.baseline);
        let whether = |is_so: bool| (u32::from(is_so), 1);
        let (have, need) = match *self {
            Self::Listen => whether(is_silent),
            Self::Reach(site) => whether(site.is_by(cell.hex())),
            Self::Leave(site, _) => whether(!site.holds(cell.hex())),
            Self::Visit(ref sites) | Self::Use(_, ref sites) | Self::Deliver(_, ref sites) => {
                (count.count_ones(), sites.len() as u32)
            }
            Self::Stay(_, seconds) | Self::Huddle(_, seconds) => {
                (count / MINUTES_PER_SECOND, seconds)
            }
            Self::Absorb(nutrient, need)
                if cell.pouch[nutrient.0 as usize] >= cell.pouch_capacity() =>
            {
                (need, need)
            }
            Self::Make(protein, need) => {
                (since.max(cell.proteins[protein.0 as usize].into()), need)
            }
            Self::Cross(site, need) if site.holds(cell.hex()) => (need, need),
            Self::Swim(need)
            | Self::Cross(_, need)
            | Self::Absorb(_, need)
            | Self::Diamonds(need)
            | Self::Dodge(_, need)
            | Self::EngulfRivals(need)
            | Self::Combine(need) => (since, need),
            Self::Hatch => (since, 1),
            Self::Race(ref sites, _) => (count, sites.len() as u32),
            Self::Rank(upgrade, rank) => (cell.rank(upgrade.0).into(), rank.into()),
            Self::Engulf(_, need) | Self::Blast(need) => (count, need),
            Self::Pen(_) => (count, 1),
            Self::Lay(site) => whether(cell.egg.is_some_and(|at| site.holds(Hex::under(at)))),
            Self::Last(minute, _) => whether(world.minute() >= minute && cell.is_awake),
            Self::Breed(ref kind, site, ref traits, percent) => {
                let herd = Vec::from_iter(kind.creatures(world).filter(|it| site.holds(it.at)));
                let suited = herd.iter().filter(|it| traits.suit(it)).count();
                let share = 100 * suited / herd.len().max(SMALLEST_HERD);
                let overtime = reckoning.clock_minutes.saturating_sub(BREEDING_MINUTES);
                let easing = (overtime / MINUTES_PER_POINT).min(percent / 3);
                (share as u32, percent - easing)
            }
            Self::Purge(site) => whether(amoeba_in(world, site).is_empty()),
            Self::Wear(side, percent, _) => {
                let wall = side.wall(world);
                let left = wall.map_or(0, |it| (100 * it.strength).div_ceil(it.first_strength));
                (100 - left as u32, percent)
            }
        };
        (have.min(need), need)
    }
}
