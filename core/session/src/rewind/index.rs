//! The index file: a world's command log, its list of snapshots, and the saves that they belong to.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use grows_save::StoredCommand;
use grows_save::container::{SectionReader, SectionWriter, Tag};
use grows_sim::LAST_MINUTE;
use serde::{Deserialize, Serialize};

use super::future::Future;
use super::log::{Log, Logged};
use super::save_stamps::SaveStamps;
use super::{Kept, Moment, RewindStore};

const HEAD: Tag = *b"PAST";
/// Each holds a `Vec<StoredEntry>`.
const COMMANDS: Tag = *b"CMDS";
/// Holds a `(u32, Option<u64>)`: the furthest minute, and the kept save of the latest moment.
const FUTURE: Tag = *b"FUTR";
/// The size at which the log is split into sections, measured in memory, which overestimates the stored size.
const SECTION_BYTES: usize = 1 << 19;

type StoredMoment = (u32, u32);
/// A minute, whether the command starts an undo step, and the command.
type StoredEntry = (u32, bool, StoredCommand);

/// Part of the file format: never change its fields.
#[derive(Serialize, Deserialize)]
struct Head {
    rules_version: u32,
    log_start: StoredMoment,
    latest: StoredMoment,
    saves: Vec<(StoredMoment, u64)>,
    snapshots: Vec<(StoredMoment, u32)>,
}

pub(super) struct Index {
    /// The rules under which its log was played.
    pub rules_version: u32,
    pub latest: Moment,
    pub saves: SaveStamps,
    /// With the file's checksum, oldest first.
    pub snapshots: Vec<(Moment, u32)>,
    pub future: Future,
}

pub fn latest_minute_in(path: &Path) -> Option<u32> {
    let (index, _) = Index::read(path, RewindStore::default().memory_bytes)?;
    Some(index.latest.minute)
}

/// The kept save that holds the future of the index's world, if any.
pub fn kept_future_in(path: &Path) -> Option<Kept> {
    let (index, _) = Index::read(path, RewindStore::default().memory_bytes)?;
    index.future.kept_as.map(Kept::Future)
}

impl Index {
    pub(super) fn encode(&self, log: &Log) -> io::Result<Vec<u8>> {
        let head = Head {
            rules_version: self.rules_version,
            log_start: stored(log.start),
            latest: stored(self.latest),
            saves: convert(&self.saves.0, stored),
            snapshots: convert(&self.snapshots, stored),
        };
        let mut bytes = Vec::new();
        let mut file = SectionWriter::begin(&mut bytes)?;
        file.add(HEAD, &head)?;
        file.add(FUTURE, &(self.future.furthest_minute, self.future.kept_as))?;
        let mut section_bytes = 0;
        let sections = log.entries().split_inclusive(|it| {
            section_bytes = section_bytes % SECTION_BYTES + size_of::<Logged>() + it.heap_bytes();
            section_bytes >= SECTION_BYTES
        });
        for some in sections {
            let entry = |it: &Logged| (it.minute, it.starts_act, (&it.command).into());
            let entries: Vec<StoredEntry> = some.iter().map(entry).collect();
            file.add(COMMANDS, &entries)?;
        }
        file.finish()?;
        Ok(bytes)
    }

    /// Today's rules cannot replay a log that older ones played. So this begins a new log just after the save
    /// at `saved`, and keeps the snapshots up to there, each of which can still be gone to.
    pub(super) fn restart_at(&mut self, saved: Moment, stamp: u64) -> Log {
        self.latest = Moment {
            commands: saved.commands + 1,
            ..saved
        };
        self.snapshots.retain(|it| it.0 <= saved);
        self.saves.retain(|it| it < saved);
        self.saves.0.push((self.latest, stamp));
        self.future = Future::default();
        Log::starting_at(self.latest)
    }

    /// `None` if the file is damaged or inconsistent.
    pub(super) fn read(path: &Path, most_log_bytes: u64) -> Option<(Self, Log)> {
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        let mut file = SectionReader::begin(BufReader::new(file)).ok()?;
        let head: Head = file.find(HEAD).ok()?;
        let mut log = Log::starting_at(live(head.log_start));
        let (mut future, mut last_minute) = (Future::default(), log.start.minute);
        while let Some(section) = file.next_section().ok()? {
            if section.tag == FUTURE {
                (future.furthest_minute, future.kept_as) = section.decode().ok()?;
            }
            if section.tag != COMMANDS {
                continue;
            }
            for (minute, starts_act, command) in section.decode::<Vec<StoredEntry>>().ok()? {
                log.push(Logged {
                    minute,
                    starts_act,
                    command: command.try_into().ok()?,
                });
                if minute < last_minute || log.least_memory_bytes() > most_log_bytes {
                    return None;
                }
                last_minute = minute;
            }
        }
        log.shrink_to_fit();
        let index = Self {
            rules_version: head.rules_version,
            latest: live(head.latest),
            saves: SaveStamps(convert(&head.saves, live)),
            snapshots: convert(&head.snapshots, live),
            future,
        };
        let is_on_the_way = |moment: Moment| {
            moment <= index.latest && (moment < log.start || log.passes_through(moment))
        };
        let is_sound = index.latest.minute <= LAST_MINUTE
            && is_on_the_way(index.latest)
            && index.saves.0.iter().all(|it| is_on_the_way(it.0))
            && index.snapshots.iter().all(|it| is_on_the_way(it.0))
            && index.snapshots.is_sorted_by(|a, b| a.0 < b.0);
        is_sound.then_some((index, log))
    }
}

fn convert<A: Copy, B, T: Copy>(pairs: &[(A, T)], moment: fn(A) -> B) -> Vec<(B, T)> {
    Vec::from_iter(pairs.iter().map(|&(at, value)| (moment(at), value)))
}

fn stored(moment: Moment) -> StoredMoment {
    (moment.minute, moment.commands as u32)
}

fn live((minute, commands): StoredMoment) -> Moment {
    Moment {
        minute,
        commands: commands.into(),
    }
}
