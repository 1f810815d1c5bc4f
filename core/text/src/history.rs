//! How a Wild world's creatures live, and why its life ended.

use std::cmp::Reverse;

use grows_sim::{Cause, Gene, Genes, Guild};

use crate::{id_for, name, t};

/// A gene this high shapes a creature's life.
const STRONG: u8 = 6;
/// A habit this near either end of its range is worth mentioning.
const NEAR_AN_END: u8 = 4;
/// The parts other than the mouth. In a tie, the earlier one describes the creature.
const PARTS: [Gene; 4] = [Gene::Fur, Gene::Armour, Gene::Horn, Gene::Eyes];
/// An urge this far from indifference is worth mentioning.
const STRONG_URGE: i32 = 2;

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
    let parts = grows_sim::Mouth::PARTS.into_iter();
    let has_one_part = parts.filter(|&it| genes.get(it) > 0).count() == 1;
    let guild = genes.speciality().or(has_one_part.then(|| genes.guild()));
    guild.map(|it| id_for("guild", it))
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
