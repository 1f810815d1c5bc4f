use crate::options::{CONTINENTS, Key, UNIFORM};
use crate::{Mode, OPTIONS, OptionRange, OptionSpec};

/// User input is cut to this length before it is compared or quoted in an error.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    #[error("there is no option called \"{key}\"{}", did_you_mean(*.nearest))]
    UnknownKey {
        key: String,
        nearest: Option<&'static str>,
    },
    #[error("{key} must be a whole number from {min} to {max}, not \"{value}\"")]
    BadNumber {
        key: &'static str,
        value: String,
        min: u64,
        max: u64,
    },
    #[error("{key} must be {}, not \"{value}\"", .choices.join(" or "))]
    BadChoice {
        key: &'static str,
        value: String,
        choices: &'static [&'static str],
    },
}

fn did_you_mean(nearest: Option<&str>) -> String {
    nearest.map_or_else(String::new, |key| format!("; did you mean \"{key}\"?"))
}

/// A value, always within its range, for each of [`OPTIONS`].
#[derive(Clone, Debug, Eq)]
pub struct Settings {
    values: Vec<u64>,
    /// A bit for each option that has been set. The rest follow the mode's defaults.
    chosen: u64,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Mode::Classic)
    }
}

impl Settings {
    pub fn new(mode: Mode) -> Self {
        let mut settings = Self {
            values: vec![0; OPTIONS.len()],
            chosen: 0,
        };
        settings.put(Key::Mode as usize, u64::from(mode == Mode::Wild));
        settings
    }

    fn put(&mut self, position: usize, value: u64) {
        self.values[position] = value;
        self.chosen |= 1 << position;
        let mode = self.mode();
        for (position, option) in OPTIONS.iter().enumerate() {
            if self.chosen >> position & 1 == 0 {
                self.values[position] = option.default_in(mode);
            }
        }
    }

    pub fn mode(&self) -> Mode {
        match self.number(Key::Mode) {
            0 => Mode::Classic,
            _ => Mode::Wild,
        }
    }

    /// Letter case and surrounding spaces do not matter, and a key may have `-` for `_`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let position = position_of(key)?;
        self.put(position, parse(&OPTIONS[position], value.trim())?);
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let position = position_of(key).ok()?;
        Some(OPTIONS[position].text(self.values[position]))
    }

    /// The number itself, or the position of the choice.
    pub fn value(&self, key: &str) -> Option<u64> {
        Some(self.values[position_of(key).ok()?])
    }

    /// Every key that the mode uses, with its value, in the order of [`OPTIONS`]. In Classic,
    /// which is the default, `mode` is left out.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        let pairs = OPTIONS.iter().zip(&self.values);
        let mode = self.mode();
        let used = pairs.filter(move |(option, _)| {
            option.applies_to(mode) && (option.key != "mode" || mode != Mode::Classic)
        });
        used.map(|(option, &value)| (option.key, option.text(value)))
    }

    pub(crate) fn number(&self, key: Key) -> u64 {
        self.values[key as usize]
    }

    pub(crate) fn starts_in_cradles(&self) -> bool {
        self.number(Key::Start) == 0
    }

    pub(crate) fn has_nights(&self) -> bool {
        self.number(Key::Sun) == 0
    }

    pub fn has_continents(&self) -> bool {
        self.number(Key::Ground) == CONTINENTS
    }

    pub fn rock_count(&self) -> usize {
        match self.number(Key::Ground) {
            UNIFORM => 1,
            _ => self.number(Key::Rocks) as usize,
        }
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

fn position_of(typed: &str) -> Result<usize, SettingError> {
    let key = quoted(typed.trim());
    let clean = key.to_lowercase().replace('-', "_");
    OPTIONS
        .iter()
        .position(|option| option.key == clean)
        .ok_or_else(|| {
            let nearest = OPTIONS
                .iter()
                .map(|option| (strsim::damerau_levenshtein(option.key, &clean), option.key))
                .min()
                .filter(|&(edits, known)| edits <= known.len() / 2)
                .map(|(_, known)| known);
            SettingError::UnknownKey { key, nearest }
        })
}

fn parse(option: &OptionSpec, text: &str) -> Result<u64, SettingError> {
    let (key, value) = (option.key, quoted(text));
    match option.range {
        OptionRange::Number { min, max } => text
            .parse()
            .ok()
            .filter(|number| (min..=max).contains(number))
            .ok_or(SettingError::BadNumber {
                key,
                value,
                min,
                max,
            }),
        OptionRange::Choice(choices) => choices
            .iter()
            .position(|choice| choice.eq_ignore_ascii_case(text))
            .map(|position| position as u64)
            .ok_or(SettingError::BadChoice {
                key,
                value,
                choices,
            }),
    }
}
