//! Telling the player what has just happened in a Wild world.

use std::time::Duration;

use grows_sim::{Entry, Event, Origin};
use grows_sound::Effect;

use super::actions::Action;
use super::desk::Desk;
use super::navigation::Place;
use crate::Wild;
use crate::text::{self, Phrase};

/// Everyday news comes no more often than this, however fast the game runs.
const QUIET_TIME: Duration = Duration::from_secs(25);

/// What the player knows already. A world that has just opened has no news.
#[derive(Default)]
pub(super) struct Reported {
    /// The number that the chronicle's next entry will have.
    next_entry: Option<u64>,
    extinction: bool,
    quiet_until: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    Everyday,
    /// The player may well have been working towards it.
    Awaited,
}

/// `None` for what the player has just done, or is told in another way.
fn interest(entry: &Entry, wild: &Wild) -> Option<Interest> {
    let is_designed = |id| {
        wild.lineage(id)
            .is_some_and(|it| it.origin == Origin::Designed)
    };
    match entry.event {
        Event::Extinction { .. } => None,
        Event::LineageBorn { lineage } if is_designed(lineage) => None,
        Event::ColonyCrystallised { .. } => Some(Interest::Awaited),
        Event::LineageEnded { lineage } | Event::NewLeader { lineage } if is_designed(lineage) => {
            Some(Interest::Awaited)
        }
        _ => Some(Interest::Everyday),
    }
}

impl Desk {
    pub(super) fn report(&mut self) {
        let mut state = self.game.shared.lock();
        let (remark, is_stopped) = (state.news.take(), state.stopped_for.is_some());
        let aside = state.remark.take();
        let (is_rewinding, is_drawing) = (state.rewinding().is_some(), state.is_drawing());
        let wild = state.reading.as_ref().and_then(|it| it.wild.clone());
        let (is_diving, is_quest) = (state.is_diving(), state.quest().is_some());
        drop(state);
        if let Some(remark) = remark {
            self.sound(Effect::Refusal);
            self.tell(remark.text, remark.is_problem);
        }
        if let Some(text) = aside {
            self.tell(text, false);
        }
        let Some(wild) = wild.filter(|_| self.map_is_live() && !is_drawing) else {
            return;
        };
        let next_entry = wild.chronicle.last().map_or(0, |it| it.number + 1);
        let unheard = self
            .reported
            .next_entry
            .replace(next_entry)
            .unwrap_or(next_entry);
        // An extinction is still news on surfacing.
        if is_diving {
            return;
        }
        let was_extinct =
            std::mem::replace(&mut self.reported.extinction, wild.extinction.is_some());
        if is_rewinding || matches!(self.places[..], [Place::Rewind { .. }]) {
            return;
        }
        if let Some(cause) = wild.extinction.filter(|_| !(was_extinct || is_quest)) {
            self.game.shared.lock().stopped_for = None;
            self.drop_news_of_the_world();
            self.end_tutorial();
            self.interrupt(Place::Extinct(cause));
            self.direct_games();
        } else if self.profile.preferences.news && !is_stopped {
            self.report_entries(&wild, unheard);
        }
    }

    /// Tells the most interesting one from this number on, if it is worth the interruption.
    fn report_entries(&mut self, wild: &Wild, first_number: u64) {
        let fresh = &wild.chronicle[wild
            .chronicle
            .partition_point(|it| it.number < first_number)..];
        let weighed = fresh
            .iter()
            .filter_map(|it| Some((interest(it, wild)?, it)));
        let Some((interest, entry)) = weighed.max_by_key(|it| it.0) else {
            return;
        };
        if interest == Interest::Awaited {
            self.drop_news_of_the_world();
        } else if self.tutorial.is_some()
            || self.quest.is_some()
            || self.last_frame < self.reported.quiet_until
        {
            return;
        }
        if self.news.is_none() {
            self.reported.quiet_until = self.last_frame + QUIET_TIME;
            let text = text::annals::event(&entry.event, &wild.lineages);
            match entry.at {
                Some(at) => self.offer(text, Phrase::Show, Action::GoTo(at)),
                None => self.tell(text, false),
            }
        }
    }
}
