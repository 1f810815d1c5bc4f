//! Fire (D2).

use crate::cells::{FIRST_THING, TerrainFields};
use crate::random::{Purpose, scale};
use crate::wild::Wild;
use crate::wild::editor::WorldEditor;
use crate::wild::endings::Way;
use crate::{BLOCK_SIDE, Direction, Disaster, FULL_PASTURE, Habitat, Hex, MarkKind, Organ};

/// How many cells a fire can spread from where it was lit.
const FIRE_STEPS: u8 = 60;
/// For these first cells it burns as if the pasture were at least half full, so that none goes out at once.
const FIERCE_STEPS: u8 = 6;
/// The chances in 1,000 that a flame lights a neighbour in a minute: on bare ground, and what full pasture adds.
/// They are such that a fire dies where the pasture is under about a quarter full.
const BARE_CHANCE: u32 = 20;
const PASTURE_CHANCE: u32 = 150;
/// One cell's part of its block.
const CELL_PASTURE: u16 = FULL_PASTURE / (BLOCK_SIDE * BLOCK_SIDE) as u16 + 1;

impl WorldEditor<'_> {
    pub(super) fn light_fire(&mut self, at: Hex, reach: u8) -> usize {
        let mut cells = self.land.disc(at, reach);
        cells.retain(|&index| self.light(index, FIRE_STEPS));
        self.burn(&cells);
        cells.len()
    }

    /// Returns whether the cell caught.
    fn light(&mut self, index: usize, steps_left: u8) -> bool {
        let cells = &self.land.cells;
        let is_fuel = cells.occupants[index] < FIRST_THING
            && Habitat::of_rock(cells.terrain[index].rock()) != Habitat::Frost;
        let flame = is_fuel.then(|| self.wild.marks.put(self.land, index, MarkKind::Flame));
        flame
            .flatten()
            .map(|it| it.steps_left = steps_left)
            .is_some()
    }

    /// Returns whether anything still burns.
    pub(super) fn spread_fire(&mut self) -> bool {
        let (minute, draws) = (self.land.minute, self.land.draws(Purpose::Disasters));
        let flames = Vec::from_iter(self.wild.marks.flames());
        for &(index, flame) in flames.iter().filter(|it| it.1.steps_left > 0) {
            for way in Direction::ALL {
                let Some(next) = self.land.through(index, way) else {
                    continue;
                };
                let fullness = u32::from(self.wild.pasture.at(flame.at.neighbour(way)));
                let fullness = if flame.steps_left > FIRE_STEPS - FIERCE_STEPS {
                    fullness.max(u32::from(FULL_PASTURE) / 2)
                } else {
                    fullness
                };
                let chance = BARE_CHANCE + PASTURE_CHANCE * fullness / u32::from(FULL_PASTURE);
                let draw = draws.draw_at(6 * index as u64 + u64::from(way.index()));
                if scale(draw as u16, 1000) < chance {
                    self.light(next, flame.steps_left - 1);
                }
            }
        }
        for (index, flame) in flames {
            if minute - flame.made_at >= MarkKind::Flame.lasts_minutes() {
                self.wild.marks.0.remove(&index);
                self.wild.marks.put(self.land, index, MarkKind::Ash);
                let pasture = self.wild.pasture.at_mut(flame.at);
                *pasture = pasture.saturating_sub(CELL_PASTURE);
            }
        }
        let burning = Vec::from_iter(self.wild.marks.flames().map(|it| it.0));
        self.burn(&burning);
        !burning.is_empty()
    }

    /// Eggs are spared, and so are creatures that can dig down or fly up.
    fn burn(&mut self, cells: &[usize]) {
        self.wild.kill(
            self.land,
            cells,
            Way::Disaster(Disaster::Fire),
            &mut self.ledger,
            |body| {
                let genes = body.heredity.genes();
                !genes.has(Organ::Claws) && !genes.has(Organ::Wings)
            },
        );
    }
}

impl Wild {
    pub(super) fn feed_with_ash(&mut self, at: Hex) {
        let pasture = self.pasture.at_mut(at);
        *pasture = pasture.saturating_add(CELL_PASTURE);
    }
}
