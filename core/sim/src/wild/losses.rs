//! Counts each creature that dies or merges against its lineage, by cause.

use super::Wild;
use super::climate::HabitatRates;
use super::endings::{End, Way};
use super::upkeep::level_upkeep_percent;
use crate::cells::TerrainFields;
use crate::world::Land;
use crate::{Disaster, Habitat, Loss};

/// A creature that starves has died of cold if the chill added this much to its upkeep.
const DEADLY_CHILL_PERCENT: u64 = 50;

impl Wild {
    /// Counts the endings that are new since the last call, and returns how many were deaths. It must come
    /// before a lineage splits or ends, as an ending knows only its lineage's slot.
    pub(super) fn record_losses(&mut self, land: &Land) -> u32 {
        let new = self.traces.recorded_ends..self.traces.ends.len();
        self.traces.recorded_ends = new.end;
        let (mut rates, mut deaths) = (None, 0);
        for place in new {
            let end = self.traces.ends[place];
            let loss = match end.way {
                Way::Combined(_) => Loss::Combining,
                Way::Eaten(_) => Loss::Eaten,
                Way::Starved => starved_of(
                    &end,
                    land,
                    rates.get_or_insert_with(|| self.habitat_rates(land)),
                ),
                Way::Blasted => Loss::Blast,
                Way::Erased | Way::Engulfed | Way::Frozen => Loss::Player,
                Way::Disaster(disaster) => disaster.loss(),
            };
            let eater = match end.way {
                Way::Eaten(eater) => Some(self.lineages.id_in(eater.heredity.lineage_slot())),
                _ => None,
            };
            let id = self.lineages.id_in(end.body.heredity.lineage_slot());
            if let Some(fortunes) = self.lineages.fortunes_mut(id) {
                fortunes.add_losses(loss, 1, eater);
            }
            if let Some(disaster) = self.disasters.iter_mut().find(|it| it.kind.loss() == loss) {
                disaster.killed = disaster.killed.saturating_add(1);
            }
            deaths += u32::from(loss.is_death());
        }
        deaths
    }
}

impl Disaster {
    /// The way in which it kills.
    pub const fn loss(self) -> Loss {
        match self {
            Self::Meteor => Loss::Meteor,
            Self::Fire => Loss::Fire,
            Self::Plague => Loss::Plague,
            Self::IceAge => Loss::Cold,
        }
    }
}

fn starved_of(End { body, .. }: &End, land: &Land, rates: &[HabitatRates; 4]) -> Loss {
    let (index, genes) = (body.index as usize, body.heredity.genes());
    let rock = land.cells.terrain[index].rock();
    let temperature =
        land.ground.rocks[usize::from(rock)].temperature(land.cells.ground_offsets[index]);
    let chill =
        rates[Habitat::of_rock(rock) as usize].chill_at(temperature) * genes.chill_exposure();
    let chill_percent = u64::from(chill) * 100 / (256 * 16);
    let upkeep_percent = level_upkeep_percent(body.level) * u64::from(genes.upkeep_percent()) / 100;
    if 100 * chill_percent >= DEADLY_CHILL_PERCENT * upkeep_percent {
        Loss::Cold
    } else if body.heredity.sick_meals > 0 {
        Loss::Sickness
    } else {
        Loss::Hunger
    }
}
