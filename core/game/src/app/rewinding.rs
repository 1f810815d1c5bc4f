//! Choosing a minute on the timeline, and going there.

use std::ops::RangeInclusive;

use super::desk::Desk;
use super::navigation::Place;
use crate::Event;
use crate::state::{Reading, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum RewindAction {
    /// The timeline itself.
    Scrub,
    ToChosen,
    /// By this many minutes.
    Shift(i32),
    ToStart,
    ToLatest,
    /// Goes ahead with a long undo or a slow replay.
    Confirm,
    Cancel,
    PlayOn,
}

/// The minutes that the timeline spans.
pub(super) fn span(reading: &Reading) -> RangeInclusive<u32> {
    let latest = reading.timeline.future_minute.unwrap_or(reading.minute);
    reading.timeline.earliest_minute.min(latest)..=latest
}

/// Under the finger, or else being replayed to, or else on the map.
pub(super) fn playhead(chosen: Option<u32>, state: &State) -> u32 {
    let on_the_way = state.rewinding().map(|it| it.to_minute);
    let shown = state.reading.as_ref().map(|it| it.minute);
    chosen.or(on_the_way).or(shown).unwrap_or(0)
}

impl Desk {
    pub(super) fn scrub(&mut self, position: u32) {
        // The timeline must not grow under the finger.
        self.game.send(Event::Pause);
        let span = self.game.shared.lock().reading.as_ref().map(span);
        if let (Some(Place::Rewind { chosen }), Some(span)) = (self.places.last_mut(), span) {
            *chosen = Some(span.start().saturating_add(position).min(*span.end()));
        }
    }

    pub(super) fn handle_rewind(&mut self, action: RewindAction) {
        let chosen = match self.places.last_mut() {
            Some(Place::Rewind { chosen }) => chosen.take(),
            Some(&mut Place::ConfirmSeek { warning, .. }) => {
                self.go_back();
                return (self.game.shared).announce(|state| state.seek(warning.aim, false));
            }
            _ => return,
        };
        let (minute, latest) = {
            let state = self.game.shared.lock();
            let latest = state.reading.as_ref().map_or(0, |it| *span(it).end());
            (playhead(chosen, &state), latest)
        };
        let rewind = |to_minute| Event::Rewind { to_minute };
        self.game.send(match action {
            RewindAction::Scrub | RewindAction::ToChosen => rewind(minute),
            RewindAction::Shift(by) => rewind(minute.saturating_add_signed(by)),
            RewindAction::ToStart => Event::RewindToStart,
            RewindAction::ToLatest => rewind(latest),
            RewindAction::Confirm => return,
            RewindAction::Cancel => Event::CancelRewind,
            RewindAction::PlayOn => {
                self.places.pop();
                Event::Resume
            }
        });
    }
}
