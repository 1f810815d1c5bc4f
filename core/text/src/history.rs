//! The events of a Wild world, and how its creatures live.

use std::cmp::Reverse;

use grows_sim::{Cause, Event, Gene, Genes, Guild, Lineage, LineageId, Origin};

use crate::{id_for, name, t};

/// A gene this high shapes a creature's life.
const STRONG: u8 = 6;
/// A habit this near either end of its range is worth mentioning.
const NEAR_AN_END: u8 = 4;
/// The parts other than the mouth. In a tie, the earlier one describes the creature.
const PARTS: [Gene; 4] = [Gene::Fur, Gene::Armour, Gene::Horn, Gene::Eyes];
/// A creature whose mouth has no part with so many points is a generalist.
const SPECIALIST_POINTS: u8 = 9;
/// An urge this far from indifference is worth mentioning.
const STRONG_URGE: i32 = 2;

/// One sentence on what happened. `lineages` gives the names.
pub fn event(event: &Event, lineages: &[Lineage]) -> String {
    let find = |id: LineageId| lineages.iter().find(|it| it.id == id);
    let name_of = |id| find(id).map_or_else(|| t!("history-nameless"), |it| it.name.clone());
    let id = id_for("history", event);
    match *event {
        Event::FirstLevel { level, lineage } => t!(id, name = name_of(lineage), level = level),
        Event::FirstWall { level } => t!(id, level = level),
        Event::LineageBorn { lineage } => {
            let (born, name) = (find(lineage), name_of(lineage));
            let parent = born.and_then(|it| find(it.parent?));
            match (born.map(|it| it.origin), parent) {
                (Some(Origin::Designed), _) => t!("history-lineage-released", name = name),
                (_, Some(parent)) => {
                    t!("history-lineage-split", name = name, parent = &parent.name)
                }
                _ => t!("history-lineage-arose", name = name),
            }
        }
        Event::LineageEnded { lineage } | Event::NewLeader { lineage } => {
            t!(id, name = name_of(lineage))
        }
        Event::ColonyArose | Event::GreatWallFell { .. } => t!(id),
        Event::ColonyPetrified { cells } | Event::ColonyCrystallised { cells } => {
            t!(id, count = cells)
        }
        Event::Crash { percent_lost } => t!(id, percent = percent_lost),
        Event::Extinction { cause } => t!(id, why = name("extinction", cause)),
    }
}

/// Why life died out, and what would help.
pub fn extinction(cause: Cause) -> String {
    let advice = t!(id_for("extinction", cause) + "-advice");
    sentences(name("extinction", cause), advice)
}

/// The start of each one's ids, the strongest first.
fn strong_parts(genes: Genes) -> impl Iterator<Item = String> {
    let mut parts = PARTS;
    parts.sort_by_key(|&it| Reverse(genes.get(it)));
    let is_strong = move |it: &Gene| genes.get(*it) >= STRONG;
    let strong = parts.into_iter().filter(is_strong);
    strong.map(|it| id_for("part", it))
}

/// The start of the ids of its guild, unless it is a generalist.
fn speciality(genes: Genes) -> Option<String> {
    let mouth = genes.mouth();
    let largest = mouth.leaves.max(mouth.trunk).max(mouth.jaws);
    (largest >= SPECIALIST_POINTS).then(|| id_for("guild", mouth.guild()))
}

/// Two words for how a creature with these genes lives, such as "Armoured grazer".
pub fn way_of_life(genes: Genes) -> String {
    let noun = speciality(genes).map_or_else(|| t!("history-generalist"), |it| t!(it + "-noun"));
    let organs = genes.organs.iter().map(|it| id_for("organ", it));
    let adjective = match organs.chain(strong_parts(genes)).next() {
        Some(mark) => t!(mark + "-adjective"),
        None if genes.urge(Gene::Herding) >= STRONG_URGE => t!("history-herding"),
        None if genes.get(Gene::Restlessness) > Gene::MAX / 2 => t!("history-restless"),
        None => t!("history-settled"),
    };
    t!("history-way-of-life", adjective = adjective, noun = noun)
}

/// The same in a paragraph.
pub fn life_story(genes: Genes) -> String {
    let living =
        speciality(genes).map_or_else(|| t!("history-lives-plainly"), |it| t!(it + "-sentence"));
    let mut all = vec![living];
    all.extend(strong_parts(genes).take(2).map(|it| t!(it + "-sentence")));
    let hunts = genes.guild() == Guild::Hunter;
    let is_low = |gene| genes.get(gene) < NEAR_AN_END;
    let is_high = |gene| genes.get(gene) > Gene::MAX - NEAR_AN_END;
    let habits = [
        (is_low(Gene::Restlessness), "history-sits"),
        (is_high(Gene::Restlessness), "history-roams"),
        (is_high(Gene::Caution) && !hunts, "history-flees"),
        (genes.urge(Gene::Herding) >= STRONG_URGE, "history-herds"),
        (
            genes.urge(Gene::Herding) <= -STRONG_URGE,
            "history-keeps-apart",
        ),
        (
            genes.urge(Gene::Pursuit) >= STRONG_URGE && hunts,
            "history-stalks",
        ),
        (is_low(Gene::Thrift), "history-lays-early"),
        (is_high(Gene::Thrift), "history-lays-late"),
    ];
    all.extend(habits.iter().filter(|it| it.0).map(|it| t!(it.1)));
    let size = t!("history-grows-to", level = genes.adult_level());
    all.into_iter().rfold(size, |rest, it| sentences(it, rest))
}

pub(crate) fn sentences(first: String, second: String) -> String {
    t!("history-sentences", first = first, second = second)
}
