//! The save loader. Checksums are put right, so that inputs reach the checks behind them.
//!
//! An input that begins as a save does is taken for one. Any other is a list of unpacked sections,
//! each after a [`MARK`] and its tag, so that a change can make one longer or shorter.

use std::ops::Range;

use grows_save::SavePlace;
use grows_session::Source;
use grows_tests::forging::{HEADER, file, section};

use crate::player::{FOLDER, play};

pub(crate) const MARK: &[u8] = b"\xF7SECTION";

pub fn try_input(input: &[u8]) {
    let bytes = match input.strip_prefix(HEADER) {
        Some(body) => repaired(body),
        None => packed(input),
    };
    let place = SavePlace::File(FOLDER.path().join("input.grows"));
    std::fs::write(place.path(), bytes).unwrap();
    drop(place.preview());
    drop(place.thumbnail());
    match place.load() {
        Ok(_) => play(Source::Load(place)),
        Err(refusal) => assert!(
            grows_text::save_error(&refusal).len() < 400,
            "a refusal fits a screen"
        ),
    }
}

/// Where each unpacked section lies, with its tag.
pub fn sections(input: &[u8]) -> Vec<Range<usize>> {
    let marks =
        (0..input.len()).filter(|&at| input[at] == MARK[0] && input[at..].starts_with(MARK));
    let marks = Vec::from_iter(marks.chain([input.len()]));
    Vec::from_iter(marks.windows(2).map(|it| it[0] + MARK.len()..it[1]))
}

pub(crate) fn packed(input: &[u8]) -> Vec<u8> {
    let sections = sections(input).into_iter();
    let sections = sections.filter_map(|place| input[place].split_first_chunk());
    file(
        &sections
            .map(|(&tag, bytes)| (tag, bytes.to_vec()))
            .collect(),
    )
}

fn repaired(mut body: &[u8]) -> Vec<u8> {
    let mut file = HEADER.to_vec();
    while let Some((header, rest)) = body.split_first_chunk::<20>() {
        let words = header.as_chunks().0;
        let sizes = [words[1], words[2]].map(u32::from_le_bytes);
        let payload;
        (payload, body) = rest.split_at(rest.len().min(sizes[0] as usize));
        file.extend(section(words[0], sizes, payload));
    }
    [&file, body].concat()
}
