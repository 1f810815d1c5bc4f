//! Lineages: the named species of a Wild world, living and extinct (V2).

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::diet::Intakes;
use super::genome::Genome;
use super::names;
use crate::grid::Grid;
use crate::random::Purpose;
use crate::world::Land;
use crate::{Design, Diet, Fortunes, Genes, Guild, Heritage, Hex, Strain};

pub const LINEAGE_COLOURS: u8 = 16;
/// On the largest maps.
pub const MAX_LIVING_LINEAGES: usize = 1024;
/// Splitting stops this far short of the limit, which keeps room for the player's designs.
const ROOM_FOR_DESIGNS: usize = 16;

/// The chronicle follows the fortunes of this many of the largest lineages, if they have this many creatures.
const MAJOR_LINEAGES: usize = 6;
const LEAST_MAJOR_POPULATION: u32 = 60;

/// How many lineages a map holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineageLimits {
    pub living: usize,
    /// With those that have ended.
    pub remembered: usize,
}

impl LineageLimits {
    pub(super) fn of(grid: &Grid) -> Self {
        let living = (64 + grid.cell_count().isqrt() / 2).min(MAX_LIVING_LINEAGES);
        Self {
            living,
            remembered: 256.max(2 * living),
        }
    }
}

/// Starts at 1, and is never reused.
pub type LineageId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Founded,
    Split,
    Designed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineage {
    pub id: LineageId,
    /// Its nearest ancestor that is still remembered.
    pub parent: Option<LineageId>,
    pub name: String,
    pub origin: Origin,
    /// Below [`LINEAGE_COLOURS`].
    pub colour: u8,
    pub home_rock: u8,
    pub born_at: u32,
    pub birthplace: Hex,
    pub ended_at: Option<u32>,
    pub first_genes: Genes,
    /// The rounded mean at the last half-hourly count that found any creatures, with the organs that most
    /// had and their commonest coat.
    pub genes: Genes,
    pub population: u64,
    pub peak_population: u64,
    pub diet: Diet,
    pub strain: Option<Strain>,
    /// How many of its population were sick.
    pub sick: u64,
    /// Shared, as each view of a world copies its lineages.
    pub fortunes: Arc<Fortunes>,
}

impl Lineage {
    /// `lineages` are those of a world, by id.
    pub fn find(lineages: &[Self], id: LineageId) -> Option<&Self> {
        lineages.get(lineages.binary_search_by_key(&id, |it| it.id).ok()?)
    }

    /// A design with its name, colour and typical genes.
    pub fn design(&self) -> Design {
        Design {
            name: self.name.clone(),
            genes: self.genes,
            colour: Some(self.colour),
        }
    }
}

/// The colour for a design that has none: the one that it last had, or else the one used by the fewest living lineages.
///
/// It ignores populations, so that it does not change between a preview and the release.
pub fn design_colour(lineages: &[Lineage], name: &str) -> u8 {
    let is_same_design = |it: &&Lineage| it.origin == Origin::Designed && it.name == name;
    let wearers = |&colour: &u8| {
        let living = lineages.iter().filter(|it| it.ended_at.is_none());
        living.filter(|it| it.colour == colour).count()
    };
    // New wild lineages take the lowest free colour, so designs start from the other end.
    let least_used = || (0..LINEAGE_COLOURS).rev().min_by_key(wearers);
    let earlier = lineages.iter().rfind(is_same_design).map(|it| it.colour);
    earlier.or_else(least_used).unwrap_or(0)
}

pub(super) struct Birth {
    pub parent: Option<LineageId>,
    /// The player's, or `None` to make one up.
    pub name: Option<String>,
    pub home_rock: u8,
    pub at: Hex,
    pub genes: Genes,
    pub population: u64,
}

/// The data looked up for each creature. It remains after its lineage ends, until the slot is reused.
#[derive(Clone, Copy, Default)]
struct LineageSlot {
    id: LineageId,
    colour: u8,
    is_living: bool,
}

#[derive(Clone)]
pub(crate) struct Lineages {
    /// By id.
    all: Vec<Lineage>,
    lineage_slots: Vec<LineageSlot>,
    pub(super) limits: LineageLimits,
    pub(super) next_id: LineageId,
}

impl Lineages {
    /// `all` must be sorted by id, and within the map's limits.
    pub(super) fn restore(all: Vec<Lineage>, next_id: LineageId, grid: &Grid) -> Self {
        let living = all.iter().filter(|it| it.ended_at.is_none());
        Self {
            lineage_slots: living.map(LineageSlot::of).collect(),
            limits: LineageLimits::of(grid),
            all,
            next_id,
        }
    }

