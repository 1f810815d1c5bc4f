//! The dive: what the cell gathers, makes and buys, and what happens to it.

use std::fmt::Debug;

use grows_sim::dive::{
    CELL_UNITS, Dive, Nutrient, Point, Protein, STEPS_PER_SECOND, StrikeKind, TaskKind, Upgrade,
};

use crate::{id_for, name, t};

/// What the rank after this one does.
pub fn next_rank(upgrade: Upgrade, rank: u8) -> String {
    let next = u32::from(rank) + 1;
    match upgrade {
        Upgrade::Size if next > 3 => t!("cell-size-help-with-prey", level = next, prey = next - 3),
        Upgrade::Drill => t!("upgrade-drill-help", level = next + 1),
        _ => t!(id_for("upgrade", upgrade) + "-help", level = next),
    }
}

/// So many of a `"nutrient"` or a `"protein"`.
pub fn amount(count: u16, kind: &str, which: impl Debug) -> String {
    t!("cell-amount", count = count, name = name(kind, which))
}

pub fn recipe(protein: Protein) -> String {
    let [first, second] = protein
        .recipe()
        .map(|(it, count)| amount(count, "nutrient", it));
    t!("cell-recipe", first = first, second = second)
}

/// What the cell is busy with or suffers from, if anything.
pub fn status(dive: &Dive) -> Option<String> {
    let cell = dive.cell();
    if cell.dead_steps > 0 {
        return Some(t!("cell-died"));
    }
    let task = cell.task.as_ref().map(|task| match task.kind {
        TaskKind::TooHard { drill_rank } => t!("cell-too-hard", rank = drill_rank),
        // In tens, so that the words do not change with every step.
        kind => t!(id_for("cell", kind), percent = task.percent / 10 * 10),
    });
    let cold = || match cell.pouch[Nutrient::Sugar as usize] {
        0 => t!("cell-freezing"),
        _ => t!("cell-cold"),
    };
    let seconds = u32::from(dive.shelter_steps()).div_ceil(STEPS_PER_SECOND);
    let shelter = || (seconds > 0).then(|| t!("cell-sheltered", count = seconds));
    task.or_else(|| cell.is_cold.then(cold)).or_else(shelter)
}

/// The hour hand that points this way, with 12 at the top of the screen.
fn hour(way: Point) -> u32 {
    let turns = f64::from(way.x).atan2(-f64::from(way.y)) / std::f64::consts::TAU;
    ((turns * 12.0).round() as i32 + 11).rem_euclid(12) as u32 + 1
}

/// `to` leads from the cell to the thing, and `way` is how to set out for it.
pub fn bearing(what: &str, to: Point, way: Point) -> String {
    let cells = (to.length() + CELL_UNITS / 2) / CELL_UNITS;
    let id = match cells {
        0 => "cell-arrived",
        _ if hour(to) == hour(way) => "cell-bearing",
        _ => "cell-bearing-by-route",
    };
    let distance = t!("cell-distance", count = cells);
    t!(id, what = what, hour = hour(way), distance = distance)
}

/// `to` leads from the cell to the attacker.
pub fn threat(kind: StrikeKind, to: Point) -> String {
    t!(id_for("strike", kind), hour = hour(to))
}
