//! The thread that owns the world.

mod acting;
mod diving;
mod opening;
mod publishing;
mod saving;
mod seeking;
mod tick_cost;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use acting::Act;
use diving::Link;
use grows_quest::Run;
use grows_sim::{Entry, LineageId, Workers, World};
use saving::Request;
use seeking::Seek;
use tick_cost::TickCost;

use crate::game::Shared;
use crate::reading::Reader;
use crate::rewind::{Past, Scribe};
use crate::state::{Order, State};
use crate::text::{self, Phrase};
use crate::watch::Watch;
use crate::{serial, wild};

enum Job {
    Obey(Order),
    Tick,
    Replay,
    Publish,
}

pub(crate) struct Simulation {
    shared: Arc<Shared>,
    workers: Arc<Workers>,
    scribe: Arc<Scribe>,
    play: Option<Play>,
    waiting_save: Option<Request>,
}

/// A world, and all that comes and goes with it.
struct Play {
    world: World,
    /// `None` outside chapters and challenges.
    run: Option<Run>,
    past: Past,
    revision: u64,
    reader: Reader,
    watch: Option<Watch>,
    act: Option<Act>,
    seek: Option<Seek>,
    link: Option<Link>,
    /// The number of the last line of the chronicle that has had its chance to stop the clock.
    last_entry: Option<u64>,
    tick_cost: TickCost,
}

impl Simulation {
    pub(crate) fn new(shared: Arc<Shared>, workers: Workers) -> io::Result<Self> {
        let told = Arc::clone(&shared);
        let scribe = Scribe::start(move || told.change(|state| state.order(Order::HearScribe)))?;
        Ok(Self {
            shared,
            workers: Arc::new(workers),
            scribe: Arc::new(scribe),
            play: None,
            waiting_save: None,
        })
    }

    pub(crate) fn run(mut self) {
        while let Some(job) = self.next_job() {
            let is_order = matches!(job, Job::Obey(_));
            if let Err(cause) = catching_panics(|| self.work(job)) {
                self.fail(&cause);
            }
            if let Some(minute) = self.play.as_mut().and_then(|it| it.past.left_behind.take()) {
                let text = Phrase::FutureKept.fill(&[("clock", &text::clock(minute))]);
                self.shared.announce(|state| state.remark = Some(text));
            }
            self.shared.change(|state| {
                state.ticking = false;
                state.replaying = self.play.as_ref().is_some_and(|it| it.seek.is_some());
                state.writing = (self.play.as_ref()).is_some_and(|it| it.past.is_being_written());
                state.unfinished_orders -= usize::from(is_order);
            });
        }
        self.finish_saving();
    }

    fn next_job(&self) -> Option<Job> {
        let mut state = self.shared.wait_for_work();
        let is_free = !state.replaying;
        if let Some(order) = state
            .orders
            .pop_front_if(|it| is_free || it.overtakes_a_replay())
        {
            return Some(Job::Obey(order));
        }
        if state.replaying {
            return Some(if state.reading_is_stale() {
                Job::Publish
            } else {
                Job::Replay
            });
        }
        if state.quitting {
            return None;
        }
        // Minutes that no frame would show are not captured, and captures never crowd out minutes.
        let awaited = state
            .reading
            .as_ref()
            .is_some_and(|it| it.outdated && it.drawn);
        state.ticking = state.minute_is_due() && !awaited;
        Some(if state.ticking {
            Job::Tick
        } else {
            Job::Publish
        })
    }

    fn work(&mut self, job: Job) {
        if matches!(&job, Job::Obey(order) if !matches!(order, Order::HearScribe)) {
            self.begin_waiting_save();
        }
        let (shared, workers) = (&*self.shared, &*self.workers);
        match (job, &mut self.play) {
            (
                Job::Obey(Order::Open {
                    source,
                    store,
                    ticket,
                }),
                _,
            ) => self.open(source, store, ticket),
            (Job::Obey(Order::Close), _) => self.close(),
            (Job::Obey(Order::Save { place, announce }), _) => self.save(place, announce),
            (Job::Obey(Order::Write(request)), _) => self.write(request),
            (Job::Obey(Order::HearScribe), _) => self.hear_scribe(),
            #[cfg(test)]
            (Job::Obey(Order::Panic), _) => panic!("a fault"),
            (Job::Obey(Order::Seek { .. }), None) => shared.announce(State::end_seek),
            (_, None) => {}

            (Job::Obey(Order::Step) | Job::Tick, Some(play)) => play.tick(shared, workers),
            (Job::Obey(Order::Apply(command)), Some(play)) => {
                play.apply(vec![command], shared);
                play.end_act(shared);
            }
            (Job::Obey(Order::Dab(commands)), Some(play)) => play.apply(commands, shared),
            (Job::Obey(Order::EndStroke), Some(play)) => play.end_act(shared),
            (Job::Obey(Order::CancelStroke), Some(play)) => play.take_back_act(shared),
            (Job::Obey(Order::Dive { at, middle, ticket }), Some(play)) => {
                play.dive(at, middle, ticket, shared)
            }
            (Job::Obey(Order::CatchUp), Some(play)) => play.catch_up(shared),
            (Job::Obey(Order::Surface { ticket }), Some(play)) => play.surface(ticket, shared),
            (
                Job::Obey(Order::Seek {
                    aim,
                    asks_first,
                    ticket,
                }),
                Some(play),
            ) => play.begin_seek(aim, asks_first, ticket, shared),
            (Job::Replay, Some(play)) => play.go_on_seeking(shared),
            (Job::Obey(Order::FlyToLineage(id)), Some(play)) => play.fly_to_lineage(id, shared),
            (Job::Publish, Some(play)) => play.publish(shared),
        }
    }

