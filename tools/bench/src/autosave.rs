//! How long an autosave holds up a real game's minutes and its camera.

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use grows_save::{Contents, SavePlace};
use grows_session::{
    Message, RewindStore, Scheduling, ScreenPoint, SeekTarget, Session, SnapshotFolder, Source,
};
use grows_sim::{Command, Workers, World};
use grows_tests::staging::world;

use crate::Verdicts;
use crate::rounds::Rounds;

/// A scattered world is fullest in its first early afternoon.
const AFTERNOON: u32 = 420;
/// By then its minutes are at their quickest, and most of its walls are worn.
const NIGHT: u32 = 1300;
/// The side, the start, and the minutes at which to save. Cradles leave most of a map empty.
const CASES: [(u32, &str, &[u32]); 5] = [
    (256, "scattered", &[AFTERNOON, NIGHT]),
    (1024, "scattered", &[AFTERNOON, NIGHT]),
    (2048, "scattered", &[AFTERNOON, NIGHT]),
    (4096, "scattered", &[AFTERNOON, NIGHT]),
    (4096, "cradles", &[AFTERNOON]),
];
const ROUNDS: usize = 3;
const PLAIN_MINUTES: usize = 7;
/// Half a frame at 120 Hz.
const LONGEST_FRAME_MS: f64 = 4.0;

pub(crate) fn measure(verdicts: &mut Verdicts) -> Result<()> {
    let (growers, players) = (
        Workers::new(2)?,
        Workers::new(Session::suggested_threads())?,
    );
    println!("Threads for minutes: {}", Session::suggested_threads());
    for mode in ["classic", "wild"] {
        for (side, start, minutes) in CASES {
            let map = format!("mode={mode} width={side} height={side} start={start}");
            let mut world = world(&map);
            for &minute in minutes {
                while world.minute() < minute {
                    world.tick(&growers);
                }
                println!("{mode}, {side}×{side}, {start}, minute {minute}");
                measure_one(&mut world, &players, verdicts)?;
            }
        }
    }
    Ok(())
}

fn measure_one(world: &mut World, workers: &Workers, verdicts: &mut Verdicts) -> Result<()> {
    let ticks = (0..PLAIN_MINUTES).map(|_| milliseconds_of(|| _ = world.tick(workers)));
    let tick_ms = Rounds::from_iter(ticks).median();
    let folder = tempfile::tempdir()?;
    let mut shell = Shell::with(world, folder.path())?;

    let [mut holds, mut frames, mut saves]: [Rounds; 3] = Default::default();
    for _ in 0..ROUNDS {
        let plain_ms = Rounds::from_iter((0..PLAIN_MINUTES).map(|_| shell.step())).median();
        shell.session.settle();
        shell.longest_frame_ms = 0.0;
        let started = Instant::now();
        let longest_ms = shell.step_through_a_save()?;
        saves.add(started.elapsed().as_secs_f64());
        holds.add(longest_ms - plain_ms);
        frames.add(shell.longest_frame_ms);
    }

    let (hold_ms, allowed_ms) = (holds.median(), f64::max(50.0, 5.0 * tick_ms));
    let ticks = hold_ms / tick_ms;
    verdicts.judge(
        hold_ms <= allowed_ms,
        &format!("  Minutes wait {hold_ms:.0} ms, or {ticks:.1} ticks of {tick_ms:.1} ms"),
        &format!("{allowed_ms:.0} ms"),
    );
    let frame_ms = frames.median();
    verdicts.judge(
        frame_ms <= LONGEST_FRAME_MS,
        &format!("  The longest pan and frame take {frame_ms:.2} ms"),
        &format!("{LONGEST_FRAME_MS} ms"),
    );
    let cells = f64::from(world.width() * world.height());
    println!(
        "  Saving takes {:.2} s and {:.1} bytes a cell, and loading {:.2} s",
        saves.median(),
        shell.place.path().metadata()?.len() as f64 / cells,
        milliseconds_of(|| _ = shell.place.load()) / 1e3,
    );
    if world.mode() == grows_sim::Mode::Wild {
        shell.time_a_command_and_its_undo();
    }
    Ok(())
}

