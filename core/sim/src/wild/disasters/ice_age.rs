//! The ice age (D4). Its cold is in `climate.rs`.

use super::DisasterState;
use crate::cells::{EMPTY, TerrainFields};
use crate::random::{Chance, Purpose};
use crate::wild::Wild;
use crate::wild::editor::WorldEditor;
use crate::wild::things::BOULDER;
use crate::{Disaster, Habitat, Hex, MINUTES_PER_DAY, MarkKind};

/// [`World::ice`](crate::World::ice) at its height.
pub const FULL_ICE: u32 = 256;
const ICE_AGE_MINUTES: u32 = 3 * MINUTES_PER_DAY;
/// The cold takes this long to set in and to lift, and the glacier to reach its end.
const ONSET_MINUTES: u32 = 180;
const ADVANCE_MINUTES: u32 = 4;
/// The share of the bare cells at the glacier's end that are left with a boulder.
const MORAINE_PERCENT: u64 = 35;

impl Wild {
    pub(crate) fn ice(&self, minute: u32) -> u32 {
        let depth = |it: &DisasterState| {
            let age = minute - it.began_at;
            FULL_ICE
                * age
                    .min(ICE_AGE_MINUTES.saturating_sub(age))
                    .min(ONSET_MINUTES)
                / ONSET_MINUTES
        };
        let ice_ages = self
            .disasters
            .iter()
            .filter(|it| it.kind == Disaster::IceAge);
        ice_ages.map(depth).max().unwrap_or(0)
    }
}

impl WorldEditor<'_> {
    /// Turns the ground to frost, as far as the glacier has come. Returns how many cells that is.
    pub(super) fn advance_ice(&mut self, at: Hex, reach: u8, age_minutes: u32) -> usize {
        let steps = 2 + u32::from(reach).saturating_sub(2) * age_minutes / ONSET_MINUTES;
        let cells = self.land.disc(at, steps as u8);
        self.wild.marks.put_all(self.land, &cells, MarkKind::Rime);
        // A world of one rock keeps it.
        let _ = self.paint(cells.clone(), Habitat::Frost as u8);
        cells.len()
    }

    /// Returns whether it goes on.
    pub(super) fn play_ice_age(
        &mut self,
        &DisasterState {
            at,
            reach,
            began_at,
            ..
        }: &DisasterState,
    ) -> bool {
        let age = self.land.minute - began_at;
        if age <= ONSET_MINUTES && age.is_multiple_of(ADVANCE_MINUTES) {
            self.advance_ice(at, reach, age);
        }
        if age < ICE_AGE_MINUTES {
            return true;
        }
        let draws = self.land.draws(Purpose::Disasters);
        for index in self.land.disc(at, reach) {
            let cells = &self.land.cells;
            let is_bare = cells.occupants[index] == EMPTY && cells.terrain[index].eggs() == 0;
            let is_at_end = (self.land.grid.hex(index) - at).length() == i32::from(reach);
            if is_bare
                && is_at_end
                && Chance::percent(MORAINE_PERCENT).passes(draws.draw_at(index as u64) as u16)
            {
                self.wild.put_thing(self.land, index, BOULDER);
            }
        }
        false
    }
}
