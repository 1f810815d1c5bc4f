//! Finds the code in a card or a text file that another app hands over.

use grows_save::zipped::ZIP_MAGIC;
use grows_save::{MAGIC, code};

use super::card;
use crate::framework::prelude::*;

/// Leaves room for a colour profile that another app has put before a card's code.
pub(crate) const CODE_SEARCH_BYTES: u32 = 1 << 18;
/// PNG, JPEG and GIF. Chat apps often turn a card into a JPEG.
const PICTURE_STARTS: [&[u8]; 3] = [b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8"];

pub(crate) enum Received {
    /// A text that holds a code.
    Code(String),
    PlainPicture,
    Other,
}

/// `start` is the first [`CODE_SEARCH_BYTES`] of a file.
pub(crate) fn contents_of(start: &[u8]) -> Received {
    if PICTURE_STARTS.iter().any(|it| start.starts_with(it)) {
        return card::code_in(start).map_or(Received::PlainPicture, Received::Code);
    }
    let is_save = start.starts_with(&MAGIC) || start.starts_with(&ZIP_MAGIC);
    match str::from_utf8(start) {
        Ok(text) if !is_save && code::read(text).is_ok() => Received::Code(text.to_owned()),
        _ => Received::Other,
    }
}

pub(crate) fn no_creature_notice() -> Notice {
    Notice::new(NoticeKind::Problem, t!("picture-lacks-code"))
}
