//! The plague (D3). It also passes from one creature to another as any sickness does (V7).

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::random::{Chance, Purpose};
use crate::wild::editor::WorldEditor;
use crate::wild::endings::Way;
use crate::wild::sickness::SICK_MEALS;
use crate::{BLOCK_SIDE, Disaster, Hex, MEAL_MINUTES, MINUTES_PER_DAY, MarkKind, Strain};

const PLAGUE_DAYS: u32 = 2;
/// The chance that a creature with the plague dies after a meal.
const DEATH_PERCENT: u64 = 3;
/// How much less catching it is through the air than within a block.
const AIRBORNE_DIVISOR: u32 = 4;

impl WorldEditor<'_> {
    /// Returns how many creatures fell sick.
    pub(super) fn infect(&mut self, at: Hex, reach: u8) -> usize {
        let (cells, mut lineage_slots, mut infected) =
            (self.land.disc(at, reach), BTreeSet::new(), 0);
        let band_of = |index: Option<&usize>| index.map_or(0, |&it| self.land.grid.band_of(it));
        let bands = self.wild.creature_lists.bands[band_of(cells.first())..=band_of(cells.last())]
            .iter_mut();
        for body in bands.flat_map(|band| &mut band.creature_list) {
            if cells.binary_search(&(body.index as usize)).is_ok() {
                body.heredity.sick_meals = SICK_MEALS;
                lineage_slots.insert(body.heredity.lineage_slot());
                infected += 1;
            }
        }
        let lineages = &mut self.wild.lineages;
        for lineage_slot in lineage_slots {
            if let Some(lineage) = lineages.get_mut(lineages.id_in(lineage_slot)) {
                lineage.strain = Some(Strain {
                    fits: lineage.genes,
                    began_at: self.land.minute,
                    is_plague: true,
                });
            }
        }
        infected
    }

    /// Returns whether any creature still has the plague. If none has, its strains end.
    pub(super) fn play_plague(&mut self) -> bool {
        let (minute, draws) = (self.land.minute, self.land.draws(Purpose::Plague));
        if !minute.is_multiple_of(MEAL_MINUTES) {
            return true;
        }
        let lineages = &mut self.wild.lineages;
        lineages.end_plagues(|it| minute - it.began_at >= PLAGUE_DAYS * MINUTES_PER_DAY);
        let plagues = Vec::from_iter(
            lineages
                .by_slot()
                .map(|it| it?.strain.filter(|it| it.is_plague)),
        );
        let bodies = self.wild.creature_lists.bodies();
        let sick = bodies.filter(|it| {
            it.heredity.sick_meals > 0 && plagues[it.heredity.lineage_slot()].is_some()
        });
        let mut dying = Vec::from_iter(sick.map(|it| it.index as usize));
        if dying.is_empty() {
            lineages.end_plagues(|_| true);
            return false;
        }
        self.spread_by_air(&dying, &plagues);
        dying.retain(|&index| {
            Chance::percent(DEATH_PERCENT).passes(draws.draw_at(index as u64) as u16)
        });
        dying.sort_unstable();
        self.wild.kill(
            self.land,
            &dying,
            Way::Disaster(Disaster::Plague),
            &mut self.ledger,
            |_| true,
        );
        self.wild.marks.put_all(self.land, &dying, MarkKind::Bones);
        true
    }

    /// Into the blocks around each carrier's. `plagues` are by lineage slot.
    fn spread_by_air(&mut self, carriers: &[usize], plagues: &[Option<Strain>]) {
        let (grid, draws) = (self.land.grid, self.land.draws(Purpose::Plague));
        let block_of = |index: usize| {
            let at = grid.hex(index);
            (at.r / BLOCK_SIDE as i32, at.column() / BLOCK_SIDE as i32)
        };
        let around = |(row, column)| (0..9).map(move |it| (row + it / 3 - 1, column + it % 3 - 1));
        let tainted = FxHashSet::from_iter(carriers.iter().copied().map(block_of).flat_map(around));
        let bands = self.wild.creature_lists.bands.iter_mut();
        for body in bands.flat_map(|band| &mut band.creature_list) {
            if let Some(plague) = plagues[body.heredity.lineage_slot()]
                && body.heredity.sick_meals == 0
                && tainted.contains(&block_of(body.index as usize))
                && u32::from((draws.draw_at(body.index.into()) >> 16) as u16)
                    < plague.catching_chance(body.heredity.genes()) / AIRBORNE_DIVISOR
            {
                body.heredity.sick_meals = SICK_MEALS;
            }
        }
    }
}
