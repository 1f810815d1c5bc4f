//! Bad input gets a message that names its cause, and harms nothing.

use std::fs;

use crate::folder::Folder;

#[test]
fn bad_settings_leave_an_existing_save_alone() {
    let folder = Folder::with_world();
    for (flags, cause) in [
        ("--size 0x40", "width must be a whole number from 1 to 4096"),
        ("--size 40x4097", "height must be"),
        ("--size big", "such as 256x256"),
        ("--levels 8", "levels must be a whole number from 0 to 7"),
        ("--levels -1", "levels must be"),
        ("--seed 99999999999999999999", "seed must be"),
        (
            "--set strat=scattered",
            "\"strat\"; did you mean \"start\"?",
        ),
        ("--set start=everywhere", "cradles or scattered"),
        ("--set start", "KEY=VALUE"),
        ("--mode story", "classic and wild"),
        ("--code hello", "no code in this text"),
        ("--code GROWS-1400-0000-0000", "mistyped"),
        ("--code GROWS-1 --seed 3", "cannot be used with"),
    ] {
        folder.refuses(&format!("new a.grows {flags}"), cause);
    }
}

#[test]
fn bad_flags_are_named() {
    let folder = Folder::with_world();
    for (line, cause) in [
        ("run a.grows", "--minutes"),
        ("run a.grows --minutes -1", "minutes must be"),
        ("run a.grows --minutes 1 --threads 0", "threads must be"),
        (
            "run a.grows --minutes 1 --threads 100000",
            "threads must be",
        ),
        ("shot a.grows a.png --size 0x10", "from 1 to 8192 pixels"),
        (
            "shot a.grows a.png --size 90000x90000",
            "from 1 to 8192 pixels",
        ),
        ("shot a.grows a.png --view rocks", "the views are"),
        (
            "shot a.grows a.png --levels 5..3",
            "lower level comes first",
        ),
        ("shot a.grows a.png --levels 25", "from 0 to 24"),
        ("shot a.grows a.png --at 3", "q and r"),
        ("shot a.grows a.png --cell-px NaN", "must be a number"),
        ("shot a.grows a.png --cell-px -4", "must be a number"),
    ] {
        folder.refuses(line, cause);
    }
}

#[test]
fn every_command_tells_bad_saves_apart() {
    let folder = Folder::with_world();
    let good = folder.read("a.grows");
    let changed = |position: usize| {
        let mut bytes = good.clone();
        bytes[position] ^= 4;
        bytes
    };
    for (bytes, cause) in [
        (good[..good.len() / 2].to_vec(), "truncated"),
        (changed(good.len() / 2), "damaged"),
        (b"GIF89a and so on".to_vec(), "not a Grows save"),
        (changed(8), "newer version"),
    ] {
        fs::write(folder.path("x"), bytes).unwrap();
        for line in [
            "x",
            "info x",
            "export x",
            "run x --minutes 1 --out a.grows",
            "apply x reseed",
            "shot x x.png",
        ] {
            folder.refuses(line, cause);
        }
    }
    folder.refuses("info absent", "cannot load absent: No such file");
    folder.refuses("info .", "not a Grows save");
}

#[test]
fn a_file_of_another_kind_is_never_replaced() {
    let folder = Folder::with_world();
    fs::write(folder.path("notes.txt"), "my notes").unwrap();
    fs::create_dir(folder.path("pond")).unwrap();
    folder.refuses(
        "new notes.txt",
        "notes.txt: what is already there is not a Grows save",
    );
    folder.refuses("new pond", "pond: what is already there");
    folder.refuses(
        "shot a.grows a.grows",
        "a.grows: what is already there is not a PNG",
    );
    // These would take days if the place were not checked first.
    folder.refuses(
        "run a.grows --minutes 99000000 --out notes.txt",
        "notes.txt",
    );
    folder.refuses(
        "run a.grows --minutes 99000000 --out absent/b.grows",
        "absent/b.grows",
    );
    for (flags, cause) in [
        (
            "--csv notes.txt",
            "notes.txt: what is already there is not chart data",
        ),
        (
            "--csv a.grows",
            "a.grows: what is already there is not chart data",
        ),
        ("--csv absent/b.csv", "absent/b.csv"),
        ("--csv b --out pond/../b", "name the same file"),
    ] {
        folder.refuses(&format!("run a.grows --minutes 99000000 {flags}"), cause);
    }
    folder.refuses("apply a.grows sun 50 --out notes.txt", "notes.txt");
}

#[cfg(unix)]
#[test]
fn a_save_that_runs_out_of_room_leaves_the_old_one() {
    let folder = Folder::with_world();
    let before = folder.files();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" new a.grows";
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", script, env!("CARGO_BIN_EXE_grows")])
        .current_dir(folder.path("."));
    let output = limited.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot save to a.grows"));
    assert!(output.status.code() == Some(1) && folder.files() == before);
}
