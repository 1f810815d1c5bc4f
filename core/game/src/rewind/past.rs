//! Where a world is on its timeline, and how it gets anywhere else on it.

use std::hash::{BuildHasher, RandomState};
use std::mem::discriminant;
use std::ops::ControlFlow;
use std::sync::Arc;

use grows_sim::{Command, Workers, World};

use super::filing::Filing;
use super::future::Future;
use super::index::Index;
use super::keeper::{Change, Keeper, cells_counted};
use super::log::{Log, Logged};
use super::snapshots::LARGEST_STILL_BYTES;
use super::{Kept, Moment, Replay, RewindStore, Scribe, Timeline, WorldMemory};
use crate::SavePlace;
use crate::save::{Contents, Session};

/// Replaying this many minutes costs about as much as a snapshot, on any map.
const QUICK_MINUTES: u64 = 16;
/// A real minute at 1×. A young world's come up to eight times as often.
const INTERVAL_MINUTES: u64 = 240;
/// Large maps' snapshots are spaced out further, to spare the device's storage.
const CELLS_PER_INTERVAL_MINUTE: u64 = 1 << 14;
/// The log may take this share of the memory.
const LOG_DIVISOR: u64 = 8;
/// A dial that is turned again within this time is still being dragged.
const DRAG_MINUTES: u32 = 8;
/// A slot's save, its fallback, and one that is about to be written.
const SAVES_REMEMBERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Or as near to it as is in reach.
    Minute(u32),
    /// The world as its settings make it, which is always in reach.
    Start,
    BeforeLastAct,
    AfterNextAct,
}

pub(crate) struct Past {
    log: Log,
    keeper: Keeper,
    workers: Arc<Workers>,
    now: Moment,
    /// Later than `now` only after a rewind.
    latest: Moment,
    /// When a snapshot was last wanted, whether or not there was room for it.
    last_wanted: Option<Moment>,
    /// Where the world was saved, with that save's stamp, oldest first.
    saves: Vec<(Moment, u64)>,
    future: Future,
    /// The last minute of a future that has just been left behind as a kept save.
    pub(crate) left_behind: Option<u32>,
    pub(crate) memory: WorldMemory,
}

impl Past {
    /// `follows_from_settings` says that it was played under today's rules and without commands.
    pub(crate) fn of(
        world: &World,
        follows_from_settings: bool,
        store: RewindStore,
        scribe: Arc<Scribe>,
        workers: Arc<Workers>,
    ) -> Self {
        let now = Moment {
            minute: world.minute(),
            // One stands for all the commands that are not known.
            commands: (!follows_from_settings).into(),
        };
        let start = if follows_from_settings {
            Moment::ORIGIN
        } else {
            now
        };
        Self {
            log: Log::starting_at(start),
            memory: WorldMemory::new(store.worlds_bytes, world),
            keeper: Keeper::new(store, scribe),
            workers,
            now,
            latest: now,
            last_wanted: None,
            saves: Vec::new(),
            future: Future::default(),
            left_behind: None,
        }
    }

    /// Takes up the past on the shelf if it leads to the save with this stamp, and changes nothing there.
    pub(crate) fn recall(&mut self, stamp: u64) -> Option<()> {
        let store = &self.keeper.store;
        let path = store.shelf.as_ref()?.index_path();
        let (index, log) = Index::read(&path, store.memory_bytes / LOG_DIVISOR)?;
        let is_this_one =
            |save: &&(Moment, u64)| (save.0.minute, save.1) == (self.now.minute, stamp);
        self.now = index.saves.iter().rfind(is_this_one)?.0;
        self.keeper.at_once(|it| it.recall(&index.snapshots));
        (self.log, self.latest, self.saves) = (log, index.latest, index.saves);
        self.future = index.future;
        Some(())
    }

    /// Clears the shelf of what belongs to another past. Call once the world is in play.
    pub(crate) fn move_in(&mut self, world: &World) {
        self.keeper.needs.focus_minute = self.now.minute;
        self.account_for_log();
        self.keeper.at_once(|it| it.move_in(!self.saves.is_empty()));
        self.keep_in_passing(world, self.now, false);
    }

    pub(crate) fn now(&self) -> Moment {
        self.now
    }

    pub(crate) fn minute_played(&mut self, world: &World) {
        self.forget_future();
        self.memory.note(world);
        self.now.minute = world.minute();
        self.latest = self.now;
        self.keeper.needs.focus_minute = self.now.minute;
        self.keep_in_passing(world, self.now, false);
    }

