//! A world's rewind history on disk: how it outlives the game, and how little depends on it.

use std::fs;
use std::path::PathBuf;

use grows_save::SavePlace;
use grows_session::{
    Message, Rejection, RewindStore, SeekTarget, SessionEvent, SnapshotFolder, Source,
};
use grows_sim::{Command, Hex, Tool};
use tempfile::TempDir;

use crate::fixtures::scattered;
use crate::player::{dab, wild};
use crate::shell::{Shell, UNDO};

struct Storage(TempDir);

impl Storage {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn snapshot_folder(&self, slot: u32) -> SnapshotFolder {
        SnapshotFolder {
            folder: self.0.path().join("rewind"),
            slot,
        }
    }

    fn store(&self, slot: u32) -> RewindStore {
        RewindStore {
            snapshot_folder: Some(self.snapshot_folder(slot)),
            ..RewindStore::default()
        }
    }

    fn place(&self) -> SavePlace {
        SavePlace::Slot {
            folder: self.0.path().join("worlds"),
            slot: 1,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("rewind/1").join(name)
    }

    fn files(&self, slot: u32) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.snapshot_folder(slot).folder.join(slot.to_string()));
        entries
            .into_iter()
            .flatten()
            .map(|it| it.unwrap().path())
            .collect()
    }

    fn snapshots(&self) -> Vec<PathBuf> {
        Vec::from_iter(
            self.files(1)
                .into_iter()
                .filter(|it| !it.ends_with("index")),
        )
    }

    fn bytes(&self, slot: u32) -> u64 {
        self.files(slot)
            .iter()
            .map(|it| it.metadata().unwrap().len())
            .sum()
    }

    /// Plays 100 minutes with a command at 40, and saves. The hashes are of minutes 0, 50 and 100.
    fn play(&self) -> (Shell, [u64; 3]) {
        let shell = Shell::paused_with(self.store(1), Source::Generate(wild(32, &[])));
        let start = shell.hash();
        shell.step(40);
        shell.send([dab(Tool::Boulder, Hex::at(9, 9), 2)]);
        let [half_way, end] = [10, 50].map(|minutes| {
            shell.step(minutes);
            shell.hash()
        });
        shell.save(self.place()).unwrap();
        (shell, [start, half_way, end])
    }

    fn reopen(&self) -> Shell {
        Shell::paused_with(self.store(1), Source::Load(self.place()))
    }
}

fn hash_at(shell: &Shell, minute: u32) -> u64 {
    shell.rewind(minute);
    shell.hash()
}

fn thumbnail_minutes(shell: &Shell) -> Vec<u32> {
    shell
        .timeline()
        .thumbnails
        .iter()
        .map(|it| it.minute)
        .collect()
}

#[test]
fn the_timeline_the_log_and_a_kept_future_outlive_the_game() {
    let storage = Storage::new();
    let (shell, hashes) = storage.play();
    shell.rewind(50);
    shell.save(storage.place()).unwrap();
    let thumbnails = thumbnail_minutes(&shell);
    drop(shell);

    let shell = storage.reopen();
    assert_eq!(
        (thumbnail_minutes(&shell), shell.timeline().future_minute),
        (thumbnails, Some(100))
    );
    assert_eq!([0, 50, 100].map(|minute| hash_at(&shell, minute)), hashes);
    shell.send([UNDO]);
    assert_eq!((shell.world().minute, shell.wild().tools_used), (40, false));

    storage.snapshot_folder(1).delete().unwrap();
    assert_eq!(storage.bytes(1), 0);
    storage.snapshot_folder(1).delete().unwrap();
}

#[test]
fn a_game_killed_on_another_branch_comes_back_to_the_history_of_its_save() {
    let storage = Storage::new();
    let (shell, hashes) = storage.play();
    shell.rewind(20);
    shell.send([dab(Tool::Erase, Hex::at(9, 9), 5)]);
    shell.step(100);
    drop(shell);
    let shell = storage.reopen();
    assert_eq!([0, 50, 100].map(|minute| hash_at(&shell, minute)), hashes);
}

