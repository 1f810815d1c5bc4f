//! The frame thread's side of a dive.
//!
//! The cell uses client-side prediction, so that a thumb never waits for a slow minute. The frame thread
//! steps its own copy of the dive, and reconciles it with the world's after each minute.

mod prediction;
mod thumbs;

use crate::camera::DiveCamera;

pub(crate) use prediction::{PendingInputs, PredictedDive, Reconciliation};
pub use thumbs::Hands;
pub(crate) use thumbs::Thumbs;

/// The input and camera state of one dive.
pub(crate) struct DiveControls {
    /// Tells this dive from an earlier one that the simulation's thread may still be handling.
    pub(crate) request_id: u64,
    pub(crate) thumbs: Thumbs,
    pub(crate) dive_camera: DiveCamera,
    /// Restored if the dive is refused.
    pub(crate) was_paused: bool,
}
