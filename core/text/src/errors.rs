//! Typed errors, put into words.

use grows_quest::Denial;
use grows_save::code::{CodeError, MAX_PASTE_CHARS};
use grows_save::zipped::{MOST_BYTES, MOST_ENTRIES};
use grows_save::{Damage, LoadWarning, SaveError};

use crate::{has, id_for, name, t};

/// It begins in lower case and has no full stop, so as to follow a colon.
pub fn save_error(error: &SaveError) -> String {
    let id = id_for("save", error);
    match error {
        SaveError::Damaged(Damage::Impossible(cause)) => t!(id, cause = cause),
        SaveError::Damaged(damage) => t!(id, cause = name("damage", damage)),
        SaveError::NewerFormat { found, known } | SaveError::NewerRules { found, known } => {
            t!(id, found = found, known = known)
        }
        SaveError::NewerMode(mode) => t!(id, mode = mode),
        SaveError::NewerOption(option) => t!(id, option = option),
        SaveError::ZipUnreadable(cause) => t!(id, cause = cause.to_string()),
        SaveError::ZipTooLarge => t!(id, files = MOST_ENTRIES, gigabytes = MOST_BYTES >> 30),
        SaveError::System(cause) => cause.to_string(),
        _ => t!(id),
    }
}

pub fn code_error(error: CodeError) -> String {
    t!(id_for("code", error), limit = MAX_PASTE_CHARS)
}

pub fn load_warnings(warnings: &[LoadWarning]) -> Option<String> {
    let each = warnings.iter().map(|it| name("loaded", it));
    each.reduce(crate::history::sentences)
}

/// Why a tool or a dive was refused.
pub fn denial(denial: Denial) -> String {
    match denial {
        Denial::World(cause) if has(&id_for("refusal", cause)) => name("refusal", cause),
        Denial::World(cause) => t!("refusal-because", cause = cause.to_string()),
        _ => name("refusal", denial),
    }
}
