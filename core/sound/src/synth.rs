//! The synthesiser: a gliding sine, a sweeping band of noise, their envelopes, and an echo.

use std::f32::consts::TAU;

use crate::SAMPLE_RATE_HZ;

const RATE_HZ: f32 = SAMPLE_RATE_HZ as f32;
/// A shorter attack is heard as a click.
const ATTACK_SECONDS: f32 = 0.004;
/// How long the echo takes to fall by 60 dB.
const ECHO_SECONDS: f32 = 1.1;

pub(crate) fn sample_count(seconds: f32) -> usize {
    (seconds * RATE_HZ) as usize
}

/// How a voice's level runs over its length. Each starts and ends in silence.
#[derive(Clone, Copy)]
pub(crate) enum Envelope {
    Struck,
    Held,
    Swelling,
    /// Up in the first third, and slowly down, as a wave breaks.
    Breaking,
}

impl Envelope {
    pub(crate) fn play(self, out: &mut [f32], gain: f32, mut wave: impl FnMut() -> f32) {
        let share_a_sample = 1.0 / out.len() as f32;
        let attacks = out.len() as f32 / (ATTACK_SECONDS * RATE_HZ);
        for (index, sample) in out.iter_mut().enumerate() {
            let done = index as f32 * share_a_sample;
            let left = 1.0 - done;
            let level = match self {
                Self::Struck => ease(done * attacks) * left.powi(4),
                Self::Held => ease(done * attacks) * ease(left * 3.0),
                Self::Swelling => (4.0 * done * left).powi(2),
                Self::Breaking => (6.75 * done * left * left).powi(2),
            };
            *sample += gain * level * wave();
        }
    }
}

fn ease(share: f32) -> f32 {
    let share = share.min(1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A frequency that glides exponentially towards another.
#[derive(Clone, Copy)]
pub(crate) struct Pitch {
    from_hz: f32,
    to_hz: f32,
    /// The time in which it goes 95% of the way.
    glide_seconds: f32,
}

impl Pitch {
    pub(crate) fn steady(hz: f32) -> Self {
        Self::glide(hz, hz, 1.0)
    }

    pub(crate) fn glide(from_hz: f32, to_hz: f32, glide_seconds: f32) -> Self {
        Self {
            from_hz,
            to_hz,
            glide_seconds,
        }
    }

    pub(crate) fn times(self, ratio: f32) -> Self {
        Self::glide(self.from_hz * ratio, self.to_hz * ratio, self.glide_seconds)
    }

    pub(crate) fn is_below(self, hz: f32) -> bool {
        self.from_hz.max(self.to_hz) < hz
    }

    /// Returns a generator of each sample's frequency, in cycles per sample.
    fn turns(self) -> impl FnMut() -> f32 {
        let kept = (-3.0 / (self.glide_seconds * RATE_HZ)).exp();
        let (mut turns, goal) = (self.from_hz / RATE_HZ, self.to_hz / RATE_HZ);
        move || {
            turns = goal + (turns - goal) * kept;
            turns
        }
    }
}

pub(crate) fn sine(pitch: Pitch) -> impl FnMut() -> f32 {
    let (mut turns, mut phase) = (pitch.turns(), 0.0);
    move || {
        phase += turns();
        if phase > 0.5 {
            phase -= 1.0;
        }
        (phase * TAU).sin()
    }
}

/// Noise within about half an octave of a pitch below 6 kHz, equally strong at any pitch.
pub(crate) fn noise(pitch: Pitch, seed: u64) -> impl FnMut() -> f32 {
    const DAMPING: f32 = 0.9;
    let (mut turns, mut random) = (pitch.turns(), fastrand::Rng::with_seed(seed));
    // Two state-variable band-pass filters and a low-pass. Any fewer leave a hiss above the band.
    let (mut filters, mut smoothed) = ([(0.0, 0.0); 2], 0.0);
    move || {
        let turns = turns();
        let tuning = TAU * turns;
        let mut signal = (random.f32() * 2.0 - 1.0) / turns.sqrt();
        for (low, band) in &mut filters {
            *low += tuning * *band;
            *band += tuning * (signal - *low - DAMPING * *band);
            signal = *band * DAMPING;
        }
        smoothed += 1.2 * tuning * (signal - smoothed);
        smoothed
    }
}

/// Adds reverb with a four-line feedback delay network, after a 70 Hz high-pass. Lengthens `samples`.
pub(crate) fn reverberate(samples: &mut Vec<f32>, wetness: f32) {
    // Primes, so that the lines share no resonance.
    const DELAY_SAMPLES: [usize; 4] = [1103, 1549, 2129, 2753];
    const BRIGHTNESS: f32 = 0.45;
    const RUMBLE_TUNING: f32 = TAU * 70.0 / RATE_HZ;
    // Keeps the tail out of subnormal numbers, which are slow on some processors.
    const FLOOR: f32 = 1e-12;
    samples.resize(samples.len() + sample_count(ECHO_SECONDS), 0.0);
    let mut lines = DELAY_SAMPLES.map(|length| vec![0.0_f32; length]);
    let kept = DELAY_SAMPLES.map(|it| 0.001_f32.powf(it as f32 / (ECHO_SECONDS * RATE_HZ)));
    let (mut echoes, mut rumble) = ([0.0_f32; 4], 0.0);
    for (index, sample) in samples.iter_mut().enumerate() {
        rumble += RUMBLE_TUNING * (*sample + FLOOR - rumble);
        let dry = *sample - rumble;
        for line in 0..4 {
            let heard = lines[line][index % DELAY_SAMPLES[line]] * kept[line];
            echoes[line] += BRIGHTNESS * (heard - echoes[line]);
        }
        // A Householder reflection scatters each line into the others and adds no energy.
        let half_sum = echoes.iter().sum::<f32>() / 2.0;
        for line in 0..4 {
            lines[line][index % DELAY_SAMPLES[line]] = dry + FLOOR + echoes[line] - half_sum;
        }
        *sample = dry + wetness * (echoes[0] - echoes[1] + echoes[2] - echoes[3]);
    }
}
