//! Everything that a shell can tell a game.

use grows_quest::Quest;
use grows_sim::dive::{Protein, Upgrade};
use grows_sim::{Command, Hex, LineageId};

use crate::{Brush, Hands, LevelFilter, RewindStore, SavePlace, Settings, Speed, View};

/// A place or a displacement on the screen, in pixels right and down from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenPoint {
    pub x: f64,
    pub y: f64,
}

/// A gesture, a menu choice or a change of surface. One that makes no sense is ignored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// Generates a world. The one in play stays until the new one is ready.
    NewGame(Settings),
    /// Begins a chapter, diving, or a challenge, paused. It keeps no past, and ends at its outcome.
    NewQuest(Quest),
    /// Loads a world. The one in play stays if this fails.
    Load(SavePlace),
    /// Gives up generating or loading.
    CancelOpening,
    /// Saves the world as it is after all earlier events, and says so in a notice.
    Save(SavePlace),
    /// As [`Event::Save`], with a notice only if it fails.
    Autosave(SavePlace),
    /// Where the worlds that are opened from now on keep their pasts.
    SetRewindStore(RewindStore),

    Pause,
    Resume,
    TogglePause,
    /// Pauses, and plays one minute.
    Step,
    SetSpeed(Speed),
    Faster,
    Slower,
    /// Whether to pause on the minute of each first and disaster. Extinction pauses either way.
    /// Neither interrupts a dive or a quest.
    PauseOnMilestones(bool),

    /// A finger came down to draw. The clock stands still from its first mark until it lifts.
    BeginStroke {
        brush: Brush,
        at_px: ScreenPoint,
    },
    MoveStroke {
        to_px: ScreenPoint,
    },
    EndStroke,
    /// The stroke was the start of another gesture, and leaves no mark.
    CancelStroke,
    /// Changes the world. A refusal comes back as news.
    Apply(Command),

    /// Resumes, as the cell. Until [`Event::Surface`] the map takes thumbs, and no gesture.
    Dive {
        /// Where to move the cell to. Without it the cell wakes where it sleeps, or is made in the
        /// middle of the view, or the nearest fair place to it.
        at: Option<Hex>,
    },
    Surface,
    /// A finger came down on the map, or moved. Pausing, hiding and surfacing lift them all.
    Thumb {
        id: u32,
        at_px: ScreenPoint,
    },
    Lift {
        id: u32,
    },
    SetHands(Hands),
    /// Keys are held. A length of 1 is full speed, and `y` is down.
    Steer {
        x: f64,
        y: f64,
        absorbs: bool,
    },
    /// This and the next two are the diving cell's moves, which it can make while paused.
    Make(Protein),
    Buy(Upgrade),
    Lay,
    /// One dab, behind the diving cell. A refusal comes back as news.
    UseTool(Brush),

    /// Pauses, and goes to a minute, or as near to it as is in reach. What came after stays on the
    /// timeline until the clock moves or the player acts, and as a kept save if it was long.
    Rewind {
        to_minute: u32,
    },
    /// Goes to the world as it was made, even if the minutes after that are out of reach.
    RewindToStart,
    /// Rewinds to just before the last stroke, command or dive.
    Undo,
    /// Goes forward by what an undo takes back.
    Redo,
    /// Gives up rewinding, and leaves the world as it was.
    CancelRewind,

    SetView(View),
    SetLevelFilter(LevelFilter),
    DismissNotice,

    /// The surface's size, and its pixels to one density-independent pixel.
    Resize {
        width_px: u32,
        height_px: u32,
        density: f64,
    },
    /// Game time stands still while the game is off the screen.
    SetVisible(bool),

    /// A finger came down, which catches a moving map.
    Touch,
    /// The fingers moved, and the map moves with them.
    Pan {
        by_px: ScreenPoint,
    },
    /// The fingers left the screen at this velocity.
    Fling {
        px_per_second: ScreenPoint,
    },
    /// The fingers spread by `factor` about `focus_px`.
    Pinch {
        focus_px: ScreenPoint,
        factor: f64,
    },
    /// Zooms in on this place, or out to the whole map from the closest zoom.
    DoubleTap {
        at_px: ScreenPoint,
    },
    /// Picks the cell drawn here. A tap on the picked cell, or off the map, drops the pick.
    Tap {
        at_px: ScreenPoint,
    },
    /// Zooms out to the whole map.
    ShowWholeMap,
    /// Keeps the picked creature in view, through its combinings, until the map is panned.
    Follow(bool),
    /// Travels to a cell, and rings it for a moment.
    FlyTo(Hex),
    /// Travels to the heart of a living lineage, or to where a dead one was born.
    FlyToLineage(LineageId),
}
