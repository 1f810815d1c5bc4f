//! Sums of genes over many creatures, for their means.

use crate::{Coat, Gene, Genes, Organ};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GenePool {
    pub count: u32,
    sums: [u32; Gene::COUNT],
}

impl GenePool {
    #[inline]
    pub(crate) fn add(&mut self, genes: Genes) {
        self.count += 1;
        for (pair, byte) in self
            .sums
            .as_chunks_mut::<2>()
            .0
            .iter_mut()
            .zip(genes.steps.to_le_bytes())
        {
            pair[0] += u32::from(byte & 15);
            pair[1] += u32::from(byte >> 4);
        }
    }

    pub(crate) fn merged(self, other: &Self) -> Self {
        Self {
            count: self.count + other.count,
            sums: std::array::from_fn(|gene| self.sums[gene] + other.sums[gene]),
        }
    }

    /// `part` must be a subset of this pool.
    pub(crate) fn without(self, part: &Self) -> Self {
        Self {
            count: self.count - part.count,
            sums: std::array::from_fn(|gene| self.sums[gene] - part.sums[gene]),
        }
    }

    pub(crate) fn mean_thousandths(&self) -> [u32; Gene::COUNT] {
        let count = u64::from(self.count.max(1));
        self.sums.map(|sum| (1000 * u64::from(sum) / count) as u32)
    }

    pub(crate) fn distance_thousandths(&self, other: &Self) -> u32 {
        let pairs = self
            .mean_thousandths()
            .into_iter()
            .zip(other.mean_thousandths());
        pairs.map(|(own, other)| own.abs_diff(other)).sum()
    }
}

/// A [`GenePool`] that also counts organs and coats.
#[derive(Clone, Copy, Default)]
pub(super) struct TraitPool {
    pub genes: GenePool,
    carriers: [u32; Organ::COUNT],
    wearers: [u32; Coat::COUNT],
}

impl TraitPool {
    #[inline]
    pub(super) fn add(&mut self, genes: Genes) {
        self.genes.add(genes);
        self.wearers[genes.coat as usize] += 1;
        for (carriers, organ) in self.carriers.iter_mut().zip(Organ::ALL) {
            *carriers += u32::from(genes.has(organ));
        }
    }

    /// The rounded mean of each gene, the organs that most have, and the commonest coat.
    pub(super) fn typical(&self) -> Genes {
        let means = self
            .genes
            .mean_thousandths()
            .map(|mean| ((mean + 500) / 1000) as u8);
        let coat = Coat::ALL
            .into_iter()
            .max_by_key(|&coat| self.wearers[coat as usize]);
        let genes = Genes::of(means).with_coat(coat.unwrap_or_default());
        Organ::ALL.into_iter().fold(genes, |genes, organ| {
            genes.with_organ(organ, 2 * self.carriers[organ as usize] > self.genes.count)
        })
    }
}
