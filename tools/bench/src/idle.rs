//! Frames and wake-ups while the game is paused and untouched. It reads Linux's `/proc`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use grows_session::{Message, RewindStore, Scheduling, Session, Source};
use grows_tests::staging::settings;
use grows_ui::Input;

use crate::Verdicts;
use crate::phone::{Phone, TOKEN_TARGET_PX};

/// Idle workers spin a little before they sleep.
const GRACE: Duration = Duration::from_millis(200);
/// A change is saved once, a few seconds later.
const AUTOSAVE: Duration = Duration::from_secs(4);
const WATCH: Duration = Duration::from_secs(5);
/// For glides and the camera to come to rest.
const MOST_TRAILING_FRAMES: u32 = 180;
const POOL_THREADS: usize = 4;

pub(crate) fn measure(verdicts: &mut Verdicts) -> Result<()> {
    let mut phone = Phone::playing("wild", 256, TOKEN_TARGET_PX)?;
    let before = switches()?;
    phone.press(|screen| Some(&screen.hud.as_ref()?.step))?;
    ensure!(
        switches()? != before,
        "a minute was played, yet no thread woke"
    );
    watch_phone(verdicts, "Paused on the map", &mut phone)?;

    phone.dive()?;
    phone.draw()?;
    phone.press(|screen| Some(&screen.dive.as_ref()?.menu))?;
    watch_phone(verdicts, "Paused in a dive", &mut phone)?;

    // Home's own world plays on, unless motion is reduced.
    phone.press(|screen| screen.pages.last()?.actions.first())?;
    ensure!(phone.draw()?.1, "Home's world stands still");
    phone.send(Input::SetVisible { visible: false });
    watch_phone(verdicts, "Off the screen", &mut phone)?;

    phone.send(Input::SetVisible { visible: true });
    phone.send(Input::SetConditions {
        hot: false,
        saving_battery: false,
        reduced_motion: true,
    });
    watch_phone(verdicts, "At Home with motion reduced", &mut phone)?;
    drop(phone);

    // On two cores an app has no pool.
    let session = Session::new(POOL_THREADS, Scheduling::Threads, || ())?;
    let source = Source::Generate(settings("width=512 height=512"));
    let opened = session.open(source, RewindStore::default()).wait();
    ensure!(opened.is_ok(), "the world did not open: {opened:?}");
    session.send(Message::Step);
    session.settle();
    watch(verdicts, "Paused with a pool of workers", || 0)
}

fn watch_phone(verdicts: &mut Verdicts, name: &str, phone: &mut Phone) -> Result<()> {
    for _ in 0..MOST_TRAILING_FRAMES {
        let wakes = phone.wakes();
        let (_, wants_another) = phone.draw()?;
        phone.settle();
        phone.display.finish()?;
        if wants_another {
            continue;
        }
        thread::sleep(AUTOSAVE);
        if phone.wakes() == wakes {
            return watch(verdicts, name, || phone.wakes() - wakes);
        }
    }
    bail!("{name}: frames go on being asked for")
}

fn watch(verdicts: &mut Verdicts, name: &str, frames_asked: impl Fn() -> u32) -> Result<()> {
    thread::sleep(GRACE);
    let before = switches()?;
    thread::sleep(WATCH);
    let after = switches()?;
    let mut woken = 0;
    for (task, count) in &after {
        let since = count - before.get(task).unwrap_or(&0);
        if since > 0 {
            let thread_name = fs::read_to_string(task.join("comm"))?;
            println!("{} switched {since} times", thread_name.trim());
        }
        woken += since;
    }
    let frames = frames_asked();
    let figure = format!(
        "{name}, for {WATCH:?}: {frames} frames asked for, and {woken} context switches among {} threads",
        after.len()
    );
    verdicts.judge(frames == 0 && woken == 0, &figure, "none");
    Ok(())
}

/// Those of every thread but this one, of both kinds.
fn switches() -> Result<BTreeMap<PathBuf, u64>> {
    let own = fs::read_link("/proc/thread-self").context("this needs Linux")?;
    let mut counts = BTreeMap::new();
    for task in fs::read_dir("/proc/self/task")? {
        let task = task?.path();
        if task.file_name() == own.file_name() {
            continue;
        }
        let status = fs::read_to_string(task.join("status"))?;
        let lines = status.lines();
        let numbers = lines.filter_map(|line| line.split_once("ctxt_switches:"));
        let count = numbers.map(|(_, number)| number.trim().parse::<u64>());
        counts.insert(task, count.sum::<Result<_, _>>()?);
    }
    Ok(counts)
}
