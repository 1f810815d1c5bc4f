//! V1, V5 and V9.

use grows_sim::{Direction, Food, Gene, Genes, Hex, Organ, Thing};

use super::{gene, is_feared, mouth};
use crate::model::{Creature, FULL, Model};

/// Sixths of a turn, the smallest first.
const TURNS: [u8; 6] = [0, 1, 5, 2, 4, 3];

fn turned(way: Direction, sixths: u8) -> Direction {
    Direction::new(way.index() + sixths)
}

/// Out of 65,536.
fn bite_chance(hunter: Genes, prey: Genes, summer: Option<i64>) -> i64 {
    let jaws = mouth(hunter)[2];
    let mut chance = 92 * FULL / 100 * jaws * (jaws + 1) / (15 * 16);
    for _ in gene(hunter, Gene::Horn)..gene(prey, Gene::Armour) {
        chance = chance * 85 / 100;
    }
    for (applies, percent) in [
        (
            hunter.has(Organ::Venom) && gene(prey, Gene::Armour) < 6,
            140,
        ),
        (prey.has(Organ::Spines) && gene(hunter, Gene::Horn) < 12, 60),
        (prey.has(Organ::Ink) && gene(hunter, Gene::Eyes) < 12, 60),
        (prey.has(Organ::Lantern), 120),
    ] {
        chance = if applies {
            chance * percent / 100
        } else {
            chance
        };
    }
    chance * summer.map_or(100, |it| 45 + 80 * (256 + it) / 512) / 100
}

impl Model {
    /// From 0 to 15.
    fn roll(&self, at: Hex, which: Gene) -> i64 {
        self.dice().for_action(at)[which as usize / 4] >> (which as usize % 4 * 4) & 15
    }

    fn is_by_gene(&self, at: Hex, which: Gene) -> bool {
        self.roll(at, which) < gene(self.creatures[&at].genes, which)
    }

    fn creature_towards(&self, at: Hex, way: Direction) -> Option<Creature> {
        self.creatures
            .get(&at.neighbour(way))
            .copied()
            .filter(|_| !self.is_blocked(at, way))
    }

    fn thing_towards(&self, at: Hex, way: Direction) -> Option<Thing> {
        self.things
            .get(&at.neighbour(way))
            .copied()
            .filter(|_| !self.is_blocked(at, way))
    }

    fn would_eat(&self, at: Hex, way: Direction) -> bool {
        let me = self.creatures[&at];
        match (self.thing_towards(at, way), self.creature_towards(at, way)) {
            (Some(Thing::Diamond), _) => true,
            (Some(Thing::Amoeba), _) => {
                gene(me.genes, Gene::Trunk) >= 10 && self.is_by_gene(at, Gene::Trunk)
            }
            (_, Some(prey)) => {
                let is_spared = prey.lineage == me.lineage && !self.is_starving(at);
                gene(me.genes, Gene::Jaws) > 0 && prey.level + 3 <= me.level && !is_spared
            }
            _ => false,
        }
    }

    pub(in crate::model) fn act_wildly(&mut self, at: Hex) {
        let me = self.creatures[&at];
        let (ahead, behind) = (at.neighbour(me.head), at.neighbour(me.head.opposite()));
        let adult_level =
            (4 + gene(me.genes, Gene::Stature) + gene(me.genes, Gene::Jaws) / 2).min(24);
        let is_mate = |it: Creature| {
            (it.level, it.lineage) == (me.level, me.lineage) && me.level < adult_level
        };
        let mate = (0..6)
            .map(|it| turned(me.head, it))
            .find(|&way| self.creature_towards(at, way).is_some_and(is_mate));
        let is_hunter = |it: Creature| it.level >= me.level + 3 && is_feared(it.genes);
        let hunter = TURNS.into_iter().find(|&it| {
            self.creature_towards(at, turned(me.head, it))
                .is_some_and(is_hunter)
        });
        let food = TURNS
            .into_iter()
            .find(|&it| self.would_eat(at, turned(me.head, it)));
        let lays = me.level > 1
            && me.energy * 100
                >= self.max_energy(me.level) * (30 + 4 * gene(me.genes, Gene::Thrift))
            && self.roll(at, Gene::Stature) % 4 == 0
            && self.ground.contains_key(&behind)
            && !self.things.contains_key(&behind)
            && !self
                .wall_on(at, me.head.opposite())
                .is_some_and(|it| self.sides[it].is_great)
            && self.eggs.get(&behind).map_or(0, Vec::len) < 6;
        let to_goal = me
            .condition
            .goal
            .map(|goal| (goal.index() + 6 - me.head.index()) % 6);
        let has_pace = self.roll(at, Gene::Restlessness) <= gene(me.genes, Gene::Restlessness);
        let steps = to_goal == Some(0) && (has_pace || me.genes.has(Organ::Wings));
        let has_room = self.is_free(ahead) && !self.is_blocked(at, me.head);
        let wall = self
            .wall_on(at, me.head)
            .filter(|_| self.ground.contains_key(&ahead));
        let burrows = me.genes.has(Organ::Claws)
            && self.ground[&at].rock % 4 != 3
            && self.is_free(ahead)
            && wall.is_some_and(|it| self.sides[it].level <= 2 && !self.sides[it].is_great);
        let bumps = self.roll(at, Gene::Horn) <= gene(me.genes, Gene::Horn);

        if let Some(way) = mate {
            let mate = self.remove(at.neighbour(way));
            self.creature(at).genes = self.crossed(at, me.genes, mate.genes);
            self.creature(at).level += 1;
            self.feed(at, mate.energy);
        } else if food == Some(0) {
            self.eat(at);
        } else if let Some(sixths) = hunter.filter(|_| self.is_by_gene(at, Gene::Caution)) {
            self.creature(at).condition.goal = Some(turned(me.head, sixths).opposite());
            if has_room {
                self.step(at)
            } else {
                self.spin(at, sixths > 3)
            }
        } else if let Some(sixths) = food.filter(|_| self.is_by_gene(at, Gene::Pursuit)) {
            self.spin(at, sixths <= 3);
        } else if lays {
            let size =
                (3 * gene(me.genes, Gene::EggSize) + self.roll(at, Gene::EggSize).min(14)) / 15;
            self.lay(
                at,
                (me.level - 4 + size).max(1),
                behind,
                self.genes_of_egg(at, me.genes),
            );
        } else if steps && burrows {
            self.step(at);
        } else if let Some(Thing::Boulder { hits_left }) =
            self.thing_towards(at, me.head).filter(|_| bumps)
        {
            self.strike_boulder(at, hits_left);
        } else if let Some(side) = wall.filter(|_| bumps) {
            self.mine(at, side);
        } else if let Some(sixths @ 1..) = to_goal {
            self.spin(at, sixths <= 3);
        } else if steps && has_room {
            self.step(at);
        } else if steps {
            self.turn_away(at);
        }
    }

