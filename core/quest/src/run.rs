use grows_sim::{Applied, Command, CommandError, World};

use crate::challenge::{ChallengeRun, TrialState};
use crate::quest::Entry;
use crate::story::{ChapterRun, TellingState};
use crate::{Quest, View, challenge, daily, story};

/// A change of rules may call for new values of these, so a saved quest goes on with those that it has.
const RETUNABLE_OPTIONS: [&str; 2] = ["sun_energy", "upkeep"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With one star or more.
    Won,
    OutOfTime,
    Lost,
}

/// Why a command was not carried out. Nothing was changed or charged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("this quest does not offer that")]
    NotOffered,
    #[error("tools cannot reach inside the ring")]
    InsideRing,
    #[error("that tool is used up")]
    UsedUp,
    #[error("that costs more than is left")]
    TooDear,
    #[error("this quest is over")]
    Over,
    #[error(transparent)]
    World(#[from] CommandError),
}

/// One attempt at a quest. Its owner must route every command and every minute of the world through it.
#[derive(Clone, Debug)]
pub struct Run {
    quest: Quest,
    play: Play,
}

#[derive(Clone, Debug)]
enum Play {
    Chapter(ChapterRun),
    Challenge(ChallengeRun),
}

/// All that a save must hold, beside the world, for a run to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunState {
    pub quest_id: String,
    pub play: PlayState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayState {
    Challenge(TrialState),
    Chapter(TellingState),
}

impl RunState {
    pub fn quest(&self) -> Option<Quest> {
        Quest::find(&self.quest_id)
    }
}

impl Run {
    /// Generates the quest's world and sets the scene.
    pub fn begin(quest: Quest) -> (Self, World) {
        let mut world = World::generate(&quest.settings());
        let play = match quest.0 {
            Entry::Chapter(place) => {
                Play::Chapter(ChapterRun::begin(&story::all()[place], &mut world))
            }
            Entry::Challenge(place) => {
                Play::Challenge(ChallengeRun::begin(&challenge::all()[place], &mut world))
            }
            Entry::Daily(date) => {
                Play::Challenge(ChallengeRun::begin(daily::goal_on(date), &mut world))
            }
        };
        (Self { quest, play }, world)
    }

    /// `None` if the state names no quest, or does not fit it or the world.
    pub fn resume(state: RunState, world: &World) -> Option<Self> {
        let quest = state.quest()?;
        let is_fixed = |(key, _): &(&str, String)| !RETUNABLE_OPTIONS.contains(key);
        let (saved, own) = (world.settings(), quest.settings());
        if !saved
            .entries()
            .filter(is_fixed)
            .eq(own.entries().filter(is_fixed))
        {
            return None;
        }
        let play = match state.play {
            PlayState::Chapter(state) => {
                Play::Chapter(ChapterRun::resume(quest.chapter()?, state, world)?)
            }
            PlayState::Challenge(state) => {
                Play::Challenge(ChallengeRun::resume(quest.challenge()?, state)?)
            }
        };
        Some(Self { quest, play })
    }

    pub fn state(&self) -> RunState {
        RunState {
            quest_id: self.quest.id().into(),
            play: match &self.play {
                Play::Chapter(run) => PlayState::Chapter(run.state.clone()),
                Play::Challenge(run) => PlayState::Challenge(run.state.clone()),
            },
        }
    }

    pub fn quest(&self) -> Quest {
        self.quest
    }

    /// Call after every [`World::tick`].
    pub fn minute(&mut self, world: &mut World) {
        match &mut self.play {
            Play::Chapter(run) => run.minute(world),
            Play::Challenge(run) => run.minute(world),
        }
    }

    /// Use this instead of [`World::apply`]. It enforces the quest's limits, and charges only if something
    /// changes.
    pub fn apply(&mut self, world: &mut World, command: &Command) -> Result<Applied, Denial> {
        match &mut self.play {
            Play::Chapter(run) => run.apply(world, command),
            Play::Challenge(run) => run.apply(world, command),
        }
    }

    /// Once there is one, it never changes.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.play {
            Play::Chapter(run) => run.outcome(),
            Play::Challenge(run) => run.state.outcome,
        }
    }

    /// Those earned so far. None is ever taken back.
    pub fn stars(&self) -> u8 {
        match &self.play {
            Play::Chapter(run) => run.state.stars,
            Play::Challenge(run) => run.state.stars,
        }
    }

    pub fn view(&self, world: &World) -> View {
        match &self.play {
            Play::Chapter(run) => run.view(world),
            Play::Challenge(run) => run.view(world),
        }
    }
}