#[test]
fn a_fallback_save_finds_its_history_and_the_minutes_that_were_lost() {
    let storage = Storage::new();
    let (shell, _) = storage.play();
    shell.step(30);
    let hash = shell.hash();
    shell.save(storage.place()).unwrap();
    drop(shell);
    fs::write(storage.place().path(), "spoilt").unwrap();
    let shell = storage.reopen();
    assert_eq!((shell.world().minute, hash_at(&shell, 130)), (100, hash));
}

#[test]
fn damaged_missing_or_swapped_snapshots_are_replayed_around() {
    let harms: [fn(&PathBuf, &PathBuf); 3] = [
        |snapshot, _| fs::remove_file(snapshot).unwrap(),
        |snapshot, save| _ = fs::copy(save, snapshot).unwrap(),
        |snapshot, _| {
            let bytes = fs::read(snapshot).unwrap();
            fs::write(snapshot, &bytes[..bytes.len() - 40]).unwrap();
        },
    ];
    for harm in harms {
        let storage = Storage::new();
        let hashes = storage.play().1;
        assert!(storage.snapshots().len() >= 3);
        storage
            .snapshots()
            .iter()
            .for_each(|it| harm(it, &storage.place().path()));
        let shell = storage.reopen();
        assert_eq!(
            [50, 0, 100].map(|minute| hash_at(&shell, minute)),
            [1, 0, 2].map(|it| hashes[it])
        );
    }
}

#[test]
fn a_save_whose_log_is_missing_damaged_or_another_worlds_rewinds_as_far_as_it_can() {
    let harms: [fn(&Storage); 3] = [
        |storage| storage.snapshot_folder(1).delete().unwrap(),
        |storage| {
            let mut bytes = fs::read(storage.path("index")).unwrap();
            bytes[40] ^= 1;
            fs::write(storage.path("index"), bytes).unwrap();
        },
        |storage| {
            let other = Shell::paused_with(storage.store(1), Source::Generate(wild(32, &[])));
            other.step(100);
            other.copy();
        },
    ];
    for harm in harms {
        let storage = Storage::new();
        let [start, _, end] = storage.play().1;
        harm(&storage);
        let shell = storage.reopen();
        assert_eq!(
            (shell.timeline().earliest_minute, thumbnail_minutes(&shell)),
            (100, vec![100])
        );
        assert!(!shell.timeline().can_undo);
        shell.step(20);
        assert_eq!(
            [110, 50, 0].map(|minute| hash_at(&shell, minute))[1..],
            [end, end]
        );
        let events = shell.session.take_events();
        assert!(
            matches!(
                events[..],
                [
                    ..,
                    SessionEvent::RewindStoppedShort { minute: 100 },
                    SessionEvent::Rejected(Rejection::AtEarliest { minute: 100 })
                ]
            ),
            "{events:?}"
        );

        shell.send([Message::ConfirmSeek(SeekTarget::Start)]);
        assert_eq!(
            [shell.hash(), hash_at(&shell, 0), hash_at(&shell, 50)],
            [start, start, end]
        );
        shell.send([Message::ConfirmSeek(SeekTarget::Start)]);
        shell.step(5);
        assert_eq!(shell.timeline().earliest_minute, 0);
    }
}

#[test]
fn a_save_that_was_changed_elsewhere_within_its_minute_does_not_take_up_the_old_history() {
    let tools = [
        Tool::Warm,
        Tool::Rock(1),
        Tool::Boulder,
        Tool::WeakenWall,
        Tool::Amoeba,
    ];
    let lively = [
        Tool::Egg { lineage: None },
        Tool::Creature { lineage: None },
        Tool::Erase,
    ];
    let dabs = tools
        .into_iter()
        .chain(lively)
        .map(|tool| dab(tool, Hex::at(20, 20), 8));
    for change in dabs.chain([Message::Apply(Command::SetSun { percent: 99 })]) {
        let storage = Storage::new();
        let shell = Shell::paused_with(storage.store(1), Source::Generate(wild(32, &[])));
        shell.send([
            Message::Apply(Command::SetSun { percent: 120 }),
            Message::Step,
        ]);
        shell.save(storage.place()).unwrap();
        assert!(storage.reopen().timeline().can_undo);
        let elsewhere = Shell::paused_with(RewindStore::NONE, Source::Load(storage.place()));
        elsewhere.send([change.clone()]);
        elsewhere.save(storage.place()).unwrap();
        assert!(!storage.reopen().timeline().can_undo, "{change:?}");
    }
}

