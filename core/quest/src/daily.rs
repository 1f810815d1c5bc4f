//! Today's world: a challenge whose goal and seed come from a date, and so are the same everywhere.

use std::sync::LazyLock;

use grows_sim::Settings;
pub use time::Date;
use time::Month;

use crate::Challenge;
use crate::parts::built_in;

const ID_PREFIX: &str = "today-";

/// Never add to these or reorder them without keeping each past date's goal.
pub(crate) fn goals() -> &'static [Challenge] {
    static ALL: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
        built_in! { "daily": "settlers", "furs", "pack", "jewels" }
    });
    &ALL
}

pub(crate) fn is_goal(challenge: &Challenge) -> bool {
    goals().iter().any(|goal| std::ptr::eq(goal, challenge))
}

/// `None` unless there is such a day, in the years 1 to 9999.
pub fn date_of(year: i32, month: u8, day: u8) -> Option<Date> {
    Date::from_calendar_date(year, Month::try_from(month).ok()?, day)
        .ok()
        .filter(|_| year > 0)
}

pub(crate) fn goal_on(date: Date) -> &'static Challenge {
    &goals()[date.to_julian_day().rem_euclid(goals().len() as i32) as usize]
}

/// Its seed is the date's digits, such as 20270102.
pub(crate) fn settings_on(date: Date) -> Settings {
    let mut settings = goal_on(date).world.0.clone();
    let seed = date.to_string().replace('-', "");
    settings.set("seed", &seed).expect("any number is a seed");
    settings
}

pub(crate) fn id_of(date: Date) -> String {
    format!("{ID_PREFIX}{date}")
}

pub(crate) fn date_in(id: &str) -> Option<Date> {
    let mut parts = id.strip_prefix(ID_PREFIX)?.splitn(3, '-');
    let date = date_of(
        parts.next()?.parse().ok()?,
        parts.next()?.parse().ok()?,
        parts.next()?.parse().ok()?,
    )?;
    (id_of(date) == id).then_some(date)
}
