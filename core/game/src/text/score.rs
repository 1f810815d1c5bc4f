//! A score, line by line.

use grows_sim::Score;

use super::{Phrase, clock, number};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreLine {
    pub label: String,
    pub value: String,
    pub help: String,
}

impl ScoreLine {
    /// How a score adds up, with the total last.
    pub fn all(score: &Score) -> Vec<Self> {
        let line = |label: Phrase, value, help: Phrase| Self {
            label: label.text().to_owned(),
            value,
            help: help.text().to_owned(),
        };
        let times = |percent| Phrase::TimesPercent.fill(&[("percent", &percent)]);
        vec![
            Self {
                help: Phrase::ScoreLifeHelp.fill(&[("clock", &clock(score.minute))]),
                ..line(Phrase::ScoreLife, number(score.life), Phrase::ScoreLifeHelp)
            },
            line(
                Phrase::ScoreHarshness,
                times(score.harshness_percent),
                Phrase::ScoreHarshnessHelp,
            ),
            line(
                Phrase::ScoreEndurance,
                times(score.endurance_percent),
                Phrase::ScoreEnduranceHelp,
            ),
            line(Phrase::Score, number(score.total), Phrase::ScoreHelp),
        ]
    }
}
