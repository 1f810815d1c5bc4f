//! The changes that a chapter can make to a dive when it sets the scene.

use super::nutrient_field::{MOTES_PER_SPRING, Source};
use super::recipes::MAX_PROTEINS;
use super::{Dive, Lair, MAX_CELL_LEVEL, Nutrient, Spring, Upgrade};
use crate::{CommandError, Hex};

pub(super) const MAX_SPRINGS: usize = 64;
pub(super) const MAX_LAIRS: usize = 32;
const RIVAL_SPREAD: u8 = 9;

/// The dive's rules that a chapter may override. The defaults are those of an ordinary Wild world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Scales the number of nutrient clusters. At most 200.
    pub richness_percent: u16,
    /// Up to 4.
    pub rivals_per_grid: u8,
    /// The lowest and highest level. If that spans more than ten, the ten nearest the cell's level are used.
    pub rival_levels: (u8, u8),
    pub damage_percent: u16,
    pub has_cold: bool,
    pub may_combine: bool,
    pub may_lay: bool,
    /// The highest rank that can be bought of each [`Upgrade`]. At zero its protein cannot be made either.
    pub top_ranks: [u8; 4],
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            richness_percent: 100,
            rivals_per_grid: 1,
            rival_levels: (1, MAX_CELL_LEVEL),
            damage_percent: 100,
            has_cold: true,
            may_combine: true,
            may_lay: true,
            top_ranks: Upgrade::ALL.map(Upgrade::top_rank),
        }
    }
}

impl Rules {
    /// The rival levels nearest to `own`, so that the cell meets prey, mates and hunters at any size.
    pub(super) fn rival_levels_around(&self, own: u8) -> (u8, u8) {
        let (lowest, highest) = self.rival_levels;
        let last = highest.min((own + RIVAL_SPREAD / 2).max(lowest + RIVAL_SPREAD));
        (last.saturating_sub(RIVAL_SPREAD).max(lowest), last)
    }

    pub(super) fn is_sound(&self) -> bool {
        let (lowest, highest) = self.rival_levels;
        self.richness_percent <= 200
            && self.rivals_per_grid <= 4
            && is_level(highest)
            && (1..=highest).contains(&lowest)
            && are_ranks(self.top_ranks)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellStaging {
    /// Nearby motes and rivals are respawned if the rules for them change. Any shelter from the cold ends.
    Rules(Rules),
    /// By [`Upgrade`]. It heals the cell too.
    Ranks([u8; 4]),
    /// Anything beyond the cell's capacity is dropped.
    Give {
        nutrients: [u16; 4],
        proteins: [u16; 4],
    },
    Home(Hex),
    /// A cluster of up to 12 motes that respawn in 40 minutes. It replaces any spring at that hex, and a
    /// count of zero removes it. At most 64 can exist.
    Spring {
        at: Hex,
        nutrient: Nutrient,
        count: u8,
    },
    /// A rival that stays near `at` and respawns in 60 minutes. It replaces any placed at that hex, and a
    /// level of zero removes it. At most 32 can exist.
    Rival {
        at: Hex,
        level: u8,
    },
}

pub(super) fn is_level(level: u8) -> bool {
    (1..=MAX_CELL_LEVEL).contains(&level)
}

pub(super) fn are_ranks(ranks: [u8; 4]) -> bool {
    Upgrade::ALL
        .iter()
        .zip(ranks)
        .all(|(it, rank)| rank <= it.top_rank())
}

/// Stores `entry` and returns its index. Indices are part of slot numbers, so entries are reused, never
/// removed.
fn enlist<T>(
    list: &mut Vec<T>,
    entry: T,
    place: fn(&T) -> Hex,
    is_spare: fn(&T) -> bool,
    most: usize,
) -> Result<u64, CommandError> {
    let same = list.iter().position(|it| place(it) == place(&entry));
    let number = same
        .or_else(|| list.iter().position(is_spare))
        .unwrap_or(list.len());
    match list.get_mut(number) {
        Some(old) => *old = entry,
        None if number < most => list.push(entry),
        None => return Err(CommandError::CellStaging),
    }
    Ok(number as u64)
}

impl Dive {
    pub(super) fn stage(
        &mut self,
        staging: &CellStaging,
        is_on_map: impl Fn(Hex) -> bool,
    ) -> Result<(), CommandError> {
        let (cell, nutrient_field) = (&mut self.cell, &mut self.nutrient_field);
        match *staging {
            CellStaging::Home(at)
            | CellStaging::Spring { at, .. }
            | CellStaging::Rival { at, .. }
                if !is_on_map(at) =>
            {
                return Err(CommandError::OffMap);
            }
            CellStaging::Rules(rules) if rules.is_sound() => {
                let stock = |it: Rules| (it.richness_percent, it.rivals_per_grid, it.rival_levels);
                if stock(std::mem::replace(&mut self.rules, rules)) != stock(rules) {
                    self.clear_grids();
                }
                self.end_shelter();
            }
            CellStaging::Ranks(ranks)
                if are_ranks(ranks) && is_level(ranks[Upgrade::Size as usize]) =>
            {
                cell.ranks = ranks;
                cell.health = cell.max_health();
            }
            CellStaging::Give {
                nutrients,
                proteins,
            } => {
                let capacity = cell.pouch_capacity();
                for kind in 0..nutrients.len() {
                    cell.pouch[kind] =
                        capacity.min(cell.pouch[kind].saturating_add(nutrients[kind]));
                    cell.proteins[kind] =
                        MAX_PROTEINS.min(cell.proteins[kind].saturating_add(proteins[kind]));
                }
            }
            CellStaging::Home(at) => cell.home = at.centre(),
            CellStaging::Spring {
                at,
                nutrient,
                count,
            } if count <= MOTES_PER_SPRING => {
                let is_spare = |it: &Spring| it.count == 0;
                let spring = Spring {
                    at,
                    nutrient,
                    count,
                };
                let number = enlist(
                    &mut nutrient_field.springs,
                    spring,
                    |it| it.at,
                    is_spare,
                    MAX_SPRINGS,
                )?;
                self.clear_placed(Source::Spring, number);
            }
            CellStaging::Rival { at, level } if level <= MAX_CELL_LEVEL => {
                let is_spare = |it: &Lair| it.level == 0;
                let number = enlist(
                    &mut nutrient_field.lairs,
                    Lair { at, level },
                    |it| it.at,
                    is_spare,
                    MAX_LAIRS,
                )?;
                self.clear_placed(Source::Lair, number);
            }
            _ => return Err(CommandError::CellStaging),
        }
        self.restock();
        Ok(())
    }
}
