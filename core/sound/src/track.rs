//! A sound being put together, voice by voice, and its finishing as an effect or a loop.

use crate::synth::{self, Envelope, Pitch, sample_count};

const LOUDNESS_WINDOW_SECONDS: f32 = 0.1;
/// An effect is cut once it has fallen to this share of its peak, so that it frees its voice sooner.
const TAIL_SHARE: f32 = 0.008;
const FADE_SECONDS: f32 = 0.03;

pub(crate) struct Track {
    /// The reverb's gain.
    pub wetness: f32,
    samples: Vec<f32>,
    random: fastrand::Rng,
    cursor: usize,
}

impl Track {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            wetness: 0.1,
            samples: Vec::new(),
            random: fastrand::Rng::with_seed(seed),
            cursor: 0,
        }
    }

    /// Starts the voices that follow at this time.
    pub(crate) fn at(&mut self, seconds: f32) -> &mut Self {
        self.cursor = sample_count(seconds);
        self
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.random.f32()
    }

    pub(crate) fn tone(&mut self, pitch: Pitch, envelope: Envelope, seconds: f32, gain: f32) {
        envelope.play(self.stretch(seconds), gain, synth::sine(pitch));
    }

    pub(crate) fn noise(&mut self, pitch: Pitch, envelope: Envelope, seconds: f32, gain: f32) {
        let wave = synth::noise(pitch, self.random.u64(..));
        envelope.play(self.stretch(seconds), gain, wave);
    }

    fn stretch(&mut self, seconds: f32) -> &mut [f32] {
        let end = self.cursor + sample_count(seconds);
        self.samples.resize(end.max(self.samples.len()), 0.0);
        &mut self.samples[self.cursor..end]
    }

    pub(crate) fn into_effect(self, loudness_db: i8) -> Vec<i16> {
        let mut samples = self.samples;
        synth::reverberate(&mut samples, self.wetness);
        let faint = TAIL_SHARE * samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
        let heard = samples.iter().rposition(|it| it.abs() > faint).unwrap_or(0);
        let fade = sample_count(FADE_SECONDS);
        samples.truncate(heard + fade);
        for (from_end, sample) in samples.iter_mut().rev().take(fade).enumerate() {
            *sample *= from_end as f32 / fade as f32;
        }
        quantise(&samples, loudness_db)
    }

    /// Wraps everything past the end, including reverb, round to the start, so that the loop is seamless.
    pub(crate) fn into_loop(self, seconds: f32, loudness_db: i8) -> Vec<i16> {
        let mut samples = self.samples;
        synth::reverberate(&mut samples, self.wetness);
        let mut period = vec![0.0; sample_count(seconds)];
        for lap in samples.chunks(period.len()) {
            period.iter_mut().zip(lap).for_each(|(sum, it)| *sum += it);
        }
        quantise(&period, loudness_db)
    }
}

/// Converts to 16 bits, scaled so that the loudest window has an RMS level of `loudness_db`.
fn quantise(samples: &[f32], loudness_db: i8) -> Vec<i16> {
    let window = sample_count(LOUDNESS_WINDOW_SECONDS);
    let (mut energy, mut most) = (0.0, 0.0_f64);
    for (index, &sample) in samples.iter().enumerate() {
        let leaving = index.checked_sub(window).map_or(0.0, |it| samples[it]);
        energy += f64::from(sample * sample) - f64::from(leaving * leaving);
        most = most.max(energy);
    }
    let wanted = f32::from(i16::MAX) * 10_f32.powf(f32::from(loudness_db) / 20.0);
    let scale = wanted / (most / window as f64).sqrt() as f32;
    samples.iter().map(|it| (it * scale) as i16).collect()
}
