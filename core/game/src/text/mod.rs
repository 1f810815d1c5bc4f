//! All that the game says to the player.
//!
//! The words are in tables, one for each topic, and a translation is the strings of this folder.
//! The functions only choose and fill phrases.

#[macro_use]
mod table;

pub mod annals;
pub(crate) mod cell;
mod genes;
pub(crate) mod help;
pub(crate) mod inspector;
pub(crate) mod lessons;
mod life;
mod options;
mod phrases;
pub(crate) mod presets;
pub(crate) mod quests;
pub(crate) mod refusals;
mod score;
pub(crate) mod tools;
mod views;

pub(crate) use genes::{best_ground, gene, gene_value, habitat, habitat_help, rock};
use grows_sim::{MINUTES_PER_DAY, Mode, Season};
pub(crate) use life::{alive, colony_pace, combinings, deed};
pub use options::{OptionText, option};
pub(crate) use options::{option_heading, option_unit, option_value};
pub use phrases::Phrase;
pub use score::ScoreLine;
pub(crate) use views::{level_filter, scale, scale_value, speed, view};

/// A world's minute 0 is sunrise.
const FIRST_MINUTE_OF_DAY: u64 = 6 * 60;

/// A count with its digits in groups of three.
pub fn number(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        above => format!(
            "{}{}{:03}",
            number(above),
            Phrase::DigitGroup.text(),
            count % 1000
        ),
    }
}

/// The day and time of day at a world's `minute`.
pub fn clock(minute: u32) -> String {
    let since_midnight = u64::from(minute) + FIRST_MINUTE_OF_DAY;
    let day = since_midnight / u64::from(MINUTES_PER_DAY) + 1;
    let of_day = minute_of_day(minute);
    Phrase::Clock.fill(&[
        ("day", &day),
        ("hour", &format_args!("{:02}", of_day / 60)),
        ("minute", &format_args!("{:02}", of_day % 60)),
    ])
}

/// The hour and minute alone.
pub(crate) fn time_of_day(minute: u32) -> String {
    let of_day = minute_of_day(minute);
    Phrase::TimeOfDay.fill(&[
        ("hour", &format_args!("{:02}", of_day / 60)),
        ("minute", &format_args!("{:02}", of_day % 60)),
    ])
}

/// The minutes since midnight at a world's `minute`.
pub(crate) fn minute_of_day(minute: u32) -> u64 {
    (u64::from(minute) + FIRST_MINUTE_OF_DAY) % u64::from(MINUTES_PER_DAY)
}

pub(crate) fn duration(minutes: u32) -> String {
    let (days, hours) = (minutes / MINUTES_PER_DAY, minutes % MINUTES_PER_DAY / 60);
    match (days, hours) {
        (0, 0) => Phrase::Minutes,
        (0, _) if minutes.is_multiple_of(60) => Phrase::Hours,
        (0, _) => Phrase::HoursAndMinutes,
        (_, 0) => Phrase::Days,
        _ => Phrase::DaysAndHours,
    }
    .fill(&[
        ("days", &days),
        ("hours", &hours),
        ("minutes", &(minutes % 60)),
    ])
}

pub(crate) fn edges(count: u64) -> String {
    counted(count, Phrase::OneEdge, Phrase::ManyEdges)
}

fn counted(count: u64, one: Phrase, other: Phrase) -> String {
    if count == 1 { one } else { other }.fill(&[("count", &number(count))])
}

pub(crate) fn eggs(count: u64) -> String {
    counted(count, Phrase::OneEgg, Phrase::ManyEggs)
}

pub(crate) fn new_worlds(count: u64) -> String {
    counted(count, Phrase::OneNewWorld, Phrase::ManyNewWorlds)
}

pub(crate) fn other_saves(count: u64) -> String {
    counted(count, Phrase::OneOtherSave, Phrase::ManyOtherSaves)
}

/// Of real time, roughly.
pub(crate) fn wait(seconds: u32) -> String {
    match seconds {
        ..90 => Phrase::Seconds.fill(&[("count", &seconds)]),
        _ => Phrase::RealMinutes.fill(&[("count", &number(seconds.div_ceil(60).into()))]),
    }
}

pub fn population(creature_count: u64, egg_count: u64) -> String {
    let creatures = counted(creature_count, Phrase::OneCreature, Phrase::ManyCreatures);
    Phrase::Population.fill(&[("creatures", &creatures), ("eggs", &eggs(egg_count))])
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => Phrase::Classic,
        Mode::Wild => Phrase::Wild,
    }
    .text()
}

pub(crate) fn season(season: Season) -> &'static str {
    match season {
        Season::Spring => Phrase::Spring,
        Season::Summer => Phrase::Summer,
        Season::Autumn => Phrase::Autumn,
        Season::Winter => Phrase::Winter,
    }
    .text()
}
