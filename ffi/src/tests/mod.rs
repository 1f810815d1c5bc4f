//! The facade under abuse, with real surfaces. The Kotlin and Swift tests cover its ordinary use.

mod footprint;
mod monkey;
mod phone;
mod reach;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use footprint::Footprint;
use monkey::Monkey;
use phone::Phone;

use crate::logging::{LogSink, forward_log};
use crate::source::{ByteSource, SourceError};

/// No event for this long is a deadlock.
const PATIENCE: Duration = Duration::from_secs(180);

/// On any thread, whether or not the app catches them.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct PanicWatch;

impl LogSink for PanicWatch {
    fn write(&self, message: String, _is_problem: bool) {
        if message.contains("panicked at") {
            eprintln!("{message}");
            PANICS.lock().unwrap().push(message);
        }
    }
}

fn panics() -> Vec<String> {
    PANICS.lock().unwrap().clone()
}

struct Troop {
    phone: Arc<Phone>,
    monkeys: [Arc<Mutex<Monkey>>; 2],
}

impl Troop {
    fn new(seed: u64) -> Self {
        forward_log(Box::new(PanicWatch));
        Self {
            phone: Arc::new(Phone::launch()),
            monkeys: [seed, !seed].map(|it| Arc::new(Monkey::new(it).into())),
        }
    }

    /// Lets both loose until the count of events is reached, and then tidies up.
    fn play_until(&self, events: u64) {
        self.watch(&self.monkeys.clone().map(|monkey| {
            let phone = Arc::clone(&self.phone);
            thread::spawn(move || {
                while phone.events.load(Relaxed) < events {
                    monkey.lock().unwrap().act(&phone);
                }
            })
        }));
        let phone = Arc::clone(&self.phone);
        self.watch(&[thread::spawn(move || phone.tidy_up())]);
    }

    fn watch(&self, threads: &[JoinHandle<()>]) {
        let (mut events, mut since) = (0, Instant::now());
        loop {
            let is_done = threads.iter().all(JoinHandle::is_finished);
            assert_eq!(panics(), [""; 0], "after {events} events");
            if is_done {
                return;
            }
            let now = self.phone.events.load(Relaxed);
            if std::mem::replace(&mut events, now) != now {
                since = Instant::now();
            }
            assert!(since.elapsed() < PATIENCE, "stuck after {events} events");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

struct Trap;

impl ByteSource for Trap {
    fn read(&self) -> Result<Vec<u8>, SourceError> {
        panic!("a planted fault")
    }
}

#[test]
fn two_monkeys_cause_no_panic_and_no_deadlock() {
    let troop = Troop::new(8);
    troop.play_until(2000);
    let reach = troop.phone.reach.lock().unwrap();
    assert!(reach.kinds() >= 15, "{reach}");

    troop.phone.engine.import_save("trap", Box::new(Trap));
    assert_eq!(panics().len(), 1, "a panic that the app catches is seen");
}

#[test]
fn a_lost_window_is_explained_and_the_next_is_drawn_to() {
    let phone = Phone::launch();
    phone.painted_window(300).destroy();
    let is_explained = || {
        phone
            .look()
            .pages
            .iter()
            .any(|it| it.title == "The map cannot be drawn")
    };
    phone.draw_until(is_explained);
    assert!(phone.display.has_device(), "only the window was lost");
    phone.send(grows_game::app::Input::Back);
    phone.painted_window(300);
}

#[test]
#[ignore = "it takes minutes: run `cargo xtask monkey`"]
fn a_long_siege_reaches_everywhere_and_leaves_nothing_behind() {
    let seed = std::env::var("GROWS_SEED").map_or(1, |it| it.parse().expect("a seed is a number"));
    let troop = Troop::new(seed);
    let rests = Vec::from_iter((1..=20).map(|round| {
        troop.play_until(round * 5000);
        let footprint = Footprint::now();
        println!(
            "{:>7} events: {footprint:?}",
            troop.phone.events.load(Relaxed)
        );
        footprint
    }));
    let reach = troop.phone.reach.lock().unwrap();
    println!("{reach}");
    assert_eq!(reach.missed(), [""; 0]);

    // The first quarter fills the caches. A leak raises the floor, where chance does not.
    let growth = |measure: fn(&Footprint) -> usize| {
        let least = |rests: &[Footprint]| rests.iter().map(measure).min().unwrap();
        least(&rests[15..]).saturating_sub(least(&rests[5..10]))
    };
    assert!(growth(|it| it.heap_kb) < 256 && growth(|it| it.resident_kb) < 32 * 1024);
    assert_eq!(
        (growth(|it| it.threads), growth(|it| it.open_files)),
        (0, 0)
    );
}