    /// Every lineage slot in use is below this.
    pub(crate) fn slot_count(&self) -> usize {
        self.lineage_slots.len()
    }

    pub(super) fn room_to_split(&self) -> usize {
        self.limits
            .living
            .saturating_sub(self.living().len() + ROOM_FOR_DESIGNS)
    }

    /// The lineage in each slot, if it is still remembered.
    pub(crate) fn by_slot(&self) -> impl Iterator<Item = Option<&Lineage>> {
        self.lineage_slots.iter().map(|it| self.get(it.id))
    }

    pub(super) fn all(&self) -> &[Lineage] {
        &self.all
    }

    fn place_of(&self, id: LineageId) -> Option<usize> {
        self.all.binary_search_by_key(&id, |it| it.id).ok()
    }

    pub(super) fn get(&self, id: LineageId) -> Option<&Lineage> {
        Some(&self.all[self.place_of(id)?])
    }

    pub(super) fn get_mut(&mut self, id: LineageId) -> Option<&mut Lineage> {
        self.place_of(id).map(|place| &mut self.all[place])
    }

    pub(super) fn fortunes_mut(&mut self, id: LineageId) -> Option<&mut Fortunes> {
        Some(Arc::make_mut(&mut self.get_mut(id)?.fortunes))
    }

    /// Whether it has lately been one of the largest.
    pub(super) fn is_major(&self, lineage: &Lineage) -> bool {
        let high = lineage.fortunes.high;
        high >= LEAST_MAJOR_POPULATION
            && self.all.iter().filter(|it| it.fortunes.high > high).count() < MAJOR_LINEAGES
    }

    pub(super) fn forget_fortunes(&mut self) {
        self.all
            .iter_mut()
            .for_each(|it| it.fortunes = Arc::default());
    }

    pub(super) fn end_plagues(&mut self, is_over: impl Fn(&Strain) -> bool) {
        for lineage in &mut self.all {
            lineage.strain.take_if(|it| it.is_plague && is_over(it));
        }
    }

    /// The id and slot of each living lineage, sorted by id.
    pub(super) fn living(&self) -> Vec<(LineageId, usize)> {
        let lineage_slots = self
            .lineage_slots
            .iter()
            .zip(0..)
            .filter(|(it, _)| it.is_living);
        let mut living =
            Vec::from_iter(lineage_slots.map(|(it, lineage_slot)| (it.id, lineage_slot)));
        living.sort_unstable();
        living
    }

    #[inline]
    pub(super) fn heritage(&self, genome: Genome) -> Heritage {
        let lineage_slot = &self.lineage_slots[genome.lineage_slot()];
        Heritage {
            lineage: lineage_slot.id,
            colour: lineage_slot.colour,
            genes: genome.genes(),
        }
    }

    pub(crate) fn id_in(&self, lineage_slot: usize) -> LineageId {
        self.lineage_slots[lineage_slot].id
    }

    /// `None` unless the lineage is living.
    pub(crate) fn genome(&self, id: LineageId, genes: Genes) -> Option<Genome> {
        let lineage_slot = self
            .lineage_slots
            .iter()
            .position(|it| it.is_living && it.id == id)?;
        Some(Genome::new(lineage_slot, genes))
    }

    /// As [`Self::genome`], but quick. Only until a lineage is added or ends are the slots in order of id.
    #[inline]
    pub(crate) fn restored_genome(&self, id: LineageId, genes: Genes) -> Option<Genome> {
        let lineage_slot = self
            .lineage_slots
            .binary_search_by_key(&id, |it| it.id)
            .ok()?;
        Some(Genome::new(lineage_slot, genes))
    }

    pub(super) fn recolour(&mut self, lineage_slot: usize, colour: u8) {
        self.lineage_slots[lineage_slot].colour = colour;
        if let Some(lineage) = self.get_mut(self.id_in(lineage_slot)) {
            lineage.colour = colour;
        }
    }

    /// Moves one thread's count into the lineages' diets.
    pub(crate) fn record_intake(&mut self, intakes: &mut Intakes) {
        for (lineage_slot, intake) in intakes.0.drain(..).enumerate() {
            if intake != Default::default()
                && let Some(lineage) = self.get_mut(self.id_in(lineage_slot))
            {
                lineage.diet.today += intake;
                Arc::make_mut(&mut lineage.fortunes).add_intake(intake.0.iter().sum());
            }
        }
    }

