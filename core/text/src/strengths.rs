//! What sets a lineage above the rest of its guild, in sentences made from what was counted.

use grows_sim::{Lineage, Loss};

use crate::{id_for, name, rock, t};

/// A smaller difference from the rest is not worth a sentence.
const NOTABLE_PERCENT: u64 = 8;

/// Sums over the creatures of some lineages, in the last day.
#[derive(Default)]
struct Group {
    creatures: u128,
    upkeep_percents: u128,
    half_hours: u128,
    food_quanta: u128,
    eaten: u128,
    deaths: u128,
}

impl Group {
    fn of(lineages: &[&Lineage]) -> Self {
        let mut sum = Self::default();
        for lineage in lineages {
            let (day, creatures) = (lineage.fortunes.last_day(), u128::from(lineage.population));
            sum.creatures += creatures;
            sum.upkeep_percents += creatures * u128::from(lineage.genes.upkeep_percent());
            sum.half_hours += u128::from(day.creature_half_hours);
            sum.food_quanta += u128::from(day.intake_quanta);
            sum.eaten += u128::from(day.lost_to(Loss::Eaten));
            sum.deaths += u128::from(day.deaths());
        }
        sum
    }
}

/// One fraction as a percentage of another.
fn percent_of([part, whole]: [u128; 2], [other_part, other_whole]: [u128; 2]) -> Option<u64> {
    let scaled = |part: u128, whole| (part << 16).checked_div(whole);
    let percent = (100 * scaled(part, whole)?).checked_div(scaled(other_part, other_whole)?)?;
    percent.try_into().ok()
}

/// The most telling first.
pub(crate) fn strengths(lineage: &Lineage, lineages: &[Lineage]) -> Vec<String> {
    let guild = lineage.genes.guild();
    let is_peer =
        |it: &&Lineage| it.id != lineage.id && it.population > 0 && it.genes.guild() == guild;
    let peers = Vec::from_iter(lineages.iter().filter(is_peer));
    let (own, rest) = (Group::of(&[lineage]), Group::of(&peers));
    let count_peers = |test: &dyn Fn(&Lineage) -> bool| -> u128 {
        peers
            .iter()
            .filter(|it| test(it))
            .map(|it| u128::from(it.population))
            .sum()
    };
    let others = t!(id_for("guild", guild) + "-rest");

    let rare_organ = (lineage.genes.organs.iter())
        .find(|&organ| 2 * count_peers(&|it| it.genes.has(organ)) < rest.creatures)
        .map(|organ| {
            t!(
                "strength-organ",
                organ = name("organ", organ),
                others = &others
            )
        });
    let food = percent_of(
        [own.food_quanta, own.half_hours],
        [rest.food_quanta, rest.half_hours],
    )
    .filter(|&it| it >= 100 + NOTABLE_PERCENT)
    .map(|it| t!("strength-food", percent = it - 100, others = &others));
    let upkeep = percent_of(
        [own.upkeep_percents, own.creatures],
        [rest.upkeep_percents, rest.creatures],
    )
    .filter(|&it| it <= 100 - NOTABLE_PERCENT)
    .map(|it| t!("strength-upkeep", percent = 100 - it, others = &others));
    let safety = percent_of([own.eaten, own.half_hours], [rest.eaten, rest.half_hours])
        .filter(|&it| it <= 50 && 100 * rest.eaten >= u128::from(NOTABLE_PERCENT) * rest.deaths)
        .map(|_| t!("strength-safety", others = &others));
    let neighbours = count_peers(&|it| it.home_rock == lineage.home_rock);
    let ground = rock(lineage.home_rock);
    let home = match neighbours {
        0 => Some(t!("strength-alone", ground = ground, others = &others)),
        _ => (own.creatures > neighbours)
            .then(|| t!("strength-home", ground = ground, others = &others)),
    };
    [rare_organ, food, upkeep, safety, home]
        .into_iter()
        .flatten()
        .collect()
}
