//! Reading what people type or paste, in whatever digits, dashes and spaces their keyboards give.

use grows_sim::{SettingError, Settings};
use unicode_width::UnicodeWidthChar;

use crate::text;

/// What may stand between groups of three digits. A point may not: `1.440` could be a fraction.
const GROUP_SEPARATORS: [char; 4] = [',', ' ', '_', '\''];
/// They have a width, but no ink: the blank Braille pattern and a Hangul filler.
const BLANK_LETTERS: [char; 2] = ['\u{2800}', '\u{115F}'];

/// The first of ten digits in a row: Arabic, Persian, the Indian scripts, Thai, Lao, Tibetan, Burmese, Khmer.
const ZEROES: [char; 17] = [
    '٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '෦', '๐', '໐', '༠', '၀', '០',
];

/// Makes wide and styled letters, other scripts' digits, dashes and spaces plain, and drops what has no width.
pub fn fold(typed: &str) -> String {
    typed.chars().filter_map(plain_letter).collect()
}

/// Written out, because a library's tables would be a twentieth of the app.
fn plain_letter(letter: char) -> Option<char> {
    let past = |first: char| (letter as u32).wrapping_sub(first as u32);
    Some(match letter {
        _ if letter.is_ascii() => letter,
        _ if letter.is_whitespace() => ' ',
        _ if letter.width().unwrap_or(0) == 0 => return None,
        '！'..='～' => char::from(b'!' + past('！') as u8),
        '𝐀'..='𝚣' => match (past('𝐀') % 52) as u8 {
            capital @ ..26 => char::from(b'A' + capital),
            small => char::from(b'a' + small - 26),
        },
        '𝟎'..='𝟿' => char::from_digit(past('𝟎') % 10, 10)?,
        '‐'..='―' | '−' | 'ー' | '﹣' => '-',
        '‘' | '’' | 'ʼ' => '\'',
        '٬' | '،' | '、' => ',',
        '٫' | '。' => '.',
        '٪' => '%',
        // The last two are Cyrillic.
        '×' | '✕' | 'х' | 'Х' => 'x',
        _ => (ZEROES
            .iter()
            .find_map(|&zero| char::from_digit(past(zero), 10)))
        .unwrap_or(letter),
    })
}

/// A number as `str::parse` takes it, from one whose digits may be grouped in threes.
///
/// Anything ambiguous is left as it is, and so fails to parse.
pub fn plain_number(typed: &str) -> String {
    let folded = fold(typed);
    let folded = folded.trim();
    let (whole, fraction) = folded.split_at(folded.find('.').unwrap_or(folded.len()));
    let groups = Vec::from_iter(whole.split(GROUP_SEPARATORS));
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|it| it.len() == 3);
    match is_grouped {
        true => groups.concat() + fraction,
        false => folded.to_owned(),
    }
}

/// As [`plain_number`], from one that may be followed by this unit.
pub fn plain_number_of(typed: &str, unit: &str) -> String {
    let number = plain_number(typed).to_ascii_lowercase();
    plain_number(number.strip_suffix(unit).unwrap_or(&number))
}

/// Sets an option from a value in any form in which the game prints it, such as `50%` or `200,000`.
pub fn set_option(settings: &mut Settings, key: &str, value: &str) -> Result<(), SettingError> {
    let key = fold(key).trim().to_ascii_lowercase().replace('-', "_");
    let plain = plain_number_of(value, text::option_unit(&key));
    // A refusal quotes what was typed.
    (settings.set(&key, &plain)).or_else(|_| settings.set(&key, value))
}

/// Whether a name would show as nothing at all.
pub fn is_blank(name: &str) -> bool {
    name.chars().all(|letter| {
        letter.is_whitespace()
            || letter.width().unwrap_or(0) == 0
            || BLANK_LETTERS.contains(&letter)
    })
}
