//! How genes mix when creatures combine, and change when they lay (V2).

use super::mouth::{MOUTH_POINTS, Mouth};
use super::organs::POSSIBLE_ORGANS;
use crate::random::{Chance, Purpose, WyRand};
use crate::world::Land;
use crate::{Coat, Gene, Genes, Organ, Organs};

/// The lowest bit of each gene.
const EACH_GENE: u64 = u64::MAX / 15;
const MUTATED_GENES: u64 = 3;
/// A leap moves a gene by up to eight steps, in place of one or two.
const LEAP_PERCENT: u64 = 10;
// Chances in 65,536 for an egg that mutates.
const ORGAN_GAIN_CHANCE: u16 = 40;
/// That of losing any one organ is an eighth of this.
const ORGAN_LOSS_CHANCE: u16 = 2048;
const COAT_CHANGE_CHANCE: u16 = 128;
/// Each cell has this many draws a minute.
const DRAWS_PER_CELL: u64 = 8;

/// The rules of inheritance, and their random draws, for one minute.
pub(crate) struct Inheritance {
    mutation: Chance,
    possible_organs: [Organ; POSSIBLE_ORGANS],
    draws: WyRand,
}

impl Inheritance {
    pub(super) fn new(land: &Land, mutation_percent: u8) -> Self {
        Self {
            mutation: Chance::percent(mutation_percent.into()),
            possible_organs: land.possible_organs(),
            draws: land.draws(Purpose::Heredity),
        }
    }

    fn draw(&self, index: u32, number: u64) -> u64 {
        self.draws
            .draw_at(DRAWS_PER_CELL * u64::from(index) + number)
    }

    /// Takes each gene and organ from either at random. The mouth comes whole from one, and so does the coat.
    pub(crate) fn crossed(&self, own: Genes, mate: Genes, index: u32) -> Genes {
        const MOUTH: u64 =
            15 << Gene::Leaves.shift() | 15 << Gene::Trunk.shift() | 15 << Gene::Jaws.shift();
        let (draw, more) = (self.draw(index, 0), self.draw(index, 1));
        let from_mate = ((draw & EACH_GENE) * 15) & !MOUTH | ((more >> 8 & 1) * MOUTH);
        let organs = own.organs.bits() & !(more as u8) | mate.organs.bits() & more as u8;
        Genes {
            steps: own.steps & !from_mate | mate.steps & from_mate,
            organs: Organs::from_bits(organs),
            coat: if more >> 9 & 1 == 1 {
                mate.coat
            } else {
                own.coat
            },
        }
    }

    /// The genes of an egg laid by the creature in this cell.
    pub(crate) fn of_egg(&self, parent: Genes, index: u32) -> Genes {
        if !self.mutation.passes(self.draw(index, 0) as u16) {
            return parent;
        }
        let draws = (0..MUTATED_GENES).map(|number| self.draw(index, 2 + number));
        self.with_rarities(draws.fold(parent, with_a_gene_moved), self.draw(index, 1))
    }

    fn with_rarities(&self, mut genes: Genes, draw: u64) -> Genes {
        let pick = (draw >> 48) as usize;
        if ((draw >> 16) as u16) < ORGAN_LOSS_CHANCE {
            genes = genes.with_organ(Organ::ALL[pick % Organ::COUNT], false);
        }
        if (draw as u16) < ORGAN_GAIN_CHANCE {
            genes = genes.with_organ(self.possible_organs[pick % POSSIBLE_ORGANS], true);
        }
        if ((draw >> 32) as u16) < COAT_CHANGE_CHANCE {
            genes.coat = Coat::ALL[(pick >> 8) % Coat::COUNT];
        }
        genes
    }
}

fn with_a_gene_moved(genes: Genes, draw: u64) -> Genes {
    let gene = Gene::ALL[draw as usize % Gene::COUNT];
    let is_leap = Chance::percent(LEAP_PERCENT).passes((draw >> 16) as u16);
    let steps = 1 + (draw >> 8) as u8 % if is_leap { 8 } else { 2 };
    let coin = (draw >> 32 & 1) as usize;
    match Mouth::PARTS.iter().position(|&part| part == gene) {
        // A part of the mouth grows at the expense of one of the other two.
        Some(place) => {
            let other = Mouth::PARTS[(place + 1 + coin) % 3];
            let genes = genes.with(other, genes.get(other).saturating_sub(steps));
            let claimed: u8 = Mouth::PARTS.map(|part| genes.get(part)).iter().sum();
            genes.with(
                gene,
                genes.get(gene) + steps.min(MOUTH_POINTS.saturating_sub(claimed)),
            )
        }
        None if coin == 0 => genes.with(gene, genes.get(gene) + steps),
        None => genes.with(gene, genes.get(gene).saturating_sub(steps)),
    }
}
