use super::cues::count_one;
use super::recipes::MAX_PROTEINS;
use super::swimmer::NEWBORN_SAFE_STEPS;
use super::{CueKind, Dive, EGG_PRICE, Point, Protein, Upgrade};
use crate::restore::require;

pub const MAX_SWIM_STEPS: usize = 4096;
pub(super) const FULL_TILT: i32 = i8::MAX as i32;

/// The player's input for one step. A length of 127 or more is full speed, and y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steering {
    pub x: i8,
    pub y: i8,
    pub mouth: Mouth,
}

impl Steering {
    pub(super) fn tilt(self) -> Point {
        Point::new(self.x.into(), self.y.into()).at_most(FULL_TILT)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mouth {
    #[default]
    Shut,
    Open,
    /// For one hand: open whenever there is something to absorb or gnaw.
    Auto,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// One for each step, and at most [`MAX_SWIM_STEPS`].
    Swim(Vec<Steering>),
    Make(Protein),
    Buy(Upgrade),
    /// Lays an egg to respawn from, replacing any earlier one.
    Lay,
    /// Spends proteins on a purchase in the story.
    Pay {
        protein: Protein,
        count: u16,
    },
    Sleep,
    Wake,
}

/// Why a move was refused. The cell is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the cell has too few nutrients")]
    Nutrients,
    #[error("the cell has too few proteins")]
    Proteins,
    #[error("the cell can have no more of that")]
    TopRank,
    #[error("the cell cannot do that yet")]
    Locked,
    #[error("the cell is asleep")]
    Asleep,
    #[error("the cell is waiting to be reborn")]
    Dead,
    #[error("a swim has at most {MAX_SWIM_STEPS} steps")]
    TooLong,
}

impl Dive {
    /// The next rank's price in [`Upgrade::protein`]. `None` if no higher rank can be bought.
    pub fn price(&self, upgrade: Upgrade) -> Option<u16> {
        let rank = self.cell.rank(upgrade);
        (rank < self.rules.top_ranks[upgrade as usize]).then(|| upgrade.price_after(rank))
    }

    /// Whether [`Self::play`] would accept the move.
    pub fn check(&self, it: &Move) -> Result<(), Refusal> {
        let cell = &self.cell;
        let afford = |protein: Protein, count| {
            require(cell.proteins[protein as usize] >= count, Refusal::Proteins)
        };
        let is_unlocked = |protein: Protein| self.rules.top_ranks[protein as usize] > 0;
        match *it {
            Move::Swim(ref steps) => require(steps.len() <= MAX_SWIM_STEPS, Refusal::TooLong),
            Move::Make(protein) => {
                require(is_unlocked(protein), Refusal::Locked)?;
                require(
                    cell.proteins[protein as usize] < MAX_PROTEINS,
                    Refusal::TopRank,
                )?;
                let has = |&(nutrient, count): &_| cell.pouch[nutrient as usize] >= count;
                require(protein.recipe().iter().all(has), Refusal::Nutrients)
            }
            Move::Buy(upgrade) => {
                require(is_unlocked(upgrade.protein()), Refusal::Locked)?;
                afford(
                    upgrade.protein(),
                    self.price(upgrade).ok_or(Refusal::TopRank)?,
                )
            }
            Move::Lay => {
                require(self.rules.may_lay, Refusal::Locked)?;
                require(cell.is_awake, Refusal::Asleep)?;
                require(cell.dead_steps == 0, Refusal::Dead)?;
                afford(EGG_PRICE.0, EGG_PRICE.1)
            }
            Move::Pay { protein, count } => afford(protein, count),
            Move::Sleep | Move::Wake => Ok(()),
        }
    }

    pub fn play(&mut self, it: &Move) -> Result<(), Refusal> {
        self.check(it)?;
        let cell = &mut self.cell;
        match *it {
            Move::Swim(ref steps) => steps.iter().for_each(|&steering| self.step(steering)),
            Move::Make(protein) => {
                for (nutrient, count) in protein.recipe() {
                    cell.pouch[nutrient as usize] -= count;
                }
                cell.proteins[protein as usize] += 1;
                count_one(&mut self.tally.made[protein as usize]);
                self.cue(CueKind::Made(protein), self.cell.at);
            }
            Move::Buy(upgrade) => {
                cell.proteins[upgrade.protein() as usize] -=
                    upgrade.price_after(cell.rank(upgrade));
                self.raise(upgrade);
                self.cue(CueKind::Bought(upgrade), self.cell.at);
            }
            Move::Lay => {
                cell.proteins[EGG_PRICE.0 as usize] -= EGG_PRICE.1;
                cell.egg = Some(cell.at);
                count_one(&mut self.tally.eggs_laid);
                self.cue(CueKind::Laid, self.cell.at);
            }
            Move::Pay { protein, count } => cell.proteins[protein as usize] -= count,
            Move::Sleep => {
                cell.is_awake = false;
                self.come_to_rest();
            }
            Move::Wake if cell.is_awake => {}
            // Brief invulnerability, as hunters may have gathered while it slept.
            Move::Wake => {
                (cell.is_awake, cell.safe_steps) =
                    (true, cell.safe_steps.max(NEWBORN_SAFE_STEPS / 3))
            }
        }
        self.cell.mood = self.mood();
        Ok(())
    }

    /// Adds a rank. A membrane upgrade also heals the cell fully.
    pub(super) fn raise(&mut self, upgrade: Upgrade) {
        self.cell.ranks[upgrade as usize] += 1;
        if upgrade == Upgrade::Membrane {
            self.cell.health = self.cell.max_health();
        }
        self.please();
    }
}
