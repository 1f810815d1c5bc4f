//! What earns a chapter's three stars.

use crate::{Condition, ConditionState};

/// How an attempt stands.
pub(super) struct Record {
    pub has_lost_a_level: bool,
    pub is_over_par: bool,
    pub has_found_secret: bool,
}

impl Record {
    /// If the chapter ended now.
    pub(super) fn stars(&self) -> u8 {
        self.most_stars().min(2 + u8::from(self.has_found_secret))
    }

    fn most_stars(&self) -> u8 {
        match (self.has_lost_a_level, self.is_over_par) {
            (true, _) => 1,
            (false, true) => 2,
            (false, false) => 3,
        }
    }

    /// `earned` is 0 until the chapter is won. The third star's progress is the secret.
    pub(super) fn conditions(&self, earned: u8) -> Vec<Condition> {
        Vec::from_iter((1..=3).map(|number| Condition {
            tally: None,
            progress: (number == 3).then_some((self.has_found_secret.into(), 1)),
            state: match earned {
                0 if number <= self.most_stars() => ConditionState::Open,
                _ if number <= earned => ConditionState::Met,
                _ => ConditionState::Missed,
            },
        }))
    }
}