fn milliseconds_of(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

/// A paused game on a phone's screen, with its snapshots in a folder, as the apps have it.
struct Shell {
    session: Arc<Session>,
    place: SavePlace,
    started: Instant,
    pan_px: f64,
    longest_frame_ms: f64,
}

impl Shell {
    fn with(world: &World, folder: &Path) -> Result<Self> {
        let place = SavePlace::Slot {
            folder: folder.join("worlds"),
            slot: 1,
        };
        place.save(Contents::of(world, None))?;
        let session = Session::new(Session::suggested_threads(), Scheduling::Threads, || {})?;
        session.send(Message::Resize {
            width_px: 1080,
            height_px: 2400,
            density: 2.625,
        });
        let store = RewindStore {
            snapshot_folder: Some(SnapshotFolder {
                folder: folder.join("rewind"),
                slot: 1,
            }),
            ..RewindStore::default()
        };
        let opened = session.open(Source::Load(place.clone()), store).wait();
        ensure!(opened.is_ok(), "the world did not open: {opened:?}");
        session.send(Message::Pause);
        session.settle();
        Ok(Self {
            session: Arc::new(session),
            place,
            started: Instant::now(),
            pan_px: 1.0,
            longest_frame_ms: 0.0,
        })
    }

    fn minute(&self) -> Option<u32> {
        self.session.view().world.map(|it| it.minute)
    }

    /// The milliseconds until the next minute is shown. The camera moves all the while.
    fn step(&mut self) -> f64 {
        let minute = self.minute();
        milliseconds_of(|| {
            self.session.send(Message::Step);
            while self.minute() == minute {
                self.pan();
                sleep(Duration::from_millis(1));
            }
        })
    }

    /// Steps until a save is written, and returns the milliseconds of the longest step.
    fn step_through_a_save(&mut self) -> Result<f64> {
        let session = Arc::clone(&self.session);
        let saving = session.save(self.place.clone());
        thread::scope(|scope| {
            let waiter = scope.spawn(|| saving.wait());
            let mut longest_ms = self.step();
            while !waiter.is_finished() {
                longest_ms = longest_ms.max(self.step());
            }
            let saved = waiter.join();
            ensure!(matches!(saved, Ok(Ok(()))), "a save failed: {saved:?}");
            Ok(longest_ms)
        })
    }

    fn pan(&mut self) {
        self.pan_px = -self.pan_px;
        let by_px = ScreenPoint {
            x: self.pan_px,
            y: 0.0,
        };
        let taken_ms = milliseconds_of(|| {
            self.session.send(Message::Pan { by_px });
            self.session.frame(self.started.elapsed());
        });
        self.longest_frame_ms = self.longest_frame_ms.max(taken_ms);
    }

    /// Far enough from the last snapshot that the command has another taken.
    fn time_a_command_and_its_undo(&mut self) {
        (0..16).for_each(|_| self.session.send(Message::Step));
        self.session.settle();
        let time_until_undo_is = |message, is_offered| {
            let taken_ms = milliseconds_of(|| {
                self.session.send(message);
                let can_undo = || self.session.view().world.map(|it| it.timeline.can_undo);
                while can_undo() != Some(is_offered) {
                    sleep(Duration::from_millis(1));
                }
            });
            self.session.settle();
            taken_ms
        };
        let command_ms = time_until_undo_is(Message::Apply(Command::SetSun { percent: 90 }), true);
        let undo_ms = time_until_undo_is(Message::ConfirmSeek(SeekTarget::BeforeLastEdit), false);
        println!("  A first command shows in {command_ms:.0} ms, and its undo in {undo_ms:.0} ms");
    }
}
