//! The chapters of the story and the challenges: Wild worlds with a goal.
//!
//! Each is a TOML file that is built in, and its words are in `grows-text`. As in `grows-sim`, nothing here
//! does I/O, reads a clock or uses floating point.
//!
//! ```
//! use grows_quest::{Quest, Run};
//! use grows_sim::Workers;
//!
//! let (mut run, mut world) = Run::begin(Quest::find("harvest").unwrap());
//! world.tick(&Workers::new(1)?);
//! run.minute(&mut world);
//! assert_eq!((run.stars(), run.outcome()), (0, None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(clippy::float_arithmetic)]

mod challenge;
mod daily;
mod parts;
mod quest;
mod run;
mod story;
mod view;

pub use challenge::Challenge;
pub use daily::{Date, date_of};
pub use quest::Quest;
pub use run::{Denial, Outcome, Run};
pub use story::{Chapter, Guide, Light, Occasion, Saying, Sought, Tag};
pub use view::{Condition, ConditionState, Means, Offer, Place, Price, View};

pub mod state {
    pub use crate::challenge::TrialState;
    pub use crate::run::{Outcome, PlayState, RunState};
    pub use crate::story::{Occasion, Reckoning, Saying, Speech, TellingState};
}
