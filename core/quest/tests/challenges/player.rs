//! A challenge in the hands of a player, and the ways in which one may play it.

use grows_quest::{Denial, Means, Quest, Run, View};
use grows_sim::{
    Applied, Command, Design, Direction, Genes, Guild, Hex, MAX_SUN_PERCENT, Thing, Workers, World,
};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::solutions::{Move, REACTION_MS, TAP_MS, name_of};

/// At 1×.
const MINUTE_MS: u64 = 250;
/// The speed at which a player waits.
const WAITING_SPEED: u64 = 16;

/// How many times a player taps for one purpose, at most.
const PATIENCE_TAPS: usize = 12;
/// For a flock to run from a new dog.
const DRIVING_PAUSE_MS: u64 = 4000;

/// One touch of the map, or with no corners one turn of a slider.
pub(crate) struct Gesture {
    pub minute: u32,
    pub of: Move,
    pub corners: Vec<Hex>,
}

pub(crate) struct Player {
    pub run: Run,
    pub world: World,
    pub inputs: Vec<Gesture>,
    workers: Workers,
    toward_next_minute_ms: u64,
}

impl Player {
    pub(crate) fn begin(quest: Quest) -> Self {
        let (run, world) = Run::begin(quest);
        Self {
            run,
            world,
            inputs: Vec::new(),
            workers: Workers::new(1).unwrap(),
            toward_next_minute_ms: 0,
        }
    }

    pub(crate) fn view(&self) -> View {
        self.run.view(&self.world)
    }

    pub(crate) fn apply(&mut self, command: &Command) -> Result<Applied, Denial> {
        self.run.apply(&mut self.world, command)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.run.outcome().is_some()
    }

    pub(crate) fn play_until(&mut self, minute: u32) {
        while self.world.minute() < minute && !self.is_over() {
            self.world.tick(&self.workers);
            self.run.minute(&mut self.world);
        }
    }

    /// Returns the stars.
    pub(crate) fn play_out(&mut self) -> u8 {
        self.play_until(self.deadline());
        assert!(self.is_over());
        self.run.stars()
    }

    fn deadline(&self) -> u32 {
        self.run.quest().challenge().unwrap().deadline_minute()
    }

    fn pass(&mut self, ms_at_normal_speed: u64) {
        let ms = self.toward_next_minute_ms + ms_at_normal_speed;
        self.toward_next_minute_ms = ms % MINUTE_MS;
        self.play_until(self.world.minute() + (ms / MINUTE_MS) as u32);
    }

    /// Never pausing: the clock runs at 1× between touches, and at 16× through any wait.
    pub(crate) fn make(&mut self, it: &Move) {
        if it.from > self.world.minute() {
            self.play_until(it.from);
            self.pass(WAITING_SPEED * REACTION_MS);
        }
        let mut offers = self.view().offers.into_iter().map(|it| it.means);
        let means = offers.find(|&means| name_of(means) == it.tool).unwrap();
        self.pass(TAP_MS);
        if it.percent.is_some() {
            self.pass(TAP_MS);
            self.act(it, means, Vec::new());
        }
        for corners in it.touches() {
            // A touch that finds no room is made again.
            for _ in 0..PATIENCE_TAPS {
                self.pass(TAP_MS);
                if self.act(it, means, corners.clone()) {
                    break;
                }
            }
        }
        for _ in 0..it.drives {
            let Some(at) = self.behind_the_straggler() else {
                break;
            };
            self.pass(REACTION_MS);
            self.act(it, means, vec![at]);
            self.pass(DRIVING_PAUSE_MS);
        }
        for _ in 0..PATIENCE_TAPS {
            self.pass(TAP_MS);
            let Some(seen) = it.on_each.as_ref().and_then(|what| self.spot(what)) else {
                break;
            };
            self.pass(REACTION_MS);
            self.act(it, means, vec![seen]);
        }
    }

    /// The free cell, two steps from the grazer that is furthest from the ring, that is furthest from it too.
    fn behind_the_straggler(&self) -> Option<Hex> {
        let (world, ring) = (&self.world, self.view().mark?.at);
        let distance = |at: &Hex| (at.centre() - ring.centre()).length();
        let all = world.creatures_in_rows(0..world.height());
        let grazers = all.filter(|it| {
            it.heritage
                .is_some_and(|it| it.genes.guild() == Guild::Grazer)
        });
        let straggler = grazers.map(|it| it.at).max_by_key(distance)?;
        let is_free = |&at: &Hex| {
            world
                .cell(at)
                .is_some_and(|it| it.occupant_level == 0 && it.thing.is_none())
        };
        straggler.disc(2).filter(is_free).max_by_key(distance)
    }

    /// Where the first of these is on the screen, from the top.
    fn spot(&self, what: &str) -> Option<Hex> {
        let (world, rows) = (&self.world, 0..self.world.height());
        if what == "amoeba" {
            let ring = self.view().mark?;
            let is_loose = |at: Hex| (at - ring.at).length() > (ring.radius + 2).into();
            let mut things = world.things_in_rows(rows);
            return things.find_map(|(at, it)| (it == Thing::Amoeba && is_loose(at)).then_some(at));
        }
        let lineage = world.lineages().iter().find(|it| it.name == what)?.id;
        let all = world.creatures_in_rows(rows);
        let kin = all.filter(|it| it.heritage.is_some_and(|it| it.lineage == lineage));
        kin.map(|it| it.at).min_by_key(|at| (at.r, at.q))
    }

