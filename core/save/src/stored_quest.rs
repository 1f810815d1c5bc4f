//! The section that a chapter or challenge in progress adds to format 1.
//!
//! The order of these fields and variants is the file format: never change it.

use grows_quest::state as live;

use crate::SaveError;
use crate::container::Tag;
use crate::twin::{Twin, twin_enum, twin_struct};

/// Holds a `RunState`. It comes before the thumbnail.
pub(super) const STATE: Tag = *b"QUST";

twin_struct! { RunState {
    quest_id: String,
    play: PlayState,
}}

twin_enum! { PlayState {
    Challenge(state: TrialState),
    Chapter(state: TellingState),
}}

twin_struct! { TrialState {
    uses: Vec<u32>,
    stars: u8,
    outcome: Option<Outcome>,
}}

twin_enum! { Outcome {
    Won,
    OutOfTime,
    Lost,
}}

twin_struct! { TellingState {
    step: u8,
    reckoning: Reckoning,
    is_met: bool,
    have: u32,
    stalled_minutes: Option<u32>,
    mates_level: u8,
    speech: Speech,
    uses_left: Vec<u16>,
    stars: u8,
}}

twin_struct! { Reckoning {
    count: u32,
    baseline: u32,
    clock_minutes: u32,
    races_lost: u8,
}}

twin_struct! { Speech {
    queue: Vec<Saying>,
    shown_minutes: u32,
    remarked: Vec<Occasion>,
}}

twin_enum! { Saying {
    Line { step: u8, place: u8 },
    Hint { step: u8 },
    Aside(occasion: Occasion),
}}

twin_enum! { Occasion {
    Hit,
    Death,
    TooHard,
    Cold,
    FullPouch,
    NewGrid,
    Spill,
    Late,
    Secret,
}}
