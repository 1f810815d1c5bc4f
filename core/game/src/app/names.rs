//! What worlds and designs are called.

use std::hash::{BuildHasher, RandomState};

use crate::text::Phrase;
use crate::typed;

/// In characters. At four bytes each, a name still fits a file name.
pub(super) const LONGEST_NAME: usize = 60;
/// Enough to tell that a pasted text is too long, without carrying all of it about.
const LONGEST_TYPED: usize = 1000;

/// A number that differs each time, for seeds and names.
pub(super) fn luck() -> u64 {
    RandomState::new().hash_one(())
}

pub(super) fn suggestion(luck: u64) -> String {
    two_words(Phrase::NamePlaces, luck)
}

pub(super) fn creature_suggestion(luck: u64) -> String {
    two_words(Phrase::NameCreatures, luck)
}

fn two_words(nouns: Phrase, luck: u64) -> String {
    let word = |list: Phrase, luck: u64| {
        let words: Vec<&str> = list.text().split(' ').collect();
        words[luck as usize % words.len()]
    };
    Phrase::SuggestedName.fill(&[
        ("quality", &word(Phrase::NameQualities, luck)),
        ("noun", &word(nouns, luck >> 16)),
    ])
}

pub(super) fn bounded(typed: &str) -> String {
    tidy(typed).chars().take(LONGEST_TYPED).collect()
}

/// The name without stray spaces, or why it will not do.
pub(super) fn accept(typed: &str) -> Result<String, String> {
    accept_within(typed, LONGEST_NAME)
}

pub(super) fn accept_within(typed: &str, limit_chars: usize) -> Result<String, String> {
    let name = tidy(typed);
    match name.chars().count() {
        _ if typed::is_blank(&name) => Err(Phrase::NameEmpty.into()),
        chars if chars <= limit_chars => Ok(name),
        _ => Err(Phrase::NameTooLong.fill(&[("limit", &limit_chars)])),
    }
}

/// The nearest good name to one that came with a file.
pub(super) fn salvage(text: &str) -> Option<String> {
    salvage_within(text, LONGEST_NAME)
}

pub(super) fn salvage_within(text: &str, limit_chars: usize) -> Option<String> {
    accept_within(
        &String::from_iter(tidy(text).chars().take(limit_chars)),
        limit_chars,
    )
    .ok()
}

/// The true name travels inside the file, so nothing is lost here.
pub(super) fn file_name(name: &str) -> String {
    let plain = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    match plain.trim_matches(['.', ' ']) {
        "" => format!("{}.grows", Phrase::Title.text()),
        stem => format!("{stem}.grows"),
    }
}

fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
