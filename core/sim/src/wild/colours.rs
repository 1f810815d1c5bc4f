//! Keeps neighbouring lineages in different colours. Colours affect no rule.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Wild;
use super::sectors::{Sector, Sectors};
use crate::{Guild, LINEAGE_COLOURS, Origin};

/// A lineage lives in a sector if it has this many creatures there.
const LEAST_RESIDENTS: u32 = 2;

/// For each colour, in how many sectors nearby it is worn: by the same guild, and by any.
type Clashes = [(u32, u32); LINEAGE_COLOURS as usize];

impl Wild {
    /// Gives a new colour to each lineage that has met a larger one of its own guild and colour, or a design.
    /// One just born also avoids the colours of other guilds, if it can.
    pub(super) fn part_colours(&mut self, sectors: &Sectors, minute: u32) {
        let living = self.lineages.living().into_iter();
        let mut order = Vec::from_iter(living.filter_map(|(id, lineage_slot)| {
            let it = self.lineages.get(id)?;
            let is_wild = it.origin != Origin::Designed;
            Some((
                (is_wild, it.born_at == minute, Reverse(it.population), id),
                lineage_slot,
                it.genes.guild(),
                it.colour,
            ))
        }));
        order.sort_unstable();
        // For each sector and guild, a bit for each colour worn in it or next to it.
        let mut worn: FxHashMap<Sector, [u16; Guild::COUNT]> = FxHashMap::default();
        for ((is_wild, is_new, ..), lineage_slot, guild, mut colour) in order {
            let homes = sectors
                .counts(lineage_slot)
                .filter(|it| it.1 >= LEAST_RESIDENTS);
            let homes = Vec::from_iter(homes.map(|it| it.0));
            let clashes = clashes(homes.iter().filter_map(|sector| worn.get(sector)), guild);
            let least =
                (0..LINEAGE_COLOURS).min_by_key(|&it| (clashes[usize::from(it)], it != colour));
            if let Some(least) = least
                && is_wild
                && (is_new || clashes[usize::from(least)].0 < clashes[usize::from(colour)].0)
            {
                colour = least;
                self.lineages.recolour(lineage_slot, colour);
            }
            for (row, column) in homes {
                for near in (0..9).map(|it| (row + it / 3 - 1, column + it % 3 - 1)) {
                    worn.entry(near).or_default()[guild as usize] |= 1 << colour;
                }
            }
        }
    }
}

fn clashes<'a>(worn: impl Iterator<Item = &'a [u16; Guild::COUNT]>, guild: Guild) -> Clashes {
    let mut clashes = Clashes::default();
    for by_guild in worn {
        let by_any = by_guild.iter().fold(0, |all, colours| all | colours);
        for (colour, (own, any)) in clashes.iter_mut().enumerate() {
            *own += u32::from(by_guild[guild as usize] >> colour & 1);
            *any += u32::from(by_any >> colour & 1);
        }
    }
    clashes
}
