//! Rate-limits effects, and chooses which variant of each to play.

use std::collections::HashMap;
use std::time::Duration;

use crate::clip::Source;
use crate::{Clip, Effect};

/// Consecutive pickups play a tune: these steps of the scale, and then `ROUND` repeated.
const CLIMB: [u8; 4] = [0, 1, 2, 3];
const ROUND: [u8; 16] = [5, 3, 4, 5, 7, 6, 5, 6, 8, 7, 5, 6, 4, 3, 2, 3];
pub(crate) const TUNE_NOTES: u8 = 9;
/// After this long with no pickup the tune starts again.
const RUN_ENDS_AFTER: Duration = Duration::from_millis(1500);

/// Chooses the clip for each effect.
#[derive(Clone, Debug, Default)]
pub struct Conductor {
    /// When each effect was last played, and how many times before that in a row.
    played: HashMap<Effect, (Duration, usize)>,
}

impl Conductor {
    /// The clip to play, or `None` if the same effect played too recently. `now` is from any monotonic clock.
    pub fn cue(&mut self, effect: Effect, now: Duration) -> Option<Clip> {
        let mix_settings = effect.mix_settings();
        let turn = match self.played.get(&effect) {
            Some(&(then, _)) if now.abs_diff(then) < mix_settings.gap => return None,
            Some(&(then, _)) if effect == Effect::Absorb && now.abs_diff(then) > RUN_ENDS_AFTER => {
                0
            }
            Some(&(_, turn)) => turn.wrapping_add(1),
            None => 0,
        };
        self.played.insert(effect, (now, turn));
        let take = match (effect, turn.checked_sub(CLIMB.len())) {
            (Effect::Absorb, None) => CLIMB[turn],
            (Effect::Absorb, Some(turn)) => ROUND[turn % ROUND.len()],
            _ => (turn % usize::from(mix_settings.takes)) as u8,
        };
        Some(Clip(Source::Effect { effect, take }))
    }
}
