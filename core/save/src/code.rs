//! World codes: the settings and seed of a world, short enough to send in a message.
//!
//! `docs/developer/save-format.md` describes them. The marker, the letters, the first byte and the checksum
//! are the same in every version, which is how a newer code is told from a mistyped one.
//!
//! ```
//! use grows_save::code;
//! use grows_sim::Settings;
//!
//! let mut settings = Settings::default();
//! settings.set("seed", "2013")?;
//! let message = format!("Look at this one! {} See you", code::encode(&settings));
//! assert_eq!(code::decode(&message.to_lowercase()), Ok(settings));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use grows_sim::{Mode, Settings};

pub const MAX_PASTE_CHARS: usize = 10_000;

/// The version of world generation that a code assumes.
const GENERATOR: u8 = 1;
/// The mode's bits in the first byte. `GENERATOR` fills the other five, and so is the code's first letter.
const MODE_BITS: u32 = 3;
const MODES: [Mode; 2] = [Mode::Classic, Mode::Wild];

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

/// An option as generator 1 knows it. A value is a number or a position among `choices`.
struct Frozen {
    key: &'static str,
    default: u64,
    choices: &'static [&'static str],
}

const fn number(key: &'static str, default: u64) -> Frozen {
    Frozen {
        key,
        default,
        choices: &[],
    }
}

const fn choice(key: &'static str, choices: &'static [&'static str]) -> Frozen {
    Frozen {
        key,
        default: 0,
        choices,
    }
}

/// Part of the format: a code lists, by index here, only the options that differ from these defaults. They
/// must not follow the game's own defaults. Add new options at the end, with a default that has no effect.
const TABLE: &[Frozen] = &[
    number("width", 256),
    number("height", 256),
    number("levels", 4),
    choice("start", &["cradles", "scattered"]),
    number("cradles", 6),
    number("density", 8),
    number("closed_0", 2),
    number("closed_1", 12),
    number("closed_2", 35),
    number("closed_3", 60),
    number("closed_4", 75),
    number("closed_5", 80),
    number("closed_6", 85),
    number("closed_7", 90),
    number("wall_strength", 200_000),
    number("wall_growth", 17),
    number("bump_share", 10),
    number("max_energy", 16_384),
    number("hatch_time", 12),
    choice("sun", &["cycle", "constant"]),
    number("sun_energy", 800),
    number("night", 40),
    choice("ground", &["varied", "uniform", "continents"]),
    number("rocks", 4),
    number("ground_energy", 32_000),
    number("warming", 40),
    number("conduction", 300),
    number("lay_warmth", 35),
    number("lay_chance", 50),
    number("spin_chance", 30),
    number("bump_chance", 15),
    number("mutation", 40),
    number("upkeep", 200),
    number("year", 8),
    number("amoeba_rate", 10),
    number("amoeba_slow", 360),
    choice("cave", &["880", "map"]),
];

impl Frozen {
    fn value_in(&self, settings: &Settings) -> Option<u64> {
        let text = settings.get(self.key)?;
        match self.choices {
            [] => text.parse().ok(),
            choices => Some(choices.iter().position(|choice| *choice == text)? as u64),
        }
    }

    fn set_in(&self, settings: &mut Settings, value: u64) -> Option<()> {
        let text = match self.choices {
            [] => &value.to_string(),
            choices => *choices.get(usize::try_from(value).ok()?)?,
        };
        settings.set(self.key, text).ok()
    }
}

/// The options that apply in the settings' mode, with their indices in `TABLE`.
fn options_of(settings: &Settings) -> Vec<(u64, &'static Frozen)> {
    let used = Vec::from_iter(settings.entries().map(|(key, _)| key));
    let options = (0..).zip(TABLE);
    options.filter(|(_, it)| used.contains(&it.key)).collect()
}

/// The settings that a code implies for every option that it omits.
pub(crate) fn frozen_defaults(mode: Mode) -> Settings {
    let mut settings = Settings::new(mode);
    for (_, option) in options_of(&settings) {
        let outcome = option.set_in(&mut settings, option.default);
        outcome.expect("an option never loses a value");
    }
    settings
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Absent,
    /// Something looks like a code, and its checksum fails.
    Mistyped,
    /// The checksum passes, but the code needs a newer version of the game.
    Newer,
    TooLong,
}

pub fn encode(settings: &Settings) -> String {
    let mode = u8::from(settings.mode() == Mode::Wild);
    let mut numbers = Vec::from_iter(settings.value("seed"));
    for (position, option) in options_of(settings) {
        let value = option.value_in(settings);
        if let Some(value) = value.filter(|&value| value != option.default) {
            numbers.extend([position, value]);
        }
    }
    let mut bytes = vec![GENERATOR << MODE_BITS | mode];
    for number in numbers {
        bytes = postcard::to_extend(&number, bytes).expect("a number fits in memory");
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());

    let mut code = MARKER.to_owned();
    for (position, letter) in BASE_32.encode(&bytes).chars().enumerate() {
        code.extend((position % LETTERS_IN_A_GROUP == 0).then_some('-'));
        code.push(letter);
    }
    code
}

/// Decodes the first valid code in a text, ignoring case and punctuation, and accepting look-alike digits.
pub fn decode(pasted: &str) -> Result<Settings, CodeError> {
    if pasted.chars().nth(MAX_PASTE_CHARS).is_some() {
        return Err(CodeError::TooLong);
    }
    let folded = deunicode::deunicode(pasted).to_ascii_uppercase();
    // Also try the raw text: transliteration turns a stray emoji inside a code into letters.
    match find_code(&folded).or_else(|| find_code(&pasted.to_ascii_uppercase())) {
        Some(bytes) => settings_of(&bytes).ok_or(CodeError::Newer),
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

fn settings_of(bytes: &[u8]) -> Option<Settings> {
    let (&first, rest) = bytes.split_first()?;
    if first >> MODE_BITS != GENERATOR {
        return None;
    }
    let mode = usize::from(first % (1 << MODE_BITS));
    let mut settings = frozen_defaults(*MODES.get(mode)?);
    let options = options_of(&settings);
    let (seed, mut rest) = postcard::take_from_bytes::<u64>(rest).ok()?;
    settings.set("seed", &seed.to_string()).ok()?;
    while !rest.is_empty() {
        let (position, value);
        ((position, value), rest) = postcard::take_from_bytes::<(u64, u64)>(rest).ok()?;
        let (_, option) = options.iter().find(|it| it.0 == position)?;
        option.set_in(&mut settings, value)?;
    }
    Some(settings)
}