    /// The clock stands still while a finger draws. Returns whether anything changed.
    fn act(&mut self, it: &Move, means: Means, corners: Vec<Hex>) -> bool {
        if self.is_over() {
            return false;
        }
        let dabs = match it.percent {
            Some(_) => vec![Hex::default()],
            None => dabs_along(&corners, means),
        };
        let mut has_changed = false;
        for at in dabs {
            let applied = self.apply(&command(means, at, it.percent.unwrap_or(0), &it.design()));
            has_changed |= applied.is_ok_and(|it| it.changed > 0);
        }
        self.inputs.push(Gesture {
            minute: self.world.minute(),
            of: it.clone(),
            corners,
        });
        has_changed
    }

    /// Returns the stars.
    pub(crate) fn follow(&mut self, moves: &[Move]) -> u8 {
        moves.iter().for_each(|it| self.make(it));
        self.play_out()
    }

    /// Taps with any of these tools until it is over, either at once or spread over the time there
    /// is. What is not given is drawn afresh for each tap. Returns the stars.
    pub(crate) fn tap_away(&mut self, tools: &[Means], habit: &Habit, seed: u8) -> u8 {
        let mut draws = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut below = move |end: u64| draws.next_u64() % end;
        let longest_gap = [4, 20, self.deadline() / 8][usize::from(seed % 3)];
        while !self.is_over() {
            let (width, height) = (self.world.width().into(), self.world.height().into());
            let anywhere = Hex::at(below(width) as i32, below(height) as i32);
            let means = tools[below(tools.len() as u64) as usize];
            let design = habit.design.clone().unwrap_or_else(|| Design {
                name: "Any".to_owned(),
                genes: Genes::from_bits(below(1 << 48).into()).unwrap(),
                colour: None,
            });
            let most = if means == Means::Sun {
                MAX_SUN_PERCENT
            } else {
                100
            };
            let percent = habit.percent.unwrap_or(below(u64::from(most) + 1) as u16);
            _ = self.apply(&command(
                means,
                habit.at.unwrap_or(anywhere),
                percent,
                &design,
            ));
            self.play_until(self.world.minute() + 1 + below(longest_gap.into()) as u32);
        }
        self.run.stars()
    }
}

/// What a player who taps away does the same each time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Habit {
    pub at: Option<Hex>,
    pub percent: Option<u16>,
    pub design: Option<Design>,
}

/// At random; at the middle of the view and of the ring; and as each of the solution's moves does.
pub(crate) fn habits(quest: Quest, solution: &[Move], means: Means) -> Vec<Habit> {
    let own = solution.iter().filter(|it| it.tool == name_of(means));
    let mut habits = vec![Habit::default()];
    if let Means::Sun | Means::Mutation = means {
        habits.extend(own.map(|it| Habit {
            percent: it.percent,
            ..Habit::default()
        }));
    } else {
        let design = own.clone().next().map(Move::design);
        let middles = [
            Some(quest.challenge().unwrap().opening_shot()),
            Player::begin(quest).view().mark,
        ];
        let mut places = Vec::from_iter(middles.into_iter().flatten().map(|it| it.at));
        let mut solver = Player::begin(quest);
        solution.iter().for_each(|it| solver.make(it));
        let first_touch = solver.inputs.iter().find(|it| it.of.tool == name_of(means));
        places.extend(first_touch.map(|it| it.corners[0]));
        places.dedup();
        habits.extend(places.into_iter().map(|at| Habit {
            at: Some(at),
            percent: None,
            design: design.clone(),
        }));
    }
    habits
}

pub(crate) fn command(means: Means, at: Hex, percent: u16, design: &Design) -> Command {
    match means {
        Means::Brush { tool, radius } => Command::Brush { tool, at, radius },
        Means::Design => Command::Release {
            design: design.clone(),
            at,
        },
        Means::Sun => Command::SetSun { percent },
        Means::Mutation => Command::SetMutation {
            percent: percent as u8,
        },
    }
}

/// A radius apart, as the game lays them.
fn dabs_along(corners: &[Hex], means: Means) -> Vec<Hex> {
    let mut path = vec![corners[0]];
    for pair in corners.windows(2) {
        let (mut tip, span) = (pair[0], pair[1] - pair[0]);
        while tip != pair[1] {
            let ways = Direction::ALL.map(|way| tip.neighbour(way));
            let stray = |gone: Hex| (gone.q * span.r - gone.r * span.q).abs();
            let worth = |&at: &Hex| ((pair[1] - at).length(), stray(at - pair[0]));
            tip = ways.into_iter().min_by_key(worth).unwrap();
            path.push(tip);
        }
    }
    let Means::Brush { radius, .. } = means else {
        return path;
    };
    let mut dabs = Vec::from_iter(path.iter().copied().step_by(radius.max(1).into()));
    dabs.extend(path.last());
    dabs.dedup();
    dabs
}
