//! Codes for worlds and creatures, short enough to send in a message.
//!
//! `docs/developer/save-format.md` describes them. The marker, the letters, the first byte and the checksum
//! are the same in every version, which is how a newer code is told from a mistyped one.
//!
//! ```
//! use grows_save::code::{self, Code};
//! use grows_sim::Settings;
//!
//! let mut settings = Settings::default();
//! settings.set("seed", "2013")?;
//! let message = format!("Look at this one! {} See you", code::encode(&settings));
//! assert_eq!(code::read(&message.to_lowercase()), Ok(Code::World(settings)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod creature;
mod letters;
mod world;

use grows_sim::{Design, Settings};

pub use creature::encode_creature;
pub use world::encode;
pub(crate) use world::frozen_defaults;

pub const MAX_PASTE_CHARS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    World(Settings),
    Creature(Design),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Absent,
    /// Something looks like a code, and its checksum fails.
    Mistyped,
    /// The checksum passes, but the code needs a newer version of the game.
    Newer,
    TooLong,
    /// A world was wanted.
    IsCreature,
    /// A creature was wanted.
    IsWorld,
}

/// Reads the first valid code in a text.
pub fn read(pasted: &str) -> Result<Code, CodeError> {
    let bytes = letters::from_text(pasted)?;
    let code = match bytes.split_first() {
        Some((&creature::FIRST_BYTE, rest)) => creature::design_of(rest).map(Code::Creature),
        _ => world::settings_of(&bytes).map(Code::World),
    };
    code.ok_or(CodeError::Newer)
}

pub fn decode(pasted: &str) -> Result<Settings, CodeError> {
    match read(pasted)? {
        Code::World(settings) => Ok(settings),
        Code::Creature(_) => Err(CodeError::IsCreature),
    }
}

pub fn decode_creature(pasted: &str) -> Result<Design, CodeError> {
    match read(pasted)? {
        Code::Creature(design) => Ok(design),
        Code::World(_) => Err(CodeError::IsWorld),
    }
}