    /// A world that a panic left half changed must be neither played nor saved.
    fn fail(&mut self, cause: &str) {
        log::error!("the simulation failed: {cause}");
        self.play = None;
        self.shared.announce(|state| {
            state.failure = Some(Phrase::Failed.fill(&[("cause", &cause)]));
            (state.reading, state.opening) = (None, None);
            state.forget_dive();
            state.end_seek();
        });
    }
}

impl Play {
    fn new(world: World, run: Option<Run>, past: Past) -> Self {
        Self {
            revision: serial::unique(),
            reader: Reader::of(&world),
            watch: None,
            act: None,
            seek: None,
            link: None,
            last_entry: last_entry(&world),
            tick_cost: TickCost::default(),
            world,
            run,
            past,
        }
    }

    fn is_over(&self) -> bool {
        self.run.as_ref().is_some_and(|it| it.outcome().is_some())
    }

    fn tick(&mut self, shared: &Shared, workers: &Workers) {
        self.catch_up(shared);
        if self.is_over() {
            return self.publish(shared);
        }
        if self.past.memory.is_outgrown_by(&self.world) {
            self.publish(shared);
            return shared.announce(State::stop_for_memory);
        }
        self.lull();
        let started = Instant::now();
        let creatures = self.world.tick(workers).creature_minutes;
        (self.tick_cost).note(&self.world, creatures, started.elapsed());
        if let Some(run) = &mut self.run {
            run.minute(&mut self.world);
        }
        self.note_change_of_scenery();
        let (lookout, centre, is_following) = shared.change(|state| {
            state.pace.minute_played();
            outdate(state);
            (
                state.lookout,
                state.rig.camera().centre,
                state.is_following(),
            )
        });
        if let Some(watch) = &mut self.watch {
            watch.minute_played(&self.world, is_following);
        }
        if let Some(sighting) = lookout.and_then(|it| it.search(&self.world, centre)) {
            shared.announce(|state| {
                if state.lookout == lookout && !state.is_diving() {
                    state.point_out(sighting);
                }
            });
        }
        self.heed_chronicle(shared);
        // Neither the cell's sight nor an outcome should wait for a snapshot.
        if self.link.is_some() || self.is_over() {
            self.publish(shared);
        }
        self.past.minute_played(&self.world);
    }

    /// Stops the clock, before it can move again, for the gravest of the new lines that asks for it.
    fn heed_chronicle(&mut self, shared: &Shared) {
        let heeded = std::mem::replace(&mut self.last_entry, last_entry(&self.world));
        let may_stop = self.link.is_none() && self.run.is_none();
        let is_extinction = |it: &Entry| matches!(it.event, grows_sim::Event::Extinction { .. });
        let gravest = (self.world.chronicle().iter().rev())
            .take_while(|it| Some(it.number) > heeded)
            .filter(|it| is_extinction(it) || it.event.is_disaster() || it.event.is_first())
            .max_by_key(|it| (is_extinction(it), it.event.is_disaster()));
        let Some(entry) = gravest.copied().filter(|_| may_stop) else {
            return;
        };
        if is_extinction(&entry) || shared.lock().pauses_on_milestones {
            // Whoever is told of the pause must find the world that it speaks of.
            self.publish(shared);
            shared.announce(|state| state.stop_for(entry));
        }
    }

    fn fly_to_lineage(&self, id: LineageId, shared: &Shared) {
        if let Some(lineage) = self.world.lineage(id) {
            let heart = wild::heart_of(&self.world, &self.world.territories(), id);
            let at = heart.unwrap_or(lineage.birthplace);
            shared.announce(|state| state.fly_to(at, heart.map(|_| id)));
        }
    }
}

fn outdate(state: &mut State) {
    if let Some(reading) = &mut state.reading {
        reading.outdated = true;
    }
}

fn last_entry(world: &World) -> Option<u64> {
    world.chronicle().last().map(|it| it.number)
}

pub(crate) fn catching_panics<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let literal = panic
            .downcast_ref::<&str>()
            .map(|&message| message.to_owned());
        literal
            .or_else(|| panic.downcast_ref::<String>().cloned())
            .unwrap_or_default()
    })
}
