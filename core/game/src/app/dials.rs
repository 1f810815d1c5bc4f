//! What sliders set: options, the filter's levels, a design's genes, the sun, mutation and volume.

use grows_sim::{
    Command, Gene, MAX_HEXAGON_LEVEL, MAX_LEVEL, Mode, OPTIONS, OptionRange, OptionSpec,
};
use grows_sound::Effect;

use super::desk::Desk;
use super::{PRESETS, Preset, names};
use crate::{Event, LevelFilter, Settings, View, Wild};

/// A range this short has a stop at every number.
const EVERY_NUMBER_UP_TO: u64 = 256;
const ROUND_NUMBERS: [u64; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];
/// Few enough that one can be told to a friend and found again with the slider's buttons.
const LAST_SEED: u64 = 999;
const STRONGEST_SUN_PERCENT: u64 = 200;
const SUN_STEP_PERCENT: usize = 5;
const VOLUME_STEP_PERCENT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Dial {
    /// By its place in [`OPTIONS`].
    Option(usize),
    FirstLevel,
    LastLevel,
    Gene(Gene),
    Sun,
    Mutation,
    Volume,
}

/// The values that a dial can take, lowest first, and the one that it has.
pub(super) struct DialSetting {
    pub stops: Vec<u64>,
    pub position: u32,
    pub value: u64,
}

impl DialSetting {
    fn new(stops: Vec<u64>, value: u64) -> Self {
        let position = stops
            .partition_point(|&stop| stop < value)
            .min(stops.len() - 1) as u32;
        Self {
            stops,
            position,
            value,
        }
    }

    pub(super) fn of_gene(value: u8) -> Self {
        Self::new((0..=Gene::MAX.into()).collect(), value.into())
    }

    pub(super) fn of_volume(percent: u8) -> Self {
        Self::new(
            (0..=100).step_by(VOLUME_STEP_PERCENT).collect(),
            percent.into(),
        )
    }

    pub(super) fn of_climate(dial: Dial, wild: Option<&Wild>) -> Self {
        if dial == Dial::Sun {
            let stops = (0..=STRONGEST_SUN_PERCENT).step_by(SUN_STEP_PERCENT);
            Self::new(stops.collect(), wild.map_or(0, |it| it.sun_percent.into()))
        } else {
            Self::new(
                (0..=100).collect(),
                wild.map_or(0, |it| it.mutation_percent.into()),
            )
        }
    }
}

impl Desk {
    pub(super) fn setting_of(&self, dial: Dial) -> DialSetting {
        match dial {
            Dial::Option(number) => self.setting_of_option(&OPTIONS[number]),
            Dial::FirstLevel | Dial::LastLevel => {
                let state = self.game.shared.lock();
                setting_of_level(dial, state.view, state.filter)
            }
            Dial::Gene(gene) => {
                DialSetting::of_gene(self.sketch.as_ref().map_or(0, |it| it.genes.get(gene)))
            }
            Dial::Volume => DialSetting::of_volume(self.profile.preferences.volume_percent),
            Dial::Sun | Dial::Mutation => {
                let state = self.game.shared.lock();
                DialSetting::of_climate(
                    dial,
                    state.reading.as_ref().and_then(|it| it.wild.as_ref()),
                )
            }
        }
    }

    pub(super) fn setting_of_option(&self, option: &OptionSpec) -> DialSetting {
        let stops = stops_of(option, self.capacity.largest_side(self.draft.mode()));
        DialSetting::new(stops, value_of(option, &self.draft))
    }

    pub(super) fn turn(&mut self, dial: Dial, position: u32) {
        let stops = self.setting_of(dial).stops;
        let value = stops[(position as usize).min(stops.len() - 1)];
        match dial {
            Dial::Option(number) => {
                self.set_draft(OPTIONS[number].key, &OPTIONS[number].text(value))
            }
            Dial::FirstLevel | Dial::LastLevel => self.set_level(dial, value as u8),
            Dial::Gene(gene) => self.set_gene(gene, value as u8),
            Dial::Volume => {
                self.change_profile(|it| it.preferences.volume_percent = value as u8);
                self.sound(Effect::Absorb);
            }
            Dial::Sun => self.game.send(Event::Apply(Command::SetSun {
                percent: value as u16,
            })),
            Dial::Mutation => self.game.send(Event::Apply(Command::SetMutation {
                percent: value as u8,
            })),
        }
    }

