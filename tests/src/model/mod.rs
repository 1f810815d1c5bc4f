//! One minute, written to be read beside `docs/player/classic.md`. What Wild changes is in `wild/`. It shares
//! no code with the fast path; `tests/model.rs` holds the two equal.

mod dice;
mod state;
mod wild;

use grows_sim::{Direction, Genes, Hex, Mode};

pub use dice::Dice;
use dice::{chance, pick};
pub use state::{Creature, Egg, Model};

const FULL: i64 = 65_536;

impl Model {
    pub fn play_minute(&mut self) {
        self.minute += 1;
        self.ledger = Default::default();
        let sunlight = self.sunlight();
        let is_wild = self.settings.mode() == Mode::Wild;
        let mut resting = Vec::new();
        if is_wild {
            resting = self.begin_wild_minute();
            self.warm_ground(FULL.min(sunlight * self.wild.sun_percent / 100));
        } else {
            self.warm_ground(sunlight);
            for at in self.occupied_cells() {
                self.take_heat(at, sunlight);
            }
        }

        // C9. Turns are dealt before eggs hatch, so hatchlings have none.
        let ranks = self.dice().colour_ranks();
        let colour = |at: Hex| (at.q + 5 * at.r).rem_euclid(7) as usize;
        let mut turns: Vec<(Hex, Creature)> = self.creatures.clone().into_iter().collect();
        turns.retain(|(at, _)| !resting.contains(at));
        turns.sort_by_key(|&(at, creature)| (creature.level, ranks[colour(at)]));
        for at in self.eggs.keys().copied().collect::<Vec<Hex>>() {
            self.hatch(at);
        }
        for (at, creature) in turns {
            if self
                .creatures
                .get(&at)
                .is_some_and(|there| there.id == creature.id)
            {
                match is_wild {
                    true => self.act_wildly(at),
                    false => self.act(at),
                }
            }
        }

        // M6.
        for side in &mut self.sides {
            side.strength = (side.strength - std::mem::take(&mut side.damage)).max(0);
        }
    }

    /// E4.
    fn sunlight(&self) -> i64 {
        if self.settings.get("sun").as_deref() == Some("constant") {
            return FULL * 60 / 100;
        }
        let since_midnight = (self.minute + 6 * 60) % 1440;
        let rise = since_midnight.min(1440 - since_midnight);
        let (eased, whole) = (rise * rise * (3 * 720 - 2 * rise), 720 * 720 * 720);
        FULL * (self.option("night") * (whole - eased) + 95 * eased) / (100 * whole)
    }

    /// E2.
    fn warm_ground(&mut self, sunlight: i64) {
        let rate = self.option("warming") * FULL / 10_000;
        let close = |gap: i64| gap.signum() * (gap.abs() * rate / FULL).max(1);
        for ground in self.ground.values_mut() {
            let offset = ground.energy - ground.baseline;
            let with_sun = close(ground.max_energy * sunlight / FULL - ground.baseline);
            ground.baseline += with_sun;
            for gain in [with_sun, close(-offset)] {
                ground.energy += gain;
                self.ledger.sun += gain.max(0);
                self.ledger.radiated += (-gain).max(0);
            }
        }
    }

    /// E5, then E6.
    fn take_heat(&mut self, at: Hex, sunlight: i64) {
        let absorbed = self.option("sun_energy") * sunlight / FULL;
        self.ledger.sun += absorbed;
        self.feed(at, absorbed);
        self.trade_heat(at);
    }

    /// E6.
    fn trade_heat(&mut self, at: Hex) {
        let (creature, ground) = (self.creatures[&at], self.ground[&at]);
        let warmer_by = creature.energy * FULL / self.max_energy(creature.level)
            - ground.energy * FULL / ground.max_energy;
        let flow = warmer_by * self.option("conduction") / FULL;
        self.creature(at).energy -= flow;
        self.ground
            .entry(at)
            .and_modify(|ground| ground.energy += flow);
    }

    /// E7.
    fn max_energy(&self, level: i64) -> i64 {
        self.option("max_energy") << (level - 1)
    }

    fn feed(&mut self, at: Hex, food: i64) {
        let creature = self.creatures[&at];
        let room = self.max_energy(creature.level) - creature.energy;
        self.creature(at).energy += food.min(room);
        self.ledger.spilled += (food - room).max(0);
    }