    /// Makes it quick to come back to the present.
    pub(crate) fn bookmark(&mut self, world: &World) {
        if self.lacks_snapshot_within(QUICK_MINUTES, self.now) {
            self.keeper.wait_for_room(world);
            self.keep_snapshot(world, self.now, false);
        }
    }

    /// As [`Self::bookmark`], for a world that is no longer wanted, and so need not be copied.
    pub(crate) fn leave(&mut self, world: World, moment: Moment) {
        if self.lacks_snapshot_within(QUICK_MINUTES, moment) {
            self.last_wanted = Some(moment);
            let cells = cells_counted(&world);
            self.keeper.post(Change::Add(moment), cells, move |it| {
                it.keep(&mut Contents::of(&world, None), moment);
            });
        }
    }

    /// One that is due is put off while the scribe has no room for it.
    fn keep_in_passing(&mut self, world: &World, moment: Moment, is_replaying: bool) {
        let is_due = self.lacks_snapshot_within(interval_minutes(world), moment);
        if is_due && self.keeper.has_room_for(world) {
            self.keep_snapshot(world, moment, is_replaying);
        }
    }

    /// Never true where none could be kept.
    fn lacks_snapshot_within(&self, minutes: u64, moment: Moment) -> bool {
        let kept = self.keeper.latest_by(moment);
        let last = kept.max(self.last_wanted.filter(|&it| it <= moment));
        let last = last.filter(|&it| it >= self.log.start || it == moment);
        self.keeper.store.memory_bytes >= LARGEST_STILL_BYTES
            && last.is_none_or(|last| moment.effort_since(last) >= minutes)
    }

    fn keep_snapshot(&mut self, world: &World, moment: Moment, is_replaying: bool) {
        self.last_wanted = Some(moment);
        if !self.memory.allows_a_copy(is_replaying) {
            return (self.keeper).at_once(|it| it.keep(&mut Contents::of(world, None), moment));
        }
        let mut copy = Contents::copied(world, None, &self.workers);
        let (change, cells) = (Change::Add(moment), cells_counted(world));
        (self.keeper).post(change, cells, move |it| it.keep(&mut copy, moment));
    }

    /// Logs commands that have changed the world, as one act or as the rest of the last one.
    pub(crate) fn record(&mut self, commands: Vec<Command>, is_new_act: bool) {
        for (place, command) in commands.into_iter().enumerate() {
            self.forget_future();
            self.log.push(Logged {
                minute: self.now.minute,
                starts_act: is_new_act && place == 0 && !self.continues_a_drag(&command),
                command,
            });
            self.now.commands += 1;
            self.latest = self.now;
        }
        self.account_for_log();
        self.keeper.heed_budget();
    }

    fn continues_a_drag(&self, command: &Command) -> bool {
        matches!(
            command,
            Command::SetSun { .. } | Command::SetMutation { .. }
        ) && self.log.entries().last().is_some_and(|last| {
            discriminant(&last.command) == discriminant(command)
                && self.now.minute - last.minute <= DRAG_MINUTES
        })
    }

    /// A log that has outgrown its share loses its oldest part, up to a snapshot.
    fn account_for_log(&mut self) {
        let share_bytes = self.keeper.store.memory_bytes / LOG_DIVISOR;
        while self.log.memory_bytes() > share_bytes {
            let half_way = self.log.start.commands + self.log.entries().len() as u64 / 2;
            let moments = self.keeper.moments().into_iter();
            let mut later = moments.filter(|it| it.commands > half_way && *it <= self.now);
            let start = later.next().unwrap_or(self.now).max(self.log.start);
            self.log.forget_before(start);
            self.keeper.keep_only(start..=self.latest);
            (self.saves).retain(|save| save.0 == Moment::ORIGIN || save.0 >= start);
            if start >= self.now {
                break;
            }
        }
        self.keeper.needs.log_bytes = self.log.memory_bytes();
        self.keeper.needs.has_anchor = self.log.start != Moment::ORIGIN;
    }

    pub(crate) fn forget_future(&mut self) {
        let now = self.now;
        let left_behind = self.future.give_up(now, self.latest, &self.log);
        if left_behind.is_some_and(|it| self.has_kept_save(it)) {
            self.left_behind = Some(self.latest.minute);
        }
        if self.latest > now {
            self.latest = now;
            self.log.forget_after(now);
            self.keeper.keep_only(Moment::ORIGIN..=now);
            self.saves.retain(|save| save.0 <= now);
            self.last_wanted.take_if(|it| *it > now);
            self.account_for_log();
        }
    }

