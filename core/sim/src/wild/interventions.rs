//! What came of the player's acts: a count when one is made, and another at the same time next day.

use super::Wild;
use super::genes::keyed_enum;
use crate::cells::FIRST_THING;
use crate::world::Land;
use crate::{Cause, Command, Disaster, Event, Hex, LineageId, MINUTES_PER_DAY, Tool};

pub(super) const MAX_FOLLOW_UPS: usize = 16;
/// The creatures within this many cells of a tool's first touch are counted.
const COUNTED_RADIUS: u8 = 12;
/// One act of a kind is followed in this time, since a stroke is many commands.
const SAME_ACT_MINUTES: u32 = 360;
/// The lineages that ended within so many days of the last are those that an extinction took.
const LAST_DAYS: u32 = 2;
/// A tool's effect is told if it changed the count by this share, and by this many creatures.
const NOTABLE_PERCENT: u64 = 25;
const NOTABLE_CREATURES: u32 = 10;

keyed_enum! {
    /// A kind of act by the player. The order is that of the save format.
    Intervention {
        Sowing "sowing",
        Release "release",
        Warming "warming",
        Chilling "chilling",
        Painting "painting",
        Fencing "fencing",
        Breaching "breaching",
        Amoeba "amoeba",
        Erasing "erasing",
        Sun "sun",
        Meteor "meteor",
        Fire "fire",
        Plague "plague",
        IceAge "ice_age",
    }
}

/// An act whose second count is still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FollowUp {
    pub act: Intervention,
    /// `None` if the whole world is counted.
    pub at: Option<Hex>,
    /// If there is one, it alone is counted.
    pub lineage: Option<LineageId>,
    pub minute: u32,
    pub before: u32,
}

impl Intervention {
    fn of(command: &Command) -> Option<(Self, Option<Hex>)> {
        let (tool, at) = match *command {
            Command::Brush { tool, at, .. } => (tool, at),
            Command::Release { at, .. } => return Some((Self::Release, Some(at))),
            Command::SetSun { .. } => return Some((Self::Sun, None)),
            _ => return None,
        };
        let act = match tool {
            Tool::Egg { .. } | Tool::Creature { .. } => Self::Sowing,
            Tool::Warm => Self::Warming,
            Tool::Chill => Self::Chilling,
            Tool::Rock(_) => Self::Painting,
            Tool::Boulder => Self::Fencing,
            Tool::WeakenWall => Self::Breaching,
            Tool::Amoeba => Self::Amoeba,
            Tool::Erase => Self::Erasing,
            Tool::Fly(_) => return None,
            Tool::Disaster(Disaster::Meteor) => Self::Meteor,
            Tool::Disaster(Disaster::Fire) => Self::Fire,
            Tool::Disaster(Disaster::Plague) => Self::Plague,
            Tool::Disaster(Disaster::IceAge) => return Some((Self::IceAge, None)),
        };
        Some((act, Some(at)))
    }

    /// Whether all creatures are counted, and not those near a place.
    pub fn is_worldwide(self) -> bool {
        matches!(self, Self::Sun | Self::IceAge)
    }

    fn can_kill(self) -> bool {
        matches!(
            self,
            Self::Chilling
                | Self::Fencing
                | Self::Erasing
                | Self::Meteor
                | Self::Fire
                | Self::Plague
        )
    }

    fn is_always_told(self) -> bool {
        self == Self::Release || self >= Self::Sun
    }
}

impl Wild {
    /// The first count, for a command that is about to be applied. `None` if it is not to be followed.
    pub(super) fn follow_up_for(&self, command: &Command, land: &Land) -> Option<FollowUp> {
        let (act, at) =
            Intervention::of(command).filter(|it| it.1.is_none_or(|at| land.grid.contains(at)))?;
        let is_same_act =
            |it: &FollowUp| it.act == act && land.minute - it.minute < SAME_ACT_MINUTES;
        let is_new = act == Intervention::Release || !self.follow_ups.iter().any(is_same_act);
        (is_new && self.follow_ups.len() < MAX_FOLLOW_UPS).then(|| FollowUp {
            act,
            at,
            lineage: None,
            minute: land.minute,
            before: self.creatures_near(at, land),
        })
    }

    /// The minute of the player's act that ended all life, or else that in which the last great fall began.
    pub(super) fn extinction_began_at(&self) -> Option<u32> {
        let cause = self
            .chronicle
            .extinction
            .filter(|&it| it != Cause::NeverLived)?;
        let falls = || {
            self.lineages
                .all()
                .iter()
                .filter_map(|it| it.fortunes.last_fall)
        };
        let end = falls().map(|it| it.ended_at).max()?;
        let last_falls = falls().filter(|it| end - it.ended_at <= LAST_DAYS * MINUTES_PER_DAY);
        let fall_began_at = last_falls.max_by_key(|it| it.from)?.began_at;
        let told = self
            .chronicle
            .entries
            .iter()
            .filter_map(|it| match it.event {
                Event::Aftermath { act, .. } => {
                    Some((act, it.minute.saturating_sub(MINUTES_PER_DAY)))
                }
                _ => None,
            });
        let is_to_blame = |act: Intervention| match cause {
            Cause::Darkness => act == Intervention::Sun,
            Cause::Cold => act == Intervention::IceAge,
            Cause::Player => act.can_kill(),
            _ => false,
        };
        let acts = told.chain(self.follow_ups.iter().map(|it| (it.act, it.minute)));
        let acts = acts
            .filter(|&(act, minute)| is_to_blame(act) && minute + MINUTES_PER_DAY >= fall_began_at);
        Some(acts.map(|it| it.1).max().unwrap_or(fall_began_at))
    }

    fn creatures_near(&self, at: Option<Hex>, land: &Land) -> u32 {
        let is_creature = |&index: &usize| (1..FIRST_THING).contains(&land.cells.occupants[index]);
        let count = match at {
            Some(at) => land
                .disc(at, COUNTED_RADIUS)
                .into_iter()
                .filter(is_creature)
                .count(),
            None => self
                .creature_lists
                .bands
                .iter()
                .map(|it| it.creature_list.len())
                .sum(),
        };
        count as u32
    }

    pub(super) fn tell_aftermaths(&mut self, land: &Land) {
        let due = self
            .follow_ups
            .extract_if(.., |it| land.minute - it.minute >= MINUTES_PER_DAY);
        for FollowUp {
            act,
            at,
            lineage,
            before,
            ..
        } in Vec::from_iter(due)
        {
            let after = match lineage {
                Some(id) => self.lineages.get(id).map_or(0, |it| it.population as u32),
                None => self.creatures_near(at, land),
            };
            let least = NOTABLE_CREATURES.max((u64::from(before) * NOTABLE_PERCENT / 100) as u32);
            // The end of a lineage has an entry of its own.
            let has_ended = lineage.is_some() && after == 0;
            if !has_ended && (act.is_always_told() || before.abs_diff(after) >= least) {
                self.chronicle.add(
                    land.minute,
                    at,
                    Event::Aftermath {
                        act,
                        lineage,
                        before,
                        after,
                    },
                );
            }
        }
    }
}
