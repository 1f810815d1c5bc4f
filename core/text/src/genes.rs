//! Genes, and the ground that they suit.

use grows_sim::{Gene, Genes, Habitat};

use crate::{id_for, name, t};

/// A part smaller than this does not suit a creature to any ground.
const LEAST_SUITING_SIZE: u8 = 8;

pub fn gene_value(genes: Genes, gene: Gene) -> String {
    let degree = match genes.urge(gene) {
        _ if !gene.is_urge() => genes.get(gene).div_ceil(Gene::MAX / 3),
        ..=-2 => 0,
        -1..=1 => 1,
        2..=3 => 2,
        _ => 3,
    };
    t!(
        id_for("gene", gene) + "-value",
        degree = degree,
        percent = genes.lay_warmth_percent(),
        level = genes.adult_level()
    )
}

/// Rocks that share a habitat are numbered, as each is a different home.
pub fn rock(rock: u8) -> String {
    let name = name("habitat", Habitat::of_rock(rock));
    match usize::from(rock) / Habitat::ALL.len() {
        0 => name,
        earlier => t!("numbered-rock", name = name, number = earlier + 1),
    }
}

/// The habitat in which a design's largest part is of most use.
pub fn best_ground(genes: Genes) -> String {
    let size = |habitat: &Habitat| genes.get(habitat.favoured_gene());
    match Habitat::ALL.into_iter().max_by_key(size) {
        Some(best) if size(&best) >= LEAST_SUITING_SIZE => {
            t!("suits-ground", habitat = name("habitat", best))
        }
        _ => t!("suits-no-ground"),
    }
}
