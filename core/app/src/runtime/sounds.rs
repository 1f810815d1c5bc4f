//! What the player hears and feels.

use grows_session::Happening;
use grows_sim::Disaster;
use grows_sim::dive::CueKind;
use grows_sound::Conductor;

use crate::framework::prelude::*;

/// Sounds wait here for the next update, when the time is known.
#[derive(Default)]
pub(crate) struct SoundQueue {
    waiting: Vec<Sound>,
    conductor: Conductor,
}

impl SoundQueue {
    pub(crate) fn add(&mut self, sound: Sound) {
        if !self.waiting.contains(&sound) {
            self.waiting.push(sound);
        }
    }

    pub(crate) fn play(&mut self, model: &Model, requests: &mut Vec<PlatformRequest>) {
        for sound in self.waiting.drain(..) {
            let clip = self.conductor.cue(sound, model.now);
            let Some(clip) = clip.filter(|_| model.device.is_visible) else {
                continue;
            };
            requests.extend(gain(model).map(|gain| PlatformRequest::Play {
                clip: clip.id(),
                gain,
                priority: clip.priority(),
            }));
            requests.extend(haptic_of(sound).filter(|_| model.profile.preferences.haptics));
        }
    }
}

fn gain(model: &Model) -> Option<f32> {
    let percent = model.profile.preferences.volume_percent;
    (percent > 0).then(|| grows_sound::gain(percent))
}

/// The loop that goes with a world in view, unless its clock is stopped.
pub(crate) fn ambience(cx: &Context) -> Option<Ambience> {
    let session = &cx.session;
    let world = session.world.as_ref().filter(|_| session.is_running)?;
    let ambience = match (session.is_diving, world.is_daytime()) {
        (true, _) => grows_sound::Ambience::Underwater,
        (false, true) => grows_sound::Ambience::Day,
        (false, false) => grows_sound::Ambience::Night,
    };
    Some(Ambience {
        clip: ambience.clip().id(),
        gain: gain(cx)?,
    })
}

pub(crate) fn sound_of(happening: &Happening) -> Sound {
    match happening {
        Happening::Cue(cue) => match cue {
            CueKind::Absorbed(_) => Sound::Absorb,
            CueKind::PouchFull(_) => Sound::PouchFull,
            CueKind::Engulfed { .. } => Sound::Engulf,
            CueKind::Diamond => Sound::Diamond,
            CueKind::Combined => Sound::Combine,
            CueKind::Made(_) => Sound::Make,
            CueKind::Bought(_) => Sound::Buy,
            CueKind::Laid => Sound::Lay,
            CueKind::Gnawed => Sound::Gnaw,
            CueKind::TooHard => Sound::TooHard,
            CueKind::Bumped => Sound::Bump,
            CueKind::Warned(_) => Sound::Warning,
            CueKind::Dodged(_) => Sound::Dodge,
            CueKind::Hit(_) => Sound::Hit,
            CueKind::Shivered => Sound::Shiver,
            CueKind::Died => Sound::Die,
            CueKind::Reborn => Sound::Reborn,
            CueKind::NewGrid => Sound::NewGrid,
        },
        Happening::Refused(_) => Sound::Refusal,
        Happening::Dived => Sound::Dive,
        Happening::Surfaced => Sound::Surface,
        Happening::Disaster(Disaster::Meteor) => Sound::Meteor,
        Happening::Disaster(Disaster::Fire) => Sound::Fire,
        Happening::Disaster(Disaster::Plague) => Sound::Plague,
        Happening::Disaster(Disaster::IceAge) => Sound::IceAge,
        Happening::Hatched => Sound::WorldHatch,
        Happening::Combined => Sound::WorldCombine,
        Happening::Chase => Sound::WorldChase,
        Happening::Kill => Sound::WorldKill,
        Happening::WallFell => Sound::WallFall,
        Happening::Blast => Sound::Blast,
        Happening::Crystallised => Sound::Crystallise,
    }
}

fn haptic_of(sound: Sound) -> Option<PlatformRequest> {
    use Sound::*;
    match sound {
        Engulf | Diamond | Warning | Goal => Some(PlatformRequest::Haptic),
        Combine | Hit | Die | OneStar | TwoStars | ThreeStars | Failure | Meteor => {
            Some(PlatformRequest::Thud)
        }
        _ => None,
    }
}
