//! Outbreaks of sickness, which find the commonest lineages (V7). It passes on at meals, in `tick/wild`.

use super::Wild;
use super::sectors::{Sector, Sectors, sector_of};
use crate::random::Purpose;
use crate::world::Land;
use crate::{Genes, MINUTES_PER_DAY};

pub(crate) const SICK_MEALS: u8 = 45;
/// A lineage of this many is sure of an outbreak at each check, and a smaller one has its share of that.
const SURE_OUTBREAK_POPULATION: u64 = 6000;
/// Smaller lineages are spared.
const LEAST_OUTBREAK_POPULATION: u64 = 150;
const STRAIN_DAYS: u32 = 8;
/// The chance in 65,536, at each meal beside the sick, for the very body that a strain fits.
const CATCHING_CHANCE: u32 = 20000;
/// That chance falls to nothing for a body this many steps away.
const STRAIN_REACH_STEPS: u32 = 16;

/// A sickness going round one lineage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strain {
    /// The lineage's typical genes when it broke out.
    pub fits: Genes,
    pub began_at: u32,
    /// It is the player's, and kills (D3).
    pub is_plague: bool,
}

impl Strain {
    /// In 65,536.
    pub(crate) fn catching_chance(&self, genes: Genes) -> u32 {
        let closeness = STRAIN_REACH_STEPS.saturating_sub(self.fits.body_distance(genes));
        CATCHING_CHANCE * closeness / STRAIN_REACH_STEPS
    }
}

impl Wild {
    /// Ends the strains that are old or have no carriers, and starts new ones where a lineage is densest.
    pub(super) fn renew_strains(&mut self, land: &Land, sectors: &Sectors) {
        let draws = land.draws(Purpose::Strains);
        let mut outbreaks: Vec<Option<Sector>> = vec![None; self.lineages.slot_count()];
        for (id, lineage_slot) in self.lineages.living() {
            let Some(lineage) = self.lineages.get_mut(id) else {
                continue;
            };
            let is_over =
                |it: &mut Strain| land.minute - it.began_at >= STRAIN_DAYS * MINUTES_PER_DAY;
            lineage
                .strain
                .take_if(|it| lineage.sick == 0 || is_over(it));

            let draw = draws.draw_at(id.into()) % SURE_OUTBREAK_POPULATION;
            let population = lineage.population;
            if lineage.strain.is_none()
                && population >= LEAST_OUTBREAK_POPULATION
                && draw < population
            {
                lineage.strain = Some(Strain {
                    fits: lineage.genes,
                    began_at: land.minute,
                    is_plague: false,
                });
                outbreaks[lineage_slot] = sectors.densest(lineage_slot);
            }
        }
        if outbreaks.iter().all(Option::is_none) {
            return;
        }
        for body in self
            .creature_lists
            .bands
            .iter_mut()
            .flat_map(|band| &mut band.creature_list)
        {
            let outbreak = outbreaks[body.heredity.lineage_slot()];
            if outbreak.is_some_and(|it| it == sector_of(body.index, &land.grid)) {
                body.heredity.sick_meals = SICK_MEALS;
            }
        }
    }
}
