//! A chapter in play. It cannot be lost: what a step needs is put back when it runs out.

use std::mem::discriminant;

use grows_sim::dive::{CellStaging, Dive, Move, Rules};
use grows_sim::{Applied, Command, Hex, Tool, Workers, World};

use super::advice::{Advice, Adviser};
use super::belt::ChapterTool;
use super::goal::{MINUTES_PER_SECOND, Reckoning};
use super::pool::POOL;
use super::speech::{Occasion, Saying, Speech};
use super::stars::Record;
use super::{Chapter, Step, Tag};
use crate::{Denial, Outcome, View};

/// How often a step's `keep` scene is replenished.
const KEEPING_MINUTES: u32 = 8;
/// The hint is shown again after this long without progress.
const STALL_MINUTES: u32 = 20 * MINUTES_PER_SECOND;

/// Every chapter starts with all features off and nothing spawning, and its steps turn things on.
const BARE_RULES: Rules = Rules {
    richness_percent: 0,
    rivals_per_grid: 0,
    rival_levels: (1, 1),
    damage_percent: 100,
    has_cold: false,
    may_combine: false,
    may_lay: false,
    top_ranks: [0; 4],
};

#[derive(Clone, Debug)]
pub(crate) struct ChapterRun {
    chapter: &'static Chapter,
    pub(crate) state: TellingState,
    /// The guide's route as of the last minute.
    route: Vec<Hex>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TellingState {
    pub step: u8,
    pub reckoning: Reckoning,
    /// The goal has been met, and the step waits for its lines to be said.
    pub is_met: bool,
    /// The goal's progress, and the minutes since it last rose (`None` if it never has).
    pub have: u32,
    pub stalled_minutes: Option<u32>,
    /// The cell's level when the step's mates were last placed.
    pub mates_level: u8,
    pub speech: Speech,
    /// The prepaid uses of each of the chapter's tools.
    pub uses_left: Vec<u16>,
    /// Above 0 once it is won.
    pub stars: u8,
}

impl ChapterRun {
    pub(crate) fn begin(chapter: &'static Chapter, world: &mut World) -> Self {
        POOL.build(world, chapter);
        let workers = Workers::new(1).expect("one thread is the caller's own");
        while world.minute() < chapter.start_minute {
            world.tick(&workers);
        }
        let at = chapter.start.centre();
        let dived = world.apply(&Command::Dive { at });
        dived
            .and_then(|_| world.stage_cell(&CellStaging::Rules(BARE_RULES)))
            .expect("the tests play every built-in file");
        let state = TellingState {
            uses_left: vec![0; chapter.gifts.len()],
            ..TellingState::default()
        };
        let mut run = Self {
            chapter,
            state,
            route: Vec::new(),
        };
        run.begin_step(world, 0);
        _ = world.apply(&Command::Look { around: at });
        run
    }

    pub(crate) fn resume(
        chapter: &'static Chapter,
        state: TellingState,
        world: &World,
    ) -> Option<Self> {
        let fits = usize::from(state.step) < chapter.steps.len()
            && state.uses_left.len() == chapter.gifts.len()
            && state.stars <= 3
            && world.dive().is_some();
        fits.then_some(Self {
            chapter,
            state,
            route: Vec::new(),
        })
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        (self.state.stars > 0).then_some(Outcome::Won)
    }

    fn steps_so_far(&self) -> &'static [Step] {
        &self.chapter.steps[..=usize::from(self.state.step)]
    }

