//! Stalking, fleeing and herding, measured from where creatures stand and step.

use std::collections::{BTreeSet, HashMap};

use grows_sim::{Creature, Deed, Direction, Food, Guild, Hex, LineageId, World};

use crate::staging::play;

const REACH_CELLS: i32 = 4;
const SQUARE_SIDE: i32 = 16;

/// The lineages that get over half their energy from prey.
pub fn hunting_lineages(world: &World) -> BTreeSet<LineageId> {
    let hunting = world
        .lineages()
        .iter()
        .filter(|it| it.diet.percent(Food::Prey) > 50);
    hunting.map(|it| it.id).collect()
}

/// Their share of all creatures.
pub fn hunters_percent(world: &World) -> f64 {
    let (hunting, counts) = (hunting_lineages(world), world.census().lineages);
    let hunters = counts.iter().filter(|it| hunting.contains(&it.0));
    let total =
        |counts: &mut dyn Iterator<Item = &(LineageId, u64)>| counts.map(|it| it.1).sum::<u64>();
    100.0 * total(&mut { hunters }) as f64 / total(&mut counts.iter()).max(1) as f64
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ratio {
    pub over: f64,
    pub under: f64,
}

impl Ratio {
    pub fn value(self) -> f64 {
        self.over / self.under.max(1.0)
    }
}

/// Sums over the minutes watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Behaviour {
    /// The mean cosine between a hunter's step and the way to its nearest prey, when that is 2 to 4 cells off.
    pub stalking: Ratio,
    /// The same for any other creature's step, and the way from its nearest hunter.
    pub fleeing: Ratio,
    /// Grazers' neighbours that graze, over what they would have if strewn at random in their squares of 16×16.
    pub herding: Ratio,
}

fn unit_vector(offset: Hex) -> [f64; 2] {
    let (q, r) = (f64::from(offset.q), f64::from(offset.r));
    let (x, y) = (q + r / 2.0, r * 0.75_f64.sqrt());
    [x, y].map(|it| it / x.hypot(y))
}

impl Behaviour {
    /// Plays one minute, and counts it.
    pub fn watch_a_minute(&mut self, world: &mut World) {
        let all = world.creatures_in_rows(0..world.height());
        let before: HashMap<Hex, Creature> = all.map(|it| (it.at, it)).collect();
        self.count_company(&before);
        let hunting = hunting_lineages(world);
        let hunts = |it: &Creature| it.heritage.is_some_and(|it| hunting.contains(&it.lineage));
        let mut offsets = Vec::from_iter(Hex::default().disc(REACH_CELLS));
        offsets.sort_by_key(|Hex { q, r }| q * q + q * r + r * r);
        play(world, 1);
        for mover in world
            .creatures_in_rows(0..world.height())
            .filter(|it| it.deed == Deed::Moved)
        {
            let (from, is_hunter) = (mover.at.neighbour(mover.head.opposite()), hunts(&mover));
            let matters = |other: &Creature| match is_hunter {
                true => other.level + 3 <= mover.level,
                false => other.level >= mover.level + 3 && hunts(other),
            };
            let nearest = offsets
                .iter()
                .find(|&&it| before.get(&(from + it)).is_some_and(matters));
            if let Some(&offset) = nearest.filter(|it| it.length() > 1) {
                let ([x, y], [step_x, step_y]) =
                    (unit_vector(offset), unit_vector(mover.head.step()));
                let (ratio, sign) = if is_hunter {
                    (&mut self.stalking, 1.0)
                } else {
                    (&mut self.fleeing, -1.0)
                };
                ratio.over += sign * (x * step_x + y * step_y);
                ratio.under += 1.0;
            }
        }
    }

    fn count_company(&mut self, creatures: &HashMap<Hex, Creature>) {
        let grazes = |at: &Hex| {
            let heritage = creatures.get(at).and_then(|it| it.heritage);
            heritage.is_some_and(|it| it.genes.guild() == Guild::Grazer)
        };
        let mut squares: HashMap<(i32, i32), f64> = HashMap::new();
        for at in creatures.keys().filter(|at| grazes(at)) {
            let beside = Direction::ALL.map(|way| at.neighbour(way));
            self.herding.over += beside.into_iter().filter(grazes).count() as f64;
            *squares
                .entry((at.r / SQUARE_SIDE, at.column() / SQUARE_SIDE))
                .or_default() += 1.0;
        }
        let other_cells = f64::from(SQUARE_SIDE * SQUARE_SIDE - 1);
        let pairs = squares.values().map(|count| count * (count - 1.0));
        self.herding.under += pairs.sum::<f64>() * 6.0 / other_cells;
    }
}
