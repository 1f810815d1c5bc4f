//! The meteor (D1).

use crate::cells::EMPTY;
use crate::random::{Chance, Purpose};
use crate::wild::editor::WorldEditor;
use crate::wild::endings::Way;
use crate::wild::things::{BOULDER, DIAMOND};
use crate::{Disaster, Habitat, Hex};

/// The share of the cells on its rim that get a boulder, which leaves gaps for life to come back through.
const RIM_PERCENT: u64 = 55;
/// Diamonds lie within this fraction of its reach.
const CORE_DIVISOR: i32 = 4;

impl WorldEditor<'_> {
    pub(super) fn strike_meteor(&mut self, at: Hex, reach: u8) -> usize {
        let cells = self.land.disc(at, reach);
        self.wild.clear(
            self.land,
            &cells,
            Way::Disaster(Disaster::Meteor),
            &mut self.ledger,
        );
        // Walls of several levels can lie along one edge.
        while self.wear_walls(&cells, 1) > 0 {}
        // A world with fewer rocks keeps its own.
        let _ = self.paint(cells.clone(), Habitat::Flint as u8);
        self.heat(&cells, 1);
        let draws = self.land.draws(Purpose::Disasters);
        for &index in &cells {
            let cell = self.land.grid.hex(index);
            *self.wild.pasture.at_mut(cell) = 0;
            let steps = (cell - at).length();
            let is_rubble =
                || Chance::percent(RIM_PERCENT).passes(draws.draw_at(index as u64) as u16);
            if self.land.cells.occupants[index] != EMPTY {
                continue;
            } else if steps <= i32::from(reach) / CORE_DIVISOR {
                self.wild.put_thing(self.land, index, DIAMOND);
            } else if steps == i32::from(reach) && is_rubble() {
                self.wild.put_thing(self.land, index, BOULDER);
            }
        }
        cells.len()
    }
}
