//! All that the window does between its input and its pixels. It needs no display.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use egui::{Context, FullOutput, RawInput};
use grows_game::Frame;
use grows_game::app::{App, Errand, Input, Screen};

use super::audio::Speaker;
use super::files::Files;
use super::keys::{Keys, Wish};
use super::mouse::{self, Mouse};
use super::ui::{self, Surface};
use super::wording;

pub(super) struct Desktop {
    pub app: Arc<App>,
    pub context: Context,
    /// Its lock is let go only after the app has stopped writing.
    pub files: Files,
    pub screen: Option<Screen>,
    speaker: Speaker,
    keys: Keys,
    mouse: Mouse,
    surface: Surface,
}

impl Desktop {
    pub(super) fn new(
        mut files: Files,
        file: Option<&Path>,
        speaker: Speaker,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self> {
        let app = Arc::new(App::new(&files.facts(), wake)?);
        if let Some(file) = file {
            files.open(&app, file)?;
        }
        app.send(Input::SetVisible { visible: true });
        Ok(Self {
            app,
            context: ui::context(),
            files,
            screen: None,
            speaker,
            keys: Keys::default(),
            mouse: Mouse::default(),
            surface: Surface::default(),
        })
    }

    /// Takes the input before it moves the game on, so that a key shows in this very frame.
    pub(super) fn turn(
        &mut self,
        mut input: RawInput,
        now: Duration,
    ) -> (Option<Frame>, FullOutput) {
        input.time = Some(now.as_secs_f64());
        for file in input.dropped_files.iter().flat_map(|it| &it.path) {
            if let Err(cause) = self.files.open(&self.app, file) {
                let problem = format!("{cause:#}");
                self.app.send(Input::ImportFailed { problem });
            }
        }
        if let Some(screen) = &self.screen {
            let wishes = self.keys.take(&mut input, &self.context, screen, &self.app);
            wishes.into_iter().for_each(|wish| self.grant(wish));
        }
        let mut frame = None;
        let output = self.context.clone().run(input, |context| {
            let map = mouse::map(context);
            match &self.screen {
                Some(screen) if screen.dive.is_some() => {
                    self.keys.steer(mouse::steering(&map), &self.app);
                }
                Some(screen) => self.mouse.gestures(&map, screen, &self.app),
                None => {}
            }
            frame = self.app.frame(now);
            self.update();
            if let Some(screen) = &self.screen {
                let is_muted = self.speaker.is_muted();
                let wishes = self.surface.show(context, screen, &self.app, is_muted);
                wishes.into_iter().for_each(|wish| self.grant(wish));
            }
        });
        (frame, output)
    }

    /// A hidden window may be given no frame in which to fall silent.
    pub(super) fn set_visible(&mut self, visible: bool) {
        self.app.send(Input::SetVisible { visible });
        self.update();
    }

    fn update(&mut self) {
        let update = self.app.update();
        if let Some(mut screen) = update.screen {
            wording::adapt(&mut screen);
            self.speaker.set_ambience(screen.ambience);
            self.screen = Some(screen);
        }
        update.errands.into_iter().for_each(|it| self.run(it));
    }

    fn run(&mut self, errand: Errand) {
        let note = match errand {
            Errand::Play {
                clip,
                gain,
                priority,
            } => return self.speaker.play(clip, gain, priority),
            Errand::Haptic | Errand::Thud => return,
            Errand::ReadClipboard => {
                let text = self.files.pasted();
                return self.app.send(Input::Pasted { text });
            }
            Errand::PickImport => {
                "Drop a save or a backup on this window, or open it with: grows FILE".into()
            }
            Errand::ShareText { text } => match self.files.copy(&text) {
                Ok(()) => format!("Copied: {text}"),
                Err(_) => text,
            },
            Errand::Export { path } | Errand::Share { path } => {
                match self.files.export(Path::new(&path)) {
                    Ok(file) => format!("Saved as {}", file.display()),
                    Err(cause) => return self.report_export(&cause),
                }
            }
        };
        self.surface.tell(note);
    }

    fn report_export(&self, cause: &anyhow::Error) {
        let problem = Some(format!("{cause:#}"));
        self.app.send(Input::Exported { problem });
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Quit => self.app.ask_to_quit(),
            Wish::SaveToFile => match self.files.save_world(&self.app) {
                Ok(note) => self.surface.tell(note),
                Err(cause) => self.report_export(&cause),
            },
            Wish::ToggleMute => self.speaker.toggle_mute(),
            Wish::ToggleKeys => self.surface.shows_keys ^= true,
        }
        self.context.request_repaint();
    }
}
