use crate::random::scale;

/// The lowest bit of each gene.
const EACH_GENE: u64 = ((1 << (4 * Gene::COUNT)) - 1) / 15;
/// Each step of a body part adds this much to upkeep.
const PART_PRICE_PERCENT: u32 = 3;

/// Declares [`Gene`] from one list, with each gene's key in commands and exports.
macro_rules! genes {
    ($($(#[$doc:meta])* $name:ident $key:literal,)*) => {
        /// Those before [`Gene::Leaves`] are habits, and the rest are parts of the body.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Gene { $($(#[$doc])* $name,)* }

        impl Gene {
            pub const COUNT: usize = [$($key),*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$name),*];

            pub const fn key(self) -> &'static str {
                match self { $(Self::$name => $key,)* }
            }
        }
    };
}

genes! {
    /// How warm it must be to lay.
    Thrift "thrift",
    EggSize "egg_size",
    /// The level at which it stops combining.
    Stature "stature",
    Restlessness "restlessness",
    /// How readily it runs from bigger creatures.
    Caution "caution",
    Leaves "leaves",
    Fur "fur",
    /// For grazing on moss and amoeba.
    Trunk "trunk",
    Armour "armour",
    Jaws "jaws",
    Eyes "eyes",
    /// For breaking walls and boulders.
    Horn "horn",
}

impl Gene {
    pub const MAX: u8 = 15;

    pub const fn is_body_part(self) -> bool {
        self as u8 >= Self::Leaves as u8
    }

    pub(crate) const fn shift(self) -> u32 {
        4 * self as u32
    }
}

/// A value from 0 to [`Gene::MAX`] for each gene: four bits each, the first gene lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Genes(u64);

impl Genes {
    pub(crate) const MASK: u64 = 15 * EACH_GENE;
    /// A generalist that is viable in every habitat.
    pub const SOUND: Self = Self::of([5, 7, 3, 8, 4, 5, 5, 4, 4, 4, 4, 5]);

    pub(crate) const fn of(values: [u8; Gene::COUNT]) -> Self {
        let (mut genes, mut place) = (Self(0), 0);
        while place < values.len() {
            genes = genes.with(Gene::ALL[place], values[place]);
            place += 1;
        }
        genes
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits <= Self::MASK {
            Some(Self(bits))
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn from_low_bits(bits: u64) -> Self {
        Self(bits & Self::MASK)
    }

    #[inline]
    pub const fn get(self, gene: Gene) -> u8 {
        (self.0 >> gene.shift() & 15) as u8
    }

    /// A value above [`Gene::MAX`] counts as that.
    #[must_use]
    pub const fn with(self, gene: Gene, value: u8) -> Self {
        let value = if value > Gene::MAX { Gene::MAX } else { value };
        Self(self.0 & !(15 << gene.shift()) | (value as u64) << gene.shift())
    }

    /// Its upkeep as a percentage of that of a creature with no body parts (V3).
    #[inline]
    pub const fn upkeep_percent(self) -> u32 {
        const LOW_HALVES: u32 = 0x0F0F_0F0F;
        let parts = (self.0 >> Gene::Leaves.shift()) as u32;
        let pairs = (parts & LOW_HALVES) + (parts >> 4 & LOW_HALVES);
        100 + PART_PRICE_PERCENT * (pairs.wrapping_mul(0x0101_0101) >> 24)
    }

    #[inline]
    pub const fn adult_level(self) -> u8 {
        5 + self.get(Gene::Stature)
    }

    /// The share of its maximum energy that it needs to lay. Always above the quarter that an egg can cost.
    #[inline]
    pub const fn lay_warmth_percent(self) -> u32 {
        30 + 4 * self.get(Gene::Thrift) as u32
    }

    /// The sum of the differences in each gene.
    pub fn distance(self, other: Self) -> u32 {
        let steps = |gene| u32::from(self.get(gene).abs_diff(other.get(gene)));
        Gene::ALL.into_iter().map(steps).sum()
    }

    /// Uniform crossover: takes each gene from either parent at random (V2).
    pub(crate) fn crossed(self, other: Self, draw: u64) -> Self {
        let from_other = (draw & EACH_GENE) * 15;
        Self(self.0 & !from_other | other.0 & from_other)
    }

    /// Moves one gene a step or two, either way, by the low half of a draw (V2).
    pub(crate) fn mutated(self, draw: u64) -> Self {
        let gene = Gene::ALL[scale(draw as u16, Gene::ALL.len() as u32) as usize];
        let step = [-2, -1, 1, 2][(draw >> 16 & 3) as usize];
        self.with(gene, self.get(gene).saturating_add_signed(step))
    }
}

impl std::fmt::Debug for Genes {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let values = Gene::ALL.map(|gene| (gene.key(), self.get(gene)));
        out.debug_map().entries(values).finish()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GenePool {
    pub count: u32,
    sums: [u32; Gene::COUNT],
}

impl GenePool {
    #[inline]
    pub(crate) fn add(&mut self, genes: Genes) {
        self.count += 1;
        for (sum, gene) in self.sums.iter_mut().zip(Gene::ALL) {
            *sum += u32::from(genes.get(gene));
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

    pub(crate) fn mean(&self) -> Genes {
        Genes::of(
            self.mean_thousandths()
                .map(|mean| ((mean + 500) / 1000) as u8),
        )
    }

    pub(crate) fn distance_thousandths(&self, other: &Self) -> u32 {
        let pairs = self
            .mean_thousandths()
            .into_iter()
            .zip(other.mean_thousandths());
        pairs.map(|(own, other)| own.abs_diff(other)).sum()
    }
}
