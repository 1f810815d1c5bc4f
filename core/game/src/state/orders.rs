//! What is asked of the simulation's thread, and how it is known to be done.

use std::fs::File;
use std::io;
use std::sync::mpsc::Sender;

use grows_quest::Quest;
use grows_sim::{Command, Hex, LineageId};

use super::State;
use crate::pace::Pace;
use crate::rewind::{Aim, SeekWarning};
use crate::{RewindStore, Rewinding, SavePlace, Settings, serial};

/// Work that needs the world, done in the order it was asked for.
pub(crate) enum Order {
    Open {
        source: Source,
        store: RewindStore,
        ticket: u64,
    },
    Save {
        place: SavePlace,
        announce: bool,
    },
    Write(WriteRequest),
    /// The scribe has finished a job.
    HearScribe,
    Step,
    Apply(Command),
    /// More of the stroke under way.
    Dab(Vec<Command>),
    EndStroke,
    CancelStroke,
    Dive {
        at: Option<Hex>,
        /// Of the view, for a first dive that names no place.
        middle: Hex,
        ticket: u64,
    },
    /// The cell has made a move that a quest may have something to say about.
    CatchUp,
    Surface {
        ticket: u64,
    },
    Seek {
        aim: Aim,
        /// A long undo or a slow replay is not begun, but comes back as a warning.
        asks_first: bool,
        ticket: u64,
    },
    FlyToLineage(LineageId),
    /// Lets go of the world, and so of its memory.
    Close,
    /// No input is known to cause a fault, so tests ask for one.
    #[cfg(test)]
    Panic,
}

/// The reply is dropped if there is no world.
pub(crate) struct WriteRequest {
    pub(crate) file: File,
    pub(crate) name: String,
    pub(crate) reply: Sender<io::Result<()>>,
}

pub(crate) enum Source {
    Generate(Settings),
    Quest(Quest),
    Load(SavePlace),
}

/// The one world that is wanted next. An order with another ticket has been given up.
pub(crate) struct Opening {
    pub(crate) ticket: u64,
    /// Known only while generating.
    pub(crate) percent: Option<u8>,
    /// The player paused or resumed meanwhile, which outranks what a save says.
    pub(crate) pause_chosen: bool,
}

impl Order {
    fn leaves_world_to_a_seek(&self) -> bool {
        matches!(self, Self::Seek { .. } | Self::HearScribe)
    }

    fn is_an_edit(&self) -> bool {
        matches!(
            self,
            Self::Step | Self::Apply(_) | Self::EndStroke | Self::CatchUp | Self::Surface { .. }
        )
    }

    /// A replay may be long, and an app that is leaving the screen cannot wait for it.
    pub(crate) fn overtakes_a_replay(&self) -> bool {
        matches!(
            self,
            Self::Save {
                announce: false,
                ..
            } | Self::Write(_)
                | Self::HearScribe
        )
    }
}

impl State {
    pub(crate) fn order(&mut self, order: Order) {
        if matches!(order, Order::Open { .. } | Order::Close) {
            self.cancel_rewind();
        }
        self.edits += u64::from(order.is_an_edit());
        self.orders.push_back(order);
        self.unfinished_orders += 1;
    }

    pub(super) fn open(&mut self, source: Source) {
        let ticket = serial::unique();
        self.opening = Some(Opening {
            ticket,
            percent: None,
            pause_chosen: false,
        });
        self.pace = Pace::default();
        let store = self.rewind_store.clone();
        self.order(Order::Open {
            source,
            store,
            ticket,
        });
    }

    pub(super) fn save(&mut self, place: SavePlace, announce: bool) {
        self.unfinished_saves += 1;
        self.order(Order::Save { place, announce });
    }

    /// An outcome stands, so a finished quest's world is left as it is.
    pub(super) fn may_change_world(&self) -> bool {
        !self.ended || self.opening.is_some()
    }

    pub(crate) fn seek(&mut self, aim: Aim, asks_first: bool) {
        let is_quest = self.reading.as_ref().is_some_and(|it| it.quest.is_some());
        if !self.may_change_world() || (is_quest && self.opening.is_none()) {
            return;
        }
        self.surface();
        let to_minute = match aim {
            Aim::Minute(minute) => {
                if self.orders.iter().all(Order::leaves_world_to_a_seek) {
                    self.cancel_rewind();
                }
                let timeline = self.reading.as_ref().map(|it| (it.minute, &it.timeline));
                timeline.map_or(minute, |(now, it)| {
                    let latest = it.future_minute.unwrap_or(now);
                    minute.min(latest).max(it.earliest_minute.min(now))
                })
            }
            Aim::Start => 0,
            Aim::BeforeLastAct | Aim::AfterNextAct => {
                self.reading.as_ref().map_or(0, |it| it.minute)
            }
        };
        self.set_paused(true);
        self.rewinding.get_or_insert(Rewinding {
            to_minute,
            percent: 0,
        });
        let ticket = serial::unique();
        self.order(Order::Seek {
            aim,
            asks_first,
            ticket,
        });
    }

    /// Seeks that were asked for after this one are given up with it.
    pub(crate) fn warn_of_seek(&mut self, ticket: u64, warning: SeekWarning) {
        if self.wants_seek(ticket) {
            self.cancel_rewind();
            self.seek_warning = Some(warning);
        }
    }

    pub(super) fn cancel_rewind(&mut self) {
        self.seeks_wanted_from = serial::unique();
        self.rewinding = None;
    }

    pub(crate) fn wants_seek(&self, ticket: u64) -> bool {
        ticket > self.seeks_wanted_from && !self.quitting
    }

    pub(crate) fn end_seek(&mut self) {
        let is_wanted =
            |order: &Order| matches!(order, Order::Seek { ticket, .. } if self.wants_seek(*ticket));
        if !self.orders.iter().any(is_wanted) {
            self.rewinding = None;
        }
    }

    pub(crate) fn rewinding(&self) -> Option<Rewinding> {
        self.rewinding
    }

    pub(crate) fn has_work(&self) -> bool {
        self.quitting
            || self.replaying
            || !self.orders.is_empty()
            || self.minute_is_due()
            || self.reading_is_stale()
    }

    /// A replay may still be running.
    pub(crate) fn has_obeyed(&self) -> bool {
        self.unfinished_orders == 0 && self.unfinished_saves == 0
    }

    pub(crate) fn is_settled(&self) -> bool {
        let is_busy = self.ticking || self.writing || self.has_work();
        self.has_obeyed() && (self.runs_unpaced() || !is_busy)
    }
}
