//! Grows without its widgets. A shell holds an [`app::App`]: it sends inputs, draws [`Frame`]s and
//! shows screens. Everything slow happens on the app's own threads.
//!
//! What is hidden from this page serves the workspace's own tools and tests, and may change.

pub mod app;
pub mod code;
mod diving;
mod event;
mod files;
mod frame;
mod game;
mod happenings;
mod inspection;
mod labels;
mod lookout;
mod overview;
mod pace;
mod pursuit;
mod quest;
mod reading;
mod rewind;
mod rig;
pub mod save;
mod serial;
mod simulation;
mod spring;
mod state;
mod stroke;
#[doc(hidden)]
pub mod text;
pub mod typed;
mod view_model;
mod watch;
mod wild;

pub use frame::Frame;
pub use grows_sim::Settings;
pub use rig::Viewpoint;
pub use save::SavePlace;

// One game with no app around it: events in, a view model and frames out.
#[doc(hidden)]
pub use {
    diving::Hands,
    event::{Event, ScreenPoint},
    game::Game,
    grows_render::{LevelFilter, View},
    happenings::Happening,
    inspection::{Inspection, Subject},
    labels::{Label, Labelled},
    pace::Speed,
    quest::QuestModel,
    rewind::{KeptSaves, RewindStore, Rewinding, Shelf, Still, Timeline},
    stroke::Brush,
    view_model::{Notice, Picked, Status, ViewModel, WorldModel},
    wild::Wild,
};
