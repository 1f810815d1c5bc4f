//! Why a lineage is rising or falling, in sentences made from what was counted.

use grows_sim::{Fall, Food, Lineage, LineageId, Loss, Reason, Trend};

use crate::history::sentences;
use crate::strengths::strengths;
use crate::{clock, id_for, t};

/// A smaller change in each creature's food is not worth a sentence.
const NOTABLE_FOOD_PERCENT: u64 = 8;

pub fn lineage_name(lineages: &[Lineage], id: LineageId) -> String {
    Lineage::find(lineages, id).map_or_else(|| t!("history-nameless"), |it| it.name.clone())
}

fn percent_of(part: u32, whole: u32) -> u64 {
    (100 * u64::from(part) + u64::from(whole) / 2) / u64::from(whole.max(part).max(1))
}

/// Why the lineage `own` lost creatures.
pub fn reason(
    Reason {
        loss,
        creatures,
        deaths,
        by,
    }: Reason,
    own: LineageId,
    lineages: &[Lineage],
) -> String {
    let (id, percent) = (id_for("reason", loss), percent_of(creatures, deaths));
    match by.and_then(|id| Lineage::find(lineages, id)) {
        Some(other) if other.id == own => t!("reason-eaten-by-kin", percent = percent),
        Some(other) if matches!(loss, Loss::Eaten | Loss::Hunger) => {
            t!(id + "-by", percent = percent, name = &other.name)
        }
        _ => t!(id, percent = percent, count = creatures),
    }
}

/// Why an ended lineage died out, if that was counted.
pub fn obituary(lineage: &Lineage, lineages: &[Lineage]) -> Option<String> {
    let chief = lineage.fortunes.last_fall?.reason?;
    // A disaster may finish off what was already failing.
    let day = lineage.fortunes.last_day();
    let acts = [Loss::Meteor, Loss::Fire, Loss::Plague, Loss::Player]
        .into_iter()
        .filter(|&it| it != chief.loss);
    let last_blow = acts
        .max_by_key(|&it| day.lost_to(it))
        .filter(|&it| day.lost_to(it) > 0)
        .map(|loss| Reason {
            loss,
            creatures: day.lost_to(loss),
            deaths: day.deaths(),
            by: None,
        });
    last_blow
        .into_iter()
        .chain([chief])
        .map(|it| reason(it, lineage.id, lineages))
        .reduce(sentences)
}

pub fn fall(fall: &Fall, own: LineageId, lineages: &[Lineage]) -> String {
    let (start, end) = (clock(fall.began_at), clock(fall.ended_at));
    let figures = t!(
        "fortune-fall",
        from = fall.from,
        to = fall.to,
        start = start,
        end = end
    );
    fall.reason
        .map(|it| reason(it, own, lineages))
        .into_iter()
        .fold(figures, sentences)
}

/// How a living lineage has fared since yesterday, and why.
pub fn outlook(lineage: &Lineage, population: u64, lineages: &[Lineage]) -> String {
    let (fortunes, trend) = (&lineage.fortunes, lineage.fortunes.trend(population));
    let Some(before) = fortunes.population_yesterday() else {
        return t!("fortune-too-young");
    };
    let food = fortunes
        .food_percent()
        .filter(|it| it.abs_diff(100) >= NOTABLE_FOOD_PERCENT);
    let losses = || {
        fortunes
            .reason_today(population)
            .map(|it| reason(it, lineage.id, lineages))
    };
    let causes = match trend {
        Trend::Rising => advantages(lineage, food, lineages),
        Trend::Steady => {
            // Hunger is what stops any lineage from growing, so it is no news.
            let is_hungry = fortunes
                .reason_today(population)
                .is_some_and(|it| it.loss == Loss::Hunger);
            let limit = if is_hungry {
                Some(t!("fortune-ground-is-full"))
            } else {
                losses()
            };
            let mut causes = strengths(lineage, lineages);
            causes.truncate(2);
            let has_strengths = !causes.is_empty();
            causes.extend(limit.filter(|_| !is_hungry || !has_strengths));
            // Most leaders are steady, so what sets each apart comes first.
            if has_strengths {
                return causes.into_iter().reduce(sentences).unwrap_or_default();
            }
            causes
        }
        Trend::Falling => {
            let less_food = food
                .filter(|&it| it < 100)
                .map(|it| t!("fortune-less-food", percent = 100 - it));
            losses().into_iter().chain(less_food).collect()
        }
    };
    let since = if fortunes.has_a_yesterday() {
        t!("fortune-since-yesterday")
    } else {
        t!("fortune-since-birth")
    };
    let figures = t!(
        id_for("fortune", trend),
        before = before,
        now = population,
        since = since
    );
    causes.into_iter().fold(figures, sentences)
}

fn advantages(lineage: &Lineage, food_percent: Option<u64>, lineages: &[Lineage]) -> Vec<String> {
    let rival = lineage
        .fortunes
        .rival
        .and_then(|id| Lineage::find(lineages, id));
    let beaten = rival.filter(|it| it.fortunes.trend(it.population) == Trend::Falling);
    let changes = [
        food_percent
            .filter(|&it| it > 100)
            .map(|it| t!("fortune-more-food", percent = it - 100)),
        beaten.map(|it| t!("fortune-gaining-on", name = &it.name)),
    ];
    let all = changes
        .into_iter()
        .flatten()
        .chain(strengths(lineage, lineages));
    let mut found = Vec::from_iter(all.take(2));
    let staple = Food::ALL
        .into_iter()
        .max_by_key(|&it| lineage.diet.percent(it));
    if let Some(food) = staple.filter(|&it| found.is_empty() && lineage.diet.percent(it) > 0) {
        found.push(t!("fortune-well-fed", food = food.key()));
    }
    found
}
