//! Adds up effects and ambiences, as a phone's own audio does.

use grows_sound::{MAX_VOICES, SAMPLE_RATE_HZ};
use grows_ui::Ambience;

/// An ambience fades over the whole range in half a second.
const FADE_PER_SAMPLE: f32 = 2.0 / SAMPLE_RATE_HZ as f32;
const FULL_SCALE: f32 = 32768.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::window) enum AudioCommand {
    Effect { clip: u32, gain: f32, priority: u32 },
    Ambience(Option<Ambience>),
}

struct Voice {
    clip: usize,
    at: usize,
    gain: f32,
}

pub(super) struct Mixer {
    /// By id.
    clips: Vec<Vec<i16>>,
    /// Each with its priority, the oldest first.
    effects: Vec<(Voice, u32)>,
    /// Each with the gain that it is fading to.
    loops: Vec<(Voice, f32)>,
}

impl Mixer {
    pub(super) fn new(clips: Vec<Vec<i16>>) -> Self {
        Self {
            clips,
            effects: Vec::new(),
            loops: Vec::new(),
        }
    }

    pub(super) fn take(&mut self, command: AudioCommand) {
        let voice = |clip: u32, gain| Voice {
            clip: clip as usize,
            at: 0,
            gain,
        };
        match command {
            AudioCommand::Effect {
                clip,
                gain,
                priority,
            } => {
                self.effects.push((voice(clip, gain), priority));
                if self.effects.len() > MAX_VOICES as usize {
                    let least = (0..self.effects.len()).min_by_key(|&it| self.effects[it].1);
                    self.effects.remove(least.unwrap_or(0));
                }
            }
            AudioCommand::Ambience(ambience) => {
                self.loops.iter_mut().for_each(|(_, goal)| *goal = 0.0);
                let Some(Ambience { clip, gain }) = ambience else {
                    return;
                };
                match self.loops.iter_mut().find(|it| it.0.clip == clip as usize) {
                    Some((_, goal)) => *goal = gain,
                    None => self.loops.push((voice(clip, 0.0), gain)),
                }
            }
        }
    }

    pub(super) fn is_sounding(&self) -> bool {
        !(self.effects.is_empty() && self.loops.is_empty())
    }

    pub(super) fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        self.effects.retain_mut(|(voice, _)| {
            let rest = &self.clips[voice.clip][voice.at..];
            for (sum, &sample) in out.iter_mut().zip(rest) {
                *sum += voice.gain * f32::from(sample);
            }
            voice.at += out.len();
            rest.len() > out.len()
        });
        self.loops.retain_mut(|(voice, goal)| {
            let clip = &self.clips[voice.clip];
            for sum in out.iter_mut() {
                voice.gain = goal.clamp(voice.gain - FADE_PER_SAMPLE, voice.gain + FADE_PER_SAMPLE);
                *sum += voice.gain * f32::from(clip[voice.at]);
                voice.at = (voice.at + 1) % clip.len();
            }
            voice.gain > 0.0 || *goal > 0.0
        });
        for sum in out {
            *sum = (*sum / FULL_SCALE).clamp(-1.0, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn effect(clip: u32, priority: u32) -> AudioCommand {
        AudioCommand::Effect {
            clip,
            gain: 0.5,
            priority,
        }
    }

    fn heard(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
        let mut out = vec![9.0; samples];
        mixer.fill(&mut out);
        out
    }

    #[test]
    fn effects_add_up_across_buffers_and_then_fall_silent() {
        let mut mixer = Mixer::new(vec![vec![16384, -16384, 8192]]);
        mixer.take(effect(0, 1));
        assert_eq!(heard(&mut mixer, 2), [0.25, -0.25]);
        mixer.take(effect(0, 1));
        assert_eq!(heard(&mut mixer, 4), [0.375, -0.25, 0.125, 0.0]);
        assert!(!mixer.is_sounding());
    }

    #[test]
    fn a_warning_keeps_its_voice_in_a_crowd_and_the_sum_stays_in_range() {
        let mut mixer = Mixer::new(vec![vec![0, 30000], vec![16384, 0]]);
        (0..20).for_each(|turn| mixer.take(effect((turn == 10).into(), (turn == 10).into())));
        assert_eq!(mixer.effects.len(), MAX_VOICES as usize);
        assert_eq!(heard(&mut mixer, 2), [0.25, 1.0]);
    }

    #[test]
    fn ambiences_loop_and_fade_into_one_another_and_out() {
        let mut mixer = Mixer::new(vec![vec![16384; 7], vec![-16384; 5]]);
        let mut all = vec![0.0];
        for (clip, level) in [(Some(0), 0.5), (Some(1), -0.5), (None, 0.0)] {
            mixer.take(AudioCommand::Ambience(
                clip.map(|clip| Ambience { clip, gain: 1.0 }),
            ));
            all.extend(heard(&mut mixer, SAMPLE_RATE_HZ as usize));
            assert_eq!(all.last(), Some(&level));
        }
        assert!(all.windows(2).all(|it| (it[0] - it[1]).abs() < 1e-4));
        assert!(!mixer.is_sounding());
    }
}
