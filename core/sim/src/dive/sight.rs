//! The copy of the cell's surroundings that a dive runs against.

use super::{Dive, Point, ROW_UNITS, STEPS_PER_MINUTE, Standing};
use crate::{Direction, Hex, PREY_GAP, Thing};

/// An undamaged wall's strength, in thousandths.
pub(super) const WHOLE_PERMILLE: u16 = 1000;

/// A copy of a rectangle of the map. Everything outside counts as solid, so the cell stops at its edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub around: Hex,
    pub minute: u32,
    pub sun_percent: u8,
    /// How many of the cell's deeds the world had carried out.
    pub deeds_done: u64,
    pub left: i32,
    pub top: i32,
    pub columns: u16,
    pub spots: Vec<Spot>,
    /// In row order.
    pub creatures: Vec<SeenCreature>,
    /// Only the walls near `around`.
    pub walls: Vec<SeenWall>,
    /// The hexes whose contents the cell has eaten since the copy was made.
    pub emptied: Vec<Hex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// As in [`Cell`](crate::Cell).
    pub blocked: u8,
    pub rock: u8,
    pub warmth_percent: u8,
    pub thing: Option<Thing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenCreature {
    pub id: u64,
    pub cell: Hex,
    pub level: u8,
    pub head: Direction,
    /// Whether it moved forwards one hex since the previous sight.
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenWall {
    pub cell: Hex,
    pub way: Direction,
    /// Identifies the wall, so all its edges share it.
    pub key: u64,
    pub level: u8,
    pub left_permille: u16,
}

/// A change that the player's cell makes to the world, queued until the next minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The creature was last seen in that cell.
    Engulf { id: u64, cell: Hex },
    /// Eats a diamond or amoeba, or strikes a boulder once.
    Bite { cell: Hex, thing: Thing },
    Wear {
        cell: Hex,
        way: Direction,
        key: u64,
        permille: u16,
    },
}

/// A creature near the player's cell, with its position interpolated between hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbour {
    pub id: u64,
    pub at: Point,
    pub cell: Hex,
    pub level: u8,
    pub standing: Standing,
}

impl Sight {
    fn slot_of(&self, at: Hex) -> Option<usize> {
        let column = u16::try_from(at.column() - self.left).ok();
        let row = usize::try_from(at.r - self.top).ok()?;
        Some(row * usize::from(self.columns) + usize::from(column.filter(|&it| it < self.columns)?))
    }

    pub(super) fn spot(&self, at: Hex) -> Option<Spot> {
        self.spots.get(self.slot_of(at)?).copied()
    }

    pub(super) fn thing(&self, at: Hex) -> Option<Thing> {
        self.spot(at)?.thing
    }

    /// Infers `has_moved` from the previous sight. The world's own record is not saved, so a loaded game
    /// would differ.
    pub(super) fn note_moves_since(&mut self, last: &Self) {
        let find = |id, at: Hex| {
            let slot = last
                .creatures
                .binary_search_by_key(&(at.r, at.q), |it| (it.cell.r, it.cell.q));
            Some(last.creatures[slot.ok()?]).filter(|it| it.id == id)
        };
        for it in &mut self.creatures {
            it.has_moved = if self.minute == last.minute {
                find(it.id, it.cell).is_some_and(|it| it.has_moved)
            } else {
                find(it.id, it.cell - it.head.step()).is_some()
            };
        }
    }

    /// Applies a deed to the sight ahead of the world. It never removes a wall, as another may share the
    /// edge.
    pub(super) fn foresee(&mut self, deed: Deed) {
        match deed {
            Deed::Engulf { id, .. } => {
                let eaten = self.creatures.extract_if(.., |it| it.id == id);
                self.emptied.extend(eaten.map(|it| it.cell));
            }
            Deed::Bite { cell, thing } => {
                let spot = self.slot_of(cell).and_then(|slot| self.spots.get_mut(slot));
                if let Some(spot) = spot {
                    let before = spot.thing;
                    spot.thing = bitten(before, thing);
                    if before.is_some() && spot.thing.is_none() {
                        self.emptied.push(cell);
                    }
                }
            }
            Deed::Wear { key, permille, .. } => {
                for edge in self.walls.iter_mut().filter(|it| it.key == key) {
                    edge.left_permille = edge.left_permille.saturating_sub(permille);
                }
            }
        }
    }
}

/// What is left of `there` after a bite. Nothing changes unless it is still the kind of thing aimed at.
pub(super) fn bitten(there: Option<Thing>, aimed_at: Thing) -> Option<Thing> {
    match (there?, aimed_at) {
        (Thing::Boulder { hits_left }, Thing::Boulder { .. }) => {
            (hits_left > 1).then(|| Thing::Boulder {
                hits_left: hits_left - 1,
            })
        }
        (Thing::Diamond, Thing::Diamond) | (Thing::Amoeba, Thing::Amoeba) => None,
        _ => there,
    }
}

impl Dive {
    /// How a creature of this level relates to the player's cell.
    pub fn standing(&self, level: u8) -> Standing {
        let own = self.cell.level();
        match own.abs_diff(level) {
            ..PREY_GAP => Standing::Peer,
            _ if level < own => Standing::Prey,
            _ => Standing::Hunter,
        }
    }

    pub fn neighbours(&self) -> impl Iterator<Item = Neighbour> {
        self.sight.creatures.iter().map(|it| self.meet(it))
    }

    /// The hexes whose contents the cell has eaten, but which the world may still show as occupied.
    pub fn emptied(&self) -> impl Iterator<Item = Hex> {
        let emptied = self.sight.emptied.iter().copied();
        emptied.filter(|_| self.cell.is_awake)
    }

    /// The creatures whose centres are within `reach` of the cell's, with no obstacle between.
    pub(super) fn neighbours_within(&self, reach: i32) -> impl Iterator<Item = Neighbour> {
        let (from, all) = (self.cell.at, &self.sight.creatures);
        let (row, rows) = (from.y / ROW_UNITS, reach / ROW_UNITS + 2);
        let first = all.partition_point(|it| it.cell.r < row - rows);
        let in_rows = all[first..]
            .iter()
            .take_while(move |it| it.cell.r <= row + rows);
        in_rows
            .map(|it| self.meet(it))
            .filter(move |it| (it.at - from).is_shorter_than(reach) && self.is_clear(from, it.at))
    }

    fn meet(&self, seen: &SeenCreature) -> Neighbour {
        let steps_to_go = STEPS_PER_MINUTE.saturating_sub(self.minute_steps);
        let stride = seen.head.step().centre().scaled(seen.has_moved, 1);
        Neighbour {
            id: seen.id,
            at: seen.cell.centre() - stride.scaled(steps_to_go, STEPS_PER_MINUTE),
            cell: seen.cell,
            level: seen.level,
            standing: self.standing(seen.level),
        }
    }
}
