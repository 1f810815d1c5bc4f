//! Reading what people type or paste, in whatever digits, dashes and spaces their keyboards give.

use grows_sim::{SettingError, Settings};

/// What may stand between groups of three digits. A point may not: `1.440` could be a fraction.
const GROUP_SEPARATORS: [char; 4] = [',', ' ', '_', '\''];

/// The nearest ASCII: wide letters, other scripts' digits, dashes and spaces become plain ones.
pub(crate) fn fold(typed: &str) -> String {
    deunicode::deunicode(typed)
}

/// A number as `str::parse` takes it, from one whose digits may be grouped in threes.
///
/// Anything ambiguous is left as it is, and so fails to parse.
pub(crate) fn plain_number(typed: &str) -> String {
    // Folding would turn 10⁶ into 106.
    if typed.contains(|it| matches!(it, '¹' | '²' | '³' | '⁰'..='⁹' | '₀'..='₉')) {
        return typed.to_owned();
    }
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
pub(crate) fn plain_number_of(typed: &str, unit: &str) -> String {
    let number = plain_number(typed).to_ascii_lowercase();
    plain_number(number.strip_suffix(unit).unwrap_or(&number))
}

/// Sets an option from a value in any form in which the game prints it, such as `50%` or `200,000`.
pub(crate) fn set_option(
    settings: &mut Settings,
    key: &str,
    value: &str,
) -> Result<(), SettingError> {
    let key = fold(key).trim().to_ascii_lowercase().replace('-', "_");
    let plain = plain_number_of(value, grows_text::option_unit(&key));
    // A refusal quotes what was typed.
    (settings.set(&key, &plain)).or_else(|_| settings.set(&key, value))
}
