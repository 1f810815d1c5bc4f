//! The sections that hold how each lineage is faring, and the player's disasters. A save may lack any of them.
//!
//! The order of these fields and variants is the file format: never change it.

use grows_sim as live;
use serde::{Deserialize, Serialize};

use crate::SaveError;
use crate::container::Tag;
use crate::stored_wild::{Genes, Hex};
use crate::twin::{Twin, twin_enum, twin_struct};

/// Each holds a `Vec<Fortunes>`, for some more of the lineages in order.
pub(super) const FORTUNES: Tag = *b"FORT";
/// Holds a `Disasters`.
pub(super) const DISASTERS: Tag = *b"DISA";
/// Each holds a `Vec<Mark>`.
pub(super) const MARKS: Tag = *b"SCAR";

/// With the most eaters, so many still fit a section.
pub(super) const FORTUNES_PER_SECTION: usize = 32;

#[derive(Serialize, Deserialize)]
pub(super) struct Disasters {
    under_way: Vec<DisasterState>,
    follow_ups: Vec<FollowUp>,
    cell_look: Option<CellLook>,
}

impl Disasters {
    pub(super) fn of(wild: &live::WildState) -> Self {
        Self {
            under_way: Twin::of(&wild.disasters),
            follow_ups: Twin::of(&wild.follow_ups),
            cell_look: Twin::of(&wild.cell_look),
        }
    }

    pub(super) fn give_to(self, wild: &mut live::WildState) -> Result<(), SaveError> {
        wild.disasters = self.under_way.live()?;
        wild.follow_ups = self.follow_ups.live()?;
        wild.cell_look = self.cell_look.live()?;
        Ok(())
    }
}

twin_struct! { Fortunes {
    periods: Vec<Counts>,
    populations: Vec<u32>,
    high: u32,
    high_at: u32,
    since_high: Counts,
    last_fall: Option<Fall>,
    rival: Option<u32>,
    invasion: Option<Invasion>,
}}

twin_struct! { Counts {
    creature_half_hours: u64,
    intake_quanta: u64,
    losses: [u32; 11],
    eaters: Vec<(u32, u32)>,
}}

twin_struct! { Fall {
    from: u32,
    to: u32,
    began_at: u32,
    ended_at: u32,
    reason: Option<Reason>,
}}

twin_struct! { Reason {
    loss: Loss,
    creatures: u32,
    deaths: u32,
    by: Option<u32>,
}}

twin_struct! { Invasion {
    invader: u32,
    began_at: u32,
    defenders: u32,
}}

twin_enum! { Loss {
    Eaten,
    Hunger,
    Cold,
    Sickness,
    Meteor,
    Fire,
    Plague,
    Blast,
    Player,
    Splitting,
    Combining,
}}

twin_enum! { Guild {
    SunEater,
    Grazer,
    Hunter,
}}

twin_enum! { Organ {
    Venom,
    Spines,
    Ink,
    Lantern,
    Claws,
    Wings,
    Hump,
    Antennae,
}}

twin_enum! { Disaster {
    Meteor,
    Fire,
    Plague,
    IceAge,
}}

twin_struct! { DisasterState {
    kind: Disaster,
    at: Hex,
    reach: u8,
    began_at: u32,
    killed: u32,
}}

twin_struct! { Mark {
    at: Hex,
    kind: MarkKind,
    made_at: u32,
    steps_left: u8,
}}

twin_enum! { MarkKind {
    Flame,
    Ash,
    Embers,
    Rime,
    Bones,
}}

twin_struct! { FollowUp {
    act: Intervention,
    at: Option<Hex>,
    lineage: Option<u32>,
    minute: u32,
    before: u32,
}}

twin_enum! { Intervention {
    Sowing,
    Release,
    Warming,
    Chilling,
    Painting,
    Fencing,
    Breaching,
    Amoeba,
    Erasing,
    Sun,
    Meteor,
    Fire,
    Plague,
    IceAge,
}}

twin_struct! { CellLook {
    colour: u8,
    genes: Genes,
}}
