//! Where the cell's goal, food and attacker are, for a screen reader and for the hints.

use grows_quest::Sought;
use grows_session::QuestView;
use grows_sim::dive::{Dive, Point, STEPS_PER_SECOND};

use crate::framework::prelude::*;

const BEARING_STEPS: u64 = STEPS_PER_SECOND as u64 / 4;
/// Long enough that swimming past a wall does not count.
const BARREN_PERIODS: u32 = 6;

#[derive(Clone, Default)]
pub(crate) struct Bearings {
    /// Counts periods of [`BEARING_STEPS`]. Bearings change once in each, or the screen would change with every step.
    period: Option<u64>,
    pub guide_text: String,
    pub threat_text: String,
    pub way: Option<Point>,
    periods_without_a_way: u32,
}

impl Bearings {
    /// There has been nothing to swim to for a while.
    pub(crate) fn is_barren(&self) -> bool {
        self.periods_without_a_way >= BARREN_PERIODS
    }

    pub(crate) fn refresh(&mut self, dive: &Dive, quest: Option<&QuestView>) {
        let (at, period) = (dive.cell().at, Some(dive.steps() / BEARING_STEPS));
        match dive.strikes().first() {
            None => self.threat_text.clear(),
            Some(it) if self.threat_text.is_empty() => {
                self.threat_text = text::cell::threat(it.kind, it.from - at);
            }
            Some(_) => {}
        }
        if std::mem::replace(&mut self.period, period) == period {
            return;
        }
        let target = match quest.and_then(|it| Some((it, it.view.guide.as_ref()?))) {
            Some((QuestView { quest, view }, guide)) => {
                let what = match guide.sought {
                    Sought::Nutrient(it) => text::name("nutrient", it),
                    Sought::Goal => text::quests::mark(*quest, view),
                };
                Some((what, guide.mark(dive).0, guide.aim(dive)))
            }
            None => nearest_nutrient(dive).map(|(name, at)| (name, at, at)),
        };
        self.way = target.as_ref().map(|it| it.2 - at);
        self.periods_without_a_way = match self.way {
            Some(_) => 0,
            None => self.periods_without_a_way.saturating_add(1),
        };
        self.guide_text = target.map_or(String::new(), |(what, end, aim)| {
            text::cell::bearing(&what, end - at, aim - at)
        });
    }
}

/// The name and place of the nearest nutrient that the pouch has room for, with a clear way to it.
fn nearest_nutrient(dive: &Dive) -> Option<(String, Point)> {
    let swimmer = dive.cell();
    let mut wanted = Vec::from_iter(dive.motes());
    wanted.retain(|it| swimmer.pouch[it.nutrient as usize] < swimmer.pouch_capacity());
    wanted.sort_by_cached_key(|it| (it.at - swimmer.at).length());
    let mote = wanted.iter().find(|it| dive.is_clear(swimmer.at, it.at))?;
    Some((text::name("nutrient", mote.nutrient), mote.at))
}
