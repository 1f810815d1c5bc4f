//! The sounds of Grows, synthesised as short clips that any platform's audio can play.
//!
//! A shell fetches each [`Clip`] once. The game tells a [`Conductor`] of every [`Effect`], and has
//! the shell play the clips that it chooses, over a looping [`Ambience`].

mod ambience;
mod clip;
mod conductor;
mod effect;
mod instruments;
mod scores;
mod synth;
mod track;

pub use ambience::Ambience;
pub use clip::Clip;
pub use conductor::Conductor;
pub use effect::Effect;

/// The native rate of phones, which Android requires for low-latency playback.
pub const SAMPLE_RATE_HZ: u32 = 48_000;
/// How many effects a shell should be able to play at once.
pub const MAX_VOICES: u32 = 8;

/// A volume setting as a linear gain. It is squared, so that a slider's steps sound even.
pub fn gain(volume_percent: u8) -> f32 {
    (f32::from(volume_percent.min(100)) / 100.0).powi(2)
}
