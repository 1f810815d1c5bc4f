//! The whole app but its widgets: menus, saved worlds, scores and settings around one game.
//!
//! A shell sends [`Input`]s, draws [`Frame`]s and shows the [`Screen`]. Both phone apps therefore
//! have the same pages and the same behaviour.

mod actions;
mod arrival;
mod autosave;
mod backup;
mod bearings;
mod clerk;
mod codes;
mod designs;
mod desk;
mod desktop;
mod dials;
mod diving;
#[cfg(test)]
mod faults;
mod framing;
mod graphics;
mod hints;
mod image;
mod input;
mod library;
mod names;
mod navigation;
mod news;
mod office;
mod pages;
mod presets;
mod profile;
mod profile_file;
mod profile_format;
mod questing;
mod reception;
mod reporting;
mod resolution;
mod rewinding;
mod screen;
mod shopping;
mod sizes;
mod sounds;
mod toolbox;
mod tutorial;

use std::io::{self, BufReader, Read};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

#[doc(hidden)]
pub use desktop::WorldKey;
pub use graphics::Graphics;
pub use input::{DeviceFacts, Input};
#[doc(hidden)]
pub use presets::{PRESETS, Preset};
pub use screen::{
    Ambience, Banner, Card, Chart, Connector, Control, DiveHud, Emblem, Emphasis, Errand, Gauge,
    Glyph, Goal, Hud, Legend, Line, MapLabel, Minimap, Page, PageLayout, PageRow, Portrait, Recipe,
    Screen, Series, Stars, Tray, Update,
};
#[doc(hidden)]
pub use sizes::{DEFAULT_SIDE, SMALLEST_SIDE};

use crate::save::SaveError;
use crate::save::container::read_up_to;
use crate::save::zipped::ZIP_MAGIC;
use crate::simulation::catching_panics;
use crate::text::Phrase;
use crate::{Frame, Game};
use arrival::Arrival;
use backup::Backup;
use clerk::{Chore, Clerk, Import};
use desk::Desk;
use library::Library;
use navigation::Place;
use office::Office;

/// Keep one for the life of the process. Any thread may call it, and no call panics.
///
/// It starts hidden, and opens the world that was in play, or the tutorial on a first launch.
pub struct App {
    office: Arc<Office>,
    games: [Arc<Game>; 2],
    library: Library,
    graphics: Graphics,
    clerk: Option<JoinHandle<()>>,
}

impl App {
    /// `wake` is called, on any thread, when there is something new. It should only schedule a
    /// call of [`App::frame`] and then [`App::update`].
    pub fn new(facts: &DeviceFacts, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let wake = Arc::new(wake);
        let game_on = |threads| {
            let wake = Arc::clone(&wake);
            Game::new(threads, move || wake()).map(Arc::new)
        };
        let games = [game_on(Game::suggested_threads())?, game_on(1)?];
        let (library, graphics) = (Library::new(facts), Graphics::new(facts));
        let desk = Desk::new(games.clone(), facts.memory_bytes, &graphics);
        let office = Arc::new(Office::new(desk, move || wake()));
        let clerk = Clerk::new(&office, games.clone(), facts);
        let clerk = grows_threads::spawn("clerk", || clerk.run())?;
        Ok(Self {
            office,
            games,
            library,
            graphics,
            clerk: Some(clerk),
        })
    }

    pub fn send(&self, input: Input) {
        self.office.change(|desk| desk.take(input));
    }

    /// Moves on to `now`, which is read from any steady clock. `None` means that this refresh is
    /// to be let pass, to spare the device: ask again at the next.
    pub fn frame(&self, now: Duration) -> Option<Frame> {
        self.office.quietly(|desk| desk.frame(now)).flatten()
    }

    pub fn update(&self) -> Update {
        let update = self.office.quietly(Desk::update);
        update.unwrap_or(Update {
            screen: None,
            errands: Vec::new(),
        })
    }

    /// The PNG or JPEG file of a picture on the screen.
    pub fn picture(&self, id: u64) -> Option<Vec<u8>> {
        let image = self.office.lock().images.get(&id)?.clone();
        catching_panics(|| image.to_file()).ok()?
    }

    /// Adds a save to the player's worlds, or merges a zip file of saves or a backup. It reads on
    /// the caller's thread; the outcome is shown.
    pub fn import(&self, file_name: &str, file: impl Read) {
        let is_unasked = self.office.lock().places.last() != Some(&Place::Worlds);
        let received =
            catching_panics(|| self.receive(file_name, file).map_err(|it| it.to_string()));
        self.office.change(|desk| match received {
            Ok(Ok(import)) => desk.chores.push_back(Chore::Import { import, is_unasked }),
            Ok(Err(cause)) => desk.complain(Phrase::ImportFailed, &cause),
            Err(cause) => desk.fail(&cause),
        });
    }

    fn receive(&self, file_name: &str, file: impl Read) -> Result<Import, SaveError> {
        let mut file = BufReader::new(file);
        let start = read_up_to(&mut file, ZIP_MAGIC.len() as u32)?;
        let file = start.chain(file);
        Ok(match start == ZIP_MAGIC {
            true => Import::Backup(Box::new(Backup::receive(&self.library, file)?)),
            false => Import::World(Arrival::receive(&self.library, file_name, file)?),
        })
    }

    /// Waits at most this long for what is being written, and says whether it all is.
    pub fn finish_saving(&self, timeout: Duration) -> bool {
        self.office.wait_for_chores(timeout)
    }

    /// Waits until all that was asked for is done, and the minutes that are due are played.
    pub fn settle(&self) {
        self.office.wait_for_chores(Duration::MAX);
        self.games.iter().for_each(|game| game.settle());
    }

    pub fn graphics(&self) -> &Graphics {
        &self.graphics
    }

    /// Call before the first frame, where the system says how the last process ended. Only a crash in native
    /// code while a driver had a window counts against it: a swipe from Recents or a lack of memory does not.
    pub fn recall_last_exit(&self, was_native_crash: bool) {
        self.graphics.recall_last_exit(was_native_crash);
        let is_compatible = self.graphics.is_compatible();
        self.office
            .change(|desk| desk.compatible_graphics = is_compatible);
    }

    /// Tells the player that the map cannot be drawn.
    pub fn report_no_graphics(&self, cause: &str) {
        let place = Place::NoGraphics(cause.to_owned());
        self.office.change(|desk| desk.interrupt(place));
    }
}

/// Finishes the chores that were asked for, and saves nothing more.
impl Drop for App {
    fn drop(&mut self) {
        self.office.quietly(Desk::close);
        if self.clerk.take().is_some_and(|it| it.join().is_err()) {
            log::error!("the clerk's thread had died");
        }
    }
}
