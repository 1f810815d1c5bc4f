//! A small save with its rewind folder, which every later version with the same rules must take up.
//!
//! `REMAKE_GOLDEN=1 cargo test --workspace golden` makes it again.

use std::fs;
use std::path::Path;

use grows_save::SavePlace;
use grows_session::{Message, RewindStore, SnapshotFolder, Source};
use grows_sim::{Command, FlyKind, Hex, Tool};

use crate::diver::{DIVE, keys};
use crate::fixtures::wild_map;
use crate::player::dab;
use crate::shell::{Shell, UNDO};

const GOLDEN: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1-past"
);

fn opened(folder: &Path, source: Source) -> Shell {
    let snapshot_folder = Some(SnapshotFolder {
        folder: folder.to_owned(),
        slot: 1,
    });
    let store = RewindStore {
        snapshot_folder,
        ..RewindStore::default()
    };
    Shell::paused_with(store, source)
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
    }
}

/// Of the present, and then of what each undo leaves.
fn hashes(shell: &Shell) -> String {
    let line = || format!("minute {}: {:016x}\n", shell.world().minute, shell.hash());
    let mut lines = line();
    for _ in (0..20).take_while(|_| shell.timeline().can_undo) {
        shell.send([UNDO]);
        lines += &line();
    }
    lines
}

fn remake(golden: &Path) {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opened(folder.path(), Source::Generate(wild_map(24, 6)));
    let tools = [Tool::Amoeba, Tool::Boulder, Tool::Fly(FlyKind::Firefly)];
    for (tool, column) in tools.into_iter().zip([2, 18, 22]) {
        shell.step(4);
        shell.send([dab(tool, Hex::at(column, 1), 1)]);
    }
    shell.send([Message::Apply(Command::SetSun { percent: 120 })]);
    shell.step(20);
    shell.send([DIVE, Message::Resume]);
    shell.send([keys(1.0, 0.2, true)]);
    shell.swim(100);
    _ = fs::remove_dir_all(golden);
    fs::create_dir(golden).unwrap();
    shell.send([Message::Pause]);
    shell
        .save(SavePlace::File(golden.join("world.grows")))
        .unwrap();
    copy_files(&folder.path().join("1"), golden);
    fs::write(golden.with_extension("hashes"), hashes(&shell)).unwrap();
}

#[test]
fn the_golden_rewind_history_is_taken_up_and_undoes_as_it_always_has() {
    let golden = Path::new(GOLDEN);
    if std::env::var_os("REMAKE_GOLDEN").is_some() {
        remake(golden);
    }
    let folder = tempfile::tempdir().unwrap();
    copy_files(golden, &folder.path().join("1"));
    let source = Source::Load(SavePlace::File(golden.join("world.grows")));
    let shell = opened(folder.path(), source);
    let thumbnails = Vec::from_iter(shell.timeline().thumbnails.iter().map(|it| it.minute));
    assert_eq!(thumbnails, [0, 30]);
    let expected = fs::read_to_string(golden.with_extension("hashes")).unwrap();
    assert_eq!(expected.lines().count(), 6);
    assert_eq!(hashes(&shell), expected);
}
