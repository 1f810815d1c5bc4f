//! Sends random inputs and system events.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use fastrand::Rng;
use grows_ui::{Input, PageRow, Room, Screen};

use super::phone::{Phone, RESIZE, SIZE_PX, cards, controls, rows};
use crate::native_window::Window;
use crate::source::{ByteSource, SourceError};

#[rustfmt::skip]
const ODD_NUMBERS: [f32; 10] = [
    f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, f32::MIN_POSITIVE, 0.0, -0.0, -1.0, 9e11,
];
const ODD_SIDES_PX: [u32; 6] = [0, 0, 1, 7, 16_384, u32::MAX];
const ODD_TEXTS: [&str; 7] = [
    "",
    " \t\n",
    "../..",
    "{name}",
    "\0\u{202e}é🦠",
    "GROWS-10",
    "Reef",
];
const SAVES: [&[u8]; 5] = [
    include_bytes!("../../../tests/golden/format-1.grows"),
    include_bytes!("../../../tests/golden/format-1-wild.grows"),
    include_bytes!("../../../tests/golden/format-1-dive.grows"),
    include_bytes!("../../../tests/golden/format-1-chapter.grows"),
    include_bytes!("../../../tests/golden/format-1-challenge.grows"),
];
/// Labels share this many counters, so that the monkey's own memory does not grow.
const COUNTERS: usize = 4096;

struct Pieces(Mutex<VecDeque<Result<Vec<u8>, SourceError>>>);

impl ByteSource for Pieces {
    fn read(&self) -> Result<Vec<u8>, SourceError> {
        self.0.lock().unwrap().pop_front().unwrap_or(Ok(Vec::new()))
    }
}

pub(super) struct Monkey {
    rng: Rng,
    presses: Vec<u32>,
    stale_id: u64,
}

