use std::time::Duration;

use crate::conductor::TUNE_NOTES;

macro_rules! effects {
    ($($(#[$doc:meta])* $effect:ident: $key:literal, $db:literal, $gap_ms:literal, $takes:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Effect {
            $($(#[$doc])* $effect,)*
        }

        impl Effect {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$effect),*];

            pub(crate) fn mix_settings(self) -> MixSettings {
                match self {
                    $(Self::$effect => MixSettings {
                        key: $key,
                        loudness_db: $db,
                        gap: Duration::from_millis($gap_ms),
                        takes: $takes,
                    },)*
                }
            }
        }
    };
}

/// An effect's mixing parameters.
pub(crate) struct MixSettings {
    pub key: &'static str,
    /// The RMS level of its loudest tenth of a second, in dBFS.
    pub loudness_db: i8,
    /// The least time between two plays.
    pub gap: Duration,
    /// The number of variants.
    pub takes: u8,
}

effects! {
    //             key              dB   gap   takes
    Absorb:        "absorb",        -22, 60,   TUNE_NOTES;
    PouchFull:     "pouch-full",    -25, 900,  1;
    Engulf:        "engulf",        -18, 150,  1;
    Diamond:       "diamond",       -20, 120,  1;
    Combine:       "combine",       -17, 400,  1;
    Make:          "make",          -19, 90,   1;
    Buy:           "buy",           -18, 150,  1;
    Lay:           "lay",           -20, 200,  1;
    Gnaw:          "gnaw",          -25, 140,  3;
    TooHard:       "too-hard",      -23, 700,  1;
    Bump:          "bump",          -28, 250,  2;
    /// An attack is a second away.
    Warning:       "warning",       -11, 300,  1;
    Dodge:         "dodge",         -23, 200,  1;
    Hit:           "hit",           -15, 150,  1;
    Shiver:        "shiver",        -25, 1200, 1;
    Die:           "die",           -16, 1000, 1;
    Reborn:        "reborn",        -19, 1000, 1;
    NewGrid:       "new-grid",      -27, 3000, 1;
    Dive:          "dive",          -21, 300,  1;
    Surface:       "surface",       -22, 300,  1;
    /// A line of the story appears.
    Line:          "line",          -26, 250,  1;
    /// A goal is met.
    Goal:          "goal",          -18, 500,  1;
    OneStar:       "one-star",      -18, 1000, 1;
    TwoStars:      "two-stars",     -17, 1000, 1;
    ThreeStars:    "three-stars",   -16, 1000, 1;
    Failure:       "failure",       -20, 1000, 1;
    Press:         "press",         -30, 40,   1;
    Refusal:       "refusal",       -25, 250,  1;
    /// A tool marks the map.
    Dab:           "dab",           -29, 90,   3;
    WorldHatch:    "world-hatch",   -34, 450,  4;
    WorldCombine:  "world-combine", -33, 700,  3;
    WorldChase:    "world-chase",   -36, 1600, 2;
    WorldKill:     "world-kill",    -30, 700,  3;
    WallFall:      "wall-fall",     -26, 900,  1;
    Blast:         "blast",         -25, 400,  1;
    Crystallise:   "crystallise",   -25, 1500, 1;
    Meteor:        "meteor",        -16, 300,  1;
    Fire:          "fire",          -21, 700,  1;
    Plague:        "plague",        -20, 900,  1;
    IceAge:        "ice-age",       -21, 900,  1;
}

impl Effect {
    pub fn stars(count: u8) -> Self {
        match count {
            0 | 1 => Self::OneStar,
            2 => Self::TwoStars,
            _ => Self::ThreeStars,
        }
    }
}