    fn step(&self) -> &'static Step {
        &self.chapter.steps[usize::from(self.state.step)]
    }

    fn begin_step(&mut self, world: &mut World, number: u8) {
        self.state.step = number;
        let step = self.step();
        step.stage.set(world);
        step.keep.set(world);
        let Some(dive) = world.dive() else {
            return;
        };
        let state = &mut self.state;
        (state.reckoning, state.stalled_minutes) = (step.until.begin(dive), None);
        state.is_met = false;
        state.mates_level = dive.cell().level();
        state.speech.begin_step(self.chapter, number);
        self.state.have = self.progress(world, dive).0;
    }

    fn progress(&self, world: &World, dive: &Dive) -> (u32, u32) {
        let (goal, is_silent) = (&self.step().until, self.state.speech.now().is_none());
        goal.progress(world, dive, &self.state.reckoning, is_silent)
    }

    pub(crate) fn minute(&mut self, world: &mut World) {
        if self.outcome().is_some() {
            return;
        }
        self.speak(world);
        self.watch_the_secret(world);
        if !self.state.is_met {
            self.follow_the_goal(world);
        }
        let state = &self.state;
        let is_last = self.steps_so_far().len() == self.chapter.steps.len();
        if !state.is_met {
            self.keep_the_stage(world);
        } else if is_last && state.speech.now().is_none() {
            self.state.stars = self.record(world).stars();
        } else if !is_last && state.speech.has_caught_up() {
            self.begin_step(world, state.step + 1);
        }
        let guide = world.dive().and_then(|dive| self.advise(world, dive).guide);
        self.route = guide.map(|it| it.route).unwrap_or_default();
    }

    /// Advances the narration, but only during a dive: on the map the clock may run too fast to read.
    fn speak(&mut self, world: &World) {
        let (chapter, state) = (self.chapter, &mut self.state);
        if let Some(dive) = world.dive().filter(|it| it.cell().is_awake) {
            let goals_met = state.step + u8::from(state.is_met);
            state.speech.pass_minute(chapter, goals_met);
            let occasions = chapter.aside_lengths.keys();
            for &occasion in occasions.filter(|it| !state.is_met && it.has_come(dive)) {
                state.speech.remark(chapter, occasion);
            }
        }
    }

    fn follow_the_goal(&mut self, world: &mut World) {
        let goal = &self.step().until;
        if let Some(setback) = goal.pass_minute(world, &mut self.state.reckoning) {
            self.state.speech.remark(self.chapter, setback);
        }
        if let Some((have, need)) = world.dive().map(|dive| self.progress(world, dive)) {
            let state = &mut self.state;
            let stalled = state.stalled_minutes.map(|it| it.saturating_add(1));
            state.stalled_minutes = if have > state.have { Some(0) } else { stalled };
            (state.have, state.is_met) = (have, have >= need);
            if state.is_met {
                state.speech.drop_asides();
            }
        }
    }

    fn has_found_secret(&self) -> bool {
        self.state.speech.remarked.contains(&Occasion::Secret)
    }

    fn watch_the_secret(&mut self, world: &mut World) {
        let secret = self.chapter.secret;
        if secret.is_reached(world) {
            self.state.speech.remark(self.chapter, Occasion::Secret);
        } else if !self.has_found_secret() {
            secret.glint(world);
        }
    }

    fn seconds_played(&self, world: &World) -> u32 {
        let minutes = world.minute().saturating_sub(self.chapter.start_minute);
        minutes.div_ceil(MINUTES_PER_SECOND)
    }

    fn record(&self, world: &World) -> Record {
        let tally = world.dive().map(Dive::tally);
        Record {
            has_lost_a_level: tally
                .is_none_or(|it| it.deaths > it.hatched + awaiting_hatching(world)),
            is_over_par: self.seconds_played(world) > self.chapter.par_seconds,
            has_found_secret: self.has_found_secret(),
        }
    }

    fn tags(&self, world: &World) -> Vec<Tag> {
        let characters = self.chapter.characters.iter().flat_map(|it| it.tags(world));
        let secret = self.chapter.secret.tag(world);
        characters
            .chain(secret.filter(|_| !self.has_found_secret()))
            .collect()
    }

    fn keep_the_stage(&mut self, world: &mut World) {
        let (step, state) = (self.step(), &mut self.state);
        let level = world.dive().map_or(0, |it| it.cell().level());
        if std::mem::replace(&mut state.mates_level, level) != level {
            step.keep.match_mates(world);
        }
        if world.minute().is_multiple_of(KEEPING_MINUTES) {
            step.keep.top_up(world, false);
        }
    }

    /// The tools unlocked so far, with their indices in the chapter's list.
    fn belt(&self) -> impl Iterator<Item = (usize, &'static ChapterTool)> + use<> {
        let steps = self.steps_so_far();
        let gifts = self.chapter.gifts.iter().enumerate();
        gifts.filter(|(_, gift)| gift.from.is_none() || steps.iter().any(|it| it.id == gift.from))
    }

    pub(crate) fn apply(
        &mut self,
        world: &mut World,
        command: &Command,
    ) -> Result<Applied, Denial> {
        match *command {
            // Prediction runs ahead of the world, so moves may still arrive after the chapter ends.
            Command::Look { .. } | Command::Cell(_) => Ok(world.apply(command)?),
            _ if self.outcome().is_some() => Err(Denial::Over),
            Command::Brush { tool, at, .. } => self.use_tool(world, tool, at),
            _ => Err(Denial::NotOffered),
        }
    }

    /// The chapter, not the command, decides the brush's radius and lineage.
    fn use_tool(&mut self, world: &mut World, tool: Tool, at: Hex) -> Result<Applied, Denial> {
        let is_wanted = |gift: &ChapterTool| discriminant(&gift.tool(world)) == discriminant(&tool);
        let found = self.belt().find(|it| is_wanted(it.1));
        let (place, gift) = found.ok_or(Denial::NotOffered)?;
        let (protein, uses_left) = (gift.protein.0, &mut self.state.uses_left[place]);
        if !gift.is_usable(world, *uses_left) {
            return Err(Denial::TooDear);
        }
        let (tool, radius) = (gift.tool(world), gift.radius);
        let mut applied = Applied::default();
        for at in gift.landings(world, at) {
            match world.apply(&Command::Brush { tool, at, radius }) {
                Ok(dab) if dab.changed > 0 => applied = dab,
                Err(error) if applied.changed == 0 => return Err(error.into()),
                _ => {}
            }
        }
        if applied.changed > 0 {
            if *uses_left == 0 {
                world.apply(&Command::Cell(Move::Pay { protein, count: 1 }))?;
                *uses_left = gift.uses;
            }
            *uses_left -= 1;
        }
        let (goal, count) = (&self.step().until, &mut self.state.reckoning.count);
        *count = goal.count_dab(&gift.kind, at, *count);
        Ok(applied)
    }

    pub(crate) fn view(&self, world: &World) -> View {
        let (chapter, step, state) = (self.chapter, self.step(), &self.state);
        let offer =
            |(place, gift): (usize, &ChapterTool)| gift.offer(world, state.uses_left[place]);
        let minutes_left = step.until.minutes_left(&state.reckoning);
        let mut view = View {
            step: (state.step + 1, chapter.steps.len() as u8),
            offers: self.belt().map(offer).collect(),
            minutes_left: minutes_left.filter(|_| !state.is_met),
            stars: state.stars,
            outcome: self.outcome(),
            conditions: self.record(world).conditions(state.stars),
            seconds_played: Some(self.seconds_played(world)),
            tags: self.tags(world),
            ..View::default()
        };
        if let Some(dive) = world.dive().filter(|_| view.outcome.is_none()) {
            let (have, need) = self.progress(world, dive);
            view.progress = match state.is_met {
                true => Some((need, need)),
                false => (need > 1).then_some((have, need)),
            };
            let is_stuck = state.stalled_minutes.is_none_or(|it| it >= STALL_MINUTES);
            let hint = (is_stuck && !state.is_met).then_some(Saying::Hint { step: state.step });
            view.line = state.speech.now().or(hint);
            Advice {
                guide: view.guide,
                light: view.light,
            } = self.advise(world, dive);
        }
        view
    }

    fn advise(&self, world: &World, dive: &Dive) -> Advice {
        if self.state.is_met {
            return Advice::default();
        }
        let uses_left = &self.state.uses_left;
        let belt = self.belt();
        let belt = belt.map(|(place, gift)| (gift, gift.is_usable(world, uses_left[place])));
        let adviser = Adviser {
            world,
            dive,
            steps: self.steps_so_far(),
            step: self.step(),
            count: self.state.reckoning.count,
            belt: belt.collect(),
            last_route: &self.route,
            secret: self.chapter.secret(),
        };
        adviser.advise()
    }
}

/// 1 between a death and the hatching that makes up for it.
fn awaiting_hatching(world: &World) -> u32 {
    let cell = world.dive().map(Dive::cell);
    cell.is_some_and(|it| it.dead_steps > 0 && it.egg.is_some())
        .into()
}
