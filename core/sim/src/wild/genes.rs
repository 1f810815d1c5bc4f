use super::organs::{Coat, Organ, Organs};

/// Declares an enum from one list, with each variant's key in commands and exports.
macro_rules! keyed_enum {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $name:ident $key:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$doc])* $name,)* }

        impl $type {
            pub const COUNT: usize = [$($key),*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$name),*];

            pub const fn key(self) -> &'static str {
                match self { $(Self::$name => $key,)* }
            }
        }
    };
}
pub(super) use keyed_enum;

keyed_enum! {
    /// The order is that of the save format.
    Gene {
        /// How warm it must be to lay.
        Thrift "thrift",
        EggSize "egg_size",
        /// The level at which it stops combining.
        Stature "stature",
        /// Its pace.
        Restlessness "restlessness",
        /// How readily it runs from hunters.
        Caution "caution",
        Leaves "leaves",
        Fur "fur",
        /// For grazing on pasture and amoeba.
        Trunk "trunk",
        Armour "armour",
        Jaws "jaws",
        Eyes "eyes",
        /// For piercing armour, and breaking walls and boulders.
        Horn "horn",
        /// Its urge towards light and pasture, and away from cold.
        Appetite "appetite",
        /// Its urge towards creatures that look like it.
        Herding "herding",
        /// Its urge towards prey.
        Pursuit "pursuit",
        /// Its urge to go straight on.
        Wanderlust "wanderlust",
    }
}

impl Gene {
    pub const MAX: u8 = 15;
    /// The value at which an urge neither draws nor repels.
    pub const INDIFFERENT: u8 = 8;

    pub const fn is_body_part(self) -> bool {
        self as u8 >= Self::Leaves as u8 && !self.is_urge()
    }

    /// Whether it draws a creature above [`Self::INDIFFERENT`], and repels it below.
    pub const fn is_urge(self) -> bool {
        self as u8 >= Self::Appetite as u8
    }

    /// Whether it takes part in choosing where to go (V6).
    pub const fn is_instinct(self) -> bool {
        self.is_urge() || matches!(self, Self::Caution)
    }

    pub(crate) const fn shift(self) -> u32 {
        4 * self as u32
    }
}

/// Every urge at [`Gene::INDIFFERENT`], and nothing else.
const BLANK_STEPS: u64 = 0x8888 << Gene::Appetite.shift();
const ORGANS_SHIFT: u32 = 64;
const COAT_SHIFT: u32 = 72;

/// All that a creature inherits: a value from 0 to [`Gene::MAX`] for each gene, its organs and its coat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Genes {
    /// Four bits a gene, the first lowest.
    pub(super) steps: u64,
    pub organs: Organs,
    pub coat: Coat,
}

impl Default for Genes {
    fn default() -> Self {
        Self::BLANK
    }
}

impl Genes {
    /// No urges, and every other gene at 0.
    pub const BLANK: Self = Self::from_steps(BLANK_STEPS);
    /// A generalist with no urges, which is viable in every habitat.
    pub const SOUND: Self = Self::of([5, 11, 1, 8, 4, 7, 5, 6, 4, 2, 4, 5, 8, 8, 8, 8]);

    pub(crate) const fn from_steps(steps: u64) -> Self {
        Self {
            steps,
            organs: Organs::NONE,
            coat: Coat::Plain,
        }
    }

    #[inline]
    pub(crate) const fn steps(self) -> u64 {
        self.steps
    }

    pub(crate) const fn of(values: [u8; Gene::COUNT]) -> Self {
        let (mut genes, mut place) = (Self::from_steps(0), 0);
        while place < values.len() {
            genes = genes.with(Gene::ALL[place], values[place]);
            place += 1;
        }
        genes
    }

    /// As saves hold them. Urges are in two's complement, so zero bits mean no urge, no organ and no pattern.
    pub const fn bits(self) -> u128 {
        (self.steps ^ BLANK_STEPS) as u128
            | (self.organs.bits() as u128) << ORGANS_SHIFT
            | (self.coat as u128) << COAT_SHIFT
    }

    pub fn from_bits(bits: u128) -> Option<Self> {
        Some(Self {
            steps: bits as u64 ^ BLANK_STEPS,
            organs: Organs::from_bits((bits >> ORGANS_SHIFT) as u8),
            coat: *Coat::ALL.get(usize::try_from(bits >> COAT_SHIFT).ok()?)?,
        })
    }

    #[inline]
    pub const fn get(self, gene: Gene) -> u8 {
        (self.steps >> gene.shift() & 15) as u8
    }

    /// From −8 to 7.
    #[inline]
    pub const fn urge(self, gene: Gene) -> i32 {
        self.get(gene) as i32 - Gene::INDIFFERENT as i32
    }

    #[inline]
    pub const fn has(self, organ: Organ) -> bool {
        self.organs.has(organ)
    }

    /// A value above [`Gene::MAX`] counts as that.
    #[must_use]
    pub const fn with(self, gene: Gene, value: u8) -> Self {
        let value = if value > Gene::MAX { Gene::MAX } else { value };
        Self {
            steps: self.steps & !(15 << gene.shift()) | (value as u64) << gene.shift(),
            ..self
        }
    }

    #[must_use]
    pub const fn with_organ(self, organ: Organ, has_it: bool) -> Self {
        Self {
            organs: self.organs.with(organ, has_it),
            ..self
        }
    }

    #[must_use]
    pub const fn with_coat(self, coat: Coat) -> Self {
        Self { coat, ..self }
    }

    #[inline]
    pub const fn adult_level(self) -> u8 {
        let level =
            LEAST_ADULT_LEVEL + self.get(Gene::Stature) + self.get(Gene::Jaws) / JAWS_PER_LEVEL;
        if level > crate::MAX_LEVEL {
            crate::MAX_LEVEL
        } else {
            level
        }
    }

    /// The share of its maximum energy that it needs to lay. Always above the quarter that an egg can cost.
    #[inline]
    pub const fn lay_warmth_percent(self) -> u32 {
        30 + 4 * self.get(Gene::Thrift) as u32
    }

    /// The sum of the differences in each gene.
    pub fn distance(self, other: Self) -> u32 {
        self.steps_apart(other, |_| true)
    }

    /// The same over the body parts alone.
    pub fn body_distance(self, other: Self) -> u32 {
        self.steps_apart(other, Gene::is_body_part)
    }

    #[inline]
    fn steps_apart(self, other: Self, counts: impl Fn(Gene) -> bool) -> u32 {
        let genes = Gene::ALL.into_iter().filter(|&gene| counts(gene));
        genes
            .map(|gene| u32::from(self.get(gene).abs_diff(other.get(gene))))
            .sum()
    }
}

const LEAST_ADULT_LEVEL: u8 = 4;
const JAWS_PER_LEVEL: u8 = 2;

impl std::fmt::Debug for Genes {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let values = Gene::ALL.map(|gene| (gene.key(), self.get(gene)));
        let mut map = out.debug_map();
        map.entries(values).entry(&"coat", &self.coat);
        map.entry(&"organs", &Vec::from_iter(self.organs.iter()));
        map.finish()
    }
}