    fn set_level(&mut self, dial: Dial, level: u8) {
        let filter = self.game.shared.lock().filter;
        self.game.send(Event::SetLevelFilter(match (filter, dial) {
            (LevelFilter::All, _) => filter,
            (LevelFilter::Equal(_), _) => LevelFilter::Equal(level),
            (LevelFilter::Less(_), _) => LevelFilter::Less(level),
            (LevelFilter::Greater(_), _) => LevelFilter::Greater(level),
            (LevelFilter::Range(_, last), Dial::FirstLevel) => {
                LevelFilter::Range(level, last.max(level))
            }
            (LevelFilter::Range(first, _), _) => LevelFilter::Range(first.min(level), level),
        }));
    }

    pub(super) fn shuffle_seed(&mut self) {
        self.set_draft("seed", &(1 + names::luck() % LAST_SEED).to_string());
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.change_profile(|it| it.preferences.classic = mode == Mode::Classic);
    }

    /// The draft begins at the chosen size, and afresh when the mode has changed.
    pub(super) fn resize_draft(&mut self) {
        let mode = self.profile.preferences.mode();
        if self.draft == Settings::default() || self.draft.mode() != mode {
            self.draft = Preset::plain(mode).settings(self.chosen_side(), 0);
            self.shuffle_seed();
        }
    }

    pub(super) fn chosen_side(&self) -> u32 {
        let preferences = &self.profile.preferences;
        self.capacity
            .nearest_side(preferences.mode(), preferences.side)
    }

    fn set_draft(&mut self, key: &str, value: &str) {
        let set = self.draft.set(key, value);
        set.expect("every stop is within its option's range");
    }
}

/// The first and last level that a filter names, or would if its kind were changed.
pub(super) fn levels_of(filter: LevelFilter) -> (u8, u8) {
    match filter {
        LevelFilter::All => (3, 5),
        LevelFilter::Equal(level) | LevelFilter::Less(level) | LevelFilter::Greater(level) => {
            (level, level.saturating_add(2).min(MAX_LEVEL))
        }
        LevelFilter::Range(first, last) => (first, last),
    }
}

pub(super) fn setting_of_level(dial: Dial, view: View, filter: LevelFilter) -> DialSetting {
    let (first, last) = levels_of(filter);
    let level = if dial == Dial::FirstLevel {
        first
    } else {
        last
    };
    let (lowest, highest) = match view {
        View::Walls => (0, MAX_HEXAGON_LEVEL),
        _ => (1, MAX_LEVEL),
    };
    DialSetting {
        stops: (lowest.into()..=highest.into()).collect(),
        position: (level.clamp(lowest, highest) - lowest).into(),
        value: level.into(),
    }
}

fn value_of(option: &OptionSpec, settings: &Settings) -> u64 {
    settings.value(option.key).unwrap_or(option.default)
}

fn stops_of(option: &OptionSpec, largest_side: u32) -> Vec<u64> {
    let (min, max) = match option.range {
        OptionRange::Choice(names) => return (0..names.len() as u64).collect(),
        OptionRange::Number { min, max } => (min, max),
    };
    let (max, mut stops): (_, Vec<u64>) = match option.key {
        "seed" => return (0..=LAST_SEED).collect(),
        "width" | "height" => {
            let small = (2..8).flat_map(|power| [1 << power, 3 << (power - 1)]);
            (
                largest_side.into(),
                small.chain((256..=max).step_by(128)).collect(),
            )
        }
        _ if max - min <= EVERY_NUMBER_UP_TO => return (min..=max).collect(),
        _ => {
            let round =
                (0..8).flat_map(|power| ROUND_NUMBERS.map(|it| it * 10_u64.pow(power) / 10));
            let of_presets = PRESETS.iter().filter_map(|preset| preset.value(option.key));
            (max, round.chain(of_presets).collect())
        }
    };
    stops.extend([min, max, option.default]);
    stops.retain(|stop| (min..=max).contains(stop));
    stops.sort_unstable();
    stops.dedup();
    stops
}
