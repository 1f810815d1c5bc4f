//! An app in a process of its own is killed while it saves.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::keepsakes::{KEEPSAKES, Keepsake, copy_folder, this_test_under};
use crate::phone::Phone;

/// Makes a run of the test the victim. Holds a keepsake's name, a space and a folder.
const VICTIM: &str = "GROWS_VICTIM";
const READY: &str = "the save waits for the end of input";
const FINISHED: &str = "the save has finished";

#[test]
fn a_kill_during_any_save_leaves_the_old_or_the_new() {
    kill_during_saves(1);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills_each_leave_the_old_or_the_new() {
    kill_during_saves(200_usize.div_ceil(KEEPSAKES.len()));
}

fn kill_during_saves(kills_each: usize) {
    if let Ok(order) = env::var(VICTIM) {
        let (name, folder) = order.split_once(' ').unwrap();
        let mut phone = Phone::launch_at(Path::new(folder));
        let input = (Keepsake::named(name).change)(&mut phone);
        println!("{READY}");
        io::read_to_string(io::stdin()).unwrap();
        phone.app.send(input);
        phone.app.settle();
        return println!("{FINISHED}");
    }
    let mut dice = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for keepsake in &KEEPSAKES {
        let original = keepsake.prepared();
        let attempt = |cue| {
            let folder = tempfile::tempdir().unwrap();
            copy_folder(original.path(), folder.path());
            let save = save_in_a_process(keepsake, folder.path(), cue);
            (save, keepsake.kept_in(folder.path()))
        };
        let (whole, new) = attempt(Progress::NEVER);
        let whole = whole.expect("a whole save");
        let mut outcomes = Vec::new();
        while outcomes.len() < kills_each {
            // Files change in a small part of a save's time, so most kills go by them.
            let share = f64::from(dice.next_u32()) / f64::from(u32::MAX);
            let mut cue = Progress::NEVER;
            match dice.next_u32() % 4 {
                0 => cue.time = whole.time.mul_f64(share),
                _ => cue.changes = 1 + (f64::from(whole.changes) * share) as u32,
            }
            // One that comes too late does not count.
            if let (None, kept) = attempt(cue) {
                outcomes.push(kept);
            }
        }
        let old = keepsake.kept_in(original.path());
        let [olds, news] =
            [&old, &new].map(|it| outcomes.iter().filter(|&kept| kept == it).count());
        println!("{}: {olds} old, {news} new", keepsake.name);
        assert!(
            old != new && olds + news == kills_each,
            "{old}, {new}: {outcomes:?}"
        );
    }
}

/// How far a save has come.
#[derive(Clone, Copy, Default)]
struct Progress {
    time: Duration,
    /// That were seen in the names or sizes of its files.
    changes: u32,
}

impl Progress {
    const NEVER: Self = Self {
        time: Duration::MAX,
        changes: u32::MAX,
    };
}

/// Kills it as soon as either part of `cue` is reached. `None` if that cut the save short.
fn save_in_a_process(keepsake: &Keepsake, folder: &Path, cue: Progress) -> Option<Progress> {
    let order = format!("{VICTIM}={} {}", keepsake.name, folder.display());
    let mut launcher = Command::new("env");
    let launcher = this_test_under(launcher.arg(order)).stdout(Stdio::piped());
    let mut victim = launcher.stdin(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    let mut hears = move |words| lines.any(|line| line.unwrap().ends_with(words));
    assert!(hears(READY));
    let finish = thread::spawn(move || hears(FINISHED));

    let (mut progress, mut files, begun) = (Progress::default(), files_in(folder), Instant::now());
    drop(victim.stdin.take());
    while !finish.is_finished() && progress.time < cue.time && progress.changes < cue.changes {
        let now = files_in(folder);
        progress.changes += u32::from(now != files);
        (files, progress.time) = (now, begun.elapsed());
    }
    victim.kill().unwrap();
    victim.wait().unwrap();
    finish.join().unwrap().then_some(progress)
}

/// With their sizes. Any may vanish while it is being listed.
fn files_in(folder: &Path) -> Vec<(PathBuf, u64)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.metadata() {
            Ok(facts) if facts.is_dir() => files.extend(files_in(&entry.path())),
            Ok(facts) => files.push((entry.path(), facts.len())),
            Err(_) => {}
        }
    }
    files
}
