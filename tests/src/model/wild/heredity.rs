//! V2 and V8.

use grows_sim::{Coat, Gene, Genes, Hex, Organ};

use crate::model::Model;
use crate::model::dice::chance;

const MOUTH: [Gene; 3] = [Gene::Leaves, Gene::Trunk, Gene::Jaws];

impl Model {
    fn heredity_draw(&self, at: Hex, number: u64) -> u64 {
        self.dice().draw(8, 8 * self.dice().place(at) + number)
    }

    pub(super) fn crossed(&self, at: Hex, own: Genes, mate: Genes) -> Genes {
        let from =
            |draw: u64, bit: usize| [own, mate][(self.heredity_draw(at, draw) >> bit & 1) as usize];
        let mut genes = from(1, 9);
        for (place, gene) in Gene::ALL.into_iter().enumerate() {
            let giver = if MOUTH.contains(&gene) {
                from(1, 8)
            } else {
                from(0, 4 * place)
            };
            genes = genes.with(gene, giver.get(gene));
        }
        for (place, organ) in Organ::ALL.into_iter().enumerate() {
            genes = genes.with_organ(organ, from(1, place).has(organ));
        }
        genes
    }

    pub(super) fn genes_of_egg(&self, at: Hex, mut genes: Genes) -> Genes {
        if !chance(
            (self.heredity_draw(at, 0) % 65_536) as i64,
            self.wild.mutation_percent,
        ) {
            return genes;
        }
        for draw in [2, 3, 4].map(|number| self.heredity_draw(at, number)) {
            let (gene, coin) = (Gene::ALL[draw as usize % 16], (draw >> 32) as usize % 2);
            let longest = if chance((draw >> 16) as i64 & 0xFFFF, 10) {
                8
            } else {
                2
            };
            let steps = 1 + (draw >> 8) as u8 % longest;
            genes = match (MOUTH.iter().position(|&it| it == gene), coin) {
                (Some(place), _) => {
                    let giver = MOUTH[(place + 1 + coin) % 3];
                    let genes = genes.with(giver, genes.get(giver).saturating_sub(steps));
                    let spare = 15_u8.saturating_sub(MOUTH.map(|it| genes.get(it)).iter().sum());
                    genes.with(gene, genes.get(gene) + steps.min(spare))
                }
                (None, 0) => genes.with(gene, (genes.get(gene) + steps).min(15)),
                (None, _) => genes.with(gene, genes.get(gene).saturating_sub(steps)),
            };
        }
        let [gain, loss, coat, which] =
            [0, 16, 32, 48].map(|it| usize::from((self.heredity_draw(at, 1) >> it) as u16));
        if loss < 2048 {
            genes = genes.with_organ(Organ::ALL[which % 8], false);
        }
        if gain < 40 {
            let mut order = Organ::ALL;
            self.dice().at_minute_0().shuffle(20, &mut order);
            let first = self.minute as usize / (80 * 1440);
            genes = genes.with_organ(order[(first + which % 4) % 8], true);
        }
        if coat < 128 {
            genes.coat = Coat::ALL[which / 256 % 8];
        }
        genes
    }
}
