//! What the player gathers across all worlds: the field guide, named creatures and results of today's world.

use std::collections::BTreeMap;

use grows_sim::Design;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    /// By the name of each [`Discovery`](crate::Discovery), including those that this version does not know.
    pub sightings: BTreeMap<String, Sighting>,
    /// Newest first.
    pub named_creatures: Vec<NamedCreature>,
    /// The best score for each date, by its quest's id.
    pub daily_scores: BTreeMap<String, u32>,
}

/// Where and when a creature was seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// Its lineage's name and colour, with its genes.
    pub kind: Design,
    pub world_name: String,
    pub minute: u32,
    pub unix_seconds: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedCreature {
    pub name: String,
    /// Where it was named.
    pub sighting: Sighting,
    /// Its world's seed, and its id there when it was last seen.
    pub key: (u64, u64),
    /// While it was watched.
    pub kills: u32,
    pub young: u32,
    pub has_died: bool,
}

impl Collection {
    /// Adds what `other` has and this lacks. The earlier sighting and the better score are kept.
    pub(crate) fn merge(&mut self, other: Self) {
        for (key, theirs) in other.sightings {
            if self
                .sightings
                .get(&key)
                .is_none_or(|ours| theirs.unix_seconds < ours.unix_seconds)
            {
                self.sightings.insert(key, theirs);
            }
        }
        for theirs in other.named_creatures {
            match self
                .named_creatures
                .iter_mut()
                .find(|it| it.name == theirs.name && it.sighting == theirs.sighting)
            {
                Some(ours) => {
                    (ours.kills, ours.young) =
                        (ours.kills.max(theirs.kills), ours.young.max(theirs.young));
                    ours.has_died |= theirs.has_died;
                }
                None => self.named_creatures.push(theirs),
            }
        }
        other
            .daily_scores
            .into_iter()
            .for_each(|(id, score)| self.record_daily_score(id, score));
    }

    pub fn record_daily_score(&mut self, id: String, score: u32) {
        let best = self.daily_scores.entry(id).or_default();
        *best = score.max(*best);
    }

    /// Every text in it, for the limits on an import.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &String> {
        let sightings = self
            .sightings
            .values()
            .chain(self.named_creatures.iter().map(|it| &it.sighting));
        let names = self.named_creatures.iter().map(|it| &it.name);
        sightings
            .map(|it| &it.world_name)
            .chain(names)
            .chain(self.sightings.keys())
            .chain(self.daily_scores.keys())
    }
}
