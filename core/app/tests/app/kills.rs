//! An app in a process of its own is killed while it saves.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use grows_session::Scheduling;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::phone::Phone;
use crate::save_cases::{SAVE_CASES, SaveCase, copy_folder, this_test_under};

/// Set for the child process that is killed. Holds a case's name, a space and a folder.
const CHILD: &str = "GROWS_SAVING_CHILD";
const READY: &str = "the save waits for the end of input";
const FINISHED: &str = "the save has finished";

#[test]
fn a_kill_during_any_save_leaves_the_old_or_the_new() {
    kill_during_saves(1);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills_each_leave_the_old_or_the_new() {
    kill_during_saves(200_usize.div_ceil(SAVE_CASES.len()));
}

fn kill_during_saves(kills_each: usize) {
    if let Ok(variable) = env::var(CHILD) {
        let (name, folder) = variable.split_once(' ').unwrap();
        let mut phone = Phone::launch_at(Path::new(folder), Scheduling::Threads);
        let input = (SaveCase::named(name).change)(&mut phone);
        println!("{READY}");
        io::read_to_string(io::stdin()).unwrap();
        phone.app.send(input);
        phone.app.settle();
        return println!("{FINISHED}");
    }
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for case in &SAVE_CASES {
        let original = case.prepared();
        let attempt = |kill_at| {
            let folder = tempfile::tempdir().unwrap();
            copy_folder(original.path(), folder.path());
            let save = save_in_a_process(case, folder.path(), kill_at);
            (save, case.kept_in(folder.path()))
        };
        let (whole, new) = attempt(Progress::NEVER);
        let whole = whole.expect("a whole save");
        let mut outcomes = Vec::new();
        for _ in 0..100 * kills_each {
            if outcomes.len() == kills_each {
                break;
            }
            // Files change in a small part of a save's time, so most kills go by them.
            let share = f64::from(random.next_u32()) / f64::from(u32::MAX);
            let mut kill_at = Progress::NEVER;
            match random.next_u32() % 4 {
                0 => kill_at.time = whole.time.mul_f64(share),
                _ => kill_at.changes = 1 + (f64::from(whole.changes) * share) as u32,
            }
            // One that comes too late does not count.
            if let (None, kept) = attempt(kill_at) {
                outcomes.push(kept);
            }
        }
        let old = case.kept_in(original.path());
        let [olds, news] =
            [&old, &new].map(|it| outcomes.iter().filter(|&kept| kept == it).count());
        println!("{}: {olds} old, {news} new", case.name);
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

/// Kills it as soon as either part of `kill_at` is reached. `None` if that cut the save short.
fn save_in_a_process(case: &SaveCase, folder: &Path, kill_at: Progress) -> Option<Progress> {
    let variable = format!("{CHILD}={} {}", case.name, folder.display());
    let mut launcher = Command::new("env");
    let launcher = this_test_under(launcher.arg(variable)).stdout(Stdio::piped());
    let mut child = launcher.stdin(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut hears = move |words| lines.any(|line| line.unwrap().ends_with(words));
    assert!(hears(READY));
    let finish = thread::spawn(move || hears(FINISHED));

    let (mut progress, mut files, begun) = (Progress::default(), files_in(folder), Instant::now());
    drop(child.stdin.take());
    while !finish.is_finished()
        && progress.time < kill_at.time
        && progress.changes < kill_at.changes
    {
        assert!(
            begun.elapsed() < Duration::from_secs(120),
            "the save never ended"
        );
        let now = files_in(folder);
        progress.changes += u32::from(now != files);
        (files, progress.time) = (now, begun.elapsed());
    }
    child.kill().unwrap();
    child.wait().unwrap();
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
