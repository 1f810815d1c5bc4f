//! A shell around the real app and renderer, with a clock that the benchmark turns.
//!
//! `cargo xtask bench gpu` also builds this file against version 0.1.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grows_tests::staging::settings;
use tempfile::TempDir;

use crate::api::{App, Control, Frame, Input, OffscreenTarget, Screen, code, new_app};

pub(crate) const WIDTH_PX: u32 = 1440;
pub(crate) const HEIGHT_PX: u32 = 3200;
const DENSITY: f32 = 3.5;
/// A new world opens at this zoom.
pub(crate) const CLOSE_PX: f64 = 16.0 * DENSITY as f64;
/// The camera stops short of it, with the whole map in view.
pub(crate) const FARTHEST_PX: f64 = 0.01;
/// Spares a software driver the pixels. The calls and the uploads follow the camera, and are the same.
pub(crate) const TOKEN_TARGET_PX: (u32, u32) = (8, 8);
pub(crate) const WARMING_MINUTES: u32 = 40;
const REFRESH: Duration = Duration::from_nanos(16_666_667);
const MINUTE: Duration = Duration::from_millis(250);

pub(crate) struct Phone {
    pub app: App,
    pub display: OffscreenTarget,
    pub screen: Screen,
    pub screen_px: (u32, u32),
    now: Duration,
    wakes: Arc<AtomicU32>,
    _folder: TempDir,
}

impl Phone {
    /// Playing a scattered world at 1×.
    pub(crate) fn playing(mode: &str, side: u32, target_px: (u32, u32)) -> Result<Self> {
        Self::playing_on((WIDTH_PX, HEIGHT_PX), mode, side, target_px)
    }

    /// The same, on a screen of any size. It is always as wide in the hand.
    pub(crate) fn playing_on(
        screen_px: (u32, u32),
        mode: &str,
        side: u32,
        target_px: (u32, u32),
    ) -> Result<Self> {
        let mut phone = Self::launch(screen_px, target_px)?;
        let changes = format!("mode={mode} width={side} height={side} start=scattered seed=2027");
        let text = code::encode(&settings(&changes));
        phone.send(Input::Pasted { text });
        phone.press(|screen| screen.pages.last()?.actions.last())?;
        phone.skip_minutes(WARMING_MINUTES + 1)?;
        let minute = phone.minute()?;
        ensure!(minute == WARMING_MINUTES, "the clock stopped at {minute}");
        Ok(phone)
    }

    /// Plays them at 1×, and draws nothing.
    pub(crate) fn skip_minutes(&mut self, minutes: u32) -> Result<()> {
        for _ in 0..minutes {
            self.now += MINUTE;
            self.frame()?;
            self.settle();
        }
        Ok(())
    }

    fn launch(screen_px: (u32, u32), target_px: (u32, u32)) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().to_string_lossy().into_owned();
        let wakes = Arc::<AtomicU32>::default();
        let count = Arc::clone(&wakes);
        let app = new_app(path, 12 << 30, move || {
            _ = count.fetch_add(1, Ordering::SeqCst)
        })?;
        let mut phone = Self {
            screen: app.update().screen.context("no first screen")?,
            app,
            display: OffscreenTarget::new(target_px.0, target_px.1)?,
            screen_px,
            now: Duration::ZERO,
            wakes,
            _folder: folder,
        };
        phone.send(Input::Resize {
            width_px: screen_px.0,
            height_px: screen_px.1,
            density: DENSITY * screen_px.0 as f32 / WIDTH_PX as f32,
        });
        phone.send(Input::SetVisible { visible: true });
        Ok(phone)
    }

    /// How often the app has asked for a frame.
    pub(crate) fn wakes(&self) -> u32 {
        self.wakes.load(Ordering::SeqCst)
    }

    pub(crate) fn frame(&self) -> Result<Frame> {
        self.app.frame(self.now).context("the frame was let pass")
    }

    pub(crate) fn minute(&self) -> Result<u32> {
        Ok(self.frame()?.scene.context("no world")?.minute())
    }

    /// Keeps the clock ahead of the world, and waits for nothing else.
    pub(crate) fn play_until(&mut self, minute: u32) -> Result<()> {
        while self.minute()? < minute {
            self.now += REFRESH;
            self.update();
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }

    pub(crate) fn next_frame(&mut self) -> Result<Frame> {
        // Behind Home, every other refresh is let pass.
        let refresh = |_| {
            self.now += REFRESH;
            self.app.frame(self.now)
        };
        (0..2).find_map(refresh).context("two frames were let pass")
    }

    /// What a shell does at a refresh. Returns the bytes uploaded, and whether another is wanted.
    pub(crate) fn draw(&mut self) -> Result<(u64, bool)> {
        let frame = self.next_frame()?;
        let bytes = self.display.draw(&frame.drawable().context("no world")?)?;
        Ok((bytes, frame.wants_another))
    }

    /// What a shell does after each frame.
    pub(crate) fn update(&mut self) {
        if let Some(screen) = self.app.update().screen {
            self.screen = screen;
        }
    }

    pub(crate) fn settle(&mut self) {
        self.app.settle();
        self.update();
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.app.send(input);
        self.settle();
    }

    pub(crate) fn press(&mut self, find: impl Fn(&Screen) -> Option<&Control>) -> Result<()> {
        let id = find(&self.screen).context("no such control")?.id;
        self.send(Input::Press { id });
        Ok(())
    }

    pub(crate) fn zoom_to(&mut self, cell_px: f64) -> Result<()> {
        self.send(Input::Pinch {
            x: self.screen_px.0 as f32 / 2.0,
            y: self.screen_px.1 as f32 / 2.0,
            factor: (cell_px / self.frame()?.camera.cell_px) as f32,
        });
        Ok(())
    }

    /// Dives, and holds a thumb to the right.
    pub(crate) fn dive(&mut self) -> Result<()> {
        self.press(|screen| screen.hud.as_ref()?.shortcuts.first())?;
        ensure!(self.screen.dive.is_some(), "the dive was refused");
        for x in [200.0, 400.0] {
            let y = 0.75 * self.screen_px.1 as f32;
            self.send(Input::Thumb { id: 0, x, y });
        }
        Ok(())
    }
}
