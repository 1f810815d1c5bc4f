//! Validating and suggesting names for worlds and designs.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use grows_text::t;
use unicode_width::UnicodeWidthChar;

/// In characters. At four bytes each, a name still fits a file name.
pub(crate) const LONGEST_NAME: usize = 60;
/// Typed text is cut to this length, which is enough to show that it is too long.
const LONGEST_TYPED: usize = 1000;

/// Characters that have a width but show nothing: the blank Braille pattern and a Hangul filler.
const BLANK_LETTERS: [char; 2] = ['\u{2800}', '\u{115F}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Blank,
    TooLong { limit_chars: usize },
}

impl fmt::Display for NameError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Blank => t!("name-empty"),
            Self::TooLong { limit_chars } => t!("name-too-long", limit = limit_chars),
        })
    }
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub fn suggestion(seed: u64) -> String {
    two_words("name-places", seed)
}

pub fn creature_suggestion(seed: u64) -> String {
    two_words("name-creatures", seed)
}

/// For one creature, which may have any id.
pub fn given_name(creature_id: u64) -> String {
    word(
        "name-given",
        crc32fast::hash(&creature_id.to_le_bytes()).into(),
    )
}

/// Each word list is a Fluent message of space-separated words.
fn word(list_id: &str, seed: u64) -> String {
    let list = t!(list_id);
    let words = Vec::from_iter(list.split(' '));
    words[seed as usize % words.len()].to_owned()
}

fn two_words(nouns_id: &str, seed: u64) -> String {
    t!(
        "suggested-name",
        quality = word("name-qualities", seed),
        noun = word(nouns_id, seed >> 16)
    )
}

pub fn bounded(typed: &str) -> String {
    tidy(typed).chars().take(LONGEST_TYPED).collect()
}

/// The same for texts that differ only in case, accents or spacing.
pub fn search_key(text: &str) -> String {
    deunicode::deunicode(&tidy(text)).to_lowercase()
}

/// Normalises whitespace, and rejects a name that is blank or too long.
pub fn accept(typed: &str) -> Result<String, NameError> {
    accept_within(typed, LONGEST_NAME)
}

pub fn accept_within(typed: &str, limit_chars: usize) -> Result<String, NameError> {
    let name = tidy(typed);
    match name.chars().count() {
        _ if is_blank(&name) => Err(NameError::Blank),
        chars if chars <= limit_chars => Ok(name),
        _ => Err(NameError::TooLong { limit_chars }),
    }
}

/// Makes an imported name valid by tidying and truncating it. `None` if it is blank.
pub(crate) fn salvage(text: &str) -> Option<String> {
    salvage_within(text, LONGEST_NAME)
}

pub(crate) fn salvage_within(text: &str, limit_chars: usize) -> Option<String> {
    let cut = String::from_iter(tidy(text).chars().take(limit_chars));
    accept_within(&cut, limit_chars).ok()
}

/// A safe file name for an export. The exact name is stored inside the file.
pub fn file_name(name: &str) -> String {
    format!("{}.grows", file_stem(name))
}

pub fn file_stem(name: &str) -> String {
    let plain = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    match plain.trim_matches(['.', ' ']) {
        "" => t!("title"),
        stem => stem.to_owned(),
    }
}

fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

pub fn is_blank(name: &str) -> bool {
    name.chars().all(|letter| {
        letter.is_whitespace()
            || letter.width().unwrap_or(0) == 0
            || BLANK_LETTERS.contains(&letter)
    })
}
