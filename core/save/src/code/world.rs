//! World codes: the settings and seed of a world.

use super::letters::to_text;
use grows_sim::{Mode, Settings};

/// The version of world generation that a code assumes.
const GENERATOR: u8 = 1;
/// The mode's bits in the first byte. `GENERATOR` fills the other five, and so is the code's first letter.
const MODE_BITS: u32 = 3;
const MODES: [Mode; 2] = [Mode::Classic, Mode::Wild];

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
    to_text(bytes)
}

pub(super) fn settings_of(bytes: &[u8]) -> Option<Settings> {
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
