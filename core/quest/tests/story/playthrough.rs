//! Plays a chapter straight on its world, as the game's two threads would between them.

use glam::Vec2;
use grows_quest::{Denial, Light, Means, Quest, Run, View};
use grows_sim::dive::{
    CELL_UNITS, CellStaging, Dive, Mouth, Move, Protein, STEPS_PER_MINUTE, STEPS_PER_SECOND,
    Steering, Upgrade,
};
use grows_sim::{Applied, Command, Hex, Workers, World};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::player::{GLANCES_PER_SECOND, Observation, Player, Skill, Thumbs, cells};

const GLANCE_STEPS: u32 = STEPS_PER_SECOND / GLANCES_PER_SECOND;

pub(crate) struct Playthrough {
    pub run: Run,
    pub world: World,
    pub view: View,
    pub is_one_handed: bool,
    /// The player lets go of everything for half of the time.
    pub is_slow: bool,
    workers: Workers,
    steps: u32,
}

impl Playthrough {
    pub(crate) fn new(quest: Quest) -> Self {
        let (run, world) = Run::begin(quest);
        Self {
            view: run.view(&world),
            run,
            world,
            is_one_handed: false,
            is_slow: false,
            workers: Workers::new(1).unwrap(),
            steps: 0,
        }
    }

    pub(crate) fn of(id: &str) -> Self {
        Self::new(Quest::find(id).unwrap())
    }

    pub(crate) fn dive(&self) -> &Dive {
        self.world.dive().unwrap()
    }

    /// In English, as the scripted player reads it.
    pub(crate) fn goal(&self) -> String {
        grows_text::quests::goal(self.run.quest(), &self.view, self.is_one_handed)
    }

    pub(crate) fn seconds(&self) -> u32 {
        self.steps / STEPS_PER_SECOND
    }

    pub(crate) fn is_won(&self) -> bool {
        self.run.outcome().is_some()
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<Applied, Denial> {
        let applied = self.run.apply(&mut self.world, &command);
        self.view = self.run.view(&self.world);
        applied
    }

    pub(crate) fn give_proteins(&mut self) {
        let (nutrients, proteins) = ([0; 4], [1; 4]);
        let gift = CellStaging::Give {
            nutrients,
            proteins,
        };
        self.world.stage_cell(&gift).unwrap();
    }

    pub(crate) fn wait(&mut self, seconds: u32) {
        (0..seconds * GLANCES_PER_SECOND).for_each(|_| self.act(Thumbs::default()));
    }

    /// A button that cannot be used does nothing.
    fn press(&mut self, button: Light) {
        _ = self.apply(match button {
            Light::Absorb => return,
            Light::Make(protein) => Command::Cell(Move::Make(protein)),
            Light::Buy(upgrade) => Command::Cell(Move::Buy(upgrade)),
            Light::Lay => Command::Cell(Move::Lay),
            Light::Tool(tool) => Command::Brush {
                tool,
                at: self.dive().behind(),
                radius: 0,
            },
        });
    }

    /// For one glance.
    pub(crate) fn act(&mut self, thumbs: Thumbs) {
        if let Some(button) = thumbs.press {
            self.press(button);
        }
        let tilt = thumbs.stick * 127.0;
        let steering = Steering {
            x: tilt.x as i8,
            y: tilt.y as i8,
            mouth: match thumbs.holds_pad {
                _ if self.is_one_handed => Mouth::Auto,
                true => Mouth::Open,
                false => Mouth::Shut,
            },
        };
        let swim = Command::Cell(Move::Swim(vec![steering; GLANCE_STEPS as usize]));
        self.run.apply(&mut self.world, &swim).unwrap();
        self.steps += GLANCE_STEPS;
        if self.steps.is_multiple_of(STEPS_PER_MINUTE) {
            self.world.tick(&self.workers);
            self.run.minute(&mut self.world);
            let around = self.dive().cell().hex();
            self.apply(Command::Look { around }).unwrap();
        }
    }

    fn observe(&self) -> Observation {
        let (dive, view) = (self.dive(), &self.view);
        let gold = view.guide.as_ref().map(|guide| {
            let (middle, radius) = guide.mark(dive);
            (
                cells(guide.aim(dive)),
                cells(middle),
                radius as f32 / CELL_UNITS as f32,
            )
        });
        Observation::of(dive, gold, &self.goal(), view.light)
    }

    /// For so many seconds at most, or until the chapter is won or `stops` says so.
    pub(crate) fn play_until(
        &mut self,
        skill: Skill,
        seconds: u32,
        mut stops: impl FnMut(&Self) -> bool,
    ) {
        let (mut player, end) = (Player::new(skill), self.seconds() + seconds);
        while self.seconds() < end && !self.is_won() && !stops(self) {
            let thumbs = player.glance(self.observe());
            let is_resting = self.is_slow && self.seconds() % 4 >= 2;
            self.act(if is_resting {
                Thumbs::default()
            } else {
                thumbs
            });
        }
    }

    pub(crate) fn play_to_goal(&mut self, words: &str) {
        self.play_until(Skill::Able, 900, |it| it.goal().contains(words));
        assert!(self.goal().contains(words), "{}", self.describe());
    }

    pub(crate) fn win(&mut self, skill: Skill) {
        self.play_until(skill, 900, |_| false);
        assert!(self.is_won(), "{skill:?} is stuck: {}", self.describe());
    }

    pub(crate) fn describe(&self) -> String {
        let (view, cell) = (&self.view, self.dive().cell());
        format!(
            "{} at {} s, \"{}\" {:?}, light {:?}, level {} at {:?}, {:?}",
            self.run.quest().id(),
            self.seconds(),
            self.goal(),
            view.progress,
            view.light,
            cell.level(),
            cell.hex(),
            view.guide,
        )
    }
}

/// Seeded random inputs.
pub(crate) struct RandomInputs(TestRng);

impl RandomInputs {
    pub(crate) fn new(seed: u64) -> Self {
        Self(TestRng::from_seed(
            RngAlgorithm::ChaCha,
            &seed.to_le_bytes().repeat(4),
        ))
    }

    pub(crate) fn cell_near(&mut self, at: Hex) -> Hex {
        at + Hex::new(self.0.random_range(-12..=12), self.0.random_range(-12..=12))
    }

    /// Each second it picks a way, holds the pad or not, and presses any one button.
    pub(crate) fn play(&mut self, game: &mut Playthrough, seconds: u32) {
        for _ in 0..seconds {
            let tools = game.view.offers.iter().filter_map(|it| match it.means {
                Means::Brush { tool, .. } => Some(Light::Tool(tool)),
                _ => None,
            });
            let buttons = Vec::from_iter(
                tools
                    .chain(Protein::ALL.map(Light::Make))
                    .chain(Upgrade::ALL.map(Light::Buy))
                    .chain([Light::Lay]),
            );
            game.press(buttons[self.0.random_range(0..buttons.len())]);
            let thumbs = Thumbs {
                stick: Vec2::from_angle(self.0.random_range(0.0..std::f32::consts::TAU)),
                holds_pad: self.0.random(),
                press: None,
            };
            (0..GLANCES_PER_SECOND).for_each(|_| game.act(thumbs));
        }
    }
}
