use crate::synth::Envelope::{self, Breaking, Held, Struck, Swelling};
use crate::synth::Pitch;
use crate::track::Track;

/// D5, the key note: about the lowest that a phone's speaker plays well.
const KEY_NOTE_HZ: f32 = 587.33;
/// Major pentatonic, in which no two notes clash, however effects overlap.
const SCALE_SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
/// Higher overtones only make a small speaker shrill.
const HIGHEST_OVERTONE_HZ: f32 = 9000.0;

/// The frequency of a step of the scale. Five steps are an octave.
pub(crate) fn note(step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(5) + SCALE_SEMITONES[step.rem_euclid(5) as usize];
    KEY_NOTE_HZ * (semitones as f32 / 12.0).exp2()
}

/// One sine of an instrument: its frequency, gain and length, as multiples of the note's.
type Partial = (f32, f32, f32);

impl Track {
    fn partials(
        &mut self,
        partials: &[Partial],
        pitch: Pitch,
        envelope: Envelope,
        seconds: f32,
        gain: f32,
    ) {
        for &(ratio, loudness, length) in partials {
            let pitch = pitch.times(ratio);
            if pitch.is_below(HIGHEST_OVERTONE_HZ) {
                self.tone(pitch, envelope, seconds * length, gain * loudness);
            }
        }
    }

    /// A drop of water, which bends up to its note.
    pub(crate) fn drip(&mut self, step: i32, seconds: f32, gain: f32) {
        let pitch = Pitch::glide(note(step) * 0.72, note(step), 0.025);
        let partials = [(1.0, 1.0, 1.0), (2.0, 0.18, 0.45), (3.0, 0.05, 0.25)];
        self.partials(&partials, pitch, Struck, seconds, gain);
    }

    /// A soft bar, struck with felt.
    pub(crate) fn chime(&mut self, step: i32, seconds: f32, gain: f32) {
        let partials = [(1.0, 1.0, 1.0), (2.0, 0.28, 0.6), (4.0, 0.1, 0.2)];
        self.partials(&partials, Pitch::steady(note(step)), Struck, seconds, gain);
    }

    /// Two slightly detuned tones, with the 2.76× overtone of a struck bar.
    pub(crate) fn glass(&mut self, step: i32, seconds: f32, gain: f32) {
        let partials = [(1.0, 0.75, 1.0), (1.004, 0.3, 1.0), (2.76, 0.2, 0.35)];
        self.partials(&partials, Pitch::steady(note(step)), Struck, seconds, gain);
    }

    pub(crate) fn glow(&mut self, step: i32, seconds: f32, gain: f32) {
        let partials = [(1.0, 0.8, 1.0), (2.003, 0.25, 1.0)];
        let pitch = Pitch::steady(note(step));
        self.partials(&partials, pitch, Swelling, seconds, gain);
    }

    /// A throaty slide between two notes.
    pub(crate) fn slide(&mut self, from: i32, to: i32, seconds: f32, gain: f32) {
        let partials = [(1.0, 1.0, 1.0), (2.0, 0.45, 0.9), (3.0, 0.15, 0.7)];
        let pitch = Pitch::glide(note(from), note(to), seconds * 0.6);
        self.partials(&partials, pitch, Breaking, seconds, gain);
    }

    /// A dull blow. Its overtones carry it on a speaker that cannot play the note itself.
    pub(crate) fn knock(&mut self, step: i32, seconds: f32, gain: f32) {
        let partials = [
            (1.0, 0.8, 1.0),
            (2.0, 0.7, 0.8),
            (3.0, 0.45, 0.6),
            (4.4, 0.2, 0.35),
        ];
        let pitch = Pitch::glide(note(step) * 1.5, note(step), 0.04);
        self.partials(&partials, pitch, Struck, seconds, gain);
    }

    /// A harsh beep, used only for danger.
    pub(crate) fn pip(&mut self, hz: f32, seconds: f32) {
        let partials = [(1.0, 1.0, 1.0), (2.0, 0.5, 1.0), (3.0, 0.2, 1.0)];
        self.partials(&partials, Pitch::steady(hz), Held, seconds, 1.0);
    }

    /// A bubble's pitch rises as it nears the surface, and a small one dies sooner.
    pub(crate) fn bubble(&mut self, hz: f32, gain: f32) {
        let seconds = 0.03 + 45.0 / hz;
        let pitch = Pitch::glide(hz, hz * 1.9, seconds * 2.5);
        self.tone(pitch, Struck, seconds, gain);
    }

    /// Bubbles at random times within `seconds`, whose pitch drifts from `hz[0]` to `hz[1]`.
    pub(crate) fn bubbles(&mut self, count: u8, seconds: [f32; 2], hz: [f32; 2], gain: f32) {
        for index in 0..count {
            let share = (f32::from(index) + self.between(0.0, 0.9)) / f32::from(count);
            let [at, hz] = [seconds, hz].map(|[from, to]| from + (to - from) * share);
            let (hz, gain) = (hz * self.between(0.8, 1.25), gain * self.between(0.4, 1.0));
            self.at(at).bubble(hz, gain);
        }
    }

    pub(crate) fn wash(&mut self, from_hz: f32, to_hz: f32, seconds: f32, gain: f32) {
        let pitch = Pitch::glide(from_hz, to_hz, seconds * 1.5);
        self.noise(pitch, Breaking, seconds, gain);
    }

    /// Something brittle giving way.
    pub(crate) fn crunch(&mut self, hz: f32, seconds: f32, gain: f32) {
        self.noise(Pitch::glide(hz, hz * 0.5, seconds), Struck, seconds, gain);
    }
}
