//! The named groups of kin, living and remembered (V2).

use super::genome::Genome;
use super::names;
use crate::random::Purpose;
use crate::world::Land;
use crate::{Genes, Heritage, Hex};

pub const LINEAGE_COLOURS: u8 = 16;
pub(crate) const MAX_LIVING: usize = 64;
/// Lineages stop splitting here, which keeps room for the player's designs.
pub(super) const MAX_NATURAL: usize = 48;
pub(super) const MAX_REMEMBERED: usize = 256;

/// They count from 1, and none is used twice.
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
    /// The rounded mean, when it was last counted with any creatures. That is done each half hour.
    pub genes: Genes,
    pub population: u64,
    pub peak_population: u64,
}

/// The colour that a design gets among these lineages: the one that it had before, or the least used.
///
/// It owes nothing to populations, so it stays the same between a preview and a release.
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

/// What a new lineage starts from.
pub(super) struct Birth {
    pub parent: Option<LineageId>,
    /// The player's, or `None` to make one up.
    pub name: Option<String>,
    pub home_rock: u8,
    pub at: Hex,
    pub genes: Genes,
    pub population: u64,
}

/// What is looked up for each creature. It outlasts its lineage, until another takes the berth.
#[derive(Clone, Copy, Default)]
struct Berth {
    id: LineageId,
    colour: u8,
    home_rock: u8,
    is_living: bool,
}

pub(crate) struct Lineages {
    /// By id.
    all: Vec<Lineage>,
    berths: [Berth; MAX_LIVING],
    pub(super) next_id: LineageId,
}

impl Default for Lineages {
    fn default() -> Self {
        Self::restore(Vec::new(), 1)
    }
}

impl Lineages {
    /// They must be in order, with no more living than there are berths.
    pub(super) fn restore(all: Vec<Lineage>, next_id: LineageId) -> Self {
        let mut berths = [Berth::default(); MAX_LIVING];
        for (berth, lineage) in berths
            .iter_mut()
            .zip(all.iter().filter(|it| it.ended_at.is_none()))
        {
            *berth = Berth::of(lineage);
        }
        Self {
            all,
            berths,
            next_id,
        }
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

    /// The id and berth of each, by id.
    pub(super) fn living(&self) -> Vec<(LineageId, usize)> {
        let berths = self.berths.iter().zip(0..).filter(|(it, _)| it.is_living);
        let mut living = Vec::from_iter(berths.map(|(it, berth)| (it.id, berth)));
        living.sort_unstable();
        living
    }

    #[inline]
    pub(super) fn heritage(&self, genome: Genome) -> Heritage {
        let berth = &self.berths[genome.berth()];
        Heritage {
            lineage: berth.id,
            colour: berth.colour,
            genes: genome.genes(),
        }
    }

    pub(crate) fn id_in(&self, berth: usize) -> LineageId {
        self.berths[berth].id
    }

    /// `None` unless the lineage is living.
    pub(crate) fn genome(&self, id: LineageId, genes: Genes) -> Option<Genome> {
        let berth = self
            .berths
            .iter()
            .position(|it| it.is_living && it.id == id)?;
        Some(Genome::new(berth, genes))
    }

    pub(super) fn home_rocks(&self) -> [u8; MAX_LIVING] {
        self.berths.map(|berth| berth.home_rock)
    }

    /// Returns its berth, or `None` if all are taken.
    pub(super) fn add(&mut self, birth: Birth, land: &Land) -> Option<usize> {
        let berth = self.berths.iter().position(|berth| !berth.is_living)?;
        let (id, next_id) = (self.next_id, self.next_id.checked_add(1)?);
        if self.all.len() == MAX_REMEMBERED {
            self.forget_one();
        }
        let origin = match (&birth.name, birth.parent) {
            (Some(_), _) => Origin::Designed,
            (None, Some(_)) => Origin::Split,
            (None, None) => Origin::Founded,
        };
        let name = birth.name.unwrap_or_else(|| {
            let draw = land.draws(Purpose::Names).draw_at(id.into());
            names::unused(draw, |name| self.all.iter().any(|it| it.name == name))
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
        };
        (self.berths[berth], self.next_id) = (Berth::of(&lineage), next_id);
        self.all.push(lineage);
        Some(berth)
    }

    /// The one that the fewest creatures wear, and then the fewest lineages.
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

    /// The ended lineage that counted for least leaves its children to its parent.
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

    pub(super) fn end(&mut self, berth: usize, minute: u32) {
        self.berths[berth].is_living = false;
        if let Some(lineage) = self.get_mut(self.berths[berth].id) {
            (lineage.ended_at, lineage.population) = (Some(minute), 0);
        }
    }
}

impl Berth {
    fn of(lineage: &Lineage) -> Self {
        Self {
            id: lineage.id,
            colour: lineage.colour,
            home_rock: lineage.home_rock,
            is_living: true,
        }
    }
}
