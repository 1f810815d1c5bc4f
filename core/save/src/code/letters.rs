//! A code's bytes as text that survives being typed, and being pasted inside a message.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::{CodeError, MAX_PASTE_CHARS};

const MARKER: &str = "GROWS";

/// Crockford's base 32, which has no letters that are easily mixed up.
const LETTERS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const LETTERS_IN_A_GROUP: usize = 4;

/// A limit on parsing: over twice the length of a code that changes every option.
const MAX_LETTERS: usize = 400;

const CHECKSUM_BYTES: usize = 4;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str(LETTERS);
    specification.encoding().expect("32 different letters")
});

pub(super) fn to_text(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let mut code = MARKER.to_owned();
    for (position, letter) in BASE_32.encode(&bytes).chars().enumerate() {
        code.extend((position % LETTERS_IN_A_GROUP == 0).then_some('-'));
        code.push(letter);
    }
    code
}

/// The bytes of the first valid code in a text, ignoring case and punctuation, and accepting look-alike digits.
pub(super) fn from_text(pasted: &str) -> Result<Vec<u8>, CodeError> {
    if pasted.chars().nth(MAX_PASTE_CHARS).is_some() {
        return Err(CodeError::TooLong);
    }
    let folded = deunicode::deunicode(pasted).to_ascii_uppercase();
    // Also try the raw text: transliteration turns a stray emoji inside a code into letters.
    match find_code(&folded).or_else(|| find_code(&pasted.to_ascii_uppercase())) {
        Some(bytes) => Ok(bytes),
        None if resembles_a_code(&folded) => Err(CodeError::Mistyped),
        None => Err(CodeError::Absent),
    }
}

fn find_code(upper_case: &str) -> Option<Vec<u8>> {
    let (letters, marker) = (letters_of(upper_case), letters_of(MARKER));
    let after_markers = letters.match_indices(&marker);
    let starts = after_markers.map(|(start, _)| start + marker.len());
    // Someone who types a code in may well leave its marker out.
    starts.chain([0]).find_map(|at| checked(&letters[at..]))
}

/// Drops spaces and punctuation, and reads the letters that look like digits as those digits.
fn letters_of(upper_case: &str) -> String {
    let letters = upper_case.chars().filter(char::is_ascii_alphanumeric);
    let as_meant = letters.map(|letter| match letter {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    });
    as_meant.collect()
}

/// Decodes the code at the start of `letters`. Its length is found by trying each until the checksum matches.
fn checked(letters: &str) -> Option<Vec<u8>> {
    let usable = letters.chars().take_while(|&it| LETTERS.contains(it));
    let letters: String = usable.take(MAX_LETTERS).collect();
    let whole_blocks = letters.len().next_multiple_of(8);
    let padded = format!("{letters:0<whole_blocks$}");
    let bytes = BASE_32.decode(padded.as_bytes()).ok()?;
    (1 + CHECKSUM_BYTES..=bytes.len()).find_map(|length| {
        let (body, &checksum) = bytes[..length].split_last_chunk()?;
        // The last letter can have bits to spare, which the checksum does not cover.
        let is_whole = crc32fast::hash(body) == u32::from_le_bytes(checksum)
            && letters.starts_with(&BASE_32.encode(&bytes[..length]));
        is_whole.then(|| body.to_vec())
    })
}

/// Tells a mistyped code from a sentence about the game: the marker is followed by a hyphen or a digit.
fn resembles_a_code(upper_case: &str) -> bool {
    let begins_with_digit = |text: &str| text.trim_start().starts_with(|it: char| it.is_numeric());
    let mut after_markers = upper_case.split(MARKER).skip(1);
    after_markers.any(|rest| rest.starts_with('-') || begins_with_digit(rest))
}
