//! What proteins buy. Those that are lacking are made from the pouch, so that it takes one press.

use grows_quest::{Offer, Price};
use grows_sim::dive::{Dive, EGG_PRICE, Move, Nutrient, Protein, Refusal, Upgrade};

use crate::features::tools::ToolSlot;
use crate::framework::prelude::*;

#[derive(Clone, Copy)]
pub(crate) enum Purchase<'a> {
    Upgrade(Upgrade),
    Egg,
    /// One use of a chapter's tool.
    Use(ToolSlot, &'a Offer),
}

impl Purchase<'_> {
    /// `None` when it costs no protein now.
    pub(crate) fn price(self, dive: &Dive) -> Option<(Protein, u16)> {
        match self {
            Self::Upgrade(upgrade) => Some((upgrade.protein(), dive.price(upgrade)?)),
            Self::Egg => Some(EGG_PRICE),
            Self::Use(_, offer) => match offer.price {
                Price::Protein { protein, .. } if offer.uses_left.unwrap_or(0) == 0 => {
                    Some((protein, 1))
                }
                _ => None,
            },
        }
    }

    /// The proteins that have yet to be made for it.
    pub(crate) fn shortfall(self, dive: &Dive) -> Option<(Protein, u16)> {
        let (protein, count) = self.price(dive)?;
        let short = count.saturating_sub(dive.cell().proteins[protein as usize]);
        (short > 0).then_some((protein, short))
    }

    /// The messages that make its shortfall from the pouch.
    pub(crate) fn make_proteins(self, cx: &Context) -> Vec<Message> {
        // A doubled press can ask for what is no longer within reach, and must then spend nothing.
        let dive = cx.session.dive.as_ref();
        let dive = dive.filter(|it| self.is_within_reach(it));
        match dive.and_then(|it| self.shortfall(it)) {
            Some((protein, count)) => vec![Message::Make(protein); count.into()],
            None => Vec::new(),
        }
    }

    /// The nutrients that have yet to be gathered for it.
    pub(crate) fn lacking(self, dive: &Dive) -> Vec<(Nutrient, u16)> {
        self.shortfall(dive)
            .map_or(Vec::new(), |(protein, count)| lacking(dive, protein, count))
    }

    pub(crate) fn is_within_reach(self, dive: &Dive) -> bool {
        let verdict = match self {
            Self::Upgrade(upgrade) => dive.check(&Move::Buy(upgrade)),
            Self::Egg => dive.check(&Move::Lay),
            Self::Use(..) if dive.cell().dead_steps > 0 => Err(Refusal::Dead),
            Self::Use(..) => Ok(()),
        };
        matches!(verdict, Ok(()) | Err(Refusal::Proteins))
            && self.shortfall(dive).is_none_or(|(protein, count)| {
                can_make(dive, protein) && lacking(dive, protein, count).is_empty()
            })
    }
}

/// The nutrients that the pouch is short of to make this many.
pub(crate) fn lacking(dive: &Dive, protein: Protein, count: u16) -> Vec<(Nutrient, u16)> {
    let short = protein.recipe().map(|(nutrient, each)| {
        let held = dive.cell().pouch[nutrient as usize];
        (nutrient, each.saturating_mul(count).saturating_sub(held))
    });
    short.into_iter().filter(|it| it.1 > 0).collect()
}

/// The upgrades that this world lets the cell buy, in this order.
pub(crate) fn unlocked(dive: &Dive, upgrades: [Upgrade; 4]) -> Vec<Upgrade> {
    let is_unlocked = |&it: &Upgrade| dive.rules().top_ranks[it as usize] > 0;
    upgrades.into_iter().filter(is_unlocked).collect()
}

pub(crate) fn can_make(dive: &Dive, protein: Protein) -> bool {
    dive.check(&Move::Make(protein)).is_ok()
}

/// Whether a protein that takes this nutrient can be made now.
pub(crate) fn can_use(dive: &Dive, nutrient: Nutrient) -> bool {
    let takes_it = |protein: Protein| protein.recipe().iter().any(|it| it.0 == nutrient);
    let mut proteins = Protein::ALL.into_iter();
    proteins.any(|it| takes_it(it) && can_make(dive, it))
}

/// Whether any upgrade is within reach.
pub(crate) fn can_grow(dive: &Dive) -> bool {
    let mut upgrades = Upgrade::ALL.into_iter();
    upgrades.any(|it| Purchase::Upgrade(it).is_within_reach(dive))
}
