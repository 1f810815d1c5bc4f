//! The kinds of world that are one tap away. `cargo xtask bench presets` shows that each one lives.

use grows_sim::{Mode, Settings};
use grows_storage::DEFAULT_SIDE;

/// The options that a size sets. Presets differ in the rest.
const SIZE_KEYS: [&str; 4] = ["width", "height", "levels", "seed"];

pub struct Preset {
    /// Its messages are `preset-KEY` and `preset-KEY-blurb`. It also names its picture,
    /// which `cargo run --release --example presets -p grows-app` draws.
    pub key: &'static str,
    pub mode: Mode,
    pub(crate) picture: &'static [u8],
    changes: &'static [(&'static str, &'static str)],
}

macro_rules! presets {
    ($($mode:ident $key:literal { $($option:ident $value:literal),* })*) => {
        pub static PRESETS: &[Preset] = &[$(Preset {
            key: $key,
            mode: Mode::$mode,
            picture: include_bytes!(concat!("../pictures/", $key, ".jpg")),
            changes: &[$((stringify!($option), $value)),*],
        }),*];
    };
}

presets! {
    Wild "genesis" {}
    Wild "heartlands" { start "scattered" }
    Wild "outbreak" {
        start "scattered", amoeba_rate "200", amoeba_slow "60"
    }
    Wild "archipelago" {
        start "scattered", closed_0 "0", closed_1 "0", closed_2 "0", closed_3 "100", closed_4 "100",
        closed_5 "100", closed_6 "100", wall_growth "24", rocks "12", ground "varied"
    }
    Wild "savannah" {
        cradles "16", closed_0 "0", closed_1 "0", closed_2 "0", closed_3 "0", closed_4 "0",
        closed_5 "0", closed_6 "0", closed_7 "0", ground "uniform"
    }
    Wild "ice-age" { start "scattered", night "28", year "16", sun_energy "1000" }
    Wild "hotbed" {
        start "scattered", sun "constant", year "0", mutation "100", hatch_time "5"
    }
    Classic "cradles" {}
    Classic "tide-pool" { start "scattered" }
    Classic "labyrinth" {
        start "scattered", closed_0 "22", closed_1 "45", closed_2 "55", closed_3 "50", closed_4 "50",
        wall_strength "1200000", wall_growth "6"
    }
    Classic "open-water" {
        start "scattered", closed_0 "0", closed_1 "0", closed_2 "0", closed_3 "0", closed_4 "0",
        closed_5 "0", closed_6 "0", closed_7 "0", spin_chance "6"
    }
    Classic "long-night" {
        start "scattered", night "0", sun_energy "1200", warming "150", conduction "900"
    }
    Classic "hothouse" {
        start "scattered", sun "constant", sun_energy "3000", hatch_time "3", ground "uniform"
    }
    Classic "siege" {
        cradles "1", closed_0 "0", closed_1 "0", closed_2 "100", closed_3 "100", closed_4 "100",
        closed_5 "100", closed_6 "100", closed_7 "100", wall_strength "5000", wall_growth "20",
        sun_energy "1600", hatch_time "8", bump_chance "40"
    }
    Classic "giants" {
        start "scattered", sun_energy "65536", hatch_time "6", lay_warmth "26", lay_chance "2",
        spin_chance "15"
    }
}

impl Preset {
    /// The one that keeps to the mode's defaults.
    pub(crate) fn plain(mode: Mode) -> &'static Self {
        let found = PRESETS.iter().find(|it| it.mode == mode);
        found.expect("each mode has presets")
    }

    /// As [`Self::settings`], with some options changed. They must be in range.
    pub(crate) fn settings_with(&self, side: u32, seed: u64, options: &[(&str, &str)]) -> Settings {
        let mut settings = self.settings(side, seed);
        for (key, value) in options {
            settings
                .set(key, value)
                .expect("built-in options are in range");
        }
        settings
    }

    /// This preset on a square map, with as many levels of hexagon and cradles as suit its size.
    pub fn settings(&self, side: u32, seed: u64) -> Settings {
        let side = side.clamp(1, 4096);
        let levels = match side {
            ..128 => 3,
            128..512 => 4,
            512..2048 => 5,
            _ => 6,
        };
        let mut sized = Settings::default();
        let values = [side.into(), side.into(), levels, seed];
        for (key, value) in SIZE_KEYS.into_iter().zip(values) {
            set(&mut sized, key, &value.to_string());
        }
        self.applied_to(&sized)
    }

    /// This preset with another world's size and seed.
    pub(crate) fn applied_to(&self, other: &Settings) -> Settings {
        let mut settings = Settings::new(self.mode);
        for (key, value) in other.entries().filter(|(key, _)| SIZE_KEYS.contains(key)) {
            set(&mut settings, key, &value);
        }
        for (key, value) in self.changes {
            set(&mut settings, key, value);
        }
        let number = |key| settings.value(key).unwrap_or_default();
        let side = (number("width") * number("height")).isqrt();
        // On continents, the rules add cradles for a larger map.
        let side = if settings.has_continents() {
            side.min(DEFAULT_SIDE.into())
        } else {
            side
        };
        let cradles = (number("cradles") * side).div_ceil(DEFAULT_SIDE.into());
        set(&mut settings, "cradles", &cradles.clamp(1, 64).to_string());
        settings
    }

    /// The number that it gives an option, if it changes it.
    pub(crate) fn value(&self, key: &str) -> Option<u64> {
        let (_, value) = self.changes.iter().find(|change| change.0 == key)?;
        value.parse().ok()
    }
}

fn set(settings: &mut Settings, key: &str, value: &str) {
    settings
        .set(key, value)
        .expect("presets keep within each option's range");
}