impl Monkey {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            presses: vec![0; COUNTERS],
            stale_id: 0,
        }
    }

    pub(super) fn act(&mut self, phone: &Phone) {
        let mut screen = phone.look();
        // Without waiting, it would cancel nearly every world that it asked for.
        let is_waiting = rows(&screen)
            .iter()
            .any(|it| matches!(it, PageRow::Progress { .. }));
        if self.one_in(8) || (is_waiting && !self.one_in(30)) {
            screen = phone.settled();
        }
        let is_on_map = screen.hud.is_some() || screen.dive.is_some();
        match self.rng.u32(..1000) {
            0..30 => phone.send(Input::Back),
            30..60 => self.system_event(phone),
            60..75 => self.change_surface(phone),
            75..78 => self.import(phone),
            78..120 => self.touch(phone),
            120..250 => self.fill_in(phone, &screen),
            250..450 if screen.dive.is_some() => self.swim(phone, &screen),
            250..400 if screen.hud.as_ref().is_some_and(|it| it.tray.is_some()) => self.draw(phone),
            450..600 if is_on_map => self.touch(phone),
            600..640 if is_on_map => self.wait(phone),
            _ => self.press(phone, &screen),
        }
        if self.one_in(2) {
            phone.frame(self.rng.u64(..100));
        }
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    fn any<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    fn number(&mut self, usual: f32) -> f32 {
        match self.rng.u32(..20) {
            0 => self.any(&ODD_NUMBERS),
            1 => f32::from_bits(self.rng.u32(..)),
            _ => usual * self.rng.f32(),
        }
    }

    fn place(&mut self) -> (f32, f32) {
        (self.number(SIZE_PX.0 as f32), self.number(SIZE_PX.1 as f32))
    }

    /// One side stays small, since a driver would take gigabytes over two large ones.
    fn odd_size(&mut self) -> (u32, u32) {
        let (odd, small) = (self.any(&ODD_SIDES_PX), self.any(&[0, 1, 30]));
        self.any(&[(odd, small), (small, odd), (SIZE_PX.1, SIZE_PX.0)])
    }

    fn text(&mut self) -> String {
        self.any(&ODD_TEXTS).repeat(self.any(&[1, 1, 1, 9, 4000]))
    }

    /// Presses the less used of two random controls, so that rare pages are reached.
    fn press(&mut self, phone: &Phone, screen: &Screen) {
        let controls = controls(screen).into_iter().map(|it| (it.id, &it.label));
        let cards = cards(screen).filter_map(|it| Some((it.id?, &it.title)));
        let all = Vec::from_iter(controls.chain(cards));
        if all.is_empty() || self.one_in(30) {
            return phone.send(Input::Press { id: self.stale_id });
        }
        let counter =
            |label| BuildHasherDefault::<DefaultHasher>::new().hash_one(label) as usize % COUNTERS;
        let few = [(); 2].map(|()| self.any(&all));
        let (id, label) = few
            .into_iter()
            .min_by_key(|it| self.presses[counter(it.1)])
            .unwrap();
        self.presses[counter(label)] += 1;
        self.stale_id = id;
        phone.send(Input::Press { id });
        let portrait = screen.pages.last().and_then(|it| it.portrait.as_ref());
        let minimap = screen.hud.as_ref().and_then(|it| it.minimap.as_ref());
        if self.one_in(20) {
            let picture = portrait
                .map(|it| it.picture)
                .or(minimap.map(|it| it.picture));
            phone.engine.picture(picture.unwrap_or(id));
        }
    }

    fn fill_in(&mut self, phone: &Phone, screen: &Screen) {
        let is_input = |it: &&PageRow| {
            matches!(
                it,
                PageRow::Slider { .. } | PageRow::Timeline { .. } | PageRow::Field { .. }
            )
        };
        match self
            .rng
            .choice(Vec::from_iter(rows(screen).iter().filter(is_input)))
        {
            Some(
                &(PageRow::Slider {
                    id, last_position, ..
                }
                | PageRow::Timeline {
                    id, last_position, ..
                }),
            ) => {
                let usual = self.rng.u32(..=last_position);
                let position = self.any(&[usual, usual, usual, 0, u32::MAX]);
                phone.send(Input::Slide { id, position });
                if !self.one_in(4) {
                    phone.send(Input::LetGo { id });
                }
            }
            Some(&PageRow::Field { id, .. }) => phone.send(Input::Edit {
                id,
                text: self.text(),
            }),
            _ => self.press(phone, screen),
        }
    }

    /// Whether or not it suits the screen.
    fn touch(&mut self, phone: &Phone) {
        let ((x, y), id) = (self.place(), self.any(&[0, 1, 2, u32::MAX]));
        let (by_x, by_y) = (x - SIZE_PX.0 as f32 / 2.0, y - SIZE_PX.1 as f32 / 2.0);
        phone.send(match self.rng.u32(..16) {
            0 => Input::Touch,
            1 | 2 => Input::Pan { by_x, by_y },
            3 => Input::Fling {
                x_per_second: by_x * 9.0,
                y_per_second: by_y * 9.0,
            },
            4 | 5 => Input::Pinch {
                x,
                y,
                factor: self.number(3.0),
            },
            6 => Input::DoubleTap { x, y },
            7 => Input::Locate {
                across: self.number(1.0),
                down: self.number(1.0),
            },
            8 => Input::Draw { x, y },
            9 if self.rng.bool() => Input::EndStroke,
            9 => Input::CancelStroke,
            10 => Input::Thumb { id, x, y },
            11 => Input::Lift { id },
            _ => Input::Tap { x, y },
        });
    }

    fn draw(&mut self, phone: &Phone) {
        for _ in 0..self.rng.u32(1..5) {
            let (x, y) = self.place();
            phone.send(Input::Draw { x, y });
        }
        match self.rng.u32(..8) {
            0 => {}
            1 => phone.send(Input::CancelStroke),
            _ => phone.send(Input::EndStroke),
        }
    }

    fn swim(&mut self, phone: &Phone, screen: &Screen) {
        let guide = screen.dive.iter().flat_map(|it| it.map_actions.first());
        let guide = guide.map(|it| it.id).next().filter(|_| !self.one_in(3));
        for _ in 0..4 {
            let ((x, y), id) = (self.place(), self.rng.u32(..2));
            phone.send(guide.map_or(Input::Thumb { id, x, y }, |id| Input::Press { id }));
            phone.frame(400);
            phone.look();
        }
        (0..2).for_each(|id| phone.send(Input::Lift { id }));
    }

    fn wait(&mut self, phone: &Phone) {
        for _ in 0..4 {
            phone.frame(self.any(&[1000, 1000, 30_000]));
            phone.settled();
        }
    }

    fn system_event(&mut self, phone: &Phone) {
        match self.rng.u32(..16) {
            0..3 => {
                phone.send(Input::SetVisible { visible: false });
                phone.engine.finish_saving(self.any(&[0, 5, u32::MAX]));
                self.touch(phone);
                phone.send(Input::SetVisible { visible: true });
            }
            3 => phone.send(Input::SetVisible {
                visible: !self.one_in(4),
            }),
            4 => phone.send(Input::Checkpoint),
            5 => phone.send(Input::LowMemory),
            6 | 7 => phone.send(Input::SetConditions {
                hot: self.one_in(5),
                saving_battery: self.one_in(5),
                reduced_motion: self.one_in(5),
            }),
            8..11 => {
                let (width_px, height_px) = self.odd_size();
                phone.send(Input::Resize {
                    width_px,
                    height_px,
                    density: self.number(4.0),
                });
                let room = Room {
                    width_dp: self.number(1400.0),
                    height_dp: self.number(1400.0),
                    has_large_text: self.rng.bool(),
                };
                phone.send(Input::SetRoom { room });
                self.touch(phone);
                phone.frame(16);
                phone.send(RESIZE);
            }
            11 => phone.send(Input::Exported {
                problem: self.rng.bool().then(|| self.text()),
            }),
            12 => phone.send(Input::ImportFailed {
                problem: self.text(),
            }),
            13 => phone.send(Input::Pasted { text: self.text() }),
            14 => phone.paste(),
            _ => {
                _ = phone
                    .display
                    .draw(&phone.engine, self.rng.u64(..=phone.nanos.load(Relaxed)))
            }
        }
    }

    fn change_surface(&mut self, phone: &Phone) {
        phone.events.fetch_add(1, Relaxed);
        let note = |what| phone.coverage.lock().unwrap().note(what);
        let mut window = phone.window.lock().unwrap();
        let Some(old) = window.take() else {
            return match self.rng.u32(..8) {
                0 => phone.display.attach(),
                1 => phone.display.attach_layer(0),
                2..5 => phone.display.detach(),
                _ => phone.attach(window.insert(Window::open(0, SIZE_PX))),
            };
        };
        if old.is_painted() {
            note("surface drawn to");
        }
        match self.rng.u32(..4) {
            0 => {
                let (width_px, height_px) = self.odd_size();
                phone.display.resize(width_px, height_px);
                phone.frame(16);
                phone.attach(window.insert(old));
            }
            1 => {
                note("surface lost unannounced");
                old.destroy();
                phone.frame(16);
                if !self.one_in(3) {
                    phone.display.detach();
                }
            }
            _ => {
                note("surface taken away");
                phone.display.detach();
                old.destroy();
            }
        }
    }

    fn import(&mut self, phone: &Phone) {
        phone.events.fetch_add(1, Relaxed);
        let mut file = match self.rng.u32(..4) {
            0 => phone.last_export.lock().unwrap().clone(),
            _ => self.any(&SAVES).to_vec(),
        };
        if self.one_in(4) {
            file.truncate(self.rng.usize(..=file.len()));
        }
        let mut pieces = VecDeque::from_iter(file.chunks(5000).map(|it| Ok(it.to_vec())));
        if self.one_in(8) {
            pieces.insert(
                pieces.len() / 2,
                Err(SourceError::Unreadable {
                    reason: self.text(),
                }),
            );
        }
        phone
            .engine
            .import_save(&self.text(), Box::new(Pieces(pieces.into())));
    }
}
