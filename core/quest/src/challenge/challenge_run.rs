//! One attempt at a challenge: charges for tools, and judges stars.

use grows_sim::{Applied, Command, Tool, World};

use super::Challenge;
use super::goals::{Facts, Star};
use crate::daily;
use crate::{Condition, ConditionState, Denial, Outcome, View};

#[derive(Clone, Debug)]
pub(crate) struct ChallengeRun {
    challenge: &'static Challenge,
    pub(crate) state: TrialState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrialState {
    /// How often each of the challenge's tools has been used.
    pub uses: Vec<u32>,
    pub stars: u8,
    pub outcome: Option<Outcome>,
}

impl ChallengeRun {
    pub(crate) fn begin(challenge: &'static Challenge, world: &mut World) -> Self {
        for step in &challenge.steps {
            let staged = step.stage(world, &challenge.stocks);
            staged.expect("the tests play every built-in file");
        }
        let state = TrialState {
            uses: vec![0; challenge.allowances.len()],
            stars: 0,
            outcome: None,
        };
        Self { challenge, state }
    }

    pub(crate) fn resume(challenge: &'static Challenge, state: TrialState) -> Option<Self> {
        let run = Self { challenge, state };
        let fits = run.state.uses.len() == challenge.allowances.len()
            && usize::from(run.state.stars) <= challenge.stars.len()
            && run.spent() <= challenge.budget;
        fits.then_some(run)
    }

    fn spent(&self) -> u32 {
        let all = self.challenge.allowances.iter().zip(&self.state.uses);
        all.map(|(it, &uses)| it.price.saturating_mul(uses))
            .fold(0, u32::saturating_add)
    }

    fn points_left(&self) -> u32 {
        self.challenge.budget - self.spent()
    }

    fn facts<'a>(&self, world: &'a World) -> Facts<'a> {
        Facts {
            world,
            ring: self.challenge.ring,
            spent: self.spent(),
        }
    }

    pub(crate) fn apply(
        &mut self,
        world: &mut World,
        command: &Command,
    ) -> Result<Applied, Denial> {
        if self.state.outcome.is_some() {
            return Err(Denial::Over);
        }
        let allowances = &self.challenge.allowances;
        let place = allowances.iter().position(|it| it.covers(command));
        let place = place.ok_or(Denial::NotOffered)?;
        let offer =
            allowances[place].offer(self.state.uses[place], self.points_left(), world.minute());
        if offer.uses_left == Some(0) {
            return Err(Denial::UsedUp);
        }
        if !offer.is_usable {
            return Err(Denial::TooDear);
        }
        let command = allowances[place].fit(command, world)?;
        if self.is_barred(&command, world) {
            return Err(Denial::InsideRing);
        }
        let applied = world.apply(&command)?;
        let uses = &mut self.state.uses[place];
        *uses = uses.saturating_add((applied.changed > 0).into());
        Ok(applied)
    }

    /// Whether a command reaches into a barred ring. For a design only its centre counts.
    fn is_barred(&self, command: &Command, world: &World) -> bool {
        let (at, radius) = match *command {
            Command::Brush {
                tool: Tool::Disaster(kind),
                at,
                radius,
            } => (at, kind.reach(radius)),
            Command::Brush { at, radius, .. } => (at, radius),
            Command::Release { at, .. } => (at, 0),
            _ => return false,
        };
        let challenge = self.challenge;
        let barred = challenge.ring.filter(|_| challenge.ring_is_barred);
        world.contains(at) && barred.is_some_and(|ring| ring.meets(at, radius))
    }

    pub(crate) fn minute(&mut self, world: &World) {
        if self.state.outcome.is_some() {
            return;
        }
        let (challenge, facts) = (self.challenge, self.facts(world));
        let is_lost = (challenge.loss.as_ref()).is_some_and(|loss| loss.when.holds(facts));
        let ahead = &challenge.stars[usize::from(self.state.stars)..];
        let is_earned = |star: &&Star| !is_lost && star.is_earned(facts);
        let earned = ahead.iter().take_while(is_earned).count();
        self.state.stars += earned as u8;

        let can_earn_more = world.minute() < challenge.deadline
            && (ahead.get(earned)).is_some_and(|it| !it.is_out_of_reach(facts));
        self.state.outcome = (is_lost || !can_earn_more).then_some(match self.state.stars {
            1.. => Outcome::Won,
            0 if is_lost => Outcome::Lost,
            0 => Outcome::OutOfTime,
        });
    }

    /// Whether the world was set up by an older version of the challenge, for which its stars were not tuned.
    fn is_outdated(&self, world: &World) -> bool {
        let challenge = self.challenge;
        // Today's world takes its seed from the date.
        let is_setting_changed = |(found, wanted): ((&str, String), _)| {
            found != wanted && !(found.0 == "seed" && daily::is_goal(challenge))
        };
        let mut settings = world.settings().entries().zip(challenge.world.0.entries());
        settings.any(is_setting_changed) || challenge.stocks.iter().any(|it| it.differs_in(world))
    }

    pub(crate) fn view(&self, world: &World) -> View {
        let (challenge, state, facts) = (self.challenge, &self.state, self.facts(world));
        let mut is_reachable = state.outcome.is_none();
        let conditions = Vec::from_iter(challenge.stars.iter().zip(1..).map(|(star, number)| {
            let is_met = number <= state.stars;
            is_reachable &= is_met || !star.is_out_of_reach(facts);
            let (state, (tally, progress)) = match (is_met, is_reachable) {
                (true, _) => (ConditionState::Met, (None, None)),
                (false, true) => (ConditionState::Open, star.standing(facts)),
                (false, false) => (ConditionState::Missed, star.standing(facts)),
            };
            Condition {
                tally,
                progress,
                state,
            }
        }));
        // Today's stars are all judged at the end, so the aim is the first count that is not reached yet.
        let is_reached = |it: &&Condition| it.progress.is_none_or(|(have, need)| have >= need);
        let next = match daily::is_goal(challenge) {
            true => conditions.iter().take_while(is_reached).count(),
            false => state.stars.into(),
        };
        let next = next.min(conditions.len() - 1);
        let tools = challenge.allowances.iter().zip(&state.uses);
        let offers = tools.map(|(it, &used)| {
            let mut offer = it.offer(used, self.points_left(), world.minute());
            offer.means = it.means_in(world).unwrap_or(offer.means);
            offer
        });
        // The challenge ends as soon as the next star's own time is up.
        let star_deadline = challenge
            .stars
            .get(usize::from(state.stars))
            .and_then(|it| it.until);
        let deadline = star_deadline.unwrap_or(challenge.deadline);

        let marked = challenge.ring.filter(|_| !challenge.ring_is_unmarked);
        View {
            step: (next as u8 + 1, conditions.len() as u8),
            progress: conditions[next].progress,
            score: challenge.stars.last().and_then(|it| it.score(facts)),
            offers: offers.collect(),
            stars: state.stars,
            outcome: state.outcome,
            conditions,
            budget: Some((self.points_left(), challenge.budget)),
            minutes_left: Some(deadline.saturating_sub(world.minute())),
            is_outdated: self.is_outdated(world),
            mark: marked.map(|ring| ring.place()),
            ..View::default()
        }
    }
}
