//! Drives the window with keys and clicks, and finds widgets by the text that is drawn.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, vec2};
use grows_save::{Contents, SavePlace};
use grows_session::{Frame, Scheduling, SessionView};
use grows_sim::{Mode, Settings, World};
use grows_ui::{Input, PageRow, Screen};
use tempfile::TempDir;

use crate::window::audio::{AudioCommand, Speaker};
use crate::window::desktop::Desktop;
use crate::window::files::Files;

pub(super) const SIZE: Vec2 = vec2(1100.0, 760.0);
pub(super) const MIDDLE: Pos2 = egui::pos2(SIZE.x / 2.0, SIZE.y / 2.0);
/// Not 1, so that the tests catch any confusion of points with pixels.
pub(super) const DENSITY: f32 = 1.5;
const FRAME: Duration = Duration::from_millis(50);

pub(super) struct Player {
    pub desktop: Desktop,
    pub folder: Rc<TempDir>,
    pub audio_commands: Receiver<AudioCommand>,
    pub frame: Option<Frame>,
    /// Whether the window would draw again if left alone.
    pub is_busy: bool,
    words: Vec<(String, Rect)>,
    now: Duration,
    size: Vec2,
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
        let (speaker, audio_commands) = mpsc::channel();
        let speaker = Speaker::sending_to(speaker);
        let desktop = Desktop::new(
            files,
            file,
            speaker,
            "en-US".into(),
            Scheduling::Manual,
            || {},
        )
        .unwrap();
        let mut player = Self {
            desktop,
            folder,
            audio_commands,
            frame: None,
            is_busy: false,
            words: Vec::new(),
            now: Duration::ZERO,
            size: SIZE,
        };
        player.resize(SIZE);
        player
    }

    pub(super) fn resize(&mut self, size: Vec2) {
        self.size = size;
        self.desktop.app.send(Input::Resize {
            width_px: (size.x * DENSITY) as u32,
            height_px: (size.y * DENSITY) as u32,
            density: DENSITY,
        });
        self.wait(200);
    }

    pub(super) fn window(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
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

    pub(super) fn view(&self) -> SessionView {
        self.desktop.app.session_view()
    }

    /// One frame, and all the work that it set off.
    pub(super) fn run_frame(&mut self, mut input: RawInput) {
        input.screen_rect = Some(self.window());
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(DENSITY);
        self.now += FRAME;
        let (frame, output) = self.desktop.run_frame(input, self.now);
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
        self.run_frame(RawInput {
            events,
            ..Default::default()
        });
    }

    pub(super) fn wait(&mut self, milliseconds: u128) {
        (0..milliseconds / FRAME.as_millis()).for_each(|_| self.run_frame(RawInput::default()));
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
        let found = self.words.iter().rfind(|it| is_labelled(&it.0, words));
        let shown = Vec::from_iter(self.words.iter().map(|it| &it.0));
        let (_, rect) = found.unwrap_or_else(|| panic!("no \"{words}\" among {shown:?}"));
        assert!(self.window().contains_rect(*rect));
        *rect
    }

    /// Presses the main button of each page until a dive begins.
    pub(super) fn enter_dive(&mut self) {
        for _ in 0..10 {
            let before = self.screen().pages.clone();
            self.press(Key::Enter);
            if self.screen().dive.is_some() {
                return;
            }
            assert_ne!(self.screen().pages, before);
        }
        panic!("no dive began");
    }

    /// Turns the wheel over the middle of the window until these words are in view.
    pub(super) fn scroll_to(&mut self, words: &str) {
        for notches in [-40.0, 40.0] {
            if !self.words.iter().any(|it| is_labelled(&it.0, words)) {
                self.send(Event::PointerMoved(self.window().center()));
                self.send(Event::MouseWheel {
                    unit: egui::MouseWheelUnit::Line,
                    delta: vec2(0.0, notches),
                    modifiers: Modifiers::NONE,
                });
                self.wait(500);
            }
        }
    }

    /// Clicks the first entry of the list in front.
    pub(super) fn click_first_entry(&mut self) {
        let mut rows = self.screen().pages.last().unwrap().rows.iter();
        let title = rows.find_map(|row| match row {
            PageRow::Entry { card } => Some(card.title.clone()),
            _ => None,
        });
        self.click(&title.unwrap());
    }

    pub(super) fn sees(&self, words: &str) -> bool {
        self.words.iter().any(|it| it.0.contains(words))
    }
}

/// In a narrow window, a button's detail is a second line of its text.
fn is_labelled(text: &str, words: &str) -> bool {
    text == words || text.lines().next() == Some(words)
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
