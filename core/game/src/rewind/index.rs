//! The file that holds a world's log, lists its snapshots and says which saves they lead to.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use grows_sim::{LAST_MINUTE, RULES_VERSION};
use serde::{Deserialize, Serialize};

use super::future::Future;
use super::log::{Log, Logged};
use super::{Kept, Moment, RewindStore};
use crate::save::StoredCommand;
use crate::save::container::{SectionReader, SectionWriter, Tag};

const HEAD: Tag = *b"PAST";
/// Each holds a `Vec<StoredEntry>`.
const COMMANDS: Tag = *b"CMDS";
/// Holds a `(u32, Option<u64>)`: the furthest minute, and the kept save of the latest moment.
const FUTURE: Tag = *b"FUTR";
/// Counted as they lie in memory, which is more than they take once stored.
const SECTION_BYTES: usize = 1 << 19;

/// A minute and a count of commands.
type StoredMoment = (u32, u32);
/// A minute, whether it starts an act, and the command.
type StoredEntry = (u32, bool, StoredCommand);

/// Frozen, as a save's sections are.
#[derive(Serialize, Deserialize)]
struct Head {
    rules_version: u32,
    log_start: StoredMoment,
    latest: StoredMoment,
    saves: Vec<(StoredMoment, u64)>,
    snapshots: Vec<(StoredMoment, u32)>,
}

pub(super) struct Index {
    pub latest: Moment,
    /// With the save's stamp, oldest first.
    pub saves: Vec<(Moment, u64)>,
    /// With the file's checksum, oldest first.
    pub snapshots: Vec<(Moment, u32)>,
    pub future: Future,
}

/// `None` unless the file is a sound index.
pub(crate) fn latest_minute_in(path: &Path) -> Option<u32> {
    let (index, _) = Index::read(path, RewindStore::default().memory_bytes)?;
    Some(index.latest.minute)
}

/// The kept save that holds what lies ahead of the index's world, if any.
pub(crate) fn kept_future_in(path: &Path) -> Option<Kept> {
    let (index, _) = Index::read(path, RewindStore::default().memory_bytes)?;
    index.future.kept_as.map(Kept::Future)
}

impl Index {
    pub(super) fn encode(&self, log: &Log) -> io::Result<Vec<u8>> {
        let head = Head {
            rules_version: RULES_VERSION,
            log_start: stored(log.start),
            latest: stored(self.latest),
            saves: convert(&self.saves, stored),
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
            file.add(
                COMMANDS,
                &Vec::<StoredEntry>::from_iter(some.iter().map(entry)),
            )?;
        }
        file.finish()?;
        Ok(bytes)
    }

    /// `None` unless it is whole, of today's rules, and at one with itself.
    pub(super) fn read(path: &Path, most_log_bytes: u64) -> Option<(Self, Log)> {
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        let mut file = SectionReader::begin(BufReader::new(file)).ok()?;
        let head: Head = file.find(HEAD).ok()?;
        let mut log = Log::starting_at(live(head.log_start));
        let mut future = Future::default();
        while let Some(section) = file.next_section().ok()? {
            if section.tag == FUTURE {
                (future.furthest_minute, future.kept_as) = section.decode().ok()?;
            }
            if section.tag != COMMANDS {
                continue;
            }
            for (minute, starts_act, command) in section.decode::<Vec<StoredEntry>>().ok()? {
                let last_minute = log
                    .entries()
                    .last()
                    .map_or(log.start.minute, |it| it.minute);
                log.push(Logged {
                    minute,
                    starts_act,
                    command: command.try_into().ok()?,
                });
                if minute < last_minute || log.least_memory_bytes() > most_log_bytes {
                    return None;
                }
            }
        }
        log.shrink_to_fit();
        let index = Self {
            latest: live(head.latest),
            saves: convert(&head.saves, live),
            snapshots: convert(&head.snapshots, live),
            future,
        };
        let is_on_the_way = |moment: Moment| {
            moment == Moment::ORIGIN || (moment <= index.latest && log.passes_through(moment))
        };
        let is_sound = head.rules_version == RULES_VERSION
            && index.latest.minute <= LAST_MINUTE
            && is_on_the_way(index.latest)
            && index.saves.iter().all(|it| is_on_the_way(it.0))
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
