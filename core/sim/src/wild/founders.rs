//! Lineages with no parent: those of minute 0, and those that the player places.

use super::Wild;
use super::editor::{Outcome, WorldEditor};
use super::genome::Genome;
use super::lineages::Birth;
use crate::cells::{EMPTY, TerrainFields};
use crate::ground::MAX_ROCKS;
use crate::random::{Purpose, scale};
use crate::world::Land;
use crate::{Coat, CommandError, Event, Gene, Genes, Habitat, Hex, MOUTH_POINTS, start};

pub(super) const COLONY_RADIUS: u8 = 7;
/// New colonists have full energy and one of these levels, so that they can lay at once.
const COLONIST_LEVELS: [u8; 3] = [3, 4, 5];

/// [`Genes::SOUND`] in a random coat, with +2 for the gene that the habitat favours, and each gene but the
/// urges and jaws moved by up to 2.
pub(super) fn sound_genes(land: &Land, at: Hex) -> Genes {
    let index = land.grid.index(at);
    let draw = land.draws(Purpose::Founders).draw_at(index as u64);
    let favoured = Habitat::of_rock(land.cells.terrain[index].rock()).favoured_gene();
    let varied = Gene::ALL
        .into_iter()
        .filter(|&gene| !gene.is_urge() && gene != Gene::Jaws);
    let genes = varied.fold(Genes::SOUND, |genes, gene| {
        let off = ((draw >> gene.shift() & 15) * 5 / 16) as u8 + 2 * u8::from(gene == favoured);
        genes.with(gene, (genes.get(gene) + off).saturating_sub(2))
    });
    let leaves = (genes.get(Gene::Leaves) + Genes::SOUND.get(Gene::Trunk))
        .saturating_sub(genes.get(Gene::Trunk));
    let trunk = (MOUTH_POINTS - genes.get(Gene::Jaws)).saturating_sub(leaves);
    let coat = Coat::ALL[(draw >> 48) as usize % Coat::COUNT];
    genes
        .with(Gene::Leaves, leaves)
        .with(Gene::Trunk, trunk)
        .with_coat(coat)
}

impl Wild {
    /// Makes one lineage per cradle, or one per rock after a scattered start.
    pub(super) fn place_first_creatures(&mut self, land: &mut Land) {
        let mut founders = Vec::new();
        let (grid, cradles) = (land.grid, land.walls.cradles().to_vec());
        start::first_creatures(
            &grid,
            &land.laws,
            &land.settings,
            &cradles,
            |body, cradle| {
                founders.push((body, cradle));
            },
        );
        // With more cradles than this, some share a lineage.
        let most_founders = self.lineages.limits.living / 4;
        let mut genomes = vec![None; MAX_ROCKS + most_founders];
        for (body, cradle) in founders {
            let index = body.index as usize;
            let (group, at) = match cradle {
                Some(number) => (MAX_ROCKS + number % most_founders, cradles[number].centre),
                None => (land.cells.terrain[index].rock().into(), grid.hex(index)),
            };
            if genomes[group].is_none() {
                genomes[group] = self.found(land, at, None, sound_genes(land, at));
            }
            if let Some(genome) = genomes[group] {
                self.chronicle.highest_level = self.chronicle.highest_level.max(body.level);
                self.creature_lists
                    .place(&grid, &mut land.cells, body.with(genome));
            }
        }
    }

    /// Starts a lineage whose home is the rock at a cell. `None` if too many are living.
    pub(super) fn found(
        &mut self,
        land: &Land,
        at: Hex,
        name: Option<String>,
        genes: Genes,
    ) -> Option<Genome> {
        let home_rock = land.cells.terrain[land.grid.index(at)].rock();
        let birth = Birth {
            parent: None,
            name,
            home_rock,
            at,
            genes,
            population: 0,
        };
        Some(Genome::new(self.lineages.add(birth, land)?, genes))
    }
}

impl WorldEditor<'_> {
    /// Founds a lineage in the free cells near a place, with a gap around each creature.
    pub(super) fn colonise(&mut self, at: Hex, name: Option<String>, genes: Genes) -> Outcome {
        let mut sites = self.land.disc(at, COLONY_RADIUS);
        sites.retain(|&index| {
            let offset = self.land.grid.hex(index) - at;
            (offset.q - offset.r) % 3 == 0 && self.land.cells.occupants[index] == EMPTY
        });
        if sites.is_empty() {
            return Ok(0);
        }
        let genome = self.wild.found(self.land, at, name, genes);
        let genome = genome.ok_or(CommandError::TooManyLineages)?;
        let draws = self.land.draws(Purpose::Tools);
        for &index in &sites {
            let pick = scale(
                draws.draw_at(index as u64) as u16,
                COLONIST_LEVELS.len() as u32,
            );
            self.give_creature(index, COLONIST_LEVELS[pick as usize], 100, genome);
        }
        let lineage = self.wild.lineages.id_in(genome.lineage_slot());
        let news = Event::LineageBorn { lineage };
        self.wild.chronicle.add(self.land.minute, Some(at), news);
        self.lineage = Some(lineage);
        Ok(sites.len())
    }
}
