//! No command loses what was in a file, or what it has played.

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::folder::Folder;

pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_so() {
        assert!(Instant::now() < deadline, "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub(crate) fn send_signal(signal: i32, to: &Child) {
    let script = format!("kill -{signal} {}", to.id());
    assert!(
        Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

/// A run that would take days, once it has begun to play on its second thread.
fn endless_run(folder: &Folder, flags: &str) -> Child {
    let mut command = folder.command(&format!(
        "run a.grows --minutes 99000000 --threads 2 {flags}"
    ));
    let child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let threads = || {
        fs::read_dir(format!("/proc/{}/task", child.id()))
            .unwrap()
            .count()
    };
    wait_until("it plays", || threads() > 1);
    child
}

#[test]
fn new_replaces_a_played_or_changed_world_only_by_force() {
    for (change, cause) in [
        (
            "run a.grows --minutes 90 --out a.grows",
            "played to Day 1, 07:30",
        ),
        ("apply a.grows sun 50", "has been changed"),
    ] {
        let folder = Folder::with_world();
        folder.run("new a.grows --size 9x9");
        folder.run(change);
        folder.refuses("new a.grows", cause);
        folder.refuses("new a.grows --code GROWS-143H-AF3Z-1R", "--force");
        folder.run("new a.grows --force --size 8x8");
        assert_eq!(folder.json("info a.grows --json")["cells"], 64);
    }
    let folder = Folder::with_world();
    let mut newer = folder.read("a.grows");
    newer[8] += 1;
    fs::write(folder.path("a.grows"), newer).unwrap();
    folder.refuses("new a.grows", "newer version");
}

#[test]
fn an_interrupted_run_saves_the_minute_reached_says_so_and_ends_by_its_signal() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let folder = Folder::with_world();
        let child = endless_run(&folder, "--out b --csv b.csv");
        send_signal(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        let saved = folder.json("info b --json");
        let (minute, said) = (&saved["minute"], String::from_utf8_lossy(&output.stderr));
        assert!(
            said.contains(&format!("(minute {minute}) to b and b.csv")),
            "{said}"
        );
        let whole = folder.json(&format!(
            "run a.grows --minutes {minute} --csv c.csv --json"
        ));
        assert!(*minute != 0 && saved["state_hash"] == whole["state_hash"]);
        assert!(folder.read("b.csv") == folder.read("c.csv"));
    }
}

#[test]
fn a_file_that_has_changed_during_a_run_is_left_alone_and_the_run_is_saved_beside_it() {
    let folder = Folder::with_world();
    let child = endless_run(&folder, "--out a.grows");
    folder.run("apply a.grows sun 50");
    let changed = folder.read("a.grows");
    send_signal(libc::SIGINT, &child);
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains("something else has changed") && said.contains("grows-1.grows"),
        "{said}"
    );
    assert!(output.status.code() == Some(1) && folder.read("a.grows") == changed);
    assert_ne!(folder.json("info grows-1.grows --json")["minute"], 0);
}

#[test]
fn a_file_keeps_its_mode_and_a_read_only_one_its_contents() {
    let folder = Folder::with_world();
    for (line, name) in [
        ("run a.grows --minutes 1 --out a.grows", "a.grows"),
        ("apply a.grows sun 70 --out b", "b"),
        ("new c --size 8x8", "c"),
        ("run a.grows --minutes 1 --csv a.csv", "a.csv"),
        ("shot a.grows a.png --size 64x64", "a.png"),
    ] {
        let set_mode = |mode| fs::set_permissions(folder.path(name), Permissions::from_mode(mode));
        folder.run(line);
        set_mode(0o600).unwrap();
        folder.run(line);
        assert_eq!(
            folder.path(name).metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
        set_mode(0o444).unwrap();
        folder.refuses(line, "read-only");
    }
}

#[test]
fn a_command_that_cannot_print_changes_no_file_and_one_that_nobody_reads_does_its_work() {
    let folder = Folder::with_world();
    for line in [
        "new b --size 8x8",
        "apply a.grows sun 50",
        "apply a.grows sun 60 --json",
        "run a.grows --minutes 1 --out a.grows --csv a.csv",
    ] {
        let before = folder.files();
        let full = File::create("/dev/full").unwrap();
        let output = folder.command(line).stdout(full).output().unwrap();
        if line.starts_with("run") {
            assert_eq!(folder.json("info grows-1.grows --json")["minute"], 1);
            fs::remove_file(folder.path("grows-1.grows")).unwrap();
        }
        assert!(
            output.status.code() == Some(1) && folder.files() == before,
            "{line}"
        );

        let (_, unread) = std::io::pipe().unwrap();
        let output = folder.command(line).stdout(unread).output().unwrap();
        assert!(
            output.status.success() && folder.files() != before,
            "{line}"
        );
    }
}

#[test]
fn a_save_opens_with_a_line_ending_after_it_or_zipped() {
    let folder = Folder::with_world();
    let save = folder.read("a.grows");
    fs::write(folder.path("b"), [&save[..], b"\n"].concat()).unwrap();
    for (file, names) in [
        ("one.zip", &["a.grows"][..]),
        ("two.zip", &["a.grows", "b.grows"]),
    ] {
        let mut zip = zip::ZipWriter::new(File::create(folder.path(file)).unwrap());
        for name in names {
            zip.start_file(*name, zip::write::SimpleFileOptions::default())
                .unwrap();
            zip.write_all(&save).unwrap();
        }
        zip.finish().unwrap();
    }
    for file in ["b", "one.zip"] {
        assert_eq!(
            folder.run(&format!("info {file}")),
            folder.run("info a.grows")
        );
    }
    folder.refuses("info two.zip", "more than one save");
    folder.refuses("apply one.zip sun 50", "not a Grows save");
}

#[test]
fn a_run_under_nohup_outlives_a_hangup() {
    let folder = Folder::with_world();
    let mut command = std::process::Command::new("nohup");
    command.arg(env!("CARGO_BIN_EXE_grows"));
    command.args("run a.grows --minutes 3000 --threads 2 --out b".split(' '));
    let mut child = (command.current_dir(folder.path("")).stdout(Stdio::null()))
        .spawn()
        .unwrap();
    let threads = format!("/proc/{}/task", child.id());
    wait_until("it plays", || fs::read_dir(&threads).unwrap().count() > 1);
    send_signal(libc::SIGHUP, &child);
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.json("info b --json")["minute"], 3000);
}
