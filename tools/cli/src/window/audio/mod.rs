//! Plays the app's clips, on a thread of its own. With no audio device the game is silent.

mod mixer;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use grows_sound::Clip;
use grows_ui::Ambience;

pub(super) use mixer::AudioCommand;
use mixer::Mixer;
use output::Output;

/// The device is stopped within this long of the last sound.
const IDLE_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) struct Speaker {
    audio_commands: Sender<AudioCommand>,
    ambience: Option<Ambience>,
    is_muted: bool,
}

impl Speaker {
    pub(super) fn start() -> io::Result<Self> {
        let (audio_commands, queue) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || {
            if let Err(cause) = run_output(&queue) {
                let cause = crate::describe(&cause);
                crate::warn(format_args!("Playing without sound: {cause}"));
            }
        })?;
        Ok(Self::sending_to(audio_commands))
    }

    pub(super) fn sending_to(audio_commands: Sender<AudioCommand>) -> Self {
        Self {
            audio_commands,
            ambience: None,
            is_muted: false,
        }
    }

    pub(super) fn play(&self, clip: u32, gain: f32, priority: u32) {
        if !self.is_muted {
            self.send(AudioCommand::Effect {
                clip,
                gain,
                priority,
            });
        }
    }

    pub(super) fn set_ambience(&mut self, ambience: Option<Ambience>) {
        if std::mem::replace(&mut self.ambience, ambience) != ambience && !self.is_muted {
            self.send(AudioCommand::Ambience(ambience));
        }
    }

    pub(super) fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub(super) fn toggle_mute(&mut self) {
        self.is_muted ^= true;
        let audible = self.ambience.filter(|_| !self.is_muted);
        self.send(AudioCommand::Ambience(audible));
    }

    /// The audio thread has ended if there is no device.
    fn send(&self, command: AudioCommand) {
        let _ = self.audio_commands.send(command);
    }
}

fn run_output(queue: &Receiver<AudioCommand>) -> Result<()> {
    let clips = Clip::all().map(Clip::samples).collect();
    let mixer = Arc::new(Mutex::new(Mixer::new(clips)));
    let output_mixer = Arc::clone(&mixer);
    let output = Output::open(move |samples| lock(&output_mixer).fill(samples))?;
    let mut is_running = false;
    loop {
        let timeout = is_running.then_some(IDLE_TIMEOUT);
        match queue.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(command) => lock(&mixer).take(command),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        let is_sounding = lock(&mixer).is_sounding();
        if std::mem::replace(&mut is_running, is_sounding) != is_sounding {
            output.set_running(is_sounding)?;
        }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
