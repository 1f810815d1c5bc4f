//! Runs the features: turns inputs into effects, carries those out, and builds screens.

pub(crate) mod arrangement;
pub(crate) mod autosave;
pub(crate) mod frames;
pub(crate) mod input;
pub(crate) mod resolution;
pub(crate) mod screen;
pub(crate) mod shared;
pub(crate) mod sounds;
pub(crate) mod state;
pub(crate) mod worker;