    /// Every moment from this one to the latest can be replayed. So can the origin, always.
    fn earliest(&self) -> Option<Moment> {
        let moments = self.keeper.moments().into_iter();
        let mut bases = [Moment::ORIGIN].into_iter().chain(moments);
        bases.find(|&it| it >= self.log.start)
    }

    pub(crate) fn find(&self, aim: Aim) -> Option<Moment> {
        let is_in_reach = |moment: &Moment| {
            *moment == self.now || self.earliest().is_some_and(|it| it <= *moment)
        };
        match aim {
            Aim::Minute(minute) => {
                let end = self.log.end_of(minute.min(self.latest.minute));
                let nearest = match self.earliest() {
                    _ if is_in_reach(&end) => end,
                    Some(earliest) if minute > self.now.minute || earliest < self.now => earliest,
                    _ => self.now,
                };
                Some(nearest)
            }
            Aim::Start => Some(Moment::ORIGIN),
            Aim::BeforeLastAct => self.log.before_last_act(self.now).filter(is_in_reach),
            Aim::AfterNextAct => {
                let next = self.log.after_next_act(self.now).filter(is_in_reach);
                Some(next.unwrap_or(self.latest)).filter(|it| *it > self.now && is_in_reach(it))
            }
        }
    }

    /// What a replay to `target` would cost, in minutes played.
    pub(crate) fn effort_to(&self, target: Moment) -> u64 {
        target.effort_since(self.keeper.latest_by(target).unwrap_or(Moment::ORIGIN))
    }

    /// Whether a replay to `target` would be over in a moment.
    pub(crate) fn is_close_at_hand(&self, target: Moment) -> bool {
        self.effort_to(target) <= INTERVAL_MINUTES
    }

    /// The latest moment, if it must be kept as a save before the world may go to `target`.
    pub(crate) fn future_at_risk(&self, target: Moment) -> Option<Moment> {
        let is_at_risk = self.keeper.store.kept_saves.is_some()
            && self.future.is_long(target, self.latest, &self.log)
            && !self.future.kept_as.is_some_and(|it| self.has_kept_save(it));
        is_at_risk.then_some(self.latest)
    }

    /// The latest moment, if it is far ahead and was never kept. One that the player deleted was.
    pub(crate) fn unkept_future(&self) -> Option<Moment> {
        (self.future_at_risk(self.now)).filter(|_| self.future.kept_as.is_none())
    }

    fn has_kept_save(&self, number: u64) -> bool {
        let kept_saves = self.keeper.store.kept_saves.as_ref();
        kept_saves.is_some_and(|it| it.place(Kept::Future(number)).exists())
    }

    /// Writes `world`, which is at `moment`, as the kept save that answers for the future.
    pub(crate) fn keep_future(
        &mut self,
        world: &World,
        moment: Moment,
        session: Session,
    ) -> Result<(), String> {
        let (mut contents, stamp) = (Contents::of(world, Some(session)), new_stamp());
        contents.stamp = Some(stamp);
        let index = Index {
            latest: self.latest,
            saves: vec![(moment, stamp)],
            snapshots: Vec::new(),
            future: Future {
                furthest_minute: self.future.furthest_minute,
                ..Future::default()
            },
        };
        let filing = Filing {
            contents,
            past: Some((index, self.log.clone())),
            kept_saves: self.keeper.store.kept_saves.clone(),
        };
        self.future.kept_as = self.keeper.at_once(|it| filing.write_as_future(it))?;
        Ok(())
    }

    /// Remakes the world as it last was before `target`, passing over snapshots that are damaged.
    ///
    /// `None` if nothing is left to start from, or if `watcher` says to break.
    pub(crate) fn begin_replay(
        &mut self,
        present: &World,
        target: Moment,
        watcher: &mut dyn FnMut(u8) -> ControlFlow<()>,
    ) -> Option<Replay> {
        let start = self.log.start;
        let leads_there = |from: Moment| from == target || from >= start;
        let kept = self.keeper.at_once(|snapshots| {
            while let Some(packed) = snapshots.latest_by(target) {
                let moment = Some(packed.moment).filter(|&it| leads_there(it))?;
                match packed.unpack() {
                    Ok(world) => return Some(Replay::new(world, moment, target)),
                    Err(cause) => ::log::warn!("cannot read a snapshot: {cause}"),
                }
                snapshots.discard(|it| it.moment == moment);
                self.last_wanted = None;
            }
            None
        });
        if kept.is_some() {
            return kept;
        }
        let fresh = || World::generate_watched(present.settings(), watcher);
        let world = leads_there(Moment::ORIGIN).then(fresh)??;
        Some(Replay::new(world, Moment::ORIGIN, target))
    }