    /// C8.
    fn hatch(&mut self, at: Hex) {
        let mut eggs = self.eggs[&at].clone();
        let oldest_ripe = eggs.iter().position(|egg| egg.ripe_at <= self.minute);
        let Some(position) = oldest_ripe.filter(|_| self.is_free(at)) else {
            return;
        };
        let Egg {
            level,
            mut energy,
            lineage,
            genes,
            ..
        } = eggs.remove(position);
        let max_energy = self.max_energy(level);
        eggs.retain(|egg| {
            let eats = energy * 100 < max_energy * 90 && energy + egg.energy < max_energy;
            energy += if eats { egg.energy } else { 0 };
            !eats
        });
        self.eggs.insert(at, eggs);
        self.eggs.retain(|_, eggs| !eggs.is_empty());

        let id =
            (self.minute << 24) + i64::from(at.r) * self.option("width") + i64::from(at.column());
        let head = Direction::new(pick(self.dice().for_hatching(at), 6) as u8);
        self.creatures.insert(
            at,
            Creature {
                id,
                level,
                head,
                energy,
                lineage,
                genes,
                condition: Default::default(),
            },
        );
    }

    /// C10.
    fn act(&mut self, at: Hex) {
        let me = self.creatures[&at];
        let [for_laying, for_spinning, for_bumping, for_details] = self.dice().for_action(at);
        let (ahead, behind) = (at.neighbour(me.head), at.neighbour(me.head.opposite()));
        let level_towards = |way: Direction| {
            let other = self.creatures.get(&at.neighbour(way));
            other
                .filter(|_| !self.is_blocked(at, way))
                .map(|other| other.level)
        };
        let mate = (0..6)
            .map(|turn| Direction::new(me.head.index() + turn))
            .find(|&way| me.level < 24 && level_towards(way) == Some(me.level));
        let has_prey = level_towards(me.head).is_some_and(|level| level + 3 <= me.level);
        let lays = me.level > 1
            && me.energy * 100 >= self.max_energy(me.level) * self.option("lay_warmth")
            && chance(for_laying, self.option("lay_chance"))
            && self.ground.contains_key(&behind)
            && self.eggs.get(&behind).map_or(0, Vec::len) < 6;
        let goes_on = !chance(for_spinning, self.option("spin_chance"));
        let bumps =
            chance(for_bumping, self.option("bump_chance")) && self.ground.contains_key(&ahead);

        if let Some(way) = mate {
            // C6.
            let energy = self.remove(at.neighbour(way)).energy;
            self.creature(at).level += 1;
            self.feed(at, energy);
        } else if has_prey {
            // C5.
            let energy = self.remove(ahead).energy;
            self.feed(at, energy);
        } else if lays {
            self.lay(
                at,
                me.level - 1 - pick(for_details, (me.level - 1).min(4)),
                behind,
                me.genes,
            );
        } else if let Some(side) = self.wall_on(at, me.head).filter(|_| goes_on && bumps) {
            self.bump(at, side, 16);
        } else if goes_on && !self.is_blocked(at, me.head) && !self.creatures.contains_key(&ahead) {
            // C3.
            self.remove(at);
            self.creatures.insert(ahead, me);
        } else {
            // C2.
            let turn = if pick(for_details, 2) == 1 { 1 } else { 5 };
            self.creature(at).head = Direction::new(me.head.index() + turn);
        }
    }

    /// C7.
    fn lay(&mut self, at: Hex, level: i64, behind: Hex, genes: Genes) {
        let energy = self.max_energy(level) / 2;
        let ripe_at = self.minute + self.option("hatch_time") * level;
        self.creature(at).energy -= energy;
        let lineage = self.creatures[&at].lineage;
        self.eggs.entry(behind).or_default().push(Egg {
            level,
            energy,
            ripe_at,
            lineage,
            genes,
        });
    }

    /// C4, with so many sixteenths of its force. Returns the cost.
    fn bump(&mut self, at: Hex, side: usize, sixteenths: i64) -> i64 {
        let (me, share) = (self.creatures[&at], self.option("bump_share"));
        let wall = &mut self.sides[side];
        let effort = me.energy * share * (me.level + wall.level) / (100 * me.level);
        let cost = (effort.min(me.energy / 2) * sixteenths / 16).min(wall.strength);
        wall.damage += cost;
        self.creature(at).energy -= cost;
        self.ledger.spent += cost;
        cost
    }
}
