use std::io::Cursor;

use crate::{Ambience, Effect, SAMPLE_RATE_HZ, scores};

/// One thing to play: mono, 16-bit, at [`SAMPLE_RATE_HZ`], and already as loud as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clip(pub(crate) Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    Effect { effect: Effect, take: u8 },
    Ambience(Ambience),
}

impl Clip {
    /// In the order of their ids, which start at 0.
    pub fn all() -> impl Iterator<Item = Self> {
        let effects = Effect::ALL.into_iter().flat_map(|effect| {
            (0..effect.mix_settings().takes).map(move |take| Self(Source::Effect { effect, take }))
        });
        effects.chain(Ambience::ALL.map(Ambience::clip))
    }

    /// Stable only within one version of the game.
    pub fn id(self) -> u32 {
        Self::all().take_while(|&clip| clip != self).count() as u32
    }

    pub fn from_id(id: u32) -> Option<Self> {
        Self::all().nth(id as usize)
    }

    /// Unique, and usable as a file name.
    pub fn name(self) -> String {
        match self.0 {
            Source::Effect { effect, take } if effect.mix_settings().takes > 1 => {
                format!("{}-{take}", effect.mix_settings().key)
            }
            Source::Effect { effect, .. } => effect.mix_settings().key.to_owned(),
            Source::Ambience(ambience) => ambience.key().to_owned(),
        }
    }

    pub fn effect(self) -> Option<Effect> {
        match self.0 {
            Source::Effect { effect, .. } => Some(effect),
            Source::Ambience(_) => None,
        }
    }

    pub fn ambience(self) -> Option<Ambience> {
        match self.0 {
            Source::Effect { .. } => None,
            Source::Ambience(ambience) => Some(ambience),
        }
    }

    pub fn is_loop(self) -> bool {
        self.ambience().is_some()
    }

    /// When voices run out, the clip with the lowest priority is stopped. Louder effects rank higher.
    pub fn priority(self) -> u32 {
        let above_silence = |it: Effect| it.mix_settings().loudness_db.abs_diff(-60).into();
        self.effect().map_or(0, above_silence)
    }

    /// Synthesises it afresh, so call this once and off the UI thread.
    pub fn samples(self) -> Vec<i16> {
        match self.0 {
            Source::Effect { effect, take } => {
                scores::play(effect, take).into_effect(effect.mix_settings().loudness_db)
            }
            Source::Ambience(ambience) => ambience.samples(),
        }
    }

    /// [`Self::samples`] as a WAV file, in which they follow a header of 44 bytes.
    pub fn wav(self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        write_wav(&self.samples(), &mut file).expect("writing to memory cannot fail");
        file.into_inner()
    }
}

fn write_wav(samples: &[i16], file: &mut Cursor<Vec<u8>>) -> hound::Result<()> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE_HZ,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(file, format)?;
    let mut body = writer.get_i16_writer(samples.len() as u32);
    samples.iter().for_each(|&it| body.write_sample(it));
    body.flush()?;
    writer.finalize()
}
