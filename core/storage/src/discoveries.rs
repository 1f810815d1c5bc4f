//! What the field guide has a page for, and what finding it unlocks.

use grows_sim::{Coat, Gene, Genes, Guild, Organ};

/// The stars that unlock each coat, in the order of [`Coat::ALL`].
const COAT_STARS: [u32; Coat::COUNT] = [0, 2, 5, 9, 14, 20, 27, 35];
/// A part this large, or an urge this strong, makes a way of life.
const LARGE_PART: u8 = 10;
const STRONG_URGE: i32 = 3;
const GIANT_LEVEL: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Discovery {
    WayOfLife(WayOfLife),
    Organ(Organ),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WayOfLife {
    SunEater,
    Grazer,
    Hunter,
    Herd,
    Stalker,
    Runner,
    Wanderer,
    Furry,
    Armoured,
    Horned,
    SharpEyed,
    Giant,
}

impl WayOfLife {
    /// Each with the name that it is stored under.
    const ALL: [(Self, &str); 12] = [
        (Self::SunEater, "sun_eater"),
        (Self::Grazer, "grazer"),
        (Self::Hunter, "hunter"),
        (Self::Herd, "herd"),
        (Self::Stalker, "stalker"),
        (Self::Runner, "runner"),
        (Self::Wanderer, "wanderer"),
        (Self::Furry, "furry"),
        (Self::Armoured, "armoured"),
        (Self::Horned, "horned"),
        (Self::SharpEyed, "sharp_eyed"),
        (Self::Giant, "giant"),
    ];

    fn is_shown_by(self, genes: Genes) -> bool {
        let is = |guild| genes.speciality() == Some(guild);
        let is_large = |gene| genes.get(gene) >= LARGE_PART;
        let is_strong = |gene| genes.urge(gene) >= STRONG_URGE;
        match self {
            Self::SunEater => is(Guild::SunEater),
            Self::Grazer => is(Guild::Grazer),
            Self::Hunter => is(Guild::Hunter),
            Self::Herd => is(Guild::Grazer) && is_strong(Gene::Herding),
            Self::Stalker => is(Guild::Hunter) && is_strong(Gene::Pursuit),
            Self::Runner => {
                genes.guild() != Guild::Hunter
                    && is_large(Gene::Caution)
                    && is_large(Gene::Restlessness)
            }
            Self::Wanderer => is_strong(Gene::Wanderlust),
            Self::Furry => is_large(Gene::Fur),
            Self::Armoured => is_large(Gene::Armour),
            Self::Horned => is_large(Gene::Horn),
            Self::SharpEyed => is_large(Gene::Eyes),
            Self::Giant => genes.adult_level() >= GIANT_LEVEL,
        }
    }
}

impl Discovery {
    /// Each with the name that it is stored under.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        let ways = WayOfLife::ALL.map(|(way, key)| (Self::WayOfLife(way), key));
        ways.into_iter()
            .chain(Organ::ALL.map(|it| (Self::Organ(it), it.key())))
    }

    pub fn is_shown_by(self, genes: Genes) -> bool {
        match self {
            Self::WayOfLife(way) => way.is_shown_by(genes),
            Self::Organ(organ) => genes.has(organ),
        }
    }
}

pub fn stars_to_unlock(coat: Coat) -> u32 {
    COAT_STARS[coat as usize]
}
