use crate::Clip;
use crate::clip::Source;
use crate::synth::{Envelope, Pitch};
use crate::track::Track;

const LOOP_SECONDS: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ambience {
    Day,
    Night,
    Underwater,
}

impl Ambience {
    pub const ALL: [Self; 3] = [Self::Day, Self::Night, Self::Underwater];

    pub fn clip(self) -> Clip {
        Clip(Source::Ambience(self))
    }

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Day => "day",
            Self::Night => "night",
            Self::Underwater => "underwater",
        }
    }

    pub(crate) fn samples(self) -> Vec<i16> {
        let mut track = Track::new(self as u64);
        track.wetness = 0.25;
        let (play, loudness_db): (fn(&mut Track), _) = match self {
            Self::Day => (day, -36),
            Self::Night => (night, -38),
            Self::Underwater => (underwater, -36),
        };
        play(&mut track);
        track.into_loop(LOOP_SECONDS, loudness_db)
    }
}

/// Lapping waves over a major chord.
fn day(track: &mut Track) {
    for (at, gain) in [(0.0, 1.0), (3.7, 0.7), (8.3, 0.9), (11.9, 0.65)] {
        track.at(at).wash(450.0, 1100.0, 7.5, 0.3 * gain);
        track.at(at + 1.2).wash(3200.0, 1800.0, 4.0, 0.05 * gain);
        track.bubbles(11, [at + 2.2, at + 5.2], [1000.0, 2200.0], 0.9 * gain);
    }
    chords(track, [[-5, 2], [-2, 1]], 0.14);
}

/// A slow swell and a few drips over a minor chord.
fn night(track: &mut Track) {
    for (at, gain) in [(0.0, 0.7), (5.1, 0.5), (10.9, 0.6)] {
        track.at(at).wash(320.0, 650.0, 10.0, 0.25 * gain);
    }
    for (at, step) in [(1.3, 9), (4.9, 7), (5.6, 4), (10.2, 8), (13.7, 6)] {
        track.at(at).drip(step, 0.35, 0.38);
    }
    for (at, step) in [(2.5, 9), (7.2, 7), (11.4, 10)] {
        track.at(at).glow(step, 3.0, 0.04);
    }
    chords(track, [[-6, 0], [-3, -1]], 0.16);
}

/// A muffled current and strings of bubbles.
fn underwater(track: &mut Track) {
    for (at, from_hz, to_hz) in [
        (0.0, 240.0, 480.0),
        (5.3, 520.0, 260.0),
        (10.7, 300.0, 560.0),
    ] {
        let current = Pitch::glide(from_hz, to_hz, 14.0);
        track.at(at).noise(current, Envelope::Swelling, 11.0, 0.16);
    }
    for (at, count) in [(0.8, 5), (3.9, 3), (6.1, 7), (10.3, 4), (13.2, 6)] {
        let until = at + 0.16 * f32::from(count);
        track.bubbles(count, [at, until], [380.0, 700.0], 0.55);
    }
    chords(track, [[-5, -2], [-6, -3]], 0.16);
}

/// Two chords that cross-fade.
fn chords(track: &mut Track, chords: [[i32; 2]; 2], gain: f32) {
    for (at, chord) in [0.0, LOOP_SECONDS / 2.0].into_iter().zip(chords) {
        for step in chord {
            track.at(at).glow(step, LOOP_SECONDS * 0.75, gain);
        }
    }
}
