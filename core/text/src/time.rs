//! Game time and real time.

use grows_sim::MINUTES_PER_DAY;

use crate::t;

/// A world's minute 0 is sunrise.
const FIRST_MINUTE_OF_DAY: u64 = 6 * 60;

/// The day and time of day at a world's `minute`.
pub fn clock(minute: u32) -> String {
    let day = (u64::from(minute) + FIRST_MINUTE_OF_DAY) / u64::from(MINUTES_PER_DAY) + 1;
    t!("clock", day = day, time = time_of_day(minute))
}

pub fn time_of_day(minute: u32) -> String {
    let of_day = minute_of_day(minute);
    t!("time-of-day", hour = of_day / 60, minute = of_day % 60)
}

/// The minutes since midnight at a world's `minute`.
pub fn minute_of_day(minute: u32) -> u64 {
    (u64::from(minute) + FIRST_MINUTE_OF_DAY) % u64::from(MINUTES_PER_DAY)
}

pub fn duration(minutes: u32) -> String {
    let (days, hours) = (minutes / MINUTES_PER_DAY, minutes % MINUTES_PER_DAY / 60);
    let id = match (days, hours) {
        (0, 0) => "minutes",
        (0, _) if minutes.is_multiple_of(60) => "hours",
        (0, _) => "hours-and-minutes",
        (_, 0) => "days",
        _ => "days-and-hours",
    };
    t!(id, days = days, hours = hours, minutes = minutes % 60)
}

/// Of real time, roughly.
pub fn wait(seconds: u32) -> String {
    match seconds {
        ..90 => t!("seconds", count = seconds),
        _ => t!("real-minutes", count = seconds.div_ceil(60)),
    }
}