    /// Replays up to one minute. It leaves snapshots as it goes, so the next rewind is quick.
    pub(crate) fn advance(&mut self, replay: &mut Replay) {
        self.keeper.needs.focus_minute = replay.target.minute;
        self.memory.note(&replay.world);
        self.keep_in_passing(&replay.world, replay.at, true);
        replay.step(&self.log, &self.workers);
    }

    /// Makes the replayed world the present one.
    pub(crate) fn arrive(&mut self, replay: Replay) -> World {
        self.now = replay.target;
        replay.world
    }

    pub(crate) fn has_room_to_copy(&self, world: &World) -> bool {
        self.keeper.has_room_for(world)
    }

    pub(crate) fn wait_for_room_to_copy(&mut self, world: &World) {
        self.keeper.wait_for_room(world);
    }

    /// Has the scribe save a copy of the present world, and then call `done`.
    pub(crate) fn save(
        &mut self,
        world: &World,
        copy: Contents<'static>,
        place: SavePlace,
        done: impl FnOnce(Result<(), String>) + Send + 'static,
    ) {
        let (filing, cells) = (self.filing(copy), cells_counted(world));
        (self.keeper).post(Change::None, cells, move |it| {
            done(filing.write(&place, it))
        });
    }

    /// Saves the present world on this thread.
    pub(crate) fn save_at_once(
        &mut self,
        contents: Contents<'_>,
        place: SavePlace,
    ) -> Result<(), String> {
        let filing = self.filing(contents);
        self.keeper.at_once(|it| filing.write(&place, it))
    }

    /// Stamps a save of the present, so that it can be told from any other world when it is loaded.
    fn filing<'w>(&mut self, mut contents: Contents<'w>) -> Filing<'w> {
        if self.now == self.latest {
            self.future
                .redundant_saves
                .extend(self.future.kept_as.take());
        }
        let redundant = std::mem::take(&mut self.future.redundant_saves).into_iter();
        self.future.redundant_saves = redundant.filter(|&it| self.has_kept_save(it)).collect();
        let past = self.keeper.store.shelf.is_some().then(|| {
            if self.saves.last().is_none_or(|save| save.0 != self.now) {
                self.saves.push((self.now, new_stamp()));
                (self.saves).drain(..self.saves.len().saturating_sub(SAVES_REMEMBERED));
            }
            contents.stamp = self.saves.last().map(|save| save.1);
            let index = Index {
                latest: self.latest,
                saves: self.saves.clone(),
                snapshots: Vec::new(),
                future: self.future.clone(),
            };
            (index, self.log.clone())
        });
        Filing {
            contents,
            past,
            kept_saves: self.keeper.store.kept_saves.clone(),
        }
    }

    /// Whether the scribe has work of this past's that [`Self::collect`] has not yet heard of.
    pub(crate) fn is_being_written(&self) -> bool {
        self.keeper.is_busy()
    }

    pub(crate) fn collect(&mut self) {
        self.keeper.collect();
    }

    pub(crate) fn finish_writing(&mut self) {
        self.keeper.finish();
    }

    pub(crate) fn timeline(&self) -> Timeline {
        let earliest = self.earliest();
        let has_future = self.latest > self.now && earliest.is_some();
        Timeline {
            earliest_minute: earliest.unwrap_or(self.now).minute,
            future_minute: has_future.then_some(self.latest.minute),
            can_undo: self.find(Aim::BeforeLastAct).is_some(),
            stills: self.keeper.stills(),
            memory_bytes: self.keeper.memory_bytes(),
            disk_bytes: self.keeper.disk_bytes(),
        }
    }
}

fn new_stamp() -> u64 {
    RandomState::new().hash_one(())
}

fn interval_minutes(world: &World) -> u64 {
    let cells = u64::from(world.width()) * u64::from(world.height());
    let longest = INTERVAL_MINUTES.max(cells / CELLS_PER_INTERVAL_MINUTE);
    (u64::from(world.minute()) / 8).clamp(longest / 8, longest)
}
