//! Someone at the window, who finds things by the words that are drawn.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, vec2};
use grows_game::app::{Input, Screen};
use grows_game::save::Contents;
use grows_game::{Frame, SavePlace, Settings, ViewModel};
use grows_sim::{Mode, World};
use tempfile::TempDir;

use crate::window::audio::{Cue, Speaker};
use crate::window::desktop::Desktop;
use crate::window::files::Files;

const SIZE: Vec2 = vec2(1100.0, 760.0);
pub(super) const MIDDLE: Pos2 = egui::pos2(SIZE.x / 2.0, SIZE.y / 2.0);
/// Not 1, so that points taken for pixels are found out.
pub(super) const DENSITY: f32 = 1.5;
const FRAME: Duration = Duration::from_millis(50);

pub(super) struct Player {
    pub desktop: Desktop,
    pub folder: Rc<TempDir>,
    pub cues: Receiver<Cue>,
    pub frame: Option<Frame>,
    /// Whether the window would draw again if left alone.
    pub is_busy: bool,
    words: Vec<(String, Rect)>,
    now: Duration,
}

pub(super) fn pond() -> World {
    let mut settings = Settings::new(Mode::Wild);
    for (key, value) in [("width", "64"), ("height", "64"), ("levels", "2")] {
        settings.set(key, value).unwrap();
    }
    World::generate(&settings)
}

impl Player {
    /// Runs `grows pond.grows` on a new machine.
    pub(super) fn opening(world: &World) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        let file = folder.path().join("pond.grows");
        let place = SavePlace::File(file.clone());
        place.save(Contents::of(world, None)).unwrap();
        Self::launch(folder, Some(&file))
    }

    pub(super) fn launch(folder: Rc<TempDir>, file: Option<&Path>) -> Self {
        let files = Files::new(&folder.path().join("home"), folder.path()).unwrap();
        let (speaker, cues) = mpsc::channel();
        let desktop = Desktop::new(files, file, Speaker::sending_to(speaker), || {}).unwrap();
        desktop.app.send(Input::Resize {
            width_px: (SIZE.x * DENSITY) as u32,
            height_px: (SIZE.y * DENSITY) as u32,
            density: DENSITY,
        });
        let mut player = Self {
            desktop,
            folder,
            cues,
            frame: None,
            is_busy: false,
            words: Vec::new(),
            now: Duration::ZERO,
        };
        player.wait(200);
        player
    }

    pub(super) fn quit_and_return(mut self) -> Self {
        self.chord(Modifiers::COMMAND, Key::Q);
        assert!(self.desktop.app.may_quit());
        drop(self.desktop);
        Self::launch(self.folder, None)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn screen(&self) -> &Screen {
        self.desktop.screen.as_ref().unwrap()
    }

    pub(super) fn model(&self) -> ViewModel {
        self.desktop.app.game().view_model()
    }

    /// One frame, and all the work that it set off.
    pub(super) fn turn(&mut self, mut input: RawInput) {
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, SIZE));
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(DENSITY);
        self.now += FRAME;
        let (frame, output) = self.desktop.turn(input, self.now);
        self.desktop.app.settle();
        let delay = output.viewport_output.values().map(|it| it.repaint_delay);
        self.is_busy =
            delay.min() < Some(Duration::MAX) || frame.as_ref().is_some_and(|it| it.wants_another);
        self.frame = frame;
        let words = output.shapes.iter().filter_map(|it| match &it.shape {
            Shape::Text(text) => {
                let rect = text.visual_bounding_rect().intersect(it.clip_rect);
                (rect.is_positive()).then(|| (text.galley.text().to_owned(), rect))
            }
            _ => None,
        });
        self.words = words.collect();
    }

    pub(super) fn send(&mut self, event: Event) {
        let events = vec![event];
        self.turn(RawInput {
            events,
            ..Default::default()
        });
    }

    pub(super) fn wait(&mut self, milliseconds: u128) {
        (0..milliseconds / FRAME.as_millis()).for_each(|_| self.turn(RawInput::default()));
    }

    pub(super) fn hold(&mut self, key: Key, pressed: bool) {
        self.send(key_event(Modifiers::NONE, key, pressed));
    }

    pub(super) fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_event(modifiers, key, true));
        self.send(key_event(modifiers, key, false));
        self.wait(150);
    }

    pub(super) fn press(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub(super) fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    pub(super) fn click_at(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, true);
        self.button(pos, PointerButton::Primary, false);
        self.wait(150);
    }

    #[track_caller]
    pub(super) fn click(&mut self, words: &str) {
        self.click_at(self.find(words).center());
    }

    #[track_caller]
    pub(super) fn find(&self, words: &str) -> Rect {
        let found = self.words.iter().rfind(|it| it.0 == words);
        let shown = Vec::from_iter(self.words.iter().map(|it| &it.0));
        let (_, rect) = found.unwrap_or_else(|| panic!("no \"{words}\" among {shown:?}"));
        assert!(Rect::from_min_size(Pos2::ZERO, SIZE).contains_rect(*rect));
        *rect
    }

    pub(super) fn sees(&self, words: &str) -> bool {
        self.words.iter().any(|it| it.0.contains(words))
    }
}

fn key_event(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: Some(key),
        pressed,
        repeat: false,
        modifiers,
    }
}
