//! The options of a new world.

use crate::{number, t};

/// The id of an option's label. `-help` after it gives its help, and `-0`, `-1` and so on its choices.
pub fn option_id(key: &str) -> String {
    format!("option-{}", key.replace('_', "-"))
}

/// The symbol that follows an option's number, if any.
pub fn option_unit(key: &str) -> &'static str {
    match key {
        "density" | "bump_share" | "night" | "lay_warmth" | "mutation" => "%",
        _ if key.starts_with("closed_") || key.ends_with("_chance") => "%",
        "year" => "d",
        "hatch_time" | "amoeba_slow" => "min",
        _ => "",
    }
}

/// A number with its option's unit.
pub fn option_value(key: &str, value: u64) -> String {
    match option_unit(key) {
        "%" => t!("percent", percent = value),
        "d" => t!("days", days = value),
        "min" => t!("minutes", minutes = value),
        _ => number(value),
    }
}