#[test]
fn an_import_that_never_saw_a_tool_rewinds_all_the_way() {
    let storage = Storage::new();
    let elsewhere = Shell::paused(wild(32, &[]));
    elsewhere.step(33);
    let hash = elsewhere.hash();
    elsewhere.step(60);
    elsewhere.save(storage.place()).unwrap();
    assert_eq!(hash_at(&storage.reopen(), 33), hash);
}

#[test]
fn a_rewind_whose_only_snapshot_is_lost_says_so_and_leaves_the_world() {
    let storage = Storage::new();
    storage.play();
    storage.snapshot_folder(1).delete().unwrap();
    let shell = storage.reopen();
    shell.step(10);
    let hash = shell.hash();
    storage
        .snapshots()
        .iter()
        .for_each(|it| fs::write(it, "spoilt").unwrap());
    assert_eq!(hash_at(&shell, 105), hash);
    assert!(matches!(
        shell.take_rejection(),
        Some(Rejection::HistoryLost)
    ));
}

#[test]
fn a_snapshot_folder_that_cannot_be_written_costs_neither_saves_nor_rewinds() {
    let storage = Storage::new();
    fs::write(storage.snapshot_folder(1).folder, "in the way").unwrap();
    let (shell, hashes) = storage.play();

    assert_eq!(hash_at(&shell, 50), hashes[1]);
    assert_eq!(storage.reopen().hash(), hashes[2]);
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_snapshots_make_way_for_the_save() {
    let storage = Storage::new();
    let (shell, hashes) = storage.play();
    let taken_bytes = storage.bytes(1);
    shell.step(5);
    // The link goes with the failed save, so the disk is full for one try.
    std::os::unix::fs::symlink("/dev/full", storage.place().path().with_extension("part")).unwrap();
    shell.save(storage.place()).unwrap();

    assert_eq!(storage.place().load().unwrap().world.minute(), 105);
    assert!(storage.bytes(1) <= taken_bytes / 2);
    assert_eq!(hash_at(&shell, 50), hashes[1]);
}

#[test]
fn both_budgets_hold_whether_or_not_a_snapshot_fits_them() {
    let settings = scattered(128, 128);
    let size = {
        let storage = Storage::new();
        let shell = Shell::paused(settings.clone());
        shell.step(100);
        shell.save(storage.place()).unwrap();
        storage.place().path().metadata().unwrap().len()
    };
    // In memory and then on disk; too large for memory; too large for either.
    for (memory_bytes, disk_bytes, keeps_any) in [
        (size * 12, size * 3, true),
        (size * 9 / 10, size * 3, true),
        (size / 2, size / 4, false),
    ] {
        let storage = Storage::new();
        let store = RewindStore {
            memory_bytes,
            disk_bytes,
            ..storage.store(1)
        };
        let shell = Shell::paused_with(store, Source::Generate(settings.clone()));
        let mut hashes = Vec::new();
        for _ in 0..6 {
            shell.step(50);
            hashes.push(shell.hash());
            let timeline = shell.timeline();
            assert!(timeline.memory_bytes <= memory_bytes && storage.bytes(1) <= disk_bytes);
            assert_eq!(timeline.disk_bytes, storage.bytes(1));
        }
        assert_eq!(
            !storage.snapshots().is_empty(),
            keeps_any,
            "{memory_bytes} of {size}"
        );
        assert_eq!(hash_at(&shell, 250), hashes[4]);
    }
}

#[test]
fn worlds_share_the_disk_and_the_one_in_play_comes_first() {
    let storage = Storage::new();
    let hashes = storage.play().1;
    let disk_bytes = storage.bytes(1) * 3 / 2;
    let store = RewindStore {
        disk_bytes,
        ..storage.store(2)
    };
    let other = Shell::paused_with(store, Source::Generate(wild(32, &[])));
    other.step(130);
    other.copy();
    assert!(storage.bytes(1) + storage.bytes(2) <= disk_bytes);
    assert_eq!(thumbnail_minutes(&other), [0, 30, 60, 90, 120]);
    assert_eq!(hash_at(&storage.reopen(), 50), hashes[1]);
}