    fn spin(&mut self, at: Hex, is_clockwise: bool) {
        let me = self.creature(at);
        me.head = turned(me.head, if is_clockwise { 1 } else { 5 });
    }

    /// Towards its goal if that is elsewhere, or else by a coin. The new heading is its goal.
    fn turn_away(&mut self, at: Hex) {
        let me = self.creatures[&at];
        let is_clockwise = match me.condition.goal.filter(|&goal| goal != me.head) {
            Some(goal) => (goal.index() + 6 - me.head.index()) % 6 <= 3,
            None => self.roll(at, Gene::Stature) >= 8,
        };
        self.spin(at, is_clockwise);
        let me = self.creature(at);
        me.condition.goal = Some(me.head);
    }

    fn step(&mut self, at: Hex) {
        let mut me = self.remove(at);
        let cost = (self.option("upkeep") * 2 / 100).min(me.energy);
        me.energy -= cost;
        self.ledger.spent += cost;
        self.creatures.insert(at.neighbour(me.head), me);
    }

    fn forage(&mut self, at: Hex, food: Food, quanta: i64) {
        self.ledger.foraged += quanta;
        self.count_food(at, food, quanta);
        self.feed(at, quanta);
    }

    fn eat(&mut self, at: Hex) {
        let (me, unit) = (self.creatures[&at], self.max_energy(1));
        let ahead = at.neighbour(me.head);
        let rolls =
            [Gene::Armour, Gene::Trunk, Gene::Fur, Gene::Leaves].map(|it| self.roll(at, it));
        let luck = rolls.into_iter().fold(0, |all, roll| 16 * all + roll);
        match self.things.remove(&ahead) {
            Some(Thing::Diamond) => self.forage(at, Food::Diamonds, 2 * unit),
            Some(_) => self.forage(at, Food::Amoeba, unit / 4),
            None if luck >= bite_chance(me.genes, self.creatures[&ahead].genes, self.summer()) => {
                self.turn_away(at)
            }
            None => {
                let prey = self.remove(ahead);
                self.count_food(at, Food::Prey, prey.energy);
                self.feed(at, prey.energy);
                self.creature(at).condition.rest_minutes = (3 * prey.energy / unit).min(240) as u8;
            }
        }
    }

    fn ore(&self, at: Hex) -> i64 {
        self.option("upkeep")
            * if self.ground[&at].rock % 4 == 3 {
                30
            } else {
                10
            }
            / 100
    }

    fn is_blow(&self, at: Hex) -> bool {
        self.roll(at, Gene::Thrift) == 0
    }

    fn strike_boulder(&mut self, at: Hex, hits_left: u8) {
        let ahead = at.neighbour(self.creatures[&at].head);
        match hits_left - u8::from(self.is_blow(at)) {
            0 => self.things.remove(&ahead),
            hits_left => self.things.insert(ahead, Thing::Boulder { hits_left }),
        };
        self.forage(at, Food::Ore, self.ore(ahead));
    }

    fn mine(&mut self, at: Hex, side: usize) {
        if self.is_blow(at) {
            let cost = self.bump(at, side, gene(self.creatures[&at].genes, Gene::Horn) + 1);
            if cost == 0 {
                return;
            }
            self.ledger.foraged += cost;
            self.feed(at, cost);
        }
        self.forage(at, Food::Ore, self.ore(at));
    }
}
