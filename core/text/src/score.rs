//! A score, line by line.

use grows_sim::Score;

use crate::{clock, number, t};

pub struct ScoreLine {
    pub label: String,
    pub value: String,
    pub help: String,
}

impl ScoreLine {
    /// How a score adds up, with the total last.
    pub fn all(score: &Score) -> [Self; 4] {
        let times = |percent| t!("times-percent", percent = percent);
        let lines = [
            ("score-life", number(score.life)),
            ("score-harshness", times(score.harshness_percent)),
            ("score-endurance", times(score.endurance_percent)),
            ("score", number(score.total)),
        ];
        lines.map(|(id, value)| Self {
            label: t!(id),
            value,
            help: t!(format!("{id}-help"), clock = clock(score.minute)),
        })
    }
}
