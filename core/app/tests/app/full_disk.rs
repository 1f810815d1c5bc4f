//! An app saves on a small file system of the test's own, which is really full.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use grows_session::Scheduling;

use crate::phone::Phone;
use crate::save_cases::{SAVE_CASES, SaveCase, copy_folder, this_test_under};

/// Set for the run of the test that has the disk. Holds where it is mounted.
const DISK: &str = "GROWS_SMALL_DISK";
const DISK_BYTES: u64 = 4 << 20;
const BLOCK_BYTES: u64 = 4096;

#[test]
fn a_full_disk_leaves_the_old_and_says_so_or_leaves_the_new() {
    with_blocks_free(&[0]);
}

#[test]
#[ignore = "takes a minute"]
fn so_does_a_disk_that_fills_at_any_point_of_a_save() {
    with_blocks_free(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 64]);
}

/// Runs the calling test again with a small disk of its own. Only that run is given the disk.
pub(crate) fn small_disk() -> Option<PathBuf> {
    if let Some(disk) = std::env::var_os(DISK) {
        return Some(disk.into());
    }
    let disk = tempfile::tempdir().unwrap();
    let mut sandbox = Command::new("bwrap");
    sandbox.args(["--dev-bind", "/", "/", "--size", &DISK_BYTES.to_string()]);
    sandbox
        .arg("--tmpfs")
        .arg(disk.path())
        .env(DISK, disk.path());
    let status = this_test_under(&mut sandbox).status();
    assert!(status.expect("bubblewrap is needed").success());
    None
}

/// The room comes back when the file that this returns is dropped.
pub(crate) fn fill(disk: &Path, blocks_free: u64) -> File {
    let mut file = tempfile::tempfile_in(disk).unwrap();
    let refusal = file.write_all(&vec![1; DISK_BYTES as usize]).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::StorageFull);
    let length = file.metadata().unwrap().len();
    file.set_len(length.saturating_sub(blocks_free * BLOCK_BYTES))
        .unwrap();
    file
}

fn with_blocks_free(counts: &[u64]) {
    let Some(disk) = small_disk() else { return };
    for case in &SAVE_CASES {
        let original = case.prepared();
        let attempt = |blocks| attempt(case, original.path(), &disk, blocks);
        let (new, complaint) = attempt(None);
        assert_eq!(complaint, None);
        let outcomes = Vec::from_iter(counts.iter().map(|&blocks| attempt(Some(blocks))));
        let old = case.kept_in(original.path());
        let olds = outcomes.iter().filter(|it| it.0 == old).count();
        println!("{}: {olds} old, {} new", case.name, counts.len() - olds);
        assert_ne!(old, new);
        for (kept, complaint) in outcomes {
            let is_told = complaint.as_ref().is_some_and(|it| it.contains("full"));
            assert!(
                kept == new || (kept == old && is_told),
                "{kept}: {complaint:?}"
            );
        }
    }
}

/// What the next launch finds, and what the player was told.
fn attempt(
    case: &SaveCase,
    original: &Path,
    disk: &Path,
    blocks_free: Option<u64>,
) -> (String, Option<String>) {
    let folder = disk.join("app");
    copy_folder(original, &folder);
    // Every other time there are no snapshots on the disk that could make way.
    if blocks_free.is_some_and(|it| it % 2 == 0) {
        _ = fs::remove_dir_all(folder.join("rewind"));
    }
    let mut phone = Phone::launch_at(&folder, Scheduling::Manual);
    let input = (case.change)(&mut phone);
    let filler = blocks_free.map(|blocks| fill(disk, blocks));
    phone.send(input);
    let complaint = phone.screen.banner.take().map(|it| it.text);
    let complaint = complaint.filter(|it| it.contains("ould not"));
    drop((phone, filler));
    let kept = case.kept_in(&folder);
    fs::remove_dir_all(folder).unwrap();
    (kept, complaint)
}
