//! Dijkstra's search from the player's cell to the cheapest of several targets. Gnawing through is an option.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grows_sim::dive::Swimmer;
use grows_sim::{Direction, Hex, Thing, World};

// Costs are in quarters of the time to swim one cell.
const CELL_COST: u32 = 4;
const WALL_COST: u32 = 22 * CELL_COST;
const OBSTACLE_COST: u32 = 10 * CELL_COST;
// Hysteresis: the previous route and its target are slightly cheaper, or the arrow would flip between two
// equally good routes.
const FAMILIAR_CELL_COST: u32 = 3;
const CHANGE_OF_MIND_COST: u32 = 3 * CELL_COST;

/// A cell, and a penalty in cells that is added to its distance.
pub(super) type Target = (Hex, u32);

#[derive(Clone, Copy)]
struct SearchNode {
    /// The cost of the cheapest path to it so far, and the direction of that path's last step.
    cost: u16,
    way: Direction,
    is_familiar: bool,
    is_wanted: bool,
}

impl SearchNode {
    const UNREACHED: Self = Self {
        cost: u16::MAX,
        way: Direction::new(0),
        is_familiar: false,
        is_wanted: false,
    };

    fn swimming_cost(self) -> u32 {
        if self.is_familiar {
            FAMILIAR_CELL_COST
        } else {
            CELL_COST
        }
    }
}

/// The path to the best target, and that target's index. `None` if all are behind walls too hard to gnaw.
pub(super) fn find(
    world: &World,
    cell: &Swimmer,
    targets: &[Target],
    last_route: &[Hex],
) -> Option<(Vec<Hex>, usize)> {
    let width = world.width() as usize;
    let index = |at: Hex| at.r as usize * width + at.column() as usize;
    let start = Some(cell.hex()).filter(|&at| !targets.is_empty() && world.contains(at))?;
    let mut notes = vec![SearchNode::UNREACHED; width * world.height() as usize];
    for &at in last_route {
        notes[index(at)].is_familiar = true;
    }
    for &(at, _) in targets.iter().filter(|it| world.contains(it.0)) {
        notes[index(at)].is_wanted = true;
    }
    let extra_cost = |(at, extra_cells): Target| {
        let is_new = last_route.last().is_none_or(|&end| (end - at).length() > 1);
        extra_cells * CELL_COST + u32::from(is_new) * CHANGE_OF_MIND_COST
    };
    let least_extra = targets.iter().copied().map(extra_cost).min()?;
    let mut frontier = BinaryHeap::from([Reverse((0, start.q, start.r))]);
    let mut best: Option<(u32, usize)> = None;
    notes[index(start)].cost = 0;
    while let Some(Reverse((cost, q, r))) = frontier.pop() {
        let at = Hex::new(q, r);
        if best.is_some_and(|(total, _)| total <= cost + least_extra) {
            break;
        } else if u32::from(notes[index(at)].cost) < cost {
            continue;
        }
        if notes[index(at)].is_wanted {
            let here = targets.iter().enumerate().filter(|(_, it)| it.0 == at);
            let totals = here.map(|(place, &it)| (cost + extra_cost(it), place));
            best = totals.chain(best).min();
        }
        for way in Direction::ALL {
            let next = at.neighbour(way);
            if world.contains(next)
                && let note = &mut notes[index(next)]
                && u32::from(note.cost) > cost + FAMILIAR_CELL_COST
                && let Some(gnawing) = cost_of_gnawing(world, at, way, cell)
                && let total = cost + gnawing + note.swimming_cost()
                && total < note.cost.into()
            {
                (note.cost, note.way) = (total as u16, way);
                frontier.push(Reverse((total, next.q, next.r)));
            }
        }
    }
    let (_, place) = best?;
    let back = |&at: &Hex| (at != start).then(|| at - notes[index(at)].way.step());
    let mut route = Vec::from_iter(std::iter::successors(Some(targets[place].0), back));
    route.reverse();
    Some((route, place))
}

fn cost_of_gnawing(world: &World, from: Hex, way: Direction, cell: &Swimmer) -> Option<u32> {
    let wall = match world.wall_at(from, way) {
        Some(wall) if cell.spare_drill_ranks(wall.level).is_none() => return None,
        Some(_) => WALL_COST,
        None => 0,
    };
    let obstacle = match world.cell(from.neighbour(way))?.thing {
        Some(Thing::Boulder { .. } | Thing::Amoeba) => OBSTACLE_COST,
        _ => 0,
    };
    Some(wall + obstacle)
}