    pub(super) fn begin_day(&mut self) {
        let living = self.all.iter_mut().filter(|it| it.ended_at.is_none());
        living.for_each(|lineage| lineage.diet.begin_day());
    }

    /// Returns its lineage slot, or `None` if all are taken.
    pub(super) fn add(&mut self, birth: Birth, land: &Land) -> Option<usize> {
        let free = self.lineage_slots.iter().position(|it| !it.is_living);
        let lineage_slot =
            Some(free.unwrap_or(self.slot_count())).filter(|&it| it < self.limits.living)?;
        let (id, next_id) = (self.next_id, self.next_id.checked_add(1)?);
        if self.all.len() == self.limits.remembered {
            self.forget_one();
        }
        let origin = match (&birth.name, birth.parent) {
            (Some(_), _) => Origin::Designed,
            (None, Some(_)) => Origin::Split,
            (None, None) => Origin::Founded,
        };
        let name = birth.name.unwrap_or_else(|| {
            let draw = land.draws(Purpose::Names).draw_at(id.into());
            let taken = FxHashSet::from_iter(self.all.iter().map(|it| it.name.as_str()));
            names::unused(draw, |name| taken.contains(name))
        });
        let colour = match origin {
            Origin::Designed => design_colour(&self.all, &name),
            _ => self.rarest_colour(),
        };
        let lineage = Lineage {
            id,
            parent: birth.parent,
            name,
            origin,
            colour,
            home_rock: birth.home_rock,
            born_at: land.minute,
            birthplace: birth.at,
            ended_at: None,
            first_genes: birth.genes,
            genes: birth.genes,
            population: birth.population,
            peak_population: birth.population,
            diet: Diet::default(),
            strain: birth.parent.and_then(|id| self.get(id)?.strain),
            sick: 0,
            fortunes: Arc::default(),
        };
        if lineage_slot == self.slot_count() {
            self.lineage_slots.push(LineageSlot::default());
        }
        (self.lineage_slots[lineage_slot], self.next_id) = (LineageSlot::of(&lineage), next_id);
        self.all.push(lineage);
        Some(lineage_slot)
    }

    /// The colour with the fewest creatures, breaking ties by the fewest lineages.
    fn rarest_colour(&self) -> u8 {
        let wearers = |&colour: &u8| {
            let all = self
                .all
                .iter()
                .filter(|it| it.ended_at.is_none() && it.colour == colour);
            all.fold((0, 0), |(creatures, lineages), it| {
                (creatures + it.population, lineages + 1)
            })
        };
        (0..LINEAGE_COLOURS).min_by_key(wearers).unwrap_or(0)
    }

    /// Drops the extinct lineage with the least peak population × lifetime, and reparents its children.
    fn forget_one(&mut self) {
        let weights = self.all.iter().enumerate().filter_map(|(place, it)| {
            let lifetime = u64::from(it.ended_at? - it.born_at);
            Some((it.peak_population.saturating_mul(lifetime), place))
        });
        if let Some((_, place)) = weights.min() {
            let forgotten = self.all.remove(place);
            for child in self
                .all
                .iter_mut()
                .filter(|it| it.parent == Some(forgotten.id))
            {
                child.parent = forgotten.parent;
            }
        }
    }

    pub(super) fn end(&mut self, lineage_slot: usize, minute: u32) {
        self.lineage_slots[lineage_slot].is_living = false;
        if let Some(lineage) = self.get_mut(self.lineage_slots[lineage_slot].id) {
            (lineage.ended_at, lineage.population) = (Some(minute), 0);
            (lineage.strain, lineage.sick) = (None, 0);
            Arc::make_mut(&mut lineage.fortunes).end(minute);
        }
    }
}

impl LineageSlot {
    fn of(lineage: &Lineage) -> Self {
        Self {
            id: lineage.id,
            colour: lineage.colour,

            is_living: true,
        }
    }
}

/// The guild whose territories are shown unless the player chooses: the sun-eaters, as they hold still, or
/// the largest guild if they are under a quarter of its size.
pub fn main_guild(lineages: &[Lineage]) -> Guild {
    let mut populations = [0; Guild::COUNT];
    for lineage in lineages {
        populations[lineage.genes.guild() as usize] += lineage.population;
    }
    populations[Guild::SunEater as usize] *= 4;
    let largest = Guild::ALL
        .into_iter()
        .rev()
        .max_by_key(|&guild| populations[guild as usize]);
    largest.unwrap_or(Guild::SunEater)
}
