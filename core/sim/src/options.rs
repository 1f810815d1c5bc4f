use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// The map, energy and creatures only (`docs/player/classic.md`).
    Classic,
    /// Adds evolution, the amoeba and the player's tools (`docs/player/wild.md`).
    Wild,
}

impl Mode {
    /// Raised whenever one of the mode's released rules changes, so that older saves can be recognised.
    pub const fn rules_version(self) -> u32 {
        match self {
            Self::Classic => 1,
            Self::Wild => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionRange {
    /// A whole number; both ends are allowed.
    Number {
        min: u64,
        max: u64,
    },
    Choice(&'static [&'static str]),
}

impl fmt::Display for OptionRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { min, max } => out.pad(&format!("{min}..{max}")),
            Self::Choice(names) => out.pad(&names.join("|")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionSpec {
    pub key: &'static str,
    pub range: OptionRange,
    default: u64,
    only_in: Option<Mode>,
}

impl OptionSpec {
    /// The number itself, or the position of the choice.
    pub fn default_in(&self, mode: Mode) -> u64 {
        match (self.key, mode) {
            ("ground", Mode::Wild) => CONTINENTS,
            _ => self.default,
        }
    }

    pub fn applies_to(&self, mode: Mode) -> bool {
        self.only_in.is_none_or(|only| only == mode)
    }

    /// A number or the position of a choice, as [`Settings::set`](crate::Settings::set) takes it.
    pub fn text(&self, value: u64) -> String {
        match self.range {
            OptionRange::Choice(names) if value < names.len() as u64 => {
                names[value as usize].to_owned()
            }
            _ => value.to_string(),
        }
    }
}

const fn number(min: u64, max: u64) -> OptionRange {
    OptionRange::Number { min, max }
}

/// Positions among the choices of `ground`.
pub(crate) const UNIFORM: u64 = 1;
pub(crate) const CONTINENTS: u64 = 2;

const PERCENT: OptionRange = number(0, 100);

/// Declares [`Key`] and [`OPTIONS`] from one list, so that their orders cannot differ.
macro_rules! options {
    (@only) => { None };
    (@only $mode:ident) => { Some(Mode::$mode) };
    ($($name:ident $key:literal $range:expr, $default:expr $(, $mode:ident)?;)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Key { $($name),* }

        /// `docs/player/classic.md` and `docs/player/wild.md` say what each one does.
        pub static OPTIONS: &[OptionSpec] = &[$(OptionSpec {
            key: $key,
            range: $range,
            default: $default,
            only_in: options!(@only $($mode)?),
        }),*];
    };
}

options! {
    Width "width" number(1, 4096), 256;
    Height "height" number(1, 4096), 256;
    Levels "levels" number(0, crate::MAX_HEXAGON_LEVEL as u64), 4;
    Seed "seed" number(0, u64::MAX), 1;
    Start "start" OptionRange::Choice(&["cradles", "scattered"]), 0;
    Cradles "cradles" number(1, 64), 6;
    Density "density" number(0, 100), 8;
    Closed0 "closed_0" PERCENT, 2;
    Closed1 "closed_1" PERCENT, 12;
    Closed2 "closed_2" PERCENT, 35;
    Closed3 "closed_3" PERCENT, 60;
    Closed4 "closed_4" PERCENT, 75;
    Closed5 "closed_5" PERCENT, 80;
    Closed6 "closed_6" PERCENT, 85;
    Closed7 "closed_7" PERCENT, 90;
    WallStrength "wall_strength" number(1, 1 << 26), 200_000;
    WallGrowth "wall_growth" number(1, 32), 17;
    BumpShare "bump_share" number(1, 50), 10;
    MaxEnergy "max_energy" number(1 << 14, 1 << 20), 1 << 14;
    HatchTime "hatch_time" number(1, 240), 12;
    Sun "sun" OptionRange::Choice(&["cycle", "constant"]), 0;
    SunEnergy "sun_energy" number(0, 1 << 16), 800;
    Night "night" number(0, 95), 40;
    Ground "ground" OptionRange::Choice(&["varied", "uniform", "continents"]), 0;
    Rocks "rocks" number(2, 16), 4;
    // The upper end lets a cell's offset fit 16 bits. The lower end, with that of the lightest
    // rock and the most conduction, keeps a minute's flow of heat from overshooting.
    GroundEnergy "ground_energy" number(8192, 32_767), 32_000;
    Warming "warming" number(1, 500), 40;
    Conduction "conduction" number(0, 2048), 300;
    // An egg takes at most a quarter of its parent's maximum, so a warm parent can always pay.
    LayWarmth "lay_warmth" number(26, 100), 35, Classic;
    LayChance "lay_chance" PERCENT, 50, Classic;
    SpinChance "spin_chance" PERCENT, 30, Classic;
    BumpChance "bump_chance" PERCENT, 15, Classic;
    Mode "mode" OptionRange::Choice(&["classic", "wild"]), 0;
    Mutation "mutation" PERCENT, 40, Wild;
    Upkeep "upkeep" number(0, 4096), 200, Wild;
    Year "year" number(0, 100), 8, Wild;
    AmoebaRate "amoeba_rate" number(0, 200), 10, Wild;
    AmoebaSlow "amoeba_slow" number(0, 14_400), 360, Wild;
    Cave "cave" OptionRange::Choice(&["880", "map"]), 0, Wild;
}

/// For each level of hexagon, the option that sets the chance of a side being closed (M4).
pub(crate) const CLOSED_KEYS: [Key; 8] = {
    use Key::*;
    [
        Closed0, Closed1, Closed2, Closed3, Closed4, Closed5, Closed6, Closed7,
    ]
};
